//! Joins matches by node: what each node is as an expression, and how it is labelled.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Analysis;
use crate::language::query::{Capture, NodeId, Properties, Tree};
use crate::model::{Marks, Space};

bitflags::bitflags! {
    #[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
    pub(super) struct Labels: u32 {
        const NAME = 1;
        const SKIP = 1 << 1;
        const USE = 1 << 2;
        const OUTER = 1 << 3;
        const SHORTHAND = 1 << 4;
        const RESULT = 1 << 5;
        const DOC = 1 << 6;
        const DECORATOR = 1 << 7;
        const WRAPPER = 1 << 8;
        const BRANCH = 1 << 9;
        const OTHERWISE = 1 << 10;
        const INJECTED = 1 << 12;
        /// Every name inside is `par`.
        const ANNOTATION = 1 << 13;
        /// Every name inside is `ret`.
        const RETURN_TYPE = 1 << 14;
        /// This one name is `call`, `inh`, `ret`.
        const CALL = 1 << 15;
        const INHERITED = 1 << 16;
        const RETURNED = 1 << 17;
        const WIRING = 1 << 18;
        const QUALIFIER = 1 << 19;
        /// A base of the type around it.
        const BASE = 1 << 20;
        /// A type that a declaration names in its header: its owner, or a base that is given to it.
        const OWNER = 1 << 21;
        const DECLARES = 1 << 22;
        const OPENS_SCOPE = 1 << 23;
        /// A name that a declaration other than a parameter has taken.
        const CLAIMED = 1 << 24;
        /// A name that is declared here, and so is no site.
        const BINDS = 1 << 25;
        const KEY = 1 << 26;
        const CALLEE = 1 << 27;
    }
}

/// A subject capture with the parts of every match that gave the node that capture.
#[derive(Clone)]
pub(super) struct Role<'a> {
    pub capture: Capture,
    pub node: NodeId,
    pub properties: &'a Properties,
    pub parts: SmallVec<[(Capture, NodeId); 3]>,
}

impl Role<'_> {
    /// The earliest pattern's.
    pub fn part(&self, wanted: Capture) -> Option<NodeId> {
        self.all(wanted).next()
    }

    pub fn all(&self, wanted: Capture) -> impl Iterator<Item = NodeId> {
        self.parts.iter().filter(move |(capture, _)| *capture == wanted).map(|(_, node)| *node)
    }

    pub fn callee(&self) -> Option<NodeId> {
        self.part(Capture::Callee).or(self.part(Capture::RefCall))
    }
}

/// What stands before a member's name.
#[derive(Clone, Copy)]
pub(super) enum Receiver {
    Node(NodeId),
    This,
    Root,
    /// The type that is expected of this node.
    Expected(NodeId),
}

/// Matches that declare something, or that give parts to whatever is declared around them, in order of precedence.
#[derive(Default)]
pub(super) struct Declaring<'a> {
    pub subjects: Vec<Role<'a>>,
    pub loose_parts: Vec<(Capture, NodeId)>,
    pub marks: Vec<(Marks, NodeId)>,
}

pub(super) struct Roles<'a> {
    tree: &'a Tree,
    labels: Vec<Labels>,
    spaces: Vec<Space>,
    expressions: Vec<Role<'a>>,
    /// For each node, a position in `expressions`.
    expression_at: Vec<u32>,
    receivers: Vec<Option<Receiver>>,
    pub scopes: FxHashMap<NodeId, Role<'a>>,
    /// The call of each name that is a callee.
    pub calls: FxHashMap<NodeId, NodeId>,
    /// The properties of names that are not simply looked up as they are written.
    pub name_properties: FxHashMap<NodeId, &'a Properties>,
    /// The generic that each name is the base of.
    pub generics: FxHashMap<NodeId, NodeId>,
    /// The pair of each key.
    pub pairs: FxHashMap<NodeId, NodeId>,
}

const NO_ROLE: u32 = u32::MAX;

