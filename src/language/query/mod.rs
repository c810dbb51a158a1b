//! Compiles `.scm` files and runs them on a syntax tree.
//!
//! The syntax is tree-sitter's, but the compiler and the matcher are ours: tree-sitter analyses the whole grammar for
//! each query, which can take longer than a whole answer may. `languages check` still asks it for a second opinion.

mod directives;
mod idle;
mod matcher;
mod matches;
mod parser;
mod pattern;
mod properties;
mod shortlist;
mod tree;
pub(crate) mod vocabulary;

use std::borrow::Cow;
use std::sync::OnceLock;

use regex::Regex;

use super::{Preprocessor, Scanner, Settings};
use crate::error::{Attempt, Error, Result};
pub(crate) use matches::{Match, Matches};
pub(crate) use pattern::{Pattern, Question};
pub(crate) use properties::{Bind, Properties};
use shortlist::Shortlist;
pub(crate) use tree::{Node, NodeId, Tree};
pub(crate) use vocabulary::Capture;

#[derive(Debug, Clone)]
pub(crate) struct QueryFile {
    /// The path that errors show.
    pub origin: String,
    pub text: Cow<'static, str>,
    /// Its regexes are known to compile, so that can wait until they are needed.
    pub is_built_in: bool,
}

/// All of one language's patterns.
pub(crate) struct Query {
    pub grammar: tree_sitter::Language,
    /// In order of precedence.
    pub patterns: Vec<Pattern>,
    /// Text to hide from the parser.
    pub blank: Vec<Regex>,
    /// Text to show the parser as another character.
    pub rewrite: Vec<(Regex, u8)>,
    pub scanner: Option<Scanner>,
    /// The patterns that can start at each kind of node. The last entry is for error nodes.
    by_kind: Vec<Vec<u32>>,
    /// Made from those, for the kinds that are met.
    shortlists: Vec<OnceLock<Shortlist>>,
}

impl Query {
    /// An error gives `file:line`, the cause and, where one is near, a suggestion.
    pub fn compile(grammar: tree_sitter::Language, files: &[QueryFile], settings: &Settings) -> Result<Self> {
        let mut patterns = Vec::new();
        for (index, file) in files.iter().enumerate() {
            patterns.extend(parser::parse(&grammar, file, index)?);
        }
        let mut by_kind = vec![Vec::new(); grammar.node_kind_count() + 1];
        let last = by_kind.len() - 1;
        for (pattern, index) in patterns.iter().zip(0..) {
            let slots = match pattern.root.starting_kinds() {
                Some(kinds) => kinds.into_iter().map(|kind| usize::from(kind).min(last)).collect(),
                None => Vec::from_iter(0..=last),
            };
            for slot in slots {
                if by_kind[slot].last() != Some(&index) {
                    by_kind[slot].push(index);
                }
            }
        }
        let compile = |pattern: &String| {
            Regex::new(pattern).attempting(|| "languages.toml: bad `blank` or `rewrite` regex".into())
        };
        let blank = settings.blank.iter().map(compile).collect::<Result<_>>()?;
        let rewrite = settings.rewrite.iter().map(|rewrite| match rewrite.with.is_ascii() {
            true => Ok((compile(&rewrite.pattern)?, rewrite.with as u8)),
            false => Err(Error::failed("languages.toml: `with` must be one ASCII character")),
        });
        let scanner = settings.preprocessor.as_ref().map(Preprocessor::compile).transpose()?;
        let (rewrite, shortlists) =
            (rewrite.collect::<Result<_>>()?, by_kind.iter().map(|_| OnceLock::new()).collect());
        Ok(Self { grammar, patterns, blank, scanner, rewrite, by_kind, shortlists })
    }

    /// `None` if no pattern starts at this kind of node.
    #[inline]
    fn shortlist(&self, kind: u16) -> Option<&Shortlist> {
        let slot = usize::from(kind).min(self.by_kind.len() - 1);
        let starting = Some(&self.by_kind[slot]).filter(|starting| !starting.is_empty())?;
        Some(self.shortlists[slot].get_or_init(|| Shortlist::new(&self.patterns, starting, kind)))
    }
}
