//! Textual includes. They are never expanded: a name is looked up first, and then asked whether its file is included.

use fixedbitset::FixedBitSet;

use crate::model::{FileId, ImportBinding, ImportId, Key, Symbol};
use crate::project::paths::file_name_of;
use crate::resolve::solver::{Modules, Part};
use crate::resolve::world::World;

/// With more, it is quicker to ask each file of interest what it includes.
const FEW_INCLUDERS: usize = 64;

impl<'v> Modules<'_, 'v> {
    /// Whether a file is the other, or includes it at any distance.
    pub fn includes(&mut self, file: FileId, other: FileId) -> bool {
        let world = self.world.clone();
        if world.is_library(file) {
            return file == other;
        }
        let (closure, noted) = (world.included_by(file), &mut self.memory().noted_includes);
        // What an included file includes was noted along with it.
        if !noted.contains(file.index()) {
            noted.grow(world.closures.len());
            closure.iter().filter(|read| !noted.put(read.index())).for_each(|read| world.view.note_file(*read));
        }
        closure.binary_search(&other).is_ok()
    }

    /// Those of the others that a file is, includes, or is included by.
    pub fn sharing_text_with(&mut self, file: FileId, others: &[FileId]) -> Vec<FileId> {
        let world = self.world.clone();
        if others.is_empty() {
            return Vec::new();
        }
        let includers = self.memory().includers.entry(file).or_insert_with(|| world.few_includers(file)).clone();
        let shares = |other: &FileId| {
            self.includes(file, *other)
                || includers.as_ref().map_or_else(|| self.includes(*other, file), |all| all.contains(other))
        };
        others.iter().copied().filter(shares).collect()
    }
}

impl World<'_> {
    /// The file and all that include it, at any distance. `None` if they are many, or cannot be told by their keys.
    fn few_includers(&self, file: FileId) -> Option<Vec<FileId>> {
        let (mut found, mut searched) = (vec![file], 0);
        while let Some(&included) = found.get(searched) {
            for importer in self.spelling_name_of(included)? {
                self.view.note_file(importer);
                if !found.contains(&importer) && self.included_directly(importer).contains(&included) {
                    found.push(importer);
                }
                (found.len() <= FEW_INCLUDERS).then_some(())?;
            }
            searched += 1;
        }
        Some(found)
    }

    /// The files that may include this one. An import spells its name, but for a part that the language adds.
    fn spelling_name_of(&self, file: FileId) -> Option<Vec<FileId>> {
        let settings = Some(self.settings(file)).filter(|settings| settings.rules.textual_includes)?;
        let is_added = |part: &str| settings.candidates.iter().any(|form| form.split('.').any(|own| own == part));
        let parts = file_name_of(self.path(file)).split('.').filter(|part| !part.is_empty() && !is_added(part));
        parts.map(|part| self.view.files_with(Key::imports(part))).reduce(|mut common, files| {
            common.retain(|importer| files.binary_search(importer).is_ok());
            common
        })
    }

    /// The file and all that it includes, at any distance, in order.
    fn included_by(&self, file: FileId) -> &[FileId] {
        let closure = |file: FileId| self.closures[file.index()].get_or_init(|| self.closure_of(file));
        if self.closures[file.index()].get().is_none() {
            // Many files include the same headers, so what each of those reaches is kept too.
            self.included_directly(file).iter().for_each(|header| _ = closure(*header));
        }
        closure(file)
    }

    fn closure_of(&self, header: FileId) -> Box<[FileId]> {
        let (mut reached, mut pending) = (FixedBitSet::with_capacity(self.closures.len()), vec![header]);
        while let Some(next) = pending.pop() {
            match self.closures[next.index()].get() {
                _ if reached.put(next.index()) => {}
                Some(known) => reached.extend(known.iter().map(|included| included.index())),
                // The first is taken first, since the later ones tend to repeat what it brings.
                None => pending.extend(self.included_directly(next).iter().rev()),
            }
        }
        reached.ones().map(FileId::new).collect()
    }

    /// Whoever asks must note the read.
    fn included_directly(&self, file: FileId) -> &[FileId] {
        self.imports.included[file.index()].get_or_init(|| {
            let imports = self.view.unlogged().peek_imports(file);
            let includes =
                imports.iter().zip((0..).map(ImportId)).filter(|(import, _)| import.binding == ImportBinding::Include);
            includes.flat_map(|(_, id)| self.location_among(file, &imports, id).files()).copied().collect()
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
