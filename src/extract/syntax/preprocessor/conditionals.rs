//! Finds the conditionals that a grammar cannot read, and the readings of a file that show all their branches.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Code, DIRECTIVE, erase, is_word_byte, leading_word};
use crate::language::Preprocessor;

/// Each costs a search of the tree. Further ones are left to the grammar.
const MOST_CUTS: usize = 2000;
/// Each level scans the text inside it again.
const DEEPEST_CONDITIONAL: usize = 32;

pub(super) struct Conditional {
    /// A branch lies between each two.
    pub directives: Vec<Range<usize>>,
    /// Its branches are no whole statements, so that only one can be read at a time.
    cuts: bool,
}

impl Conditional {
    fn branches(&self) -> impl Iterator<Item = Range<usize>> {
        self.directives.windows(2).map(|pair| pair[0].end..pair[1].start)
    }
}

/// The conditionals whose directives the parser must not see, in source order.
pub(super) fn to_hide(settings: &Preprocessor, text: &[u8], code: &mut Code) -> Vec<Conditional> {
    let (mut open, mut hidden, mut cut_count) = (Vec::<Conditional>::new(), Vec::<Conditional>::new(), 0);
    for directive in &code.directives {
        let line = &text[directive.clone()];
        let word = leading_word(&line[line.iter().take_while(|byte| !is_word_byte(**byte)).count()..]);
        if is_among(&settings.opens, word) {
            open.push(Conditional { directives: vec![directive.clone()], cuts: false });
        } else if is_among(&settings.continues, word) {
            open.last_mut().into_iter().for_each(|innermost| innermost.directives.push(directive.clone()));
        } else if is_among(&settings.closes, word)
            && let Some(mut closed) = open.pop()
        {
            closed.directives.push(directive.clone());
            let is_affordable = cut_count < MOST_CUTS && open.len() < DEEPEST_CONDITIONAL;
            closed.cuts = is_affordable && !holds_statements(settings, &closed, &code.bytes);
            if closed.cuts {
                cut_count += 1;
                // The conditional around this one is judged as it will be read.
                closed.branches().skip(1).for_each(|branch| erase(&mut code.bytes[branch]));
            }
            hidden.extend((closed.cuts || settings.hide_all).then_some(closed));
        }
    }
    hidden.sort_by_key(|conditional| conditional.directives[0].start);
    hidden
}

/// Whether a conditional stands between statements, and each of its branches is a run of whole ones.
fn holds_statements(settings: &Preprocessor, conditional: &Conditional, code: &[u8]) -> bool {
    let is_code = |byte: &u8| !byte.is_ascii_whitespace() && *byte != DIRECTIVE;
    let ends_in =
        |text: &[u8], ends: &[u8]| text.iter().rfind(|byte| is_code(byte)).is_none_or(|last| ends.contains(last));
    let goes_on = |text: &[u8]| {
        text.iter()
            .position(is_code)
            .is_some_and(|first| is_among(&settings.joining_words, leading_word(&text[first..])))
    };
    let is_whole = |branch: &[u8]| ends_in(branch, b";}") && is_balanced(branch) && !goes_on(branch);
    let (first, last) = (&conditional.directives[0], &conditional.directives[conditional.directives.len() - 1]);
    let has_code = conditional.branches().any(|branch| code[branch].iter().any(is_code));
    !has_code
        || (ends_in(&code[..first.start], b";{}:")
            && !goes_on(&code[last.end..])
            && conditional.branches().all(|branch| is_whole(&code[branch])))
}

fn is_balanced(code: &[u8]) -> bool {
    let depth = code.iter().try_fold(0_usize, |depth, byte| match byte {
        b'(' | b'[' | b'{' => Some(depth + 1),
        b')' | b']' | b'}' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth == Some(0)
}

fn is_among(words: &[String], word: &[u8]) -> bool {
    words.iter().any(|known| known.as_bytes() == word)
}

/// Ranges that do not overlap, by their starts.
#[derive(Default)]
pub(super) struct Ranges(BTreeMap<usize, usize>);

impl Ranges {
    pub fn end_of_range_at(&self, offset: usize) -> Option<usize> {
        self.0.range(..=offset).next_back().map(|(_, end)| *end).filter(|end| offset < *end)
    }

    /// A range inside an earlier one adds nothing.
    fn add(&mut self, range: Range<usize>) {
        if self.end_of_range_at(range.start).is_none() {
            self.0.insert(range.start, range.end);
        }
    }
}

pub(super) struct Readings<'a> {
    conditionals: &'a [Conditional],
    /// The starts of the branches that no reading has shown.
    unread: BTreeSet<usize>,
}

impl<'a> Readings<'a> {
    pub fn new(conditionals: &'a [Conditional]) -> Self {
        let cutting = conditionals.iter().filter(|conditional| conditional.cuts);
        Self { conditionals, unread: cutting.flat_map(Conditional::branches).map(|branch| branch.start).collect() }
    }

    pub fn is_done(&self) -> bool {
        self.unread.is_empty()
    }

    /// The text with the first branch of each conditional that has something unread, and what it shows for the first time.
    pub fn next_text(&mut self, whole: &[u8]) -> (Vec<u8>, Ranges) {
        let (mut text, mut shown, mut left_out) = (whole.to_vec(), Ranges::default(), Ranges::default());
        for conditional in self.conditionals {
            if left_out.end_of_range_at(conditional.directives[0].start).is_some() {
                continue;
            }
            conditional.directives.iter().for_each(|directive| erase(&mut text[directive.clone()]));
            let has_unread = |branch: Range<usize>| self.unread.range(branch.start..=branch.end).next().is_some();
            let chosen = conditional.branches().position(has_unread).unwrap_or(0);
            for (position, branch) in conditional.branches().enumerate().filter(|_| conditional.cuts) {
                if position != chosen {
                    erase(&mut text[branch.clone()]);
                    left_out.add(branch);
                } else if self.unread.remove(&branch.start) {
                    shown.add(branch);
                }
            }
        }
        (text, shown)
    }
}
