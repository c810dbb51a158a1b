//! `review --annotations`, as GitHub Actions reads it.

use crate::support::Scratch;

#[test]
fn a_finding_marks_its_line_from_the_top_of_the_repository() {
    let caller = "from lib import target\n\ndef user():\n    target()  # ##[error]quoted\n";
    let scratch =
        Scratch::new(&[("api/codenav.toml", ""), ("api/lib.py", "def target(): ...\n"), ("api/a,100%.py", caller)]);
    scratch.commit();
    scratch.write("api/lib.py", "def target(needed): ...\n");
    let plain = scratch.ask("review --working-tree --repo api");

    let run = scratch.run("review --working-tree --repo api --check --annotations");
    let (annotation, rest) = run.stdout.split_once('\n').unwrap();
    assert!(annotation.starts_with("::error file=api/a%2C100%25.py,line=4,title=codenav::"), "{run:?}");
    let token = rest.lines().next().unwrap().strip_prefix("::stop-commands::").unwrap();
    assert_eq!((run.code, rest), (1, format!("::stop-commands::{token}\n{plain}::{token}::\n").as_str()));
    assert_eq!(scratch.run("review --annotations --json").code, 2);
}
