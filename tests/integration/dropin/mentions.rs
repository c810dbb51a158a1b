//! Mentions, and what went unread.

use serde_json::Value;

use super::{items, session, text};
use crate::support::{Scratch, snapshot};

const STORE: (&str, &str) = ("store.py", "def archive_order():\n    pass\n");

/// Each mention of a name as `path:line class`, the most telling first.
fn mentions(project: &Scratch, arguments: &str) -> Vec<String> {
    let place = |found: &Value| format!("{}:{} {}", text(&found["path"]), found["line"], text(&found["class"]));
    items(&project.json(&format!("callers {arguments}"))["mentions"]).iter().map(place).collect()
}

#[test]
fn text_files_are_searched_but_not_lock_minified_translation_binary_or_secret_files() {
    let line = "archive_order\n";
    let passed_over = ["yarn.lock", "a.min.css", "a.min.js", "de.po", "config/locales/de.yml", "a.png", ".env"];
    let project = Scratch::new(&passed_over.map(|path| (path, line)));
    for (path, content) in [
        STORE,
        ("README.md", "Call archive_order() nightly.\n"),
        ("jobs.cron", "# archive_order\n0 3 * * * run archive_order\n1 3 * * * run archive_orders\n"),
        ("page.tmpl", "\n{{ store.archive_order }} {{ archive_order }}\n"),
        (".github/workflows/ci.yml", "run: manage archive_order\n"),
        (".cache/old.yml", line),
        ("sample.txt", "#!/usr/bin/env python\ndef archive_order(): ...\n"),
    ] {
        project.write(path, content);
    }
    project.write("blob.dat", [&[0, 1, 2, 3].repeat(20)[..], b" archive_order "].concat());
    let expected = [
        "page.tmpl:2 use",
        ".github/workflows/ci.yml:1 other",
        "jobs.cron:2 other",
        "README.md:1 prose",
        "sample.txt:2 prose",
    ];
    assert_eq!(mentions(&project, "archive_order"), expected);
    assert_eq!(mentions(&project, "archive_order --db :memory:"), expected);
}

#[test]
fn code_mentions_a_name_in_strings_and_unbound_labels_but_not_in_comments_locals_or_bound_labels() {
    let code = r#""""The serial is unique."""
from models import Doc
def own(serial):
    """Takes a serial."""
    return serial  # serial
def use(db):
    own(serial=1)
    db.query(serial=1)
    db.query(own(serial=1), serial=2)
    return ["serial", "serial_no"]
"#;
    let project = Scratch::new(&[("models.py", "class Doc:\n    serial = 0\n"), ("use.py", code)]);
    assert_eq!(mentions(&project, "Doc.serial"), ["use.py:10 use", "use.py:8 use", "use.py:9 use"]);
}

#[test]
fn comments_and_keywords_are_told_from_here_documents_and_attributes() {
    let project = Scratch::new(&[
        ("a.rs", "// fallback\n/* fallback */\nfn fallback() {}\n#[retry(or_else = \"fallback\")]\nstruct A;\n"),
        ("b.rb", "class B\n  def rank=(x); end\n  def score; end\nend\nSQL = <<~S\n  select score\nS\n# score\n"),
        ("b.tmpl", "b.rank = 1\nb.rank == 1\n"),
    ]);
    assert_eq!(mentions(&project, "fallback"), ["a.rs:4 use"]);
    assert_eq!(mentions(&project, "score"), ["b.rb:6 other"]);
    assert_eq!(mentions(&project, "rank="), ["b.tmpl:1 use"]);
}

#[test]
fn a_site_that_only_a_guess_gives_to_a_namesake_is_a_mention_and_an_exact_one_is_not() {
    let code = "from a import Cart\ndef f(x):\n    Cart().total()\n    x.total()\n";
    let [cart, bill] = ["Cart", "Bill"].map(|name| format!("class {name}:\n    def total(self): ...\n"));
    let project = Scratch::new(&[("a.py", &cart), ("b.py", &bill), ("use.py", code)]);
    assert_eq!(mentions(&project, "Bill.total"), ["use.py:4 use"]);
    assert_eq!(mentions(&project, "Cart.total"), [""; 0]);
}

#[test]
fn mentions_follow_edits_and_deletions() {
    let project = Scratch::new(&[STORE, ("a.cfg", "task = other\n"), ("b.cfg", "task = other\n")]);
    assert!(project.ask("callers archive_order").ends_with("(none found)\n"));
    project.write("b.cfg", "\ntask = archive_order\n");
    assert_eq!(mentions(&project, "archive_order"), ["b.cfg:2 use"]);
    project.remove("b.cfg");
    assert!(project.ask("callers archive_order").ends_with("(none found)\n"));
}

