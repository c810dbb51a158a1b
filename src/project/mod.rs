//! The project on disk: its config, its files, its manifests and git.

mod config;
mod control;
mod decode;
mod detector;
pub(crate) mod git;
pub(crate) mod manifests;
pub(crate) mod other_files;
pub(crate) mod paths;
mod stamp;
pub(crate) mod walk;
mod workspace;

use serde::{Deserialize, Serialize};

pub(crate) use config::{CONFIG_FILE, CONFIG_TEMPLATE, Config};
pub(crate) use control::{Control, Progress};
pub(crate) use decode::{decode, read_bytes, read_head, read_text};
pub(crate) use detector::{Detector, is_minified};
pub(crate) use stamp::{Clock, Stamp, digest_of};
pub(crate) use workspace::{CachePlace, Options, Root, RootState, Workspace};

/// What manifests reduce to: imports that match `pattern` lead to `targets`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
