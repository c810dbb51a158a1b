//! Asks git questions.
//!
//! A repository's config can name programs, and the repository may be hostile. So git is only ever started here: with
//! no shell, with each such setting overridden, and in a way that writes nothing, not even the index's cached stats.

pub(crate) mod history;
mod versions;

use std::ffi::OsString;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub(crate) use versions::{BlobId, Pending};

pub(crate) use super::paths::path_from_bytes;
use crate::error::{Attempt, Error, Result};

/// Settings that could start a program or reshape the output.
const OVERRIDES: &[&str] = &[
    // Empty and not `false`, which git before 2.35 would run as a command.
    "core.fsmonitor=",
    "core.hooksPath=/dev/null",
    "core.quotePath=false",
    "color.ui=false",
    "gpg.program=",
    "gpg.ssh.program=",
    "gpg.x509.program=",
    "log.showSignature=false",
    "safe.bareRepository=explicit",
];

const ENVIRONMENT: &[(&str, &str)] = &[
    ("GIT_OPTIONAL_LOCKS", "0"),
    ("GIT_LITERAL_PATHSPECS", "1"),
    ("GIT_TERMINAL_PROMPT", "0"),
    ("GIT_NO_LAZY_FETCH", "1"),
    // Stops lazy fetches in versions that do not know the variable above.
    ("GIT_ALLOW_PROTOCOL", "none"),
    // Failures are told apart by their wording.
    ("LC_ALL", "C"),
];

/// The folder decides which repository is meant. `GIT_INDEX_FILE` stays: a pre-commit hook finds the commit through it.
const DROPPED_ENVIRONMENT: &[&str] =
    &["GIT_DIR", "GIT_WORK_TREE", "GIT_CONFIG", "GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS"];

/// Subcommands that can compare files, and so could run a diff driver.
const COMPARING: &[&str] = &["diff-tree", "log", "show"];

/// Subcommands that read the work tree's files, and so could run a filter.
const FILTERING: &[&str] = &["status"];

/// Git, as seen from one folder.
#[derive(Debug, Clone)]
pub(crate) struct Git {
    folder: PathBuf,
}

impl Git {
    /// Starts nothing. Outside a repository it is the questions that fail.
    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    /// The folder's path from the top of the work tree: empty, or ending in `/`.
    pub fn prefix(&self) -> Result<Vec<u8>> {
        let mut prefix = self.run("rev-parse", &["--show-prefix"])?;
        prefix.pop();
        Ok(prefix)
    }

    /// The files below the folder that git tracks, relative to it and sorted. Some may be missing from the disk.
    pub fn tracked_files(&self) -> Result<Vec<PathBuf>> {
        let output = self.run("ls-files", &["-z", "--cached"])?;
        let mut files: Vec<_> = records(&output).map(path_from_bytes).collect();
        // A file in conflict is listed once for each side.
        files.dedup();
        Ok(files)
    }

    /// The value in force of a setting, read as a `bool` or a `path`.
    pub fn setting(&self, key: &str, kind: &str) -> Result<Option<Vec<u8>>> {
        let output = self.look_up("config", &["-z", &format!("--{kind}"), "--get", key])?;
        Ok(output.map(|output| records(&output).next().unwrap_or_default().to_vec()))
    }

    /// The ID of the current commit; none before the first.
    pub fn head(&self) -> Result<Option<String>> {
        self.commit("HEAD")
    }

    /// The ID of the commit that a user's ref names. Pass that on, never the ref.
    pub fn commit(&self, reference: &str) -> Result<Option<String>> {
        if reference.is_empty() || reference.starts_with(['-', '^']) || reference.contains('\0') {
            return Ok(None);
        }
        self.object_id("rev-parse", &["--verify", "--quiet", &format!("{reference}^{{commit}}")])
    }

    /// The newest commit that two commit IDs both descend from.
    pub fn merge_base(&self, one: &str, other: &str) -> Result<Option<String>> {
        self.object_id("merge-base", &[one, other])
    }

    /// The output of a subcommand that only reads.
    ///
    /// Paths go after `--` and are taken literally. A ref from outside goes through [`Self::commit`] first.
    pub fn run(&self, subcommand: &str, arguments: &[&str]) -> Result<Vec<u8>> {
        self.run_with_input(subcommand, arguments, &[])
    }

