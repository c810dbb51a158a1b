//! The tools: eight that cover every query in a small listing, and one for each query on request.
//!
//! In a description, `name(a, b)` is a command with its arguments. The default listing must stay within 7,000 bytes.

use super::query::{Effect, Query};
use super::tool::Tool;
use crate::commands::{
    AnswerRequest, ArchitectureRequest, AstgrepRequest, CalleesRequest, CallersRequest, ContextRequest, CyclesRequest,
    DependentsRequest, DepsRequest, DiffRequest, DoctorRequest, ExportRequest, ForgetRequest, GrepRequest,
    HydrateRequest, ImpactRequest, ImplementationsRequest, IndexRequest, InfoRequest, InspectRequest, MapRequest,
    OutlineRequest, PathRequest, RecallRequest, RememberRequest, RenameRequest, ReviewRequest, RoutesRequest,
    SearchRequest, SourceRequest, StatusRequest, SymbolRequest, TestsRequest, TraceRequest, UnusedRequest,
    WorkflowRequest,
};
use crate::error::{Error, Result};

/// A default tool.
struct Group {
    name: &'static str,
    description: &'static str,
    /// The first is the default.
    commands: &'static [&'static str],
    listed_arguments: &'static [&'static str],
}

const GROUPS: [Group; 8] = [
    Group {
        name: "answer",
        description: "Ask how something works, or paste a whole bug report, stack trace or test output: gives the \
            best symbols and why, their call chains, source and notes. Start here.",
        commands: &["answer"],
        listed_arguments: &["question", "max_bytes"],
    },
    Group {
        name: "find",
        description: "Locate code. search (default; query, path, scope, limit): symbols, files and notes by name, \
            fragment or words. grep(query, path): regex matches, under their symbols. astgrep: those symbols' source.",
        commands: &["search", "grep", "astgrep"],
        listed_arguments: &["query", "path", "scope", "limit", "ignore_case", "pages"],
    },
    Group {
        name: "browse",
        description: "See structure without reading files. With no arguments, architecture: layers, entry points, \
            central symbols. outline (default; path): the symbols in a file or folder. routes(pattern): URLs, \
            handlers. cycles(folders): import rings. unused(path): dead code. map(node, cursor): one level. \
            context(target): a file's or symbol's members, imports, notes and history. \
            overview: size and key symbols. doctor: what was skipped.",
        commands: &[
            "outline",
            "architecture",
            "routes",
            "cycles",
            "unused",
            "map",
            "context",
            "overview",
            "doctor",
            "reindex",
            "export",
        ],
        listed_arguments: &["path", "top_level", "lines", "pages", "node", "cursor", "target", "pattern", "folders"],
    },
    Group {
        name: "read",
        description: "Read one symbol, not its whole file. source (default; symbol, mode, if_hash): a large class \
            comes folded, unless mode is full. inspect(symbol): with its neighbours' source. info(symbol): with its call chains. \
            hydrate(references): recheck source that you saved.",
        commands: &["source", "symbol", "inspect", "info", "hydrate"],
        listed_arguments: &["symbol", "mode", "if_hash", "references", "max_bytes"],
    },
    Group {
        name: "relations",
        description: "Follow resolved references. By symbol: callers (default), callees, impact (what a change \
            affects, to depth), trace (call chains), tests (those that reach it), path (chains to target), \
            implementations (subtypes, overrides). By module: deps, dependents (imports out and in).",
        commands: &["callers", "callees", "impact", "trace", "tests", "path", "implementations", "deps", "dependents"],
        listed_arguments: &["symbol", "target", "module", "depth", "direction", "kind", "limit", "max_paths"],
    },
    Group {
        name: "changes",
        description: "Check edits. review (default): calls and imports that they break, affected code, tests to run. \
            diff: the changed symbols' source. Of the working tree, or else staged, since git ref base, or a unified patch. \
            rename(symbol, new_name): a patch for git apply; it writes nothing.",
        commands: &["review", "diff", "rename"],
        listed_arguments: &["path", "staged", "base", "patch", "limit", "pages", "symbol", "new_name"],
    },
    Group {
        name: "recall",
        description: "Notes and workflows from earlier sessions, by words or path. A stale one is about code that has changed.",
        commands: &["recall"],
        listed_arguments: &["query", "path", "stale", "skip"],
    },
    Group {
        name: "note",
        description: "Keep what the code does not make plain. remember (default; path, symbol, summary). \
            workflow(name, description, files): a task across files. forget(id).",
        commands: &["remember", "workflow", "forget"],
        listed_arguments: &["path", "symbol", "summary", "name", "description", "files", "id"],
    },
];

