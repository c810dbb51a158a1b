//! The changes that git knows of.

use std::collections::{BTreeMap, BTreeSet};

use super::{Change, Content, Fit, size_limit};
use crate::error::{Error, Result};
use crate::project::git::{BlobId, Git, Pending};
use crate::project::{Workspace, decode};

/// Where one side of a file is to be read from.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Place {
    Nowhere,
    Stored(BlobId),
    Disk,
}

/// The old and the new place of each file that differs from the disk on either side.
type Places = BTreeMap<String, (Place, Place)>;

pub(super) fn working_tree(workspace: &Workspace, wants_untracked: &dyn Fn(&str) -> bool) -> Result<Change> {
    let (git, prefix) = open(workspace)?;
    let (mut places, mut passed_over) = (Places::new(), BTreeSet::new());
    for (path, file) in git.pending(&prefix)? {
        if file.head.is_none() && file.index.is_none() && !wants_untracked(&path) {
            passed_over.insert(path);
            continue;
        }
        let new = match file {
            Pending { is_unstaged: false, .. } => file.index.into(),
            Pending { is_on_disk: true, .. } => Place::Disk,
            _ => Place::Nowhere,
        };
        places.insert(path, (file.head.into(), new));
    }
    Ok(Change { touched: passed_over, ..load(workspace, &git, &places)? })
}

pub(super) fn staged(workspace: &Workspace) -> Result<Change> {
    let (git, prefix) = open(workspace)?;
    let places = git.pending(&prefix)?.into_iter().map(|(path, file)| (path, (file.head.into(), file.index.into())));
    load(workspace, &git, &places.collect())
}

pub(super) fn since(workspace: &Workspace, reference: &str) -> Result<Change> {
    let (git, prefix) = open(workspace)?;
    let shown = reference.escape_debug();
    let head = git.head()?.ok_or_else(|| Error::failed("there is no commit yet; use --working-tree or --staged"))?;
    let base = git.commit(reference)?.ok_or_else(|| {
        Error::failed(format!("'{shown}' is not a commit, branch or tag here; `git branch --all` lists the branches"))
    })?;
    let start = git.merge_base(&base, &head)?.ok_or_else(|| {
        Error::failed(format!("'{shown}' and HEAD share no commit; in a shallow clone, run `git fetch --unshallow`"))
    })?;

    let pending = git.pending(&prefix)?;
    let has_edits = pending.values().any(|file| file.head.is_some());
    let at_head = pending.into_iter().map(|(path, file)| (path, (file.head.clone(), file.head)));
    let stored = at_head.chain(git.committed(&prefix, &start, &head)?);
    let mut change =
        load(workspace, &git, &stored.map(|(path, (old, new))| (path, (old.into(), new.into()))).collect())?;
    change.start = Some(start);
    if has_edits {
        change.notices.push("--base ends at HEAD and leaves out uncommitted edits; --working-tree shows those".into());
    }
    Ok(change)
}

fn open(workspace: &Workspace) -> Result<(Git, Vec<u8>)> {
    let git = Git::at(workspace.folder());
    let advise = |cause| Error::failed(format!("{cause}; without git, pipe in a unified diff and pass --stdin"));
    let prefix = git.prefix().map_err(advise)?;
    Ok((git, prefix))
}

fn load(workspace: &Workspace, git: &Git, places: &Places) -> Result<Change> {
    let ids = places.values().flat_map(|(old, new)| [old, new]).filter_map(|place| match place {
        Place::Stored(id) => Some(id),
        _ => None,
    });
    let blobs = git.blobs(ids, size_limit(workspace))?;
    let content = |path: &str, place: &Place| match place {
        Place::Nowhere => Content::Absent,
        Place::Disk => Content::on_disk(workspace, path),
        Place::Stored(id) => match blobs.get(id) {
            Some(bytes) => decode(&bytes[..]).map_or_else(Content::binary, Content::Text),
            None => Content::too_large(),
        },
    };

    let mut change = Change::default();
    for (path, (old_place, new_place)) in places {
        let (old, new) = (content(path, old_place), content(path, new_place));
        match new {
            Content::Opaque(_) if old_place == new_place => {}
            Content::Absent if old == new => change.backdrop.push((path.clone(), None)),
            Content::Text(text) if matches!(&old, Content::Text(same) if *same == text) => {
                change.backdrop.push((path.clone(), Some(text)));
            }
            _ => change.add((path, old), (path, new), Fit::Sound),
        }
    }
    Ok(change)
}

impl From<Option<BlobId>> for Place {
    fn from(id: Option<BlobId>) -> Self {
        id.map_or(Self::Nowhere, Self::Stored)
    }
}
