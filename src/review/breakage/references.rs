//! Compares what each site meant with what it means.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::bindings::imports_in;
use super::site_pairs::{SiteKey, SitePairs};
use super::{Breakage, Finding, FindingKind, Judge, Verdict, Weight};
use crate::graph::walk::Node;
use crate::index::View;
use crate::model::{Certainty, Expression, FileId, Key, Marks, SiteId, Symbol, SymbolKind};
use crate::resolve::{Misfit, Reference, Resolution};
use crate::review::ChangeKind;

/// How many files are searched for a sign that a dependency has a member of some name.
const MAX_WITNESS_FILES: usize = 100;

impl<'v> Judge<'v> {
    /// Also fills in who is bereft and what could not be judged.
    pub(super) fn references(&self, breakage: &mut Breakage) -> Vec<Finding> {
        let pairs = SitePairs::of(self.sides, self.lineage);
        let mut sites = BTreeSet::new();
        for file in self.sides.pairs.iter().filter_map(|pair| pair.new) {
            sites.extend((0..self.sides.new_view().body(file).sites.len()).map(|site| (file, SiteId::new(site))));
        }

        let suspects: Vec<_> = self.suspects.old.iter().copied().collect();
        let mut doubts = FxHashMap::default();
        for (suspect, incoming) in suspects.iter().zip(self.sides.old.incoming_all(&suspects)) {
            let change = self.lineage.change_of(*suspect);
            for edge in &incoming.edges {
                let Some(site) = pairs.to_new(key(edge)) else { continue };
                sites.insert(site);
                if change.is_some_and(|change| change.kind == ChangeKind::Removed) {
                    let user = Node::holding(&self.sides.new.reference(site.0, site.1));
                    breakage.bereft.push((user, *suspect, !is_exact(edge)));
                }
            }
            if change.is_some_and(|change| change.is_resigned) || self.lineage.is_gone(*suspect) {
                doubts.extend(incoming.doubts.iter().filter_map(|doubt| Some((pairs.to_new(key(doubt))?, doubt.name))));
            }
        }
        let arrivals: Vec<_> = self.suspects.new.iter().copied().collect();
        sites.extend(self.sides.new.incoming_all(&arrivals).iter().flat_map(|incoming| &incoming.edges).map(key));
        sites.extend(doubts.keys());

        let sites: Vec<_> = sites.into_iter().collect();
        let findings = sites.par_iter().filter_map(|&site| {
            let new = self.sides.new.reference(site.0, site.1);
            let verdict = match pairs.to_old(site).map(|(file, site)| self.sides.old.reference(file, site)) {
                Some(old) => match old.resolution.target() {
                    Some(target) => self.bound_before(&old, target, &new),
                    None => self.unbound_before(&old, &new),
                },
                None => self.written_now(&new),
            }?;
            let Reference { file, line, column, .. } = new;
            Some((site, Finding { file, line, column, name: new.name.to_owned(), holder: new.source, verdict }))
        });
        let (judged, findings): (Vec<_>, Vec<_>) = findings.unzip();
        for (_, name) in doubts.into_iter().filter(|(site, _)| judged.binary_search(site).is_err()) {
            *breakage.unjudged.entry(name.to_owned()).or_default() += 1;
        }
        findings
    }

    fn bound_before(&self, old: &Reference<'v>, target: Symbol, new: &Reference<'v>) -> Option<Verdict> {
        let successor = self.lineage.successor(target).filter(|_| !self.lineage.is_gone(target));
        let is_namesake = |other: &Symbol| self.is_overload(*other, target);
        let is_still_bound = match &new.resolution {
            Resolution::Local => return None,
            Resolution::Exact(_) => true,
            Resolution::Likely(now) if Some(*now) == successor => {
                !is_exact(old) || self.sides.new.owner(*now).is_some()
            }
            Resolution::Likely(now) => is_namesake(now),
            Resolution::Ambiguous(candidates) => !candidates.is_empty() && candidates.iter().all(is_namesake),
            Resolution::External | Resolution::Unresolved => false,
        };
        if !is_still_bound {
            return self.lost(old, target, new);
        }
        self.left_with_declaration(old, target, new)
            .or_else(|| self.misfit(Some(old), new))
            .or_else(|| self.rebound(target, new))
    }

