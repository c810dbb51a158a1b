//! The short chains of references that lead from one of a few symbols to another.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::relatives::Link;
use crate::commands::shared::symbol_id;
use crate::graph::walk::Graph;
use crate::model::{ReferenceKind, Symbol};

/// Longer chains join almost any two symbols, and explain nothing.
const MOST_LINKS: usize = 3;

/// A symbol in a chain.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ChainStep {
    /// Its ID.
    pub id: String,
    /// Its dotted name inside its file.
    pub qualified_name: String,
    /// How the step before refers to it. None for the first.
    #[serde(flatten)]
    pub link: Option<Link>,
}

type Chain = Vec<(Symbol, Option<Link>)>;

/// In the order of their first symbols. One that ends where another begins is joined to it.
///
/// The search from each symbol follows the references of at most `visits` symbols.
pub(super) fn chains_between(graph: Graph, symbols: &[Symbol], visits: usize) -> Vec<Vec<ChainStep>> {
    let mut pieces: VecDeque<Chain> =
        symbols.par_iter().flat_map_iter(|start| chains_from(graph, *start, symbols, visits)).collect();
    let mut chains = Vec::new();
    while let Some(mut chain) = pieces.pop_front() {
        loop {
            let after = pieces.iter().position(|piece| continues(&chain, piece));
            if let Some(piece) = after.and_then(|at| pieces.remove(at)) {
                chain.extend(piece.into_iter().skip(1));
                continue;
            }
            let before = pieces.iter().position(|piece| continues(piece, &chain));
            let Some(piece) = before.and_then(|at| pieces.remove(at)) else { break };
            chain.splice(..1, piece);
        }
        chains.push(chain);
    }
    let view = graph.view();
    let step = |(symbol, link): (Symbol, _)| ChainStep {
        id: symbol_id(view, symbol),
        qualified_name: view.interface(symbol.file).qualified_name(symbol.definition),
        link,
    };
    chains.into_iter().map(|chain| chain.into_iter().map(step).collect()).collect()
}

/// `checkout -[call]-> line_total`
pub(super) fn chain_text(chain: &[ChainStep]) -> String {
    let arrow = |step: &ChainStep| step.link.as_ref().map(|link| format!(" -{}-> ", link.label())).unwrap_or_default();
    chain.iter().map(|step| arrow(step) + &step.qualified_name).collect()
}

/// Whether `next` begins where `chain` ends, and never comes back to it.
fn continues(chain: &Chain, next: &Chain) -> bool {
    let is_in_chain = |(symbol, _): &(Symbol, _)| chain.iter().any(|(other, _)| other == symbol);
    chain.last().is_some_and(|(last, _)| *last == next[0].0) && !next[1..].iter().any(is_in_chain)
}

/// A shortest chain to each of `goals` that is near, passing through none of the others.
fn chains_from(graph: Graph, start: Symbol, goals: &[Symbol], visits: usize) -> Vec<Chain> {
    let mut reached: FxHashMap<Symbol, Chain> = FxHashMap::from_iter([(start, vec![(start, None)])]);
    let mut queue = VecDeque::from([start]);
    for _ in 0..visits {
        let Some(symbol) = queue.pop_front() else { break };
        let so_far = reached[&symbol].clone();
        for link in graph.outgoing(symbol) {
            let Some(next) = link.node.symbol().filter(|next| !reached.contains_key(next)) else { continue };
            // Any use joins two of the goals, but only calls lead through other symbols.
            let is_call = link.kinds().has(ReferenceKind::Call);
            let leads_on = is_call && graph.view().definition(next).kind.is_function();
            if !(leads_on || goals.contains(&next) && (is_call || symbol == start)) {
                continue;
            }
            if so_far.len() < MOST_LINKS && !goals.contains(&next) {
                queue.push_back(next);
            }
            reached.insert(next, [&so_far[..], &[(next, Some(Link::new(&link)))]].concat());
        }
    }
    goals.iter().filter(|goal| **goal != start).filter_map(|goal| reached.remove(goal)).collect()
}
