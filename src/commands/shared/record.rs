//! How answers name a file and a symbol.

use std::fmt;

use serde::Serialize;

use super::{is_default, symbol_id};
use crate::commands::Context;
use crate::index::View;
use crate::model::{Marks, Symbol, SymbolKind};

/// A path. It serialises relative to the project, and displays as one that opens from the current folder.
#[derive(Debug, Default, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct FilePath {
    in_project: String,
    #[serde(skip)]
    shown: String,
}

impl FilePath {
    pub(crate) fn new(in_project: &str, shown: String) -> Self {
        Self { in_project: in_project.to_owned(), shown }
    }

    /// Relative to the project, with `/`.
    pub fn as_str(&self) -> &str {
        &self.in_project
    }
}

impl fmt::Display for FilePath {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&self.shown)
    }
}

/// A symbol and where it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SymbolRecord {
    /// `symbol:PATH:Qualified.Name`. It does not change when lines move.
    pub id: String,
    /// Its simple name.
    pub name: String,
    /// Its dotted name inside its file.
    pub qualified_name: String,
    /// What it is.
    pub kind: SymbolKind,
    /// Its file.
    pub path: FilePath,
    /// Its first line, decorators included, counted from 1.
    pub start_line: u32,
    /// Its last line.
    pub end_line: u32,
    /// Whether it is only a prototype or an overload stub.
    #[serde(skip_serializing_if = "is_default")]
    pub declaration: bool,
}

impl SymbolRecord {
    pub(crate) fn new(context: &Context, view: &View, symbol: Symbol) -> Self {
        let definition = view.definition(symbol);
        Self {
            id: symbol_id(view, symbol),
            name: definition.name.clone(),
            qualified_name: view.interface(symbol.file).qualified_name(symbol.definition),
            kind: definition.kind,
            path: context.path(view.path(symbol.file)),
            start_line: definition.start_line,
            end_line: definition.end_line,
            declaration: definition.marks.contains(Marks::DECLARATION),
        }
    }

    /// `shop/model.py:20-22`
    pub(crate) fn place(&self) -> String {
        format!("{}:{}-{}", self.path, self.start_line, self.end_line)
    }

    /// `shop/model.py:20-22::Item.gross method`
    pub(crate) fn located(&self) -> String {
        format!("{}::{} {}", self.place(), self.qualified_name, self.kind.label())
    }

    /// `### Item.gross  (shop/model.py:20-22, method)`
    pub(crate) fn heading(&self) -> String {
        format!("### {}  ({}, {})", self.qualified_name, self.place(), self.kind.label())
    }
}
