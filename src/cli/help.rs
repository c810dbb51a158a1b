//! The help page, grouped by job, and the commands that print shell completions and the man page.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::builder::styling::Style;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Front;
use crate::error::{Attempt, Result};

/// A command that is missing here is listed last.
const JOBS: &[(&str, &[&str])] = &[
    ("Read code", &["outline", "symbol", "source", "inspect", "hydrate", "map", "context"]),
    ("Find code", &["search", "answer", "grep", "astgrep"]),
    ("Follow references", &["callers", "callees", "impact", "trace", "path", "info", "deps", "dependents", "export"]),
    ("Ask the whole graph", &["architecture", "routes", "implementations", "cycles", "unused", "rename"]),
    ("Review a change", &["diff", "review", "tests"]),
    ("Keep notes", &["remember", "workflow", "recall", "forget"]),
    ("Work with agents", &["serve", "setup", "hook", "adapt"]),
    ("Look after the index", &["status", "doctor", "index", "rebuild", "init", "languages"]),
];

const CLOSING: &str = "\
Name a symbol as total, Cart.total, shop/cart.py:Cart.total or shop/cart.py:42. No set-up is needed.
`codenav COMMAND --help` has each command's options and an example.

Examples:
  codenav outline src
  codenav callers Cart.total
  codenav review --base main";

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  codenav completions bash > ~/.local/share/bash-completion/completions/codenav")]
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Print the man page
    #[command(after_help = "Example:\n  codenav man > ~/.local/share/man/man1/codenav.1")]
    Man,
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        let mut bytes = Vec::new();
        match self {
            Self::Completions { shell } => clap_complete::generate(shell, &mut super::parser(), "codenav", &mut bytes),
            Self::Man => write_manual(super::parser(), &mut bytes).attempting(|| "cannot write the man page".into())?,
        }
        front.print_bytes(&bytes)?;
        Ok(ExitCode::SUCCESS)
    }
}

/// clap can put options under headings, but not commands.
pub(super) fn grouped(parser: clap::Command) -> clap::Command {
    let (heading, literal) = (Style::new().bold().underline(), Style::new().bold());
    let names = parser.get_subcommands().map(clap::Command::get_name);
    let others: Vec<_> = names.filter(|name| !JOBS.iter().any(|(_, names)| names.contains(name))).collect();
    let mut list = String::new();
    for (job, names) in JOBS.iter().copied().chain([("Other", &others[..])]) {
        let _ = writeln!(list, "{heading}{job}:{heading:#}");
        for command in names.iter().filter_map(|name| parser.find_subcommand(name)) {
            let about = command.get_about().map(ToString::to_string).unwrap_or_default();
            let _ = writeln!(list, "  {literal}{:15}{literal:#} {about}", command.get_name());
        }
        list.push('\n');
    }
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}{heading}Options:{heading:#}\n{{options}}{{after-help}}"
    );
    parser.help_template(template).after_help(CLOSING)
}

/// One page: the global options, then a section for each command.
fn write_manual(parser: clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let manual = Man::new(parser.clone().disable_help_subcommand(true));
    let mut sections = Vec::new();
    manual.render_title(page)?;
    manual.render_name_section(&mut sections)?;
    manual.render_synopsis_section(&mut sections)?;
    manual.render_options_section(&mut sections)?;
    // Each part begins with the preamble that the title already has.
    for line in
        String::from_utf8_lossy(&sections).lines().filter(|line| !line.starts_with(".ie ") && !line.starts_with(".el "))
    {
        writeln!(page, "{line}")?;
    }
    writeln!(page, ".SH COMMANDS")?;
    for command in parser.get_subcommands() {
        write_command("codenav", command, page)?;
    }
    writeln!(page, ".SH \"EXIT STATUS\"\n0 if the command ran, 1 if it could not be answered, 2 for bad usage.")
}

fn write_command(outer: &str, command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let name = format!("{outer} {}", command.get_name());
    let help = command.clone().bin_name(&name).disable_help_flag(true).term_width(72).render_long_help().to_string();
    writeln!(page, ".SS \"{name}\"\n.nf")?;
    for line in help.lines() {
        writeln!(page, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
    }
    writeln!(page, ".fi")?;
    command.get_subcommands().try_for_each(|inner| write_command(&name, inner, page))
}
