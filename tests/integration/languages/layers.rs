//! `languages.toml` and `queries/` from the user's folder, the project and `--languages`.

use super::{FUNCTIONS, MACROS, assert_has, refusal, symbols, write, write_config};
use crate::support::Scratch;

fn project() -> Scratch {
    Scratch::new(&[("a.py", "class Cart: ...\ndef total(): ...\n"), ("b.go", "package b\nfunc Sum() {}\n")])
}

fn query_files(scratch: &Scratch, language: &str, flags: &str) -> Vec<String> {
    let listed = scratch.json(&format!("languages {flags}"));
    let entry = listed["languages"].as_array().unwrap().iter().find(|entry| entry["name"] == language).unwrap();
    serde_json::from_value(entry["query_files"].clone()).unwrap()
}

#[test]
fn a_new_query_file_goes_before_the_built_in_ones() {
    let scratch = project();
    assert_eq!(symbols(&scratch, ""), ["class Cart", "function total", "function Sum"]);
    scratch.write(".codenav/queries/python/zzz.scm", MACROS);
    assert_eq!(symbols(&scratch, ""), ["class Cart", "macro total", "function Sum"]);
    assert_eq!(query_files(&scratch, "python", "")[0], ".codenav/queries/python/zzz.scm");
}

#[test]
fn a_query_file_of_the_same_name_replaces_the_built_in_one_in_its_place() {
    let scratch = project();
    let built_in = query_files(&scratch, "python", "");
    for file in &built_in {
        scratch.write(format!(".codenav/{file}"), if *file == built_in[0] { FUNCTIONS } else { "" });
    }
    assert_eq!(symbols(&scratch, ""), ["function total", "function Sum"]);
    let replaced: Vec<_> = built_in.iter().map(|file| format!(".codenav/{file}")).collect();
    assert_eq!(query_files(&scratch, "python", ""), replaced);
}

#[test]
fn the_project_overrides_the_user_and_the_flag_overrides_both() {
    let scratch = Scratch::new(&[("a.py", "def total(): ...\n")]);
    write_config(&scratch, "queries/python/mine.scm", MACROS);
    assert_eq!(symbols(&scratch, ""), ["macro total"]);
    scratch.write(".codenav/queries/python/mine.scm", MACROS.replace("macro", "class"));
    assert_eq!(symbols(&scratch, ""), ["class total"]);
    write(&scratch.beside("flag/queries/python/mine.scm"), MACROS.replace("macro", "type"));
    assert_eq!(symbols(&scratch, "--languages ../flag"), ["type total"]);
    assert_eq!(symbols(&scratch, ""), ["class total"]);
    assert_has(&refusal(&scratch, "outline --languages nowhere"), &["--languages", "nowhere", "no such folder"]);
}

#[test]
fn entries_merge_key_by_key() {
    let scratch = Scratch::new(&[("rules.star", "def rule(): ...\n"), ("BUILD", "def target(): ...\n")]);
    write_config(&scratch, "languages.toml", "[python]\nfile_names = ['BUILD']\nextensions = ['other']\n");
    scratch.write(".codenav/languages.toml", "[python]\nextensions = ['star']\n");
    assert_eq!(symbols(&scratch, ""), ["function target", "function rule"]);
    assert_has(&scratch.ask("languages"), &["built-in+user+project", ".star BUILD #!python"]);
}

#[test]
fn a_language_like_another_takes_its_settings_and_queries_but_not_its_files() {
    let scratch = Scratch::new(&[
        (".codenav/languages.toml", "[starlark]\nlike = 'python'\ngrammar = 'python'\nextensions = ['bzl']\n"),
        (".codenav/queries/starlark/rules.scm", MACROS),
        ("a.bzl", "def rule(): ...\nclass Info: ...\n"),
        ("b.py", "def plain(): ...\n"),
    ]);
    assert_eq!(symbols(&scratch, ""), ["macro rule", "class Info", "function plain"]);
    assert_has(&scratch.ask("languages check starlark --quick"), &["ok: 1 language"]);
}

#[test]
fn a_library_file_adds_to_the_built_in_declarations() {
    let fixture = "class Cart:\n    def total(self): ...\nclass Tab:\n    def total(self): ...\n\
                   def f(cart: Cart):\n    passed_on(cart).total()\n    # ^passed_on external\n";
    let scratch = Scratch::new(&[(".codenav/fixtures/a.py", fixture)]);
    assert_has(&refusal(&scratch, "languages test"), &["found call unresolved"]);
    scratch.write(".codenav/queries/python/library.mine.py", "def passed_on(value): ...\n");
    assert_has(&scratch.ask("languages test"), &["ok: 1 fixture"]);
}

#[test]
fn a_changed_query_extracts_only_its_own_language_again() {
    let scratch = project();
    scratch.write("c.go", "package b\nfunc Other() {}\n");
    assert_has(&scratch.ask("index"), &["3 changed, 0 skipped"]);
    scratch.write(".codenav/queries/python/mine.scm", MACROS);
    assert_has(&scratch.ask("index"), &["1 changed, 2 skipped"]);
    scratch.write(".codenav/languages.toml", "[go]\nblank = ['Other']\n");
    assert_has(&scratch.ask("index"), &["2 changed, 1 skipped"]);
    assert_has(&scratch.ask("index"), &["0 changed, 3 skipped"]);
}

