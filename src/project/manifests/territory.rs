//! Where on the disk manifests are looked for and read, and the links that imports may pass through.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::language::Languages;
use crate::project::{Workspace, paths, read_text};

const REFUSAL: &str = "it is outside the work tree";

/// The roots and the work tree. Without git, the highest folder with a manifest above the project counts as its top.
#[derive(Default, Clone, Hash)]
pub(crate) struct Territory {
    top: PathBuf,
}

impl Territory {
    /// The territory, and the manifests in its folders around the roots.
    pub fn survey(workspace: &Workspace, languages: &Languages) -> (Self, BTreeSet<String>) {
        let project = workspace.folder();
        let work_tree = project.ancestors().find(|folder| folder.join(".git").exists());
        let folders: BTreeSet<&Path> = workspace
            .starting_points()
            .flat_map(|root| root.absolute.ancestors().skip(1))
            .filter(|folder| work_tree.is_none_or(|top| folder.starts_with(top)))
            .collect();
        let (mut top, mut found) = (work_tree.unwrap_or(project), BTreeSet::new());
        for folder in folders {
            let names = plain_names(languages, folder.starts_with(work_tree.unwrap_or(project)));
            for file in names.into_iter().map(|name| folder.join(name)).filter(|file| file.is_file()) {
                found.insert(paths::between(project, &file));
                if top.starts_with(folder) {
                    top = folder;
                }
            }
        }
        (Self { top: top.to_owned() }, found)
    }

    pub fn read(&self, workspace: &Workspace, path: &str) -> io::Result<String> {
        let place = paths::resolved(&workspace.absolute(path));
        let mut folders = workspace.starting_points().map(|root| &root.absolute).chain([&self.top]);
        if !place.is_file() {
            Err(ErrorKind::NotFound.into())
        } else if !folders.any(|folder| place.starts_with(folder)) {
            Err(io::Error::other(REFUSAL))
        } else {
            read_text(&place)
        }
    }

    /// What is wrong with a file above the project is not the project's concern, unless it asked for that file.
    pub fn is_worth_a_note(path: &str, cause: &str) -> bool {
        !paths::is_outside(path) || cause == REFUSAL
    }
}

/// The names of manifests that need no listing to find. A checkout's own settings name none beyond its bounds.
fn plain_names(languages: &Languages, is_within_checkout: bool) -> BTreeSet<&str> {
    let kinds = languages.manifests().iter();
    let names = kinds.filter(|kind| is_within_checkout || !kind.is_from_checkout).flat_map(|kind| &kind.files);
    names.map(String::as_str).filter(|name| !name.contains(['*', '/', '\\'])).collect()
}

/// Those of these paths that are links to a place inside the project, each with that place.
pub(crate) fn inner_links<'p>(workspace: &Workspace, all: impl Iterator<Item = &'p str>) -> BTreeMap<String, String> {
    let end_of = |path: &str| {
        let link = Some(workspace.absolute(path)).filter(|place| place.is_symlink())?;
        let end = paths::between(workspace.folder(), &paths::resolved(&link));
        (!paths::is_outside(&end)).then(|| (path.to_owned(), end))
    };
    all.filter_map(end_of).collect()
}
