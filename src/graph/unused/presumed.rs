//! What code outside the project may use by its name, to judge by how it is written. Nothing shows that it does.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Analysis, Item, Tie, folded};
use crate::graph::outside::{OutsideCaller, has_unknown_base, outside_caller};
use crate::graph::subtypes::{Heirs, lineage};
use crate::graph::whole::Dependency;
use crate::language::ModuleStyle;
use crate::model::{Expression, FileId, Marks, ReferenceKind, SiteId, Symbol, is_word_letter};
use crate::project::paths;
use crate::resolve::Reason;

impl Analysis<'_, '_> {
    pub(super) fn presumed_ties(&self, suspects: &[Symbol]) -> Vec<Tie> {
        let (resolver, handed, mut mixins) = (self.resolver, self.handed_types(), FxHashMap::default());
        let mut is_hook = |method: Symbol| {
            let Some(owner) = resolver.owner(method) else { return false };
            let may_be_mixed_in = self.view.language(method.file).settings.entry_points.mixins;
            self.calls_what_it_overrides(method)
                || self.is_public(method)
                    && (handed.contains(&owner)
                        || may_be_mixed_in
                            && *mixins.entry(owner).or_insert_with(|| self.has_heir_with_unknown_base(owner)))
        };
        let presumed = suspects.iter().copied().filter(|symbol| {
            resolver.marks(*symbol).contains(Marks::IMPLICIT)
                || outside_caller(resolver, *symbol) == Some(OutsideCaller::PossibleBase)
                || self.is_patch(*symbol)
                || self.view.definition(*symbol).kind.is_function() && is_hook(*symbol)
        });
        presumed.map(|symbol| (Item::Outside, Item::IfOwnerIs(symbol))).collect()
    }

    /// With their bases. Outside code that is given a type, or makes one from a setting's string, also calls its methods.
    fn handed_types(&self) -> FxHashSet<Symbol> {
        let handed_in = |file: FileId| {
            let mut edges: Vec<_> = self.graph.of(file).dependencies.iter().collect();
            edges.retain(|edge| self.view.definition(edge.to).kind.is_type());
            let name_of = |edge: &Dependency| self.view.definition(edge.to).name.as_str();
            let handed = self.handed_in(file, &edges.iter().map(|edge| name_of(edge)).collect());
            edges.retain(|edge| edge.kinds.has(ReferenceKind::Str) || handed.contains(name_of(edge)));
            edges.into_iter().map(|edge| edge.to)
        };
        let types: FxHashSet<_> = self.tests.files_outside().into_par_iter().flat_map_iter(handed_in).collect();
        types.into_iter().flat_map(|class| lineage(self.resolver, class)).collect()
    }

    /// Those of the names that a file passes to a function which is neither the project's nor the language's.
    fn handed_in<'n>(&self, file: FileId, names: &FxHashSet<&'n str>) -> FxHashSet<&'n str> {
        let (body, mut handed) = (self.view.body(file), FxHashSet::default());
        for (site, id) in body.sites.iter().zip((0..).map(SiteId)) {
            let Some(Expression::Call { arguments, .. }) = site.call.map(|call| body.expression(call)) else {
                continue;
            };
            let is_outside = || {
                let callee = self.resolver.reference(file, id);
                callee.resolution.target().is_none()
                    && !matches!(callee.reason, Some(Reason::BuiltIn | Reason::Standard))
            };
            let passed = arguments.iter().filter_map(|argument| names.get(body.last_name(argument.value)?).copied());
            handed.extend(passed.filter(|_| is_outside()));
        }
        handed
    }

    fn calls_what_it_overrides(&self, method: Symbol) -> bool {
        let name = &self.view.definition(method).name;
        let is_inherited = |reason| matches!(reason, Some(Reason::Overridden | Reason::OutsideBase));
        self.resolver.outgoing(method).iter().any(|call| call.name == name && is_inherited(call.reason))
    }

    fn has_heir_with_unknown_base(&self, mixin: Symbol) -> bool {
        let heirs = Heirs::of(self.resolver, mixin).found;
        heirs.iter().filter_map(|heir| heir.node.symbol()).any(|heir| has_unknown_base(self.resolver, heir))
    }

    /// A member that is put on something which the project did not write, or a type that is opened again for one.
    fn is_patch(&self, symbol: Symbol) -> bool {
        let owner = self.resolver.owner(symbol);
        let is_put_on = self.view.interface(symbol.file).written_owner(symbol.definition).is_some();
        let class = Some(symbol).filter(|symbol| self.view.definition(*symbol).kind.is_type()).or(owner);
        self.view.language(symbol.file).settings.entry_points.patches
            && (is_put_on && owner.is_none_or(|owner| self.is_result_of_call(owner))
                || class.is_some_and(|class| self.reopens_outside_type(class)))
    }

    /// Where all files share their names, a type of the project's own has a base, or gives its file its name.
    fn reopens_outside_type(&self, class: Symbol) -> bool {
        let (interface, definition) = (self.view.interface(class.file), self.view.definition(class));
        let settings = &self.view.language(class.file).settings;
        let stem = folded(paths::split(self.view.path(class.file)).1.split('.').next().unwrap_or_default());
        let gives_name = |id| folded(&interface.definition(id).name).ends_with(&stem);
        // A name that begins with a separator is no part of what it is written in.
        let is_absolute = !definition.name.starts_with(is_word_letter);
        let has_base = definition.own_scope.is_some_and(|own| !interface.scope(own).bases.is_empty());
        let is_built_in = definition.parent.is_none() && settings.builtins.contains(&definition.name);
        settings.modules == ModuleStyle::Namespace
            && definition.marks.contains(Marks::MERGE)
            && (is_built_in || !has_base && (is_absolute || !interface.ancestry(class.definition).any(gives_name)))
    }
}
