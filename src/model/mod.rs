//! The facts that extraction records about a file, and the handles that point at them.

mod body;
mod handles;
mod interface;
mod keys;
mod kinds;
mod links;
mod words;

pub(crate) use body::*;
pub(crate) use handles::*;
pub(crate) use interface::*;
pub(crate) use keys::Key;
pub(crate) use kinds::*;
pub use kinds::{Certainty, ReferenceKind, SymbolKind};
pub(crate) use links::*;
pub(crate) use words::{TAGGED_TYPE, is_word_letter, occurrences, words};

/// All that is known of one file. It depends on the file's text and language alone, never on its path.
#[derive(Debug, Default, Clone, PartialEq)]
pub(crate) struct Facts {
    pub interface: Interface,
    pub body: Body,
}
