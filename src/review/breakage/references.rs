//! Compares what each site meant with what it means.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::site_pairs::{SiteKey, SitePairs};
use super::{Breakage, Finding, FindingKind, Judge, Verdict, Weight};
use crate::graph::walk::Node;
use crate::index::View;
use crate::model::{Expression, FileId, ReferenceKind, Site, SiteId, Symbol};
use crate::resolve::{Reason, Reference, Resolution};
use crate::review::ChangeKind;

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
        let uses: Vec<_> = self.sides.new.incoming_all(&arrivals).into_iter().flat_map(|found| found.edges).collect();
        sites.extend(uses.iter().map(key));
        // Where a function is taken as a value, a local may hold it.
        let takers = uses.iter().filter(|edge| !edge.kinds.has(ReferenceKind::Call)).map(|edge| edge.file);
        sites.extend(
            BTreeSet::from_iter(takers).into_iter().flat_map(|file| calls_of_locals(self.sides.new_view(), file)),
        );
        sites.extend(doubts.keys());
        sites.extend(self.links_at_risk());

        let sites: Vec<_> = sites.into_iter().collect();
        let findings = sites.par_iter().filter_map(|&site| {
            let new = self.sides.new.reference(site.0, site.1);
            let verdict = match pairs.to_old(site).map(|(file, site)| self.sides.old.reference(file, site)) {
                Some(old) => match old.resolution.target() {
                    Some(target) if self.is_link(&new) => {
                        self.unlinked(&old, target, &new).or_else(|| self.misfit(Some(&old), &new))
                    }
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
            return self.misfit_with_successor(old, target, new).or_else(|| self.lost(old, target, new));
        }
        self.left_with_declaration(old, target, new)
            .or_else(|| self.misfit(Some(old), new))
            .or_else(|| self.misfit_with_successor(old, target, new))
            .or_else(|| self.rebound(old, target, new))
            .or_else(|| self.misfit_with_alternative(old, target, new))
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
            Resolution::Local => {
                self.misfit(Some(&self.sides.old.through_local(old)?), &self.sides.new.through_local(new)?)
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
        let is_presumed_outside = new.reason == Some(Reason::Undefined);
        if new.resolution != Resolution::Unresolved && !is_presumed_outside {
            return self.misfit(None, new);
        }
        // A key of a record whose type is unknown says nothing about any type's fields.
        let target = *self.departed.get(new.name).filter(|_| !is_key(self.sides.new_view(), new))?;
        let is_bare = is_bare(self.sides.new_view(), new);
        let is_free = self.sides.old.owner(target).is_none();
        let is_kin =
            self.sides.old_view().language(target.file).family() == self.sides.new_view().language(new.file).family();
        let weight = Weight::broken_if(is_bare && is_free && !is_presumed_outside);
        is_kin.then_some(dangling(self.fate(target)?, Some(target), weight))
    }
}

pub(super) fn dangling(reason: String, target: Option<Symbol>, weight: Weight) -> Verdict {
    Verdict { kind: FindingKind::Dangling, reason, target, weight }
}

fn key(reference: &Reference) -> SiteKey {
    (reference.file, reference.site)
}

pub(super) fn is_key(view: &View, reference: &Reference) -> bool {
    matches!(expression_of(view, reference), Expression::Key { .. })
}

/// Whether a site names a field of a type that is written in place, and it is certain that it is that type's.
pub(super) fn is_of_known_shape(view: &View, reference: &Reference) -> bool {
    reference.reason == Some(Reason::Shape)
        && matches!(expression_of(view, reference), Expression::Key { inferred: false, .. } | Expression::Member { .. })
}

fn calls_of_locals(view: &View, file: FileId) -> impl Iterator<Item = SiteKey> {
    let body = view.body(file);
    let is_of_local = |site: &Site| matches!(body.expression(site.expression), Expression::Local { .. });
    body.sites.iter().zip(0..).filter(move |(site, _)| is_of_local(site)).map(move |(_, id)| (file, SiteId(id)))
}

fn expression_of<'v>(view: &'v View, reference: &Reference) -> &'v Expression {
    let body = view.body(reference.file);
    body.expression(body.sites[reference.site.index()].expression)
}

pub(super) fn is_exact(reference: &Reference) -> bool {
    matches!(reference.resolution, Resolution::Exact(_))
}

/// Whether the name stands alone, with no receiver or qualifier.
pub(super) fn is_bare(view: &View, reference: &Reference) -> bool {
    matches!(expression_of(view, reference), Expression::Name { .. } | Expression::Import(_))
}
