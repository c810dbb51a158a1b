//! `adapt`: filters that shrink what other tools print. When in doubt, the input passes unchanged.

use std::fmt::Write;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Budget;
use super::node::signature;
use crate::commands::shared::{counted, is_default};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::index::View;
use crate::model::{FileId, Marks};

/// What `rg` and `grep` print between groups of context lines.
const GROUP_SEPARATOR: &str = "--\n";
const MAX_PATH_BYTES: usize = 4096;

/// Asks for the output of `rg -n` or `grep -rn`, with each path written once.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AdaptSearchRequest {
    /// The output to fold
    #[arg(skip)]
    pub input: Vec<u8>,
    /// The most bytes to print, from 512 to 65536 [default: no limit]
    #[arg(long, value_name = "N")]
    pub max_bytes: Option<usize>,
    /// Give JSON
    #[arg(long)]
    pub compact: bool,
}

/// Asks for a file's outline in place of its text, if that is all that the reader needs.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AdaptReadRequest {
    /// What was read
    #[arg(skip)]
    pub input: Vec<u8>,
    /// The file that was read
    #[arg(long)]
    pub path: String,
    /// Why it was read
    #[arg(long, value_enum)]
    pub intent: ReadIntent,
    /// The most bytes to print, from 512 to 65536 [default: no limit]
    #[arg(long, value_name = "N")]
    pub max_bytes: Option<usize>,
    /// Give JSON
    #[arg(long)]
    pub compact: bool,
}

/// Why a file was read.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum ReadIntent {
    /// To find one's way
    Navigate,
    /// To change it, which needs its exact text
    #[default]
    Edit,
}

/// What a filter made of its input.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AdaptAnswer {
    /// Whether the output is anything but the input.
    pub adapted: bool,
    /// Why it is, or is not.
    pub reason: &'static str,
    /// Bytes that are not UTF-8 are replaced here; the command line passes them on as they came.
    pub output: String,
    /// How many lines at its end did not fit.
    #[serde(skip_serializing_if = "is_default")]
    pub omitted: usize,
}

/// The adapted text, or the reason for leaving the input alone.
type Attempted = std::result::Result<String, &'static str>;

impl Request for AdaptSearchRequest {
    type Answer = AdaptAnswer;

    fn run(&self, context: &Context) -> Result<AdaptAnswer> {
        let budget = self.max_bytes.map(|bytes| Budget::new(context.format(), self.compact, bytes)).transpose()?;
        let folded = str::from_utf8(&self.input).map_err(|_| "the input is not UTF-8").and_then(fold);
        finish(&self.input, folded, "folded by file", budget)
    }
}

impl Request for AdaptReadRequest {
    type Answer = AdaptAnswer;

    fn run(&self, context: &Context) -> Result<AdaptAnswer> {
        let budget = self.max_bytes.map(|bytes| Budget::new(context.format(), self.compact, bytes)).transpose()?;
        finish(&self.input, self.outline(context), "a whole file, read to navigate", budget)
    }
}

impl AdaptReadRequest {
    fn outline(&self, context: &Context) -> Attempted {
        if self.intent != ReadIntent::Navigate {
            return Err("an edit needs the exact text");
        }
        let workspace = context.workspace();
        let path = workspace.inside(&self.path).map_err(|_| "the file is outside the project")?;
        let place = workspace.absolute(&path);
        // The size is compared first, so that neither a FIFO nor a huge file is opened.
        let metadata = place.metadata().ok().filter(|metadata| metadata.is_file()).ok_or("there is no such file")?;
        if metadata.len() != self.input.len() as u64 || !std::fs::read(&place).is_ok_and(|bytes| bytes == self.input) {
            return Err("the input is not the whole file as it is now");
        }
        let view =
            context.view_of(&workspace.with_roots(&[&place]), false).map_err(|_| "the file cannot be indexed")?;
        let file = view.find(&path).filter(|file| view.symbol_count(*file) > 0).ok_or("the file has no symbols")?;
        let health = view.interface(file).health;
        if health.partial {
            return Err("the file was only partly parsed");
        }
        outline(&view, file, &workspace.display(&path)).map_err(|_| "the file cannot be read")
    }
}

