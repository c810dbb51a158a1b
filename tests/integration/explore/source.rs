//! `source`, `inspect` and `hydrate`.

use serde_json::{Value, json};

use super::{assert_refused, column, ids, names, quoted, seeded, shop};
use crate::support::Scratch;

fn function_of(lines: usize, line: &str) -> String {
    format!("def long():\n{}", format!("    {line}\n").repeat(lines - 1))
}

fn hydrate(project: &Scratch, saved: &Value, flags: &str) -> Value {
    project.json(&format!("hydrate --references {} {flags}", quoted(&saved.to_string())))
}

#[test]
fn full_is_exact_and_unbounded() {
    let code = function_of(3000, "x = 'é\t\"'  # padding padding ");
    let project = Scratch::new(&[("a.py", &code)]);
    assert_eq!(project.json("source long")["source"], code.trim_end_matches('\n'));
    assert_eq!(project.json("source file:a.py")["source"], code.trim_end_matches('\n'));
    assert!(project.ask("source long --max-bytes 512").ends_with("-3000 left out\n(for more, raise --max-bytes)\n"));
}

#[test]
fn an_empty_file_has_no_lines_and_a_blank_one_has_one() {
    let project = Scratch::new(&[("empty.py", ""), ("blank.py", "\n")]);
    let empty = project.json("source empty.py");
    assert_eq!((&empty["source"], &empty["start_line"]), (&json!(""), &Value::Null));
    assert!(project.ask("source blank.py").ends_with("\n1\t\n"));
}

#[test]
fn auto_is_whole_up_to_120_lines_and_12_kib() {
    let project = Scratch::new(&[]);
    let gaps = |code: String| {
        project.write("a.py", code);
        project.json("source long --mode auto")["omitted_lines"].clone()
    };
    assert_eq!(gaps(function_of(120, "pass")), Value::Null);
    assert_eq!(gaps(function_of(121, "pass")), json!([[41, 121]]));
    assert_eq!(gaps(function_of(14, &format!("x = '{}'", "y".repeat(1000)))), json!([[6, 14]]));
}

#[test]
fn fold_keeps_each_signature_whole() {
    let code = "class A:\n    size = 1\n\n    @cached\n    def f(\n        self,\n    ):\n        one()\n        two()\n\n    def g(self): pass\n";
    let text = Scratch::new(&[("a.py", code)]).ask("source A --mode fold");
    let expected = "1\tclass A:\n2\t    size = 1\n3\t\n4\t    @cached\n5\t    def f(\n6\t        self,\n7\t    ):\n\
                    ... lines 8-9 left out\n10\t\n11\t    def g(self): pass\n(for all of it: --mode full)\n";
    assert_eq!(text.split_once('\n').unwrap().1, expected);
}

#[test]
fn a_hash_spares_source_until_the_lines_change() {
    let project = Scratch::new(&[("a.py", "def f():\n    return 1\n")]);
    let again = format!("source f --if-hash {}", project.json("source f")["bodyHash"].as_str().unwrap());
    project.write("a.py", "import os\r\n\r\ndef f():\r\n    return 1\r\n");
    let answer = project.json(&again);
    assert_eq!(
        (&answer["status"], &answer["source"], &answer["start_line"]),
        (&json!("unchanged"), &Value::Null, &json!(3))
    );
    assert!(project.ask(&again).ends_with("  unchanged\n"));
    assert!(project.ask(&format!("{again} --force")).ends_with("4\t    return 1\n"));

    project.write("a.py", "def f():\n    return 2\n");
    assert!(project.ask(&again).ends_with("  changed\n1\tdef f():\n2\t    return 2\n"));
}

