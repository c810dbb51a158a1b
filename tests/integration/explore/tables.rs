//! The search tables and rank are caches: what they held before never shows in an answer.

use super::{ids, names};
use crate::support::Scratch;

const QUERIES: [&str; 5] = [
    "search 'load user'",
    "search usr_load",
    "search oad",
    "answer 'how is a user loaded'",
    "answer 'loading a user by name fails'",
];

fn functions(prefix: &str, count: usize) -> String {
    (0..count).map(|n| format!("def {prefix}{n}(): pass\n")).collect()
}

#[track_caller]
fn assert_same_as_fresh(project: &Scratch, flags: &str) {
    for query in QUERIES {
        assert_eq!(project.ask(&format!("{query} {flags}")), project.ask(&format!("{query} {flags} --db :memory:")));
    }
}

#[test]
fn follows_edits_moves_copies_and_deletions() {
    let project = Scratch::new(&[("a.py", "def load_user(): pass\n"), ("b.py", "def user_name(): pass\n")]);
    assert_eq!(names(&project.json("search user")["hits"]), ["load_user", "user_name"]);

    project.write("a.py", "def first(): pass\ndef load_group(): pass\n");
    project.write("copy.py", project.read("b.py"));
    assert_eq!(ids(&project.json("search user")["hits"]), ["symbol:b.py:user_name", "symbol:copy.py:user_name"]);
    project.remove("b.py");
    assert_eq!(ids(&project.json("search user")["hits"]), ["symbol:copy.py:user_name"]);
    assert_eq!(names(&project.json("search group")["hits"]), ["load_group"]);
    assert_same_as_fresh(&project, "");
    project.ask("rebuild");
    assert_same_as_fresh(&project, "");
}

#[test]
fn code_outside_the_roots_changes_no_order() {
    // Outside, `load` is common, `usr` is a word, and many short words hold `oad`.
    let outside = functions("load_usr_", 50) + &functions("oad", 90);
    let project = Scratch::new(&[
        ("codenav.toml", ""),
        (
            "in/a.py",
            "def user_name(): pass\ndef user_age(): pass\nuser_id = 1\ndef load_file(): pass\ndef overloaded(): pass\n",
        ),
        ("out/b.py", &format!("from in.a import user_age\nuser_age()\n{outside}")),
    ]);
    assert_same_as_fresh(&project, "");
    assert_same_as_fresh(&project, "--root in");
    assert_eq!(names(&project.json("search 'load user' --root in")["hits"])[0], "load_file");
    assert_eq!(names(&project.json("search oad --root in")["hits"]), ["overloaded", "load_file"]);
}

#[test]
fn rank_lags_until_an_index_or_enough_edits() {
    let project = Scratch::new(&[("a.py", "def twin(): pass\n"), ("b.py", "def twin(): pass\n")]);
    (0..100).for_each(|n| project.write(format!("other{n}.py"), ""));
    let leader = || ids(&project.json("search twin")["hits"])[0].to_owned();
    let call =
        |n: usize, module: &str| project.write(format!("other{n}.py"), format!("import {module}\n{module}.twin()\n"));
    assert_eq!(leader(), "symbol:a.py:twin");

    call(0, "b");
    assert_eq!(leader(), "symbol:a.py:twin");
    project.ask("index");
    assert_eq!(leader(), "symbol:b.py:twin");
    project.write("b.py", "def before(): pass\ndef twin(): pass\n");
    assert_eq!(leader(), "symbol:b.py:twin", "rank stays with a symbol that moves");
    call(1, "a");
    call(2, "a");
    assert_eq!(leader(), "symbol:a.py:twin");
}

#[test]
fn dead_rows_are_dropped_once_they_are_most_rows() {
    let project = Scratch::new(&[]);
    let rows = || -> i64 {
        let database = rusqlite::Connection::open(project.beside("index.db")).unwrap();
        database.query_row("SELECT rows FROM search_state", [], |row| row.get(0)).unwrap()
    };
    let mut counts = Vec::new();
    for version in ["alpha", "beta", "gamma"] {
        project.write("a.py", format!("{version}_value = 1\n"));
        assert_eq!(names(&project.json("search value --db ../index.db")["hits"]), [format!("{version}_value")]);
        counts.push(rows());
        if version == "beta" {
            let database = rusqlite::Connection::open(project.beside("index.db")).unwrap();
            database.execute("UPDATE search_state SET rows = 1000000", []).unwrap();
        }
    }
    assert_eq!(counts, [1, 2, 1]);
}

#[test]
fn the_segments_that_edits_add_are_merged() {
    let project = Scratch::new(&[]);
    for n in 0..34 {
        project.write(format!("m{n}.py"), format!("def f{n}():\n    return 'load user'\n"));
        assert_eq!(ids(&project.json("search user --limit 99 --db ../index.db")["hits"]).len(), n + 1);
    }
    let database = rusqlite::Connection::open(project.beside("index.db")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM search_segments", [], |row| row.get(0)), Ok(2));
}

#[test]
fn many_processes_build_the_tables_at_once() {
    let project = Scratch::new(&[]);
    (0..20).for_each(|n| project.write(format!("m{n}.py"), functions(&format!("load_user_{n}_"), 20)));
    let expected = project.ask("search 'load user 7' --db :memory:");
    std::thread::scope(|threads| {
        for _ in 0..8 {
            threads.spawn(|| assert_eq!(project.ask("search 'load user 7'"), expected));
        }
    });
    assert_same_as_fresh(&project, "");
}
