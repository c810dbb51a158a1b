//! Finds the file that an import names, by manifests and by each language's search rules.

use std::cell::LazyCell;
use std::sync::OnceLock;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::outside::is_standard;
use crate::language::{ModuleStyle, SearchPlace, Settings};
use crate::model::{FileId, Import, ImportId, Key};
use crate::project::paths::{self, ancestors, file_name_of, folder_of, join_inside, stem_of};
use crate::resolve::Read;
use crate::resolve::world::World;

/// Files that are equally near and equally fit, like one header for each platform.
const MOST_TWINS: usize = 32;

#[derive(Debug, Clone, PartialEq)]
pub(in crate::resolve) enum Location {
    Files(SmallVec<[FileId; 1]>),
    Folder(String),
    /// Outside the project.
    External,
    /// Inside the project, but not there.
    Missing,
}

/// The number of leading folders that two paths share.
pub(in crate::resolve) fn nearness(one: &str, other: &str) -> usize {
    let (one, other) = (folder_of(one), folder_of(other));
    one.split('/').zip(other.split('/')).take_while(|(a, b)| a == b).count() + usize::from(one == other)
}

impl<'v> World<'v> {
    pub fn location(&self, file: FileId, id: ImportId) -> &Location {
        if self.is_library(file) {
            return &Location::External;
        }
        self.location_among(file, &self.interface(file).imports, id)
    }

    /// `imports` are all of the file's.
    pub fn location_among(&self, file: FileId, imports: &[Import], id: ImportId) -> &Location {
        let slots =
            self.imports.locations[file.index()].get_or_init(|| imports.iter().map(|_| OnceLock::new()).collect());
        slots[id.index()].get_or_init(|| match &imports[id.index()] {
            import if import.child => self.locate_child(file, import),
            import => self.locate(file, &import.module),
        })
    }

    pub fn locate(&self, from: FileId, module: &str) -> Location {
        let settings = self.settings(from);
        let path = as_path(module, settings);
        let here = folder_of(self.path(from));
        if path == "." || path == ".." || path.starts_with("./") || path.starts_with("../") {
            let found = join_inside(here, &path).and_then(|path| self.try_merged(from, &path));
            let is_asset = || {
                path.rsplit_once('.').is_some_and(|(_, end)| !end.contains('/') && !end.is_empty())
                    && self.view.languages().for_name(file_name_of(&path)).is_none()
            };
            let searched =
                || self.search(from, path.trim_start_matches(['.', '/'])).filter(|_| settings.rules.textual_includes);
            return found.or_else(searched).unwrap_or(if is_asset() { Location::External } else { Location::Missing });
        }
        self.search(from, &path).unwrap_or_else(|| {
            let first = path.split_once('/').map(|(first, _)| first).filter(|_| settings.submodules);
            let is_ours = matches!(first.and_then(|first| self.search(from, first)), Some(Location::Files(_)));
            // A script at the top of a project that is itself a package may import what lies beside it.
            let is_beside = || {
                settings.submodules
                    && here.is_empty()
                    && self.try_path(from, &path).is_some_and(|found| found.files().iter().any(|file| *file != from))
            };
            if is_ours || is_beside() { Location::Missing } else { Location::External }
        })
    }

    /// A file anywhere beats a bare folder.
    fn search(&self, from: FileId, path: &str) -> Option<Location> {
        let settings = self.settings(from);
        let here = folder_of(self.path(from));
        let is_standard = || is_standard(path, settings);
        let is_shadowable = settings.submodules && self.outside_reason(from, path).is_proof();
        let mut folder = None;
        let mut attempt = |base: &str, path: &str| match self.try_path(from, &join_inside(base, path)?)? {
            found @ Location::Folder(_) if settings.submodules => {
                folder.get_or_insert(found);
                None
            }
            found => Some(found),
        };
        let mut found = None;
        if settings.search.contains(&SearchPlace::Here) {
            found = attempt(here, path);
        }
        if found.is_none() && settings.search.contains(&SearchPlace::Ancestors) {
            let finds_itself = |base| {
                settings.rules.outer_imports_first
                    && join_inside(base, path).and_then(|path| self.file_spelled(from, &path)) == Some(from)
            };
            found = self.starting_folders(from).into_iter().find_map(|base| {
                let mut sources = settings.source_folders.iter().filter_map(|sources| join_inside(base, sources));
                let is_top = !(finds_itself(base) || is_shadowable && self.is_namespace_package(from, base, path));
                is_top.then(|| attempt(base, path)).flatten().or_else(|| sources.find_map(|base| attempt(&base, path)))
            });
            // The project's own folder may be the package.
            let (first, rest) = path.split_at(path.find('/').unwrap_or(path.len()));
            let inside = self.view.is_project_name(first).then_some(rest);
            found =
                found.or_else(|| attempt("", inside?).filter(|_| !settings.submodules || self.is_package(from, "")));
        }
        found = found.or_else(|| {
            let mut targets = self.manifests(from)?.targets(self.path(from), path, is_standard());
            targets.find_map(|target| attempt("", &target))
        });
        // Neither a bare folder nor a far one hides a standard module.
        if found.is_some() || (is_shadowable && is_standard()) {
            return found;
        }
        self.search_anywhere(from, path).or(folder)
    }

