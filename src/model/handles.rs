//! Small copyable handles. They hold within one view and are never shown or stored by users.

use serde::{Deserialize, Serialize};

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub(crate) struct $name(pub u32);

        impl $name {
            pub fn new(index: usize) -> Self {
                Self(index as u32)
            }

            pub fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

handles! {
    /// A file of a view. Files are numbered in the order of their paths.
    FileId,
    /// A position in [`Interface::definitions`](super::Interface::definitions).
    DefinitionId,
    /// A position in [`Interface::scopes`](super::Interface::scopes).
    ScopeId,
    /// A position in [`Interface::imports`](super::Interface::imports).
    ImportId,
    /// A position in [`Body::sites`](super::Body::sites).
    SiteId,
    /// A position in [`Body::expressions`](super::Body::expressions).
    ExpressionId,
    /// A position in [`Body::signatures`](super::Body::signatures).
    SignatureId,
    /// A position in [`Body::names`](super::Body::names).
    NameId,
    /// A position in [`Body::links`](super::Body::links).
    LinkId,
    /// A position in [`Body::provisos`](super::Body::provisos).
    ProvisoId,
}

impl ScopeId {
    pub const FILE: Self = Self(0);
}

impl ExpressionId {
    pub const UNKNOWN: Self = Self(0);
}

/// A definition anywhere in a view. The order is by path, then by position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Symbol {
    pub file: FileId,
    pub definition: DefinitionId,
}

/// A range of bytes in a file's decoded text.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Span {
    pub start: u32,
    pub length: u32,
}

impl Span {
    pub fn between(start: u32, end: u32) -> Self {
        Self { start, length: end.saturating_sub(start) }
    }

    pub fn end(self) -> u32 {
        self.start + self.length
    }

    /// Empty when `text` is not the text that the span was taken from.
    pub fn of(self, text: &str) -> &str {
        text.get(self.start as usize..self.end() as usize).unwrap_or_default()
    }
}
