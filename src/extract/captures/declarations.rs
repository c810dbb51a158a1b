//! Decides which names each declaration binds, following declarators and taking patterns apart.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Labels;
use super::roles::{Declaring, MatchId, Role, Roles};
use crate::extract::Analysis;
use crate::language::query::{Capture, NodeId, Tree};
use crate::model::{Marks, ParameterFlags};

pub(in crate::extract) struct Declaration<'a> {
    pub role: Role<'a>,
    pub flags: ParameterFlags,
    /// Each name that it binds, and the way to that name's share of the value if it is in a pattern.
    pub names: SmallVec<[(NodeId, Option<StepId>); 1]>,
    /// Its declarator makes it a function.
    pub is_function: bool,
}

impl Declaration<'_> {
    /// The `@name` or `@pattern`.
    pub fn target(&self) -> Option<NodeId> {
        self.role.part(Capture::Pattern).or(self.role.part(Capture::Name))
    }
}

pub(in crate::extract) type StepId = u32;

/// One step from a pattern's whole value towards a part of it.
#[derive(Clone, Copy)]
pub(in crate::extract) enum Step {
    /// The whole value of the declaration at this position.
    Whole(u32),
    Item(StepId, u32),
    Element(StepId),
    Key(StepId, NodeId),
    Payload(StepId, NodeId, u32),
    /// A value of the type at this node.
    Typed(NodeId),
    Unknown,
}

#[derive(Default)]
pub(in crate::extract) struct Declarations<'a> {
    pub list: Vec<Declaration<'a>>,
    pub steps: Vec<Step>,
    /// The record that each key in a pattern is a field of.
    pub pattern_keys: FxHashMap<NodeId, StepId>,
    /// The declaration that each `@value` belongs to.
    pub by_value: FxHashMap<NodeId, u32>,
    by_node: FxHashMap<NodeId, SmallVec<[u32; 2]>>,
    marks: FxHashMap<NodeId, SmallVec<[(Marks, MatchId); 2]>>,
}

/// How far a part or a mark may lie below what it describes.
const DEEPEST_PART: usize = 8;

impl<'a> Declarations<'a> {
    pub(super) fn new(analysis: &'a Analysis<'a>, roles: &mut Roles<'a>, declaring: Declaring<'a>) -> Self {
        let tree = &analysis.tree;
        let mut declarations = Self::default();
        let additions = declarations.merge(roles, declaring.subjects);
        for addition in additions {
            declarations.add_parts(roles, addition.node, &addition.parts, parameter_flags(addition.capture));
        }
        for (capture, node) in declaring.loose_parts {
            let described = |around: &NodeId| {
                roles.has(*around, Labels::DECLARES) || roles.kind(*around) == Some(Capture::Function)
            };
            if let Some(subject) = tree.ancestors(node).take(DEEPEST_PART).find(described) {
                declarations.add_parts(roles, subject, &[(capture, node)], ParameterFlags::empty());
            }
        }
        for (mark, node, source) in declaring.marks {
            if let Some(marked) = marked_node(tree, roles, node) {
                declarations.marks.entry(marked).or_default().push((mark, source));
            }
        }
        for index in 0..declarations.list.len() {
            declarations.claim_names(roles, index);
        }
        for at_node in declarations.by_node.values_mut() {
            at_node.sort_by_key(|index| declarations.list[*index as usize].target().map(|name| tree.position(name)));
        }
        declarations
    }

    /// Positions in `list`, in the source order of their names.
    pub fn at(&self, node: NodeId) -> &[u32] {
        self.by_node.get(&node).map_or(&[], |indices| indices)
    }

    pub fn marks(&self, node: NodeId) -> Marks {
        self.mark_sources(node).iter().map(|(mark, _)| *mark).collect()
    }

    /// Each mark on a node, with the match that gave it.
    pub fn mark_sources(&self, node: NodeId) -> &[(Marks, MatchId)] {
        self.marks.get(&node).map_or(&[], |marks| marks)
    }

