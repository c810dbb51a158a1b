//! How changed lines are widened. The transcript test has the formats that agentcodemap fixes.

use super::{SHOP, committed, edit, rows};
use crate::support::Scratch;

fn headings(text: &str) -> Vec<&str> {
    text.lines().filter(|line| line.starts_with("### ") || line.starts_with("(removed")).collect()
}

#[test]
fn symbols_merge_up_to_five_lines_apart() {
    let pair = |blank_lines| format!("def a(): pass\n{}def b(): pass\n", "\n".repeat(blank_lines));
    let project = Scratch::new(&[("near.py", &pair(4)), ("far.py", &pair(5))]);
    assert_eq!(headings(&project.ask("diff near.py --lines 1,6")), ["### L1-6  [function a]"]);
    assert_eq!(headings(&project.ask("diff far.py --lines 1,7")), ["### L1-1  [function a]", "### L7-7  [function b]"]);
}

#[test]
fn each_kind_of_line_has_its_unit() {
    let code = "from a import (\n    b,\n    c,\n)\nprint(b)\n\nclass K:\n    size = 1\n\n    def m(self):\n        def inner():\n            pass\n";
    let project = Scratch::new(&[("k.py", code)]);
    let heading = |line| headings(&project.ask(&format!("diff k.py --lines {line}"))).concat();
    assert_eq!(heading(3), "### L1-4  [import <import>]");
    assert_eq!(heading(5), "### L5-5  [module <module>]");
    assert_eq!(heading(8), "### L7-12  [class K]");
    assert_eq!(heading(12), "### L10-12  [method m]");
    assert_eq!(project.ask("diff k.py --lines 6"), "(no slices)\n");
}

#[test]
fn a_deleted_line_shows_its_symbol_and_a_deleted_symbol_not_its_neighbours() {
    let code = "def first():\n    a = 1\n    print(a)\n\n\ndef second():\n    pass\n\n\ndef third():\n    pass\n";
    let project = committed(&[("m.py", code)]);
    edit(&project, "m.py", "    print(a)\n", "");
    assert_eq!(project.ask("diff"), "m.py\n### L1-2  [function first]\n1\tdef first():\n2\t    a = 1\n\n");

    project.write("m.py", code.replace("def second():\n    pass\n\n\n", ""));
    assert_eq!(project.ask("diff"), "m.py\n(removed: function second, was L6-7)\n");
}

#[test]
fn files_that_come_go_and_move() {
    let project = committed(SHOP);
    project.write("shop/basket.py", project.read("shop/cart.py"));
    project.remove("shop/cart.py");
    project.remove("tests/test_cart.py");
    project.write("shop/new.py", "a = 1\nb = 2\n");
    project.write("scratch.txt", "not code\n");
    let expected = "shop/basket.py: MODULE MOVED (from shop/cart.py, not sliced)\n---\n\
        shop/new.py: NEW MODULE (2 added lines, not sliced)\n---\ntests/test_cart.py: MODULE DELETED (not sliced)\n";
    assert_eq!(project.ask("diff"), expected);

    edit(&project, "shop/basket.py", ", 10)", ", 20)");
    let files = &project.json("diff shop/basket.py")["files"];
    assert_eq!(rows(files, &["path", "status", "old_path"]), ["shop/basket.py moved shop/cart.py"]);
    assert_eq!(rows(&files[0]["slices"], &["start_line", "symbols"]), [r#"11 ["symbol:shop/basket.py:Cart.on_sale"]"#]);
}

#[test]
fn paths_open_from_the_current_folder_or_from_repo() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "0.2", "0.3");
    edit(&project, "tests/test_cart.py", "1.2", "1.3");
    let inside = project.run("diff --repo shop");
    assert_eq!(inside.stdout, "prices.py\n### L1-1  [constant TAX]\n1\tTAX = 0.3\n\n");
    assert!(inside.stderr.contains("only shop/ is searched"), "{inside:?}");
    let patch = project.git("diff");
    assert_eq!(project.run_with_input("diff --repo shop", &patch).stdout, inside.stdout);
    assert_eq!(
        project.run_with_input("diff shop/prices.py", &patch).stdout,
        "### L1-1  [constant TAX]\n1\tTAX = 0.3\n\n"
    );
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let project = committed(SHOP);
    project.write("notes.txt", "x\n");
    for (arguments, code, complaint) in [
        ("diff shop/cart.py --lines 3-x", 2, "bad --lines '3-x'"),
        ("diff shop/cart.py --lines 0", 2, "count from 1"),
        ("diff --lines 3", 1, "needs a file"),
        ("diff gone.py --lines 3", 1, "cannot read 'gone.py'"),
        ("diff notes.txt --lines 1", 1, "pass --lang"),
        ("diff gone.py", 1, "neither on disk nor in the change"),
        ("diff --repo nowhere", 1, "not a folder"),
        ("diff --staged --stdin", 2, "cannot be used with"),
    ] {
        let run = project.run(arguments);
        assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(complaint), "{arguments}: {run:?}");
    }
    assert!(project.ask("diff notes.txt --lines 1-4000000000 --lang python").starts_with("### L1-1"));
}
