//! A repository's config runs nothing, and a review leaves the repository as it was.

use std::fs;

use super::{SHOP, committed, edit};
use crate::support::{Scratch, files_in};

const COMMANDS: [&str; 6] =
    ["diff", "diff --staged", "diff --base HEAD~", "review", "review --staged", "review --base HEAD~"];

/// A committed, a staged and an unstaged edit, and a file whose stats git has to look behind.
fn busy() -> Scratch {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "0.2", "0.3");
    project.commit();
    edit(&project, "shop/prices.py", "0.3", "0.4");
    project.git("add -A");
    edit(&project, "shop/prices.py", "0.4", "0.5");
    let file = fs::File::options().write(true).open(project.root().join("shop/cart.py")).unwrap();
    file.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    project
}

#[test]
fn nothing_in_the_project_is_written() {
    let project = busy();
    let state =
        || -> Vec<_> { files_in(&project.root()).into_iter().map(|file| (fs::read(&file).unwrap(), file)).collect() };
    let before = state();
    for command in COMMANDS {
        assert!(project.ask(command).contains("TAX"), "{command}");
    }
    assert!(before == state());
}

#[cfg(unix)]
#[test]
fn no_program_that_the_config_names_is_run() {
    use std::os::unix::fs::PermissionsExt;

    let project = busy();
    let (marker, program) = (project.beside("ran"), project.root().join(".git/hooks/post-index-change"));
    project.write(&program, format!("#!/bin/sh\necho \"$@\" >> '{}'\nexit 1\n", marker.display()));
    fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
    project.write(".git/info/attributes", "*.py diff=own filter=own.one\n");
    let keys = "core.fsmonitor core.pager diff.external diff.own.textconv diff.own.command gpg.program \
        filter.own.one.clean filter.own.one.smudge filter.own.one.process";
    for key in keys.split(' ') {
        project.git(&format!("config {key} '{}'", program.display()));
    }
    project.git("config filter.own.one.required true");
    project.git("config log.showSignature true");

    for command in COMMANDS {
        assert!(project.ask(command).contains("TAX"), "{command}");
        assert!(!marker.exists(), "{command}");
    }
    project.program("git").arg("status").output().unwrap();
    assert!(marker.exists(), "plain git runs them, or this test shows nothing");
}

#[test]
fn a_filter_that_cannot_be_turned_off_is_refused() {
    let project = busy();
    project.git("config filter.a=b.clean cat");
    let run = project.run("review");
    assert!(run.code == 1 && run.stderr.contains("cannot turn off the git filter"), "{run:?}");
}

#[test]
fn a_ref_or_a_path_is_never_an_option() {
    let project = committed(&[("--output=x.py", "def a():\n    return 1\n")]);
    edit(&project, "--output=x.py", "1", "2");
    let run = project.run("review --base=--output=written");
    assert!(run.code == 1 && run.stderr.contains("is not a commit"), "{run:?}");
    assert!(!project.root().join("written").exists());
    assert!(project.ask("diff -- --output=x.py").contains("return 2"));
}

#[test]
fn a_diff_cannot_reach_out_of_the_project() {
    let project = committed(SHOP);
    fs::write(project.beside("private.py"), "def private():\n    return 2\n").unwrap();
    let mut names = vec!["../private.py".to_owned(), project.beside("private.py").display().to_string()];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("..", project.root().join("up")).unwrap();
        std::os::unix::fs::symlink("../private.py", project.root().join("link.py")).unwrap();
        names.extend(["up/private.py".into(), "link.py".into()]);
    }
    for name in names {
        let run = project
            .run_with_input("diff", format!("--- {name}\n+++ {name}\n@@ -2 +2 @@\n-    return 1\n+    return 2\n"));
        assert_eq!(run.stdout, "(no changes)\n", "{name}");
        assert!(run.stderr.contains("left out"), "{name}: {run:?}");
    }
}
