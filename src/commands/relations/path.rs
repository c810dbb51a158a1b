//! `path`: all shortest chains from one symbol to another.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::trace::DEFAULT_MAX_PATHS;
use super::{ChainList, CodeNode, Doubts};
use crate::commands::shared::{Finder, notice_unread, positive, view_for_names};
use crate::commands::{Answer, Context, Labels, Request, Rivals, SymbolRecord};
use crate::error::Result;
use crate::graph::walk::{Budget, Graph, Node};
use crate::model::ReferenceKind;
use crate::resolve::Resolver;

const DEFAULT_DEPTH: usize = 10;

/// Asks how one symbol reaches another.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct PathRequest {
    /// The symbol that the chains start from
    pub source: String,
    /// The symbol that they must reach
    pub target: String,
    /// The most symbols on a chain, both ends included
    #[arg(long, value_name = "N", default_value_t = DEFAULT_DEPTH)]
    pub depth: usize,
    /// The most chains to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_PATHS)]
    pub max_paths: usize,
    /// Follow only these kinds of reference: call, inh, par, ref, ret, str
    #[arg(long, value_name = "KIND", num_args = 1..)]
    pub kind: Vec<ReferenceKind>,
}

/// The shortest chains between two symbols.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PathAnswer {
    /// The best match for the first name.
    pub source: SymbolRecord,
    /// The others, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source_matches: Option<Rivals>,
    /// The best match for the second name.
    pub target: SymbolRecord,
    /// The others, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_matches: Option<Rivals>,
    /// The chains.
    #[serde(flatten)]
    pub paths: ChainList,
    /// Without chains: sites that may refer to the target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unresolved: Option<Doubts>,
    /// Without chains: a shortest one that may exist, through a call of a method that another overrides.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub possible_chain: Vec<PossibleStep>,
}

/// An edge of a chain that may exist.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PossibleStep {
    /// What the edge is.
    #[serde(flatten)]
    pub labels: Labels,
    /// The method that the site names, if the chain goes on with one that overrides or implements it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub through: Option<SymbolRecord>,
    /// Where the chain goes on.
    pub to: SymbolRecord,
}

impl Default for PathRequest {
    fn default() -> Self {
        let (source, target, kind) = Default::default();
        Self { source, target, depth: DEFAULT_DEPTH, max_paths: DEFAULT_MAX_PATHS, kind }
    }
}

impl Request for PathRequest {
    type Answer = PathAnswer;

    fn run(&self, context: &Context) -> Result<PathAnswer> {
        let (depth, max_paths) = (positive("--depth", self.depth)?, positive("--max-paths", self.max_paths)?);
        let names = [&self.source, &self.target];
        let view = view_for_names(context, &names)?;
        notice_unread(context, &view);
        let resolver = Resolver::new(&view);
        let ends = Finder::new(context, &resolver).each(&names)?;
        let [source, target] = [&ends[0], &ends[1]].map(|matches| resolver.implementation(matches.first()));

        let graph = Graph::new(&resolver, context.control()).with_kinds(&self.kind).carrying_members();
        let chains = graph.shortest_chains(source, target, depth, max_paths, Budget::default())?;
        let record = |symbol| SymbolRecord::new(context, &view, symbol);
        let (mut unresolved, mut possible_chain) = (None, Vec::new());
        if chains.shown.is_empty() && source != target {
            let dependents = graph.through_overrides().dependents(&[target], depth - 1, Budget::default())?;
            unresolved = Doubts::new(&dependents.doubts);
            let edges = dependents.get(Node::Symbol(source)).map(|found| dependents.chain(found)).unwrap_or_default();
            possible_chain.extend(edges.into_iter().map(|edge| PossibleStep {
                labels: Labels::of_edge(edge.kinds, edge.is_likely),
                through: edge.through.map(record),
                to: record(edge.to),
            }));
        }
        Ok(PathAnswer {
            source: record(source),
            source_matches: ends[0].rivals(context, &view),
            target: record(target),
            target_matches: ends[1].rivals(context, &view),
            paths: ChainList::new(context, &view, &chains, max_paths),
            unresolved,
            possible_chain,
        })
    }
}

impl Answer for PathAnswer {
    fn text(&self) -> String {
        let Self { source, target, .. } = self;
        let mut text =
            Rivals::note(self.source_matches.as_ref(), source) + &Rivals::note(self.target_matches.as_ref(), target);
        text += &self.paths.text(&format!("{} -> {}", source.qualified_name, target.qualified_name), "no chains");
        if !self.possible_chain.is_empty() {
            text += &format!("possible through overrides (=>): {}", source.qualified_name);
            for PossibleStep { labels, through, to } in &self.possible_chain {
                let through =
                    through.as_ref().map(|method| format!("{} => ", method.qualified_name)).unwrap_or_default();
                text += &format!(" -{labels}-> {through}{}", to.qualified_name);
            }
            text.push('\n');
        }
        text + &Doubts::text(self.unresolved.as_ref(), &CodeNode::Symbol(target.clone()))
    }
}
