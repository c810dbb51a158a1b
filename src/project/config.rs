//! `codenav.toml`.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess, Visitor};

use super::read_text;
use crate::error::{Attempt, Error, Result};

pub(crate) const CONFIG_FILE: &str = "codenav.toml";

/// What `codenav init` writes. Every key is commented out, so it changes nothing until it is edited.
pub(crate) const CONFIG_TEMPLATE: &str = r#"# Settings for codenav. This file also marks the top of the project.
# Flags beat the environment (CODENAV_ROOT, CODENAV_MAX_FILE_KB), which beats this file.

# The folders to answer from when no --root is given, relative to this file.
# root = ["src", "tests"]

# The next three take names ("vendor"), which match at any depth, and globs ("*_pb2.py", "web/generated/**").
# A pattern with a slash starts at the top of the project. A folder stands for all that is in it.

# If not empty, only these are read.
# include = ["src", "*.py"]

# Never read, besides what git ignores, hidden folders, node_modules and virtual environments.
# exclude = ["vendor", "*_pb2.py"]

# Read whatever the other rules on names say.
# force_include = [".github/scripts"]

# Larger files are skipped; `codenav doctor` counts them.
# max_file_kb = 4096

# With false, no cache is kept and every command parses every file.
# incremental = true

# Extensions or whole file names, and their language. `codenav languages` lists the languages.
# language_map = { ".inc" = "php", "SConstruct" = "python" }
"#;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Config {
    #[serde(deserialize_with = "one_or_many")]
    pub root: Vec<String>,
    #[serde(deserialize_with = "one_or_many")]
    pub include: Vec<String>,
    #[serde(deserialize_with = "one_or_many")]
    pub exclude: Vec<String>,
    #[serde(deserialize_with = "one_or_many")]
    pub force_include: Vec<String>,
    pub max_file_kb: u32,
    pub incremental: bool,
    pub language_map: BTreeMap<String, String>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            root: Vec::new(),
            include: Vec::new(),
            exclude: Vec::new(),
            force_include: Vec::new(),
            max_file_kb: 4096,
            incremental: true,
            language_map: BTreeMap::new(),
        }
    }
}

impl Config {
    /// `shown` is how messages name the file.
    pub(super) fn load(file: &Path, shown: &str) -> Result<Self> {
        let text = read_text(file).attempting(|| format!("cannot read the config file {shown}"))?;
        let config: Self = toml::from_str(&text).map_err(|error| {
            let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
            let line = memchr::memchr_iter(b'\n', before).count() + 1;
            let cause = error.message().replace("unknown field", "unknown key").replace("u32", "a whole number");
            Error::failed(format!("{shown}:{line}: {cause}"))
        })?;
        if config.max_file_kb == 0 {
            return Err(Error::failed(format!("{shown}: max_file_kb = 0 would skip every file; the default is 4096")));
        }
        Ok(config)
    }

    pub(super) fn obey_environment(&mut self) -> Result<()> {
        if let Some(value) = super::workspace::variable("CODENAV_MAX_FILE_KB") {
            let value = value.to_string_lossy();
            self.max_file_kb = value.trim().parse().ok().filter(|size| *size > 0).ok_or_else(|| {
                Error::failed(format!("CODENAV_MAX_FILE_KB is '{value}'; give a number of kilobytes, such as 4096"))
            })?;
        }
        Ok(())
    }
}

fn one_or_many<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    struct Strings;

    impl<'de> Visitor<'de> for Strings {
        type Value = Vec<String>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("a string or a list of strings")
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<Self::Value, E> {
            Ok(vec![text.to_owned()])
        }

        fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
            Vec::deserialize(de::value::SeqAccessDeserializer::new(items))
        }
    }

    deserializer.deserialize_any(Strings)
}
