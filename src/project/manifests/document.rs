//! A manifest's text, as values that keys can be looked up in.

use regex::Regex;
use serde_json::Value;

use crate::language::ManifestFormat;

pub(super) enum Document {
    Tree(Value),
    Text(String),
}

impl Document {
    pub fn parse(text: String, format: ManifestFormat) -> Result<Self, String> {
        match format {
            ManifestFormat::Text => Ok(Self::Text(text)),
            ManifestFormat::Json => jsonc_parser::parse_to_serde_value(&text, &Default::default())
                .map(Self::Tree)
                .map_err(|error| error.to_string()),
            ManifestFormat::Toml => toml::from_str(&text).map(Self::Tree).map_err(|error| {
                let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
                format!("{} on line {}", error.message(), memchr::memchr_iter(b'\n', before).count() + 1)
            }),
        }
    }

    /// The value at a dotted key.
    pub fn value(&self, key: &str) -> Option<&Value> {
        match self {
            Self::Tree(tree) => key.split('.').try_fold(tree, |value, part| value.get(part)),
            Self::Text(_) => None,
        }
    }

    /// The string or strings at a key. In plain text a key is a regex, whose group gives one for each match.
    pub fn strings(&self, key: &str) -> Vec<&str> {
        match (self, self.value(key)) {
            (Self::Text(text), _) => {
                let Ok(regex) = Regex::new(key) else { return Vec::new() };
                regex.captures_iter(text).filter_map(|found| Some(found.get(1)?.as_str())).collect()
            }
            (_, Some(Value::String(one))) => vec![one],
            (_, Some(Value::Array(many))) => many.iter().filter_map(Value::as_str).collect(),
            _ => Vec::new(),
        }
    }
}

/// Every string in a value, in the order written.
pub(super) fn leaves(value: &Value) -> Vec<&str> {
    let (mut found, mut pending) = (Vec::new(), vec![value]);
    while let Some(value) = pending.pop() {
        match value {
            Value::String(text) => found.push(text.as_str()),
            Value::Array(items) => pending.extend(items.iter().rev()),
            Value::Object(entries) => pending.extend(entries.values().rev()),
            _ => {}
        }
    }
    found
}
