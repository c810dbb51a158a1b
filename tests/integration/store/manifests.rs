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
