//! PageRank over the edges.
//!
//! Rank is the one thing that may lag behind an edit: it is kept until enough of the files have changed.

use std::cell::LazyCell;
use std::ops::Range;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Survey;
use super::survey::encoded;
use super::walk::Node;
use crate::error::Result;
use crate::index::View;
use crate::model::{DefinitionId, FileId, Interface, Symbol};

const RANK_PREFIX: &str = "rank:";
const STALE_PERCENT: usize = 2;
const DAMPING: f32 = 0.85;
/// What has not settled by then is below 1% of a score.
const ITERATIONS: usize = 30;
/// The score of a symbol that nothing refers to.
const BASE_SCORE: f32 = 1.0;

/// Every symbol's score.
pub(crate) struct Ranks<'v> {
    view: &'v View,
    /// By [`FileId`].
    files: Vec<RankedFile>,
    /// Each [`RankedSymbol`] as stored. There may be millions, of which a search wants few.
    symbols: Vec<u8>,
}

#[derive(Default, Serialize, Deserialize)]
struct RankedFile {
    path_hash: u64,
    facts_hash: u64,
    /// Where those of its symbols lie that something refers to, in order.
    symbols: Range<usize>,
}

struct RankedSymbol {
    definition: DefinitionId,
    /// Finds it again after an edit has moved it.
    name_hash: u32,
    score: f32,
}

type StoredSymbol = [[u8; 4]; 3];

impl RankedSymbol {
    fn stored(&self) -> StoredSymbol {
        [self.definition.0, self.name_hash, self.score.to_bits()].map(u32::to_le_bytes)
    }

    fn from_stored(stored: &StoredSymbol) -> Self {
        let [definition, name_hash, score] = stored.map(u32::from_le_bytes);
        Self { definition: DefinitionId(definition), name_hash, score: f32::from_bits(score) }
    }
}

/// Makes the next request compute rank again.
pub(crate) fn forget(view: &View) {
    view.forget_derived(RANK_PREFIX);
}

impl<'v> Survey<'v> {
    pub fn ranks(&self) -> Result<Ranks<'v>> {
        match self.stored_ranks() {
            Some(ranks) => Ok(ranks),
            None => self.rank(&self.numbered_graph()?),
        }
    }

    fn stored_ranks(&self) -> Option<Ranks<'v>> {
        let view = self.view;
        let mut symbols = self.load_bytes(RANK_PREFIX, 0)?;
        let (stored, rest): (Vec<RankedFile>, _) = postcard::take_from_bytes(&symbols).ok()?;
        symbols.drain(..symbols.len() - rest.len());
        let mut stored: FxHashMap<_, _> = stored.into_iter().map(|file| (file.path_hash, file)).collect();
        let files: Vec<_> =
            view.files().map(|file| stored.remove(&path_hash(view, file)).unwrap_or_default()).collect();
        let edited = view.files().filter(|file| files[file.index()].facts_hash != view.facts_hash(*file)).count();
        let changed = edited + stored.len();
        (changed == 0 || changed * 100 < files.len() * STALE_PERCENT).then_some(Ranks { view, files, symbols })
    }

    fn numbered_graph(&self) -> Result<Graph> {
        let view = self.view;
        let mut first_nodes = vec![0];
        for file in view.files() {
            first_nodes.push(first_nodes[file.index()] + view.symbol_count(file) as u32 + 1);
        }
        let number = |node: Node| match node {
            Node::Symbol(symbol) => first_nodes[symbol.file.index()] + symbol.definition.0,
            Node::File(file) => first_nodes[file.index() + 1] - 1,
        };
        let edges = self.of_each_file(&|file| {
            let edges = file.dependencies.iter().map(|edge| (number(edge.from), number(Node::Symbol(edge.to))));
            edges.filter(|(source, target)| source != target).collect()
        })?;
        Ok(Graph { first_nodes, edges })
    }

    fn rank(&self, graph: &Graph) -> Result<Ranks<'v>> {
        let view = self.view;
        let scores = graph.page_rank();
        let rank_file = |file: FileId| {
            let interface = LazyCell::new(|| view.peek_interface(file));
            let own = scores[graph.first_nodes[file.index()] as usize..].iter().take(view.symbol_count(file));
            let ranked = (0..).map(DefinitionId).zip(own).filter(|(_, score)| **score > BASE_SCORE);
            let symbols = ranked.map(|(definition, &score)| RankedSymbol {
                definition,
                name_hash: name_hash(&interface, definition),
                score,
            });
            Vec::from_iter(symbols.map(|symbol| symbol.stored()))
        };
        let ranked: Vec<_> = view.files().collect::<Vec<_>>().into_par_iter().map(rank_file).collect();
        let (mut files, mut symbols) = (Vec::new(), Vec::new());
        for (file, own) in view.files().zip(ranked) {
            let start = symbols.len();
            symbols.extend(own.as_flattened().as_flattened());
            let (path_hash, facts_hash) = (path_hash(view, file), view.facts_hash(file));
            files.push(RankedFile { path_hash, facts_hash, symbols: start..symbols.len() });
        }
        self.store(0, &[(RANK_PREFIX.into(), [&encoded(&files)?[..], &symbols].concat())])?;
        Ok(Ranks { view, files, symbols })
    }
}

