//! Binds names to locals, parameters and type parameters, minding the order of assignments.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Outline;
use super::walk::Context;
use crate::extract::captures::{Role, StepId};
use crate::extract::names;
use crate::language::BareMembers;
use crate::language::query::{Capture, NodeId};
use crate::model::{ImportBinding, ScopeId, ScopeKind, SignatureId, Space, SymbolKind};

/// Stands for the receiver among narrowed expressions, however it is spelled.
const RECEIVER: &str = "(self)";

#[derive(Default)]
pub(in crate::extract) struct Locals<'a> {
    pub bindings: Vec<Binding>,
    /// The bindings of each name in each scope, in the order that they take effect.
    slots: FxHashMap<(ScopeId, &'a str), Slot>,
    names: FxHashSet<&'a str>,
    /// Assignments, bounds and narrowings, which wait until every local is declared.
    deferred: Vec<u32>,
    /// The parameter that each `@param` declaration is.
    pub parameters: FxHashMap<u32, (SignatureId, u32)>,
    /// By the text of an expression: where it has the type at a node.
    narrowed: FxHashMap<&'a str, Vec<(Range<u32>, NodeId)>>,
}

#[derive(Default)]
struct Slot {
    bindings: SmallVec<[u32; 1]>,
    /// The scope also has a definition or an import of this name.
    has_symbol: bool,
    /// The name is declared not to be local here.
    is_outer: bool,
}

pub(in crate::extract) struct Binding {
    pub declaration: u32,
    pub step: Option<StepId>,
    visible_from: u32,
    pub branch_end: Option<u32>,
    /// The earlier binding of the variable that this one assigns to.
    pub previous: Option<u32>,
    pub more_bounds: Vec<NodeId>,
}

impl<'a> Locals<'a> {
    pub fn defer(&mut self, declaration: u32) {
        self.deferred.push(declaration);
    }

    pub fn leave_to_outer(&mut self, scope: ScopeId, name: &'a str) {
        self.slots.entry((scope, name)).or_default().is_outer = true;
    }

    pub fn is_outer(&self, scope: ScopeId, name: &'a str) -> bool {
        self.slots.get(&(scope, name)).is_some_and(|slot| slot.is_outer)
    }

    /// The type that a test has shown the receiver to have at this position.
    pub fn narrowed_receiver(&self, position: u32) -> Option<NodeId> {
        self.narrowed_type(RECEIVER, position)
    }

    /// The type that a test has shown this text to have at this position.
    pub fn narrowed_type(&self, text: &str, position: u32) -> Option<NodeId> {
        if self.narrowed.is_empty() {
            return None;
        }
        let regions = self.narrowed.get(text)?.iter().filter(|(region, _)| region.contains(&position));
        regions.max_by_key(|(region, _)| region.start).map(|(_, typed)| *typed)
    }
}

impl<'a> Outline<'a> {
    pub(super) fn declare_local(&mut self, index: u32, context: &Context) {
        let role = &self.declarations.list[index as usize].role;
        if role.capture == Capture::Assign {
            return self.locals.defer(index);
        }
        let hoisted = self.draft_chain(context.scope).find(|scope| self.draft(*scope).kind != ScopeKind::Block);
        let scope = hoisted.filter(|_| role.properties.hoist).unwrap_or(context.scope);
        self.bind(index, scope, self.takes_effect(index), context.branch_end);
    }

    pub(super) fn declare_type_parameter(&mut self, index: u32, context: &Context) {
        let first = self.locals.bindings.len() as u32;
        self.bind(index, context.scope, 0, None);
        self.scopes[context.scope.index()].type_parameters.extend(first..self.locals.bindings.len() as u32);
    }

    pub(super) fn bind_parameter(&mut self, index: u32, signature: SignatureId, position: u32, scope: ScopeId) {
        self.locals.parameters.insert(index, (signature, position));
        let role = &self.declarations.list[index as usize].role;
        self.bind(index, scope, if role.properties.name.is_some() { 0 } else { self.tree[role.node].end }, None);
    }

