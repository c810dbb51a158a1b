//! `forget`: deletes notes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::note_text;
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::index::View;
use crate::notes::{Note, Notebook};

/// Delete notes or workflows
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ForgetRequest {
    /// Their IDs, as `recall` shows them
    #[arg(value_name = "ID", required = true)]
    pub ids: Vec<String>,
}

/// The notes that were deleted, in full, so that a mistake can be undone.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ForgetAnswer {
    /// Each as it was, judged by the paths that it recorded.
    pub forgotten: Vec<Note>,
    #[serde(skip)]
    shown: String,
}

impl Request for ForgetRequest {
    type Answer = ForgetAnswer;
    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<ForgetAnswer> {
        if self.ids.is_empty() {
            return Err(Error::usage("give the ID of a note; `codenav recall` lists them"));
        }
        let workspace = context.workspace();
        let chosen = Notebook::open(workspace.folder()).only(&self.ids)?;
        // Deleting a note must not wait for an index.
        let forgotten = chosen.recall(&View::from_memory(context.languages().clone(), Vec::new())?);
        chosen.forget_all()?;
        let shown = forgotten.iter().map(|note| note_text(note, |path| workspace.display(path))).collect();
        Ok(ForgetAnswer { forgotten, shown })
    }
}

impl Answer for ForgetAnswer {
    fn text(&self) -> String {
        format!("forgot:\n{}", self.shown)
    }
}
