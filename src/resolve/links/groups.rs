//! The prefixes that groups and mounts put before a key.
//!
//! A link belongs to its receiver. If it has none, or nothing mounts or groups that, it belongs to what is around it: the
//! innermost group's code or mounted symbol, else its file. Each group and mount on the way belongs somewhere in turn.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::LinkAt;
use super::holders::{Holder, Spot};
use super::texts::HOLE;
use crate::model::{Expression, ExpressionId, FileId, LinkFlags, LinkRole, Span, Symbol, URL_SPACE};
use crate::resolve::solver::Links;
use crate::resolve::world::World;

/// Real routers nest a few levels, and are mounted once or twice.
const LONGEST_CHAIN: usize = 24;
const MOST_KEYS: usize = 64;
const MOST_STEPS: usize = 2000;

/// The groups and mounts of one space.
#[derive(Default)]
pub(super) struct Groups {
    by_value: FxHashMap<(FileId, ExpressionId), LinkAt>,
    mounts: FxHashMap<Holder, Vec<LinkAt>>,
    /// In each file, the code of its groups and its mounted symbols, innermost first.
    containers: FxHashMap<FileId, Vec<(Span, Container)>>,
    /// Mounts of no value, which take in all that their pack provides.
    global: Vec<LinkAt>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Container {
    Group(LinkAt),
    Symbol(Symbol),
}

impl Groups {
    pub fn is_group(&self, file: FileId, value: ExpressionId) -> bool {
        self.by_value.contains_key(&(file, value))
    }
}

/// A key with all its prefixes.
pub(super) struct WholeKey {
    pub text: String,
    pub is_mounted: bool,
    /// The file where its outermost holder is made.
    pub top: FileId,
}

/// A search outward from one link. `None` in a chain is a holder that is not known.
struct Climb<'g> {
    groups: &'g Groups,
    chain: Vec<Option<LinkAt>>,
    finished: Vec<(Vec<Option<LinkAt>>, FileId)>,
    steps_left: usize,
}

impl Links<'_, '_> {
    /// `links` are those of one space that count.
    pub(super) fn gather_groups(&mut self, links: &[LinkAt]) -> Groups {
        let (world, mut groups) = (self.world.clone(), Groups::default());
        let of_role = |role| links.iter().copied().filter(|at| world.link(*at).role == role).collect::<Vec<_>>();
        for at in of_role(LinkRole::Group) {
            let link = world.link(at);
            groups
                .by_value
                .extend(link.value.filter(|value| *value != ExpressionId::UNKNOWN).map(|value| ((at.file, value), at)));
            groups
                .containers
                .entry(at.file)
                .or_default()
                .extend(link.within.iter().map(|span| (*span, Container::Group(at))));
        }
        for at in of_role(LinkRole::Mount) {
            let Some(value) = world.link(at).value else {
                groups.global.push(at);
                continue;
            };
            for holder in self.mounted_holders(&groups, value, Spot { file: at.file, offset: world.link(at).start }) {
                groups.mounts.entry(holder).or_default().push(at);
                if let Holder::Symbol(symbol) = holder
                    && !world.shares_statement(symbol)
                {
                    world.view.note_text(symbol.file);
                    groups
                        .containers
                        .entry(symbol.file)
                        .or_default()
                        .push((world.definition(symbol).span, Container::Symbol(symbol)));
                }
            }
        }
        groups.mounts.remove(&Holder::Unknown);
        groups.mounts.values_mut().for_each(Vec::dedup);
        for containers in groups.containers.values_mut() {
            containers.sort_unstable_by_key(|(span, container)| (span.length, Reverse(span.start), *container));
            containers.dedup();
        }
        groups
    }

    /// One for each way that a link is reached, and each of the keys on that way.
    pub(super) fn whole_keys(&mut self, groups: &Groups, at: LinkAt) -> Vec<WholeKey> {
        let link = self.world.link(at);
        let mut climb = Climb { groups, chain: vec![Some(at)], finished: Vec::new(), steps_left: MOST_STEPS };
        if link.role != LinkRole::Require || link.flags.contains(LinkFlags::NESTED) {
            self.climb_from(&mut climb, at);
        } else {
            // A request takes the prefix of its client, but none from the routes around it.
            let spot = Spot { file: at.file, offset: link.start };
            let origins = link.receiver.map(|receiver| self.origins(groups, receiver, spot)).unwrap_or_default();
            let client = origins.iter().find_map(|(holder, _)| climb.group_of(*holder));
            climb.finished.push(([at].into_iter().chain(client).map(Some).collect(), at.file));
        }
        let mut keys: Vec<_> =
            climb.finished.iter().flat_map(|(chain, top)| self.keys_along(at, chain, *top)).take(MOST_KEYS).collect();
        // Of the ways to one key, that from the shallowest file is kept: an application lies above its tests.
        keys.sort_by_cached_key(|key| (key.text.clone(), self.world.path(key.top).len()));
        keys.dedup_by(|one, other| one.text == other.text);
        keys
    }

    fn climb_from(&mut self, climb: &mut Climb, at: LinkAt) {
        let link = self.world.link(at);
        let spot = Spot { file: at.file, offset: link.start };
        let origins = link.receiver.map(|receiver| self.origins(climb.groups, receiver, spot)).unwrap_or_default();
        if origins.is_empty() {
            self.climb_around(climb, spot, true);
        }
        for (holder, spot) in origins {
            match climb.group_of(holder) {
                Some(group) => self.climb_through(climb, group),
                None if self.climb_mounts(climb, holder) => {}
                None => self.climb_around(climb, spot, holder != Holder::Unknown),
            }
        }
    }

