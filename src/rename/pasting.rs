//! Macros that join words into names. Such a name is written nowhere, so no edit reaches it.

use std::collections::BTreeSet;

use regex::Regex;

use super::{Renaming, definitions_named};
use crate::error::Result;
use crate::mentions::Writers;
use crate::model::{Expression, Key, Symbol, SymbolKind, is_word_letter};

/// A shorter start or end of a name is written in too many files to look at.
const SHORTEST_AFFIX: usize = 2;

/// One of the words that a macro joins.
#[derive(PartialEq)]
enum Piece {
    Literal(String),
    Argument(usize),
}

impl Renaming<'_, '_> {
    pub(super) fn check_pasting(&self) -> Result<()> {
        let view = self.view();
        let Some(first) = self.kin.first() else { return Ok(()) };
        let Some(operator) = &view.language(first.file).settings.names.pasting else { return Ok(()) };
        for (taker, position) in self.macros_given_the_name() {
            if self.pastes_of(taker, operator)?.iter().flatten().any(|piece| *piece == Piece::Argument(position)) {
                return Err(self.refusal(&format!("the macro {} makes another name from it", self.located(taker))));
            }
        }
        for maker in self.macros_near_an_affix() {
            if self.pastes_of(maker, operator)?.iter().any(|pieces| self.may_come_of(pieces)) {
                return Err(self.refusal(&format!("the macro {} may put that name together", self.located(maker))));
            }
        }
        Ok(())
    }

    /// Each with the position of the argument that is the old name.
    fn macros_given_the_name(&self) -> BTreeSet<(Symbol, usize)> {
        let (view, mut found) = (self.view(), BTreeSet::new());
        for file in view.files_with(Key::mentions(self.old)) {
            let body = view.body(file);
            for site in &body.sites {
                let Some(Expression::Call { arguments, .. }) = site.call.map(|call| body.expression(call)) else {
                    continue;
                };
                for position in (0..arguments.len()).filter(|at| body.last_name(arguments[*at].value) == Some(self.old))
                {
                    let callees = definitions_named(view, body.names.get(site.name), file).into_iter();
                    found.extend(callees.filter(|callee| self.is_macro(*callee)).map(|callee| (callee, position)));
                }
            }
        }
        found
    }

    /// The macros of the files that write a start or an end of the old name as a word.
    fn macros_near_an_affix(&self) -> Vec<Symbol> {
        let affixes = self.old.char_indices().skip(1).flat_map(|(at, _)| [&self.old[..at], &self.old[at..]]);
        let affixes = affixes.filter(|affix| affix.len() >= SHORTEST_AFFIX);
        let files: BTreeSet<_> = affixes.flat_map(|affix| Writers::of(self.view(), affix).code).collect();
        let symbols =
            |file| self.view().interface(file).definition_ids().map(move |definition| Symbol { file, definition });
        files.into_iter().flat_map(symbols).filter(|symbol| self.is_macro(*symbol)).collect()
    }

    /// Whether the pieces spell the old name, given arguments that the project writes somewhere.
    fn may_come_of(&self, pieces: &[Piece]) -> bool {
        let pattern = pieces.iter().map(|piece| match piece {
            Piece::Literal(word) => word.as_str(),
            Piece::Argument(_) => r"(\w+)",
        });
        let pattern = Regex::new(&format!("^{}$", pattern.collect::<String>())).ok();
        let Some(found) = pattern.and_then(|pattern| pattern.captures(self.old)) else { return false };
        let is_written = |word: &str| {
            word.starts_with(|first: char| first.is_ascii_digit()) || !Writers::of(self.view(), word).code.is_empty()
        };
        pieces.iter().any(|piece| matches!(piece, Piece::Literal(_)))
            && found.iter().skip(1).flatten().all(|argument| is_written(argument.as_str()))
    }

    /// Each run of words that a macro joins.
    fn pastes_of(&self, symbol: Symbol, operator: &str) -> Result<Vec<Vec<Piece>>> {
        let view = self.view();
        let (text, body, definition) = (view.text(symbol.file)?, view.body(symbol.file), view.definition(symbol));
        let parameters = || definition.signature.into_iter().flat_map(|id| &body.signature(id).parameters);
        let piece = |word: &str| {
            let position = parameters().position(|own| own.name.is_some_and(|name| body.names.get(name) == word));
            position.map_or_else(|| Piece::Literal(word.to_owned()), Piece::Argument)
        };
        let parts: Vec<_> = definition.span.of(&text).split(operator).map(str::trim).collect();
        let mut pastes: Vec<Vec<Piece>> = Vec::new();
        for (position, pair) in parts.windows(2).enumerate() {
            let left = pair[0].rsplit(|sign| !is_word_letter(sign)).next().unwrap_or_default();
            let right = pair[1].split(|sign| !is_word_letter(sign)).next().unwrap_or_default();
            match pastes.last_mut().filter(|_| position > 0 && left == pair[0]) {
                Some(run) => run.push(piece(right)),
                None => pastes.extend((!left.is_empty()).then(|| vec![piece(left), piece(right)])),
            }
        }
        Ok(pastes)
    }

    fn is_macro(&self, symbol: Symbol) -> bool {
        self.view().definition(symbol).kind == SymbolKind::Macro
    }
}
