//! What depends on some symbols, level by level.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Budget, Edge, Graph, Link, Node, sort_sites};
use crate::error::Result;
use crate::model::Symbol;
use crate::resolve::Reference;

#[derive(Debug, Default)]
pub(crate) struct Dependents<'v> {
    /// By distance, then by path and position. The seeds are not among them.
    pub found: Vec<Dependent>,
    /// The sites by which one seed refers to another, or to itself.
    pub among_seeds: Vec<Edge>,
    /// Sites that have a seed's name and stayed ambiguous or unresolved.
    pub doubts: Vec<Reference<'v>>,
    /// The budget ran out, so there are at least these. The direct ones are always all there.
    pub is_cut: bool,
    positions: FxHashMap<Node, usize>,
}

#[derive(Debug, Clone)]
pub(crate) struct Dependent {
    /// The dependent, with its sites that lead one level nearer to the seeds.
    pub link: Link,
    /// 1 if it refers to a seed.
    pub distance: usize,
    /// The surest of those sites: the first step of its shortest chain.
    pub step: Edge,
    /// Whether that chain has a likely edge anywhere.
    pub is_likely: bool,
}

impl<'v> Graph<'_, 'v> {
    /// Everything within `depth` edges of the seeds.
    pub fn dependents(&self, seeds: &[Symbol], depth: usize, mut budget: Budget) -> Result<Dependents<'v>> {
        let (mut dependents, mut level) = (Dependents::default(), seeds.to_vec());
        let seeds: FxHashSet<_> = seeds.iter().copied().map(Node::Symbol).collect();
        for distance in 1..=depth {
            self.control.check()?;
            level.retain(|symbol| {
                let is_wanted = budget.buy_incoming(self.view(), *symbol) || distance == 1;
                dependents.is_cut |= !is_wanted;
                is_wanted
            });
            if level.is_empty() {
                break;
            }
            let mut edges = Vec::new();
            for arrivals in self.incoming(&level) {
                if distance == 1 {
                    dependents.among_seeds.extend(arrivals.edges.iter().filter(|edge| seeds.contains(&edge.from)));
                    dependents.doubts.extend(arrivals.doubts);
                }
                edges.extend(arrivals.edges);
            }
            edges.retain(|edge| !seeds.contains(&edge.from) && !dependents.positions.contains_key(&edge.from));
            let links = Link::by_source(edges);
            level = links.iter().filter_map(|link| link.node.symbol()).collect();
            links.into_iter().for_each(|link| dependents.add(link, distance));
        }
        sort_sites(&mut dependents.doubts);
        Ok(dependents)
    }
}

impl Dependents<'_> {
    /// The edges of a shortest chain from a dependent to a seed, which is the last edge's `to`.
    pub fn chain(&self, dependent: &Dependent) -> Vec<Edge> {
        std::iter::successors(Some(dependent.step), |edge| Some(self.get(Node::Symbol(edge.to))?.step)).collect()
    }

    pub fn get(&self, node: Node) -> Option<&Dependent> {
        self.positions.get(&node).map(|position| &self.found[*position])
    }

    fn add(&mut self, link: Link, distance: usize) {
        let is_likely =
            |edge: &Edge| edge.is_likely || self.get(Node::Symbol(edge.to)).is_some_and(|next| next.is_likely);
        let surest = link.sites.iter().map(|edge| (is_likely(edge), edge.through.is_some(), *edge)).min();
        if let Some((is_likely, _, step)) = surest {
            self.positions.insert(link.node, self.found.len());
            self.found.push(Dependent { link, distance, step, is_likely });
        }
    }
}
