//! Textual includes. They are never expanded: a name is looked up first, and then asked whether its file is included.

use fixedbitset::FixedBitSet;

use crate::model::{FileId, ImportBinding, ImportId, Key, Symbol};
use crate::project::paths::file_name_of;
use crate::resolve::solver::{Modules, Part};
use crate::resolve::world::World;

/// Each takes a bit for every file of the project.
const MOST_INCLUDE_SETS: usize = 4096;

impl<'v> Modules<'_, 'v> {
    /// Whether a file is the other, or includes it at any distance.
    pub fn includes(&mut self, file: FileId, other: FileId) -> bool {
        let world = self.world.clone();
        let included = &mut self.memory().included;
        if !included.contains_key(&file) && included.len() > MOST_INCLUDE_SETS {
            included.clear();
        }
        included.entry(file).or_insert_with(|| world.included_by(file)).contains(other.index())
    }

    /// Those of the others that a file is, includes, or is included by.
    pub fn sharing_text_with(&mut self, file: FileId, others: &[FileId]) -> Vec<FileId> {
        let world = self.world.clone();
        let may_be_included = !others.is_empty()
            && *self.memory().may_be_included.entry(file).or_insert_with(|| world.may_be_included(file));
        let shares = |other: &FileId| self.includes(file, *other) || may_be_included && self.includes(*other, file);
        others.iter().copied().filter(shares).collect()
    }
}

impl World<'_> {
    /// Told without loading a file: an import spells its file's name, unless the language adds a part to it.
    fn may_be_included(&self, file: FileId) -> bool {
        let is_added =
            |part: &str| self.settings(file).candidates.iter().any(|form| form.split('.').any(|own| own == part));
        let parts = file_name_of(self.path(file)).split('.').filter(|part| !part.is_empty() && !is_added(part));
        let importers: Vec<_> = parts.map(|part| self.view.files_with(Key::imports(part))).collect();
        let spells_all = |importer: &FileId| importers.iter().all(|files| files.binary_search(importer).is_ok());
        !self.rules(file).textual_includes || importers.first().is_none_or(|files| files.iter().any(spells_all))
    }

    /// The file and all that it includes, at any distance.
    fn included_by(&self, file: FileId) -> FixedBitSet {
        let mut reached = FixedBitSet::with_capacity(self.closures.len());
        reached.grow_and_insert(file.index());
        if self.is_library(file) {
            return reached;
        }
        // Many files include the same headers, so what each of those reaches is kept.
        for header in self.included_directly(file) {
            if !reached.contains(header.index()) {
                let closure = self.closures[header.index()].get_or_init(|| self.closure_of(*header));
                reached.extend(closure.iter().map(|included| included.index()));
            }
        }
        reached.ones().for_each(|read| self.view.note_file(FileId::new(read)));
        reached
    }

    fn closure_of(&self, header: FileId) -> Box<[FileId]> {
        let (mut reached, mut pending) = (FixedBitSet::with_capacity(self.closures.len()), vec![header]);
        reached.insert(header.index());
        while let Some(next) = pending.pop() {
            match self.closures[next.index()].get() {
                Some(known) => reached.extend(known.iter().map(|included| included.index())),
                None => pending.extend(self.included_directly(next).iter().filter(|one| !reached.put(one.index()))),
            }
        }
        reached.ones().map(FileId::new).collect()
    }

    fn included_directly(&self, file: FileId) -> &[FileId] {
        self.imports.included[file.index()].get_or_init(|| {
            let imports = self.interface(file).imports.iter().zip((0..).map(ImportId));
            let includes = imports.filter(|(import, _)| import.binding == ImportBinding::Include);
            includes.flat_map(|(_, id)| self.location(file, id).files()).copied().collect()
        })
    }

    /// The includes that follow a definition in its file.
    fn later_includes(&self, symbol: Symbol) -> impl Iterator<Item = ImportId> {
        let imports = self.interface(symbol.file).imports.iter().enumerate().rev();
        let later = imports.take_while(move |(_, import)| import.line > self.definition(symbol).end_line);
        later
            .filter(|(_, import)| import.binding == ImportBinding::Include)
            .map(|(position, _)| ImportId::new(position))
    }

    pub fn includes_after(&self, symbol: Symbol) -> bool {
        self.later_includes(symbol).next().is_some()
    }

    pub fn is_included_after(&self, file: FileId, symbol: Symbol) -> bool {
        self.later_includes(symbol).any(|id| self.location(symbol.file, id).files().contains(&file))
    }

    pub fn is_header(&self, file: FileId) -> bool {
        let extension = self.path(file).rsplit('.').next().unwrap_or_default();
        self.settings(file).header_extensions.iter().any(|known| known.eq_ignore_ascii_case(extension))
    }
}