    fn unbound_before(&self, old: &Reference<'v>, new: &Reference<'v>) -> Option<Verdict> {
        let is_adrift = new.resolution.target().is_none() && new.resolution != Resolution::Local;
        match &old.resolution {
            Resolution::Ambiguous(candidates)
                if is_adrift && !candidates.is_empty() && candidates.iter().all(|one| self.lineage.is_gone(*one)) =>
            {
                Some(dangling(self.fate(candidates[0])?, Some(candidates[0]), Weight::Warning))
            }
            Resolution::External if is_adrift && is_bare(self.sides.new_view(), new) => {
                let is_replaced =
                    [Some(new.name), None].iter().any(|name| self.bindings.gained(new.file, *name).is_some());
                let is_lost = self.bindings.has_lost(old.file, old.name) && !is_replaced;
                (is_lost && new.resolution != Resolution::External)
                    .then(|| dangling(format!("{} is no longer imported", new.name), None, Weight::Broken))
            }
            // A call that only now resolves may have been wrong all along.
            Resolution::Ambiguous(candidates) if candidates.iter().any(|one| self.suspects.old.contains(one)) => {
                self.misfit(Some(old), new)
            }
            _ => None,
        }
    }

    /// A site that the change itself wrote.
    fn written_now(&self, new: &Reference<'v>) -> Option<Verdict> {
        if new.resolution != Resolution::Unresolved {
            return self.misfit(None, new);
        }
        let target = *self.departed.get(new.name)?;
        let is_bare = is_bare(self.sides.new_view(), new);
        let is_free = self.sides.old.owner(target).is_none();
        let is_kin =
            self.sides.old_view().language(target.file).family() == self.sides.new_view().language(new.file).family();
        let weight = Weight::broken_if(is_bare && is_free);
        is_kin.then_some(dangling(self.fate(target)?, Some(target), weight))
    }

    /// The site is no longer an edge, or only a guess.
    fn lost(&self, old: &Reference<'v>, target: Symbol, new: &Reference<'v>) -> Option<Verdict> {
        let is_external = new.resolution == Resolution::External;
        if is_external && self.is_outsourced(old.file, new.file, new.name, target) {
            return None;
        }
        let owner = self.sides.old.owner(target);
        let Some(reason) = self.fate(target).or_else(|| self.lost_route(old, target)) else {
            let reason = format!("{} can no longer be reached from here", self.old_name(target));
            let weight = match (&new.resolution, owner) {
                _ if !is_exact(old) => return None,
                (Resolution::Unresolved, None) => Weight::Broken,
                (_, None) => Weight::Warning,
                (Resolution::Unresolved, Some(_)) => Weight::KnockOn,
                // The receiver's type is only less well known, or is now a dependency's.
                (_, Some(_)) => return None,
            };
            return Some(dangling(reason, Some(target), weight));
        };

        let may_come_from_outside = || {
            let mut files = [Some(new.file), self.sides.new_file(target.file)].into_iter().flatten();
            files.any(|file| self.bindings.gained(file, None) == Some(Certainty::External))
                || owner.is_some() && (!self.lineage.is_gone(target) || self.is_member_outside(old.name))
        };
        let weight = match owner.filter(|owner| self.lineage.successor(*owner).is_none()) {
            _ if !is_exact(old) || is_external && may_come_from_outside() => Weight::Warning,
            Some(owner) => Weight::AsItsOwner(owner),
            None => Weight::Broken,
        };
        Some(dangling(reason, Some(target), weight))
    }

    /// Why a symbol that is itself as it was cannot be named here any more.
    fn lost_route(&self, old: &Reference, target: Symbol) -> Option<String> {
        if let Some(class) = self.suspects.disinherited.get(&target) {
            return Some(format!("{} no longer inherits {}", self.old_name(*class), self.old_name(target)));
        }
        let is_bare = is_bare(self.sides.old_view(), old);
        if is_bare && self.bindings.has_lost(old.file, old.name) {
            return Some(format!("{} is no longer imported", old.name));
        }
        self.lost_export(old.file, old.name).filter(|_| is_bare || self.sides.old.owner(target).is_none())
    }

    /// Says so if a module that a file imports has stopped passing on a name.
    pub(super) fn lost_export(&self, old_file: FileId, name: &str) -> Option<String> {
        let losers = self.bindings.lost_names.get(name)?;
        let module = self.imported_files(old_file).find(|file| losers.contains(file))?;
        Some(format!("{} no longer provides {name}", (self.shown_path)(self.sides.old_view().path(module))))
    }

    /// Whether the change took the name from a dependency instead: here, where it was defined, or on the way.
    pub(super) fn is_outsourced(&self, old_file: FileId, new_file: FileId, name: &'v str, target: Symbol) -> bool {
        let takes = |file| self.bindings.gained(file, Some(name)) == Some(Certainty::External);
        let on_the_way = self.bindings.lost_names.get(name).into_iter().flatten().copied();
        let on_the_way = on_the_way.filter(|loser| self.imported_files(old_file).any(|file| file == *loser));
        takes(new_file) || on_the_way.chain([target.file]).filter_map(|file| self.sides.new_file(file)).any(takes)
    }

