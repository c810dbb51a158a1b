//! Reads a report's text: its title, prose, code and traces, without a template's wording or a list of versions.

use std::sync::LazyLock;

use regex::bytes::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::frames::{Frame, Trace};
use crate::error::Result;
use crate::index::View;
use crate::search::bodies::Token;
use crate::search::question::FILLER;
use crate::search::words::{for_each_part, identifiers, is_in_identifier};

/// Words that any report has, beside those of any question.
const CHATTER: &str = "actual am because behavior behaviour bug but describe description doesn don example expected fix \
    following here however isn issue just like no not only please problem reproduce seems since steps thanks think";

/// The rest of a long report's words are dropped, the least weighty first. Each costs a look-up.
const MOST_WORDS: usize = 400;
const MOST_REQUESTS: usize = 16;
/// A word of prose counts half once this many have gone before it: people begin with the point.
const HALF_WAY: f32 = 40.0;
/// What a use of a word counts for, by [`Zone`].
const ZONE_WEIGHTS: [f32; 4] = [3.0, 1.5, 0.5, 0.3];
/// How slowly the uses of a word stop adding up: in all, and in code or traces, which repeat themselves.
const PATIENCE: f32 = 12.0;
const PATIENCE_IN_CODE: f32 = 3.0;

static NOISE: LazyLock<regex::Regex> = LazyLock::new(|| fixed(r"(?s)<!--.*?-->"));
static QUOTED: LazyLock<regex::Regex> = LazyLock::new(|| fixed(r#""[^"\n]+"|`[^`\n]+`|“[^”\n]+”"#));
/// A method and a path or URL, a URL, or a path that stands alone.
static REQUEST: LazyLock<regex::Regex> = LazyLock::new(|| {
    fixed(
        r#"(?:^|[ \t\n"'`(])(?<method>(?:GET|POST|PUT|PATCH|DELETE) )?(?:https?://[^/ \n]+)?(?<path>/[^ \t\n"'`)?#]+)"#,
    )
});
/// A heading, a line in bold or a check box.
static TEMPLATE: LazyLock<Regex> = LazyLock::new(|| ascii(r"^\s*(?:#{2,}\s.*|\*\*[^*]+\*\*:?|[-*] \[.\].*)\s*$"));
/// `numpy: 1.21.0`, `- OS version 10.2`
static VERSION: LazyLock<Regex> =
    LazyLock::new(|| ascii(r"^\W*[\w .*/-]{1,40}(?::|==?|@|\s)[\s*]*v?(?:\d+\.\d+\S*|None$).{0,60}$"));
/// Indented, after a prompt, or shaped like a statement.
static CODE: LazyLock<Regex> = LazyLock::new(|| {
    ascii(r"^(?:\t|    )|^\s*(?:>>>|\.\.\.|\$ |In \[|@)|(?:[;{}]|\):)\s*$|^\s*[\w.\[\], ]+ :?= |^\s*[\w.]+\(.*\)\s*$")
});
static COMPLAINT: LazyLock<Regex> = LazyLock::new(|| ascii(r"(?i)(?:error|exception|warning|panic|fatal|failed)\S*:"));
/// The source that a trace shows around a frame: `---> 12     total += price`
static LISTING: LazyLock<Regex> = LazyLock::new(|| ascii(r"^\s*(?:-*> *)?\d+ "));

/// A bug report, a stack trace or a test's output.
pub(crate) struct Report {
    /// Without those that count for nothing.
    lines: Vec<(Zone, String)>,
    /// The innermost first.
    pub(super) frames: Vec<Frame>,
    pub(super) words: Vec<Word>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Zone {
    Title,
    Prose,
    Code,
    Trace,
}

pub(super) struct Word {
    /// The first of its forms in the report.
    pub text: String,
    pub token: Token,
    /// By where, and how often, the report has it.
    pub weight: f32,
    pub is_in_title: bool,
    pub is_in_message: bool,
    /// It is an identifier of several words.
    pub is_compound: bool,
}

impl Report {
    /// Fails if a language has a pattern for stack frames that is no regex.
    pub fn read(view: &View, text: &str) -> Result<Self> {
        let text = NOISE.replace_all(text, "").replace('\r', "");
        let trace = Trace::find(view, &text)?;
        let mut report = Self { lines: zones(&text, &trace), frames: trace.frames, words: Vec::new() };
        report.words = report.weigh_words();
        Ok(report)
    }

    /// What may be requests to the project's routes: `GET /items/3`, or a path alone.
    pub fn requests(&self) -> Vec<String> {
        let found = self.lines(&[Zone::Title, Zone::Prose, Zone::Code]).flat_map(|line| REQUEST.captures_iter(line));
        let mut seen = FxHashSet::default();
        let requests = found.filter_map(|request| {
            let method = request.name("method").map_or("", |method| method.as_str());
            let path = request["path"].trim_end_matches(['.', ',', ':', ';']);
            // A route that catches everything would take the path of any file.
            (!method.is_empty() || !path.contains('.')).then(|| [method, path].concat())
        });
        requests.filter(|request| seen.insert(request.clone())).take(MOST_REQUESTS).collect()
    }

    pub(super) fn lines<'r>(&'r self, zones: &'r [Zone]) -> impl Iterator<Item = &'r str> {
        self.lines.iter().filter(|(zone, _)| zones.contains(zone)).map(|(_, line)| line.as_str())
    }

    /// What a program may have printed: the rest of a line that names an error, and words in quotes.
    fn messages(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().flat_map(|(_, line)| {
            let complaint = COMPLAINT.find(line.as_bytes()).and_then(|found| line.get(found.end()..));
            let quoted = QUOTED.find_iter(line).map(|found| found.as_str()).filter(|text| text.contains(' '));
            complaint.into_iter().chain(quoted)
        })
    }

    fn weigh_words(&self) -> Vec<Word> {
        let mut uses: FxHashMap<Token, (Word, [f32; 4])> = FxHashMap::default();
        let mut prose_so_far = 0.0;
        for (zone, line) in &self.lines {
            for_each_subject(line, |text, token, is_compound| {
                let (word, counts) = uses.entry(token).or_insert_with(|| {
                    let (text, is_in_title) = (text.to_owned(), *zone == Zone::Title);
                    (Word { text, token, weight: 0.0, is_in_title, is_in_message: false, is_compound }, [0.0; 4])
                });
                word.is_compound |= is_compound;
                if *zone == Zone::Prose {
                    counts[*zone as usize] += 1.0 / (1.0 + prose_so_far / HALF_WAY);
                    prose_so_far += 1.0;
                } else {
                    counts[*zone as usize] += 1.0;
                }
            });
        }
        for message in self.messages() {
            for_each_subject(message, |_, token, _| {
                uses.entry(token).and_modify(|(word, _)| word.is_in_message = true);
            });
        }
        let weigh = |(word, [title, prose, code, trace]): (Word, [f32; 4])| {
            let uses = [title, prose, saturated(code, PATIENCE_IN_CODE), saturated(trace, PATIENCE_IN_CODE)];
            let sum = uses.into_iter().zip(ZONE_WEIGHTS).map(|(uses, weight)| uses * weight).sum();
            Word { weight: saturated(sum, PATIENCE), ..word }
        };
        let mut words: Vec<_> = uses.into_values().map(weigh).collect();
        let is_vital = |word: &Word| word.is_in_message || word.is_in_title;
        words.sort_by(|left, right| {
            let by_weight = right.weight.total_cmp(&left.weight).then(left.token.cmp(&right.token));
            is_vital(right).cmp(&is_vital(left)).then(by_weight)
        });
        words.truncate(MOST_WORDS);
        words
    }
}

fn zones(text: &str, trace: &Trace) -> Vec<(Zone, String)> {
    let mut lines: Vec<(Zone, String)> = Vec::new();
    let (mut start, mut is_fenced, mut has_title, mut frame_indent) = (0, false, false, None);
    for line in text.split('\n') {
        let (bytes, is_frame) = (line.as_bytes(), trace.touches(start..start + line.len()));
        start += line.len() + 1;
        let indent = line.len() - line.trim_start().len();
        let is_frames_source = frame_indent.is_some_and(|above| indent > above);
        frame_indent = is_frame.then_some(indent);
        let zone = if line.trim_start().starts_with("```") && line.matches("```").count() == 1 {
            is_fenced = !is_fenced;
            continue;
        } else if is_frame || is_frames_source || has_title && LISTING.is_match(bytes) {
            Zone::Trace
        } else if identifiers(line).next().is_none() || !is_fenced && is_template(line) || has_title && is_version(line)
        {
            continue;
        } else if is_fenced || has_title && CODE.is_match(bytes) {
            Zone::Code
        } else if has_title {
            Zone::Prose
        } else {
            has_title = true;
            Zone::Title
        };
        lines.push((zone, line.to_owned()));
    }
    lines
}

fn is_template(line: &str) -> bool {
    TEMPLATE.is_match(line.as_bytes()) && spelled_as_code(line).next().is_none()
}

fn is_version(line: &str) -> bool {
    const MOST_WORDS_BEFORE: usize = 4;
    let before = line.split(|letter: char| letter.is_ascii_digit()).next().unwrap_or_default();
    VERSION.is_match(line.as_bytes()) && identifiers(before).count() <= MOST_WORDS_BEFORE
}

/// The identifiers that cannot be plain words: `line_total`, `lineTotal`, `.total`, `total(` or `` `total` ``.
pub(super) fn spelled_as_code(line: &str) -> impl Iterator<Item = &str> {
    let mut previous = None;
    line.split_inclusive(|letter| !is_in_identifier(letter)).filter_map(move |piece| {
        let name = piece.trim_end_matches(|letter| !is_in_identifier(letter));
        let after = piece[name.len()..].chars().next();
        let before = std::mem::replace(&mut previous, after);
        let has_hump = name.contains(char::is_lowercase) && name.chars().skip(1).any(char::is_uppercase);
        let is_marked = matches!(before, Some('.' | '`' | ':' | '#' | '>')) || matches!(after, Some('(' | '`'));
        identifiers(name).next().filter(|_| is_marked || has_hump || name.contains('_'))
    })
}

/// Calls `visit` with each part of each identifier that is not filler, its token, and whether it is a compound.
pub(super) fn for_each_subject(text: &str, mut visit: impl FnMut(&str, Token, bool)) {
    for identifier in identifiers(text).filter(|identifier| !is_filler(identifier)) {
        for_each_part(identifier, |part, is_compound| visit(part, Token::word(part), is_compound));
    }
}

pub(super) fn is_filler(identifier: &str) -> bool {
    static ALL: LazyLock<FxHashSet<&str>> = LazyLock::new(|| FILLER.split(' ').chain(CHATTER.split(' ')).collect());
    ALL.contains(identifier) || identifier.starts_with(char::is_uppercase) && ALL.contains(&*identifier.to_lowercase())
}

/// 1 for one use, and never more than `patience + 1`.
fn saturated(uses: f32, patience: f32) -> f32 {
    uses * (patience + 1.0) / (uses + patience)
}

pub(super) fn fixed(pattern: &str) -> regex::Regex {
    regex::Regex::new(pattern).expect("the pattern is valid")
}

/// Its classes are ASCII, which compile several times faster.
pub(super) fn ascii(pattern: &str) -> Regex {
    regex::bytes::RegexBuilder::new(pattern).unicode(false).build().expect("the pattern is valid")
}
