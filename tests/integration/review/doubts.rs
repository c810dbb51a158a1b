//! What a review cannot vouch for: mentions, files that git overlooks, and diffs that cannot be read.

use super::{SHOP, committed, edit, places, rows};
use crate::support::Scratch;

const LIBRARY: &str = "def weigh(a):\n    return a\n";
const USER: &str = "from lib.scale import weigh\n\nweigh(1)\n";

#[test]
fn strict_fails_on_mentions_outside_prose() {
    let project = committed(&[("a.py", LIBRARY), ("README.md", "Call weigh.\n")]);
    edit(&project, "a.py", "weigh", "measure");
    assert!(project.ask("review --strict").starts_with("0 broken, 0 warnings, 1 mention;"));
    project.write("page.html", "{{ weigh(1) }}\n");
    assert_eq!(rows(&project.json("review")["mentions"], &["path", "line"]), ["page.html 1", "README.md 1"]);
    assert_eq!((project.run("review --check").code, project.run("review --strict").code), (0, 1));
}

#[test]
fn a_finding_is_no_mention_and_a_body_has_none() {
    let project = committed(&[SHOP, &[("jobs.cron", "run discount\n")]].concat());
    edit(&project, "shop/prices.py", "100 - percent", "99 - percent");
    edit(&project, "shop/prices.py", "def gross", "def with_tax");
    assert_eq!(rows(&project.json("review")["mentions"], &["path"]), [""; 0]);
    edit(&project, "shop/prices.py", "percent):", "percent, floor=0):");
    assert_eq!(rows(&project.json("review")["mentions"], &["path"]), ["jobs.cron"]);
    assert!(project.ask("tests discount").contains("jobs.cron:1"));
}

#[test]
fn strict_fails_on_a_file_that_was_not_judged() {
    let project = committed(&[("a.py", LIBRARY), ("codenav.toml", "max_file_kb = 1\n")]);
    project.write("a.py", LIBRARY.repeat(100));
    let run = project.run("review --strict");
    assert!(run.code == 1 && run.stdout.starts_with("0 broken, 0 warnings, 1 file not judged;"), "{run:?}");
}

#[test]
fn a_file_that_git_was_told_to_overlook_is_reviewed() {
    for flag in ["--assume-unchanged", "--skip-worktree"] {
        let project = committed(&[("lib/scale.py", LIBRARY), ("use.py", USER)]);
        project.git(&format!("update-index {flag} lib/scale.py"));
        assert_eq!(project.ask("review"), "(no changes)\n");
        edit(&project, "lib/scale.py", "(a)", "(a, b)");
        assert_eq!(places(&project.json("review")["broken"]), ["use.py 3 arguments"], "{flag}");
        assert_eq!(project.ask("review --staged"), "(no changes)\n");
    }
}

fn with_submodule() -> Scratch {
    let project = Scratch::new(&[("lib/scale.py", LIBRARY), ("use.py", USER)]);
    for command in ["init -q", "add -A", "commit -qm one"] {
        project.git(&format!("-C lib {command}"));
    }
    project.write(".gitmodules", "[submodule \"lib\"]\n\tpath = lib\n\turl = ./lib\n");
    project.commit();
    project
}

#[test]
fn a_change_inside_a_submodule_is_reviewed_from_every_source() {
    let project = with_submodule();
    let broken = |source: &str| places(&project.json(&format!("review {source}"))["broken"]);
    edit(&project, "lib/scale.py", "(a)", "(a, b)");
    assert_eq!(broken("--working-tree"), ["use.py 3 arguments"]);
    project.git("-C lib commit -qam two");
    assert_eq!(broken("--staged"), [""; 0]);
    project.git("add lib");
    assert_eq!(broken("--staged"), ["use.py 3 arguments"]);
    project.commit();
    assert_eq!(broken("--base HEAD~"), ["use.py 3 arguments"]);

    for diff in ["diff HEAD~", "diff --submodule=log HEAD~"] {
        let run = project.run_with_input("review --strict", project.git(diff));
        assert!(run.code == 1 && run.stdout.contains("lib changed, but it is a submodule"), "{run:?}");
    }
    std::fs::remove_dir_all(project.root().join("lib/.git")).unwrap();
    assert_eq!(rows(&project.json("review --base HEAD~")["unreviewed"], &["path"]), ["lib"]);
}

#[test]
fn a_diff_that_cannot_be_read_is_an_error() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "price * (1 + TAX)", "price");
    let plain = project.git("diff");
    let forms = ["--word-diff", "--word-diff=porcelain", "--color-words", "--stat", "--raw"];
    let cut_at = |text: &str| plain[..plain.find(text).unwrap()].to_owned();
    let patches = forms.map(|form| project.git(&format!("diff {form}")));
    for patch in patches.into_iter().chain([cut_at("+    return"), cut_at("@@")]) {
        let run = project.run_with_input("review", &patch);
        assert!(run.code == 1 && run.stdout.is_empty(), "{patch}\n{run:?}");
    }
}

#[test]
fn an_object_that_git_lacks_matters_only_for_changed_code() {
    let project = committed(&[("a.py", LIBRARY), ("film.txt", "long\n")]);
    let lose = |path: &str| {
        let id = project.git(&format!("rev-parse HEAD:{path}"));
        project.remove(&format!(".git/objects/{}/{}", &id[..2], id[2..].trim()));
    };
    lose("film.txt");
    project.remove("film.txt");
    edit(&project, "a.py", "return a", "return 1");
    assert_eq!(rows(&project.json("review")["files"], &["path"]), ["a.py"]);
    lose("a.py");
    assert!(project.run("review").stderr.contains("a.py: git does not have its text"));
}

