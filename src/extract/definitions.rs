//! Decides what is a symbol, and gives each its kind, place, extent and doc comment.

use std::borrow::Cow;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::declarations::StepId;
use super::roles::Labels;
use super::walk::{Context, ParameterOwner};
use super::{Extractor, names};
use crate::language::query::{Capture, NodeId};
use crate::model::{
    Definition, DefinitionId, Expression, ExpressionId, Marks, ScopeId, ScopeKind, SignatureId, Space, Span,
    SymbolKind, Usage,
};

/// How many of a variable's assignments say what it may hold.
const MOST_ASSIGNED_VALUES: usize = 6;

pub(super) struct DefinitionDraft<'a> {
    pub name: Cow<'a, str>,
    /// A position among the declarations.
    pub declaration: u32,
    pub name_node: Option<NodeId>,
    pub step: Option<StepId>,
    pub kind: SymbolKind,
    pub marks: Marks,
    pub scope: ScopeId,
    pub signature: Option<SignatureId>,
    /// `None` if it only assigns to an earlier definition.
    pub settled: Option<DefinitionId>,
    parent: Option<DefinitionId>,
    own_scope: Option<ScopeId>,
    body: Option<NodeId>,
    /// The drafts that assign to it again.
    assignments: Vec<usize>,
}

impl DefinitionDraft<'_> {
    pub fn is_member(&self) -> bool {
        matches!(self.kind, SymbolKind::Method | SymbolKind::Attr)
    }

    pub fn absorb(&mut self, scope: ScopeId, signature: Option<SignatureId>, body: Option<NodeId>) {
        (self.own_scope, self.signature, self.body) = (Some(scope), signature, body);
    }
}

/// The nodes that make up a definition beyond its own.
pub(super) struct Extent {
    /// Its wrappers, innermost first, and the decorators before them.
    pub outer: SmallVec<[NodeId; 2]>,
    span: Span,
    doc: Option<Span>,
}

impl<'a> Extractor<'a> {
    pub(super) fn declare_definitions(&mut self, index: u32, outside: &Context, context: &mut Context) {
        let declaration = &self.declarations.list[index as usize];
        let role = &declaration.role;
        let is_variable = matches!(role.capture, Capture::DefVariable | Capture::DefConstant);
        if is_variable && !role.properties.symbol && self.is_in_function(outside.scope) {
            context.parameters_of = ParameterOwner::Nobody;
            return self.declare_local(index, outside);
        }
        if let Some(name) = &role.properties.name {
            self.define(index, name.as_str().into(), None, None, outside, context);
        } else if declaration.target().is_none() {
            self.interface.health.nameless += 1;
        }
        for &(node, step) in declaration.names.iter().filter(|_| role.properties.name.is_none()) {
            let name = names::compact(self.analysis.text_of(node));
            if !name.is_empty() {
                self.define(index, name, Some(node), step, outside, context);
            }
        }
    }

    /// Whether variables are locals here: in a function or a block, with no type in between.
    fn is_in_function(&self, scope: ScopeId) -> bool {
        let mut scopes = self.draft_chain(scope).map(|scope| self.draft(scope));
        scopes
            .find(|scope| !scope.header)
            .is_some_and(|scope| matches!(scope.kind, ScopeKind::Function | ScopeKind::Block))
    }

