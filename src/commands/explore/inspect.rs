//! `inspect`: a symbol's source together with that of its direct neighbours.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::node::{Candidates, Node, OrCandidates, Place, more, places_named, section};
use super::passage::{Excerpt, Passage, SourceMode, fit_passages};
use super::relatives::{Link, Relatives, doubt_text, incoming, outgoing};
use super::{Budget, DEFAULT_MAX_CANDIDATES, DEFAULT_MAX_SYMBOLS, INSPECT_BYTES, at_least_one};
use crate::commands::shared::{Finder, is_default, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::graph::walk::Graph;
use crate::index::TestCode;
use crate::model::ReferenceKind;
use crate::resolve::Resolver;

/// Asks for the source of a symbol and of those next to it.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct InspectRequest {
    /// A symbol, by name or ID
    pub name: String,
    /// 1 with its neighbours, 0 without
    #[arg(long, value_name = "0|1", default_value_t = 1)]
    pub depth: u8,
    /// Which neighbours
    #[arg(long, value_enum, default_value_t)]
    pub direction: InspectDirection,
    /// The most symbols to give source for, itself included
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_SYMBOLS)]
    pub max_symbols: usize,
    /// The most neighbours to name
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_CANDIDATES)]
    pub max_candidates: usize,
    /// The most bytes to print, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = INSPECT_BYTES)]
    pub max_bytes: usize,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// Which way references run, seen from the inspected symbol.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum InspectDirection {
    /// What it refers to
    Outgoing,
    /// What refers to it
    Incoming,
    /// Both
    #[default]
    Both,
}

/// A symbol and its neighbours.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct InspectAnswer {
    /// The symbol, then its closest neighbours.
    pub sources: Vec<Inspected<Excerpt>>,
    /// The neighbours whose source was left out.
    pub others: Vec<Inspected<Node>>,
    /// How many symbols are in neither list.
    pub omitted: usize,
    /// How many sites stayed ambiguous or unresolved, and so might hide a neighbour.
    #[serde(skip_serializing_if = "is_default")]
    pub unresolved: usize,
}

/// Something, and how it is joined to the inspected symbol.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Inspected<T> {
    /// Its source, or only its name.
    #[serde(flatten)]
    pub shown: T,
    /// How the inspected symbol refers to it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outgoing: Option<Link>,
    /// How it refers to the inspected symbol.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub incoming: Option<Link>,
}

impl Default for InspectRequest {
    fn default() -> Self {
        Self {
            name: String::new(),
            depth: 1,
            direction: InspectDirection::default(),
            max_symbols: DEFAULT_MAX_SYMBOLS,
            max_candidates: DEFAULT_MAX_CANDIDATES,
            max_bytes: INSPECT_BYTES,
            compact: false,
        }
    }
}

impl Request for InspectRequest {
    type Answer = OrCandidates<InspectAnswer>;

    fn run(&self, context: &Context) -> Result<Self::Answer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        at_least_one(&[("--max-symbols", self.max_symbols), ("--max-candidates", self.max_candidates)])?;
        if self.depth > 1 {
            return Err(Error::usage(
                "--depth must be 0 or 1; `codenav trace` and `codenav impact --depth` go further",
            ));
        }
        let view = view_for_names(context, &[&self.name])?;
        let resolver = Resolver::new(&view);
        let places = places_named(&Finder::new(context, &resolver), &self.name)?;
        let [place] = &places[..] else {
            return Candidates::fitted(context, &view, budget, &self.name, &places).map(OrCandidates::Candidates);
        };
        let mut passages = vec![Passage::new(context, &view, place, SourceMode::Full)?];

        let follow = |direction, along: fn(&Resolver, Graph, &Place) -> Relatives| {
            let is_wanted = self.depth > 0 && [direction, InspectDirection::Both].contains(&self.direction);
            if is_wanted {
                along(&resolver, Graph::new(&resolver, context.control()), place)
            } else {
                Relatives::default()
            }
        };
        let (out, into) = (follow(InspectDirection::Outgoing, outgoing), follow(InspectDirection::Incoming, incoming));
        let unresolved = out.doubts + into.doubts;
        let mut members = vec![Inspected { shown: place.clone(), outgoing: None, incoming: None }];
        members.extend(closest_first(&resolver, place, out, into));
        let total = members.len();
        members.truncate(1 + self.max_candidates.min(budget.most_items()));

