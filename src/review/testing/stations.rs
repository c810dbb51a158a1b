//! Which runner runs a test, and in which folder.

use std::collections::BTreeSet;
use std::{fs, ptr};

use globset::GlobSet;
use rustc_hash::FxHashMap;

use super::cases::Case;
use crate::index::{View, file_globs};
use crate::language::{FileOption, Pattern, TestRunner};
use crate::model::{FileId, ImportId, Symbol};
use crate::project::{Workspace, paths, read_text};
use crate::resolve::Resolver;
use crate::review::heritage::outside_bases;

/// Where and how a runner is started.
pub(super) struct Station<'v> {
    pub runner: &'v TestRunner,
    /// Relative to the project.
    pub folder: &'v str,
    /// The way from there to the runner's wrapper.
    pub wrapper: Option<String>,
    /// The word that the runner's `option` gives.
    pub option: Option<String>,
}

/// Tells runners apart, which have no names.
type RunnerId = *const TestRunner;

/// How surely a folder's files show that a runner is in use there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Evidence {
    Strong,
    Weak,
}

pub(super) struct Stations<'r, 'v> {
    resolver: &'r Resolver<'v>,
    workspace: &'r Workspace,
    runners: FxHashMap<FileId, Vec<&'v TestRunner>>,
    globs: FxHashMap<RunnerId, GlobSet>,
    bases: FxHashMap<Symbol, Vec<&'v str>>,
    evidence: FxHashMap<(RunnerId, &'v str), Option<Evidence>>,
    options: FxHashMap<(RunnerId, FileId), Option<String>>,
}

impl<'v> Station<'v> {
    /// Tests with the same key share a command.
    pub fn key(&self) -> (RunnerId, &'v str, Option<String>) {
        (ptr::from_ref(self.runner), self.folder, self.option.clone())
    }
}

impl<'r, 'v> Stations<'r, 'v> {
    pub fn new(resolver: &'r Resolver<'v>, workspace: &'r Workspace) -> Self {
        let (runners, globs, bases, evidence, options) = Default::default();
        Self { resolver, workspace, runners, globs, bases, evidence, options }
    }

    /// The nearest folder with strong evidence wins, then the nearest with weak; in one folder, the earlier runner.
    pub fn of(&mut self, case: Case) -> Option<Station<'v>> {
        let view = self.resolver.view();
        let mut runners = self.runners_of(case.file);
        runners.retain(|runner| self.takes(runner, case));
        let above = folders_from(paths::split(view.path(case.file)).0);
        let places = above.flat_map(|folder| runners.iter().map(move |runner| (*runner, folder)));
        let marked = [Evidence::Strong, Evidence::Weak]
            .into_iter()
            .find_map(|wanted| places.clone().find(|(runner, folder)| self.evidence(runner, folder) == Some(wanted)));
        let is_unbound = |runner: &&&TestRunner| runner.applies_anywhere() || imports_runner(view, case.file, runner);
        let (runner, folder) = marked.or_else(|| Some((*runners.iter().find(is_unbound)?, "")))?;

        let option = self.options.entry((ptr::from_ref(runner), case.file)).or_insert_with(|| {
            let option = runner.option.as_ref()?;
            option_word(option, &view.text(case.file).ok()?)
        });
        Some(Station { runner, folder, option: option.clone(), wrapper: self.wrapper(runner, folder) })
    }

