//! Verdicts on sites that still lead somewhere: to a mere declaration or to another symbol.

use super::overrides::is_bodiless;
use super::references::{dangling, is_exact};
use super::{FindingKind, Judge, Verdict, Weight};
use crate::model::{Marks, Symbol, SymbolKind};
use crate::resolve::{Reference, Resolution};

impl<'v> Judge<'v> {
    /// The implementation is gone, and the site leads to a prototype, a stub or an interface's method in its place.
    pub(super) fn left_with_declaration(&self, old: &Reference, target: Symbol, new: &Reference) -> Option<Verdict> {
        let (old_view, new_view) = (self.sides.old_view(), self.sides.new_view());
        let now = *candidates(new).first()?;
        let is_namesake = self.new_name(now) == self.old_name(target);
        // An interface may ask for a method as a field that holds a function.
        let was_method = old_view.definition(target).kind == SymbolKind::Method && !is_namesake;
        let is_required = |one| new_view.definition(one).marks.contains(Marks::ABSTRACT);
        let is_hollow =
            candidates(new).iter().all(|one| is_bodiless(new_view, *one) || was_method && is_required(*one));
        if !is_hollow || is_bodiless(old_view, target) {
            return None;
        }
        let is_left_over = if is_namesake {
            // A method that loses its body is abstract, which is no fault of its callers.
            let is_abstract_now =
                new_view.definition(now).kind == SymbolKind::Method && self.lineage.successor(target) == Some(now);
            // A property needs no body: whatever stores it serves it.
            let is_stored = new_view.definition(now).marks.contains(Marks::PROPERTY) && !is_required(now);
            !is_abstract_now && !is_stored
        } else {
            let binds = self.lineage.predecessor(now).is_some_and(|base| self.is_binding(base));
            binds && self.has_left(target, now) && !self.is_pushed_down(target, now)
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

    /// Whether an old method no longer implements `base`, in a type that is still there.
    fn has_left(&self, method: Symbol, base: Symbol) -> bool {
        let has_type = self.sides.old.owner(method).is_none_or(|owner| self.lineage.successor(owner).is_some());
        let resigned = self.lineage.change_of(method).filter(|change| change.is_resigned).and_then(|change| change.new);
        let is_apart = resigned.is_some_and(|now| !self.sides.new.overridden(now).contains(&base));
        has_type && (self.lineage.is_gone(method) || is_apart)
    }

    /// Whether subtypes may now implement `base` in place of the old method.
    fn is_pushed_down(&self, method: Symbol, base: Symbol) -> bool {
        let is_new = |overrider: &Symbol| self.lineage.predecessor(*overrider).is_none();
        let is_removed = self.lineage.successor(method).is_none();
        is_removed
            && (self.sides.new.overriders(base).iter().any(is_new) || !self.sides.old.overriders(method).is_empty())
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