#[test]
fn a_broken_query_or_entry_costs_one_language_and_every_answer_says_so() {
    let cases = [
        ("queries/python/mine.scm", "; first\n(identifier) @def.methd\n", "mine.scm:2: unknown capture @def.methd"),
        ("languages.toml", "[python]\n\nshebang = []\n", "toml:3: unknown key 'shebang'; did you mean 'shebangs'?"),
        ("languages.toml", "[python]\nsubmodules = 'yes'\n", "languages.toml:2: invalid type"),
        ("languages.toml", "[[python.manifests]]\nfils = []\n", "toml:2: unknown key 'fils'; did you mean 'files'?"),
        ("languages.toml", "[python]\nlike = 'rubi'\n", "toml:2: `like` names 'rubi', which is not a language"),
        ("languages.toml", "[python]\nlike = 'python'\n", "toml:2: `like` goes in a circle"),
        ("languages.toml", "[python]\nclaims = { extensions = [], pattern = '(' }\n", "toml:2: claims.pattern"),
        ("languages.toml", "[python]\ngrammar = 'snake'\n", "no grammar named 'snake'"),
    ];
    for (path, text, said) in cases {
        let scratch = project();
        scratch.ask("index");
        scratch.write(format!(".codenav/{path}"), text);
        for _ in ["cold", "warm"] {
            let run = scratch.run("outline");
            assert!(run.code == 0 && run.stdout.contains("Sum") && !run.stdout.contains("Cart"), "{run:?}");
            assert_has(&run.stderr, &["python", said]);
        }
        for command in ["languages", "doctor"] {
            assert_has(&scratch.ask(command), &["python is unusable", said]);
        }
        assert_has(&refusal(&scratch, "languages check python --quick"), &[said]);
    }
}

#[test]
fn a_new_language_whose_files_are_misspelt_is_still_reported() {
    let scratch = project();
    scratch.write(".codenav/languages.toml", "[starlark]\ngrammar = 'python'\nextension = ['bzl']\n");
    assert_has(&scratch.run("outline").stderr, &["starlark", "unknown key 'extension'"]);
}

#[test]
fn a_file_that_is_not_tables_of_toml_is_refused_with_its_line() {
    let cases =
        [("\n[python\n", ":2: "), ("\nextensions = []\n", ":2: 'extensions'"), ("['a/b']\n", ":1: a language's")];
    for (text, said) in cases {
        let scratch = Scratch::new(&[(".codenav/languages.toml", text)]);
        assert_has(&refusal(&scratch, "outline"), &[&format!(".codenav/languages.toml{said}")]);
    }
}

#[test]
fn settings_and_queries_may_be_saved_with_a_mark_in_utf16_and_with_any_line_ends() {
    let scratch = Scratch::new(&[("a.star", "def rule(): ...\n")]);
    let utf16 = "\u{feff}[python]\r\nextensions = ['star']\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    scratch.write(".codenav/languages.toml", utf16.collect::<Vec<_>>());
    scratch.write(".codenav/queries/python/mine.scm", format!("\u{feff}; a comment\r{MACROS}"));
    assert_eq!(symbols(&scratch, ""), ["macro rule"]);
}

#[cfg(unix)]
#[test]
fn a_project_cannot_read_beyond_itself() {
    use std::os::unix::fs::symlink;

    for link in ["", "/languages.toml", "/queries", "/queries/python", "/queries/python/mine.scm"] {
        let scratch = project();
        write(&scratch.beside("outside/languages.toml"), "[python]\nhidden_word = 1\n");
        write(&scratch.beside("outside/queries/python/mine.scm"), "(hidden_word)");
        let place = scratch.root().join(format!(".codenav{link}"));
        std::fs::create_dir_all(place.parent().unwrap()).unwrap();
        symlink(scratch.beside(&format!("outside{link}")), place).unwrap();
        let said = refusal(&scratch, "languages check python --quick");
        assert!(said.contains("leads out of the project") && !said.contains("hidden_word"), "{link}: {said}");
    }

    let scratch = project();
    write(&scratch.beside("outside/mine.scm"), "(hidden_word)");
    scratch.write(".codenav/languages.toml", "[python]\nqueries = ['python', '../../../outside']\n");
    scratch.write("tools/mine.scm", MACROS);
    scratch.write(".codenav/queries/python/.keep", "");
    symlink("../../../tools/mine.scm", scratch.root().join(".codenav/queries/python/mine.scm")).unwrap();
    assert_eq!(symbols(&scratch, ""), ["class Cart", "macro total", "function Sum"]);
}

#[cfg(unix)]
#[test]
fn a_query_file_that_is_huge_or_endless_is_refused() {
    let scratch = project();
    scratch.write(".codenav/queries/go/huge.scm", ";".repeat(2 << 20));
    scratch.write(".codenav/queries/python/.keep", "");
    assert!(scratch.program("mkfifo").arg(".codenav/queries/python/pipe.scm").status().unwrap().success());
    let said = ["huge.scm: it is larger than 1024 KiB", "pipe.scm: it is not a regular file"];
    assert_has(&refusal(&scratch, "languages check python go --quick"), &said);
}
