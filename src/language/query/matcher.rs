//! Finds the patterns that match at a node, by backtracking over its children.

use std::ops::Range;

use super::pattern::{Pattern, Step, Test, last_word};
use super::shortlist::Shortlist;
use super::{NodeId, Query, Tree};
use crate::model::Ask;

/// Ordinary code takes under ten steps a node.
const STEPS_PER_NODE: usize = 200;
const SPARE_STEPS: usize = 1_000_000;
/// Longer text is an expression, and no path of names.
const LONGEST_PATH: usize = 256;

/// The matcher's state while it goes through one file.
pub(super) struct Attempts {
    /// The position of each pattern that matched at the last node, and its part of `captured`.
    pub matched: Vec<(u32, Range<usize>)>,
    /// By slot.
    pub captured: Vec<(u16, NodeId)>,
    /// The names that imports so far have given, which may stand for anything.
    pub aliases: rustc_hash::FxHashSet<String>,
    /// The captures of the attempt under way.
    trail: Vec<(u16, NodeId)>,
    /// The patterns to try at the node.
    shortlisted: Vec<u32>,
    pub steps_left: usize,
}

impl Default for Attempts {
    fn default() -> Self {
        let (matched, captured, aliases, trail, shortlisted) = Default::default();
        Self { matched, captured, aliases, trail, shortlisted, steps_left: SPARE_STEPS }
    }
}

impl Attempts {
    /// Finds every match that starts at `node`, as far as the steps last. Returns whether there is any.
    #[inline]
    pub fn find_at(&mut self, query: &Query, tree: &Tree, text: &str, node: NodeId) -> bool {
        self.steps_left += STEPS_PER_NODE;
        query.shortlist(tree[node].kind).is_some_and(|shortlist| self.try_each(query, shortlist, tree, text, node))
    }

    fn try_each(&mut self, query: &Query, shortlist: &Shortlist, tree: &Tree, text: &str, node: NodeId) -> bool {
        self.matched.clear();
        self.captured.clear();
        shortlist.at(tree, text, node, &self.aliases, &mut self.shortlisted);
        for position in 0..self.shortlisted.len() {
            let index = self.shortlisted[position];
            let pattern = &query.patterns[index as usize];
            let search = Search { tree, text, dialect: tree[node].dialect };
            search.here(self, &pattern.root, node, &mut |attempts, _| search.finish(attempts, pattern, index));
        }
        !self.matched.is_empty()
    }
}

/// What to try once a step has matched, given the sibling after it. Returns whether that led to a match.
type Then<'a> = &'a mut dyn FnMut(&mut Attempts, Option<NodeId>) -> bool;

#[derive(Clone, Copy)]
struct Search<'a> {
    tree: &'a Tree,
    text: &'a str,
    /// A node of another language has kinds that mean something else.
    dialect: u8,
}

