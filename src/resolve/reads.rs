//! The resolver's only way to the view. It can keep a list of what was read, so that the stored graph knows which
//! results an edit may have changed.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use globset::GlobSet;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::Resolver;
use super::modules::paths::Location;
use crate::index::{View, file_globs};
use crate::language::{Language, Languages};
use crate::model::{Body, FileId, ImportId, Interface, Key, Site, Symbol};
use crate::project::digest_of;
use crate::project::manifests::ImportMap;

/// A hash of one question to the view. A collision only costs work.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Read(pub u32);

impl Read {
    /// Which files there are, all told.
    pub const ALL_PATHS: Self = Self(0);

    /// All of a file's facts that are not found by a name, and where its imports lead.
    pub fn file(path: &str) -> Self {
        Self::new(1, path)
    }

    /// What no other read covers: all of a file's sites, and its offsets.
    pub fn text(path: &str) -> Self {
        Self::new(5, path)
    }

    /// What a file declares under a name, with all that is written around and inside that.
    pub fn name(path: &str, name: &str) -> Self {
        Self::new(xxh3_64(path.as_bytes()), name)
    }

    /// A file's sites of one name, with all that is written around them.
    pub fn sites(path: &str, name: &str) -> Self {
        Self::new(!xxh3_64(path.as_bytes()), name)
    }

    /// Which files have a key.
    pub fn key(key: Key) -> Self {
        Self(key.0)
    }

    /// Whether there is a file at a path.
    pub fn path(path: &str) -> Self {
        Self::new(2, path)
    }

    /// Which files lie below a folder.
    pub fn folder(path: &str) -> Self {
        Self::new(3, path)
    }

    /// Which files have a name.
    pub fn file_name(name: &str) -> Self {
        Self::new(4, name)
    }

    /// Whether the project's own folder has this name.
    pub fn project_name(name: &str) -> Self {
        Self::new(6, name)
    }

    fn new(role: u64, text: &str) -> Self {
        Self((xxh3_64_with_seed(text.as_bytes(), role) >> 32) as u32)
    }
}

impl Resolver<'_> {
    /// A resolver with an empty memory, which logs what it reads.
    pub fn logging(&self) -> Self {
        Self { world: self.world.logging(), solvers: Mutex::default() }
    }

    /// Sorted and distinct.
    pub fn reads(&self) -> Vec<Read> {
        self.world.view.reads()
    }

    /// A symbol's position among its file's definitions of its name, which holds while that name's read does.
    pub fn ordinal(&self, symbol: Symbol) -> usize {
        self.namesakes_in_file(symbol).position(|namesake| namesake == symbol).unwrap_or_default()
    }

    /// Changes with where a file's imports are found.
    pub fn locations_digest(&self, file: FileId) -> u64 {
        let imports = self.world.interface(file).imports.iter().zip((0..).map(ImportId));
        let locations = imports.filter(|(import, _)| import.by_file).map(|(_, id)| {
            let location = self.world.location(file, id);
            let files: Vec<_> = location.files().iter().map(|file| self.world.path(*file)).collect();
            let folder = if let Location::Folder(folder) = location { folder.as_str() } else { "" };
            (std::mem::discriminant(location), files, folder)
        });
        digest_of(locations.collect::<Vec<_>>())
    }
}

pub(super) struct Window<'v> {
    view: &'v View,
    /// By language.
    test_files: Arc<[OnceLock<GlobSet>]>,
    /// By file.
    is_test_code: Arc<[OnceLock<bool>]>,
    /// Most of the paths that an import may mean are not there, which a hash tells sooner than a search.
    path_hashes: Arc<OnceLock<FxHashSet<u64>>>,
    log: Option<Log>,
}

struct Log {
    /// By file. These are asked for far too often to be hashed each time.
    files: Vec<AtomicBool>,
    others: Mutex<FxHashSet<Read>>,
}

impl<'v> Window<'v> {
    pub fn new(view: &'v View) -> Self {
        let test_files = view.languages().ids().map(|_| OnceLock::new()).collect();
        let is_test_code = view.files().map(|_| OnceLock::new()).collect();
        Self { view, test_files, is_test_code, path_hashes: Arc::default(), log: None }
    }

