//! Finds what a pattern says in vain: parts and properties that none of its captures heeds, and nameless definitions.

use super::vocabulary::Entry;
use super::{Capture, Pattern, Query, QueryFile};

/// These say something of their own node, whatever subject they are with.
const SELF_STANDING_PARTS: [Capture; 2] = [Capture::Base, Capture::Owner];

impl Query {
    /// Each with its `file:line`. They are warnings, since the query works all the same.
    pub fn idle_words(&self, files: &[QueryFile]) -> Vec<String> {
        let mut warnings = Vec::new();
        for pattern in &self.patterns {
            let found = idle_parts(pattern).chain(idle_properties(pattern)).chain(self.nameless_definition(pattern));
            warnings.extend(found.map(|what| format!("{}:{}: {what}", files[pattern.file].origin, pattern.line)));
        }
        warnings
    }

    /// A pattern may leave the name to another that starts at the same kind of node, or that has a name and no subject.
    fn nameless_definition(&self, pattern: &Pattern) -> Option<String> {
        let names = |pattern: &Pattern| {
            pattern.properties.name.is_some()
                || pattern.captures.iter().any(|capture| matches!(capture, Capture::Name | Capture::Pattern))
        };
        let takes_name = |entry: &&Entry| entry.capture.is_definition() && entry.parts.contains(&Capture::Name);
        let definition = entries(pattern).find(takes_name).filter(|_| !names(pattern))?;
        let kinds = pattern.root.starting_kinds().unwrap_or_default();
        let completes = |other: &&Pattern| {
            other.captures.iter().all(|capture| !capture.is_subject() || *capture == Capture::Of)
                || (other.captures.iter().any(|capture| capture.is_definition())
                    && other.root.starting_kinds().is_none_or(|others| others.iter().any(|kind| kinds.contains(kind))))
        };
        let is_named = self.patterns.iter().filter(completes).any(names);
        (!is_named).then(|| format!("@{} has no @name, so it defines nothing", definition.name))
    }
}

fn entries(pattern: &Pattern) -> impl Iterator<Item = &'static Entry> {
    pattern.captures.iter().filter_map(|capture| capture.entry())
}

fn idle_parts(pattern: &Pattern) -> impl Iterator<Item = String> {
    let subjects: Vec<_> = entries(pattern).filter(|entry| entry.capture.is_subject()).collect();
    // With no subject, parts go to a declaration around them.
    let takers = if subjects.is_empty() { Vec::from_iter(Capture::Of.entry()) } else { subjects };
    let parts =
        entries(pattern).filter(|entry| entry.capture.is_part() && !SELF_STANDING_PARTS.contains(&entry.capture));
    let idle = parts.filter(move |part| takers.iter().all(|taker| !taker.parts.contains(&part.capture)));
    idle.map(|part| {
        format!("@{0} does nothing: no subject of this pattern takes it (write @_{0} for predicates)", part.name)
    })
}

fn idle_properties(pattern: &Pattern) -> impl Iterator<Item = String> {
    let is_heeded =
        |key: &str| key == "likely" || entries(pattern).any(|entry| entry.properties.split(' ').any(|own| own == key));
    let idle = pattern.properties.keys.iter().filter(move |key| !is_heeded(key));
    idle.map(|key| format!("the property `{key}` does nothing: no capture of this pattern heeds it"))
}
