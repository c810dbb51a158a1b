//! Narrows overloads by arity and then by the arguments' types, but never down to none.

use smallvec::SmallVec;

use crate::model::{Argument, ArgumentForm, Expression, FileId, Marks, Parameter, ParameterFlags, Qualifier, Symbol};
use crate::resolve::Misfit;
use crate::resolve::arity::{self, Arguments, Pairing};
use crate::resolve::found::{Found, Want};
use crate::resolve::names::keep_best;
use crate::resolve::solver::{Asker, Inference};
use crate::resolve::value::{Callable, Overload, Value, Variable};
use crate::resolve::world::World;

/// What it costs to pass an argument, where 0 is the very type and each step up the bases adds 1.
const PLAUSIBLE: u32 = 8;
const ANYTHING: u32 = 12;
const GATHERED: u32 = 100;
const MISMATCH: u32 = 1000;

/// As in `.status(200).with(body)`.
const LONGEST_EXPECTED_CHAIN: usize = 6;

pub(in crate::resolve) type Choice = SmallVec<[usize; 2]>;

impl<'v> Inference<'_, 'v> {
    /// The positions of the overloads that suit the arguments best.
    pub fn choose_overloads(&mut self, callable: &Callable<'v>, file: FileId, arguments: &[Argument]) -> Choice {
        let mut choice: Choice = (0..callable.overloads.len()).collect();
        let world = self.world.clone();
        let is_stub =
            |at: &usize| callable.overloads[*at].symbol.is_some_and(|symbol| world.is(symbol, Marks::DECLARATION));
        keep_best(&mut choice, |at| self.world.pair(callable, &callable.overloads[*at], file, arguments).1.is_some());
        if world.rules(file).interface_members_yield {
            // A type's own method beats one that it has for the sake of an interface.
            keep_best(&mut choice, |at| {
                callable.overloads[*at].symbol.is_some_and(|symbol| world.serves_interface(symbol))
            });
        }
        // Stubs describe calls better than the implementation behind them, and a prototype holds the defaults.
        if choice.iter().any(|at| {
            is_stub(at) && callable.overloads.iter().any(|other| other.symbol != callable.overloads[*at].symbol)
        }) {
            let stubs: Choice = choice.iter().copied().filter(is_stub).collect();
            let implemented: Vec<Symbol> = stubs
                .iter()
                .filter_map(|at| callable.overloads[*at].symbol)
                .flat_map(|stub| self.names().implementations(stub).to_vec())
                .collect();
            choice.retain(|at| {
                is_stub(at) || callable.overloads[*at].symbol.is_none_or(|symbol| !implemented.contains(&symbol))
            });
        }
        if choice.len() > 1 {
            let (_, guess) = self.aside(|solver| {
                keep_best(&mut choice, |at| solver.cost(callable, &callable.overloads[*at], file, arguments))
            });
            self.rest_on(guess.filter(|_| world.settings(file).overloads));
        }
        keep_best(&mut choice, |at| {
            let Overload { symbol, bindings, .. } = &callable.overloads[*at];
            let is_constant = bindings.get(Variable::Receiver).is_some_and(|receiver| receiver.is(Qualifier::Const));
            symbol.is_some_and(|symbol| world.is(symbol, Marks::READONLY)) != is_constant
        });
        choice
    }

    /// What it costs to call the overload that suits the arguments best. `None` if none can take them.
    pub fn least_cost(&mut self, callable: &Callable<'v>, file: FileId, arguments: &[Argument]) -> Option<u32> {
        let world = self.world.clone();
        let fitting =
            callable.overloads.iter().filter(|overload| world.pair(callable, overload, file, arguments).1.is_none());
        let (least, _) =
            self.aside(|solver| fitting.map(|overload| solver.cost(callable, overload, file, arguments).0).min());
        least.filter(|cost| *cost < MISMATCH)
    }

    /// What passing the arguments costs, and then how many parameters there are to default.
    fn cost(
        &mut self,
        callable: &Callable<'v>,
        overload: &Overload<'v>,
        file: FileId,
        arguments: &[Argument],
    ) -> (u32, usize) {
        let parameters = self.world.parameters_of(overload);
        let (pairing, _) = self.world.pair(callable, overload, file, arguments);
        let gathers = parameters.iter().any(|parameter| parameter.flags.contains(ParameterFlags::REST));
        let mut cost = if gathers { GATHERED } else { 0 };
        for (argument, position) in arguments.iter().zip(pairing) {
            let Some(parameter) = position.map(|position| &parameters[position]) else { continue };
            let Some(declared) = parameter.declared_type.filter(|_| argument.form != ArgumentForm::Spread) else {
                continue;
            };
            let wanted = overload.bindings.apply(&self.instance(overload.file, declared));
            if let Some(member) = self.world.expected_member(file, argument) {
                cost += match member.map(|name| self.names().declared_member(&wanted, Want::any(name, file))) {
                    Some(Found::Symbols(_)) | None => 0,
                    Some(Found::Nothing) if wanted.is_known() => MISMATCH,
                    _ => PLAUSIBLE,
                };
                continue;
            }
            let given = self.value(file, argument.value);
            let mut passing = self.passing_cost(&wanted, &given, file) + self.world.qualifier_cost(&wanted, &given);
            // An array may stand for all that a rest parameter gathers.
            if parameter.flags.contains(ParameterFlags::REST)
                && let [element] = given.arguments()
            {
                passing = passing.min(self.passing_cost(&wanted, element, file));
            }
            cost += passing;
        }
        (cost, if self.world.settings(file).overloads { parameters.len() } else { 0 })
    }

    fn passing_cost(&mut self, wanted: &Value<'v>, given: &Value<'v>, file: FileId) -> u32 {
        let settings = self.world.settings(file);
        let wanted_name = self.world.foreign_name(wanted);
        let is_closed = |name: Option<&str>| name.is_some_and(|name| settings.conversions.contains_key(name));
        match (wanted.plain(), given.plain()) {
            (_, Value::Unknown) => 0,
            (Value::Either(options), _) => {
                options.iter().map(|option| self.passing_cost(option, given, file)).min().unwrap_or(ANYTHING)
            }
            (_, Value::Either(options)) => {
                options.iter().map(|option| self.passing_cost(wanted, option, file)).min().unwrap_or(0)
            }
            (Value::Variable(one), Value::Variable(other)) if one == other => 0,
            (Value::Unknown | Value::Variable(_), _) => ANYTHING - 1,
            _ if wanted_name.is_some() && wanted_name == settings.root_type.as_deref() => {
                let widenings = self.world.foreign_name(given).and_then(|name| settings.conversions.get(name));
                widenings.and_then(|widenings| widening_cost(widenings, wanted_name)).unwrap_or(ANYTHING)
            }
            (_, Value::Variable(variable)) => {
                let bounds = self.bounds(*variable).into_iter().filter(Value::is_known);
                let is_typed = settings.rules.strict_type_parameters;
                bounds.map(|bound| self.passing_cost(wanted, &bound, file)).min().unwrap_or(if is_typed {
                    MISMATCH
                } else {
                    0
                })
            }
            (_, Value::Nothing) => {
                let is_lowercase = wanted_name.is_some_and(|name| name.starts_with(char::is_lowercase));
                if settings.rules.lowercase_primitives && is_lowercase && is_closed(wanted_name) { MISMATCH } else { 1 }
            }
            (_, Value::Function(given)) => match self.as_callable(wanted, file) {
                Some(wanted) => self.closure_cost(&wanted.overloads[0], &given.overloads[0]),
                None if wanted_name.is_some() && !is_closed(wanted_name) => PLAUSIBLE,
                None => MISMATCH,
            },
            (Value::Object(..) | Value::External(..), Value::Object(..) | Value::External(..)) => {
                self.subtype_cost(wanted.plain(), given.plain(), file)
            }
            (Value::Tuple(_), Value::Tuple(_)) => 0,
            (Value::Function(_), Value::Object(..)) if self.as_callable(given, file).is_none() => MISMATCH,
            _ => PLAUSIBLE,
        }
    }

    /// How far the parameters that a closure declares are from those of the function type that it is passed for.
    fn closure_cost(&mut self, wanted: &Overload<'v>, given: &Overload<'v>) -> u32 {
        let passed = |overload: &Overload<'v>| {
            let parameters = self.world.parameters_of(overload).iter();
            parameters.filter(|parameter| !parameter.flags.contains(ParameterFlags::RECEIVER)).collect::<Vec<_>>()
        };
        let (ours, theirs) = (passed(wanted), passed(given));
        if ours.len() != theirs.len() {
            return PLAUSIBLE;
        }
        let declared =
            ours.iter().zip(theirs).filter_map(|(ours, theirs)| ours.declared_type.zip(theirs.declared_type));
        let costs = declared.map(|(ours, theirs)| {
            let (ours, theirs) = (self.instance(wanted.file, ours), self.instance(given.file, theirs));
            match wanted.bindings.apply(&ours) {
                ours if !ours.is_known() || !theirs.is_known() => 1,
                ours => 2 * u32::from(!self.world.is_same_type(&ours, &theirs)),
            }
        });
        costs.sum::<u32>().min(PLAUSIBLE - 1)
    }

    fn subtype_cost(&mut self, wanted: &Value<'v>, given: &Value<'v>, file: FileId) -> u32 {
        let conversions = &self.world.settings(file).conversions;
        let (wanted_name, given_name) = (self.world.foreign_name(wanted), self.world.foreign_name(given));
        let line: Vec<_> = self.lineage(given);
        if let Some(distance) = line.iter().position(|ancestor| self.world.is_same_type(wanted, ancestor)) {
            let is_array = wanted_name.is_some() && wanted_name == self.world.settings(file).rest_type.as_deref();
            let elements = wanted.arguments().first().zip(line[distance].arguments().first()).filter(|_| is_array);
            let elements = elements
                .filter(|(wanted, _)| wanted.arguments().is_empty())
                .map_or(0, |(wanted, given)| self.passing_cost(wanted, given, file));
            return (distance as u32).min(PLAUSIBLE - 1) + elements;
        }
        if let Some(widenings) = given_name.and_then(|name| conversions.get(name)) {
            return widening_cost(widenings, wanted_name).unwrap_or(MISMATCH);
        }
        // Nothing is known of the bases of an outside type, but they are not the project's, nor closed types.
        let has_unseen_bases = line.iter().any(|ancestor| !matches!(ancestor, Value::Object(..)));
        let is_structural = matches!(wanted, Value::Object(place, _) if self.world.opener(*place).is_none_or(|class| self.world.is(class, Marks::STRUCTURAL)));
        let may_be_closed = matches!(given, Value::External(.., origin) if !origin.names_type());
        let is_open = wanted_name.is_some_and(|name| may_be_closed || !conversions.contains_key(name));
        if given_name == Some("") {
            0
        } else if is_structural || (is_open && has_unseen_bases) {
            PLAUSIBLE
        } else {
            MISMATCH
        }
    }

    /// Whether two functions take the same types, where a type parameter of `general` matches any.
    pub fn have_same_parameters(&mut self, general: Symbol, specific: Symbol) -> bool {
        let world = self.world.clone();
        let parameters = |symbol: Symbol| world.explicit_parameters(symbol).iter();
        let label = |symbol: Symbol, parameter: &Parameter| {
            parameter
                .name
                .filter(|_| parameter.flags.contains(ParameterFlags::LABELLED))
                .map(|name| world.body(symbol.file).names.get(name))
        };
        parameters(general).count() == parameters(specific).count()
            && world.is(general, Marks::READONLY) == world.is(specific, Marks::READONLY)
            && parameters(general).zip(parameters(specific)).all(|(ours, theirs)| {
                let mut type_of = |symbol: Symbol, parameter: &Parameter| {
                    self.aside(|solver| parameter.declared_type.map(|typed| solver.instance(symbol.file, typed)))
                        .0
                        .unwrap_or_default()
                };
                let (our_type, their_type) = (type_of(general, ours), type_of(specific, theirs));
                label(general, ours) == label(specific, theirs)
                    && ours.flags & ParameterFlags::REST == theirs.flags & ParameterFlags::REST
                    && (matches!(our_type, Value::Variable(_))
                        || our_type.is(Qualifier::Pointer) == their_type.is(Qualifier::Pointer))
                    && (matches!(our_type.unqualified(), Value::Variable(_))
                        || self.world.is_same_type(&our_type, &their_type))
            })
    }

    /// Whether a method replaces a base's method of the same name.
    pub fn overrides(&mut self, method: Symbol, inherited: Symbol) -> bool {
        !self.world.settings(method.file).overloads || self.have_same_parameters(inherited, method)
    }
}

