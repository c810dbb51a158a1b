//! Finds the references to symbols: postings lead from each of their names to the files that must be resolved.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::solver::Solver;
use super::{Incoming, Reason, Reference, Resolution, Resolver};
use crate::language::BareMembers;
use crate::model::{Definition, Expression, FileId, ImportId, Key, Marks, SiteId, Space, Symbol, Usage};

impl<'v> Resolver<'v> {
    /// The references whose target is this very symbol. See [`Self::implementation`] and [`Self::constructed_classes`].
    pub fn incoming(&self, symbol: Symbol) -> Incoming<'v> {
        self.incoming_all(&[symbol]).pop().unwrap_or_default()
    }

    /// [`Self::incoming`] for each symbol, reading each file once. Much faster than asking one by one.
    pub fn incoming_all(&self, symbols: &[Symbol]) -> Vec<Incoming<'v>> {
        let world = &self.world;
        let searches: Vec<_> =
            symbols.par_iter().map(|symbol| self.with_solver(|solver| solver.search_plan(*symbol))).collect();
        let mut wanted: BTreeMap<FileId, FxHashSet<&str>> = BTreeMap::new();
        for (file, name) in searches.into_iter().flatten() {
            wanted.entry(file).or_default().insert(name);
        }
        let wanted = Vec::from_iter(wanted);
        let references: Vec<Vec<Reference>> = wanted
            .par_iter()
            .map(|(file, names)| self.with_solver(|solver| solver.references_named(*file, names)))
            .collect();

        let mut by_name: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        let mut by_symbol: FxHashMap<Symbol, Vec<usize>> = FxHashMap::default();
        for (position, symbol) in symbols.iter().enumerate() {
            by_name.entry(&world.definition(*symbol).name).or_default().push(position);
            by_symbol.entry(*symbol).or_default().push(position);
        }
        let mut incoming = vec![Incoming::default(); symbols.len()];
        for reference in references.into_iter().flatten() {
            if let Some(target) = reference.resolution.target() {
                by_symbol.get(&target).into_iter().flatten().for_each(|at| incoming[*at].edges.push(reference.clone()));
                for at in by_name.get(reference.name).into_iter().flatten() {
                    if self.may_reach_variant(&reference, target, symbols[*at])
                        || self.may_reach_rival(&reference, target, symbols[*at])
                    {
                        let resolution = Resolution::Ambiguous(vec![target, symbols[*at]]);
                        incoming[*at].doubts.push(Reference { resolution, ..reference.clone() });
                    }
                }
            } else {
                let doubted = by_name
                    .get(reference.name)
                    .into_iter()
                    .flatten()
                    .filter(|at| self.may_mean(&reference, symbols[**at]));
                doubted.for_each(|at| incoming[*at].doubts.push(reference.clone()));
            }
        }
        incoming
    }

    /// Whether a site's target was only picked from variants of one thing, of which `symbol` is another.
    fn may_reach_variant(&self, reference: &Reference, target: Symbol, symbol: Symbol) -> bool {
        let world = &self.world;
        let is_pick = matches!(reference.reason, Some(Reason::Conditional | Reason::Nearest | Reason::SameParameters));
        let identity = |own: Symbol| {
            let interface = world.interface(own.file);
            (interface.namespace(world.definition(own).scope), interface.qualified_name(own.definition))
        };
        is_pick
            && symbol != target
            && world.are_related(target.file, symbol.file)
            && (symbol.file == target.file || !world.is(symbol, Marks::PRIVATE))
            && identity(symbol) == identity(target)
            && self.implementation(symbol) == symbol
    }

    /// Whether a site's receiver was only taken to be of its target's type, and so may be of that of `symbol`.
    fn may_reach_rival(&self, reference: &Reference, target: Symbol, symbol: Symbol) -> bool {
        matches!(reference.reason, Some(Reason::CallSites | Reason::ReceiverName))
            && symbol != target
            && self.world.is_member(symbol)
            && self.world.are_related(target.file, symbol.file)
    }

    fn may_mean(&self, reference: &Reference, symbol: Symbol) -> bool {
        let world = &self.world;
        let body = world.body(reference.file);
        let expression = body.expression(body.sites[reference.site.index()].expression);
        let is_bare = matches!(expression, Expression::Name { .. });
        let is_reachable =
            !(is_bare && world.is_member(symbol) && world.settings(reference.file).bare_members != BareMembers::Always);
        world.are_related(reference.file, symbol.file)
            && match &reference.resolution {
                // Most operators are the language's own, so one is a doubt only where the method's type is named.
                Resolution::Unresolved if matches!(expression, Expression::Operation { .. }) => {
                    let owner = self.owner(symbol).map(|owner| world.definition(owner).name.as_str());
                    body.names.iter().any(|(_, name)| Some(name) == owner)
                }
                Resolution::Unresolved => is_reachable,
                // A guess lists the methods that override nothing, and may mean any that override those.
                Resolution::Ambiguous(candidates) => {
                    candidates.is_empty()
                        || candidates.contains(&symbol)
                        || (!is_bare
                            && world.is_member(symbol)
                            && self.overridden(symbol).iter().any(|base| candidates.contains(base)))
                }
                _ => false,
            }
    }
}

