//! `doctor --tune`: where a language's queries fall short on real code.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use serde::Serialize;

use super::coverage::{Strangers, unexplained_names};
use super::{counted, not_shown};
use crate::commands::Context;
use crate::commands::shared::FilePath;
use crate::error::Result;
use crate::extract::analyse;
use crate::index::View;
use crate::language::Language;
use crate::model::{Certainty, FileId, ImportId, Kinds, ReferenceKind};
use crate::resolve::{Reason, Reference, Resolution, Resolver};

/// How well one language's queries cover the code.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguageTuning {
    /// Its name.
    pub language: String,
    /// How many files were looked at.
    pub files: usize,
    /// How many calls had each outcome.
    pub calls: BTreeMap<Certainty, usize>,
    /// How many of the unresolved calls are of a local or a parameter, which no query can help.
    pub local_calls: usize,
    /// How many imports had each outcome.
    pub imports: BTreeMap<Certainty, usize>,
    /// The names of calls that stayed unresolved or ambiguous. Calls of locals are left out.
    pub unresolved_calls: Gaps,
    /// Modules that seem to be in the project but were not found.
    pub unresolved_imports: Gaps,
    /// Kinds of node that have a name, where no pattern says what that name is.
    pub uncaptured_nodes: Gaps,
    /// Patterns that matched nothing.
    pub idle_patterns: Gaps,
}

/// The commonest shortcomings of one sort.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Gaps {
    /// The commonest first.
    pub items: Vec<Gap>,
    /// How many more there are.
    pub omitted: usize,
}

/// One shortcoming.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Gap {
    /// A name, a module, a node kind, or the start of a pattern.
    pub name: String,
    /// How often it occurs.
    pub count: usize,
    /// The file of the first occurrence, or of the pattern.
    pub path: FilePath,
    /// The line in that file.
    pub line: u32,
}

/// For each name, how often it occurs and where first.
#[derive(Default)]
struct Tally(BTreeMap<String, (usize, (FileId, u32))>);

#[derive(Default)]
struct Survey {
    local_calls: usize,
    calls: BTreeMap<Certainty, usize>,
    imports: BTreeMap<Certainty, usize>,
    unresolved_calls: Tally,
    unresolved_imports: Tally,
    uncaptured_nodes: Tally,
    matched_patterns: BTreeSet<u32>,
}

/// Each list is cut at `limit`.
pub(super) fn survey(context: &Context, view: &View, limit: usize) -> Result<Vec<LanguageTuning>> {
    let resolver = Resolver::new(view);
    let mut tunings = Vec::new();
    for language in view.languages().all() {
        let files: Vec<_> = view.files().filter(|file| view.language(*file).id == language.id).collect();
        if files.is_empty() {
            continue;
        }
        let surveys = files.par_iter().try_fold(Survey::default, |survey, file| survey.with_file(&resolver, *file));
        let survey = surveys.try_reduce(Survey::default, |one, other| Ok(one.merged(other)))?;
        let gaps = |tally: Tally| Gaps::first(tally.commonest(|file| context.path(view.path(file))), limit);
        tunings.push(LanguageTuning {
            language: language.name.clone(),
            files: files.len(),
            calls: survey.calls,
            local_calls: survey.local_calls,
            imports: survey.imports,
            unresolved_calls: gaps(survey.unresolved_calls),
            unresolved_imports: gaps(survey.unresolved_imports),
            uncaptured_nodes: gaps(survey.uncaptured_nodes),
            idle_patterns: Gaps::first(idle_patterns(language, &survey.matched_patterns)?, limit),
        });
    }
    Ok(tunings)
}

fn idle_patterns(language: &Language, matched: &BTreeSet<u32>) -> Result<Vec<Gap>> {
    let idle = language.query()?.patterns.iter().zip(0..).filter(|(_, index)| !matched.contains(index));
    let gaps = idle.map(|(pattern, _)| {
        let file = &language.query_files[pattern.file];
        let text = file.text.lines().nth(pattern.line as usize - 1).unwrap_or_default();
        let path = FilePath::new(&file.origin, file.origin.clone());
        Gap { name: super::subject::excerpt(text), count: 0, path, line: pattern.line }
    });
    Ok(gaps.collect())
}