impl<'a> Roles<'a> {
    pub fn new(analysis: &'a Analysis<'a>) -> (Self, Declaring<'a>) {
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
        };
        let mut declaring = Declaring::default();
        let mut heads = Vec::new();
        let mut by_pattern = vec![Vec::new(); analysis.query.patterns.len()];
        for found in &analysis.matches.list {
            by_pattern[found.pattern as usize].push(found);
        }
        for found in by_pattern.into_iter().flatten() {
            roles.record(analysis.matches.captures(found), analysis.properties(found), &mut declaring, &mut heads);
        }
        for node in &analysis.blanked {
            roles.label(*node, Labels::NAME);
        }
        roles.link_members();
        for (label, node) in heads {
            roles.label_heads(node, label);
        }
        (roles, declaring)
    }

    pub fn labels(&self, node: NodeId) -> Labels {
        self.labels[node.index()]
    }

    pub fn has(&self, node: NodeId, label: Labels) -> bool {
        self.labels(node).intersects(label)
    }

    pub fn label(&mut self, node: NodeId, label: Labels) {
        self.labels[node.index()] |= label;
    }

    pub fn space(&self, node: NodeId) -> Space {
        self.spaces[node.index()]
    }

    pub fn receiver(&self, node: NodeId) -> Option<Receiver> {
        self.receivers[node.index()]
    }

    pub fn expression(&self, node: NodeId) -> Option<&Role<'a>> {
        self.expressions.get(self.expression_at[node.index()] as usize)
    }

    pub fn expression_mut(&mut self, node: NodeId) -> Option<&mut Role<'a>> {
        self.expressions.get_mut(self.expression_at[node.index()] as usize)
    }

    pub fn kind(&self, node: NodeId) -> Option<Capture> {
        self.expression(node).map(|role| role.capture)
    }

    /// The children that count as arguments or items.
    pub fn items(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.children(node).filter(|child| self.tree[*child].is_content() && !self.has(*child, Labels::SKIP))
    }

    /// A role's `@inner` parts in source order, or else its node's items.
    pub fn inners(&self, role: &Role) -> SmallVec<[NodeId; 4]> {
        let mut inners: SmallVec<_> = role.all(Capture::Inner).collect();
        if inners.is_empty() {
            return self.items(role.node).collect();
        }
        inners.sort_unstable();
        inners.dedup();
        inners
    }

    pub fn inner(&self, role: &Role) -> Option<NodeId> {
        role.part(Capture::Inner).or_else(|| self.items(role.node).next()).filter(|inner| *inner > role.node)
    }

    /// The arguments of a call or a generic type, in source order.
    pub fn arguments(&self, role: &Role) -> SmallVec<[NodeId; 4]> {
        let mut arguments = SmallVec::new();
        for &(capture, node) in &role.parts {
            match capture {
                Capture::Arguments => arguments.extend(self.items(node)),
                Capture::Argument | Capture::TrailingArgument => arguments.push(node),
                _ => {}
            }
        }
        arguments.sort_unstable();
        arguments.dedup();
        arguments
    }

    /// The node inside that has the same value, if this one adds nothing.
    pub fn forward(&self, node: NodeId) -> Option<NodeId> {
        let Some(role) = self.expression(node) else {
            let is_type = self.has(node, Labels::OPENS_SCOPE);
            return if self.has(node, Labels::INJECTED) && !is_type { self.items(node).next() } else { None };
        };
        let inside = match role.capture {
            Capture::Same if role.properties.via.is_none() => self.inner(role),
            Capture::Member | Capture::Root | Capture::Expected => role.part(Capture::Name),
            Capture::Path => self.inners(role).last().copied(),
            Capture::Pair => role.part(Capture::Value),
            Capture::Tuple => Some(self.inners(role)).filter(|items| items.len() == 1).map(|items| items[0]),
            _ => None,
        };
        inside.filter(|inside| *inside > node)
    }

    pub fn innermost(&self, mut node: NodeId) -> NodeId {
        while let Some(inside) = self.forward(node) {
            node = inside;
        }
        node
    }

    /// The name that an expression ends in: `c` in `a.b.c<T>`.
    pub fn tail(&self, node: NodeId) -> NodeId {
        let mut node = self.innermost(node);
        while let Some(base) = self.generic_base(node) {
            node = self.innermost(base);
        }
        node
    }

    fn generic_base(&self, node: NodeId) -> Option<NodeId> {
        let role = self.expression(node).filter(|role| role.capture == Capture::Generic)?;
        role.part(Capture::Inner).filter(|base| *base > node)
    }

    /// The name that an expression starts with: `a` in `a.b.c<T>`.
    fn leftmost(&self, mut node: NodeId) -> NodeId {
        while let Some(role) = self.expression(node) {
            let left = match role.capture {
                Capture::Member => role.part(Capture::Receiver),
                Capture::Path => self.inners(role).first().copied(),
                Capture::Generic | Capture::Same => self.inner(role),
                Capture::Call => role.callee(),
                _ => None,
            };
            let Some(left) = left.filter(|left| *left > node) else { break };
            node = left;
        }
        node
    }

    fn record(
        &mut self,
        captures: &[(Capture, NodeId)],
        properties: &'a Properties,
        declaring: &mut Declaring<'a>,
        heads: &mut Vec<(Labels, NodeId)>,
    ) {
        let is_part = |capture: Capture| capture.is_part() || matches!(capture, Capture::RefCall | Capture::Doc);
        let parts = || captures.iter().copied().filter(|(capture, _)| is_part(*capture));
        let role = |capture, node| Role { capture, node, properties, parts: parts().collect() };
        let mut has_subject = false;
        for &(capture, node) in captures {
            if capture.is_declaration() {
                declaring.subjects.push(role(capture, node));
            } else if capture.is_scope() {
                self.label(node, Labels::OPENS_SCOPE);
                self.scopes.entry(node).or_insert_with(|| role(capture, node));
            } else if capture.is_expression() {
                match self.expression_mut(node) {
                    Some(earlier) if earlier.capture == capture => earlier.parts.extend(parts()),
                    Some(_) => {}
                    None => {
                        self.expression_at[node.index()] = self.expressions.len() as u32;
                        self.expressions.push(role(capture, node));
                    }
                }
            } else {
                let returned = capture == Capture::RefRet && captures.contains(&(Capture::Result, node));
                heads.extend(head_label(capture, returned).map(|label| (label, node)));
                declaring.marks.extend(mark(capture).map(|mark| (mark, node)));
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
                continue;
            }
            has_subject = true;
        }
        if !has_subject {
            declaring.loose_parts.extend(parts().filter(|(capture, _)| capture.is_part() && *capture != Capture::Base));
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
            if self.tree[before].end > self.tree[name].start {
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

fn head_label(capture: Capture, returned: bool) -> Option<Labels> {
    match capture {
        Capture::RefCall => Some(Labels::CALL),
        Capture::RefInh => Some(Labels::INHERITED),
        _ => returned.then_some(Labels::RETURNED),
    }
}

fn own_label(capture: Capture) -> Labels {
    match capture {
        Capture::RefRef => Labels::NAME,
        Capture::RefPar => Labels::ANNOTATION,
        Capture::RefRet => Labels::RETURN_TYPE,
        Capture::RefStr => Labels::WIRING,
        Capture::RefInh | Capture::Base => Labels::BASE,
        Capture::Owner => Labels::OWNER,
        Capture::Skip => Labels::SKIP,
        Capture::Use => Labels::USE,
        Capture::Outer => Labels::OUTER,
        Capture::Shorthand => Labels::SHORTHAND | Labels::NAME,
        Capture::Result => Labels::RESULT,
        Capture::Doc => Labels::DOC | Labels::SKIP,
        Capture::Decorator => Labels::DECORATOR,
        Capture::Wrapper => Labels::WRAPPER,
        Capture::Branch => Labels::BRANCH,
        Capture::Otherwise => Labels::OTHERWISE,
        Capture::Inject => Labels::INJECTED,
        _ => Labels::empty(),
    }
}

fn space(capture: Capture) -> Space {
    match capture {
        Capture::SpaceType => Space::Type,
        Capture::SpaceFunction => Space::Function,
        Capture::SpaceValue => Space::Value,
        Capture::SpaceMacro => Space::Macro,
        Capture::SpaceTag => Space::Tag,
        _ => Space::Any,
    }
}

fn mark(capture: Capture) -> Option<Marks> {
    Some(match capture {
        Capture::Export => Marks::EXPORT,
        Capture::Private => Marks::PRIVATE,
        Capture::Static => Marks::STATIC,
        Capture::Declaration => Marks::DECLARATION,
        Capture::Merge => Marks::MERGE,
        Capture::Test => Marks::TEST,
        Capture::Constructor => Marks::CONSTRUCTOR,
        Capture::Property => Marks::PROPERTY,
        Capture::Global => Marks::GLOBAL,
        Capture::Singleton => Marks::SINGLETON,
        Capture::Variant => Marks::VARIANT,
        Capture::Structural => Marks::STRUCTURAL,
        Capture::Wrapped => Marks::WRAPPED,
        Capture::Placeholder => Marks::PLACEHOLDER,
        Capture::Entry => Marks::ENTRY,
        _ => return None,
    })
}
