//! The definitions that must keep one name: overrides, prototypes, variants, and constructors named after their class.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::definitions_named;
use super::shapes::are_one_member;
use crate::graph::subtypes::{Heirs, lineage};
use crate::index::View;
use crate::language::ModuleStyle;
use crate::model::{Marks, ScopeKind, Symbol};
use crate::project::paths;
use crate::resolve::Resolver;

/// The symbols themselves, which have one name, and their kin.
pub(crate) fn kin_of(resolver: &Resolver<'_>, symbols: &[Symbol]) -> BTreeSet<Symbol> {
    let (view, mut open) = (resolver.view(), symbols.to_vec());
    let Some(first) = symbols.first() else { return BTreeSet::new() };
    let mut others = definitions_named(view, &view.definition(*first).name, first.file);
    let (mut kin, mut types) = (BTreeSet::from_iter(open.clone()), Types::new(resolver));
    while let Some(symbol) = open.pop() {
        // Asking for the overriders of each would visit every namesake again.
        let mut found = resolver.overridden(symbol);
        others.retain(|other| !kin.contains(other));
        found.extend(others.iter().copied().filter(|other| {
            resolver.overridden(*other).contains(&symbol)
                || stands_for(resolver, symbol, *other)
                || stands_for(resolver, *other, symbol)
                || types.meet(symbol, *other)
                || are_one_member(resolver, symbol, *other)
        }));
        open.extend(found.into_iter().filter(|other| kin.insert(*other)));
    }
    kin
}

fn stands_for(resolver: &Resolver<'_>, one: Symbol, other: Symbol) -> bool {
    let view = resolver.view();
    let (own, settings) = (view.definition(one), &view.language(one.file).settings);
    let are_overloads = settings.overloads && own.kind.is_function() && view.definition(other).kind.is_function();
    let is_variant = match resolver.owner(one) {
        Some(owner) if is_named_after_owner(resolver, one) => owner == resolver.implementation(other),
        Some(_) => share_scope(view, one, other) && are_used_alike(view, one, other) && !are_overloads,
        None => {
            let is_one_thing = settings.modules == ModuleStyle::Folder || own.marks.contains(Marks::DECLARATION);
            !are_overloads && (share_scope(view, one, other) || is_one_thing && share_module(view, one, other))
        }
    };
    is_variant || resolver.implementation(one) == other
}

/// A constructor, or the one that a class runs by itself before its first use.
pub(super) fn is_named_after_owner(resolver: &Resolver<'_>, member: Symbol) -> bool {
    let (view, own) = (resolver.view(), resolver.view().definition(member));
    own.marks.intersects(Marks::CONSTRUCTOR | Marks::IMPLICIT)
        && resolver.owner(member).is_some_and(|owner| view.definition(owner).name == own.name)
}

/// Whether both are declared in one scope of one file.
pub(super) fn share_scope(view: &View, one: Symbol, other: Symbol) -> bool {
    let home = |symbol: Symbol| view.interface(symbol.file).spill_chain(view.definition(symbol).scope).last();
    one.file == other.file && home(one) == home(other)
}

/// Whether both stand at the top of one module that spans files, and each is seen from the other's file.
pub(super) fn share_module(view: &View, one: Symbol, other: Symbol) -> bool {
    let module_of = |symbol: Symbol| {
        let (interface, definition) = (view.interface(symbol.file), view.definition(symbol));
        let (path, settings) = (view.path(symbol.file), &view.language(symbol.file).settings);
        let home = interface.scope(interface.spill_chain(definition.scope).last()?);
        let is_header = settings.header_extensions.iter().any(|extension| path.ends_with(&format!(".{extension}")));
        let is_shared = is_header || !definition.marks.contains(Marks::PRIVATE);
        let folder = match settings.modules {
            ModuleStyle::File => return None,
            ModuleStyle::Folder => paths::split(path).0,
            ModuleStyle::Namespace => "",
        };
        (is_shared && home.kind == ScopeKind::Module).then(|| (folder, interface.namespace(definition.scope)))
    };
    module_of(one).is_some() && module_of(one) == module_of(other)
}

/// Some languages let a type have a field and a method of one name.
fn are_used_alike(view: &View, one: Symbol, other: Symbol) -> bool {
    let is_called =
        |symbol| view.definition(symbol).kind.is_function() && !view.definition(symbol).marks.contains(Marks::PROPERTY);
    is_called(one) == is_called(other)
}

/// Which types have members in common with which.
pub(super) struct Types<'a, 'v> {
    resolver: &'a Resolver<'v>,
    /// A type and its heirs.
    families: FxHashMap<Symbol, FxHashSet<Symbol>>,
    /// A family and all its bases.
    relatives: FxHashMap<Symbol, FxHashSet<Symbol>>,
}

impl<'a, 'v> Types<'a, 'v> {
    pub fn new(resolver: &'a Resolver<'v>) -> Self {
        Self { resolver, families: FxHashMap::default(), relatives: FxHashMap::default() }
    }

    /// Whether some type has the members of both, and so both of these.
    pub fn share_heir(&mut self, one: Symbol, other: Symbol) -> bool {
        let (resolver, view) = (self.resolver, self.resolver.view());
        let Some((one, other)) = resolver.owner(one).zip(resolver.owner(other)) else { return false };
        self.gather(one);
        // A structural type is among no one's bases.
        self.relatives[&one].contains(&other)
            || view.definition(other).marks.contains(Marks::STRUCTURAL) && {
                self.gather(other);
                !self.families[&one].is_disjoint(&self.families[&other])
            }
    }

    /// Whether one stands in for the other in some type, as a base's method does for an interface that an heir adds.
    fn meet(&mut self, one: Symbol, other: Symbol) -> bool {
        let view = self.resolver.view();
        let settings = &view.language(one.file).settings;
        let count = |symbol: Symbol| {
            view.definition(symbol)
                .signature
                .map(|signature| view.body(symbol.file).signature(signature).parameters.len())
        };
        let are_unrelated = |resolver: &Resolver<'_>| {
            let inherits = |heir, base| {
                resolver
                    .owner(heir)
                    .zip(resolver.owner(base))
                    .is_some_and(|(heir, base)| lineage(resolver, heir).contains(&base))
            };
            !inherits(one, other) && !inherits(other, one)
        };
        !settings.rules.extensions_serve_interfaces
            && are_used_alike(view, one, other)
            && self.share_heir(one, other)
            // Along one line of descent, the resolver tells overrides from overloads.
            && (!settings.overloads || count(one) == count(other) && are_unrelated(self.resolver))
    }

    fn gather(&mut self, class: Symbol) {
        if !self.families.contains_key(&class) {
            let heirs = Heirs::of(self.resolver, class).found.into_iter().filter(|heir| heir.unnamed_at.is_none());
            let family: FxHashSet<_> = heirs.filter_map(|heir| heir.node.symbol()).chain([class]).collect();
            self.relatives.insert(class, family.iter().flat_map(|heir| lineage(self.resolver, *heir)).collect());
            self.families.insert(class, family);
        }
    }
}
