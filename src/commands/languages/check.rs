//! `languages check`: finds mistakes in entries and queries.

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::language::{Language, lint};

/// Compiles every query and reports each mistake with its file and line.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesCheckRequest {
    /// The languages to check [default: all]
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
    /// The number of patterns in those that compile.
    pub patterns: usize,
    /// Any of these makes the exit code 1.
    pub problems: Vec<LanguageProblem>,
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
        self.names.iter().try_for_each(|name| languages.named(name).map(drop))?;
        let is_chosen = |language: &&Language| self.names.is_empty() || self.names.contains(&language.name);
        let chosen: Vec<_> = languages.all().iter().filter(is_chosen).collect();

        let check = |language: &&Language| lint::problems(languages, language, !self.quick);
        let found: Vec<_> = chosen.par_iter().with_max_len(1).map(check).collect();
        let mut problems: Vec<LanguageProblem> = Vec::new();
        for (language, messages) in chosen.iter().zip(found) {
            for message in messages {
                match problems.iter_mut().find(|known| known.message == message) {
                    Some(shared) => shared.languages.push(language.name.clone()),
                    None => problems.push(LanguageProblem { languages: vec![language.name.clone()], message }),
                }
            }
        }
        if self.names.is_empty() {
            let strays = lint::stray_folders(languages).into_iter();
            problems.extend(strays.map(|message| LanguageProblem { languages: Vec::new(), message }));
        }
        Ok(LanguagesCheckAnswer {
            languages: chosen.iter().map(|language| language.name.clone()).collect(),
            patterns: chosen.iter().filter_map(|language| Some(language.query().ok()?.patterns.len())).sum(),
            problems,
        })
    }
}

impl Answer for LanguagesCheckAnswer {
    fn text(&self) -> String {
        let checked = super::counted(self.languages.len(), "language");
        if self.problems.is_empty() {
            return format!("ok: {checked}, {}\n", super::counted(self.patterns, "pattern"));
        }
        let mut text = String::new();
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
