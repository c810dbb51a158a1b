//! `unused`: what no entry point reaches, and what only tests do.

use std::cmp::Reverse;
use std::fmt::Write;
use std::path::PathBuf;

use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::whole_project::WholeProject;
use crate::commands::shared::{counted, is_default, positive, unread_text};
use crate::commands::{Answer, Context, FilePath, Request, SymbolRecord};
use crate::error::Result;
use crate::graph::unused;
use crate::graph::whole::WholeGraph;
use crate::model::Symbol;
use crate::resolve::Resolver;

const DEFAULT_LIMIT: usize = 30;
/// How many libraries the text names.
const NAMED_LIBRARIES: usize = 3;

/// Asks what could be deleted.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct UnusedRequest {
    /// List only what is in this file or folder; uses anywhere in the project still count
    pub path: Option<PathBuf>,
    /// Do not count a library's public names as used
    #[arg(long)]
    pub public: bool,
    /// The most symbols in each list
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// What could be deleted. A type's members are not listed beside it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct UnusedAnswer {
    /// What nothing reaches or mentions outside prose, the largest first.
    pub unused: Vec<UnusedSymbol>,
    /// How many more of those there are.
    pub omitted_unused: usize,
    /// What only tests reach, the largest first.
    pub only_tests: Vec<UnusedSymbol>,
    /// How many more of those there are.
    pub omitted_only_tests: usize,
    /// How many more symbols have no use in the project, but are of a kind that outside code may use.
    pub perhaps_used: usize,
    /// The files that make their folders libraries, whose public names count as used.
    pub libraries: Vec<FilePath>,
    /// What was not searched for uses, with the reason.
    #[serde(skip_serializing_if = "is_default")]
    pub unread: Vec<String>,
}

/// A symbol that the product does not use.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct UnusedSymbol {
    /// Which it is.
    #[serde(flatten)]
    pub symbol: SymbolRecord,
    /// Its size.
    pub lines: u32,
    /// One of the symbols that refer to it, none of which the product uses either.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub used_by: Option<String>,
}

impl Default for UnusedRequest {
    fn default() -> Self {
        Self { path: None, public: false, limit: DEFAULT_LIMIT }
    }
}

impl Request for UnusedRequest {
    type Answer = UnusedAnswer;

    const WHOLE_PROJECT: bool = true;

    fn roots(&self) -> &[PathBuf] {
        self.path.as_slice()
    }

    fn run(&self, context: &Context) -> Result<UnusedAnswer> {
        let limit = positive("--limit", self.limit)?;
        let project = WholeProject::open(context)?;
        let (view, graph) = (&*project.view, project.survey().graph()?);
        let resolver = Resolver::new(view);
        let findings = unused::find(&resolver, &graph, context.workspace(), !self.public)?;
        let lines = |symbol: &Symbol| view.definition(*symbol).end_line - view.definition(*symbol).start_line + 1;
        let listed = |mut symbols: Vec<Symbol>| {
            symbols.retain(|symbol| project.is_asked_about(symbol.file));
            symbols.sort_by_key(|symbol| Reverse(lines(symbol)));
            let omitted = symbols.split_off(limit.min(symbols.len())).len();
            let users = first_users(&resolver, &graph, &symbols);
            let record = |symbol: &Symbol| UnusedSymbol {
                symbol: SymbolRecord::new(context, view, *symbol),
                lines: lines(symbol),
                used_by: users[symbol].map(|user| view.interface(user.file).qualified_name(user.definition)),
            };
            (symbols.iter().map(record).collect(), omitted)
        };
        let ((unused, omitted_unused), (only_tests, omitted_only_tests)) =
            (listed(findings.unused), listed(findings.only_tests));
        let perhaps_used = findings.perhaps_used.iter().filter(|symbol| project.is_asked_about(symbol.file)).count();
        let libraries = findings.libraries.iter().map(|marker| context.path(marker)).collect();
        Ok(UnusedAnswer {
            unused,
            omitted_unused,
            only_tests,
            omitted_only_tests,
            perhaps_used,
            libraries,
            unread: view.unread(),
        })
    }
}

/// A symbol's uses of itself do not count, nor those by its members.
fn first_users(resolver: &Resolver<'_>, graph: &WholeGraph, symbols: &[Symbol]) -> FxHashMap<Symbol, Option<Symbol>> {
    let mut users: FxHashMap<_, _> = symbols.iter().map(|symbol| (*symbol, None)).collect();
    for edge in graph.dependencies().filter(|edge| !edge.is_likely) {
        if let Some(first @ None) = users.get_mut(&edge.to) {
            *first = edge.from.symbol().filter(|user| *user != edge.to && resolver.owner(*user) != Some(edge.to));
        }
    }
    users
}

impl Answer for UnusedAnswer {
    fn text(&self) -> String {
        let mut text = list("unused", &self.unused, self.omitted_unused);
        if text.is_empty() {
            text += "nothing unused was found\n";
        }
        text += &list("only tests use", &self.only_tests, self.omitted_only_tests);
        if self.perhaps_used > 0 {
            let symbols = counted(self.perhaps_used, "symbol");
            let _ = writeln!(text, "not listed: {symbols} that only a framework, a library or reflection may use");
        }
        if !self.libraries.is_empty() {
            let mut named: Vec<_> = self.libraries.iter().take(NAMED_LIBRARIES).map(FilePath::to_string).collect();
            named.extend(
                (self.libraries.len() > NAMED_LIBRARIES)
                    .then(|| format!("{} more", self.libraries.len() - NAMED_LIBRARIES)),
            );
            let _ =
                writeln!(text, "note: public names count as used, by {} (--public lists them too)", named.join(", "));
        }
        text + &unread_text(&self.unread)
    }
}

fn list(heading: &str, symbols: &[UnusedSymbol], omitted: usize) -> String {
    if symbols.is_empty() {
        return String::new();
    }
    let mut text = format!("{heading} ({}, the largest first):\n", counted(symbols.len() + omitted, "symbol"));
    for UnusedSymbol { symbol, used_by, .. } in symbols {
        let user = used_by.as_ref().map(|user| format!("  <- {user}")).unwrap_or_default();
        let _ = writeln!(text, "  {}{user}", symbol.located());
    }
    if omitted > 0 {
        let _ = writeln!(text, "not shown: {omitted} more (--limit {})", symbols.len() + omitted);
    }
    text
}
