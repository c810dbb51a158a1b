//! Turns what a site's name was found to mean into its one target, or into a stated doubt.

use super::namesakes::{Symbols, keep_best};
use super::paths::nearness;
use super::solver::{Found, Hit, Solver};
use super::value::Value;
use super::{Misfit, Reference, Resolution};
use crate::model::{
    Argument, Expression, FileId, Kinds, Marks, ReferenceKind, Site, SiteId, Space, Symbol, SymbolKind, Usage,
};

impl<'v> Solver<'v> {
    pub fn reference(&mut self, file: FileId, id: SiteId) -> Reference<'v> {
        let body = self.world.body(file);
        let site = &body.sites[id.index()];
        let resolution = self.begin().resolve(file, site);
        let holder = site.holder.map(|definition| Symbol { file, definition });
        let extended = if site.kinds.has(ReferenceKind::Inh) { self.extended_by_site(file, site) } else { None };
        Reference {
            file,
            site: id,
            source: extended.or(holder),
            name: body.names.get(site.name),
            kinds: self.kinds(file, site, &resolution),
            line: site.line,
            column: site.column,
            resolution,
        }
    }

    /// Where naming a function calls it, a mention of one is a call.
    fn kinds(&self, file: FileId, site: &Site, resolution: &Resolution) -> Kinds {
        let names_function =
            || resolution.target().is_some_and(|target| self.world.definition(target).kind.is_function());
        let is_set_apart = matches!(
            self.world.body(file).expression(site.expression),
            Expression::Name { space: Space::Function, .. }
                | Expression::Member { space: Space::Function, .. }
                | Expression::Wiring { .. }
        );
        if self.world.settings(file).bare_calls && !is_set_apart && names_function() {
            (site.kinds & Kinds::of(ReferenceKind::Ret)) | Kinds::of(ReferenceKind::Call)
        } else {
            site.kinds
        }
    }

    fn resolve(&mut self, file: FileId, site: &Site) -> Resolution {
        let expression = self.world.body(file).expression(site.expression);
        if matches!(
            expression,
            Expression::Local { .. } | Expression::Parameter { .. } | Expression::TypeParameter { .. }
        ) {
            return Resolution::Local;
        }
        match self.find(file, site.expression) {
            Found::Nothing | Found::Value(Value::Unknown) => Resolution::Unresolved,
            Found::Value(Value::External(..)) => Resolution::External,
            Found::Value(_) => Resolution::Local,
            Found::Ambiguous(symbols) => Resolution::Ambiguous(symbols.to_vec()),
            Found::Symbols(hit) => self.choose_target(file, site, &hit),
        }
    }

    fn arguments(&self, file: FileId, site: &Site) -> Option<&'v [Argument]> {
        match self.world.body(file).expression(site.call?) {
            Expression::Call { arguments, .. } => Some(arguments),
            _ => None,
        }
    }

    fn choose_target(&mut self, file: FileId, site: &Site, hit: &Hit<'v>) -> Resolution {
        let world = self.world.clone();
        let mut symbols: Symbols = hit.candidates.iter().map(|candidate| candidate.symbol).collect();
        let arguments = self.arguments(file, site).or(world.settings(file).bare_calls.then_some(&[]));
        if let Some(arguments) = arguments.filter(|_| symbols.len() > 1)
            && let Value::Function(callable) =
                self.value_of_found(&Found::Symbols(hit.clone().into()), file, Usage::Called)
        {
            let choice = self.choose_overloads(&callable, file, arguments);
            symbols = choice.into_iter().filter_map(|at| callable.overloads[at].symbol).collect();
        }
        if arguments.is_none() {
            keep_best(&mut symbols, |symbol| world.serves_interface(*symbol));
        }
        // A type that an interface asks for is named as the interface's, whatever an extension sets it to.
        if let Some(&first) = symbols
            .first()
            .filter(|first| world.definition(**first).kind == SymbolKind::Type && world.serves_interface(**first))
            && !world.settings(file).overloads
        {
            return self
                .inherited_namesakes(first)
                .first()
                .map_or(Resolution::External, |asked| Resolution::Exact(*asked));
        }
        if symbols.iter().any(|symbol| world.is_library(symbol.file)) {
            return Resolution::External;
        }
        let mut targets = Symbols::new();
        for symbol in symbols {
            targets.extend(
                self.implementations(symbol)
                    .iter()
                    .copied()
                    .filter(|target| !targets.contains(target))
                    .collect::<Symbols>(),
            );
        }
        keep_best(&mut targets, |target| world.is(*target, Marks::DECLARATION));
        if targets.len() > 1 {
            self.guessed = true;
            let are_overloads = targets.iter().all(|target| world.is_member(*target))
                || targets.iter().all(|target| target.file == targets[0].file);
            if !are_overloads {
                keep_best(&mut targets, |target| {
                    std::cmp::Reverse(nearness(world.path(target.file), world.path(file)))
                });
            }
            // Variants that are neither functions nor told apart by arguments are one thing to the reader.
            if targets
                .iter()
                .all(|target| target.file == targets[0].file && !world.definition(*target).kind.is_function())
            {
                targets.truncate(1);
            }
        }
        if let [target] = targets[..] {
            // Which of its conditional twins is built is an assumption.
            let mut twins = world.definitions_in(world.home(target), &world.definition(target).name);
            self.guessed |= twins
                .any(|twin| twin != target && world.is(twin, Marks::INACTIVE) && !world.is(twin, Marks::DECLARATION));
        }
        match targets[..] {
            [] => Resolution::Unresolved,
            [target] if self.guessed => Resolution::Likely(target),
            [target] => Resolution::Exact(target),
            _ => Resolution::Ambiguous(targets.to_vec()),
        }
    }

    /// The first overload's misfit, if the arguments fit none.
    pub fn misfit(&mut self, file: FileId, id: SiteId) -> Option<Misfit> {
        let world = self.world.clone();
        let site = &world.body(file).sites[id.index()];
        let arguments = self.arguments(file, site)?;
        let found = self.begin().find(file, site.expression);
        let callee = self.value_of_found(&found, file, Usage::Called);
        let callable = self.callable(&callee, file)?;
        let mut misfits = Vec::new();
        for overload in &callable.overloads {
            let symbol = overload
                .symbol
                .filter(|symbol| !world.is_library(symbol.file) && !world.is(*symbol, Marks::WRAPPED))?;
            let mut misfit = self.pair(&callable, overload, file, arguments).1;
            if world.settings(symbol.file).loose_arity {
                misfit = misfit.filter(|misfit| matches!(misfit, Misfit::UnknownLabel(_)));
            }
            misfits.push((symbol, misfit));
        }
        // Behind stubs, callers see only the stubs, but a definition that no longer fits its prototype's calls is broken too.
        let is_stub = |(symbol, _): &(Symbol, _)| world.is(*symbol, Marks::DECLARATION);
        let settings = world.settings(file);
        if !settings.overloads && settings.modules == crate::language::ModuleStyle::File && misfits.iter().any(is_stub)
        {
            let behind = misfits.iter().find(|entry| !is_stub(entry)).and_then(|(_, misfit)| misfit.clone());
            misfits.retain(is_stub);
            if behind.is_some() {
                return behind;
            }
        } else if !settings.overloads
            && let Some(target) = self.reference(file, id).resolution.target()
        {
            let signature = world
                .definition(target)
                .signature
                .filter(|_| misfits.iter().all(is_stub) && callable.constructs.is_none());
            if let Some(signature) = signature {
                let overload = super::value::Overload {
                    file: target.file,
                    signature,
                    symbol: Some(target),
                    bindings: Default::default(),
                };
                return self.pair(&callable, &overload, file, arguments).1;
            }
        }
        misfits.into_iter().map(|(_, misfit)| misfit).collect::<Option<Vec<_>>>()?.into_iter().next()
    }
}
