//! Works out what an expression names, and what its value is.

use std::sync::Arc;

use crate::language::ModuleStyle;
use crate::model::{
    ArgumentForm, Expression, ExpressionId, FileId, Marks, ParameterFlags, Qualifier, ScopeId, ScopeKind, SignatureId,
    Space, Symbol, SymbolKind, Usage,
};
use crate::resolve::evidence::{Origin, Reason};
use crate::resolve::found::{Candidate, Found, Want};
use crate::resolve::links::{LinkAt, Linked};
use crate::resolve::solver::{Asker, Inference, Part};
use crate::resolve::value::{Bindings, Callable, Module, Overload, Place, Value, Values, Variable, WIDEST_TYPE};
use crate::resolve::world::World;

impl<'v> Inference<'_, 'v> {
    /// What an expression names. For one that is not a name, that is just its value.
    pub fn find(&mut self, file: FileId, id: ExpressionId) -> Found<'v> {
        self.remember(|memory| &mut memory.found, (file, id), |solver| solver.compute_found(file, id))
    }

    fn compute_found(&mut self, file: FileId, id: ExpressionId) -> Found<'v> {
        let body = self.world.body(file);
        match *body.expression(id) {
            Expression::Name { name, scope, space, usage, type_arguments, in_header } => {
                let want = Want { name: body.names.get(name), space, usage, type_arguments, from: file };
                self.names().find_name(Place { file, scope }, want, in_header)
            }
            Expression::Otherwise(first, second) => match self.aside(|solver| solver.find(file, first)).0.first() {
                Some(_) => self.find(file, first),
                None => self.find(file, second),
            },
            Expression::Member { receiver, name, space, usage, type_arguments } => {
                let want = Want { name: body.names.get(name), space, usage, type_arguments, from: file };
                if let Expression::Super(scope) = *body.expression(receiver) {
                    let this = self.this(Place { file, scope });
                    let found = self.names().inherited_member(&this, want, false);
                    return found.some().unwrap_or(Found::outside(want.name, Origin::member_of(Reason::Overridden)));
                }
                // In an extension, `Self::Item` is this extension's and not another's.
                if let Expression::OwnType(scope) = *body.expression(receiver)
                    && space == Space::Type
                    && let Some(own) = self.world.definitions_in(Place { file, scope }, want.name).next()
                {
                    return Found::of([own]);
                }
                let value = self.value(file, receiver);
                self.names().member(&value, receiver, want)
            }
            Expression::Key { record, name, otherwise, inferred } => {
                if inferred {
                    self.guess(Reason::Shape);
                }
                self.find_key(file, record, body.names.get(name), otherwise)
            }
            Expression::Provided { proviso, then, otherwise } => {
                let chosen = if self.links().holds(file, proviso) { then } else { otherwise };
                self.find(file, chosen)
            }
            Expression::Link(link) => match self.links().providers_for(LinkAt { file, link }) {
                Linked::Found(targets) => {
                    self.rest_on(targets[0].1);
                    Found::of([targets[0].0])
                }
                _ => Found::Nothing,
            },
            Expression::Operation { .. } => self.operator(file, id).map(|applied| applied.found()).unwrap_or_default(),
            Expression::Wiring { path } => self.modules().find_wiring(body.names.get(path), file),
            Expression::Import(import) => self.modules().imported(file, import, Space::Any, Usage::Qualifier),
            Expression::This(_)
            | Expression::OwnType(_)
            | Expression::Super(_)
            | Expression::Instance(_)
            | Expression::Expected { .. }
            | Expression::ExpectedResult(_) => match self.value(file, id).plain() {
                Value::Object(place, _) => Found::of(self.world.opener(*place)),
                other => Found::Value(other.clone()),
            },
            _ => Found::Value(self.value(file, id)),
        }
    }

    fn find_key(
        &mut self,
        file: FileId,
        record: ExpressionId,
        name: &'v str,
        otherwise: Option<ExpressionId>,
    ) -> Found<'v> {
        let outside = Found::outside(name, Reason::UnboundKey.into());
        let holder = self.value(file, record);
        if let Expression::Call { callee, .. } = self.world.body(file).expression(record)
            && let Value::Type(class) = self.value(file, *callee)
            && self.is_argument_of_call(file, record, name)
            && self.constructors(&class).first().is_some()
        {
            return outside;
        }
        let found = self.names().declared_member(&holder, Want::any(name, file));
        let is_ours = found.first().is_some_and(|symbol| !self.world.is_library(symbol.file));
        let is_entry = matches!(found, Found::Value(_)) && !found.is_external();
        match otherwise {
            _ if is_entry => found,
            Some(otherwise) if !is_ours && holder.is_known() => self.find(file, otherwise),
            _ if found.first().is_none() && holder.is_known() && !matches!(holder, Value::Module(_)) => outside,
            _ => found,
        }
    }

    /// Whether a key is the label of one of a call's arguments, and not a field taken out of its result.
    fn is_argument_of_call(&self, file: FileId, call: ExpressionId, name: &str) -> bool {
        let body = self.world.body(file);
        let Expression::Call { arguments, .. } = body.expression(call) else { return false };
        arguments
            .iter()
            .any(|argument| matches!(argument.form, ArgumentForm::Labelled(label) if body.names.get(label) == name))
    }

    pub fn value(&mut self, file: FileId, id: ExpressionId) -> Value<'v> {
        if id == ExpressionId::UNKNOWN {
            return Value::Unknown;
        }
        self.remember(|memory| &mut memory.values, (file, id), |solver| solver.compute_value(file, id))
    }

    /// A value of the type that an expression names.
    pub fn instance(&mut self, file: FileId, id: ExpressionId) -> Value<'v> {
        self.value(file, id).instance()
    }

    fn values(&mut self, file: FileId, ids: &[ExpressionId]) -> Values<'v> {
        ids.iter().take(WIDEST_TYPE).map(|id| self.value(file, *id)).collect()
    }

    pub fn instances(&mut self, file: FileId, ids: &[ExpressionId]) -> Values<'v> {
        ids.iter().take(WIDEST_TYPE).map(|id| self.aside(|solver| solver.instance(file, *id)).0).collect()
    }

    fn compute_value(&mut self, file: FileId, id: ExpressionId) -> Value<'v> {
        let body = self.world.body(file);
        let place = |scope: &ScopeId| Place { file, scope: *scope };
        match body.expression(id) {
            Expression::Unknown | Expression::Text(_) => Value::Unknown,
            Expression::Provided { proviso, then, otherwise } => {
                let chosen = if self.links().holds(file, *proviso) { then } else { otherwise };
                self.value(file, *chosen)
            }
            Expression::Link(_) => {
                let provider = self.find(file, id);
                self.result_of_member(&provider, file).instance()
            }
            Expression::Nothing => Value::Nothing,
            Expression::Name { usage, .. } | Expression::Member { usage, .. } => {
                let found = self.find(file, id);
                let value = self.value_of_found(&found, file, *usage);
                self.through_external_member(file, id, value)
            }
            Expression::Key { .. } | Expression::Wiring { .. } | Expression::Import(_) => {
                let found = self.find(file, id);
                if found.is_external() { Value::Unknown } else { self.value_of_found(&found, file, Usage::Plain) }
            }
            Expression::Otherwise(first, second) => {
                // That an outside type may have such a member counts for less than a symbol that is in sight.
                let is_presumed =
                    matches!(body.expression(*first), Expression::Member { .. } | Expression::Name { .. })
                        && self
                            .aside(|solver| {
                                solver.find(file, *first).is_external() && solver.find(file, *second).first().is_some()
                            })
                            .0;
                match !is_presumed && self.aside(|solver| solver.value(file, *first)).0.is_known() {
                    true => self.value(file, *first),
                    false => self.value(file, *second),
                }
            }
            Expression::Receiver(signature) => self.receiver(file, *signature),
            Expression::Call { .. } if self.world.rules(file).several_results => self.result_at(file, id, 0),
            Expression::Call { .. } => self.call_result(file, id),
            Expression::Operation { .. } => self.operation_result(file, id),
            Expression::Qualified(qualifier, inner) => match self.value(file, *inner) {
                outside @ Value::External(..) => outside.instance().qualified(*qualifier),
                value => value.qualified(*qualifier),
            },
            Expression::This(scope) => self.this(place(scope)),
            Expression::OwnType(scope) => self.this(place(scope)).as_type(),
            Expression::Super(scope) => match self.this(place(scope)).plain() {
                Value::Object(own, _) => {
                    self.bases(*own).first().map_or(Value::external("", Reason::OutsideBase.into()), Value::as_type)
                }
                _ => Value::Unknown,
            },
            Expression::Anonymous(scope) => Value::object(place(scope)).as_type(),
            Expression::Root if self.world.settings(file).modules == ModuleStyle::File => {
                Value::Module(Module::Scope(place(&ScopeId::FILE)))
            }
            Expression::Root => Value::Module(Module::Namespace("".into())),
            Expression::Generic { base, arguments } => {
                let arguments = self.instances(file, arguments);
                self.apply_arguments(file, *base, arguments)
            }
            Expression::Instance(typed) => self.instance(file, *typed),
            Expression::Builtin { name, arguments } => {
                let arguments = self.instances(file, arguments);
                self.built_in(body.names.get(*name), arguments, file)
            }
            Expression::Tuple(items) => Value::Tuple(self.aside(|solver| solver.values(file, items)).0),
            Expression::Either(options) => Value::either(self.values(file, options).iter().cloned()),
            Expression::Via { inner, via, is_element } => {
                let inner = self.value(file, *inner);
                self.via(&inner, body.names.get(*via), *is_element, file)
            }
            Expression::Item { tuple, position }
                if self.world.rules(file).several_results
                    && matches!(body.expression(body.held_by(*tuple)), Expression::Call { .. }) =>
            {
                self.result_at(file, body.held_by(*tuple), *position as usize)
            }
            Expression::Item { tuple, position } => {
                let tuple = self.value(file, *tuple);
                Value::either(
                    tuple
                        .options()
                        .iter()
                        .map(|option| self.item(option, *position as usize, file))
                        .collect::<Vec<_>>(),
                )
            }
            Expression::Payload { value, constructor, position } => {
                self.payload(file, *value, *constructor, *position as usize)
            }
            Expression::Function(signature) => function(file, *signature, None, Bindings::default()),
            Expression::Local { declared_type, value, .. } => self.declared_or_given(file, *declared_type, *value),
            Expression::Parameter { signature, position } => self.parameter(file, *signature, *position as usize),
            Expression::TypeParameter { .. } => Value::Variable(Variable::Local(file, id)).as_type(),
            Expression::Expected { call, position } => self.expected_argument(file, *call, *position as usize),
            Expression::ExpectedResult(signature) => self.expected_result(file, *signature),
            Expression::Yielded { function, position } => self.yielded(file, *function, *position),
        }
    }

    /// One of a call's several results.
    fn result_at(&mut self, file: FileId, call: ExpressionId, position: usize) -> Value<'v> {
        let results = self.call_result(file, call);
        Value::either(results.options().iter().map(|option| match option {
            Value::Tuple(items) => items.get(position).cloned().unwrap_or(Value::Nothing),
            lone if position == 0 => lone.clone(),
            _ => Value::Unknown,
        }))
    }

    /// An outside container may hand out the project's objects, so its undeclared members are unknown, not external.
    fn through_external_member(&mut self, file: FileId, id: ExpressionId, value: Value<'v>) -> Value<'v> {
        let (Value::External(name, _, origin), Expression::Member { receiver, .. }) =
            (&value, self.world.body(file).expression(id))
        else {
            return value;
        };
        if !self.find(file, id).is_external() {
            return value;
        }
        let receiver = self.value(file, *receiver);
        let holds_ours =
            !receiver.is_known() || receiver.arguments().iter().any(|argument| self.world.may_be_ours(argument));
        if holds_ours && !matches!(receiver, Value::Either(_)) {
            Value::Unknown
        } else {
            Value::external(name, *origin)
        }
    }

    /// The declared type, unless the value says more.
    fn declared_or_given(
        &mut self,
        file: FileId,
        declared: Option<ExpressionId>,
        value: Option<ExpressionId>,
    ) -> Value<'v> {
        let declared = declared.map(|declared| self.instance(file, declared)).unwrap_or_default();
        let is_vague = matches!(declared, Value::Unknown | Value::Nothing | Value::Either(_));
        let Some(value) = value.filter(|_| is_vague) else { return declared };
        if !matches!(declared, Value::Either(_)) {
            return self.value(file, value);
        }
        match self.aside(|solver| solver.value(file, value)) {
            (given @ Value::Object(..), None) => given,
            _ => declared,
        }
    }

    pub fn built_in(&mut self, name: &'v str, arguments: Values<'v>, from: FileId) -> Value<'v> {
        let found = self.names().foreign(Want { space: Space::Type, ..Want::any(name, from) }, Reason::BuiltIn.into());
        match self.value_of_found(&found, from, Usage::Plain).instance() {
            Value::Object(place, _) => Value::Object(place, arguments),
            Value::External(.., origin) => Value::External(name, arguments, origin),
            other => other,
        }
    }

    pub fn value_of_found(&mut self, found: &Found<'v>, from: FileId, usage: Usage) -> Value<'v> {
        let hit = match found {
            Found::Value(Value::External(name, ..))
                if self.world.settings(from).open_types.iter().any(|open| open == name) =>
            {
                return Value::Unknown;
            }
            Found::Value(value) => return value.clone(),
            Found::Nothing | Found::Ambiguous(_) => return Value::Unknown,
            Found::Symbols(hit) => hit,
        };
        if let Some(embedded) = &hit.embedded {
            return embedded.clone();
        }
        let Candidate { symbol, bindings } = &hit.candidates[0];
        let definition = self.world.definition(*symbol);
        if definition.signature.is_none() || definition.kind.is_type() {
            let value = bindings.apply(&self.symbol_value(*symbol));
            let is_part_of_constant = definition.kind == SymbolKind::Attr
                && !definition.marks.contains(Marks::STATIC)
                && bindings.get(Variable::Receiver).is_some_and(|receiver| receiver.is(Qualifier::Const));
            return if is_part_of_constant { value.qualified(Qualifier::Const) } else { value };
        }
        let overloads = hit.candidates.iter().filter_map(|Candidate { symbol, bindings }| {
            let signature = self.world.definition(*symbol).signature?;
            Some(Overload { file: symbol.file, signature, symbol: Some(*symbol), bindings: bindings.clone() })
        });
        let callable = Callable { overloads: overloads.collect(), is_bound: hit.is_bound, constructs: None };
        let is_implicit_call = usage != Usage::Called && self.world.settings(from).bare_calls;
        if self.world.is(*symbol, Marks::PROPERTY) || is_implicit_call {
            let overload = &callable.overloads[0];
            let result = self.result(overload.file, overload.signature);
            return overload.bindings.apply(&result);
        }
        Value::Function(Arc::new(callable))
    }

    /// The value of a symbol that is not a function.
    pub fn symbol_value(&mut self, symbol: Symbol) -> Value<'v> {
        self.remember(
            |memory| &mut memory.symbols,
            symbol,
            |solver| {
                let (file, definition) = (symbol.file, solver.world.definition(symbol));
                let has_members = |solver: &Self| {
                    solver.world.inside(symbol).is_some_and(|inside| solver.world.scope(inside).kind == ScopeKind::Type)
                };
                if solver.world.is(symbol, Marks::PLACEHOLDER) {
                    Value::Variable(Variable::Placeholder(symbol)).as_type()
                } else if definition.kind.is_type() && has_members(solver) {
                    let object = solver.names().type_place(symbol).map(Value::object).unwrap_or_default();
                    if solver.world.is(symbol, Marks::SINGLETON) { object } else { object.as_type() }
                } else if definition.kind == SymbolKind::Type {
                    let aliased = definition.declared_type.or(definition.value);
                    aliased.map(|aliased| solver.instance(file, aliased).as_type()).unwrap_or_default()
                } else if solver.world.is(symbol, Marks::VARIANT) && !has_members(solver) {
                    solver.owner_place(symbol).map(Value::object).unwrap_or_default()
                } else {
                    let may_inherit = definition.marks.contains(Marks::ASSIGNED) && definition.declared_type.is_none();
                    let inherited =
                        may_inherit.then(|| solver.names().inherited_namesakes(symbol)).into_iter().flatten();
                    let declared =
                        inherited.into_iter().find(|other| solver.world.definition(*other).declared_type.is_some());
                    match solver.declared_or_given(file, definition.declared_type, definition.value) {
                        given
                            if !given.is_known()
                                && let Some(declared) = declared =>
                        {
                            solver.symbol_value(declared)
                        }
                        // What a method's untyped parameter stands for is unknown outside that method.
                        Value::Variable(_) if definition.declared_type.is_none() => Value::Unknown,
                        value => value,
                    }
                }
            },
        )
    }

    /// A parameter as its function's body sees it.
    pub(super) fn parameter(&mut self, file: FileId, id: SignatureId, position: usize) -> Value<'v> {
        let signature = self.world.body(file).signature(id);
        let Some(parameter) = signature.parameters.get(position) else { return Value::Unknown };
        let declared = parameter.declared_type.map(|declared| self.instance(file, declared));
        if parameter.flags.intersects(ParameterFlags::REST | ParameterFlags::KEYWORDS) {
            let name = self
                .world
                .settings(file)
                .rest_type
                .as_deref()
                .filter(|_| parameter.flags.contains(ParameterFlags::REST));
            return self.built_in(name.unwrap_or_default(), Arc::new([declared.unwrap_or_default()]), file);
        }
        if let Some(declared) = declared {
            return declared;
        }
        let expected = signature.expected.map(|expected| self.value(file, expected));
        if let Some(given) =
            expected.and_then(|expected| self.parameter_of(&expected, position, signature.parameters.len(), file))
        {
            return given;
        }
        let passed = self.call_sites().passed(file, id, position);
        match parameter.default.map(|default| self.value(file, default)).filter(Value::is_known) {
            Some(default) => Value::either([default, passed.unwrap_or_default()]),
            None => passed.unwrap_or(Value::Variable(Variable::Local(file, parameter.local))),
        }
    }
}

pub(in crate::resolve) fn function<'v>(
    file: FileId,
    signature: SignatureId,
    symbol: Option<Symbol>,
    bindings: Bindings<'v>,
) -> Value<'v> {
    let overloads = vec![Overload { file, signature, symbol, bindings }];
    Value::Function(Arc::new(Callable { overloads, is_bound: true, constructs: None }))
}

impl<'v> World<'v> {
    /// Whether a value is, or holds, something that the project declares or that is unknown.
    pub fn is_ours(&self, value: &Value<'v>) -> bool {
        value.options().iter().any(|option| match option.plain() {
            Value::Object(place, _) => !self.is_library(place.file),
            Value::Function(callable) => callable.overloads.iter().any(|one| !self.is_library(one.file)),
            _ => false,
        })
    }

    pub fn may_be_ours(&self, value: &Value<'v>) -> bool {
        value.mentions(&|inner| match inner {
            Value::Object(place, _) => !self.is_library(place.file),
            Value::Unknown | Value::Variable(_) | Value::Function(_) => true,
            _ => false,
        })
    }
}
