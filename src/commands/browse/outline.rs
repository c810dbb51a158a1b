//! `outline`: each module's symbols, a line each.

use std::fmt::Write;
use std::path::PathBuf;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::pattern::Pattern;
use crate::commands::shared::{
    DEFAULT_MAX_CHARS, FilePath, Labels, PageChoice, Paging, SymbolRecord, dotted_name, is_default, symbol_id,
    symbol_ids,
};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::graph::walk::Graph;
use crate::index::View;
use crate::language::{Settings, fits};
use crate::model::{DefinitionId, FileId, Interface, Marks, Symbol, SymbolKind};
use crate::project::paths;
use crate::resolve::Resolver;

const GAP: &str = "\n\n";
/// How many of the modules that are too large for a page are named.
const MAX_OVERSIZED: usize = 10;

/// Asks for the symbols of some files or folders.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OutlineRequest {
    /// Files or folders [default: the roots]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Leave out members
    #[arg(long)]
    pub top_level: bool,
    /// Under each symbol, list what it refers to
    #[arg(long)]
    pub deps: bool,
    /// Add each symbol's lines
    #[arg(long)]
    pub lines: bool,
    /// Keep only modules whose path or dotted name matches one of these; repeatable
    #[arg(long, value_name = "REGEX", num_args = 1..)]
    pub filter: Vec<String>,
    /// The size of a page, in characters
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_CHARS)]
    pub max_chars: usize,
    /// The pages to give, like 2, 2-4 or 1,3; repeatable [default: 1]
    #[arg(long, value_name = "SPEC")]
    pub pages: Vec<String>,
}

/// The modules on the pages that were asked for.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct OutlineAnswer {
    /// Shallow ones first.
    pub modules: Vec<ModuleOutline>,
    /// Which pages these are.
    #[serde(flatten)]
    pub paging: Paging,
    /// The modules, on any page, that are larger than a page and so are cut short.
    pub not_fully_shown: Vec<FilePath>,
    #[serde(skip)]
    request: OutlineRequest,
}

/// One file's symbols.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ModuleOutline {
    /// The page that it is on.
    pub page: usize,
    /// Its dotted name, from the current folder.
    pub module: String,
    /// Its file.
    pub path: FilePath,
    /// Each is followed by its members.
    pub symbols: Vec<OutlineEntry>,
    /// How many more did not fit the page.
    #[serde(skip_serializing_if = "is_default")]
    pub omitted: usize,
    /// Another file has the same dotted name, as a header and its source do.
    #[serde(skip)]
    needs_path: bool,
}

/// A line of an outline.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct OutlineEntry {
    /// The symbol.
    #[serde(flatten)]
    pub symbol: SymbolRecord,
    /// 0 at the top of the module, 1 for a member, and so on.
    pub level: usize,
    /// With `deps`, what it refers to, by name.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deps: Vec<OutlineDependency>,
}

/// A symbol that an outlined one refers to.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct OutlineDependency {
    /// Its ID.
    pub id: String,
    /// Its dotted name inside its file.
    pub qualified_name: String,
    /// How it is referred to.
    #[serde(flatten)]
    pub labels: Labels,
}

impl Default for OutlineRequest {
    fn default() -> Self {
        let (paths, top_level, deps, lines, filter, pages) = Default::default();
        Self { paths, top_level, deps, lines, filter, max_chars: DEFAULT_MAX_CHARS, pages }
    }
}

impl Request for OutlineRequest {
    type Answer = OutlineAnswer;

    fn roots(&self) -> &[PathBuf] {
        &self.paths
    }

