//! A file's symbols as rows of the full-text table.

use rustc_hash::FxHashSet;

use super::bodies::owner_name;
use super::words::for_each_word;
use crate::model::{Definition, DefinitionId, Interface, Marks, SymbolKind};

/// The part of a symbol that a word is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Field {
    Name,
    /// The name of the type or function around it.
    Owner,
    Signature,
    Doc,
    /// Its code, strings and comments. These words are not in the full-text table, but in the segments.
    Body,
}

impl Field {
    pub const IN_TABLE: [Self; 4] = [Self::Name, Self::Owner, Self::Signature, Self::Doc];

    /// Stands before a word in the table. That tells fields apart with no need to store columns or positions.
    pub(super) fn tag(self) -> char {
        ['n', 'o', 's', 'd', 'b'][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["name", "owner", "signature", "doc", "body"][self as usize]
    }
}

/// What ranking needs to know of a symbol. It rides in the low bits of the row's ID, so no file is loaded to rank.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Traits(pub(super) u8);

/// How much there is to read in a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Substance {
    /// A function or a class.
    Code,
    /// A constant, a field, an alias or a macro.
    Value,
    /// An attribute that a method assigns.
    Assignment,
    /// A prototype or a stub.
    Declaration,
}

impl Traits {
    pub(super) const BITS: u32 = 5;
    const MOST_WORDS: usize = 8;

    fn new(definition: &Definition, name_words: usize) -> Self {
        let substance = match definition.kind {
            _ if definition.marks.contains(Marks::DECLARATION) => Substance::Declaration,
            _ if definition.marks.contains(Marks::ASSIGNED) => Substance::Assignment,
            SymbolKind::Class | SymbolKind::Function | SymbolKind::Method => Substance::Code,
            _ => Substance::Value,
        };
        Self(((name_words.clamp(1, Self::MOST_WORDS) - 1) << 2) as u8 | substance as u8)
    }

    /// The distinct words in its name, from 1 to 8.
    pub fn name_words(self) -> usize {
        usize::from(self.0 >> 2) + 1
    }

    pub fn substance(self) -> Substance {
        [Substance::Code, Substance::Value, Substance::Assignment, Substance::Declaration][usize::from(self.0 & 3)]
    }
}

/// One row for each definition, in order.
#[derive(Default)]
pub(super) struct FileRows {
    /// Tagged words, each followed by a space.
    tokens: String,
    ends: Vec<(usize, Traits)>,
}

impl FileRows {
    pub fn new(interface: &Interface, text: &str) -> Self {
        let mut rows = Self::default();
        for id in interface.definition_ids() {
            rows.push(interface, id, text);
        }
        rows
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Traits)> {
        let starts = std::iter::once(0).chain(self.ends.iter().map(|(end, _)| *end));
        starts.zip(&self.ends).map(|(start, &(end, traits))| (&self.tokens[start..end], traits))
    }

    /// Its distinct words, without their tags.
    pub fn vocabulary(&self) -> FxHashSet<&str> {
        self.tokens.split_terminator(' ').map(|token| &token[1..]).collect()
    }

    fn push(&mut self, interface: &Interface, id: DefinitionId, text: &str) {
        let definition = interface.definition(id);
        let start = self.tokens.len();
        let mut name_words = 0;
        for_each_word(&definition.name, |word| {
            if !has_word(&self.tokens[start..], word) {
                name_words += 1;
                self.push_token(Field::Name, word);
            }
        });
        let name = start..self.tokens.len();
        let others = [
            (Field::Owner, owner_name(interface, id)),
            (Field::Signature, Some(signature_text(definition, text))),
            (Field::Doc, definition.doc.map(|doc| doc.of(text))),
        ];
        for (field, text) in others {
            // Numbers would swell the vocabulary: a kernel's headers have millions.
            let chunks = text.unwrap_or_default().split(|letter: char| !letter.is_alphanumeric());
            for chunk in chunks.filter(|chunk| chunk.starts_with(char::is_alphabetic)) {
                for_each_word(chunk, |word| {
                    // A word of the name already counts for more, and a lone letter says nothing.
                    if word.len() > 1 && !has_word(&self.tokens[name.clone()], word) {
                        self.push_token(field, word);
                    }
                });
            }
        }
        self.ends.push((self.tokens.len(), Traits::new(definition, name_words)));
    }

    fn push_token(&mut self, field: Field, word: &str) {
        self.tokens.push(field.tag());
        self.tokens.push_str(word);
        self.tokens.push(' ');
    }
}

/// A definition's text before its body. What has no body, such as a constant, may be a whole table: its first line stands for it.
pub(crate) fn signature_text<'t>(definition: &Definition, text: &'t str) -> &'t str {
    let header = definition.header.of(text);
    let has_body = definition.kind.is_function() || definition.kind == SymbolKind::Class;
    if has_body { header } else { header.lines().next().unwrap_or_default() }
}

fn has_word(tokens: &str, word: &str) -> bool {
    tokens.as_bytes().split(|byte| *byte == b' ').any(|token| token.get(1..) == Some(word.as_bytes()))
}
