//! What a refresh read and what it left out.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// Paths are relative to the project, and each list is sorted.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct Report {
    /// The number of indexed files below each of the workspace's roots, in their order.
    pub files_per_root: Vec<usize>,
    /// Indexed files that are new, or whose text or language is not what it was at the last refresh.
    pub changed: usize,
    pub unchanged: usize,
    pub removed: usize,
    /// Code files, and unreadable folders, that are not in the view.
    pub skipped: Vec<Skipped>,
    pub ignored_folders: Vec<String>,
    /// The folders and code files that a rule of git's hides, each with that rule.
    pub hidden_by_rule: Vec<(String, String)>,
    pub non_code_files: usize,
    /// The lock, minified and translation files among those. Nothing in them is indexed.
    pub passed_over: Vec<String>,
    /// The files and folders that were not even searched for words, each with the reason.
    pub unread: Vec<(String, &'static str)>,
    /// Git could not say which of the files that an ignore rule matches are tracked, so none of them was read.
    pub git_failed: bool,
    /// Each language that has files here but cannot be used, with the reason.
    pub unusable_languages: Vec<(String, String)>,
    /// Each manifest that could not be read, with the reason.
    pub bad_manifests: Vec<(String, String)>,
    /// The index file; `None` if the answer comes from memory.
    pub cache: Option<PathBuf>,
    /// Lines for stderr, without the `note: ` before them: what was left out, and trouble with the cache.
    pub notices: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Skipped {
    pub path: String,
    pub reason: SkipReason,
    /// The cause in more words; may be empty.
    pub detail: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum SkipReason {
    TooLarge,
    /// Also what is not a regular file.
    Unreadable,
    ParseFailed,
    Minified,
    Binary,
    /// A symbolic link, which is not followed.
    Link,
    UnusableLanguage,
}

impl SkipReason {
    pub fn label(self) -> &'static str {
        match self {
            Self::TooLarge => "too large",
            Self::Unreadable => "unreadable",
            Self::ParseFailed => "parse failed",
            Self::Minified => "minified",
            Self::Binary => "binary",
            Self::Link => "symbolic link",
            Self::UnusableLanguage => "unusable language",
        }
    }
}

impl Report {
    pub fn skipped_for(&self, reason: SkipReason) -> impl Iterator<Item = &Skipped> {
        self.skipped.iter().filter(move |skipped| skipped.reason == reason)
    }
}
