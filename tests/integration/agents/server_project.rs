//! Which project the server is about, and that it never leaves it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;

use super::client::Client;
use super::shop;
use crate::support::{Scratch, files_in};

pub fn uri(folder: &Path) -> String {
    format!("file:///{}", folder.to_str().unwrap().replace('\\', "/").replace(' ', "%20").trim_start_matches('/'))
}

/// The server, started in the home folder, which has code of its own.
pub fn from_home(scratch: &Scratch, arguments: &str) -> Command {
    fs::create_dir_all(scratch.beside("home")).unwrap();
    fs::write(scratch.beside("home/private.py"), "def private(): ...\n").unwrap();
    let mut command = scratch.command(arguments);
    command.current_dir(scratch.beside("home"));
    command
}

#[test]
fn the_flag_beats_the_variable_which_beats_the_clients_roots() {
    let (scratch, other) = (shop(), Scratch::new(&[("my code/other.py", "def other(): ...\n")]));
    let outline = |flag: bool, variable: Option<&Scratch>| {
        let mut command = from_home(&scratch, "serve");
        command.args(flag.then(|| format!("--root={}", scratch.root().display())));
        command.envs(variable.map(|project| ("CODENAV_ROOT", project.root())));
        let mut client = Client::over(command, json!({"roots": {}}));
        client.roots = vec!["untitled:1".into(), uri(&other.root().join("my code"))];
        client.call("browse", json!({"command": "outline"}))
    };
    assert_eq!(outline(true, Some(&other)), scratch.ask("outline"));
    assert_eq!(outline(false, Some(&scratch)), scratch.ask("outline"));
    assert!(outline(false, None).contains("other"));
}

#[test]
fn the_clients_roots_are_asked_for_again_only_when_they_change() {
    let (scratch, other) = (shop(), Scratch::new(&[("other.py", "def other(): ...\n")]));
    let mut client = Client::over(scratch.command("serve"), json!({"roots": {"listChanged": true}}));
    client.roots = vec![uri(&other.root()), uri(&scratch.root())];
    for _ in 0..2 {
        assert_eq!(client.call("browse", json!({"command": "outline"})), scratch.ask("outline"));
    }
    client.roots.pop();
    client.notify("notifications/roots/list_changed", json!({}));
    assert_eq!(client.call("browse", json!({"command": "outline"})), other.ask("outline"));
    assert_eq!(client.close().len(), 2);
}

#[test]
fn roots_that_come_late_serve_the_next_call() {
    let (scratch, other) = (shop(), Scratch::new(&[("other.py", "def other(): ...\n")]));
    let mut client = Client::over(scratch.command("serve"), json!({"roots": {}}));
    let call = json!({"name": "browse", "arguments": {}});
    client.send("tools/call", call.clone());
    let question = client.receive();
    let unaided = client.receive()["result"]["content"].to_string();
    assert!(unaided.contains("checkout") && unaided.contains("has not said which folders are open"), "{unaided}");

    client.roots = vec![uri(&other.root())];
    let roots = json!({"roots": [{"uri": client.roots[0]}]});
    client.write_line(json!({"jsonrpc": "2.0", "id": question["id"], "result": roots}).to_string());
    assert_eq!(client.try_call("browse", json!({"command": "outline"})), (false, vec![other.ask("outline")]));
}

#[test]
fn a_second_root_is_named_and_can_be_asked_about() {
    let (scratch, other) = (shop(), Scratch::new(&[("other.py", "def other(): ...\n")]));
    let mut client = Client::over(scratch.command("serve"), json!({"roots": {}}));
    client.roots = vec![uri(&scratch.root()), uri(&scratch.root().join("shop")), uri(&other.root())];
    let (_, blocks) = client.try_call("browse", json!({}));
    assert!(blocks[1].ends_with(&format!("pass it as `root`: {}\n", other.root().display())), "{blocks:?}");
    assert_eq!(
        client.try_call("browse", json!({"command": "outline", "root": other.root()})),
        (false, vec![other.ask("outline")])
    );
    assert!(client.refusal("browse", json!({"root": other.beside("")})).contains("outside the project"));
}

#[test]
fn a_variable_that_the_client_did_not_fill_in_is_no_root() {
    let scratch = shop();
    let mut client = Client::open(&scratch, "serve --root '${workspaceFolder}'");
    assert_eq!(client.call("browse", json!({"command": "outline"})), scratch.ask("outline"));
}

#[test]
fn a_root_with_a_marker_of_its_own_stays_a_part_of_the_project() {
    let scratch = shop();
    scratch.write("shop/codenav.toml", "");
    let mut client = Client::open(&scratch, "serve");
    client.call("note", json!({"symbol": "tax", "summary": "Flat rate.", "root": "shop"}));
    for arguments in [json!({}), json!({"root": "shop"})] {
        assert!(client.call("recall", arguments).contains("shop/cart.py:9 tax"));
    }
    assert!(scratch.ask("recall").contains("Flat rate."));

    scratch.ask("remember --root shop --path shop/cart.py --summary Nested.");
    assert!(client.try_call("recall", json!({"root": "shop"})).1[1].contains("shop keeps notes of its own"));
}

