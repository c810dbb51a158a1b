//! Every way of giving a change leads to the same answer.

use super::{CART, PRICES, SHOP, committed, edit, places, rows};
use crate::support::{BINARY, Run, Scratch};

const RENAME_BREAKS: [&str; 2] = ["shop/cart.py 1 import", "shop/cart.py 9 dangling"];

fn renamed() -> Scratch {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "def gross", "def with_tax");
    project
}

fn broken_by(project: &Scratch, patch: impl AsRef<[u8]>) -> Vec<String> {
    let run = project.run_with_input("review --json", patch);
    assert_eq!(run.code, 0, "{run:?}");
    places(&serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["broken"])
}

#[test]
fn staged_is_judged_by_the_index_and_not_by_the_disk() {
    let project = renamed();
    assert_eq!(project.ask("review --staged"), "(no changes)\n");
    project.git("add -A");
    edit(&project, "shop/cart.py", "gross", "with_tax");
    edit(&project, "shop/prices.py", "def with_tax", "# Moves the lines.\ndef with_tax");
    let staged = project.json("review --staged");
    assert_eq!(places(&staged["broken"]), RENAME_BREAKS);
    assert_eq!(staged["broken"][1]["text"], "return sum(gross(price) for price in self.prices)");
    assert!(project.ask("diff --staged").contains("4\tdef with_tax(price):"));
    assert_eq!(project.run("review --check").code, 0);
}

#[test]
fn base_runs_from_the_merge_base_to_head() {
    let project = committed(SHOP);
    project.git("checkout -q -b topic");
    edit(&project, "shop/prices.py", "def gross", "def with_tax");
    project.commit();
    project.git("checkout -q main");
    project.write("shop/later.py", "def later():\n    pass\n");
    project.commit();
    project.git("checkout -q topic");
    edit(&project, "shop/cart.py", "gross", "with_tax");

    let review = project.json("review --base main");
    assert_eq!(places(&review["broken"]), RENAME_BREAKS);
    assert_eq!(rows(&review["files"], &["path"]), ["shop/prices.py"]);
    assert!(project.run("diff --base main").stderr.contains("leaves out uncommitted edits"));
}

#[test]
fn a_diff_is_read_however_it_was_made() {
    let project = renamed();
    let (plain, slices) = (project.git("diff"), project.ask("diff"));
    let utf16 = [0xff, 0xfe].into_iter().chain(plain.encode_utf16().flat_map(u16::to_le_bytes)).collect();
    let without_git = &plain[plain.find("--- ").unwrap()..];
    let patches: [Vec<u8>; 9] = [
        plain.replace('\n', "\r\n").into(),
        project.git("diff --color=always").into(),
        project.git("diff --no-prefix").into(),
        project.git("diff -U0").into(),
        project.git("-c diff.mnemonicPrefix=true diff").into(),
        format!("Subject: rename\n\n---\n a | 1 +\n\n{plain}-- \n2.47\n").into(),
        without_git.into(),
        without_git
            .replace("a/shop/prices.py", "shop/prices.py.orig\t2024-01-01 10:00:00")
            .replace("b/shop", "./shop")
            .into(),
        utf16,
    ];
    for patch in patches {
        assert_eq!(broken_by(&project, &patch), RENAME_BREAKS, "{}", String::from_utf8_lossy(&patch));
        assert_eq!(project.run_with_input("diff", &patch).stdout, slices);
    }
}

#[test]
fn a_diff_needs_no_git_and_need_not_be_applied() {
    let patch = renamed().git("diff");
    let project = Scratch::new(SHOP);
    assert_eq!(broken_by(&project, &patch), RENAME_BREAKS);
    assert_eq!(project.read("shop/prices.py"), PRICES);

    project.write("shop/prices.py", "def other():\n    pass\n");
    let run = project.run_with_input("review", &patch);
    assert!(run.code == 1 && run.stderr.contains("fits shop/prices.py neither"), "{run:?}");
}

#[test]
fn a_series_of_commits_is_one_change() {
    let project = renamed();
    project.commit();
    edit(&project, "shop/prices.py", "def with_tax", "def taxed");
    project.commit();
    for command in ["log -p -2", "format-patch --stdout -2"] {
        assert_eq!(broken_by(&project, project.git(command)), RENAME_BREAKS, "{command}");
    }
}

#[test]
fn renames_deletions_and_quoted_paths_in_a_diff() {
    let project = committed(&[SHOP, &[("caf\u{e9} \"x\".py", "def brew():\n    return 1\n")]].concat());
    project.git("mv shop/prices.py shop/costs.py");
    edit(&project, "caf\u{e9} \"x\".py", "1", "2");
    let patch = project.git("diff HEAD -M");
    assert!(patch.contains("\\303") && patch.contains("rename from"), "{patch}");
    assert_eq!(project.run_with_input("diff", &patch).stdout, project.ask("diff"));
    assert!(project.ask("diff").starts_with("caf\u{e9} \"x\".py\n### L1-2  [function brew]"));
    let broken = ["shop/cart.py 1 import", "shop/cart.py 9 dangling", "shop/cart.py 12 dangling"];
    let found = |patch| {
        let mut found = broken_by(&project, patch);
        found.dedup();
        found
    };
    assert_eq!(found(patch), broken);
    project.git("rm -qf shop/costs.py");
    assert_eq!(found(project.git("diff HEAD")), broken);
}

