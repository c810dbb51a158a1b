//! What a call gives, what it expects of its arguments, and how they fill in its type parameters.

use std::sync::Arc;

use super::types::TypeKey;
use crate::model::{
    Argument, Body, Expression, ExpressionId, FileId, Marks, ParameterFlags, Qualifier, SignatureId, Usage,
};
use crate::resolve::evidence::Reason;
use crate::resolve::found::{Candidate, Found, Want};
use crate::resolve::solver::{Asker, Inference, Part};
use crate::resolve::value::{Bindings, Callable, Overload, Value, Variable};
use crate::resolve::world::World;

const DEEPEST_UNIFICATION: usize = 4;
/// No return type is inferred from a longer chain: if it is recursive, each of its links would be worked out anew.
const LONGEST_INFERRED_CHAIN: usize = 48;

impl<'v> Inference<'_, 'v> {
    /// What calling a value runs: a function, a constructor, or an object's call method.
    pub fn callable(&mut self, callee: &Value<'v>, from: FileId) -> Option<Arc<Callable<'v>>> {
        let Value::Type(instance) = callee else { return self.call_method(callee, from) };
        let Value::Object(place, arguments) = instance.plain() else { return None };
        let object = if arguments.is_empty() { self.generic_object(*place) } else { instance.plain().clone() };
        let declared = self.constructors(&object);
        let mut overloads = match self.value_of_found(&declared, from, Usage::Called) {
            Value::Function(callable) => callable.overloads.clone(),
            _ => Default::default(),
        };
        let primary =
            self.world.opener(*place).and_then(|class| Some((class, self.world.definition(class).signature?)));
        if let Some((class, signature)) = primary {
            let bindings = self.bindings_of(*place, arguments);
            overloads.insert(0, Overload { file: class.file, signature, symbol: Some(class), bindings });
        }
        (!overloads.is_empty()).then(|| Arc::new(Callable { overloads, is_bound: true, constructs: Some(object) }))
    }

    fn call_method(&mut self, callee: &Value<'v>, from: FileId) -> Option<Arc<Callable<'v>>> {
        callee.options().iter().find_map(|option| match option.plain() {
            Value::Function(callable) => Some(callable.clone()),
            Value::Variable(variable) => self
                .bounds(*variable)
                .iter()
                .filter(|bound| bound.is_known())
                .find_map(|bound| self.call_method(bound, from)),
            Value::Object(..) => self.world.settings(from).call_members.iter().find_map(|name| {
                let method = self.names().declared_member(option, Want::called(name, from));
                match self.value_of_found(&method, from, Usage::Called) {
                    Value::Function(callable) => Some(callable),
                    _ => None,
                }
            }),
            _ => None,
        })
    }

    /// A type as the function that a closure given for it must be: a function type, or a type with one abstract method.
    pub(super) fn as_callable(&mut self, expected: &Value<'v>, from: FileId) -> Option<Arc<Callable<'v>>> {
        self.call_method(expected, from).or_else(|| {
            let world = self.world.clone();
            let line = self.lineage(expected).into_iter();
            let names = line.filter_map(|holder| match holder {
                Value::Object(place, _) if world.rules(place.file).functional_interfaces => Some(place),
                _ => None,
            });
            let mut names =
                names.flat_map(|place| world.members_of(place)).filter(|member| world.is(*member, Marks::DECLARATION));
            let only = names.next().filter(|_| names.next().is_none())?;
            let method = self.names().declared_member(expected, Want::called(&world.definition(only).name, from));
            match self.value_of_found(&method, from, Usage::Called) {
                Value::Function(callable) => Some(callable),
                _ => None,
            }
        })
    }

    /// The constructors of the nearest type in an object's line that has any.
    pub fn constructors(&mut self, object: &Value<'v>) -> Found<'v> {
        let world = self.world.clone();
        for holder in self.lineage(object) {
            let Value::Object(place, arguments) = &holder else { continue };
            let table = self.table(TypeKey::Declared(*place));
            let mut symbols: Vec<_> = table
                .members
                .values()
                .flatten()
                .copied()
                .filter(|member| world.is(*member, Marks::CONSTRUCTOR))
                .collect();
            symbols.sort_unstable();
            let has_primary = world.opener(*place).is_some_and(|class| world.definition(class).signature.is_some());
            let is_named_after_class = symbols
                .first()
                .zip(world.opener(*place))
                .is_some_and(|(first, class)| world.definition(*first).name == world.definition(class).name);
            // A constructor that bears its class's name is not inherited.
            if is_named_after_class && holder != *object.plain() {
                break;
            }
            if !symbols.is_empty() || has_primary {
                let bindings = self.bindings_of(*place, arguments);
                let candidates = symbols.into_iter().map(|symbol| Candidate { symbol, bindings: bindings.clone() });
                return Found::hit(candidates.collect(), true);
            }
        }
        Found::Nothing
    }

    /// What a function gives, in terms of its own type parameters.
    pub fn result(&mut self, file: FileId, id: SignatureId) -> Value<'v> {
        self.remember(
            |memory| &mut memory.results,
            (file, id),
            |solver| {
                let body = solver.world.body(file);
                let signature = body.signature(id);
                match signature.returns {
                    Some(returns) => solver.instance(file, returns),
                    None => Value::either(
                        signature
                            .results
                            .iter()
                            .filter(|result| is_short_chain(body, **result))
                            .map(|result| solver.value(file, *result))
                            .collect::<Vec<_>>(),
                    ),
                }
            },
        )
    }

    /// What the function that an expression names hands to the block that it is called with.
    pub(super) fn yielded(&mut self, file: FileId, function: ExpressionId, position: u32) -> Value<'v> {
        let found = self.find(file, function);
        let Value::Function(callable) = self.value_of_found(&found, file, Usage::Called) else { return Value::Unknown };
        let overload = &callable.overloads[0];
        let yields = &self.world.body(overload.file).signature(overload.signature).yields;
        let yields = yields.iter().filter(|(at, _)| *at == position);
        let values: Vec<_> = yields.map(|(_, yielded)| self.value(overload.file, *yielded)).collect();
        overload.bindings.apply(&Value::either(values))
    }

    pub(super) fn call_result(&mut self, file: FileId, call: ExpressionId) -> Value<'v> {
        let Expression::Call { callee: callee_id, arguments, constructs } = self.world.body(file).expression(call)
        else {
            return Value::Unknown;
        };
        let (found, mut callee) = (self.find(file, *callee_id), self.value(file, *callee_id));
        if let Value::Module(module) = &callee {
            let default = self.modules().default_export(module, Want::called("", file)).unwrap_or_default();
            callee = self.value_of_found(&default, file, Usage::Called);
        }
        // A field that is read by a call gives its own value.
        let is_accessor =
            |symbol| self.world.is(symbol, Marks::PROPERTY) && self.world.definition(symbol).kind.is_value();
        if found.first().is_some_and(is_accessor) && !matches!(callee, Value::Function(_)) {
            return callee;
        }
        if let Some(variant) = self.variant_result(file, *callee_id, arguments) {
            return variant;
        }
        let results: Vec<_> = callee
            .options()
            .iter()
            .map(|callee| self.result_of_calling(callee, file, arguments, *constructs))
            .collect();
        Value::either(results)
    }

    fn result_of_calling(
        &mut self,
        callee: &Value<'v>,
        file: FileId,
        arguments: &[Argument],
        constructs: bool,
    ) -> Value<'v> {
        let settings = self.world.settings(file);
        let makes_one =
            |name: &str| constructs || (name.starts_with(char::is_uppercase) && !settings.capitalised_functions);
        match callee {
            Value::External(name, held, _)
                if settings.rules.typed_outside_calls && held.len() == 1 && !makes_one(name) =>
            {
                Value::either([held[0].clone(), Value::Unknown])
            }
            Value::External(name, held, origin) if (makes_one(name) && !origin.is_instance()) || !held.is_empty() => {
                let is_given_ours = self.is_given(file, arguments, World::is_ours);
                let origin = if is_given_ours { origin.wrapping_ours() } else { *origin };
                Value::External(name, held.clone(), origin.instance())
            }
            // An outside function can only give back what it was given.
            Value::External(..) => {
                let may_return_ours = self.is_given(file, arguments, World::may_be_ours);
                if may_return_ours { Value::Unknown } else { Value::external("", Reason::OutsideValue.into()) }
            }
            Value::Object(..) if constructs => callee.clone(),
            Value::Function(callable) if constructs => self.world.function_as_type(callable),
            Value::Type(instance) if !matches!(&**instance, Value::Object(place, held) if held.is_empty() && !self.type_variables(*place).is_empty()) => {
                Value::clone(instance)
            }
            _ => {
                let Some(callable) = self.callable(callee, file) else {
                    return if matches!(callee, Value::Type(_)) || constructs {
                        callee.instance()
                    } else {
                        Value::Unknown
                    };
                };
                let choice = self.choose_overloads(&callable, file, arguments);
                let results: Vec<_> = choice
                    .iter()
                    .take(4)
                    .map(|at| self.result_of_overload(&callable, &callable.overloads[*at], file, arguments))
                    .collect();
                Value::either(results)
            }
        }
    }

    /// Whether an argument that has a type of its own passes the test.
    fn is_given(&mut self, file: FileId, arguments: &[Argument], test: fn(&World<'v>, &Value<'v>) -> bool) -> bool {
        let world = self.world.clone();
        let mut typed = arguments.iter().filter(|argument| !world.takes_its_type_from_context(file, argument));
        typed.any(|argument| test(&world, &self.aside(|solver| solver.value(file, argument.value)).0))
    }

    pub(super) fn result_of_overload(
        &mut self,
        callable: &Callable<'v>,
        overload: &Overload<'v>,
        file: FileId,
        arguments: &[Argument],
    ) -> Value<'v> {
        let result = match &callable.constructs {
            Some(object) => object.clone(),
            None => self.result(overload.file, overload.signature),
        };
        let is_open = |inner: &Value| {
            matches!(inner, Value::Function(_))
                || matches!(inner, Value::Variable(variable) if overload.bindings.get(*variable).is_none())
        };
        if !result.mentions(&is_open) {
            return overload.bindings.apply(&result);
        }
        let bindings = self.infer(callable, overload, file, arguments, true);
        bindings.apply(&result)
    }

    /// Calling an enum member gives the enum, with the type arguments that its payload implies.
    fn variant_result(&mut self, file: FileId, callee: ExpressionId, arguments: &[Argument]) -> Option<Value<'v>> {
        let variant = self.find(file, callee).first().filter(|symbol| self.world.is(*symbol, Marks::VARIANT))?;
        let owner = self.owner_place(variant)?;
        let (object, mut bindings) = (self.generic_object(owner), Bindings::default());
        for (position, argument) in arguments.iter().enumerate().filter(|_| !object.arguments().is_empty()) {
            let (wanted, given) = (self.field_at(variant, position), self.value(file, argument.value));
            self.unify(&wanted, &given, &mut bindings);
        }
        Some(bindings.apply(&object))
    }

    /// The overload's bindings, and those that its arguments imply. A closure's result counts only `with_closures`.
    fn infer(
        &mut self,
        callable: &Callable<'v>,
        overload: &Overload<'v>,
        file: FileId,
        arguments: &[Argument],
        with_closures: bool,
    ) -> Bindings<'v> {
        let mut bindings = overload.bindings.clone();
        let parameters = self.world.parameters_of(overload);
        let (pairing, _) = self.world.pair(callable, overload, file, arguments);
        for (argument, position) in arguments.iter().zip(pairing) {
            let Some(parameter) = position.map(|position| &parameters[position]) else { continue };
            let is_closure = matches!(self.world.body(file).expression(argument.value), Expression::Function(_));
            if (is_closure && !with_closures) || self.world.takes_its_type_from_context(file, argument) {
                continue;
            }
            let wanted = match parameter.declared_type {
                Some(declared) => self.instance(overload.file, declared),
                None if parameter.flags.intersects(ParameterFlags::REST | ParameterFlags::KEYWORDS) => continue,
                None => Value::Variable(Variable::Local(overload.file, parameter.local)),
            };
            if wanted.mentions(&|inner| matches!(inner, Value::Variable(_) | Value::Function(_))) {
                let given = self.value(file, argument.value);
                self.unify(&wanted, &given, &mut bindings);
            }
        }
        bindings
    }

    /// A value of the type that a call wants at an argument's position.
    pub(super) fn expected_argument(&mut self, file: FileId, call: ExpressionId, position: usize) -> Value<'v> {
        let Expression::Call { callee, arguments, .. } = self.world.body(file).expression(call) else {
            return Value::Unknown;
        };
        if let Some(variant) = self.find(file, *callee).first().filter(|symbol| self.world.is(*symbol, Marks::VARIANT))
        {
            return self.field_at(variant, position);
        }
        let callee = self.value(file, *callee);
        if matches!(callee, Value::External(..)) && self.world.rules(file).is_cautious() {
            return Value::external("", Reason::OutsideValue.into());
        }
        let Some(callable) = self.callable(&callee, file) else {
            // A type that cannot be constructed converts its argument, like a closure to an interface.
            return if matches!(callee, Value::Type(_)) && arguments.len() == 1 {
                callee.instance()
            } else {
                Value::Unknown
            };
        };
        let mut options = Vec::new();
        for at in self.choose_overloads(&callable, file, arguments).into_iter().take(4) {
            let overload = &callable.overloads[at];
            let parameter = self.world.pair(&callable, overload, file, arguments).0.get(position).copied().flatten();
            let Some(declared) = parameter.and_then(|at| self.world.parameters_of(overload)[at].declared_type) else {
                // A function with a declared type has the parameters of that type.
                let is_typed = overload.symbol.is_some_and(|one| self.world.definition(one).declared_type.is_some());
                let typed = parameter.filter(|_| is_typed);
                options.extend(typed.map(|at| self.parameter(overload.file, overload.signature, at)));
                continue;
            };
            let wanted = self.instance(overload.file, declared);
            let (bindings, _) = self.aside(|solver| solver.infer(&callable, overload, file, arguments, false));
            // A variable that only its bound describes is that bound, filled in.
            let bounds = if let Value::Variable(variable) = &wanted { self.bounds(*variable) } else { Vec::new() };
            options.extend(bounds.iter().chain([&wanted]).map(|wanted| bindings.apply(wanted)).find(Value::is_known));
        }
        Value::either(options)
    }

    pub(super) fn expected_result(&mut self, file: FileId, id: SignatureId) -> Value<'v> {
        let signature = self.world.body(file).signature(id);
        if let Some(returns) = signature.returns {
            return self.instance(file, returns);
        }
        let expected = signature.expected.map(|expected| self.value(file, expected)).unwrap_or_default();
        let Some(callable) = self.as_callable(&expected, file) else { return Value::Unknown };
        let overload = &callable.overloads[0];
        let returns = self.world.body(overload.file).signature(overload.signature).returns;
        overload.bindings.apply(&returns.map(|returns| self.instance(overload.file, returns)).unwrap_or_default())
    }

    /// The type of a function's receiver parameter, or of the one in the function type that a closure is given for.
    pub(super) fn receiver(&mut self, file: FileId, id: SignatureId) -> Value<'v> {
        let declared = |solver: &mut Self, file: FileId, id: SignatureId| {
            let first = solver.world.body(file).signature(id).parameters.first()?;
            Some(solver.instance(file, first.declared_type.filter(|_| first.flags.contains(ParameterFlags::RECEIVER))?))
        };
        let expected = |solver: &mut Self| {
            let expected = solver.value(file, solver.world.body(file).signature(id).expected?);
            let callable = solver.as_callable(&expected, file)?;
            let overload = &callable.overloads[0];
            Some(overload.bindings.apply(&declared(solver, overload.file, overload.signature)?))
        };
        declared(self, file, id).or_else(|| expected(self)).unwrap_or_default()
    }

    /// What a function type passes at a position to a closure that has `count` parameters.
    pub(super) fn parameter_of(
        &mut self,
        expected: &Value<'v>,
        position: usize,
        count: usize,
        from: FileId,
    ) -> Option<Value<'v>> {
        let callable = self.as_callable(expected, from)?;
        let overload = &callable.overloads[0];
        let parameters: Vec<_> = self
            .world
            .parameters_of(overload)
            .iter()
            .filter(|parameter| !parameter.flags.contains(ParameterFlags::RECEIVER))
            .collect();
        let declared =
            parameters.get(position).or(parameters.first().filter(|_| parameters.len() == 1))?.declared_type?;
        match overload.bindings.apply(&self.instance(overload.file, declared)) {
            // Some languages let a closure's parameters take one tuple apart.
            Value::Tuple(items) if parameters.len() == 1 && count > 1 => items.get(position).cloned(),
            given => (position < parameters.len()).then_some(given),
        }
    }

    /// Binds the variables in `pattern` so that it describes `actual`.
    pub fn unify(&mut self, pattern: &Value<'v>, actual: &Value<'v>, bindings: &mut Bindings<'v>) {
        self.unify_at(pattern, actual, bindings, 0);
    }

    fn unify_at(&mut self, pattern: &Value<'v>, actual: &Value<'v>, bindings: &mut Bindings<'v>, depth: usize) {
        if depth > DEEPEST_UNIFICATION {
            return;
        }
        let pairs: Vec<(Value, Value)> = match (pattern, actual) {
            (Value::Qualified(Qualifier::Pointer, inner), _) => {
                return self.unify_at(inner, actual.pointee().unwrap_or(actual), bindings, depth);
            }
            (Value::Qualified(Qualifier::Const, inner), _) => {
                let actual = if actual.is(Qualifier::Pointer) { actual } else { actual.unqualified() };
                return self.unify_at(inner, actual, bindings, depth);
            }
            (Value::Variable(variable), _) => {
                if *actual != *pattern {
                    bindings.bind(*variable, actual.clone());
                }
                let bounds = self.bounds(*variable).into_iter().filter(|bound| bound.is_known() && depth == 0);
                bounds.map(|bound| (bound, actual.clone())).collect()
            }
            (Value::Type(pattern), Value::Type(actual)) => vec![(Value::clone(pattern), Value::clone(actual))],
            (Value::Either(options), _) => {
                let (bare, shaped): (Vec<_>, Vec<_>) =
                    options.iter().partition(|option| matches!(option, Value::Variable(_)));
                shaped.into_iter().chain(bare).map(|option| (option.clone(), actual.clone())).collect()
            }
            (_, Value::Either(options)) => options.iter().map(|option| (pattern.clone(), option.clone())).collect(),
            (Value::Function(_) | Value::Object(..), Value::Function(_) | Value::Type(_)) => {
                self.results_of(pattern, actual).into_iter().chain(self.first_parameters_of(pattern, actual)).collect()
            }
            (Value::Tuple(ours), Value::Tuple(theirs)) => ours.iter().cloned().zip(theirs.iter().cloned()).collect(),
            _ if pattern.arguments().is_empty() || matches!(pattern, Value::Type(_)) => Vec::new(),
            _ => {
                let mut line = self.lineage(actual).into_iter();
                match line.find(|ancestor| self.world.is_same_type(pattern, ancestor)) {
                    Some(same) => pattern.arguments().iter().cloned().zip(same.arguments().iter().cloned()).collect(),
                    // Outside containers of one thing hold the same thing.
                    None if self.world.foreign_name(pattern).is_some()
                        && pattern.arguments().len() == 1
                        && actual.arguments().len() == 1 =>
                    {
                        vec![(pattern.arguments()[0].clone(), actual.arguments()[0].clone())]
                    }
                    None => Vec::new(),
                }
            }
        };
        for (pattern, actual) in pairs {
            self.unify_at(&pattern, &actual, bindings, depth + 1);
        }
    }

    /// The first parameter of a function type, and the type that the function passed for it declares there.
    fn first_parameters_of(&mut self, pattern: &Value<'v>, actual: &Value<'v>) -> Option<(Value<'v>, Value<'v>)> {
        let (Value::Function(wanted), Value::Function(given)) = (pattern, actual) else { return None };
        let mut declared = |callable: &Callable<'v>| {
            let [overload] = &callable.overloads[..] else { return None };
            let first = self.world.parameters_of(overload).first()?;
            let typed = first.declared_type.filter(|_| !first.flags.contains(ParameterFlags::RECEIVER))?;
            Some(overload.bindings.apply(&self.instance(overload.file, typed)))
        };
        let wanted = declared(wanted).filter(|wanted| wanted.mentions(&|inner| matches!(inner, Value::Variable(_))))?;
        Some((wanted, declared(given)?))
    }

    /// What a function type gives, and what the function passed for it gives.
    fn results_of(&mut self, pattern: &Value<'v>, actual: &Value<'v>) -> Option<(Value<'v>, Value<'v>)> {
        let from = match pattern {
            Value::Object(place, _) => place.file,
            Value::Function(callable) => callable.overloads[0].file,
            _ => return None,
        };
        let wanted = self.as_callable(pattern, from)?;
        let mut result_of =
            |overload: &Overload<'v>| overload.bindings.apply(&self.result(overload.file, overload.signature));
        let wanted = Some(result_of(&wanted.overloads[0]))
            .filter(|wanted| wanted.mentions(&|inner| matches!(inner, Value::Variable(_))))?;
        match actual {
            Value::Function(given) => Some((wanted, result_of(&given.overloads[0]))),
            _ => Some((wanted, actual.instance())),
        }
    }
}

fn is_short_chain(body: &Body, last: ExpressionId) -> bool {
    let mut links = std::iter::successors(Some(last), |link| match body.expression(*link) {
        Expression::Call { callee: before, .. } | Expression::Member { receiver: before, .. } => Some(*before),
        _ => None,
    });
    links.nth(LONGEST_INFERRED_CHAIN).is_none()
}
