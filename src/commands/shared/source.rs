//! Lines of source: finding, numbering and clipping them.

use std::borrow::Cow;
use std::fmt::{self, Write};

use serde::Serialize;

use crate::error::Result;
use crate::index::View;
use crate::model::Symbol;

/// Where a line that is quoted as evidence is cut. Source that was asked for whole is never cut.
pub(crate) const MAX_LINE_CHARS: usize = 300;

/// One line of a file. It displays as its number, a tab and its text.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SourceLine {
    /// Counted from 1.
    pub line: u32,
    /// Without its line end.
    pub text: String,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}\t{}", self.line, self.text)
    }
}

/// A decoded text, by line numbers that count from 1.
pub(crate) struct Lines<'t> {
    text: &'t str,
    starts: Vec<usize>,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        let starts = [0].into_iter().chain(memchr::memchr_iter(b'\n', text.as_bytes()).map(|end| end + 1));
        Self { text, starts: starts.filter(|start| *start < text.len()).collect() }
    }

    pub fn count(&self) -> u32 {
        self.starts.len() as u32
    }

    /// Without its line end; empty if there is no such line.
    pub fn line(&self, number: u32) -> &'t str {
        self.range(number, number)
    }

    /// Both ends are included, the last line end is not. Lines that do not exist are left out.
    pub fn range(&self, first: u32, last: u32) -> &'t str {
        let start_of = |index: u32| self.starts.get(index as usize).copied().unwrap_or(self.text.len());
        let range = self.text.get(start_of(first.saturating_sub(1))..start_of(last)).unwrap_or_default();
        range.strip_suffix('\n').unwrap_or(range)
    }

    /// A line as evidence of what stands at a byte `column` of it: trimmed, and clipped if it is very long.
    pub fn quote(&self, number: u32, column: u32) -> String {
        let line = self.line(number);
        let indent = line.len() - line.trim_start().len();
        clip_around(line.trim(), (column as usize).saturating_sub(indent), MAX_LINE_CHARS).into_owned()
    }
}

/// A symbol's whole lines, without the last line end.
pub(crate) fn symbol_source(view: &View, symbol: Symbol) -> Result<String> {
    let definition = view.definition(symbol);
    Ok(Lines::new(&view.text(symbol.file)?).range(definition.start_line, definition.end_line).to_owned())
}

/// Each line of what [`Lines::range`] gave, behind its number and a tab, and with its line end.
pub(crate) fn numbered(source: &str, first_line: u32) -> String {
    let mut text = String::with_capacity(source.len() + source.len() / 8);
    for (line, number) in source.split('\n').zip(first_line..) {
        let _ = writeln!(text, "{number}\t{line}");
    }
    text
}

/// The start of a line, and how many characters follow.
pub(crate) fn clip(line: &str, max_chars: usize) -> Cow<'_, str> {
    clip_around(line, 0, max_chars)
}

/// At most `max_chars` characters that hold the byte at `focus`, and on each side how many were left out.
pub(crate) fn clip_around(line: &str, focus: usize, max_chars: usize) -> Cow<'_, str> {
    let length = if line.len() <= max_chars { line.len() } else { line.chars().count() };
    if length <= max_chars {
        return line.into();
    }
    let focus = line.char_indices().take_while(|(at, _)| *at < focus).count();
    let before = if focus < max_chars / 2 { 0 } else { (focus - max_chars / 4).min(length - max_chars) };
    let mark = |count: usize| if count == 0 { String::new() } else { format!("[...{count} chars]") };
    let kept: String = line.chars().skip(before).take(max_chars).collect();
    format!("{}{kept}{}", mark(before), mark(length - before - max_chars)).into()
}
