//! Finds a function's calls, and the values that they pass.

use std::sync::Arc;

use crate::model::{Expression, FileId, Key, Marks, ReferenceKind, Site, Symbol, Usage};
use crate::resolve::evidence::Reason;
use crate::resolve::found::Want;
use crate::resolve::solver::{Asker, CallSites};
use crate::resolve::value::Value;
use crate::resolve::world::World;

/// A name that more files use is looked for only in the function's own file.
const MOST_CALLING_FILES: usize = 24;
/// How many calls of a function's name are resolved.
const MOST_CALLS: usize = 48;
/// How many classes may stand for a constructor: its own, and heirs that may inherit it.
const MOST_CLASSES: usize = 8;

impl<'v> CallSites<'_, 'v> {
    /// For each parameter, any of the values that are passed for it. Each call is a question of its own.
    pub(super) fn arguments_for(&mut self, function: Symbol) -> Arc<[Value<'v>]> {
        let mut meant = self.begin().names().inherited_namesakes(function);
        // A call of a method may run one that overrides it, which is not so for a constructor.
        meant.retain(|base| !self.world.is(*base, Marks::CONSTRUCTOR));
        meant.push(function);
        let mut passed = vec![Vec::new(); self.world.parameters(function).len()];
        for (file, site) in self.possible_calls(function).into_iter().take(MOST_CALLS) {
            self.begin();
            for (position, value) in self.passed_at(file, site, &meant).unwrap_or_default() {
                passed.get_mut(position).into_iter().for_each(|values| values.push(value.clone()));
            }
        }
        passed.into_iter().map(Value::either).collect()
    }

    /// The calls that bear a function's name, those outside tests first. A constructor also goes by its classes' names,
    /// and inside those by whatever keyword or local stands for a class.
    fn possible_calls(&mut self, function: Symbol) -> Vec<(FileId, &'v Site)> {
        let world = self.world.clone();
        let class = world.is(function, Marks::CONSTRUCTOR).then(|| self.names().owner_of(function)).flatten();
        let mut named = vec![class.unwrap_or(function)];
        let (mut calls, mut next) = (Vec::new(), 0);
        while let Some(&symbol) = named.get(next).filter(|_| next < MOST_CLASSES) {
            let name = world.definition(symbol).name.as_str();
            for file in world.files_calling(symbol) {
                let sites: Vec<_> = if class.is_some() && file == symbol.file {
                    world.view.note_text(file);
                    let body = world.body(file);
                    let name = body.names.find(name);
                    let is_wanted = |site: &&Site| {
                        Some(site.name) == name || (site.call.is_some() && world.may_construct(site, symbol, function))
                    };
                    body.sites.iter().filter(is_wanted).collect()
                } else {
                    world.view.sites_named(file, name).collect()
                };
                for site in sites {
                    if site.call.is_some() {
                        calls.push((file, site));
                    } else if class.is_some() && site.kinds.has(ReferenceKind::Inh) {
                        let heir = site.holder.map(|definition| Symbol { file, definition });
                        named.extend(heir.filter(|heir| !named.contains(heir)));
                    }
                }
            }
            next += 1;
        }
        calls.sort_by_key(|(file, _)| world.view.is_test_code(*file));
        calls
    }

    /// The known arguments of a call of one of these functions, each with the position of its parameter.
    fn passed_at(&mut self, file: FileId, site: &Site, meant: &[Symbol]) -> Option<Vec<(usize, Value<'v>)>> {
        let arguments = self.arguments(file, site)?;
        let callee = self.callee(file, site);
        let callable = self.inference().callable(&callee, file)?;
        let overload = callable.overloads.iter().find(|one| one.symbol.is_some_and(|one| meant.contains(&one)))?;
        let (pairing, misfit) = self.world.pair(&callable, overload, file, arguments);
        let mut passed = Vec::new();
        for (argument, position) in arguments.iter().zip(pairing).filter(|_| misfit.is_none()) {
            let Some(position) = position else { continue };
            let (value, guess) = self.aside(|solver| solver.inference().value(file, argument.value));
            if matches!(guess, None | Some(Reason::CallSites | Reason::SeveralValues)) {
                // An outside value in a test is most often a mock.
                let is_mock =
                    |option: &Value| matches!(option, Value::External(..)) && self.world.view.is_test_code(file);
                let known = value.options().iter().filter(|option| option.is_known() && !is_mock(option));
                // The caller's `self` is not the function's.
                passed.extend(known.map(|option| match option {
                    Value::This(object) => (position, Value::clone(object)),
                    other => (position, other.clone()),
                }));
            }
        }
        Some(passed)
    }

    /// A call on a receiver of unknown type counts if it would be a likely edge.
    fn callee(&mut self, file: FileId, site: &Site) -> Value<'v> {
        let body = self.world.body(file);
        match *body.expression(site.expression) {
            Expression::Member { receiver, name, .. } if !self.inference().value(file, receiver).is_known() => {
                let guessed = self.guesses().guess_member(receiver, Want::called(body.names.get(name), file));
                self.inference().value_of_found(&guessed, file, Usage::Called)
            }
            _ => self.inference().value(file, site.expression),
        }
    }
}

impl World<'_> {
    fn files_calling(&self, symbol: Symbol) -> Vec<FileId> {
        let mut files = self.related_files(Key::mentions(&self.definition(symbol).name), symbol.file);
        files.retain(|file| *file != symbol.file);
        if files.len() > MOST_CALLING_FILES {
            files.retain(|file| !self.view.is_test_code(*file));
        }
        if files.len() > MOST_CALLING_FILES {
            files.clear();
        }
        files.insert(0, symbol.file);
        files
    }

    /// Whether a call in a class's file may run a constructor without naming the class.
    fn may_construct(&self, site: &Site, class: Symbol, constructor: Symbol) -> bool {
        let (file, body) = (class.file, self.body(class.file));
        let is_inside = |holder| self.interface(file).ancestry(holder).any(|around| around == class.definition);
        let is_keyword = matches!(
            body.expression(body.held_by(site.expression)),
            Expression::This(_) | Expression::OwnType(_) | Expression::Super(_)
        );
        (is_keyword || body.names.get(site.name) == self.definition(constructor).name)
            && site.holder.is_some_and(is_inside)
    }
}
