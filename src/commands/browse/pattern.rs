//! Users' regular expressions, with limits on what they may cost.

use crate::commands::shared::{MAX_LINE_CHARS, clip};
use crate::error::{Error, Result};

const MAX_PATTERN_BYTES: usize = 64 << 10;
const MAX_COMPILED_BYTES: usize = 32 << 20;
/// On one line. Only look-around and back-references backtrack at all.
const MAX_BACKTRACKS: usize = 1_000_000;

pub(super) struct Pattern {
    text: String,
    engine: Engine,
}

enum Engine {
    /// With whether it means the same in a whole file as in each of its lines.
    Linear(regex::Regex, bool),
    Backtracking(Box<fancy_regex::Regex>),
}

impl Pattern {
    pub fn new(text: &str, ignore_case: bool) -> Result<Self> {
        let bad = |cause: String| Error::failed(format!("bad regex '{}': {cause}", clip(text, MAX_LINE_CHARS)));
        if text.len() > MAX_PATTERN_BYTES {
            return Err(bad(format!("it is longer than {MAX_PATTERN_BYTES} bytes; shorten it")));
        }
        let mut linear = regex::RegexBuilder::new(text);
        let engine = match linear.case_insensitive(ignore_case).multi_line(true).size_limit(MAX_COMPILED_BYTES).build()
        {
            Ok(regex) => Engine::Linear(regex, !["\\A", "\\z", "-m"].iter().any(|anchor| text.contains(anchor))),
            Err(regex::Error::CompiledTooBig(_)) => {
                return Err(bad("it is too large; use smaller repeat counts".into()));
            }
            Err(_) => {
                let mut builder = fancy_regex::RegexBuilder::new(text);
                builder
                    .case_insensitive(ignore_case)
                    .backtrack_limit(MAX_BACKTRACKS)
                    .delegate_size_limit(MAX_COMPILED_BYTES);
                let advice = |cause| {
                    bad(format!("{cause}; put a backslash before any of ()[]{{}}.*+?|^$ to match it literally"))
                };
                Engine::Backtracking(Box::new(builder.build().map_err(advice)?))
            }
        };
        Ok(Self { text: text.to_owned(), engine })
    }

    /// A quick test of a whole file: `false` only if no line of it matches.
    pub fn may_match(&self, text: &str) -> bool {
        !matches!(&self.engine, Engine::Linear(regex, true) if !regex.is_match(text))
    }

    /// The byte at which the first match in a line begins.
    pub fn find(&self, line: &str) -> Result<Option<usize>> {
        match &self.engine {
            Engine::Linear(regex, _) => Ok(regex.find(line).map(|found| found.start())),
            Engine::Backtracking(regex) => regex.find(line).map(|found| found.map(|found| found.start())).map_err(|_| {
                Error::failed(format!(
                    "regex '{}' is too costly: it backtracked over {MAX_BACKTRACKS} times on one line; avoid nested repeats",
                    clip(&self.text, MAX_LINE_CHARS)
                ))
            }),
        }
    }
}

/// The pattern with each `\|`, which is how plain grep spells "or", turned into `|`. `None` if it has none.
pub(super) fn as_alternation(pattern: &str) -> Option<String> {
    let parts: Vec<_> = pattern.split("\\\\").map(|part| part.replace("\\|", "|")).collect();
    Some(parts.join("\\\\")).filter(|changed| changed != pattern)
}
