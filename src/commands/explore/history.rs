//! The project's git history, remembered in the index.

use std::path::Path;

use crate::index::View;
use crate::project::git::Git;
use crate::project::git::history::{CommitLog, History};

const CACHE_NAME: &str = "history";

/// The history that ends at `start`, a commit ID or `HEAD`. None without git, a repository or a first commit.
pub(crate) fn history(view: &View, project: &Path, start: &str) -> Option<History> {
    let stored = view.derived(CACHE_NAME, 0).and_then(|bytes| postcard::from_bytes(&bytes).ok());
    let known: CommitLog = stored.unwrap_or_default();
    let log = known.updated(&Git::at(project), start).ok()?;
    if log != known
        && let Ok(bytes) = postcard::to_stdvec(&log)
    {
        view.store_derived(0, &[(CACHE_NAME, &bytes)]);
    }
    Some(log.history())
}
