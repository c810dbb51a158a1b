//! The last pass: describes what the outline declared, and each use of a name, by expressions that are built on demand.

mod definitions;
mod demands;
mod expectations;
mod expressions;
mod links;
mod locals;
mod loose;
mod operators;
mod provisos;
mod signatures;
mod sites;
mod texts;

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Analysis;
use super::captures::{Captures, Declarations, Roles, StepId};
use super::outline::Outline;
use crate::language::Settings;
use crate::language::query::{NodeId, Tree};
use crate::model::{
    Body, DefinitionId, Expression, ExpressionId, Facts, Interface, LinkId, NameId, Proviso, ProvisoId,
};

struct Describer<'a> {
    analysis: &'a Analysis<'a>,
    tree: &'a Tree,
    settings: &'a Settings,
    roles: &'a Roles<'a>,
    declarations: &'a Declarations<'a>,
    outline: &'a Outline<'a>,
    /// The innermost symbol around each node.
    holders: Vec<Option<DefinitionId>>,
    required: FxHashMap<NodeId, LinkId>,

    built: Built<'a>,
    interface: Interface,
    body: Body,
}

/// What is in the body already, so that nothing is stored twice.
#[derive(Default)]
struct Built<'a> {
    names: FxHashMap<Cow<'a, str>, NameId>,
    expressions: FxHashMap<Expression, ExpressionId>,
    provisos: FxHashMap<Proviso, ProvisoId>,
    by_node: Vec<Option<ExpressionId>>,
    adorned: FxHashMap<NodeId, ExpressionId>,
    operations: FxHashMap<NodeId, operators::Operations>,
    /// By binding.
    locals: Vec<Option<ExpressionId>>,
    shares: FxHashMap<StepId, ExpressionId>,
}

pub(super) fn describe<'a>(
    analysis: &'a Analysis<'a>,
    captures: &'a Captures<'a>,
    outline: &'a Outline<'a>,
    settings: &'a Settings,
) -> Facts {
    let pools = links::pools(&captures.roles);
    let (by_node, locals) = (vec![None; analysis.tree.len()], vec![None; outline.locals.bindings.len()]);
    let mut describer = Describer {
        analysis,
        tree: &analysis.tree,
        settings,
        roles: &captures.roles,
        declarations: &captures.declarations,
        outline,
        holders: Vec::new(),
        required: links::required(&pools),
        built: Built { by_node, locals, ..Built::default() },
        interface: outline.interface.clone(),
        body: Body { expressions: vec![Expression::Unknown], ..Body::default() },
    };
    describer.holders = describer.innermost_symbols();
    describer.collect_sites();
    describer.collect_operators();
    describer.collect_links(&pools);
    describer.body.sites.sort_by_key(|site| (site.line, site.column));
    describer.collect_comments();
    describer.collect_demands();
    describer.describe_definitions();
    describer.describe_scopes();
    describer.describe_signatures();
    describer.collect_loose_words();
    Facts { interface: describer.interface, body: describer.body }
}
