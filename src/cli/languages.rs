//! The commands that inspect languages and the index's health.

use std::process::ExitCode;

use super::Front;
use crate::commands::languages::{
    DoctorRequest, LanguagesCapturesRequest, LanguagesCheckRequest, LanguagesInstallRequest, LanguagesRequest,
    LanguagesTestRequest, LanguagesTreeRequest,
};
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Report what was indexed, what was skipped and why
    #[command(after_help = "Examples:\n  codenav doctor --verbose\n  codenav doctor --tune --root src")]
    Doctor(DoctorRequest),
    /// List the languages, or check, test and debug their queries
    #[command(after_help = "Examples:\n  codenav languages\n  codenav languages check --languages my-languages")]
    Languages {
        #[command(subcommand)]
        action: Option<Action>,
    },
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum Action {
    /// Compile every query, and report each mistake with its file and line
    #[command(after_help = "Example:\n  codenav languages check python go")]
    Check(LanguagesCheckRequest),
    /// Run fixtures: source files with marks in their comments
    #[command(after_help = "Example:\n  codenav languages test .codenav/fixtures")]
    Test(LanguagesTestRequest),
    /// Print a file's syntax tree, with the node kinds and fields that queries use
    #[command(after_help = "Example:\n  codenav languages tree shop/cart.py --lines 10-20")]
    Tree(LanguagesTreeRequest),
    /// Show what each pattern captured in a file, and how each name resolved
    #[command(after_help = "Example:\n  codenav languages captures shop/cart.py --lines 12")]
    Captures(LanguagesCapturesRequest),
    /// Fetch a grammar from tree-sitter-language-pack; no other command uses the network
    #[command(after_help = "Example:\n  codenav languages install lua")]
    Install(LanguagesInstallRequest),
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Doctor(request) => front.ask(&request),
            Self::Languages { action } => match action {
                None => front.ask(&LanguagesRequest::default()),
                Some(Action::Check(request)) => front.ask(&request),
                Some(Action::Test(request)) => front.ask(&request),
                Some(Action::Tree(request)) => front.ask(&request),
                Some(Action::Captures(request)) => front.ask(&request),
                Some(Action::Install(request)) => front.ask(&request),
            },
        }
    }
}
