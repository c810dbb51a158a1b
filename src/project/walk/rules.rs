//! The rules on names: which entries of a folder are read.

use serde::{Deserialize, Serialize};

use super::ignores::GIT_FOLDER;
use super::patterns::Patterns;
use crate::error::Result;
use crate::project::other_files::is_searched_folder;
use crate::project::{Config, digest_of, paths};

const ALWAYS_SKIPPED: [&str; 2] = ["node_modules", "__pycache__"];
/// Skipped at the top of a root, where there is no git to say whether they are output.
const OUTPUT_FOLDERS: [&str; 3] = ["build", "dist", "target"];

pub(crate) struct Rules {
    include: Patterns,
    exclude: Patterns,
    force_include: Patterns,
    pub(super) digest: u64,
}

/// What the folders around an entry have already decided.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Standing {
    pub forced: bool,
    pub included: bool,
    /// Skipped, and entered only on the way to something forced.
    pub shut: bool,
    /// Ignored by git, and entered only for its tracked files.
    pub tracked_only: bool,
    /// Hidden, and entered only for the words in its files.
    pub words_only: bool,
}

impl Rules {
    pub fn new(config: &Config) -> Result<Self> {
        Ok(Self {
            include: Patterns::new("include", &config.include)?,
            exclude: Patterns::new("exclude", &config.exclude)?,
            force_include: Patterns::new("force_include", &config.force_include)?,
            digest: digest_of((&config.include, &config.exclude, &config.force_include)),
        })
    }

    /// Whether the config and the built-in names let a walk from `root` reach a file. Git is not asked.
    pub fn admit(&self, root: &str, path: &str) -> bool {
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        let mut below_root = folders.filter(|folder| folder.len() > root.len());
        let standing = below_root.try_fold(self.at_root(root), |outer, folder| self.for_folder(outer, folder, false));
        path == root
            || standing.and_then(|standing| self.for_file(standing, path)).is_some_and(|standing| !standing.words_only)
    }

    /// A root is never skipped, whatever the folders around it are.
    pub(super) fn at_root(&self, root: &str) -> Standing {
        let ends = root.match_indices('/').map(|(end, _)| end).chain([root.len()]).filter(|end| *end > 0);
        let around = |patterns: &Patterns| ends.clone().any(|end| patterns.matches(&root[..end]));
        let included = self.include.is_empty() || around(&self.include);
        Standing { forced: around(&self.force_include), included, ..Standing::default() }
    }

    /// `None` if it is not entered.
    pub(super) fn for_folder(&self, outer: Standing, path: &str, may_be_output: bool) -> Option<Standing> {
        let name = paths::split(path).1;
        if name == GIT_FOLDER {
            return None;
        }
        let mut standing = self.inside(outer, path);
        let is_searched = name.starts_with('.') && is_searched_folder(name);
        standing.words_only |= is_searched && !standing.forced;
        let skipped = outer.shut
            || (name.starts_with('.') && !is_searched)
            || ALWAYS_SKIPPED.contains(&name)
            || (may_be_output && OUTPUT_FOLDERS.contains(&name))
            || self.exclude.matches(path)
            || !(standing.included || self.include.may_match_below(path));
        if skipped { self.despite_skip(standing, path) } else { Some(standing) }
    }

    /// How a folder that some rule skips is entered after all, if it is.
    pub(super) fn despite_skip(&self, standing: Standing, path: &str) -> Option<Standing> {
        if standing.forced {
            return Some(standing);
        }
        self.force_include.leads_through(path).then_some(Standing { shut: true, ..standing })
    }

    /// `None` if it is not read.
    pub(super) fn for_file(&self, outer: Standing, path: &str) -> Option<Standing> {
        let standing = self.inside(outer, path);
        (standing.forced || (standing.included && !standing.shut && !self.exclude.matches(path))).then_some(standing)
    }

    fn inside(&self, outer: Standing, path: &str) -> Standing {
        if outer.forced || self.force_include.matches(path) {
            return Standing { forced: true, included: true, ..Standing::default() };
        }
        Standing { included: outer.included || self.include.matches(path), ..outer }
    }
}
