//! What a review must find.

use super::{SHOP, assert_findings, committed, edit, rows};

#[test]
fn arguments_that_no_longer_fit() {
    let calls = "from lib import f\nf(1)\nf(1, 2)\nf(1, b=2)\nf(*[1, 2])\nf(1, **{})\n";
    let project = committed(&[("lib.py", "def f(a, b=0):\n    pass\n"), ("use.py", calls)]);
    let reasons = |parameters: &str| {
        project.write("lib.py", format!("def f({parameters}):\n    pass\n"));
        rows(&project.json("review")["broken"], &["line", "reason"])
    };
    assert_eq!(reasons("a, b"), ["2 too few arguments: f needs b"]);
    assert_eq!(reasons("a, c=0"), ["4 unknown keyword: f has no parameter b"]);
    assert_eq!(reasons("a, *, b=0"), ["3 too many arguments: f takes at most 1, not 2"]);
    assert_eq!(reasons("*rest, **named"), [""; 0]);
    assert_eq!(reasons("a, b=0, c=0"), [""; 0]);
}

#[test]
fn a_constructor_is_called_through_its_class_and_subclasses() {
    let project = committed(
        &[SHOP, &[("gift.py", "from shop.cart import Cart\n\nclass Gift(Cart):\n    pass\n\nGift([])\n")]].concat(),
    );
    edit(&project, "shop/cart.py", "(self, prices)", "(self, prices, owner)");
    assert_findings(
        &project,
        &["gift.py 6 arguments", "tests/test_cart.py 5 arguments", "tests/test_cart.py 9 arguments"],
        &[],
    );
}

#[test]
fn sites_in_a_changed_file_are_followed_to_their_new_lines() {
    let project = committed(&[(
        "m.py",
        "def a():\n    return 1\n\ndef b():\n    missing()\n    return a()\n\ndef c():\n    return a()\n",
    )]);
    project.write(
        "m.py",
        "import os\n\n\n\ndef b():\n    missing()\n    return a()\n\ndef c():\n    return 1 + a(\n    )\n",
    );
    assert_findings(&project, &["m.py 7 dangling", "m.py 10 dangling"], &[]);
}

#[test]
fn new_code_is_checked_too() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "def gross", "def with_tax");
    edit(&project, "shop/cart.py", "gross", "with_tax");
    project.write("till.py", "from shop.prices import gross, discount\n\ngross(1)\ndiscount(1)\n");
    assert_findings(&project, &["till.py 1 import", "till.py 3 dangling", "till.py 4 arguments"], &[]);
}

#[test]
fn a_removed_import_or_re_export() {
    let files = [
        ("pkg/__init__.py", "from .core import run\n"),
        ("pkg/core.py", "def run():\n    pass\n"),
        ("app.py", "import pkg\nfrom pkg import run\n\nrun()\npkg.run()\n"),
    ];
    let project = committed(&files);
    project.write("pkg/__init__.py", "");
    assert_findings(&project, &["app.py 2 import", "app.py 4 dangling", "app.py 5 dangling"], &[]);

    project.git("checkout -q .");
    edit(&project, "app.py", "from pkg import run\n", "");
    assert_findings(&project, &["app.py 3 dangling"], &[]);
}

