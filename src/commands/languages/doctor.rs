//! `doctor`: what the walk read and what it left out.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::tune::{self, LanguageTuning};
use crate::commands::shared::{FilePath, by_type, unread_text};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::index::{self, SkipReason, View};
use crate::project::other_files::file_type;
use crate::project::{RootState, Workspace, paths};

const DEFAULT_LIMIT: usize = 20;

/// Reports what was indexed, what was skipped and why.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DoctorRequest {
    /// List the paths behind the counts
    #[arg(long)]
    pub verbose: bool,
    /// For each language, show what its queries miss: unresolved calls and imports, uncaptured nodes, idle patterns
    #[arg(long)]
    pub tune: bool,
    /// The most entries in each list
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

impl Default for DoctorRequest {
    fn default() -> Self {
        Self { verbose: false, tune: false, limit: DEFAULT_LIMIT }
    }
}

/// The health of the index.
#[derive(Debug, Default, Clone, Serialize)]
#[non_exhaustive]
pub struct DoctorAnswer {
    /// In the order given.
    pub roots: Vec<RootReport>,
    /// How many files were indexed.
    pub indexed_files: usize,
    /// Those, and the code files that were skipped.
    pub code_files: usize,
    /// How many files are in no known language.
    pub non_code_files: usize,
    /// How many of those are text, by file type. Only their words are indexed, for mentions.
    pub text_file_types: BTreeMap<String, usize>,
    /// What was not even searched for words, with the reason.
    pub unread: Vec<String>,
    /// The languages that have files here, by name.
    pub languages: BTreeMap<String, LanguageShare>,
    /// How many files or folders were skipped for each reason.
    pub skipped: Vec<SkipCount>,
    /// How many symbols were found.
    pub symbols: usize,
    /// How many definitions were dropped because they had no name.
    pub nameless_definitions: usize,
    /// How many files hold those.
    pub files_with_nameless_definitions: usize,
    /// How many files have a syntax error. They are still indexed.
    pub files_with_syntax_errors: usize,
    /// How many files define nothing.
    pub files_without_symbols: usize,
    /// How many files reached a limit, so that some of their facts are missing.
    pub partial_files: usize,
    /// Each language or manifest that cannot be used, with the reason, and any ignore rule that hides a whole tree.
    pub problems: Vec<String>,
    /// With `verbose`, the paths behind the counts.
    pub details: Option<Vec<PathList>>,
    /// With `tune`, what each language's queries miss.
    pub tuning: Option<Vec<LanguageTuning>>,
}

/// One root.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RootReport {
    /// As it was given.
    pub root: String,
    /// Absolute.
    pub path: String,
    /// Whether it is a usable folder.
    pub status: RootStatus,
    /// How many files below it were indexed.
    pub files: usize,
}

/// What a root turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RootStatus {
    /// A folder.
    Ok,
    /// Another root covers it.
    Redundant,
    /// It does not exist. The exit code is 1.
    Missing,
    /// It is a file. The exit code is 1.
    NotADirectory,
}

/// How much of the index is in one language.
#[derive(Debug, Default, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguageShare {
    /// Indexed files.
    pub files: usize,
    /// Their symbols.
    pub symbols: usize,
}

/// How much was skipped for one reason.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SkipCount {
    /// As the text spells it.
    pub reason: String,
    /// Files, or for `ignored dirs` folders.
    pub count: usize,
}

/// The paths behind one count.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PathList {
    /// What they have in common.
    pub reason: String,
    /// The first of them.
    pub paths: Vec<ListedPath>,
    /// How many more there are.
    pub omitted: usize,
}

/// A file or a folder behind a count.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ListedPath {
    /// Where it is.
    pub path: FilePath,
    /// The line of its first syntax error.
    pub line: Option<u32>,
    /// Why it was skipped, in more words.
    pub cause: Option<String>,
}

impl ListedPath {
    fn new(context: &Context, path: &str) -> Self {
        Self { path: context.path(path), line: None, cause: None }
    }

    fn text(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let cause = self.cause.as_ref().map(|cause| format!(" ({cause})")).unwrap_or_default();
        format!("    {}{line}{cause}\n", self.path)
    }
}

