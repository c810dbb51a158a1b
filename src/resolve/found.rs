//! The question that every look-up asks, and its answer.

use std::sync::Arc;

use super::evidence::Origin;
use super::value::{Bindings, Value};
use crate::model::{FileId, ImportId, Space, Symbol, Usage};

/// What a name was found to mean.
#[derive(Debug, Clone, Default)]
pub(super) enum Found<'v> {
    #[default]
    Nothing,
    /// Not a symbol: a module, or something external.
    Value(Value<'v>),
    /// One symbol, or overloads and variants that a call's arguments may choose among.
    Symbols(Arc<Hit<'v>>),
    Ambiguous(Arc<[Symbol]>),
}

#[derive(Debug, Clone)]
pub(super) struct Hit<'v> {
    pub candidates: Candidates<'v>,
    /// They were reached through an instance.
    pub is_bound: bool,
    /// An outside type may have more overloads.
    pub is_partial: bool,
    /// The name is a type's, but stands for this value: an embedded one, or the type with an alias's arguments.
    pub embedded: Option<Value<'v>>,
}

pub(super) type Candidates<'v> = Vec<Candidate<'v>>;

#[derive(Debug, Clone)]
pub(super) struct Candidate<'v> {
    pub symbol: Symbol,
    pub bindings: Bindings<'v>,
}

impl<'v> Found<'v> {
    pub fn of(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let candidates = symbols.into_iter().map(|symbol| Candidate { symbol, bindings: Bindings::default() });
        Self::hit(candidates.collect(), false)
    }

    pub fn hit(candidates: Candidates<'v>, is_bound: bool) -> Self {
        if candidates.is_empty() {
            Self::Nothing
        } else {
            Self::Symbols(Arc::new(Hit { candidates, is_bound, is_partial: false, embedded: None }))
        }
    }

    pub fn outside(name: &'v str, origin: Origin) -> Self {
        Self::Value(Value::external(name, origin))
    }

    /// Credits an outside name to this import, unless an import further along its way has brought it.
    pub fn through_import(self, file: FileId, import: ImportId) -> Self {
        match self {
            Self::Value(Value::External(name, held, origin)) if origin.source_import().is_none() => {
                Self::Value(Value::External(name, held, Origin::import(file, import)))
            }
            found => found,
        }
    }

    pub fn some(self) -> Option<Self> {
        (!matches!(self, Self::Nothing)).then_some(self)
    }

    pub fn first(&self) -> Option<Symbol> {
        match self {
            Self::Symbols(hit) => Some(hit.candidates[0].symbol),
            _ => None,
        }
    }

    pub fn is_external(&self) -> bool {
        matches!(self, Self::Value(Value::External(..)))
    }
}

/// A name that is being looked for, and by whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Want<'v> {
    pub name: &'v str,
    pub space: Space,
    pub usage: Usage,
    pub type_arguments: u8,
    pub from: FileId,
}

impl<'v> Want<'v> {
    pub fn any(name: &'v str, from: FileId) -> Self {
        Self { name, space: Space::Any, usage: Usage::Plain, type_arguments: 0, from }
    }

    pub fn qualifier(name: &'v str, from: FileId) -> Self {
        Self { usage: Usage::Qualifier, ..Self::any(name, from) }
    }

    pub fn called(name: &'v str, from: FileId) -> Self {
        Self { usage: Usage::Called, ..Self::any(name, from) }
    }
}
