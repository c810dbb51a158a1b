//! Which old site is which new one.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::index::View;
use crate::model::{Body, Expression, ExpressionId, FileId, Site, SiteId, Symbol};
use crate::review::symbols::is_word_character;
use crate::review::{Lineage, Sides};

/// Keys that lie deeper in a literal pair without regard to where it goes.
const DEEPEST_LITERAL: usize = 32;

pub(super) type SiteKey = (FileId, SiteId);

pub(super) struct SitePairs<'v> {
    sides: &'v Sides<'v>,
    forward: FxHashMap<SiteKey, SiteKey>,
    backward: FxHashMap<SiteKey, SiteKey>,
}

/// A site of a changed file.
struct Written<'v> {
    key: SiteKey,
    site: &'v Site,
    name: &'v str,
    /// The word before the name of a member, or for a key the name of what its literal is given to.
    qualifier: Option<&'v str>,
    /// Its file's position among the changed files.
    pair: usize,
    /// In the new side's terms; none if the line was edited.
    line: Option<u32>,
    /// In the new side's terms too.
    holder: Option<Symbol>,
}

impl<'v> SitePairs<'v> {
    /// Sites on unedited lines pair by their place. The others, which a reformat or a move leaves, pair by how they
    /// are spelled and what holds them. A site with another qualifier is another site: someone meant to redirect it.
    pub fn of(sides: &'v Sides<'v>, lineage: &Lineage) -> Self {
        let (mut old, mut new) = (Vec::new(), Vec::new());
        for (position, pair) in sides.pairs.iter().enumerate() {
            old.extend(written_in(sides.old_view(), pair.old, pair.old_text, position).into_iter().map(|site| {
                let holder = site.holder.and_then(|holder| lineage.successor(holder));
                Written { line: pair.lines.to_new(site.site.line), holder, ..site }
            }));
            new.extend(written_in(sides.new_view(), pair.new, pair.new_text, position));
        }
        let mut pairs = Self { sides, forward: FxHashMap::default(), backward: FxHashMap::default() };
        let spelling = |site: &Written<'v>| (site.name, site.qualifier, site.site.call.is_some());
        pairs.pass(&mut old, &mut new, |site| Some((site.pair, site.line?, site.site.column, spelling(site))));
        pairs.pass(&mut old, &mut new, |site| Some((site.holder?, spelling(site))));
        pairs.pass(&mut old, &mut new, |site| site.site.holder.is_none().then(|| (site.pair, spelling(site))));
        pairs
    }

    pub fn to_new(&self, old: SiteKey) -> Option<SiteKey> {
        match self.sides.pair_of_old(old.0) {
            Some(_) => self.forward.get(&old).copied(),
            None => Some((self.sides.new_file(old.0)?, old.1)),
        }
    }

    pub fn to_old(&self, new: SiteKey) -> Option<SiteKey> {
        match self.sides.pair_of_new(new.0) {
            Some(_) => self.backward.get(&new).copied(),
            None => Some((self.sides.old_file(new.0)?, new.1)),
        }
    }

    fn pass<Key: Hash + Eq>(
        &mut self,
        old: &mut Vec<Written<'v>>,
        new: &mut Vec<Written<'v>>,
        key: impl Fn(&Written<'v>) -> Option<Key>,
    ) {
        let mut waiting = FxHashMap::<Key, VecDeque<SiteKey>>::default();
        for (key, site) in new.iter().filter_map(|site| Some((key(site)?, site.key))) {
            waiting.entry(key).or_default().push_back(site);
        }
        old.retain(|site| {
            let Some(partner) = key(site).and_then(|key| waiting.get_mut(&key)?.pop_front()) else { return true };
            self.forward.insert(site.key, partner);
            self.backward.insert(partner, site.key);
            false
        });
        new.retain(|site| !self.backward.contains_key(&site.key));
    }
}

fn written_in<'v>(view: &'v View, file: Option<FileId>, text: &'v str, pair: usize) -> Vec<Written<'v>> {
    let Some(file) = file else { return Vec::new() };
    let body = view.body(file);
    let line_starts: Vec<_> = [0, 0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect();
    let sites = body.sites.iter().enumerate().map(|(position, site)| {
        let start = line_starts.get(site.line as usize).map_or(0, |start| start + site.column as usize);
        let qualifier = match body.expression(site.expression) {
            Expression::Member { .. } => Some(last_word(text.get(..start).unwrap_or_default())),
            Expression::Key { record, .. } => recipient(body, *record),
            _ => None,
        };
        Written {
            key: (file, SiteId::new(position)),
            site,
            name: body.names.get(site.name),
            qualifier,
            pair,
            line: Some(site.line),
            holder: site.holder.map(|definition| Symbol { file, definition }),
        }
    });
    sites.collect()
}

/// The name that a literal takes its type from: the function that it is passed to, or the type that it is given.
fn recipient(body: &Body, record: ExpressionId) -> Option<&str> {
    let links = std::iter::successors(Some(body.expression(record)), |link| match link {
        Expression::Key { record: outer, .. }
        | Expression::Expected { call: outer, .. }
        | Expression::Call { callee: outer, .. }
        | Expression::Generic { base: outer, .. }
        | Expression::Via { inner: outer, .. }
        | Expression::Item { tuple: outer, .. }
        | Expression::Instance(outer) => Some(body.expression(*outer)),
        _ => None,
    });
    match links.take(DEEPEST_LITERAL).last()? {
        Expression::Name { name, .. } | Expression::Member { name, .. } => Some(body.names.get(*name)),
        _ => None,
    }
}

fn last_word(text: &str) -> &str {
    let text = text.trim_end_matches(|character| !is_word_character(character));
    &text[text.trim_end_matches(is_word_character).len()..]
}
