//! The chains through one symbol.
//!
//! A chain grows from the symbol, a step up and a step down in turn, until it has its depth or neither end can go
//! on. So no chain lies inside another. Neighbours are fetched in rounds, as chains turn out to need them: first
//! for a sample that spreads over the direct neighbours, then for all the rest, which are counted.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Budget, Graph, Link, Node};
use crate::error::Result;
use crate::model::{Kinds, Symbol};

/// How many hops one round of counting may look at, and all rounds together.
const ROUND_STEPS: usize = 400_000;
const TOTAL_STEPS: usize = 6_000_000;
const MAX_SAMPLES: usize = 1000;

#[derive(Debug, Default, Clone)]
pub(crate) struct Chains {
    pub shown: Vec<Chain>,
    /// How many there are, the shown ones included.
    pub count: usize,
    /// The budget ran out, so there are at least `count`.
    pub is_cut: bool,
}

/// Each node refers to the next.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chain {
    pub start: Node,
    pub hops: Vec<Hop>,
    /// The budget ran out at that end, so it may go on there.
    pub is_open_before: bool,
    pub is_open_after: bool,
}

/// An edge, and the node that it arrives at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hop {
    pub node: Node,
    pub kinds: Kinds,
    pub is_likely: bool,
}

const UP: usize = 0;
const DOWN: usize = 1;

/// By side, each symbol's neighbours; `None` where the budget did not reach.
type Neighbours = [FxHashMap<Symbol, Option<Vec<Hop>>>; 2];

impl Graph<'_, '_> {
    /// The chains of at most `depth` nodes through a symbol; at most `max_chains` are spelt out.
    ///
    /// `direct` are its links from above and to below. A side without any is not walked.
    pub fn chains_through(
        &self,
        symbol: Symbol,
        direct: [Vec<Link>; 2],
        depth: usize,
        max_chains: usize,
        mut budget: Budget,
    ) -> Result<Chains> {
        let mut known: Neighbours = direct.map(|links| FxHashMap::from_iter([(symbol, Some(hops_of(symbol, &links)))]));
        let mut steps_left = TOTAL_STEPS.saturating_add(max_chains.saturating_mul(depth));
        loop {
            self.control.check()?;
            let mut round = Round::new(&known, symbol, depth, max_chains, steps_left == 0);
            round.run();
            if round.missing.is_empty() {
                return Ok(round.finish());
            }
            steps_left = steps_left.saturating_sub(round.steps);
            let missing = round.missing;
            self.fetch(missing, &mut known, &mut budget);
        }
    }

    fn fetch(&self, missing: Vec<(usize, Symbol)>, known: &mut Neighbours, budget: &mut Budget) {
        let mut bought = [Vec::new(), Vec::new()];
        for (side, symbol) in missing {
            let is_new = known[side].insert(symbol, None).is_none();
            if is_new && if side == UP { budget.buy_incoming(self.view(), symbol) } else { budget.buy_outgoing(symbol) }
            {
                bought[side].push(symbol);
            }
        }
        let above = self.incoming(&bought[UP]).into_iter().map(|arrivals| Link::by_source(arrivals.edges)).collect();
        let below: Vec<_> = bought[DOWN].par_iter().map(|symbol| self.outgoing(*symbol)).collect();
        for (side, all_links) in [(UP, above), (DOWN, below)] {
            for (symbol, links) in bought[side].iter().zip(all_links) {
                budget.spend(links.len());
                known[side].insert(*symbol, Some(hops_of(*symbol, &links)));
            }
        }
    }
}

impl From<&Link> for Hop {
    fn from(link: &Link) -> Self {
        Self { node: link.node, kinds: link.kinds(), is_likely: link.is_likely() }
    }
}

/// Those that say most come first, since only the first may be shown.
fn hops_of(symbol: Symbol, links: &[Link]) -> Vec<Hop> {
    let mut hops: Vec<_> = links.iter().filter(|link| link.node != Node::Symbol(symbol)).map(Hop::from).collect();
    hops.sort_by_key(|hop| (hop.kinds.iter().next(), hop.is_likely));
    hops
}

/// One pass over the chains, with the neighbours that are known so far.
struct Round<'k> {
    known: &'k Neighbours,
    pivot: Symbol,
    depth: usize,
    max_chains: usize,
    /// Nothing more will be fetched.
    is_last: bool,
    /// The chain being built: by side, the hops away from the pivot.
    arms: [Vec<Hop>; 2],
    on_chain: FxHashSet<Node>,
    shown: BTreeSet<Chain>,
    count: usize,
    is_cut: bool,
    steps: usize,
    missing: Vec<(usize, Symbol)>,
}

/// What can become of the chain being built.
enum Next<'k> {
    Grow(usize, &'k [Hop]),
    /// With, by side, whether it may go on beyond what is known.
    End([bool; 2]),
    Wait,
}

