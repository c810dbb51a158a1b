//! Follows imports, and finds names in modules, packages and namespaces.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::paths::Location;
use crate::language::ModuleStyle;
use crate::model::{FileId, ImportBinding, ImportId, Key, Marks, ScopeId, ScopeKind, Space, Symbol, Usage};
use crate::project::paths::{folder_of, join_inside};
use crate::resolve::evidence::{Origin, Reason};
use crate::resolve::found::{Found, Want};
use crate::resolve::names::Access;
use crate::resolve::solver::{Modules, Part};
use crate::resolve::value::{Module, Place, Value};
use crate::resolve::world::Entry;
use crate::resolve::world::World;

impl<'v> Modules<'_, 'v> {
    /// What the name that an import binds means.
    pub fn imported(&mut self, file: FileId, id: ImportId, space: Space, usage: Usage) -> Found<'v> {
        self.remember(
            |memory| &mut memory.imports,
            (file, id, space, usage),
            |solver| {
                let import = &solver.world.interface(file).imports[id.index()];
                if let ImportBinding::Root(first) = &import.binding {
                    let location = solver.world.locate(file, first);
                    return solver.found_at(&location, first, file).through_import(file, id);
                }
                let found = solver.follow_import(file, id, space, usage, &mut |_| ());
                match &found {
                    Found::Value(Value::Module(module))
                        if usage != Usage::Qualifier && import.path.is_empty() && !import.whole =>
                    {
                        solver.default_export(module, Want { space, usage, ..Want::any("", file) }).unwrap_or(found)
                    }
                    _ => found,
                }
            },
        )
    }

    /// Follows an import's whole path, reporting each module on the way.
    pub(super) fn follow_import(
        &mut self,
        file: FileId,
        id: ImportId,
        space: Space,
        usage: Usage,
        visit: &mut dyn FnMut(&Module<'v>),
    ) -> Found<'v> {
        let world = self.world.clone();
        let (import, settings) = (&world.interface(file).imports[id.index()], world.settings(file));
        let want_at = |position: usize| {
            let name = import.path[position].as_str();
            if position + 1 == import.path.len() {
                Want { space, usage, ..Want::any(name, file) }
            } else {
                Want::qualifier(name, file)
            }
        };
        let place = Place { file, scope: import.scope };
        let (mut found, followed) = if import.by_file {
            (
                self.found_at(
                    world.location(file, id),
                    import.module.rsplit(['/', '.']).next().unwrap_or_default(),
                    file,
                ),
                0,
            )
        } else if let Some(module) = self.path_keyword(place, &import.path[0]) {
            (Found::Value(Value::Module(module)), 1)
        } else if settings.lexical_paths {
            let first = self.names().find_outward(place, want_at(0), false, Access::Importing(id));
            (first.some().unwrap_or(Found::outside(&import.path[0], Origin::import(file, id))), 1)
        } else {
            (Found::Value(Value::Module(Module::Namespace("".into()))), 0)
        };
        for position in followed..import.path.len() {
            let want = want_at(position);
            found = match self.inference().value_of_found(&found, file, Usage::Qualifier) {
                Value::External(.., origin) => {
                    self.names().in_outside_module(file, id, want).unwrap_or_else(|| self.names().foreign(want, origin))
                }
                Value::Module(module) => {
                    visit(&module);
                    let member = self.module_member(&module, want);
                    let is_default = settings.default_export.as_deref() == Some(want.name);
                    member.some().unwrap_or(if is_default { found } else { Found::Nothing })
                }
                holder => self.names().declared_member(&holder, want),
            };
        }
        if let Found::Value(Value::Module(module)) = &found {
            visit(module);
        }
        found.through_import(file, id)
    }

    fn found_at(&mut self, location: &Location, name: &'v str, from: FileId) -> Found<'v> {
        match self.module_at(location, from) {
            Some(module) => Found::Value(Value::Module(module)),
            None if *location == Location::External => Found::outside(name, Reason::UnexplainedImport.into()),
            None => Found::Nothing,
        }
    }

    pub fn module_at(&mut self, location: &Location, from: FileId) -> Option<Module<'v>> {
        match location {
            Location::Files(files) => {
                if files.len() > 1 {
                    self.guess(Reason::Nearest);
                }
                let is_readable = !self.world.interface(files[0]).scopes.is_empty();
                is_readable.then_some(Module::Scope(Place { file: files[0], scope: ScopeId::FILE }))
            }
            Location::Folder(folder) if self.world.settings(from).modules == ModuleStyle::Folder => {
                self.package_in(folder, from)
            }
            Location::Folder(folder) => Some(Module::Folder(folder.as_str().into())),
            Location::External | Location::Missing => None,
        }
    }

    /// The package that a folder's files declare. Tests and scripts there may declare others.
    fn package_in(&mut self, folder: &str, from: FileId) -> Option<Module<'v>> {
        let world = self.world.clone();
        let compute = || {
            let mut counts: FxHashMap<(&str, &str), usize> = FxHashMap::default();
            for file in world
                .view
                .files_under(folder)
                .filter(|file| folder_of(world.path(*file)) == folder && world.are_related(*file, from))
            {
                let package = world
                    .interface(file)
                    .scopes
                    .iter()
                    .find(|scope| scope.kind == ScopeKind::Module && !scope.name.is_empty());
                package
                    .into_iter()
                    .for_each(|scope| *counts.entry((folder_of(world.path(file)), &scope.name)).or_default() += 1);
            }
            let extends_another =
                |name: &str| counts.keys().any(|(_, other)| name != *other && name.starts_with(other));
            let best = counts.iter().min_by_key(|((_, name), count)| {
                (extends_another(name), !folder.ends_with(name), std::cmp::Reverse(**count), *name)
            });
            best.map(|((folder, name), _)| Module::Package(folder, name))
        };
        self.memory().packages.entry(folder.to_owned()).or_insert_with(compute).clone()
    }

    /// The import in this scope whose package calls itself `name`.
    pub fn by_package_name(&mut self, place: Place, name: &'v str) -> Option<Found<'v>> {
        let world = self.world.clone();
        let imports = &world.interface(place.file).imports;
        let mut resembling: Option<((bool, bool), Found<'v>)> = None;
        for &id in world.table(place.file).unnamed_imports() {
            let import = &imports[id.index()];
            if import.scope != place.scope || import.binding != ImportBinding::Package {
                continue;
            }
            match self.module_at(world.location(place.file, id), place.file) {
                Some(module @ Module::Package(_, declared)) if declared == name => {
                    return Some(Found::Value(Value::Module(module)));
                }
                Some(_) => {}
                // An outside package's name is only known to resemble the end of its path.
                None => {
                    let parts = || import.module.rsplit('/').take(2);
                    let likeness =
                        (parts().any(|part| part == name), parts().any(|part| part.replace('-', "").contains(name)));
                    if likeness > (false, false) && resembling.as_ref().is_none_or(|(best, _)| likeness >= *best) {
                        resembling = Some((likeness, Found::outside(name, Origin::import(place.file, id))));
                    }
                }
            }
        }
        resembling.map(|(_, found)| found)
    }

    pub fn module_member(&mut self, module: &Module<'v>, want: Want<'v>) -> Found<'v> {
        if let Some(found) = self.module_own(module, want) {
            return found;
        }
        let Module::Scope(place) = module else {
            return if matches!(module, Module::Package(..)) {
                Found::Nothing
            } else {
                self.names().foreign(want, Reason::Undefined.into())
            };
        };
        if self.world.is_library(place.file) {
            return self.names().foreign(want, Reason::BuiltIn.into());
        }
        let is_default = self.world.settings(place.file).default_export.as_deref() == Some(want.name);
        if is_default {
            return Found::Nothing;
        }
        if let Some(found) = self.through_wildcards(*place, want, Access::Outside) {
            return if found.is_external() { self.names().foreign(want, Reason::Wildcard.into()) } else { found };
        }
        // A file that exports one object has that object's members.
        if let Some(whole) = self.default_export(module, Want::qualifier("", want.from)) {
            let whole = self.inference().value_of_found(&whole, want.from, Usage::Qualifier);
            if !matches!(whole, Value::Module(_)) {
                let member = self.names().declared_member(&whole, want);
                return if member.is_external() && matches!(whole, Value::Function(_)) {
                    Found::Nothing
                } else {
                    member
                };
            }
        }
        // A macro may be exported to the top of its package from wherever it is written.
        self.global(want)
    }

    /// A definition that is visible everywhere.
    pub fn global(&mut self, want: Want<'v>) -> Found<'v> {
        let world = self.world.clone();
        let files = world.files_defining(want.name, Key::global(want.name), want.from);
        let globals = files.into_iter().flat_map(|file| world.definitions_named(file, want.name));
        let globals: Vec<_> = globals.filter(|symbol| world.is(*symbol, Marks::GLOBAL)).collect();
        self.names().choose_across_files(&globals, &want)
    }

    pub fn default_export(&mut self, module: &Module<'v>, want: Want<'v>) -> Option<Found<'v>> {
        let Module::Scope(place) = module else { return None };
        let name = self.world.settings(place.file).default_export.as_deref()?;
        self.names().declared_in(*place, Want { name, ..want }, Access::Outside)?.some()
    }

    /// A module's names, without those that its wildcards bring.
    pub fn module_own(&mut self, module: &Module<'v>, want: Want<'v>) -> Option<Found<'v>> {
        let world = self.world.clone();
        match module {
            Module::Scope(place) => {
                if let Some(module) = self.path_keyword(*place, want.name) {
                    return Some(Found::Value(Value::Module(module)));
                }
                let has_submodules = world.settings(place.file).submodules && world.is_index_file(place.file);
                let submodule = |solver: &mut Self| {
                    solver.submodule(folder_of(world.path(place.file)), want).filter(|_| has_submodules)
                };
                match self.names().declared_in(*place, want, Access::Outside) {
                    Some(Found::Nothing) if has_submodules => submodule(self).or(Some(Found::Nothing)),
                    None if has_submodules => submodule(self),
                    declared => declared,
                }
            }
            Module::Folder(folder) => self.submodule(folder, want).or_else(|| {
                self.found_at(&world.in_other_part(want.from, folder, want.name)?, want.name, want.from).some()
            }),
            Module::Package(folder, package) => {
                let symbols = self.in_namespace(package, want);
                let symbols: Vec<_> =
                    symbols.iter().copied().filter(|symbol| folder_of(world.path(symbol.file)) == *folder).collect();
                // Files for different platforms define one name; any of them is the likely one.
                match self.names().choose_across_files(&symbols, &want) {
                    Found::Ambiguous(twins) => Some(Found::of([twins[0]])),
                    found => found.some(),
                }
            }
            Module::Namespace(namespace) => {
                let symbols = self.in_namespace(namespace, want);
                let inner = || -> Arc<str> {
                    if namespace.is_empty() { want.name.into() } else { format!("{namespace}.{}", want.name).into() }
                };
                let is_function = |symbol: &Symbol| world.definition(*symbol).kind.is_function();
                let may_be_namespace = want.usage == Usage::Qualifier && symbols.iter().all(is_function);
                if may_be_namespace && self.namespace_exists(inner(), want.from) {
                    return Some(Found::Value(Value::Module(Module::Namespace(inner()))));
                }
                let found = self
                    .names()
                    .choose_across_files(&symbols, &want)
                    .some()
                    .or_else(|| self.renamed_in_namespace(namespace, want));
                let is_namespace =
                    found.is_none() && want.usage == Usage::Plain && self.namespace_exists(inner(), want.from);
                if is_namespace { Some(Found::Value(Value::Module(Module::Namespace(inner())))) } else { found }
            }
        }
    }

    fn submodule(&mut self, folder: &str, want: Want<'v>) -> Option<Found<'v>> {
        let location = self.world.try_path(want.from, &join_inside(folder, want.name)?)?;
        self.found_at(&location, want.name, want.from).some()
    }

    /// The symbol whose whole dotted path this is.
    pub fn find_wiring(&mut self, path: &'v str, from: FileId) -> Found<'v> {
        let world = self.world.clone();
        let mut ends = path.rmatch_indices('.').map(|(end, _)| end);
        let start = match world.settings(from).modules {
            ModuleStyle::Namespace => Some((Module::Namespace("".into()), path)),
            _ if world.related_files(Key::defines(path.rsplit('.').next().unwrap_or_default()), from).is_empty() => {
                None
            }
            _ => {
                ends.find_map(|end| Some((self.module_at(&world.locate(from, &path[..end]), from)?, &path[end + 1..])))
            }
        };
        let Some((module, rest)) = start else { return Found::outside(path, Reason::Text.into()) };
        let mut found = Found::Value(Value::Module(module));
        for name in rest.split('.') {
            found = match self.inference().value_of_found(&found, from, Usage::Qualifier) {
                Value::Module(module) => self.module_member(&module, Want::any(name, from)),
                holder @ Value::Type(_) => self.names().declared_member(&holder, Want::any(name, from)),
                _ => Found::Nothing,
            };
        }
        if found.first().is_some() { found } else { Found::outside(path, Reason::Text.into()) }
    }
}

impl<'v> World<'v> {
    /// The scopes of a file that extend a type of this name.
    pub fn extensions_in(&self, file: FileId, name: &str) -> Vec<Place> {
        let extension = |entry: &Entry| match entry {
            Entry::Extension(scope) => Some(Place { file, scope: *scope }),
            _ => None,
        };
        self.table(file).entries(name).iter().filter_map(extension).collect()
    }
}
