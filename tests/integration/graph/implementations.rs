//! `implementations`.

use crate::support::{Scratch, snapshot};

const JOBS: &str = "package dock

type Runner interface{ Run() error }
type Job interface {
	Runner
	Stop()
}
type Mail struct{}
type Sweep struct{ Mail }
type Brake struct{}

func (Mail) Run() error { return nil }
func (Sweep) Stop()     {}
func (Brake) Stop()     {}
";

const SHAPES: &str = "interface Shape { int area(); }
class Box implements Shape { public int area() { return 1; } }
class Tall extends Box {}
class Cube extends Tall { public int area() { return 6; } }
class Maker {
    Shape make() { return new Shape() { public int area() { return 0; } }; }
}
";

#[test]
fn declared_structural_and_unnamed_ones_are_told_apart() {
    let traits = "trait Weigh {}\nstruct Parcel;\nimpl Weigh for Parcel {}\nimpl Weigh for String {}\n";
    let project =
        Scratch::new(&[("go.mod", "module dock"), ("job.go", JOBS), ("Shapes.java", SHAPES), ("lib.rs", traits)]);
    let text = project.ask("implementations Runner Job Runner.Run Shape Shape.area Weigh Maker");
    snapshot("graph_implementations", &text);
    assert!(project.ask("implementations Shape --limit 1").ends_with("not shown: 3 more (--limit 4)\n"));
}

#[test]
fn a_base_that_did_not_resolve_is_not_passed_over() {
    let project = Scratch::new(&[("a.py", "class Shape: ...\n"), ("b.py", "class Box(Shape): ...\n")]);
    let text = project.ask("implementations Shape");
    assert!(text.contains("b.py:1") && !text.contains("none"), "{text}");
}

#[test]
fn types_that_inherit_from_each_other_end_the_search() {
    let project = Scratch::new(&[("A.java", "class A extends B {}\nclass B extends A {}\n")]);
    assert_eq!(project.json("implementations A")["results"][0]["implementations"].as_array().unwrap().len(), 1);
}
