//! Chooses the class that a generic type has for particular type arguments.

use crate::model::{Expression, ExpressionId, Marks, Symbol, SymbolKind};
use crate::resolve::evidence::Reason;
use crate::resolve::found::Want;
use crate::resolve::names::{Symbols, keep_best};
use crate::resolve::solver::{Asker, Inference};
use crate::resolve::value::{Bindings, Place, Value, Values};
use crate::resolve::world::World;

impl<'v> Inference<'_, 'v> {
    /// An instance of a generic type, or of the specialisation that describes its arguments most closely.
    pub(super) fn specialised(&mut self, place: Place, arguments: Values<'v>) -> Value<'v> {
        let world = self.world.clone();
        let class = world.opener(place).filter(|class| !world.is_library(class.file));
        let Some(class) = class.filter(|class| world.rules(class.file).specialised_types) else {
            return Value::Object(place, arguments);
        };
        let definition = world.definition(class);
        let namespace = world.interface(class.file).namespace(definition.scope);
        let namesakes = self.modules().in_namespace(namespace, Want::any(&definition.name, class.file));
        let mut fitting: Symbols = namesakes.iter().copied().filter(|_| !world.is_member(class)).collect();
        fitting.retain(|other| world.is_specialisation(*other));
        // Which class it is may depend on a condition or on arguments that are not known here.
        let is_open = (arguments.iter().any(|argument| !argument.is_known()) && !fitting.is_empty())
            || fitting.iter().any(|other| self.closeness_of(*other, &arguments) == Some(0));
        fitting.retain(|other| self.closeness_of(*other, &arguments).is_some_and(|closeness| closeness > 0));
        keep_best(&mut fitting, |other| {
            (std::cmp::Reverse(self.closeness_of(*other, &arguments)), world.is(*other, Marks::INACTIVE))
        });
        let Some((chosen, inside)) = fitting.first().and_then(|chosen| Some((*chosen, world.inside(*chosen)?))) else {
            self.rest_on(is_open.then_some(Reason::Conditional));
            return Value::Object(place, arguments);
        };
        if fitting.len() > 1 {
            self.guess(Reason::Conditional);
        }
        let mut bindings = Bindings::default();
        for (pattern, given) in self.patterns_of(chosen).iter().zip(arguments.iter()) {
            self.unify(pattern, given, &mut bindings);
        }
        bindings.apply(&self.generic_object(inside))
    }

    fn patterns_of(&mut self, class: Symbol) -> Vec<Value<'v>> {
        let patterns = self.world.specialised_for(class).iter();
        self.aside(|solver| patterns.map(|pattern| solver.instance(class.file, *pattern)).collect()).0
    }

    fn closeness_of(&mut self, class: Symbol, arguments: &[Value<'v>]) -> Option<usize> {
        let patterns = self.patterns_of(class);
        self.world.closeness(&patterns, arguments)
    }
}

impl<'v> World<'v> {
    /// The type arguments that a class is for; none unless it is a specialisation.
    pub fn specialised_for(&self, class: Symbol) -> &'v [ExpressionId] {
        let definition = self.definition(class);
        let may_be_one = definition.kind == SymbolKind::Class && self.rules(class.file).specialised_types;
        match definition.declared_type.filter(|_| may_be_one).map(|typed| self.body(class.file).expression(typed)) {
            Some(Expression::Generic { arguments, .. }) => arguments,
            _ => &[],
        }
    }

    /// How many types the patterns spell out, if they describe the given ones.
    fn closeness(&self, patterns: &[Value<'v>], given: &[Value<'v>]) -> Option<usize> {
        let each = patterns.iter().zip(given).map(|(pattern, given)| match pattern {
            Value::Variable(_) => Some(0),
            _ if pattern.is_known() && self.is_same_type(pattern, given) => {
                Some(1 + self.closeness(pattern.arguments(), given.arguments())?)
            }
            _ => None,
        });
        each.sum()
    }
}
