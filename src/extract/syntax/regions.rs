//! A text for the parser that is put together from parts of a file, with the way back to the file's own offsets.

use std::ops::Range;

use crate::language::query::Properties;

#[derive(Default)]
pub(super) struct Region {
    pub text: String,
    /// In order. What lies between them is not the file's.
    stretches: Vec<Stretch>,
}

/// Copied byte for byte, unless it is one escape.
struct Stretch {
    in_region: Range<usize>,
    in_file: Range<u32>,
}

impl Region {
    /// The parts are in order, and do not overlap.
    pub fn of<'p>(file: &str, parts: impl IntoIterator<Item = (Range<u32>, &'p Properties)>) -> Self {
        let mut region = Self::default();
        for (part, properties) in parts {
            let mut rest = file.get(part.start as usize..part.end as usize).unwrap_or_default();
            let mut at = part.start;
            region.text += properties.before.as_deref().unwrap_or_default();
            while let Some(backslash) = rest.find('\\').filter(|_| properties.escaped) {
                let (meaning, length) = escape(&rest[backslash..]);
                at = region.add(&rest[..backslash], at, backslash);
                at = region.add(meaning.encode_utf8(&mut [0; 4]), at, length);
                rest = &rest[backslash + length..];
            }
            region.add(rest, at, rest.len());
            region.text += properties.after.as_deref().unwrap_or_default();
        }
        region
    }

    /// Returns where it ends in the file.
    fn add(&mut self, text: &str, at: u32, length: usize) -> u32 {
        let (in_region, end) = (self.text.len()..self.text.len() + text.len(), at + length as u32);
        self.stretches.push(Stretch { in_region, in_file: at..end });
        self.text += text;
        end
    }

    /// What of the file a range covers; an empty range nearby if it covers none.
    pub fn place(&self, range: Range<usize>) -> Range<u32> {
        let first = self.stretches.partition_point(|stretch| stretch.in_region.end <= range.start);
        let after = self.stretches.partition_point(|stretch| stretch.in_region.start < range.end);
        let end = after.checked_sub(1).map(|last| self.stretches[last].offset_of(range.end));
        let start = self.stretches.get(first).map(|stretch| stretch.offset_of(range.start));
        let start = start.into_iter().chain(end).min().unwrap_or_default();
        start..end.unwrap_or(start)
    }

    /// [`Self::place`], for a range that starts in the file's own text.
    pub fn place_from_start(&self, range: Range<usize>) -> Option<Range<u32>> {
        let inside = self.stretches.first()?.in_region.start..self.stretches.last()?.in_region.end;
        inside.contains(&range.start).then(|| self.place(range))
    }
}

impl Stretch {
    fn offset_of(&self, position: usize) -> u32 {
        match position >= self.in_region.end {
            true => self.in_file.end,
            false => self.in_file.start + position.saturating_sub(self.in_region.start) as u32,
        }
    }
}

/// What the escape at the start of a text stands for, and its length.
fn escape(text: &str) -> (char, usize) {
    let code = text.get(2..6).and_then(|digits| u32::from_str_radix(digits, 16).ok());
    match (text[1..].chars().next(), code) {
        (Some('u'), Some(code)) => (char::from_u32(code).filter(char::is_ascii).unwrap_or('_'), 6),
        (Some('n'), _) => ('\n', 2),
        (Some('t'), _) => ('\t', 2),
        (Some('r'), _) => (' ', 2),
        (Some(other), _) => (other, 1 + other.len_utf8()),
        (None, _) => ('\\', 1),
    }
}
