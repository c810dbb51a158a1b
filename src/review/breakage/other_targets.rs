//! Verdicts on sites that still lead somewhere: to a mere declaration, to other parameters, or to another symbol.

use super::overrides::{is_bodiless, takes_all_of};
use super::references::{dangling, is_exact};
use super::{FindingKind, Judge, Verdict, Weight};
use crate::model::{Symbol, SymbolKind};
use crate::resolve::{Misfit, Reference, Resolution};

impl<'v> Judge<'v> {
    /// The implementation is gone, and the site leads to a prototype, a stub or an interface's method in its place.
    pub(super) fn left_with_declaration(&self, old: &Reference, target: Symbol, new: &Reference) -> Option<Verdict> {
        let (old_view, new_view) = (self.sides.old_view(), self.sides.new_view());
        let now = *candidates(new).first()?;
        let is_hollow = candidates(new).iter().all(|one| is_bodiless(new_view, *one));
        if !is_hollow || is_bodiless(old_view, target) {
            return None;
        }
        let is_left_over = if self.new_name(now) == self.old_name(target) {
            // A method that loses its body is abstract, which is no fault of its callers.
            new_view.definition(now).kind != SymbolKind::Method || self.lineage.successor(target) != Some(now)
        } else {
            let binds = self.lineage.predecessor(now).is_some_and(|base| self.is_binding(base));
            binds && self.lineage.is_gone(target) && !self.is_pushed_down(target, now)
        };
        if !is_left_over {
            return None;
        }
        let reason = match self.fate(target) {
            Some(fate) => format!("{fate}; only a declaration is left"),
            None => format!("only a declaration of {} is left", self.old_name(target)),
        };
        let is_certain = self.lineage.change_of(target).is_some() && is_exact(old);
        Some(dangling(reason, Some(target), Weight::broken_if(is_certain)))
    }

    /// Whether subtypes may now implement `base` in place of the old method.
    fn is_pushed_down(&self, method: Symbol, base: Symbol) -> bool {
        let is_new = |overrider: &Symbol| self.lineage.predecessor(*overrider).is_none();
        let is_removed = self.lineage.successor(method).is_none();
        is_removed
            && (self.sides.new.overriders(base).iter().any(is_new) || !self.sides.old.overriders(method).is_empty())
    }

    pub(super) fn misfit(&self, old: Option<&Reference>, new: &Reference) -> Option<Verdict> {
        let misfit = self.sides.new.misfit_as_declared(new.file, new.site)?;
        // A decorator may change what a function takes, so only a call that used to fit its declaration is suspect.
        let is_wrapped = self.sides.new.misfit(new.file, new.site).is_none();
        let was_misfit = match old {
            Some(old) if is_wrapped => self.sides.old.misfit_as_declared(old.file, old.site).is_some(),
            None if is_wrapped => return None,
            Some(old) => self.sides.old.misfit(old.file, old.site).is_some(),
            None => self.was_misfit_under_any_name(new, &misfit),
        };
        if was_misfit {
            return None;
        }
        let name = new.resolution.target().map_or_else(|| new.name.to_owned(), |now| self.new_name(now));
        let reason = match misfit {
            Misfit::TooFew { missing } => format!("too few arguments: {name} needs {}", missing.join(", ")),
            Misfit::TooMany { given, most } => format!("too many arguments: {name} takes at most {most}, not {given}"),
            Misfit::UnknownLabel(label) => format!("unknown keyword: {name} has no parameter {label}"),
        };
        let is_known = is_exact(new) || old.is_some_and(is_exact) && new.resolution.target().is_none();
        // New code may call a base method with what only the overrides take, and never run the base itself.
        let is_for_overrides = new.resolution.target().is_some_and(|now| {
            let is_wider = |overrider| !takes_all_of(self.sides.new_view(), now, overrider);
            (old.is_none() || self.lineage.predecessor(now).is_none())
                && self.sides.new.overriders(now).into_iter().any(is_wider)
        });
        let weight = Weight::broken_if(is_known && !is_for_overrides && !is_wrapped);
        Some(Verdict {
            kind: FindingKind::Arguments,
            reason,
            target: old.and_then(|old| old.resolution.target()),
            weight,
        })
    }

    /// A rename rewrites the calls, and those that did not fit before still do not.
    fn was_misfit_under_any_name(&self, new: &Reference, misfit: &Misfit) -> bool {
        let Some(target) = new.resolution.target().and_then(|now| self.lineage.predecessor(now)) else { return false };
        let Some(file) = self.sides.old_file(new.file) else { return false };
        let mut calls =
            self.sides.old.references_in(file).into_iter().filter(|old| old.resolution.target() == Some(target));
        calls.any(|old| self.sides.old.misfit(file, old.site).as_ref() == Some(misfit))
    }

    /// The site's definition is gone, and one that was there all along has silently taken over.
    pub(super) fn rebound(&self, old: &Reference, target: Symbol, new: &Reference<'v>) -> Option<Verdict> {
        let change = self.lineage.change_of(target)?;
        let now = *candidates(new).first()?;
        let is_deliberate = self.lineage.predecessor(now).is_none_or(|earlier| self.lineage.is_gone(earlier))
            || self.bindings.gained(new.file, Some(new.name)).is_some();
        if is_deliberate || change.new.is_some_and(|successor| candidates(new).contains(&successor)) {
            return None;
        }
        let reason = match self.fate(target).filter(|_| self.lineage.is_gone(target)) {
            _ if self.is_overload(now, target) => {
                format!("the {} that this meant is gone; a namesake is left", self.old_name(target))
            }
            _ if !is_exact(old) => return None,
            Some(fate) => format!("{fate}; this now means {}", self.new_place(now)),
            None if change.is_resigned => {
                format!("the signature of {} changed; this now means {}", self.old_name(target), self.new_place(now))
            }
            None => return None,
        };
        Some(Verdict { kind: FindingKind::Rebound, reason, target: Some(target), weight: Weight::Warning })
    }

    /// Whether a new symbol has the name, and stands in the file, that an old one did.
    pub(super) fn is_overload(&self, new: Symbol, old: Symbol) -> bool {
        self.sides.new_file(old.file) == Some(new.file) && self.new_name(new) == self.old_name(old)
    }
}

fn candidates<'r>(reference: &'r Reference) -> &'r [Symbol] {
    match &reference.resolution {
        Resolution::Exact(symbol) | Resolution::Likely(symbol) => std::slice::from_ref(symbol),
        Resolution::Ambiguous(candidates) => candidates,
        _ => &[],
    }
}
