//! The keys of an entry with their values, which are parsed only when settings are made from them.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue, Deserializer, ValueDeserializer};

use super::layer::{BuiltInPair, Origin, SettingsFile};
use super::{Settings, is_language_name, suggestion};
use crate::error::{Error, Result};

/// The one table that merges key by key, so that changing a rule keeps the others.
pub(super) const RULES_KEY: &str = "rules";

/// One key and its value, as a layer has it.
#[derive(Clone)]
pub(super) struct Pair {
    pub file: Arc<SettingsFile>,
    pub key: Cow<'static, str>,
    offset: usize,
    /// As TOML.
    value: Cow<'static, str>,
}

pub(super) type Pairs = BTreeMap<Cow<'static, str>, Pair>;

/// What one file says of one entry.
pub(super) struct Section {
    pub name: String,
    pub offset: usize,
    pub pairs: Vec<Pair>,
    /// One for each key that is wrong, and so left out.
    pub problems: Vec<Error>,
}

/// Fails if the file is not TOML, or not made of tables.
pub(super) fn sections_of(file: &Arc<SettingsFile>) -> Result<Vec<Section>> {
    if let Some(pairs) = file.pairs {
        let pair = |&(_, key, offset, value): &BuiltInPair| Pair {
            file: file.clone(),
            key: key.into(),
            offset,
            value: value.into(),
        };
        let section = |own: &[BuiltInPair]| Section {
            name: own[0].0.to_owned(),
            offset: own[0].2,
            pairs: own.iter().map(pair).collect(),
            problems: Vec::new(),
        };
        return Ok(pairs.chunk_by(|one, other| one.0 == other.0).map(section).collect());
    }
    let mut sections = Vec::new();
    for (name, value) in DeTable::parse(&file.text).map_err(|error| located(file, &error))?.into_inner() {
        let offset = name.span().start;
        let DeValue::Table(table) = value.into_inner() else {
            return Err(file.fault(offset, &format!("'{name}' belongs to no language; put it under a `[NAME]` header")));
        };
        if !is_language_name(name.get_ref()) {
            return Err(file.fault(offset, "a language's name is made of letters, digits, '_' and '-'"));
        }
        let (mut written, mut problems) = (Vec::from_iter(table), Vec::new());
        written.sort_by_key(|(key, _)| key.span().start);
        let checked = written.into_iter().map(|(key, value)| Pair::checked(file, key, value));
        let pairs = checked.filter_map(|pair| pair.map_err(|problem| problems.push(problem)).ok()).collect();
        sections.push(Section { name: name.get_ref().to_string(), offset, pairs, problems });
    }
    Ok(sections)
}

pub(super) fn overlay(pairs: &mut Pairs, mut pair: Pair) {
    if pair.key == RULES_KEY
        && let Some(toml::Value::Table(mut rules)) = pairs.get(RULES_KEY).and_then(Pair::value)
        && let Some(toml::Value::Table(later)) = pair.value()
    {
        rules.extend(later);
        pair.value = toml::Value::Table(rules).to_string().into();
    }
    pairs.insert(pair.key.clone(), pair);
}

pub(super) fn settings_from<'p>(pairs: impl IntoIterator<Item = &'p Pair>) -> Result<Settings, toml::de::Error> {
    let parsed = |pair: &'p Pair| Ok((Spanned::new(0..0, Cow::Borrowed(&*pair.key)), DeValue::parse(&pair.value)?));
    deserialized(pairs.into_iter().map(parsed).collect::<Result<_, toml::de::Error>>()?)
}

fn deserialized(table: DeTable) -> Result<Settings, toml::de::Error> {
    Settings::deserialize(Deserializer::from(Spanned::new(0..0, table)))
}

impl Pair {
    fn checked(file: &Arc<SettingsFile>, key: Spanned<DeString>, value: Spanned<DeValue>) -> Result<Self> {
        let (offset, name) = (key.span().start, key.get_ref().to_string());
        let fault = |what: &str| file.fault(offset, what);
        if file.origin == Origin::Project && name == "grammar_library" {
            return Err(fault(
                "a project's own files cannot load native code; \
                 name the grammar_library in your own languages.toml, or pass this folder as --languages",
            ));
        }
        let settings =
            deserialized(DeTable::from_iter([(key, value.clone())])).map_err(|error| located(file, &error))?;
        check_regexes(settings, &name, fault)?;
        let value = toml::Value::deserialize(ValueDeserializer::from(value)).map_err(|error| located(file, &error))?;
        Ok(Self { file: file.clone(), key: name.into(), offset, value: value.to_string().into() })
    }

    pub fn origin(&self) -> Origin {
        self.file.origin
    }

    pub fn value(&self) -> Option<toml::Value> {
        self.value.parse().ok()
    }

    pub fn fault(&self, what: &str) -> Error {
        self.file.fault(self.offset, what)
    }
}

fn check_regexes(settings: Settings, key: &str, fault: impl Fn(&str) -> Error) -> Result<()> {
    let of_usage = settings.names.patterns().chain(settings.entry_points.patterns());
    let of_runners = settings.test_runners.iter().flat_map(|runner| runner.patterns());
    for pattern in of_usage.chain(of_runners).chain(settings.testing.patterns()).chain(&settings.implicit_methods) {
        pattern.regex().map_err(|cause| fault(&format!("{key}: {cause}")))?;
    }
    if let Some(claim) = settings.claims {
        regex::Regex::new(&claim.pattern).map_err(|cause| fault(&format!("claims.pattern: {cause}")))?;
    }
    for rule in settings.rewrite_keys {
        regex::Regex::new(&rule.pattern).map_err(|cause| fault(&format!("rewrite_keys: {cause}")))?;
    }
    Ok(())
}

fn located(file: &SettingsFile, error: &toml::de::Error) -> Error {
    // serde lists every key that it expected, in backticks: too many to read.
    let message = match error.message().strip_prefix("unknown field ") {
        Some(rest) => {
            let mut quoted = rest.split('`').skip(1).step_by(2);
            let key = quoted.next().unwrap_or_default();
            format!("unknown key '{key}'{} (docs/queries.md lists the keys)", suggestion(key, quoted))
        }
        None => error.message().to_owned(),
    };
    file.fault(error.span().unwrap_or_default().start, &message)
}
