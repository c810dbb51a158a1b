//! Runs the small projects in `tests/cases/` through `export json`. Their format is in that folder's README.

use std::collections::{HashMap, HashSet};
use std::fs;

use rayon::prelude::*;

use crate::support::{Scratch, files_in, repository};

#[test]
fn every_case_resolves_as_it_expects() {
    let mut cases = files_in(&repository().join("tests/cases"));
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "txtar"));
    assert!(cases.len() >= 65, "cases are missing");
    let unmet: Vec<String> = cases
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
    let files: Vec<_> = files.split("\n-- ").skip(1).map(|file| file.split_once(" --").unwrap()).collect();
    let facts = facts_of(&Scratch::new(&files));
    let holds = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["nodef", path, name] => !facts.contains(&format!("def {path} {name}")),
        ["noedge", source, target] => !facts.contains(&format!("edge {source} any {target}")),
        ref words => words.is_empty() || facts.contains(&words.join(" ")),
    };
    let lines = expectations.lines().map(|line| line.split('#').next().unwrap());
    lines.filter(|line| !holds(line)).map(str::to_owned).collect()
}

fn facts_of(project: &Scratch) -> HashSet<String> {
    let graph: serde_json::Value = serde_json::from_str(&project.ask("export json")).unwrap();
    let (mut facts, mut places) = (HashSet::new(), HashMap::new());
    for symbol in graph["symbols"].as_array().unwrap() {
        let (path, name) = (symbol["path"].as_str().unwrap(), symbol["qualified_name"].as_str().unwrap());
        facts.insert(format!("def {path} {name}"));
        places.insert(symbol["id"].as_str().unwrap(), format!("{path}:{name}"));
    }
    for reference in graph["references"].as_array().unwrap() {
        let place = |end: &str| places.get(reference[end].as_str()?);
        let (Some(source), Some(target)) = (place("source"), place("target")) else { continue };
        let kinds = reference["kinds"].as_array().unwrap().iter().map(|kind| kind.as_str().unwrap());
        facts.extend(kinds.chain(["any"]).map(|kind| format!("edge {source} {kind} {target}")));
    }
    facts
}
