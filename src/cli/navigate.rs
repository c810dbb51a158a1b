//! The commands that read code, follow references and look after the index.

use std::process::ExitCode;

use super::Front;
use crate::commands::Format;
use crate::commands::browse::{AstgrepRequest, GrepRequest, OutlineRequest, SymbolRequest};
use crate::commands::maintain::{IndexRequest, InitRequest};
use crate::commands::relations::{
    CalleesRequest, CallersRequest, DependentsRequest, DepsRequest, ExportFormat, ExportRequest, ImpactRequest,
    InfoRequest, PathRequest, TraceRequest,
};
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// List each module's symbols: C class, M method, F function, A the rest
    #[command(after_help = "Example:\n  codenav outline shop --top-level --lines")]
    Outline(OutlineRequest),
    /// Print symbols' numbered source
    #[command(after_help = "Example:\n  codenav symbol Item.gross shop/checkout.py:13")]
    Symbol(SymbolRequest),
    /// Print matching lines under the smallest symbol around them
    #[command(after_help = "Example:\n  codenav grep -i 'tax_rate|limit'")]
    Grep(GrepRequest),
    /// Print the whole source of each symbol that has a matching line
    #[command(after_help = "Example:\n  codenav astgrep 'round\\('")]
    Astgrep(AstgrepRequest),
    /// List the lines that call a symbol, with their text
    #[command(after_help = "Examples:\n  codenav callers Item.gross\n  codenav callers Record --kind inh")]
    Callers(CallersRequest),
    /// List what a symbol calls
    #[command(after_help = "Example:\n  codenav callees line_total")]
    Callees(CalleesRequest),
    /// List what a symbol or file depends on, and what depends on it
    #[command(
        after_help = "Examples:\n  codenav impact make_item --detailed\n  codenav impact shop/model.py --depth 3"
    )]
    Impact(ImpactRequest),
    /// Print the chains of references through a symbol
    #[command(after_help = "Example:\n  codenav trace line_total --direction up --depth 5")]
    Trace(TraceRequest),
    /// Print all shortest chains from one symbol to another
    #[command(after_help = "Example:\n  codenav path checkout make_item --kind call")]
    Path(PathRequest),
    /// Print symbol, trace and impact together
    #[command(after_help = "Example:\n  codenav info line_total")]
    Info(InfoRequest),
    /// List what a module imports
    #[command(after_help = "Example:\n  codenav deps shop/checkout.py")]
    Deps(DepsRequest),
    /// List the files that import a module
    #[command(after_help = "Example:\n  codenav dependents shop.model")]
    Dependents(DependentsRequest),
    /// Write the whole graph as JSON, for Graphviz or Mermaid, or as a page
    #[command(after_help = "Examples:\n  codenav export dot --root shop | dot -Tsvg -o shop.svg\n  \
        codenav export mermaid --around Cart.total\n  codenav export html -o shop.html")]
    Export(ExportRequest),
    /// Bring the index up to date now, as every query does anyway
    #[command(after_help = "Example:\n  codenav index")]
    Index(IndexRequest),
    /// Discard the index and parse every file again
    #[command(after_help = "Example:\n  codenav rebuild")]
    Rebuild,
    /// Write a commented codenav.toml
    #[command(after_help = "Example:\n  codenav init")]
    Init(InitRequest),
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Outline(request) => front.ask(&request),
            Self::Symbol(request) => front.ask(&request),
            Self::Grep(request) => front.ask(&request),
            Self::Astgrep(request) => front.ask(&request),
            Self::Callers(request) => front.ask(&request),
            Self::Callees(request) => front.ask(&request),
            Self::Impact(request) => front.ask(&request),
            Self::Trace(request) => front.ask(&request),
            Self::Path(request) => front.ask(&request),
            Self::Info(request) => front.ask(&request),
            Self::Deps(request) => front.ask(&request),
            Self::Dependents(request) => front.ask(&request),
            Self::Export(request) if request.output.is_none() && is_as_asked(request.format, front) => {
                front.stream(|context, stdout| request.write(context, stdout))
            }
            Self::Export(request) => front.ask(&request),
            Self::Index(request) => front.ask(&request),
            Self::Rebuild => front.ask(&IndexRequest { force: true }),
            Self::Init(request) => front.ask(&request),
        }
    }
}

/// Under `--json`, any other format has to be wrapped in a JSON value.
fn is_as_asked(format: ExportFormat, front: &Front) -> bool {
    format == ExportFormat::Json || front.format() == Format::Text
}
