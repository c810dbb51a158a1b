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

pub(crate) use config::{CONFIG_FILE, CONFIG_TEMPLATE, Config};
pub(crate) use control::{Control, Progress};
pub(crate) use decode::{decode, encoding_of, read_bytes, read_head, read_text};
pub(crate) use detector::{Detector, is_minified};
pub(crate) use stamp::{Clock, Stamp, digest_of};
pub(crate) use workspace::{CachePlace, Options, Root, RootState, Workspace};