    fn run(&self, context: &Context) -> Result<OutlineAnswer> {
        let choice = PageChoice::parse(&self.pages, self.max_chars)?;
        let filters = self.filter.iter().map(|text| Pattern::new(text, false)).collect::<Result<Vec<_>>>()?;
        let view = self.view(context)?;
        let (resolver, workspace) = (Resolver::new(&view), context.workspace());
        for path in self.paths.iter().filter(|path| workspace.current_dir().join(path).is_file()) {
            let (relative, mut skipped) = (workspace.relative(path), view.report().skipped.iter());
            if view.find(&relative).is_none() && skipped.all(|skipped| skipped.path != relative) {
                context.notice(format!("the language of '{}' is not known; name it with --lang", path.display()));
            }
        }
        let name_of = |file| dotted_name(&workspace.display(view.path(file)), &view.language(file).settings);

        let (mut files, mut namesakes) = (Vec::new(), FxHashMap::<String, usize>::default());
        for file in self.listed_files(context, &view) {
            let names = [workspace.display(view.path(file)), name_of(file)];
            let mut found =
                filters.iter().flat_map(|filter| names.iter().filter_map(|name| filter.find(name).transpose()));
            if filters.is_empty() || found.next().transpose()?.is_some() {
                files.push(file);
            }
            *namesakes.entry(name_of(file)).or_default() += 1;
        }
        let outline = |file| {
            context.control().check()?;
            let (module, path) = (name_of(file), context.path(view.path(file)));
            let symbols = self.entries(Graph::new(&resolver, context.control()), file, &path);
            let outline =
                ModuleOutline { page: 0, needs_path: namesakes[&module] > 1, module, path, symbols, omitted: 0 };
            Ok(Vec::from_iter((!outline.symbols.is_empty()).then_some(outline)))
        };
        let pages = choice.take(&files, GAP.len(), outline, |module| module.text(self.lines).chars().count())?;
        Ok(OutlineAnswer {
            modules: pages.blocks.into_iter().map(|(page, module)| module.fitted(page, self)).collect(),
            paging: pages.paging,
            not_fully_shown: pages.oversized.iter().map(|file| context.path(view.path(*file))).collect(),
            request: self.clone(),
        })
    }
}

impl OutlineRequest {
    /// Only what is listed is read, unless references have to be followed out of it.
    fn view(&self, context: &Context) -> Result<Arc<View>> {
        let workspace = context.workspace();
        if let Some(missing) = self.paths.iter().find(|path| !workspace.current_dir().join(path).exists()) {
            return Err(Error::failed(format!("'{}' does not exist; name a file or a folder", missing.display())));
        }
        let has_only_paths = !self.paths.is_empty() && workspace.options().roots.len() == self.paths.len();
        if self.deps && has_only_paths {
            context.view_of(&workspace.with_roots(&[workspace.folder()]).including(&self.paths), false)
        } else {
            context.view_including(&self.paths)
        }
    }

    /// A root is listed like a path, unless it holds one: then it only widens what references may lead to.
    fn listed_files(&self, context: &Context, view: &View) -> Vec<FileId> {
        let named: Vec<_> = self.paths.iter().map(|path| context.workspace().relative(path)).collect();
        let roots = context.workspace().roots().iter().map(|root| &root.path);
        let listed = roots.filter(|root| !named.iter().any(|path| paths::is_within(path, root))).chain(&named);
        let mut files: Vec<_> = listed.flat_map(|path| view.files_under(path).chain(view.find(path))).collect();
        files.sort_by_cached_key(|file| (view.path(*file).matches('/').count(), *file));
        files.dedup();
        files
    }

    fn entries(&self, graph: Graph<'_, '_>, file: FileId, path: &FilePath) -> Vec<OutlineEntry> {
        let interface = graph.view().peek_interface(file);
        let ids = symbol_ids(path.as_str(), &interface);
        let entry = |(definition, level): (DefinitionId, usize)| OutlineEntry {
            symbol: SymbolRecord::of(&interface, definition, ids[definition.index()].clone(), path.clone()),
            level,
            deps: if self.deps { dependencies(graph, Symbol { file, definition }) } else { Vec::new() },
        };
        nested(&interface, &graph.view().language(file).settings)
            .into_iter()
            .filter(|(_, level)| *level == 0 || !self.top_level)
            .map(entry)
            .collect()
    }
}

/// The definitions that an outline shows, each with its level and before its members.
///
/// A member that is written outside its type goes under that type if the file has it.
fn nested(interface: &Interface, settings: &Settings) -> Vec<(DefinitionId, usize)> {
    let names: Vec<_> = interface.definition_ids().map(|id| interface.qualified_name(id)).collect();
    let is_declaration = |id| interface.definition(id).marks.contains(Marks::DECLARATION);
    let in_full = || interface.definition_ids().filter(|id| !is_declaration(*id));
    let key = |id: DefinitionId| (interface.namespace(interface.definition(id).scope), &*names[id.index()]);
    let implemented: FxHashSet<_> = in_full().map(key).collect();
    let types: FxHashMap<_, _> =
        in_full().filter(|id| interface.definition(*id).kind.is_type()).map(|id| (key(id), id)).collect();

    let mut members: FxHashMap<Option<DefinitionId>, Vec<DefinitionId>> = FxHashMap::default();
    for id in interface.definition_ids() {
        let definition = interface.definition(id);
        let is_special = settings.outline_hides_implicit && fits(&settings.implicit_methods, &definition.name);
        let is_hidden = definition.marks.intersects(Marks::LOCAL | Marks::ASSIGNED | Marks::UNNAMED);
        if !(is_special || is_hidden || (is_declaration(id) && implemented.contains(&key(id)))) {
            let owner = interface.written_owner(id).and_then(|owner| types.get(&(key(id).0, owner)).copied());
            members.entry(definition.parent.or(owner)).or_default().push(id);
        }
    }
    let mut below =
        |holder, level| members.remove(&holder).unwrap_or_default().into_iter().rev().map(move |id| (id, level));
    let (mut shown, mut open) = (Vec::new(), Vec::from_iter(below(None, 0)));
    while let Some((id, level)) = open.pop() {
        shown.push((id, level));
        if !interface.definition(id).kind.is_function() {
            open.extend(below(Some(id), level + 1));
        }
    }
    shown
}

