//! Cuts a project into a few parts of like size, and stacks them so that each mostly uses those below it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use petgraph::algo::{has_path_connecting, toposort};
use petgraph::graph::{DiGraph, NodeIndex};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::whole::WholeGraph;
use crate::index::View;
use crate::language::ModuleStyle;
use crate::model::{FileId, Marks, Symbol};
use crate::project::paths;

/// As many as one picture can show.
const MOST_PARTS: usize = 24;
/// A part is cut up further while it holds more than one in this many of the symbols.
const LARGEST_SHARE: usize = 6;
/// A folder with less than one in this many stays with the folder around it.
const SMALLEST_SHARE: usize = 100;
/// A use of less than one in this many of a part's uses does not put it a layer higher.
const SLIGHTEST_USE: usize = 20;

/// A type with no base that is opened so often only gives its name to what they define.
const FEWEST_OPENERS: usize = 3;

pub(crate) struct Layers {
    /// From the top layer down, and by path.
    pub parts: Vec<Part>,
    /// Edges lead to just one part of each, and say nothing about the file which that is in.
    pub namespaces: FxHashSet<Symbol>,
}

/// A folder, without what other parts take from it; or one file of a folder that is most of the project.
#[derive(Debug, Default)]
pub(crate) struct Part {
    pub path: String,
    pub files: Vec<FileId>,
    /// From 1 at the top. It uses only lower layers, apart from slight uses and those that close a ring.
    pub layer: usize,
    /// The heaviest first.
    pub uses: Vec<Use>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Use {
    /// A position in [`Layers::parts`].
    pub part: usize,
    /// The number of exact edges and imports.
    pub weight: usize,
}

impl Layers {
    pub fn new(view: &View, graph: &WholeGraph, files: Vec<FileId>) -> Self {
        let namespaces = namespaces_in(view, &files);
        let mut parts = cut(view, files);
        let layers = stack(&uses_among(view, graph, &parts, &namespaces));
        parts.iter_mut().zip(layers).for_each(|(part, layer)| part.layer = layer);
        parts.sort_by(|one, other| (one.layer, &one.path).cmp(&(other.layer, &other.path)));
        let uses = uses_among(view, graph, &parts, &namespaces);
        parts.iter_mut().zip(uses).for_each(|(part, uses)| part.uses = uses);
        Self { parts, namespaces }
    }

