//! Leads from a requirement to its providers.

use std::cmp::Reverse;
use std::sync::Arc;

use smallvec::SmallVec;

use super::LinkAt;
use super::table::{Provider, Table};
use super::texts::HOLE;
use super::urls::Request;
use crate::model::{LinkFlags, Nearby, Symbol, URL_SPACE};
use crate::project::paths::folder_of;
use crate::resolve::Reason;
use crate::resolve::modules::paths::nearness;
use crate::resolve::names::keep_best;
use crate::resolve::solver::{Asker, Links, Part};
use crate::resolve::value::Value;

/// More providers than this that fit equally are no guess, but a doubt.
const MOST_GUESSED: usize = 3;
/// A key with holes says too little if it has fewer letters before any extension, or if more providers fit it.
const FEWEST_KNOWN_LETTERS: usize = 4;
const MOST_FILLING: usize = 100;

#[derive(Debug, Default, Clone)]
pub(in crate::resolve) enum Linked {
    /// It does not count, or says too little to be a reference.
    #[default]
    Void,
    Missing,
    /// What provides it is not one of the project's symbols.
    Outside,
    Ambiguous(Vec<Symbol>),
    /// Each with the guess that it rests on.
    Found(Arc<[(Symbol, Option<Reason>)]>),
}

pub(super) type Providers<'t> = SmallVec<[(&'t Provider, Option<Reason>); 2]>;

impl Links<'_, '_> {
    pub fn providers_for(&mut self, at: LinkAt) -> Linked {
        self.remember(|memory| &mut memory.linked, at, |links| links.aside(|links| links.find_providers(at)).0)
    }

    fn find_providers(&mut self, at: LinkAt) -> Linked {
        let Some(is_convention) = self.standing(at) else { return Linked::Void };
        let (link, space) = (self.world.link(at), self.world.space_of(at));
        let (table, verbs) = (self.table(space), self.verbs(at));
        let (mut providers, mut is_asked) = (Providers::new(), false);
        for key in self.whole_keys(&table.groups, at) {
            let fitting = match space == URL_SPACE {
                true => Request::new(&key.text).map(|request| table.serving(&request, &verbs)),
                false if key.text.contains(HOLE) => table.filling(&key.text, &verbs),
                false => Some(table.with_key(&key.text, &verbs)),
            };
            is_asked |= fitting.is_some();
            providers.extend(fitting.into_iter().flatten());
        }
        self.keep_visible(at, &mut providers);
        if providers.is_empty() {
            return if is_asked && !link.flags.contains(LinkFlags::OPTIONAL) { Linked::Missing } else { Linked::Void };
        }
        let takes_all = link.flags.contains(LinkFlags::ALL) || providers[0].1 == Some(Reason::PartOfKey);
        let guess = if takes_all { None } else { self.keep_nearest(at, &mut providers) };
        let guess = guess.or(is_convention.then_some(Reason::Convention));
        let targets =
            providers.iter().filter_map(|(provider, fit)| Some((provider.target?, guess.or(*fit).or(provider.guess))));
        let mut targets: Vec<_> = targets.collect();
        targets.sort_by_key(|(target, guess)| (*target, guess.is_some()));
        targets.dedup_by_key(|(target, _)| *target);
        match targets.len() {
            0 => Linked::Outside,
            count if count > MOST_GUESSED && !takes_all => {
                Linked::Ambiguous(targets.into_iter().map(|(target, _)| target).collect())
            }
            _ => Linked::Found(targets.into()),
        }
    }

    /// Keeps those that the requirement's file sees and that are about what it is.
    fn keep_visible(&mut self, at: LinkAt, providers: &mut Providers) {
        let (world, link) = (self.world.clone(), self.world.link(at));
        let mut subjects = Vec::new();
        if let Some(about) = link.about.filter(|_| providers.iter().any(|(provider, _)| provider.about.is_some())) {
            let (found, guess) = self.aside(|links| links.inference().find(at.file, about));
            subjects.extend(world.own_symbol(&found).filter(|_| guess.is_none()));
            for option in self.inference().value(at.file, about).options() {
                let class = |holder| if let Value::Object(place, _) = holder { world.opener(place) } else { None };
                subjects.extend(self.inference().lineage(option).into_iter().filter_map(class));
            }
        }
        let own = link.holder.map(|definition| Symbol { file: at.file, definition });
        providers.retain(|(provider, _)| {
            let folder = folder_of(world.path(provider.at.file));
            let is_below = || {
                folder.is_empty() || world.path(at.file).strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
            };
            // One that takes the place of a namesake further out may require that one.
            let is_visible = match world.link(provider.at).nearby {
                Some(Nearby::File) => provider.at.file == at.file && provider.target != own,
                Some(Nearby::Folder) => is_below() && provider.target != own,
                None => true,
            };
            is_visible && provider.about.is_none_or(|about| about.is_some_and(|about| subjects.contains(&about)))
        });
    }

