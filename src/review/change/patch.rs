//! Parses unified diffs: git's, with or without prefixes and colour, and those of `diff -u`.

use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::error::{Error, Result};
use crate::project::git::path_from_bytes;
use crate::project::{decode, paths};

/// Stands for a CR with no LF after it, which ends a line of a file but not a line of a diff.
const INNER_LINE_END: char = '\x1e';

/// What a diff says of one file.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct FilePatch {
    /// The new name, or the old one of a deleted file. Git's prefix is gone; any other is still there.
    pub name: String,
    pub action: Action,
    pub is_from_git: bool,
    pub is_binary: bool,
    pub is_submodule: bool,
    pub hunks: Vec<Hunk>,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) enum Action {
    #[default]
    Edit,
    Create,
    Delete,
    RenameFrom(String),
    /// A new file whose hunks start from another file's text.
    Copy,
}

#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Hunk {
    /// The number of lines before it, on each side.
    pub old_offset: usize,
    pub new_offset: usize,
    pub lines: Vec<(Side, String)>,
    /// It has fewer or more lines than its header says.
    pub is_miscounted: bool,
}

/// The side that a hunk's line is on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Side {
    Old,
    New,
    Both,
}

/// A diff's bytes as text. Each file in it may have another encoding.
pub(crate) fn decode_patch(bytes: &[u8]) -> String {
    static FILE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?m)^(\x1b\[[0-9;]*m)?diff ").expect("a valid regex"));
    let starts = FILE.find_iter(bytes).map(|found| found.start());
    let bounds: Vec<_> = [0].into_iter().chain(starts).chain([bytes.len()]).collect();
    bounds.windows(2).map(|pair| decode_section(&bytes[pair[0]..pair[1]])).collect()
}

fn decode_section(bytes: &[u8]) -> String {
    // First, since decoding would take a CR that a colour code follows for a line end of its own.
    let mut bytes = without_decoration(bytes);
    // In UTF-16, which has NULs, a byte is not a character.
    if bytes.contains(&b'\n') && !bytes.contains(&0) {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = INNER_LINE_END as u8);
    }
    decode(&bytes[..]).unwrap_or_else(|| String::from_utf8_lossy(&bytes).into_owned())
}

fn without_decoration(bytes: &[u8]) -> Vec<u8> {
    static COLOUR: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\x1b\[[0-9;]*[mK]").expect("a valid regex"));
    static LINE_END: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\r+\n").expect("a valid regex"));
    // In a diff without colour, such codes are part of the source.
    let is_coloured = bytes.split(|byte| *byte == b'\n').any(|line| line.starts_with(b"\x1b["));
    let plain = if is_coloured { COLOUR.replace_all(bytes, &b""[..]) } else { bytes.into() };
    if plain.contains(&b'\r') { LINE_END.replace_all(&plain, &b"\n"[..]).into_owned() } else { plain.into_owned() }
}

/// Whatever lies between the files, such as a commit message, is passed over.
pub(super) fn parse(text: &str) -> Result<Vec<FilePatch>> {
    let text = decode_patch(text.as_bytes());
    let lines: Vec<&str> = text.lines().collect();
    let mut rest = &lines[..];
    let mut files = Vec::new();
    while let Some(line) = rest.first() {
        if line.starts_with("diff --cc ") || line.starts_with("diff --combined ") {
            return Err(Error::failed("a combined diff of a merge has no one old side; pipe in `git diff HEAD`"));
        }
        let mut file = if let Some(names) = line.strip_prefix("diff --git ") {
            rest = &rest[1..];
            git_header(names, &mut rest)
        } else if let Some(names) = name_lines(rest) {
            rest = &rest[2..];
            plain_header(names)
        } else if let Some(file) = summary(line) {
            rest = &rest[1..];
            file
        } else {
            rest = &rest[1..];
            continue;
        };
        while let Some(header) = rest.first().filter(|line| line.starts_with("@@")) {
            let number = lines.len() - rest.len() + 1;
            let ranges = hunk_ranges(header).ok_or_else(|| {
                Error::failed(format!("line {number} of the diff is not a hunk header like `@@ -1,2 +1,3 @@`"))
            })?;
            rest = &rest[1..];
            let hunk = hunk(ranges, &mut rest);
            if hunk.lines.iter().all(|(side, _)| *side == Side::Both) {
                return Err(Error::failed(format!(
                    "the hunk at line {number} of the diff adds and removes no line; \
                     a word diff or one that is cut off cannot be read, so pipe in a plain `git diff`"
                )));
            }
            file.hunks.push(hunk);
        }
        let has_bare_names = rest.first().is_some_and(|line| line.starts_with("--- ")) && name_lines(rest).is_none();
        if file.hunks.is_empty() && has_bare_names {
            return Err(Error::failed(format!("the diff of {} has no hunks; is it cut off?", file.name)));
        }
        files.push(file);
    }
    if files.is_empty() && !text.trim().is_empty() {
        return Err(Error::failed(
            "the input is not a unified diff; pipe in `git diff` or `diff -u`, or pass --working-tree",
        ));
    }
    Ok(files)
}

/// A line that says that something differs, and not how.
fn summary(line: &str) -> Option<FilePatch> {
    static SUBMODULE: LazyLock<regex::Regex> = LazyLock::new(|| {
        let pattern = r"^Submodule (.+) (contains (modified|untracked) content|[0-9a-f]+\.{2,3}[0-9a-f]+( \(.*\))?:?)$";
        regex::Regex::new(pattern).expect("a valid regex")
    });
    if let Some(found) = SUBMODULE.captures(line) {
        let name = found[1].to_owned();
        return Some(FilePatch { name, is_submodule: true, is_from_git: true, ..FilePatch::default() });
    }
    let (_, name) = line.strip_prefix("Binary files ")?.strip_suffix(" differ")?.rsplit_once(" and ")?;
    Some(FilePatch { name: unquoted(name), is_binary: true, ..FilePatch::default() })
}

/// What follows `--- ` and `+++ `, if a hunk comes next.
fn name_lines<'t>(lines: &[&'t str]) -> Option<(&'t str, &'t str)> {
    let [old, new, next, ..] = lines else { return None };
    Some((old.strip_prefix("--- ")?, new.strip_prefix("+++ ")?)).filter(|_| next.starts_with("@@"))
}