    /// Makes one declaration of the matches that agree on a node and a name. Returns those that only add parts.
    fn merge(&mut self, roles: &mut Roles<'a>, subjects: Vec<Role<'a>>) -> Vec<Role<'a>> {
        let mut known: FxHashMap<(NodeId, Option<NodeId>, Capture), usize> = FxHashMap::default();
        let (named, unnamed): (Vec<_>, Vec<_>) = subjects.into_iter().partition(|role| {
            let needs_name = role.capture.is_definition() || role.capture.is_parameter() || role.capture == Capture::Of;
            let named = role.part(Capture::Name).or(role.part(Capture::Pattern)).is_some();
            role.capture != Capture::Of && (!needs_name || named || role.properties.name.is_some())
        });
        for role in named {
            let identity = match role.capture {
                Capture::Import => [Capture::ImportAlias, Capture::ImportName, Capture::ImportAll, Capture::ImportPath],
                _ => [Capture::Pattern, Capture::Name, Capture::Inner, Capture::Value],
            };
            let target = identity.into_iter().find_map(|capture| role.part(capture));
            let target = target.or(role.part(Capture::ImportFile));
            let class = if role.capture.is_parameter() { Capture::Parameter } else { role.capture };
            match known.entry((role.node, target, class)) {
                Entry::Occupied(entry) if class != Capture::Narrow => {
                    let earlier = &mut self.list[*entry.get()];
                    earlier.flags |= parameter_flags(role.capture);
                    earlier.role.parts.extend(role.parts);
                }
                entry => {
                    entry.or_insert(self.list.len());
                    self.push(roles, role);
                }
            }
        }
        let mut additions = Vec::new();
        for role in unnamed {
            let is_peer = |index: &u32| {
                let other = self.list[*index as usize].role.capture;
                if role.capture.is_parameter() { other.is_parameter() } else { other.is_definition() }
            };
            if role.capture == Capture::Of || self.at(role.node).iter().any(is_peer) {
                additions.push(role);
            } else {
                self.push(roles, role);
            }
        }
        additions
    }

    fn push(&mut self, roles: &mut Roles<'a>, role: Role<'a>) {
        roles.label(role.node, Labels::DECLARES);
        self.by_node.entry(role.node).or_default().push(self.list.len() as u32);
        let flags = parameter_flags(role.capture);
        self.list.push(Declaration { role, flags, names: SmallVec::new(), is_function: false });
    }

    fn add_parts(&mut self, roles: &mut Roles<'a>, node: NodeId, parts: &[(Capture, NodeId)], flags: ParameterFlags) {
        for index in self.by_node.get(&node).into_iter().flatten() {
            let declaration = &mut self.list[*index as usize];
            declaration.role.parts.extend_from_slice(parts);
            declaration.flags |= flags;
        }
        if let Some(function) = roles.expression_mut(node).filter(|role| role.capture == Capture::Function) {
            function.parts.extend_from_slice(parts);
        }
    }

    /// Earlier patterns come first, so a name goes to the first declaration that wants it.
    fn claim_names(&mut self, roles: &mut Roles<'a>, index: usize) {
        let role = &self.list[index].role;
        let capture = role.capture;
        let mut names = SmallVec::new();
        if capture == Capture::Import {
            names.extend(role.part(Capture::ImportAlias).or(role.part(Capture::ImportName)).map(|name| (name, None)));
        } else if let Some(pattern) = role.part(Capture::Pattern) {
            self.take_apart(roles, pattern, index, &mut names);
        } else if let Some(name) = role.part(Capture::Name).filter(|_| capture != Capture::Package) {
            names.extend(self.follow_declarator(roles, name, index).map(|name| (name, None)));
        }
        let declaration = &mut self.list[index];
        if let Some(value) = declaration.role.part(Capture::Value) {
            self.by_value.entry(value).or_insert(index as u32);
        }
        names.retain(|(name, _)| match capture {
            Capture::Assign | Capture::Bound | Capture::Narrow => true,
            // An alias may be named by the very node that is its value.
            Capture::Alias if declaration.role.part(Capture::Value) == Some(*name) => true,
            _ if capture.is_parameter() => {
                roles.label(*name, Labels::BINDS);
                true
            }
            _ => {
                let free = !roles.has(*name, Labels::CLAIMED);
                roles.label(*name, Labels::CLAIMED | Labels::BINDS);
                free
            }
        });
        declaration.names = names;
    }

    /// The name inside `*f(void)` or `A::b`. On the way it picks up a value, an owner, and whether it is a function.
    fn follow_declarator(&mut self, roles: &mut Roles<'a>, mut node: NodeId, index: usize) -> Option<NodeId> {
        let declaration = &mut self.list[index];
        let (mut owners, mut headers) = <(SmallVec<[NodeId; 2]>, SmallVec<[NodeId; 2]>)>::default();
        while let Some(role) = roles.expression(node) {
            let inside = match role.capture {
                Capture::Declarator => {
                    declaration.is_function = role.properties.function;
                    declaration.role.parts.extend(role.part(Capture::Value).map(|value| (Capture::Value, value)));
                    role.part(Capture::Inner)?
                }
                Capture::Member if declaration.role.capture.is_definition() => {
                    owners.extend(role.part(Capture::Receiver));
                    role.part(Capture::Name).unwrap_or(node)
                }
                Capture::Same | Capture::Generic => roles.inner(role)?,
                _ => break,
            };
            if inside <= node {
                break;
            }
            headers.extend((role.capture == Capture::Generic).then_some(node));
            node = inside;
        }
        declaration.role.parts.extend(owners.last().map(|owner| (Capture::Owner, *owner)));
        owners.into_iter().chain(headers).for_each(|header| roles.label(header, Labels::OWNER));
        Some(node)
    }

    fn take_apart(
        &mut self,
        roles: &Roles<'a>,
        pattern: NodeId,
        index: usize,
        names: &mut SmallVec<[(NodeId, Option<StepId>); 1]>,
    ) {
        let whole = self.step(Step::Whole(index as u32));
        let mut pending = vec![(pattern, whole)];
        while let Some((node, step)) = pending.pop() {
            let labels = roles.labels(node);
            if labels.intersects(Labels::SKIP | Labels::USE | Labels::ANNOTATION) || roles.receiver(node).is_some() {
                continue;
            }
            let before = pending.len();
            match roles.expression(node) {
                Some(role) => self.descend(roles, role, step, &mut pending),
                None if labels.contains(Labels::SHORTHAND) => {
                    self.pattern_keys.insert(node, step);
                    names.push((node, Some(self.step(Step::Key(step, node)))));
                }
                None if labels.contains(Labels::NAME) => names.push((node, Some(step).filter(|step| *step != whole))),
                None => {
                    let unknown = self.step(Step::Unknown);
                    pending.extend(roles.items(node).map(|item| (item, unknown)));
                }
            }
            let inside: SmallVec<[_; 4]> = pending.drain(before..).filter(|(inner, _)| *inner > node).collect();
            pending.extend(inside.into_iter().rev());
        }
    }

    fn descend(&mut self, roles: &Roles<'a>, role: &Role<'a>, step: StepId, pending: &mut Vec<(NodeId, StepId)>) {
        let typed = role.part(Capture::Type);
        match role.capture {
            Capture::Same | Capture::Either | Capture::Declarator | Capture::Spread => {
                pending.extend(roles.inners(role).into_iter().map(|inner| (inner, step)));
            }
            Capture::Tuple => match &roles.inners(role)[..] {
                [only] => pending.push((*only, step)),
                items => {
                    pending.extend(items.iter().zip(0..).map(|(item, at)| (*item, self.step(Step::Item(step, at)))))
                }
            },
            Capture::List => {
                let element = self.step(Step::Element(step));
                pending.extend(roles.inners(role).into_iter().map(|item| (item, element)));
            }
            Capture::Record | Capture::Cast => {
                let step = typed.map_or(step, |typed| self.step(Step::Typed(typed)));
                pending.extend(
                    roles.inners(role).into_iter().filter(|item| Some(*item) != typed).map(|item| (item, step)),
                );
            }
            Capture::Pair => {
                let key = role.part(Capture::Key).map(|key| roles.innermost(key));
                self.pattern_keys.extend(key.map(|key| (key, step)));
                let share = key.map_or(step, |key| self.step(Step::Key(step, key)));
                pending.extend(role.part(Capture::Value).map(|value| (value, share)));
            }
            Capture::Call | Capture::New => {
                let Some(callee) = role.callee() else { return };
                for (argument, at) in roles.arguments(role).into_iter().filter(|argument| *argument != callee).zip(0..)
                {
                    pending.push((argument, self.step(Step::Payload(step, callee, at))));
                }
            }
            _ => {}
        }
    }

    fn step(&mut self, step: Step) -> StepId {
        self.steps.push(step);
        self.steps.len() as StepId - 1
    }
}

/// The declaration or wrapper that a mark on this node is about.
fn marked_node(tree: &Tree, roles: &Roles, node: NodeId) -> Option<NodeId> {
    let takes_marks = |node: &NodeId| roles.has(*node, Labels::DECLARES | Labels::WRAPPER);
    std::iter::once(node).chain(tree.ancestors(node)).take(DEEPEST_PART).find_map(|around| {
        if !roles.has(around, Labels::DECORATOR) {
            return Some(around).filter(takes_marks);
        }
        let mut following = tree.named_after(around);
        following.find(|next| !tree[*next].extra && !roles.has(*next, Labels::DECORATOR)).filter(takes_marks)
    })
}

fn parameter_flags(capture: Capture) -> ParameterFlags {
    match capture {
        Capture::ParameterOptional => ParameterFlags::OPTIONAL,
        Capture::ParameterRest => ParameterFlags::REST,
        Capture::ParameterKeywords => ParameterFlags::KEYWORDS,
        Capture::ParameterSelf => ParameterFlags::RECEIVER,
        Capture::ParameterLabelled => ParameterFlags::LABELLED,
        Capture::ParameterPositional => ParameterFlags::POSITIONAL,
        _ => ParameterFlags::empty(),
    }
}
