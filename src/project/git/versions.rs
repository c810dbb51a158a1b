//! Which files differ between two versions of the project, and what they held.
//!
//! Git is asked for names and stored bytes only. Texts are compared by us, after decoding, so no diff driver is needed.

use std::collections::BTreeMap;

use super::{Git, path_from_bytes, records};
use crate::error::{Error, Result};
use crate::project::paths;

const SUBMODULE_MODE: &[u8] = b"160000";

/// The object ID of a regular file's content. Links and submodules have none.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct BlobId(String);

/// A file that is not the same in HEAD, in the index and on disk.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Pending {
    pub head: Option<BlobId>,
    pub index: Option<BlobId>,
    /// The disk does not hold what the index does.
    pub is_unstaged: bool,
    /// There may be a regular file on disk.
    pub is_on_disk: bool,
}

/// What is in git's index, but not compared with the disk by [`Git::pending`].
#[derive(Debug, Default)]
pub(crate) struct Unwatched {
    /// Those marked `assume-unchanged`, and those marked `skip-worktree` that are on disk all the same.
    files: Vec<(String, BlobId)>,
    /// The commit of each.
    pub submodules: BTreeMap<String, String>,
}

impl Unwatched {
    /// Any of its files may differ on disk.
    pub fn added_to(&self, mut pending: BTreeMap<String, Pending>) -> BTreeMap<String, Pending> {
        for (path, id) in &self.files {
            let as_in_head = || Pending { head: Some(id.clone()), index: Some(id.clone()), ..Pending::default() };
            let file = pending.entry(path.clone()).or_insert_with(as_in_head);
            (file.is_unstaged, file.is_on_disk) = (true, true);
        }
        pending
    }
}

type Blobs = BTreeMap<BlobId, Option<Vec<u8>>>;

/// What a file held in the earlier and in the later of two commits.
type Committed = (Option<BlobId>, Option<BlobId>);

impl Git {
    /// Every uncommitted file below the folder, untracked ones too, by its path from there. Needs no first commit.
    pub fn pending(&self, prefix: &[u8]) -> Result<BTreeMap<String, Pending>> {
        let output =
            self.run("status", &["--porcelain=v2", "-z", "--untracked-files=all", "--no-renames", "--", "."])?;
        let mut files = BTreeMap::<String, Pending>::new();
        for (path, state) in records(&output).filter_map(parse_status) {
            let Some(path) = below(prefix, path) else { continue };
            // A file that was taken out of the index but left on disk is listed twice.
            let file = files.entry(path).or_default();
            *file = Pending { head: file.head.take().or(state.head), ..state };
        }
        Ok(files)
    }

    /// By their paths from the folder.
    pub fn unwatched(&self) -> Result<Unwatched> {
        let output = self.run("ls-files", &["-z", "-v", "--stage"])?;
        let mut unwatched = Unwatched::default();
        for ([tag, mode, id, _stage], path) in records(&output).filter_map(entry) {
            let is_unwatched = tag == b"h"
                || tag.eq_ignore_ascii_case(b"s") && self.folder.join(path_from_bytes(path)).symlink_metadata().is_ok();
            if mode == SUBMODULE_MODE {
                unwatched.submodules.insert(text_of(path), String::from_utf8_lossy(id).into_owned());
            } else if is_unwatched {
                unwatched.files.extend(blob(mode, id).map(|id| (text_of(path), id)));
            }
        }
        Ok(unwatched)
    }

    /// The commit that a commit ID records for each submodule below the folder, by its path from there.
    pub fn submodules_at(&self, commit: &str) -> Result<BTreeMap<String, String>> {
        let output = self.run("ls-tree", &["-r", "-z", commit])?;
        let submodules = records(&output).filter_map(entry).filter(|([mode, _, _], _)| *mode == SUBMODULE_MODE);
        Ok(submodules.map(|([.., id], path)| (text_of(path), String::from_utf8_lossy(id).into_owned())).collect())
    }

    /// The files below the folder that differ between two commit IDs, by their path from there.
    pub fn committed(&self, prefix: &[u8], from: &str, to: &str) -> Result<BTreeMap<String, Committed>> {
        let output = self.run("diff-tree", &["-r", "-z", "--raw", "--no-renames", from, to, "--", "."])?;
        let records: Vec<_> = records(&output).collect();
        let files = records.chunks_exact(2).filter_map(|pair| {
            let [old_mode, new_mode, old, new, _status] = fields(pair[0].strip_prefix(b":")?)?;
            Some((below(prefix, pair[1])?, (blob(old_mode, old), blob(new_mode, new))))
        });
        Ok(files.collect())
    }

