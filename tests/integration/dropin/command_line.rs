//! Global flags, exit codes, help, and the commands that look after the index.

use std::process::Stdio;

use super::{session, shop};
use crate::support::{Run, Scratch, files_in, snapshot};

#[test]
fn every_form_of_root_means_the_same() {
    let project = shop();
    project.write("other/use.py", "from shop.checkout import checkout\ncheckout(1, 2)\n");
    let expected = project.ask("callers checkout --root shop tests");
    assert!(expected.contains("test_empty_basket") && !expected.contains("other/use.py"), "{expected}");
    for arguments in [
        "--root shop --root tests callers checkout",
        "--root=shop callers checkout --root tests",
        "callers --root shop --limit 9 checkout --root=tests",
        "--db :memory: callers checkout --root shop --root tests",
        "callers --root shop tests -- checkout",
    ] {
        assert_eq!(
            project.run(arguments),
            Run { code: 0, stdout: expected.clone(), stderr: String::new() },
            "{arguments}"
        );
    }
    let late = project.run("callers --kind call --root shop tests checkout");
    assert_eq!(late.stdout, expected);
    assert!(late.stderr.starts_with("note: read 'checkout' as a name"), "{}", late.stderr);
}

#[test]
fn a_path_after_root_is_the_name_if_there_is_no_other() {
    let project = shop();
    assert_eq!(project.ask("deps --root shop shop/checkout.py"), project.ask("deps shop/checkout.py --root shop"));
}

#[test]
fn a_word_that_cannot_be_a_flag_is_a_value() {
    let project = shop();
    let expected = "shop/model.py:28-29::make_item function\n28\tdef make_item(key: str) -> Item:\n";
    assert_eq!(project.ask("grep '-> item:' -i --root shop"), expected);
    assert_eq!(project.ask("grep --root shop '-> Item:' -- --absent"), expected);
    assert_eq!(project.ask("outline --filter '->'"), "(no modules match: ->)\n");
}

#[test]
fn a_missing_root_is_an_error_not_an_empty_answer() {
    let run = shop().run("grep x --root nowhere");
    assert_eq!((run.code, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("'nowhere' does not exist"), "{}", run.stderr);
}

#[test]
fn text_paths_open_from_the_current_folder_and_json_paths_from_the_project() {
    let project = shop();
    project.write("codenav.toml", "");
    let from_store = |arguments| {
        Run::from(project.command(arguments).current_dir(project.root().join("shop/store")).output().unwrap())
    };
    let part = from_store("symbol LIMIT");
    assert!(part.stdout.starts_with("### LIMIT  (shelf.py:3-3") && part.stderr.contains("--root ../.."), "{part:?}");
    assert!(from_store("symbol ../model.py:3 --root ../..").stdout.starts_with("### TAX_RATE  (../model.py:3-3"));
    assert!(from_store("symbol LIMIT --json").stdout.contains(r#""path":"shop/store/shelf.py""#));
    assert_eq!(
        from_store("outline shelf.py --top-level"),
        Run { code: 0, stdout: "shelf:\nA LIMIT\n\nC Shelf\n".into(), stderr: String::new() }
    );
}

#[test]
fn a_skipped_file_is_mentioned_with_an_empty_answer_and_with_an_error() {
    let big = format!("from a import f\ndef g():\n    f()\n{}", "# padding\n".repeat(500));
    let project = Scratch::new(&[("a.py", "def f(): ...\n"), ("big.py", &big), ("codenav.toml", "max_file_kb = 1\n")]);
    for (arguments, code) in [("callers f", 0), ("symbol g", 1)] {
        let run = project.run(arguments);
        assert!(run.code == code && run.stderr.starts_with("note: ") && run.stderr.contains("too large"), "{run:?}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let source: String = (0..3000).map(|number| format!("def function_number_{number}(): ...\n")).collect();
    let project = Scratch::new(&[("a.py", &source)]);
    for arguments in ["export json", "grep def --max-chars 9999999", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::from(project.command(arguments).stdout(writer).stderr(Stdio::piped()).output().unwrap());
        assert_eq!((run.code, &*run.stderr), (0, ""), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let project = shop();
    for arguments in ["export json", "outline"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let run = Run::from(project.command(arguments).stdout(full).output().unwrap());
        assert!(run.code == 1 && run.stderr.contains("cannot write"), "{run:?}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    let project = shop();
    for arguments in
        ["", "nonsense", "symbol", "symbol x --root", "trace x --direction left", "callers x --limit 0", "export"]
    {
        let run = project.run(arguments);
        assert!(run.code == 2 && run.stdout.is_empty() && !run.stderr.is_empty(), "{arguments}: {run:?}");
    }
}

#[test]
fn help_lists_every_command_under_a_job_and_each_has_an_example() {
    let project = Scratch::new(&[]);
    let (help, manual, completions) = (project.ask("--help"), project.ask("man"), project.ask("completions fish"));
    let (list, _) = help.split_once("\nOptions:").unwrap();
    let commands_in = |text: &str| -> Vec<String> {
        text.lines()
            .filter_map(|line| Some(line.strip_prefix("  ")?.split(' ').next()?.to_owned()))
            .filter(|name| !name.is_empty())
            .collect()
    };
    assert_eq!(commands_in(list.split_once("\nOther:").unwrap().1), ["completions", "man"]);
    assert!(commands_in(list).len() >= 38, "{list}");
    for command in commands_in(list) {
        let page = project.ask(&format!("{command} --help"));
        let example = page.split_once("\nExample").map(|(_, example)| example);
        assert!(example.is_some_and(|example| example.contains(&format!("codenav {command}"))), "{page}");
        assert!(manual.contains(&format!(".SS \"codenav {command}\"")) && completions.contains(&command), "{command}");
    }
}

#[test]
fn index_rebuild_and_init() {
    let project = shop();
    let mut text = session(&project, &["index", "index"]);
    project.write("shop/wiring.py", "A = 1\n");
    project.remove("tests/test_checkout.py");
    text += &session(&project, &["index", "rebuild", "index --force --db :memory: --json", "init", "init", "index"]);
    snapshot("dropin_maintain", &text);
    assert!(project.read("codenav.toml").contains("# max_file_kb"));
}

#[test]
fn queries_leave_the_tree_untouched() {
    let project = shop();
    let before = files_in(&project.root());
    for arguments in ["outline --deps", "info Item", "callers Item", "grep x", "export json", "rebuild"] {
        project.ask(arguments);
    }
    assert_eq!(files_in(&project.root()), before);
}