impl<'v> Solver<'v> {
    /// The files to look in for a symbol's references, each with a name that it may have there.
    pub(super) fn search_plan(&mut self, symbol: Symbol) -> Vec<(FileId, &'v str)> {
        let world = self.world.clone();
        let definition = world.definition(symbol);
        let is_sealed =
            definition.marks.contains(Marks::PRIVATE) && !world.is_header(symbol.file) && !world.is_member(symbol);
        let mut names = vec![definition.name.as_str()];
        names.extend(world.settings(symbol.file).default_export.as_deref().filter(|_| definition.kind.is_whole_file()));
        let mut plan = vec![(symbol.file, names[0])];
        let mut next = 0;
        while let Some(&name) = names.get(next) {
            let mut files = world.related_files(Key::mentions(name), symbol.file);
            if is_sealed && files.len() > 8 {
                files = self.modules().sharing_text_with(symbol.file, &files);
            }
            plan.extend(files.into_iter().map(|file| (file, name)));
            for alias in self.aliases_of(symbol, name) {
                names.extend((!names.contains(&alias)).then_some(alias));
            }
            next += 1;
        }
        // What is provided under a key is required by that key, in any language. The space's name stands for those sites.
        let mut files: Vec<_> = plan.iter().map(|(file, _)| *file).collect();
        files.sort_unstable();
        files.dedup();
        for space in self.links().spaces_offering(symbol, &files, &names) {
            let requiring = world.view.files_with(Key::requires(space));
            plan.extend(requiring.into_iter().chain([symbol.file]).map(|file| (file, space)));
        }
        // A keyword for a type can stand in any file that has a part of it, and an alias may be one for that keyword.
        if definition.kind.is_type() {
            plan.extend(world.related_files(Key::mentions(""), symbol.file).into_iter().map(|file| (file, "")));
            let unnamed = world.interface(symbol.file).aliases.iter().filter(|alias| alias.original.is_empty());
            plan.extend(unnamed.map(|alias| (symbol.file, alias.name.as_str())));
            plan.extend(self.names().merged_parts(symbol).iter().map(|part| (part.file, names[0])));
        }
        if world.is_member(symbol) && world.settings(symbol.file).call_members.contains(&definition.name) {
            plan.extend(self.files_that_may_call(symbol).into_iter().map(|file| (file, names[0])));
        }
        plan
    }

    /// The other names that imports and aliases of `name` give to a symbol.
    fn aliases_of(&mut self, symbol: Symbol, name: &'v str) -> Vec<&'v str> {
        let world = self.world.clone();
        let is_default = world.settings(symbol.file).default_export.as_deref() == Some(name);
        let mut files = world.related_files(Key::renames(name), symbol.file);
        files.extend(if is_default { world.related_files(Key::imports(""), symbol.file) } else { Vec::new() });
        let mut aliases = Vec::new();
        for file in files {
            let interface = world.interface(file);
            aliases.extend(
                interface.aliases.iter().filter(|alias| alias.original == name).map(|alias| alias.name.as_str()),
            );
            let is_alias = |other: &&Definition| world.body(file).aliased_name(other) == Some(name);
            aliases.extend(interface.definitions.iter().filter(is_alias).map(|alias| alias.name.as_str()));
            for (import, id) in interface.imports.iter().zip((0..).map(ImportId)) {
                let renamed = import.renamed().filter(|(original, _)| *original == name).map(|(_, bound)| bound);
                let Some(bound) = renamed.or(import.whole_file_name().filter(|_| is_default)) else { continue };
                // Every module has a default export, so only these are worth checking before their names are searched for.
                let leads_here = |solver: &mut Self| {
                    solver.begin();
                    solver
                        .modules()
                        .imported(file, id, Space::Any, Usage::Plain)
                        .first()
                        .is_some_and(|first| first.file == symbol.file)
                };
                aliases.extend((!is_default || leads_here(self)).then_some(bound));
            }
        }
        aliases
    }

    /// The sites with one of these names, the keywords that stand for a type, and the calls that imply such a name.
    fn references_named(&mut self, file: FileId, names: &FxHashSet<&str>) -> Vec<Reference<'v>> {
        let body = self.world.body(file);
        let is_wanted: Vec<bool> = body.names.iter().map(|(_, name)| names.contains(name)).collect();
        let is_keyword =
            |id| matches!(body.expression(id), Expression::This(_) | Expression::OwnType(_) | Expression::Super(_));
        let is_any_call = self.world.settings(file).call_members.iter().any(|name| names.contains(name.as_str()));
        let mut references = Vec::new();
        for (site, id) in body.sites.iter().zip((0..).map(SiteId)) {
            if is_wanted[site.name.index()]
                || is_keyword(site.expression)
                || body.link_at(site).is_some_and(|link| is_wanted[body.link(link).space.index()])
                || body.implied_name(site).is_some_and(|name| names.contains(name))
            {
                references.extend(self.references(file, id));
                references.extend(self.unknown_operator(file, id));
            } else if is_any_call {
                references.extend(self.implied_reference(file, id));
            }
        }
        references
    }
}
