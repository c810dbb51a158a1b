//! `info`: `symbol`, `trace` and `impact` together.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::impact::DEFAULT_LIMIT;
use super::{ChainList, Direction, Impact, ImpactRequest, TraceRequest};
use crate::commands::browse::SymbolSource;
use crate::commands::shared::{Finder, positive, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::graph::walk::Node;
use crate::model::ReferenceKind;
use crate::resolve::Resolver;

const DEFAULT_DEPTH: usize = 20;
const DEFAULT_MAX_PATHS: usize = 50;

/// Asks for symbols' source, the chains through them and their neighbours.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct InfoRequest {
    /// Symbols, like total, Cart.total, shop/cart.py:Cart.total or shop/cart.py:42
    #[arg(value_name = "NAME", required = true)]
    pub names: Vec<String>,
    /// The most symbols on a chain, both sides together
    #[arg(long, value_name = "N", default_value_t = DEFAULT_DEPTH)]
    pub depth: usize,
    /// The most chains to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PATHS)]
    pub max_paths: usize,
    /// Follow only these kinds of reference: call, inh, par, ref, ret, str
    #[arg(long, value_name = "KIND", num_args = 1..)]
    pub kind: Vec<ReferenceKind>,
    /// The most entries in each list of neighbours
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// All about each symbol that was asked for.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct InfoAnswer {
    /// One for each name, in their order.
    pub results: Vec<Info>,
}

/// All about one symbol.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// What `symbol` gives.
    #[serde(flatten)]
    pub source: SymbolSource,
    /// The chains that `trace` gives.
    pub trace: ChainList,
    /// What `impact` gives.
    pub impact: Impact,
}

impl Default for InfoRequest {
    fn default() -> Self {
        Self {
            names: Vec::new(),
            depth: DEFAULT_DEPTH,
            max_paths: DEFAULT_MAX_PATHS,
            kind: Vec::new(),
            limit: DEFAULT_LIMIT,
        }
    }
}

impl Request for InfoRequest {
    type Answer = InfoAnswer;

    fn run(&self, context: &Context) -> Result<InfoAnswer> {
        let Self { depth, max_paths, .. } = *self;
        let trace = TraceRequest { depth, max_paths, kind: self.kind.clone(), ..Default::default() };
        let impact =
            ImpactRequest { limit: positive("--limit", self.limit)?, kind: self.kind.clone(), ..Default::default() };
        trace.check()?;
        let view = view_for_names(context, &self.names)?;
        let resolver = Resolver::new(&view);
        let mut results = Vec::new();
        for matches in Finder::new(context, &resolver).each(&self.names)? {
            let symbol = resolver.implementation(matches.first());
            results.push(Info {
                source: SymbolSource::new(context, &view, &matches)?,
                trace: trace.trace(context, &resolver, symbol)?.paths,
                impact: impact.impact(context, &resolver, Node::Symbol(symbol))?,
            });
        }
        Ok(InfoAnswer { results })
    }
}

impl Answer for InfoAnswer {
    fn text(&self) -> String {
        let parts = |Info { source, trace, impact }: &Info| {
            [
                source.text(),
                trace.text(&source.symbol.qualified_name, Direction::Both.without_chains()),
                impact.text(false),
            ]
        };
        self.results.iter().flat_map(parts).collect::<Vec<_>>().join("\n")
    }
}
