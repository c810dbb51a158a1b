//! What a review says became of each symbol, and of the files and notes around them.

use super::{SHOP, committed, edit, rows};
use crate::support::{Scratch, snapshot};

fn changes(project: &Scratch) -> Vec<String> {
    rows(&project.json("review")["changed"], &["change", "qualified_name"])
}

#[test]
fn a_rename_and_a_new_parameter_as_text() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "def gross", "def with_tax");
    edit(&project, "shop/prices.py", "price, percent)", "price, percent, floor)");
    snapshot("review_rename_and_parameter", &project.ask("review"));
}

#[test]
fn each_kind_of_change() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "TAX = 0.2\n", "");
    edit(&project, "shop/prices.py", "def gross(price):\n    return price * (1 + TAX)\n", "");
    project.write(
        "shop/tax.py",
        "import math\nimport os\nimport re\n\n\ndef gross(price):\n    return price * (1 + TAX)\n",
    );
    edit(&project, "shop/prices.py", "def discount", "def reduced");
    edit(&project, "shop/cart.py", "def total(self)", "def total(self, rounded=False)");
    edit(&project, "shop/cart.py", ", 10)\n", ", 20)\n\n\nclass Till:\n    def ring(self):\n        pass\n");
    let expected =
        ["removed TAX", "renamed reduced", "moved gross", "signature Cart.total", "body Cart.on_sale", "added Till"];
    assert_eq!(changes(&project), expected);
    let changed = &project.json("review")["changed"];
    assert_eq!(changed[2]["was"]["id"], "symbol:shop/prices.py:gross");
    assert_eq!(changed[3]["old_signature"], "def total(self)");
}

#[test]
fn members_follow_a_renamed_class() {
    let project = committed(SHOP);
    edit(&project, "shop/cart.py", "class Cart", "class Basket");
    edit(&project, "shop/cart.py", ", 10)", ", 20)");
    assert_eq!(changes(&project), ["renamed Basket", "body Basket.on_sale"]);
}

#[test]
fn moved_lines_and_docstrings_change_no_symbol_but_indentation_does() {
    let project = committed(&[("m.py", "def f(a):\n    \"\"\"One.\"\"\"\n    if a:\n        a()\n        a()\n")]);
    edit(&project, "m.py", "def f(a):\n    \"\"\"One.", "# Above.\n\ndef f(\n    a,\n):\n    \"\"\"Two.");
    assert_eq!(changes(&project), [""; 0]);
    edit(&project, "m.py", "a()\n        a()", "a()\n    a()");
    assert_eq!(changes(&project), ["body f"]);
}

#[test]
fn text_is_paged_and_the_check_counts_every_page() {
    let calls = format!("from lib import f\n{}", "f()\n".repeat(60));
    let project = committed(&[("lib.py", "def f():\n    pass\n"), ("use.py", &calls)]);
    edit(&project, "lib.py", "f()", "f(a)");
    let first = project.ask("review --max-chars 600");
    assert!(first.starts_with("60 broken") && first.contains("more: --pages 2-") && first.len() < 700, "{first}");
    assert_eq!(project.run("review --max-chars 600 --pages 3 --check").code, 1);
    assert_eq!(project.run("review --pages 9").code, 1);
    assert_eq!(project.json("review --max-chars 600")["broken"].as_array().unwrap().len(), 60);
}

#[test]
fn files_that_usually_change_too() {
    let project = committed(SHOP);
    for round in 3..6 {
        edit(&project, "shop/prices.py", &format!("0.{}", round - 1), &format!("0.{round}"));
        project.write("docs/tax.md", round.to_string());
        project.commit();
    }
    edit(&project, "shop/prices.py", "0.5", "0.6");
    let companions = || rows(&project.json("review")["companions"], &["path", "with", "together", "of"]);
    assert_eq!(companions(), ["docs/tax.md shop/prices.py 3 4"]);
    project.write("docs/tax.md", "6");
    assert_eq!(companions(), [""; 0]);
}

#[test]
fn only_notes_that_this_change_made_stale() {
    let project = committed(SHOP);
    for symbol in ["TAX", "gross", "discount"] {
        project.ask(&format!("remember --path shop/prices.py --symbol {symbol} --summary 'About {symbol}'"));
    }
    edit(&project, "shop/prices.py", "0.2", "0.3");
    project.commit();
    edit(&project, "shop/prices.py", "1 + TAX", "TAX + 1");
    assert_eq!(rows(&project.json("review")["stale_notes"], &["summary"]), ["About gross"]);
}
