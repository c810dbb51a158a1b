//! Finds symbols by their words: for a search (`query`), a question (`question`) or a bug report (`report`).
//!
//! SQLite only lists the rows that have a word. Scores are computed here, from the rows in the view alone: FTS5's own
//! `bm25` would count every row ever indexed, so that an answer would depend on what was asked before.

mod bodies;
mod lexicon;
mod order;
mod query;
mod question;
mod report;
mod rows;
mod segments;
mod tables;
mod terms;
mod words;

pub(crate) use query::{Query, Score};
pub(crate) use question::Question;
pub(crate) use report::{Report, Suspect};
pub(crate) use rows::signature_text;
