//! Churn, hotspots and co-change, with every kind of repository and with none.

use serde_json::{Value, json};

use super::column;
use crate::support::{Run, Scratch};

fn change(project: &Scratch, paths: &[&str]) {
    for path in paths {
        let before = std::fs::read_to_string(project.root().join(path)).unwrap_or_default();
        project.write(path, format!("{before}# {path}\n"));
    }
    project.commit();
}

fn churn_and_companions(project: &Scratch, arguments: &str) -> (Value, Value) {
    let target = &project.json(&format!("context {arguments}"))["targets"][0];
    (target["churn"].clone(), target["changes_with"].clone())
}

#[test]
fn counts_commits_and_files_that_change_together_as_commits_come_and_go() {
    let project = Scratch::new(&[]);
    change(&project, &["a.py", "b é.py", "schema.sql", "once.py"]);
    change(&project, &["a.py", "b é.py"]);
    let before = (json!(2), json!([{"path": "b é.py", "commits": 2}]));
    assert_eq!(churn_and_companions(&project, "a.py"), before);

    change(&project, &["a.py", "b é.py", "schema.sql"]);
    let companions = json!([{"path": "b é.py", "commits": 3}, {"path": "schema.sql", "commits": 2}]);
    assert_eq!(churn_and_companions(&project, "a.py"), (json!(3), companions));
    assert_eq!(column(&project.json("status")["hotspots"], "path"), ["a.py", "b é.py", "once.py"]);

    project.git("reset -q --hard HEAD~1");
    assert_eq!(churn_and_companions(&project, "a.py"), before);
}

#[test]
fn ignores_bulk_commits_and_follows_moves() {
    let project = Scratch::new(&[]);
    change(&project, &["a.py", "b.py"]);
    change(&project, &["a.py", "b.py"]);
    let many: Vec<_> = (0..30).map(|n| format!("m{n}.py")).chain(["a.py".into()]).collect();
    (0..2).for_each(|_| change(&project, &many.iter().map(String::as_str).collect::<Vec<_>>()));
    project.git("mv a.py moved.py");
    project.commit();
    assert_eq!(churn_and_companions(&project, "moved.py"), (json!(2), json!([{"path": "b.py", "commits": 2}])));
}

#[test]
fn a_project_below_the_top_of_its_repository_has_its_own_paths() {
    let project = Scratch::new(&[("sub/codenav.toml", "")]);
    (0..2).for_each(|_| change(&project, &["sub/a.py", "sub/b.py", "outside.py"]));
    assert_eq!(
        churn_and_companions(&project, "sub/a.py --root sub"),
        (json!(2), json!([{"path": "b.py", "commits": 2}]))
    );
}

#[test]
fn the_cut_of_a_shallow_clone_is_no_change() {
    let project = Scratch::new(&[]);
    (0..3).for_each(|_| change(&project, &["a.py", "b.py"]));
    project.git(&format!("clone -q --depth 2 'file://{}' ../shallow", project.root().display()));
    assert_eq!(churn_and_companions(&project, "a.py --root ../shallow"), (json!(1), json!([])));
    project.git("-C ../shallow fetch -q --unshallow");
    assert_eq!(churn_and_companions(&project, "a.py --root ../shallow").0, 3);
}

#[test]
fn everything_else_works_without_history() {
    let project = Scratch::new(&[("a.py", "def f(): pass\n")]);
    let check = || {
        assert_eq!(churn_and_companions(&project, "f"), (Value::Null, json!([])));
        assert!(project.ask("status").ends_with("hotspots: no git history\n"));
    };
    check();
    project.git("init -q");
    check();
    project.commit();
    let without_git = Run::from(project.command("status").env("PATH", "").output().unwrap());
    assert!(without_git.code == 0 && without_git.stdout.ends_with("no git history\n"), "{without_git:?}");
}
