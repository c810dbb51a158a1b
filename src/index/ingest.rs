//! Reads files on all cores while one thread stores their facts in batches, so an interrupted run keeps its work.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::cache::{Cache, Trouble};
use super::packed::Packed;
use super::reading::{Job, Reader, Reading};
use crate::error::Result;
use crate::project::{Control, Workspace};

const BATCH_BYTES: usize = 16 << 20;
/// The most work that a kill can lose. It starts shorter, so that even a run that is always cut short gets on.
const MAX_BATCH_TIME: Duration = Duration::from_secs(4);
const FIRST_BATCH_TIME: Duration = Duration::from_millis(250);
/// How many files the parsers may get ahead of the writer.
const QUEUE_LENGTH: usize = 2048;
/// Files of this size go first, so that none is left for one core at the end.
const LARGE_FILE_BYTES: u64 = 64 << 10;

/// Facts that could not be stored, by their hash.
pub(super) type Held = FxHashMap<u64, Arc<Packed>>;

#[derive(Default)]
pub(super) struct Ingested {
    /// One for each job.
    pub readings: Vec<Reading>,
    /// For each job, whether the file had to be parsed.
    pub parsed: Vec<bool>,
    pub held: Held,
    pub trouble: Option<Trouble>,
}

pub(super) fn ingest(
    jobs: &[Job],
    reader: &Reader,
    workspace: &Workspace,
    cache: Option<&Cache>,
    control: &Control,
) -> Result<Ingested> {
    if jobs.is_empty() {
        return Ok(Ingested::default());
    }
    let mut order: Vec<_> = jobs.iter().enumerate().collect();
    order.sort_by_key(|(_, job)| Reverse(job.size / LARGE_FILE_BYTES));
    let done = AtomicUsize::new(0);
    let (sender, receiver) = sync_channel(QUEUE_LENGTH);

    let (mut results, writer) = std::thread::scope(|threads| {
        let writer = threads.spawn(move || Writer::run(cache, &receiver));
        let read = move |(position, job): (usize, &Job)| {
            let (reading, packed) = reader.read(workspace, cache, job);
            let parsed = packed.is_some_and(|packed| sender.send(packed).is_ok());
            control.report("indexing", done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
            (position, reading, parsed)
        };
        let results: Vec<_> =
            order.into_iter().take_while(|_| !control.is_cancelled()).par_bridge().map(read).collect();
        (results, writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    });
    control.check()?;

    results.sort_unstable_by_key(|(position, ..)| *position);
    let mut ingested = Ingested { held: writer.held, trouble: writer.trouble, ..Ingested::default() };
    for (_, mut reading, parsed) in results {
        if parsed {
            reading.outcome.learn_document(|hash| writer.stored.get(&hash).copied());
        }
        ingested.readings.push(reading);
        ingested.parsed.push(parsed);
    }
    Ok(ingested)
}

#[derive(Default)]
struct Writer {
    /// Document IDs by hash.
    stored: FxHashMap<u64, u32>,
    held: Held,
    trouble: Option<Trouble>,
}

impl Writer {
    fn run(cache: Option<&Cache>, receiver: &Receiver<Packed>) -> Self {
        let (mut writer, mut batch_time, mut is_over) = (Self::default(), FIRST_BATCH_TIME, false);
        while !is_over {
            let (mut batch, mut bytes, deadline) = (Vec::new(), 0, Instant::now() + batch_time);
            while bytes < BATCH_BYTES && Instant::now() < deadline {
                match receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                    Ok(packed) => {
                        bytes += packed.weight();
                        batch.push(packed);
                    }
                    Err(cause) => {
                        is_over = cause == RecvTimeoutError::Disconnected;
                        break;
                    }
                }
            }
            writer.store(cache, batch);
            batch_time = MAX_BATCH_TIME.min(batch_time * 2);
        }
        writer
    }

    fn store(&mut self, cache: Option<&Cache>, batch: Vec<Packed>) {
        if let Some(cache) = cache.filter(|_| self.trouble.is_none() && !batch.is_empty()) {
            match cache.add_documents(&batch) {
                Ok(ids) => return self.stored.extend(batch.iter().map(|packed| packed.hash).zip(ids)),
                Err(trouble) => self.trouble = Some(trouble),
            }
        }
        self.held.extend(batch.into_iter().map(|packed| (packed.hash, Arc::new(packed))));
    }
}
