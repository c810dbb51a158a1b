//! The imports and aliases that the changed files lost and gained.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::index::View;
use crate::model::{Certainty, FileId, Import, ImportBinding, ImportId};
use crate::review::Sides;

#[derive(Default)]
pub(super) struct Bindings<'v> {
    /// Imports of the old side that have no like on the new.
    pub lost_imports: Vec<(FileId, ImportId)>,
    /// For each name, the old files in which an import or an alias of it is gone.
    pub lost_names: FxHashMap<&'v str, Vec<FileId>>,
    /// The names that an alias no longer stands for, each with whether the alias now stands for something else.
    pub unaliased: FxHashMap<&'v str, bool>,
    /// The old import that each import of a changed file was.
    pub predecessors: FxHashMap<(FileId, ImportId), ImportId>,
    /// The new files that import a name anew, or with `None` all of a module's.
    gained: FxHashMap<(FileId, Option<&'v str>), Certainty>,
}

impl<'v> Bindings<'v> {
    pub fn of(sides: &Sides<'v>) -> Self {
        let mut bindings = Self::default();
        for pair in &sides.pairs {
            let mut free = FxHashMap::<_, VecDeque<_>>::default();
            for (file, id, import) in imports_in(sides.old_view(), pair.old) {
                free.entry(spelling(import)).or_default().push_back((file, id));
            }
            for (file, id, import) in imports_in(sides.new_view(), pair.new) {
                if let Some((_, old)) = free.get_mut(&spelling(import)).and_then(VecDeque::pop_front) {
                    bindings.predecessors.insert((file, id), old);
                } else if import.binding != ImportBinding::Nothing {
                    let certainty = sides.new.import_target(file, id).certainty;
                    bindings.gained.insert((file, bound_name(import)), certainty);
                }
            }
            bindings.lost_imports.extend(free.into_values().flatten());

            let Some(old_file) = pair.old else { continue };
            let aliases = pair.new.iter().flat_map(|file| &sides.new_view().interface(*file).aliases);
            let kept: FxHashSet<_> = aliases.map(|alias| (&alias.name, &alias.original)).collect();
            let kept_names: FxHashSet<_> = kept.iter().map(|(name, _)| *name).collect();
            for alias in &sides.old_view().interface(old_file).aliases {
                if !kept_names.contains(&alias.name) {
                    bindings.lost_names.entry(&alias.name).or_default().push(old_file);
                }
                if !kept.contains(&(&alias.name, &alias.original)) {
                    *bindings.unaliased.entry(&alias.original).or_default() |= kept_names.contains(&alias.name);
                }
            }
        }
        bindings.lost_imports.sort_unstable();
        for (file, id) in &bindings.lost_imports {
            if let Some(name) = bound_name(&sides.old_view().interface(*file).imports[id.index()]) {
                bindings.lost_names.entry(name).or_default().push(*file);
            }
        }
        bindings
    }

    pub fn has_lost(&self, old_file: FileId, name: &str) -> bool {
        self.lost_names.get(name).is_some_and(|files| files.contains(&old_file))
    }

    /// Where a file's new import of a name leads, if it has one. `None` asks for a wildcard.
    pub fn gained(&self, new_file: FileId, name: Option<&'v str>) -> Option<Certainty> {
        self.gained.get(&(new_file, name)).copied()
    }
}

pub(super) fn imports_in(view: &View, file: Option<FileId>) -> impl Iterator<Item = (FileId, ImportId, &Import)> {
    file.into_iter().flat_map(move |file| {
        let imports = view.interface(file).imports.iter().enumerate();
        imports.map(move |(position, import)| (file, ImportId::new(position), import))
    })
}

/// All that an import says, apart from where it stands.
pub(super) fn spelling(import: &Import) -> (&str, &[String], Option<&str>, [bool; 3]) {
    let is_wildcard = matches!(import.binding, ImportBinding::All | ImportBinding::Include);
    (&import.module, &import.path, bound_name(import), [is_wildcard, import.reexport, import.export_only])
}

pub(super) fn bound_name(import: &Import) -> Option<&str> {
    match &import.binding {
        ImportBinding::Name(name) | ImportBinding::Root(name) => Some(name),
        // A package is all but always named after its folder.
        ImportBinding::Package => import.module.rsplit('/').next(),
        ImportBinding::All | ImportBinding::Include | ImportBinding::Nothing => None,
    }
}
