//! The library's way in: open a project, ask, get typed answers.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Invocation, Request, Session};
use crate::error::{Attempt, Error, Result};
use crate::project::{self, Workspace};

/// A code base to ask questions of. Every answer reflects the files as they are when it is asked.
///
/// It can be shared between threads.
///
/// ```
/// use codenav::commands::relations::CallersRequest;
/// use codenav::{Answer, Options, Project};
///
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("cart.py"), "def total(): ...\n\ndef checkout():\n    total()\n")?;
///
/// let mut options = Options::default();
/// options.db = Some(":memory:".into());
/// let project = Project::open_with(folder.path(), options)?;
///
/// let mut request = CallersRequest::default();
/// request.names = vec!["total".into()];
/// let answer = project.ask(&request)?.answer;
///
/// let site = &answer.results[0].callers[0];
/// assert_eq!((site.path.as_str(), site.line), ("cart.py", 4));
/// print!("{}", answer.text());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Project {
    invocation: Invocation,
    session: Session,
}

/// The command line's global flags. Relative paths start from the folder that is opened.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The folders that answers are limited to; the opened folder if there are none.
    pub roots: Vec<PathBuf>,
    /// A settings file to read in place of the project's `codenav.toml`.
    pub config: Option<PathBuf>,
    /// The index file, or `:memory:` to keep none. By default it is in the user's cache folder.
    pub db: Option<PathBuf>,
    /// A folder with a `languages.toml` and `queries/` that extend the built-in ones.
    pub languages: Option<PathBuf>,
    /// The language to read code files as, in place of the detected one.
    pub lang: Option<String>,
}

/// An answer, with what the command line would say about it on stderr.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Reply<A> {
    /// The answer.
    pub answer: A,
    /// What may be missing from it, such as files that were skipped.
    pub notices: Vec<String>,
}

impl Project {
    /// Opens the project around a folder, as the command line does when it is run there. Nothing is indexed yet.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(folder, Options::default())
    }

    /// [`Self::open`], with options.
    pub fn open_with(folder: impl AsRef<Path>, options: Options) -> Result<Self> {
        let folder = folder.as_ref();
        let current_dir = std::path::absolute(folder).attempting(|| format!("cannot open '{}'", folder.display()))?;
        if !current_dir.is_dir() {
            return Err(Error::failed(format!("cannot open '{}': it is not a folder", folder.display())));
        }
        let options = options.starting_from(current_dir);
        Workspace::open(&options, false)?.check_roots()?;
        Ok(Self { invocation: Invocation { options, ..Invocation::default() }, session: Session::default() })
    }

    /// Brings the index up to date and answers a request. When a name is not found, the error ends with any notices.
    pub fn ask<R: Request>(&self, request: &R) -> Result<Reply<R::Answer>> {
        let outcome = self.session.ask(&self.invocation, request);
        match outcome.result {
            Ok(answer) => Ok(Reply { answer, notices: outcome.notices }),
            Err(error) if error.kind() == crate::ErrorKind::NotFound => {
                let notices: String = outcome.notices.iter().map(|notice| format!("\nnote: {notice}")).collect();
                Err(Error::not_found(format!("{error}{notices}")))
            }
            Err(error) => Err(error),
        }
    }
}

impl fmt::Debug for Project {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Project").field("options", &self.invocation.options).finish_non_exhaustive()
    }
}

impl Options {
    pub(crate) fn starting_from(self, current_dir: PathBuf) -> project::Options {
        let mut options = project::Options { current_dir, roots: self.roots, ..Default::default() };
        (options.config, options.db) = (self.config, self.db);
        (options.languages, options.lang) = (self.languages, self.lang);
        options
    }
}
