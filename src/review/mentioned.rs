//! The places that still write a name which a change removed, renamed or re-signed, and that no finding is about.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::{Breakage, ChangeKind, Lineage, Sides};
use crate::error::Result;
use crate::index::View;
use crate::mentions::{self, Mention, Writers};
use crate::model::{Expression, Key, Marks, Symbol, words};

/// A shorter word is in a string and a member's name by chance.
const SHORTEST_DROPPED_WORD: usize = 4;

pub(crate) fn mentions_of<'v>(sides: &Sides<'v>, lineage: &Lineage, breakage: &Breakage) -> Result<Vec<Mention<'v>>> {
    let (old_view, new_view) = (sides.old_view(), sides.new_view());
    // Members that went with their type are spoken for by its name.
    let changes = || lineage.changes.iter().filter(|change| !change.is_implied);
    let gone = changes().filter(|change| change.kind <= ChangeKind::Renamed).filter_map(|change| change.old);
    let gone: Vec<_> = gone.filter(|old| !old_view.definition(*old).marks.contains(Marks::UNNAMED)).collect();
    let resigned = changes().filter(|change| change.is_resigned && change.kind > ChangeKind::Renamed);
    let resigned: Vec<_> =
        resigned.filter_map(|change| change.new).filter(|new| can_be_named(new_view, *new)).collect();

    let with_owner = |old: &Symbol| {
        (old_view.definition(*old).name.as_str(), sides.old.owner(*old).and_then(|owner| lineage.successor(owner)))
    };
    let mut found = Vec::new();
    for (old, mentions) in
        gone.iter().zip(mentions::of_departed(sides.new, &Vec::from_iter(gone.iter().map(with_owner)))?)
    {
        let is_handed_out = !mentions.is_empty() && may_be_handed_out(sides, *old);
        found.extend(mentions.into_iter().filter(|mention| {
            is_in_reach(sides, lineage, *old, mention)
                || is_handed_out
                    && matches!(form_of(new_view, mention), Some(Expression::Member { .. } | Expression::Key { .. }))
        }));
    }
    found.extend(mentions::of_properties(sides.new, old_view, &gone)?.into_iter().flatten());
    found.extend(mentions::of_symbols(sides.new, &resigned)?.into_iter().flatten());
    found.extend(members_of_dropped_words(sides)?);

    let findings = breakage.broken.iter().chain(&breakage.warnings);
    let reported: FxHashSet<_> =
        findings.map(|finding| (new_view.path(finding.file), finding.line, finding.name.as_str())).collect();
    found.retain(|mention| !reported.contains(&(mention.path, mention.line, mention.name.as_str())));
    Ok(found)
}

/// A string or a key may declare a member in a way that no query knows. If a change drops the last such word, and
/// nothing defines it, the members of that name may have lost their meaning.
fn members_of_dropped_words<'v>(sides: &Sides<'v>) -> Result<Vec<Mention<'v>>> {
    let (old_view, new_view, mut dropped) = (sides.old_view(), sides.new_view(), BTreeSet::new());
    for (pair, body) in sides.pairs.iter().filter_map(|pair| Some((pair, old_view.body(pair.old?)))) {
        let kept: FxHashSet<_> = words(pair.new_text).map(|(_, word)| word).collect();
        let keys = body.sites.iter().filter(|site| matches!(body.expression(site.expression), Expression::Key { .. }));
        let spans = keys.map(|site| site.span).chain(body.loose.iter().copied());
        let written = spans.flat_map(|span| words(span.of(pair.old_text))).map(|(_, word)| word);
        dropped.extend(written.filter(|word| word.len() >= SHORTEST_DROPPED_WORD && !kept.contains(word)));
    }
    let is_orphan = |word: &&str| {
        let Writers { code, loose, .. } = Writers::of(new_view, word);
        !code.is_empty() && loose.is_empty() && old_view.files_with(Key::defines(word)).is_empty()
    };
    let lists = mentions::of_names(sides.new, &Vec::from_iter(dropped.into_iter().filter(is_orphan)))?.into_iter();
    let is_member = |mention: &Mention| matches!(form_of(new_view, mention), Some(Expression::Member { .. }));
    let sites = lists.map(|list| Vec::from_iter(list.into_iter().filter(|mention| mention.site.is_some())));
    Ok(sites.filter(|sites| sites.iter().all(is_member)).flatten().collect())
}

fn form_of<'v>(view: &'v View, mention: &Mention) -> Option<&'v Expression> {
    let (body, site) = mention.site.map(|(file, site)| (view.body(file), site))?;
    Some(body.expression(body.sites[site.index()].expression))
}

/// Whether an old symbol is a member, or its file passes it on under its own name.
fn may_be_handed_out(sides: &Sides, old: Symbol) -> bool {
    let (view, body) = (sides.old_view(), sides.old_view().body(old.file));
    let name = body.names.find(&view.definition(old).name);
    view.interface(old.file).is_in_literal(old.definition)
        || sides.old.owner(old).is_some()
        || body.sites.iter().any(|site| Some(site.name) == name && site.is_shorthand)
}

/// What is declared in a function can be named by itself only there.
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
