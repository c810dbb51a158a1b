//! `cycles`: files or folders that import each other in a ring.

use std::collections::BTreeMap;
use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::shared::{counted, positive};
use crate::commands::{Answer, Context, FilePath, Request, survey};
use crate::error::Result;
use crate::graph::rings::Tangles;
use crate::graph::whole::WholeGraph;
use crate::index::View;
use crate::model::{self, FileId, Import};
use crate::project::paths;

const DEFAULT_LIMIT: usize = 20;
/// How many imports of one ring are listed.
const MAX_RING_IMPORTS: usize = 50;

/// Asks for the rings of imports.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CyclesRequest {
    /// Look for rings of folders, not of files
    #[arg(long)]
    pub folders: bool,
    /// Exit with 1 if there is a ring with no lazy or type-only import
    #[arg(long)]
    pub check: bool,
    /// The most rings to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// The rings of imports.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct CyclesAnswer {
    /// Eager ones first, then lazy and type-only ones; of each, the shortest first.
    pub cycles: Vec<Cycle>,
    /// How many more imports lie on rings.
    pub omitted_imports: usize,
    /// How many code files were not read, and so may hide a ring.
    pub skipped: usize,
    #[serde(skip)]
    noun: &'static str,
    #[serde(skip)]
    is_checked: bool,
}

/// The shortest ring through an import.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Cycle {
    /// That of its least binding import.
    pub timing: ImportTiming,
    /// How many files or folders it has.
    pub length: usize,
    /// How many lie on rings with these, themselves included.
    pub tangle: usize,
    /// In order: each is written in what the one before it imports. Of a very long ring, the first 50.
    pub imports: Vec<CycleImport>,
}

/// One step of a ring.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct CycleImport {
    /// The importing file.
    pub path: FilePath,
    /// The line of the import.
    pub line: u32,
    /// The imported file.
    pub target: FilePath,
    /// When it takes effect.
    pub timing: ImportTiming,
}

/// When an import takes effect.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ImportTiming {
    /// When its file is loaded.
    Eager,
    /// When the code around it runs.
    Lazy,
    /// Never: it serves the type checker.
    TypeOnly,
}

/// The most binding of the imports from one file or folder to another.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    timing: ImportTiming,
    file: FileId,
    line: u32,
    target: FileId,
}

impl Default for CyclesRequest {
    fn default() -> Self {
        Self { folders: false, check: false, limit: DEFAULT_LIMIT }
    }
}

impl Request for CyclesRequest {
    type Answer = CyclesAnswer;

    fn run(&self, context: &Context) -> Result<CyclesAnswer> {
        let limit = positive("--limit", self.limit)?;
        let view = context.view()?;
        let (ends, steps): (Vec<_>, Vec<_>) = self.steps(view, &survey(context, view).graph()?).into_iter().unzip();
        let import = |step: Step| CycleImport {
            path: context.path(view.path(step.file)),
            line: step.line,
            target: context.path(view.path(step.target)),
            timing: step.timing,
        };
        let (mut cycles, mut omitted_imports) = (Vec::new(), 0);
        for timing in [ImportTiming::Eager, ImportTiming::Lazy, ImportTiming::TypeOnly] {
            context.control().check()?;
            let tangles = Tangles::new(view.files().len(), &ends, |edge| steps[edge].timing <= timing);
            let rings = tangles.rings_through(|edge| steps[edge].timing == timing, limit - cycles.len());
            omitted_imports += rings.omitted_edges;
            cycles.extend(rings.found.into_iter().map(|ring| Cycle {
                timing,
                length: ring.len(),
                tangle: tangles.size_around(ends[ring[0]].0),
                imports: ring.iter().take(MAX_RING_IMPORTS).map(|edge| import(steps[*edge])).collect(),
            }));
        }
        let (skipped, noun) = (view.report().skipped.len(), if self.folders { "folder" } else { "file" });
        Ok(CyclesAnswer { cycles, omitted_imports, skipped, noun, is_checked: self.check })
    }
}

impl CyclesRequest {
    /// By their ends. A folder is known by its first file.
    fn steps(&self, view: &View, graph: &WholeGraph) -> BTreeMap<(usize, usize), Step> {
        let mut first_files = BTreeMap::new();
        let node = |file: FileId| match self.folders {
            true => *first_files.entry(paths::split(view.path(file)).0).or_insert(file.index()),
            false => file.index(),
        };
        let nodes: Vec<_> = view.files().map(node).collect();
        let mut steps = BTreeMap::new();
        for file in view.files().filter(|file| !graph.of(*file).imports.is_empty()) {
            let interface = view.peek_interface(file);
            for imported in &graph.of(file).imports {
                let import = &interface.imports[imported.import.index()];
                // Declaring a submodule is no use of it.
                if !import.child {
                    let step =
                        Step { timing: ImportTiming::of(import), file, line: import.line, target: imported.file };
                    let kept = steps.entry((nodes[file.index()], nodes[imported.file.index()])).or_insert(step);
                    *kept = step.min(*kept);
                }
            }
        }
        steps
    }
}

impl ImportTiming {
    fn of(import: &Import) -> Self {
        match import.timing {
            model::ImportTiming::Eager => Self::Eager,
            model::ImportTiming::Lazy => Self::Lazy,
            model::ImportTiming::TypeOnly => Self::TypeOnly,
        }
    }

    fn remark(self) -> &'static str {
        ["", " (lazy)", " (type-only)"][self as usize]
    }
}

impl Answer for CyclesAnswer {
    fn text(&self) -> String {
        let mut text = String::new();
        for cycle in &self.cycles {
            let _ = write!(text, "ring of {}{}", counted(cycle.length, self.noun), cycle.timing.remark());
            if cycle.tangle > cycle.length {
                let _ = write!(text, ", in a tangle of {}", cycle.tangle);
            }
            text += ":\n";
            for CycleImport { path, line, target, timing } in &cycle.imports {
                let _ = writeln!(text, "  {path}:{line} -> {target}{}", timing.remark());
            }
            if cycle.length > cycle.imports.len() {
                let _ = writeln!(text, "  and {} more", cycle.length - cycle.imports.len());
            }
        }
        if self.cycles.is_empty() {
            let _ = writeln!(text, "no {}s import each other in a ring", self.noun);
        }
        if self.omitted_imports > 0 {
            let _ =
                writeln!(text, "not shown: {} on rings (raise --limit)", counted(self.omitted_imports, "more import"));
        }
        if self.skipped > 0 {
            let _ = writeln!(text, "not read: {} (`codenav doctor` says why)", counted(self.skipped, "file"));
        }
        text
    }

    fn failed(&self) -> bool {
        self.is_checked && self.cycles.iter().any(|cycle| cycle.timing == ImportTiming::Eager)
    }
}
