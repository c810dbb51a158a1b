//! `search`: symbols, files and notes by their words.

use std::cmp::Reverse;
use std::ops::Range;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::node::{Node, Place, more};
use super::notes::{RelatedNote, all_notes};
use super::{Budget, LIST_BYTES, at_least_one, check_text, survey};
use crate::commands::shared::Finder;
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::graph::rank::Ranks;
use crate::index::View;
use crate::model::{FileId, Symbol};
use crate::project::paths;
use crate::resolve::Resolver;
use crate::search::{Query, Score};

const DEFAULT_LIMIT: usize = 10;
const MAX_TEXT_BYTES: usize = 2048;

/// Asks for the symbols, files and notes that have some words.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SearchRequest {
    /// A name, a part of one, or words. Nothing in it is syntax
    #[arg(skip)]
    pub text: String,
    /// Look only in this folder or file
    #[arg(long)]
    pub path: Option<String>,
    /// Look only at one kind of thing
    #[arg(long, value_enum)]
    pub scope: Option<SearchScope>,
    /// What orders symbols of the very same name
    #[arg(long, value_enum, default_value_t, value_name = "ORDER")]
    pub exact_tie_break: TieBreak,
    /// The most hits to list
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
    /// The most bytes to print, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = LIST_BYTES)]
    pub max_bytes: usize,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// What a search looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum SearchScope {
    /// Names, signatures, doc comments and bodies
    Symbols,
    /// Paths
    Files,
    /// Notes and workflows
    Notes,
}

/// What orders exact matches.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(inline)]
#[non_exhaustive]
pub enum TieBreak {
    /// The most referred to first
    #[default]
    Pagerank,
    /// The fewest folders deep first
    PathDepth,
}

/// What a search found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SearchAnswer {
    /// The best first.
    pub hits: Vec<SearchHit>,
    /// How many more have at least one of the words.
    pub omitted: usize,
    #[serde(skip)]
    is_over_budget: bool,
}

/// One thing that a search found.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SearchHit {
    /// What it is.
    #[serde(flatten)]
    pub found: Found,
    /// Which words matched, and where: `name: cart, ~totl; doc: price`.
    pub why: String,
}

/// A symbol, a file or a note. In JSON its `kind` tells which.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Found {
    /// A symbol or a file.
    Code(Node),
    /// A note or a workflow.
    Note(RelatedNote),
}

impl Default for SearchRequest {
    fn default() -> Self {
        Self {
            text: String::new(),
            path: None,
            scope: None,
            exact_tie_break: TieBreak::default(),
            limit: DEFAULT_LIMIT,
            max_bytes: LIST_BYTES,
            compact: false,
        }
    }
}

/// One request's search of each scope. Each gives its best hits in order, and how many there are in all.
struct Search<'a> {
    request: &'a SearchRequest,
    context: &'a Context,
    resolver: &'a Resolver<'a>,
    query: Query,
    /// Relative to the project.
    path: String,
    files: Range<FileId>,
    limit: usize,
}

type Hits = (Vec<(Score, SearchHit)>, usize);

impl Request for SearchRequest {
    type Answer = SearchAnswer;

    fn run(&self, context: &Context) -> Result<SearchAnswer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        check_text("a search", &self.text, MAX_TEXT_BYTES, "give the key words, or all of it to `codenav answer`")?;
        at_least_one(&[("--limit", self.limit)])?;
        let view = context.view()?;
        let resolver = &Resolver::new(view);
        let (path, files) = self.files(context, resolver)?;
        let has = |scope| self.scope.is_none_or(|own| own == scope);
        // First, since working them out takes the most memory, and the search tables would add theirs to it.
        let ranks = (self.scope != Some(SearchScope::Notes)).then(|| survey(context, view).ranks()).transpose()?;
        let query = match has(SearchScope::Symbols) {
            true => Query::over(view, context.control(), &self.text, files.clone())?,
            false => Query::plain(&self.text),
        };
        let limit = self.limit.min(budget.most_items());
        let search = Search { request: self, context, resolver, query, path, files, limit };

        let mut found = Vec::new();
        if let Some(ranks) = ranks {
            found.extend(has(SearchScope::Symbols).then(|| search.symbols(&ranks)).transpose()?);
            found.extend(has(SearchScope::Files).then(|| search.files(&ranks)));
        }
        found.extend(has(SearchScope::Notes).then(|| search.notes()));
        let total: usize = found.iter().map(|(_, total)| total).sum();
        let mut hits: Vec<_> = found.into_iter().flat_map(|(hits, _)| hits).collect();
        hits.sort_by_key(|(score, _)| Reverse(*score));
        hits.truncate(limit);

        let build = |hits: &[(Score, SearchHit)], shown: usize| SearchAnswer {
            hits: hits[..shown].iter().map(|(_, hit)| hit.clone()).collect(),
            omitted: total - shown,
            is_over_budget: shown < self.limit,
        };
        if budget.most(1, hits.len().min(1), |shown| build(&hits, shown)).is_err()
            && let Some((_, SearchHit { found: Found::Code(node), .. })) = hits.first_mut()
        {
            *node = node.clone().bare();
        }
        budget.fit(hits.len(), |shown| build(&hits, shown))
    }
}

