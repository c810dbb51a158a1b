//! The source of a symbol or a file: choosing its lines by mode, and cutting them to a budget.

use std::fmt::Write;
use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::Budget;
use super::node::{Node, Place};
use crate::commands::shared::Lines;
use crate::commands::{Answer, Context};
use crate::error::{Error, Result};
use crate::index::View;
use crate::model::{Definition, DefinitionId, FileId, Marks};

/// `auto` and `fit` give all of what is within both limits.
const AUTO_LINES: usize = 120;
const AUTO_BYTES: usize = 12 * 1024;
const PREVIEW_LINES: usize = 40;
const PREVIEW_BYTES: usize = 4 * 1024;
/// A heading with fewer lines than this below it is not worth the room that it takes from the others.
const FEW_LINES: usize = 5;
/// About as many lines of source take the room of one item of a list.
const LINES_PER_ITEM: usize = 4;

/// Which lines of a symbol to give.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum SourceMode {
    /// All of them
    #[default]
    Full,
    /// The first 40
    Preview,
    /// All but its members' bodies
    Fold,
    /// All, up to 120 lines and 12 KiB; else a preview
    Auto,
    /// All, but a class or file of over 120 lines or 12 KiB is folded
    Fit,
}

/// Source, with what is left out of it marked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Excerpt {
    /// Its symbol or file.
    #[serde(flatten)]
    pub node: Node,
    /// A hash of all its lines, shown or not. It does not change when they move.
    #[serde(rename = "bodyHash")]
    pub body_hash: String,
    /// The lines, exactly, with a line `... lines 8-20 left out` for each gap. None if it was not asked for or is gone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The first and last line of each gap.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub omitted_lines: Vec<[u32; 2]>,
}

/// The lines that a mode chose, before any budget.
pub(super) struct Passage {
    pub node: Node,
    pub body_hash: String,
    range: RangeInclusive<u32>,
    lines: Vec<(u32, String)>,
}

