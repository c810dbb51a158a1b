//! The search tables, and keeping them complete for a view.
//!
//! Each distinct file content owns a run of rows, one for each definition. Rows are only ever added: an edit adds a run,
//! and the old one is no longer in any view. Once most rows are like that, the tables are dropped and filled again.

use rayon::prelude::*;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};
use rustc_hash::{FxHashMap, FxHashSet};

use super::bodies::FileWords;
use super::lexicon::{Lexicon, Run, padded};
use super::rows::{FileRows, Traits};
use super::segments::{self, Segment};
use crate::error::Result;
use crate::index::View;
use crate::model::FileId;
use crate::project::Control;

const SCHEMA: &str = "
    CREATE TABLE search_state (rows INTEGER NOT NULL, largest_view INTEGER NOT NULL);
    INSERT INTO search_state VALUES (0, 0);
    CREATE TABLE search_runs (facts INTEGER PRIMARY KEY, first_row INTEGER NOT NULL);
    CREATE VIRTUAL TABLE search_symbols USING fts5(tokens, content='', columnsize=0, detail=none, tokenize=ascii);
    CREATE TABLE search_words (id INTEGER PRIMARY KEY, word TEXT NOT NULL UNIQUE);
    CREATE VIRTUAL TABLE search_trigrams
        USING fts5(word, content='', columnsize=0, detail=none, tokenize='trigram case_sensitive 1');";

const DROP_ALL: &str = "
    DROP TABLE search_state; DROP TABLE search_runs; DROP TABLE search_symbols;
    DROP TABLE search_words; DROP TABLE search_trigrams; DROP TABLE search_segments; DROP TABLE search_buckets;";

/// Rows written in one transaction. It bounds memory, the write-ahead log and the wait of other processes.
const BATCH_ROWS: usize = 50_000;
/// Dead rows that are never worth a fresh start.
const SPARE_ROWS: usize = 50_000;
/// Another process may drop the tables between our filling and reading them.
const ATTEMPTS: usize = 4;

struct NewFile {
    key: i64,
    rows: FileRows,
    words: FileWords,
}

/// Runs `work` on tables that hold every file of the view.
pub(super) fn with_lexicon<T>(
    view: &View,
    control: &Control,
    work: impl Fn(&Lexicon) -> rusqlite::Result<T>,
) -> Result<T> {
    view.with_database(|connection| {
        for _ in 0..ATTEMPTS {
            // One transaction, so that the runs and the rows are of the same moment.
            let reading = connection.transaction()?;
            if let Some((runs, missing)) = place_files(&reading, view)?
                && missing.is_empty()
            {
                return work(&Lexicon::new(&reading, runs)?).map(Ok);
            }
            drop(reading);
            if let Err(error) = fill(connection, view, control)? {
                return Ok(Err(error));
            }
        }
        Err(rusqlite::Error::QueryReturnedNoRows)
    })?
}

/// The view's runs, and one file for each content that has none. None if there are no tables.
fn place_files(connection: &Connection, view: &View) -> rusqlite::Result<Option<(Vec<Run>, Vec<FileId>)>> {
    if !connection.table_exists(None, "search_runs")? {
        return Ok(None);
    }
    let mut statement = connection.prepare("SELECT facts, first_row FROM search_runs")?;
    let stored = statement.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?;
    let stored: FxHashMap<i64, i64> = stored.collect::<rusqlite::Result<_>>()?;
    let (mut runs, mut missing, mut wanted) = (Vec::new(), Vec::new(), FxHashSet::default());
    for file in view.files().filter(|file| view.symbol_count(*file) > 0) {
        let key = key_of(view, file);
        match stored.get(&key) {
            Some(&first) => runs.push(Run { first, end: first + view.symbol_count(file) as i64, file }),
            None if wanted.insert(key) => missing.push(file),
            None => {}
        }
    }
    Ok(Some((runs, missing)))
}

