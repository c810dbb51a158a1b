//! The files of one request, and their facts.
//!
//! A view is fixed when it is opened. If the cache loses what it needs, the view parses the file again; if the file
//! has changed too, it abandons the request: see [`with_views`] and [`View::check`]. It abandons a cancelled
//! request too, at its next use of any facts, so no loop over them needs a check of its own.

mod derived;
mod loading;
mod overlay;
mod postings;
mod project_files;
mod stages;
mod texts;

use std::sync::atomic::AtomicUsize;
use std::sync::{Arc, Mutex, OnceLock};

pub(crate) use loading::with_views;
pub(crate) use texts::TextFile;
pub(super) use texts::Texts;

use super::Report;
use super::cache::Cache;
use super::packed::Packed;
use super::path_rules::PathRules;
use super::reading::{Indexed, Reader};
use crate::error::{Error, Result};
use crate::language::{Language, Languages};
use crate::model::{Body, Definition, FileId, Interface, Symbol};
use crate::project::manifests::ImportMap;
use crate::project::walk::Rules;
use crate::project::{Control, Workspace, digest_of, paths};

/// The files walked for one request, as they are now. Shared between threads.
pub(crate) struct View {
    source: Arc<Source>,
    /// Sorted by path.
    files: Vec<File>,
    texts: Arc<Texts>,
    path_rules: PathRules,
    report: Report,
    postings: postings::Postings,
    digest: OnceLock<u64>,
    /// The stored size of the facts that it keeps.
    loaded_bytes: AtomicUsize,
}

/// What a view shares with its overlays.
pub(super) struct Source {
    name: String,
    reader: Reader,
    /// `None` for files that exist only in memory.
    disk: Option<(Workspace, Rules)>,
    cache: Option<Cache>,
    control: Control,
    database: Mutex<derived::Database>,
    kept_text_bytes: AtomicUsize,
    /// A file that was needed, but no longer had the text that the view knows.
    changed_file: OnceLock<String>,
}

#[derive(Clone)]
pub(super) struct File {
    path: String,
    indexed: Indexed,
    /// Its facts, if they are not in the cache.
    held: Option<Arc<Packed>>,
    text: OnceLock<Arc<str>>,
    interface: OnceLock<Arc<Interface>>,
    body: OnceLock<Arc<Body>>,
}

impl Source {
    pub fn new(reader: Reader, disk: Option<(Workspace, Rules)>, cache: Option<Cache>, control: Control) -> Self {
        let name = disk.as_ref().map(|(workspace, _)| workspace.name()).unwrap_or_default();
        let (database, kept_text_bytes, changed_file) = Default::default();
        Self { name, reader, disk, cache, control, database, kept_text_bytes, changed_file }
    }

    fn workspace(&self) -> Option<&Workspace> {
        self.disk.as_ref().map(|(workspace, _)| workspace)
    }
}

impl File {
    pub fn new(path: String, indexed: Indexed, held: Option<Arc<Packed>>) -> Self {
        let (text, interface, body) = Default::default();
        Self { path, indexed, held, text, interface, body }
    }
}

impl View {
    pub(super) fn new(
        source: Arc<Source>,
        files: Vec<File>,
        texts: Arc<Texts>,
        path_rules: PathRules,
        report: Report,
    ) -> Self {
        let (postings, digest, loaded_bytes) = Default::default();
        let mut view = Self { source, files, texts, path_rules, report, postings, digest, loaded_bytes };
        let roots = view.source.workspace().map_or(&[][..], Workspace::roots);
        let count = |path: &str| view.files_under(path).len() + usize::from(view.find(path).is_some());
        view.report.files_per_root = roots.iter().map(|root| count(&root.path)).collect();
        view
    }

    /// Whether a file at this path, which need not exist, is below the roots and passes the rules on names.
    pub fn covers(&self, path: &str) -> bool {
        let Some((workspace, rules)) = &self.source.disk else { return true };
        let mut roots = workspace.starting_points().filter(|root| paths::is_within(path, &root.path));
        self.find(path).is_some() || roots.any(|root| rules.admit(&root.path, path))
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Fails if a file changed under a request that needed it. The request should then run again on a new view.
    pub fn check(&self) -> Result<()> {
        self.source.changed_file.get().map_or(Ok(()), |path| Err(changed_meanwhile(path)))
    }

    pub fn languages(&self) -> &Languages {
        self.source.reader.detector.languages()
    }

    /// The name of the project's own folder.
    pub fn project_name(&self) -> &str {
        &self.source.name
    }

    /// `FileId(0)` upward, in the byte order of their paths.
    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        (0..self.files.len() as u32).map(FileId)
    }

    /// The files at any depth below a folder; `""` is the project.
    pub fn files_under(&self, folder: &str) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        let first_from = |bound: String| self.files.partition_point(|file| file.path < bound) as u32;
        // `0` is the character after `/`.
        let below = || first_from([folder, "/"].concat())..first_from([folder, "0"].concat());
        (if folder.is_empty() { 0..self.files.len() as u32 } else { below() }).map(FileId)
    }

    /// Relative to the project, with `/`.
    pub fn path(&self, file: FileId) -> &str {
        &self.file(file).path
    }

    pub fn find(&self, path: &str) -> Option<FileId> {
        self.files.binary_search_by(|file| file.path.as_str().cmp(path)).ok().map(FileId::new)
    }

    pub fn language(&self, file: FileId) -> &Language {
        self.source.reader.language(self.file(file).indexed.language)
    }

    pub fn definition(&self, symbol: Symbol) -> &Definition {
        self.interface(symbol.file).definition(symbol.definition)
    }

    /// `xxh3_64` of the decoded text.
    pub fn content_hash(&self, file: FileId) -> u64 {
        self.file(file).indexed.content_hash
    }

    /// Changes whenever the file's facts might: with its text, its language or that language's queries.
    pub fn facts_hash(&self, file: FileId) -> u64 {
        self.file(file).indexed.facts_hash
    }

    /// Known without loading the file.
    pub fn symbol_count(&self, file: FileId) -> usize {
        self.file(file).indexed.document.summary.symbols as usize
    }

    pub fn path_rules(&self) -> &ImportMap {
        &self.path_rules.reduction().map
    }

    /// Changes whenever a path, a text, a manifest or a language in the view does.
    pub fn digest(&self) -> u64 {
        *self.digest.get_or_init(|| {
            let files: Vec<_> = self.files.iter().map(|file| (&file.path, file.indexed.facts_hash)).collect();
            digest_of((files, self.path_rules(), self.project_name()))
        })
    }

    fn file(&self, file: FileId) -> &File {
        &self.files[file.index()]
    }
}

fn changed_meanwhile(path: &str) -> Error {
    Error::failed(format!("{path} changed while it was being read; ask again"))
}
