//! A query's words, and the symbols that have each of them or something like it.

use std::ops::Range;

use rusqlite::Result;

use super::bodies::Token;
use super::lexicon::Lexicon;
use super::rows::{Field, Traits};
use super::words::{for_each_word, stem};
use crate::model::{FileId, Symbol};

/// Longer queries are cut: each term costs several look-ups.
const MOST_TERMS: usize = 24;
/// Shorter words are inside, and one letter away from, too many others.
const SHORTEST_FRAGMENT: usize = 3;
/// From this length on, a word may have two typos.
const LONG_WORD: usize = 9;
/// How many longer, or misspelt, words one term may stand for. The closest are taken.
const MOST_VARIANTS: usize = 64;
/// With this many symbols for a term, those that merely resemble it would never be reached.
const PLENTY: usize = 5000;

/// How a word relates to a term, the closest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    Same,
    /// `parser` for `parsing`.
    Form,
    Typo,
    /// `filename` for `name`.
    Fragment,
    /// `auth` for `authentication`.
    Abbreviation,
}

/// A symbol's closest match for a term.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Match {
    pub symbol: Symbol,
    /// The default for a match in a body.
    pub traits: Traits,
    pub field: Field,
    pub likeness: Likeness,
}

pub(crate) struct Term {
    pub word: String,
    /// 1 for a word as typed; less for a piece of one.
    pub share: f32,
    /// In the order of their symbols, one for each.
    pub matches: Vec<Match>,
}

/// What a query is, which decides what else its words may stand for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// A name, perhaps misspelt.
    Name,
    /// Words of prose, which code may abbreviate.
    Prose,
}

impl Likeness {
    pub fn weight(self) -> f32 {
        [1.0, 0.85, 0.7, 0.6, 0.5][self as usize]
    }
}

impl Match {
    pub fn weight(&self) -> f32 {
        [1.0, 0.5, 0.3, 0.4, 0.1][self.field as usize] * self.likeness.weight()
    }
}

impl Term {
    pub fn new(word: &str) -> Self {
        Self { word: word.to_owned(), share: 1.0, matches: Vec::new() }
    }

    pub fn match_of(&self, symbol: Symbol) -> Option<&Match> {
        self.matches.binary_search_by_key(&symbol, |found| found.symbol).ok().map(|at| &self.matches[at])
    }

    /// How much it tells to have this term, among so many symbols: its inverse document frequency, times its share.
    pub fn rarity(&self, symbols: usize) -> f32 {
        // Words that only resemble it do not make it common.
        let outside_bodies = || self.matches.iter().filter(|found| found.field != Field::Body);
        let count = outside_bodies().filter(|found| found.likeness <= Likeness::Typo).count();
        let count = count.max(outside_bodies().count() / 4);
        self.share * (1.0 + symbols.max(1) as f32 / (1 + count) as f32).ln()
    }

    /// The closest word in text that is not in the tables. Typos do not count.
    pub fn find_in(&self, text: &str) -> Option<Likeness> {
        let own_stem = stem(&self.word);
        let mut closest = None;
        // Most texts can be passed over without splitting them.
        if text.to_lowercase().contains(own_stem) {
            for_each_word(text, |word| {
                let likeness = match word {
                    _ if word == self.word => Likeness::Same,
                    _ if word.starts_with(own_stem) && stem(word) == own_stem => Likeness::Form,
                    _ if self.word.len() >= SHORTEST_FRAGMENT && word.contains(&self.word) => Likeness::Fragment,
                    _ => return,
                };
                closest = Some(closest.map_or(likeness, |other: Likeness| other.min(likeness)));
            });
        }
        closest
    }

    /// [`Self::find_in`], but with typos. It is much slower.
    pub fn find_loosely_in(&self, text: &str) -> Option<Likeness> {
        let mut has_typo = false;
        for_each_word(text, |word| has_typo |= self.typos_to(word).is_some());
        self.find_in(text).or(has_typo.then_some(Likeness::Typo))
    }

