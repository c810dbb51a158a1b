//! What a change means beyond the code: for the files that usually go with it, and for the notes.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::Companion;
use crate::commands::Context;
use crate::commands::explore::history;
use crate::error::Result;
use crate::notes::{Freshness, Note, Notebook};
use crate::project::paths;
use crate::review::{Change, Sides};

/// A hint is of use only while it is short.
const MAX_COMPANIONS: usize = 10;

/// The files that were in at least half the recent commits of a changed file, the most faithful first.
pub(super) fn companions(context: &Context, change: &Change) -> Result<Vec<Companion>> {
    let workspace = context.workspace();
    let start = change.start.as_deref().unwrap_or("HEAD");
    let view = context.view()?;
    let Some(history) = (!change.files.is_empty()).then(|| history(view, workspace.folder(), start)).flatten() else {
        return Ok(Vec::new());
    };
    let is_wanted = |path: &str| workspace.roots().iter().any(|root| paths::is_within(path, &root.path));
    let mut companions = Vec::new();
    for file in &change.files {
        let partners = history.co_changes(file.moved_from().unwrap_or(file.path())).into_iter();
        let missed =
            partners.filter(|partner| 2 * partner.together >= partner.of && !change.touched.contains(partner.path));
        companions.extend(missed.map(|partner| (partner, file.path())));
    }
    companions.sort_by_key(|(partner, _)| {
        (Reverse(100 * partner.together / partner.of), Reverse(partner.together), partner.path)
    });
    let mut seen = FxHashSet::default();
    companions.retain(|(partner, _)| {
        seen.insert(partner.path) && is_wanted(partner.path) && workspace.absolute(partner.path).is_file()
    });
    let records = companions.into_iter().take(MAX_COMPANIONS).map(|(partner, with)| Companion {
        path: context.path(partner.path),
        with: context.path(with),
        together: partner.together,
        of: partner.of,
    });
    Ok(records.collect())
}

pub(super) fn stale_notes(context: &Context, change: &Change, sides: &Sides) -> Vec<Note> {
    let book = Notebook::open(context.workspace().folder());
    for note in book.unreadable() {
        context.notice(format!("{} was not read: {}", context.path(&note.path), note.reason));
    }
    if book.is_empty() {
        return Vec::new();
    }
    let before = book.recall_over(sides.old_view(), &change.before());
    let were_fresh: FxHashSet<_> =
        before.iter().filter(|note| note.freshness == Freshness::Fresh).map(|note| &note.id).collect();
    let mut notes = book.recall_over(sides.new_view(), &change.after());
    notes.retain(|note| note.freshness == Freshness::Stale && were_fresh.contains(&note.id));
    notes
}
