//! Finds the patterns that match at a node, by backtracking over its children.

use std::ops::Range;

use super::pattern::{Condition, Pattern, Step, Test};
use super::{Capture, NodeId, Query, Tree};

/// Ordinary code takes under ten steps a node.
const STEPS_PER_NODE: usize = 200;
const SPARE_STEPS: usize = 1_000_000;

#[derive(Debug, Clone)]
pub(crate) struct Match {
    /// A position in [`Query::patterns`].
    pub pattern: u32,
    captures: Range<u32>,
}

/// The matches found in one file so far.
pub(crate) struct Matches {
    pub list: Vec<Match>,
    captures: Vec<(Capture, NodeId)>,
    /// The captures of the attempt under way, by slot.
    trail: Vec<(u16, NodeId)>,
    steps_left: usize,
}

impl Default for Matches {
    fn default() -> Self {
        Self { list: Vec::new(), captures: Vec::new(), trail: Vec::new(), steps_left: SPARE_STEPS }
    }
}

impl Matches {
    pub fn captures(&self, found: &Match) -> &[(Capture, NodeId)] {
        &self.captures[found.captures.start as usize..found.captures.end as usize]
    }

    /// Adds every match that starts at `node`. Returns false if the work allowed ran out, so that some are missing.
    pub fn find_at(&mut self, query: &Query, tree: &Tree, text: &str, node: NodeId) -> bool {
        self.steps_left += STEPS_PER_NODE;
        for &index in query.starting_at(tree[node].kind) {
            let pattern = &query.patterns[index as usize];
            let search = Search { tree, text };
            search.here(self, &pattern.root, node, &mut |matches, _| search.finish(matches, pattern, index));
        }
        self.steps_left > 0
    }
}

/// What to try once a step has matched, given the sibling after it. Returns whether that led to a match.
type Then<'a> = &'a mut dyn FnMut(&mut Matches, Option<NodeId>) -> bool;

#[derive(Clone, Copy)]
struct Search<'a> {
    tree: &'a Tree,
    text: &'a str,
}

impl Search<'_> {
    /// Matches one step at exactly this node.
    fn here(self, matches: &mut Matches, step: &Step, id: NodeId, then: Then) -> bool {
        if !self.may_match(step, id) {
            return false;
        }
        let node = &self.tree[id];
        let mark = matches.trail.len();
        matches.trail.extend(step.slots.iter().map(|slot| (*slot, id)));
        let found = match step.test {
            Test::Alternatives => step.steps.iter().any(|option| self.here(matches, option, id, then)),
            Test::Group => self.sequence(matches, &step.steps, Some(id), true, step.anchored_end, then),
            _ if step.steps.is_empty() => then(matches, node.next),
            _ => {
                let after_children: Then = &mut |matches, _| then(matches, node.next);
                self.sequence(matches, &step.steps, node.first_child, false, step.anchored_end, after_children)
            }
        };
        matches.trail.truncate(mark);
        found
    }

    #[inline]
    fn may_match(self, step: &Step, id: NodeId) -> bool {
        let node = &self.tree[id];
        let fits = match &step.test {
            Test::Kind(kind) => node.kind == *kind,
            Test::Supertype(kinds) => kinds.contains(&node.kind),
            Test::Named => node.is_content(),
            Test::Any => !node.extra && !node.is_error(),
            Test::Alternatives | Test::Group => true,
        };
        fits && (step.field == 0 || step.field == node.field)
            && step
                .absent_fields
                .iter()
                .all(|field| self.tree.children(id).all(|child| self.tree[child].field != *field))
    }

    /// Matches steps in order among the siblings from `first` on. If `pinned`, the first step must match at `first`.
    fn sequence(
        self,
        matches: &mut Matches,
        steps: &[Step],
        first: Option<NodeId>,
        pinned: bool,
        anchored_end: bool,
        then: Then,
    ) -> bool {
        let Some((step, rest)) = steps.split_first() else {
            let mut remaining = std::iter::successors(first, |node| self.tree[*node].next);
            return !(anchored_end && remaining.any(|node| self.tree[node].is_content())) && then(matches, first);
        };
        // Another place for a step that captures nothing would only repeat the match.
        let one_place_suffices = !step.captures && !rest.first().map_or(anchored_end, |next| next.anchored);
        let mut found = false;
        let mut candidate = first;
        while let Some(id) = candidate {
            let Some(steps_left) = matches.steps_left.checked_sub(1) else { return false };
            matches.steps_left = steps_left;
            candidate = self.tree[id].next;
            if self.may_match(step, id) {
                let go_on: Then = &mut |matches, next| self.sequence(matches, rest, next, false, anchored_end, then);
                if step.repeated {
                    let mark = matches.trail.len();
                    if let Some(next) = self.run(matches, step, id) {
                        found |= go_on(matches, next);
                        candidate = next;
                    }
                    matches.trail.truncate(mark);
                } else {
                    found |= self.here(matches, step, id, go_on);
                }
            }
            if pinned || (found && one_place_suffices) || (step.anchored && self.tree[id].is_content()) {
                break;
            }
        }
        found || (step.optional && self.sequence(matches, rest, first, pinned, anchored_end, then))
    }

    /// Matches a step at as many named siblings in a row as it can, keeping their captures. Gives the sibling after.
    fn run(self, matches: &mut Matches, step: &Step, first: NodeId) -> Option<Option<NodeId>> {
        let mut end = None;
        let mut candidate = Some(first);
        while let Some(id) = candidate {
            let mark = matches.trail.len();
            let mut taken = None;
            self.here(matches, step, id, &mut |matches, next| {
                taken.get_or_insert_with(|| (matches.trail[mark..].to_vec(), next));
                true
            });
            candidate = match taken {
                Some((captures, next)) => {
                    matches.trail.extend(captures);
                    end = Some(next);
                    next
                }
                None if end.is_some() && !self.tree[id].is_content() => self.tree[id].next,
                None => break,
            };
        }
        end
    }

    fn finish(self, matches: &mut Matches, pattern: &Pattern, index: u32) -> bool {
        let texts = |slot: u16| {
            let nodes = matches.trail.iter().filter(move |(captured, _)| *captured == slot);
            nodes.map(move |(_, node)| self.tree.text(*node, self.text))
        };
        let holds = pattern.predicates.iter().all(|predicate| {
            texts(predicate.slot).all(|text| {
                let fits = match &predicate.condition {
                    Condition::OneOf(options) => options.iter().any(|option| option == text),
                    Condition::SameAs(other) => texts(*other).all(|other| other == text),
                    Condition::Matches(regex) => regex.is_match(text),
                };
                fits != predicate.negated
            })
        });
        if holds {
            let start = matches.captures.len() as u32;
            let captured = matches.trail.iter().map(|(slot, node)| (pattern.captures[usize::from(*slot)], *node));
            matches.captures.extend(captured.filter(|(capture, _)| *capture != Capture::Scratch));
            matches.list.push(Match { pattern: index, captures: start..matches.captures.len() as u32 });
        }
        holds
    }
}
