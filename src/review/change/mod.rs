//! A change as two texts for each file, whichever source it came from.

mod from_git;
mod from_patch;
mod lines;
mod moves;
mod patch;

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};

pub(crate) use lines::LineMap;
pub(crate) use patch::decode_patch;

use self::from_git::End;
use crate::error::{Error, Result};
use crate::project::{Workspace, read_text};

const CLOSED_SUBMODULE: &str = "it is a submodule whose old and new files are not both at hand";
const NOT_FETCHED: &str = "git does not have its text; in a partial clone, `git diff` of the same change fetches it";

/// Texts to lay over the disk's; `None` removes a file.
pub(crate) type Overlay = Vec<(String, Option<String>)>;

/// Where a change is read from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source<'a> {
    /// From HEAD to the disk, untracked files included.
    WorkingTree,
    /// From HEAD to git's index.
    Staged,
    /// From where HEAD left this ref to HEAD.
    Base(&'a str),
    /// From where HEAD left this ref to the disk, untracked files included.
    BaseAndWorkingTree(&'a str),
    /// A unified diff.
    Patch(&'a str),
}

#[derive(Debug, Default)]
pub(crate) struct Change {
    /// Text files that differ, code or not. Those of a diff keep its order; the others are sorted by path.
    pub files: Vec<FileChange>,
    /// Files that differ but cannot be compared, each with the reason.
    pub opaque: Vec<(String, String)>,
    /// Every path that differs, whether or not it was read and kept.
    pub touched: BTreeSet<String>,
    /// The commit that the change starts from, if that is not HEAD.
    pub start: Option<String>,
    /// A file whose hunks do not have the lines that their headers count, so that some of its change may be missing.
    pub miscounted: Option<String>,
    /// Lines for stderr.
    pub notices: Vec<String>,
    /// Files that are the same on both sides, but not on disk.
    backdrop: Overlay,
}

/// At least one side exists.
#[derive(Debug)]
pub(crate) struct FileChange {
    pub old: Option<Version>,
    pub new: Option<Version>,
    pub fit: Fit,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Version {
    /// Relative to the project.
    pub path: String,
    pub text: String,
}

/// How the two texts relate to the source. Only a diff can be less than sound.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fit {
    Sound,
    /// The disk holds the old text; the new one was made by applying the diff.
    Unapplied,
    /// The disk holds neither text. The old one is a guess from the diff's line numbers.
    Guessed,
}

/// What one side holds at a path.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Content {
    Absent,
    Text(String),
    /// Why it cannot be had as text.
    Opaque(String),
}

impl Change {
    /// `wants_untracked` says which untracked files are worth reading.
    pub fn read(workspace: &Workspace, source: Source, wants_untracked: &dyn Fn(&str) -> bool) -> Result<Self> {
        let mut change = match source {
            Source::WorkingTree => from_git::read(workspace, None, End::Disk, wants_untracked),
            Source::Staged => from_git::read(workspace, None, End::Index, wants_untracked),
            Source::Base(base) => from_git::read(workspace, Some(base), End::Head, wants_untracked),
            Source::BaseAndWorkingTree(base) => from_git::read(workspace, Some(base), End::Disk, wants_untracked),
            Source::Patch(text) => from_patch::read(workspace, text),
        }?;
        change.touched.extend(change.files.iter().flat_map(FileChange::paths).map(str::to_owned));
        change.touched.extend(change.opaque.iter().map(|(path, _)| path.clone()));
        moves::pair(&mut change.files);
        Ok(change)
    }

    /// Keeps the files with a wanted path on either side. The others count as having always been as they end up.
    pub fn narrow(&mut self, wanted: impl Fn(&str) -> bool) {
        for file in self.files.extract_if(.., |file| !file.paths().any(&wanted)) {
            self.backdrop.extend(FileChange::replacing(&file.old, &file.new));
        }
        self.opaque.retain(|(path, _)| wanted(path));
    }

    /// Forgets the files that cannot be compared, unless they are code or may hold some. Fails if git lacks one.
    pub fn keep_opaque(&mut self, is_code: impl Fn(&str) -> bool) -> Result<()> {
        self.opaque.retain(|(path, reason)| reason == CLOSED_SUBMODULE || is_code(path));
        let unfetched = self.opaque.iter().find(|(_, reason)| reason == NOT_FETCHED);
        unfetched.map_or(Ok(()), |(path, reason)| Err(Error::failed(format!("{path}: {reason}"))))
    }

    /// What turns the disk into the old side.
    pub fn before(&self) -> Overlay {
        let own = self.files.iter().flat_map(|file| FileChange::replacing(&file.new, &file.old));
        self.with_backdrop(own)
    }

    /// What turns the disk into the new side.
    pub fn after(&self) -> Overlay {
        let own = self.files.iter().flat_map(|file| FileChange::replacing(&file.old, &file.new));
        self.with_backdrop(own)
    }

    /// One entry a path. Where one file leaves a path and another takes it, the text wins.
    fn with_backdrop(&self, own: impl Iterator<Item = (String, Option<String>)>) -> Overlay {
        let mut overlay: Overlay = own.chain(self.backdrop.iter().cloned()).collect();
        overlay.sort_by(|left, right| (&left.0, left.1.is_none()).cmp(&(&right.0, right.1.is_none())));
        overlay.dedup_by(|later, first| later.0 == first.0);
        overlay
    }

    fn add_closed_submodule(&mut self, path: String) {
        self.opaque.push((path, CLOSED_SUBMODULE.to_owned()));
    }

    fn add(&mut self, (old_path, old): (&str, Content), (new_path, new): (&str, Content), fit: Fit) {
        if let (Content::Opaque(reason), _) | (_, Content::Opaque(reason)) = (&old, &new) {
            self.opaque.push((new_path.to_owned(), reason.clone()));
            return;
        }
        let version = |path: &str, content| match content {
            Content::Text(text) => Some(Version { path: path.to_owned(), text }),
            _ => None,
        };
        let (old, new) = (version(old_path, old), version(new_path, new));
        if old != new {
            self.files.push(FileChange { old, new, fit });
        }
    }
}

impl FileChange {
    /// Where the file ends up, or where it was.
    pub fn path(&self) -> &str {
        self.paths().next().unwrap_or_default()
    }

    /// The new path, then the old.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.new.iter().chain(&self.old).map(|version| version.path.as_str())
    }

    /// Its old path, if it has another now.
    pub fn moved_from(&self) -> Option<&str> {
        self.paths().last().filter(|old| *old != self.path())
    }

    fn replacing(leaving: &Option<Version>, coming: &Option<Version>) -> Overlay {
        let removal = leaving.iter().map(|version| (version.path.clone(), None));
        removal.chain(coming.iter().map(|version| (version.path.clone(), Some(version.text.clone())))).collect()
    }
}

impl Content {
    /// A link counts as no file, as it does in the index.
    fn on_disk(workspace: &Workspace, path: &str) -> Self {
        let place = workspace.absolute(path);
        match place.symlink_metadata() {
            Ok(file) if !file.is_file() => Self::Absent,
            Ok(file) if file.len() > size_limit(workspace) => Self::too_large(),
            Ok(_) => read_text(&place).map_or_else(|cause| Self::unreadable(&cause), Self::Text),
            Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Self::Absent,
            Err(cause) => Self::unreadable(&cause),
        }
    }

    fn unreadable(cause: &io::Error) -> Self {
        Self::Opaque(format!("it cannot be read: {cause}"))
    }

    fn too_large() -> Self {
        Self::Opaque("it is over max_file_kb".into())
    }

    fn binary() -> Self {
        Self::Opaque("it is a binary file, not text".into())
    }
}

fn size_limit(workspace: &Workspace) -> u64 {
    u64::from(workspace.config().max_file_kb) * 1024
}
