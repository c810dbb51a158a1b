//! What a review must not call broken.

use super::{CART, PRICES, SHOP, assert_findings, committed, edit};

#[test]
fn a_rename_that_is_carried_through() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "gross", "with_tax");
    edit(&project, "shop/cart.py", "gross", "with_tax");
    edit(&project, "shop/cart.py", "Cart", "Basket");
    edit(&project, "tests/test_cart.py", "Cart", "Basket");
    assert_findings(&project, &[], &[]);
}

#[test]
fn layout_and_comments() {
    let project = committed(SHOP);
    project.write("shop/prices.py", format!("# Prices.\n{}", PRICES.replace("    ", "\t")));
    project.write(
        "shop/cart.py",
        CART.replace("    ", "  ").replace("(self.total(), 10)", "(\n      self.total(),  # net\n      10,\n    )"),
    );
    assert_findings(&project, &[], &[]);
}

#[test]
fn what_was_broken_before() {
    let user = "from lib import f, gone\n\ndef use():\n    gone()\n    f()\n";
    let project = committed(&[("lib.py", "def f(a):\n    pass\n"), ("use.py", user)]);
    edit(&project, "lib.py", "f(a)", "f(a, b)");
    project.write("use.py", format!("# Moved down.\n{}", user.replace("    ", "  ")));
    assert_findings(&project, &[], &[]);

    project.write("lib.py", "def g(a):\n    pass\n");
    project.write("use.py", user.replace("f,", "g,").replace("f()", "g()"));
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_move_that_leaves_a_re_export() {
    let project = committed(SHOP);
    project.write("shop/costs.py", PRICES);
    project.write("shop/prices.py", "from shop.costs import discount, gross\n");
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_file_that_moves_with_its_imports() {
    let project = committed(SHOP);
    project.git("mv shop/prices.py shop/costs.py");
    edit(&project, "shop/cart.py", "shop.prices", "shop.costs");
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_method_that_moves_up_to_a_base() {
    let method = "    def help(self):\n        return 1\n";
    let code = |in_base, in_sub| {
        format!("class Base:\n    a = 1\n{in_base}\nclass Sub(Base):\n    b = 1\n{in_sub}\nSub().help()\n")
    };
    let project = committed(&[("m.py", &code("", method))]);
    project.write("m.py", code(method, ""));
    assert_findings(&project, &[], &[]);

    project.write("m.py", code(method, method));
    project.commit();
    project.write("m.py", code(method, ""));
    assert_findings(&project, &[], &["m.py 9 rebound"]);
}

#[test]
fn own_code_that_gives_way_to_a_dependency() {
    let own = "def dumps(value):\n    return str(value)\n\nclass Path:\n    def exists(self):\n        return True\n";
    let user = "from compat import Path, dumps\n\ndumps(1)\nplace = Path()\nplace.exists()\n";
    let project = committed(&[("compat.py", own), ("use.py", user)]);
    let imports = "from json import dumps\nfrom pathlib import Path\n";
    project.write("compat.py", imports);
    assert_eq!(project.run("review --check").code, 0, "{}", project.ask("review"));

    project.remove("compat.py");
    edit(&project, "use.py", "from compat import Path, dumps\n", imports);
    assert_eq!(project.run("review --check").code, 0, "{}", project.ask("review"));
}

#[test]
fn an_override_of_a_dependency_that_is_dropped() {
    let code = "from orm import Model\n\nclass User(Model):\n    name = 1\n\n    def save(self):\n        super().save()\n\nUser().save()\n";
    let project = committed(&[("m.py", code)]);
    edit(&project, "m.py", "    def save(self):\n        super().save()\n", "");
    assert_findings(&project, &[], &["m.py 7 dangling"]);
}

#[test]
fn an_annotation_that_is_dropped() {
    let code = "class A:\n    def go(self):\n        pass\n\nclass B:\n    def go(self):\n        pass\n\ndef use(a: A):\n    a.go()\n";
    let project = committed(&[("m.py", code)]);
    edit(&project, "m.py", "a: A", "a");
    assert_findings(&project, &[], &[]);
}

#[test]
fn members_of_a_renamed_class_are_not_blamed() {
    let project =
        committed(&[SHOP, &[("use.py", "from shop.cart import Cart\ncart = Cart([])\ncart.total()\n")]].concat());
    project.remove("tests/test_cart.py");
    edit(&project, "shop/cart.py", "class Cart", "class Basket");
    assert_findings(&project, &["use.py 1 import", "use.py 2 dangling"], &[]);
}

#[test]
fn a_language_that_does_not_mind_the_number_of_arguments() {
    let project =
        committed(&[("a.js", "function f(a) {}\nf(1);\n"), ("b.ts", "export function g(a: number) {}\ng(1);\n")]);
    edit(&project, "a.js", "f(a)", "f(a, b)");
    assert_findings(&project, &[], &[]);
    edit(&project, "b.ts", "a: number", "a: number, b: number");
    assert_findings(&project, &["b.ts 2 arguments"], &[]);
}

#[test]
fn a_guess_at_a_class_that_nobody_names() {
    let project = committed(&[
        ("old.py", "class Legacy:\n    def frobnicate(self):\n        pass\n"),
        ("use.py", "def use(thing):\n    thing.frobnicate()\n"),
    ]);
    project.remove("old.py");
    assert_findings(&project, &[], &[]);
}

#[test]
fn new_code_that_calls_what_only_overrides_take() {
    let code = "class Base:\n    def show(self):\n        pass\n\nclass Field(Base):\n    def show(self, hidden=False):\n        pass\n";
    let project = committed(&[("m.py", code)]);
    project.write("m.py", format!("{code}\ndef use(field: Base):\n    field.show(hidden=True)\n"));
    assert_findings(&project, &[], &["m.py 10 arguments"]);
}

#[test]
fn a_decorated_function_s_calls_are_only_suspect() {
    let user = "from lib import f\n\ndef use():\n    f(1)\n    f()\n";
    let project = committed(&[("lib.py", "@inject\ndef f(a):\n    pass\n"), ("use.py", user)]);
    edit(&project, "lib.py", "f(a)", "f(a, b)");
    assert_findings(&project, &[], &["use.py 4 arguments"]);
}

#[test]
fn new_code_that_does_not_fit_a_guess() {
    let project = committed(&[("a.py", "class Index:\n    def reopen(self): ...\n")]);
    project.write("b.py", "def read(file):\n    file.reopen('rb')\n");
    assert_findings(&project, &[], &[]);
}

#[test]
fn what_a_function_hands_out_is_wrapped() {
    let hook =
        "import { reactive } from 'dep';\nexport function useCart() {\n  function drop() {}\n  return { drop };\n}\n";
    let project =
        committed(&[("cart.ts", hook), ("page.ts", "import { useCart } from './cart';\nuseCart().drop();\n")]);
    edit(&project, "cart.ts", "{ drop }", "reactive({ drop })");
    assert_findings(&project, &[], &["page.ts 2 dangling"]);
    edit(&project, "cart.ts", "reactive({ drop })", "{ remove: drop }");
    assert_findings(&project, &["page.ts 2 dangling"], &[]);
}

#[test]
fn a_column_serves_when_its_override_goes() {
    let schema =
        "ActiveRecord::Schema.define do\n  create_table \"stories\" do |t|\n    t.string \"title\"\n  end\nend\n";
    let model = "class Story < ApplicationRecord\n  def title = 1\n  def shout = title\nend\n";
    let project = committed(&[("Gemfile", "gem 'rails'\n"), ("db/schema.rb", schema), ("app/models/story.rb", model)]);
    edit(&project, "app/models/story.rb", "  def title = 1\n", "");
    assert_findings(&project, &[], &["app/models/story.rb 2 rebound"]);
}
