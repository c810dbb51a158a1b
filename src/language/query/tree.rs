//! A syntax tree copied into one array, where any neighbour is one step away and subtrees can be replaced.

use std::num::NonZeroU32;
use std::ops::{Index, Range};

use rustc_hash::FxHashMap;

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
    /// Which of the file's languages it is in; 0 is the file's own.
    pub dialect: u8,
    /// A directive made it. It has no kind, and its parent does not list it.
    pub is_piece: bool,
    /// Which parse of the file it is from. All but the first show other branches of the conditionals that cut statements.
    pub reading: u8,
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

/// A node always has a lower index than the children that it lists.
pub(crate) struct Tree {
    nodes: Vec<Node>,
    /// The texts of the pieces that are not spelled as the source is.
    spellings: FxHashMap<NodeId, String>,
}

impl Tree {
    /// The root spans all `length` bytes of the text, white space too.
    pub fn new(parsed: &tree_sitter::Tree, length: u32) -> Self {
        let root = parsed.root_node();
        let mut tree = Self { nodes: Vec::with_capacity(root.descendant_count()), spellings: FxHashMap::default() };
        let (start, end) = (0, length);
        tree.push(Node { kind: root.kind_id(), named: true, start, end, ..Node::default() });
        tree.graft(NodeId::ROOT, parsed, 0, |node| {
            Some(node.start_byte() as u32..node.end_byte() as u32).filter(|range| range.start < end)
        });
        tree
    }

    /// Makes the outermost nodes of `parsed` that have a `place` in the file the children of `host`.
    pub fn graft(
        &mut self,
        host: NodeId,
        parsed: &tree_sitter::Tree,
        dialect: u8,
        place: impl Fn(&tree_sitter::Node) -> Option<Range<u32>>,
    ) {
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
            let made = place(&node).filter(|_| !node.is_missing()).map(|Range { start, end }| {
                self.push(Node {
                    kind: node.kind_id(),
                    field: cursor.field_id().map_or(0, u16::from),
                    named: node.is_named(),
                    extra: node.is_extra(),
                    dialect,
                    start,
                    end,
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

    /// Adds the outermost nodes of `parsed` that have a `place`, each inside the smallest node around its start.
    /// They are `extra` if they only describe text that other nodes cover.
    pub fn interleave(
        &mut self,
        parsed: &tree_sitter::Tree,
        reading: u8,
        extra: bool,
        place: impl Fn(&tree_sitter::Node) -> Option<Range<u32>>,
    ) {
        let holder = self.push(Node::default());
        self.graft(holder, parsed, 0, place);
        self.nodes[holder.index()..].iter_mut().for_each(|node| node.reading = reading);
        for index in holder.index() + 1..self.len() {
            let node = NodeId(NonZeroU32::MIN.saturating_add(index as u32));
            // A node that was cut short at the end of its place does not hold what has a later place.
            let Node { parent, previous, start, .. } = self[node];
            let Some(parent) = parent.filter(|parent| *parent == holder || self[*parent].end <= start) else {
                continue;
            };
            match previous {
                Some(previous) if self[previous].next == Some(node) => self.nodes[previous.index()].next = None,
                None => self.nodes[parent.index()].first_child = None,
                Some(_) => {}
            }
            self.nodes[index].extra |= extra;
            self.insert(node);
        }
    }

    fn insert(&mut self, node: NodeId) {
        let (start, mut parent) = (self[node].start, NodeId::ROOT);
        let previous = loop {
            match self.children(parent).take_while(|child| self[*child].start < start).last() {
                Some(around)
                    if self[around].end > start && self[around].first_child.is_some() && !self[around].extra =>
                {
                    parent = around;
                }
                previous => break previous,
            }
        };
        let next = match previous {
            Some(previous) => self.nodes[previous.index()].next.replace(node),
            None => self.nodes[parent.index()].first_child.replace(node),
        };
        if let Some(next) = next {
            self.nodes[next.index()].previous = Some(node);
        }
        let own = &mut self.nodes[node.index()];
        (own.parent, own.previous, own.next) = (Some(parent), previous, next);
    }

    /// Adds a node that its parent does not list among its children.
    pub fn push(&mut self, node: Node) -> NodeId {
        self.nodes.push(node);
        NodeId(NonZeroU32::MIN.saturating_add(self.nodes.len() as u32 - 1))
    }

    /// Adds a node that stands beside the one that it is made from.
    pub(super) fn push_piece(&mut self, whole: NodeId, range: Range<u32>, spelling: Option<String>) -> NodeId {
        let Node { parent, dialect, .. } = self[whole];
        let (parent, Range { start, end }) = (parent.or(Some(whole)), range);
        let piece = self.push(Node { named: true, is_piece: true, dialect, start, end, parent, ..Node::default() });
        self.spellings.extend(spelling.map(|spelling| (piece, spelling)));
        piece
    }

    /// Puts the pieces of one node in source order, each below the smallest other that holds it.
    pub fn nest(&mut self, pieces: &mut [NodeId]) {
        pieces.sort_by_key(|piece| (self[*piece].start, std::cmp::Reverse(self[*piece].end)));
        let mut around: Vec<NodeId> = Vec::new();
        for &piece in pieces.iter() {
            let range = self[piece].range();
            while around.pop_if(|outer| self[*outer].end < range.end || self[*outer].range() == range).is_some() {}
            let node = &mut self.nodes[piece.index()];
            node.parent = around.last().copied().or(node.parent);
            around.push(piece);
        }
    }

    /// Gives a node one child, in place of those that it had.
    pub fn adopt(&mut self, parent: NodeId, child: NodeId) {
        self.nodes[parent.index()].first_child = Some(child);
    }

    /// What sorts nodes in source order.
    pub fn position(&self, node: NodeId) -> (u32, NodeId) {
        (self[node].start, node)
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

    pub fn text<'t>(&'t self, node: NodeId, text: &'t str) -> &'t str {
        if self[node].is_piece
            && let Some(spelling) = self.spellings.get(&node)
        {
            return spelling;
        }
        text.get(self[node].start as usize..self[node].end as usize).unwrap_or_default()
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.index()]
    }
}
