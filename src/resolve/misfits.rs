//! Tells whether a call's arguments fit what it calls. Where there is any doubt, they do.

use super::solver::Solver;
use super::value::{Callable, Overload, Value};
use super::{Misfit, Reason, Reference, Resolver};
use crate::model::{Argument, Expression, FileId, Marks, ParameterFlags, Site, SiteId, Symbol, Usage};

/// What the asker knows of a call, or wants to know the outcome of.
#[derive(Debug, Default, Clone, Copy)]
pub(crate) struct Supposing {
    /// No decorator changes what the target takes.
    pub undecorated: bool,
    /// A lone argument that is a call has one result.
    pub one_result: bool,
    /// It means this function, whatever it resolves to.
    pub target: Option<Symbol>,
}

impl Resolver<'_> {
    /// Why a call's arguments fit no overload of its target, as far as its language minds.
    pub fn misfit(&self, file: FileId, site: SiteId, supposing: Supposing) -> Option<Misfit> {
        self.with_solver(|solver| solver.misfit(file, site, supposing))
    }

    /// Whether a call was led to its target by names alone, and its arguments speak against that.
    pub fn is_misguess(&self, call: &Reference<'_>) -> bool {
        matches!(call.reason, Some(Reason::NameAlone | Reason::ReceiverName))
            && self.misfit(call.file, call.site, Supposing::default()).is_some()
    }
}

impl<'v> Solver<'v> {
    /// The first overload's misfit, if the arguments fit none.
    pub(super) fn misfit(&mut self, file: FileId, id: SiteId, supposing: Supposing) -> Option<Misfit> {
        let exempt = if supposing.undecorated { Marks::empty() } else { Marks::WRAPPED };
        let world = self.world.clone();
        let site = &world.body(file).sites[id.index()];
        let arguments = self.arguments(file, site)?;
        let arguments = &self.spread(file, arguments, supposing)?;
        let reference = supposing.target.is_none().then(|| self.reference(file, id));
        let target = supposing.target.or_else(|| reference.as_ref()?.resolution.target());
        let target = target.or_else(|| self.held_function(file, site));
        let target = target.filter(|target| !world.is(*target, exempt | Marks::PROPERTY))?;
        // A variable may be given another function, and where there are overloads a bare name may only pass one on.
        let kind = world.definition(target).kind;
        if kind.is_value() || (site.call.is_none() && (!kind.is_function() || world.settings(file).overloads)) {
            return None;
        }
        if kind.is_function() && world.definition(target).declared_type.is_some() {
            return self.misfit_with_type(target, file, arguments);
        }
        // The site's expression does not lead to a target that only call sites suggest.
        if reference.is_none_or(|reference| reference.reason == Some(Reason::CallSites)) {
            let callable = Callable { overloads: Vec::new(), is_bound: self.is_bound(file, site), constructs: None };
            return self.misfit_with_symbol(&callable, target, file, arguments);
        }
        let found = self.inference().find(file, site.expression);
        let callee = self.inference().value_of_found(&found, file, Usage::Called);
        let callable = self.inference().callable(&callee, file)?;
        if self.is_copy(&callable, file, arguments) {
            return None;
        }
        let mut misfits = Vec::new();
        for overload in &callable.overloads {
            let symbol =
                overload.symbol.filter(|symbol| !world.is_library(symbol.file) && !world.is(*symbol, exempt))?;
            misfits
                .push((world.is(symbol, Marks::DECLARATION), self.misfit_with(&callable, overload, file, arguments)));
        }
        let settings = world.settings(file);
        if !settings.overloads && misfits.iter().any(|(is_stub, _)| *is_stub) {
            // Callers see only stubs and prototypes, yet it is the definition behind them that runs.
            let behind = misfits.iter().find(|(is_stub, _)| !is_stub).map(|(_, misfit)| misfit.clone());
            let behind = behind.unwrap_or_else(|| self.misfit_with_symbol(&callable, target, file, arguments));
            if behind.is_some() || !settings.rules.stubs_decide_calls {
                return behind;
            }
            misfits.retain(|(is_stub, _)| *is_stub);
        }
        misfits.into_iter().map(|(_, misfit)| misfit).collect::<Option<Vec<_>>>()?.into_iter().next()
    }

