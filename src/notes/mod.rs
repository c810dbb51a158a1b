//! The user's notes and workflows: one file each under `.codenav/notes/`.
//!
//! A note records hashes of the code that it is about. Whether it is still fresh, and where its file now lies, is
//! worked out each time it is recalled, so reading notes never writes anything.

mod folder;
mod freshness;
mod noted_file;
mod record;

use std::path::{Path, PathBuf};

use serde::Serialize;

use self::folder::Folder;
pub(crate) use self::folder::path_of;
use self::freshness::Assessor;
pub(crate) use self::record::{Anchor, Record};
use crate::error::{Error, Result};
use crate::index::View;
use crate::project::paths;

/// A note or a workflow, judged against the code as it is now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Note {
    /// What `forget` takes. It is the name of the note's file, without `.toml`.
    pub id: String,
    /// Whether it is a note or a workflow.
    pub kind: NoteKind,
    /// A workflow's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A note's text, or a workflow's description.
    pub summary: String,
    /// Stale if any of its subjects is.
    pub freshness: Freshness,
    /// What it is about: one subject for a note, the files in order for a workflow.
    pub about: Vec<NoteSubject>,
    /// The label that its writer gave.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
}

/// What a [`Note`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum NoteKind {
    /// A remark on one file or symbol.
    Note,
    /// A named task that spans files.
    Workflow,
}

/// Whether the code is still what a note's writer saw.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Freshness {
    /// It is.
    Fresh,
    /// It has changed or is gone.
    Stale,
}

/// A file or a symbol that a note is about.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct NoteSubject {
    /// Where the file is now, or was last seen; relative to the project.
    pub path: String,
    /// The symbol's qualified name in that file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<String>,
    /// The symbol's first line, if it still exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// What became of it.
    pub state: SubjectState,
    /// Where the file was when the note was written, if it has moved since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moved_from: Option<String>,
}

/// What became of a [`NoteSubject`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SubjectState {
    /// Its text is the same.
    Unchanged,
    /// Its text differs.
    Changed,
    /// It cannot be found.
    Gone,
}

/// A file among the notes that could not be read as one. It is left alone.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct UnreadableNote {
    /// Relative to the project.
    pub path: String,
    /// What is wrong, and what to do.
    pub reason: String,
}

impl Freshness {
    /// The word that answers print.
    pub fn label(self) -> &'static str {
        match self {
            Self::Fresh => "fresh",
            Self::Stale => "stale",
        }
    }
}

impl Note {
    pub(crate) fn is_stale(&self) -> bool {
        self.freshness == Freshness::Stale
    }

    /// Whether it is about this project-relative file, or about one below this folder. `""` is the project.
    pub(crate) fn is_under(&self, path: &str) -> bool {
        let covers = |file: &String| paths::is_within(file, path);
        self.about.iter().any(|subject| covers(&subject.path) || subject.moved_from.iter().any(covers))
    }

    /// Whether it is about this symbol, one of its members, or the whole file that holds it.
    pub(crate) fn concerns(&self, path: &str, qualified_name: &str) -> bool {
        let within =
            |name: &str| name.strip_prefix(qualified_name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        self.about.iter().any(|subject| subject.path == path && subject.symbol.as_deref().is_none_or(within))
    }

    /// All the words that it can be found by.
    pub(crate) fn searchable_text(&self) -> String {
        let subjects = self.about.iter().flat_map(|subject| [Some(&subject.path), subject.symbol.as_ref()]);
        let parts = [self.name.as_ref(), Some(&self.summary)].into_iter().chain(subjects).flatten();
        parts.map(String::as_str).collect::<Vec<_>>().join("\n")
    }

    fn order(&self) -> impl Ord + '_ {
        let first = self.about.first().map(|subject| (&subject.path, subject.line, &subject.symbol));
        (self.kind, &self.name, first, &self.summary, &self.id)
    }
}