impl Passage {
    pub fn new(context: &Context, view: &View, place: &Place, mode: SourceMode) -> Result<Self> {
        let mut node = Node::new(context, view, place);
        let (file, own) = match *place {
            Place::Symbol(symbol) => (symbol.file, Some(symbol.definition)),
            Place::File(file) => (file, None),
            Place::Folder(_) => {
                return Err(Error::failed(format!("a folder has no source; try `codenav map --node {}`", node.id)));
            }
        };
        let text = view.text(file)?;
        let all = Lines::new(&text);
        let range = node.start_line.unwrap_or(1)..=node.end_line.unwrap_or(all.count());
        (node.start_line, node.end_line, node.contains) = (range.clone().next(), range.clone().next_back(), None);

        let whole = all.range(*range.start(), *range.end());
        let mut numbers: Vec<u32> = range.clone().collect();
        match mode {
            SourceMode::Full => {}
            SourceMode::Auto | SourceMode::Fit if numbers.len() <= AUTO_LINES && whole.len() <= AUTO_BYTES => {}
            SourceMode::Auto | SourceMode::Preview => {
                let end_of = |number: u32| all.range(*range.start(), number).len();
                numbers.truncate(PREVIEW_LINES);
                numbers.retain(|number| end_of(*number) <= PREVIEW_BYTES);
            }
            SourceMode::Fit if own.is_some_and(|own| !view.interface(file).definition(own).kind.is_type()) => {}
            SourceMode::Fold | SourceMode::Fit => {
                let mut is_hidden = vec![false; all.count().max(*range.end()) as usize + 1];
                for line in member_bodies(view, file, own, &text).into_iter().flatten() {
                    is_hidden.get_mut(line as usize).into_iter().for_each(|hidden| *hidden = true);
                }
                numbers.retain(|number| !is_hidden[*number as usize]);
            }
        }
        let lines = numbers.into_iter().map(|number| (number, all.line(number).to_owned())).collect();
        Ok(Self { node, body_hash: format!("{:016x}", xxh3_64(whole.as_bytes())), range, lines })
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// With the first `count` of its lines.
    pub fn cut(&self, count: usize) -> Excerpt {
        let (mut parts, mut omitted_lines, mut next) = (Vec::new(), Vec::new(), *self.range.start());
        let end = (self.range.end() + 1, None);
        for (number, line) in self.lines[..count].iter().map(|(number, line)| (*number, Some(line))).chain([end]) {
            if number > next {
                omitted_lines.push([next, number - 1]);
                parts.push(match number - 1 {
                    last if last == next => format!("... line {last} left out"),
                    last => format!("... lines {next}-{last} left out"),
                });
            }
            parts.extend(line.cloned());
            next = number + 1;
        }
        Excerpt { source: Some(parts.join("\n")), omitted_lines, ..self.without_source() }
    }

    pub fn without_source(&self) -> Excerpt {
        Excerpt { node: self.node.clone(), body_hash: self.body_hash.clone(), source: None, omitted_lines: Vec::new() }
    }
}

impl Excerpt {
    /// A heading that ends in `remark`, then numbered lines.
    pub(super) fn text(&self, remark: &str) -> String {
        let mut text = format!("### {}  bodyHash {}{remark}\n", self.node.heading(), self.body_hash);
        let (mut number, mut gaps) = (self.node.start_line.unwrap_or(1), self.omitted_lines.iter().peekable());
        for line in self.source.iter().filter(|_| self.node.start_line.is_some()).flat_map(|source| source.split('\n'))
        {
            let _ = match gaps.next_if(|[first, _]| *first == number) {
                Some(&[_, last]) => {
                    number = last;
                    writeln!(text, "{line}")
                }
                None => writeln!(text, "{number}\t{line}"),
            };
            number += 1;
        }
        text
    }
}

/// An answer that has the first so many of `passages`, each cut, and lists of the given `sizes`.
///
/// The first passage gets the most room. `build` gets the excerpts and how many of each list to show.
pub(super) fn fit_passages<A: Answer>(
    budget: Budget,
    passages: &mut [Passage],
    sizes: &[usize],
    build: impl Fn(Vec<Excerpt>, &[usize]) -> A,
) -> Result<A> {
    let glimpses = |count| passages.iter().take(count).map(|one| one.cut(one.len().min(FEW_LINES))).collect();
    let worthwhile = budget.most(0, passages.len(), |count| build(glimpses(count), &vec![0; sizes.len()]))?;
    if let (0, Some(first)) = (worthwhile, passages.first_mut()) {
        first.node = first.node.clone().bare();
    }
    let with = |count: usize| {
        let all_sizes: Vec<_> = passages[..count].iter().map(Passage::len).chain(sizes.iter().copied()).collect();
        let pace = |list| {
            if list >= count {
                1
            } else if list == 0 {
                3 * LINES_PER_ITEM
            } else {
                LINES_PER_ITEM
            }
        };
        budget.share_unevenly(&all_sizes, pace, |shown| {
            let (lines, lists) = shown.split_at(count);
            build(passages.iter().zip(lines).map(|(passage, lines)| passage.cut(*lines)).collect(), lists)
        })
    };
    let mut counts = (1..=worthwhile.max(1).min(passages.len())).rev();
    counts.find_map(|count| with(count).ok()).map_or_else(|| with(0), Ok)
}

/// The lines after the signature of each member of `own`, or of the file. A nested type is folded, not hidden.
fn member_bodies(view: &View, file: FileId, own: Option<DefinitionId>, text: &str) -> Vec<RangeInclusive<u32>> {
    let interface = view.interface(file);
    let body = |definition: &Definition| {
        let header = text.get(definition.span.start as usize..definition.header.end() as usize).unwrap_or_default();
        let header_end = definition.start_line + header.trim_end().matches('\n').count() as u32;
        header_end.max(definition.name_line) + 1..=definition.end_line
    };
    let is_inside = |id| own.is_none_or(|own| interface.ancestry(id).skip(1).any(|link| link == own));
    let members = interface.definition_ids().filter(|id| is_inside(*id)).map(|id| interface.definition(id));
    let has_body = |member: &&Definition| !member.kind.is_type() && !member.marks.contains(Marks::ASSIGNED);
    members.filter(has_body).map(body).collect()
}
