//! The words in a file's bodies, strings and comments, counted for each symbol.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::words::{for_each_part, identifiers, stem};
use crate::model::{Definition, DefinitionId, Interface, Marks, Span};

/// What one use of a word adds to its count. A doc tells how to use the code, and a fault is rarely in that.
const IN_DOC: u32 = 1;
const IN_CODE: u32 = 3;
const IN_OWNER: u32 = 6;
const IN_NAME: u32 = 9;
/// The functions inside one of more lines than this stand alone, as in a module that is written as a closure.
const LONGEST_HOST: u32 = 200;

/// What the index is asked for: the hash of a stem, or of a whole name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Token(pub u64);

/// How often a symbol has a word. The lowest bit says whether it is in its qualified name.
#[derive(Debug, Default, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Count(u16);

/// What ranking must know of every symbol, so that it loads no file.
#[derive(Debug, Default, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Size {
    /// The sum of its counts. Zero if its words belong to a symbol around it.
    words: u16,
    pub name_words: u8,
    pub is_function: bool,
}

pub(super) struct FileWords {
    /// By definition.
    pub sizes: Vec<Size>,
    pub counts: FxHashMap<(Token, DefinitionId), Count>,
}

impl Token {
    /// Leads to the symbols that have this lower-case word in any of its forms.
    pub fn word(word: &str) -> Self {
        Self(xxh3_64_with_seed(stem(word).as_bytes(), 0))
    }

    /// Leads to the symbols of this name.
    pub fn name(name: &str) -> Self {
        Self(xxh3_64_with_seed(bare_name(name).as_bytes(), 1))
    }

    /// Leads to the members of the types of this name.
    pub fn owner(name: &str) -> Self {
        Self(xxh3_64_with_seed(bare_name(name).as_bytes(), 2))
    }
}

impl Count {
    const MOST: u32 = 1 << 14;

    /// In uses in code.
    pub fn uses(self) -> f32 {
        f32::from(self.0 >> 1) / IN_CODE as f32
    }

    pub fn is_in_name(self) -> bool {
        self.0 & 1 == 1
    }

    fn add(&mut self, weight: u32) {
        let sum = (u32::from(self.0 >> 1) + weight).min(Self::MOST) as u16;
        self.0 = sum << 1 | self.0 & 1 | u16::from(weight >= IN_OWNER);
    }
}

impl Size {
    /// In words of code.
    pub fn length(self) -> f32 {
        f32::from(self.words) / IN_CODE as f32
    }
}

impl FileWords {
    pub fn new(interface: &Interface, text: &str) -> Self {
        let mut counter = Counter {
            words: Self { sizes: vec![Size::default(); interface.definitions.len()], counts: FxHashMap::default() },
            tokens: FxHashMap::default(),
        };
        let mut regions = Vec::new();
        for id in interface.definition_ids().filter(|id| holds_words(interface, *id)) {
            let definition = interface.definition(id);
            counter.add_names(interface, id);
            regions.push((definition.span, id, IN_CODE));
            regions.extend(definition.doc.map(|doc| (doc, id, IN_DOC)));
        }
        for (span, id, weight) in innermost(regions) {
            counter.add(span.of(text), id, weight);
        }
        counter.words
    }
}

struct Counter<'t> {
    words: FileWords,
    /// A file repeats its identifiers, and splitting them is most of the work.
    tokens: FxHashMap<&'t str, SmallVec<[Token; 4]>>,
}

impl<'t> Counter<'t> {
    fn add_names(&mut self, interface: &'t Interface, id: DefinitionId) {
        let (definition, owner) = (interface.definition(id), owner_name(interface, id));
        let name_words = self.add(&definition.name, id, IN_NAME) + self.add(owner.unwrap_or_default(), id, IN_OWNER);
        let whole_names = owner.map(Token::owner).into_iter().chain([Token::name(&definition.name)]);
        self.words.counts.extend(whole_names.map(|token| ((token, id), Count::default())));
        let size = &mut self.words.sizes[id.index()];
        size.name_words = u8::try_from(name_words).unwrap_or(u8::MAX);
        size.is_function = has_code(definition);
    }

    /// Returns the number of words.
    fn add(&mut self, text: &'t str, id: DefinitionId, weight: u32) -> usize {
        let mut added = 0;
        for identifier in identifiers(text) {
            let tokens = self.tokens.entry(identifier).or_insert_with(|| {
                let mut tokens = SmallVec::new();
                for_each_part(identifier, |part, _| tokens.push(Token::word(part)));
                tokens
            });
            for token in tokens.iter() {
                self.words.counts.entry((*token, id)).or_default().add(weight);
            }
            added += tokens.len();
        }
        let words = &mut self.words.sizes[id.index()].words;
        *words = u16::try_from(usize::from(*words) + added * weight as usize).unwrap_or(u16::MAX);
        added
    }
}

/// Cuts regions that nest into pieces that do not. Each piece goes to the innermost region around it.
fn innermost(mut regions: Vec<(Span, DefinitionId, u32)>) -> Vec<(Span, DefinitionId, u32)> {
    regions.sort_by_key(|(span, ..)| (span.start, Reverse(span.length)));
    let (mut pieces, mut open, mut done) = (Vec::new(), Vec::<(Span, DefinitionId, u32)>::new(), 0);
    for next in regions.into_iter().map(Some).chain([None]) {
        let limit = next.map_or(u32::MAX, |(span, ..)| span.start);
        while let Some(&(span, id, weight)) = open.last() {
            let end = span.end().min(limit);
            if done < end {
                pieces.push((Span::between(done, end), id, weight));
                done = end;
            }
            if span.end() > limit {
                break;
            }
            open.pop();
        }
        done = limit;
        open.extend(next);
    }
    pieces
}

/// The definition that is read with this one in it: a function takes in what is declared inside it.
pub(super) fn host(interface: &Interface, id: DefinitionId) -> DefinitionId {
    let mut around = interface.ancestry(id).skip(1);
    let Some(outer) = around.find(|outer| interface.definition(*outer).kind.is_function()) else { return id };
    let is_long = interface.definition(outer).end_line - interface.definition(outer).start_line > LONGEST_HOST;
    if is_long && interface.definition(id).kind.is_function() { id } else { host(interface, outer) }
}

pub(super) fn owner_name(interface: &Interface, id: DefinitionId) -> Option<&str> {
    let parent = interface.definition(id).parent.map(|parent| interface.definition(parent).name.as_str());
    interface.written_owner(id).or(parent)
}

/// The part of a name that a report's identifiers can spell: `valid` for `valid?`.
pub(super) fn bare_name(name: &str) -> &str {
    identifiers(name).next().unwrap_or(name)
}

fn holds_words(interface: &Interface, id: DefinitionId) -> bool {
    !interface.definition(id).marks.contains(Marks::ASSIGNED) && host(interface, id) == id
}

fn has_code(definition: &Definition) -> bool {
    definition.kind.is_function() && !definition.marks.contains(Marks::DECLARATION)
}