#[test]
fn inspect_gives_the_closest_neighbours_and_names_the_rest() {
    let project = shop();
    let sources = |flags: &str| names(&project.json(&format!("inspect line_total {flags}"))["sources"]).join(" ");
    assert_eq!(sources(""), "line_total Item.gross checkout Item");
    assert_eq!(sources("--direction incoming"), "line_total checkout");
    assert_eq!(sources("--direction outgoing"), "line_total Item.gross Item");
    assert_eq!(sources("--depth 0"), "line_total");

    let short = project.json("inspect line_total --max-symbols 2 --max-candidates 2");
    assert_eq!((names(&short["others"]), &short["omitted"]), (vec!["checkout"], &json!(1)));
    assert_eq!(short["others"][0]["incoming"], json!({"kinds": ["call"]}));
    assert_refused(&project, "inspect line_total --depth 2", 2, "0 or 1");
    assert_refused(&project, "inspect dir:shop", 1, "a folder has no source");
}

#[test]
fn hydrate_checks_each_entry_against_the_live_file() {
    let project =
        Scratch::new(&[("a.py", "def kept(): pass\ndef edited(): pass\ndef removed(): pass\n"), ("b.py", "x = 1\n")]);
    let saved = json!(["kept", "edited", "removed", "b.py"].map(|name| project.json(&format!("source {name}"))));
    project.write("a.py", "def edited(): return 1\ndef kept(): pass\n");
    project.remove("b.py");

    let answer = hydrate(&project, &saved, "");
    assert_eq!(column(&answer["sources"], "status"), ["unchanged", "changed"]);
    assert_eq!(column(&answer["sources"], "source"), ["def kept(): pass", "def edited(): return 1"]);
    assert_eq!(
        answer["others"],
        json!([{"id": "symbol:a.py:removed", "status": "gone"}, {"id": "file:b.py", "status": "gone"}])
    );

    let short = hydrate(&project, &saved, "--max-symbols 1 --max-candidates 2");
    assert_eq!((column(&short["others"], "status"), &short["omitted"]), (vec!["changed"], &json!(2)));
    project.write("saved.json", saved.to_string());
    assert_eq!(project.json("hydrate --references-file saved.json"), answer);
}

#[test]
fn hydrate_finds_a_namesake_that_was_renumbered() {
    let (one, two) = ("if a:\n    def f(): return 1\n", "if b:\n    def f(): return 2\n");
    let project = Scratch::new(&[("a.py", &format!("{one}{two}"))]);
    let saved = project.json("source 'symbol:a.py:f#2'");
    project.write("a.py", two);
    let answer = hydrate(&project, &saved, "");
    assert_eq!(
        (ids(&answer["sources"]), column(&answer["sources"], "status")),
        (vec!["symbol:a.py:f"], vec!["unchanged"])
    );
}

#[test]
fn hydrate_reads_nothing_outside_the_project() {
    let project = shop();
    std::fs::write(project.beside("secret.py"), "key = 1\n").unwrap();
    let answer = hydrate(&project, &json!([{"id": "file:../secret.py", "bodyHash": ""}]), "");
    assert_eq!(column(&answer["others"], "status"), ["gone"]);
}

#[test]
fn hydrate_explains_bad_references() {
    let project = shop();
    assert_refused(&project, "hydrate", 2, "--references");
    assert_refused(&project, "hydrate --references '[{\"id\": \"file:a\"}]'", 2, "missing field `bodyHash`");
    assert_refused(
        &project,
        "hydrate --references '{\"id\": \"gross\", \"bodyHash\": \"\"}'",
        2,
        "not a symbol: or file: ID",
    );
    assert_refused(&project, "hydrate --references-file absent.json", 1, "cannot read 'absent.json'");
    let check = |id: String| {
        let answer = hydrate(&project, &json!([{"id": id, "bodyHash": id}]), "");
        assert_eq!(ids(&answer["sources"]).len() + ids(&answer["others"]).len(), 1);
        Ok(())
    };
    seeded(30).run(&r"(symbol|file):(shop/model.py|\.\./|/|é)(:|Item|#|2|\.|\PC){0,5}", check).unwrap();
}
