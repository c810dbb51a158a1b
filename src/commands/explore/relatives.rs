//! What lies one step from a place: inside it, along its references, or along its imports.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::node::{Node, Place};
use crate::commands::shared::{counted, is_default};
use crate::model::{Certainty, FileId, ImportId, Kinds, ReferenceKind, Symbol};
use crate::project::paths;
use crate::resolve::{Reference, Resolution, Resolver};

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
    /// Whether all of them rest on an inference.
    #[serde(skip_serializing_if = "is_default")]
    pub likely: bool,
}

/// The far ends of a place's references in one direction.
#[derive(Default)]
pub(super) struct Relatives {
    /// Each once, by path and position.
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

/// What a file, or a symbol with all that is in it, refers to outside itself.
pub(super) fn outgoing(resolver: &Resolver, place: &Place, kinds: Kinds) -> Relatives {
    let inside = symbols_in(resolver, place);
    let mut references: Vec<_> = match *place {
        Place::File(file) => resolver.references_in(file),
        _ => inside.iter().flat_map(|symbol| resolver.outgoing(*symbol)).collect(),
    };
    references.retain(|reference| !(reference.kinds & kinds).is_empty());
    let is_doubt = |reference: &&Reference| {
        reference.kinds.has(ReferenceKind::Call)
            && matches!(reference.resolution, Resolution::Ambiguous(_) | Resolution::Unresolved | Resolution::Local)
    };
    let far_end = |reference: &Reference| {
        reference.resolution.target().filter(|target| !inside.contains(target)).map(Place::Symbol)
    };
    Relatives { links: links(&references, far_end), doubts: references.iter().filter(is_doubt).count() }
}

/// What refers to a symbol, or from elsewhere to any symbol of a file.
pub(super) fn incoming(resolver: &Resolver, place: &Place, kinds: Kinds) -> Relatives {
    let mut found = Vec::new();
    if let Place::Symbol(symbol) = *place {
        let symbol = resolver.implementation(symbol);
        found.push(resolver.incoming(symbol));
        for mut of_class in resolver.incoming_all(&resolver.constructed_classes(symbol)) {
            of_class.edges.retain(|reference| reference.kinds.has(ReferenceKind::Call));
            of_class.doubts.clear();
            found.push(of_class);
        }
    } else {
        found = resolver.incoming_all(&Vec::from_iter(symbols_in(resolver, place)));
    }
    let is_wanted =
        |reference: &&Reference| !(reference.kinds & kinds).is_empty() && Place::File(reference.file) != *place;
    let edges = found.iter().flat_map(|incoming| &incoming.edges).filter(is_wanted);
    let doubts = found.iter().flat_map(|incoming| &incoming.doubts).filter(is_wanted);
    let far_end = |reference: &Reference| Some(reference.source.map_or(Place::File(reference.file), Place::Symbol));
    let sites: BTreeSet<_> = doubts.map(|reference| (reference.file, reference.site)).collect();
    Relatives { links: links(edges, far_end), doubts: sites.len() }
}

/// `3 calls stayed ambiguous or unresolved: ...` on a line, or nothing. `command` lists them.
pub(super) fn doubt_text(count: usize, noun: &str, command: &str) -> String {
    if count == 0 {
        String::new()
    } else {
        format!("(unresolved: {}; see `codenav {command}`)\n", counted(count, noun))
    }
}

fn symbols_in(resolver: &Resolver, place: &Place) -> BTreeSet<Symbol> {
    let Some(file) = place.file() else { return BTreeSet::new() };
    let interface = resolver.view().interface(file);
    let all = interface.definition_ids().map(|definition| Symbol { file, definition });
    let Place::Symbol(own) = *place else { return all.collect() };
    let nested = all.filter(|symbol| interface.ancestry(symbol.definition).any(|link| link == own.definition));
    let members = interface.definition(own.definition).kind.is_type().then(|| resolver.members(own));
    nested.chain(members.into_iter().flatten()).collect()
}

fn links<'r>(
    references: impl IntoIterator<Item = &'r Reference<'r>>,
    far_end: impl Fn(&Reference) -> Option<Place>,
) -> Vec<(Place, Link)> {
    let mut merged: BTreeMap<Place, (Kinds, bool)> = BTreeMap::new();
    for reference in references {
        if let Some(place) = far_end(reference) {
            let (kinds, is_exact) = merged.entry(place).or_default();
            *kinds |= reference.kinds;
            *is_exact |= reference.resolution.certainty() == Certainty::Exact;
        }
    }
    merged.into_iter().map(|(place, (kinds, is_exact))| (place, Link::new(kinds, !is_exact))).collect()
}

impl Link {
    pub(super) fn new(kinds: Kinds, likely: bool) -> Self {
        Self { kinds: kinds.iter().collect(), likely }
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
