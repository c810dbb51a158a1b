//! Looks a bare name up: scope by scope outward, and then in the prelude.

use std::sync::Arc;

use crate::language::{BareMembers, ModuleStyle};
use crate::model::{
    Expression, ExpressionId, FileId, ImportId, Key, Marks, Qualifier, ScopeId, ScopeKind, Space, Symbol, SymbolKind,
    Usage,
};
use crate::project::paths::folder_of;
use crate::resolve::evidence::{Origin, Reason};
use crate::resolve::found::{Found, Hit, Want};
use crate::resolve::solver::{Asker, Names, Part};
use crate::resolve::value::{Module, Place, Value};
use crate::resolve::world::{Entry, World};

/// How many files are searched for a sign that the project defines a name.
const MOST_DEFINING_FILES: usize = 64;

/// Which of a scope's names a look-up may see.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::resolve) enum Access {
    Inside,
    /// From inside, for the first name of this import, which cannot come from itself or from a later wildcard.
    Importing(ImportId),
    Outside,
    /// Only the imports that serve other files.
    Everywhere,
}

impl<'v> Names<'_, 'v> {
    pub fn find_name(&mut self, start: Place, want: Want<'v>, in_header: bool) -> Found<'v> {
        if let Some(module) = self.modules().path_keyword(start, want.name) {
            return Found::Value(Value::Module(module));
        }
        let written = in_header.then(|| self.find_outward(start, want, false, Access::Inside)).and_then(Found::some);
        let found = written.unwrap_or_else(|| self.find_outward(start, want, true, Access::Inside));
        self.world.within_overload_limit(found)
    }

    /// Without `inherited`, only the members written in a type's own body are seen.
    pub fn find_outward(&mut self, start: Place, want: Want<'v>, inherited: bool, access: Access) -> Found<'v> {
        let world = self.world.clone();
        let bare_members = world.settings(start.file).bare_members;
        let (mut in_function, mut in_static, mut in_readonly, mut may_be_inherited) = (false, false, false, false);
        for scope in world.interface(start.file).scope_chain(start.scope) {
            let place = Place { file: start.file, scope };
            let found = match (world.scope(place).kind, bare_members) {
                (ScopeKind::Module, _) if access == Access::Inside => {
                    let compute = |solver: &mut Self| solver.find_in_modules(place, want, access);
                    self.remember(|memory| &mut memory.outer_names, (place, want), compute).some()
                }
                (ScopeKind::Module, _) => self.find_in_modules(place, want, access).some(),
                (ScopeKind::Type, BareMembers::Never) if world.scope(place).open => self.hidden_import(place, want),
                (ScopeKind::Type | ScopeKind::Extension, BareMembers::Never) => continue,
                (ScopeKind::Type | ScopeKind::Extension, BareMembers::Body) if in_function => continue,
                (ScopeKind::Extension, _) if world.scope(place).open => continue,
                (ScopeKind::Type | ScopeKind::Extension, BareMembers::Always) if inherited => {
                    let this = self.inference().this(place);
                    let this = if in_readonly { this.qualified(Qualifier::Const) } else { this };
                    let this = if in_static { this.as_type() } else { this };
                    self.bare_member(&this, want, &mut may_be_inherited)
                        .or_else(|| self.find_in_scope(place, want, access))
                        .or_else(|| self.around_owner(place, &this, want))
                }
                (ScopeKind::Type, BareMembers::Always) => {
                    let parts = world.opener(place).map(|class| self.merged_parts(class)).unwrap_or_default();
                    let mut parts = std::iter::once(place).chain(parts.iter().filter_map(|part| world.inside(*part)));
                    parts.find_map(|part| self.find_in_scope(part, want, access))
                }
                (ScopeKind::Function, BareMembers::Always) if inherited && want.space != Space::Type => {
                    in_readonly |= world.opener(place).is_some_and(|function| world.is(function, Marks::READONLY));
                    in_static |= world
                        .opener(place)
                        .is_some_and(|function| world.is(function, Marks::STATIC) && !world.takes_receiver(function));
                    self.find_in_scope(place, want, access).or_else(|| {
                        let receiver = self
                            .aside(|solver| Some(solver.inference().value(place.file, world.scope(place).extended?)))
                            .0?;
                        self.bare_member(&receiver, want, &mut may_be_inherited)
                    })
                }
                _ => self.find_in_scope(place, want, access),
            };
            match (found, world.scope(place).kind) {
                (Some(found), _) => return found,
                (None, ScopeKind::Module) => break,
                (None, kind) => in_function |= kind != ScopeKind::Block,
            }
        }
        if may_be_inherited { Found::outside(want.name, Reason::OutsideBase.into()) } else { Found::Nothing }
    }

    /// An open type's members are seen around it, but they do not hide an import from the type's own code.
    fn hidden_import(&mut self, open: Place, want: Want<'v>) -> Option<Found<'v>> {
        let world = self.world.clone();
        world.definitions_in(open, want.name).next()?;
        let (imports, around) = (&world.interface(open.file).imports, world.scope(open).parent?);
        let import = world.table(open.file).entries(want.name).iter().find_map(|entry| match *entry {
            Entry::Import(id) if imports[id.index()].scope == around && !imports[id.index()].export_only => Some(id),
            _ => None,
        })?;
        self.modules().imported(open.file, import, want.space, want.usage).some()
    }

    fn bare_member(&mut self, receiver: &Value<'v>, want: Want<'v>, may_be_inherited: &mut bool) -> Option<Found<'v>> {
        let (member, guess) = self.aside(|solver| solver.declared_member(receiver, want));
        *may_be_inherited |= member.is_external();
        let member = member.some().filter(|member| !member.is_external())?;
        self.rest_on(guess);
        Some(member)
    }

    /// In the types and the namespace around the type that an extension adds to.
    fn around_owner(&mut self, extension: Place, owner: &Value<'v>, want: Want<'v>) -> Option<Found<'v>> {
        let world = self.world.clone();
        let Value::Object(owner, _) = owner.plain() else { return None };
        if world.scope(extension).kind != ScopeKind::Extension || !world.rules(extension.file).owner_scopes_visible {
            return None;
        }
        let interface = world.interface(owner.file);
        let around = interface.scope_chain(owner.scope).skip(1).map(|scope| Place { scope, ..*owner });
        let mut types = around.filter(|outer| world.scope(*outer).kind == ScopeKind::Type);
        let in_type = types.find_map(|outer| self.bare_member(&Value::object(outer).as_type(), want, &mut false));
        let namespace = interface.namespace(owner.scope);
        let is_elsewhere = !world.interface(extension.file).namespace(extension.scope).starts_with(namespace);
        in_type
            .or_else(|| is_elsewhere.then(|| self.modules().module_own(&Module::Namespace(namespace.into()), want))?)
    }

    /// What an alias names. One of a generic type names that type, and stands for it with its arguments.
    fn aliased(&mut self, file: FileId, value: ExpressionId) -> Found<'v> {
        if let Expression::Generic { base, .. } = *self.world.body(file).expression(value)
            && let Found::Symbols(hit) = self.inference().find(file, base)
            && self.world.definition(hit.candidates[0].symbol).kind.is_type()
        {
            let embedded = Some(self.inference().value(file, value));
            return Found::Symbols(Arc::new(Hit { embedded, ..Hit::clone(&hit) }));
        }
        self.inference().find(file, value)
    }

    /// What a bare name would mean if no type around it had such a member.
    pub fn find_past_members(&mut self, start: Place, want: Want<'v>) -> Found<'v> {
        let module = self.world.module_around(start);
        self.find_outward(module, want, true, Access::Inside)
    }

    fn find_in_scope(&mut self, place: Place, want: Want<'v>, access: Access) -> Option<Found<'v>> {
        self.declared_in(place, want, access)
            .or_else(|| self.modules().through_wildcards(place, want, access).filter(|found| !found.is_external()))
    }

    /// Definitions, aliases, named imports and inline modules of one scope.
    pub fn declared_in(&mut self, place: Place, want: Want<'v>, access: Access) -> Option<Found<'v>> {
        let world = self.world.clone();
        let (file, interface) = (place.file, world.interface(place.file));
        let entries = world.table(file).entries(want.name);
        if entries.is_empty() {
            return None;
        }
        let entries = &entries[entries.partition_point(|entry| entry.definition().is_some())..];
        let must_be_exported =
            access == Access::Outside && world.settings(file).marked_exports && !world.is_library(file);
        let is_module = world.scope(place).kind == ScopeKind::Module;
        // A constructor that bears its class's name never hides the class.
        let is_own_name =
            world.opener(place).map_or(&world.scope(place).name, |own| &world.definition(own).name) == want.name;
        let definitions = world.definitions_in(place, want.name).filter(|symbol| {
            (!must_be_exported || world.is(*symbol, Marks::EXPORT))
                && (access == Access::Outside || !world.is(*symbol, Marks::EXPORT_ONLY))
                && (is_module || !world.is(*symbol, Marks::ASSIGNED))
                && !(is_own_name && world.is(*symbol, Marks::CONSTRUCTOR))
        });
        let symbols = world.suitable(definitions, &want);
        // Before `::`, a module beats a function of its name.
        let may_be_module =
            want.usage == Usage::Qualifier && symbols.iter().all(|symbol| world.definition(*symbol).kind.is_function());
        // A name that is set to null where its import fails is that import.
        let is_null = |symbol: &Symbol| {
            world
                .definition(*symbol)
                .value
                .is_some_and(|value| *world.body(file).expression(value) == Expression::Nothing)
        };
        let may_be_import =
            entries.iter().any(|entry| matches!(entry, Entry::Import(_))) && symbols.iter().all(is_null);
        if !symbols.is_empty() && !may_be_module && !may_be_import {
            return Some(Found::of(symbols));
        }
        let mut fallback = Found::of(symbols).some();
        for entry in entries {
            let found = match *entry {
                Entry::Alias(position) => {
                    let alias = &interface.aliases[position as usize];
                    let means_original = want.type_arguments > 0 && alias.original == alias.name;
                    let is_visible = alias.scope == place.scope
                        && (access == Access::Outside || !alias.export_only)
                        && !means_original;
                    let compute = |solver: &mut Self| solver.aliased(file, alias.value);
                    is_visible.then(|| self.remember(|memory| &mut memory.aliases, (file, position), compute))
                }
                Entry::Import(id) => {
                    let import = &interface.imports[id.index()];
                    let is_visible = match access {
                        Access::Outside => import.reexport,
                        Access::Everywhere => import.global,
                        _ => !import.export_only,
                    };
                    // An import of a name cannot begin with a namesake import.
                    let is_circular = matches!(access, Access::Importing(own) if own == id || (!import.by_file && import.path.first().is_some_and(|first| first == want.name)));
                    let is_own = access == Access::Outside
                        && want.from == file
                        && world.settings(file).submodules
                        && world.location(file, id).files() == [file];
                    (import.scope == place.scope && is_visible && !is_circular && !is_own)
                        .then(|| self.modules().imported(file, id, want.space, want.usage))
                }
                Entry::Module(scope) if world.settings(file).modules == ModuleStyle::File || world.is_library(file) => {
                    let module = Value::Module(Module::Scope(Place { file, scope }));
                    (interface.scope(scope).parent == Some(place.scope)).then_some(Found::Value(module))
                }
                _ => None,
            };
            let is_module = matches!(found, Some(Found::Value(Value::Module(_))));
            match found {
                Some(found @ Found::Symbols(_))
                    if !may_be_module
                        || found.first().is_some_and(|first| !world.definition(first).kind.is_function()) =>
                {
                    return Some(found);
                }
                Some(found) if is_module && want.usage == Usage::Qualifier => return Some(found),
                Some(_) if is_module && want.space == Space::Macro => {}
                Some(found)
                    if fallback
                        .as_ref()
                        .is_none_or(|earlier| earlier.first().is_none() && found.clone().some().is_some()) =>
                {
                    fallback = Some(found)
                }
                _ => {}
            }
        }
        fallback
    }

    /// From a module scope outward: its own names, its namespace, then its wildcards.
    fn find_in_modules(&mut self, start: Place, want: Want<'v>, access: Access) -> Found<'v> {
        let world = self.world.clone();
        let (interface, settings) = (world.interface(start.file), world.settings(start.file));
        let mut may_be_imported = false;
        for scope in interface.scope_chain(start.scope) {
            let place = Place { file: start.file, scope };
            let own = self.declared_in(place, want, access);
            let is_shared = |symbol: Symbol| {
                let definition = world.definition(symbol);
                let is_overload = settings.overloads && definition.kind.is_function();
                let is_other_space = definition.kind.is_type()
                    && ((definition.space == Space::Tag) != (want.space == Space::Tag)
                        || (settings.rules.types_by_arity && !world.takes_type_arguments(symbol, &want)));
                let may_be_redefined = definition.kind == SymbolKind::Macro && world.includes_after(symbol);
                symbol.file == place.file
                    && definition.name == want.name
                    && (is_overload
                        || is_other_space
                        || may_be_redefined
                        || world.is_specialisation(symbol)
                        || world.is(symbol, Marks::DECLARATION | Marks::INACTIVE))
            };
            let shares_namespace = settings.modules == ModuleStyle::Namespace && !world.is_library(place.file);
            match own {
                Some(Found::Nothing) if want.space != Space::Any => {}
                Some(found) if !(shares_namespace && found.first().is_some_and(is_shared)) => return found,
                _ => {}
            }
            if let Some(found) =
                self.in_own_module(place, want).or_else(|| self.modules().by_package_name(place, want.name))
            {
                return found;
            }
            if matches!(access, Access::Importing(_)) && settings.builtins.iter().any(|builtin| builtin == want.name) {
                break;
            }
            match self.modules().through_wildcards(place, want, access) {
                Some(found) if found.is_external() && matches!(found, Found::Value(Value::External("", ..))) => {
                    may_be_imported = true
                }
                Some(found) => return found,
                None => {}
            }
            if world.scope(place).sealed {
                break;
            }
        }
        match (access == Access::Inside).then(|| self.modules().imported_elsewhere(want)).flatten() {
            Some(found) if !found.is_external() => found,
            outside => self.in_prelude(want, may_be_imported || outside.is_some()),
        }
    }

    /// In the other files of the module that this scope is a part of.
    fn in_own_module(&mut self, place: Place, want: Want<'v>) -> Option<Found<'v>> {
        let (scope, settings) = (self.world.scope(place), self.world.settings(place.file));
        if scope.kind != ScopeKind::Module || self.world.is_library(place.file) {
            return None;
        }
        match settings.modules {
            ModuleStyle::File => None,
            ModuleStyle::Folder => {
                let package = Module::Package(folder_of(self.world.path(place.file)), &scope.name);
                self.modules().module_own(&package, want)
            }
            ModuleStyle::Namespace => {
                let outer = scope.parent.map_or(0, |parent| self.world.interface(place.file).namespace(parent).len());
                let enclosing = scope.name.rmatch_indices('.').map(|(end, _)| &scope.name[..end]);
                let enclosing = enclosing.take_while(|name| settings.nested_namespaces && name.len() > outer);
                let mut namespaces = std::iter::once(scope.name.as_str()).chain(enclosing);
                namespaces.find_map(|namespace| self.modules().module_own(&Module::Namespace(namespace.into()), want))
            }
        }
    }

    /// What is visible everywhere: other packages by name, globals, the language's library and built-ins.
    fn in_prelude(&mut self, want: Want<'v>, may_be_imported: bool) -> Found<'v> {
        let world = self.world.clone();
        let settings = world.settings(want.from);
        let is_path = settings.rules.packages_in_prelude && want.usage == Usage::Qualifier;
        if is_path
            && !world.is_library(want.from)
            && let Some(module) = self.modules().module_at(&world.locate(want.from, want.name), want.from)
        {
            return Found::Value(Value::Module(module));
        }
        if let Some(found) = self.modules().global(want).some() {
            return found;
        }
        let reason = if settings.builtins.iter().any(|builtin| builtin == want.name) {
            Reason::BuiltIn
        } else if is_path {
            world.outside_reason(want.from, want.name)
        } else if may_be_imported {
            Reason::Wildcard
        } else {
            Reason::Undefined
        };
        let foreign = self.foreign(want, reason.into());
        if !foreign.is_external() || reason != Reason::Undefined {
            return foreign;
        }
        // Where names can arrive without an import, one that the project does not define comes from outside.
        let is_ambient = settings.rules.ambient_names || want.space == Space::Macro;
        if world.is_library(want.from) || (is_ambient && !world.defines_anywhere(want)) {
            foreign
        } else {
            Found::Nothing
        }
    }

    /// A name from outside the project: the library's declaration of it, if there is one.
    pub fn foreign(&mut self, want: Want<'v>, origin: Origin) -> Found<'v> {
        let library = self.world.library_of(want.from);
        let top = Place { file: library, scope: ScopeId::FILE };
        let declared = if self.world.table(library).entries(want.name).is_empty() {
            None
        } else {
            self.declared_in(top, want, Access::Outside)
        };
        declared.and_then(Found::some).unwrap_or(Found::outside(want.name, origin))
    }
}

impl World<'_> {
    /// Whether the project defines something that a bare name could mean, if only it were in scope.
    fn defines_anywhere(&self, want: Want) -> bool {
        let (name, with_members) = (want.name, self.settings(want.from).bare_members == BareMembers::Always);
        let keys = match with_members {
            true => vec![Key::defines(name)],
            false => vec![Key::in_namespace("", name), Key::private_in("", name), Key::nests(name)],
        };
        let files = keys.into_iter().flat_map(|key| self.files_defining(name, key, want.from));
        let mut symbols = files.take(MOST_DEFINING_FILES).flat_map(|file| self.definitions_named(file, name));
        symbols.any(|symbol| self.fits(symbol, &want) && (with_members || !self.is_member(symbol)))
    }
}
