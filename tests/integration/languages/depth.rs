//! Deep nesting and long chains, in every language, on the real binary's stacks.

use crate::support::Scratch;

const DEPTH: usize = 3000;

/// An extension, a file with a place for an expression or statements, and the sign of member access.
const LANGUAGES: [(&str, &str, &str); 15] = [
    ("c", "int first() { a = HERE; }", "."),
    ("cpp", "int first() { auto a = HERE; }", "."),
    ("cs", "class A { void first() { var a = HERE; } }", "."),
    ("go", "package a\nfunc first() { a := HERE }", "."),
    ("java", "class A { void first() { var a = HERE; } }", "."),
    ("js", "function first() { let a = HERE; }", "."),
    ("kt", "fun first() { val a = HERE }", "."),
    ("php", "<?php function first() { $a = HERE; }", "->"),
    ("py", "def first(): a = HERE", "."),
    ("rb", "def first\n a = HERE\nend", "."),
    ("rs", "fn first() { let a = HERE; }", "."),
    ("scala", "def first() = { val a = HERE }", "."),
    ("swift", "func first() { let a = HERE }", "."),
    ("ts", "function first() { let a = HERE; }", "."),
    ("tsx", "function first() { let a = HERE; }", "."),
];

/// Line breaks keep the files from being skipped as minified.
fn shapes(dot: &str) -> [String; 7] {
    let nested = |open: &str, close: &str| format!("({}first(){})", open.repeat(DEPTH), close.repeat(DEPTH));
    [
        nested("(\n", ")\n"),
        nested("[\n", "]\n"),
        nested("{\n", "}\n"),
        nested("first(\n", ")\n"),
        nested("", &format!("{dot}first(\n)")),
        nested("first() +\n", ""),
        nested("first(\n", ""),
    ]
}

#[test]
fn no_depth_overflows_a_stack() {
    for (extension, template, dot) in LANGUAGES {
        let scratch = Scratch::new(&[]);
        let shapes = shapes(dot);
        for (index, shape) in shapes.iter().enumerate() {
            scratch.write(format!("p{index}/deep.{extension}"), template.replace("HERE", shape) + "\n");
        }
        assert_eq!(scratch.json("doctor --tune")["indexed_files"], shapes.len(), "{extension}");
        assert!(scratch.ask("impact first").contains("first"), "{extension}");
        assert!(scratch.ask(&format!("languages tree p0/deep.{extension}")).len() < 100_000, "{extension}");
    }
}
