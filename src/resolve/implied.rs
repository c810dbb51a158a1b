//! What a call runs besides what it names: the call method of an object, or the class behind an alias.

use std::collections::BTreeSet;

use super::found::{Found, Want};
use super::solver::{Asker, Solver};
use super::value::{Place, Value};
use super::{Reference, Resolution};
use crate::model::{Expression, FileId, Key, Kinds, Marks, ReferenceKind, SiteId, Symbol, Usage};

impl<'v> Solver<'v> {
    /// The second reference of a site that is called. It bears its target's name, which is not written there.
    pub fn implied_reference(&mut self, file: FileId, id: SiteId) -> Option<Reference<'v>> {
        let site = &self.world.body(file).sites[id.index()];
        site.call.filter(|_| site.proviso.is_none())?;
        self.begin();
        let Found::Symbols(hit) = self.run_by(file, id)? else { return None };
        let resolution = self.choose_target(file, site, &hit);
        let target = resolution.target().filter(|target| !self.world.is(*target, Marks::UNNAMED))?;
        let reason = self.guess_so_far().filter(|_| matches!(resolution, Resolution::Likely(_)));
        let (name, kinds) = (self.world.definition(target).name.as_str(), Kinds::of(ReferenceKind::Call));
        Some(Reference { name, kinds, ..self.reference_to(file, id, resolution, reason) })
    }

    fn run_by(&mut self, file: FileId, id: SiteId) -> Option<Found<'v>> {
        let world = self.world.clone();
        let callee = world.body(file).sites[id.index()].expression;
        let call_members = &world.settings(file).call_members;
        let is_named =
            matches!(world.body(file).expression(callee), Expression::Name { .. } | Expression::Member { .. });
        let named = is_named.then(|| self.inference().find(file, callee).first()).flatten();
        let is_alias = named.is_some_and(|named| world.is_type_alias(named));
        if call_members.is_empty() && !is_alias {
            return None;
        }
        match self.inference().value(file, callee) {
            Value::Type(made) if is_alias => match made.plain() {
                Value::Object(place, _) => Some(Found::of(world.opener(*place))),
                _ => None,
            },
            Value::Type(_) | Value::Function(_) | Value::External(..) | Value::Module(_) => None,
            object => call_members.iter().find_map(|name| {
                Some(self.names().declared_member(&object, Want::called(name, file)))
                    .filter(|found| found.first().is_some())
            }),
        }
    }

    /// A doubt for an operator whose first operand is unknown. Only those who ask for an operator's callers want it.
    pub fn unknown_operator(&mut self, file: FileId, id: SiteId) -> Option<Reference<'v>> {
        let body = self.world.body(file);
        let operation = body.sites[id.index()].expression;
        let Expression::Operation { operands, .. } = body.expression(operation) else { return None };
        let is_unknown = matches!(self.begin().inference().value(file, operands[0].value), Value::Unknown)
            && self.inference().find(file, operation).first().is_none();
        is_unknown.then(|| self.reference_to(file, id, Resolution::Unresolved, None))
    }

    /// The files that may call an object with this method: those that name its type, or something that gives one.
    pub fn files_that_may_call(&mut self, method: Symbol) -> BTreeSet<FileId> {
        let world = self.world.clone();
        let Some(owner) = self.inference().owner_place(method) else { return BTreeSet::new() };
        let mut names = Vec::new();
        let (mut files, mut pending) = (BTreeSet::new(), vec![method.file, owner.file]);
        while let Some(file) = pending.pop() {
            if world.is_library(file) || !files.insert(file) {
                continue;
            }
            for symbol in world.interface(file).definition_ids().map(|definition| Symbol { file, definition }) {
                let name = world.definition(symbol).name.as_str();
                if !names.contains(&name) && self.begin().may_give(symbol, owner) {
                    names.push(name);
                    pending.extend(world.related_files(Key::mentions(name), file));
                }
            }
        }
        files
    }

    /// Whether a symbol is, holds or returns an object of this type.
    fn may_give(&mut self, symbol: Symbol, owner: Place) -> bool {
        let definition = self.world.definition(symbol);
        let (given, _) = self.aside(|solver| match definition.signature.filter(|_| !definition.kind.is_type()) {
            Some(signature) => solver.inference().result(symbol.file, signature),
            None => solver.inference().value_of_found(&Found::of([symbol]), symbol.file, Usage::Plain),
        });
        let mut parts = vec![given.plain()];
        let mut line = Vec::new();
        while let Some(part) = parts.pop() {
            parts.extend(part.arguments());
            line.extend(self.inference().lineage(part));
        }
        line.iter().any(|held| held.mentions(&|inner| matches!(inner, Value::Object(place, _) if *place == owner)))
    }
}
