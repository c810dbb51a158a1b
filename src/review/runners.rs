//! Spells the commands that run some tests. They are printed, never run.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::graph::walk::Node;
use crate::index::View;
use crate::language::TestRunner;
use crate::model::FileId;
use crate::project::{Workspace, paths, read_text};

/// A command that is longer than this is of no use to a reader.
const MAX_COMMAND_BYTES: usize = 2000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Invocation {
    /// Where it runs, relative to the project.
    pub folder: String,
    pub words: Vec<String>,
    /// How many of its runner's tests it has no room for.
    pub left_out: usize,
}

/// A runner, and the folder that it runs in.
#[derive(Clone)]
struct Station<'v> {
    runner: &'v TestRunner,
    folder: String,
}

/// One for each runner and folder. Tests with no plain runner get none.
pub(crate) fn invocations(view: &View, workspace: &Workspace, tests: &[Node]) -> Vec<Invocation> {
    let mut stations = FxHashMap::default();
    let mut groups: Vec<(Station, Vec<Node>)> = Vec::new();
    for test in tests {
        let file = test.file();
        let key = (view.language(file).family(), paths::split(view.path(file)).0);
        let Some(station) = stations.entry(key).or_insert_with(|| Station::nearest(view, workspace, file)) else {
            continue;
        };
        let is_same = |other: &Station| std::ptr::eq(other.runner, station.runner) && other.folder == station.folder;
        match groups.iter_mut().find(|(other, _)| is_same(other)) {
            Some((_, tests)) => tests.push(*test),
            None => groups.push((station.clone(), vec![*test])),
        }
    }
    groups.iter().filter_map(|(station, tests)| station.invocation(view, tests)).collect()
}

/// Whether the runners of a file's language pick tests by more than their path.
pub(super) fn needs_names(view: &View, file: FileId) -> bool {
    runners_of(view, file).any(|runner| runner.test.replace("{path}", "").contains('{'))
}

fn runners_of(view: &View, file: FileId) -> impl Iterator<Item = &TestRunner> {
    let family = view.language(file).family();
    let languages = view.languages().all().iter().filter(move |language| language.family() == family);
    languages.flat_map(|language| &language.settings.test_runners)
}

impl<'v> Station<'v> {
    fn nearest(view: &'v View, workspace: &Workspace, file: FileId) -> Option<Self> {
        let above = |folder: &&'v str| (!folder.is_empty()).then(|| paths::split(folder).0);
        let marked = std::iter::successors(Some(paths::split(view.path(file)).0), above).find_map(|folder| {
            let is_marked = |runner: &&TestRunner| {
                let mut markers = runner
                    .markers
                    .iter()
                    .filter_map(|name| workspace.inside(workspace.absolute(&paths::child(folder, name))).ok());
                markers.any(|marker| match &runner.marker_text {
                    Some(wanted) => read_text(&workspace.absolute(&marker)).is_ok_and(|text| text.contains(wanted)),
                    None => workspace.absolute(&marker).is_file(),
                })
            };
            Some(Self { runner: runners_of(view, file).find(is_marked)?, folder: folder.to_owned() })
        });
        let anywhere = || runners_of(view, file).find(|runner| runner.markers.is_empty());
        marked.or_else(|| Some(Self { runner: anywhere()?, folder: String::new() }))
    }

    /// Too many tests are named by their files where the runner allows it, and otherwise cut to the nearest.
    fn invocation(&self, view: &View, tests: &[Node]) -> Option<Invocation> {
        let fits = |words: &Vec<String>| words.iter().map(|word| word.len() + 1).sum::<usize>() <= MAX_COMMAND_BYTES;
        let mut template = self.runner.test.as_str();
        if template.starts_with("{path}") && !fits(&self.words(view, tests, template)) {
            template = "{path}";
        }
        let counts: Vec<_> = (1..=tests.len()).collect();
        let count = counts.partition_point(|count| fits(&self.words(view, &tests[..*count], template))).max(1);
        let words = self.words(view, &tests[..count], template);
        // No quoting makes a control character safe to paste into a terminal.
        let is_printable = words.iter().chain([&self.folder]).all(|word| !word.contains(char::is_control));
        is_printable.then(|| Invocation { folder: self.folder.clone(), words, left_out: tests.len() - count })
    }

    fn words(&self, view: &View, tests: &[Node], template: &str) -> Vec<String> {
        let spelled: BTreeSet<_> = tests.iter().map(|test| self.spell(view, *test, template)).collect();
        let spelled = Vec::from_iter(spelled);
        let folders = tests.iter().map(|test| paths::split(self.path(view, test.file())).0);
        let folders: BTreeSet<_> =
            folders.map(|folder| if folder.is_empty() { ".".into() } else { format!("./{folder}") }).collect();
        let mut words = Vec::new();
        for word in &self.runner.command {
            match &self.runner.join {
                _ if word == "{folders}" => words.extend(folders.iter().cloned()),
                _ if !word.contains("{tests}") => words.push(word.clone()),
                Some(joint) => words.push(word.replace("{tests}", &spelled.join(joint))),
                None => words.extend(spelled.iter().map(|test| word.replace("{tests}", test))),
            }
        }
        words
    }

    fn spell(&self, view: &View, test: Node, template: &str) -> String {
        let path = self.path(view, test.file());
        let stem = paths::split(path).1.split('.').next().unwrap_or_default();
        // A runner would take these for an option and for a file of options.
        let path = if path.starts_with(['-', '@']) { format!("./{path}") } else { path.to_owned() };
        let qualified = match test {
            Node::Symbol(symbol) => view.interface(symbol.file).qualified_name(symbol.definition),
            Node::File(_) => stem.to_owned(),
        };
        let (class, name) = qualified.rsplit_once('.').unwrap_or((stem, &qualified));
        let joined = qualified.replace('.', self.runner.qualifier.as_deref().unwrap_or("."));
        let class = class.rsplit('.').next().unwrap_or(class);
        fill(template, &[("{path}", &path), ("{name}", name), ("{class}", class), ("{qualified}", &joined)])
    }

    fn path<'p>(&self, view: &'p View, file: FileId) -> &'p str {
        view.path(file)[self.folder.len()..].trim_start_matches('/')
    }
}

/// In one pass, so that a value which looks like a placeholder stays as it is.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let pieces = template.split_inclusive('}').map(|piece| {
        let filled = values.iter().find_map(|(key, value)| Some([piece.strip_suffix(key)?, value]));
        filled.unwrap_or([piece, ""])
    });
    pieces.flatten().collect()
}
