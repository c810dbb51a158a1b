//! Joins matches by node, the earlier pattern first.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Labels;
use super::labels::{head_label, mark, own_label, space};
use super::roles::{Declaring, MatchId, Receiver, Role, Roles};
use crate::extract::Analysis;
use crate::language::query::vocabulary::Class;
use crate::language::query::{Capture, NodeId};
use crate::model::Space;

const NO_ROLE: u32 = u32::MAX;

/// What waits until every match is in.
#[derive(Default)]
struct Later<'a> {
    declaring: Declaring<'a>,
    heads: Vec<(Labels, NodeId)>,
}

impl<'a> Roles<'a> {
    /// `standing` says for each match whether it counts.
    pub(super) fn new(analysis: &'a Analysis<'a>, standing: &[bool]) -> (Self, Declaring<'a>) {
        let nodes = analysis.tree.len();
        let mut roles = Self {
            tree: &analysis.tree,
            labels: vec![Labels::empty(); nodes],
            spaces: vec![Space::Any; nodes],
            expressions: Vec::new(),
            expression_at: vec![NO_ROLE; nodes],
            receivers: vec![None; nodes],
            scopes: FxHashMap::default(),
            calls: FxHashMap::default(),
            name_properties: FxHashMap::default(),
            generics: FxHashMap::default(),
            pairs: FxHashMap::default(),
            operators: FxHashMap::default(),
            links: Vec::new(),
            provisional: FxHashMap::default(),
            attributed: FxHashMap::default(),
            formats: FxHashMap::default(),
        };
        let mut later = Later::default();
        let mut by_pattern: Vec<_> =
            analysis.queries.iter().map(|active| vec![Vec::new(); active.query.patterns.len()]).collect();
        for (found, id) in analysis.matches.list.iter().zip(0..).filter(|(_, id)| standing[*id as usize]) {
            by_pattern[usize::from(found.query)][found.pattern as usize].push(id);
        }
        for id in by_pattern.into_iter().flatten().flatten() {
            roles.record(analysis, id, &mut later);
        }
        for node in &analysis.blanked {
            let is_called = analysis.text.as_bytes().get(analysis.tree[*node].end as usize) == Some(&b'(');
            roles.label(*node, if is_called { Labels::NAME | Labels::CALL } else { Labels::NAME });
        }
        roles.link_members();
        for (label, node) in later.heads {
            roles.label_heads(node, label);
        }
        (roles, later.declaring)
    }

    fn record(&mut self, analysis: &'a Analysis<'a>, source: MatchId, later: &mut Later<'a>) {
        let found = &analysis.matches.list[source as usize];
        let (captures, properties) = (analysis.matches.captures(found), analysis.properties(found));
        let is_asked = !analysis.matches.asked(found).is_empty();
        let is_part = |capture: Capture| capture.is_part() || matches!(capture, Capture::RefCall | Capture::Doc);
        let parts = || captures.iter().copied().filter(|(capture, _)| is_part(*capture));
        let role = |capture, node| Role { capture, node, properties, source, parts: parts().collect() };
        self.attribute(
            captures,
            (is_asked || properties.likely || analysis.pack_of(found).is_some()).then_some(source),
        );
        for &(capture, node) in captures {
            match capture.class() {
                Class::Definition | Class::Parameter | Class::Declaration => {
                    later.declaring.subjects.push(role(capture, node))
                }
                Class::Scope => {
                    self.label(node, Labels::OPENS_SCOPE);
                    self.scopes.entry(node).or_insert_with(|| role(capture, node));
                }
                Class::Expression => self.add_expression(role(capture, node), is_asked),
                Class::Operator => {
                    let first = self.operators.entry(node).or_insert_with(|| role(capture, node));
                    // A pattern matches once for each argument.
                    if first.source != source && std::ptr::eq(first.properties, properties) {
                        first.parts.extend(parts());
                    }
                }
                Class::Link => {
                    self.label(node, if capture == Capture::Require { Labels::REQUIRED } else { Labels::empty() });
                    self.links.push(role(capture, node));
                }
                Class::Mark => later.declaring.marks.extend(mark(capture).map(|mark| (mark, node, source))),
                Class::Part | Class::Label => self.add_label(capture, node, captures, later),
            }
            if capture == Capture::String && properties.placeholder.is_some() {
                self.formats.insert(node, properties);
            }
        }
        if !captures.iter().any(|(capture, _)| capture.is_subject()) {
            let loose = parts().filter(|(capture, _)| capture.is_part() && *capture != Capture::Base);
            later.declaring.loose_parts.extend(loose);
        }
    }

    /// A name that an ordinary pattern captures too is a site whatever becomes of the `doubtful` match.
    fn attribute(&mut self, captures: &[(Capture, NodeId)], doubtful: Option<MatchId>) {
        use Capture::{Key, Member, Name, RefCall, RefInh, RefRef, RefStr, Word};
        if doubtful.is_none() && self.attributed.is_empty() {
            return;
        }
        let is_link = captures.iter().any(|(capture, _)| capture.class() == Class::Link);
        for &(capture, node) in captures {
            match (capture, doubtful) {
                (RefRef | RefStr, None) => drop(self.attributed.remove(&node)),
                (Key | Name, Some(_)) if is_link => {}
                (Key | Member | Name | RefCall | RefInh | RefRef | RefStr | Word, Some(source))
                    if !self.has(node, Labels::NAME) =>
                {
                    self.attributed.entry(node).or_insert(source);
                }
                _ => {}
            }
        }
    }

