//! Compiles `.scm` files and runs them on a syntax tree.

use std::borrow::Cow;

use super::Settings;
use crate::error::Result;

#[derive(Debug, Clone)]
pub(crate) struct QueryFile {
    /// The path that errors show.
    pub origin: String,
    pub text: Cow<'static, str>,
}

pub(crate) struct Query;

impl Query {
    pub fn compile(_grammar: tree_sitter::Language, _files: &[QueryFile], _settings: &Settings) -> Result<Self> {
        Ok(Self)
    }
}
