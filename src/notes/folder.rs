//! The notes' folder on disk. A note appears whole or not at all, and no lock is needed, since each has its own file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

use super::{Record, UnreadableNote};
use crate::error::{Attempt, Error, Result};
use crate::project::read_text;

const FOLDER: &str = ".codenav/notes";
const DRAFT_PREFIX: &str = ".draft-";
/// A draft this old belongs to a writer that was killed.
const DRAFT_LIFETIME: Duration = Duration::from_secs(600);
/// Far above anything that codenav writes.
const MAX_NOTE_BYTES: u64 = 1024 * 1024;

/// A note's file, relative to the project.
pub(crate) fn path_of(id: &str) -> String {
    format!("{FOLDER}/{id}.toml")
}

pub(super) struct Folder<'a> {
    project: &'a Path,
}

impl<'a> Folder<'a> {
    pub fn of(project: &'a Path) -> Self {
        Self { project }
    }

    /// The records with their IDs, and the files that are not records, both sorted.
    pub fn read_all(&self) -> (Vec<(String, Record)>, Vec<UnreadableNote>) {
        let (mut records, mut unreadable) = (Vec::new(), Vec::new());
        let ids = self.ids().unwrap_or_else(|reason| {
            unreadable.push(UnreadableNote { path: FOLDER.into(), reason });
            Vec::new()
        });
        for id in ids {
            match self.read(&id) {
                Ok(Some(record)) => records.push((id, record)),
                Ok(None) => {}
                Err(reason) => unreadable.push(UnreadableNote { path: path_of(&id), reason }),
            }
        }
        (records, unreadable)
    }

    /// Writes a record under a new ID, never over another note. Also says whether a copy of it got there first.
    pub fn add(&self, record: &Record) -> Result<(String, bool)> {
        let mut draft = self.draft(record)?;
        for id in (0..64).map(|attempt| record.id(attempt)) {
            match draft.persist_noclobber(self.file(&id)) {
                Ok(_) => return Ok((id, false)),
                Err(refusal) if refusal.error.kind() == io::ErrorKind::AlreadyExists => draft = refusal.file,
                Err(refusal) => return Err(refusal.error).attempting(|| format!("cannot write {}", path_of(&id))),
            }
            if self.read(&id).is_ok_and(|found| found.is_some_and(|found| record.supersedes(&found))) {
                return self.replace(&id, record).map(|()| (id, true));
            }
        }
        Err(Error::failed(format!("every name for this note is taken in {FOLDER}; reword it")))
    }

    pub fn replace(&self, id: &str, record: &Record) -> Result<()> {
        self.draft(record)?.persist(self.file(id)).map(drop).attempting(|| format!("cannot write {}", path_of(id)))
    }

    pub fn remove(&self, id: &str) -> Result<()> {
        match fs::remove_file(self.file(id)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            outcome => outcome.attempting(|| format!("cannot delete {}", path_of(id))),
        }
    }

    fn file(&self, id: &str) -> PathBuf {
        self.project.join(path_of(id))
    }

    /// The folder, unless a link takes it out of the project: a cloned repository must not choose where we write.
    fn location(&self) -> Result<PathBuf, String> {
        let project = self.project.canonicalize().map_err(|error| error.to_string())?;
        for part in [".codenav", FOLDER] {
            let path = project.join(part);
            if path.is_symlink() && !path.canonicalize().is_ok_and(|target| target.starts_with(&project)) {
                return Err(format!("{part} is a link that leads out of the project; make it a folder"));
            }
        }
        Ok(project.join(FOLDER))
    }

    fn ids(&self) -> Result<Vec<String>, String> {
        let entries = match fs::read_dir(self.location()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| error.to_string())?,
        };
        let names = entries.flatten().filter_map(|entry| entry.file_name().into_string().ok());
        let visible = names.filter(|name| !name.starts_with('.'));
        let mut ids: Vec<_> = visible.filter_map(|name| name.strip_suffix(".toml").map(str::to_owned)).collect();
        ids.sort();
        Ok(ids)
    }

    /// `None` if it was forgotten meanwhile.
    fn read(&self, id: &str) -> Result<Option<Record>, String> {
        let file = self.file(id);
        let text = fs::symlink_metadata(&file).and_then(|metadata| match metadata.len() {
            _ if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
            length if length > MAX_NOTE_BYTES => Err(io::Error::other("it is over 1 MiB, too large for a note")),
            _ => read_text(&file),
        });
        match text {
            Ok(text) => Record::parse(&text).map(Some),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(error.to_string()),
        }
    }

    /// The record, safely on disk under a name that readers pass over.
    fn draft(&self, record: &Record) -> Result<NamedTempFile> {
        let attempt = || format!("cannot write a note in {}", self.project.join(FOLDER).display());
        let (folder, text) = (self.location().attempting(attempt)?, record.to_text().attempting(attempt)?);
        if text.len() as u64 > MAX_NOTE_BYTES {
            return Err(Error::usage("this note would be over 1 MiB; name fewer files"));
        }
        fs::create_dir_all(&folder).attempting(attempt)?;
        sweep_drafts(&folder);
        let mut builder = tempfile::Builder::new();
        // As for any new file, the umask decides; a temporary file is otherwise private.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let mut draft = builder.prefix(DRAFT_PREFIX).tempfile_in(&folder).attempting(attempt)?;
        draft.write_all(text.as_bytes()).and_then(|()| draft.as_file().sync_all()).attempting(attempt)?;
        Ok(draft)
    }
}

fn sweep_drafts(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for draft in entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)) {
        let age = draft.metadata().and_then(|metadata| metadata.modified()).ok().and_then(|time| time.elapsed().ok());
        if age.is_some_and(|age| age > DRAFT_LIFETIME) {
            // Another writer may have swept it first.
            let _ = fs::remove_file(draft.path());
        }
    }
}