impl Ranks<'_> {
    /// 1 for a symbol that nothing refers to. It loads the symbol's file only if that has changed since.
    pub fn of(&self, symbol: Symbol) -> f32 {
        let found = if self.is_current(symbol.file) {
            let stored = self.stored_in(symbol.file);
            let at = stored.binary_search_by_key(&symbol.definition, |one| RankedSymbol::from_stored(one).definition);
            at.ok().map(|at| RankedSymbol::from_stored(&stored[at]))
        } else {
            let wanted = name_hash(self.view.interface(symbol.file), symbol.definition);
            self.ranked_in(symbol.file).find(|ranked| ranked.name_hash == wanted)
        };
        found.map_or(BASE_SCORE, |ranked| ranked.score)
    }

    /// What a file's symbols have gained from being referred to.
    pub fn of_file(&self, file: FileId) -> f32 {
        self.ranked_in(file).map(|ranked| ranked.score - BASE_SCORE).sum()
    }

    /// The symbols that something refers to, the highest first.
    pub fn descending(&self) -> Vec<(Symbol, f32)> {
        let mut all = Vec::new();
        for file in self.view.files() {
            let symbol = |definition| Symbol { file, definition };
            if self.is_current(file) {
                all.extend(self.ranked_in(file).map(|ranked| (symbol(ranked.definition), ranked.score)));
            } else {
                let scored = self.view.interface(file).definition_ids().map(|id| (symbol(id), self.of(symbol(id))));
                all.extend(scored.filter(|(_, score)| *score > BASE_SCORE));
            }
        }
        all.par_sort_unstable_by(|left, right| right.1.total_cmp(&left.1).then(left.0.cmp(&right.0)));
        all
    }

    fn stored_in(&self, file: FileId) -> &[StoredSymbol] {
        let bytes = self.symbols.get(self.files[file.index()].symbols.clone()).unwrap_or_default();
        bytes.as_chunks().0.as_chunks().0
    }

    fn ranked_in(&self, file: FileId) -> impl Iterator<Item = RankedSymbol> {
        self.stored_in(file).iter().map(RankedSymbol::from_stored)
    }

    fn is_current(&self, file: FileId) -> bool {
        self.files[file.index()].facts_hash == self.view.facts_hash(file)
    }
}

/// A file's nodes are its definitions and then the file itself, which holds the references outside them.
struct Graph {
    /// By file, and then the number of nodes.
    first_nodes: Vec<u32>,
    /// Sources and targets, by the file that they are written in.
    edges: Vec<Box<[(u32, u32)]>>,
}

impl Graph {
    /// Unnormalised, so nodes without edges need no special care. One thread adds in one order, so the bits repeat.
    fn page_rank(&self) -> Vec<f32> {
        let size = self.first_nodes.last().map_or(0, |size| *size as usize);
        let edges = || self.edges.iter().flatten().map(|&(source, target)| (source as usize, target as usize));
        let mut degrees = vec![0.0_f32; size];
        edges().for_each(|(source, _)| degrees[source] += 1.0);
        let (mut scores, mut next) = (vec![BASE_SCORE; size], vec![BASE_SCORE; size]);
        for _ in 0..ITERATIONS {
            next.fill(BASE_SCORE);
            edges().for_each(|(source, target)| next[target] += DAMPING * scores[source] / degrees[source]);
            std::mem::swap(&mut scores, &mut next);
        }
        scores
    }
}

fn path_hash(view: &View, file: FileId) -> u64 {
    xxh3_64(view.path(file).as_bytes())
}

fn name_hash(interface: &Interface, definition: DefinitionId) -> u32 {
    xxh3_64(interface.qualified_name(definition).as_bytes()) as u32
}
