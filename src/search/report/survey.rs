//! Scores every symbol by the words that it shares with the report, from the index alone.

use std::ops::Range;

use rusqlite::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Suspect;
use super::evidence::{Evidence, Feature};
use super::names::Names;
use super::reading::{Report, Word};
use crate::index::{TestCode, View};
use crate::model::{DefinitionId, FileId, Symbol};
use crate::search::bodies::{Count, Size, Token};
use crate::search::lexicon::Lexicon;
use crate::search::order::best_of;
use crate::search::words::{for_each_part, identifiers};

/// A word of English is rare in code, and yet says little. This is left of the weight of one that no name or path has.
const UNNAMED_WORD: f32 = 0.4;
/// A word of a symbol's path counts as so many uses in its code.
const USES_IN_PATH: f32 = 2.0;
/// BM25's `k1` and `b` for a symbol's text, where length is little held against it, and for any other text.
const SYMBOL_SHAPE: (f32, f32) = (2.0, 0.4);
const USUAL_SHAPE: (f32, f32) = (1.2, 0.75);
/// How many symbols join the shortlist for the words of the report's messages alone.
const MESSAGE_HOLDERS: usize = 20;

pub(super) struct Survey {
    /// By file.
    files: Vec<File>,
    /// Each file's in turn.
    symbols: Vec<Scores>,
    /// The greatest of each score.
    best: Evidence,
    names: Names,
    /// How much it tells to have each of the report's words.
    pub worth: FxHashMap<Token, f32>,
}

/// What the words so far have added to a symbol's features, before those are scaled.
#[derive(Default)]
struct Scores {
    size: Size,
    words: f32,
    distinct_words: f32,
    title_words: f32,
    name_words: f32,
    /// It is no feature, and only brings a symbol to the shortlist.
    message_words: f32,
}

#[derive(Default)]
struct File {
    symbols: Range<usize>,
    length: f32,
    path_length: f32,
    is_test: bool,
    title_words: f32,
    path_words: f32,
}

/// The mean lengths of the texts that are scored, and how many symbols have any.
struct Averages {
    symbol: f32,
    name: f32,
    file: f32,
    path: f32,
    symbols: usize,
}

impl Scores {
    fn features(&self, file: &File) -> [(Feature, f32); 6] {
        [
            (Feature::Words, self.words),
            (Feature::DistinctWords, self.distinct_words),
            (Feature::TitleWords, self.title_words),
            (Feature::NameWords, self.name_words),
            (Feature::FileTitleWords, file.title_words),
            (Feature::PathWords, file.path_words),
        ]
    }
}

impl Survey {
    pub fn new(report: &Report, view: &View, lexicon: &Lexicon, tests: &TestCode, names: Names) -> Result<Self> {
        let mut files =
            Vec::from_iter(view.files().map(|file| File { is_test: tests.has_file(file), ..File::default() }));
        let mut symbols = Vec::with_capacity(view.files().map(|file| view.symbol_count(file)).sum());
        lexicon.for_each_file(|file, sizes| {
            let file = &mut files[file.index()];
            file.symbols = symbols.len()..symbols.len() + sizes.len();
            file.length = sizes.iter().map(|size| size.length()).sum();
            symbols.extend(sizes.iter().map(|&size| Scores { size, ..Scores::default() }));
        })?;
        let mut survey = Self { files, symbols, best: Evidence::default(), names, worth: FxHashMap::default() };
        let in_paths = survey.read_paths(view);
        let averages = survey.averages();
        for word in &report.words {
            let files = in_paths.get(&word.token).map_or(&[][..], Vec::as_slice);
            survey.add_word(word, &lexicon.holders(word.token)?, files, &averages);
        }
        survey.find_best();
        Ok(survey)
    }

    /// The best symbols first. After them come the frames and those that may hold a message, whatever their score.
    pub fn shortlist(&self, length: usize) -> Vec<Suspect> {
        let (mut scored, mut holders) = (Vec::new(), Vec::new());
        for (file, id) in self.files.iter().zip((0..).map(FileId)) {
            for (scores, definition) in self.symbols[file.symbols.clone()].iter().zip((0..).map(DefinitionId)) {
                let symbol = Symbol { file: id, definition };
                if scores.words > 0.0 && scores.size.length() > 0.0 || self.names.has(symbol) {
                    scored.push((symbol, self.evidence(symbol).score()));
                }
                if scores.message_words > 0.0 && !file.is_test {
                    holders.push((symbol, scores.message_words));
                }
            }
        }
        let [best, holders] = [(scored, length), (holders, MESSAGE_HOLDERS)]
            .map(|(scored, count)| best_of(scored, count).into_iter().map(|(symbol, _)| symbol));
        let mut seen = FxHashSet::default();
        let all = best.chain(self.names.frames.iter().copied()).chain(holders);
        all.filter(|symbol| seen.insert(*symbol)).map(|symbol| self.suspect(symbol)).collect()
    }

    pub fn suspect(&self, symbol: Symbol) -> Suspect {
        Suspect { symbol, evidence: self.evidence(symbol), is_handler: false, caller: None, words: Vec::new() }
    }

