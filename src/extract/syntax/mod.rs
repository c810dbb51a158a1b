//! The first pass: parses a text and runs the queries over it, parsing injected ranges again on the way.

mod injections;
mod parsing;
mod preprocessor;
mod recovery;
mod regions;
mod traversal;

use std::borrow::Cow;
use std::ops::Range;

use super::names;
use crate::error::{Error, Result};
use crate::language::query::{Match, Matches, Node, NodeId, Pattern, Properties, Query, Question, Tree};
use crate::language::{Extension, Language};
use crate::model::{Health, Span};
use preprocessor::Preprocessed;

/// A file's tree and all that the queries matched in it.
pub(crate) struct Analysis<'a> {
    pub text: &'a str,
    pub tree: Tree,
    pub matches: Matches,
    /// In order of precedence: for each language of the file, its packs' and then its own.
    pub queries: Vec<ActiveQuery<'a>>,
    /// The tree's nodes in source order, parents first; then those of each combined region, and `blanked`.
    pub order: Vec<NodeId>,
    /// Names that were hidden from the parser.
    pub blanked: Vec<NodeId>,
    pub health: Health,
    /// By a node's `dialect`.
    dialects: Vec<Dialect<'a>>,
    line_starts: Vec<u32>,
}

/// A language that a part of the file is in.
struct Dialect<'a> {
    language: &'a Language,
    query: &'a Query,
    /// Its positions in [`Analysis::queries`].
    queries: Range<usize>,
}

pub(crate) struct ActiveQuery<'a> {
    pub query: &'a Query,
    pub pack: Option<&'a Extension>,
    language: &'a Language,
}

/// Fails if the language is unusable or parsing is past its limit.
pub(crate) fn analyse<'a>(language: &'a Language, text: &'a str) -> Result<Analysis<'a>> {
    if u32::try_from(text.len() * 2).is_err() {
        return Err(Error::failed("too large to parse"));
    }
    let query = language.query()?;
    let (mut visible, mut hidden) = parsing::blank(query, text);
    let preprocessed = query.scanner.as_ref().map(|scanner| Preprocessed::new(scanner, visible.to_vec(), &mut hidden));
    if let Some(preprocessed) = &preprocessed {
        visible = preprocessed.first_reading().into();
    }
    let (parsed, syntax_error) = parsing::parse_with_recovery(query, visible)?;
    let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
    let mut analysis = Analysis {
        text,
        tree: Tree::new(&parsed, text.len() as u32),
        matches: Matches::default(),
        queries: Vec::new(),
        order: Vec::new(),
        blanked: Vec::new(),
        health: Health { syntax_error, ..Health::default() },
        dialects: Vec::new(),
        line_starts: std::iter::once(0).chain(line_starts).collect(),
    };
    drop(parsed);
    if let Some(preprocessed) = preprocessed {
        preprocessed.complete(query, &mut analysis.tree)?;
    }
    analysis.dialect_of(language)?;
    let own = analysis.run_queries()?;
    analysis.restore(hidden, own);
    Ok(analysis)
}

impl<'a> Analysis<'a> {
    /// Counted from 1.
    pub fn line_of(&self, offset: u32) -> u32 {
        self.line_starts.partition_point(|start| *start <= offset) as u32
    }

    pub fn line_start(&self, line: u32) -> u32 {
        self.line_starts[line as usize - 1]
    }

    /// The line of the last character before `end` that is not white space.
    pub fn last_line(&self, end: u32) -> u32 {
        let content = self.text.as_bytes()[..end as usize].trim_ascii_end();
        self.line_of((content.len() as u32).saturating_sub(1))
    }

    pub fn line_count(&self) -> u32 {
        self.line_starts.len() as u32 - u32::from(self.text.is_empty() || self.text.ends_with('\n'))
    }

    pub fn text_of(&self, node: NodeId) -> &str {
        self.tree.text(node, self.text)
    }