impl Search<'_> {
    /// Matches one step at exactly this node.
    fn here(self, attempts: &mut Attempts, step: &Step, id: NodeId, then: Then) -> bool {
        self.may_match(step, id) && self.enter(attempts, step, id, then)
    }

    /// The same, for a node that [`Self::may_match`].
    fn enter(self, attempts: &mut Attempts, step: &Step, id: NodeId, then: Then) -> bool {
        let node = &self.tree[id];
        let mark = attempts.trail.len();
        step.slots.iter().for_each(|slot| attempts.trail.push((*slot, id)));
        let found = match step.test {
            Test::Alternatives => step.steps.iter().any(|option| self.here(attempts, option, id, then)),
            Test::Group => self.sequence(attempts, &step.steps, Some(id), true, step.anchored_end, then),
            _ if step.steps.is_empty() => then(attempts, node.next),
            _ => {
                let after_children: Then = &mut |attempts, _| then(attempts, node.next);
                self.sequence(attempts, &step.steps, node.first_child, false, step.anchored_end, after_children)
            }
        };
        attempts.trail.truncate(mark);
        found
    }

    #[inline(always)]
    fn may_match(self, step: &Step, id: NodeId) -> bool {
        let node = &self.tree[id];
        if step.field != 0 && step.field != node.field {
            return false;
        }
        let fits = match &step.test {
            Test::Kind(kind) => node.kind == *kind,
            Test::Supertype(kinds) => kinds.contains(&node.kind),
            Test::Named => node.is_content(),
            Test::Any => !node.extra && !node.is_error(),
            Test::Alternatives | Test::Group => true,
        };
        fits && node.dialect == self.dialect && (step.absent_fields.is_empty() || self.lacks(id, &step.absent_fields))
    }

    fn lacks(self, id: NodeId, fields: &[u16]) -> bool {
        self.tree.children(id).all(|child| !fields.contains(&self.tree[child].field))
    }

    /// Matches steps in order among the siblings from `first` on. If `pinned`, the first step must match at `first`.
    fn sequence(
        self,
        attempts: &mut Attempts,
        steps: &[Step],
        first: Option<NodeId>,
        pinned: bool,
        anchored_end: bool,
        then: Then,
    ) -> bool {
        let Some((step, rest)) = steps.split_first() else {
            let mut remaining = std::iter::successors(first, |node| self.tree[*node].next);
            return !(anchored_end && remaining.any(|node| self.tree[node].is_content())) && then(attempts, first);
        };
        // Another place for a step that captures nothing would only repeat the match.
        let one_place_suffices = !step.captures && !rest.first().map_or(anchored_end, |next| next.anchored);
        let mut found = false;
        let mut candidate = first;
        while let Some(id) = candidate {
            let Some(steps_left) = attempts.steps_left.checked_sub(1) else { return false };
            attempts.steps_left = steps_left;
            candidate = self.tree[id].next;
            if self.may_match(step, id) {
                let go_on: Then = &mut |attempts, next| self.sequence(attempts, rest, next, false, anchored_end, then);
                if step.repeated {
                    let mark = attempts.trail.len();
                    if let Some(next) = self.run(attempts, step, id) {
                        found |= go_on(attempts, next);
                        candidate = next;
                    }
                    attempts.trail.truncate(mark);
                } else {
                    found |= self.enter(attempts, step, id, go_on);
                }
            }
            if pinned || (found && one_place_suffices) || (step.anchored && self.tree[id].is_content()) {
                break;
            }
        }
        found || (step.optional && self.sequence(attempts, rest, first, pinned, anchored_end, then))
    }

    /// Matches a step at as many named siblings in a row as it can, keeping their captures. Gives the sibling after.
    fn run(self, attempts: &mut Attempts, step: &Step, first: NodeId) -> Option<Option<NodeId>> {
        let mut end = None;
        let mut candidate = Some(first);
        while let Some(id) = candidate {
            let mark = attempts.trail.len();
            let mut taken = None;
            self.here(attempts, step, id, &mut |attempts, next| {
                taken.get_or_insert_with(|| (attempts.trail[mark..].to_vec(), next));
                true
            });
            candidate = match taken {
                Some((captures, next)) => {
                    attempts.trail.extend(captures);
                    end = Some(next);
                    next
                }
                None if end.is_some() && !self.tree[id].is_content() => self.tree[id].next,
                None => break,
            };
        }
        end
    }

    fn finish(self, attempts: &mut Attempts, pattern: &Pattern, index: u32) -> bool {
        let texts = |slot: u16| {
            let nodes = attempts.trail.iter().filter(move |(captured, _)| *captured == slot);
            nodes.map(move |(_, node)| self.tree.text(*node, self.text))
        };
        // Only a name that is spelled as asked, or that an import gave, is worth asking about.
        let mut names =
            pattern.questions.iter().filter(|question| question.ask == Ask::ResolvesTo && !question.negated);
        let holds = pattern.predicates.iter().all(|predicate| predicate.holds(texts))
            && names.all(|question| {
                texts(question.slot).all(|text| {
                    text.len() <= LONGEST_PATH
                        && (question.is_spelled(text) || attempts.aliases.contains(last_word(text)))
                })
            });
        if holds {
            let start = attempts.captured.len();
            attempts.captured.extend_from_slice(&attempts.trail);
            attempts.matched.push((index, start..attempts.captured.len()));
        }
        holds
    }
}
