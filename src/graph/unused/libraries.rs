//! Tells which files belong to a library, and how much of each is its surface.

use std::collections::BTreeSet;

use globset::GlobSet;
use rustc_hash::FxHashMap;

use crate::index::{View, file_globs};
use crate::language::{Library, fits};
use crate::model::{FileId, Symbol, occurrences};
use crate::project::{Workspace, paths, read_text};

#[derive(Default)]
pub(super) struct Libraries<'v> {
    files: FxHashMap<FileId, (&'v Library, Surface)>,
    markers: BTreeSet<String>,
}

/// What code elsewhere can use of a file. Each includes those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Surface {
    None,
    /// The public members of those of its types that are in use.
    Members,
    Exports,
    /// Every public name.
    All,
}

/// A folder with a marker.
struct Package<'v> {
    folder: &'v str,
    /// Absent if the marker says that it is no library.
    library: Option<(&'v Library, String)>,
    hidden: GlobSet,
    entries: GlobSet,
}

impl<'v> Libraries<'v> {
    pub fn find(view: &'v View, workspace: &Workspace) -> Self {
        let (mut libraries, mut packages) = (Self::default(), FxHashMap::default());
        for file in view.files() {
            let (language, path) = (view.language(file), view.path(file));
            let above = |folder: &&'v str| (!folder.is_empty()).then(|| paths::split(folder).0);
            for folder in std::iter::successors(Some(paths::split(path).0), above) {
                let rules = &language.settings.entry_points.libraries;
                let package = packages
                    .entry((language.id.0, folder))
                    .or_insert_with(|| libraries.package_at(workspace, folder, rules));
                if let Some(package) = package {
                    libraries.files.extend(package.surface_of(path).map(|surface| (file, surface)));
                    break;
                }
            }
        }
        libraries
    }

    pub fn surface_of(&self, file: FileId) -> Surface {
        self.files.get(&file).map_or(Surface::None, |(_, surface)| *surface)
    }

    pub fn hides(&self, view: &View, symbol: Symbol) -> bool {
        let (interface, definition) = (view.interface(symbol.file), view.definition(symbol));
        let is_hidden = |library: &Library| fits(&library.hidden_namespaces, interface.namespace(definition.scope));
        self.files.get(&symbol.file).is_none_or(|(library, _)| is_hidden(library))
    }

    pub fn markers(self) -> BTreeSet<String> {
        self.markers
    }

    fn package_at(&mut self, workspace: &Workspace, folder: &'v str, rules: &'v [Library]) -> Option<Package<'v>> {
        let listing = std::fs::read_dir(workspace.absolute(folder)).into_iter().flatten().flatten();
        let names: BTreeSet<_> = listing.map(|entry| paths::text_of(&entry.file_name()).into_owned()).collect();
        let mut package = None;
        for rule in rules {
            let (markers, mains) = (file_globs(&rule.markers), file_globs(&rule.unless_beside));
            for marker in names.iter().filter(|name| markers.is_match(name)).map(|name| paths::child(folder, name)) {
                let place = workspace.absolute(&marker);
                let text = workspace.inside(&place).ok().and_then(|_| read_text(&place).ok()).unwrap_or_default();
                let is_library = (rule.text.is_none() || fits(&rule.text, &text))
                    && !fits(&rule.unless, &text)
                    && !names.iter().any(|name| mains.is_match(name));
                let (hidden, entries) = (file_globs(&rule.hidden), file_globs(&rule.entries));
                package = Some(Package { folder, library: is_library.then_some((rule, text)), hidden, entries });
                if is_library {
                    self.markers.insert(marker);
                    return package;
                }
            }
        }
        package
    }
}

impl<'v> Package<'v> {
    fn surface_of(&self, path: &str) -> Option<(&'v Library, Surface)> {
        let (library, marker_text) = self.library.as_ref()?;
        let (below, name) = (path[self.folder.len()..].trim_start_matches('/'), paths::split(path).1);
        let is_named =
            || occurrences(marker_text, &format!("{}.", name.split('.').next().unwrap_or(name))).next().is_some();
        let surface = match library.entries.is_empty() {
            _ if self.hidden.is_match(below) => return None,
            true => Surface::All,
            false if self.entries.is_match(below) || is_named() => Surface::Exports,
            false => Surface::Members,
        };
        Some((library, surface))
    }
}
