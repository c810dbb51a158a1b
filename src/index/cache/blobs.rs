//! Small derived results, each under a name and the digest of what it was made from.
//!
//! Each checkout stores its own. One that has none with the right digest reads that of another.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Cache, Trouble, seal};

impl Cache {
    pub fn blob(&self, name: &str, digest: u64) -> Option<Vec<u8>> {
        let found = self.read(|connection| {
            let mut select = connection.prepare_cached(
                "SELECT bytes FROM blobs WHERE rowid =
                 (SELECT rowid FROM blobs WHERE name = ? AND digest = ? ORDER BY checkout = ? DESC, rowid DESC)",
            )?;
            let wanted = params![name, digest as i64, self.checkout];
            let bytes: Option<Vec<u8>> = select.query_row(wanted, |row| row.get(0)).optional()?;
            bytes.map(|bytes| seal::without_seal(bytes, digest)).transpose()
        });
        found.inspect_err(|trouble| self.learn_from(trouble)).ok().flatten()
    }

    /// In one transaction. Threads that each write their own would wait for one another.
    pub fn store_blobs(&self, digest: u64, blobs: &[(&str, &[u8])]) {
        self.change_blobs(|connection| {
            let mut replace = connection.prepare_cached("REPLACE INTO blobs VALUES (?, ?, ?, ?)")?;
            blobs.iter().try_for_each(|(name, bytes)| {
                replace
                    .execute(params![name, self.checkout, digest as i64, seal::sealed(bytes.to_vec(), digest)])
                    .map(drop)
            })
        });
    }

    /// In every checkout, or this one would go on with another's.
    pub fn forget_blobs(&self, prefix: &str) {
        let statement = "DELETE FROM blobs WHERE substr(name, 1, length(?1)) = ?1";
        self.change_blobs(|connection| connection.execute(statement, [prefix]).map(drop));
    }

    fn change_blobs(&self, change: impl FnOnce(&Connection) -> rusqlite::Result<()>) {
        match self.write(|connection, _| change(connection).map_err(Trouble::from)) {
            Ok(()) => self.trim_log(),
            Err(trouble) => self.learn_from(&trouble),
        }
    }
}
