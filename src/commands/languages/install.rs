//! `languages install`: fetches a grammar.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::language::{SETTINGS_FILE, pack, shown};

/// Fetches a grammar from tree-sitter-language-pack. No other command uses the network.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesInstallRequest {
    /// The grammar's name in the pack
    pub name: String,
}

/// What was installed.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguagesInstallAnswer {
    /// The language.
    pub name: String,
    /// Its grammar library; none if the grammar is built in, and nothing was done.
    pub library: Option<String>,
    /// The user's `languages.toml`, which names that library.
    pub settings: String,
}

impl Request for LanguagesInstallRequest {
    type Answer = LanguagesInstallAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<LanguagesInstallAnswer> {
        let homeless = || Error::failed("there is no config folder to install into; set XDG_CONFIG_HOME");
        let folder = context.workspace().language_sources().user.ok_or_else(homeless)?;
        let library = pack::install(&self.name, &folder)?.as_deref().map(shown);
        Ok(LanguagesInstallAnswer { name: self.name.clone(), library, settings: shown(&folder.join(SETTINGS_FILE)) })
    }
}

impl Answer for LanguagesInstallAnswer {
    fn text(&self) -> String {
        let Self { name, library, settings } = self;
        let Some(library) = library else { return format!("{name} is built in; there is nothing to install\n") };
        format!(
            "installed {library}\nnamed it under [{name}] in {settings}\n\
             a language also needs `extensions` and queries/{name}/*.scm; `codenav languages check {name}` tells \
             what is missing\n"
        )
    }
}
