//! Tells an argument's label that binds to a parameter from one that binds to nothing.

use crate::model::{Argument, ArgumentForm, Body, Expression, FileId, SiteId};
use crate::resolve::Resolver;

/// The calls of one file that have a certain label.
pub(super) struct Labels {
    /// Those that no word has claimed, with the line and column of the callee, in order.
    calls: Vec<((u32, u32), SiteId)>,
}

impl Labels {
    pub fn new(body: &Body, name: &str) -> Self {
        let is_labelled = |argument: &Argument| matches!(argument.form, ArgumentForm::Labelled(label) if body.names.get(label) == name);
        let has_label = |call| matches!(body.expression(call), Expression::Call { arguments, .. } if arguments.iter().any(is_labelled));
        let sites = body.sites.iter().zip((0..).map(SiteId)).filter(|(site, _)| site.call.is_some_and(has_label));
        Self { calls: sites.map(|(site, id)| ((site.line, site.column), id)).collect() }
    }

    /// Whether the word before this text could be a label.
    pub fn may_follow_one(after: &str) -> bool {
        let after = after.trim_start_matches(' ');
        after.starts_with(['=', ':']) && !after.starts_with("==") && !after.starts_with("::")
    }

    /// The call of the label at a place. Asked in the order of the text, that is the last one which is still unclaimed.
    pub fn claim_call(&mut self, line: u32, column: u32) -> Option<SiteId> {
        let last = self.calls.partition_point(|(place, _)| *place < (line, column)).checked_sub(1)?;
        Some(self.calls.remove(last).1)
    }
}

/// Whether what a site calls has a parameter of this name.
pub(super) fn has_parameter(resolver: &Resolver<'_>, file: FileId, call: SiteId, name: &str) -> bool {
    let view = resolver.view();
    let Some(callee) = resolver.reference(file, call).resolution.target() else { return false };
    let functions = if view.definition(callee).kind.is_type() { resolver.constructors(callee) } else { vec![callee] };
    // An inherited constructor may be in a language's library, which is no file of the view.
    functions.into_iter().filter(|function| function.file.index() < view.files().len()).any(|function| {
        let body = view.body(function.file);
        let parameters = view.definition(function).signature.into_iter().flat_map(|id| &body.signature(id).parameters);
        parameters.filter_map(|parameter| parameter.name).any(|own| body.names.get(own) == name)
    })
}
