//! Widens changed lines to the symbols that hold them.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::LineMap;
use crate::model::{Definition, DefinitionId, Interface, Marks, SymbolKind};

/// Symbols are shown as one slice when the later begins at most this many lines after the earlier ends.
const MERGE_DISTANCE: u32 = 5;

/// A run of lines, counted from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Slice {
    pub start: u32,
    pub end: u32,
    /// What it is named after: of several symbols, the shortest.
    pub subject: Subject,
    /// The symbols in it that hold a changed line.
    pub symbols: Vec<DefinitionId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Symbol(DefinitionId),
    Import,
    /// Lines outside any symbol or import.
    TopLevel,
}

/// The first and the last line of something that is shown whole.
type Unit = (u32, u32, Subject);

pub(crate) struct Slicer<'a> {
    interface: &'a Interface,
    lines: Vec<&'a str>,
    /// The smallest unit around each line; the first entry is unused.
    units: Vec<Option<Unit>>,
}

impl<'a> Slicer<'a> {
    pub fn new(interface: &'a Interface, text: &'a str) -> Self {
        let lines: Vec<_> = text.lines().collect();
        let mut slicer = Self { interface, units: vec![None; lines.len() + 1], lines };
        let line_ends: Vec<_> = text.match_indices('\n').map(|(end, _)| end as u32).collect();
        // Outer symbols come first, so that inner ones paint over them.
        for id in interface.definition_ids().filter(|id| stands_alone(interface.definition(*id))) {
            let definition = interface.definition(id);
            let unit = (definition.start_line, definition.end_line, Subject::Symbol(id));
            if let Some(doc) = definition.doc.filter(|doc| doc.start < definition.span.start) {
                let doc_line = line_ends.partition_point(|end| *end < doc.start) as u32 + 1;
                slicer.paint((doc_line, unit.1, unit.2));
            }
            slicer.paint(unit);
        }
        slicer.paint_imports();
        slicer
    }

    /// Blank lines and those past the end widen to nothing.
    pub fn slices(&self, changed: impl IntoIterator<Item = u32>) -> Vec<Slice> {
        let units: BTreeSet<_> = changed.into_iter().filter_map(|line| self.unit_at(line)).collect();
        let (symbols, others): (Vec<_>, Vec<_>) =
            units.into_iter().partition(|unit| matches!(unit.2, Subject::Symbol(_)));
        let mut slices = self.merged(symbols);
        let is_shown = |unit: &Unit| {
            let before = slices.partition_point(|slice| slice.start <= unit.0);
            slices[..before].last().is_some_and(|slice| unit.1 <= slice.end)
        };
        let others = self.merged(others.into_iter().filter(|unit| !is_shown(unit)));
        slices.extend(others);
        slices.sort_by_key(|slice| slice.start);
        slices
    }

    /// For the old side of a file: the new lines that stand for what lost lines, and what went with nothing in its place.
    pub fn losses(&self, map: &LineMap) -> (Vec<u32>, Vec<Slice>) {
        let (mut survivors, mut gone) = (Vec::new(), Vec::<Slice>::new());
        for edit in &map.edits {
            let mut last = None;
            for unit @ (start, end, subject) in edit.old.clone().filter_map(|line| self.unit_at(line)) {
                if last.replace(unit) == Some(unit) {
                    continue;
                }
                let anchor = match subject {
                    Subject::Symbol(id) => self.interface.definition(id).name_line,
                    _ => start,
                };
                match gone.last_mut() {
                    _ if !edit.old.contains(&anchor) => survivors.extend(map.to_new(anchor)),
                    _ if !edit.new.is_empty() => {}
                    Some(outer) if end <= outer.end => {}
                    Some(run) if self.continues(run, unit) && subject == Subject::TopLevel => run.end = end,
                    _ => gone.push(Slice::of(unit)),
                }
            }
        }
        (survivors, gone)
    }

    fn merged(&self, units: impl IntoIterator<Item = Unit>) -> Vec<Slice> {
        let (mut slices, mut shortest) = (Vec::<Slice>::new(), 0);
        for unit @ (start, end, subject) in units {
            let Some(slice) = slices.last_mut().filter(|slice| self.continues(slice, unit)) else {
                slices.push(Slice::of(unit));
                shortest = end - start;
                continue;
            };
            slice.end = slice.end.max(end);
            slice.symbols.extend(Slice::of(unit).symbols);
            slice.symbols.dedup();
            if end - start < shortest {
                (slice.subject, shortest) = (subject, end - start);
            }
        }
        slices
    }

    fn continues(&self, slice: &Slice, (start, _, subject): Unit) -> bool {
        match (slice.subject, subject) {
            (Subject::Symbol(_), Subject::Symbol(_)) => start <= slice.end + MERGE_DISTANCE,
            (Subject::TopLevel, Subject::TopLevel) => {
                start <= slice.end + MERGE_DISTANCE
                    && (slice.end..start).all(|line| self.units[line as usize].is_none())
            }
            _ => false,
        }
    }

    fn unit_at(&self, line: u32) -> Option<Unit> {
        self.line(line).filter(|text| !text.is_empty())?;
        Some(self.units[line as usize].unwrap_or((line, line, Subject::TopLevel)))
    }

    /// Trimmed.
    fn line(&self, number: u32) -> Option<&str> {
        self.lines.get((number as usize).checked_sub(1)?).map(|line| line.trim())
    }

    fn paint(&mut self, unit: Unit) {
        let places = self.units.iter_mut().take(unit.1 as usize + 1).skip(unit.0 as usize);
        places.for_each(|place| *place = Some(unit));
    }

    /// The facts give a line for each imported name, and brackets give the rest of the statement.
    fn paint_imports(&mut self) {
        let is_free = |slicer: &Self, line: u32| slicer.units.get(line as usize).is_some_and(Option::is_none);
        for line in self.interface.imports.iter().map(|import| import.line).collect::<BTreeSet<_>>() {
            if is_free(self, line) {
                let list = [line, line.saturating_sub(1)].into_iter().find_map(|opening| self.list_from(opening));
                let lines = list.filter(|list| list.contains(&line) && list.clone().all(|line| is_free(self, line)));
                let lines = lines.unwrap_or(line..=line);
                self.paint((*lines.start(), *lines.end(), Subject::Import));
            }
        }
    }

    /// The lines of a bracketed list that opens at the end of a line, unless code is nested in it.
    fn list_from(&self, opening: u32) -> Option<RangeInclusive<u32>> {
        self.line(opening).filter(|text| text.ends_with(['(', '{']))?;
        let rest = (opening + 1..).map_while(|line| Some((line, self.line(line)?)));
        let (closing, text) =
            rest.into_iter().find(|(_, text)| text.starts_with([')', '}']) || text.contains(['(', ';']))?;
        text.starts_with([')', '}']).then_some(opening..=closing)
    }
}

impl Slice {
    fn of((start, end, subject): Unit) -> Self {
        let symbols = if let Subject::Symbol(id) = subject { vec![id] } else { Vec::new() };
        Self { start, end, subject, symbols }
    }
}

/// A field is shown with its class, and what is declared in a function with that function.
fn stands_alone(definition: &Definition) -> bool {
    let is_field = definition.kind == SymbolKind::Attr && definition.parent.is_some();
    !is_field && !definition.marks.intersects(Marks::LOCAL | Marks::ASSIGNED)
}
