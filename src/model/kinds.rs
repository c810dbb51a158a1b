//! The closed sets: kinds of symbol, kinds of reference, degrees of certainty.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a symbol is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SymbolKind {
    /// A class, struct, interface, trait or enum.
    Class,
    /// A function that belongs to no type.
    Function,
    /// A function that belongs to a type.
    Method,
    /// A field, property or enum member.
    Attr,
    /// A module-level constant.
    Constant,
    /// A module-level variable.
    Variable,
    /// A type alias.
    Type,
    /// A macro.
    Macro,
    /// A file that is one component of a user interface.
    Component,
    /// A file that is a template.
    Template,
}

impl SymbolKind {
    /// The word that answers print.
    pub fn label(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Function => "function",
            Self::Method => "method",
            Self::Attr => "attr",
            Self::Constant => "constant",
            Self::Variable => "variable",
            Self::Type => "type",
            Self::Macro => "macro",
            Self::Component => "component",
            Self::Template => "template",
        }
    }

    pub(crate) fn is_whole_file(self) -> bool {
        matches!(self, Self::Component | Self::Template)
    }

    /// The name of a symbol that is a whole file.
    pub(crate) fn name_from(self, path: &str) -> &str {
        let file_name = path.rsplit('/').next().unwrap_or(path);
        file_name.rsplit_once('.').filter(|_| self == Self::Component).map_or(file_name, |(stem, _)| stem)
    }

    pub(crate) fn is_function(self) -> bool {
        matches!(self, Self::Function | Self::Method)
    }

    pub(crate) fn is_type(self) -> bool {
        matches!(self, Self::Class | Self::Type)
    }

    pub(crate) fn is_value(self) -> bool {
        matches!(self, Self::Attr | Self::Constant | Self::Variable)
    }
}

/// How a name is used. The order is the one that labels are printed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum ReferenceKind {
    Call,
    #[serde(alias = "inheritance")]
    Inh,
    #[serde(alias = "param")]
    Par,
    #[serde(alias = "reference")]
    Ref,
    #[serde(alias = "return")]
    Ret,
    #[serde(alias = "string")]
    Str,
}

impl ReferenceKind {
    pub(crate) const ALL: [Self; 6] = [Self::Call, Self::Inh, Self::Par, Self::Ref, Self::Ret, Self::Str];

    /// The short spelling, as answers print it.
    pub fn label(self) -> &'static str {
        ["call", "inh", "par", "ref", "ret", "str"][self as usize]
    }

    fn long_name(self) -> &'static str {
        ["call", "inheritance", "param", "reference", "return", "string"][self as usize]
    }
}

impl FromStr for ReferenceKind {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL.into_iter().find(|kind| kind.label() == text || kind.long_name() == text).ok_or_else(|| {
            let known = Self::ALL.map(Self::long_name).join(", ");
            format!("unknown kind '{text}'; use one of {known}, or their labels {}", Kinds::ALL)
        })
    }
}

/// A set of reference kinds. It prints as `call,ret`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Kinds(u8);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111);

    pub const fn of(kind: ReferenceKind) -> Self {
        Self(1 << kind as u8)
    }

    pub fn has(self, kind: ReferenceKind) -> bool {
        !(self & Self::of(kind)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = ReferenceKind> {
        ReferenceKind::ALL.into_iter().filter(move |kind| self.has(*kind))
    }
}

impl std::ops::BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::BitOrAssign for Kinds {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl std::ops::BitAnd for Kinds {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl FromIterator<ReferenceKind> for Kinds {
    fn from_iter<I: IntoIterator<Item = ReferenceKind>>(kinds: I) -> Self {
        kinds.into_iter().fold(Self::NONE, |set, kind| set | Self::of(kind))
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.iter().map(ReferenceKind::label).collect::<Vec<_>>().join(","))
    }
}

/// How far a reference could be resolved. Only the first two are edges.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Certainty {
    /// It follows from scopes, imports and declared types.
    Exact,
    /// It rests on an inference.
    Likely,
    /// Several symbols fit.
    Ambiguous,
    /// It leads to a built-in or a dependency.
    External,
    /// Nothing is known.
    Unresolved,
}

impl Certainty {
    /// The word that answers print.
    pub fn label(self) -> &'static str {
        ["exact", "likely", "ambiguous", "external", "unresolved"][self as usize]
    }
}

/// What a name can mean where it stands, for languages that keep types, functions and values apart.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Space {
    #[default]
    Any,
    Type,
    Function,
    Value,
    /// Seen only by names of this space.
    Macro,
    /// A type name that a keyword sets apart, like the `stat` of `struct stat`.
    Tag,
}
