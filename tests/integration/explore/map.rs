//! `map` and `status`.

use serde_json::json;

use super::{assert_refused, column, ids, names, shop};
use crate::support::{Run, Scratch};

#[test]
fn lists_one_level_at_a_time() {
    let project = shop();
    let entries = |flags: &str| project.json(&format!("map {flags}"))["entries"].clone();
    assert_eq!(ids(&entries("")), ["dir:shop", "dir:tests"]);
    assert_eq!(
        ids(&entries("--node dir:shop"))[..3],
        ["dir:shop/store", "file:shop/__init__.py", "file:shop/checkout.py"]
    );
    assert_eq!(names(&entries("--node file:shop/model.py")), ["TAX_RATE", "Record", "Item", "make_item"]);
    assert_eq!(names(&entries("--node symbol:shop/store/shelf.py:Shelf")), ["Shelf.fetch", "Shelf.capacity"]);
    assert_eq!(project.ask("map --node unused"), "children of symbol:shop/checkout.py:unused: none\n");
}

#[test]
fn follows_calls_callers_and_imports() {
    let project = shop();
    let entries = |node: &str, relation: &str| {
        project.json(&format!("map --node {node} --relation {relation}"))["entries"].clone()
    };
    assert_eq!(names(&entries("checkout", "calls")), ["line_total", "Shelf.fetch"]);
    assert_eq!(names(&entries("Item.gross", "callers")), ["line_total"]);
    assert_eq!(names(&entries("Item.__init__", "callers")), ["make_item"]);
    assert_eq!(names(&entries("shop/checkout.py", "callers")), ["test_empty_basket"]);
    assert_eq!(ids(&entries("shop/checkout.py", "imports")), ["file:shop/model.py", "file:shop/store/shelf.py"]);
    assert_eq!(ids(&entries("dir:shop/store", "imports")), ["file:shop/model.py"]);
    assert_eq!(entries("shop/wiring.py", "imports"), json!([{"id": "module:lazy", "kind": "external"}]));
    assert_refused(&project, "map --relation calls", 2, "needs a file or a symbol");
}

#[test]
fn never_says_none_where_calls_stayed_unresolved() {
    let code = "class A:\n    def spin(self): pass\nclass B:\n    def spin(self): pass\ndef f(x):\n    x.spin()\n";
    let text = Scratch::new(&[("a.py", code)]).ask("map --node A.spin --relation callers");
    assert_eq!(
        text,
        "callers of symbol:a.py:A.spin: none that resolved\n(unresolved: 1 call; see `codenav callers`)\n"
    );
}

#[test]
fn a_method_written_beside_its_type_is_listed_once() {
    let project = Scratch::new(&[("a.go", "package a\ntype Cart struct{}\nfunc (c *Cart) Total() {}\n")]);
    assert_eq!(names(&project.json("map --node a.go")["entries"]), ["Cart"]);
    assert_eq!(names(&project.json("map --node Cart")["entries"]), ["Cart.Total"]);
}

#[test]
fn a_signature_is_one_short_line() {
    let project = Scratch::new(&[("a.py", "TABLE = [\n    1,\n]\ndef f(\n    a,\n    b,\n):\n    pass\n")]);
    assert_eq!(column(&project.json("map --node a.py")["entries"], "signature"), ["TABLE = [ ...", "def f(a, b)"]);
}

#[test]
fn a_cursor_survives_what_it_can_and_is_refused_otherwise() {
    let functions: String = (0..30).map(|n| format!("def f{n}(): pass\n")).collect();
    let project = Scratch::new(&[("a.py", &functions), ("b.py", &functions)]);
    let page = project.json("map --node a.py --max-bytes 512");
    let (shown, cursor) = (ids(&page["entries"]).len(), page["cursor"].as_str().unwrap());

    project.write("a.py", format!("# Lines move.\n{functions}def later(): pass\n"));
    let rest = project.json(&format!("map --node a.py --cursor {cursor}"));
    assert_eq!((names(&rest["entries"])[0], names(&rest["entries"]).len()), (&*format!("f{shown}"), 31 - shown));

    assert_refused(&project, &format!("map --node b.py --cursor {cursor}"), 1, "another listing");
    assert_refused(&project, "map --node a.py --cursor 3", 2, "not a cursor");
    project.write("a.py", format!("def earlier(): pass\n{functions}"));
    assert_refused(&project, &format!("map --node a.py --cursor {cursor}"), 1, "stale");
}

#[test]
fn an_id_that_is_gone_is_an_error_and_an_ambiguous_name_gives_candidates() {
    let project = Scratch::new(&[("a.py", "def twin(): pass\n"), ("b.py", "def twin(): pass\n")]);
    assert_refused(&project, "map --node file:c.py", 1, "holds no code");
    assert_refused(&project, "map --node symbol:a.py:twins", 1, "no symbol matches");
    for command in ["map --node twin", "source twin", "inspect twin"] {
        assert_eq!(ids(&project.json(command)["candidates"]), ["symbol:a.py:twin", "symbol:b.py:twin"]);
    }
}

#[test]
fn in_a_subfolder_ids_stay_and_paths_open() {
    let project = shop();
    project.write("codenav.toml", "");
    let ask = |arguments| {
        Run::from(project.command(arguments).current_dir(project.root().join("shop/store")).output().unwrap())
    };
    assert!(ask("map").stdout.starts_with("children of dir:shop/store:\n"));
    assert!(ask("map --node shelf.py").stdout.contains("symbol:shop/store/shelf.py:Shelf  class shelf.py:6-13"));
}

#[test]
fn status_counts_and_ranks_without_tests() {
    let project = Scratch::new(&[
        ("a.py", "def core(): pass\ndef used(): core()\ndef one(): used(); len([])\ndef two(x): core(); x()\n"),
        ("test_a.py", "def helper(): pass\ndef test_a(): helper()\n"),
    ]);
    let status = project.json("status");
    assert_eq!(status["languages"], json!([{"language": "python", "files": 2, "symbols": 6}]));
    assert_eq!(status["calls"], json!({"exact": 4, "likely": 0, "ambiguous": 0, "external": 1, "unresolved": 1}));
    assert_eq!(status["resolution_rate"], 0.8);
    assert_eq!(column(&status["top_symbols"], "name"), ["core", "used"]);
    // `used` has 1 + 0.85; `core` has 1 + 0.85 * (1.85 + 1).
    assert_eq!(status["top_symbols"][0]["rank"], 3.4);

    project.write("b.py", "missing()\n");
    assert_eq!(project.json("status")["calls"]["unresolved"], 2);
    assert!(Scratch::new(&[]).ask("status").starts_with("0 files, 0 symbols\n"));
}