#[test]
fn a_common_name_is_counted_and_each_command_says_where_else_a_name_is() {
    let project = Scratch::new(&[
        ("app.py", "def get(): ...\ndef on_close(): ...\ndef wire(window):\n    window.bind(on_close)\n"),
        ("notes.md", &"You get it.\n".repeat(3)),
        ("yarn.lock", "left-pad\n"),
        ("long.tmpl", &format!("{0} {{{{ get }}}} {0} retired_task\n", "é".repeat(200))),
        ("page.tmpl", &"{{ x.get() }}\n".repeat(6)),
    ]);
    let commands = [
        "callers get",
        "callers get --mentions 0",
        "callers get --limit 1 --mentions 1 --json",
        "impact get",
        "callers on_close",
        "symbol retired_task",
        "grep left-pad",
        "grep 'def get'",
        "grep nowhere",
    ];
    snapshot("dropin_mentions", &session(&project, &commands));
}

#[test]
fn code_that_is_too_large_has_mentions_and_text_that_is_too_large_is_named() {
    let project = Scratch::new(&[STORE, ("codenav.toml", "max_file_kb = 1\n")]);
    project.write("large.py", "x = 1\n".repeat(400) + "# archive_order\narchive_order()\n");
    project.write("large.json", "[1]\n".repeat(400));
    assert_eq!(mentions(&project, "archive_order"), ["large.py:402 use"]);
    for command in ["callers archive_order", "impact archive_order", "grep nowhere", "doctor"] {
        assert!(project.ask(command).contains("note: not read: large.json (too large)\n"), "{command}");
    }
    assert!(project.run("dependents store.py").stderr.contains("note: not read: large.json (too large)\n"));
}