/// The outer error is the database's; the inner one is the request's.
fn fill(connection: &mut Connection, view: &View, control: &Control) -> rusqlite::Result<Result<()>> {
    let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    prepare_tables(&writing, view.files().map(|file| view.symbol_count(file)).sum())?;
    let missing = place_files(&writing, view)?.map(|(_, missing)| missing).unwrap_or_default();
    writing.commit()?;

    let (mut done, mut ready) = (0, Vec::new());
    while done < missing.len() {
        let (rest, mut size) = (&missing[done + ready.len()..], 0);
        let has_room = |file: &&FileId| {
            let before = size;
            size += view.symbol_count(**file);
            before < BATCH_ROWS
        };
        let next = &rest[..rest.iter().take_while(has_room).count()];
        // Writing takes one core, so the others read the next batch meanwhile.
        let (written, read) = rayon::join(|| write_files(connection, &ready), || read_files(view, control, next));
        written?;
        done += ready.len();
        control.report("indexing words", done, missing.len());
        match read {
            Ok(files) => ready = files,
            Err(error) => return Ok(Err(error)),
        }
    }
    Ok(Ok(()))
}

fn prepare_tables(writing: &Transaction, view_rows: usize) -> rusqlite::Result<()> {
    let create = || writing.execute_batch(&[SCHEMA, segments::SCHEMA].concat());
    if writing.table_exists(None, "search_state")? {
        let query = "SELECT rows > 2 * max(largest_view, ?1) + ?2 FROM search_state";
        if writing.query_row(query, [view_rows as i64, SPARE_ROWS as i64], |row| row.get(0))? {
            writing.execute_batch(DROP_ALL)?;
            create()?;
        }
    } else {
        create()?;
    }
    Segment::drop_small(writing)?;
    writing.execute("UPDATE search_state SET largest_view = max(largest_view, ?1)", [view_rows as i64]).map(drop)
}

fn read_files(view: &View, control: &Control, files: &[FileId]) -> Result<Vec<NewFile>> {
    let read = |&file: &FileId| {
        control.check()?;
        let (interface, text) = (view.peek_interface(file), view.text(file)?);
        let (rows, words) = (FileRows::new(&interface, &text), FileWords::new(&interface, &text));
        Ok(NewFile { key: key_of(view, file), rows, words })
    };
    let rows = files.par_iter().map(read).collect::<Result<_>>()?;
    // Rows made from a file that changed meanwhile would be wrong for good.
    view.check()?;
    Ok(rows)
}

fn write_files(connection: &mut Connection, files: &[NewFile]) -> rusqlite::Result<()> {
    if files.is_empty() {
        return Ok(());
    }
    let mut vocabulary: Vec<&str> = files.par_iter().flat_map_iter(|file| file.rows.vocabulary()).collect();
    vocabulary.par_sort_unstable();
    vocabulary.dedup();

    let writing = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    add_rows(&writing, files)?;
    add_words(&writing, &vocabulary)?;
    writing.commit()
}

// Both of these finish with the plain table before they touch the full-text one, which writes a segment to disk
// whenever another statement comes between its inserts.

fn add_rows(writing: &Transaction, files: &[NewFile]) -> rusqlite::Result<()> {
    let mut next: i64 = writing.query_row("SELECT rows FROM search_state", [], |row| row.get(0))?;
    let mut claim = writing.prepare("INSERT OR IGNORE INTO search_runs VALUES (?1, ?2)")?;
    let mut claimed = Vec::new();
    for file in files {
        // Another process may have been first.
        if claim.execute([file.key, next])? > 0 {
            claimed.push((next, file));
            next += file.rows.len() as i64;
        }
    }
    writing.execute("UPDATE search_state SET rows = ?1", [next])?;
    Segment::write(writing, &Vec::from_iter(claimed.iter().map(|(first, file)| (*first, &file.words))))?;

    let mut insert = writing.prepare("INSERT INTO search_symbols (rowid, tokens) VALUES (?1, ?2)")?;
    for (row, (tokens, traits)) in claimed.into_iter().flat_map(|(first, file)| (first..).zip(file.rows.iter())) {
        insert.execute(params![row << Traits::BITS | i64::from(traits.0), tokens])?;
    }
    Ok(())
}

fn add_words(writing: &Transaction, words: &[&str]) -> rusqlite::Result<()> {
    let mut insert = writing.prepare("INSERT OR IGNORE INTO search_words (word) VALUES (?1)")?;
    let mut added = Vec::new();
    for word in words {
        if insert.execute([word])? > 0 {
            added.push((writing.last_insert_rowid(), word));
        }
    }
    let mut insert = writing.prepare("INSERT INTO search_trigrams (rowid, word) VALUES (?1, ?2)")?;
    for (id, word) in added {
        insert.execute(params![id, padded(word)])?;
    }
    Ok(())
}

fn key_of(view: &View, file: FileId) -> i64 {
    view.facts_hash(file).cast_signed()
}
