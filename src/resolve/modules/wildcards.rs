//! Finds the names that arrive without being spelled: by wildcards, and by other files' imports.

use super::paths::nearness;
use crate::model::{FileId, ImportBinding, Key, ScopeId, ScopeKind, Space, Usage};
use crate::resolve::evidence::Reason;
use crate::resolve::found::{Found, Want};
use crate::resolve::names::Access;
use crate::resolve::names::keep_best;
use crate::resolve::solver::{Asker, Modules, Part};
use crate::resolve::value::{Module, Place, Value};
use crate::resolve::world::Entry;
use std::sync::Arc;

/// How many files that define a name are searched for an alias of that name.
const MOST_RENAMING_FILES: usize = 32;

impl<'v> Modules<'_, 'v> {
    /// An alias, or an import that is exported again, that another file gives to a namespace.
    pub(super) fn renamed_in_namespace(&mut self, namespace: &str, want: Want<'v>) -> Option<Found<'v>> {
        let world = self.world.clone();
        if !world.rules(want.from).shared_aliases {
            return None;
        }
        let files = world.related_files(Key::in_namespace(namespace, want.name), want.from);
        files.into_iter().take(MOST_RENAMING_FILES).find_map(|file| {
            let scopes = world.interface(file).scopes.iter().zip((0..).map(ScopeId));
            let mut modules = scopes.filter(|(scope, _)| scope.kind == ScopeKind::Module && scope.name == namespace);
            let is_renamed = world
                .table(file)
                .entries(want.name)
                .iter()
                .any(|entry| matches!(entry, Entry::Alias(_) | Entry::Import(_)));
            let is_seen = is_renamed && self.includes(want.from, file);
            modules.find_map(|(_, scope)| {
                is_seen.then(|| self.names().declared_in(Place { file, scope }, want, Access::Outside)?.some())?
            })
        })
    }

    /// A name that another file imports on this one's behalf.
    pub fn imported_elsewhere(&mut self, want: Want<'v>) -> Option<Found<'v>> {
        let world = self.world.clone();
        let mut outside = None;
        for key in [Key::global(want.name), Key::global("")] {
            let mut files: smallvec::SmallVec<[FileId; 4]> = world.related_files(key, want.from).into();
            files.retain(|file| *file != want.from);
            if !world.rules(want.from).textual_includes {
                keep_best(&mut files, |file| std::cmp::Reverse(nearness(world.path(*file), world.path(want.from))));
            } else {
                files.retain(|file| self.includes(want.from, *file));
            }
            for file in files {
                let mut scopes: Vec<_> = world
                    .interface(file)
                    .imports
                    .iter()
                    .filter(|import| import.global)
                    .map(|import| import.scope)
                    .collect();
                scopes.dedup();
                for place in scopes.into_iter().map(|scope| Place { file, scope }) {
                    match self
                        .names()
                        .declared_in(place, want, Access::Everywhere)
                        .or_else(|| self.through_wildcards(place, want, Access::Everywhere))
                    {
                        Some(found) if found.is_external() => outside = Some(found),
                        Some(Found::Nothing) | None => {}
                        found => return found,
                    }
                }
            }
        }
        outside
    }

    /// A name that a scope's wildcards bring. An external with no name means that only an outside one might.
    pub fn through_wildcards(&mut self, place: Place, want: Want<'v>, access: Access) -> Option<Found<'v>> {
        let mut outside = None;
        let mut overloads = Vec::new();
        for source in self.wildcards_of(place, access) {
            let sources = match &source {
                Value::Module(module) => self.wildcard_closure(module),
                _ => Arc::from([source]),
            };
            for source in sources.iter() {
                let found = match source {
                    Value::Module(module) => self.module_own(module, want),
                    Value::External(..) => {
                        outside = Some(Found::outside("", Reason::Wildcard.into()));
                        continue;
                    }
                    holder => self.names().declared_member(holder, want).some().filter(|found| !found.is_external()),
                };
                match found {
                    Some(Found::Symbols(hit))
                        if self.world.settings(place.file).overloads && want.usage == Usage::Called =>
                    {
                        overloads.extend(hit.candidates.iter().cloned());
                    }
                    Some(Found::Nothing) | None => {}
                    found => return found,
                }
            }
        }
        Found::hit(overloads, false).some().or(outside)
    }

    /// What a scope imports everything from.
    fn wildcards_of(&mut self, place: Place, access: Access) -> Vec<Value<'v>> {
        let world = self.world.clone();
        let imports = &world.interface(place.file).imports;
        let visible = world.table(place.file).unnamed_imports().iter().filter(|id| {
            let import = &imports[id.index()];
            import.scope == place.scope
                && import.binding == ImportBinding::All
                && match access {
                    Access::Inside => !import.export_only,
                    Access::Importing(own) => imports[own.index()].binding != ImportBinding::All || **id < own,
                    Access::Outside => import.reexport,
                    Access::Everywhere => import.global,
                }
        });
        visible
            .map(|id| {
                let (found, _) = self.aside(|solver| solver.imported(place.file, *id, Space::Any, Usage::Qualifier));
                self.inference().value_of_found(&found, place.file, Usage::Qualifier)
            })
            .collect()
    }

    /// A module, then all that it exports by wildcard, at any distance.
    fn wildcard_closure(&mut self, module: &Module<'v>) -> Arc<[Value<'v>]> {
        let closure =
            self.remember(
                |memory| &mut memory.wildcards,
                module.clone(),
                |solver| {
                    let mut sources = vec![Value::Module(module.clone())];
                    let mut seen = rustc_hash::FxHashSet::from_iter([module.clone()]);
                    let mut next = 0;
                    while let Some(source) = sources.get(next) {
                        if let Value::Module(Module::Scope(place)) = source {
                            let further = solver.wildcards_of(*place, Access::Outside);
                            sources.extend(further.into_iter().filter(
                                |source| !matches!(source, Value::Module(module) if !seen.insert(module.clone())),
                            ));
                        }
                        next += 1;
                    }
                    sources.into()
                },
            );
        if closure.is_empty() { Arc::new([Value::Module(module.clone())]) } else { closure }
    }
}
