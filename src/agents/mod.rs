//! Setting up a coding agent's project files, and the hooks that those files name.

mod clients;
mod event;
mod hook;
mod merge;
mod setup;

pub(crate) use hook::{Hook, HookCall};
pub(crate) use setup::SetupRequest;
