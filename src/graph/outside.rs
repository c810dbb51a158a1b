//! The members that are called by their name from outside the project's code.

use serde::Serialize;

use super::subtypes::lineage;
use crate::language::fits;
use crate::model::{Marks, ReferenceKind, ScopeKind, Symbol, is_word_letter};
use crate::resolve::Resolver;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OutsideCaller {
    /// Its syntax or its standard library: a constructor, an operator, a special method.
    Language,
    /// An outside base, whose member it overrides.
    Base,
    /// Its type has an outside base, of which nothing is known.
    PossibleBase,
}

pub(crate) fn outside_caller(resolver: &Resolver<'_>, member: Symbol) -> Option<OutsideCaller> {
    let view = resolver.view();
    let (definition, settings) = (view.definition(member), &view.language(member.file).settings);
    let (name, home) = (&definition.name, view.interface(member.file).scope(definition.scope));
    let is_member = matches!(home.kind, ScopeKind::Type | ScopeKind::Extension);
    let is_operator = !name.chars().all(is_word_letter) && !settings.names.allows(name, true);
    if definition.marks.intersects(Marks::CONSTRUCTOR | Marks::UNNAMED)
        || definition.kind.is_function() && is_operator
        || fits(&settings.implicit_methods, name)
        || is_member
            && !definition.kind.is_value()
            && (fits(&settings.entry_points.members, name) || settings.call_members.contains(name))
    {
        return Some(OutsideCaller::Language);
    }
    if !is_member || !resolver.overridden(member).is_empty() {
        return None;
    }
    let serves_interface = settings.rules.extensions_serve_interfaces && !home.bases.is_empty();
    if definition.marks.contains(Marks::OVERRIDE) || serves_interface && home.kind == ScopeKind::Extension {
        return Some(OutsideCaller::Base);
    }
    let may_override = !settings.entry_points.marked_overrides
        && (settings.entry_points.private_overrides || !definition.marks.intersects(Marks::INTERNAL | Marks::PRIVATE))
        && !settings.rules.extensions_serve_interfaces;
    let may_have_it =
        || resolver.owner(member).map_or(!home.bases.is_empty(), |owner| has_unknown_base(resolver, owner));
    (may_override && may_have_it()).then_some(OutsideCaller::PossibleBase)
}

/// Whether a type has an outside base that is not known to leave its heirs alone.
pub(crate) fn has_unknown_base(resolver: &Resolver<'_>, class: Symbol) -> bool {
    let plain = &resolver.view().language(class.file).settings.entry_points.plain_bases;
    outside_bases(resolver, class).iter().any(|base| !fits(plain, base))
}

/// The names of a type's bases, at any distance, that are not the project's.
pub(crate) fn outside_bases<'v>(resolver: &Resolver<'v>, class: Symbol) -> Vec<&'v str> {
    let references = lineage(resolver, class).into_iter().flat_map(|ancestor| resolver.outgoing(ancestor));
    let bases = references.filter(|reference| reference.kinds.has(ReferenceKind::Inh));
    // A variable may hold a base that a function made.
    let is_ours = |target: Symbol| resolver.view().definition(target).kind.is_type();
    bases.filter(|base| !base.resolution.target().is_some_and(is_ours)).map(|base| base.name).collect()
}