#[test]
fn a_lone_carriage_return_does_not_end_a_line_of_a_diff() {
    for text in [format!("# a\r# b\n{LIBRARY}"), LIBRARY.replace('\n', "\r")] {
        let project = committed(&[("lib/scale.py", &text), ("use.py", USER)]);
        edit(&project, "lib/scale.py", "(a)", "(a, b)");
        let run = project.run_with_input("review --check", project.git("diff"));
        assert!(run.code == 1 && run.stdout.contains("use.py:3"), "{run:?}");
    }
}

#[test]
fn a_call_may_run_another_variant_than_its_target() {
    let twins = "try:\n    import fast\nexcept ImportError:\n    def probe():\n        return 0\n\
        else:\n    def probe():\n        return 1\n\nprobe()\n";
    for result in ["0", "1"] {
        let project = committed(&[("a.py", twins)]);
        edit(&project, "a.py", &format!("():\n        return {result}"), &format!("(port):\n        return {result}"));
        assert!(project.ask("review").contains("probe needs port\n    a.py:10"));
    }
}

#[test]
fn a_call_may_have_meant_the_overload_that_an_interface_lost() {
    let clock = "interface Clock {\n  at(hour: number): void;\n  at(name: string): void;\n}\n";
    let project = committed(&[("a.ts", &format!("{clock}function f(clock: Clock, any) {{ clock.at(any); }}\n"))]);
    edit(&project, "a.ts", "  at(name: string): void;\n", "");
    assert_eq!(rows(&project.json("review")["warnings"], &["path", "line"]), ["a.ts 4"]);
}

#[test]
fn a_local_function_is_mentioned_only_in_its_holder() {
    let code = "def outer():\n    def inner():\n        return 1\n    return locals()['inner']\n\nprint('inner')\n";
    let project = committed(&[("a.py", code)]);
    edit(&project, "a.py", "def inner", "def within");
    assert_eq!(rows(&project.json("review")["mentions"], &["line"]), ["4"]);
}

#[test]
fn a_request_that_falls_to_a_wider_route_is_a_warning() {
    let next = "@app.get('/items/next')\ndef next_item():\n    return 'next'\n";
    let head = "from flask import Flask\napp = Flask(__name__)\n@app.get('/items/<id>')\ndef item(id): ...\n";
    let test = "from app import app\ndef test_next():\n    app.test_client().get('/items/next')\n";
    let project = committed(&[("app.py", &[head, next].concat()), ("test_app.py", test)]);
    project.write("app.py", [head, &next.replace("next_item", "following_item")].concat());
    assert_eq!(project.json("review")["warnings"], serde_json::json!([]));
    project.write("app.py", head);
    let review = project.json("review");
    assert_eq!(rows(&review["warnings"], &["path", "line"]), ["test_app.py 3"]);
    assert_eq!(review["broken"], serde_json::json!([]));
}

fn mentions_after(files: &[(&str, &str)], old: &str, new: &str) -> Vec<String> {
    let project = committed(files);
    project.write(files[0].0, files[0].1.replacen(old, new, 1));
    rows(&project.json("review")["mentions"], &["path", "line"])
}

#[test]
fn a_use_that_a_guess_now_gives_to_a_namesake_is_a_mention() {
    let models = "class Story\n  def current_vote; end\nend\nclass Comment\n  def current_vote; end\nend\n";
    let files = [("a.rb", models), ("b.rb", "def show(one) = one.current_vote\n")];
    assert_eq!(mentions_after(&files, "current_vote", "vote"), ["b.rb 1"]);
}

#[test]
fn a_member_of_a_class_in_a_function_is_mentioned_outside_it() {
    let wrapped = "(function () {\n  function wrap() {\n    class Select { isFocused() {} }\n    window.Select = Select;\n  }\n})();\n";
    let files = [("a.js", wrapped), ("b.js", "function plugin(one) {\n  one.isFocused();\n  return 'isFocused';\n}\n")];
    let project = committed(&files);
    edit(&project, "a.js", "isFocused", "hasFocus");
    let review = project.json("review");
    let found = [rows(&review["warnings"], &["path", "line"]), rows(&review["mentions"], &["path", "line"])];
    assert_eq!(found.concat(), ["b.js 2"]);
}

#[test]
fn a_renamed_method_is_mentioned_by_calls_through_its_outside_base() {
    let files = [
        ("a.ts", "import { Store } from 'dep';\nexport class Mine implements Store { fetchAll() {} }\n"),
        ("b.ts", "import { Store } from 'dep';\nexport function run(store: Store) { store.fetchAll(); }\n"),
        ("package.json", r#"{"dependencies": {"dep": "1"}}"#),
    ];
    assert_eq!(mentions_after(&files, "fetchAll", "fetch"), ["b.ts 2"]);
}

#[test]
fn a_member_that_only_a_string_declared_is_a_mention() {
    let made = ("m.py", "from dep import record\nPoint = record('x_pos y_pos')\n");
    let user = ("u.py", "from m import Point\nprint(Point(1).x_pos, Point(1).y_pos)\n");
    assert_eq!(mentions_after(&[made, user], "x_pos", "left"), ["u.py 2"]);
    let twin = ("n.py", "from dep import record\nSpot = record('x_pos')\n");
    assert_eq!(mentions_after(&[made, user, twin], "x_pos", "left"), [""; 0]);
}

#[test]
fn a_renamed_field_is_mentioned_in_another_language_that_may_read_it() {
    let page = "class A { label = 1 }\nclass B { label = 2 }\nexport const show = (row) => row.label;\n";
    let files = [("api.py", "class Entry:\n    label: str\n"), ("page.js", page)];
    assert_eq!(mentions_after(&files, "label", "title"), ["page.js 3"]);
}