    /// Among nearby providers the nearest is the one. Among others it is a guess.
    fn keep_nearest(&self, at: LinkAt, providers: &mut Providers) -> Option<Reason> {
        let (world, here) = (&self.world, self.world.path(at.file));
        let holder = world.link(at).holder.map(|definition| Symbol { file: at.file, definition });
        let around = |target: Symbol| {
            let parent = world.definition(target).parent;
            let mut ancestry =
                holder.into_iter().flat_map(|holder| world.interface(at.file).ancestry(holder.definition));
            parent.map_or(1, |parent| if ancestry.any(|outer| outer == parent) { 2 } else { 0 })
        };
        keep_best(providers, |(provider, _)| {
            Reverse(world.link(provider.at).nearby.map(|_| {
                let in_file = provider.target.filter(|target| target.file == at.file).map(around);
                (in_file, folder_of(world.path(provider.at.file)).len())
            }))
        });
        let has_rivals = providers.iter().any(|(provider, _)| provider.target != providers[0].0.target);
        keep_best(providers, |(provider, _)| {
            (provider.at.file != at.file, Reverse(nearness(world.path(provider.at.file), here)))
        });
        has_rivals.then_some(Reason::Nearest)
    }
}

impl Table {
    fn with_key(&self, key: &str, verbs: &[String]) -> Providers<'_> {
        let namesakes = self.by_key.get(key).into_iter().flatten().map(|position| &self.providers[*position]);
        namesakes.filter(|provider| provider.takes(verbs)).map(|provider| (provider, None)).collect()
    }

    /// Those whose keys have the known parts of this one, with anything in its holes. `None` if that tells nothing.
    fn filling(&self, key: &str, verbs: &[String]) -> Option<Providers<'_>> {
        let stem =
            key.rsplit_once('.').filter(|(_, end)| end.chars().all(char::is_alphanumeric)).map_or(key, |cut| cut.0);
        stem.chars().filter(|letter| letter.is_alphanumeric()).nth(FEWEST_KNOWN_LETTERS - 1)?;
        let ((start, _), (_, end)) = (key.split_once(HOLE)?, key.rsplit_once(HOLE)?);
        let fits = |provider: &&Provider| {
            let mut middle = key[start.len()..key.len() - end.len()].split(HOLE);
            let between = provider.key.strip_prefix(start).and_then(|rest| rest.strip_suffix(end));
            between.and_then(|text| middle.try_fold(text, |rest, part| Some(rest.split_once(part)?.1))).is_some()
        };
        let fitting = self.providers.iter().filter(fits).filter(|provider| provider.takes(verbs));
        let fitting: Providers = fitting.map(|provider| (provider, Some(Reason::PartOfKey))).collect();
        (1..=MOST_FILLING).contains(&fitting.len()).then_some(fitting)
    }

    /// The routes that fit a request best.
    pub(super) fn serving(&self, request: &Request, verbs: &[String]) -> Providers<'_> {
        let fitting = self.providers.iter().filter(|provider| provider.takes(verbs));
        let mut fits: SmallVec<[_; 2]> =
            fitting.filter_map(|provider| Some((provider, provider.url.as_ref()?.fit(request)?))).collect();
        keep_best(&mut fits, |(provider, fit)| Reverse((fit.clone(), provider.verb.is_some() && !verbs.is_empty())));
        fits.into_iter().map(|(provider, fit)| (provider, (!fit.is_whole).then_some(Reason::PartOfUrl))).collect()
    }
}

impl Provider {
    fn takes(&self, verbs: &[String]) -> bool {
        verbs.is_empty() || self.verb.as_ref().is_none_or(|verb| verbs.contains(verb))
    }
}
