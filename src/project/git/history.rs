//! What the commit history says about files: how often they change, and with which others.
//!
//! Only the newest commits are read, and each only once: what a commit changed never changes, so it can be remembered.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::{Git, path_from_bytes, records};
use crate::error::Result;
use crate::project::paths;

/// How many commits back from HEAD are read, merges aside.
const COMMIT_LIMIT: usize = 1000;
/// A commit that changes more files than this is a reformat, an import or a release, and relates nothing.
const BULK_FILES: usize = 30;
/// Changing together once is chance.
const LEAST_TOGETHER: usize = 2;

/// The recent commits that changed the project. Paths are relative to it, and are the names that files have at HEAD.
#[derive(Debug, Default)]
pub(crate) struct History {
    commits: Vec<Vec<String>>,
}

/// A file that changes with another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct CoChange<'h> {
    pub path: &'h str,
    /// The commits that changed both.
    pub together: usize,
    /// The commits that changed the file that was asked about.
    pub of: usize,
}

/// What each commit changed, newest first: the part worth keeping between runs.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CommitLog {
    commits: Vec<Commit>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
struct Commit {
    id: String,
    /// Empty for a bulk commit.
    changed: Vec<String>,
    /// Old and new paths.
    moved: Vec<(String, String)>,
}

impl CommitLog {
    /// The log that ends at `start`, a commit ID or `HEAD`. Git is asked only about commits that this one lacks.
    pub fn updated(&self, git: &Git, start: &str) -> Result<Self> {
        let limit = format!("--max-count={COMMIT_LIMIT}");
        let listing = git.run("rev-list", &["--no-merges", "--parents", &limit, start, "--"])?;
        let listing = String::from_utf8_lossy(&listing);
        // Where a shallow clone is cut off, a commit seems to add every file.
        let is_cut_off = listing.lines().any(|line| !line.contains(' '))
            && git.run("rev-parse", &["--is-shallow-repository"])?.starts_with(b"true");
        let ids: Vec<&str> = listing
            .lines()
            .filter_map(|line| line.split_once(' ').map(|(id, _)| id).or((!is_cut_off).then_some(line)))
            .collect();

        let mut known: FxHashMap<&str, &Commit> = self.commits.iter().map(|commit| (&*commit.id, commit)).collect();
        let unknown: Vec<&str> = ids.iter().copied().filter(|id| !known.contains_key(id)).collect();
        let fresh = if unknown.is_empty() { Vec::new() } else { read_commits(git, &unknown)? };
        known.extend(fresh.iter().map(|commit| (&*commit.id, commit)));
        Ok(Self { commits: ids.iter().filter_map(|id| known.get(id).copied().cloned()).collect() })
    }

    pub fn history(&self) -> History {
        let mut later_names: FxHashMap<&str, &str> = FxHashMap::default();
        let mut commits = Vec::new();
        for commit in &self.commits {
            let at_head = |path| later_names.get(path).copied().unwrap_or(path);
            let changed: FxHashSet<&str> = commit.changed.iter().map(|path| at_head(path.as_str())).collect();
            let moved: Vec<_> = commit.moved.iter().map(|(old, new)| (old.as_str(), at_head(new.as_str()))).collect();
            later_names.extend(moved);
            if !changed.is_empty() {
                commits.push(changed.into_iter().map(str::to_owned).collect());
            }
        }
        History { commits }
    }
}

impl History {
    /// The number of commits that count: those that changed the project, and not in bulk.
    pub fn commit_count(&self) -> usize {
        self.commits.len()
    }

    /// The number of commits that changed a file.
    pub fn churn(&self, path: &str) -> usize {
        self.commits_of(path).count()
    }

    /// Every changed file with its churn, the most changed first. Some may be gone.
    pub fn hotspots(&self) -> Vec<(&str, usize)> {
        commonest_first(self.commits.iter().flatten())
    }

    /// The files that changed with this one more than once, the commonest first. Some may be gone.
    pub fn co_changes(&self, path: &str) -> Vec<CoChange<'_>> {
        let of = self.churn(path);
        let partners = commonest_first(self.commits_of(path).flatten().filter(|other| *other != path));
        let usual = partners.into_iter().filter(|(_, together)| *together >= LEAST_TOGETHER);
        usual.map(|(path, together)| CoChange { path, together, of }).collect()
    }

    fn commits_of(&self, path: &str) -> impl Iterator<Item = &Vec<String>> {
        self.commits.iter().filter(move |changed| changed.iter().any(|other| other == path))
    }
}

fn commonest_first<'h>(paths: impl Iterator<Item = &'h String>) -> Vec<(&'h str, usize)> {
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    for path in paths {
        *counts.entry(path).or_default() += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|&(path, count)| (Reverse(count), path));
    counts
}

fn read_commits(git: &Git, ids: &[&str]) -> Result<Vec<Commit>> {
    // Only moves without edits are followed: finding the others needs the files' texts, which a partial clone lacks.
    let arguments = ["--stdin", "--always", "--root", "-r", "-z", "--name-status", "-M100%"];
    let output = git.run_with_input("diff-tree", &arguments, format!("{}\n", ids.join("\n")).as_bytes())?;
    Ok(parse_commits(&output, &git.prefix()?))
}

/// Reads `ID`, then for each file `STATUS PATH`, or `R100 OLD NEW`. Files outside `prefix` count only toward bulk.
fn parse_commits(output: &[u8], prefix: &[u8]) -> Vec<Commit> {
    let in_project = |path: &[u8]| Some(paths::text_of(path_from_bytes(path.strip_prefix(prefix)?).as_os_str()).into());
    let mut commits: Vec<(Commit, usize)> = Vec::new();
    let mut records = records(output);
    while let Some(record) = records.next() {
        match (record, commits.last_mut()) {
            ([b'R', ..], Some((commit, _))) => {
                let (old, new) = (records.next().and_then(in_project), records.next().and_then(in_project));
                commit.moved.extend(old.zip(new));
            }
            ([_status], Some((commit, size))) => {
                *size += 1;
                commit.changed.extend(records.next().and_then(in_project));
            }
            (id, _) => commits.push((Commit { id: String::from_utf8_lossy(id).into(), ..Commit::default() }, 0)),
        }
    }
    let without_bulk =
        |(commit, size)| if size > BULK_FILES { Commit { changed: Vec::new(), ..commit } } else { commit };
    commits.into_iter().map(without_bulk).collect()
}
