//! One pass over the tree that opens scopes and hands each declaration to its place.

use super::declarations::Declaration;
use super::roles::{Labels, Receiver, Role};
use super::{Extractor, names};
use crate::language::query::{Capture, NodeId};
use crate::model::{Alias, DefinitionId, Expression, Kinds, ReferenceKind, Scope, ScopeId, ScopeKind, SignatureId};

/// What is true of a node because of the nodes around it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Context {
    /// A position among the drafts.
    pub scope: ScopeId,
    /// The innermost draft definition around it.
    pub definition: Option<DefinitionId>,
    /// The function that `@result` returns from.
    pub function: Option<SignatureId>,
    pub parameters_of: ParameterOwner,
    /// The kind of every name in an annotation.
    pub annotation: Kinds,
    pub skip: bool,
    pub inactive: bool,
    pub in_header: bool,
    /// Where the innermost conditional part ends.
    pub branch_end: Option<u32>,
    /// A position in `import_prefixes`.
    pub import_prefix: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum ParameterOwner {
    /// They are part of a type, like those of a function pointer.
    #[default]
    Nobody,
    Function(SignatureId),
    /// A class with a primary constructor.
    Class(DefinitionId),
}

pub(super) struct ScopeDraft {
    pub kind: ScopeKind,
    pub parent: Option<ScopeId>,
    pub definition: Option<DefinitionId>,
    pub name: String,
    pub start: u32,
    /// Names before it are in the header.
    pub body_start: u32,
    pub open: bool,
    pub isolated: bool,
    /// It holds type parameters, and definitions pass through it.
    pub header: bool,
    pub rebinds: bool,
    /// The function whose receiver may be what `self` is inside.
    pub receiver: Option<SignatureId>,
    pub is_package: bool,
    /// It is an object literal, which only its own methods take as `self`.
    pub is_record: bool,
    /// Something other than a local is declared in it.
    pub needed: bool,
    pub extended: Option<NodeId>,
    pub bases: Vec<NodeId>,
    pub type_parameters: Vec<u32>,
    /// The finished scope that stands for it.
    pub settled: ScopeId,
}

const CHANGES_CONTEXT: Labels = Labels::SKIP
    .union(Labels::RESULT)
    .union(Labels::BRANCH)
    .union(Labels::OTHERWISE)
    .union(Labels::ANNOTATION)
    .union(Labels::RETURN_TYPE)
    .union(Labels::BASE)
    .union(Labels::OWNER)
    .union(Labels::OUTER)
    .union(Labels::DECLARES)
    .union(Labels::OPENS_SCOPE);

impl<'a> Extractor<'a> {
    pub(super) fn context(&self, node: NodeId) -> &Context {
        &self.contexts[self.context_of[node.index()] as usize]
    }

    pub(super) fn draft(&self, scope: ScopeId) -> &ScopeDraft {
        &self.scopes[scope.index()]
    }

