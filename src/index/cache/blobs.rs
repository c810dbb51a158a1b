//! Small derived results, each under a name and the digest of what it was made from.
//!
//! Each checkout stores its own. One that has none with the right digest reads that of another.

use rusqlite::{OptionalExtension, params};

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

    pub fn store_blob(&self, name: &str, digest: u64, bytes: &[u8]) {
        let bytes = seal::sealed(bytes.to_vec(), digest);
        self.change_blobs("REPLACE INTO blobs VALUES (?, ?, ?, ?)", params![name, self.checkout, digest as i64, bytes]);
    }

    /// In every checkout, or this one would go on with another's.
    pub fn forget_blobs(&self, prefix: &str) {
        self.change_blobs("DELETE FROM blobs WHERE substr(name, 1, length(?1)) = ?1", params![prefix]);
    }

    fn change_blobs(&self, statement: &str, parameters: &[&dyn rusqlite::ToSql]) {
        match self.write(|connection, _| connection.execute(statement, parameters).map_err(Trouble::from)) {
            Ok(_) => self.trim_log(),
            Err(trouble) => self.learn_from(&trouble),
        }
    }
}
