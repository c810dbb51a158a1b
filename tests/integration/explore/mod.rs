//! `search`, `answer`, `status` and the commands that walk the map.

mod adapt;
mod answer;
mod budgets;
mod context;
mod history;
mod map;
mod reports;
mod search;
mod source;
mod tables;

use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::Value;

use crate::support::Scratch;

fn shop() -> Scratch {
    Scratch::copy_of("tests/compat/project")
}

/// One key of each item of a JSON list.
#[track_caller]
fn column<'v>(list: &'v Value, key: &str) -> Vec<&'v str> {
    list.as_array().unwrap().iter().map(|item| item[key].as_str().unwrap()).collect()
}

#[track_caller]
fn ids(list: &Value) -> Vec<&str> {
    column(list, "id")
}

#[track_caller]
fn names(list: &Value) -> Vec<&str> {
    column(list, "qualified_name")
}

/// Checks that a command prints nothing, exits with `code`, and says `cause`.
#[track_caller]
fn assert_refused(project: &Scratch, arguments: &str, code: i32, cause: &str) {
    let run = project.run(arguments);
    assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(cause), "codenav {arguments}: {run:?}");
}

fn seeded(cases: u32) -> TestRunner {
    TestRunner::new(Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })
}

fn quoted(text: &str) -> String {
    shlex::try_quote(text).unwrap().into_owned()
}