impl Survey {
    fn with_file(mut self, resolver: &Resolver, file: FileId) -> Result<Self> {
        let view = resolver.view();
        let references = resolver.references_in(file);
        for call in references.iter().filter(|reference| reference.kinds.has(ReferenceKind::Call)) {
            *self.calls.entry(call.resolution.certainty()).or_default() += 1;
            self.local_calls += usize::from(call.resolution == Resolution::Local);
            if matches!(call.resolution, Resolution::Unresolved | Resolution::Ambiguous(_)) {
                self.unresolved_calls.add(call.name.into(), 1, (file, call.line));
            }
        }
        for (index, import) in view.interface(file).imports.iter().enumerate() {
            let certainty = resolver.import_target(file, ImportId::new(index)).certainty;
            *self.imports.entry(certainty).or_default() += 1;
            if certainty == Certainty::Unresolved {
                self.unresolved_imports.add(import.module.clone(), 1, (file, import.line));
            }
        }
        let text = view.text(file)?;
        let analysis = analyse(view.language(file), &text)?;
        self.matched_patterns
            .extend(analysis.matches.list.iter().filter(|found| analysis.is_own(found)).map(|found| found.pattern));
        let mentions = references.iter().filter(|reference| reference.kinds == Kinds::of(ReferenceKind::Ref));
        let offset = |mention: &Reference| analysis.line_start(mention.line) + mention.column;
        let mut strangers = Strangers::default();
        for mention in mentions {
            let is_in_function = || mention.source.is_some_and(|source| view.definition(source).kind.is_function());
            if mention.resolution == Resolution::Unresolved {
                strangers.unresolved.insert(offset(mention));
            } else if mention.reason == Some(Reason::Undefined) && !is_in_function() {
                strangers.presumed_external.insert(offset(mention));
            }
        }
        for id in unexplained_names(&analysis, &strangers) {
            let node = &analysis.tree[id];
            let kind = analysis.grammar_of(id).node_kind_for_id(node.kind).unwrap_or_default();
            self.uncaptured_nodes.add(kind.into(), 1, (file, analysis.line_of(node.start)));
        }
        Ok(self)
    }

    fn merged(mut self, other: Self) -> Self {
        for (own, counts) in [(&mut self.calls, other.calls), (&mut self.imports, other.imports)] {
            counts.into_iter().for_each(|(certainty, count)| *own.entry(certainty).or_default() += count);
        }
        self.local_calls += other.local_calls;
        self.unresolved_calls.absorb(other.unresolved_calls);
        self.unresolved_imports.absorb(other.unresolved_imports);
        self.uncaptured_nodes.absorb(other.uncaptured_nodes);
        self.matched_patterns.extend(other.matched_patterns);
        self
    }
}

impl Tally {
    fn add(&mut self, name: String, count: usize, place: (FileId, u32)) {
        let known = self.0.entry(name).or_insert((0, place));
        *known = (known.0 + count, known.1.min(place));
    }

    fn absorb(&mut self, other: Self) {
        other.0.into_iter().for_each(|(name, (count, place))| self.add(name, count, place));
    }

    fn commonest(self, path: impl Fn(FileId) -> FilePath) -> Vec<Gap> {
        let gap = |(name, (count, (file, line))): (String, _)| Gap { name, count, path: path(file), line };
        let mut gaps: Vec<_> = self.0.into_iter().map(gap).collect();
        gaps.sort_by_key(|gap| std::cmp::Reverse(gap.count));
        gaps
    }
}

impl Gaps {
    fn first(mut items: Vec<Gap>, limit: usize) -> Self {
        let omitted = items.len().saturating_sub(limit);
        items.truncate(limit);
        Self { items, omitted }
    }

    fn text(&self, heading: &str, noun: &str) -> String {
        let line = |Gap { name, count, path, line }: &Gap| match count {
            0 => format!("    {path}:{line} {name}\n"),
            _ => format!("    {} x{count}, e.g. {path}:{line}\n", super::subject::excerpt(name)),
        };
        let mut lines: String = self.items.iter().map(line).collect();
        lines.extend((self.omitted > 0).then(|| format!("    {}", not_shown(self.omitted, noun, "--limit"))));
        if lines.is_empty() { format!("  {heading}: none\n") } else { format!("  {heading}:\n{lines}") }
    }
}

impl LanguageTuning {
    pub(super) fn text(&self) -> String {
        let locals = format!("; {} of the unresolved call a local or a parameter", self.local_calls);
        [
            format!("{}: {}\n", self.language, counted(self.files, "file")),
            format!("  calls: {}{}\n", rates(&self.calls), if self.local_calls > 0 { &locals } else { "" }),
            format!("  imports: {}\n", rates(&self.imports)),
            self.unresolved_calls.text("unresolved or ambiguous calls", "name"),
            self.unresolved_imports.text("unresolved imports", "module"),
            self.uncaptured_nodes.text("nodes whose name no pattern captures", "kind"),
            self.idle_patterns.text("patterns that never match", "pattern"),
        ]
        .concat()
    }
}

fn rates(counts: &BTreeMap<Certainty, usize>) -> String {
    let total: usize = counts.values().sum();
    let share = |(certainty, count): (&Certainty, &usize)| {
        format!("{:.1}% {}", 100.0 * *count as f64 / total as f64, certainty.label())
    };
    let shares: Vec<_> = counts.iter().map(share).collect();
    if total == 0 { "none".into() } else { format!("{total} ({})", shares.join(", ")) }
}