    /// A node's text as a name. A query that spells a name means it as it is.
    pub fn name_of(&self, node: NodeId) -> Cow<'_, str> {
        let text = self.text_of(node);
        if self.tree[node].is_piece { names::bare(text).into() } else { names::compact(text) }
    }

    pub fn span_of(&self, node: NodeId) -> Span {
        Span::between(self.tree[node].start, self.tree[node].end)
    }

    /// The span of a name, without its quotes or sigil.
    pub fn name_span(&self, node: NodeId) -> Span {
        self.span_within(node, names::bare(self.text_of(node)))
    }

    /// The last place in a node where this is written; the whole node if there is none.
    pub fn span_within(&self, node: NodeId, part: &str) -> Span {
        let whole = self.span_of(node);
        let written = whole.of(self.text);
        let at = (written.len() != part.len()).then(|| written.rfind(part)).flatten();
        at.map_or(whole, |at| Span { start: whole.start + at as u32, length: part.len() as u32 })
    }

    pub fn pattern(&self, found: &Match) -> &'a Pattern {
        &self.queries[usize::from(found.query)].query.patterns[found.pattern as usize]
    }

    pub fn properties(&self, found: &Match) -> &'a Properties {
        &self.pattern(found).properties
    }

    /// Each question of a match's pattern, with a node that it is about.
    pub fn questions_of(&self, found: &Match) -> impl Iterator<Item = (&'a Question, NodeId)> + use<'_, 'a> {
        let questions = &self.pattern(found).questions;
        self.matches.asked(found).iter().map(move |(position, node)| (&questions[usize::from(*position)], *node))
    }

    /// The name of the framework pack that a match is from.
    pub fn pack_of(&self, found: &Match) -> Option<&'a str> {
        self.queries[usize::from(found.query)].pack.map(|pack| pack.framework.name.as_str())
    }

    /// Whether a match is from the queries of the file's own language.
    pub fn is_own(&self, found: &Match) -> bool {
        usize::from(found.query) + 1 == self.dialects[0].queries.end
    }

    /// The `file:line` of a match's pattern.
    pub fn place_of(&self, found: &Match) -> String {
        let (ActiveQuery { pack, language, .. }, pattern) =
            (&self.queries[usize::from(found.query)], self.pattern(found));
        let files = pack.map_or(&language.query_files, |pack| &pack.query_files);
        format!("{}:{}", files[pattern.file].origin, pattern.line)
    }

    pub fn grammar_of(&self, node: NodeId) -> &'a tree_sitter::Language {
        &self.dialects[usize::from(self.tree[node].dialect)].query.grammar
    }

    /// A language's number in this file. On first use, its queries and those of the packs that the text calls for join in.
    fn dialect_of(&mut self, language: &'a Language) -> Result<u8> {
        if let Some(known) = self.dialects.iter().position(|dialect| std::ptr::eq(dialect.language, language)) {
            return Ok(known as u8);
        }
        let (query, first) = (language.query()?, self.queries.len());
        for pack in language.extensions.iter().filter(|pack| pack.wants(self.text)) {
            // A broken pack costs only itself, and every answer names it.
            self.queries.extend(pack.query(language).map(|query| ActiveQuery { query, pack: Some(pack), language }));
        }
        self.queries.push(ActiveQuery { query, pack: None, language });
        self.dialects.push(Dialect { language, query, queries: first..self.queries.len() });
        Ok(self.dialects.len() as u8 - 1)
    }

    /// Gives each hidden name a node, below the outermost one that it belongs to. The first `own` nodes are in source order.
    fn restore(&mut self, hidden: Vec<Range<u32>>, own: usize) {
        for range in hidden {
            let following = self.order[..own].partition_point(|node| self.tree[*node].start < range.end);
            let parent = self.order.get(following).copied().unwrap_or(NodeId::ROOT);
            let node =
                Node { named: true, start: range.start, end: range.end, parent: Some(parent), ..Node::default() };
            self.blanked.push(self.tree.push(node));
        }
        self.order.extend(&self.blanked);
    }
}
