//! Finds the types that lack a member which their interface, trait or abstract base now requires.

use rustc_hash::FxHashSet;

use super::overrides::takes_all_of;
use super::{Finding, FindingKind, Judge, Verdict, Weight};
use crate::model::{Marks, Symbol, SymbolKind};
use crate::resolve::Resolver;
use crate::review::heritage::{Heirs, ancestors, outside_bases};

impl Judge<'_> {
    pub(super) fn obligations(&self) -> Vec<Finding> {
        let required: Vec<_> = self.new_requirements().collect();
        let heirs = Heirs::of(self.sides.new, required.iter().map(|(_, owner)| *owner).collect());
        let mut findings = Vec::new();
        for (member, owner) in required {
            let declared = heirs.below(owner, |_| true);
            for (heir, base) in &declared {
                let Some(weight) = self.weigh_heir(*heir, member, owner, &heirs) else { continue };
                let verdict = self.unmet(member, weight);
                let name = self.sides.new_view().definition(*heir).name.clone();
                findings.push(Finding {
                    file: base.file,
                    line: base.line,
                    column: 0,
                    name,
                    holder: Some(*heir),
                    verdict,
                });
            }
            let declared = declared.iter().map(|(heir, _)| *heir).collect();
            findings.extend(self.undeclared_implementers(member, owner, &declared));
        }
        findings
    }

    /// Each member that is required now and was not, with its type, which is not new.
    fn new_requirements(&self) -> impl Iterator<Item = (Symbol, Symbol)> {
        let (old, new) = (self.sides.old, self.sides.new);
        self.lineage.changes.iter().filter_map(move |change| {
            let member = change.new.filter(|member| is_required(new, *member))?;
            let owner = new.owner(member)?;
            let earlier = self.lineage.predecessor(owner)?;
            // What a renamed method leaves behind is reported at each implementation.
            let is_same = |before| is_method(old, before) || !self.lineage.is_gone(before);
            let was_required = change.old.is_some_and(|before| {
                is_required(old, before) && old.owner(before) == Some(earlier) && is_same(before)
            });
            (!was_required).then_some((member, owner))
        })
    }

    /// None if the heir has the member, or need not have it.
    fn weigh_heir(&self, heir: Symbol, member: Symbol, owner: Symbol, heirs: &Heirs) -> Option<Weight> {
        let (resolver, view) = (self.sides.new, self.sides.new_view());
        // An embedded base is a value, which brings its own implementation.
        let is_embedder = view.language(heir.file).settings.embedded_bases;
        if is_embedder || view.definition(heir).marks.contains(Marks::ABSTRACT) || supplies(resolver, heir, member) {
            return None;
        }
        // Where no keyword says so, a class is abstract by leaving something to its heirs.
        let leaves_more = resolver.members(heir).into_iter().any(|own| is_required(resolver, own));
        let below = heirs.below(heir, |_| true);
        let was_incomplete = self.lineage.predecessor(heir).is_some_and(|old| is_incomplete(self.sides.old, old));
        if leaves_more || was_incomplete && !below.is_empty() {
            return None;
        }
        let mut line = [heir].into_iter().chain(ancestors(resolver, heir));
        let is_generated = line.any(|link| view.definition(link).marks.contains(Marks::WRAPPED));
        let above_owner = outside_bases(resolver, owner);
        let may_inherit = outside_bases(resolver, heir).iter().any(|base| !above_owner.contains(base))
            && !view.language(heir.file).settings.rules.extensions_serve_interfaces;
        let is_only_a_base = !below.is_empty() && below.iter().all(|(other, _)| supplies(resolver, *other, member));
        let is_structural = view.definition(owner).marks.contains(Marks::STRUCTURAL);
        Some(Weight::broken_if(!(is_generated || may_inherit || is_only_a_base || was_incomplete || is_structural)))
    }

    /// What implemented the type's other methods without being among its heirs: a type that only has its shape, an
    /// anonymous class, or an extension of an outside type.
    fn undeclared_implementers(&self, member: Symbol, owner: Symbol, declared: &FxHashSet<Symbol>) -> Vec<Finding> {
        let (old, new, view) = (self.sides.old, self.sides.new, self.sides.new_view());
        let siblings = self.lineage.predecessor(owner).map(|earlier| old.members(earlier)).unwrap_or_default();
        let Some(sibling) = siblings.into_iter().find(|one| is_required(old, *one) && is_method(old, *one)) else {
            return Vec::new();
        };
        let is_structural = view.definition(owner).marks.contains(Marks::STRUCTURAL);
        let name = &view.definition(member).name;
        let implementations = old.overriders(sibling).into_iter().filter_map(|method| self.lineage.successor(method));
        let lacking = implementations.filter_map(|method| match new.owner(method) {
            Some(class) if declared.contains(&class) || !is_structural => None,
            Some(class) => (!supplies(new, class, member)).then_some(class),
            None => {
                let (interface, scope) = (view.interface(method.file), view.definition(method).scope);
                let has_it = interface.definitions.iter().any(|other| other.scope == scope && other.name == *name);
                (!has_it).then_some(method)
            }
        });
        // Nothing says that a type of the same shape was meant to be one.
        lacking.map(|place| self.finding_at(place, self.unmet(member, Weight::Warning))).collect()
    }

    fn unmet(&self, member: Symbol, weight: Weight) -> Verdict {
        let reason = format!("{} is now required, and is not implemented here", self.new_name(member));
        Verdict { kind: FindingKind::Override, reason, target: None, weight }
    }
}

fn is_required(resolver: &Resolver, member: Symbol) -> bool {
    let definition = resolver.view().definition(member);
    definition.marks.contains(Marks::ABSTRACT) && definition.kind != SymbolKind::Class
}

fn is_method(resolver: &Resolver, member: Symbol) -> bool {
    resolver.view().definition(member).kind.is_function()
}

/// Whether a type or one of its ancestors has something that may stand for a required member.
fn supplies(resolver: &Resolver, class: Symbol, required: Symbol) -> bool {
    let view = resolver.view();
    let has_overloads = view.language(class.file).settings.overloads;
    let mut members = [class].into_iter().chain(ancestors(resolver, class)).flat_map(|link| resolver.members(link));
    members.any(|member| {
        view.definition(member).name == view.definition(required).name
            && !is_required(resolver, member)
            && (!has_overloads || takes_all_of(view, member, required))
    })
}

fn is_incomplete(resolver: &Resolver, class: Symbol) -> bool {
    let mut inherited = ancestors(resolver, class).into_iter().flat_map(|base| resolver.members(base));
    inherited.any(|member| is_required(resolver, member) && !supplies(resolver, class, member))
}
