//! Tells from one `stat` that a file is as it was.

use std::fs::Metadata;
use std::hash::{Hash, Hasher};
use std::io::ErrorKind;
use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3Default, xxh3_64};

const SECOND: i128 = 1_000_000_000;
/// Several ticks of the clock that file systems take their times from.
const FINE_TICK: i128 = SECOND / 20;
/// For file systems that keep whole seconds, or even pairs of them.
const COARSE_TICK: i128 = 3 * SECOND;

/// A hash of a file's size, inode, and times of modification and change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Stamp(#[serde(with = "postcard::fixint::le")] u64);

/// The moment before files are looked at.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Clock(i128);

impl Clock {
    pub fn now() -> Self {
        Self(nanoseconds(SystemTime::now()))
    }

    /// `None` for a file so new that a further write might leave its times as they are.
    pub fn stamp(self, metadata: &Metadata) -> Option<Stamp> {
        let modified = metadata.modified().map(nanoseconds).ok()?;
        let (changed, inode) = change_and_inode(metadata).unwrap_or((modified, 0));
        let tick = if changed % SECOND == 0 { COARSE_TICK } else { FINE_TICK };
        let settled = changed < self.0 - tick && (modified - self.0).abs() > tick;
        settled.then(|| Stamp(metadata.len()).mixed([modified as u64, changed as u64, inode]))
    }

    /// Follows links. That there is no file is a state too, and has a stamp.
    pub fn stamp_path(self, path: &Path) -> Option<Stamp> {
        match path.metadata() {
            Ok(metadata) => self.stamp(&metadata),
            Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory).then_some(Stamp(0)),
        }
    }
}

impl Stamp {
    /// A stamp that also changes with any of `words`.
    pub fn mixed(self, words: [u64; 3]) -> Self {
        Self(xxh3_64([self.0, words[0], words[1], words[2]].map(u64::to_le_bytes).as_flattened()))
    }
}

/// The same in every run of one build.
pub(crate) fn digest_of(value: impl Hash) -> u64 {
    let mut hasher = Xxh3Default::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn nanoseconds(time: SystemTime) -> i128 {
    match time.duration_since(UNIX_EPOCH) {
        Ok(after) => after.as_nanos() as i128,
        Err(before) => -(before.duration().as_nanos() as i128),
    }
}

#[cfg(unix)]
fn change_and_inode(metadata: &Metadata) -> Option<(i128, u64)> {
    use std::os::unix::fs::MetadataExt;
    Some((i128::from(metadata.ctime()) * SECOND + i128::from(metadata.ctime_nsec()), metadata.ino()))
}

#[cfg(not(unix))]
fn change_and_inode(metadata: &Metadata) -> Option<(i128, u64)> {
    // The time of creation stands in for the inode: a file that is replaced gets a new one.
    Some((nanoseconds(metadata.modified().ok()?), nanoseconds(metadata.created().ok()?) as u64))
}
