//! Facts as compressed bytes: the form that is stored, and that is kept in memory when there is nowhere to store it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rustc_hash::FxHashSet;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::error::{Attempt, Error, Result};
use crate::extract::extract;
use crate::language::Language;
use crate::model::{Key, words};
use crate::project::digest_of;

pub(crate) struct Packed {
    /// See [`facts_hash`].
    pub hash: u64,
    pub summary: Summary,
    pub keys: Vec<Key>,
    parts: [Box<[u8]>; 2],
}

/// The parts load apart, since most files that a request touches are only looked at from outside.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Interface,
    Body,
}

impl Part {
    pub const ALL: [Self; 2] = [Self::Interface, Self::Body];
}

/// What is known of a file without loading its facts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub symbols: u32,
    /// Extraction reached a limit.
    pub partial: bool,
}

impl Packed {
    pub fn extract(language: &Language, text: &str, hash: u64) -> Result<Self> {
        contained(|| {
            let facts = extract(language, text)?;
            let interface = &facts.interface;
            let summary = Summary { symbols: interface.definitions.len() as u32, partial: interface.health.partial };
            let loose = facts.body.loose.iter().map(|span| span.of(text));
            let keys = with_words(facts.keys(), loose);
            Ok(Self { hash, summary, keys, parts: [pack(interface, text)?, pack(&facts.body, text)?] })
        })
    }

    /// A text that has no facts, only the keys of its words.
    pub fn of_words(text: &str, hash: u64) -> Self {
        let summary = Summary { symbols: 0, partial: false };
        Self { hash, summary, keys: with_words(Vec::new(), [text].into_iter()), parts: Default::default() }
    }

    pub fn part(&self, part: Part) -> &[u8] {
        &self.parts[part as usize]
    }

    /// Roughly its bytes in memory.
    pub fn weight(&self) -> usize {
        self.parts.iter().map(|part| part.len()).sum::<usize>() + size_of_val(&self.keys[..])
    }
}

/// Names the facts of a text in a language. The engine's version is that of the whole cache.
pub(super) fn facts_hash(content_hash: u64, language: &Language) -> u64 {
    digest_of((content_hash, language.fingerprint()))
}

pub(super) fn unpack<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(&lz4_flex::decompress_size_prepended(bytes).ok()?).ok()
}

/// Sorted and distinct.
fn with_words<'t>(mut keys: Vec<Key>, texts: impl Iterator<Item = &'t str>) -> Vec<Key> {
    keys.extend(texts.flat_map(words).map(|(_, word)| Key::writes(word)).collect::<FxHashSet<_>>());
    keys.sort_unstable();
    keys.dedup();
    keys
}

/// A panic in extraction is a bug, but it costs only the one file.
fn contained<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let report = |_| Err(Error::failed("codenav failed on it; please report this, with the file"));
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(report)
}

fn pack(part: &impl Serialize, text: &str) -> Result<Box<[u8]>> {
    let bytes =
        postcard::to_extend(part, Vec::with_capacity(text.len() / 2)).attempting(|| "cannot pack facts".into())?;
    Ok(lz4_flex::compress_prepend_size(&bytes).into())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_panic_becomes_an_error() {
        assert!(super::contained::<()>(|| panic!("a bug")).unwrap_err().to_string().contains("please report"));
    }
}
