//! The commands for notes and for agents.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use super::Front;
use crate::agents::{Hook, HookCall, SetupRequest};
use crate::commands::{ForgetRequest, RecallRequest, RememberRequest, WorkflowRequest};
use crate::error::{Error, Result};
use crate::mcp;
use crate::project::decode;

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Save a note on a file or a symbol
    #[command(after_help = "Example:\n  \
        codenav remember --path shop/cart.py --symbol Cart.total --summary \"Rounds per line, to match the invoice.\"")]
    Remember(RememberRequest),
    /// Save a named task with the files that it touches
    #[command(after_help = "Example:\n  \
        codenav workflow --name refunds --description \"Validate, then credit.\" --file shop/refund.py shop/ledger.py")]
    Workflow(WorkflowRequest),
    /// List notes and workflows, each fresh or stale
    #[command(after_help = "Example:\n  codenav recall --path shop rounding")]
    Recall(RecallRequest),
    /// Delete notes or workflows
    #[command(after_help = "Example:\n  codenav forget cart-total-5d41402a")]
    Forget(ForgetRequest),
    /// Run an MCP server on stdin and stdout
    #[command(after_help = "Example:\n  codenav serve --root ~/src/shop --tools callers,impact")]
    Serve {
        /// Also offer a tool for each of these commands, or with 'all' for every one
        #[arg(long, value_name = "NAMES", value_delimiter = ',', num_args = 1..)]
        tools: Vec<String>,
    },
    /// Show or write what a coding agent needs in order to use codenav
    #[command(after_help = "Example:\n  codenav setup claude --write")]
    Setup(SetupRequest),
    /// Tell an agent about a file that it reads; never blocks
    #[command(after_help = "Example:\n  codenav hook pre-read shop/cart.py")]
    Hook {
        /// Which hook to run
        hook: Hook,
        /// The file, for a plain answer. Without it, the client's JSON event is read from stdin
        path: Option<String>,
    },
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Remember(request) => front.ask(&request),
            Self::Workflow(request) => front.ask(&request),
            Self::Recall(request) => front.ask(&request),
            Self::Forget(request) => front.ask(&request),
            Self::Setup(request) => front.ask(&request),
            Self::Serve { tools } => {
                if io::stdin().is_terminal() {
                    front.notice("waiting for an MCP client on stdin; `codenav setup CLIENT` shows how to connect one");
                }
                mcp::serve(front.options(), &tools).map(|()| ExitCode::SUCCESS)
            }
            Self::Hook { hook, path } => {
                // A client takes any other exit code for a refusal, or warns about it at every read.
                if let Err(error) = run_hook(front, hook, path) {
                    front.notice(&error.to_string());
                }
                Ok(ExitCode::SUCCESS)
            }
        }
    }
}

fn run_hook(front: &Front, hook: Hook, path: Option<String>) -> Result<()> {
    let call = match path {
        Some(path) => HookCall::for_path(hook, path),
        None if io::stdin().is_terminal() => return Err(Error::usage("name a file, or send a hook event on stdin")),
        None => HookCall::for_event(hook, &decode(front.input()?).unwrap_or_default())?,
    };
    front.print(&call.reply(front.options())?)
}
