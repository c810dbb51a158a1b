//! Judges a record against the code as it is now.
//!
//! A file is looked for elsewhere only when its path is gone, and is followed only to a single match: a backup copy
//! must not keep a note fresh, and a note must not jump to one of several twins.

use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;

use super::record::{Anchor, Record, TextHash};
use super::{Freshness, Note, NoteKind, NoteSubject, SubjectState};
use crate::extract::extract;
use crate::index::View;
use crate::model::{FileId, Interface, Key};
use crate::project::{paths, read_text};

/// How many files that are not code are read in search of one that moved.
const MAX_CANDIDATES: usize = 500;

pub(super) struct Assessor<'a> {
    project: &'a Path,
    view: &'a View,
    changes: &'a [(String, Option<String>)],
    /// The paths of the files that are not in the view, listed when the first one goes missing.
    other_files: OnceCell<Vec<String>>,
}

/// Where a file's text is to be had.
enum Place {
    View(FileId),
    Text(Arc<str>),
}

impl<'a> Assessor<'a> {
    pub fn new(project: &'a Path, view: &'a View, changes: &'a [(String, Option<String>)]) -> Self {
        Self { project, view, changes, other_files: OnceCell::new() }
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
            Some((path, place)) => (path.clone(), self.judge(anchor, &path, &place)),
            None => (anchor.path.clone(), (SubjectState::Gone, None)),
        };
        let moved_from = (path != anchor.path).then(|| anchor.path.clone());
        NoteSubject { path, symbol: anchor.symbol.clone(), line, state, moved_from }
    }

    /// What became of the anchor in this file, and its symbol's first line.
    fn judge(&self, anchor: &Anchor, path: &str, place: &Place) -> (SubjectState, Option<u32>) {
        let same_file = self.hash(place) == anchor.file_hash;
        let Some(name) = &anchor.symbol else {
            return (if same_file { SubjectState::Unchanged } else { SubjectState::Changed }, None);
        };
        let namesakes = self.namesakes(name, path, place);
        match (namesakes.iter().find(|(hash, _)| Some(*hash) == anchor.symbol_hash), namesakes.first()) {
            (Some((_, line)), _) => (SubjectState::Unchanged, Some(*line)),
            // Another version's queries may bound the same text differently.
            (None, first) if same_file => (SubjectState::Unchanged, first.map(|(_, line)| *line)),
            (None, Some((_, line))) => (SubjectState::Changed, Some(*line)),
            (None, None) => (SubjectState::Gone, None),
        }
    }

    /// The hash and first line of each symbol that has this qualified name.
    fn namesakes(&self, name: &str, path: &str, place: &Place) -> Vec<(TextHash, u32)> {
        let among = |interface: &Interface, text: &str| {
            let named = interface
                .definition_ids()
                .filter(|id| name.ends_with(&interface.definition(*id).name) && interface.qualified_name(*id) == name);
            let definitions = named.map(|id| interface.definition(id));
            definitions.map(|definition| (TextHash::of(definition.span.of(text)), definition.start_line)).collect()
        };
        match place {
            Place::View(file) => self.view.text(*file).ok().map(|text| among(self.view.interface(*file), &text)),
            Place::Text(text) => {
                let language = self.view.languages().for_text(paths::split(path).1, text);
                language.and_then(|language| extract(language, text).ok()).map(|facts| among(&facts.interface, text))
            }
        }
        .unwrap_or_default()
    }

    fn hash(&self, place: &Place) -> TextHash {
        match place {
            Place::View(file) => TextHash(self.view.content_hash(*file)),
            Place::Text(text) => TextHash::of(text),
        }
    }

    fn locate(&self, anchor: &Anchor) -> Option<(String, Place)> {
        let at = |path: &str| Some((path.to_owned(), self.place(path)?));
        at(&anchor.path).or_else(|| at(&self.moved_to(anchor)?))
    }

    fn place(&self, path: &str) -> Option<Place> {
        if let Some(file) = self.view.find(path) {
            return Some(Place::View(file));
        }
        let text = match self.changes.iter().rfind(|(changed, _)| changed == path) {
            Some((_, text)) => text.clone(),
            None => {
                let file = paths::resolved(&paths::on_disk(self.project, path));
                file.starts_with(self.project).then(|| read_text(&file).ok()).flatten()
            }
        };
        text.map(|text| Place::Text(text.into()))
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
        let identical = self.view.files().filter(|file| self.view.content_hash(*file) == anchor.file_hash.0);
        identical.map(|file| self.view.path(file).to_owned()).collect()
    }

    /// Finds a file in which other symbols changed before it moved.
    fn holders_of_symbol(&self, anchor: &Anchor) -> Vec<String> {
        let Some(name) = &anchor.symbol else { return Vec::new() };
        let files = self.view.files_with(Key::defines(name.rsplit('.').next().unwrap_or(name))).into_iter();
        let holders = files.filter(|file| {
            let namesakes = self.namesakes(name, self.view.path(*file), &Place::View(*file));
            namesakes.iter().any(|(hash, _)| Some(*hash) == anchor.symbol_hash)
        });
        holders.map(|file| self.view.path(file).to_owned()).collect()
    }

    /// The view knows the hashes of code; documents and configuration must be read.
    fn identical_others(&self, anchor: &Anchor) -> Vec<String> {
        let (old, name) = (Path::new(&anchor.path), paths::split(&anchor.path).1);
        if self.view.languages().for_name(name).is_some() {
            return Vec::new();
        }
        let others = self.other_files.get_or_init(|| self.list_other_files());
        let mut candidates: Vec<_> =
            others.iter().filter(|path| Path::new(path).extension() == old.extension()).collect();
        candidates.sort_by_key(|path| paths::split(path).1 != name);
        let is_identical = |path: &&String| self.place(path).is_some_and(|place| self.hash(&place) == anchor.file_hash);
        candidates.into_iter().take(MAX_CANDIDATES).filter(is_identical).cloned().collect()
    }

    fn list_other_files(&self) -> Vec<String> {
        let walk =
            ignore::WalkBuilder::new(self.project).filter_entry(|entry| entry.file_name() != "node_modules").build();
        let files = walk.flatten().filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()));
        let on_disk = files.map(|entry| paths::between(self.project, entry.path()));
        let mut others: Vec<_> = on_disk.chain(self.changes.iter().map(|(path, _)| path.clone())).collect();
        others.retain(|path| self.view.find(path).is_none());
        others.sort();
        others.dedup();
        others
    }
}
