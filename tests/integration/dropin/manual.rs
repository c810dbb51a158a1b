//! Runs the `console` examples of the manual on the sample project.

use std::fs;

use regex::Regex;

use super::shop;
use crate::support::repository;

#[test]
fn the_examples_of_the_commands_page_are_true() {
    check_page("docs/commands.md");
}

#[test]
fn the_examples_of_the_exploring_page_are_true() {
    check_page("docs/exploring.md");
}

#[test]
fn the_examples_of_the_agentcodemap_page_are_true() {
    check_page("docs/agentcodemap.md");
}

/// What follows a `$ codenav` line is its stdout. A line that is only `...` stands for any lines.
fn check_page(page: &str) {
    let text = fs::read_to_string(repository().join(page)).unwrap().replace("\r\n", "\n");
    let (mut examples, mut faults) = (0, String::new());
    for block in text.split("```console").skip(1) {
        let project = shop();
        for example in block.split_once("\n```").unwrap().0.split("\n$ codenav ").skip(1) {
            let (arguments, expected) = example.split_once('\n').unwrap_or((example, ""));
            let line = |line: &str| if line == "..." { "(?:.*\n)*".into() } else { regex::escape(line) + "\n" };
            let pattern: String = expected.trim_end().lines().map(line).collect();
            let run = project.run(arguments);
            if run.code != 0 || !Regex::new(&format!("^{pattern}\n*$")).unwrap().is_match(&run.stdout) {
                faults +=
                    &format!("$ codenav {arguments}\n{page} says:\n{expected}\ngot:\n{}{}\n", run.stdout, run.stderr);
            }
            examples += 1;
        }
    }
    assert!(faults.is_empty(), "{faults}");
    assert!(examples > 0, "{page} has no examples");
}
