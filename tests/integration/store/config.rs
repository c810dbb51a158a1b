//! Finding the project, and its settings.

use super::*;

#[test]
fn the_project_is_the_nearest_marked_folder() {
    let scratch = project_with(&["a/b/c.py", "d.py"]);
    let from_below = || export_by(scratch.command("export json").current_dir(scratch.root().join("a/b")));
    assert_eq!(paths(&from_below()), ["c.py"]);
    scratch.git("init -q");
    assert_eq!(paths(&from_below()), ["a/b/c.py"]);
    scratch.write("a/codenav.toml", "");
    assert_eq!(paths(&from_below()), ["b/c.py"]);
}

#[test]
fn from_a_subfolder_paths_open_and_a_note_says_what_is_left_out() {
    let scratch = Scratch::new(&[LIBRARY, ("sub/app.py", CALLER.1), ("codenav.toml", "")]);
    let from_below = |arguments| finish(scratch.command(arguments).current_dir(scratch.root().join("sub")));
    let part = from_below("symbol main");
    assert!(part.stdout.contains("(app.py:3-4") && part.stderr.contains("--root .."), "{part:?}");
    let whole = from_below("symbol helper --root ..");
    assert!(whole.stdout.contains("(../lib.py:1-2") && whole.stderr.is_empty(), "{whole:?}");
}

#[test]
fn flags_beat_the_environment_which_beats_the_file() {
    let scratch = project_with(&["env/a.py", "file/a.py", "flag/a.py"]);
    scratch.write("codenav.toml", "root = 'file'\nmax_file_kb = 1\n");
    scratch.write("file/long.py", "x = 1\n".repeat(300));
    let with = |flags: &str, name, value| export_by(scratch.command(&format!("export json {flags}")).env(name, value));
    assert_reads(&scratch, "", &["file/a.py"]);
    assert_eq!(paths(&with("", "CODENAV_ROOT", "env")), ["env/a.py"]);
    assert_eq!(paths(&with("--root flag", "CODENAV_ROOT", "env")), ["flag/a.py"]);
    assert_eq!(paths(&with("", "CODENAV_MAX_FILE_KB", "2")), ["file/a.py", "file/long.py"]);

    with("--db ../flag.db", "CODENAV_DB", "../env.db");
    assert!(scratch.beside("flag.db").exists() && !scratch.beside("env.db").exists());
    with("", "CODENAV_DB", "../env.db");
    assert!(scratch.beside("env.db").exists());
}

#[test]
fn include_exclude_and_force_include() {
    let scratch = project_with(&[
        ".github/scripts/a.py",
        ".github/other.py",
        "ignored/a.py",
        "src/a.py",
        "src/a_pb2.py",
        "src/vendor/a.py",
        "tests/a.py",
    ]);
    scratch.git("init -q");
    scratch.write(".gitignore", "ignored\n");
    let check = |config: &str, flags, expected: &[&str]| {
        scratch.write("codenav.toml", config);
        assert_reads(&scratch, flags, expected);
    };
    check("exclude = ['vendor', '*_pb2.py']", "", &["src/a.py", "tests/a.py"]);
    check("exclude = ['./src/**']", "", &["tests/a.py"]);
    check("exclude = ['src/**']", "--root src/vendor", &["src/vendor/a.py"]);
    check("include = ['src/*.py']", "", &["src/a.py", "src/a_pb2.py"]);
    check("include = ['vendor']", "", &["src/vendor/a.py"]);
    check("include = ['src']", "--root tests", &["tests/a.py"]);
    check(
        "include = 'tests'\nexclude = 'src'\nforce_include = ['.github/scripts', 'ignored', '**/*_pb2.py']",
        "",
        &[".github/scripts/a.py", "ignored/a.py", "src/a_pb2.py", "tests/a.py"],
    );
}

#[test]
fn language_map_and_lang_override_detection() {
    let scratch = project_with(&["a.js", "b.TMPL", "SConstruct", "notes.txt"]);
    scratch.write("codenav.toml", "language_map = { '.tmpl' = 'python', SConstruct = 'python' }");
    let languages = |flags| {
        let files = export(&scratch, flags)["files"].as_array().unwrap().clone();
        files.iter().map(|file| file["language"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    settle();
    assert_eq!(languages(""), "python javascript python");
    assert_eq!(languages("--lang python"), "python python python");
    assert_eq!(languages("--lang python --root notes.txt"), "python");
    assert_eq!(languages(""), "python javascript python");
}

#[test]
fn a_bad_setting_is_an_error_that_says_where() {
    let scratch = Scratch::new(&[LIBRARY]);
    for (config, expected) in [
        ("# one\r\n\r\nexlude = []\r\n", "codenav.toml:3: unknown key `exlude`"),
        ("max_file_kb = 'big'", "codenav.toml:1: invalid type"),
        ("root = [", "codenav.toml:1:"),
        ("exclude = ['a[']", "bad pattern 'a[' in `exclude`"),
        ("language_map = { x = 'pyton' }", "unknown language 'pyton'"),
        ("root = '..'", "outside the project"),
        ("root = 'nowhere'", "root 'nowhere' does not exist"),
    ] {
        scratch.write("codenav.toml", config);
        let run = scratch.run("symbol helper");
        assert!(run.code == 1 && run.stderr.contains(expected), "{config}: {run:?}");
    }
    assert!(
        scratch.run("symbol helper --config absent.toml").stderr.contains("cannot read the config file absent.toml")
    );
}

#[test]
fn every_line_of_the_template_is_a_valid_setting() {
    let scratch = project_with(&["src/a.py", "tests/a.py", "other.py"]);
    scratch.ask("init");
    assert_reads(&scratch, "", &["other.py", "src/a.py", "tests/a.py"]);
    let template = scratch.read("codenav.toml");
    let settings = template.lines().filter(|line| line.contains(" = ")).map(|line| line.replacen("# ", "", 1) + "\n");
    scratch.write("codenav.toml", settings.collect::<String>());
    assert_reads(&scratch, "", &["src/a.py", "tests/a.py"]);
}

#[test]
fn without_incremental_nothing_is_kept() {
    let scratch = Scratch::new(&[LIBRARY, CALLER, ("codenav.toml", "incremental = false")]);
    assert!(scratch.ask("callers helper").contains("app.py:4"));
    assert!(!scratch.beside("cache").exists());
}
