//! Parses `@inject`ed nodes again, in their own language or in one that the file embeds, and grafts the results in.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Analysis;
use super::parsing::{blank, first_error, first_group, parse};
use super::regions::Region;
use crate::error::Result;
use crate::language::query::{Capture, Node, NodeId, Properties};

/// Nested injections parse the same text again, so all of them together get this many times the file's size.
const INJECTION_ALLOWANCE: usize = 8;
/// How far above an `in_type` injection its annotation may be.
const DEEPEST_QUOTED_TYPE: usize = 24;

pub(super) struct Injections<'a> {
    /// Nodes ahead that patterns want parsed again.
    pending: FxHashMap<NodeId, SmallVec<[&'a Properties; 1]>>,
    /// For each language, the parts that are parsed as one text at the end.
    combined: BTreeMap<u8, Vec<(Range<u32>, &'a Properties)>>,
    annotations: FxHashSet<NodeId>,
    /// How many more bytes may be parsed again.
    allowance: usize,
}

impl<'a> Injections<'a> {
    pub fn new(file_size: usize) -> Self {
        let (pending, combined, annotations) = Default::default();
        Self { pending, combined, annotations, allowance: file_size * INJECTION_ALLOWANCE }
    }

    pub fn note(&mut self, captures: &[(Capture, NodeId)], properties: &'a Properties) {
        for &(capture, node) in captures {
            match capture {
                Capture::Inject => self.pending.entry(node).or_default().push(properties),
                Capture::RefPar | Capture::RefRet if !captures.contains(&(Capture::Result, node)) => {
                    self.annotations.insert(node);
                }
                _ => {}
            }
        }
    }
}

impl<'a> Analysis<'a> {
    /// Parses a node again for the first pattern that wants it to be.
    #[inline]
    pub(super) fn inject(&mut self, host: NodeId, injections: &mut Injections<'a>) -> Result<()> {
        if injections.pending.is_empty() { Ok(()) } else { self.inject_pending(host, injections) }
    }

    fn inject_pending(&mut self, host: NodeId, injections: &mut Injections<'a>) -> Result<()> {
        let Some((properties, part)) = self.wanted_part(host, injections) else { return Ok(()) };
        let Some(left) = injections.allowance.checked_sub(part.len().max(1)) else {
            self.health.partial = true;
            return Ok(());
        };
        injections.allowance = left;
        let own = self.tree[host].dialect;
        let embedded = &self.dialects[0].language.embedded;
        let dialect = match properties.language.as_ref().map(|name| embedded.iter().find(|guest| guest.name == *name)) {
            Some(Some(guest)) => self.dialect_of(guest)?,
            Some(None) => return Ok(()),
            None => own,
        };
        if properties.combined {
            injections.combined.entry(dialect).or_default().push((part, properties));
            return Ok(());
        }
        let region = Region::of(self.text, [(part.clone(), properties)]);
        if dialect != own && properties.before.is_none() {
            let root = self.graft_whole(host, part, &region, dialect)?;
            self.tree.adopt(host, root);
        } else {
            let parsed = parse(self.dialects[usize::from(dialect)].query, region.text.as_bytes())?;
            self.tree.graft(host, &parsed, dialect, |node| region.place_from_start(node.byte_range()));
        }
        Ok(())
    }

    fn wanted_part(&self, host: NodeId, injections: &mut Injections<'a>) -> Option<(&'a Properties, Range<u32>)> {
        let wanted = injections.pending.remove(&host)?;
        let Range { start, end } = self.tree[host].range();
        let text = self.text.get(start as usize..end as usize)?;
        let is_in_type = || {
            self.tree.ancestors(host).take(DEEPEST_QUOTED_TYPE).any(|around| injections.annotations.contains(&around))
        };
        wanted.into_iter().filter(|properties| !properties.in_type || is_in_type()).find_map(|properties| {
            let part = match &properties.take {
                Some(take) => first_group(take.captures(text)?)?.range(),
                None => 0..text.len(),
            };
            Some((properties, start + part.start as u32..start + part.end as u32))
        })
    }

    /// Parses the combined parts of one language, if any are left, and returns their root.
    pub(super) fn parse_combined(&mut self, injections: &mut Injections<'a>) -> Result<Option<NodeId>> {
        let Some((dialect, mut parts)) = injections.combined.pop_first() else { return Ok(None) };
        parts.sort_by_key(|(range, _)| range.start);
        parts.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        let region = Region::of(self.text, parts);
        self.graft_whole(NodeId::ROOT, 0..self.text.len() as u32, &region, dialect).map(Some)
    }

    /// Grafts a region in with a root of its own, as the patterns of its language expect.
    fn graft_whole(&mut self, parent: NodeId, range: Range<u32>, region: &Region, dialect: u8) -> Result<NodeId> {
        let query = self.dialects[usize::from(dialect)].query;
        let parsed = parse(query, &blank(query, &region.text).0)?;
        let broken = first_error(&parsed).map(|node| self.line_of(region.place(node.byte_range()).start));
        self.health.syntax_error = self.health.syntax_error.or(broken);
        let (kind, Range { start, end }) = (parsed.root_node().kind_id(), range);
        let root =
            self.tree.push(Node { kind, named: true, dialect, start, end, parent: Some(parent), ..Node::default() });
        self.tree.graft(root, &parsed, dialect, |node| {
            // A name that is only in the text around a part would be a site with no place.
            let place = region.place(node.byte_range());
            (!place.is_empty() || !node.is_named() || node.child_count() > 0).then_some(place)
        });
        Ok(root)
    }
}
