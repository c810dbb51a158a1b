//! Links, special files, permissions and a full disk.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::support::BINARY;

const NOBODY: u32 = 65534;

/// A command that permissions bind, even if the tests run as root.
fn unprivileged(scratch: &Scratch, arguments: &str) -> Command {
    if scratch.root().metadata().unwrap().uid() != 0 {
        return scratch.command(arguments);
    }
    let binary = scratch.beside("codenav");
    if !binary.exists() && fs::hard_link(BINARY, &binary).is_err() {
        assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    }
    set_mode(&scratch.beside(""), 0o777);
    let mut command = scratch.program(binary.to_str().unwrap());
    command.args(arguments.split(' ')).uid(NOBODY).gid(NOBODY);
    command
}

fn set_mode(path: &Path, mode: u32) {
    fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
}

#[test]
fn links_are_not_followed() {
    let scratch = Scratch::new(&[LIBRARY, ("sub/a.py", ""), ("../outside/secret.py", "def secret(): pass\n")]);
    for (target, link) in [("..", "sub/loop"), ("self.py", "self.py"), ("lib.py", "alias.py"), ("../outside", "out")] {
        symlink(target, scratch.root().join(link)).unwrap();
    }
    assert_reads(&scratch, "", &["lib.py", "sub/a.py"]);
    assert_eq!(scratch.run("symbol helper").stderr, "");

    symlink("../outside/secret.py", scratch.root().join("leak.py")).unwrap();
    let run = scratch.run("symbol secret");
    assert!(run.code == 1 && run.stderr.contains("1 file skipped (symbolic link 1)"), "{run:?}");
    assert!(scratch.ask("symbol secret --root out").contains("def secret"));
}

#[test]
fn a_fifo_is_never_waited_for() {
    let scratch = Scratch::new(&[LIBRARY]);
    scratch.git("init -q");
    assert_eq!(finish(scratch.program("mkfifo").args(["pipe.py", "pipe", ".gitignore", "package.json"])).code, 0);
    assert_reads(&scratch, "", &["lib.py"]);
    assert_reads(&scratch, "--root pipe.py", &[]);
    assert!(scratch.ask("doctor --verbose").contains("pipe.py (it is not a regular file)"));
}

#[test]
fn what_cannot_be_read_is_counted_until_it_can() {
    let scratch = project_with(&["a.py", "b.py", "shut/c.py"]);
    let set_modes = |mode| ["b.py", "shut"].map(|name| set_mode(&scratch.root().join(name), mode));
    set_modes(0o000);
    settle();
    for _ in 0..2 {
        let run = finish(&mut unprivileged(&scratch, "symbol f"));
        assert!(run.code == 0 && run.stderr.contains("2 files skipped (unreadable 2)"), "{run:?}");
    }
    set_modes(0o755);
    assert_eq!(paths(&export_by(&mut unprivileged(&scratch, "export json"))), ["a.py", "b.py", "shut/c.py"]);
}

#[test]
fn a_read_only_project_and_cache_still_answer() {
    let scratch = Scratch::new(&[LIBRARY, CALLER]);
    export_by(&mut unprivileged(&scratch, "export json"));
    scratch.write("late.py", CALLER.1);
    let database = database(&scratch);
    let folders = [scratch.root(), database.parent().unwrap().to_owned()];
    set_mode(&database, 0o444);
    folders.iter().for_each(|folder| set_mode(folder, 0o555));
    let run = finish(&mut unprivileged(&scratch, "callers helper"));
    folders.iter().for_each(|folder| set_mode(folder, 0o755));
    assert!(run.stdout.contains("app.py:4") && run.stdout.contains("late.py:4"), "{run:?}");
    assert!(run.stderr.contains("comes from memory"), "{run:?}");
}

/// A limit on the size of files fails writes as a full disk does.
#[test]
fn a_disk_that_fills_at_any_point_changes_no_answer() {
    let scratch = project_of_modules(60);
    let mut refusals = 0;
    for (version, blocks) in [0, 8, 64, 128, 192, 256, 4096, 64, 0].into_iter().enumerate() {
        let (path, text) = module(1, 60, version);
        scratch.write(path, text);
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {}", PROBES[0]);
        let run = finish(scratch.program("sh").args(["-c", &script, BINARY]));
        assert_eq!((run.code, &run.stdout), (0, &uncached(&scratch, PROBES[0]).stdout), "{blocks} blocks: {run:?}");
        refusals += usize::from(run.stderr.contains("comes from memory"));
    }
    assert!(refusals >= 4, "{refusals}");
    assert_answers_as_if_fresh(&scratch);
}

#[test]
fn files_may_vanish_in_the_middle_of_a_walk() {
    let (scratch, is_over) = (Scratch::new(&[LIBRARY, CALLER]), AtomicBool::new(false));
    let runs: Vec<_> = std::thread::scope(|threads| {
        threads.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                (0..20).for_each(|number| scratch.write(format!("churn/{}/{number}.py", number % 4), "x = 1\n"));
                fs::remove_dir_all(scratch.root().join("churn")).unwrap();
            }
        });
        let runs = (0..15).map(|_| scratch.run("callers helper")).collect();
        is_over.store(true, Ordering::Relaxed);
        runs
    });
    for run in runs {
        assert!(run.code == 0 && run.stdout.contains("app.py:4") && run.stderr.is_empty(), "{run:?}");
    }
}

#[test]
fn folders_may_nest_deeply() {
    let path = "d/".repeat(400) + "a.py";
    assert_reads(&project_with(&[&path]), "", &[&path]);
}
