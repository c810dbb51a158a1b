//! The two settings of git that bear on what it ignores.
//!
//! Starting git would cost a warm query much of its time. So config files are read here while they are as plain as git
//! writes them, and git is asked as soon as one is not.

use std::path::{Path, PathBuf};

use crate::error::Result;
use crate::project::git::Git;
use crate::project::workspace::variable;
use crate::project::{paths, read_text};

const EXCLUDES_FILE: &str = "excludesfile";
const IGNORE_CASE: &str = "ignorecase";

pub(super) struct GitSettings {
    pub excludes_file: Option<PathBuf>,
    pub ignores_case: bool,
}

impl GitSettings {
    /// `own` is the work tree's git folder, and `common` the one that it shares with other work trees.
    pub fn of(top: &Path, own: &Path, common: &Path) -> Self {
        let mut settings = Self { excludes_file: user_file("ignore"), ignores_case: false };
        let mut is_plain = variable("GIT_CONFIG_COUNT").or_else(|| variable("GIT_CONFIG_PARAMETERS")).is_none();
        for file in shared_configs().chain([common.join("config"), own.join("config.worktree")]) {
            is_plain &= settings.read(&read_text(&file).unwrap_or_default(), top);
        }
        if is_plain { settings } else { Self::from_git(top).unwrap_or(settings) }
    }

    /// Takes in the plain lines of a config file, and says whether no other line could matter.
    fn read(&mut self, config: &str, top: &Path) -> bool {
        let (mut is_plain, mut in_core) = (true, false);
        for line in config.lines().map(str::trim).filter(|line| !line.starts_with(['#', ';'])) {
            let lowered = line.to_ascii_lowercase();
            if line.starts_with('[') {
                in_core = lowered == "[core]";
                is_plain &= !lowered.starts_with("[include");
            }
            let key = lowered.split('=').next().unwrap_or_default().trim();
            let value = line.split_once('=').map(|(_, value)| value.trim());
            match (key, value.filter(|value| in_core && !value.contains(['"', '\\', '#', ';', '%']))) {
                (IGNORE_CASE, Some(flag @ ("true" | "false"))) => self.ignores_case = flag == "true",
                (EXCLUDES_FILE, Some(file)) if !file.starts_with('~') => self.excludes_file = Some(top.join(file)),
                (EXCLUDES_FILE, Some(file)) if file.starts_with("~/") => self.excludes_file = in_home(&file[2..]),
                _ => is_plain &= !key.contains(IGNORE_CASE) && !key.contains(EXCLUDES_FILE),
            }
        }
        is_plain
    }

    fn from_git(top: &Path) -> Result<Self> {
        let ask = |key, kind| Git::at(top).setting(&format!("core.{key}"), kind);
        let chosen = ask(EXCLUDES_FILE, "path")?.map(|file| top.join(paths::path_from_bytes(&file)));
        let ignores_case = ask(IGNORE_CASE, "bool")?.is_some_and(|flag| flag == b"true");
        Ok(Self { excludes_file: chosen.or_else(|| user_file("ignore")), ignores_case })
    }
}

/// The system's and the user's config files, the weakest first.
fn shared_configs() -> impl Iterator<Item = PathBuf> {
    let system = variable("GIT_CONFIG_SYSTEM").unwrap_or_else(|| "/etc/gitconfig".into());
    let system = variable("GIT_CONFIG_NOSYSTEM").is_none().then(|| system.into());
    let user = match variable("GIT_CONFIG_GLOBAL") {
        Some(file) => [Some(file.into()), None],
        None => [user_file("config"), in_home(".gitconfig")],
    };
    system.into_iter().chain(user.into_iter().flatten())
}

fn user_file(name: &str) -> Option<PathBuf> {
    Some(variable("XDG_CONFIG_HOME").map(PathBuf::from).or_else(|| in_home(".config"))?.join("git").join(name))
}

/// Git obeys `HOME` on Windows too.
fn in_home(path: &str) -> Option<PathBuf> {
    Some(variable("HOME").map(PathBuf::from).or_else(dirs::home_dir)?.join(path))
}
