//! Tests of the command line, and of the commands that read code and follow references.

mod browsing;
mod command_line;
mod export;
mod manual;
mod mentions;
mod naming;
mod programs;
mod properties;
mod relations;
#[cfg(unix)]
mod terminal;
mod transcript;
mod walks;

use std::fmt::Write;

use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use serde_json::Value;

use crate::support::Scratch;

fn shop() -> Scratch {
    Scratch::copy_of("tests/compat/project")
}

/// Each command with its stdout, its stderr and any exit code but 0.
fn session(project: &Scratch, commands: &[&str]) -> String {
    let mut text = String::new();
    for command in commands {
        let run = project.run(command);
        write!(text, "$ codenav {command}\n{}", run.stdout).unwrap();
        text.extend(run.stderr.lines().map(|line| format!("stderr: {line}\n")));
        text += &if run.code == 0 { "\n".into() } else { format!("[exit {}]\n\n", run.code) };
    }
    text.replace(project.root().to_str().unwrap(), "PROJECT")
}

fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, max_shrink_iters: 100, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// The items of a list that may be left out when it is empty.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

#[track_caller]
fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
