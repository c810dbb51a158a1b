//! Imports that resolve only through a manifest.

use super::*;

fn aliased_project() -> Scratch {
    Scratch::new(&[
        ("tsconfig.json", "\u{feff}{\r\n  // Shared settings.\r\n  \"extends\": \"./conf/base\",\r\n}\r\n"),
        ("conf/base.json", &aliases("one")),
        ("src/one/util.ts", "export function help() {}\n"),
        ("src/two/util.ts", "export function help() {}\n"),
        ("src/main.ts", "import { help } from '@/util';\nexport function main() { help(); }\n"),
    ])
}

fn aliases(folder: &str) -> String {
    format!(r#"{{"compilerOptions": {{"paths": {{"@/*": ["../src/{folder}/*",],}}}}}}"#)
}

#[test]
fn a_manifest_above_the_root_applies_and_an_edit_to_its_parent_shows_at_once() {
    let scratch = aliased_project();
    for folder in ["one", "two"] {
        scratch.write("conf/base.json", aliases(folder));
        settle();
        for flags in ["", "", "--root src", "--root src"] {
            assert_eq!(edges(&export(&scratch, flags)), [format!("src/main.ts:main -> src/{folder}/util.ts:help")]);
        }
    }
}

#[test]
fn a_broken_manifest_is_mentioned_and_fails_nothing() {
    let scratch = aliased_project();
    scratch.write("conf/base.json", "{\"compilerOptions\": {");
    settle();
    for _ in 0..2 {
        let run = scratch.run("symbol main");
        assert!(run.code == 0 && run.stderr.contains("cannot read conf/base.json"), "{run:?}");
    }
}

#[test]
fn a_manifest_above_the_project_applies() {
    let scratch = Scratch::new(&[
        ("go.mod", "module example.com/m\n"),
        ("part/a/a.go", "package a\nimport \"example.com/m/part/b\"\nfunc A() { b.B() }\n"),
        ("part/b/b.go", "package b\nfunc B() {}\n"),
    ]);
    let export = export_by(scratch.command("export json").current_dir(scratch.root().join("part")));
    assert_eq!(edges(&export), ["a/a.go:A -> b/b.go:B"]);
}

#[test]
fn a_parent_outside_the_work_tree_is_refused() {
    let scratch = aliased_project();
    let parent = r#"{"compilerOptions": {"paths": {"@/*": ["./project/src/one/*"]}}}"#;
    std::fs::write(scratch.beside("base.json"), parent).unwrap();
    scratch.write("tsconfig.json", r#"{"extends": "../base.json"}"#);
    for _with_git in [false, true] {
        let run = scratch.run("deps src/main.ts");
        assert!(!run.stdout.contains("one/util.ts") && run.stderr.contains("outside the work tree"), "{run:?}");
        scratch.commit();
    }
}

#[test]
fn a_checkouts_settings_name_no_manifest_above_it() {
    let settings = "[[python.manifests]]\nfiles = ['private', '../private']\nformat = 'text'\nroots = ['.+']\n";
    let scratch = Scratch::new(&[
        (".codenav/languages.toml", settings),
        ("deep/scale.py", "def weigh(): pass\n"),
        ("main.py", "from scale import weigh\ndef main(): weigh()\n"),
    ]);
    std::fs::write(scratch.beside("private"), "project/deep").unwrap();
    assert_eq!(edges(&export(&scratch, "")), [""; 0]);
    scratch.write("private", "deep");
    assert_eq!(edges(&export(&scratch, "")), ["main.py:main -> deep/scale.py:weigh"]);
}

#[cfg(unix)]
#[test]
fn imports_pass_through_links_inside_the_project() {
    let scratch = Scratch::new(&[
        ("real/scale.py", "def weigh(): pass\n"),
        ("gear/crane.py", "def lift(): pass\n"),
        ("main.py", "from alias.scale import weigh\nfrom alias.hoist import lift\ndef main(): weigh(); lift()\n"),
    ]);
    for (link, end) in [("alias", "real"), ("real/hoist.py", "../gear/crane.py"), ("real/again", "."), ("loop", "loop")]
    {
        std::os::unix::fs::symlink(end, scratch.root().join(link)).unwrap();
    }
    let mut found = edges(&export(&scratch, ""));
    found.sort();
    assert_eq!(found, ["main.py:main -> gear/crane.py:lift", "main.py:main -> real/scale.py:weigh"]);
    assert!(scratch.ask("callers lift").contains("main.py:3"));
}
