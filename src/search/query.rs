//! The order of `search`: exact names, then term coverage, then relevance. Rank only breaks ties.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use super::rows::{Field, Substance, Traits};
use super::tables::with_lexicon;
use super::terms::{Likeness, Match, Matcher, Style, Term, for_each_symbol, name_share, plain_terms};
use super::words::words;
use crate::error::Result;
use crate::index::View;
use crate::model::{FileId, Marks, Symbol};
use crate::project::{Control, paths};
use crate::resolve::Resolver;

/// How many symbols past the limit have their whole name compared with the query.
const SHORTLIST_MARGIN: usize = 60;
/// In anything shorter, one other letter makes another name.
const SHORTEST_MISSPELLING: usize = 5;
/// A long body has many words by chance, so one that is only there counts for this much of a word.
const BODY_COVERAGE: f32 = 0.5;

/// What a user typed, and the symbols that have its words.
pub(crate) struct Query {
    text: String,
    /// Its letters and digits in lower case: what `max_size` and `MaxSize` have in common.
    letters: String,
    terms: Vec<Term>,
    /// By term; they add up to 1.
    weights: Vec<f32>,
}

/// A better match is greater. The parts are rounded, so that equal matches tie.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score {
    name: WholeName,
    coverage: u32,
    relevance: u32,
}

/// How the query compares with a name as a whole.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum WholeName {
    #[default]
    Other,
    OneTypo,
    SameWords,
    Exact,
}

/// The best symbols in order, and how many match in all.
pub(crate) struct Ranking {
    pub best: Vec<(Symbol, Score)>,
    pub total: usize,
}

impl Score {
    const EXACT: Self = Self { name: WholeName::Exact, coverage: 0, relevance: 0 };

    fn new(coverage: f32, relevance: f32) -> Self {
        let round = |value: f32| (value * 1000.0).round() as u32;
        Self { name: WholeName::Other, coverage: round(coverage), relevance: round(relevance) }
    }

    pub fn is_exact(self) -> bool {
        self.name == WholeName::Exact
    }
}

impl Query {
    /// A query that knows no symbols: for files and notes, which need no tables.
    pub fn plain(text: &str) -> Self {
        Self::new(text, plain_terms(&words(text)), 1)
    }

    pub fn over(view: &View, control: &Control, text: &str, files: Range<FileId>) -> Result<Self> {
        let terms = with_lexicon(view, control, |lexicon| {
            Matcher { lexicon, files: files.clone(), style: Style::Name }.terms(&words(text))
        })?;
        Ok(Self::new(text, terms, view.files().map(|file| view.symbol_count(file)).sum()))
    }

    fn new(text: &str, terms: Vec<Term>, symbols: usize) -> Self {
        let rarities: Vec<f32> = terms.iter().map(|term| term.rarity(symbols)).collect();
        let weights = rarities.iter().map(|rarity| rarity / rarities.iter().sum::<f32>()).collect();
        Self { text: text.trim().to_owned(), letters: words(text).concat(), terms, weights }
    }