impl<'k> Round<'k> {
    fn new(known: &'k Neighbours, pivot: Symbol, depth: usize, max_chains: usize, is_last: bool) -> Self {
        let (arms, shown, count, is_cut, steps, missing) = Default::default();
        let on_chain = FxHashSet::from_iter([Node::Symbol(pivot)]);
        Self { known, pivot, depth, max_chains, is_last, arms, on_chain, shown, count, is_cut, steps, missing }
    }

    fn run(&mut self) {
        let [above, below] = [UP, DOWN].map(|side| self.known[side][&self.pivot].as_deref().unwrap_or_default());
        if above.is_empty() && below.is_empty() {
            return;
        }
        (0..self.max_chains.min(MAX_SAMPLES)).for_each(|number| self.sample(number));
        if !self.missing.is_empty() {
            return;
        }
        let last_step = (self.steps + ROUND_STEPS).saturating_add(self.max_chains.saturating_mul(self.depth));
        self.count_all(last_step);
        // The pivot's only user is on every chain so far, which hides that the pivot uses it too.
        if let ([only], true) = (above, self.depth > 1)
            && let Some(back) = below.iter().find(|hop| hop.node == only.node)
        {
            self.push(DOWN, *back);
            self.count_all(last_step);
            self.pop(DOWN);
        }
    }

    fn finish(self) -> Chains {
        let count = self.count.max(self.shown.len());
        Chains { shown: self.shown.into_iter().collect(), count, is_cut: self.is_cut }
    }

    /// Builds one chain. Successive numbers take the direct neighbours in turn, and scatter beyond them.
    fn sample(&mut self, number: usize) {
        loop {
            match self.next() {
                Next::Grow(side, hops) => {
                    let length = self.on_chain.len() as u64;
                    let scattered = xxh3_64_with_seed(&(number as u64).to_le_bytes(), length) as u32 as usize;
                    let (before, after) =
                        hops.split_at(if self.arms[side].is_empty() { number } else { scattered } % hops.len());
                    let Some(hop) = after.iter().chain(before).find(|hop| !self.on_chain.contains(&hop.node)) else {
                        break;
                    };
                    self.push(side, *hop);
                }
                Next::End(open) => break self.show(open),
                Next::Wait => break,
            }
        }
        for side in [UP, DOWN] {
            (0..self.arms[side].len()).for_each(|_| self.pop(side));
        }
    }

    /// Goes through every way to finish the chain being built, and leaves it as it was.
    fn count_all(&mut self, last_step: usize) {
        let mut choices: Vec<(usize, std::slice::Iter<'k, Hop>)> = Vec::new();
        loop {
            match self.next() {
                Next::Grow(side, hops) => choices.push((side, hops.iter())),
                next => {
                    if let Next::End(open) = next {
                        self.count += 1;
                        self.show(open);
                    }
                    let Some((side, _)) = choices.last() else { return };
                    self.pop(*side);
                }
            }
            // The last choice has no hop on the chain now: take its next one, or else go back.
            while let Some((side, untried)) = choices.last_mut() {
                match untried.find(|hop| !self.on_chain.contains(&hop.node)) {
                    Some(_) if self.steps > last_step => self.is_cut = true,
                    Some(hop) => {
                        self.push(*side, *hop);
                        break;
                    }
                    None => {}
                }
                choices.pop();
                let Some((side, _)) = choices.last() else { return };
                self.pop(*side);
            }
        }
    }

    fn next(&mut self) -> Next<'k> {
        let mut open = [false; 2];
        if self.on_chain.len() >= self.depth {
            return Next::End(open);
        }
        for side in if self.arms[UP].len() <= self.arms[DOWN].len() { [UP, DOWN] } else { [DOWN, UP] } {
            let Some(end) = self.arms[side].last().map_or(Some(self.pivot), |hop| hop.node.symbol()) else { continue };
            match self.known[side].get(&end) {
                Some(Some(hops)) => {
                    if hops.iter().any(|hop| !self.on_chain.contains(&hop.node)) {
                        return Next::Grow(side, hops);
                    }
                }
                None if !self.is_last => {
                    self.missing.push((side, end));
                    return Next::Wait;
                }
                _ => (open[side], self.is_cut) = (true, true),
            }
        }
        Next::End(open)
    }

    fn push(&mut self, side: usize, hop: Hop) {
        self.steps += 1;
        self.on_chain.insert(hop.node);
        self.arms[side].push(hop);
    }

    fn pop(&mut self, side: usize) {
        if let Some(hop) = self.arms[side].pop() {
            self.on_chain.remove(&hop.node);
        }
    }

    fn show(&mut self, [is_open_before, is_open_after]: [bool; 2]) {
        if self.shown.len() >= self.max_chains {
            return;
        }
        // A hop upward names the node that its edge leaves, so it is turned around.
        let (mut start, mut hops) = (Node::Symbol(self.pivot), Vec::new());
        for hop in &self.arms[UP] {
            hops.push(Hop { node: std::mem::replace(&mut start, hop.node), ..*hop });
        }
        hops.reverse();
        hops.extend(&self.arms[DOWN]);
        self.shown.insert(Chain { start, hops, is_open_before, is_open_after });
    }
}
