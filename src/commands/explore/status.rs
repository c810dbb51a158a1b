//! `status`: the size and shape of the code, and how much of it resolves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::node::{Node, Place, section};
use super::{history, survey};
use crate::commands::shared::{FilePath, counted};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::index::{TestCode, View};

const DEFAULT_LIMIT: usize = 10;

/// Asks for an overview of the code.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct StatusRequest {
    /// How many top-ranked symbols and hotspots to list
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// An overview of the code.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct StatusAnswer {
    /// The number of indexed files.
    pub files: usize,
    /// The number of code files that were not read. `doctor` says why.
    pub skipped: usize,
    /// The number of symbols.
    pub symbols: usize,
    /// How far the calls resolve.
    pub calls: CallCounts,
    /// The share of calls that are edges, among those not known to be external. None if there are no such calls.
    pub resolution_rate: Option<f64>,
    /// The one with the most files first.
    pub languages: Vec<LanguageCount>,
    /// By PageRank, without test code.
    pub top_symbols: Vec<RankedNode>,
    /// The number of recent commits that `hotspots` is drawn from. None without git history.
    pub commits: Option<usize>,
    /// The most changed first.
    pub hotspots: Vec<Hotspot>,
}

/// The number of call sites of each [`Certainty`](crate::Certainty).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CallCounts {
    /// Those that follow from scopes, imports and declared types.
    pub exact: usize,
    /// Those that rest on an inference.
    pub likely: usize,
    /// Those that several symbols fit.
    pub ambiguous: usize,
    /// Those of built-ins and dependencies.
    pub external: usize,
    /// The rest.
    pub unresolved: usize,
}

/// How much code there is in one language.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LanguageCount {
    /// The language's name.
    pub language: String,
    /// The number of its files.
    pub files: usize,
    /// The number of its symbols.
    pub symbols: usize,
}

/// A symbol and its PageRank.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RankedNode {
    /// The symbol.
    #[serde(flatten)]
    pub node: Node,
    /// A multiple of the rank of a symbol that nothing refers to.
    pub rank: f64,
}

/// A file that changes often.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hotspot {
    /// The file.
    pub path: FilePath,
    /// The number of recent commits that changed it.
    pub commits: usize,
}

impl Default for StatusRequest {
    fn default() -> Self {
        Self { limit: DEFAULT_LIMIT }
    }
}

impl Request for StatusRequest {
    type Answer = StatusAnswer;

    fn run(&self, context: &Context) -> Result<StatusAnswer> {
        let view = context.view()?;
        let tests = TestCode::new(view);
        let survey = survey(context, view);
        // Git works while the graph is resolved.
        let (ranks, history) = std::thread::scope(|threads| {
            let project = context.workspace().folder();
            let log = threads.spawn(move || history(view, project, "HEAD"));
            (survey.ranks(), log.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        });
        let (ranks, [exact, likely, ambiguous, external, unresolved]) = (ranks?, survey.census()?);
        let internal = exact + likely + ambiguous + unresolved;
        let ranked = ranks.descending().into_iter().filter(|(symbol, _)| !tests.has_symbol(*symbol));
        let top_symbols = ranked.take(self.limit).map(|(symbol, rank)| RankedNode {
            node: Node::new(context, view, &Place::Symbol(symbol)),
            rank: rounded(rank.into(), 10.0),
        });

        let changed = history.iter().flat_map(|history| history.hotspots());
        let hotspots = changed.filter(|(path, _)| view.find(path).is_some()).take(self.limit);
        let languages = language_counts(view);
        Ok(StatusAnswer {
            files: view.files().len(),
            skipped: view.report().skipped.len(),
            symbols: languages.iter().map(|language| language.symbols).sum(),
            calls: CallCounts { exact, likely, ambiguous, external, unresolved },
            resolution_rate: (internal > 0).then(|| rounded((exact + likely) as f64 / internal as f64, 1000.0)),
            languages,
            top_symbols: top_symbols.collect(),
            commits: history.as_ref().map(|history| history.commit_count()),
            hotspots: hotspots.map(|(path, commits)| Hotspot { path: context.path(path), commits }).collect(),
        })
    }
}

pub(crate) fn language_counts(view: &View) -> Vec<LanguageCount> {
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for file in view.files() {
        let (files, symbols) = counts.entry(&view.language(file).name).or_default();
        (*files, *symbols) = (*files + 1, *symbols + view.symbol_count(file));
    }
    let counts =
        counts.into_iter().map(|(name, (files, symbols))| LanguageCount { language: name.into(), files, symbols });
    let mut counts: Vec<_> = counts.collect();
    counts.sort_by_key(|count| Reverse(count.files));
    counts
}

fn rounded(value: f64, steps_in_one: f64) -> f64 {
    (value * steps_in_one).round() / steps_in_one
}

impl Answer for StatusAnswer {
    fn text(&self) -> String {
        let CallCounts { exact, likely, ambiguous, external, unresolved } = self.calls;
        let mut text = format!("{}, {}", counted(self.files, "file"), counted(self.symbols, "symbol"));
        if self.skipped > 0 {
            text += &format!("; {} skipped (`codenav doctor` says why)", self.skipped);
        }
        text += &format!(
            "\ncalls: {exact} exact, {likely} likely, {ambiguous} ambiguous, {unresolved} unresolved, {external} external\n"
        );
        if let Some(rate) = self.resolution_rate {
            text += &format!("resolved: {:.1}% of the calls that are not external\n", rate * 100.0);
        }
        let language = |one: &LanguageCount| {
            format!("{}  {}, {}", one.language, counted(one.files, "file"), counted(one.symbols, "symbol"))
        };
        text += &section("languages", self.languages.iter().map(language));
        let ranked = |one: &RankedNode| format!("{}  rank {:.1}", one.node.heading(), one.rank);
        text += &section("top symbols", self.top_symbols.iter().map(ranked));
        let hotspots = self.hotspots.iter().map(|one| format!("{}  {}", one.path, counted(one.commits, "commit")));
        text + &match self.commits {
            Some(commits) => section(&format!("hotspots, from {}", counted(commits, "commit")), hotspots),
            None => "hotspots: no git history\n".into(),
        }
    }
}
