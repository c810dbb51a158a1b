//! Pairs the definitions of the changed files across the two sides.
//!
//! Each pass pairs those that are still free and agree on a key. The keys go from the surest evidence to the weakest.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::shape::{Shape, likeness};
use crate::model::{Marks, Symbol};
use crate::review::Sides;

/// How alike, in percent, a definition must be to the one that took its place to count as renamed.
const RENAMED_LIKENESS: usize = 70;
/// The most new definitions that one edit may bring for each of them to be compared with each old one.
const MAX_RIVALS: usize = 32;
/// Members are paired after their parents, in one round for each level of nesting.
const MAX_ROUNDS: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Side {
    Old,
    New,
}

#[derive(Default)]
pub(super) struct Matching {
    pub forward: FxHashMap<Symbol, Symbol>,
    pub backward: FxHashMap<Symbol, Symbol>,
}

struct Matcher<'s, 'v> {
    sides: &'s Sides<'v>,
    /// Those that are still free.
    old: Vec<&'s Shape<'v>>,
    new: Vec<&'s Shape<'v>>,
    matching: Matching,
}

pub(super) fn pair<'v>(sides: &Sides<'v>, old: &[Shape<'v>], new: &[Shape<'v>]) -> Matching {
    let (old, new) = (old.iter().collect(), new.iter().collect());
    let mut matcher = Matcher { sides, old, new, matching: Matching::default() };
    matcher.pair_in_place();
    for _ in 0..MAX_ROUNDS {
        let paired = matcher.matching.forward.len();
        matcher.pair_moved();
        matcher.pair_renamed();
        if matcher.matching.forward.len() == paired {
            break;
        }
    }
    // What is left may have gone to another type.
    matcher.pass(|_, shape, _| shape.is_telling().then(|| (shape.family, &shape.definition.name, shape.whole())));
    matcher.pass(|matcher, shape, side| {
        Some((matcher.edit(shape, side)?, &shape.definition.name, shape.written_owner.is_some(), shape.body))
    });
    matcher.matching
}

impl<'s, 'v> Matcher<'s, 'v> {
    /// The same name in the same file. All but the last two passes are there to tell namesakes apart.
    fn pair_in_place(&mut self) {
        let place = |shape: &'s Shape<'v>| (shape.pair, shape.namespace, &shape.qualified_name);
        self.pass(|matcher, shape, side| {
            Some((place(shape), shape.header, shape.body, matcher.new_line(shape, side)?))
        });
        self.pass(|_, shape, _| Some((place(shape), shape.header, shape.body)));
        self.pass(|matcher, shape, side| Some((place(shape), matcher.new_line(shape, side)?)));
        self.pass(|_, shape, _| Some((place(shape), shape.header)));
        self.pass(|matcher, shape, side| Some((place(shape), matcher.edit(shape, side)?)));
        self.pass(|_, shape, _| Some((place(shape), shape.definition.marks.contains(Marks::DECLARATION))));
        self.pass(|_, shape, _| Some(place(shape)));
        self.pass(|_, shape, _| Some((shape.pair, &shape.qualified_name)));
    }

    /// The same name in another file, or in a parent that was itself moved or renamed.
    fn pair_moved(&mut self) {
        let name = |matcher: &Self, shape: &'s Shape<'v>, side| {
            Some((matcher.container(shape, side)?, &shape.definition.name, shape.definition.kind))
        };
        self.pass(|matcher, shape, side| Some((name(matcher, shape, side)?, shape.header, shape.body)));
        self.pass(|matcher, shape, side| Some((name(matcher, shape, side)?, shape.header)));
        self.pass(|matcher, shape, side| {
            Some((name(matcher, shape, side)?, shape.is_telling().then_some(shape.body)?))
        });
        self.pass(|matcher, shape, side| shape.parent().and(name(matcher, shape, side)));
    }

    fn pair_renamed(&mut self) {
        let spot = |matcher: &Self, shape: &'s Shape<'v>, side| {
            Some((matcher.container(shape, side)?, matcher.edit(shape, side)?, shape.definition.kind))
        };
        self.pass(|matcher, shape, side| Some((spot(matcher, shape, side)?, shape.whole())));
        self.pass(|matcher, shape, side| {
            Some((matcher.container(shape, side)?, shape.is_telling().then(|| shape.whole())?))
        });

        let mut rivals = FxHashMap::<_, Vec<_>>::default();
        for shape in self.new.iter().filter(|shape| shape.is_telling()) {
            if let Some(spot) = spot(self, shape, Side::New) {
                rivals.entry(spot).or_default().push((shape.symbol, shape.token_pairs()));
            }
        }
        let mut found = Vec::new();
        for shape in &self.old {
            let rivals = spot(self, shape, Side::Old).and_then(|spot| rivals.get_mut(&spot));
            let Some(rivals) = rivals.filter(|rivals| rivals.len() <= MAX_RIVALS) else { continue };
            let own = shape.token_pairs();
            let best = rivals.iter().map(|(_, pairs)| likeness(&own, pairs)).zip(0..).max();
            if let Some((RENAMED_LIKENESS.., position)) = best {
                found.push((shape.symbol, rivals.remove(position).0));
            }
        }
        self.record(found);
    }

    fn pass<Key: Hash + Eq>(&mut self, key: impl Fn(&Self, &'s Shape<'v>, Side) -> Option<Key>) {
        if self.old.is_empty() {
            return;
        }
        let mut waiting = FxHashMap::<Key, VecDeque<Symbol>>::default();
        for shape in &self.new {
            if let Some(key) = key(self, shape, Side::New) {
                waiting.entry(key).or_default().push_back(shape.symbol);
            }
        }
        let partner =
            |shape: &&'s Shape<'v>| Some((shape.symbol, waiting.get_mut(&key(self, shape, Side::Old)?)?.pop_front()?));
        let found = self.old.iter().filter_map(partner).collect();
        self.record(found);
    }

    fn record(&mut self, pairs: Vec<(Symbol, Symbol)>) {
        let Matching { forward, backward } = &mut self.matching;
        backward.extend(pairs.iter().map(|(old, new)| (*new, *old)));
        forward.extend(pairs);
        self.old.retain(|shape| !forward.contains_key(&shape.symbol));
        self.new.retain(|shape| !backward.contains_key(&shape.symbol));
    }

    /// What it is a member of, in the new side's terms. None while an old parent has no partner.
    fn container(&self, shape: &Shape<'v>, side: Side) -> Option<(&'v str, Option<Symbol>, Option<&'v str>)> {
        let parent = match (shape.parent(), side) {
            (Some(parent), Side::Old) => Some(*self.matching.forward.get(&parent)?),
            (parent, _) => parent,
        };
        Some((shape.family, parent, shape.written_owner))
    }

    fn new_line(&self, shape: &Shape, side: Side) -> Option<u32> {
        let line = shape.definition.name_line;
        if side == Side::Old { self.sides.pairs[shape.pair].lines.to_new(line) } else { Some(line) }
    }

    /// The edit that its name lies in.
    fn edit(&self, shape: &Shape, side: Side) -> Option<(usize, u32)> {
        let (lines, line) = (&self.sides.pairs[shape.pair].lines, shape.definition.name_line);
        let edit = if side == Side::Old { lines.edit_at_old(line) } else { lines.edit_at_new(line) }?;
        Some((shape.pair, edit.old.start))
    }
}
