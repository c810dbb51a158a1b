//! Chains as answers give them: `a -[call]-> b`.

use std::collections::BTreeMap;
use std::fmt::{self, Write};

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::CodeNode;
use crate::commands::shared::is_default;
use crate::commands::{Context, FilePath, Labels};
use crate::graph::walk::{Chain, Chains, Node};
use crate::index::View;
use crate::model::{Key, Marks, Symbol};

/// Some chains, and how many there are.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ChainList {
    /// At most `max_paths` of them.
    pub chains: Vec<ChainRecord>,
    /// How many more there are.
    pub omitted: usize,
    /// If not, the walk reached its limit of work, and `omitted` is the least that there are.
    pub complete: bool,
    #[serde(skip)]
    max_paths: usize,
}

/// Nodes that each refer to the next.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ChainRecord {
    /// From the one that refers to the one that is referred to.
    pub nodes: Vec<ChainNode>,
    /// What joins each node to the next.
    pub edges: Vec<Labels>,
    /// The walk reached its limit of work at the first node, so the chain may begin earlier.
    #[serde(skip_serializing_if = "is_default")]
    pub open_before: bool,
    /// Likewise at the last node.
    #[serde(skip_serializing_if = "is_default")]
    pub open_after: bool,
}

/// A symbol or a file on a chain.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ChainNode {
    /// Its ID.
    pub id: String,
    /// Its simple name; qualified if the project has a namesake, and with its path if the answer has one.
    pub name: String,
    /// Its file.
    pub path: FilePath,
    /// A symbol's first line.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
}

impl ChainList {
    pub(super) fn new(context: &Context, view: &View, found: &Chains, max_paths: usize) -> Self {
        let nodes = named_nodes(context, view, &found.shown);
        let record = |chain: &Chain| ChainRecord {
            nodes: nodes_of(chain).map(|node| nodes[&node].clone()).collect(),
            edges: chain.hops.iter().map(|hop| Labels::of_edge(hop.kinds, hop.is_likely)).collect(),
            open_before: chain.is_open_before,
            open_after: chain.is_open_after,
        };
        let chains = found.shown.iter().map(record).collect();
        Self { chains, omitted: found.count - found.shown.len(), complete: !found.is_cut, max_paths }
    }

    /// `none` is what to say if there are certainly no chains.
    pub(super) fn text(&self, heading: &str, none: &str) -> String {
        let Self { chains, omitted, complete, max_paths } = self;
        if chains.is_empty() && *complete {
            return format!("{heading}: {none} (0 paths)\n");
        }
        let mut text = format!("{heading}:\n");
        text.extend(chains.iter().map(|chain| format!("{chain}\n")));
        let _ = match (omitted, complete) {
            (0, true) => Ok(()),
            (_, true) => writeln!(text, "not shown: {omitted} paths (max_paths={max_paths})"),
            (0, false) => {
                writeln!(text, "not shown: any paths beyond the walk's limit of work (narrow with --kind or --root)")
            }
            (_, false) => writeln!(text, "not shown: at least {omitted} paths (max_paths={max_paths})"),
        };
        text
    }
}

impl fmt::Display for ChainRecord {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(if self.open_before { "... " } else { "" })?;
        for (position, node) in self.nodes.iter().enumerate() {
            formatter.write_str(&node.name)?;
            self.edges.get(position).map_or(Ok(()), |edge| write!(formatter, " -{edge}-> "))?;
        }
        formatter.write_str(if self.open_after { " ..." } else { "" })
    }
}

fn nodes_of(chain: &Chain) -> impl Iterator<Item = Node> {
    [chain.start].into_iter().chain(chain.hops.iter().map(|hop| hop.node))
}

fn named_nodes(context: &Context, view: &View, chains: &[Chain]) -> BTreeMap<Node, ChainNode> {
    let mut nodes = BTreeMap::new();
    for node in chains.iter().flat_map(nodes_of) {
        nodes.entry(node).or_insert_with(|| {
            let record = CodeNode::new(context, view, node);
            let (name, line) = match (&record, node) {
                (CodeNode::Symbol(record), Node::Symbol(symbol)) => {
                    let is_plain = record.name == record.qualified_name || !has_namesake(view, symbol);
                    (if is_plain { &record.name } else { &record.qualified_name }.clone(), Some(record.start_line))
                }
                _ => (record.name(), None),
            };
            ChainNode { id: record.id().to_owned(), name, path: record.path().clone(), line }
        });
    }
    let mut files_by_name: FxHashMap<String, Vec<_>> = FxHashMap::default();
    nodes.iter().for_each(|(node, named)| files_by_name.entry(named.name.clone()).or_default().push(node.file()));
    for (node, named) in &mut nodes {
        let (files, ChainNode { name, path, line, .. }) = (&files_by_name[&named.name], &*named);
        named.name = match (files.len(), files.iter().filter(|file| **file == node.file()).count(), line) {
            (1, ..) | (.., None) => continue,
            (_, 1, _) => format!("{path}:{name}"),
            (.., Some(line)) => format!("{path}:{line}::{name}"),
        };
    }
    nodes
}

fn has_namesake(view: &View, symbol: Symbol) -> bool {
    let name = &view.definition(symbol).name;
    view.files_with(Key::defines(name)).into_iter().any(|file| {
        let mut others = view.interface(file).definition_ids().map(|definition| Symbol { file, definition });
        others.any(|other| {
            let definition = view.definition(other);
            other != symbol && definition.name == *name && !definition.marks.contains(Marks::DECLARATION)
        })
    })
}