#[test]
fn a_removed_export() {
    let project = committed(&[
        ("lib.ts", "export function a() {}\nfunction b() {}\nexport { b };\nexport default class C {}\n"),
        ("index.ts", "export * from './lib';\n"),
        (
            "app.ts",
            "import { a } from './index';\nimport { b } from './lib';\nimport D from './lib';\na();\nb();\nnew D();\n",
        ),
    ]);
    for (path, old, new, line) in [
        ("lib.ts", "export function", "function", 1),
        ("index.ts", "export * from './lib';", "export {};", 1),
        ("lib.ts", "export { b };", "", 2),
    ] {
        edit(&project, path, old, new);
        assert_findings(&project, &[&format!("app.ts {line} import"), &format!("app.ts {} dangling", line + 3)], &[]);
        project.git("checkout -q .");
    }
    edit(&project, "lib.ts", "export default", "export");
    assert_findings(&project, &["app.ts 3 import"], &[]);
    edit(&project, "lib.ts", "class C {}", "class C {}\nexport default wrap(C);");
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_manifest_that_no_longer_leads_to_a_module() {
    let project = committed(&[
        ("tsconfig.json", r#"{"compilerOptions": {"baseUrl": ".", "paths": {"@/*": ["src/*"]}}}"#),
        ("src/lib.ts", "export function a() {}\n"),
        ("src/app.ts", "import { a } from '@/lib';\n"),
    ]);
    edit(&project, "tsconfig.json", "@/*", "~/*");
    assert_findings(&project, &[], &["src/app.ts 1 import"]);
}

#[test]
fn a_removed_base_class() {
    let code = "class Base:\n    def help(self):\n        pass\n\nclass Sub(Base):\n    pass\n";
    let project = committed(&[("m.py", code), ("use.py", "from m import Base, Sub\nSub().help()\nBase().help()\n")]);
    edit(&project, "m.py", "Sub(Base)", "Sub");
    assert_findings(&project, &["use.py 2 dangling"], &[]);
}

#[test]
fn a_prototype_with_no_implementation_left() {
    let project = committed(&[
        ("add.h", "int add(int a, int b);\n"),
        ("add.c", "#include \"add.h\"\nint one(void) { return 1; }\nint add(int a, int b) { return a + b; }\n"),
        ("main.c", "#include \"add.h\"\nint main(void) { return add(1, 2); }\n"),
    ]);
    edit(&project, "add.c", "int add(int a, int b) { return a + b; }\n", "");
    assert_findings(&project, &["main.c 2 dangling"], &[]);
}

#[test]
fn stubs_or_an_interface_with_no_implementation_left() {
    let stubs = "export function f(a: string): void;\nexport function f(a: number): void;\n";
    let class = "interface Task { run(): void }\nclass Job implements Task {\n  run() {}\n}\nnew Job().run();\n";
    let project = committed(&[
        ("f.ts", &format!("{stubs}export function f(a: any) {{}}\n")),
        ("use.ts", "import { f } from './f';\nexport function use(a: any) { f(a); }\n"),
        ("job.ts", class),
    ]);
    project.write("f.ts", stubs);
    edit(&project, "job.ts", "run() {}", "start() {}");
    assert_findings(&project, &["job.ts 5 dangling", "use.ts 2 dangling"], &["job.ts 3 override"]);
}

#[test]
fn a_namesake_elsewhere_does_not_hide_a_lost_method() {
    let other = "class Report:\n    def total(self):\n        return 0\n";
    let project = committed(&[SHOP, &[("shop/report.py", other)]].concat());
    edit(&project, "shop/cart.py", "def total", "def sum_up");
    assert_findings(&project, &["shop/cart.py 12 dangling", "tests/test_cart.py 5 dangling"], &[]);
}

#[test]
fn a_finding_that_rests_on_a_guess_is_a_warning() {
    let project = committed(&[(
        "m.py",
        "class A:\n    def frobnicate(self):\n        pass\n\ndef use(thing):\n    thing.frobnicate()\n",
    )]);
    edit(&project, "m.py", "frobnicate(self)", "frobnicate(self, how)");
    assert_findings(&project, &[], &["m.py 6 arguments"]);
    edit(&project, "m.py", "def frobnicate", "def tweak");
    assert_findings(&project, &[], &["m.py 6 dangling"]);
}

#[test]
fn overloads() {
    let library =
        "class Lib {\n  static void f(int a) {}\n  static void f(String a) {}\n  static void f(int a, int b) {}\n}\n";
    let user = "class Use {\n  void go() {\n    Lib.f(1);\n    Lib.f(\"a\");\n    Lib.f(1, 2);\n  }\n}\n";
    let project = committed(&[("Lib.java", library), ("Use.java", user)]);
    edit(&project, "Lib.java", "  static void f(int a, int b) {}\n", "");
    assert_findings(&project, &["Use.java 5 arguments"], &[]);

    project.write("Lib.java", library.replace("  static void f(int a) {}\n", ""));
    assert_findings(&project, &[], &["Use.java 3 rebound"]);

    project.write("Lib.java", library.replace("{\n", "{\n  static void f() {}\n"));
    assert_findings(&project, &[], &[]);
}

#[test]
fn methods_that_no_longer_override() {
    let shape = "interface Shape {\n  int area();\n}\n";
    let square = "class Square implements Shape {\n  public int area() { return 1; }\n}\n";
    let project = committed(&[("Shape.java", shape), ("Square.java", square)]);
    edit(&project, "Shape.java", "area", "size");
    assert_findings(&project, &["Square.java 2 override"], &[]);
    edit(&project, "Square.java", "area", "size");
    assert_findings(&project, &[], &[]);
    project.write("Shape.java", shape);
    assert_findings(&project, &[], &["Square.java 2 override"]);
    project.write("Square.java", "class Square implements Shape {\n}\n");
    assert_findings(&project, &[], &["Square.java 1 override"]);
}

#[test]
fn an_override_that_no_longer_takes_what_its_base_does() {
    let project = committed(&[(
        "m.py",
        "class A:\n    def go(self, a):\n        pass\n\nclass B(A):\n    def go(self, x):\n        pass\n",
    )]);
    edit(&project, "m.py", "(self, a)", "(self, a, b=0)");
    assert_findings(&project, &[], &["m.py 6 override"]);
}

#[test]
fn a_new_syntax_error_is_a_warning() {
    let project = committed(SHOP);
    edit(&project, "shop/prices.py", "/ 100\n", "/ 100 +* )\n");
    assert_findings(&project, &[], &["shop/prices.py 9 syntax"]);
}

#[test]
fn sites_that_never_resolved_are_counted() {
    let code = "class A:\n    def tweak(self):\n        pass\n\nclass B:\n    def tweak(self):\n        pass\n\ndef use(thing):\n    thing.tweak()\n";
    let project = committed(&[("m.py", code)]);
    edit(&project, "m.py", "class A:\n    def tweak", "class A:\n    def adjust");
    assert_findings(&project, &[], &[]);
    assert_eq!(rows(&project.json("review")["unjudged"], &["name", "sites"]), ["tweak 1"]);
}
