//! Which lines of two texts are the same lines.

use std::ops::Range;

use similar::{Algorithm, DiffTag};

/// Lines count from 1.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(crate) struct LineMap {
    /// In order, with unchanged lines between any two.
    pub edits: Vec<Edit>,
}

/// Old lines that new lines replace. An empty range lies just before its `start`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Edit {
    pub old: Range<u32>,
    pub new: Range<u32>,
}

impl LineMap {
    pub fn between(old: &str, new: &str) -> Self {
        let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
        let mut edits: Vec<Edit> = Vec::new();
        // The positions that `similar` gives for the empty side of an operation are not to be trusted; lengths are.
        let (mut old_line, mut new_line) = (1, 1);
        for operation in similar::capture_diff_slices(Algorithm::Myers, &old, &new) {
            let (tag, old_range, new_range) = operation.as_tag_tuple();
            let (old_end, new_end) = (old_line + old_range.len() as u32, new_line + new_range.len() as u32);
            match edits.last_mut() {
                _ if tag == DiffTag::Equal => {}
                Some(last) if last.old.end == old_line => (last.old.end, last.new.end) = (old_end, new_end),
                _ => edits.push(Edit { old: old_line..old_end, new: new_line..new_end }),
            }
            (old_line, new_line) = (old_end, new_end);
        }
        let mut previous_end = 0;
        for edit in &mut edits {
            edit.slide_to_blank_line(&old, &new, edit.old.start - previous_end - 1);
            previous_end = edit.old.end;
        }
        Self { edits }
    }

    /// Where an old line is now, unless it was edited.
    pub fn to_new(&self, line: u32) -> Option<u32> {
        let begun = self.edits.partition_point(|edit| edit.old.start <= line);
        let Some(edit) = self.edits[..begun].last() else { return Some(line) };
        line.checked_sub(edit.old.end).map(|distance| edit.new.end + distance)
    }

    /// The edit that removes an old line.
    pub fn edit_at_old(&self, line: u32) -> Option<&Edit> {
        self.edits.get(self.edits.partition_point(|edit| edit.old.end <= line)).filter(|edit| edit.old.contains(&line))
    }

    /// The edit that brings a new line.
    pub fn edit_at_new(&self, line: u32) -> Option<&Edit> {
        self.edits.get(self.edits.partition_point(|edit| edit.new.end <= line)).filter(|edit| edit.new.contains(&line))
    }
}

impl Edit {
    /// A block inserted before another that begins alike can be placed in several ways. The one that begins or ends
    /// with a blank line does not cut into a neighbour. It moves up by at most `room` lines.
    fn slide_to_blank_line(&mut self, old: &[&str], new: &[&str], room: u32) {
        let (block, lines) = match (self.old.is_empty(), self.new.is_empty()) {
            (true, false) => (&self.new, new),
            (false, true) => (&self.old, old),
            _ => return,
        };
        let line = |number: u32| lines[number as usize - 1];
        let reach = (1..=room).take_while(|step| line(block.start - step) == line(block.end - step)).count() as u32;
        let is_clean = |step: &u32| [block.start, block.end - 1].iter().any(|edge| line(edge - step).trim().is_empty());
        if let Some(step) = (0..=reach).find(is_clean) {
            self.old = self.old.start - step..self.old.end - step;
            self.new = self.new.start - step..self.new.end - step;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn an_inserted_block_leaves_its_neighbour_whole() {
        let map = LineMap::between("x\n\n@cached\nb\n", "x\n\n@cached\na\n\n@cached\nb\n");
        assert_eq!(map.edits, [Edit { old: 3..3, new: 3..6 }]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_line_that_is_followed_has_the_same_text(old in "([abc]?\n){0,30}", new in "([abd]?\n){0,30}") {
            let map = LineMap::between(&old, &new);
            let new_lines: Vec<_> = new.lines().collect();
            for (line, text) in (1..).zip(old.lines()) {
                prop_assert_eq!(map.to_new(line).is_none(), map.edit_at_old(line).is_some());
                if let Some(moved) = map.to_new(line) {
                    prop_assert_eq!(new_lines[moved as usize - 1], text);
                    prop_assert_eq!(map.edit_at_new(moved), None);
                }
            }
        }
    }
}
