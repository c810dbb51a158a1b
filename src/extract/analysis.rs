//! Parses a text and runs the query over it, parsing injected ranges again on the way.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;
use tree_sitter::{ParseOptions, ParseState, Parser};

use crate::error::{Attempt, Error, Result};
use crate::language::Language;
use crate::language::query::{Capture, Match, Matches, Node, NodeId, Properties, Query, Tree};
use crate::model::Health;

/// The largest real files take a second or two.
const PARSE_TIME_LIMIT: Duration = Duration::from_secs(20);
/// Nested injections parse the same text again, so all of them together get this many times the file's size.
const INJECTION_ALLOWANCE: usize = 8;
/// How far above an `in_type` injection its annotation may be.
const DEEPEST_QUOTED_TYPE: usize = 24;

thread_local! {
    static PARSER: RefCell<Parser> = RefCell::new(Parser::new());
}

/// A file's tree and all that the query matched in it.
pub(crate) struct Analysis<'a> {
    pub query: &'a Query,
    pub text: &'a str,
    pub tree: Tree,
    pub matches: Matches,
    /// The tree's nodes in source order, parents first, and then `blanked`.
    pub order: Vec<NodeId>,
    /// Names that were hidden from the parser.
    pub blanked: Vec<NodeId>,
    pub health: Health,
    line_starts: Vec<u32>,
}

/// Fails if the language is unusable or parsing is past its limit.
pub(crate) fn analyse<'a>(language: &'a Language, text: &'a str) -> Result<Analysis<'a>> {
    if u32::try_from(text.len() * 2).is_err() {
        return Err(Error::failed("too large to parse"));
    }
    let query = language.query()?;
    let deadline = Instant::now() + PARSE_TIME_LIMIT;
    let (visible, hidden) = blank(query, text);
    let parsed = parse(query, &visible, deadline)?;
    let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
    let mut analysis = Analysis {
        query,
        text,
        tree: Tree::new(&parsed),
        matches: Matches::default(),
        order: Vec::new(),
        blanked: Vec::new(),
        health: Health { syntax_error: first_error_line(&parsed), ..Health::default() },
        line_starts: std::iter::once(0).chain(line_starts).collect(),
    };
    drop(parsed);
    analysis.run_query(deadline)?;
    analysis.restore(hidden);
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

    pub fn text_of(&self, node: NodeId) -> &'a str {
        self.tree.text(node, self.text)
    }

    pub fn properties(&self, found: &Match) -> &'a Properties {
        &self.query.patterns[found.pattern as usize].properties
    }

    fn run_query(&mut self, deadline: Instant) -> Result<()> {
        let mut annotations = FxHashSet::default();
        let mut injections: Vec<(NodeId, &Properties)> = Vec::new();
        let mut allowance = self.text.len() * INJECTION_ALLOWANCE;
        self.order.reserve(self.tree.len());
        let mut next = Some(NodeId::ROOT);
        while let Some(node) = next {
            self.order.push(node);
            // Patterns that start at an injected node see what it was parsed into.
            if let Some(position) = injections.iter().position(|(host, _)| *host == node) {
                let properties = injections[position].1;
                injections.retain(|(host, _)| *host != node);
                let mut around = self.tree.ancestors(node).take(DEEPEST_QUOTED_TYPE);
                let wanted = !properties.in_type || around.any(|ancestor| annotations.contains(&ancestor));
                drop(around);
                if wanted {
                    self.inject(node, properties, &mut allowance, deadline)?;
                }
            }
            let known = self.matches.list.len();
            self.health.partial |= !self.matches.find_at(self.query, &self.tree, self.text, node);
            for found in &self.matches.list[known..] {
                let captures = self.matches.captures(found);
                for &(capture, captured) in captures {
                    match capture {
                        Capture::Inject => injections.push((captured, self.properties(found))),
                        Capture::RefPar | Capture::RefRet if !captures.contains(&(Capture::Result, captured)) => {
                            annotations.insert(captured);
                        }
                        _ => {}
                    }
                }
            }
            next = self.tree.successor(node);
        }
        Ok(())
    }

    fn inject(
        &mut self,
        host: NodeId,
        properties: &Properties,
        allowance: &mut usize,
        deadline: Instant,
    ) -> Result<()> {
        let inner = self.text_of(host);
        let Some(left) = allowance.checked_sub(inner.len()) else {
            self.health.partial = true;
            return Ok(());
        };
        *allowance = left;
        let before = properties.before.as_deref().unwrap_or_default();
        let wrapped = [before, inner, properties.after.as_deref().unwrap_or_default()].concat();
        let parsed = parse(self.query, wrapped.as_bytes(), deadline)?;
        let range = before.len() as u32..(before.len() + inner.len()) as u32;
        self.tree.graft(host, &parsed, range, self.tree[host].start);
        Ok(())
    }

    /// Gives each hidden name a node, below the outermost one that it belongs to.
    fn restore(&mut self, hidden: Vec<Range<u32>>) {
        for range in hidden {
            let following = self.order.partition_point(|node| self.tree[*node].start < range.end);
            let parent = self.order.get(following).copied().unwrap_or(NodeId::ROOT);
            let node =
                Node { named: true, start: range.start, end: range.end, parent: Some(parent), ..Node::default() };
            self.blanked.push(self.tree.push(node));
        }
        self.order.extend(&self.blanked);
    }
}

/// The text with the first group of each `blank` match turned into spaces, and the name that each began with.
fn blank<'t>(query: &Query, text: &'t str) -> (Cow<'t, [u8]>, Vec<Range<u32>>) {
    let mut visible = Cow::Borrowed(text.as_bytes());
    let mut hidden = Vec::new();
    for found in query.blank.iter().flat_map(|regex| regex.captures_iter(text)) {
        let Some(part) = found.iter().skip(1).flatten().next().or(found.get(0)) else { continue };
        visible.to_mut()[part.range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        let length = part.as_str().find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(part.len());
        hidden.extend((length > 0).then(|| part.start() as u32..(part.start() + length) as u32));
    }
    hidden.sort_by_key(|range| range.start);
    hidden.dedup();
    (visible, hidden)
}

fn parse(query: &Query, text: &[u8], deadline: Instant) -> Result<tree_sitter::Tree> {
    PARSER.with_borrow_mut(|parser| {
        parser.set_language(&query.grammar).attempting(|| "cannot use the grammar".into())?;
        let mut watch =
            |_: &ParseState| if Instant::now() > deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let options = ParseOptions::new().progress_callback(&mut watch);
        let parsed = parser.parse_with_options(&mut |at, _| text.get(at..).unwrap_or_default(), None, Some(options));
        parsed.ok_or_else(|| Error::failed(format!("parsing took over {} s", PARSE_TIME_LIMIT.as_secs())))
    })
}

fn first_error_line(parsed: &tree_sitter::Tree) -> Option<u32> {
    let mut node = Some(parsed.root_node()).filter(|root| root.has_error())?;
    let mut cursor = parsed.walk();
    while let Some(child) = node.children(&mut cursor).find(|child| child.has_error()).filter(|_| !node.is_error()) {
        node = child;
    }
    Some(node.start_position().row as u32 + 1)
}
