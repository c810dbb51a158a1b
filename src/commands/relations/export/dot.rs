//! The graph for Graphviz: symbols and files as nodes, solid calls, dashed unresolved calls, dotted imports.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::io::Write;

use super::{Export, each_file, put};
use crate::commands::Context;
use crate::commands::shared::file_id;
use crate::error::Result;
use crate::model::{Certainty, FileId, ImportId, ReferenceKind};

pub(super) fn write(context: &Context, output: &mut dyn Write) -> Result<()> {
    put(output, "digraph codenav {\n  rankdir=LR;\n  node [shape=box];\n")?;
    each_file(
        context,
        "exporting",
        |export, file| Ok(nodes(export, file) + &edges(export, file)),
        |text| put(output, text),
    )?;
    put(output, "}\n")
}

fn nodes(export: &Export<'_>, file: FileId) -> String {
    let (path, interface) = (export.view.path(file), export.view.interface(file));
    let mut text = format!("  {} [label={}, shape=note];\n", quoted(&file_id(path)), label(path));
    for symbol in export.symbols(file) {
        let name = interface.qualified_name(symbol.definition);
        let _ = writeln!(text, "  {} [label={}];", quoted(&export.id(symbol)), label(&name));
    }
    text
}

fn edges(export: &Export<'_>, file: FileId) -> String {
    let (mut calls, mut unresolved) = (BTreeMap::new(), BTreeSet::new());
    for call in export.references(file).filter(|reference| reference.kinds.has(ReferenceKind::Call)) {
        let (source, certainty) = (export.source_id(&call), call.resolution.certainty());
        if let Some(target) = call.resolution.target() {
            *calls.entry((source, export.id(target))).or_insert(false) |= certainty == Certainty::Exact;
        } else if certainty != Certainty::External {
            unresolved.insert((call.name, source));
        }
    }
    let imports = (0..export.view.interface(file).imports.len()).map(ImportId::new);
    let imported: BTreeSet<_> = imports.flat_map(|import| export.resolver.import_target(file, import).files).collect();

    let mut text = String::new();
    for ((source, target), is_exact) in calls {
        let doubt = if is_exact { "" } else { r#", label="?""# };
        let _ = writeln!(text, "  {} -> {} [style=solid{doubt}];", quoted(&source), quoted(&target));
    }
    for (name, source) in unresolved {
        let node = quoted(&format!("unresolved:{name}"));
        let _ = writeln!(text, "  {node} [label={}, shape=plaintext];", label(name));
        let _ = writeln!(text, "  {} -> {node} [style=dashed];", quoted(&source));
    }
    let node = |file| quoted(&file_id(export.view.path(file)));
    for target in imported {
        let _ = writeln!(text, "  {} -> {} [style=dotted];", node(file), node(target));
    }
    text
}

/// Graphviz reads `&lt;` in a label as `<`.
fn label(text: &str) -> String {
    quoted(&text.replace('&', "&amp;"))
}

fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            _ if letter.is_control() => quoted.extend(['\\'].into_iter().chain(letter.escape_default())),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}
