//! The built-in languages' fixtures, and the fixture format itself.

use super::{assert_has, refusal};
use crate::support::{Scratch, repository};

#[test]
fn every_fixture_of_the_built_in_languages_holds() {
    let scratch = Scratch::new(&[]);
    let output = scratch.command("languages test").arg(repository().join("tests/fixtures")).output().unwrap();
    let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
    assert!(output.status.success(), "\n{stdout}{stderr}");
}

#[test]
fn every_built_in_language_has_fixtures() {
    for language in Scratch::new(&[]).json("languages")["languages"].as_array().unwrap() {
        let folder = repository().join("tests/fixtures").join(language["name"].as_str().unwrap());
        assert!(folder.is_dir(), "{} is missing", folder.display());
    }
}

#[test]
fn the_examples_in_the_manual_hold() {
    let page = std::fs::read_to_string(repository().join("docs/languages.md")).unwrap();
    let scratch = Scratch::new(&[]);
    for (language, file) in [("python", "example.py"), ("java", "Cart.java")] {
        let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
        scratch.write(format!(".codenav/fixtures/{file}"), rest.split_once("```").unwrap().0);
    }
    assert_eq!(scratch.ask("languages test"), "ok: 2 fixtures, 9 marks\n");
}

/// Each line of code is followed by a line for marks.
const PROJECT: [&str; 13] = [
    "#- shop/cart.py\nclass Base:",
    "    def total(self, tax): ...",
    "class Cart(Base):",
    "    \"\"\"Holds items.\"\"\"\n    def total(self, tax): ...",
    "    def only_here(self): ...",
    "def twin(): ...",
    "#- main.py\nimport os\nfrom shop.cart import Cart",
    "def twin(): ...",
    "def run(thing, é):",
    "    é = Cart().total(1)",
    "    Cart().total()",
    "    thing.only_here(); print(missing())",
    "    return twin()",
];

/// A line of [`PROJECT`], a mark that holds there, a like one that does not, and what is then said.
const MARKS: [(usize, &str, &str, &str); 28] = [
    (2, "^ def Cart", "^ def Basket", "the line defines Cart"),
    (2, "^ def Cart class", "^ def Cart function", "its kind is class"),
    (2, "^ def Cart !test", "^ def Cart test", "its marks are"),
    (2, "^ def Cart doc=\"Holds items\"", "^ def Cart doc=Keeps", "its doc is"),
    (0, "^ def Base !doc", "^ def Base doc=Holds", "it has no doc"),
    (2, "^ def Cart lines=4", "^ def Cart lines=3", "it spans 4 lines"),
    (5, "^ def twin", "^ def twin signature=\"def twin(x)\"", "its signature is"),
    (3, "^ def Cart.total overrides Base.total", "^ def Cart.total !overrides", "it overrides shop/cart.py:Base.total"),
    (4, "^ def Cart.only_here !overrides", "^ def Cart.only_here overrides Base.total", "it overrides nothing"),
    (1, "^tax nodef", "^total nodef", "it defines shop/cart.py:Base.total"),
    (2, "^Base inh Base", "^Base call Base", "found inh shop/cart.py:Base"),
    (9, "^total call Cart.total", "^total call Base.total", "found call shop/cart.py:Cart.total"),
    (9, "^total any Cart.total", "^total call? Cart.total", "found call shop/cart.py:Cart.total"),
    (9, "      ^ call Cart", "    ^ call Cart", "no reference is here"),
    (9, "^total call Cart.total from run", "^total call Cart.total from main.py", "it belongs to main.py:run"),
    (9, "^total call Cart.total fits", "^total call Cart.total misfit", "the arguments fit"),
    (10, "^total call Cart.total misfit=few", "^total call Cart.total fits", "too few arguments"),
    (10, "^total call Cart.total misfit", "^total call Cart.total misfit=many", "too few arguments"),
    (11, "^only_here call Cart.only_here likely", "^only_here call Cart.only_here", "found call? shop/cart.py"),
    (11, "^print external", "^print unresolved", "found call external"),
    (11, "^missing call unresolved", "^missing ambiguous", "found call unresolved"),
    (11, "^print noedge", "^only_here noedge", "found call? shop/cart.py"),
    (12, "^return nosite", "^twin nosite", "found call,ret main.py:twin"),
    (12, "^twin call,ret main.py:twin", "^twin call main.py:twin", "found call,ret"),
    (12, "^twin any main.py:twin", "^twin any twin", "several files define twin"),
    (12, "^twin any main.py:twin", "^twin any triplet", "no symbol or label triplet"),
    (6, "^ import shop/cart.py", "^ import external", "the imports of the line are: shop/cart.py:Cart"),
    (6, "^ import Cart", "^ import Base", "the imports of the line are"),
];

#[test]
fn each_mark_holds_when_it_is_true_and_only_then() {
    let scratch = Scratch::new(&[]);
    for (index, (line, right, wrong, _)) in MARKS.into_iter().enumerate() {
        for (folder, mark) in [("right", right), ("wrong", wrong)] {
            let (above, below) = PROJECT.split_at(line + 1);
            scratch.write(format!("{folder}/{index}.py"), [above, &[&format!("# {mark}")], below].concat().join("\n"));
        }
    }
    assert_eq!(scratch.ask("languages test right"), format!("ok: {0} fixtures, {0} marks\n", MARKS.len()));
    let report = refusal(&scratch, "languages test wrong");
    for (index, (line, _, wrong, found)) in MARKS.into_iter().enumerate() {
        let place = format!("wrong/{index}.py:{}: ", PROJECT[..=line].join("\n").lines().count() + 1);
        let failure = report.lines().find(|failure| failure.starts_with(&place));
        assert_has(failure.unwrap_or_else(|| panic!("{wrong} passed:\n{report}")), &[found]);
    }
}

#[test]
fn a_fixture_that_tests_nothing_or_cannot_be_read_fails() {
    let cases = [
        ("a.py", "def f(): ...\n", "a.py:1: no marks"),
        ("b.py", "# ^ def f\n", "b.py:1: a mark needs a line of code above it"),
        ("c.py", "def f(): ...\n# ^g nodef\n", "c.py:2: ^g points at nothing"),
        ("d.py", "f\n#     ^ nodef\n", "d.py:2: the caret is past the end"),
        ("e.py", "def f(): ...\n# ^ cal f\n", "e.py:2: 'cal' is no mark"),
        ("f.py", "def f(): ...\n# ^ def f exprot\n", "did you mean 'export'?"),
        ("g.py", "#- ../up.py\nx = 1\n# ^ def x\n", "g.py:1: '../up.py' is not a plain relative path"),
        ("h.py", "#- a.py\n#- a.py\n", "h.py:2: the fixture already has a file a.py"),
        ("i.py", "#- notes.txt\nwords\n# ^ nodef\n", "notes.txt was not read as code"),
        ("j.txt", "words\n", "j.txt:1: no language has this file type"),
        ("k.py", "def f(): ...\n# ^ def f as x\ndef g(): ...\n# ^ def g as x\n", "another definition is labelled x"),
    ];
    let scratch = Scratch::new(&cases.map(|(path, text, _)| (path, text)));
    assert_has(&refusal(&scratch, "languages test ."), &cases.map(|(.., said)| said));
    assert_has(&refusal(&scratch, "languages test . --limit 2"), &["not shown: 10 failures (--limit)"]);
    assert_has(&refusal(&scratch, "languages test"), &["no fixtures found"]);
    assert_has(&refusal(&scratch, "languages test nowhere"), &["nowhere"]);
}