    /// [`Self::run`], with bytes for the subcommand's stdin.
    pub fn run_with_input(&self, subcommand: &str, arguments: &[&str], input: &[u8]) -> Result<Vec<u8>> {
        let output = self.output(subcommand, arguments, input)?;
        if output.status.success() { Ok(output.stdout) } else { Err(self.failure(subcommand, &output)) }
    }

    fn object_id(&self, subcommand: &str, arguments: &[&str]) -> Result<Option<String>> {
        Ok(self.look_up(subcommand, arguments)?.map(|id| String::from_utf8_lossy(&id).trim().to_owned()))
    }

    /// For subcommands that exit with 1 when they find nothing.
    fn look_up(&self, subcommand: &str, arguments: &[&str]) -> Result<Option<Vec<u8>>> {
        let output = self.output(subcommand, arguments, &[])?;
        match output.status.code() {
            Some(0) => Ok(Some(output.stdout)),
            Some(1) => Ok(None),
            _ => Err(self.failure(subcommand, &output)),
        }
    }

    fn output(&self, subcommand: &str, arguments: &[&str], input: &[u8]) -> Result<Output> {
        let mut command = self.command(subcommand)?;
        command.args(arguments).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.stdin(if input.is_empty() { Stdio::null() } else { Stdio::piped() });
        let mut child = command.spawn().map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => Error::failed("git was not found; install it, or add its folder to PATH"),
            _ => Error::failed(format!("cannot start git: {cause}")),
        })?;
        std::thread::scope(|threads| {
            if let Some(mut stdin) = child.stdin.take() {
                // If git stops reading, its exit code says why.
                threads.spawn(move || stdin.write_all(input));
            }
            child.wait_with_output().attempting(|| format!("git {subcommand}"))
        })
    }

    fn command(&self, subcommand: &str) -> Result<Command> {
        let mut command = Command::new("git");
        // `-C` and not a working directory, in which a relative entry of PATH could find the project's own `git`.
        command.arg("--no-pager").arg("-C").arg(&self.folder).envs(ENVIRONMENT.iter().copied());
        command.args(OVERRIDES.iter().flat_map(|setting| ["-c", setting]));
        for variable in DROPPED_ENVIRONMENT {
            command.env_remove(variable);
        }
        if FILTERING.contains(&subcommand) {
            command.args(self.filter_overrides()?);
        }
        command.arg(subcommand);
        if COMPARING.contains(&subcommand) {
            command.args(["--no-ext-diff", "--no-textconv"]);
        }
        if COMPARING.contains(&subcommand) || FILTERING.contains(&subcommand) {
            // Looking into a submodule would start another git, under that submodule's config.
            command.arg("--ignore-submodules=all");
        }
        Ok(command)
    }

    /// Git has no switch for all filters, so each one that the config names is emptied.
    fn filter_overrides(&self) -> Result<Vec<OsString>> {
        let pattern = r"^filter\..*\.(clean|smudge|process|required)$";
        let keys = self.look_up("config", &["-z", "--name-only", "--get-regexp", pattern])?.unwrap_or_default();
        let mut arguments = Vec::new();
        for key in records(&keys) {
            // `-c` would split such a key in the wrong place and leave the filter on.
            if key.contains(&b'=') {
                let key = String::from_utf8_lossy(key);
                return Err(Error::failed(format!(
                    "cannot turn off the git filter {key:?}; remove it from the config"
                )));
            }
            arguments.extend(["-c".into(), path_from_bytes(&[key, b"="].concat()).into_os_string()]);
        }
        Ok(arguments)
    }

    fn failure(&self, subcommand: &str, output: &Output) -> Error {
        let complaint = String::from_utf8_lossy(&output.stderr);
        if complaint.contains("not a git repository") {
            return Error::failed(format!("{} is not in a git repository", self.folder.display()));
        }
        let lines = complaint.lines().map(|line| line.trim().trim_start_matches("fatal: "));
        let words: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
        let cause = if words.is_empty() { output.status.to_string() } else { words.join(" ") };
        Error::failed(format!("git {subcommand} failed: {}", cause.replace(char::is_control, " ")))
    }
}

/// The non-empty records of output that was asked for with `-z`.
pub(crate) fn records(output: &[u8]) -> impl Iterator<Item = &[u8]> {
    output.split(|byte| *byte == 0).filter(|record| !record.is_empty())
}
