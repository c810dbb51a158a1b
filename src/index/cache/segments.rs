//! Postings on disk: which documents have which key.
//!
//! Each write adds a segment, and segments of like size are merged, so an edit costs little and a look-up reads few.
//! A segment is cut into buckets by the top bits of the key, a row each. A bucket is a run of variable-length
//! integers: for each key its distance from the last, the size of its list, and the gaps between its documents.

use std::ops::Range;

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::{State, Trouble, seal};
use crate::model::Key;

const POSTINGS_PER_BUCKET: u64 = 384;
/// A segment stays apart only while it is this many times larger than all smaller ones together.
const SIZE_RATIO: u64 = 8;
/// Rewriting a segment of this size takes less than a millisecond, so it never stays apart.
const SMALL_SEGMENT: u64 = 4096;
/// A merge holds the postings of one in 2^8 keys at a time.
const MERGE_SLICE_BITS: u32 = 8;

/// A key and a document or a file, ordered by both.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Posting(u64);

impl Posting {
    pub fn new(key: Key, holder: u32) -> Self {
        Self(u64::from(key.0) << 32 | u64::from(holder))
    }

    pub fn key(self) -> Key {
        Key((self.0 >> 32) as u32)
    }

    pub fn holder(self) -> u32 {
        self.0 as u32
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Segment {
    id: u32,
    /// It has a row for each of its 2^bits buckets, even an empty one.
    bits: u32,
    postings: u64,
}

impl Segment {
    fn new(state: &mut State, expected_postings: u64) -> Self {
        state.last_segment += 1;
        let bits = expected_postings.div_ceil(POSTINGS_PER_BUCKET).next_power_of_two().ilog2().min(24);
        Self { id: state.last_segment, bits, postings: 0 }
    }

    /// The row that would hold a key.
    pub fn row_of(self, key: Key) -> i64 {
        self.row(top_bits(key, self.bits))
    }

    fn row(self, bucket: u32) -> i64 {
        i64::from(self.id) << 32 | i64::from(bucket)
    }

    /// Writes some of its buckets, from the sorted postings that belong in them.
    fn write(
        &mut self,
        connection: &Connection,
        epoch: u64,
        buckets: Range<u32>,
        postings: &[Posting],
    ) -> Result<(), Trouble> {
        let mut insert = connection.prepare_cached("INSERT INTO buckets VALUES (?, ?)")?;
        let mut rest = postings;
        for bucket in buckets {
            let own;
            (own, rest) = rest.split_at(rest.partition_point(|posting| top_bits(posting.key(), self.bits) <= bucket));
            let row = self.row(bucket);
            insert.execute(params![row, seal::sealed(encode(own), epoch ^ row as u64)])?;
        }
        self.postings += postings.len() as u64;
        Ok(())
    }
}

pub(super) fn add(connection: &Connection, state: &mut State, mut postings: Vec<Posting>) -> Result<(), Trouble> {
    if !postings.is_empty() {
        postings.sort_unstable();
        let mut segment = Segment::new(state, postings.len() as u64);
        segment.write(connection, state.epoch, 0..1 << segment.bits, &postings)?;
        state.segments.push(segment);
    }
    Ok(())
}

/// The segments that are due to become one: none, or at least two.
pub(super) fn due_for_merging(state: &State) -> Vec<Segment> {
    let mut segments = state.segments.clone();
    segments.sort_by_key(|segment| std::cmp::Reverse(segment.postings));
    let mut smaller: u64 = segments.iter().map(|segment| segment.postings).sum();
    let stays_apart = |segment: &Segment| {
        smaller -= segment.postings;
        smaller == 0 || segment.postings > SMALL_SEGMENT.max(smaller * SIZE_RATIO)
    };
    segments.into_iter().skip_while(stays_apart).collect()
}

/// Replaces `sources`, which were written in `source_epoch`, by one segment with the documents that are live.
pub(super) fn merge(
    connection: &Connection,
    state: &mut State,
    sources: &[Segment],
    source_epoch: u64,
    is_live: impl Fn(u32) -> bool,
) -> Result<(), Trouble> {
    let mut merged = Segment::new(state, sources.iter().map(|segment| segment.postings).sum());
    let slice_bits = merged.bits.min(MERGE_SLICE_BITS);
    let buckets_per_slice = 1 << (merged.bits - slice_bits);
    // For each source, its next bucket and what has been read of it but belongs to a later slice.
    let mut cursors = vec![(0, Vec::new()); sources.len()];
    let mut postings = Vec::new();
    for slice in 0..1u32 << slice_bits {
        let last_key = Key(((u64::from(slice + 1) << (32 - slice_bits)) - 1) as u32);
        for (source, (next, ahead)) in sources.iter().zip(&mut cursors) {
            let first = *next;
            while *next <= top_bits(last_key, source.bits) {
                let bytes = bucket(connection, source_epoch, source.row(*next))?.ok_or_else(missing_bucket)?;
                for (key, list) in lists(&bytes) {
                    ahead.extend(documents(list).filter(|id| is_live(*id)).map(|id| Posting::new(key, id)));
                }
                *next += 1;
            }
            // Deleting as it goes lets the merged segment reuse the pages.
            let mut delete = connection.prepare_cached("DELETE FROM buckets WHERE id >= ? AND id < ?")?;
            delete.execute([source.row(first), source.row(*next)])?;
            postings.extend(ahead.drain(..ahead.partition_point(|posting: &Posting| posting.key() <= last_key)));
        }
        // The stable sort makes use of the sorted runs.
        postings.sort();
        merged.write(connection, state.epoch, slice * buckets_per_slice..(slice + 1) * buckets_per_slice, &postings)?;
        postings.clear();
    }
    state.segments.retain(|segment| !sources.contains(segment));
    state.segments.push(merged);
    Ok(())
}

/// `None` if the row is gone, as after a merge.
pub(super) fn bucket(connection: &Connection, epoch: u64, row: i64) -> Result<Option<Vec<u8>>, Trouble> {
    let mut select = connection.prepare_cached("SELECT bytes FROM buckets WHERE id = ?")?;
    let bytes = select.query_row([row], |row| row.get(0)).optional()?;
    bytes.map(|bytes| seal::without_seal(bytes, epoch ^ row as u64)).transpose()
}

pub(super) fn missing_bucket() -> Trouble {
    Trouble::Damaged("postings are missing".into())
}

/// The documents that a bucket lists for a key.
pub(super) fn look_up(bucket: &[u8], key: Key) -> impl Iterator<Item = u32> {
    let found = lists(bucket).find(|(listed, _)| *listed >= key).filter(|(listed, _)| *listed == key);
    documents(found.map_or(&[], |(_, list)| list))
}

fn top_bits(key: Key, bits: u32) -> u32 {
    key.0.checked_shr(32 - bits).unwrap_or(0)
}

fn encode(postings: &[Posting]) -> Vec<u8> {
    let (mut bytes, mut list, mut last_key) = (Vec::with_capacity(postings.len() * 4 + 8), Vec::new(), 0);
    for run in postings.chunk_by(|left, right| left.key() == right.key()) {
        let mut last = 0;
        for posting in run {
            push_number(&mut list, posting.holder() - std::mem::replace(&mut last, posting.holder()));
        }
        let key = run[0].key().0;
        push_number(&mut bytes, key - std::mem::replace(&mut last_key, key));
        push_number(&mut bytes, list.len() as u32);
        bytes.append(&mut list);
    }
    bytes
}

fn lists(mut bytes: &[u8]) -> impl Iterator<Item = (Key, &[u8])> {
    let mut key = 0u32;
    std::iter::from_fn(move || {
        key = key.wrapping_add(take_number(&mut bytes)?);
        let length = take_number(&mut bytes)? as usize;
        Some((Key(key), bytes.split_off(..length)?))
    })
}

fn documents(mut list: &[u8]) -> impl Iterator<Item = u32> {
    let mut id = 0u32;
    std::iter::from_fn(move || {
        id = id.wrapping_add(take_number(&mut list)?);
        Some(id)
    })
}

fn push_number(bytes: &mut Vec<u8>, mut number: u32) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn take_number(bytes: &mut &[u8]) -> Option<u32> {
    let mut number = 0;
    for shift in [0, 7, 14, 21, 28] {
        let byte = *bytes.split_off_first()?;
        number |= u32::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return Some(number);
        }
    }
    None
}
