//! The features that need a suspect's text: the phrases and messages that it shares with the report, and its shape.

use std::cmp::Reverse;
use std::hash::{BuildHasher, Hash};
use std::sync::LazyLock;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::Suspect;
use super::evidence::Feature;
use super::reading::{Report, Zone, fixed, for_each_subject, is_filler};
use super::survey::Survey;
use crate::error::Result;
use crate::index::View;
use crate::model::Symbol;
use crate::search::bodies::Token;
use crate::search::words::identifiers;

/// How many of its words a suspect shows.
const WORDS_SHOWN: usize = 5;
/// Phrases that no other suspect has: this many give half of the feature.
const HALF_AT: f32 = 2.0;
/// More of a symbol than this is not read. It would be a table, or generated.
const MOST_BYTES: usize = 32 * 1024;

static STRING: LazyLock<regex::Regex> = LazyLock::new(|| fixed(r#""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"#));

const KINDS: [Feature; 3] = [Feature::Phrases, Feature::StemPhrases, Feature::Message];

/// Hashes of runs of words, in the order of [`KINDS`].
type Phrases = [FxHashSet<u64>; KINDS.len()];

pub(super) fn compare(report: &Report, view: &View, survey: &Survey, suspects: &mut [Suspect]) -> Result<()> {
    let text_of = |zones: &[Zone]| Vec::from_iter(report.lines(zones)).join("\n");
    let (said, written) = (text_of(&[Zone::Title, Zone::Prose]), text_of(&[Zone::Title, Zone::Prose, Zone::Code]));
    let said = Reading::new(&said);
    let wanted: Phrases =
        [said.pairs().collect(), runs(&said.stems, 2).collect(), triples(&written).into_iter().collect()];
    let read = |suspect: &mut Suspect| {
        let (code, doc) = code_and_doc(view, suspect.symbol)?;
        let reading = Reading::new(&code);
        suspect.evidence[Feature::DocShare] = doc.len() as f32 / (1 + doc.len() + code.len()) as f32;
        suspect.evidence[Feature::Blocks] = (blocks(&code) as f32).ln_1p() / 3.0;
        suspect.words = telling_words(report, survey, &reading, &Reading::new(&doc));
        Ok([
            reading.pairs().filter(|pair| wanted[0].contains(pair)).collect(),
            runs(&reading.stems, 2).filter(|pair| wanted[1].contains(pair)).collect(),
            (STRING.find_iter(&code).flat_map(|string| triples(string.as_str())))
                .filter(|triple| wanted[2].contains(triple))
                .collect(),
        ])
    };
    let shared: Vec<Phrases> = suspects.par_iter_mut().map(read).collect::<Result<_>>()?;

    for (kind, feature) in KINDS.into_iter().enumerate() {
        let mut holders: FxHashMap<u64, f32> = FxHashMap::default();
        shared.iter().flat_map(|phrases| &phrases[kind]).for_each(|phrase| *holders.entry(*phrase).or_default() += 1.0);
        for (suspect, phrases) in suspects.iter_mut().zip(&shared) {
            let sum: f32 = phrases[kind].iter().map(|phrase| holders[phrase].recip()).sum();
            suspect.evidence[feature] = sum / (sum + HALF_AT);
        }
    }
    Ok(())
}

fn code_and_doc(view: &View, symbol: Symbol) -> Result<(String, String)> {
    let (definition, text) = (view.definition(symbol), view.text(symbol.file)?);
    // A type's text is mostly its members', and they are suspects themselves.
    let span = if definition.kind.is_type() { definition.header } else { definition.span };
    let (whole, doc) = (span.of(&text), definition.doc.map_or("", |doc| doc.of(&text)));
    let mut code = whole.replacen(doc, "", 1);
    code.truncate(code.floor_char_boundary(MOST_BYTES));
    Ok((code, doc[..doc.floor_char_boundary(MOST_BYTES)].to_owned()))
}

/// How often the indentation deepens: a count of branches and loops that needs no syntax.
fn blocks(code: &str) -> usize {
    let lines = code.lines().skip(1).filter(|line| !line.trim().is_empty());
    let indents = Vec::from_iter(lines.map(|line| line.len() - line.trim_start().len()));
    indents.windows(2).filter(|pair| pair[0] < pair[1]).count()
}

fn telling_words(report: &Report, survey: &Survey, code: &Reading, doc: &Reading) -> Vec<String> {
    let own = FxHashSet::from_iter(code.stems.iter().chain(&doc.stems));
    let mut words = Vec::from_iter(report.words.iter().filter(|word| own.contains(&word.token)));
    // The bits of floats that are not negative sort as the floats do.
    words.sort_by_key(|word| Reverse(survey.worth[&word.token].to_bits()));
    words.into_iter().take(WORDS_SHOWN).map(|word| word.text.clone()).collect()
}

/// A text as the two kinds of word that its phrases are made of.
struct Reading {
    /// None for filler.
    identifiers: Vec<Option<u64>>,
    /// Of the words in those identifiers.
    stems: Vec<Token>,
}

impl Reading {
    fn new(text: &str) -> Self {
        let mut known: FxHashMap<&str, (Option<u64>, SmallVec<[Token; 4]>)> = FxHashMap::default();
        let mut reading = Self { identifiers: Vec::new(), stems: Vec::new() };
        for identifier in identifiers(text) {
            let (hash, stems) = known.entry(identifier).or_insert_with(|| {
                let mut stems = SmallVec::new();
                for_each_subject(identifier, |_, token, is_compound| stems.extend((!is_compound).then_some(token)));
                ((!is_filler(identifier)).then(|| hash_of(identifier)), stems)
            });
            reading.identifiers.push(*hash);
            reading.stems.extend_from_slice(stems);
        }
        reading
    }

    fn pairs(&self) -> impl Iterator<Item = u64> {
        let pairs = self.identifiers.windows(2).filter(|pair| !pair.contains(&None));
        pairs.map(|pair| FxBuildHasher.hash_one(pair))
    }
}

/// What a format string has in common with its output: a value in it breaks only the triples around it.
fn triples(text: &str) -> Vec<u64> {
    runs(&Vec::from_iter(identifiers(text).map(hash_of)), 3).collect()
}

fn hash_of(identifier: &str) -> u64 {
    FxBuildHasher.hash_one(identifier.to_ascii_lowercase())
}

fn runs<T: Hash>(words: &[T], length: usize) -> impl Iterator<Item = u64> {
    words.windows(length).map(|run| FxBuildHasher.hash_one(run))
}
