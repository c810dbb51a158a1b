//! The calls that operators may make. Only the resolver knows whether one does, so each has a site in case.

use smallvec::SmallVec;

use super::Describer;
use crate::extract::captures::Role;
use crate::language::query::{Capture, NodeId};
use crate::model::{Argument, ArgumentForm, Expression, ExpressionId, Kinds, ReferenceKind};

pub(super) type Operations = SmallVec<[ExpressionId; 1]>;

impl Describer<'_> {
    pub(super) fn collect_operators(&mut self) {
        if self.roles.operators.is_empty() {
            return;
        }
        for &node in &self.analysis.order {
            let Some(role) = self.roles.operators.get(&node).filter(|_| !self.outline.context(node).skip) else {
                continue;
            };
            let token = role.part(Capture::Key).unwrap_or(node);
            for operation in self.operations(role) {
                let Expression::Operation { name, .. } = *self.body.expression(operation) else { continue };
                self.add_site(token, name, Kinds::of(ReferenceKind::Call), self.holders[node.index()], operation, None);
            }
        }
    }

    /// What the first of a node's operations that is declared gives, or else `plain`.
    pub(super) fn operated(&mut self, node: NodeId, plain: ExpressionId) -> ExpressionId {
        let Some(role) = self.roles.operators.get(&node) else { return plain };
        let operations = self.operations(role).into_iter().rev();
        operations
            .fold(plain, |otherwise, operation| self.shared_expression(Expression::Otherwise(operation, otherwise)))
    }

    fn operations(&mut self, role: &Role) -> Operations {
        if let Some(known) = self.built.operations.get(&role.node) {
            return known.clone();
        }
        self.built.operations.insert(role.node, Operations::new());
        let Some(receiver) = role.part(Capture::Receiver) else { return Operations::new() };
        let receiver = Argument { value: self.expression(receiver), form: ArgumentForm::Positional };
        let operands: Box<[Argument]> = std::iter::once(receiver).chain(self.arguments(role)).collect();
        let is_literal = |operand: &Argument| match self.body.expression(operand.value) {
            Expression::Builtin { arguments, .. } => arguments.is_empty(),
            other => matches!(other, Expression::Unknown | Expression::Nothing),
        };
        if operands.iter().all(is_literal) {
            return Operations::new();
        }
        let token = role.part(Capture::Key).map_or("", |token| self.analysis.text_of(token));
        let functions = role.properties.or_name.then(|| self.lookup_scope(role.node));
        let spellings = role.properties.spelled.as_deref().unwrap_or("{}").split_whitespace();
        let operations: Operations = spellings
            .map(|spelling| {
                let name = self.name_id(spelling.replace("{}", token));
                self.shared_expression(Expression::Operation { name, operands: operands.clone(), functions })
            })
            .collect();
        self.built.operations.insert(role.node, operations.clone());
        operations
    }
}
