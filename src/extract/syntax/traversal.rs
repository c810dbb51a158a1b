//! Visits each node once, in source order, and tries the patterns of its language there.

use super::Analysis;
use super::injections::Injections;
use crate::error::Result;
use crate::language::query::NodeId;

impl<'a> Analysis<'a> {
    /// Returns how many nodes come before those of the combined regions.
    pub(super) fn run_queries(&mut self) -> Result<usize> {
        let mut injections = Injections::new(self.text.len());
        self.order.reserve(self.tree.len());
        self.traverse(NodeId::ROOT, &mut injections)?;
        let own = self.order.len();
        while let Some(root) = self.parse_combined(&mut injections)? {
            self.traverse(root, &mut injections)?;
        }
        Ok(own)
    }

    fn traverse(&mut self, root: NodeId, injections: &mut Injections<'a>) -> Result<()> {
        let mut pending = vec![root];
        while let Some(node) = pending.pop() {
            self.order.push(node);
            // Where an ancestor's pattern asked for it, patterns that start here see what the node was parsed into.
            self.inject(node, injections)?;
            if !self.tree[node].is_piece {
                self.match_at(node, injections);
                self.inject(node, injections)?;
            }
            pending.extend(self.tree[node].next);
            if let Some(mut pieces) = self.matches.take_pieces_of(node) {
                self.tree.nest(&mut pieces);
                pending.extend(pieces.into_iter().rev());
            }
            pending.extend(self.tree[node].first_child);
        }
        Ok(())
    }

    fn match_at(&mut self, node: NodeId, injections: &mut Injections<'a>) {
        let known = self.matches.list.len();
        for position in self.dialects[usize::from(self.tree[node].dialect)].queries.clone() {
            let query = self.queries[position].query;
            self.health.partial |= !self.matches.find_at(query, position as u16, &mut self.tree, self.text, node);
        }
        for found in &self.matches.list[known..] {
            injections.note(self.matches.captures(found), self.properties(found));
        }
    }
}
