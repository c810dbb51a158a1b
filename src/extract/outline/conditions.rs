//! Works out which side of a conditional compilation is likely built, from the file's own macros and assumed ones.

use super::Outline;
use crate::extract::captures::Role;
use crate::language::query::{Capture, NodeId};

/// How far macros may be defined by other macros, and conditions nest.
const DEEPEST_CONDITION: usize = 12;

impl Outline<'_> {
    /// A condition that cannot be worked out counts as true.
    pub(super) fn enter_conditional(&mut self, role: &Role) {
        let value = role.part(Capture::Condition).and_then(|condition| match role.properties.name.as_deref() {
            Some(operator) => self.operate(operator, &[condition], 0),
            None => self.constant(condition, 0),
        });
        let whole = self.tree[role.node].range();
        let otherwise = role.part(Capture::Otherwise).map_or(whole.end..whole.end, |node| self.tree[node].range());
        if value == Some(0) {
            self.inactive.extend([whole.start..otherwise.start, otherwise.end..whole.end]);
        } else {
            self.inactive.push(otherwise);
        }
    }

    /// It goes by position, since the node of a conditional that cuts a statement does not hold the code.
    pub(super) fn is_inactive(&mut self, definition: NodeId, name: Option<NodeId>) -> bool {
        let (start, place) = (self.tree[definition].start, self.tree[name.unwrap_or(definition)].start);
        self.inactive.retain(|range| range.end > start);
        self.inactive.iter().any(|range| range.contains(&place))
    }

    fn constant(&self, node: NodeId, depth: usize) -> Option<i64> {
        if depth > DEEPEST_CONDITION {
            return None;
        }
        if let Some(number) = number(self.analysis.text_of(node)) {
            return Some(number);
        }
        let node = self.roles.innermost(node);
        let text = self.analysis.text_of(node);
        match self.roles.expression(node) {
            Some(role) if role.capture == Capture::Operation => {
                let written = role.part(Capture::Key).map(|operator| self.analysis.text_of(operator));
                self.operate(role.properties.name.as_deref().or(written)?, &self.roles.inners(role), depth + 1)
            }
            _ => number(text).or_else(|| match self.macros.get(text) {
                Some(value) => self.constant((*value)?, depth + 3),
                None => self.assumed(text),
            }),
        }
    }

    fn operate(&self, operator: &str, operands: &[NodeId], depth: usize) -> Option<i64> {
        let value = |position: usize| self.constant(*operands.get(position)?, depth);
        let is_defined = || {
            operands
                .first()
                .map(|name| self.analysis.text_of(*name))
                .map(|name| self.macros.contains_key(name) || self.assumed(name).is_some())
        };
        let holds = match operator {
            "defined" => is_defined()?,
            "undefined" => !is_defined()?,
            "!" => value(0)? == 0,
            "&&" | "||" => {
                let decisive = operator == "||";
                match [value(0), value(1)].map(|side| side.map(|side| side != 0)) {
                    sides if sides.contains(&Some(decisive)) => decisive,
                    [Some(_), Some(_)] => !decisive,
                    _ => return None,
                }
            }
            "==" => value(0)? == value(1)?,
            "!=" => value(0)? != value(1)?,
            "<" => value(0)? < value(1)?,
            "<=" => value(0)? <= value(1)?,
            ">" => value(0)? > value(1)?,
            ">=" => value(0)? >= value(1)?,
            _ => return None,
        };
        Some(i64::from(holds))
    }

    fn assumed(&self, name: &str) -> Option<i64> {
        let fits = |pattern: &str| pattern.strip_suffix('*').map_or(pattern == name, |prefix| name.starts_with(prefix));
        let fitting = self.settings.assumed_macros.iter().filter(|(pattern, _)| fits(pattern));
        fitting.max_by_key(|(pattern, _)| pattern.len()).map(|(_, value)| *value)
    }
}

fn number(text: &str) -> Option<i64> {
    text.trim().trim_end_matches(['u', 'U', 'l', 'L']).parse().ok()
}
