//! The changes that git knows of, and those that it was told to overlook.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Content, Fit, NOT_FETCHED, size_limit};
use crate::error::{Error, Result};
use crate::project::git::{BlobId, Git, Pending};
use crate::project::{Workspace, decode, paths};

/// Where one side of a file is to be read from.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Place {
    Nowhere,
    Stored(BlobId),
    Disk,
}

/// The old and the new place of each file that differs from the disk on either side.
type Places = BTreeMap<String, (Place, Place)>;

/// The new side of a change.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum End<'a> {
    Disk,
    Index,
    Head,
    Commit(&'a str),
}

/// The project's own repository, or a submodule.
struct Repository {
    git: Git,
    /// See [`Git::prefix`].
    prefix: Vec<u8>,
    /// Relative to the project.
    folder: String,
    head: Option<String>,
}

struct Reader<'a> {
    workspace: &'a Workspace,
    wants_untracked: &'a dyn Fn(&str) -> bool,
    change: Change,
    /// A tracked file is not as it is in HEAD.
    has_edits: bool,
}

/// From HEAD, or from where HEAD left `base`.
pub(super) fn read(
    workspace: &Workspace,
    base: Option<&str>,
    end: End,
    wants_untracked: &dyn Fn(&str) -> bool,
) -> Result<Change> {
    let advise = |cause| Error::failed(format!("{cause}; without git, pipe in a unified diff and pass --stdin"));
    let repository = Repository::at(workspace, "").map_err(advise)?;
    let start = base.map(|base| repository.merge_base(base)).transpose()?;
    let mut reader = Reader { workspace, wants_untracked, change: Change::default(), has_edits: false };
    reader.compare(&repository, start.as_deref(), end)?;

    let mut change = Change { start, ..reader.change };
    change.files.sort_by(|one, other| one.path().cmp(other.path()));
    if end == End::Head && reader.has_edits {
        change.notices.push("--base ends at HEAD and leaves out uncommitted edits; add --working-tree for them".into());
    }
    Ok(change)
}

impl Repository {
    fn at(workspace: &Workspace, folder: &str) -> Result<Self> {
        let git = Git::at(&workspace.absolute(folder));
        Ok(Self { prefix: git.prefix()?, head: git.head()?, folder: folder.to_owned(), git })
    }

    fn merge_base(&self, reference: &str) -> Result<String> {
        let shown = reference.escape_debug();
        let no_head = || Error::failed("there is no commit yet; use --working-tree or --staged without --base");
        let head = self.head.as_deref().ok_or_else(no_head)?;
        let base = self.git.commit(reference)?.ok_or_else(|| {
            Error::failed(format!(
                "'{shown}' is not a commit, branch or tag here; `git branch --all` lists the branches"
            ))
        })?;
        self.git.merge_base(&base, head)?.ok_or_else(|| {
            Error::failed(format!(
                "'{shown}' and HEAD share no commit; in a shallow clone, run `git fetch --unshallow`"
            ))
        })
    }

    /// What HEAD and another commit hold, for each file in which they differ.
    fn against_head(&self, commit: Option<&str>) -> Result<Vec<(String, Place, Place)>> {
        let Some((head, other)) = self.head.as_deref().zip(commit).filter(|(head, other)| head != other) else {
            return Ok(Vec::new());
        };
        let files = self.git.committed(&self.prefix, head, other)?.into_iter();
        Ok(files.map(|(path, (at_head, there))| (self.in_project(&path), at_head.into(), there.into())).collect())
    }

    fn in_project(&self, path: &str) -> String {
        paths::child(&self.folder, path)
    }
}

