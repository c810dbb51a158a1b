//! What a capture says of its own node.

use crate::language::query::Capture;
use crate::model::{Marks, Space};

bitflags::bitflags! {
    #[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
    pub(in crate::extract) struct Labels: u64 {
        const NAME = 1;
        const SKIP = 1 << 1;
        const USE = 1 << 2;
        const OUTER = 1 << 3;
        const SHORTHAND = 1 << 4;
        const RESULT = 1 << 5;
        const DOC = 1 << 6;
        const DECORATOR = 1 << 7;
        const WRAPPER = 1 << 8;
        const BRANCH = 1 << 9;
        const POINTER = 1 << 10;
        const CONST = 1 << 11;
        const INJECTED = 1 << 12;
        /// Every name inside is `par`.
        const ANNOTATION = 1 << 13;
        /// Every name inside is `ret`.
        const RETURN_TYPE = 1 << 14;
        /// This one name is `call`, `inh`, `ret`.
        const CALL = 1 << 15;
        const INHERITED = 1 << 16;
        const RETURNED = 1 << 17;
        const WIRING = 1 << 18;
        const QUALIFIER = 1 << 19;
        /// A base of the type around it.
        const BASE = 1 << 20;
        /// A type that a declaration names in its header: its owner, or a base that is given to it.
        const OWNER = 1 << 21;
        const DECLARES = 1 << 22;
        const OPENS_SCOPE = 1 << 23;
        /// A name that a declaration other than a parameter has taken.
        const CLAIMED = 1 << 24;
        /// A name that is declared here, and so is no site.
        const BINDS = 1 << 25;
        const KEY = 1 << 26;
        const CALLEE = 1 << 27;
        const STRING = 1 << 28;
        const STRING_PIECE = 1 << 29;
        const STRING_HOLE = 1 << 30;
        const LAZY = 1 << 31;
        const TYPES_ONLY = 1 << 32;
        const REQUIRED = 1 << 33;
        const PINNED = 1 << 34;
        const YIELD = 1 << 35;
    }
}

pub(super) fn head_label(capture: Capture, returned: bool) -> Option<Labels> {
    match capture {
        Capture::RefCall => Some(Labels::CALL),
        Capture::RefInh => Some(Labels::INHERITED),
        _ => returned.then_some(Labels::RETURNED),
    }
}

pub(super) fn own_label(capture: Capture) -> Labels {
    match capture {
        Capture::RefRef => Labels::NAME,
        Capture::RefPar => Labels::ANNOTATION,
        Capture::RefRet => Labels::RETURN_TYPE,
        Capture::RefStr => Labels::WIRING,
        Capture::RefInh | Capture::Base => Labels::BASE,
        Capture::Owner => Labels::OWNER,
        Capture::Skip => Labels::SKIP,
        Capture::Use => Labels::USE,
        Capture::Outer => Labels::OUTER,
        Capture::Shorthand => Labels::SHORTHAND | Labels::NAME,
        Capture::Pinned => Labels::PINNED,
        Capture::Result => Labels::RESULT,
        Capture::Yield => Labels::YIELD,
        Capture::Doc => Labels::DOC | Labels::SKIP,
        Capture::Decorator => Labels::DECORATOR,
        Capture::Wrapper => Labels::WRAPPER,
        Capture::Branch => Labels::BRANCH,
        Capture::Pointer => Labels::POINTER,
        Capture::Const => Labels::CONST,
        Capture::Inject => Labels::INJECTED,
        Capture::String => Labels::STRING,
        Capture::StringPiece => Labels::STRING_PIECE,
        Capture::StringHole => Labels::STRING_HOLE,
        Capture::Lazy => Labels::LAZY,
        Capture::TypesOnly => Labels::TYPES_ONLY,
        _ => Labels::empty(),
    }
}

pub(super) fn space(capture: Capture) -> Space {
    match capture {
        Capture::SpaceType => Space::Type,
        Capture::SpaceFunction => Space::Function,
        Capture::SpaceValue => Space::Value,
        Capture::SpaceMacro => Space::Macro,
        Capture::SpaceTag => Space::Tag,
        _ => Space::Any,
    }
}

pub(super) fn mark(capture: Capture) -> Option<Marks> {
    Some(match capture {
        Capture::Export => Marks::EXPORT,
        Capture::Private => Marks::PRIVATE,
        Capture::Static => Marks::STATIC,
        Capture::Declaration => Marks::DECLARATION,
        Capture::Merge => Marks::MERGE,
        Capture::Test => Marks::TEST,
        Capture::Constructor => Marks::CONSTRUCTOR,
        Capture::Property => Marks::PROPERTY,
        Capture::Global => Marks::GLOBAL,
        Capture::Singleton => Marks::SINGLETON,
        Capture::Variant => Marks::VARIANT,
        Capture::Structural => Marks::STRUCTURAL,
        Capture::Wrapped => Marks::WRAPPED,
        Capture::Placeholder => Marks::PLACEHOLDER,
        Capture::Entry => Marks::ENTRY,
        Capture::Implicit => Marks::IMPLICIT,
        Capture::Readonly => Marks::READONLY,
        Capture::Public => Marks::PUBLIC,
        Capture::Internal => Marks::INTERNAL,
        Capture::Override => Marks::OVERRIDE,
        Capture::Abstract => Marks::ABSTRACT,
        _ => return None,
    })
}