    /// After `@after`, or else after both the name and its value.
    fn takes_effect(&self, index: u32) -> u32 {
        let declaration = &self.declarations.list[index as usize];
        let end = |capture| declaration.role.part(capture).map(|node| self.tree[node].end);
        let named = declaration.names.last().map(|(name, _)| self.tree[*name].end);
        let effect = match declaration.role.part(Capture::After) {
            None => [named, end(Capture::Value), end(Capture::Each)].into_iter().flatten().max(),
            after if after == declaration.target() => named,
            Some(_) => end(Capture::After),
        };
        effect.unwrap_or_default()
    }

    fn bind(&mut self, index: u32, scope: ScopeId, visible_from: u32, branch_end: Option<u32>) {
        let declaration = &self.declarations.list[index as usize];
        let written = declaration.names.iter().map(|(node, step)| (names::bare(self.analysis.text_of(*node)), *step));
        let implicit = declaration.role.properties.name.as_deref().map(|name| (name, None));
        for (name, step) in written.chain(implicit) {
            self.bind_name(
                name,
                scope,
                Binding { declaration: index, step, visible_from, branch_end, previous: None, more_bounds: Vec::new() },
            );
        }
    }

    fn bind_name(&mut self, name: &'a str, scope: ScopeId, mut binding: Binding) {
        let Locals { bindings, slots, names, .. } = &mut self.locals;
        let slot = slots.entry((scope, name)).or_default();
        if slot.is_outer {
            return;
        }
        let role = &self.declarations.list[binding.declaration as usize].role;
        let position =
            slot.bindings.partition_point(|other| bindings[*other as usize].visible_from <= binding.visible_from);
        if role.properties.assigns || role.capture == Capture::Assign {
            binding.previous = position.checked_sub(1).map(|before| slot.bindings[before]);
        }
        slot.bindings.insert(position, bindings.len() as u32);
        bindings.push(binding);
        names.insert(name);
    }

    /// Records what had to wait for all locals: the symbols that hide them, assignments, bounds and narrowings.
    pub(super) fn settle_locals(&mut self) {
        let definitions = self.definitions.iter().map(|draft| (draft.scope, &*draft.name));
        let imports = self.interface.imports.iter().filter_map(|import| match &import.binding {
            ImportBinding::Name(name) | ImportBinding::Root(name) => Some((import.scope, name.as_str())),
            _ => None,
        });
        for (scope, name) in definitions.chain(imports) {
            let is_member = matches!(self.scopes[scope.index()].kind, ScopeKind::Type | ScopeKind::Extension);
            let is_bare = !is_member || self.settings.bare_members == BareMembers::Always;
            if let Some(name) = self.locals.names.get(name).filter(|_| is_bare) {
                self.locals.slots.entry((scope, name)).or_default().has_symbol = true;
            }
        }
        for index in std::mem::take(&mut self.locals.deferred) {
            let declaration = &self.declarations.list[index as usize];
            if declaration.role.capture == Capture::Narrow {
                self.narrow(&declaration.role);
                continue;
            }
            for &(node, step) in &declaration.names {
                let Some((scope, found)) = self.find_local(node) else { continue };
                if declaration.role.capture == Capture::Bound {
                    self.locals.bindings[found as usize].more_bounds.extend(declaration.role.all(Capture::Type));
                } else if self.declared_type_of(found).is_none() {
                    let binding = Binding {
                        declaration: index,
                        step,
                        visible_from: self.takes_effect(index),
                        branch_end: self.context(node).branch_end,
                        previous: None,
                        more_bounds: Vec::new(),
                    };
                    self.bind_name(names::bare(self.analysis.text_of(node)), scope, binding);
                }
            }
        }
    }

