//! Room in the cache for what is computed from the facts.

use rusqlite::{Connection, ErrorCode};

use super::View;
use crate::error::{Attempt, Result};
use crate::index::cache::{Trouble, locked};

#[derive(Default)]
pub(super) enum Database {
    #[default]
    Unopened,
    Cached(Connection),
    Memory(Connection),
}

impl View {
    /// Runs `work` on the cache's database, for tables of derived data. It may load facts, but not call this again.
    ///
    /// If the cache is full, locked or damaged, `work` runs once more, on an empty database in memory. So it must
    /// create what it misses. Other processes and other roots share the tables, and `rebuild` drops them.
    pub fn with_database<T>(&self, mut work: impl FnMut(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        let (cache, mut database) = (self.source.cache.as_ref(), locked(&self.source.database));
        if matches!(*database, Database::Unopened)
            && let Some(Ok(connection)) = cache.map(|cache| cache.connect())
        {
            *database = Database::Cached(connection);
        }
        if let (Database::Cached(connection), Some(cache)) = (&mut *database, cache) {
            let outcome = work(connection);
            if outcome.is_err() {
                // Closing it ends any transaction that `work` left open.
                *database = Database::Unopened;
            }
            cache.trim_log();
            match outcome {
                Ok(value) => return Ok(value),
                Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseCorrupt) => {
                    cache.learn_from(&Trouble::from(error));
                }
                Err(_) => {}
            }
        }
        let mut in_memory = || {
            let mut connection = match std::mem::take(&mut *database) {
                Database::Memory(connection) => connection,
                _ => Connection::open_in_memory()?,
            };
            let outcome = work(&mut connection);
            *database = Database::Memory(connection);
            outcome
        };
        in_memory().attempting(|| "cannot build tables in memory".into())
    }

    /// The bytes last stored under a name, if that was with this digest.
    pub fn derived(&self, name: &str, digest: u64) -> Option<Vec<u8>> {
        self.source.cache.as_ref()?.blob(name, digest)
    }

    /// Replaces what is stored under each name. A cache that cannot be written forgets it.
    pub fn store_derived(&self, digest: u64, named: &[(&str, &[u8])]) {
        if let Some(cache) = &self.source.cache {
            cache.store_blobs(digest, named);
        }
    }

    /// Drops what is stored under every name that begins with `prefix`.
    pub fn forget_derived(&self, prefix: &str) {
        if let Some(cache) = &self.source.cache {
            cache.forget_blobs(prefix);
        }
    }
}
