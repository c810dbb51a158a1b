//! What lies one step from a place: inside it, along its references, or along its imports.

use std::collections::BTreeSet;

use serde::Serialize;

use super::node::{Node, Place};
use crate::commands::shared::{counted, is_default};
use crate::graph::walk::{self, Graph};
use crate::index::View;
use crate::model::{Certainty, FileId, ImportId, Kinds, ReferenceKind, Symbol};
use crate::project::paths;
use crate::resolve::{Reference, Resolver};

/// A node, and the references that join it to another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LinkedNode {
    /// The node.
    #[serde(flatten)]
    pub node: Node,
    /// None if it is a child or an import.
    #[serde(flatten)]
    pub link: Option<Link>,
}

/// The references from one symbol to another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Link {
    /// How they use its name.
    pub kinds: Vec<ReferenceKind>,
    /// Whether one of those uses rests on an inference alone.
    #[serde(skip_serializing_if = "is_default")]
    pub likely: bool,
}

/// The far ends of a place's references in one direction.
#[derive(Default)]
pub(super) struct Relatives {
    /// Each once, sorted.
    pub links: Vec<(Place, Link)>,
    /// Sites that stayed ambiguous or unresolved, and so might have added to them.
    pub doubts: usize,
}

/// What an import leads to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Dependency {
    File(FileId),
    Unresolved(String),
    External(String),
}

/// A folder's folders and then its files; a file's or a symbol's own symbols in source order.
pub(super) fn children(resolver: &Resolver, place: &Place) -> Vec<Place> {
    let view = resolver.view();
    let written_in = |file, parent| {
        let symbols = view.interface(file).definition_ids().map(move |definition| Symbol { file, definition });
        symbols.filter(move |symbol| view.definition(*symbol).parent == parent)
    };
    let children: BTreeSet<Place> = match *place {
        Place::Folder(ref folder) => {
            let skipped = if folder.is_empty() { 0 } else { folder.len() + 1 };
            let child = |file| match view.path(file)[skipped..].split_once('/') {
                Some((name, _)) => Place::Folder(paths::child(folder, name)),
                None => Place::File(file),
            };
            view.files_under(folder).map(child).collect()
        }
        Place::File(file) => {
            // A method that is written beside its type, and not inside it, is listed under the type all the same.
            let is_listed_below = |symbol: &Symbol| {
                view.interface(file).written_owner(symbol.definition).is_some()
                    && resolver.owner(*symbol).is_some_and(|owner| owner.file == file)
            };
            written_in(file, None).filter(|symbol| !is_listed_below(symbol)).map(Place::Symbol).collect()
        }
        Place::Symbol(symbol) => {
            let members = view.definition(symbol).kind.is_type().then(|| resolver.members(symbol));
            written_in(symbol.file, Some(symbol.definition))
                .chain(members.into_iter().flatten())
                .map(Place::Symbol)
                .collect()
        }
    };
    children.into_iter().collect()
}

/// Each once: files by path, then modules by name.
pub(super) fn imports(resolver: &Resolver, files: impl Iterator<Item = FileId>) -> BTreeSet<Dependency> {
    let mut dependencies = BTreeSet::new();
    for file in files {
        for (position, import) in resolver.view().interface(file).imports.iter().enumerate() {
            let target = resolver.import_target(file, ImportId::new(position));
            dependencies.extend(target.files.iter().filter(|other| **other != file).copied().map(Dependency::File));
            if target.files.is_empty() {
                let outside =
                    if target.certainty == Certainty::External { Dependency::External } else { Dependency::Unresolved };
                dependencies.insert(outside(import.module.clone()));
            }
        }
    }
    dependencies
}

/// What a file or a symbol refers to, apart from what is inside it. A class carries its members' references.
pub(super) fn outgoing(resolver: &Resolver, graph: Graph, place: &Place) -> Relatives {
    let view = resolver.view();
    let references = match *place {
        Place::Symbol(symbol) => graph.carrying_members().references_from(symbol),
        _ => place.file().map(|file| resolver.references_in(file)).unwrap_or_default(),
    };
    let is_inside = |other: Symbol| match *place {
        Place::Symbol(own) => encloses(view, own, other),
        _ => place.file() == Some(other.file),
    };
    let is_doubt = |reference: &&Reference| {
        reference.kinds.has(ReferenceKind::Call)
            && matches!(reference.resolution.certainty(), Certainty::Ambiguous | Certainty::Unresolved)
    };
    let edges = references.iter().filter_map(|reference| graph.edge(reference)).filter(|edge| !is_inside(edge.to));
    Relatives::new(walk::Link::by_target(edges), references.iter().filter(is_doubt).count())
}

/// What refers to a symbol, or from another file to any symbol of a file.
pub(super) fn incoming(resolver: &Resolver, graph: Graph, place: &Place) -> Relatives {
    let symbols = match *place {
        Place::Symbol(symbol) => vec![resolver.implementation(symbol)],
        Place::File(file) => {
            resolver.view().interface(file).definition_ids().map(|definition| Symbol { file, definition }).collect()
        }
        Place::Folder(_) => Vec::new(),
    };
    let (mut edges, mut doubts) = (Vec::new(), Vec::new());
    for arrivals in graph.incoming(&symbols) {
        edges.extend(arrivals.edges.into_iter().filter(|edge| Place::File(edge.file) != *place));
        doubts.extend(arrivals.doubts.into_iter().filter(|doubt| Place::File(doubt.file) != *place));
    }
    walk::sort_sites(&mut doubts);
    Relatives::new(walk::Link::by_source(edges), doubts.len())
}

/// Whether `inner` is written inside `outer`, at any depth.
pub(super) fn encloses(view: &View, outer: Symbol, inner: Symbol) -> bool {
    let mut around = view.interface(inner.file).ancestry(inner.definition).skip(1);
    outer.file == inner.file && around.any(|link| link == outer.definition)
}

/// A line that counts the sites that stayed unresolved and names the `command` that lists them, or nothing.
pub(super) fn doubt_text(count: usize, noun: &str, command: &str) -> String {
    if count == 0 {
        String::new()
    } else {
        format!("(unresolved: {}; see `codenav {command}`)\n", counted(count, noun))
    }
}

impl Relatives {
    fn new(links: Vec<walk::Link>, doubts: usize) -> Self {
        let place = |node: walk::Node| node.symbol().map_or(Place::File(node.file()), Place::Symbol);
        let mut links: Vec<_> = links.iter().map(|link| (place(link.node), Link::new(link))).collect();
        links.sort_by(|left, right| left.0.cmp(&right.0));
        Self { links, doubts }
    }
}

impl Link {
    pub(super) fn new(link: &walk::Link) -> Self {
        Self { kinds: link.kinds().iter().collect(), likely: link.is_likely() }
    }

    /// `[call,ret]`, or `[call?]`.
    pub(super) fn label(&self) -> String {
        format!("[{}{}]", Kinds::from_iter(self.kinds.iter().copied()), if self.likely { "?" } else { "" })
    }
}

impl LinkedNode {
    pub(super) fn line(&self) -> String {
        self.link.iter().fold(self.node.line(), |line, link| format!("{line}  {}", link.label()))
    }
}
