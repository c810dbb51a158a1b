//! `export json` and `export dot`.

use std::collections::BTreeSet;

use regex::Regex;

use super::{session, shop};
use crate::support::{Run, Scratch, snapshot};

fn small() -> Scratch {
    let main = "import os\nfrom lib import a, b\n\ndef main(thing):\n    os.getcwd()\n    thing.vanish()\n    return a(b)\n\nmain(1)\n";
    Scratch::new(&[("lib.py", "def a(f): ...\ndef b(): ...\n"), ("main.py", main)])
}

#[test]
fn both_formats() {
    let output =
        session(&small(), &["export json", "export dot", "export dot -o graph.dot", "export json -o no/such.json"]);
    let output = Regex::new(r"json': .*")
        .unwrap()
        .replace(&output, "json': CAUSE")
        .replace(env!("CARGO_PKG_VERSION"), "VERSION");
    snapshot("dropin_export", &output);
}

#[test]
fn a_file_gets_the_same_bytes_as_stdout() {
    let project = shop();
    project.ask("export json -o graph.json");
    assert_eq!(project.read("graph.json"), project.ask("export json"));
    assert_eq!(project.json("export dot")["graph"], project.ask("export dot"));
}

#[test]
fn an_empty_project_is_valid_json() {
    assert_eq!(Scratch::new(&[]).json("export json")["symbols"], serde_json::json!([]));
}

/// The statements are checked against DOT's grammar here. Where Graphviz is installed, it must draw them too.
#[cfg(unix)]
#[test]
fn quotes_and_backslashes_survive_in_dot() {
    let (path, source) = (r#"we"ird\N &amp; \.js"#, r#"class A { 'say "hi"\\'() { this.go(); } go() { lost(); } }"#);
    let project = Scratch::new(&[(path, source), ("line\nbreak.py", "def f(): ...\n")]);
    project.ask("export dot -o graph.dot");
    let graph = project.read("graph.dot");

    let string = r#""(?:[^"\\]|\\.)*""#;
    let attribute = format!(r"\w+=(?:\w+|{string})");
    let statement =
        Regex::new(&format!(r"^  ({string})(?: -> ({string}))? \[{attribute}(?:, {attribute})*\];$")).unwrap();
    let (mut nodes, mut ends) = (BTreeSet::new(), BTreeSet::new());
    for line in graph.lines().skip(3).take_while(|line| *line != "}") {
        let parts = statement.captures(line).unwrap_or_else(|| panic!("not a statement: {line}"));
        let ids = parts.iter().skip(1).flatten().map(|id| id.as_str());
        if parts.get(2).is_some() { ends.extend(ids) } else { nodes.extend(ids) }
    }
    assert!(ends.len() >= 2 && ends.is_subset(&nodes), "{graph}");
    assert!(graph.contains(r#"[label="we\"ird\\N &amp;amp; \\.js", shape=note]"#), "{graph}");

    if let Ok(output) = project.program("dot").args(["-Tsvg", "graph.dot"]).output() {
        let drawn = Run::from(output);
        assert_eq!((drawn.code, drawn.stdout.matches(r#"class="node""#).count()), (0, nodes.len()), "{}", drawn.stderr);
        assert!(drawn.stdout.contains(r">we&quot;ird\N &amp;amp; \.js</text>"), "{}", drawn.stdout);
    }
}