    /// The folders around a file in which its imports are looked for, in order.
    fn starting_folders(&self, from: FileId) -> SmallVec<[&str; 8]> {
        let settings = self.settings(from);
        let mut folders: SmallVec<[&str; 8]> =
            ancestors(folder_of(self.path(from))).filter(|folder| !self.is_package(from, folder)).collect();
        if settings.rules.outer_imports_first {
            let has_index = |folder: &str| !folder.is_empty() && self.index_files(from, folder).next().is_some();
            let holds_sources = |folder: &str| settings.source_folders.iter().any(|name| name == file_name_of(folder));
            let is_inner =
                |folder: &str| ancestors(folder).any(has_index) || ancestors(folder).skip(1).any(holds_sources);
            folders.sort_by_key(|folder| is_inner(folder));
        }
        folders
    }

    /// Whether a folder with no index file is still a package, in which `module` would not hide an outside one.
    fn is_namespace_package(&self, from: FileId, folder: &str, module: &str) -> bool {
        let settings = self.settings(from);
        let holds_packages = |above: &str| {
            self.is_package(from, above) || settings.source_folders.iter().any(|name| name == file_name_of(above))
        };
        // A module that wraps an outside one of its own name imports that.
        let is_wrapper = |file: &FileId| {
            let mut imports = self.interface(*file).imports.iter();
            !self.is_index_file(*file) && imports.any(|import| as_path(&import.module, settings) == module)
        };
        let namesake = join_inside(folder, module).and_then(|path| self.try_path(from, &path));
        !folder.is_empty()
            && (ancestors(folder).skip(1).any(holds_packages)
                || namesake.is_some_and(|found| found.files().iter().any(is_wrapper)))
    }

    /// A submodule of a package that has no index file, and so may have a part under each source root.
    pub fn in_other_part(&self, from: FileId, folder: &str, name: &str) -> Option<Location> {
        let mut names = folder.rmatch_indices('/').map(|(slash, _)| &folder[slash + 1..]).chain([folder]);
        let is_this_package = |path: &&str| matches!(self.search(from, path), Some(Location::Folder(f)) if f == folder);
        self.search(from, &join_inside(names.find(is_this_package)?, name)?)
    }

    /// The nearest files whose paths end in this one.
    fn search_anywhere(&self, from: FileId, path: &str) -> Option<Location> {
        let settings = self.settings(from);
        if !settings.search.contains(&SearchPlace::Anywhere) {
            return None;
        }
        let by_name = self.by_file_name.get_or_init(|| {
            let mut by_name: FxHashMap<_, SmallVec<_>> = FxHashMap::default();
            self.view
                .files()
                .for_each(|file| by_name.entry(file_name_of(self.view.path(file))).or_default().push(file));
            by_name
        });
        spellings(path, settings).find_map(|ending| {
            // A lone module name is too likely to be a library's.
            if !settings.rules.textual_includes && !ending.contains('/') {
                return None;
            }
            let fits = |file: &FileId| {
                let base = self.path(*file).strip_suffix(&ending).and_then(|base| base.strip_suffix('/'));
                base.is_some_and(|base| !self.is_package(from, base)) && self.are_related(*file, from)
            };
            self.view.note(|| Read::file_name(file_name_of(&ending)));
            let mut files: SmallVec<[FileId; 1]> =
                by_name.get(file_name_of(&ending))?.iter().copied().filter(fits).collect();
            let near = |file: &FileId| nearness(self.path(*file), self.path(from));
            let nearest = files.iter().map(near).max()?;
            files.retain(|file| near(file) == nearest);
            files.truncate(MOST_TWINS);
            Some(Location::Files(files))
        })
    }

    /// Whether a folder is itself a module, so that imports cannot start from it.
    fn is_package(&self, from: FileId, folder: &str) -> bool {
        self.settings(from).submodules && self.index_files(from, folder).next().is_some()
    }

    fn index_files(&self, from: FileId, folder: &str) -> impl Iterator<Item = FileId> {
        let settings = self.settings(from);
        let stems = settings.index_files.iter().filter_map(move |stem| join_inside(folder, stem));
        stems.filter_map(move |stem| spellings(&stem, settings).find_map(|path| self.view.find(&path)))
    }

    /// As [`Self::try_path`], and then in the folders that a manifest merges with one around the path.
    fn try_merged(&self, from: FileId, path: &str) -> Option<Location> {
        self.try_path(from, path).or_else(|| {
            self.manifests(from)?.merged_with(self.path(from), path).find_map(|twin| self.try_path(from, &twin))
        })
    }

