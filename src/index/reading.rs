//! What becomes of one file: its facts, or the reason that it has none.

use std::io;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::SkipReason;
use super::cache::{Cache, Document};
use super::packed::{Packed, facts_hash};
use crate::language::{Language, LanguageId};
use crate::project::other_files::{Treatment, treatment};
use crate::project::walk::{Sighting, has_vanished};
use crate::project::{Detector, Stamp, Workspace, decode, digest_of, is_minified, paths, read_bytes, read_head};

/// Holds even for a file that the user names, since a syntax tree takes some forty times the size of its text.
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;
/// Code that is too large to parse still has its words indexed, up to this size.
const MAX_SKIPPED_BYTES: u64 = 64 << 20;
/// Enough to tell a binary, or to find a shebang line.
const HEAD_BYTES: usize = 8 << 10;

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    /// The file's stamp, mixed with all else that the outcome depends on. `None` has the file read again.
    stamp: Option<Stamp>,
    pub outcome: Outcome,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Outcome {
    #[default]
    Vanished,
    /// Not code, and of no interest as text.
    NotCode,
    /// Not code, and minified.
    PassedOver,
    /// Not code.
    Text(Words),
    /// Not code, and too large or unreadable.
    UnreadText(SkipReason),
    Indexed(Indexed),
    Skipped {
        reason: SkipReason,
        detail: String,
        language: Option<u16>,
        words: Option<Words>,
    },
}

/// Where the words of a text without facts are posted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Words {
    #[serde(with = "postcard::fixint::le")]
    pub hash: u64,
    /// `None` while they are only in memory.
    pub document: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Indexed {
    pub language: u16,
    #[serde(with = "postcard::fixint::le")]
    pub content_hash: u64,
    #[serde(with = "postcard::fixint::le")]
    pub facts_hash: u64,
    pub document: Document,
}

/// Why a file is looked at, which decides the checks that it is spared.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Interest {
    Walked,
    /// By `force_include`. It is read even if it is minified.
    Forced,
    /// By the user. It is read even if it is minified or too large.
    Named,
    /// For mentions alone. It is never code.
    Words,
}

/// A file to open.
pub(super) struct Job {
    pub path: String,
    pub interest: Interest,
    pub size: u64,
    pub stamp: Option<Stamp>,
}

pub(super) struct Reader {
    pub detector: Detector,
    max_bytes: u64,
    digest: u64,
}

impl Outcome {
    pub fn indexed(&self) -> Option<&Indexed> {
        if let Self::Indexed(indexed) = self { Some(indexed) } else { None }
    }

    /// The document that it keeps alive.
    pub fn document(&self) -> Option<u32> {
        match self {
            Self::Indexed(indexed) => indexed.document.id,
            Self::Text(words) | Self::Skipped { words: Some(words), .. } => words.document,
            _ => None,
        }
    }

    /// Takes the ID that its facts or words were stored under, given their hash.
    pub fn learn_document(&mut self, stored: impl Fn(u64) -> Option<u32>) {
        match self {
            Self::Indexed(indexed) => indexed.document.id = stored(indexed.facts_hash),
            Self::Text(words) | Self::Skipped { words: Some(words), .. } => words.document = stored(words.hash),
            _ => {}
        }
    }

    /// Whether a file that [`Reader::read_text`] found no facts in can hold mentions.
    pub fn wants_words(&self, path: &str, text: &str) -> bool {
        match self {
            Self::NotCode => treatment(path) == Treatment::Text && !is_minified(paths::split(path).1, text),
            Self::Skipped { reason, .. } => *reason != SkipReason::Minified,
            _ => false,
        }
    }

    fn with_words(self, text: &str, cache: Option<&Cache>) -> (Self, Option<Packed>) {
        let hash = xxh3_64(text.as_bytes());
        let document = cache.and_then(|cache| cache.document(hash).ok()??.id);
        let words = Words { hash, document };
        let outcome = match self {
            Self::Skipped { reason, detail, language, .. } => {
                Self::Skipped { reason, detail, language, words: Some(words) }
            }
            _ => Self::Text(words),
        };
        (outcome, document.is_none().then(|| Packed::of_words(text, hash)))
    }

    fn skipped(reason: SkipReason, detail: impl ToString) -> Self {
        Self::Skipped { reason, detail: detail.to_string(), language: None, words: None }
    }
}

impl Reader {
    pub fn new(detector: Detector, workspace: Option<&Workspace>) -> Self {
        let configured = workspace.map(|workspace| u64::from(workspace.config().max_file_kb) * 1024);
        let max_bytes = configured.unwrap_or(MAX_FILE_BYTES).min(MAX_FILE_BYTES);
        Self { digest: digest_of((detector.digest(), detector.overriding(), max_bytes)), detector, max_bytes }
    }

    /// The reading of a file, if that can be told without opening it.
    pub fn recall(
        &self,
        name: &str,
        interest: Interest,
        sighting: &Sighting,
        last: Option<&Reading>,
    ) -> Option<Reading> {
        let outcome = match sighting {
            Sighting::File { stamp, .. } => {
                let holds =
                    |last: &&Reading| last.stamp.is_some() && last.stamp == self.mixed(*stamp, interest, &last.outcome);
                return last.filter(holds).cloned();
            }
            Sighting::Vanished => Outcome::Vanished,
            _ if !self.is_code_name(name, interest) => Outcome::NotCode,
            Sighting::Link => Outcome::skipped(SkipReason::Link, ""),
            Sighting::Unreadable(cause) => Outcome::skipped(SkipReason::Unreadable, cause),
        };
        Some(Reading { stamp: None, outcome })
    }

