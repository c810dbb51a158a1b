//! The notes' files: their format, and what merges, rival writers, kills and damage do to them.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use super::{edit, shop};
use crate::support::{Scratch, files_in};

const SAMPLE: &str = "tests/integration/agents/format-1";

fn note_files(scratch: &Scratch) -> Vec<(String, String)> {
    let read = |file: std::path::PathBuf| {
        (
            file.file_name().unwrap().to_str().unwrap().to_owned(),
            fs::read_to_string(file).unwrap().replace("\r\n", "\n"),
        )
    };
    files_in(&scratch.root().join(".codenav/notes")).into_iter().map(read).collect()
}

/// Users have committed notes like these. If this fails, change the code and never the sample.
#[test]
fn format_1_is_read_and_written_as_it_always_was() {
    let sample = Scratch::copy_of(SAMPLE);
    edit(&sample, "cart.py", "return True", "return False");
    let notes = sample.json("recall")["notes"].as_array().unwrap().clone();
    let states: Vec<_> = notes.iter().map(|note| format!("{} {}", note["kind"], note["freshness"])).collect();
    assert_eq!(states, [r#""note" "fresh""#, r#""note" "fresh""#, r#""workflow" "stale""#]);

    let again = Scratch::copy_of(SAMPLE);
    fs::remove_dir_all(again.root().join(".codenav")).unwrap();
    again.ask(
        "remember --path cart.py --symbol Cart.total --summary 'Rounds per line.\nSee \"invoices\".' --session s1",
    );
    again.ask("remember --path rates.txt --summary 'In per cent, from the café.'");
    again.ask("workflow --name 'add a tax' --description 'Rate, then total.' --file rates.txt cart.py");
    assert_eq!(note_files(&again), note_files(&sample));
}

#[test]
fn branches_that_write_notes_merge_cleanly() {
    let scratch = shop();
    scratch.commit();
    for branch in ["left", "right"] {
        scratch.git(&format!("checkout -q -b {branch} main"));
        scratch.ask(&format!("remember --path shop/cart.py --symbol total --summary {branch}"));
        scratch.ask("remember --path shop/cart.py --symbol total --summary both");
        scratch.commit();
    }
    scratch.git("merge -q left -m merge");
    assert_eq!(scratch.json("recall")["notes"].as_array().unwrap().len(), 3);
    assert_eq!(scratch.git("status --porcelain"), "");
}

#[test]
fn twenty_writers_at_once_lose_nothing() {
    let scratch = shop();
    let start = |summary: String| {
        let mut command = scratch.command(&format!("remember --path shop/cart.py --symbol total --summary {summary}"));
        command.stdout(Stdio::null()).spawn().unwrap()
    };
    let writers: Vec<_> = (0..20).flat_map(|number| [start(format!("n{number}")), start("same".into())]).collect();
    for mut writer in writers {
        assert!(writer.wait().unwrap().success());
    }
    let answer = scratch.json("recall");
    let found: Vec<_> = answer["notes"].as_array().unwrap().iter().map(|note| note["summary"].clone()).collect();
    assert!((0..20).all(|number| found.contains(&format!("n{number}").into())), "{answer}");
    assert_eq!((found.len(), note_files(&scratch).len()), (21, 21));
}

#[test]
fn a_kill_at_any_moment_leaves_no_half_note() {
    let scratch = shop();
    let filler = "x".repeat(15_000);
    let command = |number: u32| {
        let name = if number.is_multiple_of(2) { number } else { 0 };
        scratch.command(&format!("workflow --name w{name} --description {number}{filler}end --file README.md"))
    };
    let start = Instant::now();
    assert!(command(0).output().unwrap().status.success());
    let lifetime = start.elapsed();
    for number in 1..=60 {
        let mut writer = command(number).stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(lifetime * number / 50);
        writer.kill().unwrap();
        writer.wait().unwrap();
    }
    let run = scratch.run("recall --limit 1");
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    for (name, text) in note_files(&scratch).iter().filter(|(name, _)| name.ends_with(".toml")) {
        assert!(text.contains(&format!("{filler}end")) && text.contains("file_hash"), "{name}");
    }
}

/// The limit on file size stops the writer in the middle of its write, every time.
#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_the_old_note() {
    let scratch = shop();
    scratch.ask("workflow --name w --description old --file README.md");
    let script =
        format!("ulimit -f 1; exec \"$0\" workflow --name w --description {} --file README.md", "x".repeat(9000));
    let cut = scratch.program("sh").args(["-c", &script, crate::support::BINARY]).output().unwrap();
    assert!(!cut.status.success());
    let answer = scratch.json("recall");
    assert!(answer["notes"][0]["summary"] == "old" && answer.get("unreadable").is_none(), "{answer}");
}

#[test]
fn a_damaged_or_newer_note_is_reported_and_left_alone() {
    let scratch = shop();
    let remember = "remember --path README.md --summary Generated.";
    let id = scratch.json(remember)["id"].as_str().unwrap().to_owned();
    let file = format!(".codenav/notes/{id}.toml");
    let good = scratch.read(&file);
    for (text, reason) in [
        (good[..good.len() - 9].to_owned(), "damaged (line"),
        (String::new(), "damaged"),
        (good.replace("format = 1", "format = 2"), "upgrade codenav"),
        (format!("<<<<<<< HEAD\n{good}=======\n{good}>>>>>>> other\n"), "merge conflict"),
        (good.replace("README.md", "../README.md"), "not a path inside the project"),
    ] {
        scratch.write(&file, &text);
        scratch.ask(remember);
        let recall = scratch.run("recall");
        assert!(recall.code == 0 && recall.stderr.contains(reason) && recall.stderr.contains(&file), "{recall:?}");
        assert!(recall.stdout.contains("Generated.") && recall.stdout.contains("1 note file that could not be read"));
        assert_eq!(scratch.json("recall")["unreadable"][0]["path"], file);
        assert_eq!(scratch.run(&format!("forget {id}")).code, 1);
        assert_eq!(scratch.read(&file), text);
    }
}

#[test]
fn a_note_may_be_edited_by_hand() {
    let scratch = shop();
    let remember = "remember --path README.md --summary Generated.";
    let file = scratch.json(remember)["file"].as_str().unwrap().to_owned();
    let edited = format!("\u{feff}# Mine.\nauthor = \"me\"\n{}", scratch.read(&file).replace("Generated", "Written"));
    scratch.write(&file, edited.replace('\n', "\r\n"));
    scratch.ask(remember);
    let text = scratch.ask("recall");
    assert!(text.contains("Generated.") && text.contains("Written.") && !text.contains("stale"), "{text}");
}

#[cfg(unix)]
#[test]
fn links_never_lead_notes_out_of_the_project() {
    use std::os::unix::fs::symlink;
    for link in [".codenav", ".codenav/notes"] {
        let (scratch, place) = (shop(), |scratch: &Scratch| scratch.beside("elsewhere"));
        fs::create_dir(place(&scratch)).unwrap();
        fs::create_dir_all(scratch.root().join(link).parent().unwrap()).unwrap();
        symlink(place(&scratch), scratch.root().join(link)).unwrap();
        let run = scratch.run("remember --path README.md --summary x");
        assert!(run.code == 1 && run.stderr.contains("leads out of the project"), "{run:?}");
        assert!(files_in(&place(&scratch)).is_empty());
    }

    let scratch = shop();
    let file = scratch.json("remember --path README.md --summary x")["file"].as_str().unwrap().to_owned();
    fs::write(scratch.beside("note.toml"), scratch.read(&file).replace("\"x\"", "\"private\"")).unwrap();
    symlink(scratch.beside("note.toml"), scratch.root().join(".codenav/notes/link.toml")).unwrap();
    assert!(scratch.program("mkfifo").arg(".codenav/notes/pipe.toml").status().unwrap().success());
    let answer = scratch.json("recall");
    assert!(answer["unreadable_count"] == 2 && !answer.to_string().contains("private"), "{answer}");
}
