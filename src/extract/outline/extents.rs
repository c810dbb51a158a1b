//! How far a definition reaches: its wrappers, its decorators and its doc comment.

use smallvec::SmallVec;

use super::Outline;
use crate::extract::captures::Labels;
use crate::language::query::NodeId;
use crate::model::Span;

/// The nodes that make up a definition beyond its own.
pub(in crate::extract) struct Extent {
    /// Its wrappers, innermost first, and the decorators before them.
    pub outer: SmallVec<[NodeId; 2]>,
    pub span: Span,
    pub doc: Option<Span>,
}

impl<'a> Outline<'a> {
    pub fn extent(&self, node: NodeId) -> Extent {
        let tree = self.tree;
        let mut outer = SmallVec::new();
        let mut whole = node;
        for wrapper in self.wrappers(node) {
            let is_peer = |other: Option<NodeId>| other.is_some_and(|other| tree[other].kind == tree[whole].kind);
            let content = |other: &NodeId| tree[*other].is_content();
            if is_peer(tree.named_before(whole).find(content)) || is_peer(tree.named_after(whole).find(content)) {
                break;
            }
            outer.push(wrapper);
            whole = wrapper;
        }
        let (mut start, mut first) = (tree[whole].start, tree[whole].start);
        let mut doc: Option<Span> = None;
        // A comment above the first thing in a body may stand outside that body.
        let leads_parent = tree[whole]
            .parent
            .filter(|parent| tree[*parent].start == start && !self.roles.has(*parent, Labels::DECLARES));
        let outside = leads_parent
            .into_iter()
            .flat_map(|parent| tree.named_before(parent))
            .take_while(|before| self.roles.has(*before, Labels::DOC));
        for before in tree.named_before(whole).chain(outside) {
            let range = tree[before].range();
            if self.roles.has(before, Labels::DECORATOR) {
                outer.push(before);
                start = range.start;
            } else if self.roles.has(before, Labels::DOC) && self.is_just_above(range.clone(), first) {
                doc = Some(Span::between(range.start, doc.map_or(range.end, Span::end)));
            } else {
                break;
            }
            first = range.start;
        }
        Extent { outer, span: Span::between(start, tree[whole].end), doc }
    }

    /// Whether a comment has its line to itself, with no blank line between it and `next`.
    fn is_just_above(&self, comment: std::ops::Range<u32>, next: u32) -> bool {
        let line_start = self.analysis.line_start(self.analysis.line_of(comment.start));
        let indent = &self.analysis.text.as_bytes()[line_start as usize..comment.start as usize];
        indent.iter().all(u8::is_ascii_whitespace)
            && self.analysis.line_of(next) <= self.analysis.last_line(comment.end) + 1
    }
}