    /// `exact` holds, sorted, the symbols that the text names. `standing` orders equal scores, the greater first.
    pub fn symbols(
        &self,
        resolver: &Resolver,
        exact: &[Symbol],
        limit: usize,
        standing: impl Fn(Symbol, Score) -> f32,
    ) -> Ranking {
        let view = resolver.view();
        let mut scored: Vec<_> = exact.iter().map(|symbol| (*symbol, Score::EXACT)).collect();
        for_each_symbol(&self.terms, |found, matches| {
            if exact.binary_search(&found.symbol).is_err() {
                scored.push((found.symbol, self.score(found.traits, matches)));
            }
        });
        let total = scored.len();
        keep_best(&mut scored, limit.saturating_add(SHORTLIST_MARGIN), &standing);

        let shortlisted = scored.len();
        let is_stub = |symbol| {
            view.definition(symbol).marks.contains(Marks::DECLARATION) && resolver.implementation(symbol) != symbol
        };
        let compare_name = |(symbol, score): (Symbol, Score)| match score {
            _ if score.is_exact() => Some((symbol, score)),
            _ if is_stub(symbol) => None,
            _ => {
                let coverage = score.coverage.max(self.phrase_coverage(view, symbol));
                Some((symbol, Score { name: self.compare(&view.definition(symbol).name), coverage, ..score }))
            }
        };
        let mut best: Vec<_> = scored.into_par_iter().filter_map(compare_name).collect();
        // A name that is spelt right rules out a typo.
        if best.iter().any(|(_, score)| score.name > WholeName::OneTypo) {
            let typos = best.iter_mut().filter(|(_, score)| score.name == WholeName::OneTypo);
            typos.for_each(|(_, score)| score.name = WholeName::Other);
        }
        let total = total - (shortlisted - best.len());
        keep_best(&mut best, limit, &standing);
        Ranking { best, total }
    }

    /// A path's score, if it has a term. `loosely` allows typos.
    pub fn file(&self, path: &str, loosely: bool) -> Option<Score> {
        let (folder, name) = paths::split(path);
        if self.is_end_of(path) {
            return Some(Score::EXACT);
        }
        let find = |term: &Term, text| if loosely { term.find_loosely_in(text) } else { term.find_in(text) };
        let mut in_name = 0;
        let score = self.score_text(|term| {
            let own = find(term, name).inspect(|_| in_name += 1).map(Likeness::weight);
            own.or_else(|| find(term, folder).map(|likeness| likeness.weight() / 2.0))
        })?;
        let share = (in_name as f32 / words(bare_name(path)).len().max(1) as f32).min(1.0);
        Some(Score { relevance: (score.relevance as f32 * (0.45 + 0.45 * share)) as u32, ..score })
    }

    /// Whether a file's own name has every term, which makes it worth showing among symbols.
    pub fn names_file(&self, path: &str) -> bool {
        let is_in_name = |term: &Term| term.find_in(bare_name(path)).is_some_and(|found| found <= Likeness::Form);
        self.is_end_of(path) || !self.terms.is_empty() && self.typed_terms().all(is_in_name)
    }

    /// The score of a note's text, if it has a term.
    pub fn prose(&self, text: &str) -> Option<Score> {
        self.score_text(|term| term.find_loosely_in(text).map(|likeness| likeness.weight() * 0.7))
    }

    /// Why a symbol matched: `exact name`, or `name: cart, ~totl; doc: price`.
    pub fn explain_symbol(&self, symbol: Symbol, score: Score) -> String {
        match score.name {
            WholeName::Exact => "exact name".into(),
            WholeName::SameWords => "name, in another style".into(),
            WholeName::OneTypo => "name, one letter off".into(),
            WholeName::Other => {
                let in_field = |field: Field| {
                    let found = |term: &Term| term.match_of(symbol).filter(|found| found.field == field).copied();
                    let terms = listed(self.terms.iter().map(|term| (term, found(term).map(|found| found.likeness))));
                    (!terms.is_empty()).then(|| format!("{}: {terms}", field.label()))
                };
                Field::IN_TABLE.into_iter().chain([Field::Body]).filter_map(in_field).collect::<Vec<_>>().join("; ")
            }
        }
    }

    /// Why a path or a note matched. `what` names it.
    pub fn explain_text(&self, what: &str, text: &str, score: Score) -> String {
        if score.is_exact() {
            return format!("exact {what}");
        }
        format!("{what}: {}", listed(self.typed_terms().map(|term| (term, term.find_loosely_in(text)))))
    }

    fn is_end_of(&self, path: &str) -> bool {
        path.strip_suffix(&self.text).is_some_and(|rest| rest.is_empty() || rest.ends_with('/'))
    }

