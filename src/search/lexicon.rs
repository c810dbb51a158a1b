//! Reads the search tables: which symbols have a word, and which words resemble one.
//!
//! Only words reach SQLite, as quoted strings in bound parameters, so nothing that a user types is ever syntax.

use rusqlite::{Connection, Result};

use super::bodies::{Count, Size, Token};
use super::rows::{Field, Traits};
use super::segments::Segment;
use crate::model::{DefinitionId, FileId, Symbol};

/// Up to this many letters, one swap of neighbours can leave a word with none of its trigrams.
const SHORT_WORD: usize = 4;
const ROWS_WITH_TOKEN: &str = "SELECT rowid FROM search_symbols WHERE search_symbols MATCH ?1";

pub(super) struct Lexicon<'c> {
    connection: &'c Connection,
    /// By row. Files with the same content have the same rows.
    runs: Vec<Run>,
    /// Those that have a file of the view, by row.
    segments: Vec<Segment>,
}

/// The rows of one file of the view.
pub(super) struct Run {
    pub first: i64,
    pub end: i64,
    pub file: FileId,
}

impl<'c> Lexicon<'c> {
    pub fn new(connection: &'c Connection, mut runs: Vec<Run>) -> Result<Self> {
        runs.sort_unstable_by_key(|run| (run.first, run.file));
        let mut segments = Segment::all(connection)?;
        segments.retain(|segment| !runs_in(&runs, segment).is_empty());
        Ok(Self { connection, runs, segments })
    }

    /// Calls `visit` with each symbol of the view that has this word in this field, in no set order.
    pub fn symbols_with(&self, field: Field, word: &str, mut visit: impl FnMut(Symbol, Traits)) -> Result<()> {
        let mut statement = self.connection.prepare_cached(ROWS_WITH_TOKEN)?;
        let mut rows = statement.query([quoted(&format!("{}{word}", field.tag()))])?;
        let mut ahead = &self.runs[..];
        while let Some(row) = rows.next()? {
            let id: i64 = row.get(0)?;
            let (row, traits) = (id >> Traits::BITS, Traits((id & ((1 << Traits::BITS) - 1)) as u8));
            symbols_at(&mut ahead, row).for_each(|symbol| visit(symbol, traits));
        }
        Ok(())
    }

    /// The symbols of the view that have this token anywhere in their text, in no set order.
    pub fn holders(&self, token: Token) -> Result<Vec<(Symbol, Count)>> {
        let (mut holders, mut ahead) = (Vec::new(), &self.runs[..]);
        for segment in &self.segments {
            let add = |row, count| holders.extend(symbols_at(&mut ahead, row).map(|symbol| (symbol, count)));
            segment.rows_with(self.connection, token, add)?;
        }
        Ok(holders)
    }

    /// Calls `visit` with each file that has symbols, and their sizes.
    pub fn for_each_file(&self, mut visit: impl FnMut(FileId, &[Size])) -> Result<()> {
        for segment in &self.segments {
            let sizes = segment.sizes(self.connection)?;
            for run in runs_in(&self.runs, segment) {
                let rows = (run.first - segment.first_row) as usize..(run.end - segment.first_row) as usize;
                visit(run.file, sizes.get(rows).ok_or(rusqlite::Error::QueryReturnedNoRows)?);
            }
        }
        Ok(())
    }

    /// Whether the name of some symbol in the view has this word.
    pub fn is_in_a_name(&self, word: &str) -> Result<bool> {
        let mut statement = self.connection.prepare_cached(ROWS_WITH_TOKEN)?;
        for id in statement.query_map([quoted(&format!("{}{word}", Field::Name.tag()))], |row| row.get::<_, i64>(0))? {
            let row = id? >> Traits::BITS;
            if self.runs.get(self.runs.partition_point(|run| run.end <= row)).is_some_and(|run| run.first <= row) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    // The words that the methods below find come from every file ever indexed, and may have no symbol in the view.

    pub fn words_beginning(&self, prefix: &str) -> Result<Vec<String>> {
        let query = "SELECT word FROM search_words WHERE word >= ?1 AND word < ?1 || char(0x10FFFF)";
        self.connection.prepare_cached(query)?.query_map([prefix], |row| row.get(0))?.collect()
    }

    /// None for one or two Latin letters.
    pub fn words_containing(&self, fragment: &str) -> Result<Vec<String>> {
        // Chinese and Japanese words are too short for a trigram, and names join them with nothing to split at.
        if !fragment.is_ascii() && fragment.chars().count() < 3 {
            let mut statement = self.connection.prepare("SELECT word FROM search_words WHERE instr(word, ?1)")?;
            return statement.query_map([fragment], |row| row.get(0))?.collect();
        }
        let mut words = self.words_matching(&trigrams(fragment).join(" AND "), 0, i64::MAX)?;
        words.retain(|word| word.contains(fragment));
        Ok(words)
    }

    /// The words that have a trigram in common with this one, and a length within `slack` of its own.
    pub fn words_near(&self, word: &str, slack: usize) -> Result<Vec<String>> {
        let letters: Vec<char> = word.chars().collect();
        let mut wanted = trigrams(&padded(word));
        for at in (1..letters.len()).filter(|_| letters.len() <= SHORT_WORD) {
            let mut swapped = letters.clone();
            swapped.swap(at - 1, at);
            wanted.extend(trigrams(&padded(&String::from_iter(swapped))));
        }
        let (length, slack) = (letters.len() as i64, slack as i64);
        self.words_matching(&wanted.join(" OR "), length - slack, length + slack)
    }

    fn words_matching(&self, expression: &str, shortest: i64, longest: i64) -> Result<Vec<String>> {
        if expression.is_empty() {
            return Ok(Vec::new());
        }
        let query = "SELECT known.word FROM search_trigrams CROSS JOIN search_words AS known
            ON known.id = search_trigrams.rowid
            WHERE search_trigrams MATCH ?1 AND length(known.word) BETWEEN ?2 AND ?3";
        self.connection.prepare_cached(query)?.query_map((expression, shortest, longest), |row| row.get(0))?.collect()
    }
}

/// The symbols that a row stands for. Rows must be asked for in order: `ahead` moves past the runs before this one.
fn symbols_at<'r>(ahead: &mut &'r [Run], row: i64) -> impl Iterator<Item = Symbol> + use<'r> {
    let mut runs = *ahead;
    if runs.first().is_some_and(|run| run.end <= row) {
        runs = &runs[runs.partition_point(|run| run.end <= row)..];
        *ahead = runs;
    }
    let symbol = move |run: &Run| Symbol { file: run.file, definition: DefinitionId((row - run.first) as u32) };
    runs.iter().take_while(move |run| run.first <= row).map(symbol)
}

fn runs_in<'r>(runs: &'r [Run], segment: &Segment) -> &'r [Run] {
    let from = |row: i64| runs.partition_point(|run| run.first < row);
    &runs[from(segment.first_row)..from(segment.end_row)]
}

/// With marks for its ends, so that its first and last letters are in two trigrams each.
pub(super) fn padded(word: &str) -> String {
    format!("^{word}$")
}

fn trigrams(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    letters.windows(3).map(|three| quoted(&String::from_iter(three))).collect()
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