/// The default tools, then one for each query that `extra` names; `all` names them all.
pub(super) fn tools(extra: &[String]) -> Result<Vec<Tool>> {
    let queries = queries();
    let is_known = |name: &&String| {
        *name == "all"
            || queries.iter().any(|query| query.name == *name)
            || GROUPS.iter().any(|group| group.name == *name)
    };
    if let Some(unknown) = extra.iter().find(|name| !is_known(name)) {
        let known = queries.iter().map(|query| query.name).collect::<Vec<_>>().join(", ");
        return Err(Error::usage(format!("no tool is named '{unknown}'; --tools takes all, or some of {known}")));
    }
    let is_wanted = |query: &&Query| extra.iter().any(|name| name == "all" || name == query.name);
    let full: Vec<_> = queries.iter().filter(is_wanted).cloned().map(Tool::full).collect();
    let brief = |group: &Group| {
        let members = group.commands.iter().flat_map(|command| queries.iter().filter(|query| query.name == *command));
        Tool::brief(group.name, group.description, members.cloned().collect(), group.listed_arguments)
    };
    let defaults: Vec<_> =
        GROUPS.iter().filter(|group| full.iter().all(|tool| tool.name != group.name)).map(brief).collect();
    Ok(defaults.into_iter().chain(full).collect())
}

fn queries() -> Vec<Query> {
    [reading(), finding(), relating(), surveying(), changing(), keeping_notes(), maintaining()].concat()
}

fn reading() -> Vec<Query> {
    vec![
        Query::new::<OutlineRequest>("outline", "The symbols in files or folders, without their bodies.")
            .maybe_about("paths", "path"),
        Query::new::<MapRequest>(
            "map",
            "One level of the project: folders, files, symbols or members, with their IDs.",
        ),
        Query::new::<ContextRequest>(
            "context",
            "What to know before editing a file or symbol: members, imports both ways, notes and history.",
        )
        .about("targets", "target"),
        Query::new::<SymbolRequest>("symbol", "A symbol's source, with line numbers.").about("names", "symbol"),
        Query::new::<SourceRequest>("source", "A symbol's or file's source and its hash: whole, previewed or folded.")
            .about("name", "symbol")
            .defaulting("mode", "fit"),
        Query::new::<InspectRequest>("inspect", "A symbol's source with that of its direct neighbours.")
            .about("name", "symbol"),
        Query::new::<InfoRequest>("info", "A symbol's source, call chains, dependencies and dependents.")
            .about("names", "symbol"),
        Query::new::<HydrateRequest>(
            "hydrate",
            "Source for saved IDs and hashes, each marked unchanged, changed or gone.",
        )
        .needs("references"),
    ]
}

fn finding() -> Vec<Query> {
    vec![
        Query::new::<AnswerRequest>("answer", GROUPS[0].description).needs("question"),
        Query::new::<SearchRequest>("search", "Symbols, files and notes by name, fragment or words, the best first.")
            .about("text", "query"),
        Query::new::<GrepRequest>("grep", "Lines that match a regular expression, under the symbols that hold them.")
            .about("patterns", "query")
            .narrowed_by_path(),
        Query::new::<AstgrepRequest>(
            "astgrep",
            "The whole source of each symbol in which a regular expression matches.",
        )
        .about("patterns", "query")
        .narrowed_by_path(),
    ]
}