impl<'v> World<'v> {
    /// What it adds to pass a pointer for a value, or the reverse. Outside types often convert.
    fn qualifier_cost(&self, wanted: &Value<'v>, given: &Value<'v>) -> u32 {
        let is_typed = |value: &Value<'v>| match value.plain() {
            Value::External(name, _, origin) => !name.is_empty() && origin.names_type(),
            other => matches!(other, Value::Object(..)),
        };
        let takes_any = matches!(wanted.plain(), Value::Variable(_)) && !wanted.is(Qualifier::Pointer);
        if takes_any || !is_typed(given) || wanted.is(Qualifier::Pointer) == given.is(Qualifier::Pointer) {
            0
        } else if self.foreign_name(given).is_none() {
            MISMATCH
        } else if self.is_same_type(wanted, given) || wanted.is(Qualifier::Pointer) {
            ANYTHING
        } else {
            0
        }
    }

    pub fn pair(
        &self,
        callable: &Callable,
        overload: &Overload,
        file: FileId,
        arguments: &[Argument],
    ) -> (Pairing, Option<Misfit>) {
        let body = self.body(overload.file);
        let takes_type =
            overload.symbol.is_some_and(|symbol| self.is(symbol, Marks::STATIC) && !self.scope(self.home(symbol)).open);
        let arguments = Arguments {
            list: arguments,
            names: &self.body(file).names,
            is_bound: callable.is_bound || takes_type,
            by_label: self.settings(overload.file).labelled_arguments,
        };
        arity::pair(&arguments, self.parameters_of(overload), &body.names)
    }

    pub fn parameters_of(&self, overload: &Overload) -> &'v [Parameter] {
        &self.body(overload.file).signature(overload.signature).parameters
    }

    /// Evaluating such an argument would ask for the very overload that is being chosen.
    pub fn takes_its_type_from_context(&self, file: FileId, argument: &Argument) -> bool {
        argument.form == ArgumentForm::Spread || self.expected_member(file, argument).is_some()
    }

    /// Whether an argument is rooted in the type that is expected of it, and which member of that it names first.
    fn expected_member(&self, file: FileId, argument: &Argument) -> Option<Option<&'v str>> {
        let body = self.body(file);
        let (mut expression, mut member) = (body.expression(argument.value), None);
        for _ in 0..LONGEST_EXPECTED_CHAIN {
            match *expression {
                Expression::Member { receiver, name, .. } => {
                    (expression, member) = (body.expression(receiver), Some(body.names.get(name)))
                }
                Expression::Call { callee, .. } => expression = body.expression(callee),
                Expression::Expected { .. } => return Some(member),
                _ => break,
            }
        }
        None
    }

    /// The name by which outside and library types are compared.
    pub fn foreign_name(&self, value: &Value<'v>) -> Option<&'v str> {
        match value.plain() {
            Value::External(name, ..) => Some(name),
            Value::Object(place, _) if self.is_library(place.file) => Some(&self.definition(self.opener(*place)?).name),
            _ => None,
        }
    }

    pub fn is_same_type(&self, one: &Value<'v>, other: &Value<'v>) -> bool {
        match (one.plain(), other.plain()) {
            (Value::Object(one, _), Value::Object(other, _)) if one == other => true,
            (Value::Function(_), Value::Function(_))
            | (Value::Tuple(_), Value::Tuple(_))
            | (Value::Unknown, Value::Unknown) => true,
            (Value::Either(_), Value::Either(_)) | (Value::Nothing, Value::Nothing) => true,
            _ => self.foreign_name(one).is_some() && self.foreign_name(one) == self.foreign_name(other),
        }
    }
}

fn widening_cost(widenings: &[String], wanted: Option<&str>) -> Option<u32> {
    widenings.iter().position(|wider| Some(wider.as_str()) == wanted).map(|steps| 1 + steps as u32)
}
