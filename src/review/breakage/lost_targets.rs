//! Verdicts on sites that have lost their target: why, and how sure it is that nothing took its place.

use std::sync::PoisonError;

use super::bindings::imports_in;
use super::references::{dangling, is_bare, is_exact, is_key, is_of_known_shape};
use super::{Judge, Verdict, Weight};
use crate::model::{Certainty, FileId, Key, Marks, SiteId, Symbol};
use crate::resolve::{Reason, Reference, Resolution};
use crate::review::ChangeKind;
use crate::review::heritage::outside_bases;

/// How many files are searched for a sign that a dependency has a member of some name.
const MAX_WITNESS_FILES: usize = 100;

impl<'v> Judge<'v> {
    /// The site is no longer an edge, or only a guess.
    pub(super) fn lost(&self, old: &Reference<'v>, target: Symbol, new: &Reference<'v>) -> Option<Verdict> {
        let is_external = new.resolution == Resolution::External;
        if is_external && self.is_outsourced(old.file, new.file, new.name, target) {
            return None;
        }
        let owner = self.sides.old.owner(target);
        // What a function hands out may have been wrapped in something that is not followed.
        let is_handed_out = self.sides.old_view().definition(target).marks.contains(Marks::LOCAL)
            || self.sides.old_view().interface(target.file).is_in_literal(target.definition);
        let is_out_of_sight = is_handed_out && self.sides.new.has_opaque_receiver(new);
        let fate = self.fate(target).filter(|_| !self.suspects.still_inherited.contains(&target));
        let Some(reason) = fate.or_else(|| self.lost_route(old, target)) else {
            let reason = format!("{} can no longer be reached from here", self.old_name(target));
            // An alias that is pointed at a wrapper has lost nothing, though the wrapper may not be understood.
            let name = self.sides.old_view().definition(target).name.as_str();
            let is_redirected = self.bindings.unaliased.get(name) == Some(&true);
            let is_rewritten =
                self.sides.pair_of_new(new.file).is_some_and(|pair| pair.lines.edit_at_new(new.line).is_some());
            let weight = match (&new.resolution, owner) {
                _ if !is_exact(old) || is_redirected => return None,
                (Resolution::Unresolved, None) if !is_out_of_sight => Weight::Broken,
                (_, None) => Weight::Warning,
                (Resolution::Unresolved, Some(_)) if !is_rewritten => Weight::KnockOn,
                // The receiver's type is only less well known, or is now a dependency's.
                (_, Some(_)) => return None,
            };
            return Some(dangling(reason, Some(target), weight));
        };

        let may_come_from_outside = || {
            let mut files = [Some(new.file), self.sides.new_file(target.file)].into_iter().flatten();
            files.any(|file| self.bindings.gained(file, None) == Some(Certainty::External))
                || owner.is_some() && (new.reason == Some(Reason::BuiltIn) || self.may_be_inherited(target))
        };
        // The receiver's type is still known, and lacks the field.
        let is_lacking = is_external && is_of_known_shape(self.sides.old_view(), old) && self.has_left_shape(target);
        let is_unplaced_key = new.resolution == Resolution::Unresolved && is_key(self.sides.new_view(), new);
        let weight = match owner.filter(|owner| self.lineage.successor(*owner).is_none()) {
            _ if is_exact(old) && (is_out_of_sight || is_external && may_come_from_outside()) => Weight::Warning,
            None if is_unplaced_key => Weight::Warning,
            Some(owner) => Weight::AsItsOwner { owner, was_exact: is_exact(old) },
            None => Weight::broken_if(is_exact(old) || is_lacking),
        };
        Some(dangling(reason, Some(target), weight))
    }

    /// Whether a field is gone from a type that is written in place, while something of that type is left.
    fn has_left_shape(&self, field: Symbol) -> bool {
        let interface = self.sides.old_view().interface(field.file);
        let scope = interface.definition(field.definition).scope;
        let mut fields = interface.definition_ids().filter(|id| interface.definition(*id).scope == scope);
        self.lineage.is_gone(field)
            && fields.any(|definition| self.lineage.successor(Symbol { definition, ..field }).is_some())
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

    /// Whether a member that a type has lost may reach it from a dependency, whose members cannot be seen.
    fn may_be_inherited(&self, member: Symbol) -> bool {
        if !self.lineage.is_gone(member) {
            return true;
        }
        let (view, change) = (self.sides.old_view(), self.lineage.change_of(member).map(|change| change.kind));
        let definition = view.definition(member);
        let class = self.sides.old.owner(member).and_then(|class| self.lineage.successor(class));
        let has_bases = class.is_none_or(|class| !outside_bases(self.sides.new, class).is_empty());
        // A method is often removed to make way for one that a decorator of its type generates.
        let is_decorated = |class| {
            let class = self.sides.new_view().definition(class);
            class.span.start < class.header.start
        };
        let makes_way = change == Some(ChangeKind::Removed)
            && !definition.marks.contains(Marks::STATIC)
            && class.is_some_and(is_decorated);
        let known = || self.outside_members.lock().unwrap_or_else(PoisonError::into_inner);
        let remembered = known().get(&member).copied();
        let is_likely =
            remembered.unwrap_or_else(|| (has_bases || makes_way) && self.is_member_outside(&definition.name));
        known().insert(member, is_likely);
        is_likely
    }

    /// Whether some dependency is known to have a member of this name.
    fn is_member_outside(&self, name: &str) -> bool {
        let view = self.sides.old_view();
        view.files_with(Key::mentions(name)).into_iter().take(MAX_WITNESS_FILES).any(|file| {
            let body = view.body(file);
            let sites = body.sites.iter().enumerate().filter(|(_, site)| body.names.get(site.name) == name);
            let mut references = sites.map(|(site, _)| self.sides.old.reference(file, SiteId::new(site)));
            references.any(|reference| reference.resolution == Resolution::External && !is_bare(view, &reference))
        })
    }
}
