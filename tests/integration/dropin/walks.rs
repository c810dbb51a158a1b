//! `trace`, `path` and `impact --depth` on graphs of awkward shapes.

use super::items;
use crate::support::Scratch;

/// Functions `f0`, `f1`, ... in which `fN` calls those that `callees(N)` gives.
fn graph<I: IntoIterator<Item = usize>>(size: usize, callees: impl Fn(usize) -> I) -> Scratch {
    let function = |number| {
        let calls: String = callees(number).into_iter().map(|callee| format!("    f{callee}()\n")).collect();
        format!("def f{number}():\n    pass\n{calls}")
    };
    Scratch::new(&[("graph.py", &(0..size).map(function).collect::<String>())])
}

fn chains(answer: &str) -> Vec<String> {
    answer.lines().skip(1).map(|line| line.replace(" -[call]-> ", " ")).collect()
}

#[test]
fn depth_is_shared_between_the_sides() {
    let line = graph(5, |number| (number < 4).then_some(number + 1));
    assert_eq!(chains(&line.ask("trace f2")), ["f1 f2 f3"]);
    assert_eq!(chains(&line.ask("trace f2 --depth 4")), ["f0 f1 f2 f3"]);
    assert_eq!(chains(&line.ask("trace f2 --depth 9")), ["f0 f1 f2 f3 f4"]);
    assert_eq!(chains(&line.ask("trace f0")), ["f0 f1 f2"]);
    assert_eq!(chains(&line.ask("trace f2 --direction down --depth 2")), ["f2 f3"]);
    assert_eq!(line.ask("path f0 f4 --depth 4"), "f0 -> f4: no chains (0 paths)\n");
    assert_eq!(chains(&line.ask("path f0 f4 --depth 5")), ["f0 f1 f2 f3 f4"]);
}

#[test]
fn mutual_recursion_shows_both_ways() {
    assert_eq!(chains(&graph(2, |number| [0, 1, 1 - number]).ask("trace f0")), ["f0 f1", "f1 f0"]);
}

#[test]
fn a_few_chains_spread_over_the_direct_neighbours() {
    let star = graph(21, |number| if number == 0 { 11..21 } else { 0..usize::from(number <= 10) });
    let shown = chains(&star.ask("trace f0 --max-paths 10"));
    assert_eq!(shown[10], "not shown: 90 paths (max_paths=10)");
    for neighbour in (1..=20).map(|number| format!("f{number}")) {
        assert!(shown.iter().any(|chain| chain.split(' ').any(|node| node == neighbour)), "{neighbour} in {shown:?}");
    }
    assert_eq!(chains(&star.ask("trace f0")).len(), 100);
}

#[test]
fn a_dense_cyclic_graph_stays_bounded() {
    let complete = graph(40, |_| 0..40);
    let shown = chains(&complete.ask("trace f0 --depth 20 --max-paths 5"));
    assert_eq!(shown.len(), 6);
    assert!(shown[..5].iter().all(|chain| chain.split(' ').count() == 20), "{shown:?}");
    assert!(shown[5].starts_with("not shown: at least "), "{shown:?}");
    assert!(complete.ask("trace f0").ends_with(&format!("not shown: {} paths (max_paths=100)\n", 39 * 38 - 100)));
    assert!(complete.ask("info f0").len() < 20_000);
    assert_eq!(items(&complete.json("impact f0 --depth 1000000")["results"][0]["dependents"]).len(), 40);
}

#[test]
fn shortest_chains_are_counted_without_being_listed() {
    // Layers of four, each calling all of the next: 4^N chains across N inner layers.
    let layers = graph(4 * 40, |number| (number / 4 * 4 + 4..number / 4 * 4 + 8).filter(|callee| *callee < 4 * 40));
    let answer = layers.ask("path f0 f44 --depth 12 --max-paths 2");
    assert!(answer.ends_with(&format!("not shown: {} paths (max_paths=2)\n", 4_usize.pow(10) - 2)), "{answer}");
    assert!(layers.ask("path f0 f159 --depth 40 --max-paths 2").contains("not shown: at least "));
}

#[test]
fn a_very_long_chain_is_walked_to_its_end() {
    let line = graph(1500, |number| (number < 1499).then_some(number + 1));
    assert_eq!(line.ask("path f0 f1499 --depth 9999").matches("->").count(), 1500);
    assert_eq!(line.ask("trace f0 --depth 9999 --max-paths 1").matches("->").count(), 1499);
    assert_eq!(items(&line.json("impact f1499 --depth 9999")["results"][0]["dependents"]).len(), 1499);
}

#[test]
fn namesakes_on_chains_are_told_apart() {
    let project = Scratch::new(&[
        ("a.py", "import b\nclass A:\n    def run(self):\n        step()\ndef step():\n    b.step()\n"),
        ("b.py", "def step(): ...\ndef run(): ...\n"),
    ]);
    assert_eq!(project.ask("trace a.step"), "step:\nA.run -[call]-> a.py:step -[call]-> b.py:step\n");
}
