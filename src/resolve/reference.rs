//! What the resolver answers with.

use super::Reason;
use crate::model::{Certainty, FileId, Kinds, SiteId, Symbol};

/// What a name refers to. Doubt is an answer, and callers must show it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Resolution {
    Exact(Symbol),
    Likely(Symbol),
    /// Some of the candidates, or none if there are too many to load.
    Ambiguous(Vec<Symbol>),
    External,
    /// A call of a local or a parameter. It is shown as unresolved, but casts no doubt on a symbol of that name.
    Local,
    Unresolved,
}

impl Resolution {
    /// The far end, if this is an edge.
    pub fn target(&self) -> Option<Symbol> {
        match self {
            Self::Exact(symbol) | Self::Likely(symbol) => Some(*symbol),
            _ => None,
        }
    }

    pub fn certainty(&self) -> Certainty {
        match self {
            Self::Exact(_) => Certainty::Exact,
            Self::Likely(_) => Certainty::Likely,
            Self::Ambiguous(_) => Certainty::Ambiguous,
            Self::External => Certainty::External,
            Self::Local | Self::Unresolved => Certainty::Unresolved,
        }
    }
}

/// A site, resolved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Reference<'v> {
    pub file: FileId,
    pub site: SiteId,
    /// The symbol that it belongs to; otherwise it belongs to the file. It can lie in another file:
    /// the bases that an extension adds belong to the extended type.
    pub source: Option<Symbol>,
    /// As written.
    pub name: &'v str,
    pub kinds: Kinds,
    pub line: u32,
    pub column: u32,
    pub resolution: Resolution,
    /// Why it is only likely, or what its being external rests on.
    pub reason: Option<Reason>,
    /// The framework pack that gave it.
    pub pack: Option<&'v str>,
}

impl Reference<'_> {
    /// Whether it is taken to lead out of the project without proof, and so might mean a symbol of its name.
    pub fn is_presumed(&self) -> bool {
        self.resolution == Resolution::External && !self.reason.is_some_and(Reason::is_proof)
    }
}

/// The references to a symbol, in the order of their paths and lines.
#[derive(Debug, Default, Clone)]
pub(crate) struct Incoming<'v> {
    pub edges: Vec<Reference<'v>>,
    /// Sites of the same name that stayed ambiguous or unresolved, and so might mean it.
    pub doubts: Vec<Reference<'v>>,
}

/// Where an import leads.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct ImportTarget {
    /// Several when the module is a folder or a namespace; none when it is outside the project or missing.
    pub files: Vec<FileId>,
    /// The symbol that it names, if it names one.
    pub symbol: Option<Symbol>,
    /// `Unresolved` if it points into the project at something that is not there.
    pub certainty: Certainty,
    /// As in [`Reference`].
    pub reason: Option<Reason>,
}

/// Why a call's arguments do not fit its target's parameters.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Misfit {
    /// The names of the required parameters that get nothing; a nameless one is its position, as `#2`.
    TooFew {
        missing: Vec<String>,
    },
    TooMany {
        given: usize,
        most: usize,
    },
    UnknownLabel(String),
}
