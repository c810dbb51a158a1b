//! `languages check`: finds mistakes in entries and queries.

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::language::query::{Query, QueryFile};
use crate::language::{Extension, Language, Languages, lint};

/// Compiles every query and reports each mistake with its file and line.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesCheckRequest {
    /// The languages and framework packs to check [default: all]
    #[arg(value_name = "LANGUAGE")]
    pub names: Vec<String>,
    /// Do not look for impossible patterns, which takes up to several seconds a language
    #[arg(long)]
    pub quick: bool,
}

/// What is wrong with the languages.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguagesCheckAnswer {
    /// The names of those that were checked.
    pub languages: Vec<String>,
    /// The framework packs that were checked.
    pub packs: Vec<String>,
    /// The number of patterns in those that compile.
    pub patterns: usize,
    /// Any of these makes the exit code 1.
    pub problems: Vec<LanguageProblem>,
    /// What patterns say in vain. These do not change the exit code.
    pub warnings: Vec<LanguageProblem>,
}

/// One mistake.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguageProblem {
    /// The languages that it affects.
    pub languages: Vec<String>,
    /// Its place, its cause and what to do.
    pub message: String,
}

impl Request for LanguagesCheckRequest {
    type Answer = LanguagesCheckAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<LanguagesCheckAnswer> {
        let languages = &**context.languages();
        let is_pack = |name: &String| languages.frameworks().any(|pack| pack.name == *name);
        self.names.iter().filter(|name| !is_pack(name)).try_for_each(|name| languages.named(name).map(drop))?;
        let is_chosen = |name: &String| self.names.is_empty() || self.names.contains(name);
        let subjects = languages.all().flat_map(|language| {
            std::iter::once(None)
                .chain(language.extensions.iter().map(Some))
                .map(move |extension| Checked { language, extension })
        });
        let chosen: Vec<_> = subjects.filter(|subject| is_chosen(subject.name())).collect();

        let found: Vec<_> =
            chosen.par_iter().with_max_len(1).map(|subject| subject.problems(languages, !self.quick)).collect();
        let mut problems = pooled(chosen.iter().map(Checked::name).zip(found));
        if self.names.is_empty() {
            let strays = lint::stray_folders(languages).into_iter();
            problems.extend(strays.map(|message| LanguageProblem { languages: Vec::new(), message }));
        }
        let packs = languages.frameworks().map(|pack| &pack.name);
        Ok(LanguagesCheckAnswer {
            languages: languages.all().map(|language| &language.name).filter(|name| is_chosen(name)).cloned().collect(),
            packs: packs.filter(|name| is_chosen(name)).cloned().collect(),
            patterns: chosen.iter().filter_map(|subject| Some(subject.query()?.0.patterns.len())).sum(),
            problems,
            warnings: pooled(chosen.iter().filter_map(|subject| {
                let (query, files) = subject.query()?;
                Some((subject.name(), query.idle_words(files)))
            })),
        })
    }
}

/// A language, or what a pack adds to it.
struct Checked<'l> {
    language: &'l Language,
    extension: Option<&'l Extension>,
}

impl Checked<'_> {
    fn name(&self) -> &String {
        self.extension.map_or(&self.language.name, |extension| &extension.framework.name)
    }

    fn query(&self) -> Option<(&Query, &[QueryFile])> {
        match self.extension {
            Some(extension) => Some((extension.query(self.language).ok()?, &extension.query_files)),
            None => Some((self.language.query().ok()?, &self.language.query_files)),
        }
    }

    fn problems(&self, languages: &Languages, thorough: bool) -> Vec<String> {
        match self.extension {
            Some(extension) => lint::pack_problems(self.language, extension, thorough),
            None => lint::problems(languages, self.language, thorough),
        }
    }
}

/// One entry for each message, however many languages share it.
fn pooled<'n>(found: impl Iterator<Item = (&'n String, Vec<String>)>) -> Vec<LanguageProblem> {
    let mut problems: Vec<LanguageProblem> = Vec::new();
    for (name, messages) in found {
        for message in messages {
            match problems.iter_mut().find(|known| known.message == message) {
                Some(shared) if shared.languages.contains(name) => {}
                Some(shared) => shared.languages.push(name.clone()),
                None => problems.push(LanguageProblem { languages: vec![name.clone()], message }),
            }
        }
    }
    problems
}

impl Answer for LanguagesCheckAnswer {
    fn text(&self) -> String {
        let checked = super::counted(self.languages.len(), "language");
        let mut text: String = self.warnings.iter().map(|warning| format!("warning: {}\n", warning.message)).collect();
        if self.problems.is_empty() {
            let packs = if self.packs.is_empty() {
                String::new()
            } else {
                format!(", {}", super::counted(self.packs.len(), "pack"))
            };
            return text + &format!("ok: {checked}, {}{packs}\n", super::counted(self.patterns, "pattern"));
        }
        for LanguageProblem { languages, message } in &self.problems {
            text += &format!("{message}\n");
            text.extend((!languages.is_empty()).then(|| format!("  affects: {}\n", languages.join(", "))));
        }
        text + &format!("{}; {checked} checked\n", super::counted(self.problems.len(), "problem"))
    }

    fn failed(&self) -> bool {
        !self.problems.is_empty()
    }
}
