//! Runs the small projects in `tests/cases/` through `export json`. Their format is in that folder's README.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::PathBuf;

use rayon::prelude::*;
use regex::Regex;
use serde_json::Value;

use crate::support::{Scratch, repository};

#[test]
fn top_level_cases_hold() {
    assert!(cases_in("").len() >= 65, "cases are missing");
    check_folder("");
}

#[test]
fn module_cases_hold() {
    check_folder("modules");
}

#[test]
fn reported_cases_hold() {
    check_folder("reported");
}

#[test]
fn framework_cases_hold() {
    check_folder("frameworks");
}

#[test]
fn language_cases_hold() {
    check_folder("languages");
}

#[test]
fn a_false_expectation_is_not_met() {
    let files = "-- a.py --\ndef f(): pass\n-- b.py --\nfrom a import f\ndef g(): f()\n-- expect --\n";
    let true_lines = "edge b.py call a.py:f # a comment\nnoedge a.py b.py\nnoroute GET /\n";
    let false_lines = ["noedge b.py a.py", "nodef a.py f", "edge a.py any b.py", "route GET / a.py:f"];
    assert_eq!(unmet(&format!("{files}{true_lines}{}\n", false_lines.join("\n"))), false_lines);
}

/// The cases directly in a folder of `tests/cases/`.
fn cases_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(repository().join("tests/cases").join(folder)).into_iter().flatten();
    let mut cases: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "txtar"));
    cases.sort();
    cases
}

fn check_folder(folder: &str) {
    let unmet: Vec<String> = cases_in(folder)
        .par_iter()
        .flat_map_iter(|path| {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            unmet(&fs::read_to_string(path).unwrap()).into_iter().map(move |line| format!("{name}: {line}"))
        })
        .collect();
    assert!(unmet.is_empty(), "{}", unmet.join("\n"));
}

fn unmet(archive: &str) -> Vec<String> {
    let (files, expectations) = archive.split_once("-- expect --\n").unwrap();
    let header = Regex::new(r"(?m)^-- (.+) --\n").unwrap();
    let names = header.captures_iter(files).map(|found| found.get(1).unwrap().as_str());
    let files: Vec<(&str, &str)> = names.zip(header.split(files).skip(1)).collect();
    let facts = facts_of(&Scratch::new(&files));
    let holds = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["nodef", path, name] => !facts.contains(&format!("def {path} {name}")),
        ["noedge", source, target] => !facts.contains(&format!("edge {source} any {target}")),
        ["noroute", method, url] => !facts.contains(&format!("route {method} {url}")),
        ref words => facts.contains(&words.join(" ")),
    };
    let lines = expectations.lines().map(|line| line.split(" #").next().unwrap().trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#') && !holds(line)).map(str::to_owned).collect()
}

/// Every line that a case could rightly expect of this project, apart from the denials.
fn facts_of(project: &Scratch) -> HashSet<String> {
    let graph: Value = serde_json::from_str(&project.ask("export json")).unwrap();
    let mut facts = HashSet::new();
    let mut spellings: HashMap<String, Vec<String>> = HashMap::new();
    for file in items(&graph, "files") {
        let path = text(file, "path");
        spellings.insert(format!("file:{path}"), vec![path.to_owned()]);
    }
    for symbol in items(&graph, "symbols") {
        let (path, name) = (text(symbol, "path"), text(symbol, "qualified_name"));
        facts.insert(format!("def {path} {name}"));
        spellings.insert(text(symbol, "id").to_owned(), vec![path.to_owned(), format!("{path}:{name}")]);
    }
    let places = |id: &Value| id.as_str().and_then(|id| spellings.get(id)).cloned().unwrap_or_default();
    for reference in items(&graph, "references") {
        for kind in items(reference, "kinds").iter().map(|kind| kind.as_str().unwrap()).chain(["any"]) {
            for source in places(&reference["source"]) {
                facts.extend(places(&reference["target"]).iter().map(|end| format!("edge {source} {kind} {end}")));
            }
        }
    }
    let parameter = Regex::new(r"\{[^}]*\}").unwrap();
    for route in items(&graph, "routes") {
        let name = format!("route {} {}", text(route, "method"), parameter.replace_all(text(route, "url"), "{}"));
        facts.extend(places(&route["handler"]).iter().map(|handler| format!("{name} {handler}")));
        facts.insert(name);
    }
    facts
}

fn items<'v>(value: &'v Value, key: &str) -> &'v [Value] {
    value[key].as_array().map(Vec::as_slice).unwrap_or_default()
}

fn text<'v>(value: &'v Value, key: &str) -> &'v str {
    value[key].as_str().unwrap()
}
