//! Which project a call is about.

use std::env;
use std::path::{Path, PathBuf};

use crate::error::{Attempt, Error, Result};
use crate::project::{Options, Workspace, paths};

/// How the server was started. Its paths are absolute, since calls may run from another folder.
pub(super) struct Launch {
    options: Options,
}

impl Launch {
    pub fn new(flags: &Options) -> Result<Self> {
        let here = paths::resolved(&env::current_dir().attempting(|| "cannot tell the current folder".into())?);
        let mut given = flags.roots.clone();
        if given.is_empty() {
            given.extend(env::split_paths(&env::var_os("CODENAV_ROOT").unwrap_or_default()));
            given.retain(|root| !root.as_os_str().is_empty());
        }
        let absolute = |path: &PathBuf| paths::resolved(&here.join(path));
        let mut options = flags.clone();
        options.roots = given.iter().map(absolute).collect();
        options.config = flags.config.as_ref().map(absolute);
        options.languages = flags.languages.as_ref().map(absolute);
        options.db =
            flags.db.as_ref().map(|file| if file == Path::new(":memory:") { file.clone() } else { absolute(file) });
        // A client starts the server wherever it likes. Unless a root is given from there, that folder means nothing.
        let is_meant = given.iter().any(|root| root.is_relative()) && !is_too_broad(&here);
        options.current_dir = common_folder(&options.roots).filter(|_| !is_meant).unwrap_or(here);
        Ok(Self { options })
    }

    /// Whether the user chose, so that the client need not be asked.
    pub fn has_roots(&self) -> bool {
        !self.options.roots.is_empty()
    }

    /// The project, and the options that cover all of it.
    pub fn open(&self, client_roots: &[PathBuf]) -> Result<(Workspace, Options)> {
        let mut options = self.options.clone();
        if !self.has_roots() {
            let current = client_roots.iter().find(|root| options.current_dir.starts_with(root));
            options.current_dir = current.or(client_roots.first()).unwrap_or(&options.current_dir).clone();
        }
        let workspace = Workspace::open(&options, true)?;
        workspace.check_roots()?;
        let (folder, current) = (workspace.folder(), workspace.current_dir());
        if !self.has_roots() && workspace.config().root.is_empty() {
            if is_too_broad(current) {
                return Err(Error::failed(format!(
                    "{} is not a project, and codenav will not index all of it. Choose the project in the client's \
                     settings: `codenav serve --root DIR`, or the environment variable CODENAV_ROOT.",
                    current.display()
                )));
            }
            // A repository of dotfiles makes the home folder the project of everything in it.
            options.roots = vec![if is_too_broad(folder) { ".".into() } else { workspace.display("").into() }];
        }
        workspace.inside(workspace.data_folder()).map_err(|_| {
            Error::failed(
                ".codenav is a link that leads out of the project, which the server never leaves; make it a folder",
            )
        })?;
        Ok((workspace, options))
    }
}

/// The top of a disk, the home folder, or a folder above that.
fn is_too_broad(folder: &Path) -> bool {
    folder.parent().is_none() || dirs::home_dir().is_some_and(|home| paths::resolved(&home).starts_with(folder))
}

fn common_folder(roots: &[PathBuf]) -> Option<PathBuf> {
    let holds_all = |folder: &&Path| folder.is_dir() && roots.iter().all(|root| root.starts_with(folder));
    roots.first()?.ancestors().find(holds_all).map(Path::to_owned)
}