fn relating() -> Vec<Query> {
    vec![
        Query::new::<CallersRequest>(
            "callers",
            "Where a symbol is called, with each line's text, then calls that may also reach it.",
        )
        .about("names", "symbol"),
        Query::new::<CalleesRequest>("callees", "What a symbol calls, with external and unresolved calls marked.")
            .about("names", "symbol"),
        Query::new::<ImpactRequest>(
            "impact",
            "What a symbol or file depends on, and what depends on it to some depth.",
        )
        .about("names", "symbol"),
        Query::new::<TraceRequest>("trace", "Chains of references that lead to and from a symbol.")
            .about("names", "symbol"),
        Query::new::<PathRequest>("path", "All shortest chains from one symbol to another.")
            .about("source", "symbol")
            .needs("target"),
        Query::new::<DepsRequest>("deps", "What a module imports.").about("module", "module"),
        Query::new::<DependentsRequest>("dependents", "The files that import a module.").about("module", "module"),
        Query::new::<ExportRequest>(
            "export",
            "The graph as JSON, DOT, Mermaid or HTML. All but Mermaid are large: narrow them with root.",
        ),
    ]
}

fn surveying() -> Vec<Query> {
    vec![
        Query::new::<ArchitectureRequest>(
            "architecture",
            "In 4 KB: languages, the main folders in layers with what each uses, entry points and central symbols.",
        )
        .opening_its_tool(),
        Query::new::<ImplementationsRequest>(
            "implementations",
            "A type's subtypes or a method's overrides, at any depth.",
        )
        .about("names", "symbol"),
        Query::new::<RoutesRequest>(
            "routes",
            "URLs with their handlers. Any symbol may be named like \"GET /items/3\".",
        ),
        Query::new::<CyclesRequest>(
            "cycles",
            "Rings of imports among files or folders, with the place of each import.",
        ),
        Query::new::<UnusedRequest>(
            "unused",
            "Symbols that no entry point reaches and nothing mentions, the largest first.",
        ),
        Query::new::<RenameRequest>(
            "rename",
            "A patch for git apply that renames a symbol everywhere. It writes nothing.",
        )
        .about("name", "symbol")
        .needs("new_name"),
    ]
}

fn changing() -> Vec<Query> {
    vec![
        Query::new::<ReviewRequest>(
            "review",
            "What a change breaks and affects, and the tests that reach it. By default, the working tree's.",
        ),
        Query::new::<DiffRequest>("diff", "Changed lines, widened to their symbols. By default, the working tree's."),
        Query::new::<TestsRequest>("tests", "The tests that reach a symbol, each with its shortest chain.")
            .about("names", "symbol"),
    ]
}

fn keeping_notes() -> Vec<Query> {
    vec![
        Query::new::<RecallRequest>("recall", GROUPS[6].description).maybe_about("text", "query"),
        Query::new::<RememberRequest>(
            "remember",
            "Save a note on a file or symbol, of something that the code does not make plain.",
        )
        .needs("summary")
        .with_effect(Effect::AddsNote),
        Query::new::<WorkflowRequest>("workflow", "Save a named task with the files that it touches.")
            .needs("name")
            .needs("description")
            .needs("files")
            .with_effect(Effect::RemovesNote),
        Query::new::<ForgetRequest>("forget", "Delete a note or a workflow.")
            .about("ids", "id")
            .with_effect(Effect::RemovesNote),
    ]
}

fn maintaining() -> Vec<Query> {
    vec![
        Query::new::<StatusRequest>(
            "overview",
            "The project's size, languages, resolution rate, key symbols and git hotspots.",
        ),
        Query::new::<DoctorRequest>("doctor", "Which files were read, and which were skipped and why."),
        Query::new::<IndexRequest>("reindex", "Refresh the index now. Every other tool does so by itself."),
    ]
}
