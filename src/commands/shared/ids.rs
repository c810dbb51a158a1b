//! The IDs that users see: `dir:PATH`, `file:PATH` and `symbol:PATH:Qualified.Name`, with `#2` for a namesake.

use rustc_hash::FxHashMap;

use crate::index::View;
use crate::model::{DefinitionId, Interface, Symbol};

/// An ID without its prefix.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Id<'t> {
    /// Empty for the top of the project.
    Dir(&'t str),
    File(&'t str),
    /// Both the path and the name may hold colons, so only a view can tell them apart: see [`symbol_with_id`].
    Symbol(&'t str),
}

impl<'t> Id<'t> {
    pub fn parse(text: &'t str) -> Option<Self> {
        match text.split_once(':')? {
            // `file::open` is a qualified name.
            (_, rest) if rest.starts_with(':') => None,
            ("dir", ".") => Some(Self::Dir("")),
            ("dir", path) => Some(Self::Dir(path.trim_end_matches('/'))),
            ("file", path) => Some(Self::File(path)),
            ("symbol", rest) => Some(Self::Symbol(rest)),
            _ => None,
        }
    }
}

/// `dir:.` for the top of the project.
pub(crate) fn dir_id(path: &str) -> String {
    format!("dir:{}", if path.is_empty() { "." } else { path })
}

pub(crate) fn file_id(path: &str) -> String {
    format!("file:{path}")
}

pub(crate) fn symbol_id(view: &View, symbol: Symbol) -> String {
    let interface = view.interface(symbol.file);
    let (name, qualified_name) = (&view.definition(symbol).name, interface.qualified_name(symbol.definition));
    let earlier = interface.definition_ids().take(symbol.definition.index());
    let namesakes =
        earlier.filter(|id| interface.definition(*id).name == *name && interface.qualified_name(*id) == qualified_name);
    spell_symbol_id(view.path(symbol.file), &qualified_name, namesakes.count() as u32 + 1)
}

/// The ID of each definition in a file. Much faster than asking one by one.
pub(crate) fn symbol_ids(path: &str, interface: &Interface) -> Vec<String> {
    let numbered = interface.definition_ids().zip(ordinals(interface));
    numbered.map(|(id, ordinal)| spell_symbol_id(path, &interface.qualified_name(id), ordinal)).collect()
}

/// Each definition's position among its namesakes, from 1.
pub(crate) fn ordinals(interface: &Interface) -> Vec<u32> {
    let mut seen = FxHashMap::default();
    let next = |id: DefinitionId| {
        let count = seen.entry((&interface.definition(id).name, interface.qualified_name(id))).or_insert(0);
        *count += 1;
        *count
    };
    interface.definition_ids().map(next).collect()
}

pub(crate) fn spell_symbol_id(path: &str, qualified_name: &str, ordinal: u32) -> String {
    match ordinal {
        1 => format!("symbol:{path}:{qualified_name}"),
        _ => format!("symbol:{path}:{qualified_name}#{ordinal}"),
    }
}

/// The symbol that a whole ID, `symbol:` included, stands for now.
pub(crate) fn symbol_with_id(view: &View, id: &str) -> Option<Symbol> {
    let Id::Symbol(rest) = Id::parse(id)? else { return None };
    rest.match_indices(':').find_map(|(colon, _)| {
        let file = view.find(&rest[..colon])?;
        let position = symbol_ids(view.path(file), view.interface(file)).iter().position(|known| known == id)?;
        Some(Symbol { file, definition: DefinitionId::new(position) })
    })
}
