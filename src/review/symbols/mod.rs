//! What became of each symbol.

mod matching;
mod shape;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use self::matching::Matching;
use self::shape::Shape;
pub(super) use self::shape::is_word_character;
use super::Sides;
use crate::model::{Marks, Symbol};

/// Marks that decide who may use a symbol, and how.
const CONTRACT: Marks = Marks::EXPORT
    .union(Marks::PRIVATE)
    .union(Marks::GLOBAL)
    .union(Marks::STATIC)
    .union(Marks::DECLARATION)
    .union(Marks::ABSTRACT)
    .union(Marks::PROPERTY)
    .union(Marks::WRAPPED);

/// What a change did to a symbol. Where several apply, it is the first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ChangeKind {
    /// It is gone.
    Removed,
    /// The same code has another name.
    Renamed,
    /// It is in another file, namespace or type.
    Moved,
    /// Its parameters, types, bases or visibility differ.
    Signature,
    /// Only its inside differs.
    Body,
    /// It is new.
    Added,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SymbolChange {
    pub kind: ChangeKind,
    pub old: Option<Symbol>,
    pub new: Option<Symbol>,
    /// Its signature differs by more than its name.
    pub is_resigned: bool,
    /// It only came, went or moved along with its parent or its file.
    pub is_implied: bool,
}

/// Which old symbol is which new one.
pub(crate) struct Lineage<'v> {
    sides: &'v Sides<'v>,
    matching: Matching,
    /// In the order of the changed files.
    pub changes: Vec<SymbolChange>,
    by_old: FxHashMap<Symbol, usize>,
}

impl ChangeKind {
    /// The word that answers print.
    pub fn label(self) -> &'static str {
        ["removed", "renamed", "moved", "signature", "body", "added"][self as usize]
    }
}

impl<'v> Lineage<'v> {
    pub fn of(sides: &'v Sides<'v>) -> Self {
        let pairs = || sides.pairs.par_iter().enumerate();
        let old = pairs().filter_map(|(at, pair)| Some(Shape::all_in(sides.old_view(), pair.old?, pair.old_text, at)));
        let new = pairs().filter_map(|(at, pair)| Some(Shape::all_in(sides.new_view(), pair.new?, pair.new_text, at)));
        let (old, new): (Vec<_>, Vec<_>) = (old.flatten().collect(), new.flatten().collect());
        let matching = matching::pair(sides, &old, &new);

        let old_shapes: FxHashMap<_, _> = old.iter().map(|shape| (shape.symbol, shape)).collect();
        let alone = |kind, shape: &Shape, partners: &FxHashMap<_, _>| SymbolChange {
            kind,
            old: (kind == ChangeKind::Removed).then_some(shape.symbol),
            new: (kind == ChangeKind::Added).then_some(shape.symbol),
            is_resigned: false,
            is_implied: shape.parent().is_some_and(|parent| !partners.contains_key(&parent)),
        };
        let removed = old.iter().filter(|shape| !matching.forward.contains_key(&shape.symbol));
        let removed = removed.map(|shape| (shape.pair, alone(ChangeKind::Removed, shape, &matching.forward)));
        let others = new.iter().filter_map(|shape| match matching.backward.get(&shape.symbol) {
            Some(old) => Some((shape.pair, compare(sides, &matching, old_shapes[old], shape)?)),
            None => Some((shape.pair, alone(ChangeKind::Added, shape, &matching.backward))),
        });
        let mut changes: Vec<_> = removed.chain(others).collect();
        changes.sort_by_key(|(pair, _)| *pair);
        let changes: Vec<_> = changes.into_iter().map(|(_, change)| change).collect();
        let by_old = changes.iter().enumerate().filter_map(|(at, change)| Some((change.old?, at))).collect();
        Self { sides, matching, changes, by_old }
    }

    /// What an old symbol is now, under whatever name.
    pub fn successor(&self, old: Symbol) -> Option<Symbol> {
        match self.sides.pair_of_old(old.file) {
            Some(_) => self.matching.forward.get(&old).copied(),
            None => Some(Symbol { file: self.sides.new_file(old.file)?, ..old }),
        }
    }

    /// What a new symbol was, under whatever name.
    pub fn predecessor(&self, new: Symbol) -> Option<Symbol> {
        match self.sides.pair_of_new(new.file) {
            Some(_) => self.matching.backward.get(&new).copied(),
            None => Some(Symbol { file: self.sides.old_file(new.file)?, ..new }),
        }
    }

    pub fn change_of(&self, old: Symbol) -> Option<&SymbolChange> {
        self.by_old.get(&old).map(|position| &self.changes[*position])
    }

    /// Whether an old symbol no longer answers to its name.
    pub fn is_gone(&self, old: Symbol) -> bool {
        self.change_of(old).is_some_and(|change| change.kind <= ChangeKind::Renamed)
    }
}

fn compare(sides: &Sides, matching: &Matching, old: &Shape, new: &Shape) -> Option<SymbolChange> {
    let (before, after) = (old.definition, new.definition);
    let has_other_header = old.header != new.header;
    // A value's header holds the value.
    let is_resigned = has_other_header && !(before.kind.is_value() && after.kind.is_value())
        || before.marks & CONTRACT != after.marks & CONTRACT;
    // The method that assigns an attribute is what changes, not the attribute.
    let is_edited =
        (has_other_header || old.body != new.body) && !(before.marks & after.marks).contains(Marks::ASSIGNED);

    let has_other_owner = old.parent().map(|parent| matching.forward.get(&parent).copied()) != new.parent().map(Some)
        || old.written_owner != new.written_owner;
    let has_other_path = sides.old_view().path(old.symbol.file) != sides.new_view().path(new.symbol.file);
    let has_other_home = old.parent().is_none() && (has_other_path || old.namespace != new.namespace);
    let kind = match () {
        _ if before.name != after.name => ChangeKind::Renamed,
        _ if has_other_owner || has_other_home => ChangeKind::Moved,
        _ if is_resigned => ChangeKind::Signature,
        _ if is_edited => ChangeKind::Body,
        _ => return None,
    };
    let went_with_file = has_other_path && old.pair == new.pair && !has_other_owner;
    let is_implied = kind == ChangeKind::Moved && went_with_file && !is_resigned && !is_edited;
    Some(SymbolChange { kind, old: Some(old.symbol), new: Some(new.symbol), is_resigned, is_implied })
}
