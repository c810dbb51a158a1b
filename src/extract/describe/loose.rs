//! Finds the words that no fact accounts for: those in strings, labels and whatever else the queries pass over.
//!
//! It starts from the text and takes away what is understood, so a gap in a query makes more loose words, never fewer.

use rustc_hash::FxHashSet;

use super::Describer;
use crate::extract::captures::Labels;
use crate::language::query::{Capture, NodeId};
use crate::model::{Span, is_word_letter, words};

const IMPORT_PARTS: [Capture; 5] =
    [Capture::ImportFile, Capture::ImportPath, Capture::ImportName, Capture::ImportAlias, Capture::ImportPrefix];

impl Describer<'_> {
    /// Needs the sites and the comments.
    pub(super) fn collect_loose_words(&mut self) {
        let text = self.analysis.text;
        let mut explained = vec![false; text.len()];
        // Whether a framework's site means anything is not known yet, so its words stay loose.
        let sites = self.body.sites.iter().filter(|site| !self.body.is_provisional(site)).map(|site| site.span);
        let doubted = self.body.sites.iter().filter(|site| site.proviso.is_some());
        let doubted: FxHashSet<_> = doubted.map(|site| site.span.start).collect();
        let is_understood = |node: &NodeId| self.is_understood(*node) && !doubted.contains(&self.tree[*node].start);
        let understood = self.analysis.order.iter().copied().filter(is_understood);
        let parts = self.declarations.list.iter().flat_map(|declaration| &declaration.role.parts);
        let imported = parts.filter(|(capture, _)| IMPORT_PARTS.contains(capture)).map(|(_, node)| *node);
        let defined = self.outline.definitions.iter().filter_map(|draft| draft.name_node);
        let nodes = understood.chain(imported).chain(defined).map(|node| self.analysis.span_of(node));
        for span in nodes.chain(sites).chain(self.body.comments.iter().copied()) {
            explained.get_mut(span.start as usize..span.end() as usize).unwrap_or_default().fill(true);
        }

        let mut continues = false;
        for (at, word) in words(text) {
            let (start, end, is_loose) = (at as u32, (at + word.len()) as u32, !explained[at]);
            match self.body.loose.last_mut() {
                Some(run) if is_loose && continues => *run = Span::between(run.start, end),
                _ if is_loose => self.body.loose.push(Span::between(start, end)),
                _ => {}
            }
            continues = is_loose;
        }
    }

    /// A comment, a keyword, or a name that is a site, is declared here or is a local.
    fn is_understood(&self, id: NodeId) -> bool {
        let (node, labels) = (&self.tree[id], self.roles.labels(id));
        if node.extra && self.opens_as_comment(id) {
            return true;
        }
        if node.first_child.is_some() || labels.intersects(Labels::KEY | Labels::SHORTHAND | Labels::REQUIRED) {
            return false;
        }
        if labels.contains(Labels::NAME) {
            return !self.outline.context(id).skip;
        }
        !node.named || (self.roles.kind(id).is_some() && self.analysis.text_of(id).chars().all(is_word_letter))
    }

    /// Not all that may stand anywhere is a comment: a here-document may too.
    fn opens_as_comment(&self, node: NodeId) -> bool {
        let opener = self.settings.line_comment.as_ref().and_then(|opener| opener.chars().next());
        opener.is_some_and(|opener| self.analysis.text_of(node).starts_with(opener))
    }
}
