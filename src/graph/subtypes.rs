//! What implements a type or a method, at any depth.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::walk::Node;
use crate::model::{Marks, ReferenceKind, Symbol};
use crate::resolve::{Reference, Resolution, Resolver};

#[derive(Debug, Default)]
pub(crate) struct Heirs<'v> {
    /// The nearest first.
    pub found: Vec<Heir>,
    /// Bases that have the name of the type or of an heir, and stayed ambiguous or unresolved.
    pub doubts: Vec<Reference<'v>>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Heir {
    /// For a type without a symbol, like an anonymous class, what it is written in.
    pub node: Node,
    /// Where such a type is.
    pub unnamed_at: Option<u32>,
    pub distance: usize,
    /// What it inherits from, unless that is what was asked about.
    pub via: Option<Symbol>,
    /// It does not name the type, but has its methods.
    pub is_structural: bool,
    pub is_likely: bool,
}

impl<'v> Heirs<'v> {
    pub fn of(resolver: &Resolver<'v>, symbol: Symbol) -> Self {
        if !resolver.view().definition(symbol).kind.is_type() {
            return Self::of_member(resolver, symbol);
        }
        let mut heirs = Self::declared(resolver, &[symbol]);
        let mut known: FxHashSet<_> = heirs.found.iter().map(|heir| heir.node).collect();
        let others = undeclared(resolver, symbol).into_iter().filter(|heir| known.insert(heir.node));
        heirs.found.extend(others);
        heirs.found.sort_by_key(|heir| (heir.distance, heir.node, heir.unnamed_at));
        heirs
    }

    fn of_member(resolver: &Resolver<'v>, member: Symbol) -> Self {
        let owners = resolver.owner(member).map(|owner| Self::of(resolver, owner)).unwrap_or_default();
        let by_owner: FxHashMap<_, _> = owners.found.iter().map(|heir| (heir.node, heir)).collect();
        let overriders = resolver.overriders(member);
        let heir = |overrider: &Symbol| {
            let owner = resolver.owner(*overrider).and_then(|owner| by_owner.get(&Node::Symbol(owner)));
            Heir {
                node: Node::Symbol(*overrider),
                via: resolver.overridden(*overrider).into_iter().find(|nearer| overriders.contains(nearer)),
                ..owner.map_or(Heir::direct(Node::Symbol(*overrider)), |owner| **owner)
            }
        };
        let mut found: Vec<_> = overriders.iter().map(heir).collect();
        found.sort_by_key(|heir| (heir.distance, heir.node));
        Self { found, doubts: owners.doubts }
    }

    /// The types that name one of these as a base, those that name them, and so on.
    fn declared(resolver: &Resolver<'v>, types: &[Symbol]) -> Self {
        let (mut heirs, mut seen) = (Self::default(), FxHashSet::from_iter(types.iter().copied()));
        let mut level: Vec<_> = types.iter().map(|base| (*base, false)).collect();
        for distance in 1.. {
            let bases: Vec<_> = level.iter().map(|(base, _)| *base).collect();
            let is_base = |reference: &Reference<'_>| reference.kinds.has(ReferenceKind::Inh);
            for ((base, is_likely), incoming) in
                std::mem::take(&mut level).into_iter().zip(resolver.incoming_all(&bases))
            {
                heirs.doubts.extend(incoming.doubts.into_iter().filter(is_base));
                for edge in incoming.edges.into_iter().filter(is_base) {
                    let is_likely = is_likely || matches!(edge.resolution, Resolution::Likely(_));
                    let subtype = edge.source.filter(|source| resolver.view().definition(*source).kind.is_type());
                    let subtype = subtype.map(|subtype| resolver.implementation(subtype));
                    if subtype.is_none_or(|subtype| seen.insert(subtype)) {
                        level.extend(subtype.map(|subtype| (subtype, is_likely)));
                        heirs.found.push(Heir {
                            unnamed_at: subtype.is_none().then_some(edge.line),
                            distance,
                            via: (distance > 1).then_some(base),
                            is_likely,
                            ..Heir::direct(subtype.map_or(Node::holding(&edge), Node::Symbol))
                        });
                    }
                }
            }
            if level.is_empty() {
                break;
            }
        }
        heirs
    }
}

impl Heir {
    fn direct(node: Node) -> Self {
        Self { node, unnamed_at: None, distance: 1, via: None, is_structural: false, is_likely: false }
    }
}

/// The heirs that only their methods give away: anonymous types, and those that fit a structural type.
fn undeclared(resolver: &Resolver<'_>, class: Symbol) -> Vec<Heir> {
    let view = resolver.view();
    let is_structural = view.definition(class).marks.contains(Marks::STRUCTURAL);
    let (mut unnamed, mut fitting) = (BTreeMap::new(), None::<FxHashSet<Symbol>>);
    for required in if is_structural { lineage(resolver, class) } else { vec![class] } {
        let mut methods = resolver.members(required);
        methods.retain(|member| view.definition(*member).kind.is_function());
        let mut owners = Vec::new();
        for overrider in methods.iter().flat_map(|method| resolver.overriders(*method)) {
            let definition = view.definition(overrider);
            match resolver.owner(overrider) {
                Some(owner) => owners.push(owner),
                None if required == class => {
                    let around = definition.parent.map(|definition| Symbol { definition, ..overrider });
                    let node = around.map_or(Node::File(overrider.file), Node::Symbol);
                    unnamed.entry(node).or_insert(definition.start_line);
                }
                None => {}
            }
        }
        if is_structural && !methods.is_empty() {
            let embedding = Heirs::declared(resolver, &owners).found.into_iter().filter_map(|heir| heir.node.symbol());
            let types = embedding.chain(owners).filter(|one| fitting.as_ref().is_none_or(|rest| rest.contains(one)));
            fitting = Some(types.filter(|one| view.definition(*one).kind.is_type()).collect());
        }
    }
    // Methods are compared by name and number of parameters, which is no proof.
    let structural = |one| Heir { is_structural: true, is_likely: true, ..Heir::direct(Node::Symbol(one)) };
    let unnamed = unnamed.into_iter().map(|(node, line)| Heir { unnamed_at: Some(line), ..Heir::direct(node) });
    fitting.into_iter().flatten().filter(|one| *one != class).map(structural).chain(unnamed).collect()
}

/// A type and its bases at any distance, as far as they are the project's.
pub(crate) fn lineage(resolver: &Resolver<'_>, class: Symbol) -> Vec<Symbol> {
    let (mut types, mut searched) = (vec![class], 0);
    while let Some(&next) = types.get(searched) {
        for base in resolver.outgoing(next).iter().filter(|reference| reference.kinds.has(ReferenceKind::Inh)) {
            types.extend(base.resolution.target().filter(|base| !types.contains(base)));
        }
        searched += 1;
    }
    types
}
