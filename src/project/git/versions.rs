//! Which files differ between two versions of the project, and what they held.
//!
//! Git is asked for names and stored bytes only. Texts are compared by us, after decoding, so no diff driver is needed.

use std::collections::BTreeMap;

use super::{Git, path_from_bytes, records};
use crate::error::{Error, Result};
use crate::project::paths;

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

    /// The stored bytes of each blob. Those over `limit` bytes are left out.
    pub fn blobs<'b>(&self, ids: impl Iterator<Item = &'b BlobId>, limit: u64) -> Result<BTreeMap<BlobId, Vec<u8>>> {
        let mut wanted: Vec<_> = ids.collect();
        wanted.sort_unstable();
        wanted.dedup();
        let ask = |mode, ids: &[&BlobId]| {
            let input: String = ids.iter().flat_map(|id| [&id.0, "\n"]).collect();
            if ids.is_empty() { Ok(Vec::new()) } else { self.run_with_input("cat-file", &[mode], input.as_bytes()) }
        };

        let listing = ask("--batch-check", &wanted)?;
        let mut small = Vec::new();
        for (id, header) in wanted.into_iter().zip(listing.split(|byte| *byte == b'\n')) {
            if size_in(header, id)? as u64 <= limit {
                small.push(id);
            }
        }

        let output = ask("--batch", &small)?;
        let mut rest = &output[..];
        let mut blobs = BTreeMap::new();
        for id in small {
            let start = memchr::memchr(b'\n', rest).ok_or_else(|| missing(id))? + 1;
            let end = start + size_in(&rest[..start - 1], id)?;
            blobs.insert(id.clone(), rest.get(start..end).ok_or_else(|| missing(id))?.to_vec());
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

fn is_regular(mode: &[u8]) -> bool {
    mode.starts_with(b"100")
}

fn blob(mode: &[u8], id: &[u8]) -> Option<BlobId> {
    is_regular(mode).then(|| BlobId(String::from_utf8_lossy(id).into_owned()))
}

fn below(prefix: &[u8], path: &[u8]) -> Option<String> {
    Some(paths::text_of(path_from_bytes(path.strip_prefix(prefix)?).as_os_str()).into_owned())
}

/// Reads `ID blob SIZE`.
fn size_in(header: &[u8], id: &BlobId) -> Result<usize> {
    let size = fields(header).and_then(|[_, _, size]| str::from_utf8(size).ok()?.parse().ok());
    size.ok_or_else(|| missing(id))
}

fn missing(BlobId(id): &BlobId) -> Error {
    Error::failed(format!(
        "git does not have object {id}; in a partial clone, `git diff` of the same change fetches it"
    ))
}
