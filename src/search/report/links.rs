//! The features that come from the graph. A report names what its author called, and the fault is often one call further.

use rayon::prelude::*;

use super::Suspect;
use super::evidence::{Evidence, Feature};
use super::survey::Survey;
use crate::index::TestCode;
use crate::model::{DefinitionId, ReferenceKind, Symbol};
use crate::resolve::{Resolution, Resolver};
use crate::search::bodies::host;
use crate::search::order::best_of;

/// What the first so many suspects use is lifted. What the first few use joins the shortlist, too.
const LEADERS: usize = 10;
const FIRST_LEADERS: usize = 5;
/// A function that the report names is followed if it is among the first so many.
const NAMED_LEADERS: usize = 40;
/// A leader that is this far behind the first gives 1/e of what the first does.
const FADING: f32 = 2.0;
/// A test's output may hold hundreds of failures.
const MOST_TESTS: usize = 5;
/// A call that may reach more symbols than this leads nowhere.
const MOST_TARGETS: usize = 3;
/// How many constants with a message are followed, and to how many users each.
const MOST_VALUES: usize = 3;
const MOST_USERS: usize = 10;

/// A suspect whose calls are followed, and the features that it gives their targets.
struct Leader {
    symbol: Symbol,
    called: f32,
    called_by_named: f32,
    adds_suspects: bool,
}

/// `suspects` begin with the best, in order.
pub(super) fn follow_calls(resolver: &Resolver, survey: &Survey, tests: &TestCode, suspects: &mut Vec<Suspect>) {
    let leaders = leaders(tests, suspects);
    let used: Vec<_> = leaders.par_iter().map(|leader| callees(resolver, leader.symbol)).collect();
    for (leader, callees) in leaders.iter().zip(used) {
        for callee in callees {
            if leader.adds_suspects || suspects.iter().any(|one| one.symbol == callee) {
                let suspect = find_or_add(survey, suspects, callee);
                suspect.evidence.raise(Feature::Called, leader.called);
                suspect.evidence.raise(Feature::CalledByNamed, leader.called_by_named);
                suspect.caller.get_or_insert(leader.symbol);
            }
        }
    }
}

fn leaders(tests: &TestCode, suspects: &[Suspect]) -> Vec<Leader> {
    let best = suspects.first().map_or(0.0, |first| first.evidence.score());
    let (mut leaders, mut failed_tests) = (Vec::new(), Vec::new());
    for (place, &Suspect { symbol, evidence, .. }) in suspects.iter().enumerate() {
        let named = evidence[Feature::Named].max(evidence[Feature::NamedWithOwner]);
        if tests.has_symbol(symbol) {
            if evidence[Feature::Frame] > 0.0 || evidence[Feature::Named] == 1.0 {
                failed_tests.push(Leader { symbol, called: 0.0, called_by_named: 1.0, adds_suspects: true });
            }
        } else if place < LEADERS || place < NAMED_LEADERS && named > 0.0 {
            let called = if place < LEADERS { ((evidence.score() - best) / FADING).exp() } else { 0.0 };
            leaders.push(Leader { symbol, called, called_by_named: named, adds_suspects: place < FIRST_LEADERS });
        }
    }
    failed_tests.into_iter().take(MOST_TESTS).chain(leaders).collect()
}

/// A message that is kept in a constant is made by the functions that use the constant.
pub(super) fn follow_messages(resolver: &Resolver, survey: &Survey, suspects: &mut Vec<Suspect>) {
    let values = suspects.iter().filter(|one| resolver.view().definition(one.symbol).kind.is_value());
    let messages = values.map(|one| (one.symbol, one.evidence[Feature::Message]));
    let messages = messages.filter(|(_, message)| *message >= Evidence::MESSAGE_SHOWN).collect();
    for (value, message) in best_of(messages, MOST_VALUES) {
        for user in resolver.incoming(value).edges.into_iter().filter_map(|edge| edge.source).take(MOST_USERS) {
            find_or_add(survey, suspects, hosted(resolver, user)).evidence.raise(Feature::Message, message);
        }
    }
}

fn find_or_add<'s>(survey: &Survey, suspects: &'s mut Vec<Suspect>, symbol: Symbol) -> &'s mut Suspect {
    let place = suspects.iter().position(|one| one.symbol == symbol).unwrap_or_else(|| {
        suspects.push(survey.suspect(symbol));
        suspects.len() - 1
    });
    &mut suspects[place]
}

/// The functions that a symbol uses, in its own text or in what is declared inside it.
fn callees(resolver: &Resolver, symbol: Symbol) -> Vec<Symbol> {
    let view = resolver.view();
    let interface = view.interface(symbol.file);
    let is_inside = |id: &DefinitionId| interface.definition(*id).span.start < view.definition(symbol).span.end();
    let inside = interface.definition_ids().skip(symbol.definition.index()).take_while(is_inside);
    let parts = inside.filter(|id| host(interface, *id) == symbol.definition);
    let mut callees = Vec::new();
    for reference in parts.flat_map(|definition| resolver.outgoing(Symbol { definition, ..symbol })) {
        let targets = match reference.resolution {
            Resolution::Ambiguous(targets) if targets.len() <= MOST_TARGETS => targets,
            resolution => Vec::from_iter(resolution.target()),
        };
        for target in targets {
            let kind = view.definition(target).kind;
            if kind.is_function() {
                callees.push(hosted(resolver, target));
            } else if kind.is_type() && reference.kinds.has(ReferenceKind::Call) {
                callees.extend(resolver.constructors(target));
            }
        }
    }
    callees.sort_unstable();
    callees.dedup();
    callees.retain(|callee| *callee != symbol);
    callees
}

fn hosted(resolver: &Resolver, symbol: Symbol) -> Symbol {
    Symbol { definition: host(resolver.view().interface(symbol.file), symbol.definition), ..symbol }
}