fn outline(view: &View, file: FileId, shown_path: &str) -> Result<String> {
    let (interface, source) = (view.interface(file), view.text(file)?);
    let lines = counted(interface.line_count as usize, "line");
    let mut text = format!("outline of {shown_path} ({lines}); for a body: `codenav source {shown_path}:LINE`\n");
    if let Some(line) = interface.health.syntax_error {
        let _ = writeln!(text, "(a syntax error at line {line} may hide symbols)");
    }
    for id in interface.definition_ids() {
        let definition = interface.definition(id);
        if !definition.marks.intersects(Marks::LOCAL | Marks::ASSIGNED) {
            let indent = "  ".repeat(interface.ancestry(id).count() - 1);
            let heading = signature(definition, &source).unwrap_or_else(|| definition.name.clone());
            let _ = writeln!(text, "{indent}{}-{} {heading}", definition.start_line, definition.end_line);
        }
    }
    Ok(text)
}

/// Each run of lines from one file becomes its path, and then those lines with a space in place of the path and the
/// character after it. That character is the one that follows the line number, so nothing is lost.
fn fold(input: &str) -> Attempted {
    let lines = || input.split_inclusive('\n');
    // Only a matching line shows where its path ends: in a context line, `a-1-b.c-2-text` has two readings.
    let paths: FxHashSet<&str> =
        lines().filter_map(|line| readings(line, &[':']).next()).map(|(path, _)| path).collect();
    let (mut folded, mut current) = (String::new(), None);
    for line in lines() {
        if line == GROUP_SEPARATOR {
            folded.push_str(line);
            continue;
        }
        let known = readings(line, &[':', '-']).find(|(path, _)| paths.contains(path));
        let (path, rest) = known.ok_or("not every line is PATH:LINE:TEXT")?;
        if current.replace(path) != Some(path) {
            folded.extend([path, "\n"]);
        }
        folded.extend([" ", rest]);
    }
    Ok(folded)
}

/// The ways to read a line as a path, a separator, and a rest that begins with digits and the same separator.
fn readings<'t>(line: &'t str, separators: &'t [char]) -> impl Iterator<Item = (&'t str, &'t str)> {
    let ends = line.match_indices(separators).take_while(|(at, _)| *at <= MAX_PATH_BYTES);
    ends.filter_map(|(at, separator)| {
        let (path, rest) = (&line[..at], &line[at + 1..]);
        let after_number = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        // Once folded, these paths would read as something else.
        let is_plain = !path.is_empty() && !path.starts_with(' ') && path != GROUP_SEPARATOR.trim_end();
        (is_plain && after_number.len() < rest.len() && after_number.starts_with(separator)).then_some((path, rest))
    })
}

fn finish(input: &[u8], attempted: Attempted, reason: &'static str, budget: Option<Budget>) -> Result<AdaptAnswer> {
    let smaller =
        attempted.and_then(|text| if text.len() < input.len() { Ok(text) } else { Err("it would be no smaller") });
    let (adapted, reason, output) = match smaller {
        Ok(text) => (true, reason, text),
        Err(reason) => (false, reason, String::from_utf8_lossy(input).into_owned()),
    };
    let Some(budget) = budget else { return Ok(AdaptAnswer { adapted, reason, output, omitted: 0 }) };
    let lines: Vec<_> = output.split_inclusive('\n').collect();
    let build =
        |shown: usize| AdaptAnswer { adapted, reason, output: lines[..shown].concat(), omitted: lines.len() - shown };
    budget.fit(lines.len(), build)
}

impl Answer for AdaptAnswer {
    fn text(&self) -> String {
        match self.omitted {
            0 => self.output.clone(),
            count => format!("{}({} left out: raise --max-bytes)\n", self.output, counted(count, "line")),
        }
    }
}
