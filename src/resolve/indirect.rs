//! The ways in which a site that is no edge may still run the project's code: through an outside type, or a local.

use super::evidence::Reason;
use super::found::Want;
use super::solver::{Asker, Solver};
use super::value::Value;
use super::{Reference, Resolution, Resolver};
use crate::model::{Expression, ExpressionId, FileId, Site, Symbol};

impl<'v> Resolver<'v> {
    /// Whether the receiver of an external site is of a type that may be a base of the class.
    pub fn may_dispatch_to(&self, reference: &Reference<'_>, class: Symbol) -> bool {
        self.with_solver(|solver| solver.may_dispatch_to(reference.file, self.site(reference), class))
    }

    /// A call of a local as one of the function that it holds, if that is known.
    pub fn through_local(&self, call: &Reference<'v>) -> Option<Reference<'v>> {
        self.with_solver(|solver| {
            let function = solver.held_function(call.file, self.site(call))?;
            let reason = solver.guess_so_far();
            let resolution = if reason.is_some() { Resolution::Likely(function) } else { Resolution::Exact(function) };
            Some(Reference { resolution, reason, ..call.clone() })
        })
    }

    /// Whether a site calls a local that was given the result of a call, of which nothing is known.
    pub fn calls_unknown_result(&self, call: &Reference<'_>) -> bool {
        let (body, callee) = (self.world.body(call.file), self.site(call).expression);
        matches!(body.expression(callee), Expression::Local { declared_type: None, .. })
            && matches!(body.expression(body.held_by(callee)), Expression::Call { .. })
            && self.with_solver(|solver| !solver.inference().value(call.file, callee).is_known())
    }

    /// Whether a site names a member or a key of something that is not known to be the project's.
    pub fn has_opaque_receiver(&self, reference: &Reference<'_>) -> bool {
        self.with_solver(|solver| {
            let Some(receiver) = solver.receiver_of(reference.file, self.site(reference)) else { return false };
            let receiver = solver.inference().value(reference.file, receiver);
            receiver.options().iter().any(|option| !option.is_known() || matches!(option, Value::External(..)))
        })
    }

    fn site(&self, reference: &Reference<'_>) -> &'v Site {
        &self.world.body(reference.file).sites[reference.site.index()]
    }
}

impl<'v> Solver<'v> {
    fn receiver_of(&self, file: FileId, site: &Site) -> Option<ExpressionId> {
        match *self.world.body(file).expression(site.expression) {
            Expression::Member { receiver, .. } | Expression::Key { record: receiver, .. } => Some(receiver),
            _ => None,
        }
    }

    /// The library's types have known bases. Of two other outside types, either may be the other's.
    fn may_dispatch_to(&mut self, file: FileId, site: &Site, class: Symbol) -> bool {
        let body = self.world.body(file);
        let Expression::Member { receiver, .. } = *body.expression(site.expression) else { return false };
        let is_dispatched = !matches!(body.expression(receiver), Expression::Super(_));
        let Some(owner) = self.names().type_place(class).filter(|_| is_dispatched) else { return false };
        let (bases, receiver) = (self.inference().ancestors(owner), self.inference().value(file, receiver));
        receiver.options().iter().any(|option| {
            bases.iter().any(|base| match (option.unqualified(), base.plain()) {
                (Value::External(.., origin), Value::External(..)) => origin.is_instance(),
                (Value::Object(own, _), Value::Object(base, _)) => own == base && self.world.is_library(own.file),
                _ => false,
            })
        })
    }

    /// Weakens the proof that a member is external, where its receiver's type is given one of ours that has such a member.
    /// `Spy<Service>` may be a wrapper.
    pub(super) fn unless_wrapped(&mut self, file: FileId, site: &Site, reason: Reason) -> Reason {
        let Some(receiver) = self.receiver_of(file, site).filter(|_| reason.is_proof()) else { return reason };
        let want = Want::any(self.world.body(file).names.get(site.name), file);
        let (is_wrapped, _) = self.aside(|solver| {
            let receiver = solver.inference().value(file, receiver);
            let outside = receiver.options().iter().filter(|option| matches!(option.plain(), Value::External(..)));
            outside.flat_map(Value::arguments).any(|held| {
                let member = solver.names().declared_member(held, want).first();
                member.is_some_and(|member| !solver.world.is_library(member.file))
            })
        });
        if is_wrapped { Reason::OutsideValue } else { reason }
    }

    /// The project's function that a called local holds, if it has no type of its own and holds no other.
    pub(super) fn held_function(&mut self, file: FileId, site: &Site) -> Option<Symbol> {
        let callee = self.world.body(file).expression(site.expression);
        site.call.filter(|_| matches!(callee, Expression::Local { declared_type: None, .. }))?;
        let Value::Function(callable) = self.inference().value(file, site.expression) else { return None };
        callable.overloads.first()?.symbol.filter(|function| !self.world.is_library(function.file))
    }
}
