//! Stored facts. A document is the facts of one text in one language, however many files have that text.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};

use super::segments::{self, Posting};
use super::{Cache, Trouble, seal};
use crate::index::packed::{Packed, Part, Summary};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Document {
    /// `None` while its facts are only in memory.
    pub id: Option<u32>,
    pub summary: Summary,
}

impl Cache {
    pub fn document(&self, hash: u64) -> Result<Option<Document>, Trouble> {
        self.read(|connection| find(connection, hash))
    }

    /// Stores facts together with their postings, so that a kill leaves both or neither. Gives the ID of each.
    pub fn add_documents(&self, batch: &[Packed]) -> Result<Vec<u32>, Trouble> {
        self.write(|connection, state| {
            let mut add_document = connection.prepare_cached("INSERT INTO documents VALUES (?, ?)")?;
            let mut add_part = connection.prepare_cached("INSERT INTO parts VALUES (?, ?)")?;
            let (mut ids, mut postings) = (Vec::new(), Vec::new());
            for packed in batch {
                if let Some(id) = find(connection, packed.hash)?.and_then(|document| document.id) {
                    ids.push(id);
                    continue;
                }
                state.last_document += 1;
                state.documents += 1;
                let id = state.last_document;
                let document = Document { id: Some(id), summary: packed.summary };
                add_document.execute(params![packed.hash as i64, seal::encode(&document, packed.hash)?])?;
                for part in Part::ALL.into_iter().filter(|part| !packed.part(*part).is_empty()) {
                    let bytes = seal::sealed(packed.part(part).to_vec(), address(packed.hash, part));
                    add_part.execute(params![part_row(id, part), bytes])?;
                }
                postings.extend(packed.keys.iter().map(|key| Posting::new(*key, id)));
                ids.push(id);
            }
            segments::add(connection, state, postings)?;
            Ok(ids)
        })
    }

    /// Hands `unpack` one part of a document's facts.
    pub fn part<T>(&self, id: u32, hash: u64, part: Part, unpack: impl Fn(&[u8]) -> Option<T>) -> Result<T, Trouble> {
        let bytes: Vec<u8> = self.read(|connection| {
            let mut select = connection.prepare_cached("SELECT bytes FROM parts WHERE id = ?")?;
            Ok(select.query_row([part_row(id, part)], |row| row.get(0))?)
        })?;
        unpack(seal::unsealed(&bytes, address(hash, part))?).ok_or_else(|| Trouble::Damaged("unreadable facts".into()))
    }
}

/// Removes every document that `is_live` does not claim, and gives the number that remain.
pub(super) fn retain(connection: &Connection, is_live: impl Fn(u32) -> bool) -> Result<u32, Trouble> {
    let (mut dead, mut remaining) = (Vec::new(), 0);
    let mut select = connection.prepare("SELECT hash, record FROM documents")?;
    let mut rows = select.query([])?;
    while let Some(row) = rows.next()? {
        let hash: i64 = row.get(0)?;
        match seal::decode::<Document>(row.get_ref(1)?.as_blob()?, hash as u64)?.id {
            Some(id) if !is_live(id) => dead.push((id, hash)),
            _ => remaining += 1,
        }
    }
    dead.sort_unstable();
    for (id, hash) in dead {
        connection.prepare_cached("DELETE FROM documents WHERE hash = ?")?.execute([hash])?;
        connection
            .prepare_cached("DELETE FROM parts WHERE id IN (?, ?)")?
            .execute(Part::ALL.map(|part| part_row(id, part)))?;
    }
    Ok(remaining)
}

fn find(connection: &Connection, hash: u64) -> Result<Option<Document>, Trouble> {
    let mut select = connection.prepare_cached("SELECT record FROM documents WHERE hash = ?")?;
    let record: Option<Vec<u8>> = select.query_row([hash as i64], |row| row.get(0)).optional()?;
    record.map(|record| seal::decode(&record, hash)).transpose()
}

fn part_row(id: u32, part: Part) -> i64 {
    i64::from(id) * 2 + part as i64
}

fn address(hash: u64, part: Part) -> u64 {
    hash ^ part as u64
}
