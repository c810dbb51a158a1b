//! Turns what a site's name was found to mean into its one target, or into a stated doubt.

use std::sync::Arc;

use smallvec::SmallVec;

use super::evidence::Reason;
use super::found::{Found, Hit, Want};
use super::links::{LinkAt, Linked};
use super::modules::paths::nearness;
use super::names::{Symbols, keep_best};
use super::solver::{Asker, Solver};
use super::value::{Callable, Place, Value};
use super::{Reference, Resolution};
use crate::model::{
    Argument, Expression, FileId, Kinds, Marks, ReferenceKind, Site, SiteId, Space, Symbol, SymbolKind, Usage,
};
use crate::project::paths::{folder_of, stem_of};

impl<'v> Solver<'v> {
    /// The first of [`Self::references`]; where there is none, one that means nothing.
    pub fn reference(&mut self, file: FileId, id: SiteId) -> Reference<'v> {
        self.references(file, id)
            .into_iter()
            .next()
            .unwrap_or_else(|| self.reference_to(file, id, Resolution::Local, None))
    }

    /// One for an ordinary site, and a second for what it runs without naming it. An operator has one only if the
    /// project declares it. A framework's site may have none, if its proviso fails, or one for each provider.
    pub fn references(&mut self, file: FileId, id: SiteId) -> SmallVec<[Reference<'v>; 1]> {
        let body = self.begin_in(file).world.body(file);
        let site = &body.sites[id.index()];
        let mut outcomes = SmallVec::<[_; 1]>::new();
        if let Some(link) = body.link_at(site) {
            match self.links().providers_for(LinkAt { file, link }) {
                Linked::Void => {}
                Linked::Missing => outcomes.push((Resolution::Unresolved, None)),
                Linked::Outside => outcomes.push((Resolution::External, Some(Reason::OutsideValue))),
                Linked::Ambiguous(candidates) => outcomes.push((Resolution::Ambiguous(candidates), None)),
                Linked::Found(targets) => outcomes.extend(targets.iter().map(|(target, guess)| {
                    (if guess.is_some() { Resolution::Likely(*target) } else { Resolution::Exact(*target) }, *guess)
                })),
            }
        } else if matches!(body.expression(site.expression), Expression::Operation { .. }) {
            if let Found::Symbols(hit) = self.inference().find(file, site.expression)
                && !hit.candidates.iter().any(|candidate| self.world.is_library(candidate.symbol.file))
            {
                let symbols: Symbols = hit.candidates.iter().map(|candidate| candidate.symbol).collect();
                let resolution = self.one_target(file, &symbols);
                let reason = self.reason(file, site, &resolution);
                outcomes.push((resolution, reason));
            }
        } else if site.proviso.is_none_or(|proviso| self.links().holds(file, proviso)) {
            let resolution = self.resolve(file, id);
            let resolution = self.by_call_sites(file, site, &resolution).unwrap_or(resolution);
            let reason = self.reason(file, site, &resolution);
            outcomes.push(match resolution {
                Resolution::Exact(target)
                    if site.proviso.is_some_and(|proviso| body.provisos[proviso.index()].likely) =>
                {
                    (Resolution::Likely(target), Some(Reason::Convention))
                }
                resolution => (resolution, reason),
            });
        }
        let mut references: SmallVec<_> =
            outcomes.into_iter().map(|(resolution, reason)| self.reference_to(file, id, resolution, reason)).collect();
        references.extend(self.implied_reference(file, id));
        references
    }

    pub fn reference_to(
        &mut self,
        file: FileId,
        id: SiteId,
        resolution: Resolution,
        reason: Option<Reason>,
    ) -> Reference<'v> {
        let body = self.world.body(file);
        let site = &body.sites[id.index()];
        let pack = match body.link_at(site) {
            Some(link) => self.world.pack_of(LinkAt { file, link }),
            None => site.proviso.and_then(|proviso| Some(body.names.get(body.provisos[proviso.index()].pack?))),
        };
        Reference {
            file,
            site: id,
            source: self.source_of(file, site),
            name: body.names.get(site.name),
            kinds: self.kinds(file, site, &resolution),
            line: site.line,
            column: site.column,
            resolution,
            reason,
            pack,
        }
    }

    /// The symbol that a site belongs to. The bases that an extension adds belong to the extended type.
    pub fn source_of(&mut self, file: FileId, site: &Site) -> Option<Symbol> {
        let extended =
            if site.kinds.has(ReferenceKind::Inh) { self.names().extended_by_site(file, site) } else { None };
        extended.or(site.holder.map(|definition| Symbol { file, definition }))
    }

    /// Why the site that was just resolved is only likely, or what its being external rests on.
    fn reason(&mut self, file: FileId, site: &Site, resolution: &Resolution) -> Option<Reason> {
        match (resolution, self.guess_so_far()) {
            (Resolution::Likely(_), guess) => guess,
            (Resolution::External, Some(_)) => Some(Reason::GuessedReceiver),
            (Resolution::External, None) => Some(match self.inference().find(file, site.expression) {
                Found::Value(Value::External(.., origin)) => {
                    self.unless_wrapped(file, site, self.world.reason_for(origin))
                }
                Found::Symbols(hit) if self.world.is_library(hit.candidates[0].symbol.file) => Reason::BuiltIn,
                _ => Reason::OutsideBase,
            }),
            _ => None,
        }
    }

    /// Where naming a function calls it, a mention of one is a call.
    fn kinds(&self, file: FileId, site: &Site, resolution: &Resolution) -> Kinds {
        let names_function =
            || resolution.target().is_some_and(|target| self.world.definition(target).kind.is_function());
        if self.may_be_bare_call(file, site) && names_function() {
            (site.kinds & Kinds::of(ReferenceKind::Ret)) | Kinds::of(ReferenceKind::Call)
        } else {
            site.kinds
        }
    }

    fn resolve(&mut self, file: FileId, id: SiteId) -> Resolution {
        let site = &self.world.body(file).sites[id.index()];
        let expression = self.world.body(file).expression(site.expression);
        if matches!(
            expression,
            Expression::Local { .. } | Expression::Parameter { .. } | Expression::TypeParameter { .. }
        ) {
            return Resolution::Local;
        }
        match self.find_site(file, id) {
            Found::Nothing | Found::Value(Value::Unknown) => Resolution::Unresolved,
            Found::Value(Value::External(..)) => Resolution::External,
            Found::Value(_) => Resolution::Local,
            Found::Ambiguous(symbols) => Resolution::Ambiguous(symbols.to_vec()),
            Found::Symbols(hit) => match self.choose_target(file, site, &hit) {
                // `self.items.size()` in `size` is as likely to be delegation as recursion.
                Resolution::Likely(target)
                    if site.holder.map(|definition| Symbol { file, definition }) == Some(target)
                        && matches!(expression, Expression::Member { .. }) =>
                {
                    Resolution::Ambiguous(vec![target])
                }
                Resolution::Likely(target)
                    if self.is_unfit_guess(file, site, &hit) || self.world.is_distant_extension(target, file) =>
                {
                    Resolution::Ambiguous(vec![target])
                }
                Resolution::Exact(target) | Resolution::Likely(target) if self.is_fallback(target) => {
                    Resolution::Ambiguous(vec![target])
                }
                resolution => resolution,
            },
        }
    }

    /// The second phase, for a member that the first left in doubt or picked from among rivals.
    fn by_call_sites(&mut self, file: FileId, site: &Site, first: &Resolution) -> Option<Resolution> {
        let want = Want::any(self.world.body(file).names.get(site.name), file);
        let is_open = self.world.rules(file).call_site_types
            && match (first, self.guess_so_far()) {
                (Resolution::Ambiguous(_), _) => true,
                (Resolution::Likely(_), Some(Reason::NameAlone | Reason::ReceiverName)) => {
                    self.guesses().has_rivals(want)
                }
                _ => false,
            };
        let Found::Symbols(hit) = is_open.then(|| self.call_sites().member(file, site.expression))?? else {
            return None;
        };
        let target = self.aside(|solver| solver.choose_target(file, site, &hit)).0.target()?;
        self.begin().guess(Reason::CallSites);
        Some(Resolution::Likely(target))
    }

    /// Whether a member was guessed by its name, and cannot take the call's arguments.
    fn is_unfit_guess(&mut self, file: FileId, site: &Site, hit: &Arc<Hit<'v>>) -> bool {
        let is_by_name =
            matches!(self.guess_so_far(), Some(Reason::NameAlone | Reason::ReceiverName | Reason::PossibleExtension));
        is_by_name
            && self.world.rules(file).is_cautious()
            && (self.arguments(file, site).zip(self.functions(file, site, hit)))
                .is_some_and(|(arguments, callable)| !self.any_fits(&callable, file, arguments))
    }

    /// Whether a symbol only stands in for a built-in of its name, on platforms that lack that.
    fn is_fallback(&self, symbol: Symbol) -> bool {
        (self.world.is(symbol, Marks::INACTIVE | Marks::DECLARATION)
            || self.world.definition(symbol).kind == SymbolKind::Macro)
            && !self.world.is_member(symbol)
            && self.world.settings(symbol.file).builtins.contains(&self.world.definition(symbol).name)
    }

    /// What a site is called with. Where naming a function calls it, a bare name is called with nothing.
    pub fn arguments(&self, file: FileId, site: &Site) -> Option<&'v [Argument]> {
        match site.call.map(|call| self.world.body(file).expression(call)) {
            Some(Expression::Call { arguments, .. }) => Some(arguments),
            _ => self.may_be_bare_call(file, site).then_some(&[]),
        }
    }

    fn may_be_bare_call(&self, file: FileId, site: &Site) -> bool {
        let is_set_apart = matches!(
            self.world.body(file).expression(site.expression),
            Expression::Name { space: Space::Function, .. }
                | Expression::Member { space: Space::Function, .. }
                | Expression::Operation { .. }
                | Expression::Wiring { .. }
                | Expression::Link(_)
        );
        // A keyword like a bare `super` passes on its own method's arguments.
        let body = self.world.body(file);
        let is_keyword = matches!(
            body.expression(site.expression),
            Expression::Super(_) | Expression::Member { usage: Usage::Called, .. }
        );
        self.world.settings(file).bare_calls && !is_set_apart && !is_keyword
    }

    pub fn choose_target(&mut self, file: FileId, site: &Site, hit: &Arc<Hit<'v>>) -> Resolution {
        let world = self.world.clone();
        let overloads = world.settings(file).overloads;
        let mut symbols: Symbols = hit.candidates.iter().map(|candidate| candidate.symbol).collect();
        match self.arguments(file, site).filter(|_| overloads || symbols.len() > 1).zip(self.functions(file, site, hit))
        {
            Some((arguments, callable)) => {
                if overloads
                    && site.call.is_some()
                    && !self.any_fits(&callable, file, arguments)
                    && let Some(other) = self.other_overloads(file, site, hit)
                {
                    return other;
                }
                let choice = self.inference().choose_overloads(&callable, file, arguments);
                symbols = choice.into_iter().filter_map(|at| callable.overloads[at].symbol).collect();
            }
            None => keep_best(&mut symbols, |symbol| world.serves_interface(*symbol)),
        }
        let Some(&first) = symbols.first() else { return Resolution::Unresolved };
        // A type that an interface asks for is named as the interface's, whatever an extension sets it to.
        if world.rules(file).interface_members_yield
            && world.definition(first).kind == SymbolKind::Type
            && world.serves_interface(first)
        {
            return self
                .names()
                .inherited_namesakes(first)
                .first()
                .map_or(Resolution::External, |asked| Resolution::Exact(*asked));
        }
        if symbols.iter().any(|symbol| world.is_library(symbol.file)) {
            return Resolution::External;
        }
        self.one_target(file, &symbols)
    }

    /// The functions that were found, with any type arguments that the site's call gives them.
    pub fn functions(&mut self, file: FileId, site: &Site, hit: &Arc<Hit<'v>>) -> Option<Arc<Callable<'v>>> {
        let first = self.world.definition(hit.candidates[0].symbol);
        first.signature.filter(|_| !first.kind.is_type() && !first.marks.contains(Marks::PROPERTY))?;
        let Value::Function(callable) =
            self.inference().value_of_found(&Found::Symbols(hit.clone()), file, Usage::Called)
        else {
            return None;
        };
        let body = self.world.body(file);
        if let Some(Expression::Call { callee, .. }) = site.call.map(|call| body.expression(call))
            && let Expression::Generic { arguments, .. } = body.expression(*callee)
        {
            let arguments = self.inference().instances(file, arguments);
            return Some(self.inference().given_types(&callable, &arguments, file));
        }
        Some(callable)
    }

    fn any_fits(&self, callable: &Callable<'v>, file: FileId, arguments: &[Argument]) -> bool {
        callable.overloads.iter().any(|overload| self.world.pair(callable, overload, file, arguments).1.is_none())
    }

    /// Where a call fits no member of its name, it may mean a function further out, or an outside base's overload.
    fn other_overloads(&mut self, file: FileId, site: &Site, hit: &Hit<'v>) -> Option<Resolution> {
        let body = self.world.body(file);
        if let Expression::Name { name, scope, space, usage, .. } = *body.expression(site.expression)
            && self.world.is_member(hit.candidates[0].symbol)
            && let Found::Symbols(outer) = self.names().find_past_members(
                Place { file, scope },
                Want { space, usage, ..Want::any(body.names.get(name), file) },
            )
            && let Some((callable, arguments)) = self.functions(file, site, &outer).zip(self.arguments(file, site))
            && self.any_fits(&callable, file, arguments)
        {
            return Some(self.choose_target(file, site, &outer));
        }
        hit.is_partial.then_some(Resolution::External)
    }

    /// Leads from prototypes and variants to their implementations, and from several of those to one if it can.
    fn one_target(&mut self, file: FileId, symbols: &[Symbol]) -> Resolution {
        let world = self.world.clone();
        let mut targets = Symbols::new();
        for target in symbols.iter().flat_map(|symbol| self.names().implementations(*symbol).to_vec()) {
            targets.extend((!targets.contains(&target)).then_some(target));
        }
        let Some(&first) = targets.first() else { return Resolution::Unresolved };
        let is_function = world.definition(first).kind.is_function();
        // Methods with the same parameters differ in nothing that a call shows, like a requirement and its default.
        if targets.len() > 1
            && is_function
            && world.is_member(first)
            && world.settings(file).overloads
            && targets[1..].iter().all(|other| self.inference().have_same_parameters(*other, first))
        {
            if !world.is(first, Marks::DECLARATION)
                && world.is(first, Marks::STATIC) == world.is(targets[1], Marks::STATIC)
            {
                self.guess(Reason::SameParameters);
                if world.rules(file).strict_guesses {
                    keep_best(&mut targets, |target| (world.is_distant_extension(*target, file), target.file != file));
                }
            }
            targets.truncate(1);
        }
        keep_best(&mut targets, |target| world.is(*target, Marks::DECLARATION));
        if targets.len() > 1 {
            self.guess(Reason::Nearest);
            if !targets.iter().all(|target| world.is_member(*target)) {
                // The caller's own folder counts most, and then being named after the prototype's header.
                let (here, header) = (world.path(file), stem_of(world.path(symbols[0].file)));
                keep_best(&mut targets, |target| {
                    let path = world.path(target.file);
                    (
                        folder_of(path) != folder_of(here),
                        stem_of(path) != header,
                        std::cmp::Reverse(nearness(path, here)),
                    )
                });
            }
            if !is_function && targets.iter().all(|target| target.file == targets[0].file) {
                targets.truncate(1);
            }
        }
        let [target] = targets[..] else { return Resolution::Ambiguous(targets.to_vec()) };
        // Which of its conditional twins is built is an assumption.
        let mut twins = world.definitions_in(world.home(target), &world.definition(target).name);
        let has_twin =
            twins.any(|twin| twin != target && world.is(twin, Marks::INACTIVE) && !world.is(twin, Marks::DECLARATION));
        // A field of a type that is only a shape may as well be that of any other type of the same shape.
        let is_of_shape = world.definition(target).kind == SymbolKind::Attr && world.is(target, Marks::STRUCTURAL);
        self.rest_on(has_twin.then_some(Reason::Conditional).or(is_of_shape.then_some(Reason::Shape)));
        if self.guess_so_far().is_some() { Resolution::Likely(target) } else { Resolution::Exact(target) }
    }
}
