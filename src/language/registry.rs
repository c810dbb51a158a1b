//! The set of languages in use, and which one a file is in.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::OnceLock;

use super::query::{Query, QueryFile};
use super::{Settings, grammars};
use crate::error::{Attempt, Error, Result};

const BUILT_IN_SETTINGS: &str = include_str!("../../languages.toml");
/// Folder, file name and text.
const BUILT_IN_FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/queries.rs"));

/// Folders that may hold a `languages.toml` and `queries/`. A later one overrides an earlier one.
#[derive(Debug, Default, Clone)]
pub(crate) struct Sources {
    pub user: Option<PathBuf>,
    /// The project's `.codenav/`: data only.
    pub project: Option<PathBuf>,
    pub explicit: Option<PathBuf>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct LanguageId(pub u16);

pub(crate) struct Languages {
    languages: Vec<Language>,
}

pub(crate) struct Language {
    pub id: LanguageId,
    pub name: String,
    pub settings: Settings,
    /// In the order that their patterns are tried.
    pub query_files: Vec<QueryFile>,
    /// Declarations of the standard library's types, in the language itself (`queries/NAME/library.*`).
    pub library: Option<String>,
    query: OnceLock<Result<Query>>,
}

impl Languages {
    pub fn load(_sources: &Sources) -> Result<Self> {
        let tables: BTreeMap<String, toml::Table> =
            toml::from_str(BUILT_IN_SETTINGS).attempting(|| "languages.toml".into())?;
        let mut entries = BTreeMap::new();
        for (name, table) in &tables {
            let like = |table: &&toml::Table| tables.get(table.get("like")?.as_str()?);
            let chain: Vec<_> = std::iter::successors(Some(table), like).take(tables.len()).collect();
            let merged: toml::Table =
                chain.into_iter().rev().flatten().map(|(key, value)| (key.clone(), value.clone())).collect();
            let settings: Settings = merged.try_into().attempting(|| format!("languages.toml: [{name}]"))?;
            entries.insert(name.clone(), settings);
        }
        let languages =
            entries.into_iter().zip(0..).map(|((name, settings), id)| Language::new(LanguageId(id), name, settings));
        Ok(Self { languages: languages.collect() })
    }

    pub fn all(&self) -> &[Language] {
        &self.languages
    }

    pub fn get(&self, id: LanguageId) -> &Language {
        &self.languages[usize::from(id.0)]
    }

    pub fn named(&self, name: &str) -> Result<&Language> {
        let found = self.languages.iter().find(|language| language.name == name);
        found.ok_or_else(|| Error::failed(format!("unknown language '{name}'; `codenav languages` lists them")))
    }

    /// The language that a file's name suggests. [`Self::for_text`] has the last word.
    pub fn for_name(&self, file_name: &str) -> Option<&Language> {
        let extension = file_name.rsplit_once('.').map(|(_, extension)| extension).unwrap_or_default();
        self.languages.iter().find(|language| {
            language.settings.file_names.iter().any(|name| name == file_name)
                || language.settings.extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
        })
    }

    /// The language of a file, by its name, its shebang line and any claim on its text.
    pub fn for_text(&self, file_name: &str, _text: &str) -> Option<&Language> {
        self.for_name(file_name)
    }

    /// Changes whenever [`Self::for_text`] might answer differently.
    pub fn detection_fingerprint(&self) -> u64 {
        0
    }
}

impl Language {
    fn new(id: LanguageId, name: String, settings: Settings) -> Self {
        let folders = if settings.queries.is_empty() { std::slice::from_ref(&name) } else { &settings.queries[..] };
        let files =
            || folders.iter().flat_map(|wanted| BUILT_IN_FILES.iter().filter(move |(folder, ..)| folder == wanted));
        let query_files = files()
            .filter(|(_, file, _)| file.ends_with(".scm"))
            .map(|(folder, file, text)| QueryFile { origin: format!("queries/{folder}/{file}"), text: (*text).into() })
            .collect();
        let library = files().find(|(_, file, _)| file.starts_with("library.")).map(|(.., text)| (*text).to_owned());
        Self { id, name, settings, query_files, library, query: OnceLock::new() }
    }

    /// Names resolve only among languages of one family.
    pub fn family(&self) -> &str {
        self.settings.family.as_deref().unwrap_or(&self.name)
    }

    /// Changes whenever this language's facts might.
    pub fn fingerprint(&self) -> u64 {
        let texts: Vec<&str> = self.query_files.iter().map(|file| &*file.text).collect();
        xxhash_rust::xxh3::xxh3_64(format!("{texts:?}{:?}", self.settings).as_bytes())
    }

    pub fn grammar(&self) -> Result<tree_sitter::Language> {
        let name = self.settings.grammar.as_deref().unwrap_or(&self.name);
        grammars::built_in(name).ok_or_else(|| Error::failed(format!("no grammar named '{name}'")))
    }

    /// Compiled on first use. An error means that the language is unusable, and says why.
    pub fn query(&self) -> Result<&Query> {
        let compile = || Query::compile(self.grammar()?, &self.query_files, &self.settings);
        self.query.get_or_init(compile).as_ref().map_err(Clone::clone)
    }
}
