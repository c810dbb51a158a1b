//! Git's ignore rules. A warm walk only reads and hashes them: they are compiled, and git is run, for a folder that changed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder, gitconfig_excludes_path};

use crate::project::git::Git;
use crate::project::{Clock, Stamp, digest_of, paths, read_text};

pub(super) const GIT_FOLDER: &str = ".git";
pub(super) const IGNORE_FILE: &str = ".gitignore";

/// The rules in force in one folder of a work tree.
#[derive(Clone)]
pub(super) struct Ignores {
    repository: Arc<Repository>,
    /// From the top of the work tree.
    folder: String,
    nearest: Option<Arc<RuleFile>>,
}

struct Repository {
    top: PathBuf,
    ignores_case: bool,
    index: PathBuf,
    index_stamp: Option<Stamp>,
    /// Sorted. `None` if git could not tell.
    tracked: OnceLock<Option<Vec<String>>>,
}

struct RuleFile {
    outer: Option<Arc<RuleFile>>,
    folder: String,
    text: String,
    /// Of this file and the outer ones.
    digest: u64,
    matcher: OnceLock<Gitignore>,
}

impl Ignores {
    /// The rules at the top of a work tree, before its own ignore file.
    pub fn at_top(top: &Path, clock: Clock) -> Self {
        let own = git_folder(top);
        let common = read_text(&own.join("commondir")).map_or_else(|_| own.clone(), |path| own.join(path.trim()));
        let config = read_text(&common.join("config")).unwrap_or_default();
        let index = std::env::var_os("GIT_INDEX_FILE").map_or_else(|| own.join("index"), |file| top.join(file));
        let repository = Repository {
            top: top.to_owned(),
            ignores_case: setting(&config, "ignorecase") == Some("true"),
            index_stamp: clock.stamp_path(&index),
            index,
            tracked: OnceLock::new(),
        };
        let mut ignores = Self { repository: Arc::new(repository), folder: String::new(), nearest: None };
        let chosen = setting(&config, "excludesfile").map(|file| match (file.strip_prefix("~/"), dirs::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => top.join(file),
        });
        for file in chosen.or_else(gitconfig_excludes_path).into_iter().chain([common.join("info/exclude")]) {
            ignores.add(&file);
        }
        ignores
    }

    /// The rules that the folders above a root lay on it; `None` outside a work tree.
    ///
    /// Rules that would hide the root, or everything in it, are dropped: the user asked for it.
    pub fn above(root: &Path, clock: Clock) -> Option<Self> {
        let top = root.ancestors().find(|folder| folder.join(GIT_FOLDER).exists())?;
        let mut ignores = Self::at_top(top, clock);
        let mut place = top.to_owned();
        for name in root.strip_prefix(top).ok()? {
            ignores.add(&place.join(IGNORE_FILE));
            place.push(name);
            let name = paths::text_of(name);
            if ignores.hides(&name, true) {
                ignores.nearest = None;
            }
            ignores = ignores.entering(&name);
        }
        // Only a rule that matches every name matches this one.
        if top != root && ignores.hides("\u{1}", false) {
            ignores.nearest = None;
        }
        Some(ignores)
    }

    pub fn entering(&self, name: &str) -> Self {
        Self {
            repository: self.repository.clone(),
            folder: paths::child(&self.folder, name),
            nearest: self.nearest.clone(),
        }
    }

    /// Adds the rules of a file, which beat those so far.
    pub fn add(&mut self, file: &Path) {
        if let Ok(text) = read_text(file) {
            let digest = digest_of((self.digest(), &self.folder, &text));
            let (outer, folder) = (self.nearest.take(), self.folder.clone());
            self.nearest = Some(Arc::new(RuleFile { outer, folder, text, digest, matcher: OnceLock::new() }));
        }
    }

    pub fn digest(&self) -> u64 {
        self.nearest.as_ref().map_or(u64::from(self.repository.ignores_case), |file| file.digest)
    }

    /// Whether the rules match an entry of this folder.
    pub fn hides(&self, name: &str, is_folder: bool) -> bool {
        let path = paths::child(&self.folder, name);
        let mut files = std::iter::successors(self.nearest.as_deref(), |file| file.outer.as_deref());
        let verdict = files.find_map(|file| {
            let below = path[file.folder.len()..].trim_start_matches('/');
            match file.matcher(self.repository.ignores_case).matched(below, is_folder) {
                Match::None => None,
                found => Some(found.is_ignore()),
            }
        });
        verdict.unwrap_or(false)
    }

    /// Whether git tracks an entry of this folder, or anything below it.
    pub fn tracks(&self, name: &str) -> bool {
        let tracked = self.repository.tracked().unwrap_or_default();
        let path = paths::child(&self.folder, name);
        let inside = format!("{path}/");
        let first_inside = tracked.get(tracked.partition_point(|file| *file < inside));
        tracked.binary_search(&path).is_ok() || first_inside.is_some_and(|file| file.starts_with(&inside))
    }

    /// While this stays the same, so do the answers of [`Self::tracks`]. `None` if there is no telling.
    pub fn tracking_stamp(&self) -> Option<Stamp> {
        let git_failed = matches!(self.repository.tracked.get(), Some(None));
        self.repository.index_stamp.filter(|_| !git_failed)
    }
}

impl Repository {
    fn tracked(&self) -> Option<&[String]> {
        let ask = || {
            let files = if self.index.exists() { Git::at(&self.top).tracked_files().ok()? } else { Vec::new() };
            let mut files: Vec<_> = files.iter().map(|file| paths::text_of(file.as_os_str()).into_owned()).collect();
            files.sort();
            Some(files)
        };
        self.tracked.get_or_init(ask).as_deref()
    }
}

impl RuleFile {
    fn matcher(&self, ignores_case: bool) -> &Gitignore {
        self.matcher.get_or_init(|| {
            let mut builder = GitignoreBuilder::new(".");
            // Like git, pass over a line that makes no sense.
            let _ = builder.case_insensitive(ignores_case);
            for line in self.text.lines() {
                let _ = builder.add_line(None, line);
            }
            builder.build().unwrap_or_else(|_| Gitignore::empty())
        })
    }
}

/// Whether a folder that has a `.git` is a further checkout of some repository, and not a submodule or a clone.
pub(super) fn is_linked_worktree(folder: &Path) -> bool {
    let own = git_folder(folder);
    own.join("commondir").exists() || (!own.exists() && own.parent().is_some_and(|above| above.ends_with("worktrees")))
}

fn git_folder(top: &Path) -> PathBuf {
    let own = top.join(GIT_FOLDER);
    let pointer = read_text(&own).ok();
    pointer.and_then(|text| Some(top.join(text.strip_prefix("gitdir:")?.trim()))).unwrap_or(own)
}

/// The last value of a key that only git's `[core]` section has.
fn setting<'c>(config: &'c str, key: &str) -> Option<&'c str> {
    let mut pairs = config.lines().rev().filter_map(|line| line.split_once('='));
    pairs.find(|(name, _)| name.trim().eq_ignore_ascii_case(key)).map(|(_, value)| value.trim().trim_matches('"'))
}
