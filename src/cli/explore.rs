//! The commands that search and walk the map.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use super::Front;
use crate::commands::explore::{FeaturesRequest, compact_json};
use crate::commands::{
    AdaptAnswer, AdaptReadRequest, AdaptSearchRequest, AnswerRequest, ContextRequest, Format, HydrateRequest,
    InspectRequest, MapRequest, Request, SavedSource, SearchRequest, SourceRequest, StatusRequest,
};
use crate::error::{Attempt, Error, Result};
use crate::project::{decode, read_text};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Find symbols, files and notes by a name, a part of one, or words
    #[command(after_help = "Example:\n  codenav search \"secure filename\" --path src")]
    Search {
        /// A name, a part of one, or words. Nothing in it is syntax
        #[arg(required = true, value_name = "TEXT")]
        words: Vec<String>,
        #[command(flatten)]
        request: SearchRequest,
    },
    /// Find the code that a question or a bug report is about, with its chains and source
    #[command(after_help = "Example:\n  codenav answer \"how are passwords hashed?\"\n  codenav answer - < issue.md")]
    Answer {
        /// A question in English, or a whole bug report, stack trace or test output; '-' for stdin
        #[arg(required = true, value_name = "QUESTION")]
        words: Vec<String>,
        /// List every symbol that was weighed for a report, with its features, to fit the weights
        #[arg(long, hide = true)]
        features: bool,
        #[command(flatten)]
        request: AnswerRequest,
    },
    /// List one level of folders, files or symbols, with IDs
    #[command(after_help = "Example:\n  codenav map --node file:shop/cart.py")]
    Map(MapRequest),
    /// Show the source of a symbol and of its direct neighbours
    #[command(after_help = "Example:\n  codenav inspect Cart.total --direction incoming")]
    Inspect(InspectRequest),
    /// Show the members, imports, notes and git history of files or symbols
    #[command(after_help = "Example:\n  codenav context shop/cart.py")]
    Context(ContextRequest),
    /// Shrink a search result or a file's text, given on stdin
    #[command(subcommand, after_help = "Example:\n  rg -n total | codenav adapt search")]
    Adapt(Filter),
    /// Show the size of the code, how much resolves, its central symbols and its hotspots
    #[command(after_help = "Example:\n  codenav status --limit 5")]
    Status(StatusRequest),
    /// Show the source of a symbol, and a hash to ask again with
    #[command(after_help = "Example:\n  codenav source Cart --mode fold")]
    Source(SourceRequest),
    /// Show the source for saved IDs, and whether it has changed
    #[command(after_help = "Example:\n  codenav source Cart.total --json > saved.json\n  \
                            codenav hydrate --references-file saved.json")]
    Hydrate {
        #[command(flatten)]
        saved: Saved,
        #[command(flatten)]
        request: HydrateRequest,
    },
}

#[derive(Debug, clap::Subcommand)]
pub(super) enum Filter {
    /// Fold the output of `rg -n` by file, if that makes it smaller
    #[command(after_help = "Example:\n  rg -n total | codenav adapt search")]
    Search(AdaptSearchRequest),
    /// Turn a whole file that was read to navigate into its outline
    #[command(after_help = "Example:\n  codenav adapt read --path shop/cart.py --intent navigate < shop/cart.py")]
    Read(AdaptReadRequest),
}

#[derive(Debug, clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct Saved {
    /// A JSON list of {"id", "bodyHash", "mode"?}
    #[arg(long, value_name = "JSON")]
    references: Option<String>,
    /// A file that holds such a list, or '-' for stdin
    #[arg(long, value_name = "PATH")]
    references_file: Option<PathBuf>,
}

impl Command {
    pub(super) fn run(self, front: &Front) -> Result<ExitCode> {
        match self {
            Self::Search { words, mut request } => {
                request.text = words.join(" ");
                ask(front, &request, request.compact)
            }
            Self::Answer { words, features, mut request } => {
                request.question =
                    if words == ["-"] { input_text(front, "a question or a report")? } else { words.join(" ") };
                match features {
                    true => front.ask(&FeaturesRequest { report: request.question }),
                    false => ask(front, &request, request.compact),
                }
            }
            Self::Map(request) => ask(front, &request, request.compact),
            Self::Inspect(request) => ask(front, &request, request.compact),
            Self::Context(request) => ask(front, &request, request.compact),
            Self::Adapt(Filter::Search(mut request)) => {
                request.input = front.input()?;
                filter(front, &request, &request.input, request.compact)
            }
            Self::Adapt(Filter::Read(mut request)) => {
                request.input = front.input()?;
                filter(front, &request, &request.input, request.compact)
            }
            Self::Status(request) => front.ask(&request),
            Self::Source(request) => ask(front, &request, request.compact),
            Self::Hydrate { saved, mut request } => {
                request.references = SavedSource::parse_all(&saved.json(front)?)?;
                ask(front, &request, request.compact)
            }
        }
    }
}

impl Saved {
    fn json(self, front: &Front) -> Result<String> {
        match self.references_file {
            None => Ok(self.references.unwrap_or_default()),
            Some(path) if path.as_os_str() == "-" => input_text(front, "a JSON list"),
            Some(path) => read_text(&path).attempting(|| format!("cannot read '{}'", path.display())),
        }
    }
}

fn input_text(front: &Front, wanted: &str) -> Result<String> {
    decode(front.input()?).ok_or_else(|| Error::usage(format!("stdin is not text; give {wanted}")))
}

/// [`Front::ask`] for a request that takes `--compact`.
pub(super) fn ask<R: Request>(front: &Front, request: &R, compact: bool) -> Result<ExitCode> {
    if !compact {
        return front.ask(request);
    }
    front.print(&compact_json(&front.answer(request)?)?).map(|()| ExitCode::SUCCESS)
}

/// Input that passes unchanged is written as the bytes that came, which need not be text.
fn filter(
    front: &Front,
    request: &impl Request<Answer = AdaptAnswer>,
    input: &[u8],
    compact: bool,
) -> Result<ExitCode> {
    if compact || front.format() != Format::Text || io::stdout().is_terminal() {
        return ask(front, request, compact);
    }
    let answer = front.answer(request)?;
    if answer.adapted || answer.omitted > 0 {
        return front.show(&answer);
    }
    front.print_bytes(input).map(|()| ExitCode::SUCCESS)
}
