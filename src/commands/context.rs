//! What every request runs in.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use serde::Serialize;

use super::shared::FilePath;
use crate::error::{Attempt, Result};
use crate::index::{self, View};
use crate::language::Languages;
use crate::project::{Control, Workspace};

/// A question for [`Project::ask`](super::Project::ask). Its fields are the flags of the command of the same name.
///
/// Only this crate can implement it.
pub trait Request {
    /// What it is answered with.
    type Answer: Answer;

    /// Without `--root`, it covers the whole project and not just the current folder.
    #[doc(hidden)]
    const WHOLE_PROJECT: bool = false;

    /// Paths among its own arguments that count as `--root`s.
    #[doc(hidden)]
    fn roots(&self) -> &[PathBuf] {
        &[]
    }

    /// It runs again if a file changed under it, so it must read all that it needs before it writes anything.
    #[doc(hidden)]
    fn run(&self, context: &Context) -> Result<Self::Answer>;
}

/// Owned data that serialises as the command's `--json` form.
pub trait Answer: Serialize {
    /// What the command prints without `--json`.
    fn text(&self) -> String;

    /// Whether the command exits with 1 after printing it.
    fn failed(&self) -> bool {
        false
    }
}

/// How the front will print the answer. Only a command with a byte budget needs to know.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    #[default]
    Text,
    Json,
}

impl Format {
    /// The very bytes that a front prints: text as it is, JSON on one line with a newline after it.
    pub fn render(self, answer: &impl Answer) -> Result<String> {
        match self {
            Self::Text => Ok(answer.text()),
            Self::Json => Ok(serde_json::to_string(answer).attempting(|| "cannot write JSON".into())? + "\n"),
        }
    }
}

/// It is `pub` but not exported, which is what seals [`Request`].
pub struct Context {
    workspace: Workspace,
    languages: Arc<Languages>,
    format: Format,
    control: Control,
    view: OnceLock<Result<Arc<View>>>,
    opened_views: Mutex<Vec<Arc<View>>>,
    notices: Mutex<Vec<String>>,
}

impl Context {
    pub(super) fn new(workspace: Workspace, languages: Arc<Languages>, format: Format, control: Control) -> Self {
        let (view, opened_views, notices) = Default::default();
        Self { workspace, languages, format, control, view, opened_views, notices }
    }

    pub(crate) fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub(crate) fn languages(&self) -> &Arc<Languages> {
        &self.languages
    }

    pub(crate) fn format(&self) -> Format {
        self.format
    }

    pub(crate) fn control(&self) -> &Control {
        &self.control
    }

    /// The files below the roots, as they are now. The index is refreshed on first use.
    pub(crate) fn view(&self) -> Result<&View> {
        self.view.get_or_init(|| self.view_of(&self.workspace, false)).as_deref().map_err(Clone::clone)
    }

    /// A view that also holds these files, given from the current folder, even if they are ignored.
    pub(crate) fn view_including(&self, named: &[impl AsRef<Path>]) -> Result<Arc<View>> {
        self.view_of(&self.workspace.including(named), false)
    }

    /// A view of another workspace; with `force`, every file is parsed again. What it leaves out becomes a notice.
    pub(crate) fn view_of(&self, workspace: &Workspace, force: bool) -> Result<Arc<View>> {
        workspace.check_roots()?;
        let view = Arc::new(index::open(workspace, self.languages.clone(), &self.control, force)?);
        for notice in workspace.notices().iter().chain(&view.report().notices) {
            self.notice(notice);
        }
        self.opened_views.lock().unwrap_or_else(PoisonError::into_inner).push(view.clone());
        Ok(view)
    }

    /// A line for stderr, without the `note: ` before it. Repeats are dropped.
    pub(crate) fn notice(&self, notice: impl Into<String>) {
        let (notice, mut notices) = (notice.into(), self.notices.lock().unwrap_or_else(PoisonError::into_inner));
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    /// A project-relative path, ready for an answer.
    pub(crate) fn path(&self, path: &str) -> FilePath {
        FilePath::new(path, self.workspace.display(path))
    }

    /// Fails if a file changed while the request was using it.
    pub(super) fn check_views(&self) -> Result<()> {
        self.opened_views.lock().unwrap_or_else(PoisonError::into_inner).iter().try_for_each(|view| view.check())
    }

    pub(super) fn into_notices(self) -> Vec<String> {
        self.notices.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
