//! Which project a call is about.

use std::env;
use std::path::{Path, PathBuf};

use crate::error::{Attempt, Error, Result};
use crate::project::{Options, Workspace, paths};

/// How the server was started. Its paths are absolute, since calls may run from another folder.
pub(super) struct Launch {
    options: Options,
}

/// The project of one call.
pub(super) struct Scope {
    pub workspace: Workspace,
    /// They cover all of it, or the call's `root`.
    pub options: Options,
    /// Why it may not be all that the client means.
    pub doubt: Option<String>,
}

impl Launch {
    pub fn new(flags: &Options) -> Result<Self> {
        let here = paths::resolved(&env::current_dir().attempting(|| "cannot tell the current folder".into())?);
        let mut given = flags.roots.clone();
        if given.is_empty() {
            given.extend(env::split_paths(&env::var_os("CODENAV_ROOT").unwrap_or_default()));
            given.retain(|root| !root.as_os_str().is_empty());
        }
        // Clients read each other's settings, and not all of them fill in a variable like `${workspaceFolder}`.
        given.retain(|root| !root.to_string_lossy().contains("${") || here.join(root).exists());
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

    /// `client_roots` is `None` if the client did not give them. `root` is the call's own, which may lie in any of them.
    pub fn open(&self, client_roots: Option<&[PathBuf]>, root: Option<&str>) -> Result<Scope> {
        let (mut options, offered) = (self.options.clone(), client_roots.unwrap_or_default());
        let mut root = root.map(PathBuf::from);
        let holder = |place: &Path| offered.iter().find(|folder| place.starts_with(folder));
        if let Some(usual) = holder(&options.current_dir).or(offered.first()) {
            let named =
                root.as_ref().map(|root| paths::resolved(&usual.join(root))).filter(|place| !place.starts_with(usual));
            let other = named.as_deref().and_then(holder);
            options.current_dir = other.unwrap_or(usual).clone();
            root = named.filter(|_| other.is_some()).or(root);
        }
        let workspace = Workspace::open(&options, true)?;
        workspace.check_roots()?;
        let (folder, current) = (workspace.folder(), workspace.current_dir());
        // A repository of dotfiles makes the home folder the project of everything in it.
        let covered = if is_too_broad(folder) { current } else { folder };
        if !self.has_roots() && workspace.config().root.is_empty() {
            if is_too_broad(current) {
                return Err(Error::failed(format!(
                    "{} is not a project, and codenav will not index all of it. Choose the project in the client's \
                     settings: `codenav serve --root DIR`, or the environment variable CODENAV_ROOT.",
                    current.display()
                )));
            }
            options.roots = vec![if covered == folder { workspace.display("").into() } else { ".".into() }];
        }
        workspace.inside(workspace.data_folder()).map_err(|_| {
            Error::failed(
                ".codenav is a link that leads out of the project, which the server never leaves; make it a folder",
            )
        })?;
        if let Some(root) = &root {
            options.roots = vec![root_in(&workspace, root)?];
        }
        // A folder with a marker of its own would otherwise be another project, with other IDs and other notes.
        options.project = Some(folder.to_owned());
        let doubt = doubt(covered, client_roots).filter(|_| root.is_none() || client_roots.is_none());
        Ok(Scope { workspace, options, doubt })
    }
}

fn doubt(covered: &Path, client_roots: Option<&[PathBuf]>) -> Option<String> {
    let shown = |folder: &Path| paths::text_of(folder.as_os_str()).into_owned();
    let Some(client_roots) = client_roots else {
        return Some(format!("the client has not said which folders are open, so this is about {}", shown(covered)));
    };
    let others: Vec<_> =
        client_roots.iter().filter(|root| !root.starts_with(covered)).map(|root| shown(root)).collect();
    (!others.is_empty()).then(|| {
        format!(
            "this is only about {}; for another open folder, pass it as `root`: {}",
            shown(covered),
            others.join(", ")
        )
    })
}

fn root_in(workspace: &Workspace, root: &Path) -> Result<PathBuf> {
    let place = workspace.absolute(&workspace.inside(root)?);
    if place.exists() {
        Ok(place)
    } else {
        Err(Error::failed(format!("root '{}' does not exist; name a folder of the project", root.display())))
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