    /// Also gives the facts, if they were not in the cache.
    pub fn read(&self, workspace: &Workspace, cache: Option<&Cache>, job: &Job) -> (Reading, Option<Packed>) {
        let name = paths::split(&job.path).1;
        let (outcome, packed) = match self.text(workspace, job) {
            Ok(Ok(text)) => match self.read_text(name, &text, job.interest, cache) {
                (outcome, _) if outcome.wants_words(&job.path, &text) => outcome.with_words(&text, cache),
                (Outcome::NotCode, _) => (Outcome::PassedOver, None),
                read => read,
            },
            Ok(Err(outcome)) => (outcome, None),
            // These can mend with no change to the file, so they get no stamp.
            Err(error) if has_vanished(&error) => return (Reading::default(), None),
            Err(_) if !self.is_code_name(name, job.interest) => {
                return (Reading { stamp: None, outcome: Outcome::UnreadText(SkipReason::Unreadable) }, None);
            }
            Err(error) => {
                return (Reading { stamp: None, outcome: Outcome::skipped(SkipReason::Unreadable, error) }, None);
            }
        };
        let may_mend = matches!(outcome, Outcome::Skipped { reason: SkipReason::UnusableLanguage, .. });
        (Reading { stamp: self.mixed(job.stamp, job.interest, &outcome).filter(|_| !may_mend), outcome }, packed)
    }

    pub fn read_text(
        &self,
        name: &str,
        text: &str,
        interest: Interest,
        cache: Option<&Cache>,
    ) -> (Outcome, Option<Packed>) {
        let Some(language) = self.detect(name, text, interest) else {
            return (Outcome::NotCode, None);
        };
        if let Some(outcome) = self.too_large(text.len() as u64, interest) {
            return (outcome, None);
        }
        if interest == Interest::Walked && is_minified(name, text) {
            return (Outcome::skipped(SkipReason::Minified, ""), None);
        }
        let content_hash = xxh3_64(text.as_bytes());
        let facts_hash = facts_hash(content_hash, language);
        let indexed =
            |document| Outcome::Indexed(Indexed { language: language.id.0, content_hash, facts_hash, document });
        // Trouble here is met again, and dealt with, when the facts are stored.
        if let Some(Ok(Some(document))) = cache.map(|cache| cache.document(facts_hash)) {
            return (indexed(document), None);
        }
        match Packed::extract(language, text, facts_hash) {
            Ok(packed) => (indexed(Document { id: None, summary: packed.summary }), Some(packed)),
            Err(error) => {
                let reason =
                    if language.query().is_ok() { SkipReason::ParseFailed } else { SkipReason::UnusableLanguage };
                (
                    Outcome::Skipped { reason, detail: error.to_string(), language: Some(language.id.0), words: None },
                    None,
                )
            }
        }
    }

    /// The file's text, or the outcome that makes it needless.
    fn text(&self, workspace: &Workspace, job: &Job) -> io::Result<Result<String, Outcome>> {
        let (name, place) = (paths::split(&job.path).1, workspace.absolute(&job.path));
        let is_code_name = self.is_code_name(name, job.interest);
        if let Some(outcome) = self.too_large(job.size, job.interest) {
            if !is_code_name {
                let Some(head) = decode(read_head(&place, HEAD_BYTES)?) else { return Ok(Err(Outcome::NotCode)) };
                if self.detect(name, &head, job.interest).is_none() {
                    return Ok(Err(Outcome::UnreadText(SkipReason::TooLarge)));
                }
            }
            if job.size > MAX_SKIPPED_BYTES {
                return Ok(Err(outcome));
            }
        }
        let binary = || if is_code_name { Outcome::skipped(SkipReason::Binary, "") } else { Outcome::NotCode };
        Ok(decode(read_bytes(&place, MAX_FILE_BYTES)?).ok_or_else(binary))
    }

    fn is_code_name(&self, name: &str, interest: Interest) -> bool {
        interest != Interest::Words && self.detector.is_code_name(name)
    }

    fn detect(&self, name: &str, text: &str, interest: Interest) -> Option<&Language> {
        let is_named = interest == Interest::Named;
        // A `#!` line makes code only of a file without an extension.
        let may_be_code = is_named || (interest != Interest::Words && self.detector.may_be_code(name));
        may_be_code.then(|| self.detector.language(name, text, is_named))?
    }

    fn too_large(&self, size: u64, interest: Interest) -> Option<Outcome> {
        let limit = if interest == Interest::Named { MAX_FILE_BYTES } else { self.max_bytes };
        let name = if limit == MAX_FILE_BYTES { "the most that is ever read" } else { "max_file_kb" };
        let detail = || format!("{} KB; {name} is {}", size.div_ceil(1024), limit / 1024);
        (size > limit).then(|| Outcome::skipped(SkipReason::TooLarge, detail()))
    }

    fn mixed(&self, stamp: Option<Stamp>, interest: Interest, outcome: &Outcome) -> Option<Stamp> {
        let language = match outcome {
            Outcome::Indexed(indexed) => Some(indexed.language),
            Outcome::Skipped { language, .. } => *language,
            _ => None,
        };
        // An ID from an earlier set of languages may be out of range; `digest` differs then anyway.
        let version = language.map_or(0, |id| self.detector.languages().version_of(LanguageId(id)));
        Some(stamp?.mixed([self.digest, interest as u64, version]))
    }

    pub fn language(&self, id: u16) -> &Language {
        self.detector.languages().get(LanguageId(id))
    }
}
