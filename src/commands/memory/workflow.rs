//! `workflow`: records a task that spans files.

use schemars::JsonSchema;
use serde::Deserialize;

use super::writing::{self, SavedNote};
use crate::commands::{Context, Request};
use crate::error::{Error, Result};
use crate::index::View;
use crate::notes::{Anchor, Record};

/// Keeps the largest workflow within what `recall` can show.
const MAX_FILES: usize = 200;

/// Save a named task with the files that it touches
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct WorkflowRequest {
    /// Its name. A workflow of the same name is replaced
    #[arg(long)]
    pub name: String,
    /// What the task is and how it goes
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub description: String,
    /// Its files, in order; repeatable
    #[arg(long = "file", value_name = "FILE", required = true, num_args = 1..)]
    pub files: Vec<String>,
    /// A label for who or what wrote it
    #[arg(long, value_name = "LABEL")]
    pub session: Option<String>,
}

impl Request for WorkflowRequest {
    type Answer = SavedNote;
    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<SavedNote> {
        let name =
            writing::label("name", Some(&self.name))?.ok_or_else(|| Error::usage("give the workflow a --name"))?;
        let description = writing::prose("description", &self.description)?;
        let session = writing::label("session", self.session.as_deref())?;
        if !(1..=MAX_FILES).contains(&self.files.len()) {
            return Err(Error::usage(format!("name 1 to {MAX_FILES} files with --file")));
        }
        let mut files: Vec<Anchor> = Vec::new();
        for given in &self.files {
            let file = writing::file_anchor(context, given)?;
            if !files.contains(&file) {
                files.push(file);
            }
        }
        // Whole files are judged by their text, so nothing needs to be indexed.
        let view = View::from_memory(context.languages().clone(), Vec::new())?;
        writing::save(context, &view, &Record::workflow(name, description, files, session))
    }
}
