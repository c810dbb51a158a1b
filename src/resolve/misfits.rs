//! Tells whether a call's arguments fit what it calls. Where there is any doubt, they do.

use super::Misfit;
use super::solver::Solver;
use super::value::{Callable, Overload, Value};
use crate::model::{Argument, Expression, FileId, Marks, ParameterFlags, SiteId, Symbol, Usage};

impl<'v> Solver<'v> {
    /// The first overload's misfit, if the arguments fit none. A target with one of the `exempt` marks takes anything.
    pub fn misfit(&mut self, file: FileId, id: SiteId, exempt: Marks) -> Option<Misfit> {
        let world = self.world.clone();
        let site = &world.body(file).sites[id.index()];
        let arguments = self.arguments(file, site)?;
        let target = self
            .reference(file, id)
            .resolution
            .target()
            .filter(|target| !world.is(*target, exempt | Marks::PROPERTY))?;
        // A variable may be given another function, and where there are overloads a bare name may only pass one on.
        let kind = world.definition(target).kind;
        if kind.is_value() || (site.call.is_none() && (!kind.is_function() || world.settings(file).overloads)) {
            return None;
        }
        let found = self.inference().find(file, site.expression);
        let callee = self.inference().value_of_found(&found, file, Usage::Called);
        let callable = self.inference().callable(&callee, file)?;
        if self.is_copy(&callable, file, arguments) || self.passes_results(file, arguments) {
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

    /// In some languages, the several results of a lone call are that many arguments.
    fn passes_results(&mut self, file: FileId, arguments: &[Argument]) -> bool {
        let [only] = arguments else { return false };
        self.world.settings(file).spread_results
            && matches!(self.world.body(file).expression(only.value), Expression::Call { .. })
            && !matches!(
                self.inference().value(file, only.value),
                Value::Object(..) | Value::This(_) | Value::Function(_)
            )
    }

    /// Some languages make a value from another of its type without a declared constructor.
    fn is_copy(&mut self, callable: &Callable<'v>, file: FileId, arguments: &[Argument]) -> bool {
        let (Some(made), [only]) = (&callable.constructs, arguments) else { return false };
        let given = self.inference().value(file, only.value);
        let may_be_one = |other: &Value<'v>| !other.is_known() || self.world.is_same_type(made, other);
        self.world.settings(file).copy_constructors && given.options().iter().any(may_be_one)
    }
}
