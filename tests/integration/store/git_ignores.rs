//! What is ignored, with git itself as the judge.

use super::*;

#[track_caller]
fn assert_reads_what_git_lists(scratch: &Scratch, count: usize) {
    let listed = scratch.git("ls-files -z --others --exclude-standard *.py");
    let listed: Vec<_> = listed.split_terminator('\0').collect();
    assert_eq!(listed.len(), count, "{listed:?}");
    assert_reads(scratch, "", &listed);
}

#[test]
fn patterns_mean_what_they_mean_to_git() {
    let scratch = project_with(&["a.py", "b.py", "[a.py", "{.py", "{a,b}.py", "{a/c.py", "1.py"]);
    scratch.git("init -q");
    let utf16 = "\u{feff}a.py\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for (rules, kept) in [
        (&b"{a,b}.py\n"[..], 6),
        (b"*.{py,js}\n", 7),
        (b"{a/\n", 6),
        (b"\\{a,b\\}.py\n[{].py\n", 5),
        (b"[a.py\n", 7),
        (b"[[:digit:]].py\n", 6),
        (b"a.py\rb.py\n", 7),
        (b"# caf\xe9\r\na.py  \r\n", 6),
        (&utf16, 7),
    ] {
        scratch.write(".gitignore", rules);
        assert_reads_what_git_lists(&scratch, kept);
    }
}

#[cfg(unix)]
#[test]
fn a_linked_ignore_file_is_not_followed() {
    let scratch = project_with(&["a.py", "sub/a.py"]);
    scratch.git("init -q");
    scratch.write("rules", "a.py\n");
    std::os::unix::fs::symlink("rules", scratch.root().join(".gitignore")).unwrap();
    assert_reads_what_git_lists(&scratch, 2);
    assert_reads(&scratch, "--root sub", &["sub/a.py"]);
}

#[test]
fn settings_are_read_as_git_reads_them() {
    let scratch = project_with(&["a.py", "b.py", "C.py"]);
    scratch.git("init -q");
    scratch.git("config core.ignoreCase false");
    scratch.write("../home/my rules", "a.py\nc.py\n");
    scratch.write("../home/included", "[core]\nexcludesFile = ~/my rules\n");
    for (config, kept) in [
        ("[core]\n\texcludesFile = ~/my rules\n", 2),
        ("[Core] excludesfile = \"~/my rules\" ; Mine.\n", 2),
        ("[other]\nexcludesfile = ~/my rules\n", 3),
        ("[core]\n# excludesfile = ~/my rules\n", 3),
        ("[includeIf \"gitdir:elsewhere/\"]\npath = included\n", 3),
        ("[includeIf \"gitdir:project/\"]\npath = included\n", 2),
        ("[include]\npath = included\n", 2),
    ] {
        scratch.write("../home/.gitconfig", config);
        assert_reads_what_git_lists(&scratch, kept);
    }
    scratch.git("config core.ignoreCase yes");
    assert_reads_what_git_lists(&scratch, 1);
}

#[test]
fn without_git_the_files_that_it_may_track_are_not_dropped_in_silence() {
    let scratch = Scratch::new(&[LIBRARY, CALLER]);
    scratch.commit();
    let without_git = || finish(scratch.command("callers helper").env("PATH", ""));
    assert_eq!(without_git().stderr, "");
    scratch.write(".gitignore", "app.py\n");
    settle();
    for _ in 0..2 {
        assert!(without_git().stderr.contains("git was not found"));
    }
    let run = scratch.run("callers helper");
    assert!(run.stdout.contains("app.py:4") && run.stderr.is_empty(), "{run:?}");
}