    /// The stored bytes of each blob, or none for one over `limit` bytes. Those that git does not have are left out.
    pub fn blobs<'b>(&self, ids: impl Iterator<Item = &'b BlobId>, limit: u64) -> Result<Blobs> {
        let mut wanted: Vec<_> = ids.collect();
        wanted.sort_unstable();
        wanted.dedup();
        let ask = |mode, ids: &[&BlobId]| {
            let input: String = ids.iter().flat_map(|id| [&id.0, "\n"]).collect();
            if ids.is_empty() { Ok(Vec::new()) } else { self.run_with_input("cat-file", &[mode], input.as_bytes()) }
        };

        let listing = ask("--batch-check", &wanted)?;
        let (mut small, mut blobs) = (Vec::new(), Blobs::new());
        for (id, header) in wanted.into_iter().zip(listing.split(|byte| *byte == b'\n')) {
            match size_in(header, id) {
                Ok(size) if size as u64 <= limit => small.push(id),
                Ok(_) => drop(blobs.insert(id.clone(), None)),
                Err(_) => {}
            }
        }

        let output = ask("--batch", &small)?;
        let mut rest = &output[..];
        for id in small {
            let start = memchr::memchr(b'\n', rest).ok_or_else(|| missing(id))? + 1;
            let end = start + size_in(&rest[..start - 1], id)?;
            blobs.insert(id.clone(), Some(rest.get(start..end).ok_or_else(|| missing(id))?.to_vec()));
            rest = rest.get(end + 1..).unwrap_or_default();
        }
        Ok(blobs)
    }
}

/// One record of `git status --porcelain=v2`.
fn parse_status(record: &[u8]) -> Option<(&[u8], Pending)> {
    let (path, head, index, is_unstaged, is_on_disk) = match record.first()? {
        b'1' => {
            let [_, state, _, head_mode, index_mode, disk_mode, head, index, path] = fields(record)?;
            (path, blob(head_mode, head), blob(index_mode, index), !state.ends_with(b"."), is_regular(disk_mode))
        }
        // Nothing is staged for a file in conflict, so our side stands for the index as well.
        b'u' => {
            let [_, _, _, _, our_mode, _, disk_mode, _, ours, _, path] = fields(record)?;
            (path, blob(our_mode, ours), blob(our_mode, ours), true, is_regular(disk_mode))
        }
        // A name that ends in `/` is another repository.
        b'?' if !record.ends_with(b"/") => (record.get(2..)?, None, None, true, true),
        _ => return None,
    };
    Some((path, Pending { head, index, is_unstaged, is_on_disk }))
}

/// The last field takes the rest, spaces included.
fn fields<const COUNT: usize>(record: &[u8]) -> Option<[&[u8]; COUNT]> {
    record.splitn(COUNT, |byte| *byte == b' ').collect::<Vec<_>>().try_into().ok()
}

/// Fields, a tab and a path.
fn entry<const COUNT: usize>(record: &[u8]) -> Option<([&[u8]; COUNT], &[u8])> {
    let tab = memchr::memchr(b'\t', record)?;
    Some((fields(&record[..tab])?, &record[tab + 1..]))
}

fn is_regular(mode: &[u8]) -> bool {
    mode.starts_with(b"100")
}

fn blob(mode: &[u8], id: &[u8]) -> Option<BlobId> {
    is_regular(mode).then(|| BlobId(String::from_utf8_lossy(id).into_owned()))
}

fn below(prefix: &[u8], path: &[u8]) -> Option<String> {
    path.strip_prefix(prefix).map(text_of)
}

fn text_of(path: &[u8]) -> String {
    paths::text_of(path_from_bytes(path).as_os_str()).into_owned()
}

/// Reads `ID blob SIZE`.
fn size_in(header: &[u8], id: &BlobId) -> Result<usize> {
    let size = fields(header).and_then(|[_, _, size]| str::from_utf8(size).ok()?.parse().ok());
    size.ok_or_else(|| missing(id))
}

fn missing(BlobId(id): &BlobId) -> Error {
    Error::failed(format!("git did not give the whole of object {id}"))
}
