//! The commands that read a change.

use std::path::PathBuf;
use std::process::ExitCode;

use super::Front;
use crate::commands::{AnnotatedReview, DiffRequest, Format, Request, ReviewRequest, TestsRequest};
use crate::error::{Error, Result};
use crate::project::Options;
use crate::review::decode_patch;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Show a change as the whole symbols that it touches
    #[command(after_help = "With no flag, a pipe or a file on stdin is the diff; otherwise the working tree is.\n\n\
        Examples:\n  codenav diff --staged\n  git show | codenav diff\n  codenav diff shop/cart.py --lines 10,15-20")]
    Diff {
        #[command(flatten)]
        request: DiffRequest,
        #[command(flatten)]
        origin: Origin,
    },
    /// Say what a change breaks, what depends on it and which tests reach it
    #[command(after_help = "With no flag, a diff on stdin is the change; otherwise the working tree is.\n\n\
        Examples:\n  codenav review\n  codenav review --staged --check\n  codenav review --base main --working-tree\n  \
        codenav review --base origin/main --check --strict")]
    Review {
        #[command(flatten)]
        request: ReviewRequest,
        /// Also print each finding as an annotation for GitHub Actions
        #[arg(long)]
        annotations: bool,
        #[command(flatten)]
        origin: Origin,
    },
    /// List the tests that reach symbols, and the command that runs them
    #[command(after_help = "Example:\n  codenav tests Cart.total")]
    Tests(TestsRequest),
}

// The flags that only a command line can have.
#[derive(Debug, clap::Args)]
pub(super) struct Origin {
    /// Read a unified diff from stdin, even on a terminal
    #[arg(long, group = "source", conflicts_with = "working_tree")]
    stdin: bool,
    /// Run as if started in this folder
    #[arg(long, value_name = "DIR")]
    repo: Option<PathBuf>,
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Diff { mut request, origin } => {
                let has_source =
                    request.working_tree || request.staged || request.base.is_some() || request.lines.is_some();
                request.patch = origin.patch(front, has_source)?;
                if request.patch.as_ref().is_some_and(String::is_empty) {
                    front.notice("stdin is empty; for the uncommitted changes, pass --working-tree");
                }
                origin.ask(front, &request)
            }
            Self::Review { annotations: true, .. } if front.format() == Format::Json => {
                Err(Error::usage("--annotations adds to the text, and cannot go with --json"))
            }
            Self::Review { mut request, annotations, origin } => {
                let has_source = request.working_tree || request.staged || request.base.is_some();
                request.patch = origin.patch(front, has_source)?;
                // CI and agents often leave an empty pipe on stdin, which must not pass for a change that breaks nothing.
                if request.patch.take_if(|patch| patch.is_empty() && !origin.stdin).is_some() {
                    front.notice("stdin is empty, so the working tree is reviewed");
                }
                if annotations { origin.ask(front, &AnnotatedReview(request)) } else { origin.ask(front, &request) }
            }
            Self::Tests(request) => front.ask(&request),
        }
    }
}

impl Origin {
    fn patch(&self, front: &Front, has_other_source: bool) -> Result<Option<String>> {
        let is_given = self.stdin || !has_other_source && stdin_is_redirected();
        is_given.then(|| Ok(decode_patch(&front.input()?))).transpose()
    }

    fn ask(&self, front: &Front, request: &impl Request) -> Result<ExitCode> {
        match &self.repo {
            None => front.ask(request),
            Some(folder) if folder.is_dir() => {
                let options = Options { current_dir: folder.clone(), ..front.options().clone() };
                Front::new(options, front.format()).ask(request)
            }
            Some(folder) => Err(Error::failed(format!("--repo '{}' is not a folder", folder.display()))),
        }
    }
}

/// A pipe or a file, and so neither a terminal nor `/dev/null` nor a socket that nobody will close.
#[cfg(unix)]
fn stdin_is_redirected() -> bool {
    use rustix::fs::{FileType, fstat};

    let kind = fstat(std::io::stdin()).map(|stat| FileType::from_raw_mode(stat.st_mode));
    matches!(kind, Ok(FileType::Fifo | FileType::RegularFile))
}

#[cfg(not(unix))]
fn stdin_is_redirected() -> bool {
    !std::io::IsTerminal::is_terminal(&std::io::stdin())
}
