//! One page that draws the graph in a browser. It holds its own style, script and data, and may load nothing.

use serde::Serialize;

use crate::commands::{Context, survey};
use crate::error::{Attempt, Result};
use crate::graph::walk::Node;
use crate::index::{TestCode, View};
use crate::model::{Kinds, Symbol, SymbolKind};

/// Rows are arrays, which keeps a large project's page small. Nodes are numbered through the files, then the symbols.
#[derive(Serialize)]
struct Data<'v> {
    project: &'v str,
    /// The path, and whether it is test code.
    files: Vec<(&'v str, bool)>,
    /// The file, the qualified name, the kind and the line.
    symbols: Vec<(u32, String, SymbolKind, u32)>,
    /// From, to, a bit for each kind, and 1 if it is only likely.
    edges: Vec<(usize, usize, Kinds, u8)>,
    /// From file to file.
    imports: Vec<(u32, u32)>,
    /// The node that the page opens at.
    start: Option<usize>,
}

pub(super) fn text(context: &Context, view: &View, around: Option<Symbol>) -> Result<String> {
    let (graph, tests) = (survey(context, view).graph()?, TestCode::new(view));
    let (mut symbols, mut first_nodes) = (Vec::new(), Vec::new());
    for file in view.files() {
        first_nodes.push(view.files().len() + symbols.len());
        let interface = view.peek_interface(file);
        symbols.extend(interface.definition_ids().map(|id| {
            let definition = interface.definition(id);
            (file.0, interface.qualified_name(id), definition.kind, definition.name_line)
        }));
    }
    let number = |node: Node| match node {
        Node::Symbol(symbol) => first_nodes[symbol.file.index()] + symbol.definition.index(),
        Node::File(file) => file.index(),
    };
    let edges = graph.dependencies();
    let edges = edges.map(|edge| (number(edge.from), number(Node::Symbol(edge.to)), edge.kinds, edge.is_likely.into()));
    let imports_of = |file| graph.of(file).imports.iter().map(move |imported| (file.0, imported.file.0));
    let data = Data {
        project: view.project_name(),
        files: view.files().map(|file| (view.path(file), tests.has_file(file))).collect(),
        symbols,
        edges: edges.collect(),
        imports: view.files().flat_map(imports_of).collect(),
        start: around.map(|symbol| number(Node::Symbol(symbol))),
    };
    // Without a `<`, no name can end the element that holds the data.
    let data = serde_json::to_string(&data).attempting(|| "cannot write JSON".into())?.replace('<', "\\u003c");
    let script = concat!(include_str!("model.js"), include_str!("drawing.js"), include_str!("views.js"));
    Ok(format!(include_str!("page.html"), style = include_str!("page.css"), data = data, script = script))
}
