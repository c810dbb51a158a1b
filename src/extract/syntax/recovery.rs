//! Gets past a syntax error at which a grammar's scanner swallows the rest of the file.

use std::ops::Range;

use tree_sitter::{Node, Tree};

/// An error node with this many lines that no token covers has given up, and not merely skipped something.
const FEWEST_SWALLOWED_LINES: usize = 2;

/// Where the first stretch of swallowed text begins.
pub(super) fn swallowed_from(parsed: &Tree, text: &[u8]) -> Option<usize> {
    let is_long = |gap: Range<usize>| {
        let lines = text.get(gap).unwrap_or_default().split(|byte| *byte == b'\n');
        lines.filter(|line| !line.trim_ascii().is_empty()).nth(FEWEST_SWALLOWED_LINES - 1).is_some()
    };
    let mut cursor = parsed.walk();
    let mut pending = Vec::from_iter(Some(parsed.root_node()).filter(Node::has_error));
    while let Some(node) = pending.pop() {
        let (mut covered, known) = (node.start_byte(), pending.len());
        for child in node.children(&mut cursor) {
            if node.is_error() && is_long(covered..child.start_byte()) {
                return Some(covered);
            }
            covered = child.end_byte();
            pending.extend(Some(child).filter(Node::has_error));
        }
        if node.is_error() && is_long(covered..node.end_byte()) {
            return Some(covered);
        }
        pending[known..].reverse();
    }
    None
}

/// Blanks the last line with code in it that starts before `offset`, all but its braces. False if there is none.
pub(super) fn blank_line_before(text: &mut [u8], offset: usize) -> bool {
    let is_code = |byte: &u8| !byte.is_ascii_whitespace() && !matches!(byte, b'{' | b'}');
    let line_end = text[offset..].iter().position(|byte| *byte == b'\n').map_or(text.len(), |length| offset + length);
    let Some(last) = text[..line_end].iter().rposition(is_code) else { return false };
    let line_start = text[..last].iter().rposition(|byte| *byte == b'\n').map_or(0, |newline| newline + 1);
    text[line_start..=last].iter_mut().filter(|byte| is_code(byte)).for_each(|byte| *byte = b' ');
    true
}
