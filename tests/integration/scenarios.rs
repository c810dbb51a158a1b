//! Plays the scenarios in `tests/scenarios/`. Their format is in that folder's README.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use rayon::prelude::*;
use regex::Regex;
use serde_json::Value;

use crate::support::{BINARY, Run, Scratch, files_in, repository};

/// What a shell exits with when it does not find a program.
const NOT_FOUND: i32 = 127;

#[test]
fn every_scenario_plays_as_it_expects() {
    let prefixes = env::var("SCENARIOS").unwrap_or_default();
    let name_of = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    let mut scenarios = files_in(&repository().join("tests/scenarios"));
    scenarios.retain(|path| path.extension().is_some_and(|extension| extension == "txtar"));
    scenarios.retain(|path| prefixes.split(',').any(|prefix| name_of(path).starts_with(prefix)));
    assert!(!scenarios.is_empty(), "no scenario's name begins with {prefixes:?}");
    let failures: Vec<String> = scenarios
        .par_iter()
        .filter_map(|path| play(&name_of(path), &fs::read_to_string(path).unwrap()).err())
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// The error has the first step that does not hold, and what was seen instead.
fn play(name: &str, archive: &str) -> Result<(), String> {
    let (files, steps) = archive.split_once("-- expect --\n").unwrap();
    let header = Regex::new(r"(?m)^-- (.+) --\n").unwrap();
    let paths = header.captures_iter(files).map(|found| found.get(1).unwrap().as_str());
    let project = Scratch::new(&paths.zip(header.split(files).skip(1)).collect::<Vec<_>>());
    let last = shell(&project, "git init -qb main && git add -A && git commit -qm base");
    let mut stage = Stage { name, project, last };
    let mut steps = steps.trim().lines().peekable();
    while let Some(step) = steps.next() {
        let may_fail = steps.peek().is_some_and(|next| next.starts_with("exit "));
        stage.take(step, may_fail).map_err(|seen| format!("{name}: {step}\n{seen}"))?;
    }
    Ok(())
}

struct Stage<'a> {
    name: &'a str,
    project: Scratch,
    /// Of the latest `$` step.
    last: Run,
}

impl Stage<'_> {
    fn take(&mut self, step: &str, may_fail: bool) -> Result<(), String> {
        let (verb, rest) = step.split_once(' ').unwrap_or((step, ""));
        let places: BTreeSet<String> = rest.split_whitespace().map(str::to_owned).collect();
        match verb {
            "$" => {
                self.last = shell(&self.project, rest);
                expect(self.last.code == 0 || may_fail, &self.last)
            }
            "has" => expect(output_of(&self.last).contains(rest), &self.last),
            "lacks" => expect(!output_of(&self.last).contains(rest), &self.last),
            "exit" => expect(self.last.code.to_string() == rest, &self.last),
            "broken" => self.review(&["broken"], |found| *found == places),
            "flagged" => self.review(&["broken", "warnings"], |found| found.is_superset(&places)),
            "noticed" => self.review(&["broken", "warnings", "mentions"], |found| found.is_superset(&places)),
            "quiet" => self.review(&["broken", "warnings", "mentions"], BTreeSet::is_empty),
            "runs" => self.run_tests(rest),
            _ => Err("there is no such step".to_owned()),
        }
    }

    fn json(&self, arguments: &str) -> Result<Value, String> {
        let run = shell(&self.project, &format!("codenav {arguments} --json"));
        serde_json::from_str(&run.stdout).map_err(|_| format!("no JSON came: {}", output_of(&run)))
    }

    fn review(&self, lists: &[&str], holds: impl Fn(&BTreeSet<String>) -> bool) -> Result<(), String> {
        let review = self.json("review --working-tree")?;
        let sites = lists.iter().flat_map(|list| entries(&review[list]));
        let found = sites.map(|site| format!("{}:{}", site["path"].as_str().unwrap(), site["line"])).collect();
        if holds(&found) { Ok(()) } else { Err(shell(&self.project, "codenav review --working-tree").stdout) }
    }

    fn run_tests(&self, symbol_and_marks: &str) -> Result<(), String> {
        let mut words = symbol_and_marks.split_whitespace();
        let answer = self.json(&format!("tests {}", words.next().unwrap()))?;
        let commands = entries(&answer["symbols"]).flat_map(|symbol| entries(&symbol["commands"]));
        let commands: Vec<&str> = commands.map(|command| command["command"].as_str().unwrap()).collect();
        for command in &commands {
            let run = shell(&self.project, command);
            if lacks_runner(&run) && !env::var("CI").is_ok_and(|value| value == "true") {
                // Straight to stderr, which the test harness does not capture.
                return writeln!(io::stderr(), "{}: skipped, not installed: {command}", self.name)
                    .map_err(|error| error.to_string());
            }
            expect(run.code == 0, &run).map_err(|seen| format!("{command}\n{seen}"))?;
        }
        let files = files_in(&self.project.root());
        let missing = words.find(|mark| !files.iter().any(|file| file.ends_with(mark)));
        missing.map_or(Ok(()), |mark| Err(format!("{commands:?} did not create {mark}")))
    }
}

fn shell(project: &Scratch, command: &str) -> Run {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let folders = [Path::new(BINARY).parent().unwrap().to_owned()].into_iter().chain(env::split_paths(&inherited));
    let mut bash = project.program("bash");
    bash.env("PATH", env::join_paths(folders).unwrap());
    for variable in ["GIT_AUTHOR_NAME", "GIT_AUTHOR_EMAIL", "GIT_COMMITTER_NAME", "GIT_COMMITTER_EMAIL"] {
        bash.env(variable, "test");
    }
    // Each project has a home of its own, where Go would compile its standard library anew.
    bash.env("GOCACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("go"));
    bash.args(["-c", command]).output().unwrap().into()
}

fn lacks_runner(run: &Run) -> bool {
    run.code == NOT_FOUND || run.stderr.contains("No module named 'django'")
}

fn expect(holds: bool, run: &Run) -> Result<(), String> {
    if holds { Ok(()) } else { Err(format!("exit {}\n{}", run.code, output_of(run))) }
}

fn output_of(run: &Run) -> String {
    format!("{}{}", run.stdout, run.stderr)
}

fn entries(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}
