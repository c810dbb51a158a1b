//! The commands that read code, follow references and look after the index.

use std::process::ExitCode;

use super::Front;
use crate::commands::ExportRequest;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Write the whole graph as JSON or for Graphviz
    #[command(after_help = "Example:\n  codenav export dot --root shop | dot -Tsvg -o shop.svg")]
    Export(ExportRequest),
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Export(request) if request.output.is_none() => {
                front.stream(|context, stdout| request.write(context, stdout).map(drop))
            }
            Self::Export(request) => front.ask(&request),
        }
    }
}
