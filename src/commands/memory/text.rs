//! A note as text, the same in every answer that shows one.

use std::fmt::Write;

use crate::notes::{Note, NoteSubject, SubjectState, UnreadableNote};
use crate::project::paths::on_one_line;

/// A heading, then the summary and a workflow's files indented below it. Every line ends in `\n`.
///
/// `shown` turns a project-relative path into one that opens from the current folder.
pub(crate) fn note_text(note: &Note, shown: impl Fn(&str) -> String) -> String {
    let mut subjects = note.about.iter().map(|subject| subject_text(subject, &shown));
    let title = match &note.name {
        Some(name) => format!("workflow {name}"),
        None => subjects.next().unwrap_or_default(),
    };
    let session = note.session.as_ref().map(|session| format!(", session {session}")).unwrap_or_default();
    // A note's file may have come with a checkout, and hold anything.
    let heading = format!("[{}] {title} (id {}{session})", note.freshness.label(), note.id);
    let mut text = format!("{}\n", on_one_line(&heading));
    for line in note.summary.lines() {
        let _ = writeln!(text, "{}", on_one_line(format!("  {line}").trim_end()));
    }
    for subject in subjects {
        let _ = writeln!(text, "  - {}", on_one_line(&subject));
    }
    text
}

pub(crate) fn unreadable_text(file: &UnreadableNote, shown: impl Fn(&str) -> String) -> String {
    on_one_line(&format!("{} was not read: {}", shown(&file.path), file.reason)).into_owned()
}

fn subject_text(subject: &NoteSubject, shown: impl Fn(&str) -> String) -> String {
    let line = subject.line.map(|line| format!(":{line}")).unwrap_or_default();
    let symbol = subject.symbol.as_ref().map(|symbol| format!(" {symbol}")).unwrap_or_default();
    let moved = subject.moved_from.as_ref().map(|old| format!(", moved from {}", shown(old))).unwrap_or_default();
    let state = match subject.state {
        SubjectState::Unchanged => "",
        SubjectState::Changed => ", changed since",
        SubjectState::Gone => ", now gone",
    };
    format!("{}{line}{symbol}{moved}{state}", shown(&subject.path))
}
