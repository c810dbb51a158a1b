//! Which change a request means, and which of its files.

use std::path::Path;

use crate::commands::Context;
use crate::error::{Error, Result};
use crate::project::paths;
use crate::review::{Change, Source};

/// The working tree, unless a flag says otherwise.
pub(super) fn source<'r>(
    working_tree: bool,
    staged: bool,
    base: Option<&'r str>,
    patch: Option<&'r str>,
) -> Result<Source<'r>> {
    match (working_tree, staged, base, patch) {
        (_, false, None, None) => Ok(Source::WorkingTree),
        (false, true, None, None) => Ok(Source::Staged),
        (false, false, Some(base), None) => Ok(Source::Base(base)),
        (true, false, Some(base), None) => Ok(Source::BaseAndWorkingTree(base)),
        (false, false, None, Some(patch)) => Ok(Source::Patch(patch)),
        _ => Err(Error::usage(
            "give only one of --working-tree, --staged, --base and a diff, or --base with --working-tree",
        )),
    }
}

/// What to say of a diff whose hunks for a file do not add up.
pub(super) fn miscounted(file: &str) -> String {
    format!("a hunk of {file} does not have the lines that its header counts; is it cut off, or a word diff?")
}

/// The part of a change that lies at or below `path`, or else below the roots.
pub(super) fn read(
    context: &Context,
    source: Source,
    path: Option<&Path>,
    wants_untracked: &dyn Fn(&str) -> bool,
) -> Result<Change> {
    let workspace = context.workspace();
    workspace.check_roots()?;
    let folders = match path {
        Some(path) => vec![workspace.inside(path)?],
        None => workspace.roots().iter().map(|root| root.path.clone()).collect(),
    };
    let is_wanted = |file: &str| folders.iter().any(|folder| paths::is_within(file, folder));
    let mut change = Change::read(workspace, source, wants_untracked)?;
    change.narrow(is_wanted);
    change.notices.iter().for_each(|notice| context.notice(notice));
    if let Some(path) = path.filter(|_| change.files.is_empty() && !workspace.absolute(&folders[0]).exists()) {
        return Err(Error::failed(format!(
            "'{}' is neither on disk nor in the change; check the path",
            path.display()
        )));
    }
    Ok(change)
}
