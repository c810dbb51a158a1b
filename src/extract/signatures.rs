//! The parameters and results of functions, closures and function types.

use super::declarations::Declaration;
use super::roles::{Labels, Role};
use super::walk::{Context, ParameterOwner};
use super::{Extractor, names};
use crate::language::query::{Capture, NodeId};
use crate::model::{
    Expression, ExpressionId, Kinds, Marks, Parameter, ParameterFlags, ScopeId, Signature, SignatureId,
};

/// How many of a function's `return`s say what it gives.
const MOST_RESULTS: usize = 6;

pub(super) struct SignatureDraft<'a> {
    role: &'a Role<'a>,
    is_closure: bool,
    scope: ScopeId,
    parameters: Vec<(&'a Declaration<'a>, ParameterFlags)>,
    /// Any further parameter can only be passed by its label.
    labels_only: bool,
    pub results: Vec<NodeId>,
}

impl<'a> Extractor<'a> {
    pub(super) fn open_signature(
        &mut self,
        role: &'a Role<'a>,
        is_closure: bool,
        context: &mut Context,
    ) -> SignatureId {
        let id = self.add_signature(role, is_closure, context.scope);
        (context.function, context.parameters_of) = (Some(id), ParameterOwner::Function(id));
        if role.properties.receives || role.properties.rebinds {
            let scope = &mut self.scopes[context.scope.index()];
            (scope.receiver, scope.needed) = (Some(id), scope.needed || role.properties.receives);
        }
        if role.part(Capture::Body).is_some() {
            (context.annotation, context.in_header) = (Kinds::NONE, false);
        }
        id
    }

    fn add_signature(&mut self, role: &'a Role<'a>, is_closure: bool, scope: ScopeId) -> SignatureId {
        let (parameters, results) = Default::default();
        self.signatures.push(SignatureDraft { role, is_closure, scope, parameters, labels_only: false, results });
        SignatureId::new(self.signatures.len() - 1)
    }

    pub(super) fn declare_parameter(&mut self, declaration: &'a Declaration<'a>, index: u32, context: &Context) {
        let (id, of_class) = match context.parameters_of {
            ParameterOwner::Nobody => return,
            ParameterOwner::Function(id) => (id, false),
            ParameterOwner::Class(class) => {
                let draft = &self.definitions[class.index()];
                let role = &self.declarations.list[draft.declaration as usize].role;
                let id = draft.signature.unwrap_or_else(|| self.add_signature(role, false, context.scope));
                self.definitions[class.index()].signature = Some(id);
                (id, true)
            }
        };
        let signature = &mut self.signatures[id.index()];
        if declaration.role.capture == Capture::ParameterSeparator {
            signature.labels_only = true;
            return;
        }
        let mut flags = declaration.flags;
        if declaration.role.part(Capture::Value).is_some() {
            flags |= ParameterFlags::OPTIONAL;
        }
        if signature.labels_only {
            flags |= ParameterFlags::LABELLED;
        }
        signature.labels_only |= flags.contains(ParameterFlags::REST);
        let (position, scope) = (signature.parameters.len() as u32, signature.scope);
        signature.parameters.push((declaration, flags));
        // A primary constructor's parameter that is also a field is that field in the class's body.
        if !(of_class && declaration.names.iter().any(|(name, _)| self.roles.has(*name, Labels::CLAIMED))) {
            self.bind_parameter(index, id, position, scope);
        }
    }

    /// What a parameter stands for in its function's body.
    pub(super) fn parameter_expression(&mut self, signature: SignatureId, position: u32) -> ExpressionId {
        let draft = &self.signatures[signature.index()];
        let (declaration, flags) = draft.parameters[position as usize];
        let implicit = flags.contains(ParameterFlags::RECEIVER) && declaration.role.part(Capture::Type).is_none();
        let expression = match self.this_scope(draft.scope).filter(|_| implicit) {
            Some(scope) => {
                let method = self.draft(draft.scope).definition.map(|method| self.definitions[method.index()].marks);
                let is_static = method.is_some_and(|marks| marks.contains(Marks::STATIC));
                let own = if is_static { Expression::OwnType } else { Expression::This }(self.draft(scope).settled);
                Expression::Local { declared_type: None, value: Some(self.shared_expression(own)) }
            }
            None => Expression::Parameter { signature, position },
        };
        self.shared_expression(expression)
    }

    pub(super) fn describe_signatures(&mut self) {
        for index in 0..self.signatures.len() {
            let id = SignatureId::new(index);
            let SignatureDraft { role, is_closure, .. } = self.signatures[index];
            let count = self.signatures[index].parameters.len() as u32;
            let parameters = (0..count).map(|position| self.describe_parameter(id, position)).collect();
            // A declarator's function takes the type that is written before it.
            let returns = role.part(Capture::Returns).or(role.part(Capture::Type).filter(|_| !is_closure));
            let returns = returns.map(|returns| self.expression(returns));
            let results = std::mem::take(&mut self.signatures[index].results);
            let results = results.into_iter().take(if returns.is_some() { 0 } else { MOST_RESULTS });
            let results = results.map(|result| self.expression(result)).collect();
            let expected = if is_closure { self.expected(role.node) } else { None };
            self.body.signatures.push(Signature { parameters, returns, results, expected });
        }
    }

    fn describe_parameter(&mut self, signature: SignatureId, position: u32) -> Parameter {
        let (declaration, flags) = self.signatures[signature.index()].parameters[position as usize];
        let role = &declaration.role;
        let whole_name = declaration.names.first().filter(|(_, step)| step.is_none()).map(|(name, _)| *name);
        let name = role.part(Capture::Label).or(whole_name);
        Parameter {
            name: name.map(|name| self.name_id(names::bare(self.analysis.text_of(name)))),
            flags,
            declared_type: role.part(Capture::Type).map(|typed| self.expression(typed)),
            default: role.part(Capture::Value).map(|value| self.expression(value)),
            local: self.parameter_expression(signature, position),
        }
    }
}
