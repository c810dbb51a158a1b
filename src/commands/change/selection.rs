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
    let flags = [working_tree.then_some(Source::WorkingTree), staged.then_some(Source::Staged)];
    let mut given = flags.into_iter().chain([base.map(Source::Base), patch.map(Source::Patch)]).flatten();
    match (given.next(), given.next()) {
        (first, None) => Ok(first.unwrap_or(Source::WorkingTree)),
        _ => Err(Error::usage("give only one of --working-tree, --staged, --base and a diff")),
    }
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
