//! The matches of one file, with the pieces that their directives made.

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::directives::{Captured, Piece, Row, Source};
use super::matcher::Attempts;
use super::{Capture, NodeId, Pattern, Query, Tree};

#[derive(Debug, Clone)]
pub(crate) struct Match {
    /// Which of the file's queries it is from.
    pub query: u16,
    /// A position in [`Query::patterns`].
    pub pattern: u32,
    captures: Range<u32>,
    asked: Range<u32>,
}

#[derive(Default)]
pub(crate) struct Matches {
    pub list: Vec<Match>,
    captures: Vec<(Capture, NodeId)>,
    asked: Vec<(u16, NodeId)>,
    attempts: Attempts,
    /// Patterns that make the same piece of a node share it.
    pieces: FxHashMap<(NodeId, Piece), NodeId>,
    /// The pieces of each node, until they are taken.
    fresh_pieces: FxHashMap<NodeId, Vec<NodeId>>,
}

impl Matches {
    pub fn captures(&self, found: &Match) -> &[(Capture, NodeId)] {
        &self.captures[found.captures.start as usize..found.captures.end as usize]
    }

    /// The position of each of its pattern's questions, with a node that it is about.
    pub fn asked(&self, found: &Match) -> &[(u16, NodeId)] {
        &self.asked[found.asked.start as usize..found.asked.end as usize]
    }

    pub fn take_pieces_of(&mut self, node: NodeId) -> Option<Vec<NodeId>> {
        if self.fresh_pieces.is_empty() { None } else { self.fresh_pieces.remove(&node) }
    }

    /// Adds every match that starts at `node`. Returns false if the work allowed ran out, so that some are missing.
    #[inline]
    pub fn find_at(&mut self, query: &Query, position: u16, tree: &mut Tree, text: &str, node: NodeId) -> bool {
        if self.attempts.find_at(query, tree, text, node) {
            self.add_matched(query, position, tree, text);
        }
        self.attempts.steps_left > 0
    }

    fn add_matched(&mut self, query: &Query, position: u16, tree: &mut Tree, text: &str) {
        for index in 0..self.attempts.matched.len() {
            let (at, range) = self.attempts.matched[index].clone();
            let pattern = &query.patterns[at as usize];
            let captured = SmallVec::<[_; 8]>::from_slice(&self.attempts.captured[range]);
            if pattern.directives.is_empty() {
                self.add(position, at, pattern, &captured, Source { tree, text });
                continue;
            }
            for row in directed(pattern, &captured, Source { tree, text }) {
                let captured: Vec<_> = row.into_iter().map(|captured| self.node_for(captured, tree)).collect();
                self.add(position, at, pattern, &captured, Source { tree, text });
            }
        }
    }

    fn node_for(&mut self, Captured { slot, node, piece }: Captured, tree: &mut Tree) -> (u16, NodeId) {
        let Some(piece) = piece else { return (slot, node) };
        let made = self.pieces.entry((node, piece)).or_insert_with_key(|(_, piece)| {
            let made = tree.push_piece(node, piece.range.clone(), piece.spelling.clone());
            self.fresh_pieces.entry(node).or_default().push(made);
            made
        });
        (slot, *made)
    }

    fn add(&mut self, query: u16, position: u32, pattern: &Pattern, captured: &[(u16, NodeId)], source: Source) {
        let (first_capture, first_asked) = (self.captures.len() as u32, self.asked.len() as u32);
        for &(slot, node) in captured {
            let capture = pattern.captures[usize::from(slot)];
            if capture == Capture::ImportAlias {
                self.attempts.aliases.insert(source.tree.text(node, source.text).to_owned());
            }
            self.captures.extend((capture != Capture::Scratch).then_some((capture, node)));
            let questions = pattern.questions.iter().zip(0..).filter(|(question, _)| question.slot == slot);
            self.asked.extend(questions.map(|(_, question)| (question, node)));
        }
        let (captures, asked) = (first_capture..self.captures.len() as u32, first_asked..self.asked.len() as u32);
        self.list.push(Match { query, pattern: position, captures, asked });
    }
}

fn directed(pattern: &Pattern, captured: &[(u16, NodeId)], source: Source) -> Vec<Row> {
    let first = captured.iter().map(|&(slot, node)| Captured { slot, node, piece: None }).collect();
    pattern.directives.iter().fold(vec![first], |before, directive| {
        let mut after = Vec::new();
        before.into_iter().for_each(|row| directive.apply(row, source, &mut after));
        after
    })
}
