//! Parses a text and runs the query over it, parsing injected ranges again on the way.

use std::borrow::Cow;
use std::cell::RefCell;
use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;
use tree_sitter::{ParseOptions, ParseState, Parser};

use super::{names, recovery};
use crate::error::{Attempt, Error, Result};
use crate::language::Language;
use crate::language::query::{Capture, Match, Matches, Node, NodeId, Properties, Query, Tree};
use crate::model::{Health, Span};

/// The largest real files take a second or two.
const PARSE_TIME_LIMIT: Duration = Duration::from_secs(20);
/// Nested injections parse the same text again, so all of them together get this many times the file's size.
const INJECTION_ALLOWANCE: usize = 8;
/// How many lines may be given up to get past syntax errors.
const MOST_RETRIES: usize = 6;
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

struct Injections<'a> {
    /// Nodes ahead that patterns want parsed again.
    pending: Vec<(NodeId, &'a Properties)>,
    annotations: FxHashSet<NodeId>,
    /// How many more bytes may be parsed again.
    allowance: usize,
    deadline: Instant,
}

/// Fails if the language is unusable or parsing is past its limit.
pub(crate) fn analyse<'a>(language: &'a Language, text: &'a str) -> Result<Analysis<'a>> {
    if u32::try_from(text.len() * 2).is_err() {
        return Err(Error::failed("too large to parse"));
    }
    let query = language.query()?;
    let deadline = Instant::now() + PARSE_TIME_LIMIT;
    let (mut visible, hidden) = blank(query, text);
    let mut parsed = parse(query, &visible, deadline)?;
    let syntax_error = first_error_line(&parsed);
    let mut retries = 0..MOST_RETRIES;
    let mut swallowed = recovery::swallowed_from(&parsed, &visible);
    while let Some(offset) = swallowed
        && retries.next().is_some()
        && recovery::blank_line_before(visible.to_mut(), offset)
    {
        let retried = parse(query, &visible, deadline)?;
        let further = recovery::swallowed_from(&retried, &visible);
        if further.is_none_or(|further| further > offset) {
            (parsed, swallowed) = (retried, further);
        }
    }
    let line_starts = memchr::memchr_iter(b'\n', text.as_bytes()).map(|at| at as u32 + 1);
    let mut analysis = Analysis {
        query,
        text,
        tree: Tree::new(&parsed),
        matches: Matches::default(),
        order: Vec::new(),
        blanked: Vec::new(),
        health: Health { syntax_error, ..Health::default() },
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

    pub fn properties(&self, found: &Match) -> &'a Properties {
        &self.query.patterns[found.pattern as usize].properties
    }

    fn run_query(&mut self, deadline: Instant) -> Result<()> {
        let allowance = self.text.len() * INJECTION_ALLOWANCE;
        let mut injections = Injections { pending: Vec::new(), annotations: FxHashSet::default(), allowance, deadline };
        self.order.reserve(self.tree.len());
        let mut next = Some(NodeId::ROOT);
        while let Some(node) = next {
            self.order.push(node);
            // Where an ancestor's pattern asked for it, patterns that start here see what the node was parsed into.
            self.inject(node, &mut injections)?;
            let known = self.matches.list.len();
            self.health.partial |= !self.matches.find_at(self.query, &self.tree, self.text, node);
            for found in &self.matches.list[known..] {
                let captures = self.matches.captures(found);
                for &(capture, captured) in captures {
                    match capture {
                        Capture::Inject => injections.pending.push((captured, self.properties(found))),
                        Capture::RefPar | Capture::RefRet if !captures.contains(&(Capture::Result, captured)) => {
                            injections.annotations.insert(captured);
                        }
                        _ => {}
                    }
                }
            }
            self.inject(node, &mut injections)?;
            next = self.tree.successor(node);
        }
        Ok(())
    }

    /// Parses a node again for the first pattern that wants it to be.
    fn inject(&mut self, host: NodeId, injections: &mut Injections<'a>) -> Result<()> {
        if injections.pending.is_empty() {
            return Ok(());
        }
        let text = self.text_of(host);
        let is_in_type = || {
            self.tree.ancestors(host).take(DEEPEST_QUOTED_TYPE).any(|around| injections.annotations.contains(&around))
        };
        let wanted = injections
            .pending
            .iter()
            .filter(|(node, properties)| *node == host && (!properties.in_type || is_in_type()));
        let chosen = wanted.into_iter().find_map(|(_, properties)| match &properties.take {
            Some(take) => Some((*properties, first_group(take.captures(text)?)?.range())),
            None => Some((*properties, 0..text.len())),
        });
        injections.pending.retain(|(node, _)| *node != host);
        let Some((properties, part)) = chosen else { return Ok(()) };
        let Some(left) = injections.allowance.checked_sub(part.len()) else {
            self.health.partial = true;
            return Ok(());
        };
        injections.allowance = left;
        let before = properties.before.as_deref().unwrap_or_default();
        let wrapped = [before, &text[part.clone()], properties.after.as_deref().unwrap_or_default()].concat();
        let parsed = parse(self.query, wrapped.as_bytes(), injections.deadline)?;
        let range = before.len() as u32..(before.len() + part.len()) as u32;
        self.tree.graft(host, &parsed, range, self.tree[host].start + part.start as u32);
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

/// The text as the parser is to see it, and the name that each blanked part began with.
fn blank<'t>(query: &Query, text: &'t str) -> (Cow<'t, [u8]>, Vec<Range<u32>>) {
    let mut visible = Cow::Borrowed(text.as_bytes());
    let mut hidden = Vec::new();
    for found in query.blank.iter().flat_map(|regex| regex.captures_iter(text)) {
        let Some(part) = first_group(found) else { continue };
        visible.to_mut()[part.range()].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        let length = part.as_str().find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(part.len());
        hidden.extend((length > 0).then(|| part.start() as u32..(part.start() + length) as u32));
    }
    for (regex, with) in &query.rewrite {
        regex.captures_iter(text).filter_map(first_group).for_each(|part| visible.to_mut()[part.range()].fill(*with));
    }
    hidden.sort_by_key(|range| range.start);
    hidden.dedup();
    (visible, hidden)
}

fn first_group(found: regex::Captures<'_>) -> Option<regex::Match<'_>> {
    found.iter().skip(1).flatten().next().or(found.get(0))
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
