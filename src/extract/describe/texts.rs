//! The value of a string: its literal parts, and the holes that other values fill.

use regex::Regex;

use super::Describer;
use crate::extract::captures::Labels;
use crate::extract::names;
use crate::extract::outline::Binding;
use crate::language::query::{Capture, NodeId};
use crate::model::{Expression, ExpressionId, TextPart};

/// A longer string is no key, and no part of one.
const LONGEST_TEXT: u32 = 512;
/// How many strings and locals deep a text is followed.
const DEEPEST_TEXT: usize = 12;

impl Describer<'_> {
    /// A node as a text. What is no string is one hole.
    pub(super) fn text(&mut self, node: NodeId) -> ExpressionId {
        let mut parts = Vec::new();
        self.add_text(node, 0, &mut parts);
        self.shared_expression(Expression::Text(parts.into()))
    }

    /// Whether a node is written as a string, or a query spelled it as one.
    pub(super) fn is_string(&self, node: NodeId) -> bool {
        let is_spelled =
            self.tree[node].is_piece && !self.roles.has(node, Labels::NAME) && self.roles.expression(node).is_none();
        is_spelled || self.roles.has(node, Labels::STRING | Labels::STRING_PIECE)
    }

    /// The text of a value that is written as a string.
    pub(super) fn short_string(&mut self, value: NodeId) -> Option<ExpressionId> {
        let string = self.string_in(value).filter(|string| self.analysis.span_of(*string).length <= LONGEST_TEXT)?;
        Some(self.text(string))
    }

    fn string_in(&self, node: NodeId) -> Option<NodeId> {
        std::iter::successors(Some(node), |node| self.roles.forward(*node)).find(|node| self.is_string(*node))
    }

    fn add_text(&mut self, node: NodeId, depth: usize, parts: &mut Vec<TextPart>) {
        let string = self.string_in(node);
        let is_bounded = |node| {
            depth < DEEPEST_TEXT
                && parts.len() < LONGEST_TEXT as usize
                && self.analysis.text_of(node).len() <= LONGEST_TEXT as usize
        };
        match string {
            _ if !is_bounded(string.unwrap_or(node)) => parts.push(TextPart::Hole(ExpressionId::UNKNOWN)),
            Some(string) if self.roles.has(string, Labels::STRING) => {
                let first = parts.len();
                self.add_inside(string, depth, parts);
                if let Some(placeholder) =
                    self.roles.formats.get(&string).and_then(|format| format.placeholder.as_ref())
                {
                    let written = parts.split_off(first);
                    written.into_iter().for_each(|part| self.add_formatted(part, placeholder, parts));
                }
            }
            Some(piece) => self.add_literal(piece, parts),
            None => self.add_value(self.roles.innermost(node), depth, parts),
        }
    }

    fn add_inside(&mut self, string: NodeId, depth: usize, parts: &mut Vec<TextPart>) {
        let tree = self.tree;
        let is_part = |node: NodeId| self.roles.has(node, Labels::STRING_HOLE | Labels::STRING_PIECE);
        let mut found = Vec::new();
        let mut pending = Vec::from_iter(tree[string].first_child);
        while let Some(node) = pending.pop() {
            pending.extend(tree[node].next);
            // Of a format call's arguments only the first string is its text, and none if a hole is marked.
            let is_adjacent = tree[node].parent == Some(string)
                && !found.iter().any(|part| self.roles.has(*part, Labels::STRING_HOLE));
            let is_own_string = self.roles.has(node, Labels::STRING) && (found.is_empty() || is_adjacent);
            match is_part(node) || is_own_string {
                true => found.push(node),
                false => pending.extend(tree[node].first_child.filter(|_| !self.roles.has(node, Labels::STRING))),
            }
        }
        found.into_iter().for_each(|part| self.add_text(part, depth + 1, parts));
    }

    fn add_literal(&mut self, node: NodeId, parts: &mut Vec<TextPart>) {
        // Inside a string, quotes and a leading colon are its own characters.
        let is_inside = self.tree[node].parent.is_some_and(|parent| self.roles.has(parent, Labels::STRING));
        let text = self.analysis.text_of(node);
        let is_content = (is_inside && !self.roles.has(node, Labels::STRING_HOLE)) || self.tree[node].is_piece;
        parts.push(TextPart::Literal(self.name_id(if is_content { text } else { names::bare(text) })));
    }

    fn add_formatted(&mut self, part: TextPart, placeholder: &Regex, parts: &mut Vec<TextPart>) {
        let TextPart::Literal(text) = part else { return parts.push(part) };
        let literals: Vec<_> = placeholder.split(self.body.names.get(text)).map(str::to_owned).collect();
        for (position, literal) in literals.into_iter().enumerate() {
            parts.extend((position > 0).then_some(TextPart::Hole(ExpressionId::UNKNOWN)));
            parts.push(TextPart::Literal(self.name_id(literal)));
        }
    }

    /// A local has the text that it was last given. Any other name is for the resolver to follow.
    fn add_value(&mut self, node: NodeId, depth: usize, parts: &mut Vec<TextPart>) {
        let is_name = self.roles.has(node, Labels::NAME);
        let local = self.outline.find_local(node).filter(|_| is_name && self.roles.receiver(node).is_none());
        let Some((_, binding)) = local else {
            return parts.push(TextPart::Hole(if is_name { self.expression(node) } else { ExpressionId::UNKNOWN }));
        };
        let Binding { declaration, step, .. } = self.outline.locals.bindings[binding as usize];
        let role = &self.declarations.list[declaration as usize].role;
        match role.part(Capture::Value).filter(|_| step.is_none() && !role.capture.is_parameter()) {
            Some(value) => self.add_text(value, depth + 1, parts),
            None => parts.push(TextPart::Hole(ExpressionId::UNKNOWN)),
        }
    }

    /// A text as answers show it, with `{}` for each hole.
    pub(super) fn shown_text(&self, text: ExpressionId) -> String {
        let Expression::Text(parts) = self.body.expression(text) else { return String::new() };
        parts
            .iter()
            .map(|part| if let TextPart::Literal(text) = part { self.body.names.get(*text) } else { "{}" })
            .collect()
    }
}
