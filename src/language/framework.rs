//! Framework packs: queries and declarations that add to a language where the code uses a framework.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use memchr::memmem;
use regex::Regex;

use super::entries::Entry;
use super::language_files::LanguageFiles;
use super::layer::{Layer, Origin};
use super::query::{Query, QueryFile};
use super::{Language, Settings};
use crate::error::{Error, Result};

/// An entry that has `applies_to`.
pub(crate) struct Framework {
    pub name: String,
    pub settings: Settings,
    /// The layers that have an entry for it.
    pub origins: Vec<Origin>,
    /// Any of these makes it unusable, but not its languages.
    pub problems: Vec<Error>,
    rewrites: OnceLock<Vec<Option<Regex>>>,
}

/// What a framework adds to one language.
pub(crate) struct Extension {
    pub framework: Arc<Framework>,
    pub query_files: Vec<QueryFile>,
    pub library: Option<Cow<'static, str>>,
    is_built_in: bool,
    problem: Option<Error>,
    query: OnceLock<Result<Query>>,
}

impl Framework {
    pub(super) fn new(Entry { name, settings, origins, problems, .. }: Entry) -> Self {
        Self { name, settings, origins, problems, rewrites: OnceLock::new() }
    }

    /// Whether an import of this dotted path shows that a project uses it.
    pub fn is_imported_by(&self, path: &str) -> bool {
        let starts =
            |name: &String| path.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '/']));
        self.settings.dependencies.iter().any(starts)
    }

    pub fn rewrite_key(&self, space: &str, key: String) -> String {
        let rules = &self.settings.rewrite_keys;
        let regexes = self.rewrites.get_or_init(|| rules.iter().map(|rule| Regex::new(&rule.pattern).ok()).collect());
        let applying = rules.iter().zip(regexes).filter(|(rule, _)| rule.space == space);
        applying.fold(key, |key, (rule, regex)| match regex {
            Some(regex) => regex.replace_all(&key, &rule.with).into_owned(),
            None => key,
        })
    }
}

impl Extension {
    /// `None` if the framework adds nothing to a language that reads these folders.
    pub(super) fn new<'l>(
        framework: &Arc<Framework>,
        read: &[String],
        layers: impl Iterator<Item = &'l Layer> + Clone,
    ) -> Option<Self> {
        let applying = read.iter().filter_map(|folder| framework.settings.applies_to.get(folder));
        let folders: Vec<_> = applying.flatten().cloned().collect();
        if folders.is_empty() {
            return None;
        }
        let gathered = LanguageFiles::gather(layers, &folders);
        let problem = framework.problems.first().or(gathered.as_ref().err()).cloned();
        let LanguageFiles { queries: query_files, library, origins } = gathered.unwrap_or_default();
        let is_built_in = problem.is_none() && origins.iter().all(|origin| *origin == Origin::BuiltIn);
        Some(Self { framework: framework.clone(), query_files, library, is_built_in, problem, query: OnceLock::new() })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.query_files.is_empty() && self.library.is_none() && self.problem.is_none()
    }

    /// Why it cannot be used. Only a pack that someone other than us wrote is compiled to find out.
    pub fn problem(&self, language: &Language) -> Option<Error> {
        (!self.is_built_in).then(|| self.query(language).err()).flatten()
    }

    pub fn wants(&self, text: &str) -> bool {
        let words = &self.framework.settings.words;
        words.is_empty() || words.iter().any(|word| memmem::find(text.as_bytes(), word.as_bytes()).is_some())
    }

    /// Compiled on first use, for the grammar of the language that it extends.
    pub fn query(&self, language: &Language) -> Result<&Query> {
        let compile = || match &self.problem {
            Some(problem) => Err(problem.clone()),
            None => Query::compile(language.grammar()?, &self.query_files, &Settings::default()),
        };
        self.query.get_or_init(compile).as_ref().map_err(Clone::clone)
    }
}
