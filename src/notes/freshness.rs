//! Judges a record against the code as it is now.
//!
//! A file is looked for elsewhere only when its path is gone, and is followed only to a single match: a backup copy
//! must not keep a note fresh, and a note must not jump to one of several twins.

use std::cell::{OnceCell, RefCell};
use std::path::Path;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::noted_file::NotedFile;
use super::record::{Anchor, Record, TextHash};
use super::{Freshness, Note, NoteKind, NoteSubject, SubjectState};
use crate::index::View;
use crate::model::{FileId, Key};
use crate::project::{paths, read_text};

/// How many files that are not code are read in search of one that moved.
const MAX_CANDIDATES: usize = 500;

pub(super) struct Assessor<'a> {
    project: &'a Path,
    view: &'a View,
    changes: &'a [(String, Option<String>)],
    /// However many notes are about a file, it is read and parsed once.
    files: RefCell<FxHashMap<String, Option<Rc<NotedFile<'a>>>>>,
    /// Made when the first file goes missing, like `other_files`.
    code_by_hash: OnceCell<FxHashMap<u64, Vec<FileId>>>,
    /// The paths of the files that are not in the view, each with its hash once it has been read.
    other_files: OnceCell<Vec<(String, OnceCell<Option<TextHash>>)>>,
}

impl<'a> Assessor<'a> {
    pub fn new(project: &'a Path, view: &'a View, changes: &'a [(String, Option<String>)]) -> Self {
        let (files, code_by_hash, other_files) = Default::default();
        Self { project, view, changes, files, code_by_hash, other_files }
    }

    pub fn note(&self, id: &str, record: &Record) -> Note {
        let about: Vec<_> = record.about.iter().map(|anchor| self.subject(anchor)).collect();
        let unchanged = about.iter().all(|subject| subject.state == SubjectState::Unchanged);
        Note {
            id: id.into(),
            kind: if record.workflow.is_some() { NoteKind::Workflow } else { NoteKind::Note },
            name: record.workflow.clone(),
            summary: record.summary.clone(),
            freshness: if unchanged { Freshness::Fresh } else { Freshness::Stale },
            about,
            session: record.session.clone(),
        }
    }

    /// The record with the paths that its files have now.
    pub fn relocated(&self, record: &Record) -> Record {
        let mut record = record.clone();
        for anchor in &mut record.about {
            if let Some((path, _)) = self.locate(anchor) {
                anchor.path = path;
            }
        }
        record
    }

    fn subject(&self, anchor: &Anchor) -> NoteSubject {
        let (path, (state, line)) = match self.locate(anchor) {
            Some((path, file)) => (path, judge(anchor, &file)),
            None => (anchor.path.clone(), (SubjectState::Gone, None)),
        };
        let moved_from = (path != anchor.path).then(|| anchor.path.clone());
        NoteSubject { path, symbol: anchor.symbol.clone(), line, state, moved_from }
    }

    fn locate(&self, anchor: &Anchor) -> Option<(String, Rc<NotedFile<'a>>)> {
        let at = |path: &str| Some((path.to_owned(), self.file(path)?));
        at(&anchor.path).or_else(|| at(&self.moved_to(anchor)?))
    }

