//! Merges the `languages.toml` of every layer into one set of settings for each language.
//!
//! A key that is wrong is left out and marks its language as broken. The other keys still apply, so the language's
//! files are still recognised, and are reported as missing.

use std::collections::BTreeMap;

use super::layer::{Layer, Origin};
use super::pairs::{Pair, Pairs, RULES_KEY, Section, overlay, sections_of, settings_from};
use super::{Manifest, Rules, Settings};
use crate::error::{Attempt, Error, Result};

/// tree-sitter has a few hundred grammars in all.
const MAX_LANGUAGES: usize = 1024;
/// Set together: a project must not choose which function is called in a library that the user named.
const GRAMMAR_KEYS: [&str; 2] = ["grammar", "grammar_library"];
/// An entry that took these through `like` would take the other language's files.
const DETECTION_KEYS: [&str; 4] = ["extensions", "file_names", "shebangs", "claims"];
/// With those, all that is read of an entry before a file needs it.
const LISTING_KEYS: [&str; 3] = ["applies_to", "embeds", "family"];
/// How alike two words must be for one to be offered in place of the other.
const MIN_SIMILARITY: f64 = 0.8;

pub(super) struct Entry {
    pub name: String,
    /// With `queries` filled in, and `grammar_library` made absolute.
    pub settings: Settings,
    /// The keys of its `rules` table.
    pub stated_rules: Vec<String>,
    /// The layers that have a table for it.
    pub origins: Vec<Origin>,
    pub problems: Vec<Error>,
    /// It took the place of a `replaceable` entry, whose queries are for another grammar.
    pub stands_alone: bool,
}

/// What must be known of every entry.
pub(super) struct Listing {
    pub name: String,
    /// Only its [`DETECTION_KEYS`] and [`LISTING_KEYS`].
    pub settings: Settings,
    /// The last layer that said which files it has. That one wins a file type that two languages list.
    pub precedence: Origin,
}

/// The merged pairs of each entry, by its name.
pub(super) struct Entries(BTreeMap<String, Draft>);

#[derive(Default)]
struct Draft {
    pairs: Pairs,
    origins: Vec<Origin>,
    problems: Vec<Error>,
    stands_alone: bool,
}

pub(crate) fn is_language_name(name: &str) -> bool {
    !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

/// `; did you mean 'x'?`, or nothing if no known word is close.
pub(crate) fn suggestion<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let scored = known.into_iter().map(|candidate| (strsim::jaro_winkler(word, candidate), candidate));
    let best = scored.filter(|(score, _)| *score >= MIN_SIMILARITY).max_by(|a, b| a.0.total_cmp(&b.0));
    best.map(|(_, candidate)| format!("; did you mean '{candidate}'?")).unwrap_or_default()
}

impl Draft {
    fn apply(&mut self, origin: Origin, Section { pairs, problems, .. }: Section) {
        if self.origins.last() != Some(&origin) {
            self.origins.push(origin);
        }
        self.problems.extend(problems);
        if pairs.iter().any(|pair| GRAMMAR_KEYS.contains(&&*pair.key)) {
            self.pairs.retain(|key, _| !GRAMMAR_KEYS.contains(&&**key));
            if origin != Origin::BuiltIn && self.pairs.get("replaceable").and_then(Pair::value) == Some(true.into()) {
                // Which files it has stays, since `languages install` names nothing but the grammar.
                self.pairs.retain(|key, pair| pair.origin() != Origin::BuiltIn || DETECTION_KEYS.contains(&&**key));
                self.stands_alone = true;
            }
        }
        pairs.into_iter().for_each(|pair| overlay(&mut self.pairs, pair));
    }
}

impl Entries {
    /// Fails only if a file is not TOML, or not made of tables.
    pub fn merge(layers: &[Layer]) -> Result<Self> {
        let mut drafts = BTreeMap::<_, Draft>::new();
        for file in layers.iter().flat_map(|layer| &layer.settings) {
            for section in sections_of(file)? {
                let offset = section.offset;
                drafts.entry(section.name.clone()).or_default().apply(file.origin, section);
                if drafts.len() > MAX_LANGUAGES {
                    return Err(file.fault(offset, &format!("more than {MAX_LANGUAGES} languages; remove some")));
                }
            }
        }
        Ok(Self(drafts))
    }

