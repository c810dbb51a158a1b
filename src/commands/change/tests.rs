//! `tests`: the tests that reach named symbols.

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::TestList;
use super::review::DEFAULT_LIMIT;
use crate::commands::shared::{Finder, Mentions, SymbolRecord, counted, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::graph::walk::Node;
use crate::mentions::{self, Mention};
use crate::model::Symbol;
use crate::resolve::{Incoming, Resolver};
use crate::review::{Extent, Reach, Step};

/// Enough for the whole of a project of a few thousand files.
const WORK: usize = 200_000;

/// Lists the tests that reach symbols, and the command that runs them.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TestsRequest {
    /// The symbols; a class stands for its members too
    #[arg(required = true, value_name = "NAME")]
    pub names: Vec<String>,
    /// Search to this distance [default: as far as a bound on the work allows]
    #[arg(long, value_name = "N")]
    pub depth: Option<usize>,
    /// The most symbols to answer for, and the most tests to list for each
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// The answer to a [`TestsRequest`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestsAnswer {
    /// Each symbol that a name matched.
    pub symbols: Vec<TestsOfSymbol>,
    /// How many more the limit left out.
    pub symbols_not_shown: usize,
}

/// The tests of one symbol.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TestsOfSymbol {
    /// The symbol.
    pub symbol: SymbolRecord,
    /// The tests that reach it.
    #[serde(flatten)]
    pub list: TestList,
    /// How many sites of its name have no known target, and so were not followed.
    pub unresolved_sites: usize,
    /// Where its name is written in a way that was not followed.
    #[serde(flatten)]
    pub mentions: Mentions,
}

impl Default for TestsRequest {
    fn default() -> Self {
        Self { names: Vec::new(), depth: None, limit: DEFAULT_LIMIT }
    }
}

impl Request for TestsRequest {
    type Answer = TestsAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<TestsAnswer> {
        if self.names.is_empty() {
            return Err(Error::usage("name at least one symbol; for the tests of a change, use review"));
        }
        let view = view_for_names(context, &self.names)?;
        let resolver = Resolver::new(&view);
        let mut symbols: Vec<Symbol> = Vec::new();
        let mut seen = FxHashSet::default();
        for matches in Finder::new(context, &resolver).each(&self.names)? {
            symbols.extend(matches.symbols.into_iter().filter(|symbol| seen.insert(*symbol)));
        }
        let symbols_not_shown = symbols.len().saturating_sub(self.limit.max(self.names.len()));
        symbols.truncate(symbols.len() - symbols_not_shown);

        let extent = self.depth.map_or(Extent::Work(WORK / symbols.len().max(1)), Extent::Depth);
        let answer = |((symbol, incoming), mentions): ((&Symbol, Incoming), Vec<Mention>)| {
            let starts = [*symbol].into_iter().chain(resolver.members(*symbol));
            let starts = starts.map(|start| Step::start(Node::Symbol(start))).collect();
            let reach = Reach::walk(&resolver, starts, extent, context.control())?;
            Ok(TestsOfSymbol {
                symbol: SymbolRecord::new(context, &view, *symbol),
                list: TestList::among(context, &resolver, &reach, self.limit),
                unresolved_sites: incoming.doubts.len(),
                mentions: Mentions::new(context, &view, mentions, self.limit),
            })
        };
        let answers = symbols
            .iter()
            .zip(resolver.incoming_all(&symbols))
            .zip(mentions::of_symbols(&resolver, &symbols)?)
            .map(answer);
        Ok(TestsAnswer { symbols: answers.collect::<Result<_>>()?, symbols_not_shown })
    }
}

impl Answer for TestsAnswer {
    fn text(&self) -> String {
        let mut lines = Vec::new();
        for TestsOfSymbol { symbol, list, unresolved_sites, mentions } in &self.symbols {
            let count = if list.count() == 0 { "no tests found".into() } else { counted(list.count(), "test") };
            lines.push(format!("{}: {count}", symbol.located()));
            lines.extend(list.command_lines().into_iter().chain(list.test_lines()));
            if *unresolved_sites > 0 {
                let sites = counted(*unresolved_sites, "same-named site");
                lines.push(format!("  (not followed: {sites} with no known target; `codenav callers` lists them)"));
            }
            lines.extend(mentions.text("--json").lines().map(|line| format!("  {line}")));
        }
        if self.symbols_not_shown > 0 {
            let total = self.symbols.len() + self.symbols_not_shown;
            lines.push(format!("({} more symbols match: --limit {total})", self.symbols_not_shown));
        }
        lines.iter().flat_map(|line| [line, "\n"]).collect()
    }
}
