//! The symbols that a name which matches nothing might have been meant for.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::modules::segments;
use crate::index::View;
use crate::model::{FileId, Key, Marks, Symbol};

const MAX_SUGGESTIONS: usize = 5;
/// Up to this many symbols, every name is compared. Beyond it, only those that one slip of the hand gives.
const MAX_SCANNED_SYMBOLS: usize = 300_000;
const MAX_NAME_CHARS: usize = 100;

/// The nearest first.
pub(super) fn near_misses(view: &View, text: &str) -> Vec<Symbol> {
    let text = text.rsplit_once('#').filter(|(_, ordinal)| ordinal.parse::<u32>().is_ok()).map_or(text, |(id, _)| id);
    let Some(name) = segments(text).next_back().filter(|name| name.chars().count() <= MAX_NAME_CHARS) else {
        return Vec::new();
    };
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        return Vec::new();
    }
    let files: Vec<FileId> = if view.files().map(|file| view.symbol_count(file)).sum::<usize>() <= MAX_SCANNED_SYMBOLS {
        view.files().collect()
    } else {
        let files = slips(name).into_iter().flat_map(|slip| view.files_with(Key::defines(&slip)));
        files.collect::<BTreeSet<_>>().into_iter().collect()
    };
    let (wanted, owner) = (folded(name), segments(text).nth_back(1).unwrap_or_default());
    let in_file = |file| {
        let interface = view.peek_interface(file);
        let near = interface.definition_ids().filter_map(|id| {
            let definition = interface.definition(id);
            let distance = distance(&wanted, &folded(&definition.name))?;
            let is_elsewhere = !segments(&interface.qualified_name(id)).any(|segment| segment == owner);
            let is_minor = definition.marks.intersects(Marks::LOCAL | Marks::ASSIGNED | Marks::DECLARATION);
            Some((distance, is_elsewhere, definition.name != name, is_minor, Symbol { file, definition: id }))
        });
        near.collect::<Vec<_>>()
    };
    let mut near: Vec<_> = files.into_par_iter().flat_map_iter(in_file).collect();
    near.sort_unstable();
    // Beside a slip in the right place, looser likenesses are noise.
    if let Some((least @ ..=1, is_elsewhere, ..)) = near.first().copied() {
        near.retain(|(distance, elsewhere, ..)| (*distance, *elsewhere) == (least, is_elsewhere));
    }
    near.into_iter().take(MAX_SUGGESTIONS).map(|(.., symbol)| symbol).collect()
}

/// `make_item` and `makeItem` fold alike.
fn folded(name: &str) -> String {
    name.chars().filter(|letter| *letter != '_').flat_map(char::to_lowercase).collect()
}

/// Edits, if they are few for a name of this length; a name that merely holds the other comes after those.
fn distance(wanted: &str, known: &str) -> Option<usize> {
    let (allowed, surplus) = ((wanted.len() / 3).min(2), wanted.len().abs_diff(known.len()));
    let edits = (surplus <= allowed).then(|| strsim::osa_distance(wanted, known)).filter(|edits| *edits <= allowed);
    edits.or_else(|| (wanted.len() >= 4 && known.contains(wanted)).then_some(allowed + surplus))
}

/// The name, and each that a dropped, added, changed or swapped letter makes of it.
fn slips(name: &str) -> BTreeSet<String> {
    let letters: Vec<char> = name.chars().collect();
    let mut slips = BTreeSet::from([name.to_owned(), name.to_lowercase(), name.to_uppercase()]);
    for at in 0..=letters.len() {
        let (before, after) = letters.split_at(at);
        let mut add = |middle: &[char], dropped: usize| {
            slips.extend(after.get(dropped..).map(|rest| before.iter().chain(middle).chain(rest).collect::<String>()));
        };
        add(&[], 1);
        if let [first, second, ..] = after {
            add(&[*second, *first], 2);
        }
        for letter in ('a'..='z').chain('A'..='Z').chain(['_']) {
            add(&[letter], 0);
            add(&[letter], 1);
        }
    }
    slips
}
