//! Turns one file's text into its facts.

mod analysis;

pub(crate) use analysis::{Analysis, analyse};

use crate::error::Result;
use crate::language::Language;
use crate::model::Facts;

/// `text` is decoded, with `\n` line ends. Fails if the language is unusable or parsing is past its limit.
pub(crate) fn extract(language: &Language, _text: &str) -> Result<Facts> {
    language.query()?;
    Ok(Facts::default())
}
