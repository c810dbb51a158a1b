//! The ways to name a symbol, and what happens when a name matches several or none.

use proptest::prelude::*;

use super::{items, seeded, session, shop, text};
use crate::support::{Scratch, snapshot};

fn id_of(project: &Scratch, name: &str) -> String {
    text(&project.json(&format!("symbol '{name}'"))["results"][0]["symbol"]["id"]).to_owned()
}

#[test]
fn every_form_names_the_same_symbol() {
    let (project, id) = (shop(), "symbol:shop/model.py:Item.gross");
    let absolute = format!("{}:gross", project.root().join("shop/model.py").display());
    let by_name =
        ["gross", "gross()", "Item.gross", "Item::gross", "Item#gross", "model.Item.gross", "shop.model.Item.gross"];
    let by_path = [
        "shop/model.py:Item.gross",
        "./shop/model.py:gross",
        "model.py:gross",
        "shop/model.py::Item::gross",
        &absolute,
    ];
    let by_line = ["shop/model.py:20", "shop/model.py:22", "shop/model.py:21:9", "shop/model.py:20-22::Item.gross", id];
    for name in by_name.iter().chain(&by_path).chain(&by_line) {
        assert_eq!(id_of(&project, name), id, "{name}");
    }
}

#[test]
fn a_wrong_qualifier_is_not_ignored() {
    let project = shop();
    for name in ["Record.gross", "store.Item.gross", "tem.gross", "shop/checkout.py:gross", "shop/model.py:2", "Gross"]
    {
        let run = project.run(&format!("symbol {name}"));
        assert_eq!((run.code, &*run.stdout), (1, ""), "{name}");
    }
}

#[test]
fn namespaces_packages_and_crates_qualify() {
    let project = Scratch::new(&[
        ("lib/Cart.java", "package com.shop;\nclass Cart { void total() {} }\n"),
        ("pkg/cart/sum.go", "package cart\ntype Cart struct{}\nfunc (c Cart) Total() {}\n"),
        ("Cargo.toml", "[package]\nname = \"till\"\n"),
        ("src/cart/mod.rs", "pub struct Basket;\nimpl Basket { pub fn sum(&self) {} }\n"),
    ]);
    assert_eq!(id_of(&project, "com.shop.Cart.total"), "symbol:lib/Cart.java:Cart.total");
    assert_eq!(id_of(&project, "cart.Cart.Total"), "symbol:pkg/cart/sum.go:Cart.Total");
    assert_eq!(id_of(&project, "crate::cart::Basket::sum"), "symbol:src/cart/mod.rs:Basket.sum");
    assert_eq!(id_of(&project, "till::cart::Basket"), "symbol:src/cart/mod.rs:Basket");
}

#[test]
fn a_package_qualifies_what_it_re_exports() {
    let project = shop();
    project.write("shop/__init__.py", "from shop.model import Item as Ware\nfrom shop.checkout import *\n");
    assert_eq!(id_of(&project, "shop.Ware.gross"), "symbol:shop/model.py:Item.gross");
    assert_eq!(id_of(&project, "shop.line_total"), "symbol:shop/checkout.py:line_total");
    assert_eq!(project.run("symbol shop.Record").code, 1);
}

#[test]
fn a_class_comes_before_its_constructors_and_product_code_before_tests() {
    let project = Scratch::new(&[
        ("Cart.java", "class Cart { Cart() {} Cart(int n) {} }\n"),
        ("a/test_total.py", "def total(): ...\n"),
        ("b.py", "def total(): ...\n"),
    ]);
    assert!(project.ask("symbol Cart").starts_with("### Cart  (Cart.java:1-1, class)"));
    assert_eq!(id_of(&project, "Cart.Cart"), "symbol:Cart.java:Cart.Cart");
    assert_eq!(id_of(&project, "total"), "symbol:b.py:total");
}