    fn allowed_typos(&self) -> usize {
        let length = self.word.chars().count();
        usize::from(length >= SHORTEST_FRAGMENT) + usize::from(length >= LONG_WORD)
    }

    fn typos_to(&self, word: &str) -> Option<usize> {
        Some(strsim::osa_distance(&self.word, word)).filter(|typos| *typos <= self.allowed_typos())
    }
}

/// A term for each distinct word, without matches.
pub(super) fn plain_terms(words: &[String]) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for word in words {
        if terms.len() < MOST_TERMS && terms.iter().all(|term| term.word != *word) {
            terms.push(Term::new(word));
        }
    }
    terms
}

/// Finds the symbols for a query's words, in some of the view's files.
pub(super) struct Matcher<'l> {
    pub lexicon: &'l Lexicon<'l>,
    pub files: Range<FileId>,
    pub style: Style,
}

impl Matcher<'_> {
    /// A term for each distinct word, then one for each piece of a word that no name has: `csrfview` is two words.
    pub fn terms(&self, words: &[String]) -> Result<Vec<Term>> {
        let mut terms = plain_terms(words);
        let mut pieces: Vec<Term> = Vec::new();
        for term in &mut terms {
            // `file name` should find `filename`.
            let pairs = words.windows(2).take(MOST_TERMS).filter(|pair| pair.contains(&term.word));
            for joined in pairs.map(<[String]>::concat).collect::<Vec<_>>() {
                self.add(term, &joined, Likeness::Form, &Field::IN_TABLE)?;
            }
            if !self.add_variants(term)? {
                pieces.extend(self.pieces(&term.word)?);
            }
            self.add_bodies(term)?;
        }
        for mut piece in pieces {
            if terms.len() < MOST_TERMS && terms.iter().all(|term| term.word != piece.word) {
                self.add_forms(&mut piece, &[Field::Name])?;
                terms.push(piece);
            }
        }
        for term in &mut terms {
            let closest_first = |left: &Match, right: &Match| right.weight().total_cmp(&left.weight());
            term.matches.sort_by(|left, right| left.symbol.cmp(&right.symbol).then_with(|| closest_first(left, right)));
            term.matches.dedup_by_key(|found| found.symbol);
        }
        Ok(terms)
    }

    /// Returns whether the word is spelt right, as far as the code can tell.
    fn add_variants(&self, term: &mut Term) -> Result<bool> {
        let word = term.word.clone();
        let before = term.matches.len();
        self.add_forms(term, &Field::IN_TABLE)?;
        let is_known = term.matches[before..].iter().any(|found| match self.style {
            Style::Name => found.field == Field::Name && found.likeness == Likeness::Same,
            Style::Prose => true,
        });

        if term.matches.len() < PLENTY {
            let is_stem_enough = self.style == Style::Prose && stem(&word).len() > SHORTEST_FRAGMENT;
            let mut longer = self.lexicon.words_containing(if is_stem_enough { stem(&word) } else { &word })?;
            longer.retain(|other| stem(other) != stem(&word));
            self.add_closest(term, longer.into_iter().map(|other| (other.len(), other)), Likeness::Fragment)?;
        }
        if self.style == Style::Prose {
            for (end, _) in word.char_indices().skip(SHORTEST_FRAGMENT).filter(|(end, _)| *end < stem(&word).len()) {
                self.add(term, &word[..end], Likeness::Abbreviation, &[Field::Name])?;
            }
        }
        if !is_known && term.allowed_typos() > 0 {
            let near = self.lexicon.words_near(&word, term.allowed_typos())?;
            let near: Vec<_> = near.into_iter().filter_map(|other| Some((term.typos_to(&other)?, other))).collect();
            self.add_closest(term, near.into_iter(), Likeness::Typo)?;
        }
        Ok(is_known)
    }

    fn add_bodies(&self, term: &mut Term) -> Result<()> {
        let holders = self.lexicon.holders(Token::word(&term.word))?.into_iter().map(|(symbol, _)| symbol);
        let found = |symbol| Match { symbol, traits: Traits::default(), field: Field::Body, likeness: Likeness::Form };
        term.matches.extend(holders.filter(|symbol| self.files.contains(&symbol.file)).map(found));
        Ok(())
    }

    fn add_forms(&self, term: &mut Term, fields: &[Field]) -> Result<()> {
        let word = term.word.clone();
        self.add(term, &word, Likeness::Same, fields)?;
        // A single letter is its own stem, and begins far too many words.
        if word.len() > 1 {
            for other in self.lexicon.words_beginning(stem(&word))? {
                if other != word && stem(&other) == stem(&word) {
                    self.add(term, &other, Likeness::Form, fields)?;
                }
            }
        }
        Ok(())
    }

    /// Words without symbols in the view use up none of the limit, so that other views' files change nothing.
    fn add_closest(
        &self,
        term: &mut Term,
        distances_and_words: impl Iterator<Item = (usize, String)>,
        likeness: Likeness,
    ) -> Result<()> {
        let mut words: Vec<_> = distances_and_words.collect();
        words.sort_unstable();
        let mut taken = 0;
        for (_, word) in words {
            let before = term.matches.len();
            self.add(term, &word, likeness, &[Field::Name])?;
            taken += usize::from(term.matches.len() > before);
            if taken == MOST_VARIANTS {
                break;
            }
        }
        Ok(())
    }

    fn add(&self, term: &mut Term, word: &str, likeness: Likeness, fields: &[Field]) -> Result<()> {
        for &field in fields {
            self.lexicon.symbols_with(field, word, |symbol, traits| {
                if self.files.contains(&symbol.file) {
                    term.matches.push(Match { symbol, traits, field, likeness });
                }
            })?;
        }
        Ok(())
    }

    /// The longest words of names that `word` is run together from, left to right. None unless they make most of it.
    fn pieces(&self, word: &str) -> Result<Vec<Term>> {
        let bounds: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
        let mut pieces = Vec::new();
        let mut start = 0;
        while start < bounds.len() {
            let mut next = start + 1;
            for end in (start + SHORTEST_FRAGMENT..bounds.len()).rev() {
                let piece = &word[bounds[start]..bounds[end]];
                if piece != word && self.lexicon.is_in_a_name(piece)? {
                    pieces.push(Term { share: piece.len() as f32 / (word.len() + 1) as f32, ..Term::new(piece) });
                    next = end;
                    break;
                }
            }
            start = next;
        }
        let is_most = pieces.iter().map(|piece| piece.share).sum::<f32>() > 0.5;
        Ok(if is_most { pieces } else { Vec::new() })
    }
}

/// Calls `visit` for each symbol that has some term, in order, with its match in the best field and for each term.
pub(super) fn for_each_symbol<'t>(terms: &'t [Term], mut visit: impl FnMut(&Match, &[Option<&'t Match>])) {
    let mut rests: Vec<&[Match]> = terms.iter().map(|term| &term.matches[..]).collect();
    let mut matches = vec![None; terms.len()];
    while let Some(next) = rests.iter().filter_map(|rest| rest.first()).min_by_key(|found| (found.symbol, found.field))
    {
        for (rest, slot) in rests.iter_mut().zip(&mut matches) {
            *slot = rest.first().filter(|found| found.symbol == next.symbol);
            *rest = &rest[usize::from(slot.is_some())..];
        }
        visit(next, &matches);
    }
}

/// The part of a symbol's name that the terms account for, from 0 to 1.
pub(super) fn name_share(traits: Traits, matches: &[Option<&Match>]) -> f32 {
    let in_name = matches.iter().flatten().filter(|found| found.field == Field::Name).count();
    (in_name as f32 / traits.name_words() as f32).min(1.0)
}
