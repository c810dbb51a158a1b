//! One folder's entries, sorted into what is read, entered and left out.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::ignores::{GIT_FOLDER, IGNORE_FILE, Ignores};
use super::rules::Standing;
use super::{Visit, Walker};
use crate::project::other_files::{Treatment, treatment};
use crate::project::{Stamp, paths};

/// Files that mark a virtual environment or a cache.
const GENERATED_MARKERS: [&str; 3] = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

/// Good for as long as the folder's stamp and the rules that it was made under stay the same. Names are sorted.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(super) stamp: Option<Stamp>,
    pub(super) markers: Markers,
    pub(super) rules: u64,
    /// The state of git's index, if some entry is kept or left out by whether it is tracked.
    pub(super) tracking: Option<Stamp>,
    /// Why git could not say whether it tracks the entries that its rules hide. They are left out.
    pub git_failure: Option<String>,
    pub(super) folders: Vec<(String, Standing)>,
    pub files: Vec<Candidate>,
    pub manifests: Vec<String>,
    pub ignored_folders: Vec<String>,
    /// The folders and code files that a rule of git's hides, each with that rule.
    pub hidden_by_rule: Vec<(String, String)>,
    /// Those that are not among `files`.
    pub non_code_files: u32,
    /// The lock, minified and translation files among those.
    pub passed_over: Vec<String>,
}

/// A file that may be code or text.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Candidate {
    pub name: String,
    /// By `force_include`.
    pub forced: bool,
    /// It is code by its name, or may be a script.
    pub may_be_code: bool,
    /// It is read as text, whatever it is.
    pub words_only: bool,
}

/// Entries that decide how the rest of their folder is treated.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Markers {
    pub git: bool,
    pub ignore_file: bool,
    pub generated: bool,
}

pub(super) struct Entry {
    name: String,
    kind: EntryKind,
}

#[derive(PartialEq)]
enum EntryKind {
    Folder,
    LinkToFolder,
    Other,
}

impl Listing {
    /// The names of the folders that are entered.
    pub fn subfolders(&self) -> impl Iterator<Item = &str> {
        self.folders.iter().map(|(name, _)| name.as_str())
    }

    pub fn enters(&self, subfolder: &str) -> bool {
        self.folders.binary_search_by(|(name, _)| name.as_str().cmp(subfolder)).is_ok()
    }
}

impl Markers {
    pub fn among(entries: &[Entry]) -> Self {
        let has = |name: &str| entries.binary_search_by(|entry| entry.name.as_str().cmp(name)).is_ok();
        Self { git: has(GIT_FOLDER), ignore_file: has(IGNORE_FILE), generated: GENERATED_MARKERS.into_iter().any(has) }
    }
}

pub(super) fn read_entries(folder: &Path) -> io::Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let kind = match entry.file_type() {
            Ok(kind) if kind.is_dir() => EntryKind::Folder,
            Ok(kind) if kind.is_symlink() && entry.path().is_dir() => EntryKind::LinkToFolder,
            _ => EntryKind::Other,
        };
        entries.push(Entry { name: paths::text_of(&entry.file_name()).into_owned(), kind });
    }
    entries.sort_unstable_by(|left, right| left.name.cmp(&right.name));
    Ok(entries)
}

impl Walker<'_> {
    /// Applies the rules to `entries`, and adds them to `listing`.
    pub(super) fn sort_entries(&self, visit: &Visit, entries: Vec<Entry>, mut listing: Listing) -> Listing {
        let mut git = GitCheck { ignores: visit.ignores.as_ref(), asked_git: false };
        for Entry { name, kind } in entries.into_iter().filter(|entry| entry.name != GIT_FOLDER) {
            if kind == EntryKind::LinkToFolder {
                listing.ignored_folders.push(name);
            } else if kind == EntryKind::Folder {
                let path = paths::child(&visit.path, &name);
                let entered =
                    self.rules.for_folder(visit.standing, &path, visit.may_hold_output()).and_then(|standing| {
                        git.passes(standing, &name, true).or_else(|| self.rules.despite_skip(standing, &path))
                    });
                match entered {
                    Some(standing) => listing.folders.push((name, standing)),
                    None => {
                        listing.hidden_by_rule.extend(git.rule_hiding(&name, true));
                        listing.ignored_folders.push(name);
                    }
                }
            } else {
                if self.detector.is_manifest(&name) && !visit.standing.shut && !visit.standing.words_only {
                    listing.manifests.push(name.clone());
                }
                let (path, may_be_code) = (paths::child(&visit.path, &name), self.detector.may_be_code(&name));
                let treatment = if self.detector.is_code_name(&name) { Treatment::Text } else { treatment(&path) };
                let standing = self.rules.for_file(visit.standing, &path).filter(|_| treatment != Treatment::Unopened);
                match standing.filter(|standing| git.passes(*standing, &name, false).is_some()) {
                    Some(Standing { forced, words_only, .. }) if treatment == Treatment::Text => {
                        listing.files.push(Candidate {
                            name,
                            forced,
                            may_be_code: may_be_code && !words_only,
                            words_only,
                        });
                    }
                    Some(_) => {
                        listing.non_code_files += 1;
                        listing.passed_over.push(name);
                    }
                    None if may_be_code => listing.hidden_by_rule.extend(git.rule_hiding(&name, false)),
                    None => listing.non_code_files += 1,
                }
            }
        }
        if git.asked_git {
            listing.tracking = git.ignores.and_then(Ignores::tracking_stamp);
            listing.git_failure = git.ignores.and_then(Ignores::git_failure).map(ToString::to_string);
            listing.stamp = listing.stamp.filter(|_| listing.tracking.is_some());
        }
        listing
    }
}

struct GitCheck<'i> {
    ignores: Option<&'i Ignores>,
    asked_git: bool,
}

impl GitCheck<'_> {
    fn rule_hiding(&self, name: &str, is_folder: bool) -> Option<(String, String)> {
        Some((name.to_owned(), self.ignores?.rule_hiding(name, is_folder)?))
    }

    /// `None` if git ignores the entry and tracks nothing of it.
    fn passes(&mut self, standing: Standing, name: &str, is_folder: bool) -> Option<Standing> {
        let Some(ignores) = self.ignores.filter(|_| !standing.forced && !standing.shut) else { return Some(standing) };
        if !standing.tracked_only && !ignores.hides(name, is_folder) {
            return Some(standing);
        }
        self.asked_git = true;
        ignores.tracks(name).then_some(Standing { tracked_only: true, ..standing })
    }
}