    fn evidence(&self, symbol: Symbol) -> Evidence {
        let file = &self.files[symbol.file.index()];
        let scores = &self.symbols[file.symbols.start + symbol.definition.index()];
        let mut evidence = self.names.evidence(symbol);
        for (feature, score) in scores.features(file) {
            evidence[feature] = if score > 0.0 { (score / self.best[feature]).min(1.0) } else { 0.0 };
        }
        evidence[Feature::NoFunction] = f32::from(!scores.size.is_function);
        evidence[Feature::Test] = f32::from(file.is_test);
        evidence
    }

    /// The files that have each token in their path.
    fn read_paths(&mut self, view: &View) -> FxHashMap<Token, Vec<FileId>> {
        let mut in_paths: FxHashMap<Token, Vec<FileId>> = FxHashMap::default();
        for file in view.files() {
            let path = view.path(file);
            for identifier in identifiers(path.rsplit_once('.').map_or(path, |(bare, _)| bare)) {
                for_each_part(identifier, |part, _| in_paths.entry(Token::word(part)).or_default().push(file));
            }
        }
        for files in in_paths.values_mut() {
            files.dedup();
            files.iter().for_each(|file| self.files[file.index()].path_length += 1.0);
        }
        in_paths
    }

    fn averages(&self) -> Averages {
        fn mean(values: impl Iterator<Item = f32>) -> f32 {
            let (count, sum) = values.fold((0.0, 0.0), |(count, sum), value| (count + 1.0, sum + f64::from(value)));
            if sum > 0.0 { (sum / count) as f32 } else { 1.0 }
        }
        let functions = || self.symbols.iter().map(|scores| scores.size).filter(|size| size.is_function);
        let files = || self.files.iter().filter(|file| file.length > 0.0);
        Averages {
            symbol: mean(functions().map(Size::length)),
            name: mean(functions().map(|size| f32::from(size.name_words))),
            file: mean(files().map(|file| file.length)),
            path: mean(files().map(|file| file.path_length)),
            symbols: self.symbols.iter().filter(|scores| scores.size.length() > 0.0).count(),
        }
    }

    /// `holders` have each file's symbols together. `in_paths` is sorted.
    fn add_word(&mut self, word: &Word, holders: &[(Symbol, Count)], in_paths: &[FileId], averages: &Averages) {
        let in_names = holders.iter().filter(|(_, count)| count.is_in_name()).count();
        let is_named = word.is_compound || in_names + in_paths.len() > 0;
        let standing = if is_named { 1.0 } else { UNNAMED_WORD };
        let (weight, in_title) = (word.weight * standing, f32::from(word.is_in_title) * standing);
        let (in_text, in_name) = (rarity(holders.len(), averages.symbols), rarity(in_names, averages.symbols));
        self.worth.insert(word.token, weight * in_text);

        let add_uses = |scores: &mut Scores, before: f32, uses: f32| {
            let score = |uses| in_text * bm25(uses, scores.size.length() / averages.symbol, SYMBOL_SHAPE);
            let gain = score(before + uses) - score(before);
            scores.words += weight * gain;
            scores.title_words += in_title * gain;
        };
        for file in in_paths {
            let file = &mut self.files[file.index()];
            file.path_words += weight * in_text * bm25(1.0, file.path_length / averages.path, USUAL_SHAPE);
            self.symbols[file.symbols.clone()].iter_mut().for_each(|scores| add_uses(scores, 0.0, USES_IN_PATH));
        }
        let by_file = || holders.chunk_by(|left, right| left.0.file == right.0.file);
        let in_file = rarity(by_file().count(), self.files.len());
        for holders in by_file() {
            let (id, uses) = (holders[0].0.file, holders.iter().map(|(_, count)| count.uses()).sum());
            let file = &mut self.files[id.index()];
            file.title_words += in_title * in_file * bm25(uses, file.length / averages.file, USUAL_SHAPE);
            let before = if in_paths.binary_search(&id).is_ok() { USES_IN_PATH } else { 0.0 };
            for (holder, count) in holders {
                let scores = &mut self.symbols[file.symbols.start + holder.definition.index()];
                add_uses(scores, before, count.uses());
                scores.distinct_words +=
                    in_text * bm25(count.uses(), scores.size.length() / averages.symbol, USUAL_SHAPE);
                scores.message_words += f32::from(word.is_in_message) * in_text;
                if count.is_in_name() {
                    let length = f32::from(scores.size.name_words) / averages.name;
                    scores.name_words += weight * in_name * bm25(1.0, length, USUAL_SHAPE);
                }
            }
        }
    }

    fn find_best(&mut self) {
        for file in self.files.iter().filter(|file| !file.is_test) {
            for scores in self.symbols[file.symbols.clone()].iter().filter(|scores| scores.size.is_function) {
                scores.features(file).into_iter().for_each(|(feature, score)| self.best.raise(feature, score));
            }
        }
    }
}

/// `length` is relative to the mean.
fn bm25(uses: f32, length: f32, (k1, b): (f32, f32)) -> f32 {
    uses / (uses + k1 * (1.0 - b + b * length))
}

/// The inverse document frequency.
fn rarity(holders: usize, all: usize) -> f32 {
    ((all.saturating_sub(holders) as f32 + 0.5) / (holders as f32 + 0.5)).ln_1p()
}
