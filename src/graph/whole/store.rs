//! Keeps the graph in the cache, and after an edit resolves again only what read something that has changed.
//!
//! Files are resolved in small batches, each by a resolver that starts with no memory and logs what it reads. A batch
//! stays valid while its own files are the same and none of its reads is among the [`Changes`].

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::changes::{Changes, StoredFile};
use super::packing::{PackedEdges, Unpacker};
use super::{Census, FileEdges, WholeGraph, total};
use crate::error::Result;
use crate::graph::Survey;
use crate::graph::survey::encoded;
use crate::index::View;
use crate::model::FileId;
use crate::project::digest_of;
use crate::resolve::{FoundImports, Read, Resolver};

const PREFIX: &str = "graph:";
/// Smaller batches repeat more of each other's work, and larger ones make an edit cost more.
const FILES_PER_BATCH: Range<usize> = 8..128;
const BATCHES: usize = 256;
/// A batch is in memory all at once, and generated files can be huge.
const MOST_SYMBOLS_PER_BATCH: usize = 50_000;

/// What is stored of the graph as a whole. Each batch's reads and edges are stored beside it.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Contents {
    /// Another worktree has another, and imports may use it.
    project_name: String,
    files: Vec<StoredFile>,
    batches: Vec<Batch>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Batch {
    /// Names its two parts in the cache.
    slot: u64,
    /// Its files' paths and facts.
    files_digest: u64,
    /// Tells its parts from those that another process has put in their place.
    version: u64,
    census: Census,
}

/// What to keep of a file's edges. All of them at once can take more memory than the facts.
type Keep<'k, T> = &'k (dyn Fn(FileEdges) -> T + Sync);

struct Outcome<T> {
    batch: Batch,
    /// Of each file, if that was asked for.
    edges: Vec<T>,
    /// Of each file, if it was resolved just now.
    locations: Vec<u64>,
}

/// A batch's reads and edges as they are stored, each with its name.
type Parts = [(String, Vec<u8>); 2];

