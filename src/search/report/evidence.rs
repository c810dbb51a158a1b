//! The features of a suspect, and their weights. `benches/explore/fit.py` writes `weights.toml`.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Each lies between 0 and about 1. A BM25 score is scaled to that of the best function outside tests.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Feature {
    /// BM25 of the report against its code, doc, name and path.
    Words,
    /// The same with each word counted once, wherever the report has it.
    DistinctWords,
    /// The same for the title alone.
    TitleWords,
    /// BM25 of the report against its qualified name.
    NameWords,
    /// BM25 of the title against its whole file.
    FileTitleWords,
    /// BM25 of the report against its path.
    PathWords,
    /// The title or the prose spells its name as code. Less for a name that many have.
    Named,
    /// The report has its name as code and its type's name too, or a URL that it serves.
    NamedWithOwner,
    /// The title has its type's name.
    OwnerInTitle,
    /// The report has its file's path or its module's name.
    FileNamed,
    /// 1 for the innermost frame in the project, 1/2 for the next, and so on.
    Frame,
    /// Runs of three words that its strings share with the report.
    Message,
    /// Pairs of identifiers that its code shares with the prose.
    Phrases,
    /// The same for pairs of stems.
    StemPhrases,
    /// One of the best suspects uses it. Less the further that one is behind the first.
    Called,
    /// A function that the report names uses it, or a test that failed.
    CalledByNamed,
    /// The logarithm of the number of its branches and loops.
    Blocks,
    /// The part of its text that is its doc.
    DocShare,
    NoFunction,
    Test,
}

const FEATURES: usize = Feature::Test as usize + 1;

/// What a feature says to the reader, once its value has reached this much.
const REASONS: [(Feature, f32, &str); 8] = [
    (Feature::Frame, 1.0, "innermost frame"),
    (Feature::Frame, f32::MIN_POSITIVE, "stack frame"),
    (Feature::Message, Evidence::MESSAGE_SHOWN, "makes the message"),
    (Feature::NamedWithOwner, 1.0, "named"),
    (Feature::Named, f32::MIN_POSITIVE, "named"),
    (Feature::OwnerInTitle, f32::MIN_POSITIVE, "its type is in the title"),
    (Feature::FileNamed, f32::MIN_POSITIVE, "its file is named"),
    (Feature::Test, 1.0, "test"),
];

#[derive(Debug, Clone, Copy)]
pub(super) struct Evidence([f32; FEATURES]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Weights {
    /// For the logarithm of how many better suspects share the file.
    pub crowding: f32,
    /// For serving a URL in the report.
    pub handler: f32,
    features: BTreeMap<Feature, f32>,
}

pub(super) static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| toml::from_str(include_str!("weights.toml")).expect("the built-in weights are valid"));

static BY_FEATURE: LazyLock<Evidence> = LazyLock::new(|| {
    let mut weights = Evidence::default();
    WEIGHTS.features.iter().for_each(|(feature, weight)| weights[*feature] = *weight);
    weights
});

impl Evidence {
    /// From here on, a symbol is taken to hold a message. One run of words in common stays below it.
    pub const MESSAGE_SHOWN: f32 = 0.4;

    pub fn score(&self) -> f32 {
        self.0.iter().zip(&BY_FEATURE.0).map(|(value, weight)| value * weight).sum()
    }

    /// Keeps the greater of the old value and this one.
    pub fn raise(&mut self, feature: Feature, value: f32) {
        self[feature] = self[feature].max(value);
    }

    pub fn reasons(&self) -> impl Iterator<Item = &'static str> {
        let mut reasons = Vec::from_iter(REASONS.iter().filter(|(feature, least, _)| self[*feature] >= *least));
        reasons.dedup_by(|later, earlier| later.0 == earlier.0 || later.2 == earlier.2);
        reasons.into_iter().map(|(.., reason)| *reason)
    }

    pub fn to_json(self) -> serde_json::Value {
        serde_json::json!(BTreeMap::from_iter(WEIGHTS.features.keys().map(|feature| (feature, self[*feature]))))
    }
}

impl Default for Evidence {
    fn default() -> Self {
        Self([0.0; FEATURES])
    }
}

impl Index<Feature> for Evidence {
    type Output = f32;

    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Evidence {
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}
