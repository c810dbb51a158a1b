//! The places that still write a name which a change removed, renamed or re-signed, and that no finding is about.

use rustc_hash::FxHashSet;

use super::{Breakage, ChangeKind, Lineage, Sides};
use crate::error::Result;
use crate::index::View;
use crate::mentions::{self, Mention};
use crate::model::{Marks, Symbol};

pub(crate) fn mentions_of<'v>(sides: &Sides<'v>, lineage: &Lineage, breakage: &Breakage) -> Result<Vec<Mention<'v>>> {
    let (old_view, new_view) = (sides.old_view(), sides.new_view());
    // Members that went with their type are spoken for by its name.
    let changes = || lineage.changes.iter().filter(|change| !change.is_implied);
    let gone = changes().filter(|change| change.kind <= ChangeKind::Renamed).filter_map(|change| change.old);
    let gone: Vec<_> = gone.filter(|old| !old_view.definition(*old).marks.contains(Marks::UNNAMED)).collect();
    let resigned = changes().filter(|change| change.is_resigned && change.kind > ChangeKind::Renamed);
    let resigned: Vec<_> =
        resigned.filter_map(|change| change.new).filter(|new| can_be_named(new_view, *new)).collect();

    let names: Vec<_> = gone.iter().map(|old| old_view.definition(*old).name.as_str()).collect();
    let mut found = Vec::new();
    for (old, mentions) in gone.iter().zip(mentions::of_names(sides.new, &names)?) {
        found.extend(mentions.into_iter().filter(|mention| is_in_reach(sides, lineage, *old, mention)));
    }
    found.extend(mentions::of_properties(sides.new, old_view, &gone)?.into_iter().flatten());
    found.extend(mentions::of_symbols(sides.new, &resigned)?.into_iter().flatten());

    let findings = breakage.broken.iter().chain(&breakage.warnings);
    let reported: FxHashSet<_> =
        findings.map(|finding| (new_view.path(finding.file), finding.line, finding.name.as_str())).collect();
    found.retain(|mention| !reported.contains(&(mention.path, mention.line, mention.name.as_str())));
    Ok(found)
}

/// What is declared in a function can be meant only there.
fn is_in_reach(sides: &Sides, lineage: &Lineage, old: Symbol, mention: &Mention) -> bool {
    let interface = sides.old_view().interface(old.file);
    let mut around = interface.ancestry(old.definition).map(|definition| Symbol { definition, ..old });
    let holder = around.find(|outer| !sides.old_view().definition(*outer).marks.contains(Marks::LOCAL));
    holder == Some(old)
        || holder.and_then(|holder| lineage.successor(holder)).is_some_and(|holder| {
            let definition = sides.new_view().definition(holder);
            mention.path == sides.new_view().path(holder.file)
                && (definition.start_line..=definition.end_line).contains(&mention.line)
        })
}

/// Whether anything outside its own function could mean it.
fn can_be_named(view: &View, symbol: Symbol) -> bool {
    !view.definition(symbol).marks.intersects(Marks::LOCAL | Marks::UNNAMED)
}