fn git_header(names: &str, rest: &mut &[&str]) -> FilePatch {
    const OTHER_KEYS: [&str; 6] = ["index ", "old mode ", "new mode ", "similarity ", "dissimilarity ", "copy from "];
    let mut file = FilePatch { is_from_git: true, ..FilePatch::default() };
    let mut name = None;
    while let Some(line) = rest.first() {
        if let Some(from) = line.strip_prefix("rename from ") {
            file.action = Action::RenameFrom(unquoted(from));
        } else if let Some(to) = line.strip_prefix("rename to ") {
            name = Some(unquoted(to));
        } else if let Some(to) = line.strip_prefix("copy to ") {
            (file.action, name) = (Action::Copy, Some(unquoted(to)));
        } else if line.starts_with("new file mode ") {
            file.action = Action::Create;
        } else if line.starts_with("deleted file mode ") {
            file.action = Action::Delete;
        } else if line.starts_with("Binary files ") || *line == "GIT binary patch" {
            file.is_binary = true;
        } else if !OTHER_KEYS.iter().any(|key| line.starts_with(key)) {
            break;
        }
        file.is_submodule |= line.ends_with(" 160000");
        *rest = &rest[1..];
    }
    name = name.or_else(|| repeated_name(names));
    if let Some(plain) = name_lines(rest).map(plain_header) {
        *rest = &rest[2..];
        if file.action == Action::Edit {
            file.action = plain.action;
        }
        // `git diff --no-index` compares files of different names.
        name = name.or_else(|| Some(plain.name.strip_prefix("b/").unwrap_or(&plain.name).to_owned()));
    }
    FilePatch { name: name.unwrap_or_else(|| names.to_owned()), ..file }
}

/// The name that `diff --git` gives twice. Names may hold spaces, so the two are told apart by being equal.
fn repeated_name(names: &str) -> Option<String> {
    const LONGEST_PAIR: usize = 16 * 1024;
    names.match_indices(' ').take_while(|_| names.len() <= LONGEST_PAIR).find_map(|(space, _)| {
        let (old, new) = (unquoted(&names[..space]), unquoted(&names[space + 1..]));
        if old == new {
            return Some(new);
        }
        let (old, new) = (old.split_once('/')?.1, new.split_once('/')?.1);
        (old == new).then(|| new.to_owned())
    })
}

fn plain_header((old, new): (&str, &str)) -> FilePatch {
    let [(old, old_exists), (new, new_exists)] = [old, new].map(|field| {
        let (name, time) = field.split_once('\t').unwrap_or((field, ""));
        // `diff -N` dates a missing file to the epoch, in local time.
        let is_epoch = time.starts_with("1970-01-01 ") || time.starts_with("1969-12-31 ");
        (unquoted(name.trim_end()), !is_epoch && name.trim_end() != "/dev/null")
    });
    let action = match (old_exists, new_exists) {
        (false, true) => Action::Create,
        (true, false) => Action::Delete,
        _ => Action::Edit,
    };
    FilePatch { name: if new == "/dev/null" { old } else { new }, action, ..FilePatch::default() }
}

