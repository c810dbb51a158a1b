//! `languages captures`: what each pattern captured in a file, and what became of it.

use std::path::PathBuf;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::subject::{Subject, excerpt, line_on_disk};
use crate::commands::shared::{MAX_LINE_CHARS, clip};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::extract::{analyse, standing_matches};
use crate::fixture::{self, File, describe_import, describe_reference, describe_symbol, mark_names};
use crate::index::View;
use crate::model::{Certainty, FileId, ImportId};
use crate::resolve::{Reason, Resolver};

const DEFAULT_LIMIT: usize = 300;

/// Shows, line by line, what each pattern captured and how each name resolved.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesCapturesRequest {
    /// A source file, which is resolved in its project, or a fixture
    pub file: PathBuf,
    /// Only these lines: 12, or 12-30
    #[arg(long, value_name = "RANGE")]
    pub lines: Option<String>,
    /// Leave out the matches, and show only definitions, imports and names
    #[arg(long)]
    pub facts: bool,
    /// The most matches and facts to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

impl Default for LanguagesCapturesRequest {
    fn default() -> Self {
        Self { file: PathBuf::new(), lines: None, facts: false, limit: DEFAULT_LIMIT }
    }
}

/// What was found in a file.
#[derive(Debug, Default, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguagesCapturesAnswer {
    /// The lines where something was found.
    pub lines: Vec<CapturedLine>,
    /// How many more matches and facts there are.
    pub omitted: usize,
}

/// What starts on one line.
#[derive(Debug, Default, Clone, Serialize)]
#[non_exhaustive]
pub struct CapturedLine {
    /// Counted from 1.
    pub line: u32,
    /// The start of its text.
    pub text: String,
    /// In source order.
    pub matches: Vec<PatternMatch>,
    /// Its definitions, imports and references, spelled like a fixture's marks.
    pub facts: Vec<String>,
}

/// One match of one pattern.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct PatternMatch {
    /// The pattern's `file:line`.
    pub pattern: String,
    /// Each capture's name, and the start of its node's text.
    pub captures: Vec<(String, String)>,
}

enum Finding {
    Match(PatternMatch),
    Fact(String),
}

impl Request for LanguagesCapturesRequest {
    type Answer = LanguagesCapturesAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<LanguagesCapturesAnswer> {
        let subject = Subject::read(context, &self.file, self.lines.as_deref())?;
        let view = self.view(context, &subject)?;
        let resolver = Resolver::new(&view);
        let mut answer = LanguagesCapturesAnswer::default();
        let mut room = self.limit;
        for (file, id) in subject.files.iter().filter_map(|file| Some((file, view.find(&file.path)?))) {
            let mut findings = if self.facts { Vec::new() } else { matches(&view, file, id)? };
            findings.extend(facts(&resolver, id).into_iter().map(|(line, fact)| (line, Finding::Fact(fact))));
            findings.retain(|(line, _)| subject.wants(line_on_disk(file, *line)..=line_on_disk(file, *line)));
            findings.sort_by_key(|(line, _)| *line);
            answer.omitted += findings.len().saturating_sub(room);
            findings.truncate(room);
            room -= findings.len();
            answer.add(file, findings);
        }
        Ok(answer)
    }
}

impl LanguagesCapturesRequest {
    fn view(&self, context: &Context, subject: &Subject) -> Result<Arc<View>> {
        if subject.is_fixture {
            return fixture::view_of(context.languages(), &subject.files).map(Arc::new);
        }
        let file = &subject.files[0];
        subject.language(file).map(|language| language.query()).transpose()?;
        let view = context.view_including(&[&self.file])?;
        if view.find(&file.path).is_none() {
            let skipped = view.report().skipped.iter().find(|skipped| skipped.path == file.path);
            let cause = skipped.map(|skipped| format!(": {} {}", skipped.reason.label(), skipped.detail));
            let cause = cause.unwrap_or_default();
            return Err(Error::failed(format!("{} was not indexed{}", self.file.display(), cause.trim_end())));
        }
        Ok(view)
    }
}

