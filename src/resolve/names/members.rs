//! Looks a member up: in the receiver's type, in its ancestors, and in what it forwards to.

use std::sync::Arc;

use super::namesakes::keep_best;
use crate::model::{ExpressionId, FileId, Marks, ScopeId, ScopeKind, Space, Symbol, SymbolKind, Usage};
use crate::resolve::evidence::{Origin, Reason};
use crate::resolve::found::{Candidate, Candidates, Found, Hit, Want};
use crate::resolve::inference::TypeKey;
use crate::resolve::solver::{Asker, Names};
use crate::resolve::value::{Bindings, Place, Value, Values, Variable};
use crate::resolve::world::World;

/// How many times a pointer-like type may hand a member on to what it holds.
const MOST_FORWARDS: usize = 4;

impl<'v> Names<'_, 'v> {
    /// A member that the receiver's type is known to have. External if only an outside type could supply it.
    pub fn declared_member(&mut self, receiver: &Value<'v>, want: Want<'v>) -> Found<'v> {
        let found = self.member_within(receiver, want, MOST_FORWARDS);
        self.world.within_overload_limit(found)
    }

    fn member_within(&mut self, receiver: &Value<'v>, want: Want<'v>, forwards: usize) -> Found<'v> {
        let Some(forwards) = forwards.checked_sub(1) else { return Found::Nothing };
        match receiver.plain() {
            Value::Module(module) => self.modules().module_member(module, want),
            Value::Object(place, _) if let Some(entry) = self.entry_of_literal(*place, want) => entry,
            Value::Object(..) | Value::External(..) => {
                let found = self.inherited_member(receiver, want, true);
                if matches!(found, Found::Symbols(_) | Found::Ambiguous(_)) {
                    return found;
                }
                if let Some(embedded) = self.embedded_base(receiver, want) {
                    return embedded;
                }
                let held = self.forwarded(receiver, want.from);
                let held = held.and_then(|held| self.member_within(&held, want, forwards).some());
                match held {
                    Some(held) if held.first().is_some() => held,
                    _ => self
                        .guesses()
                        .member_by_extension(receiver, want, found.is_external())
                        .or(held)
                        .unwrap_or(found),
                }
            }
            Value::Either(options) => self.member_of_any(options, receiver, want, forwards),
            Value::Variable(variable) => {
                let bounds = self.inference().bounds(*variable);
                let (found, _) = self.aside(|solver| solver.member_of_any(&bounds, receiver, want, forwards));
                self.rebind_receiver(found, receiver)
            }
            Value::Function(callable) => {
                let object = self.world.function_as_type(callable);
                let found = self.member_within(&object.as_type(), want, forwards);
                found.some().unwrap_or(Found::outside(want.name, Reason::OutsideValue.into()))
            }
            Value::Tuple(_) => Found::outside(want.name, Origin::member_of(Reason::BuiltIn)),
            _ => Found::Nothing,
        }
    }

    /// A bound's method returns the bounded type where it says `Self`.
    fn rebind_receiver(&mut self, found: Found<'v>, receiver: &Value<'v>) -> Found<'v> {
        let Found::Symbols(hit) = &found else { return found };
        let mut candidates = hit.candidates.clone();
        candidates
            .iter_mut()
            .for_each(|candidate| candidate.bindings.rebind(Variable::Receiver, receiver.plain().clone()));
        Found::hit(candidates, !matches!(receiver, Value::Type(_)))
    }

    /// The member of the first option that has one. It is a guess if another option disagrees or is unknown.
    fn member_of_any(
        &mut self,
        options: &[Value<'v>],
        whole: &Value<'v>,
        want: Want<'v>,
        forwards: usize,
    ) -> Found<'v> {
        let mut all = Vec::new();
        for option in options {
            let option = if matches!(whole, Value::Type(_)) { option.as_type() } else { option.clone() };
            if !option.is_known() {
                self.guess(Reason::SeveralValues);
            }
            all.push(self.member_within(
                &option,
                want,
                forwards + usize::from(!matches!(option.plain(), Value::Variable(_) | Value::Either(_))),
            ));
        }
        let in_project = |found: &&Found| found.first().is_some_and(|symbol| !self.world.is_library(symbol.file));
        let declared = |found: &&Found| found.first().is_some();
        let has_unknown = options.iter().any(|option| !option.is_known());
        let outside = || all.iter().find(|found| !has_unknown && !matches!(found, Found::Nothing));
        let Some(best) = all.iter().find(in_project).or(all.iter().find(declared)).or_else(outside) else {
            return Found::Nothing;
        };
        if all.iter().filter(declared).any(|other| other.first() != best.first()) {
            self.guess(Reason::SeveralValues);
        }
        best.clone()
    }

    /// The base that bears the wanted name, where a base is also a field.
    fn embedded_base(&mut self, receiver: &Value<'v>, want: Want<'v>) -> Option<Found<'v>> {
        if !self.world.settings(want.from).embedded_bases {
            return None;
        }
        self.inference().ancestors_of(receiver).into_iter().find_map(|base| {
            let Value::Object(place, _) = base else { return None };
            let symbol = self.world.opener(place).filter(|class| self.world.definition(*class).name == want.name)?;
            let candidates = vec![Candidate { symbol, bindings: Bindings::default() }];
            Some(Found::Symbols(Arc::new(Hit { candidates, is_bound: true, is_partial: false, embedded: Some(base) })))
        })
    }

    /// What a pointer-like type holds.
    fn forwarded(&mut self, receiver: &Value<'v>, from: FileId) -> Option<Value<'v>> {
        self.world.settings(from).forwarders.iter().find_map(|name| {
            let forwarder = self.inherited_member(receiver, Want::called(name, from), true);
            forwarder.first()?;
            Some(self.inference().result_of_member(&forwarder, from)).filter(Value::is_known)
        })
    }

    /// Looks through the receiver's type, unless not `own`, and then its ancestors.
    pub fn inherited_member(&mut self, receiver: &Value<'v>, want: Want<'v>, own: bool) -> Found<'v> {
        let world = self.world.clone();
        let object = receiver.plain();
        let mut candidates = Candidates::new();
        if own && !self.add_members(object, receiver, want, &mut candidates) {
            return Found::Ambiguous(Arc::default());
        }
        let is_open = |candidates: &Candidates| {
            let overloaded = |candidate: &Candidate| {
                let definition = world.definition(candidate.symbol);
                world.settings(candidate.symbol.file).overloads
                    && definition.kind.is_function()
                    && !definition.marks.contains(Marks::CONSTRUCTOR)
            };
            candidates.iter().all(overloaded)
        };
        let mut may_be_external = !matches!(object, Value::Object(place, _) if !world.is_library(place.file));
        if is_open(&candidates) {
            let mut ancestors = self.inference().ancestors_of(object);
            let root = world.settings(want.from).root_type.as_deref().filter(|_| candidates.is_empty());
            let root = root.map(|name| self.inference().built_in(name, Values::default(), want.from));
            may_be_external |= ancestors.iter().any(|ancestor| {
                !matches!(ancestor, Value::Object(place, _) if !world.is_library(place.file)) && ancestor.is_known()
            });
            ancestors.extend(root);
            let mut rest = ancestors.iter();
            for ancestor in rest.by_ref() {
                let mut inherited = Candidates::new();
                if !self.add_members(ancestor, receiver, want, &mut inherited) {
                    return Found::Ambiguous(Arc::default());
                }
                self.inherit(&mut candidates, inherited);
                if !is_open(&candidates) {
                    candidates =
                        self.concrete_for(&candidates, ancestor, rest.as_slice(), receiver, want).unwrap_or(candidates);
                    break;
                }
            }
        }
        let is_bound = !matches!(receiver, Value::Type(_));
        match candidates.is_empty() {
            false => {
                Found::Symbols(Arc::new(Hit { candidates, is_bound, is_partial: may_be_external, embedded: None }))
            }
            true if may_be_external => Found::outside(want.name, world.origin_of_member(object)),
            true => Found::Nothing,
        }
    }

    /// The member of an unrelated later base that supplies what `owner` only declares.
    fn concrete_for(
        &mut self,
        found: &Candidates,
        owner: &Value<'v>,
        later: &[Value<'v>],
        receiver: &Value<'v>,
        want: Want<'v>,
    ) -> Option<Candidates<'v>> {
        let world = self.world.clone();
        let is_abstract = |candidate: &Candidate| world.is(candidate.symbol, Marks::DECLARATION);
        if !found.iter().all(is_abstract) {
            return None;
        }
        let related = self.inference().ancestors_of(owner);
        later.iter().find_map(|base| {
            let mut members = Candidates::new();
            if !related.iter().any(|other| self.world.is_same_type(base, other)) {
                self.add_members(base, receiver, want, &mut members);
            }
            (!members.iter().all(is_abstract)).then_some(members)
        })
    }

    /// Adds a base's members, unless they are overridden.
    fn inherit(&mut self, candidates: &mut Candidates<'v>, inherited: Candidates<'v>) {
        let world = self.world.clone();
        let own = candidates.len();
        for candidate in inherited {
            let is_function = world.definition(candidate.symbol).kind.is_function();
            let is_hidden =
                (0..own).any(|at| !is_function || self.inference().overrides(candidates[at].symbol, candidate.symbol));
            candidates.extend((!is_hidden).then_some(candidate));
        }
    }

    /// False if they are too many to choose among.
    fn add_members(
        &mut self,
        holder: &Value<'v>,
        receiver: &Value<'v>,
        want: Want<'v>,
        candidates: &mut Candidates<'v>,
    ) -> bool {
        let world = self.world.clone();
        let key = match holder {
            Value::Object(place, _) => TypeKey::Declared(*place),
            Value::External(name, ..) if !name.is_empty() => TypeKey::Foreign(name, world.library_of(want.from)),
            _ => return true,
        };
        let table = self.inference().table(key);
        let Some(named) = table.members.get(want.name) else {
            if let Some(&(_, file, value)) = table.aliases.iter().find(|(name, ..)| *name == want.name) {
                let original = self.inference().find(file, value);
                if let Found::Symbols(hit) = self.rebind_receiver(original, receiver) {
                    candidates.extend(hit.candidates.iter().filter(|one| world.fits(one.symbol, &want)).cloned());
                }
            }
            return true;
        };
        if world.are_too_many(named.len(), named[0]) {
            return false;
        }
        // A constructor that bears its class's name never hides the class.
        let is_nameable = |symbol: &Symbol| {
            let is_class_name = matches!(key, TypeKey::Declared(place) if world.opener(place).is_some_and(|class| world.definition(class).name == want.name));
            !(is_class_name && world.is(*symbol, Marks::CONSTRUCTOR))
        };
        // Named through its type, a static member hides an instance's, even if only that one is a function.
        let is_static = |symbol: &Symbol| world.is(*symbol, Marks::STATIC) && world.fits(*symbol, &want);
        let statics_only =
            matches!(receiver, Value::Type(_)) && !world.settings(want.from).overloads && named.iter().any(is_static);
        let in_sight = named.iter().copied().filter(is_nameable).filter(|symbol| !statics_only || is_static(symbol));
        let mut symbols = world.suitable(in_sight, &want);
        let is_misplaced = |symbol: &Symbol| world.is(*symbol, Marks::STATIC) != matches!(receiver, Value::Type(_));
        if !world.settings(want.from).overloads
            || symbols.iter().all(|symbol| !world.definition(*symbol).kind.is_function())
        {
            keep_best(&mut symbols, is_misplaced);
        }
        symbols.sort_by_key(|symbol| (is_misplaced(symbol), world.serves_interface(*symbol)));
        for symbol in symbols {
            let home = world.home(symbol);
            let mut bindings = match holder {
                // Each part of a merged type has type parameters of its own.
                Value::Object(_, arguments) if world.opener(home).is_some_and(|part| world.is(part, Marks::MERGE)) => {
                    self.inference().bindings_of(home, arguments)
                }
                Value::Object(place, arguments) => self.inference().bindings_of(*place, arguments),
                _ => Bindings::default(),
            };
            if world.scope(home).kind == ScopeKind::Extension && !holder.arguments().is_empty() {
                let extended = self.inference().extended(home);
                self.inference().unify(&extended, holder, &mut bindings);
            }
            let instance = if let Value::Type(instance) = receiver { instance } else { receiver };
            bindings.bind(Variable::Receiver, instance.clone());
            candidates.push(Candidate { symbol, bindings });
        }
        true
    }

    /// A member of a receiver of any kind, guessed where the receiver's type is unknown. `written` is the receiver.
    pub fn member(&mut self, receiver: &Value<'v>, written: ExpressionId, want: Want<'v>) -> Found<'v> {
        let found = self.declared_member(receiver, want);
        match (&found, receiver.plain()) {
            (_, Value::External(.., origin))
                if found.is_external()
                    && let Some(declared) = self.member_of_outside_module(*origin, want) =>
            {
                declared
            }
            // The path to an outside type may lead to the library's declaration of it.
            (_, Value::External(_, arguments, origin))
                if found.is_external() && arguments.is_empty() && want.usage != Usage::Called =>
            {
                let declared = self.foreign(Want { space: Space::Type, ..want }, origin.member());
                if want.name.starts_with(char::is_uppercase) || want.space == Space::Type { declared } else { found }
            }
            (Found::Nothing, plain)
                if plain.options().iter().any(|option| !option.is_known()) && self.call_hops.is_none() =>
            {
                self.guesses().guess_member(written, want)
            }
            // `#define length extent.length` makes a member of a macro.
            (Found::Nothing, Value::Object(..)) if self.world.rules(want.from).member_macros => {
                let top = Place { file: want.from, scope: ScopeId::FILE };
                let named = self.find_name(top, Want { space: Space::Macro, ..want }, false);
                if named.first().is_some() { named } else { found }
            }
            (Found::Nothing, Value::Object(..))
                if !self.world.rules(want.from).open_objects && self.world.library_has_member(want) =>
            {
                Found::outside(want.name, Reason::NameAlone.into())
            }
            _ => found,
        }
    }
}

impl World<'_> {
    pub fn library_has_member(&self, want: Want) -> bool {
        let library = self.library_of(want.from);
        self.definitions_named(library, want.name).any(|symbol| self.is_member(symbol))
    }

    /// Whether a member is written in an extension that makes its type fit an interface.
    pub fn serves_interface(&self, member: Symbol) -> bool {
        let home = self.scope(self.home(member));
        home.kind == ScopeKind::Extension && !home.bases.is_empty()
    }

    /// The definitions in a scope, and in the open scopes inside it.
    pub fn members_of(&self, place: Place) -> impl Iterator<Item = Symbol> {
        let interface = self.interface(place.file);
        let is_function = self.scope(place).kind == ScopeKind::Function;
        let direct = self.table(place.file).in_scope(interface, place.scope).iter();
        let members = direct.filter(move |id| !is_function || interface.definition(**id).kind == SymbolKind::Attr);
        members.map(move |definition| Symbol { file: place.file, definition: *definition })
    }
}