/// Lists of paths, each under its heading.
type Lists = Vec<(&'static str, Vec<ListedPath>)>;

impl Request for DoctorRequest {
    type Answer = DoctorAnswer;

    fn run(&self, context: &Context) -> Result<DoctorAnswer> {
        // Not the context's own view, which refuses a missing root and repeats what is reported here.
        let workspace = context.workspace();
        workspace.notices().iter().for_each(|notice| context.notice(notice));
        let view = index::open(workspace, context.languages().clone(), context.control(), false)?;
        let mut answer = DoctorAnswer { roots: roots(workspace, &view), ..DoctorAnswer::default() };
        let mut lists = answer.count_skipped(context, &view);
        lists.extend(answer.count_extracted(context, &view));
        answer.problems = problems(workspace, &view);

        let shorten = |(reason, mut paths): (&str, Vec<ListedPath>)| {
            let omitted = paths.len().saturating_sub(self.limit);
            paths.truncate(self.limit);
            PathList { reason: reason.into(), paths, omitted }
        };
        lists.retain(|(_, paths)| !paths.is_empty());
        answer.details = self.verbose.then(|| lists.into_iter().map(shorten).collect());
        answer.tuning = self.tune.then(|| tune::survey(context, &view, self.limit)).transpose()?;
        view.check()?;
        Ok(answer)
    }
}

fn roots(workspace: &Workspace, view: &View) -> Vec<RootReport> {
    let counted = workspace.roots().iter().zip(&view.report().files_per_root);
    counted
        .map(|(root, files)| RootReport {
            root: root.given.clone(),
            path: root.absolute.display().to_string(),
            status: match root.state {
                RootState::Folder => RootStatus::Ok,
                RootState::Redundant => RootStatus::Redundant,
                RootState::Missing => RootStatus::Missing,
                RootState::File => RootStatus::NotADirectory,
            },
            files: *files,
        })
        .collect()
}

fn problems(workspace: &Workspace, view: &View) -> Vec<String> {
    let mut unusable = BTreeMap::from_iter(view.report().unusable_languages.iter().cloned());
    for language in view.languages().all() {
        unusable.extend(language.problems.first().map(|problem| (language.name.clone(), problem.to_string())));
    }
    let languages = unusable.iter().map(|(name, cause)| format!("language {name} is unusable: {cause}"));
    let manifests = view.report().bad_manifests.iter();
    languages
        .chain(hidden_trees(workspace, view))
        .chain(manifests.map(|(path, cause)| format!("{} was not read: {cause}", workspace.display(path))))
        .collect()
}

/// Names what hid all of a root's code, and any rule that hides more of a root's own entries than have code that is read.
fn hidden_trees(workspace: &Workspace, view: &View) -> Vec<String> {
    let mut problems = Vec::new();
    for root in workspace.roots().iter().filter(|root| root.state == RootState::Folder) {
        let entry = |file| view.path(file)[root.path.len()..].trim_start_matches('/').split('/').next();
        let read = view.files_under(&root.path).map(entry).collect::<BTreeSet<_>>().len();
        let mut by_rule = BTreeMap::<&str, Vec<&str>>::new();
        for (path, rule) in &view.report().hidden_by_rule {
            if paths::split(path).0 == root.path || (read == 0 && paths::is_within(path, &root.path)) {
                by_rule.entry(rule).or_default().push(path);
            }
        }
        let widest = by_rule.into_iter().max_by_key(|(_, hidden)| hidden.len());
        let config = workspace.config();
        if let Some((rule, hidden)) = widest.filter(|(_, hidden)| read == 0 || hidden.len() > read.max(2)) {
            let (share, first) = (if read == 0 { "no code" } else { "little code" }, workspace.display(hidden[0]));
            let others = if hidden.len() > 1 { format!(" and {} more", hidden.len() - 1) } else { String::new() };
            problems.push(format!(
                "{share} is read in {}: the ignore rule {rule} hides {first}{others}; `force_include` or `--root` overrides it",
                root.given
            ));
        } else if read == 0 && !(config.include.is_empty() && config.exclude.is_empty()) {
            problems.push(format!("no code is read in {}: check `include` and `exclude` in the config", root.given));
        }
    }
    problems
}

impl DoctorAnswer {
    fn count_skipped(&mut self, context: &Context, view: &View) -> Lists {
        let report = view.report();
        self.indexed_files = view.files().len();
        self.code_files = self.indexed_files + report.skipped.len();
        self.non_code_files = report.non_code_files;
        self.unread = view.unread();
        for file in view
            .text_files()
            .iter()
            .filter(|file| report.skipped.binary_search_by(|skipped| skipped.path.as_str().cmp(file.path())).is_err())
        {
            *self.text_file_types.entry(file_type(file.path()).into()).or_default() += 1;
        }

        // The first three are shown even when nothing was skipped.
        let usual = [SkipReason::TooLarge, SkipReason::Unreadable, SkipReason::ParseFailed];
        let mut by_reason = BTreeMap::from(usual.map(|reason| (reason, Vec::new())));
        for skipped in &report.skipped {
            let cause = skipped.detail.lines().next().map(String::from);
            let path = ListedPath { cause, ..ListedPath::new(context, &skipped.path) };
            by_reason.entry(skipped.reason).or_default().push(path);
        }
        let mut lists: Lists = by_reason.into_iter().map(|(reason, paths)| (reason.label(), paths)).collect();
        let rules: BTreeMap<_, _> = report.hidden_by_rule.iter().map(|(path, rule)| (path, rule)).collect();
        let cause = |folder: &String| rules.get(folder).map(ToString::to_string);
        let ignored = report
            .ignored_folders
            .iter()
            .map(|folder| ListedPath { cause: cause(folder), ..ListedPath::new(context, folder) });
        lists.insert(usual.len(), ("ignored dirs", ignored.collect()));
        let count = |(reason, paths): &(&str, Vec<_>)| SkipCount { reason: (*reason).into(), count: paths.len() };
        self.skipped = lists.iter().map(count).collect();
        lists
    }

    fn count_extracted(&mut self, context: &Context, view: &View) -> Lists {
        let files: Vec<_> = view.files().collect();
        let healths: Vec<_> = files.par_iter().map(|file| view.peek_interface(*file).health).collect();
        let [mut nameless, mut broken, mut empty, mut partial] = [const { Vec::new() }; 4];
        for (file, health) in files.into_iter().zip(healths) {
            let (path, symbols) = (|| ListedPath::new(context, view.path(file)), view.symbol_count(file));
            let count = self.languages.entry(view.language(file).name.clone()).or_default();
            count.files += 1;
            count.symbols += symbols;
            self.symbols += symbols;
            self.nameless_definitions += health.nameless as usize;
            nameless.extend((health.nameless > 0).then(path));
            broken.extend(health.syntax_error.map(|line| ListedPath { line: Some(line), ..path() }));
            empty.extend((symbols == 0).then(path));
            partial.extend(health.partial.then(path));
        }
        self.files_with_nameless_definitions = nameless.len();
        self.files_with_syntax_errors = broken.len();
        self.files_without_symbols = empty.len();
        self.partial_files = partial.len();
        vec![
            ("<unknown> names", nameless),
            ("syntax errors", broken),
            ("parsed without symbols", empty),
            ("read in part", partial),
        ]
    }

    fn summary(&self) -> String {
        let mut text = String::from("roots:\n");
        for RootReport { root, path, status, files } in &self.roots {
            text += &match status {
                RootStatus::Ok => format!("  {root} -> {path}: {files} files indexed\n"),
                RootStatus::Redundant => format!("  {root}: redundant (covered by another root)\n"),
                RootStatus::Missing => format!("  {root}: does not exist\n"),
                RootStatus::NotADirectory => format!("  {root}: not a directory\n"),
            };
        }
        let Self { indexed_files, code_files, non_code_files, symbols, .. } = self;
        text += &format!(
            "files: {indexed_files} indexed of {code_files} code files; {non_code_files} non-code files skipped\n"
        );
        let language =
            |(name, LanguageShare { files, symbols }): (_, &_)| format!("{name} {files} files/{symbols} symbols");
        let languages: Vec<_> = self.languages.iter().map(language).collect();
        text += &format!("languages: {}\n", if languages.is_empty() { "none".into() } else { languages.join(", ") });
        let skipped: Vec<_> = self.skipped.iter().map(|skip| format!("{} {}", skip.reason, skip.count)).collect();
        text += &format!("skipped: {}\n", skipped.join(", "));
        text += &format!(
            "extraction: {symbols} symbols; {} <unknown> names in {} files; syntax errors in {} files; \
             {} files parsed without symbols",
            self.nameless_definitions,
            self.files_with_nameless_definitions,
            self.files_with_syntax_errors,
            self.files_without_symbols,
        );
        text.extend((self.partial_files > 0).then(|| format!("; {} files read in part", self.partial_files)));
        text + "\n"
    }
}

impl Answer for DoctorAnswer {
    fn text(&self) -> String {
        let mut text = self.summary();
        if !self.text_file_types.is_empty() {
            text += &format!("text that no language reads: {}\n", by_type(&self.text_file_types));
        }
        text += &unread_text(&self.unread);
        text.extend(self.problems.iter().map(|problem| format!("problem: {problem}\n")));
        match &self.details {
            None => text += "(paths behind these counts: --verbose)\n",
            Some(lists) if lists.is_empty() => text += "details: none\n",
            Some(_) => text += "details:\n",
        }
        for PathList { reason, paths, omitted } in self.details.iter().flatten() {
            text += &format!("  {reason}:\n");
            text.extend(paths.iter().map(ListedPath::text));
            text.extend((*omitted > 0).then(|| format!("    {}", super::not_shown(*omitted, "path", "--limit"))));
        }
        text.extend(self.tuning.iter().flatten().map(|language| format!("\n{}", language.text())));
        text
    }

    fn failed(&self) -> bool {
        self.roots.iter().any(|root| matches!(root.status, RootStatus::Missing | RootStatus::NotADirectory))
    }
}
