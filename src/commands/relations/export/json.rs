//! The graph as one JSON object, with a row on each line.

use std::io::Write;

use serde::Serialize;

use super::{Export, each_file, put};
use crate::commands::Context;
use crate::commands::shared::{is_default, own_routes};
use crate::error::{Attempt, Result};
use crate::model::{Certainty, FileId, ImportId, Marks, ReferenceKind, SymbolKind};
use crate::resolve::{Reason, Resolution};

/// Goes up when a key changes its meaning or goes away.
const FORMAT: u32 = 1;

#[derive(Serialize)]
struct FileRow<'a> {
    path: &'a str,
    language: &'a str,
    lines: u32,
}

#[derive(Serialize)]
struct SymbolRow<'a> {
    id: String,
    name: &'a str,
    qualified_name: String,
    kind: SymbolKind,
    path: &'a str,
    start_line: u32,
    end_line: u32,
    #[serde(skip_serializing_if = "is_default")]
    declaration: bool,
}

#[derive(Serialize)]
struct ReferenceRow<'a> {
    source: String,
    target: Option<String>,
    name: &'a str,
    kinds: Vec<ReferenceKind>,
    path: &'a str,
    line: u32,
    column: u32,
    resolution: Certainty,
    #[serde(flatten)]
    evidence: Evidence,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    candidates: Vec<String>,
}

#[derive(Serialize)]
struct ImportRow<'a> {
    path: &'a str,
    line: u32,
    module: &'a str,
    target: Option<&'a str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    targets: Vec<&'a str>,
    resolution: Certainty,
    #[serde(flatten)]
    evidence: Evidence,
}

#[derive(Serialize)]
struct RouteRow<'a> {
    method: &'a str,
    url: &'a str,
    handler: Option<String>,
    path: &'a str,
    line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<&'a str>,
}

#[derive(Serialize)]
struct Evidence {
    #[serde(skip_serializing_if = "Option::is_none")]
    external: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
}

impl Evidence {
    fn new(certainty: Certainty, reason: Option<Reason>) -> Self {
        let external = reason.filter(|_| certainty == Certainty::External).map(Reason::strength);
        Self { external, reason: reason.map(Reason::label) }
    }
}

pub(super) fn write(context: &Context, output: &mut dyn Write) -> Result<()> {
    put(output, &format!(r#"{{"meta":{{"format":{FORMAT},"version":"{}"}}"#, env!("CARGO_PKG_VERSION")))?;
    write_list(context, output, "files", files)?;
    write_list(context, output, "symbols", symbols)?;
    write_list(context, output, "references", references)?;
    write_list(context, output, "imports", imports)?;
    write_list(context, output, "routes", routes)?;
    put(output, "}\n")
}

fn write_list(
    context: &Context,
    output: &mut dyn Write,
    key: &'static str,
    rows_of: fn(&Export<'_>, FileId) -> Result<String>,
) -> Result<()> {
    put(output, &format!(",\n\"{key}\":["))?;
    let mut separator = "\n";
    let take = |rows: &str| {
        put(output, std::mem::replace(&mut separator, ",\n"))?;
        put(output, rows)
    };
    each_file(context, key, rows_of, take)?;
    put(output, "]")
}

fn files(export: &Export<'_>, file: FileId) -> Result<String> {
    let view = export.view;
    rows([FileRow {
        path: view.path(file),
        language: &view.language(file).name,
        lines: view.interface(file).line_count,
    }])
}

fn symbols(export: &Export<'_>, file: FileId) -> Result<String> {
    let view = export.view;
    rows(export.symbols(file).map(|symbol| {
        let definition = view.definition(symbol);
        SymbolRow {
            id: export.id(symbol),
            name: &definition.name,
            qualified_name: view.interface(file).qualified_name(symbol.definition),
            kind: definition.kind,
            path: view.path(file),
            start_line: definition.start_line,
            end_line: definition.end_line,
            declaration: definition.marks.contains(Marks::DECLARATION),
        }
    }))
}

fn references(export: &Export<'_>, file: FileId) -> Result<String> {
    rows(export.references(file).map(|reference| ReferenceRow {
        source: export.source_id(&reference),
        target: reference.resolution.target().map(|target| export.id(target)),
        name: reference.name,
        kinds: reference.kinds.iter().collect(),
        path: export.view.path(file),
        line: reference.line,
        column: reference.column + 1,
        resolution: reference.resolution.certainty(),
        evidence: Evidence::new(reference.resolution.certainty(), reference.reason),
        pack: reference.pack,
        candidates: match &reference.resolution {
            Resolution::Ambiguous(candidates) => candidates.iter().map(|candidate| export.id(*candidate)).collect(),
            _ => Vec::new(),
        },
    }))
}

/// One row for each module that a line imports, however many names it takes from it.
fn imports(export: &Export<'_>, file: FileId) -> Result<String> {
    let view = export.view;
    let mut all = Vec::new();
    for (position, import) in view.interface(file).imports.iter().enumerate() {
        let found = export.resolver.import_target(file, ImportId::new(position));
        let targets: Vec<_> = found.files.iter().map(|target| view.path(*target)).collect();
        all.push(ImportRow {
            path: view.path(file),
            line: import.line,
            module: &import.module,
            target: targets.first().copied(),
            targets: if targets.len() > 1 { targets } else { Vec::new() },
            resolution: found.certainty,
            evidence: Evidence::new(found.certainty, found.reason),
        });
    }
    all.dedup_by_key(|row| (row.line, row.module, row.target, row.resolution));
    rows(all)
}

/// All come with the first file, since they are sorted by URL.
fn routes(export: &Export<'_>, file: FileId) -> Result<String> {
    let routes = if file.index() == 0 { own_routes(&export.resolver).0 } else { Vec::new() };
    rows(routes.iter().map(|route| RouteRow {
        method: route.method(),
        url: &route.url,
        handler: route.handler.map(|handler| export.id(handler)),
        path: export.view.path(route.file),
        line: route.line,
        pack: route.pack,
    }))
}

fn rows(rows: impl IntoIterator<Item = impl Serialize>) -> Result<String> {
    let texts: Result<Vec<_>, _> = rows.into_iter().map(|row| serde_json::to_string(&row)).collect();
    Ok(texts.attempting(|| "cannot write JSON".into())?.join(",\n"))
}
