//! Where each import statement leads, and which ones lead to a file.

use super::paths::Location;
use crate::language::ModuleStyle;
use crate::model::{Certainty, FileId, ImportBinding, ImportId, Key, ScopeKind, Space, Symbol, Usage};
use crate::project::paths::{folder_of, stem_of};
use crate::resolve::ImportTarget;
use crate::resolve::evidence::Origin;
use crate::resolve::found::Found;
use crate::resolve::solver::Modules;
use crate::resolve::value::{Module, Value};
use crate::resolve::world::World;

impl<'v> Modules<'_, 'v> {
    pub fn import_target(&mut self, file: FileId, id: ImportId) -> ImportTarget {
        let world = self.world.clone();
        let import = &world.interface(file).imports[id.index()];
        let usage = if import.binding == ImportBinding::All { Usage::Qualifier } else { Usage::Plain };
        let mut last = None;
        self.begin();
        let mut found = self.follow_import(file, id, Space::Any, usage, &mut |module| last = Some(module.clone()));
        if matches!(found, Found::Nothing) {
            found = self.follow_import(file, id, Space::Macro, usage, &mut |_| ());
        }
        if let (Some(Module::Namespace(namespace)), Some(name), None) = (&last, import.path.last(), found.first()) {
            found = Found::of(world.extension_in(namespace, name, file)).some().unwrap_or(found);
        }
        let symbol = found.first().filter(|symbol| !world.is_library(symbol.file));
        let symbol = symbol.and_then(|symbol| self.names().implementations(symbol).first().copied());
        let is_library = matches!(&last, Some(Module::Scope(place)) if world.is_library(place.file));
        let is_whole = !is_library && matches!(found, Found::Value(Value::Module(_)));
        let files = match &last {
            Some(Module::Scope(_)) if import.by_file && import.path.is_empty() => {
                world.location(file, id).files().to_vec()
            }
            Some(Module::Scope(place)) if world.is_library(place.file) => Vec::new(),
            Some(Module::Scope(place)) => vec![place.file],
            Some(module) if is_whole => world.files_of(module, file),
            _ => symbol.map(|symbol| symbol.file).into_iter().collect(),
        };
        let is_missing_from_ours = || matches!(&last, Some(module @ Module::Namespace(name)) if !name.is_empty() && import.path.len() == name.split('.').count() + 1 && import.binding != ImportBinding::All && !world.files_of(module, file).is_empty());
        let certainty = match found {
            Found::Nothing => Certainty::Unresolved,
            Found::Ambiguous(_) => Certainty::Ambiguous,
            _ if symbol.is_none() && files.is_empty() && !is_whole => {
                if is_missing_from_ours() {
                    Certainty::Unresolved
                } else {
                    Certainty::External
                }
            }
            _ if self.guess_so_far().is_some() => Certainty::Likely,
            _ => Certainty::Exact,
        };
        let is_outside = import.by_file && *world.location(file, id) == Location::External;
        let certainty = if is_outside { Certainty::External } else { certainty };
        let reason = match (certainty, &found) {
            (Certainty::External, Found::Value(Value::External(.., origin))) => Some(world.reason_for(*origin)),
            (Certainty::External, _) => Some(world.reason_for(Origin::import(file, id))),
            (Certainty::Likely, _) => self.guess_so_far(),
            _ => None,
        };
        ImportTarget { files, symbol, certainty, reason }
    }
}

impl<'v> World<'v> {
    /// A function of a namespace that is a member of the type that it extends.
    fn extension_in(&self, namespace: &str, name: &str, from: FileId) -> Option<Symbol> {
        let mut namesakes = self
            .related_files(Key::defines(name), from)
            .into_iter()
            .flat_map(|file| self.definitions_named(file, name));
        namesakes.find(|symbol| {
            let home = self.home(*symbol);
            self.scope(home).kind == ScopeKind::Extension
                && self.interface(home.file).namespace(home.scope) == namespace
        })
    }

    fn files_of(&self, module: &Module<'v>, from: FileId) -> Vec<FileId> {
        let declares = |file: &FileId, name: &str| {
            self.interface(*file).scopes.iter().any(|scope| scope.kind == ScopeKind::Module && scope.name == name)
        };
        match module {
            Module::Scope(place) => vec![place.file],
            Module::Folder(_) => Vec::new(),
            Module::Package(folder, name) => self
                .view
                .files_under(folder)
                .filter(|file| folder_of(self.path(*file)) == *folder && declares(file, name))
                .collect(),
            Module::Namespace(name) => {
                self.related_files(Key::namespace(name), from).into_iter().filter(|file| declares(file, name)).collect()
            }
        }
    }

    /// The files that may import this one: those that spell its name, or all where an import need not.
    pub fn possible_importers(&self, file: FileId) -> Vec<FileId> {
        let (path, settings, interface) = (self.path(file), self.settings(file), self.interface(file));
        let stem = stem_of(path);
        let is_mapped = self.view.path_rules().all_targets().any(|target| stem_of(target) == stem);
        let is_nameless = settings.modules == ModuleStyle::Folder || settings.path_keywords.parent.is_some();
        if is_nameless || is_mapped || self.is_index_file(file) {
            return self.view.files().filter(|other| self.are_related(*other, file)).collect();
        }
        let mut keys = vec![Key::imports(stem), Key::mentions(stem)];
        if settings.modules == ModuleStyle::Namespace {
            let modules = interface.scopes.iter().filter(|scope| scope.kind == ScopeKind::Module);
            keys.extend(modules.filter_map(|scope| scope.name.rsplit('.').next()).map(Key::mentions));
        }
        if settings.modules == ModuleStyle::Namespace && !settings.rules.textual_includes {
            keys.extend(
                interface
                    .definitions
                    .iter()
                    .filter(|definition| definition.parent.is_none())
                    .map(|definition| Key::mentions(&definition.name)),
            );
        }
        let mut files: Vec<_> = keys.into_iter().flat_map(|key| self.related_files(key, file)).collect();
        files.sort_unstable();
        files.dedup();
        files
    }
}