    fn imported_files(&self, old_file: FileId) -> impl Iterator<Item = FileId> {
        let imports = imports_in(self.sides.old_view(), Some(old_file));
        imports.flat_map(|(file, id, _)| self.sides.old.import_target(file, id).files)
    }

    /// Whether some dependency is known to have a member of this name, which an inherited one could then be.
    fn is_member_outside(&self, name: &str) -> bool {
        let view = self.sides.old_view();
        view.files_with(Key::mentions(name)).into_iter().take(MAX_WITNESS_FILES).any(|file| {
            let body = view.body(file);
            let sites = body.sites.iter().enumerate().filter(|(_, site)| body.names.get(site.name) == name);
            let mut references = sites.map(|(site, _)| self.sides.old.reference(file, SiteId::new(site)));
            references.any(|reference| reference.resolution == Resolution::External && !is_bare(view, &reference))
        })
    }

    /// The implementation is gone, and the site leads to a prototype or a stub of it.
    fn left_with_declaration(&self, old: &Reference, target: Symbol, new: &Reference) -> Option<Verdict> {
        let now = new.resolution.target()?;
        let [before, after] = [self.sides.old_view().definition(target), self.sides.new_view().definition(now)];
        // A method that loses its body is abstract, which is no fault of its callers.
        let is_made_abstract = after.kind == SymbolKind::Method && self.lineage.successor(target) == Some(now);
        let is_hollow = (after.marks - before.marks).contains(Marks::DECLARATION) && !is_made_abstract;
        if !is_hollow || self.new_name(now) != self.old_name(target) {
            return None;
        }
        let reason = match self.fate(target) {
            Some(fate) => format!("{fate}; only a declaration is left"),
            None => format!("only a declaration of {} is left", self.old_name(target)),
        };
        let is_changed = self.lineage.change_of(target).is_some();
        Some(dangling(reason, Some(target), Weight::broken_if(is_changed && is_exact(old) && is_exact(new))))
    }

    fn misfit(&self, old: Option<&Reference>, new: &Reference) -> Option<Verdict> {
        let misfit = self.sides.new.misfit(new.file, new.site)?;
        let was_misfit = match old {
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
        let weight = Weight::broken_if(is_exact(new) || old.is_some_and(is_exact) && new.resolution.target().is_none());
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
    fn rebound(&self, target: Symbol, new: &Reference<'v>) -> Option<Verdict> {
        let change = self.lineage.change_of(target)?;
        let now = match &new.resolution {
            Resolution::Ambiguous(candidates) => {
                *candidates.first().filter(|_| !candidates.iter().any(|one| Some(*one) == change.new))?
            }
            resolution => resolution.target()?,
        };
        let is_deliberate =
            self.lineage.predecessor(now).is_none() || self.bindings.gained(new.file, Some(new.name)).is_some();
        if is_deliberate || Some(now) == change.new {
            return None;
        }
        let reason = match self.fate(target).filter(|_| self.lineage.is_gone(target)) {
            _ if self.is_overload(now, target) => {
                format!("the {} that this meant is gone; a namesake is left", self.old_name(target))
            }
            Some(fate) => format!("{fate}; this now means {}", self.new_place(now)),
            None => return None,
        };
        Some(Verdict { kind: FindingKind::Rebound, reason, target: Some(target), weight: Weight::Warning })
    }

    /// Whether a new symbol has the name, and stands in the file, that an old one did.
    fn is_overload(&self, new: Symbol, old: Symbol) -> bool {
        self.sides.new_file(old.file) == Some(new.file) && self.new_name(new) == self.old_name(old)
    }
}

fn dangling(reason: String, target: Option<Symbol>, weight: Weight) -> Verdict {
    Verdict { kind: FindingKind::Dangling, reason, target, weight }
}

fn key(reference: &Reference) -> SiteKey {
    (reference.file, reference.site)
}

fn is_exact(reference: &Reference) -> bool {
    matches!(reference.resolution, Resolution::Exact(_))
}

/// Whether the name stands alone, with no receiver or qualifier.
fn is_bare(view: &View, reference: &Reference) -> bool {
    let body = view.body(reference.file);
    let expression = body.expression(body.sites[reference.site.index()].expression);
    matches!(expression, Expression::Name { .. } | Expression::Import(_))
}
