//! `callers`, `callees`, `impact`, `deps` and `dependents`.

use super::{items, session, shop};
use crate::support::{Scratch, snapshot};

const SHAPES: &str = "\
import math

class Shape:
    def __init__(self, name):
        self.name = name
    def area(self): ...
    def report(self):
        return self.area()

class Circle(Shape):
    def area(self):
        super().area()
        return math.pow(radius(), 2)

class Plot:
    def area(self): ...
    def water(self): ...

def radius():
    return 1
";

const MAIN: &str = "\
from shapes import Circle, Plot, Shape, radius

def measure(shape: Shape):
    return shape.area()

def guess(thing):
    thing.water()
    mystery(radius)
    return thing.area()

def main():
    measure(Circle('c'))

main()
";

fn shapes() -> Scratch {
    Scratch::new(&[("shapes.py", SHAPES), ("main.py", MAIN)])
}

#[test]
fn two_call_sites_take_under_600_bytes() {
    let project = shop();
    project.write(
        "shop/gift.py",
        "from shop.model import make_item\n\ndef wrap(key):\n    box = make_item(key + '-box')\n",
    );
    let answer = project.ask("callers make_item");
    assert!(answer.contains("shop/gift.py:4  box = make_item(key + '-box')\n"), "{answer}");
    assert!(answer.contains("shop/store/shelf.py:8  found = make_item(key)\n"), "{answer}");
    assert!(answer.len() < 600, "{answer}");
}

#[test]
fn callers_show_their_doubt() {
    let commands = [
        "callers Circle.area",
        "callers area",
        "callers area --limit 2",
        "callers water",
        "callers __init__",
        "callers radius main",
        "callers Shape --kind inheritance par",
        "callers guess",
        "callers measure --json",
    ];
    snapshot("dropin_callers", &session(&shapes(), &commands));
}

#[test]
fn callees_mark_what_is_not_resolved() {
    let commands =
        ["callees guess Circle.area", "callees guess --limit 1", "callees radius Circle", "callees measure --json"];
    snapshot("dropin_callees", &session(&shapes(), &commands));
}

#[test]
fn impacts() {
    let commands = [
        "impact Circle.area",
        "impact radius --depth 5",
        "impact radius --depth 2 --detailed --kind call",
        "impact Shape.area --limit 1",
        "impact shapes.py --detailed",
        "impact main --json",
        "impact main --depth 0",
        "impact main --kind calls",
        "trace Plot.area",
        "path main radius",
        "path measure radius",
        "path main __init__",
        "info water --json",
    ];
    snapshot("dropin_impact", &session(&shapes(), &commands));
}

#[test]
fn imports_out_and_in() {
    let project = shop();
    project.write("go/a.go", "package cart\nfunc A() { B() }\n");
    project.write("go.mod", "module example.com/shop\n");
    project.write("main.go", "package main\nimport cart \"example.com/shop/go\"\nfunc main() { cart.A() }\n");
    project.write("go/b.go", "package cart\nfunc B() {}\n");
    let commands = [
        "deps shop/checkout.py",
        "deps shop.wiring",
        "deps shop/store/",
        "deps shop.model",
        "dependents shop.model",
        "dependents shelf --limit 1",
        "dependents lazy",
        "dependents shop/checkout.py --json",
        "deps go/a.go",
        "dependents go/b.go",
        "deps main.go",
        "dependents example.com/shop/go",
        "deps shop.modle",
    ];
    snapshot("dropin_imports", &session(&project, &commands));
}

#[test]
fn the_limit_that_is_suggested_shows_everything() {
    let callers: String = (0..80).map(|number| format!("def f{number}():\n    target()\n")).collect();
    let project = Scratch::new(&[("a.py", &format!("def target(): ...\n{callers}"))]);
    assert!(project.ask("callers target").ends_with("not shown: 30 more (--limit 80)\n"));
    assert_eq!(items(&project.json("callers target --limit 80")["results"][0]["callers"]).len(), 80);
    assert!(!project.ask("callers target --limit 80").contains("not shown"));
}

#[test]
fn an_added_edited_or_deleted_caller_shows_at_once() {
    let project = shop();
    let count = || items(&project.json("callers unused")["results"][0]["callers"]).len();
    assert_eq!(count(), 0);
    project.write("new.py", "from shop.checkout import unused\nunused()\n");
    assert_eq!(count(), 1);
    project.write("new.py", "from shop.checkout import unused\nunused()\nunused()\n");
    assert_eq!(count(), 2);
    project.remove("new.py");
    assert_eq!(count(), 0);
}

#[test]
fn a_functions_own_clauses_are_not_its_callers() {
    let code =
        "defmodule Cart do\n  def total([]), do: 0\n  def total(_), do: 1\n  def show(items), do: total(items)\nend\n";
    let answer = Scratch::new(&[("cart.ex", code)]).ask("callers total");
    assert!(answer.contains("cart.ex:4") && !answer.contains("do: 0") && !answer.contains("do: 1"), "{answer}");
}

#[test]
fn a_partly_computed_key_likely_leads_to_all_that_fit_it() {
    let views = "from django.shortcuts import render\ndef mail(request, kind):\n    \
        render(request, f'mails/{kind}-subject.html')\n    render(request, f'{kind}.html')\n";
    let templates = ["mails/alert-subject", "mails/report-subject", "mails/alert-body"];
    let project = Scratch::new(&[("requirements.txt", "django\n"), ("views.py", views)]);
    templates.iter().for_each(|name| project.write(format!("templates/{name}.html"), "{{ one }}\n"));
    let calls = |name| project.ask(&format!("callers {name}.html")).matches("views.py:").count();
    assert_eq!(["alert-subject", "report-subject", "alert-body"].map(calls), [1, 1, 0]);
    assert!(project.ask("callers alert-subject.html").contains("?]  render(request, f'mails/"));
}

#[test]
fn what_outside_code_may_call_is_not_said_to_have_no_callers() {
    let code = "from dep import Base\nclass Job(Base):\n    def hook(self): ...\n\
        class Plain:\n    def __len__(self): ...\n    def idle(self): ...\n";
    let java = "import dep.Base;\nclass Task extends Base { @Override public void handle() {} }\n";
    let project = Scratch::new(&[("a.py", code), ("Task.java", java)]);
    for (name, caller) in [("hook", "possible_base"), ("__len__", "language"), ("handle", "base")] {
        assert_eq!(project.json(&format!("callers {name}"))["results"][0]["outside_caller"], caller);
        assert!(project.ask(&format!("callers {name}")).contains("(none for certain)"));
    }
    assert!(project.ask("callers idle").contains("(none found)"));
}