#[test]
fn a_change_in_a_nested_repository_is_read_from_its_own_git() {
    let scratch = Scratch::new(&[("inner/a.py", "def f(): ...\n"), ("codenav.toml", "")]);
    for step in ["init -q", "add -A", "commit -qm first"] {
        scratch.git(&format!("-C inner {step}"));
    }
    scratch.write("inner/a.py", "def g(a): return a\n");
    assert!(Client::open(&scratch, "serve").call("changes", json!({"root": "inner"})).contains("inner/a.py:1 g"));
}

#[test]
fn started_in_a_part_of_a_project_it_covers_the_whole() {
    let scratch = shop();
    scratch.commit();
    let mut command = scratch.command("serve");
    command.current_dir(scratch.root().join("shop"));
    let callers = Client::over(command, json!({})).call("relations", json!({"symbol": "checkout"}));
    assert!(callers.contains("../tests/test_checkout.py"), "{callers}");
}

#[cfg(unix)]
#[test]
fn a_home_folder_is_indexed_only_on_purpose() {
    let scratch = shop();
    let message = Client::over(from_home(&scratch, "serve"), json!({})).refusal("browse", json!({}));
    assert!(message.contains("--root DIR") && message.contains("CODENAV_ROOT"), "{message}");
    let mut above = scratch.command("serve");
    above.current_dir(scratch.beside(""));
    Client::over(above, json!({})).refusal("browse", json!({}));
    assert!(!scratch.beside("cache").exists());
    assert!(
        Client::over(from_home(&scratch, "serve --root ."), json!({}))
            .call("browse", json!({"command": "outline"}))
            .contains("private")
    );

    // With a repository of dotfiles, the home folder is the project of every folder in it.
    fs::create_dir_all(scratch.beside("home/work")).unwrap();
    fs::write(scratch.beside("home/work/job.py"), "def job(): ...\n").unwrap();
    scratch.git("init -q ../home");
    let mut below = scratch.command("serve");
    below.current_dir(scratch.beside("home/work"));
    let outline = Client::over(below, json!({})).call("browse", json!({"command": "outline"}));
    assert!(outline.contains("job") && !outline.contains("private"), "{outline}");
}

#[cfg(unix)]
#[test]
fn no_path_id_or_link_leads_out_of_the_project() {
    use std::os::unix::fs::symlink;
    let scratch = shop();
    let outside = scratch.beside("outside");
    fs::create_dir(&outside).unwrap();
    fs::write(outside.join("secret.py"), "def hidden():\n    return 'PRIVATE'\n\ndef PRIVATE_NAME(): ...\n").unwrap();
    scratch.commit();
    symlink(&outside, scratch.root().join("linked")).unwrap();
    symlink(outside.join("secret.py"), scratch.root().join("link.py")).unwrap();
    let mut client = Client::open(&scratch, "serve --tools all");
    let absolute = outside.join("secret.py").display().to_string();

    let mut calls = vec![
        ("grep", json!({"query": "hidden|RIVATE"})),
        ("review", json!({})),
        ("diff", json!({})),
        ("diff", json!({"repo": outside})),
        ("diff", json!({"stdin": true})),
        ("diff", json!({"base": format!("--output={}/made", outside.display())})),
        ("export", json!({"output": outside.join("made")})),
        ("hydrate", json!({"references_file": absolute})),
    ];
    for path in [
        "../outside/secret.py",
        &absolute,
        "linked/secret.py",
        "link.py",
        "shop/../../outside/secret.py",
        "../outside",
        "linked",
    ] {
        let patch = format!("--- {path}\n+++ {path}\n@@ -1 +1 @@\n-def old():\n+def hidden():\n");
        calls.extend([
            ("outline", json!({"path": path})),
            ("outline", json!({"root": path})),
            ("search", json!({"query": "hidden", "path": path})),
            ("diff", json!({"path": path, "lines": "1-4"})),
            ("diff", json!({"patch": patch})),
            ("review", json!({"patch": patch})),
            ("remember", json!({"path": path, "summary": "x"})),
            ("remember", json!({"path": format!("file:{path}"), "summary": "x"})),
            ("workflow", json!({"name": "w", "description": "d", "files": [path]})),
        ]);
        for name in [
            path.into(),
            format!("file:{path}"),
            format!("dir:{path}"),
            format!("{path}:2"),
            format!("symbol:{path}:hidden"),
        ] {
            calls.extend(["source", "symbol", "inspect", "impact"].map(|tool| (tool, json!({"symbol": name}))));
            calls.push(("context", json!({"target": name})));
            calls.push(("map", json!({"node": name})));
            calls.push(("deps", json!({"module": name})));
            calls.push(("hydrate", json!({"references": [{"id": name, "bodyHash": "0"}]})));
        }
    }
    for (tool, arguments) in calls {
        let (_, blocks) = client.try_call(tool, arguments.clone());
        assert!(!blocks.concat().contains("PRIVATE"), "{tool} {arguments}: {blocks:?}");
    }
    assert!(client.refusal("outline", json!({"root": ".."})).contains("outside the project"));
    assert!(!scratch.root().join(".codenav").exists());

    symlink(&outside, scratch.root().join(".codenav")).unwrap();
    assert!(client.refusal("remember", json!({"path": "README.md", "summary": "x"})).contains("link"));
    assert_eq!(files_in(&outside).len(), 1);
}
