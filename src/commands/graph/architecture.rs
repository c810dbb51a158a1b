//! `architecture`: a first look at a project, in a few kilobytes.

use std::fmt::Write;
use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::explore::{LanguageCount, Omitted, language_counts};
use crate::commands::shared::{counted, is_default};
use crate::commands::{Answer, Budget, Context, FilePath, Format, Request, SymbolRecord, survey};
use crate::error::Result;
use crate::graph::layers::{Layers, Part};
use crate::index::{TestCode, View};
use crate::model::{Marks, Symbol};
use crate::resolve::{Resolver, Route};

const DEFAULT_MAX_BYTES: usize = 4000;
/// How many of the parts that one uses are named in text.
const NAMED_USES: usize = 5;
/// How many symbols a list has for each kilobyte of the budget.
const SYMBOLS_PER_KILOBYTE: usize = 3;

/// Asks how the code is laid out.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ArchitectureRequest {
    /// Describe only this folder
    pub path: Option<PathBuf>,
    /// The most bytes of text, from 512 to 65536; JSON holds the same items
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_BYTES)]
    pub max_bytes: usize,
}

/// How the code is laid out.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ArchitectureAnswer {
    /// The one with the most files first.
    pub languages: Vec<LanguageCount>,
    /// The framework packs that apply.
    pub frameworks: Vec<String>,
    /// How many of the files are test code, which the rest of the answer leaves out.
    pub test_files: usize,
    /// The main folders, from the top layer down.
    pub parts: Vec<ArchitecturePart>,
    /// The number of routes. `routes` lists them.
    pub routes: usize,
    /// Mains, and then what a framework calls, apart from the handlers of routes.
    pub entry_points: Vec<SymbolRecord>,
    /// By PageRank.
    pub central_symbols: Vec<SymbolRecord>,
    /// What did not fit.
    #[serde(skip_serializing_if = "Omitted::is_empty")]
    pub omitted: Omitted,
}

/// A folder without the other parts inside it, or a file of a folder that is most of the project.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ArchitecturePart {
    /// Where it is.
    pub path: FilePath,
    /// From 1 at the top.
    pub layer: usize,
    /// The number of its files.
    pub files: usize,
    /// The parts that it uses, the most used first.
    pub uses: Vec<UsedPart>,
    #[serde(skip)]
    label: String,
}

/// A part that another one uses.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct UsedPart {
    /// Where it is.
    pub path: FilePath,
    /// The number of exact edges and imports that lead there.
    pub weight: usize,
    /// Whether it lies in no lower layer: the use is slight, or closes a ring.
    #[serde(skip_serializing_if = "is_default")]
    pub upward: bool,
    #[serde(skip)]
    short_name: String,
}

impl Default for ArchitectureRequest {
    fn default() -> Self {
        Self { path: None, max_bytes: DEFAULT_MAX_BYTES }
    }
}

impl Request for ArchitectureRequest {
    type Answer = ArchitectureAnswer;

    fn roots(&self) -> &[PathBuf] {
        self.path.as_slice()
    }

    fn run(&self, context: &Context) -> Result<ArchitectureAnswer> {
        let budget = Budget::new(Format::Text, false, self.max_bytes)?;
        let view = context.view()?;
        let (survey, tests) = (survey(context, view), TestCode::new(view));
        let layers = Layers::new(view, &survey.graph()?, tests.files_outside());
        let parts: Vec<_> = layers.parts.iter().map(|part| described(context, view, &layers, part)).collect();

        let most_symbols = self.max_bytes * SYMBOLS_PER_KILOBYTE / 1000;
        let record = |symbol| SymbolRecord::new(context, view, symbol);
        let ranked = survey.ranks()?.descending().into_iter().map(|(symbol, _)| symbol);
        let is_central = |symbol: &Symbol| {
            let definition = view.definition(*symbol);
            !definition.kind.is_value()
                && !definition.marks.contains(Marks::LOCAL)
                && !tests.has_symbol(*symbol)
                && !layers.namespaces.contains(symbol)
        };
        let central: Vec<_> = ranked.filter(is_central).take(most_symbols).map(record).collect();
        let resolver = Resolver::new(view);
        let routes: Vec<_> = resolver.routes().into_iter().filter(|route| !tests.has_file(route.file)).collect();
        let entries = entry_points(&resolver, &tests, &routes);
        let first_entries: Vec<_> = entries.iter().copied().take(most_symbols / 2).map(record).collect();

        let whole = ArchitectureAnswer {
            languages: language_counts(view),
            frameworks: resolver.frameworks().into_iter().map(str::to_owned).collect(),
            test_files: view.files().filter(|file| tests.has_file(*file)).count(),
            routes: routes.len(),
            parts: Vec::new(),
            entry_points: Vec::new(),
            central_symbols: Vec::new(),
            omitted: Omitted::new(),
        };
        let pace = |list| if list == 0 { 4 } else { 1 };
        budget.share_unevenly(&[parts.len(), first_entries.len(), central.len()], pace, |shown| {
            let omitted = [("parts", parts.len() - shown[0]), ("entry_points", entries.len() - shown[1])];
            ArchitectureAnswer {
                parts: parts[..shown[0]].to_vec(),
                entry_points: first_entries[..shown[1]].to_vec(),
                central_symbols: central[..shown[2]].to_vec(),
                omitted: omitted.into_iter().filter(|(_, count)| *count > 0).collect(),
                ..whole.clone()
            }
        })
    }
}

