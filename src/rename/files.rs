//! From edits to the bytes of files, and from those to the disk: all of them, or none.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use tempfile::{NamedTempFile, TempPath};

use super::{Plan, Renaming};
use crate::error::{Attempt, Error, Result};
use crate::model::FileId;
use crate::project::{decode, encoding_of, paths, read_bytes};

/// Far above any file that is indexed.
const MAX_BYTES: u64 = 1 << 30;

/// One file, as it is and as it will be.
pub(crate) struct Rewrite {
    pub file: FileId,
    /// With links followed.
    pub place: PathBuf,
    pub moved_to: Option<PathBuf>,
    pub before: Vec<u8>,
    pub after: Vec<u8>,
    shown: String,
}

impl Renaming<'_, '_> {
    pub fn rewrites(&self, plan: &Plan<'_>) -> Result<Vec<Rewrite>> {
        let mut rewrites = plan.edits.0.keys().map(|file| self.rewrite(plan, *file)).collect::<Result<Vec<_>>>()?;
        // A link and its target are one file.
        rewrites.sort_by(|one, other| one.place.cmp(&other.place));
        rewrites.dedup_by(|later, kept| later.place == kept.place && later.after == kept.after);
        match rewrites.windows(2).find(|pair| pair[0].place == pair[1].place) {
            Some([one, other]) => {
                Err(self.refusal(&format!("{} and {} are one file, and need different edits", one.shown, other.shown)))
            }
            _ => Ok(rewrites),
        }
    }

    fn rewrite(&self, plan: &Plan<'_>, file: FileId) -> Result<Rewrite> {
        let (path, text) = (self.view().path(file), self.view().text(file)?);
        let (shown, place) = (self.workspace.display(path), paths::resolved(&self.workspace.absolute(path)));
        if !place.starts_with(self.workspace.folder()) {
            return Err(self.refusal(&format!("{shown} lies outside the project")));
        }
        let before = read_bytes(&place, MAX_BYTES).attempting(|| format!("cannot read {shown}"))?;
        let is_as_indexed = decode(before.clone()).is_some_and(|now| *now == *text);
        let (encoding, mark_length) =
            encoding_of(&before).filter(|_| is_as_indexed).ok_or_else(|| changed_meanwhile(&shown))?;
        let (mark, body) = before.split_at(mark_length);
        let saved = encoding.decode_without_bom_handling(body).0;
        let edited = plan.edits.of(file, self.old, self.new).apply(&text, &saved);
        let Some(after) = encoded(&edited, encoding).filter(|_| encoded(&saved, encoding).as_deref() == Some(body))
        else {
            return Err(self.refusal(&format!("{shown} cannot be saved as {} without other changes", encoding.name())));
        };
        let (after, moved_to) =
            ([mark, &after].concat(), plan.moves.get(&file).map(|path| self.workspace.absolute(path)));
        Ok(Rewrite { file, place, moved_to, before, after, shown })
    }
}

/// `encoding_rs` reads UTF-16, but does not write it.
fn encoded(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    if encoding == UTF_16LE {
        Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
    } else if encoding == UTF_16BE {
        Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
    } else {
        let (bytes, _, lacks_a_letter) = encoding.encode(text);
        (!lacks_a_letter).then(|| bytes.into_owned())
    }
}

/// Everything that can fail is done before the first file is replaced, apart from the replacing itself.
pub(crate) fn write_all(rewrites: &[Rewrite]) -> Result<()> {
    let staged = rewrites.iter().map(Rewrite::stage).collect::<Result<Vec<_>>>()?;
    if let Some(changed) =
        rewrites.iter().find(|one| read_bytes(&one.place, MAX_BYTES).ok().as_ref() != Some(&one.before))
    {
        return Err(changed_meanwhile(&changed.shown));
    }
    for (position, (rewrite, staged)) in rewrites.iter().zip(staged).enumerate() {
        if let Err(cause) = rewrite.commit(staged) {
            let stuck: Vec<_> =
                rewrites[..position].iter().filter(|done| done.undo().is_err()).map(|done| &*done.shown).collect();
            let outcome = if stuck.is_empty() {
                "nothing was changed".into()
            } else {
                format!("still changed: {}", stuck.join(", "))
            };
            return Err(Error::failed(format!("cannot write {}: {cause}; {outcome}", rewrite.shown)));
        }
    }
    Ok(())
}

impl Rewrite {
    fn stage(&self) -> Result<TempPath> {
        let staged = beside(&self.place, &self.after);
        staged.map_err(|cause| Error::failed(format!("cannot write {}: {cause}; nothing was changed", self.shown)))
    }

    fn commit(&self, staged: TempPath) -> io::Result<()> {
        let Some(moved_to) = &self.moved_to else { return Ok(staged.persist(&self.place)?) };
        staged.persist_noclobber(moved_to)?;
        fs::remove_file(&self.place).inspect_err(|_| drop(fs::remove_file(moved_to)))
    }

    fn undo(&self) -> io::Result<()> {
        beside(self.moved_to.as_ref().unwrap_or(&self.place), &self.before)?.persist(&self.place)?;
        self.moved_to.iter().try_for_each(fs::remove_file)
    }
}

/// A temporary file that can take the place of `model`: in its folder, and with its owner and permissions.
fn beside(model: &Path, bytes: &[u8]) -> io::Result<TempPath> {
    let metadata = fs::metadata(model)?;
    if metadata.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    // Replacing a file asks only for the right to its folder.
    fs::OpenOptions::new().append(true).open(model)?;
    let mut file = NamedTempFile::new_in(model.parent().unwrap_or(model))?;
    file.write_all(bytes)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away. For anyone else it becomes theirs, as under any editor.
        let _ = fchown(file.as_file(), Some(metadata.uid()), Some(metadata.gid()));
    }
    file.as_file().set_permissions(metadata.permissions())?;
    file.as_file().sync_data()?;
    Ok(file.into_temp_path())
}

fn changed_meanwhile(shown: &str) -> Error {
    Error::failed(format!("{shown} changed meanwhile; nothing was changed, so ask again"))
}
