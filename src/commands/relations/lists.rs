//! What the lists have in common: their limit, and saying what it left out.

use crate::commands::shared::{Finder, counted};
use crate::error::Result;
use crate::model::Symbol;
use crate::resolve::Resolver;

pub(super) const DEFAULT_LIMIT: usize = 50;

/// The symbols that the names match, each once, as edges lead to them. A name's matches beyond `limit`, or
/// beyond the default if that is more, are only counted.
pub(super) fn each_match(
    finder: &Finder<'_, '_>,
    resolver: &Resolver<'_>,
    names: &[String],
    limit: usize,
) -> Result<(Vec<Symbol>, usize)> {
    let (mut symbols, mut omitted, limit) = (Vec::new(), 0, limit.max(DEFAULT_LIMIT));
    for matches in finder.each(names)? {
        omitted += matches.symbols.len().saturating_sub(limit);
        for symbol in matches.symbols.iter().take(limit).map(|symbol| resolver.implementation(*symbol)) {
            if !symbols.contains(&symbol) {
                symbols.push(symbol);
            }
        }
    }
    Ok((symbols, omitted))
}

/// How many entries each list may show. They take from `room` in turn, so that a long one starves no other.
pub(super) fn shares(lengths: impl IntoIterator<Item = usize>, room: &mut usize) -> Vec<usize> {
    let lengths: Vec<_> = lengths.into_iter().collect();
    let mut shares = vec![0; lengths.len()];
    while *room > 0 && shares != lengths {
        for (share, _) in shares.iter_mut().zip(&lengths).filter(|(share, length)| **share < **length).take(*room) {
            *share += 1;
            *room -= 1;
        }
    }
    shares
}

/// The line under a list that `--limit` cut; empty if it is whole. `needed` is the limit that shows all.
pub(super) fn not_shown(omitted: usize, needed: usize) -> String {
    if omitted == 0 { String::new() } else { format!("not shown: {omitted} more (--limit {needed})\n") }
}

pub(super) fn unlisted_matches(omitted: usize) -> String {
    match omitted {
        0 => String::new(),
        _ => format!(
            "not shown: {} (raise --limit, or use a qualified name)\n",
            counted(omitted, "more matching symbol")
        ),
    }
}