/// Mains come before what a framework calls, values last, and those near the top of the project first.
fn entry_points(resolver: &Resolver<'_>, tests: &TestCode<'_>, routes: &[Route<'_>]) -> Vec<Symbol> {
    let view = resolver.view();
    let marked_in = |file| {
        let interface = view.peek_interface(file);
        let marked = interface.definition_ids().filter(|id| interface.definition(*id).marks.contains(Marks::ENTRY));
        marked.map(|definition| Symbol { file, definition }).collect::<Vec<_>>()
    };
    let mut entries: Vec<_> = tests.files_outside().into_par_iter().flat_map_iter(marked_in).collect();
    let handlers: FxHashSet<_> = routes.iter().filter_map(|route| route.handler).collect();
    entries.retain(|entry| {
        resolver.marks(*entry).contains(Marks::ENTRY) && !handlers.contains(entry) && !tests.has_symbol(*entry)
    });
    entries.sort_by_key(|entry| {
        let definition = view.definition(*entry);
        (
            definition.kind.is_value(),
            definition.marks.contains(Marks::DOUBTED),
            view.path(entry.file).matches('/').count(),
        )
    });
    entries
}

fn described(context: &Context, view: &View, layers: &Layers, part: &Part) -> ArchitecturePart {
    let uses = part.uses.iter().map(|used| {
        let other = &layers.parts[used.part];
        UsedPart {
            path: context.path(&other.path),
            weight: used.weight,
            upward: other.layer <= part.layer,
            short_name: short_name(layers, other),
        }
    });
    ArchitecturePart {
        path: context.path(&part.path),
        layer: part.layer,
        files: part.files.len(),
        uses: uses.collect(),
        label: layers.label(view, part),
    }
}

/// The shortest end of its path that no other part has.
fn short_name(layers: &Layers, part: &Part) -> String {
    let path = if part.path.is_empty() { "*" } else { &part.path };
    let mut endings = path.rmatch_indices('/').map(|(slash, _)| &path[slash + 1..]);
    let is_own = |ending: &&str| {
        let ends_so = |other: &&Part| other.path == *ending || other.path.ends_with(&format!("/{ending}"));
        layers.parts.iter().filter(ends_so).count() == 1
    };
    endings.find(is_own).unwrap_or(path).to_owned()
}

impl Answer for ArchitectureAnswer {
    fn text(&self) -> String {
        if self.languages.is_empty() {
            return "no code files were found: `codenav doctor` says why\n".into();
        }
        let files = self.languages.iter().map(|language| language.files).sum();
        let languages: Vec<_> = self.languages.iter().map(|one| format!("{} {}", one.language, one.files)).collect();
        let mut text = format!("{}: {}", counted(files, "file"), languages.join(", "));
        if self.test_files > 0 {
            let _ = write!(text, "; {} of test code", self.test_files);
        }
        if !self.frameworks.is_empty() {
            let _ = write!(text, "\nframeworks: {}", self.frameworks.join(", "));
        }
        if self.routes > 0 {
            let _ = write!(text, "\n{} (`codenav routes` lists them)", counted(self.routes, "route"));
        }
        text += "\nlayers, from the top (-> uses; ^ not below it; /* the rest of a folder):\n";
        self.parts.iter().for_each(|part| text += &part.line());
        for (heading, symbols) in [("entry points", &self.entry_points), ("central symbols", &self.central_symbols)] {
            text.extend(symbols.first().map(|_| format!("{heading}:\n")));
            text.extend(symbols.iter().map(|symbol| format!("  {}\n", symbol.located())));
        }
        for (list, count) in &self.omitted {
            let _ = writeln!(text, "not shown: {count} more {} (raise --max-bytes)", list.replace('_', " "));
        }
        text
    }
}

impl ArchitecturePart {
    fn line(&self) -> String {
        let name = |used: &UsedPart| format!("{}{}", if used.upward { "^" } else { "" }, used.short_name);
        let mut uses: Vec<_> = self.uses.iter().take(NAMED_USES).map(name).collect();
        uses.extend((self.uses.len() > NAMED_USES).then(|| format!("+{}", self.uses.len() - NAMED_USES)));
        let size = if self.files > 1 { format!(" ({} files)", self.files) } else { String::new() };
        let arrow = if uses.is_empty() { "" } else { " -> " };
        format!("{:>3} {}{size}{arrow}{}\n", self.layer, self.label, uses.join(", "))
    }
}
