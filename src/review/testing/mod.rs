//! From the code that a walk reached to the commands that run its tests. They are printed, never run.
//!
//! `list` finds the tests, `cases` says under which classes they run, `stations` which runner runs each and where, and
//! `spelling` writes the words. All that is particular to a runner is in `languages/test-runners.toml`.

mod cases;
mod list;
mod spelling;
mod stations;

use std::collections::BTreeMap;

pub(super) use list::is_one_test;
pub(crate) use list::{Test, tests_in};

use self::cases::{Case, cases_of};
use self::spelling::Speller;
use self::stations::{Station, Stations};
use crate::project::Workspace;
use crate::resolve::Resolver;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Invocation {
    /// Where it runs, relative to the project.
    pub folder: String,
    /// None if not one of its tests can be named.
    pub words: Vec<String>,
    /// How many of its runner's tests it has no room or no name for.
    pub left_out: usize,
    /// The checkout's own settings define its runner.
    pub is_from_checkout: bool,
}

/// One for each runner, folder and option, in the order of their nearest tests. Tests with no known runner get none.
pub(crate) fn invocations(resolver: &Resolver, workspace: &Workspace, tests: &[Test]) -> Vec<Invocation> {
    let mut stations = Stations::new(resolver, workspace);
    let mut positions = BTreeMap::new();
    let mut groups: Vec<(Station, Vec<Case>)> = Vec::new();
    for case in cases_of(resolver, tests) {
        let Some(station) = stations.of(case) else { continue };
        let position = *positions.entry(station.key()).or_insert(groups.len());
        if position == groups.len() {
            groups.push((station, Vec::new()));
        }
        groups[position].1.push(case);
    }
    groups.iter().map(|(station, cases)| Speller { view: resolver.view(), station }.invocation(cases)).collect()
}