    fn misfit_with(
        &mut self,
        callable: &Callable<'v>,
        overload: &Overload<'v>,
        file: FileId,
        arguments: &[Argument],
    ) -> Option<Misfit> {
        let settings = self.world.settings(overload.file);
        let misfit = self.world.pair(callable, overload, file, arguments).1?;
        let is_allowed = match &misfit {
            Misfit::UnknownLabel(_) => false,
            Misfit::TooFew { .. } if !settings.omissible_types.is_empty() => {
                self.world.parameters_of(overload).iter().skip(arguments.len()).all(|parameter| {
                    let declared =
                        parameter.declared_type.map(|declared| self.inference().instance(overload.file, declared));
                    let declared = overload.bindings.apply(&declared.unwrap_or_default());
                    let is_omissible = |option| {
                        settings.omissible_types.iter().any(|name| self.world.foreign_name(option) == Some(name))
                    };
                    parameter.flags.intersects(ParameterFlags::OPTIONAL | ParameterFlags::REST)
                        || declared.options().iter().any(is_omissible)
                })
            }
            _ => false,
        };
        let is_loose = settings.loose_arity && !matches!(misfit, Misfit::UnknownLabel(_));
        (!is_allowed && !is_loose).then_some(misfit)
    }

    fn misfit_with_symbol(
        &mut self,
        callable: &Callable<'v>,
        symbol: Symbol,
        file: FileId,
        arguments: &[Argument],
    ) -> Option<Misfit> {
        let signature = self.world.definition(symbol).signature?;
        let overload = Overload { file: symbol.file, signature, symbol: Some(symbol), bindings: Default::default() };
        self.misfit_with(callable, &overload, file, arguments)
    }

    /// In some languages, the several results of a lone call are that many arguments. None if their number is unknown.
    fn spread(&mut self, file: FileId, arguments: &[Argument], supposing: Supposing) -> Option<Vec<Argument>> {
        let body = self.world.body(file);
        let ([only], true) = (arguments, self.world.settings(file).spread_results) else {
            return Some(arguments.to_vec());
        };
        let Expression::Call { callee, .. } = *body.expression(only.value) else { return Some(arguments.to_vec()) };
        let function = self.inference().find(file, callee).first().filter(|one| !self.world.is_library(one.file));
        let count = function.and_then(|function| self.result_count(function)).or_else(|| {
            let value = self.inference().value(file, only.value);
            (supposing.one_result || matches!(value, Value::Object(..) | Value::This(_) | Value::Function(_)))
                .then_some(1)
        })?;
        Some(vec![*only; count])
    }

    /// The first overload's misfit, if the arguments fit none that a function's declared type has.
    fn misfit_with_type(&mut self, target: Symbol, file: FileId, arguments: &[Argument]) -> Option<Misfit> {
        let declared = self.world.definition(target).declared_type?;
        let declared = self.inference().instance(target.file, declared);
        let callable = self.inference().callable(&declared, file).filter(|_| declared.options().len() == 1)?;
        let misfits = callable.overloads.iter().map(|overload| {
            let is_ours = !self.world.is_library(overload.file);
            is_ours.then(|| self.misfit_with(&callable, overload, file, arguments)).flatten()
        });
        misfits.collect::<Option<Vec<_>>>()?.into_iter().next()
    }

    /// Whether a site's call fills the receiver parameter of a method without an argument.
    fn is_bound(&mut self, file: FileId, site: &Site) -> bool {
        let Expression::Member { receiver, .. } = *self.world.body(file).expression(site.expression) else {
            return true;
        };
        !matches!(self.inference().value(file, receiver), Value::Type(_))
    }

    /// Some languages make a value from another of its type without a declared constructor.
    fn is_copy(&mut self, callable: &Callable<'v>, file: FileId, arguments: &[Argument]) -> bool {
        let (Some(made), [only]) = (&callable.constructs, arguments) else { return false };
        let given = self.inference().value(file, only.value);
        let may_be_one = |other: &Value<'v>| !other.is_known() || self.world.is_same_type(made, other);
        self.world.settings(file).copy_constructors && given.options().iter().any(may_be_one)
    }
}
