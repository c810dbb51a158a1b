//! `init`: writes a commented settings file.

use std::fs::File;
use std::io::{ErrorKind, Write};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::{Answer, Context, FilePath, Request};
use crate::error::{Attempt, Error, Result};
use crate::project::{CONFIG_FILE, CONFIG_TEMPLATE};

/// Writes a commented `codenav.toml` at the top of the project. One that is there is never replaced.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct InitRequest {}

/// What was written.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct InitAnswer {
    /// The new file.
    pub path: FilePath,
}

impl Request for InitRequest {
    type Answer = InitAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<InitAnswer> {
        context.workspace().check_roots()?;
        let path = context.path(CONFIG_FILE);
        let created = File::create_new(context.workspace().absolute(CONFIG_FILE));
        if created.as_ref().is_err_and(|error| error.kind() == ErrorKind::AlreadyExists) {
            return Err(Error::failed(format!("{path} already exists; edit it, or delete it to start afresh")));
        }
        let written = created.and_then(|mut file| file.write_all(CONFIG_TEMPLATE.as_bytes()));
        written.attempting(|| format!("cannot write {path}"))?;
        Ok(InitAnswer { path })
    }
}

impl Answer for InitAnswer {
    fn text(&self) -> String {
        format!("wrote {}\n", self.path)
    }
}