    /// In the order of their names.
    pub fn listings(&self) -> impl Iterator<Item = Listing> {
        self.0.keys().map(|name| {
            let is_listed = |key: &str| DETECTION_KEYS.contains(&key) || LISTING_KEYS.contains(&key);
            let pairs = self.pairs_of(&self.lineage(name, &mut Vec::new()), is_listed);
            let precedence = DETECTION_KEYS.iter().filter_map(|key| pairs.get(*key)).map(Pair::origin).max();
            let settings = settings_from(pairs.values()).unwrap_or_default();
            Listing { name: name.clone(), settings, precedence: precedence.unwrap_or_default() }
        })
    }

    /// Those that an entry states itself, and does not take through `like`.
    pub fn own_manifests(&self, name: &str) -> Vec<Manifest> {
        let Some(pair) = self.0[name].pairs.get("manifests") else { return Vec::new() };
        let mut kinds = settings_from([pair]).unwrap_or_default().manifests;
        kinds.iter_mut().for_each(|kind| kind.is_from_checkout = pair.origin() == Origin::Project);
        kinds
    }

    /// `name` is that of a listing.
    pub fn whole(&self, name: &str) -> Entry {
        let draft = &self.0[name];
        let mut problems = draft.problems.clone();
        let lineage = self.lineage(name, &mut problems);
        let pairs = self.pairs_of(&lineage, |_| true);

        let mut settings = settings_from(pairs.values()).unwrap_or_else(|_| {
            let fault = |pair: &Pair| Some(pair.fault(settings_from([pair]).err()?.message()));
            problems.extend(pairs.values().filter_map(fault));
            Settings::default()
        });
        if !pairs.contains_key(RULES_KEY) {
            settings.rules = Rules::implied_by(&settings);
        }
        let is_from_checkout = |key: &str| pairs.get(key).is_some_and(|pair| pair.origin() == Origin::Project);
        settings.test_runners.iter_mut().for_each(|runner| runner.is_from_checkout = is_from_checkout("test_runners"));
        settings.manifests.iter_mut().for_each(|kind| kind.is_from_checkout = is_from_checkout("manifests"));
        // Each entry that names no folders has its own, and then those of the entry that it is like.
        let implied = lineage.iter().take_while(|link| !self.0[**link].pairs.contains_key("queries"));
        let implied: Vec<_> = implied.map(|link| (*link).to_owned()).collect();
        settings.queries.retain(|folder| !implied.contains(folder));
        settings.queries.splice(0..0, implied);

        if let (Some(library), Some(pair)) = (&mut settings.grammar_library, pairs.get("grammar_library")) {
            // The system would look for a bare name in folders of its own.
            match std::path::absolute(pair.file.folder.join(&library)).attempting(|| library.display().to_string()) {
                Ok(path) => *library = path,
                Err(problem) => problems.push(problem),
            }
        }
        let rules = pairs.get(RULES_KEY).and_then(Pair::value);
        Entry {
            name: name.to_owned(),
            settings,
            stated_rules: rules.iter().filter_map(toml::Value::as_table).flat_map(toml::Table::keys).cloned().collect(),
            origins: draft.origins.clone(),
            problems,
            stands_alone: draft.stands_alone,
        }
    }

    fn pairs_of(&self, lineage: &[&str], is_wanted: impl Fn(&str) -> bool) -> Pairs {
        let mut pairs = Pairs::new();
        for (distance, link) in lineage.iter().enumerate().rev() {
            let is_taken = |key: &str| distance == 0 || !GRAMMAR_KEYS.contains(&key) && !DETECTION_KEYS.contains(&key);
            let taken = self.0[*link].pairs.values().filter(|pair| is_wanted(&pair.key) && is_taken(&pair.key));
            taken.for_each(|pair| overlay(&mut pairs, pair.clone()));
        }
        pairs
    }

    /// The entry, the one that it is like, and so on.
    fn lineage<'e>(&'e self, name: &'e str, problems: &mut Vec<Error>) -> Vec<&'e str> {
        let mut lineage = vec![name];
        while let Some(pair) = self.0[lineage[lineage.len() - 1]].pairs.get("like") {
            let value = pair.value();
            let other = value.as_ref().and_then(toml::Value::as_str).unwrap_or_default();
            if lineage.contains(&other) {
                problems.push(pair.fault(&format!("`like` goes in a circle: {} -> {other}", lineage.join(" -> "))));
                break;
            }
            let Some((other, _)) = self.0.get_key_value(other) else {
                let hint = suggestion(other, self.0.keys().map(String::as_str));
                problems.push(pair.fault(&format!("`like` names '{other}', which is not a language{hint}")));
                break;
            };
            lineage.push(other);
        }
        lineage
    }
}
