//! The tests among the code that a walk reached.

use rustc_hash::FxHashSet;

use super::reach::{Reach, Step};
use super::{TestCode, runners};
use crate::graph::walk::Node;
use crate::index::View;
use crate::model::{FileId, Symbol};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Test<'r> {
    /// A file, where tests have no names.
    pub node: Node,
    /// Its own step, or that of the class or the file around it.
    pub step: &'r Step,
}

impl Test<'_> {
    /// Whether it is only the class or the file around it that reaches the change.
    pub fn is_inside_step(&self) -> bool {
        self.node != self.step.node
    }

    pub fn is_likely(&self) -> bool {
        self.step.is_likely || self.is_inside_step()
    }

    pub fn distance(&self) -> usize {
        self.step.distance + usize::from(self.is_inside_step())
    }
}

/// The nearest first.
pub(crate) fn tests_in<'r>(view: &View, reach: &'r Reach) -> Vec<Test<'r>> {
    let test_code = TestCode::new(view);
    let mut tests = Vec::new();
    for step in &reach.steps {
        let nodes = match step.node {
            Node::Symbol(symbol) if view.definition(symbol).kind.is_type() => {
                let is_inside = |test: &Symbol| {
                    view.interface(test.file).ancestry(test.definition).any(|link| link == symbol.definition)
                };
                marked_in(view, &test_code, symbol.file).filter(is_inside).map(Node::Symbol).collect()
            }
            Node::Symbol(symbol) => Vec::from_iter(test_code.is_test(symbol).then_some(step.node)),
            Node::File(file) if is_one_test(view, &test_code, file) => vec![step.node],
            Node::File(file) if test_code.has_file(file) => {
                marked_in(view, &test_code, file).map(Node::Symbol).collect()
            }
            Node::File(_) => Vec::new(),
        };
        tests.extend(nodes.into_iter().map(|node| Test { node, step }));
    }
    tests.sort_by_key(|test| (test.distance(), test.is_likely(), test.node));
    let mut seen = FxHashSet::default();
    tests.retain(|test| seen.insert(test.node));
    tests
}

/// Whether a file is a test as a whole: test code with no named tests, whose runner does not need names.
pub(super) fn is_one_test(view: &View, test_code: &TestCode, file: FileId) -> bool {
    test_code.has_file(file) && marked_in(view, test_code, file).next().is_none() && !runners::needs_names(view, file)
}

/// A marked class counts only if nothing inside it is marked.
fn marked_in(view: &View, test_code: &TestCode, file: FileId) -> impl Iterator<Item = Symbol> + use<> {
    let interface = view.interface(file);
    let symbols = interface.definition_ids().map(|definition| Symbol { file, definition });
    let marked: Vec<_> = symbols.filter(|symbol| test_code.is_test(*symbol)).collect();
    let suites: FxHashSet<_> = marked.iter().flat_map(|test| interface.ancestry(test.definition).skip(1)).collect();
    marked.into_iter().filter(move |test| !suites.contains(&test.definition))
}
