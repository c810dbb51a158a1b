//! `cycles`.

use super::layered;
use crate::support::Scratch;

#[test]
fn each_import_is_shown_on_its_shortest_ring() {
    let project =
        Scratch::new(&[("a.py", "import b\n"), ("b.py", "import c\nimport a\n"), ("c.py", "import a\nimport c\n")]);
    let short = "ring of 2 files, in a tangle of 3:\n  a.py:1 -> b.py\n  b.py:2 -> a.py\n";
    let long = "ring of 3 files:\n  b.py:1 -> c.py\n  c.py:1 -> a.py\n  a.py:1 -> b.py\n";
    assert_eq!(project.ask("cycles"), [short, long].concat());
    assert_eq!(
        project.ask("cycles --limit 1"),
        [short, "not shown: 2 more imports on rings (raise --limit)\n"].concat()
    );
    assert_eq!(project.run("cycles --check").code, 1);
    assert_eq!(project.ask("cycles --folders --check"), "no folders import each other in a ring\n");
}

#[test]
fn a_lazy_import_passes_the_check() {
    let text = layered().ask("cycles --folders --check");
    assert!(text.starts_with("ring of 3 folders (lazy):\n  store/rows.py:4 -> web/views.py (lazy)\n"), "{text}");
}

#[test]
fn type_only_and_dynamic_imports_are_told_apart() {
    let project = Scratch::new(&[
        ("a.py", "import typing\nif typing.TYPE_CHECKING:\n    import b\n"),
        ("b.py", "import a\n"),
        ("c.ts", "import type { D } from './d';\nimport { type E } from './e';\nconst f = () => import('./f');\n"),
        ("d.ts", "import './c';\nexport class D {}\n"),
        ("e.ts", "import './c';\nexport class E {}\n"),
        ("f.ts", "import './c';\n"),
    ]);
    let answer = project.json("cycles --check");
    let timings: Vec<_> = answer["cycles"].as_array().unwrap().iter().map(|cycle| &cycle["timing"]).collect();
    assert_eq!(timings, ["lazy", "type_only", "type_only", "type_only"]);
}

#[test]
fn a_submodule_and_the_unused_files_of_a_namespace_make_no_ring() {
    let project = Scratch::new(&[
        ("src/lib.rs", "mod cart;\npub struct Price;\n"),
        ("src/cart.rs", "use crate::Price;\n"),
        ("A.cs", "using Shop;\nnamespace Web { class Page { Cart cart; } }\n"),
        ("B.cs", "namespace Shop { class Cart {} }\n"),
        ("C.cs", "using Web;\nnamespace Shop { class Till { Page page; } }\n"),
    ]);
    assert_eq!(project.json("cycles")["cycles"], serde_json::json!([]));
}

#[test]
fn a_very_long_ring_is_cut() {
    let project = Scratch::new(&[]);
    (0..300).for_each(|file| project.write(format!("m{file}.py"), format!("import m{}\n", (file + 1) % 300)));
    let text = project.ask("cycles");
    assert!(text.starts_with("ring of 300 files:\n") && text.ends_with("  and 250 more\n"), "{text}");
}
