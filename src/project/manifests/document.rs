//! A manifest's text, and the strings that selectors pick out of it.

use std::cell::RefCell;
use std::rc::Rc;

use regex::Regex;
use rustc_hash::FxHashMap;
use serde_json::Value;

use crate::language::{Manifest, ManifestFormat, Selector};

/// In a regex, the group that gives a [`Pick`] its name.
const NAME_GROUP: &str = "name";

#[derive(Default)]
pub(super) struct Document {
    /// Plain text is one string.
    tree: Value,
    is_text: bool,
    regexes: Rc<Regexes>,
}

/// A string that a selector found.
#[derive(Clone, Copy)]
pub(super) struct Pick<'d> {
    /// What the last `*` of a dotted key stood for, or what a regex's `name` group matched.
    pub name: &'d str,
    pub text: &'d str,
}

/// Each regex is compiled once, however many manifests it is run over. `languages check` reports a bad one.
#[derive(Default)]
pub(super) struct Regexes(RefCell<FxHashMap<String, Option<Rc<Regex>>>>);

impl Document {
    pub fn parse(mut text: String, kind: &Manifest, regexes: Rc<Regexes>) -> Result<Self, String> {
        if let Some(comments) = kind.comments.as_ref().and_then(|pattern| regexes.get(pattern)) {
            text = comments.replace_all(&text, "").into_owned();
        }
        let tree = match kind.format {
            ManifestFormat::Text => Value::String(text),
            ManifestFormat::Json => {
                jsonc_parser::parse_to_serde_value(&text, &Default::default()).map_err(|error| error.to_string())?
            }
            ManifestFormat::Toml => toml::from_str(&text).map_err(|error| {
                let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
                format!("{} on line {}", error.message(), memchr::memchr_iter(b'\n', before).count() + 1)
            })?,
        };
        Ok(Self { tree, is_text: kind.format == ManifestFormat::Text, regexes })
    }

    /// The value at a dotted key.
    pub fn value(&self, key: &str) -> Option<&Value> {
        key.split('.').try_fold(&self.tree, |value, part| value.get(part))
    }

    pub fn strings<'s>(&self, selectors: impl IntoIterator<Item = &'s Selector>) -> Vec<&str> {
        self.picks(selectors).into_iter().map(|pick| pick.text).collect()
    }

    pub fn picks<'s>(&self, selectors: impl IntoIterator<Item = &'s Selector>) -> Vec<Pick<'_>> {
        selectors.into_iter().flat_map(|selector| self.select(selector.steps())).collect()
    }

    fn select(&self, steps: &[String]) -> Vec<Pick<'_>> {
        let (start, regexes) = match steps {
            [key, regexes @ ..] if !self.is_text => (self.at_key(key), regexes),
            _ => (picks_in("", &self.tree), steps),
        };
        regexes.iter().fold(start, |picks, pattern| {
            picks.into_iter().flat_map(|pick| self.regexes.narrow(pick, pattern)).collect()
        })
    }

    fn at_key(&self, key: &str) -> Vec<Pick<'_>> {
        let mut found = vec![("", &self.tree)];
        for part in key.split('.') {
            for (name, value) in std::mem::take(&mut found) {
                match (part, value) {
                    ("*", Value::Object(entries)) => found.extend(entries.iter().map(|(key, value)| (&**key, value))),
                    ("*", Value::Array(items)) => found.extend(items.iter().map(|item| (name, item))),
                    _ => found.extend(value.get(part).map(|inner| (name, inner))),
                }
            }
        }
        found.into_iter().flat_map(|(name, value)| picks_in(name, value)).collect()
    }
}

/// A string, the strings of a list, or the keys of a table.
fn picks_in<'d>(name: &'d str, value: &'d Value) -> Vec<Pick<'d>> {
    let pick = |text| Pick { name, text };
    match value {
        Value::String(one) => vec![pick(one.as_str())],
        Value::Array(many) => many.iter().filter_map(Value::as_str).map(pick).collect(),
        Value::Object(entries) => entries.keys().map(String::as_str).map(pick).collect(),
        _ => Vec::new(),
    }
}

impl Regexes {
    fn get(&self, pattern: &str) -> Option<Rc<Regex>> {
        self.0.borrow_mut().entry(pattern.to_owned()).or_insert_with(|| Regex::new(pattern).ok().map(Rc::new)).clone()
    }

    /// For each match, the first unnamed group that took part in it, or all of it if there are no groups.
    fn narrow<'d>(&self, pick: Pick<'d>, pattern: &str) -> Vec<Pick<'d>> {
        let Some(regex) = self.get(pattern) else { return Vec::new() };
        let picks = regex.captures_iter(pick.text).filter_map(|found| {
            let mut groups = found.iter().zip(regex.capture_names()).skip(usize::from(found.len() > 1));
            let text = groups.find_map(|(group, label)| group.filter(|_| label != Some(NAME_GROUP)))?.as_str();
            Some(Pick { name: found.name(NAME_GROUP).map_or(pick.name, |name| name.as_str()), text })
        });
        picks.collect()
    }
}

/// Every string in a value, in the order written, except that those under one of `last_keys` come after the others.
pub(super) fn leaves<'v>(value: &'v Value, last_keys: &[String]) -> Vec<&'v str> {
    let (mut found, mut pending) = (Vec::new(), vec![(None, value)]);
    while let Some((delay, value)) = pending.pop() {
        match value {
            Value::String(text) => found.push((delay, text.as_str())),
            Value::Array(items) => pending.extend(items.iter().rev().map(|item| (delay, item))),
            Value::Object(entries) => pending.extend(
                entries.iter().rev().map(|(key, value)| (delay.max(last_keys.iter().position(|k| k == key)), value)),
            ),
            _ => {}
        }
    }
    found.sort_by_key(|(delay, _)| *delay);
    found.into_iter().map(|(_, text)| text).collect()
}
