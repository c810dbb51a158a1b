//! Replays agentcodemap's output on a small project, byte for byte.

use std::fs;

use regex::Regex;

use super::shop;
use crate::support::repository;

#[test]
fn every_answer_matches_agentcodemap() {
    let (project, folder) = (shop(), repository().join("tests/compat"));
    let transcript = fs::read_to_string(folder.join("transcript.txt")).unwrap().replace("\r\n", "\n");
    let step = Regex::new(r"(?ms)^\$ codenav (.*?)\n(.*?)\[exit (\d+)\]$").unwrap();
    let (mut replayed, mut faults) = (0, String::new());
    for (_, [arguments, expected, code]) in step.captures_iter(&transcript).map(|step| step.extract()) {
        let run = match arguments.split_once(" < ../") {
            Some((arguments, input)) => project.run_with_input(arguments, fs::read(folder.join(input)).unwrap()),
            None => project.run(arguments),
        };
        let says_why = run.code == 0 || !run.stderr.is_empty();
        if run.stdout.trim_end_matches('\n') != expected.trim_end_matches('\n')
            || run.code.to_string() != code
            || !says_why
        {
            faults += &format!(
                "$ codenav {arguments}\nexpected:\n{expected}got (exit {}):\n{}{}\n",
                run.code, run.stdout, run.stderr
            );
        }
        replayed += 1;
    }
    assert!(faults.is_empty(), "{faults}");
    assert_eq!(replayed, 29);
}
