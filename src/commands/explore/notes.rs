//! The user's notes, as parts of other answers.

use serde::Serialize;

use crate::commands::Context;
use crate::commands::memory::{note_text, unreadable_text};
use crate::index::View;
use crate::notes::{Note, Notebook};

/// A note that bears on an answer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct RelatedNote {
    /// The note.
    pub note: Note,
    /// With paths that open from the current folder.
    #[serde(skip)]
    pub(super) text: String,
}

/// Every note of the project. Those that cannot be read become notices.
pub(super) fn all_notes(context: &Context, view: &View) -> Vec<RelatedNote> {
    let shown = |path: &str| context.workspace().display(path);
    let notebook = Notebook::open(context.workspace().folder());
    for file in notebook.unreadable() {
        context.notice(unreadable_text(file, shown));
    }
    notebook.recall(view).into_iter().map(|note| RelatedNote { text: note_text(&note, shown), note }).collect()
}
