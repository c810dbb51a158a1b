//! `trace`: the chains through a symbol.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ChainList, CodeNode, Doubts};
use crate::commands::shared::{Finder, notice_unread, positive, view_for_names};
use crate::commands::{Answer, Context, Request, Rivals, SymbolRecord};
use crate::error::Result;
use crate::graph::walk::{Arrivals, Budget, Graph, Link};
use crate::model::{ReferenceKind, Symbol};
use crate::resolve::Resolver;

const DEFAULT_DEPTH: usize = 3;
pub(super) const DEFAULT_MAX_PATHS: usize = 100;
/// Most of a trace's work only counts chains that are not shown, so it gets less than other walks.
const WORK: usize = 40_000;
const WORK_PER_PATH: usize = 100;

/// Asks for the chains of references through symbols.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct TraceRequest {
    /// Symbols, like total, Cart.total, shop/cart.py:Cart.total or shop/cart.py:42
    #[arg(value_name = "NAME", required = true)]
    pub names: Vec<String>,
    /// The sides to walk
    #[arg(long, value_enum, default_value_t)]
    pub direction: Direction,
    /// The most symbols on a chain, both sides together
    #[arg(long, value_name = "N", default_value_t = DEFAULT_DEPTH)]
    pub depth: usize,
    /// The most chains to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PATHS)]
    pub max_paths: usize,
    /// Follow only these kinds of reference: call, inh, par, ref, ret, str
    #[arg(long, value_name = "KIND", num_args = 1..)]
    pub kind: Vec<ReferenceKind>,
}

/// The sides of a symbol that a trace walks.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum Direction {
    /// Through it
    #[default]
    Both,
    /// What refers to it
    Up,
    /// What it refers to
    Down,
}

/// The chains through each symbol that was asked for.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct TraceAnswer {
    /// The sides that were walked.
    pub direction: Direction,
    /// One for each name, in their order.
    pub results: Vec<Trace>,
}

/// The chains through one symbol.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Trace {
    /// The best match for the name.
    pub symbol: SymbolRecord,
    /// The others, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches: Option<Rivals>,
    /// Its chains.
    #[serde(flatten)]
    pub paths: ChainList,
    /// Sites that may refer to it, and are on no chain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unresolved: Option<Doubts>,
}

impl Default for TraceRequest {
    fn default() -> Self {
        let (names, direction, kind) = Default::default();
        Self { names, direction, depth: DEFAULT_DEPTH, max_paths: DEFAULT_MAX_PATHS, kind }
    }
}

impl Request for TraceRequest {
    type Answer = TraceAnswer;

    fn run(&self, context: &Context) -> Result<TraceAnswer> {
        self.check()?;
        let view = view_for_names(context, &self.names)?;
        notice_unread(context, &view);
        let resolver = Resolver::new(&view);
        let mut results = Vec::new();
        for matches in Finder::new(context, &resolver).each(&self.names)? {
            let trace = self.trace(context, &resolver, resolver.implementation(matches.first()))?;
            results.push(Trace { matches: matches.rivals(context, &view), ..trace });
        }
        Ok(TraceAnswer { direction: self.direction, results })
    }
}

impl TraceRequest {
    pub(super) fn check(&self) -> Result<()> {
        positive("--depth", self.depth).and(positive("--max-paths", self.max_paths)).map(drop)
    }

    pub(super) fn trace(&self, context: &Context, resolver: &Resolver<'_>, symbol: Symbol) -> Result<Trace> {
        let graph = Graph::new(resolver, context.control()).with_kinds(&self.kind).carrying_members();
        let Arrivals { edges, doubts } = match self.direction {
            Direction::Down => Arrivals::default(),
            _ => graph.incoming(&[symbol]).remove(0),
        };
        let below = if self.direction == Direction::Up { Vec::new() } else { graph.outgoing(symbol) };
        let budget = Budget::new(WORK.saturating_add(self.max_paths.saturating_mul(WORK_PER_PATH)));
        let chains =
            graph.chains_through(symbol, [Link::by_source(edges), below], self.depth, self.max_paths, budget)?;
        Ok(Trace {
            symbol: SymbolRecord::new(context, graph.view(), symbol),
            matches: None,
            paths: ChainList::new(context, graph.view(), &chains, self.max_paths),
            unresolved: Doubts::new(&doubts),
        })
    }
}

impl Direction {
    pub(super) fn without_chains(self) -> &'static str {
        if self == Self::Down { "no dependency chains" } else { "no influence data" }
    }
}

impl Answer for TraceAnswer {
    fn text(&self) -> String {
        let text = |Trace { symbol, matches, paths, unresolved }: &Trace| {
            Rivals::note(matches.as_ref(), symbol)
                + &paths.text(&symbol.qualified_name, self.direction.without_chains())
                + &Doubts::text(unresolved.as_ref(), &CodeNode::Symbol(symbol.clone()))
        };
        self.results.iter().map(text).collect::<Vec<_>>().join("\n")
    }
}
