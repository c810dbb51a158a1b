//! Languages as data: `languages.toml`, grammars and queries.

mod detection;
mod entries;
mod framework;
mod grammar_library;
mod grammars;
mod language_files;
mod layer;
pub(crate) mod lint;
mod manifest;
pub(crate) mod pack;
mod pairs;
mod pattern;
mod preprocessor;
pub(crate) mod query;
mod registry;
mod rules;
mod settings;
mod testing;
mod usage;

pub(crate) use entries::{is_language_name, suggestion};
pub(crate) use framework::{Extension, Framework};
pub(crate) use layer::{Origin, SETTINGS_FILE, Sources, read_text, shown};
pub(crate) use manifest::{Manifest, ManifestFormat, Selector};
pub(crate) use pattern::Pattern;
pub(crate) use preprocessor::{Keyword, Preprocessor, Scanner};
pub(crate) use registry::{Language, LanguageId, Languages};
pub(crate) use rules::Rules;
pub(crate) use settings::*;
pub(crate) use testing::{FileOption, TestRunner};
pub(crate) use usage::{EntryPoints, Library, NameRules, fits};