    pub fn logging(&self) -> Self {
        let files = self.view.files().map(|_| AtomicBool::new(false)).collect();
        Self {
            view: self.view,
            test_files: self.test_files.clone(),
            is_test_code: self.is_test_code.clone(),
            path_hashes: self.path_hashes.clone(),
            log: Some(Log { files, others: Mutex::default() }),
        }
    }

    pub fn is_logged(&self) -> bool {
        self.log.is_some()
    }

    pub fn reads(&self) -> Vec<Read> {
        let Some(log) = &self.log else { return Vec::new() };
        let files = self.view.files().filter(|file| log.files[file.index()].load(Ordering::Relaxed));
        let mut reads: Vec<_> = files.map(|file| Read::file(self.view.path(file))).collect();
        reads.extend(log.others.lock().unwrap_or_else(PoisonError::into_inner).iter());
        reads.sort_unstable();
        reads.dedup();
        reads
    }

    pub fn note(&self, read: impl FnOnce() -> Read) {
        if let Some(log) = &self.log {
            log.others.lock().unwrap_or_else(PoisonError::into_inner).insert(read());
        }
    }

    /// A library's file is no part of the view, and is passed over.
    pub fn note_file(&self, file: FileId) {
        if let Some(is_read) = self.log.as_ref().and_then(|log| log.files.get(file.index())) {
            is_read.store(true, Ordering::Relaxed);
        }
    }

    /// Call it before reading the sites or offsets of a file other than the one that is being resolved.
    pub fn note_text(&self, file: FileId) {
        if file.index() < self.view.files().len() {
            self.note(|| Read::text(self.view.path(file)));
        }
    }

    /// For those who ask the resolver, not for the resolver.
    pub fn unlogged(&self) -> &'v View {
        self.view
    }

    pub fn interface(&self, file: FileId) -> &'v Interface {
        self.note_file(file);
        self.view.interface(file)
    }

    pub fn body(&self, file: FileId) -> &'v Body {
        self.note_file(file);
        self.view.body(file)
    }

    /// Their offsets are not covered by the read.
    pub fn sites_named(&self, file: FileId, name: &str) -> impl Iterator<Item = &'v Site> + use<'v> {
        self.note(|| Read::sites(self.view.path(file), name));
        let body = self.body(file);
        body.names.find(name).into_iter().flat_map(|name| body.sites.iter().filter(move |site| site.name == name))
    }

    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        self.note(|| Read::ALL_PATHS);
        self.view.files()
    }

    pub fn files_with(&self, key: Key) -> Vec<FileId> {
        self.note(|| Read::key(key));
        self.view.files_with(key)
    }

    pub fn files_under(&self, folder: &str) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        self.note(|| Read::folder(folder));
        self.view.files_under(folder)
    }

    pub fn find(&self, path: &str) -> Option<FileId> {
        self.note(|| Read::path(path));
        let all = || self.view.files().map(|file| xxh3_64(self.path(file).as_bytes())).collect();
        self.path_hashes.get_or_init(all).contains(&xxh3_64(path.as_bytes())).then(|| self.view.find(path))?
    }

    pub fn is_project_name(&self, name: &str) -> bool {
        self.note(|| Read::project_name(name));
        self.view.project_name() == name
    }

    // What follows is fixed for a file, or else the whole graph is resolved again when it changes.

    pub fn path(&self, file: FileId) -> &'v str {
        self.view.path(file)
    }

    pub fn language(&self, file: FileId) -> &'v Language {
        self.view.language(file)
    }

    /// By its path. A library's file is not.
    pub fn is_test_code(&self, file: FileId) -> bool {
        let matches = || {
            let language = self.language(file);
            let globs = &self.test_files[usize::from(language.id.0)];
            globs.get_or_init(|| file_globs(&language.settings.test_files)).is_match(self.path(file))
        };
        self.is_test_code.get(file.index()).is_some_and(|known| *known.get_or_init(matches))
    }

    pub fn languages(&self) -> &'v Languages {
        self.view.languages()
    }

    pub fn path_rules(&self) -> &'v ImportMap {
        self.view.path_rules()
    }
}