    fn typed_terms(&self) -> impl Iterator<Item = &Term> {
        self.terms.iter().filter(|term| term.share == 1.0)
    }

    fn score(&self, traits: Traits, matches: &[Option<&Match>]) -> Score {
        let (mut coverage, mut relevance) = (0.0, 0.0);
        for ((term, weight), found) in self.terms.iter().zip(&self.weights).zip(matches) {
            if let Some(found) = found {
                coverage += term.share * if found.field == Field::Body { BODY_COVERAGE } else { 1.0 };
                relevance += weight * found.weight();
            }
        }
        let is_minor = matches!(traits.substance(), Substance::Assignment | Substance::Declaration);
        Score::new(coverage, relevance * (0.5 + 0.5 * name_share(traits, matches)) * if is_minor { 0.9 } else { 1.0 })
    }

    fn score_text(&self, mut weigh: impl FnMut(&Term) -> Option<f32>) -> Option<Score> {
        let found = self.typed_terms().zip(&self.weights).filter_map(|(term, weight)| Some(weight * weigh(term)?));
        let (count, relevance) = found.fold((0, 0.0), |(count, sum), weight| (count + 1, sum + weight));
        (count > 0).then(|| Score::new(count as f32, relevance))
    }

    /// A body that has the words just as they were typed comes right after the symbols that have them all elsewhere.
    fn phrase_coverage(&self, view: &View, symbol: Symbol) -> u32 {
        let fields = || self.typed_terms().map(|term| term.match_of(symbol).map(|found| found.field));
        let may_have_it = fields().all(|field| field.is_some()) && fields().any(|field| field == Some(Field::Body));
        let has_it = |text: Arc<str>| view.definition(symbol).span.of(&text).contains(&self.text);
        if self.terms.len() > 1 && may_have_it && view.text(symbol.file).is_ok_and(has_it) {
            Score::new(fields().count() as f32 - BODY_COVERAGE / 2.0, 0.0).coverage
        } else {
            0
        }
    }

    fn compare(&self, name: &str) -> WholeName {
        let letters = words(name).concat();
        let may_be_misspelt = self.letters.len() >= SHORTEST_MISSPELLING
            && letters.len().abs_diff(self.letters.len()) <= char::MAX.len_utf8();
        if letters == self.letters {
            WholeName::SameWords
        } else if may_be_misspelt && (strsim::osa_distance(&letters, &self.letters) == 1) {
            WholeName::OneTypo
        } else {
            WholeName::Other
        }
    }
}

/// A file's name without its extension.
fn bare_name(path: &str) -> &str {
    let name = paths::split(path).1;
    name.rsplit_once('.').map_or(name, |(bare, _)| bare)
}

/// Sorts and cuts. Only those that can be among the best have their standing looked up.
fn keep_best(scored: &mut Vec<(Symbol, Score)>, count: usize, standing: impl Fn(Symbol, Score) -> f32) {
    if count < scored.len() {
        let (_, &mut (_, least), _) = scored.select_nth_unstable_by_key(count, |(_, score)| Reverse(*score));
        scored.retain(|(_, score)| *score >= least);
    }
    // The bits of floats that are not negative sort as the floats do.
    scored.sort_by_cached_key(|&(symbol, score)| (Reverse((score, standing(symbol, score).to_bits())), symbol));
    scored.truncate(count);
}

/// A term that was only resembled is marked: `~word` for a typo, `*word*` for a fragment.
fn listed<'t>(terms: impl Iterator<Item = (&'t Term, Option<Likeness>)>) -> String {
    let marked = terms.filter_map(|(Term { word, .. }, likeness)| match likeness? {
        Likeness::Same | Likeness::Form => Some(word.clone()),
        Likeness::Typo | Likeness::Abbreviation => Some(format!("~{word}")),
        Likeness::Fragment => Some(format!("*{word}*")),
    });
    marked.collect::<Vec<_>>().join(", ")
}