    /// Adds a group or a mount to the chain, and goes on from where that belongs.
    fn climb_through(&mut self, climb: &mut Climb, at: LinkAt) {
        if climb.chain.len() > LONGEST_CHAIN || climb.steps_left == 0 {
            return climb.finish(&[None], at.file);
        }
        climb.steps_left -= 1;
        climb.chain.push(Some(at));
        let link = self.world.link(at);
        let own_value = link.value.filter(|_| link.role == LinkRole::Group);
        if !own_value.is_some_and(|value| self.climb_mounts(climb, Holder::Value(at.file, value))) {
            self.climb_from(climb, at);
        }
        climb.chain.pop();
    }

    /// Whether anything mounts it.
    fn climb_mounts(&mut self, climb: &mut Climb, holder: Holder) -> bool {
        let mounts = climb.groups.mounts.get(&holder).into_iter().flatten().copied();
        let mounts: Vec<_> = mounts.filter(|mount| climb.is_new(*mount)).collect();
        mounts.iter().for_each(|mount| self.climb_through(climb, *mount));
        !mounts.is_empty()
    }

    fn climb_around(&mut self, climb: &mut Climb, spot: Spot, is_known: bool) {
        let containers = climb.groups.containers.get(&spot.file).into_iter().flatten();
        if climb.groups.containers.contains_key(&spot.file) {
            self.world.view.note_text(spot.file);
        }
        for (_, container) in containers.filter(|(span, _)| (span.start..span.end()).contains(&spot.offset)) {
            match *container {
                Container::Group(group) if climb.is_new(group) => return self.climb_through(climb, group),
                Container::Symbol(symbol) if self.climb_mounts(climb, Holder::Symbol(symbol)) => return,
                _ => {}
            }
        }
        if self.climb_mounts(climb, Holder::File(spot.file)) {
            return;
        }
        let pack = climb.chain[0].and_then(|first| self.world.pack_of(first));
        let global = climb.groups.global.iter().copied().find(|mount| self.world.pack_of(*mount) == pack);
        match global {
            _ if !is_known => climb.finish(&[None], spot.file),
            Some(mount) => climb.finish(&[Some(mount)], spot.file),
            None => climb.finish(&[], spot.file),
        }
    }

    /// The chain runs from the link outward.
    fn keys_along(&mut self, at: LinkAt, chain: &[Option<LinkAt>], top: FileId) -> Vec<WholeKey> {
        let (world, mut texts) = (self.world.clone(), vec![String::new()]);
        let mut chain = chain.to_vec();
        chain.sort_by_key(|step| {
            let link = step.map(|step| world.link(step));
            let is_global = link.is_some_and(|link| link.role == LinkRole::Mount && link.value.is_none());
            (is_global, link.is_some_and(|link| link.flags.contains(LinkFlags::OUTERMOST)))
        });
        let has =
            |step: Option<&Option<LinkAt>>, test: &dyn Fn(LinkAt) -> bool| step.copied().flatten().is_some_and(test);
        for (position, step) in chain.iter().enumerate() {
            let is_replaced = has(Some(step), &|own| world.link(own).role == LinkRole::Group)
                && has(chain.get(position + 1), &|next| {
                    world.link(next).flags.contains(LinkFlags::REPLACES) && !world.link(next).keys.is_empty()
                });
            let prefixes = match step {
                _ if is_replaced => continue,
                Some(step) => self.own_keys(*step),
                None => vec![format!("{HOLE}/")],
            };
            let joined = prefixes.iter().flat_map(|prefix| texts.iter().map(move |text| format!("{prefix}{text}")));
            texts = joined.take(MOST_KEYS).collect();
        }
        let mut packs = Vec::new();
        for pack in chain.iter().flatten().filter_map(|step| world.pack_of(*step)) {
            packs.extend((!packs.contains(&pack)).then_some(pack));
        }
        let frameworks = || packs.iter().filter_map(|name| world.view.languages().framework(name));
        let is_mounted = chain.iter().flatten().any(|step| world.link(*step).role == LinkRole::Mount);
        // What a request spells is a URL already, and no pattern for one.
        let is_request = world.link(at).role == LinkRole::Require && world.space_of(at) == URL_SPACE;
        let rewrite = |text| {
            frameworks().filter(|_| !is_request).fold(text, |text, pack| pack.rewrite_key(world.space_of(at), text))
        };
        texts.into_iter().map(|text| WholeKey { text: rewrite(text), is_mounted, top }).collect()
    }
}

impl World<'_> {
    /// Whether a variable takes one item of its statement's value, and so does not hold all that is made there.
    fn shares_statement(&self, symbol: Symbol) -> bool {
        let value = self.definition(symbol).value.map(|value| self.body(symbol.file).expression(value));
        matches!(value, Some(Expression::Item { .. }))
    }
}

impl Climb<'_> {
    fn is_new(&self, link: LinkAt) -> bool {
        !self.chain.contains(&Some(link))
    }

    fn group_of(&self, holder: Holder) -> Option<LinkAt> {
        let Holder::Value(file, value) = holder else { return None };
        self.groups.by_value.get(&(file, value)).copied().filter(|group| self.is_new(*group))
    }

    fn finish(&mut self, last: &[Option<LinkAt>], top: FileId) {
        if self.finished.len() < MOST_KEYS {
            self.finished.push(([&self.chain, last].concat(), top));
        }
    }
}
