//! What `remember` and `workflow` share: checking their input, and saving.

use serde::Serialize;

use super::{note_text, unreadable_text};
use crate::commands::shared::{FilePath, Id};
use crate::commands::{Answer, Context};
use crate::error::{Attempt, Error, Result};
use crate::index::View;
use crate::notes::{self, Anchor, Note, Notebook, Record};
use crate::project::read_text;

/// A note is a remark and not a document; this is several pages.
const MAX_PROSE_BYTES: usize = 16 * 1024;
/// A name or a session must fit on a note's heading.
const MAX_LABEL_BYTES: usize = 200;

/// A note or a workflow that was written.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SavedNote {
    /// What was written.
    #[serde(flatten)]
    pub note: Note,
    /// The file that holds it.
    pub file: FilePath,
    /// Whether it took the place of an earlier copy.
    pub replaced: bool,
    #[serde(skip)]
    shown: String,
}

impl Answer for SavedNote {
    fn text(&self) -> String {
        format!("{} {}\n{}", if self.replaced { "updated" } else { "saved" }, self.file, self.shown)
    }
}

pub(super) fn save(context: &Context, view: &View, record: &Record) -> Result<SavedNote> {
    let shown = |path: &str| context.workspace().display(path);
    let notebook = Notebook::open(context.workspace().folder());
    view.check()?;
    context.control().check()?;
    let (note, replaced) = notebook.save(record, view)?;
    notebook.unreadable().iter().for_each(|file| context.notice(unreadable_text(file, shown)));
    Ok(SavedNote { file: context.path(&notes::path_of(&note.id)), replaced, shown: note_text(&note, shown), note })
}

/// A summary or a description, trimmed and with plain line ends.
pub(super) fn prose(flag: &str, text: &str) -> Result<String> {
    match text.trim().replace("\r\n", "\n") {
        text if text.is_empty() => Err(Error::usage(format!("--{flag} is empty; say what is worth knowing"))),
        text if text.len() > MAX_PROSE_BYTES => Err(Error::usage(format!(
            "--{flag} is {} bytes, and the limit is {MAX_PROSE_BYTES}; shorten it, or split it into several notes",
            text.len()
        ))),
        text => Ok(text),
    }
}

/// A name or a session; `None` if it is blank.
pub(super) fn label(flag: &str, text: Option<&str>) -> Result<Option<String>> {
    let text = text.unwrap_or_default().trim();
    if text.len() > MAX_LABEL_BYTES || text.contains(char::is_control) {
        return Err(Error::usage(format!("--{flag} must be one line of at most {MAX_LABEL_BYTES} bytes")));
    }
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// A path from the current folder, or else from the top of the project, or an ID, as a project-relative path.
pub(super) fn project_path(context: &Context, given: &str) -> Result<String> {
    let workspace = context.workspace();
    let (from_here, from_top) = (workspace.current_dir().join(given), workspace.absolute(given));
    match Id::parse(given) {
        Some(Id::File(path) | Id::Dir(path)) if !from_here.exists() => workspace.inside(workspace.absolute(path)),
        _ if !from_here.exists() && from_top.exists() => workspace.inside(from_top),
        _ => workspace.inside(given),
    }
}

/// Any text file of the project, as it is now.
pub(super) fn file_anchor(context: &Context, given: &str) -> Result<Anchor> {
    let path = project_path(context, given)?;
    let file = context.workspace().absolute(&path);
    if file.is_dir() {
        return Err(Error::failed(format!("'{given}' is a folder; name a file in it")));
    }
    if !file.exists() {
        return Err(Error::not_found(format!("'{given}' does not exist; name a file of the project")));
    }
    Ok(Anchor::file(&path, &read_text(&file).attempting(|| format!("cannot read '{given}'"))?))
}