impl Reader<'_> {
    /// With no `start`, the old side is HEAD.
    fn compare(&mut self, repository: &Repository, start: Option<&str>, end: End) -> Result<()> {
        let unwatched = repository.git.unwatched()?;
        let pending = repository.git.pending(&repository.prefix)?;
        self.has_edits |= pending.values().any(|file| file.head.is_some());
        let mut places = self.uncommitted(repository, unwatched.added_to(pending), end);
        for (path, at_head, old) in repository.against_head(start)? {
            places.entry(path).or_insert((Place::Nowhere, at_head)).0 = old;
        }
        let last = if let End::Commit(commit) = end { Some(commit) } else { None };
        for (path, at_head, new) in repository.against_head(last)? {
            places.entry(path).or_insert((at_head, Place::Nowhere)).1 = new;
        }
        self.load(&repository.git, &places)?;

        // A submodule that was removed is no longer in the index, but its list has changed.
        if unwatched.submodules.is_empty() && !places.contains_key(&repository.in_project(".gitmodules")) {
            return Ok(());
        }
        let submodules_at = |commit: Option<&str>| {
            commit.or(repository.head.as_deref()).map_or(Ok(BTreeMap::new()), |id| repository.git.submodules_at(id))
        };
        let old = submodules_at(start)?;
        let new = if matches!(end, End::Disk | End::Index) { unwatched.submodules } else { submodules_at(last)? };
        for path in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            let (folder, old, new) = (repository.in_project(path), old.get(path), new.get(path));
            let was_compared = match old.zip(new) {
                Some((old, new)) => self.compare_submodule(&folder, old, new, end)?,
                None => false,
            };
            if !was_compared && old != new {
                self.change.add_closed_submodule(folder);
            }
        }
        Ok(())
    }

    /// False if it is not checked out, or lacks one of the commits.
    fn compare_submodule(&mut self, folder: &str, old: &str, new: &str, end: End) -> Result<bool> {
        let place = self.workspace.absolute(folder);
        if place.is_symlink() || !place.join(".git").exists() {
            return Ok(false);
        }
        let submodule = Repository::at(self.workspace, folder)?;
        if submodule.git.commit(old)?.is_none() || submodule.git.commit(new)?.is_none() {
            return Ok(false);
        }
        self.compare(&submodule, Some(old), if end == End::Disk { end } else { End::Commit(new) })?;
        Ok(true)
    }

    /// From HEAD to the end, or to HEAD itself if the end is another commit.
    fn uncommitted(&mut self, repository: &Repository, pending: BTreeMap<String, Pending>, end: End) -> Places {
        let mut places = Places::new();
        for (path, file) in pending {
            let path = repository.in_project(&path);
            if end == End::Disk && file.head.is_none() && file.index.is_none() && !(self.wants_untracked)(&path) {
                self.change.touched.insert(path);
                continue;
            }
            let new = match end {
                End::Disk if file.is_unstaged && file.is_on_disk => Place::Disk,
                End::Disk if file.is_unstaged => Place::Nowhere,
                End::Disk | End::Index => file.index.into(),
                End::Head | End::Commit(_) => file.head.clone().into(),
            };
            places.insert(path, (file.head.into(), new));
        }
        places
    }

    fn load(&mut self, git: &Git, places: &Places) -> Result<()> {
        let ids = places.values().flat_map(|(old, new)| [old, new]).filter_map(|place| match place {
            Place::Stored(id) => Some(id),
            _ => None,
        });
        let blobs = git.blobs(ids, size_limit(self.workspace))?;
        let content = |path: &str, place: &Place| match place {
            Place::Nowhere => Content::Absent,
            Place::Disk => Content::on_disk(self.workspace, path),
            Place::Stored(id) => match blobs.get(id) {
                Some(Some(bytes)) => decode(&bytes[..]).map_or_else(Content::binary, Content::Text),
                Some(None) => Content::too_large(),
                None => Content::Opaque(NOT_FETCHED.to_owned()),
            },
        };

        for (path, (old_place, new_place)) in places {
            let (old, new) = (content(path, old_place), content(path, new_place));
            match new {
                Content::Opaque(_) if old_place == new_place => {}
                Content::Absent if old == new => self.change.backdrop.push((path.clone(), None)),
                Content::Text(text) if matches!(&old, Content::Text(same) if *same == text) => {
                    self.change.backdrop.push((path.clone(), Some(text)));
                }
                _ => self.change.add((path, old), (path, new), Fit::Sound),
            }
        }
        Ok(())
    }
}

impl From<Option<BlobId>> for Place {
    fn from(id: Option<BlobId>) -> Self {
        id.map_or(Self::Nowhere, Self::Stored)
    }
}
