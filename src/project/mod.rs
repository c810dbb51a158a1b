//! The project on disk: its config, its files, its manifests and git.

pub(crate) mod git;

/// What manifests reduce to: imports that match `pattern` lead to `targets`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct PathRule {
    pub family: String,
    /// The folder of the manifest, relative to the project; empty at its top.
    pub origin: String,
    /// It serves only the files below `origin`.
    pub local: bool,
    /// An import as written, in which one `*` stands for any text.
    pub pattern: String,
    /// Project-relative paths to try in order, with that text in place of `*`.
    pub targets: Vec<String>,
}