    fn define(
        &mut self,
        index: u32,
        name: Cow<'a, str>,
        name_node: Option<NodeId>,
        step: Option<StepId>,
        outside: &Context,
        context: &mut Context,
    ) {
        let declaration = &self.declarations.list[index as usize];
        let role = &declaration.role;
        let id = DefinitionId::new(self.definitions.len());
        let mut inside = *outside;
        let scope = if role.part(Capture::Owner).is_some() {
            self.open_extension(role, role.node, &mut inside);
            inside.scope
        } else if role.capture == Capture::DefAttr {
            let Some(scope) = self.this_scope(outside.scope) else { return };
            scope
        } else {
            self.place_for_names(outside.scope, role.properties.hoist)
        };

        let value = role.part(Capture::Value).filter(|_| step.is_none()).map(|value| self.roles.innermost(value));
        let holds_closure = value.is_some_and(|value| self.roles.kind(value) == Some(Capture::Function));
        let is_incidental =
            role.properties.via.is_some() || (role.capture == Capture::DefAttr && scope != outside.scope);
        let assigned = role.properties.assigns && is_incidental;
        let holds_members = matches!(self.draft(scope).kind, ScopeKind::Type | ScopeKind::Extension);
        let kind = kind_of(role.capture, holds_members, declaration.is_function || (holds_closure && !assigned));

        let mut marks = self.declarations.marks(role.node);
        for wrapper in self.wrappers(role.node) {
            marks |= self.declarations.marks(wrapper);
        }
        let mut around = self.draft_chain(scope).map(|scope| self.draft(scope));
        marks.set(Marks::LOCAL, around.any(|scope| scope.kind == ScopeKind::Function) && !role.properties.hoist);
        drop(around);
        marks.set(Marks::ASSIGNED, assigned);
        marks.set(Marks::INACTIVE, outside.inactive);
        marks.set(Marks::UNNAMED, name_node.is_none() && name.starts_with('('));
        if declaration.is_function && matches!(role.capture, Capture::DefVariable | Capture::DefAttr) {
            marks |= Marks::DECLARATION;
        }
        marks.set(Marks::OUT_OF_LINE, role.part(Capture::Owner).is_some());
        if self.is_nameless_module(scope) {
            marks |= Marks::PRIVATE;
        }

        if let Some(name) = name_node.filter(|_| kind == SymbolKind::Macro && !outside.inactive) {
            self.macros.insert(self.analysis.text_of(name), role.part(Capture::Value));
        }

        let is_callable = kind.is_function() || (kind == SymbolKind::Macro && role.properties.function);
        let (mut own_scope, mut signature) = (None, None);
        inside.parameters_of = ParameterOwner::Nobody;
        if is_callable && !holds_closure {
            self.open_scope_of(ScopeKind::Function, role, &mut inside).definition = Some(id);
            (own_scope, signature) = (Some(inside.scope), Some(self.open_signature(role, false, &mut inside)));
        } else if kind.is_type() {
            let scope_kind = if kind == SymbolKind::Class { ScopeKind::Type } else { ScopeKind::Block };
            let opened = self.open_scope_of(scope_kind, role, &mut inside);
            (opened.definition, opened.header) = (Some(id), kind == SymbolKind::Type);
            opened.open = role.properties.open && role.part(Capture::Owner).is_none();
            own_scope = Some(inside.scope);
            if kind == SymbolKind::Class {
                inside.parameters_of = ParameterOwner::Class(id);
            }
        }
        if let Some(value) = value.filter(|_| !assigned && !kind.is_type()) {
            self.absorbed.insert(value, id);
        }

        let parent = self.parent_for(scope, outside.definition, role.properties.hoist);
        let body = role.part(Capture::Body);
        let (declaration, settled, assignments) = (index, None, Vec::new());
        self.definitions.push(DefinitionDraft {
            name,
            declaration,
            name_node,
            step,
            kind,
            marks,
            scope,
            signature,
            settled,
            parent,
            own_scope,
            body,
            assignments,
        });
        // Of several names on one node, the first decides what the node's inside belongs to.
        if context.definition == outside.definition && !assigned {
            *context = Context { definition: Some(id), skip: context.skip, ..inside };
        }
    }

    fn is_nameless_module(&self, scope: ScopeId) -> bool {
        let draft = self.draft(scope);
        draft.kind == ScopeKind::Module
            && draft.open
            && draft.parent.is_some_and(|parent| self.draft(parent).name == draft.name)
    }

    /// The definition that owns the scope, or else the nearest one around that is not a sibling.
    fn parent_for(&self, scope: ScopeId, nearest: Option<DefinitionId>, hoisted: bool) -> Option<DefinitionId> {
        let place = self.draft(scope);
        if place.definition.is_some() || hoisted {
            return place.definition;
        }
        let mut around = std::iter::successors(nearest, |id| self.definitions[id.index()].parent);
        around.find(|id| self.definitions[id.index()].scope != scope)
    }

