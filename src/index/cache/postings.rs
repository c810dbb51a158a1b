//! Looks keys up in the segments, while other processes may be merging them.

use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::segments::{self, Segment};
use super::{Cache, Trouble};
use crate::model::Key;

/// What has been read so far. Any list of segments from after the refresh covers all of a view's documents.
#[derive(Default)]
pub(super) struct Loaded(RwLock<Memory>);

#[derive(Default)]
struct Memory {
    segments: Option<Vec<Segment>>,
    buckets: FxHashMap<i64, Vec<u8>>,
}

enum Missing {
    Segments,
    Bucket(i64),
}

impl Cache {
    /// In no order. Not to be called before the refresh has ended.
    pub fn documents_with(&self, key: Key) -> Result<Vec<u32>, Trouble> {
        let memory = &self.postings.0;
        let change = || memory.write().unwrap_or_else(PoisonError::into_inner);
        loop {
            let found = memory.read().unwrap_or_else(PoisonError::into_inner).look_up(key);
            let missing_row = match found {
                Ok(documents) => return Ok(documents),
                Err(Missing::Segments) => None,
                Err(Missing::Bucket(row)) => Some(row),
            };
            if let Some(row) = missing_row
                && let Some(bucket) = self.read(|connection| segments::bucket(connection, self.epoch, row))?
            {
                change().buckets.insert(row, bucket);
                continue;
            }
            let current = self.read(|connection| self.state(connection))?.segments;
            if current.iter().any(|segment| Some(segment.row_of(key)) == missing_row) {
                return Err(segments::missing_bucket());
            }
            change().segments = Some(current);
        }
    }
}

impl Memory {
    fn look_up(&self, key: Key) -> Result<Vec<u32>, Missing> {
        let mut documents = Vec::new();
        for segment in self.segments.as_ref().ok_or(Missing::Segments)? {
            let row = segment.row_of(key);
            documents.extend(segments::look_up(self.buckets.get(&row).ok_or(Missing::Bucket(row))?, key));
        }
        Ok(documents)
    }
}