    pub fn declared_type_of(&self, binding: u32) -> Option<NodeId> {
        self.declarations.list[self.locals.bindings[binding as usize].declaration as usize].role.part(Capture::Type)
    }

    fn narrow(&mut self, role: &Role) {
        let (Some(tested), Some(typed)) = (role.part(Capture::Inner), role.part(Capture::Type)) else { return };
        let within = role.all(Capture::Within).map(|node| self.tree[node].range());
        let after = role
            .part(Capture::After)
            .and_then(|node| Some(self.tree[node].end..self.tree[self.tree[node].parent?].end));
        // A region that held the type itself would define it by itself.
        let regions_after_type = within.chain(after).filter(|region| !region.contains(&self.tree[typed].start));
        let regions: Vec<_> = regions_after_type.map(|region| (region, typed)).collect();
        if self.roles.kind(tested) == Some(Capture::This) {
            self.locals.narrowed.entry(RECEIVER).or_default().extend(regions.clone());
        }
        self.locals.narrowed.entry(self.analysis.text_of(tested)).or_default().extend(regions);
    }

    /// A name that a query shortened, and that is `spelled` back as the source has it, means no local of the short name.
    fn local_name(&self, node: NodeId) -> &str {
        let (text, written) = (self.analysis.text_of(node), self.analysis.span_of(node).of(self.analysis.text));
        let spelled = || self.roles.name_properties.get(&node)?.spelled.as_deref();
        let is_shortened =
            text.len() < written.len() && spelled().is_some_and(|form| form.replace("{}", text) == written);
        if is_shortened { written } else { text }
    }

    /// The scope and the binding that a name at this node means, if it is a local.
    pub fn find_local(&self, node: NodeId) -> Option<(ScopeId, u32)> {
        let name = *self.locals.names.get(names::bare(self.local_name(node)))?;
        let (position, space) = (self.tree[node].start, self.roles.space(node));
        let (mut in_closure, mut isolated) = (false, false);
        for scope in self.draft_chain(self.context(node).scope) {
            let draft = self.draft(scope);
            if let Some(slot) = self.locals.slots.get(&(scope, name)) {
                let is_macro =
                    draft.definition.is_some_and(|id| self.definitions[id.index()].kind == SymbolKind::Macro);
                let fits = |id: &&u32| {
                    let declaration = &self.declarations.list[self.locals.bindings[**id as usize].declaration as usize];
                    match declaration.role.capture {
                        Capture::TypeParameter => matches!(space, Space::Any | Space::Type | Space::Value),
                        _ => !isolated && (is_macro || matches!(space, Space::Any | Space::Value)),
                    }
                };
                let effective =
                    slot.bindings.partition_point(|id| self.locals.bindings[*id as usize].visible_from <= position);
                if slot.has_symbol && (in_closure || effective == 0) && draft.kind != ScopeKind::Type {
                    return None;
                }
                if let Some(found) = slot.bindings[..effective].iter().rev().find(fits) {
                    return Some((scope, *found));
                }
                let is_body =
                    matches!(draft.kind, ScopeKind::Function | ScopeKind::Block) && position >= draft.body_start;
                if self.settings.hoisted_locals && (is_body || in_closure) {
                    let found = slot
                        .bindings
                        .iter()
                        .find(fits)
                        .filter(|id| in_closure || !self.is_in_own_value(**id, position));
                    if let Some(found) = found {
                        return Some((scope, *found));
                    }
                }
                if slot.has_symbol {
                    return None;
                }
            }
            in_closure |= draft.kind == ScopeKind::Function;
            isolated |= draft.isolated;
        }
        None
    }

    fn is_in_own_value(&self, binding: u32, position: u32) -> bool {
        let role = &self.declarations.list[self.locals.bindings[binding as usize].declaration as usize].role;
        role.part(Capture::Each).is_some_and(|iterated| self.tree[iterated].range().contains(&position))
    }
}
