//! All shortest chains between two symbols, searched from both ends at once.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::mentioning_files;
use super::{Budget, Chain, Chains, Edge, Graph, Hop, Link, Node};
use crate::error::Result;
use crate::model::{Marks, Symbol};

/// One end's search.
struct Half {
    level: Vec<Symbol>,
    /// For each symbol reached, the hops to those one level nearer to this end.
    hops_back: FxHashMap<Symbol, Vec<Hop>>,
}

impl Graph<'_, '_> {
    /// The shortest chains of at most `depth` symbols, both ends included; at most `max_chains` are spelt out.
    pub fn shortest_chains(
        &self,
        source: Symbol,
        target: Symbol,
        depth: usize,
        max_chains: usize,
        mut budget: Budget,
    ) -> Result<Chains> {
        let (mut forward, mut backward) = (Half::new(source), Half::new(target));
        let mut chains = Chains::default();
        if source == target {
            return Ok(chains);
        }
        // Only a step backward knows that calling a class reaches its constructor.
        let must_begin_backward = self.view().definition(target).marks.contains(Marks::CONSTRUCTOR);
        for length in 1..depth {
            self.control.check()?;
            let goes_backward = (length == 1 && must_begin_backward) || self.is_cheaper(&backward, &forward);
            let (half, other) = if goes_backward { (&mut backward, &forward) } else { (&mut forward, &backward) };
            let asked = half.level.len();
            half.level.retain(|symbol| match goes_backward {
                true => budget.buy_incoming(self.view(), *symbol) || length == 1,
                false => budget.buy_outgoing(*symbol) || length == 1,
            });
            chains.is_cut |= half.level.len() < asked;
            let links = if goes_backward { self.links_to(&half.level, target) } else { self.links_from(&half.level) };
            budget.spend(links.iter().map(Vec::len).sum());
            half.advance(links);

            let meetings: Vec<_> =
                half.level.iter().copied().filter(|symbol| other.hops_back.contains_key(symbol)).collect();
            if half.level.is_empty() {
                break;
            }
            if !meetings.is_empty() {
                let onward = onward_hops(&forward, &backward, meetings);
                chains.count = count_chains(&onward, source, target);
                chains.is_cut |= chains.count == usize::MAX;
                chains.shown = spell_chains(&onward, source, target, max_chains);
                break;
            }
        }
        Ok(chains)
    }

    fn is_cheaper(&self, backward: &Half, forward: &Half) -> bool {
        let mut files = 0;
        backward.level.iter().all(|symbol| {
            files += 1 + mentioning_files(self.view(), *symbol).len();
            files < forward.level.len()
        })
    }

    fn links_from(&self, level: &[Symbol]) -> Vec<Vec<Link>> {
        level.par_iter().map(|symbol| self.outgoing(*symbol)).collect()
    }

    /// Short of the target, these are exactly the links that [`Self::links_from`] finds from their other end.
    fn links_to(&self, level: &[Symbol], target: Symbol) -> Vec<Vec<Link>> {
        let with_carriers = |edge: Edge| {
            let carriers = edge.from.symbol().map(|holder| self.carriers_of(holder)).unwrap_or_default();
            carriers.into_iter().map(move |class| Edge { from: Node::Symbol(class), ..edge }).chain([edge])
        };
        let edges: Vec<Vec<Edge>> = if level == [target] {
            self.incoming(level).into_iter().map(|arrivals| arrivals.edges).collect()
        } else {
            let all = self.resolver.incoming_all(level).into_iter();
            all.map(|incoming| incoming.edges.iter().filter_map(|reference| self.edge(reference)).collect()).collect()
        };
        edges.into_iter().map(|edges| Link::by_source(edges.into_iter().flat_map(with_carriers))).collect()
    }
}

impl Half {
    fn new(end: Symbol) -> Self {
        Self { level: vec![end], hops_back: FxHashMap::from_iter([(end, Vec::new())]) }
    }

    /// `links` are those of each symbol of the present level.
    fn advance(&mut self, links: Vec<Vec<Link>>) {
        let mut reached: BTreeMap<Symbol, Vec<Hop>> = BTreeMap::new();
        for (symbol, links) in self.level.iter().zip(links) {
            for link in links {
                if let Some(next) = link.node.symbol().filter(|next| !self.hops_back.contains_key(next)) {
                    reached.entry(next).or_default().push(Hop { node: Node::Symbol(*symbol), ..Hop::from(&link) });
                }
            }
        }
        self.level = reached.keys().copied().collect();
        self.hops_back.extend(reached);
    }
}

/// The hops toward the target from each symbol that may lie on a shortest chain.
fn onward_hops(forward: &Half, backward: &Half, meetings: Vec<Symbol>) -> FxHashMap<Node, Vec<Hop>> {
    let mut onward: FxHashMap<_, _> =
        backward.hops_back.iter().map(|(symbol, hops)| (Node::Symbol(*symbol), hops.clone())).collect();
    let mut seen: FxHashSet<_> = meetings.iter().copied().collect();
    let mut open = meetings;
    while let Some(symbol) = open.pop() {
        for hop in &forward.hops_back[&symbol] {
            onward.entry(hop.node).or_default().push(Hop { node: Node::Symbol(symbol), ..*hop });
            open.extend(hop.node.symbol().filter(|earlier| seen.insert(*earlier)));
        }
    }
    onward.values_mut().for_each(|hops| hops.sort_unstable_by_key(|hop| hop.node));
    onward
}

fn count_chains(onward: &FxHashMap<Node, Vec<Hop>>, source: Symbol, target: Symbol) -> usize {
    let (mut level, mut total) = (FxHashMap::from_iter([(Node::Symbol(source), 1_usize)]), 0_usize);
    while !level.is_empty() {
        total = total.saturating_add(level.get(&Node::Symbol(target)).copied().unwrap_or(0));
        for (node, count) in std::mem::take(&mut level) {
            for hop in &onward[&node] {
                let arriving = level.entry(hop.node).or_default();
                *arriving = count.saturating_add(*arriving);
            }
        }
    }
    total
}

fn spell_chains(onward: &FxHashMap<Node, Vec<Hop>>, source: Symbol, target: Symbol, max_chains: usize) -> Vec<Chain> {
    let (start, mut chains, mut hops) = (Node::Symbol(source), Vec::new(), Vec::new());
    let mut choices = vec![onward[&start].iter()];
    while let Some(untried) = choices.last_mut().filter(|_| chains.len() < max_chains) {
        let Some(hop) = untried.next() else {
            choices.pop();
            hops.pop();
            continue;
        };
        hops.push(*hop);
        choices.push(onward[&hop.node].iter());
        if hop.node == Node::Symbol(target) {
            chains.push(Chain { start, hops: hops.clone(), is_open_before: false, is_open_after: false });
        }
    }
    chains
}
