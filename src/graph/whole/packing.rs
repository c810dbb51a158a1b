//! A batch's edges in a form that outlasts edits elsewhere, which renumber files and definitions.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Census, Dependency, FileEdges, Imported};
use crate::graph::walk::Node;
use crate::index::View;
use crate::model::{DefinitionId, FileId, ImportId, Kinds, Symbol};
use crate::resolve::Resolver;

/// Edges name files and nodes by their positions in the two tables.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PackedEdges {
    /// Each one's path and facts, hashed.
    files: Vec<([u8; 8], [u8; 8])>,
    nodes: Vec<(u32, Option<PackedSymbol>)>,
    edges: Vec<PackedFile>,
}

#[derive(Serialize, Deserialize)]
struct PackedSymbol {
    definition: DefinitionId,
    /// For one of another batch: a hash of its name, and its position among its file's definitions of that name.
    identity: Option<([u8; 4], usize)>,
}

#[derive(Serialize, Deserialize)]
struct PackedFile {
    dependencies: Vec<(u32, u32, bool, Kinds)>,
    imports: Vec<(ImportId, u32)>,
    census: Census,
}

/// Finds a view's files by the hashes of their paths.
pub(super) struct Unpacker<'v> {
    view: &'v View,
    files: FxHashMap<[u8; 8], FileId>,
}

struct Packer<'a, 'v> {
    resolver: &'a Resolver<'v>,
    batch: Range<FileId>,
    packed: PackedEdges,
    files: FxHashMap<FileId, u32>,
    nodes: FxHashMap<Node, u32>,
}

impl PackedEdges {
    pub fn new(resolver: &Resolver<'_>, batch: Range<FileId>, edges: &[FileEdges]) -> Self {
        let (packed, files, nodes) = Default::default();
        let mut packer = Packer { resolver, batch, packed, files, nodes };
        for file in edges {
            let pack = |edge: &Dependency| {
                (packer.node(edge.from), packer.node(Node::Symbol(edge.to)), edge.is_likely, edge.kinds)
            };
            let dependencies = file.dependencies.iter().map(pack).collect();
            let imports = file.imports.iter().map(|imported| (imported.import, packer.file(imported.file))).collect();
            packer.packed.edges.push(PackedFile { dependencies, imports, census: file.census });
        }
        packer.packed
    }
}

impl Packer<'_, '_> {
    fn file(&mut self, file: FileId) -> u32 {
        *self.files.entry(file).or_insert_with(|| {
            let view = self.resolver.view();
            self.packed.files.push((path_hash(view, file), view.facts_hash(file).to_le_bytes()));
            self.packed.files.len() as u32 - 1
        })
    }

    fn node(&mut self, node: Node) -> u32 {
        let file = self.file(node.file());
        *self.nodes.entry(node).or_insert_with(|| {
            let identity =
                |symbol| (name_hash(&self.resolver.view().definition(symbol).name), self.resolver.ordinal(symbol));
            let symbol = node.symbol().map(|symbol| PackedSymbol {
                definition: symbol.definition,
                identity: (!self.batch.contains(&symbol.file)).then(|| identity(symbol)),
            });
            self.packed.nodes.push((file, symbol));
            self.packed.nodes.len() as u32 - 1
        })
    }
}

impl<'v> Unpacker<'v> {
    pub fn new(view: &'v View) -> Self {
        Self { view, files: view.files().map(|file| (path_hash(view, file), file)).collect() }
    }

    /// `None` if they lead to something that the view does not have.
    pub fn unpack(&self, packed: &PackedEdges) -> Option<Vec<FileEdges>> {
        let file = |at: u32| self.files.get(&packed.files.get(at as usize)?.0).copied();
        let node = |(at, symbol): &(u32, Option<PackedSymbol>)| {
            let (file, facts_hash) = (file(*at)?, packed.files[*at as usize].1);
            let Some(symbol) = symbol else { return Some(Node::File(file)) };
            let is_as_it_was = facts_hash == self.view.facts_hash(file).to_le_bytes();
            let definition = if is_as_it_was { symbol.definition } else { self.find_again(file, symbol.identity?)? };
            Some(Node::Symbol(Symbol { file, definition }))
        };
        let nodes: Vec<_> = packed.nodes.iter().map(node).collect::<Option<_>>()?;
        let dependency = |&(from, to, is_likely, kinds): &(u32, u32, bool, Kinds)| {
            Some(Dependency {
                from: *nodes.get(from as usize)?,
                to: nodes.get(to as usize)?.symbol()?,
                is_likely,
                kinds,
            })
        };
        let edges = |packed: &PackedFile| {
            let mut dependencies: Vec<_> = packed.dependencies.iter().map(dependency).collect::<Option<_>>()?;
            dependencies.sort_unstable();
            let imports = packed.imports.iter().map(|&(import, at)| Some(Imported { import, file: file(at)? }));
            Some(FileEdges { dependencies, imports: imports.collect::<Option<_>>()?, census: packed.census })
        };
        packed.edges.iter().map(edges).collect()
    }

    fn find_again(&self, file: FileId, (name, ordinal): ([u8; 4], usize)) -> Option<DefinitionId> {
        let interface = self.view.interface(file);
        interface.definition_ids().filter(|id| name_hash(&interface.definition(*id).name) == name).nth(ordinal)
    }
}

fn path_hash(view: &View, file: FileId) -> [u8; 8] {
    xxh3_64(view.path(file).as_bytes()).to_le_bytes()
}

fn name_hash(name: &str) -> [u8; 4] {
    (xxh3_64(name.as_bytes()) as u32).to_le_bytes()
}
