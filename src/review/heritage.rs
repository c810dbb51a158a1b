//! Which types descend from which.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::model::{ReferenceKind, Symbol};
use crate::resolve::{Reference, Resolver};

/// A type's bases in the project, at any distance, the nearest first.
pub(super) fn ancestors(resolver: &Resolver, class: Symbol) -> Vec<Symbol> {
    let is_type = |symbol: &Symbol| resolver.view().definition(*symbol).kind.is_type();
    let (mut found, mut done) = (vec![class], 0);
    let mut seen = FxHashSet::from_iter([class]);
    while let Some(next) = found.get(done).copied().filter(is_type) {
        done += 1;
        let bases = bases(resolver, next).filter_map(|base| base.resolution.target());
        found.extend(bases.filter(|base| is_type(base) && seen.insert(*base)));
    }
    found.split_off(1)
}

/// The bases of a type and of its ancestors that are not the project's, as they are written.
pub(super) fn outside_bases<'v>(resolver: &Resolver<'v>, class: Symbol) -> Vec<&'v str> {
    let line = [class].into_iter().chain(ancestors(resolver, class));
    let outside = line.flat_map(|link| bases(resolver, link)).filter(|base| base.resolution.target().is_none());
    outside.map(|base| base.name).collect()
}

fn bases<'v>(resolver: &Resolver<'v>, class: Symbol) -> impl Iterator<Item = Reference<'v>> + use<'v> {
    resolver.outgoing(class).into_iter().filter(|edge| edge.kinds.has(ReferenceKind::Inh))
}

/// All that descends from some types.
pub(super) struct Heirs<'v> {
    /// For each type, the places that name it as a base.
    direct: FxHashMap<Symbol, Vec<Reference<'v>>>,
}

impl<'v> Heirs<'v> {
    pub fn of(resolver: &Resolver<'v>, mut classes: Vec<Symbol>) -> Self {
        let mut direct = FxHashMap::<Symbol, Vec<Reference>>::default();
        while !classes.is_empty() {
            classes.sort_unstable();
            classes.dedup();
            for (class, mut incoming) in classes.iter().zip(resolver.incoming_all(&classes)) {
                incoming.edges.retain(|edge| {
                    edge.kinds.has(ReferenceKind::Inh)
                        && edge.source.is_some_and(|heir| resolver.view().definition(heir).kind.is_type())
                });
                direct.insert(*class, incoming.edges);
            }
            let heirs = classes.iter().flat_map(|class| &direct[class]).filter_map(|edge| edge.source);
            classes = heirs.filter(|heir| !direct.contains_key(heir)).collect();
        }
        Self { direct }
    }

    /// Each heir with the place that makes it one. A line of descent ends before a type that `inherits` refuses.
    pub fn below(&self, class: Symbol, inherits: impl Fn(Symbol) -> bool) -> Vec<(Symbol, &Reference<'v>)> {
        let (mut found, mut open) = (Vec::new(), vec![class]);
        let mut seen = FxHashSet::from_iter([class]);
        while let Some(base) = open.pop() {
            for edge in self.direct.get(&base).into_iter().flatten() {
                let Some(heir) = edge.source.filter(|heir| seen.insert(*heir) && inherits(*heir)) else { continue };
                found.push((heir, edge));
                open.push(heir);
            }
        }
        found
    }
}