#[test]
fn ids_number_namesakes_and_survive_moved_lines() {
    let source = "class A { void f() {} \n void f(int x) {} \n void f(int x, int y) {} }\n";
    let project = Scratch::new(&[("A.java", source)]);
    let line_of = |id: &str| project.json(&format!("symbol '{id}'"))["results"][0]["symbol"]["start_line"].clone();
    assert_eq!(
        [line_of("symbol:A.java:A.f"), line_of("symbol:A.java:A.f#2"), line_of("symbol:A.java:A.f#3")],
        [1, 2, 3]
    );
    project.write("A.java", format!("\n\n{source}"));
    assert_eq!(line_of("symbol:A.java:A.f#2"), 4);
    assert_eq!(project.run("symbol 'symbol:A.java:A.f#4'").code, 1);
}

#[test]
fn an_implementation_has_no_rivals_in_its_declarations() {
    let project = Scratch::new(&[("a.h", "int f(void);\n"), ("b.c", "#include \"a.h\"\nint f(void) { return 1; }\n")]);
    assert_eq!(project.ask("symbol f"), "### f  (b.c:2-2, function)\n2\tint f(void) { return 1; }\n");
    assert_eq!(project.json("symbol a.h:f")["results"][0]["symbol"]["declaration"], true);
}

#[test]
fn a_file_that_is_named_is_read_though_ignored() {
    let project = Scratch::new(&[("node_modules/lib/a.py", "def hidden(): ...\n")]);
    assert_eq!(project.run("symbol hidden").code, 1);
    assert_eq!(id_of(&project, "node_modules/lib/a.py:hidden"), "symbol:node_modules/lib/a.py:hidden");
}

#[test]
fn a_name_never_reads_a_file_outside_the_project() {
    let project = Scratch::new(&[("a.py", "def f(): ...\n")]);
    std::fs::write(project.beside("outside.py"), "def secret(): ...\n").unwrap();
    for name in ["../outside.py:secret", "symbol:../outside.py:secret"] {
        assert_eq!(project.run(&format!("symbol {name}")).code, 1, "{name}");
    }
}

#[test]
fn several_matches_and_none() {
    let project = shop();
    project.write("shop/a_first.py", "class Till:\n    def checkout(self): ...\n");
    let commands = [
        "symbol checkout",
        "symbol make_itme Item Shelf.gross zzz",
        "symbol makeItem Item.describe",
        "symbol shop/model.py",
    ];
    snapshot("dropin_naming", &session(&project, &commands));
}

#[test]
fn every_exported_id_leads_back_to_its_symbol() {
    let source = "def é(): ...\ndef é(): ...\nclass A:\n    class A:\n        a = 1\n";
    let odd_path = if cfg!(windows) { "a b#2/é.py" } else { "a:b #2/é.py:3.py" };
    let project = Scratch::new(&[(odd_path, source), ("file/symbol.py", source)]);
    let symbols = project.json("export json")["symbols"].clone();
    assert_eq!(items(&symbols).len(), 10);
    for symbol in items(&symbols) {
        assert_eq!(&project.json(&format!("symbol '{}'", text(&symbol["id"])))["results"][0]["symbol"], symbol);
    }
}

#[test]
fn any_name_is_found_or_refused() {
    let project = shop();
    let piece = prop::sample::select(vec![
        "symbol:",
        "file:",
        "dir:",
        "shop/model.py",
        "Item",
        "gross",
        ":",
        "::",
        ".",
        "#",
        "2",
        "-",
        "/",
        "..",
        "é",
        "\\",
        " ",
        "99999999999",
    ]);
    let check = |pieces: Vec<&str>| {
        for command in ["impact", "dependents"] {
            let output = project.command(command).arg("--").arg(pieces.concat()).output().unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr);
            prop_assert!(output.status.success() || stderr.starts_with("codenav: no "), "{command}: {stderr}");
            prop_assert_eq!(output.stdout.is_empty(), !output.status.success());
        }
        Ok(())
    };
    seeded(80).run(&prop::collection::vec(piece, 0..6), check).unwrap();
}
