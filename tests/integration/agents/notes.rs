//! What `remember`, `workflow`, `recall` and `forget` say, and when a note is fresh.

use std::fs;

use serde_json::{Value, json};

use super::{CART, edit, shop};
use crate::support::{Scratch, snapshot};

const ON_TOTAL: &str = "remember --path shop/cart.py --symbol total --summary 'Rounds per line.'";
const ON_FILE: &str = "remember --path shop/cart.py --summary 'Prices are in cents.'";

#[track_caller]
fn only_note(scratch: &Scratch) -> Value {
    let answer = scratch.json("recall");
    assert_eq!(answer["notes"].as_array().unwrap().len(), 1, "{answer}");
    answer["notes"][0].clone()
}

#[track_caller]
fn assert_state(scratch: &Scratch, freshness: &str, state: &str, path: &str) {
    let note = only_note(scratch);
    assert_eq!([&note["freshness"], &note["about"][0]["state"], &note["about"][0]["path"]], [freshness, state, path]);
}

fn rename(scratch: &Scratch, old: &str, new: &str) {
    scratch.write(new, scratch.read(old));
    scratch.remove(old);
}

fn summaries(scratch: &Scratch, arguments: &str) -> Vec<String> {
    let notes = scratch.json(arguments)["notes"].as_array().unwrap().clone();
    notes.iter().map(|note| note["summary"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_session_with_notes() {
    let scratch = shop();
    let mut transcript = String::new();
    let mut run = |arguments: &str| transcript += &format!("$ codenav {arguments}\n{}", scratch.ask(arguments));
    run("recall");
    run(&format!("{ON_TOTAL} --session s1"));
    run("remember --path README.md --summary 'Generated.\n\nEdit the template.'");
    run("workflow --name 'add a tax' --description 'Rate, then total.' --file shop/cart.py --file shop/checkout.py");
    edit(&scratch, "shop/cart.py", "tax(1)", "tax(2)");
    run("recall");
    run("recall --json --path shop/cart.py rounds");
    run("recall --compact --limit 1");
    run(ON_TOTAL);
    run("recall --stale");
    run(&format!("forget {}", scratch.json("recall rounds")["notes"][0]["id"]));
    snapshot("agents_notes", &transcript);
}

#[test]
fn a_note_survives_rebuild_and_the_loss_of_the_cache() {
    let scratch = shop();
    scratch.ask(ON_TOTAL);
    let before = only_note(&scratch);
    scratch.ask("rebuild");
    assert_eq!(only_note(&scratch), before);
    fs::remove_dir_all(scratch.beside("cache")).unwrap();
    assert_eq!(only_note(&scratch), before);
    assert_eq!(before["freshness"], "fresh");
}

#[test]
fn a_note_on_a_symbol_minds_only_that_symbol() {
    let scratch = shop();
    scratch.ask(ON_TOTAL);
    scratch.write("shop/cart.py", format!("import os\n\n{}", CART.replace("return True", "return False")));
    assert_state(&scratch, "fresh", "unchanged", "shop/cart.py");
    assert_eq!(only_note(&scratch)["about"][0]["line"], 4);
    edit(&scratch, "shop/cart.py", "tax(1)", "tax(2)");
    assert_state(&scratch, "stale", "changed", "shop/cart.py");
    edit(&scratch, "shop/cart.py", "def total", "def sum");
    assert_state(&scratch, "stale", "gone", "shop/cart.py");
    scratch.remove("shop/cart.py");
    assert_state(&scratch, "stale", "gone", "shop/cart.py");
    scratch.write("shop/cart.py", CART);
    assert_state(&scratch, "fresh", "unchanged", "shop/cart.py");
}

#[test]
fn a_note_on_a_file_minds_its_text_but_not_its_encoding() {
    let scratch = shop();
    scratch.ask(ON_FILE);
    scratch.write("shop/cart.py", format!("\u{feff}{}", CART.replace('\n', "\r\n")));
    assert_state(&scratch, "fresh", "unchanged", "shop/cart.py");
    scratch.write("shop/backup.py", CART);
    edit(&scratch, "shop/cart.py", "True", "False");
    assert_state(&scratch, "stale", "changed", "shop/cart.py");
}

#[test]
fn a_note_follows_a_file_that_moves() {
    for (remember, old, new) in [
        (ON_TOTAL, "shop/cart.py", "store/basket.py"),
        (ON_FILE, "shop/cart.py", "store/basket.py"),
        ("remember --path README.md --summary Generated.", "README.md", "docs/index.md"),
    ] {
        let scratch = shop();
        scratch.ask(remember);
        rename(&scratch, old, new);
        assert_state(&scratch, "fresh", "unchanged", new);
        assert_eq!(only_note(&scratch)["about"][0]["moved_from"], old);
        assert_eq!(summaries(&scratch, &format!("recall --path {new}")).len(), 1);

        assert!(scratch.ask(&remember.replace(old, new)).starts_with("updated"));
        assert_eq!(only_note(&scratch)["about"][0].get("moved_from"), None);
    }
}

#[test]
fn a_document_is_followed_beyond_the_roots_but_not_into_what_git_ignores() {
    let scratch = shop();
    scratch.write("codenav.toml", "root = 'shop'");
    scratch.write(".gitignore", "site/\n");
    scratch.commit();
    scratch.ask("remember --path README.md --summary Generated.");
    scratch.write("site/README.md", scratch.read("README.md"));
    rename(&scratch, "README.md", "docs/index.md");
    assert_state(&scratch, "fresh", "unchanged", "docs/index.md");
}

#[test]
fn a_note_follows_its_symbol_when_the_rest_of_the_file_changed_too() {
    let scratch = shop();
    scratch.ask(ON_TOTAL);
    edit(&scratch, "shop/cart.py", "True", "False");
    rename(&scratch, "shop/cart.py", "store/basket.py");
    assert_state(&scratch, "fresh", "unchanged", "store/basket.py");
}

#[test]
fn a_note_does_not_guess_among_twins() {
    let scratch = shop();
    scratch.ask(ON_FILE);
    scratch.write("a/one.py", CART);
    rename(&scratch, "shop/cart.py", "b/two.py");
    assert_state(&scratch, "stale", "gone", "shop/cart.py");
    scratch.write("c/cart.py", CART);
    assert_state(&scratch, "fresh", "unchanged", "c/cart.py");
}

#[test]
fn namesakes_are_told_apart_by_their_text() {
    let (first, second) = ("void run() {}\n", "void run(int times) {}\n");
    let class = |members: &[&str]| format!("class A {{\n{}}}\n", members.concat());
    let scratch = Scratch::new(&[("A.java", &class(&[first, second]))]);
    let refused = scratch.run("remember --path A.java --symbol run --summary x");
    assert!(refused.code == 1 && refused.stderr.contains("symbol:A.java:A.run#2"), "{refused:?}");
    scratch.ask("remember --symbol 'symbol:A.java:A.run#2' --summary x");
    scratch.write("A.java", class(&[second, first]));
    assert_eq!(
        only_note(&scratch)["about"][0],
        json!({"path": "A.java", "symbol": "A.run", "line": 2, "state": "unchanged"})
    );
    scratch.write("A.java", class(&[first]));
    assert_state(&scratch, "stale", "changed", "A.java");
}

#[test]
fn a_note_on_an_ignored_file_is_judged_too() {
    let scratch = shop();
    scratch.write("node_modules/cart.py", CART);
    scratch.ask("remember --path node_modules/cart.py --symbol tax --summary Patched.");
    edit(&scratch, "node_modules/cart.py", "True", "False");
    assert_state(&scratch, "fresh", "unchanged", "node_modules/cart.py");
    edit(&scratch, "node_modules/cart.py", "* 2", "* 3");
    assert_state(&scratch, "stale", "changed", "node_modules/cart.py");
}

#[test]
fn a_workflow_is_replaced_by_name() {
    let scratch = shop();
    scratch.ask("workflow --name pay --description First. --file shop/cart.py");
    scratch.ask("workflow --name pay --description Second. --file README.md shop/cart.py README.md");
    let workflow = only_note(&scratch);
    assert_eq!([&workflow["summary"], &workflow["kind"], &workflow["freshness"]], ["Second.", "workflow", "fresh"]);
    assert_eq!(workflow["about"].as_array().unwrap().len(), 2);
}

#[test]
fn recall_filters_by_path_and_words_from_any_folder() {
    let scratch = shop();
    scratch.write("shop-old/cart.py", "x = 1\n");
    scratch.ask(ON_TOTAL);
    scratch.ask("remember --path shop-old/cart.py --summary 'Rounds once.'");
    assert_eq!(summaries(&scratch, "recall --path shop"), ["Rounds per line."]);
    assert_eq!(summaries(&scratch, "recall --root shop-old"), ["Rounds once."]);
    assert_eq!(summaries(&scratch, "recall 'ROUNDS once'"), ["Rounds once."]);
    assert_eq!(summaries(&scratch, "recall 'what is Cart.total?'"), ["Rounds per line."]);
    assert_eq!(scratch.ask("recall zebra"), "(no notes)\n");

    let below = scratch.command("recall").current_dir(scratch.root().join("shop")).output().unwrap();
    let text = String::from_utf8(below.stdout).unwrap();
    assert!(text.contains("] cart.py:2 Cart.total") && text.contains("] ../shop-old/cart.py"), "{text}");
}

#[test]
fn recall_keeps_to_its_budget_and_can_be_continued() {
    let scratch = shop();
    for number in 0..6 {
        scratch.ask(&format!("remember --path README.md --summary '{number} {}'", "é\"".repeat(40 * number)));
    }
    for format in ["", "--json", "--compact"] {
        for skip in 0..6 {
            let text = scratch.ask(&format!("recall --max-bytes 512 --skip {skip} {format}"));
            assert!(text.len() <= 512 && text.contains(&format!("{skip}")), "{text}");
        }
    }
    let first = scratch.json("recall --max-bytes 1200");
    let rest = summaries(&scratch, &format!("recall --skip {}", first["next_skip"]));
    assert_eq!(first["omitted"], rest.len());
    assert_eq!(first["notes"].as_array().unwrap().len() + rest.len(), 6);
    assert_eq!(scratch.json("recall --max-bytes 512 --skip 5")["clipped"], true);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_writes_nothing() {
    let scratch = shop();
    fs::write(scratch.beside("outside.py"), "x = 1\n").unwrap();
    scratch.write("logo.png", [0_u8, 1, 2, 3, 0, 0, 4, 5]);
    for (arguments, code, cause) in [
        ("remember --path shop/cart.py --summary ' '", 2, "empty"),
        (&format!("remember --path shop/cart.py --summary {}", "x".repeat(20_000)), 2, "limit"),
        ("remember --path shop/cart.py --summary x --session 'a\nb'", 2, "one line"),
        ("remember --summary x", 2, "--path"),
        ("remember --path nope.py --summary x", 1, "does not exist"),
        ("remember --path shop --summary x", 1, "folder"),
        ("remember --path logo.png --summary x", 1, "binary"),
        ("remember --path ../outside.py --summary x", 1, "outside the project"),
        ("remember --path shop/cart.py --symbol totl --summary x", 1, "total"),
        ("remember --path shop/cart.py --symbol checkout --summary x", 1, "checkout"),
        ("workflow --name w --description d --file shop/cart.py nope.py", 1, "nope.py"),
        ("recall --max-bytes 100", 2, "512"),
        ("forget ../../README", 1, "no note"),
    ] {
        let run = scratch.run(arguments);
        assert!(run.code == code && run.stdout.is_empty() && run.stderr.contains(cause), "{arguments:.60}: {run:?}");
    }
    assert!(!scratch.root().join(".codenav").exists());
}

#[test]
fn forget_deletes_all_that_it_is_given_or_nothing() {
    let scratch = shop();
    let id = scratch.json(ON_TOTAL)["id"].as_str().unwrap().to_owned();
    let run = scratch.run(&format!("forget {id} cart-total"));
    assert!(run.code == 1 && run.stderr.contains(&format!("did you mean {id}?")), "{run:?}");
    assert_eq!(only_note(&scratch)["id"], id);
    assert_eq!(scratch.json(&format!("forget {id}"))["forgotten"][0]["summary"], "Rounds per line.");
    assert_eq!(scratch.json("recall"), json!({"notes": []}));
}

#[test]
fn notes_surface_in_other_answers() {
    let scratch = shop();
    scratch.ask(ON_TOTAL);
    for arguments in ["context shop/cart.py", "search rounds", "answer 'how does the cart total work'"] {
        assert!(scratch.ask(arguments).contains("Rounds per line."), "{arguments}");
    }
}

#[test]
fn many_notes_on_a_file_outside_the_roots_are_each_judged() {
    let source = |last: u32| (0..300).map(|n| format!("def f{n}():\n    return {}\n", n.min(last))).collect::<String>();
    let scratch = Scratch::new(&[("big.py", &source(300)), ("sub/a.py", ""), ("codenav.toml", "root = 'sub'")]);
    for number in [0, 150, 299] {
        scratch.ask(&format!("remember --path big.py --symbol f{number} --summary x"));
    }
    scratch.write("big.py", source(200));
    let notes = scratch.json("recall")["notes"].as_array().unwrap().clone();
    let states: Vec<_> = notes.iter().map(|note| json!([note["about"][0]["line"], note["freshness"]])).collect();
    assert_eq!(json!(states), json!([[1, "fresh"], [301, "fresh"], [599, "stale"]]));
}

#[test]
fn a_note_file_cannot_forge_a_line() {
    let note = "format = 1\nsummary = \"a\\rforged\"\nsession = \"s\\nforged\"\n\
        [[about]]\npath = \"x\\nforged\"\nfile_hash = \"xxh3:1\"\n";
    let shown = Scratch::new(&[(".codenav/notes/n.toml", note)]).ask("recall");
    assert_eq!(shown, "[stale] x\\x0aforged, now gone (id n, session s\\x0aforged)\n  a\\x0dforged\n");
}
