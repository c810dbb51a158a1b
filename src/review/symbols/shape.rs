//! What a definition looks like, in a form that can be compared.

use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use crate::index::View;
use crate::model::{Definition, FileId, Span, Symbol};

/// With fewer tokens than this, two definitions can be alike by chance.
const TELLING_TOKENS: usize = 12;

pub(super) struct Shape<'v> {
    pub symbol: Symbol,
    pub definition: &'v Definition,
    /// Its file's position among the changed files.
    pub pair: usize,
    pub family: &'v str,
    pub namespace: &'v str,
    pub written_owner: Option<&'v str>,
    pub qualified_name: String,
    /// A hash of its signature, blind to layout and to its own name.
    pub header: u64,
    /// A hash of the rest, without its members and its doc comment.
    pub body: u64,
    text: &'v str,
}

impl<'v> Shape<'v> {
    pub fn all_in(view: &'v View, file: FileId, text: &'v str, pair: usize) -> Vec<Self> {
        let (interface, language) = (view.interface(file), view.language(file));
        let mut holes: Vec<Vec<Span>> = vec![Vec::new(); interface.definitions.len()];
        for (id, definition) in interface.definition_ids().zip(&interface.definitions) {
            holes[id.index()].extend(definition.doc.into_iter().chain([definition.header]));
            if let Some(parent) = definition.parent {
                holes[parent.index()].extend(definition.doc.into_iter().chain([definition.span]));
            }
        }
        let shapes = interface.definition_ids().zip(holes).map(|(id, holes)| {
            let definition = interface.definition(id);
            let own_text = without(text, definition.span, holes);
            let body = if definition.kind.is_type() {
                words_hash(&own_text, language.settings.line_comment.as_deref())
            } else {
                layout_hash(&own_text, indentation_at(text, definition.span.start))
            };
            Self {
                symbol: Symbol { file, definition: id },
                definition,
                pair,
                family: language.family(),
                namespace: interface.namespace(definition.scope),
                written_owner: interface.written_owner(id),
                qualified_name: interface.qualified_name(id),
                header: hash(nameless_tokens(definition.header.of(text), &definition.name)),
                body,
                text: definition.span.of(text),
            }
        });
        shapes.collect()
    }

    pub fn parent(&self) -> Option<Symbol> {
        self.definition.parent.map(|definition| Symbol { definition, ..self.symbol })
    }

    /// A hash of all its text, blind to layout and to its own name.
    pub fn whole(&self) -> u64 {
        hash(self.tokens())
    }

    pub fn is_telling(&self) -> bool {
        self.tokens().nth(TELLING_TOKENS - 1).is_some()
    }

    /// The hashes of its neighbouring tokens, sorted: what [`likeness`] compares.
    pub fn token_pairs(&self) -> Vec<u64> {
        let tokens: Vec<_> = self.tokens().collect();
        let mut pairs: Vec<_> = tokens.windows(2).map(|pair| hash(pair.iter().copied())).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    fn tokens(&self) -> impl Iterator<Item = &'v str> {
        nameless_tokens(self.text, &self.definition.name)
    }
}

/// How much two results of [`Shape::token_pairs`] share, in percent.
pub(super) fn likeness(one: &[u64], other: &[u64]) -> usize {
    let shared = one.iter().filter(|pair| other.binary_search(pair).is_ok()).count();
    200 * shared / (one.len() + other.len()).max(1)
}

pub(crate) fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Words and single signs.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let word_length = rest.find(|character| !is_word_character(character)).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word_length.max(first.len_utf8()));
        Some(token)
    })
}

/// A formatter adds and removes commas at the end of a list, so none count.
fn nameless_tokens<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = &'t str> {
    tokens(text).filter(|token| *token != ",").map(move |token| if token == name { "" } else { token })
}

fn hash<'t>(pieces: impl Iterator<Item = &'t str>) -> u64 {
    pieces.fold(xxh3_64(b""), |all, piece| xxh3_64_with_seed(piece.as_bytes(), all))
}

/// For what stands between a type's members, where separators and comments come and go with the members.
fn words_hash(text: &str, line_comment: Option<&str>) -> u64 {
    let code = text.lines().map(|line| line_comment.and_then(|mark| line.split(mark).next()).unwrap_or(line));
    hash(code.flat_map(tokens).filter(|token| token.starts_with(is_word_character)))
}

/// Indentation can carry meaning, so all but the definition's own counts.
fn layout_hash(text: &str, indentation: &str) -> u64 {
    let lines = text.lines().map(|line| line.strip_prefix(indentation).unwrap_or(line).trim_end());
    hash(lines.filter(|line| !line.is_empty()))
}

fn indentation_at(text: &str, offset: u32) -> &str {
    let before = text.get(..offset as usize).unwrap_or_default();
    let line = &before[before.rfind('\n').map_or(0, |end| end + 1)..];
    &line[..line.len() - line.trim_start().len()]
}

fn without(text: &str, whole: Span, mut holes: Vec<Span>) -> String {
    holes.sort_unstable_by_key(|hole| hole.start);
    let (mut kept, mut from) = (String::new(), whole.start);
    for hole in holes {
        kept.push_str(Span::between(from, hole.start.min(whole.end())).of(text));
        from = from.max(hole.end());
    }
    kept + Span::between(from, whole.end()).of(text)
}