/// Undoes the C-style quoting of a name.
fn unquoted(name: &str) -> String {
    let Some(inner) = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else { return name.to_owned() };
    let mut bytes = Vec::new();
    let mut rest = inner.as_bytes();
    loop {
        let (byte, tail) = match rest {
            [b'\\', high @ b'0'..=b'3', middle @ b'0'..=b'7', low @ b'0'..=b'7', tail @ ..] => {
                ((high - b'0') * 64 + (middle - b'0') * 8 + (low - b'0'), tail)
            }
            // The escapes of the control characters 7 to 13, in order.
            [b'\\', letter, tail @ ..] => {
                (memchr::memchr(*letter, b"abtnvfr").map_or(*letter, |at| 7 + at as u8), tail)
            }
            [byte, tail @ ..] => (*byte, tail),
            [] => return paths::text_of(path_from_bytes(&bytes).as_os_str()).into_owned(),
        };
        bytes.push(byte);
        rest = tail;
    }
}

/// The offset and the length of the old and of the new side, from `@@ -3,2 +3,4 @@`.
fn hunk_ranges(header: &str) -> Option<[(usize, usize); 2]> {
    let mut words = header.strip_prefix("@@ ")?.split(' ');
    let mut range = |sign| {
        let word = words.next()?.strip_prefix(sign)?;
        let (start, length) = word.split_once(',').unwrap_or((word, "1"));
        let (start, length) = (start.parse::<u32>().ok()? as usize, length.parse::<u32>().ok()? as usize);
        // An empty range names the line before it.
        Some((if length == 0 { start } else { start.saturating_sub(1) }, length))
    };
    Some([range('-')?, range('+')?])
}

fn hunk([(old_offset, mut old_left), (new_offset, mut new_left)]: [(usize, usize); 2], rest: &mut &[&str]) -> Hunk {
    let mut lines = Vec::new();
    while let Some(line) = rest.first() {
        // `\ No newline at end of file`
        if !line.starts_with('\\') {
            let side = match line.bytes().next() {
                _ if name_lines(rest).is_some() && (old_left, new_left) != (1, 1) => break,
                Some(b'-') if old_left > 0 => Side::Old,
                Some(b'+') if new_left > 0 => Side::New,
                // Editors strip the space from an empty line of context.
                Some(b' ') | None if old_left > 0 && new_left > 0 => Side::Both,
                _ => break,
            };
            old_left -= usize::from(side != Side::New);
            new_left -= usize::from(side != Side::Old);
            let text = line.get(1..).unwrap_or_default().trim_start_matches('\u{feff}');
            lines.extend(text.split(INNER_LINE_END).map(|piece| (side, piece.to_owned())));
        }
        *rest = &rest[1..];
    }
    let is_edit = |line: &str| line.starts_with(['+', '-']) && line != "-- " && line != "--";
    let has_more = rest.first().is_some_and(|line| is_edit(line)) && name_lines(rest).is_none();
    // Trimming a diff takes an empty line of context from its end.
    let is_trimmed = rest.is_empty() && (old_left, new_left) == (1, 1);
    let is_miscounted = has_more || old_left + new_left > 0 && !is_trimmed;
    Hunk { old_offset, new_offset, lines, is_miscounted }
}

impl Hunk {
    /// Its lines as that side has them.
    pub fn lines_of(&self, side: Side) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(move |(own, _)| [side, Side::Both].contains(own)).map(|(_, line)| line.as_str())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn names(text: &str) -> Vec<(String, Action)> {
        parse(text).unwrap().into_iter().map(|file| (file.name, file.action)).collect()
    }

    #[test]
    fn reads_names_with_spaces_quotes_and_any_prefix() {
        let edit = |name: &str| vec![(name.to_owned(), Action::Edit)];
        assert_eq!(names("diff --git a/x b/y.py b/x b/y.py\nold mode 100644\nnew mode 100755\n"), edit("x b/y.py"));
        assert_eq!(names("diff --git \"i/caf\\303\\251\\t.py\" \"w/caf\\303\\251\\t.py\"\n"), edit("café\t.py"));
        assert_eq!(names("diff --git a/one.py a/one.py\n"), edit("a/one.py"));
    }

    #[test]
    fn a_removed_line_of_dashes_is_not_a_header() {
        let files = parse("--- x\n+++ x\n@@ -1 +1 @@\n--- a\n+++ b\n@@ -5 +5 @@\n-c\n+d\n").unwrap();
        assert_eq!((files.len(), files[0].hunks.len()), (1, 2));
        assert_eq!(files[0].hunks[0].lines_of(Side::Old).collect::<Vec<_>>(), ["-- a"]);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_input_is_parsed_or_refused(lines in prop::collection::vec(
            r#"(diff --git |--- |\+\+\+ |rename (from|to) |@@ -[0-9]{1,11}(,[0-3])? \+[0-9](,[0-3])? @@|[-+ \\])?["\\0-7ab/ é\t\r\x1b\[m]{0,8}"#,
            0..30,
        )) {
            for hunk in parse(&lines.join("\n")).iter().flatten().flat_map(|file| &file.hunks) {
                prop_assert!(hunk.lines.iter().all(|(_, line)| !line.contains(['\r', '\n'])));
            }
        }
    }
}
