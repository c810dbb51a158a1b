//! An index that has been refreshed answers as a new one does.

use std::fs::{self, File};

use super::*;

#[test]
fn index_counts_what_changed() {
    let scratch = project_with(&["a.py", "b.py", "c.py", "sub/d.py", "sub/deep/e.py"]);
    let expect = |arguments, counts: &str| {
        let answer = scratch.ask(arguments);
        assert!(answer.contains(counts), "{answer}");
    };
    expect("index", "5 changed, 0 skipped, 0 removed");
    scratch.write("a.py", "def f(): pass\n");
    expect("index", "0 changed, 5 skipped, 0 removed");
    expect("index --root sub", "0 changed, 2 skipped, 0 removed");
    scratch.write("b.py", "def g(): pass\n");
    scratch.remove("c.py");
    fs::remove_dir_all(scratch.root().join("sub")).unwrap();
    expect("index", "1 changed, 1 skipped, 3 removed");
    expect("index --force", "2 changed, 0 skipped, 0 removed");
}

#[cfg(unix)]
#[test]
fn an_edit_that_keeps_size_and_time_shows() {
    let scratch = Scratch::new(&[LIBRARY, CALLER]);
    let file = scratch.root().join("app.py");
    let modified = file.metadata().unwrap().modified().unwrap();
    settle();
    assert_eq!(edges(&export(&scratch, "")), [EDGE]);
    scratch.write("app.py", CALLER.1.replace("main", "mine"));
    File::options().write(true).open(&file).unwrap().set_modified(modified).unwrap();
    settle();
    assert_eq!(edges(&export(&scratch, "")), ["app.py:mine -> lib.py:helper"]);
}

#[test]
fn a_changed_query_reads_only_its_language_again() {
    let scratch = Scratch::new(&[LIBRARY, CALLER, ("a.go", "package a\n")]);
    settle();
    scratch.ask("index");
    scratch.write(".codenav/queries/go/extra.scm", "; Nothing yet.\n");
    assert!(scratch.ask("index").contains("1 changed, 2 skipped"));
}

#[test]
fn random_edits_renames_deletions_and_roots_answer_as_an_empty_cache_does() {
    for seed in 1..=3 {
        let (scratch, mut random) = (Scratch::new(&[("codenav.toml", "")]), Random(seed * 0x9e37_79b9));
        if seed != 1 {
            scratch.git("init -q");
        }
        let mut answered = 0;
        for step in 0..25 {
            for _ in 0..if step == 0 { 20 } else { 1 + random.below(3) } {
                change_something(&scratch, &mut random);
            }
            if random.below(3) > 0 {
                settle();
            }
            let roots = FOLDERS.iter().filter(|folder| random.below(3) == 0 && scratch.root().join(folder).exists());
            let roots: String = roots.map(|folder| format!(" --root {folder}")).collect();
            for query in ["export json".to_owned(), format!("callers f{}", random.below(MODULES))] {
                let arguments = query + &roots;
                let run = scratch.run(&arguments);
                assert_eq!(run, uncached(&scratch, &arguments), "seed {seed}, step {step}: {arguments}");
                answered += usize::from(run.code == 0 && run.stdout.contains(".py:"));
            }
        }
        assert!(answered > 15, "seed {seed} left too little to compare: {answered}");
    }
}

const MODULES: usize = 4;
const FOLDERS: [&str; 5] = [".", "a", "a/b", "build", "c"];

fn change_something(scratch: &Scratch, random: &mut Random) {
    let (name, text) = module(random.below(MODULES), MODULES, random.below(3));
    let [folder, other_folder] = [(); 2].map(|()| scratch.root().join(FOLDERS[random.below(FOLDERS.len())]));
    let other_file = other_folder.join(format!("m{}.py", random.below(MODULES)));
    let are_inner = folder != scratch.root() && other_folder != scratch.root();
    // A file or folder that is not there makes the step do nothing.
    match random.below(14) {
        0 | 1 => drop(fs::rename(folder.join(name), other_file)),
        2 => drop(fs::remove_file(other_file)),
        3 if are_inner => drop(fs::rename(folder, other_folder)),
        4 if are_inner => drop(fs::remove_dir_all(folder)),
        5 => scratch.write(folder.join(".gitignore"), ["", "b/", &name][random.below(3)]),
        6 => scratch.write("codenav.toml", ["", "exclude = 'c'", "force_include = 'build'"][random.below(3)]),
        _ => scratch.write(folder.join(name), text),
    }
}
