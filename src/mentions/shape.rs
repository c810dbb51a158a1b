//! Makes a mention of a place in a text, and tells from the marks around the name how much it looks like a use.

use super::{Mention, MentionClass};
use crate::model::is_word_letter;

/// How much of a long line is kept, in bytes.
const KEPT_BEFORE: usize = 50;
const KEPT_IN_ALL: usize = 110;

/// The most telling first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// `name(`
    Call,
    /// `x.name`, `x->name`, `X::name`, `x|name`, `<name`, `:name`, `@name`
    Member,
    /// `"name"`, `{{ name }}`
    Enclosed,
    /// `name=`, `name:`, `name.x`
    Key,
    Word,
}

pub(super) struct Page<'t, 'v> {
    path: &'v str,
    text: &'t str,
    is_prose: bool,
    line_starts: Vec<usize>,
}

impl<'t, 'v> Page<'t, 'v> {
    pub fn new(path: &'v str, text: &'t str, is_prose: bool) -> Self {
        let later = memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1);
        Self { path, text, is_prose, line_starts: std::iter::once(0).chain(later).collect() }
    }

    pub fn text(&self) -> &'t str {
        self.text
    }

    /// Lines count from 1.
    pub fn offset(&self, line: u32, column: u32) -> usize {
        let start = self.line_starts.get((line as usize).saturating_sub(1)).copied().unwrap_or(self.text.len());
        self.text.floor_char_boundary(start + column as usize)
    }

    /// `at` is where the name begins.
    pub fn mention(&self, name: &str, at: usize) -> Mention<'v> {
        let number = self.line_starts.partition_point(|start| *start <= at);
        let start = self.line_starts[number - 1];
        let line = &self.text[start..self.line_starts.get(number).map_or(self.text.len(), |next| next - 1)];
        let (before, rest) = line.split_at(at - start);
        let shape = Shape::between(before, rest.strip_prefix(name).unwrap_or(rest));
        let class = match shape {
            _ if self.is_prose => MentionClass::Prose,
            Shape::Word => MentionClass::Other,
            _ => MentionClass::Use,
        };
        let (line, column, text) = (number as u32, before.len() as u32, excerpt(before, rest).into());
        Mention { name: name.into(), path: self.path, site: None, line, column, text, class, shape, has_context: false }
    }
}

impl Shape {
    fn between(before: &str, after: &str) -> Self {
        let goes_on = |side: Option<&str>| side.is_some_and(|side| side.contains(is_word_letter));
        let (last_two, first_two) = (tail(before, 2), &after[..after.ceil_char_boundary(2)]);
        let is_quoted = ['"', '\'', '`'].iter().any(|quote| before.ends_with(*quote) && after.starts_with(*quote));
        if goes_on(last_two.strip_suffix('-')) || goes_on(first_two.strip_prefix('-')) {
            Self::Word
        } else if after.starts_with('(') {
            Self::Call
        } else if before.ends_with(['.', ':', '|', '<', '@', '#']) || before.ends_with("->") {
            Self::Member
        } else if is_quoted || tail(before, 4).trim_end().ends_with(['{', '%', '=']) {
            Self::Enclosed
        } else if after.starts_with(['=', ':']) || goes_on(first_two.strip_prefix('.')) {
            Self::Key
        } else {
            Self::Word
        }
    }
}

fn tail(text: &str, bytes: usize) -> &str {
    &text[text.floor_char_boundary(text.len().saturating_sub(bytes))..]
}

/// A line, given as what stands before the name and the rest.
fn excerpt(before: &str, rest: &str) -> String {
    let (before, rest) = (before.trim_start(), rest.trim_end());
    let room_before = KEPT_BEFORE.max(KEPT_IN_ALL.saturating_sub(rest.len())).min(before.len());
    let (kept_before, kept_rest) =
        (tail(before, room_before), &rest[..rest.ceil_char_boundary(KEPT_IN_ALL - room_before)]);
    let cut = |kept: &str, whole: &str| if kept.len() < whole.len() { "..." } else { "" };
    [cut(kept_before, before), kept_before, kept_rest, cut(kept_rest, rest)].concat()
}