    fn add_expression(&mut self, role: Role<'a>, is_asked: bool) {
        let node = role.node;
        match self.expression_mut(node) {
            Some(earlier) if earlier.capture == role.capture => earlier.parts.extend(role.parts),
            Some(_) => match self.provisional.get_mut(&node) {
                Some(Some(fallback)) if fallback.capture == role.capture => fallback.parts.extend(role.parts),
                Some(fallback @ None) if !is_asked => *fallback = Some(role),
                _ => {}
            },
            None => {
                self.provisional.extend(is_asked.then_some((node, None)));
                self.expression_at[node.index()] = self.expressions.len() as u32;
                self.expressions.push(role);
            }
        }
    }

    fn add_label(&mut self, capture: Capture, node: NodeId, captures: &[(Capture, NodeId)], later: &mut Later<'a>) {
        let returned = capture == Capture::RefRet && captures.contains(&(Capture::Result, node));
        later.heads.extend(head_label(capture, returned).map(|label| (label, node)));
        let label = match capture {
            _ if returned => Labels::empty(),
            // The scope in this match takes the base, wherever that lies.
            Capture::Base if captures.iter().any(|(other, _)| other.is_scope()) => Labels::OWNER,
            _ => own_label(capture),
        };
        self.label(node, label);
        if self.spaces[node.index()] == Space::Any {
            self.spaces[node.index()] = space(capture);
        }
    }

    /// Tells each member's name what stands before it, each callee its call, and each key its pair.
    fn link_members(&mut self) {
        for index in 0..self.expressions.len() {
            let role = &self.expressions[index];
            let (node, name) = (role.node, role.part(Capture::Name));
            let is_name = matches!(role.capture, Capture::Member | Capture::Word);
            if is_name
                && (role.properties.spelled.is_some() || role.properties.via.is_some() || role.properties.or_name)
            {
                self.name_properties.insert(self.tail(node), role.properties);
            }
            match role.capture {
                Capture::Generic => drop(self.generics.insert(self.tail(node), node)),
                Capture::Member => {
                    let receiver = role.part(Capture::Receiver).map_or(Receiver::This, Receiver::Node);
                    self.attach(name.unwrap_or(node), receiver);
                }
                Capture::Root => name.into_iter().for_each(|name| self.attach(name, Receiver::Root)),
                Capture::Expected => name.into_iter().for_each(|name| self.attach(name, Receiver::Expected(node))),
                Capture::Word => self.label(node, Labels::NAME),
                Capture::Path => {
                    for pair in self.inners(role).windows(2) {
                        self.attach(pair[1], Receiver::Node(pair[0]));
                    }
                }
                Capture::Call | Capture::New => {
                    if let Some(callee) = role.callee().map(|callee| self.tail(callee)) {
                        self.label(callee, Labels::CALLEE);
                        self.calls.insert(callee, node);
                    }
                }
                Capture::Pair => {
                    let (key, label) = (role.part(Capture::Key), role.part(Capture::Label));
                    if let Some(key) = key.map(|key| self.innermost(key)) {
                        self.label(key, Labels::KEY);
                        self.pairs.insert(key, node);
                    }
                    label.filter(|_| key.is_none()).into_iter().for_each(|label| self.label(label, Labels::SKIP));
                }
                _ => {}
            }
        }
    }

    fn attach(&mut self, name: NodeId, receiver: Receiver) {
        let name = self.leftmost(name);
        if let Receiver::Node(before) = receiver {
            // A receiver that does not come first would make its own member's value.
            if before == name || (self.tree[before].end > self.tree[name].start && !self.tree[name].is_piece) {
                return;
            }
            self.label(self.tail(before), Labels::QUALIFIER);
        }
        self.receivers[name.index()].get_or_insert(receiver);
        if matches!(self.kind(name), None | Some(Capture::Member)) {
            self.label(name, Labels::NAME);
        }
    }

    /// Whether an expression only has the type of a part of it, as `a + 1` has that of `a`.
    fn is_computed(&self, node: NodeId) -> bool {
        std::iter::successors(Some(node), |node| self.forward(*node)).filter_map(|node| self.expression(node)).any(
            |role| {
                role.capture == Capture::Same
                    && role.part(Capture::Inner).is_some_and(|inner| {
                        self.tree[inner].parent == Some(role.node) && self.items(role.node).last() != Some(inner)
                    })
            },
        )
    }

    /// Labels the name that gives an expression its value.
    fn label_heads(&mut self, node: NodeId, label: Labels) {
        let mut pending: SmallVec<[NodeId; 2]> = smallvec::smallvec![node];
        while let Some(node) = pending.pop() {
            if label == Labels::RETURNED && self.is_computed(node) {
                continue;
            }
            let node = self.tail(node);
            let inside = match self.expression(node) {
                Some(role) if matches!(role.capture, Capture::Same | Capture::Cast) => role.part(Capture::Inner),
                Some(role) if label != Labels::CALL && role.capture == Capture::Either => {
                    pending.extend(self.inners(role).into_iter().filter(|option| *option > node));
                    continue;
                }
                Some(role) if label != Labels::CALL && role.capture == Capture::Record => role.part(Capture::Type),
                Some(role) if label != Labels::CALL => role.callee(),
                Some(_) => None,
                None => {
                    let is_word = self.tree[node].first_child.is_none() && label != Labels::RETURNED;
                    self.label(node, if is_word { Labels::NAME } else { Labels::empty() });
                    None
                }
            };
            self.label(node, label);
            pending.extend(inside.filter(|inside| *inside > node));
        }
    }
}
