//! Which files are read.

use super::*;

#[test]
fn tool_folders_are_always_skipped() {
    let scratch = project_with(&[
        ".hidden.py",
        ".tox/a.py",
        "cached/a.py",
        "env/lib/a.py",
        "src/__pycache__/a.py",
        "src/a.py",
        "src/node_modules/a.py",
    ]);
    scratch.write("env/pyvenv.cfg", "");
    scratch.write("cached/CACHEDIR.TAG", "");
    assert_reads(&scratch, "", &[".hidden.py", "src/a.py"]);
    scratch.remove("env/pyvenv.cfg");
    assert_reads(&scratch, "", &[".hidden.py", "env/lib/a.py", "src/a.py"]);
}

#[test]
fn output_folders_are_skipped_only_at_the_top_and_outside_git() {
    let all = ["build/a.py", "dist/a.py", "src/build/a.py", "target/a.py"];
    let scratch = project_with(&all);
    scratch.write(".gitignore", "src\n");
    assert_reads(&scratch, "", &["src/build/a.py"]);
    assert_reads(&scratch, "--root build", &["build/a.py"]);
    scratch.remove(".gitignore");
    scratch.git("init -q");
    assert_reads(&scratch, "", &all);
}

#[test]
fn all_of_gits_ignore_files_apply_and_a_change_to_one_shows_at_once() {
    let scratch =
        project_with(&["a.py", "a_gen.py", "global.py", "local.py", "out/a.py", "sub/b_gen.py", "sub/out.py"]);
    scratch.git("init -q");
    scratch.write(".gitignore", "\u{feff}*_gen.py\r\n/out/\r\n");
    scratch.write("sub/.gitignore", "!b_gen.py\n/out.py\n");
    scratch.write(".git/info/exclude", "local.py\n");
    scratch.write("../config/git/ignore", "global.py\n");
    assert_reads(&scratch, "", &["a.py", "sub/b_gen.py"]);
    scratch.write("sub/.gitignore", "");
    assert_reads(&scratch, "", &["a.py", "sub/out.py"]);
    assert_reads(&scratch, "--root sub", &["sub/out.py"]);
}

#[test]
fn a_tracked_file_is_never_ignored() {
    let scratch = project_with(&["a_gen.py", "b_gen.py", "out/deep/kept.py", "out/deep/other.py"]);
    scratch.git("init -q");
    scratch.write(".gitignore", "*_gen.py\nout/\n");
    assert_reads(&scratch, "", &[]);
    scratch.git("add -f a_gen.py out/deep/kept.py");
    assert_reads(&scratch, "", &["a_gen.py", "out/deep/kept.py"]);
    // A warm walk has no need of git.
    assert_eq!(paths(&export_by(scratch.command("export json").env("PATH", ""))), ["a_gen.py", "out/deep/kept.py"]);
    scratch.git("rm -q --cached a_gen.py");
    assert_reads(&scratch, "", &["out/deep/kept.py"]);
}

#[test]
fn what_is_named_is_never_ignored() {
    let scratch = project_with(&["a.py", "ignored.py", "node_modules/x/a.py", "third/a.py", "vendor/x/a.py"]);
    scratch.git("init -q");
    scratch.write(".gitignore", "vendor/\nthird/*\nignored.py\n");
    assert_reads(&scratch, "--root vendor/x third", &["third/a.py", "vendor/x/a.py"]);
    assert_reads(&scratch, "--root . node_modules ignored.py", &["a.py", "ignored.py", "node_modules/x/a.py"]);
    assert_reads(&scratch, "", &["a.py"]);
}

#[test]
fn overlapping_roots_read_each_file_once() {
    let scratch = project_with(&["a/b/c.py", "a/d.py", "a-b/e.py"]);
    assert_reads(&scratch, "--root a a/b a a/d.py", &["a/b/c.py", "a/d.py"]);
}

#[test]
fn a_nested_worktree_is_skipped_and_a_submodule_is_read_by_its_own_rules() {
    let scratch = project_with(&["a.py", "inner/a_gen.py", "inner/own.py"]);
    scratch.write(".gitignore", "*_gen.py\n");
    scratch.write("inner/.gitignore", "own.py\n");
    scratch.git("init -q");
    scratch.git("add a.py");
    scratch.git("commit -q -m first");
    scratch.git("worktree add -q trees/other");
    scratch.git("init -q --separate-git-dir .git/inner inner");
    assert_reads(&scratch, "", &["a.py", "inner/a_gen.py"]);
    assert_reads(&scratch, "--root trees/other", &["a.py"]);
}

#[test]
fn minified_large_and_binary_files_are_skipped_and_listed() {
    let scratch = Scratch::new(&[("a.min.js", "f()"), ("codenav.toml", "max_file_kb = 20")]);
    scratch.write("bundle.js", "function f(a){return g(a);};".repeat(200));
    scratch.write("data.py", format!("DATA = '{}'\n", "x".repeat(9000)));
    scratch.write("large.py", "x = 1\n".repeat(4000));
    scratch.write("movie.ts", (0..=255).cycle().take(4000).collect::<Vec<u8>>());
    assert_reads(&scratch, "", &["data.py"]);

    let notice = scratch.run("export json").stderr;
    assert!(notice.contains("4 files skipped (too large 1, minified 2, binary 1)"), "{notice}");
    let doctor = scratch.ask("doctor --verbose");
    for listed in ["a.min.js", "bundle.js", "large.py (24 KB; max_file_kb is 20)", "movie.ts"] {
        assert!(doctor.contains(listed), "{doctor}");
    }
    assert_reads(&scratch, "--root bundle.js large.py", &["bundle.js", "large.py"]);
}

#[test]
fn scripts_and_upper_case_extensions_are_code() {
    let scratch = project_with(&["OLD.PY", "Makefile", "notes.txt"]);
    scratch.write("bin/tool", "#!/usr/bin/env python3\ndef f(): pass\n");
    scratch.write("bin/shell", "#!/usr/bin/awk -f\n");
    assert_reads(&scratch, "", &["OLD.PY", "bin/tool"]);
    scratch.write("bin/shell", "#!/usr/bin/node\n");
    assert_reads(&scratch, "", &["OLD.PY", "bin/shell", "bin/tool"]);
}

#[test]
fn an_unusable_language_is_named_in_every_answer() {
    let scratch =
        Scratch::new(&[LIBRARY, ("a.go", "package a\n"), (".codenav/queries/go/extra.scm", "(no_such_node) @name")]);
    settle();
    for _ in 0..2 {
        let run = scratch.run("symbol helper");
        assert!(run.code == 0 && run.stderr.contains("language go is missing, 1 file not read"), "{run:?}");
    }
    scratch.remove(".codenav/queries/go/extra.scm");
    assert_reads(&scratch, "", &["a.go", "lib.py"]);
}