fn matches(view: &View, file: &File, id: FileId) -> Result<Vec<(u32, Finding)>> {
    let language = view.language(id);
    let analysis = analyse(language, &file.text)?;
    let standing = standing_matches(language, &analysis);
    let findings = analysis.matches.list.iter().zip(standing).filter(|(_, stands)| *stands).filter_map(|(found, _)| {
        let captures = analysis.matches.captures(found);
        let start = captures.iter().map(|(_, node)| analysis.tree[*node].start).min()?;
        let captures = captures.iter().map(|(capture, node)| (capture.name().into(), excerpt(analysis.text_of(*node))));
        let pattern = analysis.place_of(found);
        Some((analysis.line_of(start), Finding::Match(PatternMatch { pattern, captures: captures.collect() })))
    });
    Ok(findings.collect())
}

fn facts(resolver: &Resolver, file: FileId) -> Vec<(u32, String)> {
    let view = resolver.view();
    let (interface, spell) = (view.interface(file), |symbol| describe_symbol(view, symbol));
    let mut facts = Vec::from_iter(interface.health.syntax_error.map(|line| (line, "syntax error".to_owned())));
    for id in interface.definition_ids() {
        let (definition, name) = (interface.definition(id), interface.qualified_name(id));
        let words = [vec![name, definition.kind.label().into()], mark_names(definition.marks)].concat();
        facts.push((definition.name_line, format!("^ def {}", words.join(" "))));
    }
    for (index, import) in interface.imports.iter().enumerate() {
        let target = resolver.import_target(file, ImportId::new(index));
        let because = because(target.certainty, target.reason);
        facts.push((import.line, format!("^ import {}{because}", describe_import(view, &target, spell))));
    }
    for reference in resolver.references_in(file) {
        let (name, because) = (excerpt(reference.name), because(reference.resolution.certainty(), reference.reason));
        facts.push((reference.line, format!("^{name} {}{because}", describe_reference(&reference, spell))));
    }
    facts
}

fn because(certainty: Certainty, reason: Option<Reason>) -> String {
    match reason {
        Some(reason) if certainty == Certainty::External => format!(" ({}: {})", reason.strength(), reason.label()),
        Some(reason) => format!(" ({})", reason.label()),
        None => String::new(),
    }
}

impl LanguagesCapturesAnswer {
    /// `findings` are in the order of their lines.
    fn add(&mut self, file: &File, findings: Vec<(u32, Finding)>) {
        let texts: Vec<&str> = file.text.lines().collect();
        let mut findings = findings.into_iter().peekable();
        while let Some(&(line, _)) = findings.peek() {
            let text = texts.get(line.saturating_sub(1) as usize).map_or("", |text| text.trim());
            let text = clip(text, MAX_LINE_CHARS).into_owned();
            let mut captured = CapturedLine { line: line_on_disk(file, line), text, ..CapturedLine::default() };
            while let Some((_, finding)) = findings.next_if(|(next, _)| *next == line) {
                match finding {
                    Finding::Match(found) => captured.matches.push(found),
                    Finding::Fact(fact) => captured.facts.push(fact),
                }
            }
            self.lines.push(captured);
        }
    }
}

impl Answer for LanguagesCapturesAnswer {
    fn text(&self) -> String {
        if self.lines.is_empty() && self.omitted == 0 {
            return "nothing was captured\n".into();
        }
        let mut text = String::new();
        for line in &self.lines {
            text += &format!("{}: {}\n", line.line, line.text);
            for PatternMatch { pattern, captures } in &line.matches {
                let captures: String = captures.iter().map(|(name, text)| format!(" @{name} `{text}`")).collect();
                text += &format!("    {pattern}{captures}\n");
            }
            text.extend(line.facts.iter().map(|fact| format!("    {fact}\n")));
        }
        text + &super::not_shown(self.omitted, "finding", "--lines or --limit")
    }
}
