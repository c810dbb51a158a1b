//! Rings in a directed graph. There can be exponentially many, so each edge is shown on one only: its shortest.

use std::collections::VecDeque;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

/// The edges that lie on a ring. Nodes and edges are known by their positions.
pub(crate) struct Tangles<'e> {
    edges: &'e [(usize, usize)],
    /// By node, without the edges that lie on no ring.
    leaving: Vec<Vec<usize>>,
    /// By node: how many nodes it reaches and is reached from, itself included.
    sizes: Vec<usize>,
}

#[derive(Debug, Default)]
pub(crate) struct Rings {
    /// The edges of each in order, the shortest ring first.
    pub found: Vec<Vec<usize>>,
    /// How many of the wanted edges lie only on rings beyond the limit.
    pub omitted_edges: usize,
}

impl<'e> Tangles<'e> {
    pub fn new(node_count: usize, edges: &'e [(usize, usize)], counts: impl Fn(usize) -> bool) -> Self {
        let counted = || edges.iter().enumerate().filter(|(edge, (from, to))| from != to && counts(*edge));
        let graph = DiGraph::<(), (), usize>::from_edges(counted().map(|(_, ends)| *ends));
        let (mut tangle_of, mut sizes) = (vec![0; node_count], vec![1; node_count]);
        for (tangle, nodes) in kosaraju_scc(&graph).iter().enumerate() {
            nodes.iter().for_each(|node| (tangle_of[node.index()], sizes[node.index()]) = (tangle, nodes.len()));
        }
        let mut leaving = vec![Vec::new(); node_count];
        for (edge, (from, _)) in counted().filter(|(_, (from, to))| tangle_of[*from] == tangle_of[*to]) {
            leaving[*from].push(edge);
        }
        Self { edges, leaving, sizes }
    }

    pub fn size_around(&self, node: usize) -> usize {
        self.sizes[node]
    }

    /// Up to `limit` rings that together hold the wanted edges. Each begins with one that no earlier ring has.
    pub fn rings_through(&self, is_wanted: impl Fn(usize) -> bool, limit: usize) -> Rings {
        let mut arriving: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
        for edge in self.leaving.iter().flatten().copied().filter(|edge| is_wanted(*edge)) {
            arriving.entry(self.edges[edge].1).or_default().push(edge);
        }
        let measure = |(node, edges): (usize, Vec<usize>)| {
            let ways = self.ways_from(node);
            edges.into_iter().map(move |edge| (self.ring(edge, &ways).len(), edge))
        };
        let mut by_length: Vec<_> = arriving.into_par_iter().flat_map_iter(measure).collect();
        by_length.sort_unstable();

        let (mut rings, mut shown) = (Rings::default(), FxHashSet::default());
        for (_, edge) in by_length {
            if shown.contains(&edge) {
                continue;
            }
            if rings.found.len() == limit {
                rings.omitted_edges += 1;
                continue;
            }
            let ring = self.ring(edge, &self.ways_from(self.edges[edge].1));
            shown.extend(ring.iter().copied());
            rings.found.push(ring);
        }
        rings
    }

    /// For each other node of its tangle, the last edge of a shortest way there.
    fn ways_from(&self, start: usize) -> FxHashMap<usize, usize> {
        let (mut ways, mut open) = (FxHashMap::default(), VecDeque::from([start]));
        while let Some(node) = open.pop_front() {
            for &edge in &self.leaving[node] {
                let next = self.edges[edge].1;
                if next != start && *ways.entry(next).or_insert(edge) == edge {
                    open.push_back(next);
                }
            }
        }
        ways
    }

    /// `ways` start where `first` ends.
    fn ring(&self, first: usize, ways: &FxHashMap<usize, usize>) -> Vec<usize> {
        let mut ring: Vec<_> =
            std::iter::successors(Some(first), |edge| ways.get(&self.edges[*edge].0).copied()).collect();
        ring[1..].reverse();
        ring
    }
}