impl Survey<'_> {
    pub fn graph(&self) -> Result<WholeGraph> {
        Ok(WholeGraph { files: self.of_each_file(&|edges| edges)? })
    }

    pub(in crate::graph) fn of_each_file<T: Send>(&self, keep: Keep<T>) -> Result<Vec<T>> {
        Ok(self.refresh(Some(keep))?.into_iter().flat_map(|outcome| outcome.edges).collect())
    }

    /// It loads no edge.
    pub fn census(&self) -> Result<Census> {
        Ok(total(self.refresh::<()>(None)?.iter().map(|outcome| outcome.batch.census)))
    }

    fn refresh<T: Send>(&self, keep: Option<Keep<T>>) -> Result<Vec<Outcome<T>>> {
        let (view, setting) = (self.view, digest_of(self.view.path_rules()));
        let (stored, ranges): (Contents, _) = (self.load(PREFIX, setting).unwrap_or_default(), batches_of(view));
        let changes = Changes::since(&stored.files, &stored.project_name, view)?;
        let by_files: FxHashMap<_, _> = stored.batches.iter().map(|batch| (batch.files_digest, *batch)).collect();
        let unpacker = keep.map(|_| Unpacker::new(view));
        let kept = |range: &Range<FileId>| {
            self.kept(*by_files.get(&files_digest(view, range))?, &changes.as_ref()?.reads, unpacker.as_ref().zip(keep))
        };
        let mut outcomes: Vec<_> = ranges.par_iter().map(kept).collect();
        let stale = ranges.iter().enumerate().filter(|(at, _)| outcomes[*at].is_none());
        for (at, outcome) in self.resolve(stale.map(|(at, range)| (range.start, (at, range))).collect(), keep)? {
            outcomes[at] = Some(outcome);
        }
        let outcomes: Vec<_> = outcomes.into_iter().flatten().collect();

        let unlocated = || view.files().map(|file| StoredFile::new(view, file, 0)).collect();
        let mut files: Vec<_> = changes.map_or_else(unlocated, |changes| changes.files);
        for (range, outcome) in ranges.iter().zip(&outcomes) {
            let own = files[range.start.index()..].iter_mut();
            own.zip(&outcome.locations).for_each(|(file, locations)| file.locations = *locations);
        }
        let batches = outcomes.iter().map(|outcome| outcome.batch).collect();
        self.replace(&stored, &Contents { project_name: view.project_name().to_owned(), files, batches }, setting)?;
        Ok(outcomes)
    }

    fn kept<T>(
        &self,
        batch: Batch,
        changed: &FxHashSet<Read>,
        wanted: Option<(&Unpacker<'_>, Keep<T>)>,
    ) -> Option<Outcome<T>> {
        if !changed.is_empty() {
            let gaps: Vec<u32> = self.load(&part_name(batch.slot, "reads"), batch.version)?;
            let mut reads = gaps.into_iter().scan(0, |read, gap| {
                *read += gap;
                Some(Read(*read))
            });
            reads.all(|read| !changed.contains(&read)).then_some(())?;
        }
        let edges = match wanted {
            Some((unpacker, keep)) => {
                let packed = self.load(&part_name(batch.slot, "edges"), batch.version)?;
                unpacker.unpack(&packed)?.into_iter().map(keep).collect()
            }
            None => Vec::new(),
        };
        Some(Outcome { batch, edges, locations: Vec::new() })
    }

    /// `stale` has each batch's position and files, by its first file.
    fn resolve<T: Send>(
        &self,
        stale: FxHashMap<FileId, (usize, &Range<FileId>)>,
        keep: Option<Keep<T>>,
    ) -> Result<Vec<(usize, Outcome<T>)>> {
        let (mut outcomes, done) = (Vec::new(), AtomicUsize::new(0));
        let size = |range: &Range<FileId>| range.end.index() - range.start.index();
        let file_count = stale.values().map(|(_, range)| size(range)).sum();
        if stale.is_empty() {
            return Ok(outcomes);
        }
        let imports = FoundImports::new(self.view);
        self.view.in_stages(|stage, files| {
            let resolver = Resolver::of_stage(stage, &imports);
            let resolve = |&(at, range): &(usize, &Range<FileId>)| {
                let (outcome, parts) = self.resolve_batch(&resolver.logging(), range, keep)?;
                self.control.report(
                    "resolving",
                    done.fetch_add(size(range), Ordering::Relaxed) + size(range),
                    file_count,
                );
                Ok(((at, outcome), parts))
            };
            let (resolved, parts): (Vec<_>, Vec<Parts>) =
                files.filter_map(|file| stale.get(&file)).par_bridge().map(resolve).collect::<Result<_>>()?;
            outcomes.extend(resolved);
            self.store(self.view.digest(), parts.as_flattened())
        })?;
        Ok(outcomes)
    }

    fn resolve_batch<T>(
        &self,
        resolver: &Resolver<'_>,
        range: &Range<FileId>,
        keep: Option<Keep<T>>,
    ) -> Result<(Outcome<T>, Parts)> {
        let files = (range.start.0..range.end.0).map(FileId);
        let edges = files.clone().map(|file| self.control.check().map(|()| FileEdges::resolve(resolver, file)));
        let edges = edges.collect::<Result<Vec<_>>>()?;
        let locations = files.map(|file| resolver.locations_digest(file)).collect();
        let packed = PackedEdges::new(resolver, range.clone(), &edges);
        let gaps: Vec<_> = resolver
            .reads()
            .into_iter()
            .scan(0, |last, Read(read)| Some(read - std::mem::replace(last, read)))
            .collect();
        let batch = Batch {
            slot: digest_of(self.view.path(range.start)),
            files_digest: files_digest(self.view, range),
            version: self.view.digest(),
            census: total(edges.iter().map(|file| file.census)),
        };
        let parts =
            [(part_name(batch.slot, "reads"), encoded(&gaps)?), (part_name(batch.slot, "edges"), encoded(&packed)?)];
        let edges = keep.map_or_else(Vec::new, |keep| edges.into_iter().map(keep).collect());
        Ok((Outcome { batch, edges, locations }, parts))
    }

    fn replace(&self, old: &Contents, new: &Contents, setting: u64) -> Result<()> {
        if old == new {
            return Ok(());
        }
        let slots: FxHashSet<_> = new.batches.iter().map(|batch| batch.slot).collect();
        for batch in old.batches.iter().filter(|batch| !slots.contains(&batch.slot)) {
            ["reads", "edges"].iter().for_each(|part| self.forget(&part_name(batch.slot, part)));
        }
        self.store(setting, &[(PREFIX.into(), encoded(new)?)])
    }
}

/// A file starts a batch if its path hashes so, which leaves the other batches as they are when one is added.
fn batches_of(view: &View) -> Vec<Range<FileId>> {
    let size = (view.files().len() / BATCHES).next_power_of_two().clamp(FILES_PER_BATCH.start, FILES_PER_BATCH.end);
    let (mut batches, mut symbols) = (Vec::<Range<FileId>>::new(), 0);
    for file in view.files() {
        let may_start = digest_of(view.path(file)).is_multiple_of(size as u64 / 2);
        let is_full = |batch: &Range<FileId>| {
            symbols >= MOST_SYMBOLS_PER_BATCH || may_start && file.index() - batch.start.index() >= size / 2
        };
        match batches.last_mut() {
            Some(last) if !is_full(last) => last.end.0 += 1,
            _ => {
                batches.push(file..FileId(file.0 + 1));
                symbols = 0;
            }
        }
        symbols += view.symbol_count(file);
    }
    batches
}

fn files_digest(view: &View, range: &Range<FileId>) -> u64 {
    let files = (range.start.0..range.end.0).map(FileId);
    digest_of(files.map(|file| (view.path(file), view.facts_hash(file))).collect::<Vec<_>>())
}

fn part_name(slot: u64, part: &str) -> String {
    format!("{PREFIX}{slot:016x}:{part}:")
}
