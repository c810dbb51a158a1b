//! Git's ignore rules. A warm walk only reads and hashes them: they are compiled, and git is run, for a folder that changed.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder, Glob};

use super::git_settings::GitSettings;
use crate::error::{Error, Result};
use crate::project::git::Git;
use crate::project::{Clock, Stamp, digest_of, paths, read_bytes, read_text};

pub(super) const GIT_FOLDER: &str = ".git";
pub(super) const IGNORE_FILE: &str = ".gitignore";
/// Git passes over a larger one too.
const MAX_RULE_FILE_BYTES: u64 = 100 << 20;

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
    /// Sorted.
    tracked: OnceLock<Result<Vec<String>>>,
}

struct RuleFile {
    outer: Option<Arc<RuleFile>>,
    folder: String,
    place: PathBuf,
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
        let GitSettings { excludes_file, ignores_case } = GitSettings::of(top, &own, &common);
        let index = std::env::var_os("GIT_INDEX_FILE").map_or_else(|| own.join("index"), |file| top.join(file));
        let repository = Repository {
            top: top.to_owned(),
            ignores_case,
            index_stamp: clock.stamp_path(&index),
            index,
            tracked: OnceLock::new(),
        };
        let mut ignores = Self { repository: Arc::new(repository), folder: String::new(), nearest: None };
        for file in excludes_file.into_iter().chain([common.join("info/exclude")]) {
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
            ignores.add_own(&place);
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

    /// Adds the rules of a folder's own ignore file, unless that is a link: git follows none inside a work tree.
    pub fn add_own(&mut self, folder: &Path) {
        let file = folder.join(IGNORE_FILE);
        if !file.is_symlink() {
            self.add(&file);
        }
    }

    /// Adds the rules of a file, which beat those so far. Git decodes nothing, so rules saved as UTF-16 hide nothing.
    fn add(&mut self, file: &Path) {
        if let Ok(bytes) = read_bytes(file, MAX_RULE_FILE_BYTES) {
            let text = encoding_rs::UTF_8.decode_with_bom_removal(&bytes).0.into_owned();
            let digest = digest_of((self.digest(), &self.folder, &text));
            let (outer, folder) = (self.nearest.take(), self.folder.clone());
            self.nearest = Some(Arc::new(RuleFile {
                outer,
                folder,
                place: file.to_owned(),
                text,
                digest,
                matcher: OnceLock::new(),
            }));
        }
    }

    pub fn digest(&self) -> u64 {
        self.nearest.as_ref().map_or(u64::from(self.repository.ignores_case), |file| file.digest)
    }

    /// Whether the rules match an entry of this folder.
    pub fn hides(&self, name: &str, is_folder: bool) -> bool {
        self.hiding(name, is_folder).is_some()
    }

    /// The rule that hides an entry, and its file from the top of the work tree.
    pub fn rule_hiding(&self, name: &str, is_folder: bool) -> Option<String> {
        let (file, rule) = self.hiding(name, is_folder)?;
        let place = file.place.strip_prefix(&self.repository.top).unwrap_or(&file.place);
        Some(format!("`{}` in {}", rule.original().escape_debug(), paths::text_of(place.as_os_str())))
    }

    fn hiding(&self, name: &str, is_folder: bool) -> Option<(&RuleFile, &Glob)> {
        let path = paths::child(&self.folder, name);
        let mut files = std::iter::successors(self.nearest.as_deref(), |file| file.outer.as_deref());
        let verdict = files.find_map(|file| {
            let below = path[file.folder.len()..].trim_start_matches('/');
            match file.matcher(self.repository.ignores_case).matched(below, is_folder) {
                Match::None => None,
                Match::Whitelist(_) => Some(None),
                Match::Ignore(rule) => Some(Some((file, rule))),
            }
        });
        verdict.flatten()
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
        self.repository.index_stamp.filter(|_| self.git_failure().is_none())
    }

    /// Why git, when it was asked, did not tell what it tracks.
    pub fn git_failure(&self) -> Option<&Error> {
        self.repository.tracked.get()?.as_ref().err()
    }
}

impl Repository {
    fn tracked(&self) -> Option<&[String]> {
        let ask = || {
            let files = if self.index.exists() { Git::at(&self.top).tracked_files()? } else { Vec::new() };
            let mut files: Vec<_> = files.iter().map(|file| paths::text_of(file.as_os_str()).into_owned()).collect();
            files.sort();
            Ok(files)
        };
        self.tracked.get_or_init(ask).as_deref().ok()
    }
}

impl RuleFile {
    fn matcher(&self, ignores_case: bool) -> &Gitignore {
        self.matcher.get_or_init(|| {
            let mut builder = GitignoreBuilder::new(".");
            // Like git, pass over a line that makes no sense.
            let _ = builder.case_insensitive(ignores_case);
            builder.allow_unclosed_class(false);
            for line in self.text.lines() {
                let _ = builder.add_line(None, &with_literal_braces(line));
            }
            builder.build().unwrap_or_else(|_| Gitignore::empty())
        })
    }
}

/// The matcher would take `{a,b}` for a choice, which git does not have.
fn with_literal_braces(pattern: &str) -> String {
    let mut spelt = String::with_capacity(pattern.len());
    let (mut is_escaped, mut in_class) = (false, false);
    for letter in pattern.chars() {
        match letter {
            _ if is_escaped => {}
            '[' | ']' => in_class = letter == '[',
            '{' | '}' if !in_class => spelt.push('\\'),
            _ => {}
        }
        is_escaped = letter == '\\' && !is_escaped;
        spelt.push(letter);
    }
    spelt
}

/// Whether a folder that has a `.git` is a further checkout of some repository, and not a submodule or a clone.
pub(super) fn is_linked_worktree(folder: &Path) -> bool {
    let own = git_folder(folder);
    own.join("commondir").exists() || (!own.exists() && own.parent().is_some_and(|above| above.ends_with("worktrees")))
}

pub(super) fn git_folder(top: &Path) -> PathBuf {
    let own = top.join(GIT_FOLDER);
    let pointer = read_text(&own).ok();
    pointer.and_then(|text| Some(top.join(text.strip_prefix("gitdir:")?.trim()))).unwrap_or(own)
}
