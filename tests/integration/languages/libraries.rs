//! Grammars from shared libraries, and who may name one.

use super::{assert_has, lua, refusal, symbols, write, write_config};
use crate::support::{Scratch, repository};

const ENTRY: &str = "[lua]\nextensions = ['lua']\ngrammar_library = 'lua.so'\n";

fn project() -> Scratch {
    Scratch::new(&[("a.lua", "function total() end\n"), (".codenav/queries/lua/all.scm", lua::QUERY)])
}

fn compile(scratch: &Scratch, code: &str) -> Vec<u8> {
    write(&scratch.beside("library.c"), code);
    lua::compile(&[scratch.beside("library.c")])
}

/// C for a function that leaves the file `ran` beside the project.
fn telltale(scratch: &Scratch, head: &str) -> String {
    format!("#include <stdio.h>\n{head} {{ fclose(fopen({:?}, \"w\")); }}\n", scratch.beside("ran"))
}

#[test]
fn the_flag_may_name_a_library_and_replacing_it_takes_effect() {
    let scratch = project();
    write(&scratch.beside("mine/languages.toml"), ENTRY);
    write(&scratch.beside("mine/lua.so"), lua::library());
    assert_eq!(symbols(&scratch, "--languages ../mine"), ["function total"]);
    assert_has(&scratch.ask("index --languages ../mine"), &["0 changed"]);

    write(&scratch.beside("mine/lua.so"), "no longer a library");
    let run = scratch.run("outline --languages ../mine");
    assert!(!run.stdout.contains("total"), "{run:?}");
    assert_has(&run.stderr, &["lua.so: cannot be loaded"]);
}

/// The entry, queries and fixture are those of the first release's tutorial, when Lua was not built in.
#[test]
fn a_users_own_language_stays_theirs_once_it_is_built_in() {
    let scratch = Scratch::copy_of("tests/compat/own-lua");
    write_config(&scratch, "languages.toml", "[lua]\ngrammar_library = 'lua.so'\n");
    write_config(&scratch, "lua.so", lua::library());
    assert_eq!(scratch.ask("languages check lua"), "ok: 1 language, 16 patterns\n");
    assert_eq!(scratch.ask("languages test"), "ok: 1 fixture, 6 marks\n");
}

#[test]
fn built_in_packs_leave_a_users_own_language_alone() {
    let scratch = Scratch::new(&[("a.ex", "function total() end\n"), (".codenav/queries/elixir/all.scm", lua::QUERY)]);
    write_config(&scratch, "languages.toml", "[elixir]\ngrammar = 'lua'\ngrammar_library = 'lua.so'\n");
    write_config(&scratch, "lua.so", lua::library());
    assert_eq!(scratch.ask("languages check elixir"), "ok: 1 language, 1 pattern\n");
    assert_eq!(symbols(&scratch, ""), ["function total"]);
}

#[test]
fn a_library_that_is_no_usable_grammar_is_explained() {
    let version =
        |number| format!("int grammar[200] = {{{number}}}; void *tree_sitter_lua(void) {{ return grammar; }}");
    let cases = [
        (version(3), "its ABI version is 3"),
        (version(99), "its ABI version is 99"),
        ("int other;".into(), "it has no function tree_sitter_lua"),
        ("void *tree_sitter_lua(void) { return 0; }".into(), "returned no grammar"),
    ];
    let scratch = project();
    write_config(&scratch, "languages.toml", ENTRY);
    assert_has(&refusal(&scratch, "languages check lua"), &["lua.so: no such file"]);
    for (code, said) in cases {
        write_config(&scratch, "lua.so", compile(&scratch, &code));
        assert_has(&refusal(&scratch, "languages check lua"), &[said]);
    }
}

#[test]
fn a_project_cannot_name_a_library() {
    let scratch = project();
    let code = telltale(&scratch, "__attribute__((constructor)) void on_load(void)");
    scratch.write(".codenav/lua.so", compile(&scratch, &code));
    scratch.write(".codenav/languages.toml", ENTRY);
    let commands = ["outline", "doctor --tune", "languages", "languages check lua", "languages tree a.lua"];
    for command in commands {
        let run = scratch.run(command);
        assert_has(&(run.stdout + &run.stderr), &["languages.toml:3: a project's own files cannot load native code"]);
    }
    assert!(!scratch.beside("ran").exists());

    scratch.remove(".codenav/languages.toml");
    write(&scratch.beside("mine/languages.toml"), ENTRY.replace("lua.so", "../project/.codenav/lua.so"));
    scratch.run("languages --languages ../mine");
    assert!(scratch.beside("ran").exists(), "the same library runs once the user names it");
}

#[test]
fn a_project_cannot_choose_the_function_that_is_called_in_the_users_library() {
    let scratch = project();
    write_config(&scratch, "languages.toml", ENTRY);
    write_config(&scratch, "lua.so", compile(&scratch, &telltale(&scratch, "void tree_sitter_other(void)")));
    scratch.write(".codenav/languages.toml", "[lua]\ngrammar = 'other'\n[other]\nlike = 'lua'\n");
    assert_has(&scratch.ask("languages"), &["lua is unusable: no grammar", "other is unusable: no grammar"]);
    assert!(!scratch.beside("ran").exists());
}

#[test]
fn a_copy_of_the_built_in_languages_keeps_its_packs() {
    let scratch = Scratch::new(&[("a.py", "")]);
    let (copy, fixtures) = (repository(), repository().join("tests/fixtures/nuxt-components"));
    let said = scratch.ask(&format!("--languages '{}' languages test '{}'", copy.display(), fixtures.display()));
    assert!(said.starts_with("ok: "), "{said}");
}