fn dependencies(graph: Graph<'_, '_>, symbol: Symbol) -> Vec<OutlineDependency> {
    let view = graph.view();
    let mut found = Vec::new();
    for link in graph.outgoing(symbol) {
        // Neither recursion nor a function inside this one says what it needs from elsewhere.
        let is_elsewhere =
            |target: &Symbol| *target != symbol && !view.definition(*target).marks.contains(Marks::LOCAL);
        found.extend(link.node.symbol().filter(is_elsewhere).map(|target| OutlineDependency {
            id: symbol_id(view, target),
            qualified_name: view.interface(target.file).qualified_name(target.definition),
            labels: Labels::of_edge(link.kinds(), link.is_likely()),
        }));
    }
    found.sort_by(|left, right| left.qualified_name.cmp(&right.qualified_name));
    found
}

impl ModuleOutline {
    fn fitted(mut self, page: usize, request: &OutlineRequest) -> Self {
        let mut used = self.heading().chars().count();
        let fits = |(position, entry): &(usize, &OutlineEntry)| {
            used += entry.text(*position, request.lines).chars().count();
            used <= request.max_chars
        };
        let kept = self.symbols.iter().enumerate().take_while(fits).count();
        let omitted = self.symbols.drain(kept..).len();
        Self { page, omitted, ..self }
    }

    fn heading(&self) -> String {
        if self.needs_path { format!("{} ({}):", self.module, self.path) } else { format!("{}:", self.module) }
    }

    fn text(&self, with_lines: bool) -> String {
        let mut text = self.heading();
        text.extend(self.symbols.iter().enumerate().map(|(position, entry)| entry.text(position, with_lines)));
        text
    }
}

impl OutlineEntry {
    /// It begins with the line ends that go before it.
    fn text(&self, position: usize, with_lines: bool) -> String {
        let Self { symbol, level, deps } = self;
        let letter = match symbol.kind {
            SymbolKind::Class => 'C',
            SymbolKind::Method => 'M',
            SymbolKind::Function => 'F',
            _ => 'A',
        };
        let (gap, name) = match level {
            0 => (if position == 0 { "\n" } else { "\n\n" }, &symbol.qualified_name),
            _ => ("\n", &symbol.name),
        };
        let mut text = format!("{gap}{:level$}{letter} {name}", "");
        if with_lines {
            let _ = write!(text, "  L{}-{}", symbol.start_line, symbol.end_line);
        }
        for dependency in deps {
            let _ = write!(text, "\n{:level$} -> {} {}", "", dependency.qualified_name, dependency.labels);
        }
        text
    }
}

impl Answer for OutlineAnswer {
    fn text(&self) -> String {
        let OutlineRequest { filter, lines, max_chars, .. } = &self.request;
        match (&self.modules[..], &filter[..]) {
            ([], []) => return "(no modules found)\n".into(),
            ([], _) => return format!("(no modules match: {})\n", filter.join("|")),
            _ => {}
        }
        let mut text = self.paging.text(self.modules.iter().map(|module| (module.page, module.text(*lines))), GAP);
        // Those on the pages that are shown come first.
        let mut cut: Vec<_> = self.not_fully_shown.iter().collect();
        cut.sort_by_key(|path| !self.modules.iter().any(|module| module.path == **path));
        let mut listed: Vec<_> = cut.iter().take(MAX_OVERSIZED).map(ToString::to_string).collect();
        listed.extend((cut.len() > MAX_OVERSIZED).then(|| format!("and {} more", cut.len() - MAX_OVERSIZED)));
        if !listed.is_empty() {
            let _ = writeln!(
                text,
                "not fully shown: {} (module(s) larger than page size {max_chars}; raise --max-chars to print them whole)",
                listed.join(", ")
            );
        }
        text
    }
}
