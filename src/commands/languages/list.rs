//! `languages`: each language, its files, and where its parts come from.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::language::{Framework, Language, Languages, Origin, shown};

/// Lists each language, its file types, and where its grammar and queries come from.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesRequest {}

/// The languages in use.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguagesAnswer {
    /// In the order of their names.
    pub languages: Vec<LanguageSummary>,
    /// The framework packs, in the order of their names.
    pub packs: Vec<PackSummary>,
    /// The folders that may hold a `languages.toml` and `queries/`. A later one overrides an earlier one.
    pub folders: Vec<LanguageFolder>,
}

/// One language.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguageSummary {
    /// What `--lang` takes.
    pub name: String,
    /// Extensions as `.py`, whole file names, and interpreters as `#!python`.
    pub files: Vec<String>,
    /// `built-in`, or the path of its library.
    pub grammar: String,
    /// The places that have an entry for it: `built-in`, `user`, `project` or `--languages`.
    pub settings: Vec<String>,
    /// The places that its queries come from.
    pub queries: Vec<String>,
    /// In the order that their patterns are tried.
    pub query_files: Vec<String>,
    /// Why it cannot be used.
    pub error: Option<String>,
}

/// One framework pack.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PackSummary {
    /// What `languages check` takes.
    pub name: String,
    /// The languages that it adds to.
    pub languages: Vec<String>,
    /// The places that have an entry for it.
    pub settings: Vec<String>,
    /// Why it cannot be used.
    pub error: Option<String>,
}

/// A folder that is looked in.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguageFolder {
    /// `user`, `project` or `--languages`.
    pub origin: String,
    /// It need not exist.
    pub path: String,
}

impl Request for LanguagesRequest {
    type Answer = LanguagesAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<LanguagesAnswer> {
        let languages = context.languages();
        let folder = |(origin, path): (Origin, _)| LanguageFolder { origin: origin.label().into(), path: shown(path) };
        Ok(LanguagesAnswer {
            languages: languages.all().map(summary).collect(),
            packs: languages.frameworks().map(|pack| pack_summary(languages, pack)).collect(),
            folders: languages.sources().folders().map(folder).collect(),
        })
    }
}

fn summary(language: &Language) -> LanguageSummary {
    let settings = &language.settings;
    let extensions = settings.extensions.iter().chain(settings.claims.iter().flat_map(|claim| &claim.extensions));
    let files = (extensions.map(|extension| format!(".{}", extension.trim_start_matches('.'))))
        .chain(settings.file_names.iter().cloned())
        .chain(settings.shebangs.iter().map(|program| format!("#!{program}")));
    let grammar = match &settings.grammar_library {
        Some(library) => shown(library),
        None => language.grammar().map_or("none", |_| Origin::BuiltIn.label()).into(),
    };
    LanguageSummary {
        name: language.name.clone(),
        files: files.collect(),
        grammar,
        settings: labels(&language.settings_origins),
        queries: labels(&language.query_origins),
        query_files: language.query_files.iter().map(|file| file.origin.clone()).collect(),
        error: language.query().err().map(|error| error.to_string()),
    }
}

fn pack_summary(languages: &Languages, pack: &Framework) -> PackSummary {
    let extended = || {
        let extensions =
            languages.all().flat_map(|language| language.extensions.iter().map(move |extension| (language, extension)));
        extensions.filter(|(_, extension)| extension.framework.name == pack.name)
    };
    PackSummary {
        name: pack.name.clone(),
        languages: extended().map(|(language, _)| language.name.clone()).collect(),
        settings: labels(&pack.origins),
        error: extended()
            .find_map(|(language, extension)| extension.query(language).err())
            .map(|error| error.to_string()),
    }
}

fn labels(origins: &[Origin]) -> Vec<String> {
    BTreeSet::from_iter(origins).iter().map(|origin| origin.label().into()).collect()
}

impl Answer for LanguagesAnswer {
    fn text(&self) -> String {
        let places = |origins: &[String]| if origins.is_empty() { "none".into() } else { origins.join("+") };
        let cells = self.languages.iter().map(|language| {
            let LanguageSummary { name, grammar, settings, queries, files, .. } = language;
            [name.clone(), grammar.clone(), places(settings), places(queries), files.join(" ")]
        });
        let heading = ["language", "grammar", "settings", "queries", "files"].map(String::from);
        let rows: Vec<_> = std::iter::once(heading).chain(cells).collect();
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or_default();
        let widths = [width(0), width(1), width(2), width(3), 0];

        let mut text = String::new();
        for row in &rows {
            let padded: Vec<_> = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}")).collect();
            text += &format!("{}\n", padded.join("  ").trim_end());
        }
        let packs: Vec<_> = self
            .packs
            .iter()
            .map(|pack| match &pack.settings[..] {
                [only] if only == Origin::BuiltIn.label() => pack.name.clone(),
                origins => format!("{} ({})", pack.name, places(origins)),
            })
            .collect();
        text.extend((!packs.is_empty()).then(|| format!("framework packs: {}\n", packs.join(", "))));
        for PackSummary { name, error, .. } in &self.packs {
            text.extend(error.iter().map(|error| format!("{name} is unusable: {error}\n")));
        }
        for LanguageSummary { name, error, .. } in &self.languages {
            text.extend(error.iter().map(|error| format!("{name} is unusable: {error}\n")));
        }
        text.extend(self.folders.iter().map(|folder| format!("{} folder: {}\n", folder.origin, folder.path)));
        text
    }
}
