//! The command line: a thin front on the library's requests.

mod agents;
mod change;
mod explore;
mod front;
mod graph;
mod help;
mod languages;
mod navigate;
mod progress;
mod roots;
mod terminal;

use std::panic;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};

use crate::commands::Format;
use crate::commands::facade::Options;
use crate::error::{ErrorKind, Result};
use front::Front;

/// Tells where things are in a code base, who uses them and what a change breaks.
#[derive(Debug, clap::Parser)]
#[command(name = "codenav", bin_name = "codenav", version, arg_required_else_help = true, max_term_width = 120)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    flags: GlobalFlags,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Global options")]
struct GlobalFlags {
    /// Limit the answer to these folders; repeatable [default: .]
    #[arg(long, global = true, value_name = "DIR", num_args = 1..)]
    root: Vec<PathBuf>,
    /// Give the answer as one JSON value
    #[arg(long, global = true)]
    json: bool,
    /// Read settings from this file, not from codenav.toml
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Keep the index in this file, or with ':memory:' nowhere
    #[arg(long, global = true, value_name = "FILE")]
    db: Option<PathBuf>,
    /// Also read languages.toml and queries/ from this folder
    #[arg(long, global = true, value_name = "DIR")]
    languages: Option<PathBuf>,
    /// Read code as this language, in place of the detected one
    #[arg(long, global = true, value_name = "LANGUAGE")]
    lang: Option<String>,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Navigate(navigate::Command),
    #[command(flatten)]
    Explore(explore::Command),
    #[command(flatten)]
    Graph(graph::Command),
    #[command(flatten)]
    Change(change::Command),
    #[command(flatten)]
    Agents(agents::Command),
    #[command(flatten)]
    Languages(languages::Command),
    #[command(flatten)]
    Help(help::Command),
}

/// The whole of the `codenav` program. It is no part of the library's interface.
#[doc(hidden)]
pub fn run_command_line() -> ExitCode {
    panic::set_hook(Box::new(report_panic));
    match panic::catch_unwind(run) {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => {
            terminal::say(&format!("codenav: {error}\n"));
            ExitCode::from(if error.kind() == ErrorKind::Usage { 2 } else { 1 })
        }
        Err(_) => ExitCode::FAILURE,
    }
}

fn run() -> Result<ExitCode> {
    let parser = parser();
    let split = roots::split(&parser, std::env::args_os());
    let parsed =
        parser.try_get_matches_from(&split.arguments).and_then(|matches| Arguments::from_arg_matches(&matches));
    let Arguments { command, flags } = parsed.unwrap_or_else(|error| error.exit());

    let GlobalFlags { root: _, json, config, db, languages, lang } = flags;
    let options = Options { roots: split.roots, config, db, languages, lang }.starting_from(PathBuf::new());
    let front = Front::new(options, if json { Format::Json } else { Format::Text });
    for name in &split.names {
        front.notice(&format!("read '{name}' as a name and not as a root; put names before --root"));
    }
    match command {
        Command::Navigate(command) => command.run(&front),
        Command::Explore(command) => command.run(&front),
        Command::Graph(command) => command.run(&front),
        Command::Change(command) => command.run(&front),
        Command::Agents(command) => command.run(&front),
        Command::Languages(command) => command.run(&front),
        Command::Help(command) => command.run(&front),
    }
}

fn parser() -> clap::Command {
    help::grouped(Arguments::command())
}

fn report_panic(panic: &panic::PanicHookInfo<'_>) {
    let cause = panic.payload_as_str().unwrap_or("no message");
    let place = panic.location().map(|place| format!(" at {}:{}", place.file(), place.line())).unwrap_or_default();
    terminal::say(&format!(
        "codenav: internal error{place}: {cause}\n  \
         This is a bug in codenav {}. Please report it with the command that you ran; `codenav rebuild` may get past it.\n",
        env!("CARGO_PKG_VERSION")
    ));
    let backtrace = std::backtrace::Backtrace::capture();
    if backtrace.status() == std::backtrace::BacktraceStatus::Captured {
        terminal::say(&backtrace.to_string());
    }
}