#[test]
fn a_sparse_checkout_an_absent_submodule_and_a_failing_git_are_named() {
    let project = Scratch::new(&[STORE, ("far/use.py", "x = 1\n"), ("near/use.py", "x = 1\n")]);
    project.commit();
    let unread = || project.json("callers archive_order")["unread"].to_string();
    project.git("sparse-checkout set near");
    assert_eq!(unread(), r#"["what the sparse checkout leaves out"]"#);
    assert!(project.ask("callers archive_order").contains("(none for certain)"));
    project.git("sparse-checkout disable");
    assert_eq!(unread(), "null");

    project.write(".gitignore", "far\n");
    let without_git = project.command("callers archive_order").env("PATH", project.beside("empty")).output().unwrap();
    assert!(String::from_utf8_lossy(&without_git.stdout).contains("(git failed)"));

    project.write(".gitmodules", "[submodule \"lib\"]\n\tpath = lib\n");
    std::fs::create_dir(project.root().join("lib")).unwrap();
    assert_eq!(unread(), r#"["lib (submodule not checked out)"]"#);
}

#[test]
fn a_call_is_shown_for_each_variant_that_it_may_reach() {
    let project = Scratch::new(&[
        ("unix/clock.c", "int now(void) { return 1; }\n"),
        ("windows/clock.c", "int now(void) { return 2; }\n"),
        ("unix/main.c", "int now(void);\nint main(void) { return now(); }\n"),
        ("twin.py", "if A:\n    def pick(): ...\nelse:\n    def pick(): ...\npick()\n"),
    ]);
    for (variant, call) in [
        ("unix/clock.c:1", "main.c:2"),
        ("windows/clock.c:1", "main.c:2"),
        ("twin.py:2", "twin.py:5"),
        ("twin.py:4", "twin.py:5"),
    ] {
        assert!(project.ask(&format!("callers {variant} --mentions 0")).contains(call), "{variant}");
    }
}

#[test]
fn doctor_names_the_ignore_rule_that_hides_a_tree() {
    let project = Scratch::new(&[(".gitignore", "/*\n!/debian/\n"), ("kernel/a.c", ""), ("debian/control", "x\n")]);
    project.git("init -q");
    let report = project.ask("doctor --verbose");
    assert!(report.contains("no code is read in .: the ignore rule `/*` in .gitignore hides kernel;"), "{report}");
    assert!(report.contains("    kernel (`/*` in .gitignore)\n"), "{report}");
    project.write("debian/rules.py", "");
    assert!(!project.ask("doctor").contains("problem"));
}

#[test]
fn a_word_that_a_framework_may_or_may_not_give_a_meaning_is_a_mention() {
    let models = "from django.db import models\nclass Horse(models.Model):\n    age = models.IntegerField()\n";
    let code = r#"from django.db import models
from models import Horse
def use(horse, rows):
    horse.save(update_fields=["age"])
    rows.filter(age=3)
    Horse.objects.filter(age=3)
"#;
    let project = Scratch::new(&[("models.py", models), ("use.py", code), ("requirements.txt", "django\n")]);
    let mut found = mentions(&project, "Horse.age");
    found.sort();
    assert_eq!(found, ["use.py:4 use", "use.py:5 use"]);
}

#[test]
fn a_member_of_an_outside_type_that_is_given_one_of_ours_is_not_proven_external() {
    let code = "import { mock, Spy, Other } from 'dep'
export class Jobs { runJob() {} }
export function use(wrapped: Spy<Jobs>, other: Other<string>) {
  wrapped.runJob()
  mock<Jobs>().runJob()
  other.runJob()
}
";
    let project = Scratch::new(&[("a.ts", code), ("package.json", r#"{"dependencies": {"dep": "1"}}"#)]);
    assert_eq!(mentions(&project, "Jobs.runJob"), ["a.ts:4 use", "a.ts:5 use"]);
}

#[test]
fn an_accessor_is_mentioned_by_the_name_of_its_property() {
    let pet = "class Pet {\n  String nickName;\n  String getNickName() { return nickName; }\n}\n";
    let project = Scratch::new(&[
        ("Pet.java", pet),
        ("pet.html", "<td th:text=\"${pet.nickName}\"></td>\n"),
        ("README.md", "Each pet has a nickName.\n"),
        ("form.rb", "class Form\n  def title=(text); end\nend\npermit(:title)\nother.title\n"),
    ]);
    assert_eq!(mentions(&project, "Pet.getNickName"), ["pet.html:1 use"]);
    assert_eq!(mentions(&project, "Form.title="), ["form.rb:4 use"]);
    project.commit();
    project.write("Pet.java", pet.replace("getNickName", "getAlias"));
    assert!(project.ask("review").contains("pet.html:1"));
}

#[test]
fn a_type_parameter_may_be_its_own_outside_bound_s_argument() {
    let code = "import { Order } from 'dep'\nclass Job { rank() {} }\nfunction least<T extends Order<T>>(one: T) { one.rank() }\n";
    let project = Scratch::new(&[("a.ts", code), ("package.json", r#"{"dependencies": {"dep": "1"}}"#)]);
    assert!(project.ask("callers Job.rank").contains("none"));
}

#[test]
fn an_outside_object_that_is_made_from_ours_may_be_a_proxy() {
    let code = "from dep import Proxy\nclass Shop:\n    def open_up(self): ...\n\
        Proxy(Shop).open_up()\nProxy(lambda: 1, Shop()).open_up()\nProxy('text').open_up()\n";
    let project = Scratch::new(&[("a.py", code), ("requirements.txt", "dep\n")]);
    assert_eq!(mentions(&project, "Shop.open_up"), ["a.py:4 use", "a.py:5 use"]);
}

#[test]
fn a_call_through_an_outside_base_may_run_its_heir_s_method() {
    let code = "import { Store, helpers } from 'dep'
export class Mine extends Store { fetchAll() {} }
export class Apart { fetchAll() {} }
export function run(store: Store) { store.fetchAll() }
helpers.fetchAll()
";
    let java = "import java.util.*;\nclass Rows implements Iterator<String> { public String next() { return null; } }\n\
        class User { void first(Iterator<String> rows) { rows.next(); } }\n";
    let needs = r#"{"dependencies": {"dep": "1"}}"#;
    let project = Scratch::new(&[("a.ts", code), ("package.json", needs), ("Rows.java", java)]);
    assert_eq!(mentions(&project, "Mine.fetchAll"), ["a.ts:4 use"]);
    assert_eq!(mentions(&project, "Apart.fetchAll"), [""; 0]);
    assert_eq!(mentions(&project, "Rows.next"), ["Rows.java:3 use"]);
}

#[test]
fn a_call_of_a_local_that_may_hold_the_function_is_a_mention() {
    let code = "from dep import other\ndef maker():\n    def load_all(): ...\n    return load_all\n\
        def known():\n    load_all = maker()\n    load_all()\n\
        def unknown(make):\n    load_all = make()\n    load_all()\n\
        def another():\n    load_all = other\n    load_all()\n\
        def given(load_all):\n    load_all()\n";
    assert_eq!(mentions(&Scratch::new(&[("a.py", code)]), "maker.load_all"), ["a.py:7 use", "a.py:10 use"]);
}
