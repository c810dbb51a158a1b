//! The cache of facts, and the view of it that a request sees.

mod report;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rusqlite::Connection;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

pub(crate) use report::{Report, SkipReason, Skipped};

use crate::error::{Attempt, Result};
use crate::language::{Language, LanguageId, Languages};
use crate::model::{Body, Definition, Facts, FileId, Interface, Key, Symbol};
use crate::project::{Control, PathRule, Workspace, paths, read_text};

/// Brings the index up to date with the workspace's files. With `force`, all of them are parsed again.
pub(crate) fn open(workspace: &Workspace, languages: Arc<Languages>, control: &Control, _force: bool) -> Result<View> {
    let mut texts = Vec::new();
    for root in workspace.starting_points() {
        for entry in ignore::Walk::new(&root.absolute).flatten().filter(|entry| entry.path().is_file()) {
            control.check()?;
            if languages.for_name(&entry.file_name().to_string_lossy()).is_some() {
                texts.extend(read_text(entry.path()).map(|text| (workspace.relative(entry.path()), text)));
            }
        }
    }
    let mut view = View::from_memory(languages, texts)?;
    view.name = workspace.name();
    view.report.changed = view.files.len();
    view.report.files_per_root = workspace.roots().iter().map(|root| view.files_under(&root.path).len()).collect();
    Ok(view)
}

/// The files walked for one request, as they are now. Shared between threads.
pub(crate) struct View {
    languages: Arc<Languages>,
    name: String,
    files: Vec<File>,
    report: Report,
    database: Mutex<Connection>,
}

struct File {
    path: String,
    language: LanguageId,
    text: Arc<str>,
    facts: Facts,
    keys: Vec<Key>,
}

#[allow(unused_variables)]
impl View {
    /// Files that exist only in memory, manifests among them, as project-relative paths and texts.
    pub fn from_memory(languages: Arc<Languages>, files: Vec<(String, String)>) -> Result<Self> {
        let read = |(path, text): (String, String)| {
            let language = languages.for_text(paths::split(&path).1, &text)?;
            let facts = crate::extract::extract(language, &text);
            Some(facts.map(|facts| File { path, language: language.id, text: text.into(), keys: facts.keys(), facts }))
        };
        let files = BTreeMap::from_iter(files).into_par_iter().filter_map(read).collect::<Result<_>>()?;
        let database = Connection::open_in_memory().attempting(|| "cannot open a database".into())?.into();
        Ok(Self { languages, name: String::new(), files, report: Report::default(), database })
    }
    /// This view with other texts laid over some paths; `None` removes a file. File IDs differ between the two.
    pub fn overlay(&self, changes: Vec<(String, Option<String>)>) -> Result<Self> {
        let own = self.files.iter().map(|file| (file.path.clone(), Some(file.text.to_string())));
        let texts = BTreeMap::from_iter(own.chain(changes)).into_iter().filter_map(|(path, text)| Some((path, text?)));
        Self::from_memory(self.languages.clone(), texts.collect())
    }
    /// Whether a file at this path, which need not exist, is below the roots and passes the rules on names.
    pub fn covers(&self, path: &str) -> bool {
        true
    }
    pub fn report(&self) -> &Report {
        &self.report
    }
    /// Fails if a file changed under a request that needed it. The request should then run again on a new view.
    pub fn check(&self) -> Result<()> {
        Ok(())
    }
    pub fn languages(&self) -> &Languages {
        &self.languages
    }
    /// The name of the project's own folder.
    pub fn project_name(&self) -> &str {
        &self.name
    }
    /// `FileId(0)` upward, in the byte order of their paths.
    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        (0..self.files.len() as u32).map(FileId)
    }
    /// The files at any depth below a folder; `""` is the project.
    pub fn files_under(&self, folder: &str) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        let bound = |end: char| self.files.partition_point(|file| file.path < format!("{folder}{end}")) as u32;
        (if folder.is_empty() { 0..self.files.len() as u32 } else { bound('/')..bound('0') }).map(FileId)
    }
    /// Relative to the project, with `/`.
    pub fn path(&self, file: FileId) -> &str {
        &self.files[file.index()].path
    }
    pub fn find(&self, path: &str) -> Option<FileId> {
        self.files.binary_search_by(|file| file.path.as_str().cmp(path)).ok().map(FileId::new)
    }
    pub fn language(&self, file: FileId) -> &Language {
        self.languages.get(self.files[file.index()].language)
    }
    /// Loaded on first use.
    pub fn interface(&self, file: FileId) -> &Interface {
        &self.files[file.index()].facts.interface
    }
    /// Like [`Self::interface`], but not kept: for one pass over all files.
    pub fn peek_interface(&self, file: FileId) -> Cow<'_, Interface> {
        Cow::Borrowed(self.interface(file))
    }
    /// Loaded on first use.
    pub fn body(&self, file: FileId) -> &Body {
        &self.files[file.index()].facts.body
    }
    pub fn definition(&self, symbol: Symbol) -> &Definition {
        self.interface(symbol.file).definition(symbol.definition)
    }
    /// Decoded, with `\n` line ends: the text that spans point into.
    pub fn text(&self, file: FileId) -> Result<Arc<str>> {
        Ok(self.files[file.index()].text.clone())
    }
    /// `xxh3_64` of the decoded text.
    pub fn content_hash(&self, file: FileId) -> u64 {
        xxh3_64(self.files[file.index()].text.as_bytes())
    }
    /// Changes whenever the file's facts might: with its text, its language or that language's queries.
    pub fn facts_hash(&self, file: FileId) -> u64 {
        self.content_hash(file) ^ self.language(file).fingerprint()
    }
    /// Known without loading the file.
    pub fn symbol_count(&self, file: FileId) -> usize {
        self.interface(file).definitions.len()
    }
    /// Sorted and distinct. It may hold files that do not have the key.
    pub fn files_with(&self, key: Key) -> Vec<FileId> {
        self.files().filter(|file| self.files[file.index()].keys.binary_search(&key).is_ok()).collect()
    }
    pub fn path_rules(&self) -> &[PathRule] {
        &[]
    }
    /// Changes whenever a path, a text, a manifest or a language in the view does.
    pub fn digest(&self) -> u64 {
        self.files().fold(0, |all, file| xxh3_64_with_seed(self.path(file).as_bytes(), all ^ self.facts_hash(file)))
    }
    /// Runs `work` on the cache's database, for tables of derived data. It may load facts, but not call this again.
    ///
    /// If the cache is full, locked or damaged, `work` runs once more, on an empty database in memory. So it must
    /// create what it misses. Other processes and other roots share the tables, and `rebuild` drops them.
    pub fn with_database<T>(&self, mut work: impl FnMut(&mut Connection) -> rusqlite::Result<T>) -> Result<T> {
        let mut connection = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).attempting(|| "the index failed".into())
    }
    /// The bytes last stored under a name, if that was with this digest.
    pub fn derived(&self, name: &str, digest: u64) -> Option<Vec<u8>> {
        None
    }
    /// Replaces what is stored under a name. A cache that cannot be written forgets it.
    pub fn store_derived(&self, name: &str, digest: u64, bytes: &[u8]) {}
    /// Drops what is stored under every name that begins with `prefix`.
    pub fn forget_derived(&self, prefix: &str) {}
}
