//! `languages check`.

use super::{assert_has, refusal};
use crate::support::{Scratch, snapshot};

#[test]
fn the_built_in_languages_pass() {
    let run = Scratch::new(&[]).run("languages check");
    assert!(run.code == 0 && run.stdout.starts_with("ok: "), "\n{}{}", run.stdout, run.stderr);
}

#[test]
fn each_kind_of_mistake_gets_its_place_its_cause_and_a_suggestion() {
    let mistakes = [
        ("capture", "(function_definition) @def.methd"),
        ("field", "(function_definition nam: (identifier) @name) @def.function"),
        ("fourth", "(function_definition) @def.function @export @static @test"),
        ("kind", "(function_defintion) @def.function"),
        ("predicate", "((identifier) @ref.ref (#matches? @ref.ref \"x\"))"),
        ("property", "((block) @scope.block (#set! hoisst))"),
        ("syntax", "(call function: (identifier) @ref.call"),
    ];
    let scratch = Scratch::new(&[]);
    for (name, pattern) in mistakes {
        scratch.write(format!(".codenav/queries/python/{name}.scm"), format!("; A mistake.\n{pattern}\n"));
    }
    snapshot("tooling_check_mistakes", &refusal(&scratch, "languages check python"));
    assert_has(&scratch.ask("languages check go --quick"), &["ok: 1 language"]);
}

#[test]
fn an_impossible_pattern_is_found_unless_the_check_is_quick() {
    let scratch = Scratch::new(&[
        (".codenav/queries/go/a.scm", "; Nothing yet."),
        (".codenav/queries/go/b.scm", "\n(function_declaration\n  name: (block) @name) @def.function\n"),
    ]);
    assert_has(&refusal(&scratch, "languages check go"), &[".codenav/queries/go/b.scm:3: impossible pattern"]);
    assert_has(&scratch.ask("languages check go --quick"), &["ok: 1 language"]);
}

#[test]
fn a_pattern_may_look_inside_a_node_that_is_parsed_again() {
    let inside = "(string_content (expression_statement) @skip)\n";
    let scratch = Scratch::new(&[
        (".codenav/languages.toml", "[tiny]\ngrammar = 'python'\nextensions = ['tiny']\n"),
        (".codenav/queries/tiny/a.scm", inside),
    ]);
    assert_has(&refusal(&scratch, "languages check tiny"), &["a.scm:1: impossible pattern"]);
    scratch.write(".codenav/queries/tiny/b.scm", "(string_content) @inject\n");
    assert_has(&scratch.ask("languages check tiny"), &["ok: 1 language"]);
    scratch.write(".codenav/queries/tiny/a.scm", "(comment (expression_statement) @skip)\n");
    scratch.write(".codenav/queries/tiny/b.scm", "(module (_) @inject)\n");
    assert_has(&scratch.ask("languages check tiny"), &["ok: 1 language"]);
}

#[test]
fn mistakes_that_would_only_give_fewer_answers_are_found_too() {
    let settings = "[ruby]\nqueries = ['ruby', 'hanami']\ntest_files = ['a[']\nblank = ['(']\n[bare]\ngrammar = 'c'\n";
    let scratch = Scratch::new(&[
        (".codenav/languages.toml", settings),
        (".codenav/queries/pyton/mine.scm", ""),
        (".codenav/queries/go/library.mine.go", "func broken( {\n"),
        (".codenav/queries/ecmascript/mine.scm", "(identifier) @nam"),
    ]);
    let said = [
        "[ruby]: there is no folder queries/hanami",
        "[ruby]: test_files: ",
        "[ruby]: blank: ",
        "[bare]: no file is in this language",
        "[bare]: it has no queries",
        ".codenav/queries/pyton: no language reads this folder; did you mean 'python'?",
        "queries/go/library.*: syntax error",
        "affects: javascript, tsx, typescript",
    ];
    assert_has(&refusal(&scratch, "languages check --quick"), &said);
    assert_has(&refusal(&scratch, "languages check pyhton"), &["unknown language 'pyhton'; did you mean 'python'?"]);
}