/// A project's notes, as they were on disk when it was opened.
pub(crate) struct Notebook {
    project: PathBuf,
    records: Vec<(String, Record)>,
    unreadable: Vec<UnreadableNote>,
}

impl Notebook {
    /// It cannot fail: what could not be read is in [`Self::unreadable`], which callers must show.
    pub fn open(project: &Path) -> Self {
        let (records, unreadable) = Folder::of(project).read_all();
        Self { project: paths::resolved(project), records, unreadable }
    }

    pub fn is_empty(&self) -> bool {
        self.records.is_empty()
    }

    pub fn unreadable(&self) -> &[UnreadableNote] {
        &self.unreadable
    }

    /// Every note by path and line, then every workflow by name. Files that the view lacks are read from the disk.
    pub fn recall(&self, view: &View) -> Vec<Note> {
        self.recall_over(view, &[])
    }

    /// [`Self::recall`] for an overlay. `changes` stand in for the disk, for removed files and those that are not code.
    pub fn recall_over(&self, view: &View, changes: &[(String, Option<String>)]) -> Vec<Note> {
        let assessor = Assessor::new(&self.project, view, changes);
        let mut notes: Vec<_> = self.records.iter().map(|(id, record)| assessor.note(id, record)).collect();
        notes.sort_by(|left, right| left.order().cmp(&right.order()));
        notes
    }

    /// The notes on one file, for a view that holds only that file. Notes on other files are not judged.
    pub fn recall_about(mut self, view: &View, path: &str) -> Vec<Note> {
        let may_be_here =
            |anchor: &Anchor| anchor.path == path || !paths::on_disk(&self.project, &anchor.path).exists();
        self.records.retain(|(_, record)| record.about.iter().any(may_be_here));
        self.recall(view).into_iter().filter(|note| note.about.iter().any(|subject| subject.path == path)).collect()
    }

    /// Writes a record. One that says the same of the same code, or a workflow of the same name, is replaced:
    /// that is how a stale note is confirmed. Returns the note, and whether it replaced one.
    pub fn save(&self, record: &Record, view: &View) -> Result<(Note, bool)> {
        let (folder, assessor) = (Folder::of(&self.project), Assessor::new(&self.project, view, &[]));
        let is_copy = |earlier: &Record| {
            record.supersedes(earlier)
                || (earlier.summary == record.summary && record.supersedes(&assessor.relocated(earlier)))
        };
        let earlier = self.records.iter().find(|(_, earlier)| is_copy(earlier));
        let (id, replaced) = match earlier {
            Some((id, _)) => folder.replace(id, record).map(|()| (id.clone(), true))?,
            None => folder.add(record)?,
        };
        Ok((assessor.note(&id, record), replaced))
    }

    /// The notebook with only these notes. Fails if any of them is not there.
    pub fn only(mut self, ids: &[String]) -> Result<Self> {
        if let Some(missing) = ids.iter().find(|id| self.records.iter().all(|(known, _)| known != *id)) {
            return Err(self.no_such_note(missing));
        }
        self.records.retain(|(id, _)| ids.contains(id));
        Ok(self)
    }

    pub fn forget_all(self) -> Result<()> {
        self.records.iter().try_for_each(|(id, _)| Folder::of(&self.project).remove(id))
    }

    fn no_such_note(&self, id: &str) -> Error {
        if let Some(file) = self.unreadable.iter().find(|file| file.path == path_of(id)) {
            return Error::failed(format!("{} is left alone: {}", file.path, file.reason));
        }
        let ids = self.records.iter().map(|(known, _)| known.as_str());
        let is_near = |known: &&str| known.contains(id) || (id.len() < 100 && strsim::levenshtein(known, id) <= 3);
        Error::not_found(match ids.filter(is_near).take(5).collect::<Vec<_>>().join(", ").as_str() {
            "" => format!("no note has the ID '{id}'; `codenav recall` lists them"),
            near => format!("no note has the ID '{id}'; did you mean {near}?"),
        })
    }
}
