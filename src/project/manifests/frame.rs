//! Manifests may lie above the project, so their paths may climb out of it and lead back in.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::project::paths;

/// The project's absolute path, without its first `/`.
#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct Frame(String);

impl Frame {
    pub fn new(project: &Path) -> Self {
        Self(project.iter().skip(1).map(paths::text_of).collect::<Vec<_>>().join("/"))
    }

    pub fn absolute(&self, path: &str) -> String {
        paths::join(&self.0, path)
    }

    /// The same path with no detour, unless it ends outside the project.
    pub fn inside(&self, path: String) -> Option<String> {
        if !paths::is_outside(&path) {
            return Some(path);
        }
        let whole = self.absolute(&path);
        paths::is_within(&whole, &self.0).then(|| whole[self.0.len()..].trim_start_matches('/').to_owned())
    }

    /// The part of the project that lies within a path, if any does.
    pub fn part_within(&self, path: &str) -> Option<String> {
        self.inside(path.to_owned()).or_else(|| paths::is_within(&self.0, &self.absolute(path)).then(String::new))
    }

    /// How many folders two paths share, counted from the top of the disk.
    pub fn shared_depth(&self, one: &str, other: &str) -> usize {
        shared_depth(&self.absolute(one), &self.absolute(other))
    }
}

pub(super) fn shared_depth(one: &str, other: &str) -> usize {
    one.split('/').zip(other.split('/')).take_while(|(a, b)| a == b && !a.is_empty()).count()
}
