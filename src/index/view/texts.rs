//! The files of a view that have no facts: those that no language reads, and code that was skipped. Only their words
//! are indexed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use super::View;
use crate::index::packed::Packed;
use crate::index::reading::{MAX_FILE_BYTES, Words};
use crate::model::{FileId, Key};
use crate::project::walk::{absent_submodules, is_sparse};
use crate::project::{decode, read_bytes};

/// How many paths are named for each reason that something went unread.
const MAX_NAMED_PATHS: usize = 3;

#[derive(Default)]
pub(in crate::index) struct Texts {
    /// Sorted by path.
    files: Vec<TextFile>,
    /// Each stored file's document and position, sorted.
    by_document: OnceLock<Vec<(u32, usize)>>,
    /// The positions of the files that postings do not lead to.
    unstored: OnceLock<Vec<usize>>,
}

#[derive(Clone)]
pub(crate) struct TextFile {
    path: String,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Stored(u32),
    Held(Arc<Packed>),
    /// An overlay's.
    Given(Arc<str>),
}

impl Texts {
    pub fn new(mut files: Vec<TextFile>) -> Self {
        files.sort_by(|left, right| left.path.cmp(&right.path));
        Self { files, ..Self::default() }
    }

    pub fn has(&self, path: &str) -> bool {
        self.files.binary_search_by(|file| file.path.as_str().cmp(path)).is_ok()
    }

    /// These without the changed paths, and with `given` texts.
    pub(super) fn overlay(&self, changed: &BTreeSet<String>, given: Vec<(String, String)>) -> Self {
        let kept = self.files.iter().filter(|file| !changed.contains(&file.path)).cloned();
        let given = given.into_iter().map(|(path, text)| TextFile { path, content: Content::Given(text.into()) });
        Self::new(kept.chain(given).collect())
    }

    fn stored_as(&self, document: u32) -> impl Iterator<Item = usize> {
        let all = self.by_document.get_or_init(|| {
            let documents = self.files.iter().enumerate().filter_map(|(position, file)| match file.content {
                Content::Stored(document) => Some((document, position)),
                _ => None,
            });
            let mut all: Vec<_> = documents.collect();
            all.sort_unstable();
            all
        });
        let from_first = all[all.partition_point(|(id, _)| *id < document)..].iter();
        from_first.take_while(move |(id, _)| *id == document).map(|(_, position)| *position)
    }

    fn unstored_with(&self, key: Key) -> impl Iterator<Item = usize> {
        let is_unstored = |position: &usize| !matches!(self.files[*position].content, Content::Stored(_));
        let all = self.unstored.get_or_init(|| (0..self.files.len()).filter(is_unstored).collect());
        all.iter().copied().filter(move |position| match &self.files[*position].content {
            Content::Held(packed) => packed.keys.binary_search(&key).is_ok(),
            _ => true,
        })
    }
}

impl TextFile {
    /// `None` if its words are neither stored nor held.
    pub(in crate::index) fn new(path: String, words: Words, held: Option<&Arc<Packed>>) -> Option<Self> {
        let content = words.document.map(Content::Stored).or_else(|| held.cloned().map(Content::Held))?;
        Some(Self { path, content })
    }

    /// Relative to the project, with `/`.
    pub fn path(&self) -> &str {
        &self.path
    }
}

impl View {
    /// In the order of their paths. Lock, minified and translation files are not among them.
    pub fn text_files(&self) -> &[TextFile] {
        &self.texts.files
    }

    /// The files that may have this word where no fact accounts for it: code files, and positions in
    /// [`Self::text_files`].
    pub fn files_writing(&self, word: &str) -> (Vec<FileId>, Vec<usize>) {
        let key = Key::writes(word);
        let Some(documents) = self.documents_with(key) else {
            return (self.files().collect(), (0..self.texts.files.len()).collect());
        };
        let stored = documents.into_iter().flat_map(|document| self.texts.stored_as(document));
        (self.files_with(key), stored.chain(self.texts.unstored_with(key)).collect())
    }

    /// A text file as it is now. No span points into it, so it may differ from what was indexed.
    pub fn read(&self, file: &TextFile) -> Arc<str> {
        match &file.content {
            Content::Given(text) => text.clone(),
            _ => self.read_from_disk(&file.path).unwrap_or_default().into(),
        }
    }

    /// `None` for a file that is gone, unreadable or binary.
    pub fn read_from_disk(&self, path: &str) -> Option<String> {
        self.stop_if_cancelled();
        decode(read_bytes(&self.source.workspace()?.absolute(path), MAX_FILE_BYTES).ok()?)
    }

    /// What could hold a use of any name, and was not even searched for words. A phrase for each reason.
    pub fn unread(&self) -> Vec<String> {
        let Some(workspace) = self.source.workspace() else { return Vec::new() };
        let mut by_reason = BTreeMap::<&str, Vec<&str>>::new();
        for (path, reason) in &self.report.unread {
            by_reason.entry(reason).or_default().push(path);
        }
        let submodules = absent_submodules(workspace.folder());
        for path in submodules.iter().filter(|path| self.covers(path)) {
            by_reason.entry("submodule not checked out").or_default().push(path);
        }
        let phrase = |(reason, paths): (&str, Vec<&str>)| {
            let named: Vec<_> = paths.iter().take(MAX_NAMED_PATHS).map(|path| workspace.display(path)).collect();
            let more = if paths.len() > named.len() {
                format!(" and {} more", paths.len() - named.len())
            } else {
                String::new()
            };
            format!("{}{more} ({reason})", named.join(", ").escape_debug())
        };
        let mut phrases: Vec<_> = by_reason.into_iter().map(phrase).collect();
        phrases.extend(is_sparse(workspace.folder()).then(|| "what the sparse checkout leaves out".into()));
        phrases.extend(self.report.git_failed.then(|| "tracked files that an ignore rule matches (git failed)".into()));
        phrases
    }
}