#[test]
fn files_are_compared_as_text_whatever_their_encoding() {
    let project = Scratch::new(SHOP);
    let utf16 =
        |text: &str| [0xff, 0xfe].into_iter().chain(text.encode_utf16().flat_map(u16::to_le_bytes)).collect::<Vec<_>>();
    project.write("shop/prices.py", utf16(PRICES));
    project.commit();
    project.write("shop/cart.py", CART.replace('\n', "\r\n"));
    assert_eq!(project.ask("review"), "(no changes)\n");
    project.write("shop/prices.py", utf16(&PRICES.replace("def gross", "def with_tax")));
    assert_eq!(places(&project.json("review")["broken"]), RENAME_BREAKS);

    project.write("shop/prices.py", PRICES.replace('\n', "\r\n"));
    project.commit();
    edit(&project, "shop/prices.py", "def gross", "def with_tax");
    assert_eq!(broken_by(&project, project.git("diff --color=always")), RENAME_BREAKS);
}

#[test]
fn before_the_first_commit_everything_is_new() {
    let project = Scratch::new(SHOP);
    project.git("init -q");
    project.git("add shop/prices.py");
    assert_eq!(project.json("review")["files"].as_array().unwrap().len(), SHOP.len());
    assert_eq!(
        rows(&project.json("review --staged")["changed"], &["change", "name"]),
        ["added TAX", "added gross", "added discount"]
    );
    assert!(project.run("review --base main").stderr.contains("no commit yet"));
}

#[test]
fn a_project_may_be_a_part_of_its_repository() {
    let project = Scratch::new(&[("inner/codenav.toml", ""), ("outer.py", "a = 1\n")]);
    SHOP.iter().for_each(|(path, text)| project.write(format!("inner/{path}"), text));
    project.commit();
    edit(&project, "inner/shop/prices.py", "def gross", "def with_tax");
    edit(&project, "outer.py", "1", "2");
    let review = project.json("review --repo inner");
    assert_eq!(places(&review["broken"]), RENAME_BREAKS);
    assert_eq!(rows(&review["files"], &["path"]), ["shop/prices.py"]);
    assert_eq!(
        project.run_with_input("review --repo inner", project.git("diff")).stdout,
        project.ask("review --repo inner")
    );
}

#[test]
fn a_path_narrows_the_change_but_not_the_search() {
    let project = renamed();
    project.write("other.py", "def other():\n    pass\n");
    assert_eq!(places(&project.json("review shop/prices.py")["broken"]), RENAME_BREAKS);
    assert_eq!(project.run("review other.py --check").code, 0);
}

#[test]
fn an_empty_pipe_does_not_pass_the_check() {
    let project = renamed();
    assert_eq!(project.run_with_input("review --check", "").code, 1);
    assert_eq!(project.run_with_input("review --check --stdin", "").stdout, "(no changes)\n");
}

#[cfg(unix)]
#[test]
fn a_pre_commit_hook_sees_what_is_being_committed() {
    use std::os::unix::fs::PermissionsExt;

    let project = renamed();
    project.write(".git/hooks/pre-commit", format!("#!/bin/sh\nexec '{BINARY}' review --staged --check\n"));
    std::fs::set_permissions(project.root().join(".git/hooks/pre-commit"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut commit = project.program("git");
    let run = Run::from(
        commit.args(["-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-am", "x"]).output().unwrap(),
    );
    assert!(run.code == 1 && run.stderr.contains("gross was renamed to with_tax"), "{run:?}");
}

#[test]
fn no_repository_no_git_and_bad_input_are_told_apart() {
    let complaint = |run: Run| {
        assert!(run.code == 1 && run.stdout.is_empty(), "{run:?}");
        run.stderr
    };
    let project = Scratch::new(SHOP);
    assert!(complaint(project.run("review")).contains("not in a git repository"));
    project.commit();
    assert!(complaint(project.run("review --base nope")).contains("'nope' is not a commit"));
    assert!(
        complaint(project.command("diff").env("PATH", project.beside("empty")).output().unwrap().into())
            .contains("git was not found")
    );
    assert!(complaint(project.run_with_input("review", "hello\n")).contains("not a unified diff"));
    assert!(complaint(project.run_with_input("diff", "--- a\n+++ b\n@@ x @@\n")).contains("line 3 of the diff"));
}

#[test]
fn a_file_that_grows_past_the_limit_is_not_taken_for_deleted() {
    let project = committed(&[SHOP, &[("codenav.toml", "max_file_kb = 1\n")]].concat());
    project.write("shop/prices.py", PRICES.to_owned() + &"# padding\n".repeat(200));
    let run = project.run("review --check");
    assert!(run.code == 0 && run.stdout.contains("shop/prices.py changed, but it is over max_file_kb"), "{run:?}");
}
