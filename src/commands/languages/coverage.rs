//! Finds the names in a syntax tree that no pattern explains.
//!
//! A catch-all for identifiers matches nearly every name, and a scope or a mark says nothing of one. So a name counts
//! as explained only if a pattern says what it, or the node that it names, is.

use std::collections::BTreeSet;

use crate::extract::Analysis;
use crate::language::query::{Capture, NodeId};

/// The fields that grammars, by convention, put a node's name in.
const NAME_FIELDS: [&str; 3] = ["name", "declarator", "property"];

#[derive(Debug, Default, Clone, Copy)]
struct Coverage {
    /// It is a declaration or an expression, or a part of one.
    explained: bool,
    /// The engine reads all that is inside it.
    explained_whole: bool,
    /// It is only a layer around a name.
    is_declarator: bool,
}

/// The offsets of mentions that nothing declares. One that opens its node is taken for that node's name, since it is
/// what a declaration looks like once its pattern is gone.
#[derive(Default)]
pub(super) struct Strangers {
    pub unresolved: BTreeSet<u32>,
    /// Outside functions, where names can arrive without an import. Most of these do come from outside, so they count
    /// only in a node that starts its line and holds more than the name.
    pub presumed_external: BTreeSet<u32>,
}

/// The nodes that have such a name, in source order.
pub(super) fn unexplained_names(analysis: &Analysis, strangers: &Strangers) -> Vec<NodeId> {
    let (tree, coverage) = (&analysis.tree, coverage(analysis));
    let fields = NAME_FIELDS.map(|field| analysis.grammar_of(NodeId::ROOT).field_id_for_name(field).map(u16::from));
    let is_word = |node: NodeId| analysis.text_of(node).contains(|letter: char| letter.is_alphabetic());
    let is_name = |node: &NodeId| fields.contains(&Some(tree[*node].field)) && tree[*node].named;
    let is_stranger = |name: NodeId, node: NodeId| {
        let start = tree[name].start;
        tree[name].first_child.is_none()
            && (strangers.unresolved.contains(&start)
                || strangers.presumed_external.contains(&start) && looks_like_declaration(analysis, node))
    };
    let is_unexplained = |node: &NodeId| {
        let own = coverage[node.index()];
        let is_open = !own.explained_whole && !own.is_declarator && !tree[*node].is_error();
        let first = || tree.children(*node).find(|child| tree[*child].is_content());
        let name = tree.children(*node).find(is_name).or_else(|| first().filter(|name| is_stranger(*name, *node)));
        is_open && name.is_some_and(|name| !coverage[name.index()].explained && is_word(name))
    };
    let own = analysis.order.iter().copied().filter(|node| tree[*node].dialect == 0);
    own.filter(is_unexplained).collect()
}

fn looks_like_declaration(analysis: &Analysis, node: NodeId) -> bool {
    let (tree, start) = (&analysis.tree, analysis.tree[node].start);
    let before = analysis.text.get(analysis.line_start(analysis.line_of(start)) as usize..start as usize);
    before.is_some_and(|before| before.trim().is_empty())
        && tree.children(node).filter(|child| tree[*child].is_content()).count() > 1
}

fn coverage(analysis: &Analysis) -> Vec<Coverage> {
    let tree = &analysis.tree;
    let mut coverage = vec![Coverage::default(); tree.len()];
    for found in &analysis.matches.list {
        let captures = analysis.matches.captures(found);
        let is_statement = captures.iter().any(|(capture, _)| states_a_fact(*capture));
        for &(capture, node) in captures {
            let own = &mut coverage[node.index()];
            own.is_declarator |= capture == Capture::Declarator;
            own.explained |= is_statement && (capture.is_part() || states_a_fact(capture));
            own.explained_whole |= is_statement && is_read_whole(capture);
            if (capture.is_declaration() || capture == Capture::Decorator) && states_a_fact(capture) {
                tree.children(node).for_each(|child| coverage[child.index()].explained = true);
            }
        }
    }
    for &node in &analysis.order {
        let is_inside = tree[node].parent.is_some_and(|parent| coverage[parent.index()].explained_whole);
        coverage[node.index()].explained_whole |= is_inside;
    }
    coverage
}

fn states_a_fact(capture: Capture) -> bool {
    match capture {
        Capture::Of | Capture::Declarator => false,
        Capture::ScopeModule
        | Capture::Decorator
        | Capture::Skip
        | Capture::Use
        | Capture::RefCall
        | Capture::RefInh => true,
        _ => capture.is_declaration() || capture.is_expression(),
    }
}

fn is_read_whole(capture: Capture) -> bool {
    matches!(capture, Capture::Import | Capture::Skip | Capture::Pattern | Capture::Name)
}