impl SearchRequest {
    /// What `--path` names, relative to the project, and its files.
    fn files(&self, context: &Context, resolver: &Resolver) -> Result<(String, Range<FileId>)> {
        let (view, finder) = (resolver.view(), Finder::new(context, resolver));
        let workspace = context.workspace();
        let holds_project =
            |given: &&String| workspace.folder().starts_with(paths::resolved(&workspace.current_dir().join(given)));
        let Some(given) = self.path.as_ref().filter(|given| !holds_project(given)) else {
            return Ok((String::new(), files_under(view, "")));
        };
        if let Some(file) = finder.file(given) {
            return Ok((view.path(file).to_owned(), file..FileId(file.0 + 1)));
        }
        let path = finder.folder(given).unwrap_or_else(|| workspace.relative(given));
        let files = files_under(view, &path);
        if files.is_empty() && !workspace.absolute(&path).exists() {
            return Err(Error::not_found(format!("--path '{given}' does not exist; `codenav map` lists the folders")));
        }
        Ok((path, files))
    }
}

fn files_under(view: &View, folder: &str) -> Range<FileId> {
    let files = view.files_under(folder);
    let first = files.clone().next().unwrap_or_default();
    first..FileId::new(first.index() + files.len())
}

impl Search<'_> {
    fn symbols(&self, ranks: &Ranks) -> Result<Hits> {
        let view = self.resolver.view();
        let mut exact = Finder::new(self.context, self.resolver).symbols(&self.request.text);
        exact.retain(|symbol| self.files.contains(&symbol.file));
        exact.sort_unstable();
        let standing = |symbol: Symbol, score| self.by_depth(symbol.file, score).unwrap_or_else(|| ranks.of(symbol));
        let ranking = self.query.symbols(self.resolver, &exact, self.limit, standing);

        let places: Vec<_> = ranking.best.iter().map(|(symbol, _)| Place::Symbol(*symbol)).collect();
        let nodes = Node::signed(self.context, view, &places)?;
        let hits = ranking.best.iter().zip(nodes).map(|(&(symbol, score), node)| {
            (score, SearchHit { found: Found::Code(node), why: self.query.explain_symbol(symbol, score) })
        });
        Ok((hits.collect(), ranking.total))
    }

    /// Among symbols, only files whose own name has all the words. On their own, any whose path has one, or nearly.
    fn files(&self, ranks: &Ranks) -> Hits {
        let view = self.resolver.view();
        let is_alone = self.request.scope.is_some();
        let scored = |loosely| {
            let files = (self.files.start.0..self.files.end.0).map(FileId);
            let wanted = files.filter(|file| is_alone || self.query.names_file(view.path(*file)));
            wanted.filter_map(|file| Some((file, self.query.file(view.path(file), loosely)?))).collect::<Vec<_>>()
        };
        let mut found = scored(false);
        if found.is_empty() && is_alone {
            found = scored(true);
        }
        let standing = |file, score| self.by_depth(file, score).unwrap_or_else(|| ranks.of_file(file));
        found.sort_by_cached_key(|&(file, score)| Reverse((score, standing(file, score).to_bits())));
        let hits = found.iter().take(self.limit).map(|&(file, score)| {
            let found = Found::Code(Node::new(self.context, view, &Place::File(file)));
            (score, SearchHit { found, why: self.query.explain_text("path", view.path(file), score) })
        });
        (hits.collect(), found.len())
    }

    fn notes(&self) -> Hits {
        let roots = self.context.workspace().roots();
        let is_wanted =
            |one: &RelatedNote| one.note.is_under(&self.path) && roots.iter().any(|root| one.note.is_under(&root.path));
        let hit = |one: RelatedNote| {
            let text = one.note.searchable_text();
            let score = self.query.prose(&text)?;
            Some((score, SearchHit { why: self.query.explain_text("note", &text, score), found: Found::Note(one) }))
        };
        let notes = all_notes(self.context, self.resolver.view());
        let hits: Vec<_> = notes.into_iter().filter(is_wanted).filter_map(hit).collect();
        let total = hits.len();
        (hits, total)
    }

    /// A hit's standing among its equals, if depth is what decides it.
    fn by_depth(&self, file: FileId, score: Score) -> Option<f32> {
        let is_asked = score.is_exact() && self.request.exact_tie_break == TieBreak::PathDepth;
        is_asked.then(|| 1.0 / self.resolver.view().path(file).split('/').count() as f32)
    }
}

impl Answer for SearchAnswer {
    fn text(&self) -> String {
        if self.hits.is_empty() && self.omitted == 0 {
            return "no hits; `codenav grep` also looks outside symbols\n".into();
        }
        let hit_text = |SearchHit { found, why }: &SearchHit| match found {
            Found::Code(node) => format!("{}  [{why}]\n", node.line()),
            Found::Note(note) => note.text.replacen('\n', &format!("  [{why}]\n"), 1),
        };
        let how = if self.is_over_budget { "raise --max-bytes" } else { "raise --limit" };
        self.hits.iter().map(hit_text).collect::<String>() + &more(self.omitted, how)
    }
}
