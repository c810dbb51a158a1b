//! A syntax tree copied into one array, where any neighbour is one step away and subtrees can be replaced.

use std::num::NonZeroU32;
use std::ops::{Index, Range};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct NodeId(NonZeroU32);

impl NodeId {
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Debug, Default, Clone)]
pub(crate) struct Node {
    /// The grammar's number for its kind; `u16::MAX` for an error.
    pub kind: u16,
    /// The grammar's number for its field in its parent; 0 for none.
    pub field: u16,
    pub named: bool,
    /// A comment or the like, which may stand anywhere.
    pub extra: bool,
    pub start: u32,
    pub end: u32,
    pub parent: Option<NodeId>,
    pub first_child: Option<NodeId>,
    pub previous: Option<NodeId>,
    pub next: Option<NodeId>,
}

impl Node {
    pub fn is_error(&self) -> bool {
        self.kind == u16::MAX
    }

    /// Named, and neither a comment nor an error: what `(_)` matches and what anchors count.
    pub fn is_content(&self) -> bool {
        self.named && !self.extra && !self.is_error()
    }

    pub fn range(&self) -> Range<u32> {
        self.start..self.end
    }
}

/// A parent always has a lower index than its children.
pub(crate) struct Tree {
    nodes: Vec<Node>,
}

impl Tree {
    pub fn new(parsed: &tree_sitter::Tree) -> Self {
        let root = parsed.root_node();
        let mut tree = Self { nodes: Vec::with_capacity(root.descendant_count()) };
        let (start, end) = (root.start_byte() as u32, root.end_byte() as u32);
        tree.push(Node { kind: root.kind_id(), named: true, start, end, ..Node::default() });
        tree.graft(NodeId::ROOT, parsed, 0..end, 0);
        tree
    }

    /// Makes the outermost nodes of `parsed` that start in `range` the children of `host`, with `range` moved to `offset`.
    pub fn graft(&mut self, host: NodeId, parsed: &tree_sitter::Tree, range: Range<u32>, offset: u32) {
        self.nodes[host.index()].first_child = None;
        let mut cursor = parsed.walk();
        if !cursor.goto_first_child() {
            return;
        }
        let (mut parent, mut previous) = (host, None);
        // For each level below the root: the node made of the cursor's ancestor, if it was kept.
        let mut entered: Vec<Option<NodeId>> = Vec::new();
        loop {
            let node = cursor.node();
            let start = node.start_byte() as u32;
            let made = (range.contains(&start) && !node.is_missing()).then(|| {
                self.push(Node {
                    kind: node.kind_id(),
                    field: cursor.field_id().map_or(0, u16::from),
                    named: node.is_named(),
                    extra: node.is_extra(),
                    start: start - range.start + offset,
                    end: (node.end_byte() as u32).min(range.end) - range.start + offset,
                    parent: Some(parent),
                    previous,
                    ..Node::default()
                })
            });
            if made.is_some() {
                match previous {
                    Some(previous) => self.nodes[previous.index()].next = made,
                    None => self.nodes[parent.index()].first_child = made,
                }
                previous = made;
            }
            if node.child_count() > 0 && cursor.goto_first_child() {
                entered.push(made);
                if let Some(made) = made {
                    (parent, previous) = (made, None);
                }
                continue;
            }
            while !cursor.goto_next_sibling() {
                let Some(left) = entered.pop() else { return };
                cursor.goto_parent();
                if let Some(left) = left {
                    (parent, previous) = (self[left].parent.unwrap_or(host), Some(left));
                }
            }
        }
    }

    /// Adds a node that its parent does not list among its children.
    pub fn push(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32 - 1))
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self[node].first_child, |child| self[*child].next)
    }

    /// Nearest first, without the node itself.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self[node].parent, |parent| self[*parent].parent)
    }

    /// Named siblings before the node, nearest first.
    pub fn named_before(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self[node].previous, |other| self[*other].previous).filter(|other| self[*other].named)
    }

    /// Named siblings after the node, nearest first.
    pub fn named_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(self[node].next, |other| self[*other].next).filter(|other| self[*other].named)
    }

    /// The node that follows in source order, parents before children.
    pub fn successor(&self, node: NodeId) -> Option<NodeId> {
        let Node { first_child, next, .. } = self[node];
        first_child.or(next).or_else(|| self.ancestors(node).find_map(|ancestor| self[ancestor].next))
    }

    pub fn text<'t>(&self, node: NodeId, text: &'t str) -> &'t str {
        text.get(self[node].start as usize..self[node].end as usize).unwrap_or_default()
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }
}
