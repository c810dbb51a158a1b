//! What no code names, and yet must be in use for the code around it to make sense.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

use super::{Analysis, Item, Spread, Tie};
use crate::graph::subtypes::{Heirs, lineage};
use crate::model::{Marks, Symbol};

/// So many heirs of a base that can be used by itself are not all left over.
const FEWEST_FOUND_HEIRS: usize = 3;
/// The uncalled methods of so many types do not have one name by chance.
const FEWEST_NAMESAKES: usize = 3;

impl Analysis<'_, '_> {
    /// `suspects` are not in use so far.
    pub(super) fn unnamed_ties(&self, suspects: &[Symbol], spread: &Spread) -> Vec<Tie> {
        [self.found_heirs(suspects, spread), self.shaping_methods(suspects, spread)].concat()
    }

    /// Where a base is in use and no code names most of its heirs, something looks for them: a container, or a plug-in loader.
    fn found_heirs(&self, suspects: &[Symbol], spread: &Spread) -> Vec<Tie> {
        let is_abstract = |class: Symbol| self.view.definition(class).marks.contains(Marks::ABSTRACT);
        let may_be_found = |class: &&Symbol| {
            self.view.definition(**class).kind.is_type()
                && self.view.language(class.file).settings.entry_points.finds_heirs
        };
        let bases = suspects.iter().filter(may_be_found).flat_map(|class| lineage(self.resolver, *class));
        // A mention keeps an heir in use, but may well mean a namesake.
        let naming = self
            .graph
            .dependencies()
            .filter(|edge| !edge.is_likely && spread.in_use.contains(&self.user_of(edge.from)));
        let (reached, mut ties): (FxHashSet<_>, _) = (naming.map(|edge| edge.to).collect(), Vec::new());
        for base in BTreeSet::from_iter(bases.filter(|base| spread.has(*base))) {
            let declared = Heirs::of(self.resolver, base).found.into_iter();
            let declared = declared.filter(|heir| !heir.is_structural && heir.unnamed_at.is_none());
            let heirs = declared.filter_map(|heir| heir.node.symbol());
            let heirs = heirs.filter(|heir| !is_abstract(*heir) && !self.tests.has_symbol(*heir));
            let (named, unnamed): (Vec<_>, Vec<_>) = heirs.partition(|heir| reached.contains(heir));
            if unnamed.len() > named.len() && (is_abstract(base) || unnamed.len() >= FEWEST_FOUND_HEIRS) {
                let open = unnamed.into_iter().filter(|heir| !spread.has(*heir));
                ties.extend(open.map(|heir| (Item::Symbol(base), Item::Symbol(heir))));
            }
        }
        ties
    }

    /// The public methods by which a type in use may fit an outside interface: all, if none is called or the type itself
    /// is not public, and otherwise those that several types have.
    fn shaping_methods(&self, suspects: &[Symbol], spread: &Spread) -> Vec<Tie> {
        let is_method = |member: &Symbol| {
            let definition = self.view.definition(*member);
            definition.kind.is_function() && !definition.marks.contains(Marks::CONSTRUCTOR) && self.is_public(*member)
        };
        let name_of = |method: &Symbol| self.view.definition(*method).name.as_str();
        let (mut by_owner, mut namesakes) = (BTreeMap::<_, Vec<_>>::new(), BTreeMap::<_, usize>::new());
        for method in suspects.iter().copied().filter(is_method) {
            let fits_by_shape = self.view.language(method.file).settings.entry_points.fits_by_shape;
            if let Some(owner) = self.resolver.owner(method).filter(|owner| fits_by_shape && spread.has(*owner)) {
                by_owner.entry(owner).or_default().push(method);
                *namesakes.entry(name_of(&method)).or_default() += 1;
            }
        }
        for (owner, methods) in &mut by_owner {
            let is_none_called = methods.len() == self.resolver.members(*owner).into_iter().filter(is_method).count();
            if self.is_public(*owner) && !is_none_called {
                methods.retain(|method| namesakes[name_of(method)] >= FEWEST_NAMESAKES);
            }
        }
        by_owner.into_values().flatten().map(|method| (Item::Outside, Item::Symbol(method))).collect()
    }
}