    pub fn try_path(&self, from: FileId, path: &str) -> Option<Location> {
        let settings = self.settings(from);
        let real = LazyCell::new(|| self.view.path_rules().through_links(path));
        if settings.modules != ModuleStyle::Folder {
            let spelled = self.file_spelled(from, path);
            // A folder's manifest comes after a file of the folder's name, and before its index file.
            let is_beside = spelled.is_some_and(|file| !paths::is_within(self.path(file), &real));
            let manifests = self.manifests(from).filter(|_| !is_beside);
            let entry = manifests.and_then(|map| map.folder_entries(&real).find_map(|at| self.file_spelled(from, &at)));
            let file = entry.or(spelled);
            if file.is_some() || !settings.submodules {
                return file.map(|file| Location::Files(smallvec![file]));
            }
        }
        self.view
            .files_under(&real)
            .any(|file| self.are_related(file, from))
            .then(|| Location::Folder(real.to_string()))
    }

    fn file_spelled(&self, from: FileId, path: &str) -> Option<FileId> {
        let find = |path: String| self.view.find(&self.view.path_rules().through_links(&path));
        spellings(path, self.settings(from)).filter_map(find).find(|file| self.are_related(*file, from))
    }

    pub fn is_index_file(&self, file: FileId) -> bool {
        self.settings(file).index_files.iter().any(|stem| stem == stem_of(self.path(file)))
    }

    /// A submodule lies in a folder named after its parent, or beside a parent that is the top of its tree.
    fn locate_child(&self, file: FileId, import: &Import) -> Location {
        let path = self.path(file);
        let inline = self.interface(file).namespace(import.scope).replace('.', "/");
        let is_spelled_out = import.module.contains('.');
        let own_folder =
            join_inside(folder_of(path), stem_of(path)).filter(|_| !self.is_index_file(file) && !is_spelled_out);
        let bases = own_folder.into_iter().chain([folder_of(path).to_owned()]);
        let mut found =
            bases.filter_map(|base| self.try_path(file, &join_inside(&join_inside(&base, &inline)?, &import.module)?));
        found.find(|location| *location != Location::Files(smallvec![file])).unwrap_or(Location::Missing)
    }

    /// The file and the import that declare this file as a submodule.
    pub fn parent_module(&self, file: FileId) -> Option<(FileId, ImportId)> {
        let path = self.path(file);
        let stem = if self.is_index_file(file) { file_name_of(folder_of(path)) } else { stem_of(path) };
        let mut candidates = self.related_files(Key::imports(stem), file);
        // Where a library and a program both declare it, the order of `index_files` decides.
        let preference =
            |other: &FileId| self.settings(file).index_files.iter().position(|stem| stem == stem_of(self.path(*other)));
        candidates.sort_by_key(|other| {
            (std::cmp::Reverse(nearness(path, self.path(*other))), preference(other).unwrap_or(usize::MAX))
        });
        candidates.into_iter().find_map(|parent| {
            let mut imports = self.interface(parent).imports.iter().zip((0..).map(ImportId));
            let leads_here = |id| matches!(self.location(parent, id), Location::Files(files) if files.contains(&file));
            imports.find(|(import, id)| import.child && leads_here(*id)).map(|(_, id)| (parent, id))
        })
    }
}

impl Location {
    pub fn files(&self) -> &[FileId] {
        match self {
            Self::Files(files) => files,
            _ => &[],
        }
    }
}

/// Where modules are written with dots, `..a.b` is `../a/b`.
fn as_path(module: &str, settings: &Settings) -> String {
    if !settings.rules.dotted_files {
        return module.to_owned();
    }
    let rest = module.trim_start_matches('.');
    let up = match module.len() - rest.len() {
        0 => String::new(),
        dots => "./".to_owned() + &"../".repeat(dots - 1),
    };
    up + &rest.replace('.', "/")
}

/// The file names that an import may stand for, in order.
fn spellings<'s>(path: &'s str, settings: &'s Settings) -> impl Iterator<Item = String> + 's {
    let is_replaced = |extension: &str| settings.replaced_extensions.iter().any(|known| known == extension);
    let stem = path.rsplit_once('.').filter(|(_, extension)| is_replaced(extension)).map_or(path, |(stem, _)| stem);
    let sources = path.rsplit_once('.').into_iter().flat_map(|(stem, built)| {
        settings.source_extensions.get(built).into_iter().flatten().map(move |source| format!("{stem}.{source}"))
    });
    let exact = file_name_of(path).contains('.').then(|| path.to_owned());
    let candidates = settings.candidates.iter().map(move |candidate| filled(candidate, stem));
    sources
        .chain(exact)
        .chain(candidates.filter(|path| !path.starts_with('.')).map(|path| path.trim_start_matches('/').to_owned()))
}

/// As `replace("{}", stem)`, whose search takes longer to set up than all the rest of a look-up.
fn filled(candidate: &str, stem: &str) -> String {
    match candidate.as_bytes().windows(2).position(|pair| pair == b"{}") {
        Some(at) => [&candidate[..at], stem, &filled(&candidate[at + 2..], stem)].concat(),
        None => candidate.to_owned(),
    }
}
