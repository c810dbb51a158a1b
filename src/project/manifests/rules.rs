//! Patterns of imports, each with the paths that it leads to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::located;

#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct PathRule {
    /// An import as written, in which one `*` stands for any text.
    pub pattern: String,
    /// The folder that `targets` start from.
    pub origin: String,
    /// Paths to try in order, with that text in place of `*`.
    pub targets: Vec<String>,
    /// It is of a package that a workspace lists.
    pub is_member: bool,
    /// It is of a package that may merely share its name with an outside one.
    pub yields: bool,
}

/// Rules by the text ahead of their `*`, so that the cost of a look-up does not grow with their number.
#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct RuleTable(BTreeMap<String, Vec<PathRule>>);

impl PathRule {
    pub fn new<'t>(pattern: impl Into<String>, origin: &str, targets: impl IntoIterator<Item = &'t str>) -> Self {
        let targets = targets.into_iter().map(str::to_owned).collect();
        Self { pattern: pattern.into(), origin: origin.to_owned(), targets, ..Self::default() }
    }

    /// The two rules that let a name stand for some paths, alone or at the start of an import.
    pub fn for_prefix(name: &str, origin: &str, paths: &[&str]) -> [Self; 2] {
        let (name, start) = (name.trim_end_matches(['/', '*']), |path: &&str| path.trim_end_matches('*').to_owned());
        let mut below = Self::new(if name.is_empty() { "*".to_owned() } else { format!("{name}/*") }, origin, []);
        below.targets = paths.iter().map(|path| start(path) + "/*").collect();
        [Self { targets: paths.iter().map(start).collect(), ..Self::new(name, origin, []) }, below]
    }

    pub fn paths(&self, filler: &str) -> impl Iterator<Item = String> {
        self.paths_from(&self.origin, &self.origin, filler)
    }

    /// As [`Self::paths`], for a manifest in `heir` that inherits the rule and has it start elsewhere.
    pub fn paths_from(&self, start: &str, heir: &str, filler: &str) -> impl Iterator<Item = String> {
        self.targets.iter().map(move |target| located(start, heir, &target.replace('*', filler)))
    }
}

impl RuleTable {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn all(&self) -> impl Iterator<Item = &PathRule> {
        self.0.values().flatten()
    }

    /// The rules that fit an import, each with what its `*` stands for. Those that spell out more of it come first.
    pub fn matching<'t, 'm>(&'t self, module: &'m str) -> impl Iterator<Item = (&'t PathRule, &'m str)> {
        let prefixes = (0..=module.len()).rev().filter_map(|end| module.get(..end));
        let rules = prefixes.filter_map(|prefix| self.0.get(prefix)).flatten();
        rules.filter_map(move |rule| Some((rule, filler_of(&rule.pattern, module)?)))
    }
}

impl Extend<PathRule> for RuleTable {
    fn extend<T: IntoIterator<Item = PathRule>>(&mut self, rules: T) {
        for rule in rules.into_iter().filter(|rule| !rule.targets.is_empty()) {
            let prefix = rule.pattern.split('*').next().unwrap_or_default();
            self.0.entry(prefix.to_owned()).or_default().push(rule);
        }
    }
}

/// What a pattern's `*` stands for in a text that fits it; nothing if it has none.
pub(crate) fn filler_of<'t>(pattern: &str, text: &'t str) -> Option<&'t str> {
    match pattern.split_once('*') {
        Some((before, after)) => text.strip_prefix(before)?.strip_suffix(after),
        None => (pattern == text).then_some(""),
    }
}
