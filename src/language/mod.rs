//! Languages as data: `languages.toml`, grammars and queries.

mod grammars;
pub(crate) mod query;
mod registry;
mod settings;

pub(crate) use registry::{Language, LanguageId, Languages, Sources};
pub(crate) use settings::*;
