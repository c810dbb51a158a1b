//! The commands that ask of the whole graph.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::Front;
use crate::commands::{
    ArchitectureRequest, CyclesRequest, Format, ImplementationsRequest, RenameRequest, RoutesRequest, UnusedRequest,
};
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
    /// List the symbols that no entry point reaches and nothing mentions
    #[command(after_help = "Examples:\n  codenav unused\n  codenav unused shop --public")]
    Unused(UnusedRequest),
    /// Print a patch that renames a symbol everywhere, or with --write make the change
    #[command(
        after_help = "Likely uses and mentions are listed on stderr. It refuses a clash, a capture or a bad name.\n\n\
        Examples:\n  codenav rename Item.gross with_tax | git apply\n  codenav rename Item.gross with_tax --write"
    )]
    Rename(RenameRequest),
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Implementations(request) => front.ask(&request),
            Self::Architecture(request) => front.ask(&request),
            Self::Routes(request) => front.ask(&request),
            Self::Cycles(request) => front.ask(&request),
            Self::Unused(request) => front.ask(&request),
            Self::Rename(request)
                if !request.write && front.format() == Format::Text && !io::stdout().is_terminal() =>
            {
                front.print_bytes(front.answer(&request)?.patch_bytes()).map(|()| ExitCode::SUCCESS)
            }
            Self::Rename(request) => front.ask(&request),
        }
    }
}