    fn file(&self, path: &str) -> Option<Rc<NotedFile<'a>>> {
        let open = || match self.view.find(path) {
            Some(file) => Some(NotedFile::in_view(self.view, file)),
            None => Some(NotedFile::beside_view(self.view, path, self.text_beside_view(path)?)),
        };
        self.files.borrow_mut().entry(path.to_owned()).or_insert_with(|| open().map(Rc::new)).clone()
    }

    fn text_beside_view(&self, path: &str) -> Option<String> {
        match self.changes.iter().rfind(|(changed, _)| changed == path) {
            Some((_, text)) => text.clone(),
            None => {
                let file = paths::resolved(&paths::on_disk(self.project, path));
                file.starts_with(self.project).then(|| read_text(&file).ok()).flatten()
            }
        }
    }

    fn moved_to(&self, anchor: &Anchor) -> Option<String> {
        let name = paths::split(&anchor.path).1;
        let searches = [Self::identical_code, Self::holders_of_symbol, Self::identical_others];
        let found = searches.iter().map(|search| search(self, anchor)).find(|found| !found.is_empty())?;
        let same_named: Vec<_> = found.iter().filter(|path| paths::split(path).1 == name).collect();
        match (&found[..], &same_named[..]) {
            // Every empty file is like every other.
            _ if anchor.file_hash == TextHash::of("") => None,
            ([only], _) | (_, &[only]) => Some(only.clone()),
            _ => None,
        }
    }

    fn identical_code(&self, anchor: &Anchor) -> Vec<String> {
        let by_hash = self.code_by_hash.get_or_init(|| {
            let mut by_hash = FxHashMap::<u64, Vec<FileId>>::default();
            self.view.files().for_each(|file| by_hash.entry(self.view.content_hash(file)).or_default().push(file));
            by_hash
        });
        let identical = by_hash.get(&anchor.file_hash.0).into_iter().flatten();
        identical.map(|file| self.view.path(*file).to_owned()).collect()
    }

    /// Finds a file in which other symbols changed before it moved.
    fn holders_of_symbol(&self, anchor: &Anchor) -> Vec<String> {
        let Some(name) = &anchor.symbol else { return Vec::new() };
        let files = self.view.files_with(Key::defines(name.rsplit('.').next().unwrap_or(name))).into_iter();
        let holds_it = |path: &&str| {
            let namesakes = self.file(path).map(|file| file.namesakes(name)).unwrap_or_default();
            namesakes.iter().any(|(hash, _)| Some(*hash) == anchor.symbol_hash)
        };
        files.map(|file| self.view.path(file)).filter(holds_it).map(str::to_owned).collect()
    }

    /// The view knows the hashes of code; documents and configuration must be read.
    fn identical_others(&self, anchor: &Anchor) -> Vec<String> {
        let (old, name) = (Path::new(&anchor.path), paths::split(&anchor.path).1);
        if self.view.languages().for_name(name).is_some() {
            return Vec::new();
        }
        let unread = || self.list_other_files().into_iter().map(|path| (path, OnceCell::new())).collect();
        let others = self.other_files.get_or_init(unread).iter();
        let mut candidates: Vec<_> =
            others.filter(|(path, _)| Path::new(path).extension() == old.extension()).collect();
        candidates.sort_by_key(|(path, _)| paths::split(path).1 != name);
        let identical = candidates.into_iter().take(MAX_CANDIDATES).filter(|(path, hash)| {
            *hash.get_or_init(|| self.text_beside_view(path).map(|text| TextHash::of(&text))) == Some(anchor.file_hash)
        });
        identical.map(|(path, _)| path.clone()).collect()
    }

    fn list_other_files(&self) -> Vec<String> {
        let on_disk = self.view.project_files().into_iter();
        let mut others: Vec<_> = on_disk.chain(self.changes.iter().map(|(path, _)| path.clone())).collect();
        // A link is another name for a file, and no twin of it.
        others.retain(|path| self.view.find(path).is_none() && !paths::on_disk(self.project, path).is_symlink());
        others.sort();
        others.dedup();
        others
    }
}

/// What became of the anchor in this file, and its symbol's first line.
fn judge(anchor: &Anchor, file: &NotedFile) -> (SubjectState, Option<u32>) {
    let same_file = file.hash == anchor.file_hash;
    let Some(name) = &anchor.symbol else {
        return (if same_file { SubjectState::Unchanged } else { SubjectState::Changed }, None);
    };
    let namesakes = file.namesakes(name);
    match (namesakes.iter().find(|(hash, _)| Some(*hash) == anchor.symbol_hash), namesakes.first()) {
        (Some((_, line)), _) => (SubjectState::Unchanged, Some(*line)),
        // Another version's queries may bound the same text differently.
        (None, first) if same_file => (SubjectState::Unchanged, first.map(|(_, line)| *line)),
        (None, Some((_, line))) => (SubjectState::Changed, Some(*line)),
        (None, None) => (SubjectState::Gone, None),
    }
}
