//! `hook pre-read` and `hook post-read`, with events as the clients send them.

use std::fs;

use serde_json::{Value, json};

use super::{edit, shop};
use crate::support::{Scratch, snapshot};

const REMEMBER: &str = "remember --path shop/cart.py --symbol total --summary 'Rounds per line.'";

fn read_event(scratch: &Scratch, path: &str) -> Value {
    json!({
        "session_id": "s 1", "cwd": scratch.root(), "hook_event_name": "PreToolUse",
        "tool_name": "Read", "tool_input": {"file_path": scratch.root().join(path)},
    })
}

#[track_caller]
fn fire(scratch: &Scratch, hook: &str, event: &Value) -> String {
    let run = scratch.run_with_input(&format!("hook {hook}"), event.to_string());
    assert_eq!((run.code, run.stderr.as_str()), (0, ""));
    run.stdout
}

#[test]
fn the_hooks_offer_notes_and_an_outline_then_invite_a_note() {
    let scratch = shop();
    let event = read_event(&scratch, "shop/cart.py");
    let mut shown = fire(&scratch, "post-read", &event);
    assert!(!scratch.beside("cache").exists() && !scratch.root().join(".codenav").exists());
    scratch.ask(REMEMBER);
    shown += &fire(&scratch, "pre-read", &event);
    assert_eq!(fire(&scratch, "post-read", &event), "");
    edit(&scratch, "shop/cart.py", "tax(1)", "tax(2)");
    shown += &scratch.ask("hook pre-read shop/cart.py");
    shown += &scratch.ask("hook post-read shop/cart.py");
    snapshot("agents_hooks", &shown);
}

#[test]
fn each_client_is_answered_in_its_own_form() {
    let scratch = shop();
    let plain = scratch.ask("hook pre-read shop/cart.py");
    let vscode = json!({"hookEventName": "PreToolUse", "tool_name": "read_file", "tool_input": {"filePath": "shop/cart.py", "startLine": 1}});
    let nested = json!({"hookSpecificOutput": {"hookEventName": "PreToolUse", "additionalContext": plain}, "additionalContext": plain});
    assert_eq!(fire(&scratch, "pre-read", &vscode), format!("{nested}\n"));

    let cursor =
        |path| json!({"hook_event_name": "postToolUse", "tool_name": "Read", "tool_input": {"file_path": path}});
    assert_eq!(
        fire(&scratch, "pre-read", &cursor("shop/cart.py")),
        format!("{}\n", json!({"additional_context": plain}))
    );
    assert_eq!(fire(&scratch, "pre-read", &cursor("README.md")), "{}\n");
}

#[test]
fn copilot_is_answered_at_the_top_level_in_both_of_its_spellings() {
    let scratch = shop();
    let (plain, arguments) = (scratch.ask("hook pre-read shop/cart.py"), json!({"path": "shop/cart.py"}));
    let reply = |event: Value| serde_json::from_str::<Value>(&fire(&scratch, "pre-read", &event)).unwrap();
    let after = reply(json!({"hook_event_name": "PostToolUse", "tool_name": "view", "tool_input": arguments}));
    assert_eq!([&after["additionalContext"], &after["hookSpecificOutput"]["hookEventName"]], [&plain, "PostToolUse"]);
    assert_eq!(reply(json!({"toolName": "view", "toolArgs": arguments.to_string()}))["additionalContext"], plain);

    let later_page = json!({"toolName": "view", "toolArgs": {"path": "shop/cart.py", "view_range": [5, 9]}});
    for event in [later_page, json!({"toolName": "edit", "toolArgs": arguments})] {
        assert_eq!(fire(&scratch, "pre-read", &event), "");
    }
}

#[test]
fn a_path_may_end_in_the_lines_to_read() {
    let scratch = shop();
    scratch.ask(REMEMBER);
    let whole = scratch.ask("hook pre-read shop/cart.py");
    for selector in ["1-20", "raw", "L1+5:raw", "1-2,8-9"] {
        assert_eq!(scratch.ask(&format!("hook pre-read shop/cart.py:{selector}")), whole, "{selector}");
    }
    for selector in ["5", "L5-L9", "raw:5..9", "-3"] {
        let reply = scratch.ask(&format!("hook pre-read shop/cart.py:{selector}"));
        assert!(reply.contains("Rounds per line.") && !reply.contains("Outline"), "{selector}: {reply}");
    }
}

#[test]
fn a_later_page_gets_notes_but_no_outline_and_a_moved_file_keeps_its_notes() {
    let scratch = shop();
    scratch.ask(REMEMBER);
    fs::rename(scratch.root().join("shop/cart.py"), scratch.root().join("basket.py")).unwrap();
    let mut event = read_event(&scratch, "basket.py");
    event["tool_input"]["offset"] = 5.into();
    let reply = fire(&scratch, "pre-read", &event);
    assert!(reply.contains("Rounds per line.") && !reply.contains("Outline"), "{reply}");
}

#[test]
fn what_is_added_to_a_read_is_bounded() {
    let source: String = (0..2000).map(|number| format!("def function_{number}(): ...\n")).collect();
    let scratch = Scratch::new(&[("big.py", &source)]);
    for number in 0..3 {
        scratch.ask(&format!("remember --path big.py --summary {number}{}", "x".repeat(2000)));
    }
    let reply = scratch.ask("hook pre-read big.py");
    assert!(
        reply.len() < 6000 && reply.contains("not shown: 2 more notes") && reply.contains("more symbols"),
        "{reply}"
    );
}

#[test]
fn a_hook_never_fails_and_is_silent_where_it_has_nothing_to_say() {
    let scratch = shop();
    fs::write(scratch.beside("outside.py"), "def private(): ...\n").unwrap();
    let mut other_tool = read_event(&scratch, "shop/cart.py");
    other_tool["tool_name"] = "Edit".into();
    let paths = ["README.md", "missing.py", "shop", "../outside.py"].map(|path| read_event(&scratch, path));
    let inputs = paths.iter().chain([&other_tool]).map(Value::to_string);
    for input in inputs.chain(["", "{", "[1]", "null", r#"{"tool_input": 3}"#, "\0\0\0"].map(String::from)) {
        for hook in ["hook pre-read", "hook post-read"] {
            let run = scratch.run_with_input(hook, &input);
            assert_eq!((run.code, run.stdout.as_str()), (0, ""), "{input}");
        }
    }
    scratch.write("codenav.toml", "nonsense = 1\n");
    let run = scratch.run("hook pre-read shop/cart.py");
    assert!(run.code == 0 && run.stderr.contains("nonsense"), "{run:?}");
}