    fn wrappers(&self, node: NodeId) -> impl Iterator<Item = NodeId> + use<'a> {
        let roles = self.roles;
        self.tree.ancestors(node).take_while(move |around| roles.has(*around, Labels::WRAPPER))
    }

    /// Numbers the definitions, leaving out each assignment to a name that its scope already has.
    pub(super) fn settle_definitions(&mut self) {
        let assigns =
            |draft: &DefinitionDraft| self.declarations.list[draft.declaration as usize].role.properties.assigns;
        let mut repeats = Vec::new();
        if self.definitions.iter().any(assigns) {
            let mut order = Vec::from_iter(0..self.definitions.len());
            order.sort_by_key(|index| self.definitions[*index].marks.contains(Marks::ASSIGNED));
            let mut first: FxHashMap<(ScopeId, &str), usize> = FxHashMap::default();
            for index in order {
                let draft = &self.definitions[index];
                match first.entry((draft.scope, &draft.name)) {
                    Entry::Occupied(entry) if assigns(draft) => repeats.push((index, *entry.get())),
                    entry => drop(entry.or_insert(index)),
                }
            }
        }
        repeats.sort_unstable();
        let mut repeats = repeats.into_iter().peekable();
        let mut count = 0;
        for index in 0..self.definitions.len() {
            if let Some((_, original)) = repeats.next_if(|(repeat, _)| *repeat == index) {
                self.definitions[original].assignments.push(index);
            } else {
                self.definitions[index].settled = Some(DefinitionId::new(count));
                count += 1;
            }
        }
    }

    /// The nearest definition that was kept, from this draft outward.
    pub(super) fn settled_definition(&self, draft: Option<DefinitionId>) -> Option<DefinitionId> {
        let mut around = std::iter::successors(draft, |id| self.definitions[id.index()].parent);
        around.find_map(|id| self.definitions[id.index()].settled)
    }

    pub(super) fn describe_definitions(&mut self) {
        let mut decorators: Vec<_> =
            self.analysis.order.iter().copied().filter(|node| self.roles.has(*node, Labels::DECORATOR)).collect();
        decorators.sort_by_key(|node| self.tree[*node].end);
        for index in 0..self.definitions.len() {
            if self.definitions[index].settled.is_some() {
                let definition = self.describe(index, &decorators);
                self.interface.definitions.push(definition);
            }
        }
    }

    fn describe(&mut self, index: usize, decorators: &[NodeId]) -> Definition {
        let (declared_type, value) = self.type_and_value(index);
        let draft = &self.definitions[index];
        let role = &self.declarations.list[draft.declaration as usize].role;
        let Extent { span, doc, .. } = self.extent(role.node);
        let name_start = self.tree[draft.name_node.unwrap_or(role.node)].start;
        let before_name = &decorators[..decorators.partition_point(|node| self.tree[*node].end <= name_start)];
        let after_decorators = before_name.last().map_or(0, |last| self.tree[*last].end).max(span.start);
        let header_end = draft.body.map_or(span.end(), |body| {
            let mut before = std::iter::successors(self.tree[body].previous, |node| self.tree[*node].previous);
            before.find(|node| !self.tree[*node].extra).map_or(self.tree[body].start, |node| self.tree[node].end)
        });
        let header = Span::between(after_decorators, header_end).of(self.analysis.text);
        let header_start = after_decorators + (header.len() - header.trim_start().len()) as u32;
        let docstring = role.part(Capture::Doc).map(|doc| Span::between(self.tree[doc].start, self.tree[doc].end));
        Definition {
            name: draft.name.to_string(),
            kind: draft.kind,
            marks: draft.marks,
            space: draft.name_node.map_or(Space::Any, |name| self.roles.space(name)),
            parent: self.settled_definition(draft.parent),
            scope: self.draft(draft.scope).settled,
            own_scope: draft.own_scope.map(|scope| self.draft(scope).settled),
            start_line: self.analysis.line_of(span.start),
            end_line: self.analysis.last_line(span.end()).max(self.analysis.line_of(name_start)),
            name_line: self.analysis.line_of(name_start),
            name_span: draft
                .name_node
                .map_or(Span::between(name_start, name_start), |name| self.analysis.name_span(name)),
            span,
            header: Span { start: header_start, length: header.trim().len() as u32 },
            doc: docstring.or(doc),
            declared_type,
            value,
            signature: draft.signature,
        }
    }

    fn type_and_value(&mut self, index: usize) -> (Option<ExpressionId>, Option<ExpressionId>) {
        let repeats = self.definitions[index].assignments.iter().copied();
        let drafts: SmallVec<[usize; 2]> = std::iter::once(index).chain(repeats).take(MOST_ASSIGNED_VALUES).collect();
        let (mut declared_type, mut values) = (None, SmallVec::<[_; 2]>::new());
        for draft in drafts {
            let DefinitionDraft { declaration, step, kind, .. } = self.definitions[draft];
            let role = &self.declarations.list[declaration as usize].role;
            if let Some(step) = step {
                values.push(self.share(step));
                continue;
            }
            let is_result = kind.is_function() && role.part(Capture::Value).is_none();
            if let Some(typed) = role.part(Capture::Type).filter(|_| declared_type.is_none() && !is_result) {
                declared_type = Some(self.expression(typed));
            }
            match role.properties.spelled.as_deref() {
                Some(spelled) => {
                    let name = spelled.replace("{}", &self.definitions[draft].name).into();
                    values.push(self.own_member(role.node, Expression::This, name, Usage::Plain));
                }
                None => values.extend(self.given_value(role)),
            }
        }
        let value = match values[..] {
            [] => None,
            [only] => Some(only),
            _ => Some(self.shared_expression(Expression::Either(values.as_slice().into()))),
        };
        (declared_type, value)
    }

    pub(super) fn extent(&self, node: NodeId) -> Extent {
        let tree = self.tree;
        let mut outer = SmallVec::new();
        let mut whole = node;
        for wrapper in self.wrappers(node) {
            let is_peer = |other: Option<NodeId>| other.is_some_and(|other| tree[other].kind == tree[whole].kind);
            let content = |other: &NodeId| tree[*other].is_content();
            if is_peer(tree.named_before(whole).find(content)) || is_peer(tree.named_after(whole).find(content)) {
                break;
            }
            outer.push(wrapper);
            whole = wrapper;
        }
        let (mut start, mut first) = (tree[whole].start, tree[whole].start);
        let mut doc: Option<Span> = None;
        // A comment above the first thing in a body may stand outside that body.
        let leads_parent = tree[whole]
            .parent
            .filter(|parent| tree[*parent].start == start && !self.roles.has(*parent, Labels::DECLARES));
        let outside = leads_parent
            .into_iter()
            .flat_map(|parent| tree.named_before(parent))
            .take_while(|before| self.roles.has(*before, Labels::DOC));
        for before in tree.named_before(whole).chain(outside) {
            let range = tree[before].range();
            if self.roles.has(before, Labels::DECORATOR) {
                outer.push(before);
                start = range.start;
            } else if self.roles.has(before, Labels::DOC) && self.is_just_above(range.clone(), first) {
                doc = Some(Span::between(range.start, doc.map_or(range.end, Span::end)));
            } else {
                break;
            }
            first = range.start;
        }
        Extent { outer, span: Span::between(start, tree[whole].end), doc }
    }

    /// Whether a comment has its line to itself, with no blank line between it and `next`.
    fn is_just_above(&self, comment: std::ops::Range<u32>, next: u32) -> bool {
        let line_start = self.analysis.line_start(self.analysis.line_of(comment.start));
        let indent = &self.analysis.text.as_bytes()[line_start as usize..comment.start as usize];
        indent.iter().all(u8::is_ascii_whitespace)
            && self.analysis.line_of(next) <= self.analysis.last_line(comment.end) + 1
    }
}

fn kind_of(capture: Capture, is_member: bool, is_function: bool) -> SymbolKind {
    match capture {
        Capture::DefClass => SymbolKind::Class,
        Capture::DefType => SymbolKind::Type,
        Capture::DefMacro => SymbolKind::Macro,
        Capture::DefMethod => SymbolKind::Method,
        _ if capture == Capture::DefFunction || is_function => {
            if is_member {
                SymbolKind::Method
            } else {
                SymbolKind::Function
            }
        }
        _ if capture == Capture::DefAttr || is_member => SymbolKind::Attr,
        Capture::DefConstant => SymbolKind::Constant,
        _ => SymbolKind::Variable,
    }
}
