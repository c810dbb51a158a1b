//! Kills, and many processes at once.

use std::process::Stdio;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::*;

#[test]
fn fifty_kills_at_random_moments_change_no_answer() {
    const MODULES: usize = 150;
    let (scratch, mut random) = (project_of_modules(MODULES), Random(50));
    let start = Instant::now();
    scratch.ask("index");
    // The moments are drawn from a span that shrinks until most fall inside a run, however fast the machine is.
    let (mut span, mut kills, mut version) = (start.elapsed(), 0, 0);
    while kills < 50 {
        version += 1;
        for (path, text) in (0..MODULES).filter(|_| random.below(2) == 0).map(|number| module(number, MODULES, version))
        {
            scratch.write(path, text);
        }
        let mut command = scratch.command(["index", "index", "rebuild", "search f0"][random.below(4)]);
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(span * random.below(1000) as u32 / 1000);
        let was_running = child.try_wait().unwrap().is_none();
        child.kill().unwrap();
        child.wait().unwrap();
        kills += usize::from(was_running);
        span = span.mul_f32(if was_running { 1.03 } else { 0.85 });
        // Half of the runs start from what a kill left.
        if was_running && kills % 2 == 0 {
            assert_eq!(scratch.run(PROBES[0]), uncached(&scratch, PROBES[0]), "after {kills} kills");
        }
    }
    assert_answers_as_if_fresh(&scratch);
}

#[test]
fn sixteen_processes_at_once_with_edits_going_on_all_answer_rightly() {
    const MODULES: usize = 60;
    let (scratch, is_over) = (project_of_modules(MODULES), AtomicBool::new(false));
    scratch.write(LIBRARY.0, LIBRARY.1);
    scratch.write(CALLER.0, CALLER.1);
    // No edit touches these two files, so this answer must never vary.
    let steady = uncached(&scratch, "callers helper");
    assert!(steady.stdout.contains("app.py:4"));

    let ask = |process: usize| {
        let other = ["index", "search helper", "export json", "rebuild", "callers f0", "status"][process % 6];
        ["callers helper", other, "callers helper", other].map(|arguments| (arguments, scratch.run(arguments)))
    };
    let runs: Vec<_> = std::thread::scope(|threads| {
        threads.spawn(|| {
            let mut random = Random(16);
            for version in (1..).take_while(|_| !is_over.load(Ordering::Relaxed)) {
                let (path, text) = module(1 + random.below(MODULES - 1), MODULES, version);
                scratch.write(path, text);
                std::thread::sleep(Duration::from_millis(20));
            }
        });
        let processes: Vec<_> = (0..16).map(|process| threads.spawn(move || ask(process))).collect();
        let runs = processes.into_iter().map(|process| process.join()).collect();
        is_over.store(true, Ordering::Relaxed);
        runs
    });
    for (arguments, run) in runs.into_iter().flat_map(Result::unwrap) {
        if arguments == "callers helper" {
            assert_eq!((run.code, &run.stdout), (0, &steady.stdout), "{run:?}");
        }
        assert!(run.code == 0 || run.stderr.contains("changed while it was being read"), "{arguments}: {run:?}");
        assert!(!run.stderr.contains("panicked") && !run.stderr.contains("locked"), "{arguments}: {run:?}");
    }
    assert_answers_as_if_fresh(&scratch);
}

#[test]
fn a_writer_that_never_lets_go_delays_no_answer_for_good() {
    let scratch = Scratch::new(&[LIBRARY]);
    scratch.ask("index");
    let holder = rusqlite::Connection::open(database(&scratch)).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    scratch.write(CALLER.0, CALLER.1);
    for question in ["callers helper", "search main"] {
        let run = scratch.run(question);
        assert!(run.stdout.contains("app.py:") && run.stderr.contains("another process is writing"), "{run:?}");
    }
    drop(holder);
    assert_eq!(scratch.run("search main").stderr, "");
}
