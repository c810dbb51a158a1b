//! The file format. Every later version must read what this one writes, and must compute the same hashes.

use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Raised only for a change that this version would misread. New optional keys do not need it.
const FORMAT: i64 = 1;

/// A note or a workflow as it is stored. It has no timestamp, so that branches that write the same note merge cleanly.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    format: i64,
    /// The name that makes it a workflow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub workflow: Option<String>,
    pub summary: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
    pub about: Vec<Anchor>,
}

/// A file or a symbol, as the note's writer saw it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Anchor {
    /// Relative to the project, with `/`.
    pub path: String,
    /// The qualified name. Namesakes are told apart by `symbol_hash`, since their order may change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol: Option<String>,
    pub file_hash: TextHash,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub symbol_hash: Option<TextHash>,
}

/// XXH3-64 of decoded text with `\n` line ends, so that a checkout with other line ends agrees.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct TextHash(pub u64);

impl TextHash {
    pub fn of(text: &str) -> Self {
        Self(xxh3_64(text.as_bytes()))
    }
}

impl From<TextHash> for String {
    fn from(hash: TextHash) -> Self {
        format!("xxh3:{:016x}", hash.0)
    }
}

impl TryFrom<String> for TextHash {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let value = text.strip_prefix("xxh3:").and_then(|digits| u64::from_str_radix(digits, 16).ok());
        value.map(Self).ok_or_else(|| "a hash is `xxh3:` and 16 hexadecimal digits".into())
    }
}

impl Anchor {
    pub fn file(path: &str, text: &str) -> Self {
        Self { path: path.into(), symbol: None, file_hash: TextHash::of(text), symbol_hash: None }
    }

    pub fn with_symbol(self, qualified_name: String, source: &str) -> Self {
        Self { symbol: Some(qualified_name), symbol_hash: Some(TextHash::of(source)), ..self }
    }

    fn check(&self) -> Result<(), String> {
        let mut components = Path::new(&self.path).components();
        if self.path.is_empty() || !components.all(|component| matches!(component, Component::Normal(_))) {
            return Err(format!("'{}' is not a path inside the project", self.path));
        }
        if self.symbol.is_some() != self.symbol_hash.is_some() {
            return Err("`symbol` and `symbol_hash` go together".into());
        }
        Ok(())
    }
}

impl Record {
    pub fn note(summary: String, anchor: Anchor, session: Option<String>) -> Self {
        Self { format: FORMAT, workflow: None, summary, session, about: vec![anchor] }
    }

    pub fn workflow(name: String, description: String, files: Vec<Anchor>, session: Option<String>) -> Self {
        Self { format: FORMAT, workflow: Some(name), summary: description, session, about: files }
    }

    /// The error says what is wrong and what to do.
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Header {
            format: i64,
        }

        let damaged = |problem: String| format!("it is damaged ({problem}); repair or delete it");
        let located = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            damaged(format!("line {}: {}", before.matches('\n').count() + 1, error.message()))
        };
        if text.lines().any(|line| line.starts_with("<<<<<<< ")) && toml::from_str::<Header>(text).is_err() {
            return Err("it has a merge conflict; resolve it".into());
        }
        match toml::from_str::<Header>(text).map_err(located)?.format {
            FORMAT => {}
            newer if newer > FORMAT => {
                return Err(format!(
                    "it is in format {newer}, and this codenav reads format {FORMAT}; upgrade codenav"
                ));
            }
            other => return Err(damaged(format!("there is no format {other}"))),
        }
        let record: Self = toml::from_str(text).map_err(located)?;
        if record.about.is_empty() {
            return Err(damaged("it is about nothing".into()));
        }
        record.about.iter().try_for_each(Anchor::check).map_err(damaged)?;
        Ok(record)
    }

    pub(super) fn to_text(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }

    /// Whether this is a newer copy of the other.
    pub(super) fn supersedes(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }

    /// A name for its file that is the same wherever it is written. Another `attempt` gives another name.
    pub(super) fn id(&self, attempt: u64) -> String {
        let subject = self.about.first().map_or("", |anchor| match &anchor.symbol {
            Some(symbol) => symbol,
            None => anchor.path.rsplit('/').next().unwrap_or_default(),
        });
        let title = self.workflow.as_deref().unwrap_or(subject);
        let words = title.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut slug = words.collect::<Vec<_>>().join("-").to_ascii_lowercase();
        slug.truncate(32);
        let slug = if slug.is_empty() { "note" } else { slug.trim_end_matches('-') };
        format!("{slug}-{:08x}", xxh3_64_with_seed(self.identity().join("\0").as_bytes(), attempt) as u32)
    }

    fn identity(&self) -> Vec<&str> {
        if let Some(name) = &self.workflow {
            return vec![name];
        }
        let subjects =
            self.about.iter().flat_map(|anchor| [&anchor.path, anchor.symbol.as_deref().unwrap_or_default()]);
        subjects.chain([self.summary.as_str()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn sample(summary: String, symbol: String) -> Record {
        Record::note(summary, Anchor::file("a/b.py", "text").with_symbol(symbol, "source"), Some("s".into()))
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

        #[test]
        fn any_text_survives_the_format(summary in "(?s)(.|\"\"\"|'''|\r\n|\n<<<<<<< a)*", symbol in ".*") {
            let record = sample(summary, symbol);
            prop_assert!(record.id(0).bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'));
            prop_assert_eq!(Record::parse(&record.to_text().unwrap()), Ok(record));
        }

        #[test]
        fn a_mutated_note_is_refused_or_stays_in_the_project(
            start in 0..160_usize,
            length in 0..20_usize,
            insert in "(?s)(.|\\.\\./|/){0,4}",
        ) {
            let mut text = sample("summary".into(), "A.b".into()).to_text().unwrap();
            text.replace_range(start.min(text.len())..(start + length).min(text.len()), &insert);
            for anchor in Record::parse(&text).map(|record| record.about).unwrap_or_default() {
                prop_assert!(!anchor.path.starts_with('/') && anchor.path.split('/').all(|part| part != ".."));
            }
        }
    }
}