    pub(super) fn draft_chain(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> {
        std::iter::successors(Some(scope), |link| self.draft(*link).parent)
    }

    pub(super) fn walk(&mut self) {
        let mut file = Context::default();
        self.open_scope(ScopeKind::Module, NodeId::ROOT, &mut file);
        self.scopes[0].parent = None;
        self.contexts.push(file);
        for &node in &self.analysis.order {
            let outer = self.tree[node].parent.map_or(0, |parent| self.context_of[parent.index()]);
            self.context_of[node.index()] = outer;
            if self.roles.has(node, CHANGES_CONTEXT) || self.roles.kind(node) == Some(Capture::Function) {
                let mut context = self.contexts[outer as usize];
                self.enter(node, &mut context);
                if context != self.contexts[outer as usize] {
                    self.set_context(node, context);
                }
            }
        }
    }

    fn set_context(&mut self, node: NodeId, context: Context) {
        self.context_of[node.index()] = self.contexts.len() as u32;
        self.contexts.push(context);
    }

    fn enter(&mut self, node: NodeId, context: &mut Context) {
        let labels = self.roles.labels(node);
        self.apply_labels(node, labels, context);
        let outside = *context;
        let declarations = if labels.contains(Labels::DECLARES) { self.declarations.at(node) } else { &[] };
        let list = &self.declarations.list;

        // Definitions and imports stand outside any scope that their node opens; locals stand inside it.
        for &index in declarations {
            self.declare_outside(index, &outside, context);
        }
        let opened_by_definition =
            self.draft(context.scope).start == self.tree[node].start && context.scope != outside.scope;
        if let Some(function) = self.roles.expression(node).filter(|role| role.capture == Capture::Function)
            && context.function == outside.function
        {
            self.open_closure(function, context);
        } else if let Some(role) = labels.contains(Labels::OPENS_SCOPE).then(|| &self.roles.scopes[&node]) {
            self.open_captured_scope(role, opened_by_definition, context);
        }
        for &index in declarations {
            let declaration = &list[index as usize];
            match declaration.role.capture {
                Capture::Local | Capture::Assign => self.declare_local(index, context),
                Capture::TypeParameter => self.declare_type_parameter(index, context),
                Capture::Bound | Capture::Narrow => self.locals.defer(index),
                capture if capture.is_parameter() => {
                    self.declare_parameter(declaration, index, &outside);
                    if context.function == outside.function {
                        context.parameters_of = ParameterOwner::Nobody;
                    }
                }
                _ => {}
            }
        }
    }

    fn apply_labels(&mut self, node: NodeId, labels: Labels, context: &mut Context) {
        context.skip |= labels.contains(Labels::SKIP);
        context.in_header |= labels.intersects(Labels::BASE | Labels::OWNER);
        if labels.contains(Labels::OTHERWISE) {
            context.inactive = self.inactive_at.remove(&node).unwrap_or(context.inactive);
        }
        if labels.contains(Labels::BRANCH) {
            context.branch_end = Some(self.tree[node].end);
        }
        if context.annotation.is_empty() && labels.intersects(Labels::ANNOTATION | Labels::RETURN_TYPE) {
            let kind = if labels.contains(Labels::RETURN_TYPE) { ReferenceKind::Ret } else { ReferenceKind::Par };
            context.annotation = Kinds::of(kind);
        }
        if labels.contains(Labels::OUTER) {
            self.locals.leave_to_outer(context.scope, self.analysis.text_of(node));
        }
        if let Some(function) = context.function.filter(|_| labels.contains(Labels::RESULT)) {
            self.signatures[function.index()].results.push(node);
        }
        if labels.contains(Labels::BASE) {
            let holds_members =
                |scope: &ScopeId| matches!(self.draft(*scope).kind, ScopeKind::Type | ScopeKind::Extension);
            let holder = self.draft_chain(context.scope).find(holds_members);
            if let Some(scope) = holder {
                self.scopes[scope.index()].bases.push(node);
            }
        }
    }

    fn declare_outside(&mut self, index: u32, outside: &Context, context: &mut Context) {
        let declaration = &self.declarations.list[index as usize];
        let role = &declaration.role;
        match role.capture {
            capture if capture.is_definition() => self.declare_definitions(index, outside, context),
            Capture::Extension => self.open_extension(role, role.node, context),
            Capture::Conditional => self.enter_conditional(role, context),
            Capture::Package => self.open_package(role, context),
            Capture::Import => self.declare_import(declaration, outside, context),
            Capture::ImportGroup => self.open_import_group(role, context),
            Capture::Alias => self.declare_alias(declaration, outside),
            _ => {}
        }
    }

    pub(super) fn open_scope(&mut self, kind: ScopeKind, node: NodeId, context: &mut Context) -> &mut ScopeDraft {
        let start = self.tree[node].start;
        let id = self.scopes.len();
        self.scopes.push(ScopeDraft {
            kind,
            parent: Some(context.scope),
            definition: None,
            name: String::new(),
            start,
            body_start: start,
            open: false,
            isolated: false,
            header: false,
            rebinds: false,
            receiver: None,
            is_package: false,
            is_record: false,
            needed: !matches!(kind, ScopeKind::Block | ScopeKind::Function),
            extended: None,
            bases: Vec::new(),
            type_parameters: Vec::new(),
            settled: ScopeId::FILE,
        });
        context.scope = ScopeId::new(id);
        if kind != ScopeKind::Block {
            context.branch_end = None;
        }
        &mut self.scopes[id]
    }

    /// Opens the scope of a definition or a closure.
    pub(super) fn open_scope_of(&mut self, kind: ScopeKind, role: &Role, context: &mut Context) -> &mut ScopeDraft {
        let body_start = role.part(Capture::Body).map(|body| self.tree[body].start);
        let scope = self.open_scope(kind, role.node, context);
        scope.body_start = body_start.unwrap_or(scope.start);
        scope.isolated = role.properties.isolated;
        scope.rebinds = role.properties.rebinds;
        scope
    }

    fn open_closure(&mut self, role: &'a Role<'a>, context: &mut Context) {
        let definition = self.absorbed.get(&role.node).copied();
        self.open_scope_of(ScopeKind::Function, role, context).definition = definition;
        let signature = self.open_signature(role, true, context);
        self.signature_at.insert(role.node, signature);
        if let Some(definition) = definition {
            self.definitions[definition.index()].absorb(context.scope, Some(signature), role.part(Capture::Body));
        }
    }

    /// A scope capture on a node whose definition has just opened one refines that scope.
    fn open_captured_scope(&mut self, role: &Role, refines: bool, context: &mut Context) {
        let kind = match role.capture {
            Capture::ScopeFunction => ScopeKind::Function,
            Capture::ScopeType => ScopeKind::Type,
            Capture::ScopeModule => ScopeKind::Module,
            _ => ScopeKind::Block,
        };
        let name = (kind == ScopeKind::Module).then(|| self.module_name(role, context.scope));
        if !refines {
            let definition = self.absorbed.get(&role.node).copied().filter(|_| kind == ScopeKind::Type);
            self.open_scope(kind, role.node, context).definition = definition;
            if let Some(definition) = definition {
                self.definitions[definition.index()].absorb(context.scope, None, Some(role.node));
            }
        }
        if kind == ScopeKind::Type {
            self.type_scope_at.insert(role.node, context.scope);
        }
        let properties = role.properties;
        let scope = &mut self.scopes[context.scope.index()];
        scope.kind = if refines && scope.kind == ScopeKind::Extension { scope.kind } else { kind };
        scope.needed |= kind == ScopeKind::Type;
        scope.open |= properties.open || (kind == ScopeKind::Module && role.part(Capture::Name).is_none());
        scope.isolated |= properties.isolated;
        scope.header = properties.header;
        scope.is_record = self.roles.kind(role.node) == Some(Capture::Record);
        scope.bases.extend(role.all(Capture::Base));
        if let Some(name) = name {
            scope.name = name;
        }
    }

    pub(super) fn open_extension(&mut self, role: &Role, node: NodeId, context: &mut Context) {
        let Some(owner) = role.part(Capture::Owner) else { return };
        let tail = self.roles.tail(owner);
        let name = match self.roles.expression(tail).and_then(|role| role.properties.type_name.as_deref()) {
            Some(built_in) => built_in.to_owned(),
            None => names::compact(self.analysis.text_of(tail)).replace('.', ""),
        };
        // Capitalised qualifiers are outer types, and so part of its name. Others are namespaces.
        let before = |name: &NodeId| match self.roles.receiver(*name) {
            Some(Receiver::Node(before)) => Some(self.roles.tail(before)),
            _ => None,
        };
        let outer = std::iter::successors(before(&tail), before).map(|outer| self.analysis.text_of(outer));
        let outer =
            outer.take_while(|outer| self.settings.rules.capitalised_owners && outer.starts_with(char::is_uppercase));
        let name = outer.fold(name, |name, outer| format!("{outer}.{name}"));
        let scope = self.open_scope(ScopeKind::Extension, node, context);
        (scope.name, scope.extended, scope.open) = (name, Some(owner), role.properties.open);
    }

    /// A package clause is a module that runs to the end of its parent.
    fn open_package(&mut self, role: &Role, context: &mut Context) {
        let Some(parent) = self.tree[role.node].parent else { return };
        let previous = self.draft(context.scope);
        if previous.is_package && !role.properties.open {
            context.scope = previous.parent.unwrap_or_default();
        }
        let name = self.module_name(role, context.scope);
        let scope = self.open_scope(ScopeKind::Module, role.node, context);
        (scope.name, scope.is_package) = (name, true);
        self.set_context(parent, *context);
        context.skip = true;
    }

    fn module_name(&self, role: &Role, around: ScopeId) -> String {
        let outer =
            self.draft_chain(around).map(|scope| self.draft(scope)).find(|scope| scope.kind == ScopeKind::Module);
        let outer = outer.map(|scope| scope.name.as_str()).filter(|name| !name.is_empty());
        let written = role.part(Capture::Name).map(|name| self.analysis.text_of(name)).unwrap_or_default();
        outer.into_iter().chain(names::segments(written, self.settings)).collect::<Vec<_>>().join(".")
    }

    fn declare_alias(&mut self, declaration: &Declaration, context: &Context) {
        let role = &declaration.role;
        let written = declaration.names.first().map(|(name, _)| names::bare(self.analysis.text_of(*name)));
        let (Some(name), Some(value)) = (role.properties.name.as_deref().or(written), role.part(Capture::Value)) else {
            return;
        };
        let export_only = role.properties.export_only;
        let scope = self.place_for_names(context.scope, export_only);
        let named = Some(self.roles.tail(value)).filter(|tail| self.roles.has(*tail, Labels::NAME));
        let original = named.map(|tail| names::bare(self.analysis.text_of(tail))).unwrap_or_default().into();
        let name_span = declaration.names.first().map(|(name, _)| self.analysis.name_span(*name));
        let alias = Alias { name: name.into(), name_span, original, scope, value: Default::default(), export_only };
        self.interface.aliases.push(alias);
        self.alias_values.push(value);
    }

    /// The scope that a definition, import or alias goes in, which is thereby needed.
    pub(super) fn place_for_names(&mut self, scope: ScopeId, in_module: bool) -> ScopeId {
        let fits = |scope: &ScopeDraft| if in_module { scope.kind == ScopeKind::Module } else { !scope.header };
        let place = self.draft_chain(scope).find(|scope| fits(self.draft(*scope))).unwrap_or_default();
        self.scopes[place.index()].needed = true;
        place
    }

    /// The scope whose instance `self` is.
    pub(super) fn this_scope(&self, scope: ScopeId) -> Option<ScopeId> {
        let mut in_own_method = false;
        for id in self.draft_chain(scope) {
            let draft = self.draft(id);
            let is_method = || draft.definition.is_some_and(|method| self.definitions[method.index()].is_member());
            match draft.kind {
                ScopeKind::Type if in_own_method || !draft.is_record => return Some(id),
                ScopeKind::Extension if !draft.open => return Some(id),
                ScopeKind::Function if draft.rebinds && !is_method() => return draft.definition.map(|_| id),
                _ => in_own_method |= draft.rebinds,
            }
        }
        None
    }

    /// Drops the scopes that hold only locals.
    pub(super) fn settle_scopes(&mut self) {
        for index in 0..self.scopes.len() {
            let draft = &self.scopes[index];
            let parent = draft.parent.map(|parent| self.draft(parent).settled);
            let definition = draft.definition.and_then(|definition| self.definitions[definition.index()].settled);
            let settled = if draft.needed || definition.is_some() {
                let (kind, name, open) = (draft.kind, draft.name.clone(), draft.open || draft.header);
                let sealed = draft.isolated && kind == ScopeKind::Module;
                let (extended, bases, type_parameters) = Default::default();
                self.interface.scopes.push(Scope {
                    kind,
                    parent,
                    definition,
                    name,
                    open,
                    sealed,
                    extended,
                    bases,
                    type_parameters,
                });
                ScopeId::new(self.interface.scopes.len() - 1)
            } else {
                parent.unwrap_or_default()
            };
            self.scopes[index].settled = settled;
        }
    }

    pub(super) fn describe_scopes(&mut self) {
        for index in 0..self.scopes.len() {
            let draft = &self.scopes[index];
            if !draft.needed && draft.definition.is_none_or(|id| self.definitions[id.index()].settled.is_none()) {
                continue;
            }
            let (settled, extended, bases) = (draft.settled, draft.extended, draft.bases.clone());
            let header = draft
                .parent
                .map(|parent| self.draft(parent))
                .filter(|parent| parent.header && parent.definition.is_none());
            let parameters = header.iter().flat_map(|header| &header.type_parameters).chain(&draft.type_parameters);
            let parameters: Vec<u32> = parameters.copied().collect();
            let receiver = draft.receiver.filter(|_| !draft.rebinds).map(Expression::Receiver);
            let extended = extended
                .map(|owner| self.expression(owner))
                .or(receiver.map(|receiver| self.shared_expression(receiver)));
            let bases = bases.into_iter().map(|base| self.expression(base)).collect();
            let type_parameters = parameters.into_iter().map(|binding| self.local(binding)).collect();
            let scope = &mut self.interface.scopes[settled.index()];
            (scope.extended, scope.bases, scope.type_parameters) = (extended, bases, type_parameters);
        }
        for index in 0..self.interface.imports.len() {
            self.interface.imports[index].scope = self.draft(self.interface.imports[index].scope).settled;
        }
        for index in 0..self.alias_values.len() {
            self.interface.aliases[index].scope = self.draft(self.interface.aliases[index].scope).settled;
            self.interface.aliases[index].value = self.expression(self.alias_values[index]);
        }
    }
}
