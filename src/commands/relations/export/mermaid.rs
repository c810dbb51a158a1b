//! A flowchart for Mermaid: the main folders, or the neighbourhood of a symbol.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::commands::{Context, survey};
use crate::error::Result;
use crate::graph::layers::Layers;
use crate::graph::walk::{Graph, Link, Node};
use crate::index::{TestCode, View};
use crate::model::{Kinds, ReferenceKind, Symbol};
use crate::resolve::Resolver;

const HEADING: &str = "flowchart LR\n";
/// How many arrows leave one folder. With all of them, a large project is a ball of wool.
const ARROWS_PER_PART: usize = 4;
/// How many symbols are drawn on each side of the one in the middle.
const NODES_PER_SIDE: usize = 40;

pub(super) fn folders(context: &Context) -> Result<String> {
    let view = context.view()?;
    let layers = Layers::new(view, &survey(context, view).graph()?, TestCode::new(view).files_outside());
    let mut text = String::from(HEADING);
    for (position, part) in layers.parts.iter().enumerate() {
        let _ = writeln!(text, "  n{position}[\"{}\"]", escaped(&layers.label(view, part)));
    }
    for (position, part) in layers.parts.iter().enumerate() {
        for used in part.uses.iter().take(ARROWS_PER_PART) {
            let arrow = if layers.parts[used.part].layer > part.layer { "-->" } else { "-.->" };
            let _ = writeln!(text, "  n{position} {arrow}|{}| n{}", used.weight, used.part);
        }
    }
    let omitted: usize = layers.parts.iter().map(|part| part.uses.len().saturating_sub(ARROWS_PER_PART)).sum();
    if omitted > 0 {
        let _ = writeln!(text, "  %% not drawn: {omitted} weaker uses (`codenav architecture --json` has them)");
    }
    Ok(text)
}

pub(super) fn neighbourhood(
    context: &Context,
    resolver: &Resolver<'_>,
    centre: Symbol,
    depth: usize,
) -> Result<String> {
    let graph = Graph::new(resolver, context.control()).carrying_members();
    let mut chart = Chart { nodes: vec![Node::Symbol(centre)], ..Chart::default() };
    chart.spread(centre, depth, Side::Users, |symbol| {
        Link::by_source(graph.incoming(&[symbol]).into_iter().flat_map(|arrivals| arrivals.edges))
    });
    chart.spread(centre, depth, Side::Used, |symbol| graph.outgoing(symbol));
    context.control().check()?;
    Ok(chart.text(resolver.view()))
}

#[derive(Default)]
struct Chart {
    nodes: Vec<Node>,
    /// By the positions of their ends: the kinds, and whether they are only likely.
    arrows: BTreeMap<(usize, usize), (Kinds, bool)>,
    omitted: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Users,
    Used,
}

impl Chart {
    fn spread(&mut self, centre: Symbol, depth: usize, side: Side, links_of: impl Fn(Symbol) -> Vec<Link>) {
        let (mut level, most_nodes) = (vec![(0, centre)], self.nodes.len() + NODES_PER_SIDE);
        for _ in 0..depth.min(NODES_PER_SIDE) {
            for (near, symbol) in std::mem::take(&mut level) {
                for link in links_of(symbol) {
                    let far = self.nodes.iter().position(|node| *node == link.node).unwrap_or(self.nodes.len());
                    if far == most_nodes {
                        self.omitted += 1;
                        continue;
                    }
                    if far == self.nodes.len() {
                        self.nodes.push(link.node);
                        level.extend(link.node.symbol().map(|symbol| (far, symbol)));
                    }
                    let ends = if side == Side::Users { (far, near) } else { (near, far) };
                    self.arrows.insert(ends, (link.kinds(), link.is_likely()));
                }
            }
        }
    }

    fn text(&self, view: &View) -> String {
        let mut text = String::from(HEADING);
        for (position, node) in self.nodes.iter().enumerate() {
            let name = node.symbol().map(|symbol| view.interface(symbol.file).qualified_name(symbol.definition));
            let name = name.map(|name| escaped(&name) + "<br>").unwrap_or_default();
            let _ = writeln!(text, "  n{position}[\"{name}{}\"]", escaped(view.path(node.file())));
        }
        for ((from, to), (kinds, is_likely)) in &self.arrows {
            let label = if *kinds == Kinds::of(ReferenceKind::Call) { String::new() } else { format!("|\"{kinds}\"|") };
            let _ = writeln!(text, "  n{from} {}{label} n{to}", if *is_likely { "-.->" } else { "-->" });
        }
        if self.omitted > 0 {
            let _ = writeln!(text, "  more[\"not drawn: {} more (codenav impact lists them)\"]", self.omitted);
        }
        text + "  style n0 stroke-width:3px\n"
    }
}

/// Mermaid reads HTML, Markdown and directives even inside quotes, so all but the plainest signs go by their numbers.
fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    let letters: Vec<_> = text.chars().collect();
    for (at, &letter) in letters.iter().enumerate() {
        let is_word = |at: Option<usize>| at.and_then(|at| letters.get(at)).is_some_and(|near| near.is_alphanumeric());
        let is_inside_word = is_word(at.checked_sub(1)) && is_word(Some(at + 1));
        if letter.is_alphanumeric() || "/.".contains(letter) || ("_-".contains(letter) && is_inside_word) {
            escaped.push(letter);
        } else {
            let _ = write!(escaped, "#{};", u32::from(letter));
        }
    }
    escaped
}
