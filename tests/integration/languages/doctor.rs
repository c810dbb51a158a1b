//! `doctor` and `doctor --tune`.

use std::fs;

use super::{assert_has, refusal};
use crate::support::{Scratch, files_in, repository, snapshot};

fn untidy_project() -> Scratch {
    let scratch = Scratch::new(&[
        ("codenav.toml", "max_file_kb = 1\n"),
        ("shop/cart.py", "class Cart:\n    def total(self): ...\n"),
        ("shop/broken.py", "def fine(): ...\n\nx = = 1\n"),
        ("shop/store/__init__.py", ""),
        ("shop/main.go", "package main\nfunc main() {}\n"),
        ("shop/notes.txt", "words\n"),
        ("shop/node_modules/left/index.js", "function left() {}\n"),
    ]);
    scratch.write("shop/large.py", "x = 1\n".repeat(400));
    scratch.write("shop/image.py", [0, 1, 2, 3].repeat(20));
    scratch
}

fn portable(scratch: &Scratch, text: &str) -> String {
    text.replace(scratch.root().to_str().unwrap(), "/project")
}

#[test]
fn it_counts_what_was_read_and_skipped_and_fails_on_a_bad_root() {
    let scratch = untidy_project();
    let report = refusal(&scratch, "doctor --root shop vendor shop/store codenav.toml");
    snapshot("tooling_doctor", &portable(&scratch, &report));
    assert_has(&refusal(&scratch, "doctor --root vendor"), &["vendor: does not exist", "languages: none"]);
}

#[test]
fn verbose_lists_the_paths_and_a_warm_index_gives_the_same_report() {
    let scratch = untidy_project();
    let cold = scratch.ask("doctor --verbose");
    snapshot("tooling_doctor_verbose", &portable(&scratch, &cold));
    assert_eq!(scratch.ask("doctor --verbose"), cold);
    assert_has(&scratch.ask("doctor --verbose --limit 0"), &["not shown: 1 path (--limit)"]);

    let answer = scratch.json("doctor --verbose");
    assert_eq!((&answer["indexed_files"], &answer["code_files"]), (&4.into(), &6.into()));
    assert_eq!(answer["details"][0]["paths"][0]["path"], "shop/large.py");
}

#[test]
fn tune_gives_rates_and_the_commonest_gaps_with_examples() {
    let scratch = Scratch::new(&[
        (".codenav/queries/python/idle.scm", "; Nothing here is awaited.\n(await) @skip\n"),
        ("shop/__init__.py", ""),
        ("shop/a.py", "import os\nfrom .gone import thing\ndef f():\n    f(); print(); rare()\n    common()\n"),
        ("shop/b.py", "common()\n"),
    ]);
    let said = [
        "python: 3 files\n  calls: 5 (20.0% exact, 20.0% external, 60.0% unresolved)\n",
        "  imports: 2 (50.0% external, 50.0% unresolved)\n",
        "calls:\n    common x2, e.g. shop/a.py:5\n    rare x1, e.g. shop/a.py:4\n",
        "unresolved imports:\n    .gone x1, e.g. shop/a.py:2\n",
        "nodes whose name no pattern captures: none\n",
        "never match:\n    .codenav/queries/python/idle.scm:2 (await) @skip\n",
    ];
    assert_has(&scratch.ask("doctor --tune"), &said);
    assert_has(&scratch.ask("doctor --tune --limit 1"), &["not shown: 1 name (--limit)"]);
}

#[test]
fn tune_names_the_node_kind_whose_definition_pattern_was_deleted() {
    let cases = [
        ("python", "a.py", "x = 1\nclass Cart:\n    def total(self): ...\n", "class_definition", "@def.class"),
        ("python", "a.py", "\nlimit = 1\n", "assignment", "@def.variable"),
        ("go", "a.go", "package a\nfunc Total() {}\n", "function_declaration", "@def.function"),
        ("rust", "a.rs", "\nstruct Cart { count: u32 }\n", "struct_item", "@def.class"),
        ("java", "A.java", "class A {\n  int total() { return 1; }\n}\n", "method_declaration", "@def."),
        ("c", "a.c", "\nint total(void) { return 1; }\n", "function_definition", "@def.function"),
        ("r", "a.R", "\nlimit <- 1\n", "binary_operator", "@def."),
    ];
    for (language, file, text, kind, capture) in cases {
        let scratch = Scratch::new(&[(file, text)]);
        assert_has(&scratch.ask("doctor --tune"), &["nodes whose name no pattern captures: none"]);
        for path in files_in(&repository().join("queries").join(language)) {
            let query = fs::read_to_string(&path).unwrap();
            // A pattern begins at the start of a line, and its other lines are indented or close it.
            let marked = query.replace("\n(", "\n\0(").replace("\n[", "\n\0[");
            let is_kept = |pattern: &&str| !(pattern.contains(&format!("({kind}")) && pattern.contains(capture));
            let kept: String = marked.split('\0').filter(is_kept).collect();
            scratch.write(format!(".codenav/queries/{language}/{}", path.file_name().unwrap().display()), kept);
        }
        assert_has(&scratch.ask("doctor --tune"), &[&format!("    {kind} x1, e.g. {file}:2\n")]);
    }
}
