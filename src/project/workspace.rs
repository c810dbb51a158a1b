//! Where a request runs: the project, the roots in it, and the settings that flags, environment and file agree on.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::{CONFIG_FILE, Config, paths};
use crate::error::{Attempt, Error, Result};
use crate::language::Sources;

const DATA_FOLDER: &str = ".codenav";

/// The global flags. Relative paths start from `current_dir`.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Options {
    /// The process's own if empty.
    pub current_dir: PathBuf,
    pub roots: Vec<PathBuf>,
    pub config: Option<PathBuf>,
    pub db: Option<PathBuf>,
    pub languages: Option<PathBuf>,
    pub lang: Option<String>,
    /// The top of the project, where the front has settled it and the roots only narrow the answer.
    pub project: Option<PathBuf>,
}

#[derive(Debug, Clone)]
pub(crate) struct Workspace {
    options: Options,
    folder: PathBuf,
    /// From the current folder to the project's, and back.
    to_project: String,
    here: String,
    roots: Vec<Root>,
    named: Vec<Root>,
    config: Config,
    notices: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Root {
    /// As the user wrote it.
    pub given: String,
    pub absolute: PathBuf,
    /// Relative to the project; empty for its top.
    pub path: String,
    pub state: RootState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum RootState {
    Folder,
    /// Not a directory. It is read as one file.
    File,
    Missing,
    /// A folder that another root covers.
    Redundant,
}

/// Where the index is kept.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum CachePlace {
    /// A file that the user named. It is never overwritten unless it is an index.
    File(PathBuf),
    /// The folder that holds every project's index.
    Folder(PathBuf),
    Memory,
}

impl Workspace {
    /// With `whole_project`, the default root is the project and not the current folder.
    ///
    /// A missing root is no error here, since `doctor` reports it: see [`Self::check_roots`].
    pub fn open(options: &Options, whole_project: bool) -> Result<Self> {
        let mut options = options.clone();
        let start = std::path::absolute(Path::new(".").join(&options.current_dir));
        options.current_dir = paths::resolved(&start.attempting(|| "cannot tell the current folder".into())?);
        let current = &options.current_dir;
        let load = |file: &Path| Config::load(file, &paths::between(current, file));

        let mut given = options.roots.clone();
        if given.is_empty() {
            let listed = variable("CODENAV_ROOT").unwrap_or_default();
            given.extend(env::split_paths(&listed).filter(|path| !path.as_os_str().is_empty()));
        }
        let mut roots: Vec<Root> = given.iter().map(|path| Root::new(current, path)).collect();

        let named_file = options.config.as_ref().map(|file| current.join(file));
        let named_config = named_file.as_deref().map(|file| load(&paths::resolved(file))).transpose()?;
        if let (true, Some(config), Some(file)) = (roots.is_empty(), &named_config, &named_file) {
            roots = configured_roots(config, file.parent().unwrap_or(current));
        }

        let folder = options.project.clone().unwrap_or_else(|| discover(current, &roots));
        let own_file = folder.join(CONFIG_FILE);
        let mut config = match named_config {
            Some(config) => config,
            None if own_file.is_symlink() && !paths::resolved(&own_file).starts_with(&folder) => {
                let file = paths::between(current, &own_file);
                return Err(Error::failed(format!(
                    "{file} is a link out of the project; to use it, pass it as --config"
                )));
            }
            None if own_file.exists() => load(&own_file)?,
            None => Config::default(),
        };
        config.obey_environment()?;
        if roots.is_empty() {
            roots = configured_roots(&config, &folder);
            if let Some(stray) = roots.iter().find(|root| !root.absolute.starts_with(&folder)) {
                let (file, root) = (paths::between(current, &own_file), &stray.given);
                return Err(Error::failed(format!("{file}: root '{root}' is outside the project; pass it as --root")));
            }
        }

        let (to_project, here) = (paths::between(current, &folder), paths::between(&folder, current));
        let mut notices = Vec::new();
        if roots.is_empty() {
            let is_part = !to_project.is_empty();
            roots.push(Root::new(current, Path::new(if whole_project && is_part { to_project.as_str() } else { "." })));
            if is_part && !whole_project {
                notices.push(format!("only {here}/ is searched; for the whole project add --root {to_project}"));
            }
        }
        let roots = placed(roots, &folder);
        Ok(Self { options, folder, to_project, here, roots, named: Vec::new(), config, notices })
    }

    /// This workspace with some files or folders besides its roots. They are never ignored; missing ones add nothing.
    pub fn including(&self, named: &[impl AsRef<Path>]) -> Self {
        let mut wider = self.clone();
        wider.named.extend(self.roots_at(named));
        wider
    }

    /// The same project with other roots, which may be files.
    pub fn with_roots(&self, roots: &[impl AsRef<Path>]) -> Self {
        Self { roots: self.roots_at(roots), named: Vec::new(), notices: Vec::new(), ..self.clone() }
    }

    /// Fails if a root does not exist.
    pub fn check_roots(&self) -> Result<()> {
        match self.roots.iter().find(|root| root.state == RootState::Missing) {
            Some(Root { given, absolute, .. }) => Err(Error::failed(format!(
                "root '{given}' does not exist (looked for {}); name a folder with --root",
                absolute.display()
            ))),
            None => Ok(()),
        }
    }

    /// The top of the project: absolute, with links followed.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The name of the project's own folder.
    pub fn name(&self) -> String {
        paths::text_of(self.folder.file_name().unwrap_or_default()).into_owned()
    }

    /// The project's `.codenav/`, which need not exist.
    pub fn data_folder(&self) -> PathBuf {
        self.folder.join(DATA_FOLDER)
    }

