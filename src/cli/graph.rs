//! The commands that ask of the whole graph.

use std::process::ExitCode;

use super::Front;
use crate::commands::{ArchitectureRequest, CyclesRequest, ImplementationsRequest, RoutesRequest};
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// List a type's subtypes or a method's overrides, at any depth
    #[command(after_help = "Example:\n  codenav implementations Shape Shape.area")]
    Implementations(ImplementationsRequest),
    /// Describe the project in 4 KB: its layers, entry points and central symbols
    #[command(after_help = "Examples:\n  codenav architecture\n  codenav architecture shop")]
    Architecture(ArchitectureRequest),
    /// List an application's URLs and their handlers
    #[command(after_help = "Examples:\n  codenav routes /items\n  codenav routes \"GET /items/3\"")]
    Routes(RoutesRequest),
    /// List the rings of imports
    #[command(after_help = "Examples:\n  codenav cycles --check\n  codenav cycles --folders")]
    Cycles(CyclesRequest),
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Implementations(request) => front.ask(&request),
            Self::Architecture(request) => front.ask(&request),
            Self::Routes(request) => front.ask(&request),
            Self::Cycles(request) => front.ask(&request),
        }
    }
}
