//! A review as text: a line of counts, then what is broken, then the rest.

use rustc_hash::FxHashMap;

use super::{ChangedFile, ChangedSymbol, Companion, ReviewAnswer, ReviewFinding};
use crate::commands::change::reached::not_shown;
use crate::commands::change::{AffectedCode, FileStatus};
use crate::commands::memory::note_text;
use crate::commands::shared::{PageChoice, counted, page_numbers};
use crate::error::Result;
use crate::review::ChangeKind;

/// A page never breaks between a reason and its sites, so a long list repeats its reason this often.
const SITES_PER_BLOCK: usize = 20;
const MAX_UNJUDGED_NAMES: usize = 8;

pub(super) fn paged(
    answer: &ReviewAnswer,
    pages: &PageChoice,
    max_chars: usize,
    shown_path: &dyn Fn(&str) -> String,
) -> Result<String> {
    let is_empty = answer.files.is_empty() && answer.unreviewed.is_empty();
    let blocks = if is_empty { vec!["(no changes)".into()] } else { blocks(answer, shown_path) };
    let numbers = page_numbers(blocks.iter().map(|block| block.chars().count()), 1, max_chars);
    let paging = pages.among(&numbers)?;
    Ok(paging.text(numbers.into_iter().zip(blocks).filter(|(page, _)| paging.holds(*page)), "\n"))
}

fn blocks(answer: &ReviewAnswer, shown_path: &dyn Fn(&str) -> String) -> Vec<String> {
    let affected_count = answer.affected.len() + answer.affected_not_shown;
    let at_least = if answer.test_list.stopped_at_distance.is_some() { "at least " } else { "" };
    let mut blocks = vec![format!(
        "{} broken, {}; {} changed in {}; {at_least}{affected_count} affected, {}",
        answer.broken.len(),
        counted(answer.warnings.len(), "warning"),
        counted(answer.changed.len(), "symbol"),
        counted(answer.files.len(), "file"),
        counted(answer.test_list.count(), "test"),
    )];
    let mut section = |title: &str, entries: Vec<String>| {
        let mut entries = entries.into_iter();
        blocks.extend(entries.next().map(|first| format!("{title}:\n{first}")));
        blocks.extend(entries);
    };
    section("broken", findings(&answer.broken));
    section("warnings", findings(&answer.warnings));
    let unreviewed = answer.unreviewed.iter().map(|file| format!("  {} changed, but {}", file.path, file.reason));
    section("not judged", unreviewed.chain(unjudged(answer)).collect());
    section("changed", answer.files.iter().filter_map(file).chain(answer.changed.iter().map(symbol)).collect());
    let affected = answer.affected.iter().map(AffectedCode::text);
    section("affected, by distance", affected.chain(not_shown(answer.affected_not_shown, affected_count)).collect());
    section("tests", answer.test_list.lines());
    section("usually changed too", answer.companions.iter().map(companion).collect());
    let notes = answer.stale_notes.iter().map(|note| note_text(note, shown_path));
    section("notes gone stale", notes.map(|text| format!("  {}", text.trim_end().replace('\n', "\n  "))).collect());
    blocks
}

/// The sites under each reason.
fn findings(findings: &[ReviewFinding]) -> Vec<String> {
    let (mut groups, mut positions) = (Vec::<Vec<&ReviewFinding>>::new(), FxHashMap::default());
    for finding in findings {
        let position = *positions.entry(&finding.reason).or_insert(groups.len());
        groups.resize_with(groups.len().max(position + 1), Vec::new);
        groups[position].push(finding);
    }
    let block = |sites: &[&ReviewFinding]| {
        let lines = sites.iter().map(|ReviewFinding { path, line, text, .. }| format!("\n    {path}:{line}  {text}"));
        format!("  {}{}", sites[0].reason, lines.collect::<String>())
    };
    groups.iter().flat_map(|group| group.chunks(SITES_PER_BLOCK)).map(block).collect()
}

fn unjudged(answer: &ReviewAnswer) -> Option<String> {
    let total: usize = answer.unjudged.iter().map(|name| name.sites).sum();
    let shown = answer.unjudged.iter().take(MAX_UNJUDGED_NAMES);
    let mut names: Vec<_> = shown.map(|name| format!("{} {}", name.name, name.sites)).collect();
    names.extend((answer.unjudged.len() > names.len()).then(|| "the rest in --json".into()));
    (total > 0).then(|| {
        format!("  {} had no known target before either ({})", counted(total, "same-named site"), names.join(", "))
    })
}

/// The symbols speak for a file that is added or edited.
fn file(ChangedFile { path, status, old_path }: &ChangedFile) -> Option<String> {
    match (status, old_path) {
        (FileStatus::Deleted, _) => Some(format!("  deleted   {path}")),
        (_, Some(old_path)) => Some(format!("  moved     {path} (was {old_path})")),
        _ => None,
    }
}

fn symbol(ChangedSymbol { change, symbol, was, old_signature, signature }: &ChangedSymbol) -> String {
    let mut text = format!("  {:9} {}:{} {}", change.label(), symbol.path, symbol.start_line, symbol.qualified_name);
    match was {
        Some(was) if was.path != symbol.path => text += &format!(" (was {}:{})", was.path, was.qualified_name),
        Some(was) if *change == ChangeKind::Renamed || was.id != symbol.id => {
            text += &format!(" (was {})", was.qualified_name)
        }
        _ => {}
    }
    if let Some((old, new)) = old_signature.as_ref().zip(signature.as_ref()).filter(|(old, new)| old != new) {
        text += &format!("\n    - {old}\n    + {new}");
    }
    text
}

fn companion(Companion { path, with, together, of }: &Companion) -> String {
    format!("  {path} (in {together} of the {of} recent commits of {with})")
}