    pub fn current_dir(&self) -> &Path {
        &self.options.current_dir
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    pub fn roots(&self) -> &[Root] {
        &self.roots
    }

    /// The roots, then what [`Self::including`] added.
    pub fn starting_points(&self) -> impl Iterator<Item = &Root> {
        self.roots.iter().chain(&self.named).filter(|root| root.state != RootState::Missing)
    }

    /// Lines for stderr, without the `note: ` before them.
    pub fn notices(&self) -> &[String] {
        &self.notices
    }

    /// Where a project-relative path is.
    pub fn absolute(&self, path: &str) -> PathBuf {
        paths::on_disk(&self.folder, path)
    }

    /// A project-relative path as one that opens from the current folder; `.` for that folder.
    pub fn display(&self, path: &str) -> String {
        let shown = if self.to_project.is_empty() {
            path.to_owned()
        } else if !self.here.is_empty() && !paths::is_outside(&self.here) && paths::is_within(path, &self.here) {
            path[self.here.len()..].trim_start_matches('/').to_owned()
        } else {
            paths::between(self.current_dir(), &self.absolute(path))
        };
        if shown.is_empty() { ".".into() } else { shown }
    }

    /// A user's path as a project-relative one, with links followed. It need not exist, and may begin with `../`.
    pub fn relative(&self, path: impl AsRef<Path>) -> String {
        paths::between(&self.folder, &paths::resolved(&self.current_dir().join(path)))
    }

    /// [`Self::relative`], or an error if the path or a link in it leads out of the project.
    pub fn inside(&self, path: impl AsRef<Path>) -> Result<String> {
        let (path, folder) = (path.as_ref(), self.folder.display());
        let problem = match paths::try_resolved(&self.current_dir().join(path)) {
            Some(place) if place.starts_with(&self.folder) => return Ok(paths::between(&self.folder, &place)),
            Some(_) => "is outside the project",
            None => "leads through too many links",
        };
        let path = paths::text_of(path.as_os_str());
        Err(Error::failed(format!("'{path}' {problem}; give a path inside {folder}")))
    }

    pub fn language_sources(&self) -> Sources {
        Sources {
            user: user_folder("XDG_CONFIG_HOME", dirs::config_dir),
            project: Some(self.data_folder()),
            explicit: self.options.languages.as_ref().map(|folder| self.current_dir().join(folder)),
        }
    }

    pub fn cache_place(&self) -> CachePlace {
        let from_here = |path: PathBuf| self.current_dir().join(path);
        let file = self.options.db.clone().or_else(|| variable("CODENAV_DB").map(PathBuf::from));
        let folder = variable("CODENAV_CACHE_DIR").map(PathBuf::from);
        match (file, folder.or_else(|| user_folder("XDG_CACHE_HOME", dirs::cache_dir))) {
            _ if !self.config.incremental => CachePlace::Memory,
            (Some(file), _) if file.as_os_str() == ":memory:" => CachePlace::Memory,
            (Some(file), _) => CachePlace::File(from_here(file)),
            (None, Some(folder)) => CachePlace::Folder(from_here(folder)),
            (None, None) => CachePlace::Memory,
        }
    }

    fn roots_at(&self, given: &[impl AsRef<Path>]) -> Vec<Root> {
        placed(given.iter().map(|path| Root::new(self.current_dir(), path.as_ref())).collect(), &self.folder)
    }
}

impl Root {
    fn new(base: &Path, given: &Path) -> Self {
        let absolute = paths::resolved(&base.join(given));
        let state = match absolute.metadata() {
            Ok(metadata) if metadata.is_dir() => RootState::Folder,
            Ok(_) => RootState::File,
            Err(_) => RootState::Missing,
        };
        Self { given: paths::text_of(given.as_os_str()).into_owned(), absolute, path: String::new(), state }
    }
}

/// An environment variable, unless it is empty.
pub(super) fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

/// The XDG variables are obeyed on every platform.
fn user_folder(xdg_variable: &str, platform_default: fn() -> Option<PathBuf>) -> Option<PathBuf> {
    let chosen = variable(xdg_variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(chosen.or_else(platform_default)?.join("codenav"))
}

fn configured_roots(config: &Config, base: &Path) -> Vec<Root> {
    config.root.iter().map(|path| Root::new(base, Path::new(path))).collect()
}

fn discover(current: &Path, roots: &[Root]) -> PathBuf {
    let folders = roots.iter().filter_map(|root| match root.state {
        RootState::Missing => None,
        RootState::File => root.absolute.parent(),
        RootState::Folder | RootState::Redundant => Some(root.absolute.as_path()),
    });
    let common = folders.reduce(|all, next| all.ancestors().find(|above| next.starts_with(above)).unwrap_or(all));
    let common = common.unwrap_or(current);
    let is_marked = |folder: &&Path| {
        folder.join(".git").exists() || folder.join(CONFIG_FILE).is_file() || folder.join(DATA_FOLDER).is_dir()
    };
    common.ancestors().find(is_marked).unwrap_or(if common.starts_with(current) { current } else { common }).to_owned()
}

/// Gives each root its path in the project, and marks those that another covers.
fn placed(mut roots: Vec<Root>, project: &Path) -> Vec<Root> {
    for position in (0..roots.len()).rev() {
        let root = &roots[position];
        let covers = |(other_position, other): (usize, &Root)| {
            other_position != position && other.state == RootState::Folder && root.absolute.starts_with(&other.absolute)
        };
        if root.state == RootState::Folder && roots.iter().enumerate().any(covers) {
            roots[position].state = RootState::Redundant;
        }
        roots[position].path = paths::between(project, &roots[position].absolute);
    }
    roots
}
