//! `adapt`.

use std::fs::File;

use proptest::prelude::*;
use serde_json::Value;

use super::{seeded, shop};
use crate::support::Scratch;

/// The way back that docs/exploring.md describes.
fn unfold(folded: &str) -> String {
    let (mut lines, mut path) = (String::new(), "");
    for line in folded.split_inclusive('\n') {
        match line.strip_prefix(' ') {
            Some(rest) => lines.extend([path, &rest.trim_start_matches(|c: char| c.is_ascii_digit())[..1], rest]),
            None if line == "--\n" => lines.push_str(line),
            None => path = &line[..line.len() - 1],
        }
    }
    lines
}

fn adapt(project: &Scratch, arguments: &str, input: &str) -> Value {
    serde_json::from_str(&project.run_with_input(&format!("adapt {arguments} --json"), input).stdout).unwrap()
}

#[test]
fn folds_matches_and_context_by_file() {
    let input = "src/a-1-b.py-3-x\nsrc/a-1-b.py:4:y:5:z\n--\nsrc/a-1-b.py:9:\nC:\\b.py:1:w";
    let run = Scratch::new(&[]).run_with_input("adapt search", input);
    assert_eq!(run.stdout, "src/a-1-b.py\n 3-x\n 4:y:5:z\n--\n 9:\nC:\\b.py\n 1:w");
}

#[test]
fn folding_is_reversible_and_never_larger() {
    let project = Scratch::new(&[]);
    let path = prop::sample::select(&["src/main.rs", "src/main.rs", "12", "2024-01-a.md", "a:1:b", "é b.py"]);
    let line = (path, r"(:[0-9]{1,3}:|:7:|:8:|-7-)[ :0-9a\r-]{0,6}\n(--\n)?", 1..4_usize);
    let lines = prop::collection::vec(line.prop_map(|(path, rest, times)| format!("{path}{rest}").repeat(times)), 0..6);
    let folded_count = std::cell::Cell::new(0);
    let check = |lines: Vec<String>| {
        let input = lines.concat();
        let answer = adapt(&project, "search", &input);
        let output = answer["output"].as_str().unwrap();
        if answer["adapted"] == true {
            folded_count.set(folded_count.get() + 1);
            prop_assert!(output.len() < input.len());
            prop_assert_eq!(unfold(output), input);
        } else {
            prop_assert_eq!(output, input);
        }
        Ok(())
    };
    seeded(60).run(&lines, check).unwrap();
    assert!(folded_count.get() > 10);
}

#[test]
fn anything_else_passes_byte_for_byte() {
    let project = Scratch::new(&[]);
    for input in [&b""[..], b"a.py:1:x\n", b"plain\r\ntext", b"long/path.py:1:\xff\nlong/path.py:2:\x00\n"] {
        project.write("input", input);
        let output = project.command("adapt search").stdin(File::open(project.root().join("input")).unwrap()).output();
        assert_eq!(output.unwrap().stdout, input);
    }
    assert_eq!(adapt(&project, "search", "a.py:1:x\n")["reason"], "it would be no smaller");
}

#[test]
fn a_budget_cuts_at_a_line_and_says_so() {
    let run = Scratch::new(&[]).run_with_input("adapt search --max-bytes 512", "some prose\n".repeat(100));
    assert!(
        run.stdout.len() <= 512 && run.stdout.ends_with("prose\n(57 lines left out: raise --max-bytes)\n"),
        "{run:?}"
    );
}

#[test]
fn only_a_whole_current_file_read_to_navigate_becomes_an_outline() {
    let project = shop();
    let text = project.read("shop/model.py");
    let outline = project.run_with_input("adapt read --path shop/model.py --intent navigate", &text).stdout;
    assert!(outline.contains("\n  20-22 def gross(self) -> float\n") && !outline.contains("return"), "{outline}");

    project.write("notes.txt", &text);
    let cases = [
        ("--path shop/model.py --intent edit", &*text, "an edit needs the exact text"),
        ("--path shop/model.py --intent navigate", &text[1..], "the input is not the whole file as it is now"),
        (
            "--path shop/model.py --intent navigate",
            &text.replace("0.2", "0.3"),
            "the input is not the whole file as it is now",
        ),
        ("--path absent.py --intent navigate", &text, "there is no such file"),
        ("--path notes.txt --intent navigate", &text, "the file has no symbols"),
        ("--path shop/__init__.py --intent navigate", &project.read("shop/__init__.py"), "it would be no smaller"),
    ];
    for (flags, input, reason) in cases {
        let answer = adapt(&project, &format!("read {flags}"), input);
        assert_eq!(
            (&answer["adapted"], &answer["reason"], &answer["output"]),
            (&false.into(), &reason.into(), &input.into())
        );
    }
}