    /// `src/cart.c`, `src/`, or `src/*` for what other parts leave of a folder.
    pub fn label(&self, view: &View, part: &Part) -> String {
        let is_rest =
            self.parts.iter().any(|other| other.path != part.path && paths::is_within(&other.path, &part.path));
        match (view.find(&part.path), is_rest, part.path.as_str()) {
            (Some(_), _, path) => path.to_owned(),
            (None, true, path) => paths::child(path, "*"),
            (None, false, "") => "./".into(),
            (None, false, path) => format!("{path}/"),
        }
    }
}

fn cut(view: &View, files: Vec<FileId>) -> Vec<Part> {
    let size = |files: &[FileId]| files.iter().map(|file| view.symbol_count(*file) + 1).sum::<usize>();
    let total = size(&files);
    let (mut open, mut settled) = (vec![Part::of(view, files)], Vec::new());
    while let Some(largest) = (0..open.len()).max_by_key(|at| size(&open[*at].files)) {
        let mut part = open.swap_remove(largest);
        if size(&part.files) * LARGEST_SHARE > total && part.files.len() > 1 {
            let mut children: BTreeMap<&str, Vec<FileId>> = BTreeMap::new();
            for file in &part.files {
                let below = view.path(*file)[part.path.len()..].trim_start_matches('/');
                children.entry(below.split_once('/').map_or("", |(folder, _)| folder)).or_default().push(*file);
            }
            let loose = children.remove("").filter(|loose| size(loose) * 2 > total).into_iter().flatten();
            let mut children: Vec<_> = children.into_values().chain(loose.map(|file| vec![file])).collect();
            children.retain(|files| size(files) * SMALLEST_SHARE >= total);
            children.sort_by_key(|files| Reverse(size(files)));
            children.truncate(MOST_PARTS.saturating_sub(open.len() + settled.len() + 1));
            part.files.retain(|file| children.iter().all(|files| files.binary_search(file).is_err()));
            open.extend(children.into_iter().map(|files| match files[..] {
                [file] if paths::split(view.path(file)).0 == part.path => {
                    Part { path: view.path(file).to_owned(), files, ..Part::default() }
                }
                _ => Part::of(view, files),
            }));
        }
        settled.extend((!part.files.is_empty()).then_some(part));
    }
    settled
}

impl Part {
    /// Named by the innermost folder that holds all the files.
    fn of(view: &View, files: Vec<FileId>) -> Self {
        let mut folder = files.first().map_or("", |first| paths::split(view.path(*first)).0);
        while !folder.is_empty() && !files.iter().all(|file| paths::is_within(view.path(*file), folder)) {
            folder = paths::split(folder).0;
        }
        Self { path: folder.to_owned(), files, ..Self::default() }
    }
}

/// Guesses are left out: they join parts that know nothing of each other.
fn uses_among(view: &View, graph: &WholeGraph, parts: &[Part], namespaces: &FxHashSet<Symbol>) -> Vec<Vec<Use>> {
    let mut part_of = vec![None; view.files().len()];
    for (position, part) in parts.iter().enumerate() {
        part.files.iter().for_each(|file| part_of[file.index()] = Some(position));
    }
    let uses_of = |(own, part): (usize, &Part)| {
        let mut weights = vec![0; parts.len()];
        for file in &part.files {
            let edges = graph.of(*file);
            let referred = edges.dependencies.iter().filter(|edge| !edge.is_likely && !namespaces.contains(&edge.to));
            let used = referred.map(|edge| edge.to.file).chain(edges.imports.iter().map(|imported| imported.file));
            used.filter_map(|used| part_of[used.index()]).for_each(|used| weights[used] += 1);
        }
        let uses = weights.into_iter().enumerate().filter(|(part, weight)| *weight > 0 && *part != own);
        let mut uses: Vec<_> = uses.map(|(part, weight)| Use { part, weight }).collect();
        uses.sort_by_key(|used| Reverse(used.weight));
        uses
    };
    parts.iter().enumerate().map(uses_of).collect()
}

/// Each part's layer. Uses are taken heaviest first, and one that would close a ring has no say.
fn stack(uses: &[Vec<Use>]) -> Vec<usize> {
    let mut all: Vec<_> = (0..uses.len()).flat_map(|user| uses[user].iter().map(move |used| (user, used))).collect();
    let total = |user: usize| uses[user].iter().map(|used| used.weight).sum::<usize>();
    all.retain(|(user, used)| used.weight * SLIGHTEST_USE >= total(*user));
    all.sort_by_key(|(_, used)| Reverse(used.weight));
    let mut downward = DiGraph::<(), ()>::default();
    let nodes: Vec<NodeIndex> = uses.iter().map(|_| downward.add_node(())).collect();
    for (user, used) in all {
        if !has_path_connecting(&downward, nodes[used.part], nodes[user], None) {
            downward.add_edge(nodes[user], nodes[used.part], ());
        }
    }
    let mut heights = vec![0; uses.len()];
    for node in toposort(&downward, None).unwrap_or_default().into_iter().rev() {
        heights[node.index()] = downward.neighbors(node).map(|used| heights[used.index()] + 1).max().unwrap_or(0);
    }
    let top = heights.iter().max().map_or(0, |height| height + 1);
    heights.into_iter().map(|height| top - height).collect()
}

fn namespaces_in(view: &View, files: &[FileId]) -> FxHashSet<Symbol> {
    let opened_in = |file: &FileId| {
        let interface = view.peek_interface(*file);
        let merged = interface.definition_ids().filter(|id| interface.definition(*id).marks.contains(Marks::MERGE));
        let described = |definition| {
            let scope = interface.definition(definition).own_scope.map(|scope| interface.scope(scope));
            let has_base = scope.is_some_and(|scope| !scope.bases.is_empty());
            (interface.qualified_name(definition), Symbol { file: *file, definition }, has_base)
        };
        Vec::from_iter(merged.map(described))
    };
    let shares_names = |file: &&FileId| view.language(**file).settings.modules == ModuleStyle::Namespace;
    let mut parts: Vec<_> = files.par_iter().filter(shares_names).flat_map_iter(opened_in).collect();
    parts.sort_unstable();
    let types = parts.chunk_by(|one, other| one.0 == other.0);
    let namespaces =
        types.filter(|parts| parts.len() >= FEWEST_OPENERS && parts.iter().all(|(.., has_base)| !has_base));
    namespaces.flatten().map(|(_, symbol, _)| *symbol).collect()
}
