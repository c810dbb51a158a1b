//! Runs requests for a front. Each gets a fresh context; only compiled queries are kept between them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::{Context, Format, Request};
use crate::error::Result;
use crate::index::with_views;
use crate::language::{Language, Languages};
use crate::project::{Control, Options, Workspace};

/// How often a request is run when files keep changing under it.
const MAX_RUNS: usize = 4;

#[derive(Default)]
pub(crate) struct Session {
    languages: Mutex<Option<Arc<Languages>>>,
}

/// All that a request needs besides its own arguments.
#[derive(Default, Clone)]
pub(crate) struct Invocation {
    pub options: Options,
    pub format: Format,
    pub control: Control,
}

/// Notices come with errors too: a skipped file may be why a name was not found.
pub(crate) struct Outcome<T> {
    pub result: Result<T>,
    /// Lines for stderr, without the `note: ` before them.
    pub notices: Vec<String>,
}

impl Session {
    pub fn ask<R: Request>(&self, invocation: &Invocation, request: &R) -> Outcome<R::Answer> {
        let mut runs_left = MAX_RUNS;
        loop {
            runs_left -= 1;
            let context = match self.context(invocation, R::WHOLE_PROJECT, request.roots()) {
                Ok(context) => context,
                Err(error) => return Outcome { result: Err(error), notices: Vec::new() },
            };
            let (result, check) = (with_views(|| request.run(&context)), context.check_views());
            if check.is_ok() || runs_left == 0 {
                return Outcome { result: check.and(result), notices: context.into_notices() };
            }
        }
    }

    /// For work that cannot be run twice, such as writing to a stream.
    pub fn run_once<T>(
        &self,
        invocation: &Invocation,
        whole_project: bool,
        work: impl FnOnce(&Context) -> Result<T>,
    ) -> Outcome<T> {
        match self.context(invocation, whole_project, &[]) {
            Ok(context) => {
                let result = with_views(|| work(&context));
                Outcome { result: context.check_views().and(result), notices: context.into_notices() }
            }
            Err(error) => Outcome { result: Err(error), notices: Vec::new() },
        }
    }

    fn context(&self, invocation: &Invocation, whole_project: bool, more_roots: &[PathBuf]) -> Result<Context> {
        let mut options = invocation.options.clone();
        options.roots.extend_from_slice(more_roots);
        let workspace = Workspace::open(&options, whole_project)?;
        let languages = self.languages(&workspace)?;
        Ok(Context::new(workspace, languages, invocation.format, invocation.control.clone()))
    }

    /// The files are read every time, so that an edited query takes effect at once.
    fn languages(&self, workspace: &Workspace) -> Result<Arc<Languages>> {
        let loaded = Languages::load(&workspace.language_sources())?;
        let mut kept = self.languages.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|kept| !are_alike(kept, &loaded));
        Ok(kept.get_or_insert_with(|| Arc::new(loaded)).clone())
    }
}

fn are_alike(left: &Languages, right: &Languages) -> bool {
    fn identity(language: &Language) -> (&str, u64) {
        (&language.name, language.fingerprint())
    }
    !(left.is_customised() || right.is_customised())
        || left.settings_digest() == right.settings_digest() && left.all().map(identity).eq(right.all().map(identity))
}