        let with_source = members.iter().take(self.max_symbols).skip(1);
        for member in with_source.take_while(|member| matches!(member.shown, Place::Symbol(_))) {
            passages.push(Passage::new(context, &view, &member.shown, SourceMode::Auto)?);
        }
        let nodes = Node::signed(context, &view, members.iter().map(|member| &member.shown))?;
        let answer = fit_passages(budget, &mut passages, &[members.len()], |excerpts, shown| {
            let others = members.iter().zip(&nodes).skip(excerpts.len()).take(shown[0]);
            let others: Vec<_> = others.map(|(member, node)| member.showing(node.clone())).collect();
            InspectAnswer {
                omitted: total - excerpts.len() - others.len(),
                sources: members.iter().zip(excerpts).map(|(member, excerpt)| member.showing(excerpt)).collect(),
                others,
                unresolved,
            }
        });
        answer.map(OrCandidates::Answer)
    }
}

/// Symbols before files, product code before tests, calls before other uses, facts before guesses.
/// Among equals the two directions take turns.
fn closest_first(resolver: &Resolver, own: &Place, out: Relatives, into: Relatives) -> Vec<Inspected<Place>> {
    let tests = TestCode::new(resolver.view());
    let distance = |place: &Place, link: &Link| {
        let is_use = link.kinds.iter().any(|kind| matches!(kind, ReferenceKind::Call | ReferenceKind::Inh));
        match place {
            Place::Symbol(symbol) => (false, tests.has_symbol(*symbol), !is_use, link.likely),
            _ => (true, false, !is_use, link.likely),
        }
    };
    let link_in = |relatives: &Relatives, place: &Place| {
        relatives.links.binary_search_by(|(other, _)| other.cmp(place)).ok().map(|at| relatives.links[at].1.clone())
    };
    let mut ordered = Vec::new();
    for relatives in [&out, &into] {
        let is_new = |place: &Place| place != own && (std::ptr::eq(relatives, &out) || link_in(&out, place).is_none());
        let fresh = relatives.links.iter().filter(|(place, _)| is_new(place));
        let mut sorted: Vec<_> = fresh.map(|(place, link)| (distance(place, link), place)).collect();
        sorted.sort();
        let equals = sorted.chunk_by(|left, right| left.0 == right.0);
        ordered
            .extend(equals.flat_map(|equals| equals.iter().zip(0..).map(|(&(far, place), turn)| ((far, turn), place))));
    }
    ordered.sort_by_key(|(order, _)| *order);
    let member = |(_, place): (_, &Place)| Inspected {
        shown: place.clone(),
        outgoing: link_in(&out, place),
        incoming: link_in(&into, place),
    };
    ordered.into_iter().map(member).collect()
}

impl<T> Inspected<T> {
    fn showing<U>(&self, shown: U) -> Inspected<U> {
        Inspected { shown, outgoing: self.outgoing.clone(), incoming: self.incoming.clone() }
    }

    fn remark(&self) -> String {
        let part = |word, link: &Option<Link>| link.as_ref().map(|link| format!("  {word} {}", link.label()));
        [part("outgoing", &self.outgoing), part("incoming", &self.incoming)].into_iter().flatten().collect()
    }
}

impl Answer for InspectAnswer {
    fn text(&self) -> String {
        let is_short = !self.others.is_empty() || self.sources.iter().any(|one| !one.shown.omitted_lines.is_empty());
        self.sources.iter().map(|one| one.shown.text(&one.remark())).collect::<String>()
            + &section("without source", self.others.iter().map(|one| one.shown.line() + &one.remark()))
            + if is_short { "(for more source: `codenav source ID`, --max-symbols, --max-bytes)\n" } else { "" }
            + &more(self.omitted, "raise --max-candidates or --max-bytes")
            + &doubt_text(self.unresolved, "site", "callers` and `callees")
    }
}
