//! The names and globs of `include`, `exclude` and `force_include`.

use globset::{Glob, GlobBuilder, GlobSet, GlobSetBuilder};

use crate::error::{Attempt, Result};
use crate::project::paths;

pub(super) struct Patterns {
    /// Patterns without a slash, which match a name at any depth.
    names: GlobSet,
    paths: GlobSet,
    /// The folders on the way to what `paths` matches.
    approaches: GlobSet,
}

impl Patterns {
    /// `key` is the config key, for messages.
    pub fn new(key: &str, patterns: &[String]) -> Result<Self> {
        let [mut names, mut paths, mut approaches] = [(); 3].map(|()| GlobSetBuilder::new());
        for written in patterns {
            let compile = |pattern: &str| glob(pattern).attempting(|| format!("bad pattern '{written}' in `{key}`"));
            let pattern = written.replace('\\', "/");
            let pattern = pattern.trim_end_matches('/');
            if !pattern.contains('/') && pattern != "." {
                names.add(compile(pattern)?);
                continue;
            }
            // A folder stands for all that is in it, so `/**` adds nothing.
            let pattern = paths::join("", pattern.trim_end_matches("/**"));
            paths.add(compile(if pattern.is_empty() { "*" } else { &pattern })?);
            for (end, _) in pattern.match_indices('/') {
                let approach = &pattern[..end];
                // A cut through `{a/b,c}` is no glob.
                approaches.add(glob(approach).or_else(|_| compile("**"))?);
            }
        }
        let build = |set: GlobSetBuilder| set.build().attempting(|| format!("bad patterns in `{key}`"));
        Ok(Self { names: build(names)?, paths: build(paths)?, approaches: build(approaches)? })
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty() && self.paths.is_empty()
    }

    pub fn matches(&self, path: &str) -> bool {
        !self.is_empty() && (self.names.is_match(paths::split(path).1) || self.paths.is_match(path))
    }

    /// Whether a pattern with a slash leads through this folder.
    pub fn leads_through(&self, folder: &str) -> bool {
        !self.approaches.is_empty() && self.approaches.is_match(folder)
    }

    pub fn may_match_below(&self, folder: &str) -> bool {
        !self.names.is_empty() || self.leads_through(folder)
    }
}

fn glob(pattern: &str) -> Result<Glob, globset::ErrorKind> {
    GlobBuilder::new(pattern).literal_separator(true).build().map_err(|error| error.kind().clone())
}
