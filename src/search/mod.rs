//! Finds symbols by the words in their names, signatures and docs.
//!
//! SQLite only lists the rows that have a word. Scores are computed here, from the rows in the view alone: FTS5's own
//! `bm25` would count every row ever indexed, so that an answer would depend on what was asked before.

mod lexicon;
mod query;
mod question;
mod rows;
mod tables;
mod terms;
mod words;

pub(crate) use query::{Query, Score};
pub(crate) use question::Question;
pub(crate) use rows::signature_text;
