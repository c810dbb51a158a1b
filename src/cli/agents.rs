//! The commands for notes and for agents.

use std::process::ExitCode;

use super::Front;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {}

impl Command {
    pub(super) fn run(self, _front: &Front) -> Result<ExitCode> {
        match self {}
    }
}