    /// Those that a file names by importing them, or else all that may run it.
    fn runners_of(&mut self, file: FileId) -> Vec<&'v TestRunner> {
        let (resolver, view) = (self.resolver, self.resolver.view());
        let imported_files = || {
            let imports = (0..view.interface(file).imports.len()).map(ImportId::new);
            imports.flat_map(|import| resolver.import_target(file, import).files)
        };
        let is_passed_on = |runner: &&TestRunner| {
            runner.needs_import && imported_files().any(|other| imports_runner(view, other, runner))
        };
        let choose = || {
            let mut runners: Vec<_> = of_family(view, file).filter(|one| imports_runner(view, file, one)).collect();
            if runners.is_empty() {
                runners.extend(of_family(view, file).filter(is_passed_on));
            }
            if runners.is_empty() {
                runners.extend(of_family(view, file).filter(|runner| !runner.needs_import));
            }
            runners
        };
        self.runners.entry(file).or_insert_with(choose).clone()
    }

    fn takes(&mut self, runner: &TestRunner, case: Case) -> bool {
        let (resolver, view) = (self.resolver, self.resolver.view());
        let globs = self.globs.entry(ptr::from_ref(runner)).or_insert_with(|| file_globs(&runner.files));
        let has_name = |wanted: &Pattern| case.test.is_some_and(|test| wanted.is_match(&view.definition(test).name));
        let has_base = |wanted: &Pattern| {
            let bases =
                case.suite.map(|suite| self.bases.entry(suite).or_insert_with(|| outside_bases(resolver, suite)));
            bases.is_some_and(|bases| bases.iter().any(|base| wanted.is_match(base)))
        };
        (runner.files.is_empty() || globs.is_match(view.path(case.file)))
            && runner.names.as_ref().is_none_or(has_name)
            && runner.bases.as_ref().is_none_or(has_base)
    }

    fn evidence(&mut self, runner: &TestRunner, folder: &'v str) -> Option<Evidence> {
        let workspace = self.workspace;
        let is_there = |names: &[String], holds: Option<&dyn Fn(&str) -> bool>| {
            let mut files = names.iter().flat_map(|name| files_named(workspace, folder, name));
            files.any(|path| {
                holds.is_none_or(|holds| read_text(&workspace.absolute(&path)).is_ok_and(|text| holds(&text)))
            })
        };
        let has_sign = |is_weak: bool| {
            runner.signs.iter().filter(|sign| sign.weak == is_weak).any(|sign| match &sign.pattern {
                Some(wanted) => is_there(&sign.files, Some(&|text| wanted.is_match(text))),
                None => is_there(&sign.files, None),
            })
        };
        *self.evidence.entry((ptr::from_ref(runner), folder)).or_insert_with(|| {
            let has_marker = match &runner.marker_text {
                Some(wanted) => is_there(&runner.markers, Some(&|text| text.contains(wanted))),
                None => is_there(&runner.markers, None),
            };
            if has_marker || has_sign(false) {
                Some(Evidence::Strong)
            } else {
                has_sign(true).then_some(Evidence::Weak)
            }
        })
    }

    fn wrapper(&self, runner: &TestRunner, folder: &str) -> Option<String> {
        let name = runner.wrapper.as_deref()?;
        let levels = folders_from(folder).position(|above| !files_named(self.workspace, above, name).is_empty())?;
        Some(if levels == 0 { format!("./{name}") } else { "../".repeat(levels) + name })
    }
}

/// Whether the runners of a file's language pick tests by more than their path.
pub(super) fn needs_names(view: &View, file: FileId) -> bool {
    of_family(view, file).any(|runner| runner.test.replace("{path}", "").contains('{'))
}

fn of_family(view: &View, file: FileId) -> impl Iterator<Item = &TestRunner> {
    let languages = view.languages().of_family(view.language(file).family());
    languages.flat_map(|language| &language.settings.test_runners)
}

fn imports_runner(view: &View, file: FileId, runner: &TestRunner) -> bool {
    view.interface(file).imports.iter().any(|import| runner.imports.contains(&import.module))
}

/// A folder, then those above it up to the project's.
fn folders_from(folder: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::successors(Some(folder), |folder| (!folder.is_empty()).then(|| paths::split(folder).0))
}

/// The project's files that a marker means. Its last part may hold wildcards.
fn files_named(workspace: &Workspace, folder: &str, marker: &str) -> Vec<String> {
    let (between, name) = paths::split(marker);
    let Ok(folder) = workspace.inside(workspace.absolute(&paths::child(folder, between))) else { return Vec::new() };
    let mut names = vec![name.to_owned()];
    if name.contains('*') {
        let wanted = file_globs(&names);
        let entries = fs::read_dir(workspace.absolute(&folder)).into_iter().flatten().flatten();
        names = entries.map(|entry| paths::text_of(&entry.file_name()).into_owned()).collect();
        names.retain(|name| wanted.is_match(name));
    }
    let files = names.iter().filter_map(|name| workspace.inside(workspace.absolute(&paths::child(&folder, name))).ok());
    files.filter(|path| workspace.absolute(path).is_file()).collect()
}

fn option_word(option: &FileOption, text: &str) -> Option<String> {
    let values: BTreeSet<_> = option.each.groups(option.within.groups(text).next()?).collect();
    (!values.is_empty()).then(|| option.word.replace("{}", &Vec::from_iter(values).join(",")))
}
