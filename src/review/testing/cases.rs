//! Tests as a runner knows them: a method under each class that runs it, which need not be the class that declares it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Test;
use crate::graph::walk::Node;
use crate::language::Pattern;
use crate::model::{FileId, Marks, Symbol};
use crate::resolve::Resolver;
use crate::review::heritage::{Heirs, outside_bases};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Case {
    /// The file that the runner finds it in.
    pub file: FileId,
    pub suite: Option<Symbol>,
    /// Without one, it is the whole of the suite, or else of the file.
    pub test: Option<Symbol>,
}

impl Case {
    pub fn whole(file: FileId) -> Self {
        Self { file, suite: None, test: None }
    }

    fn in_suite(suite: Symbol, test: Option<Symbol>) -> Self {
        Self { file: suite.file, suite: Some(suite), test }
    }
}

struct Suites<'r, 'v> {
    resolver: &'r Resolver<'v>,
    heirs: Heirs<'v>,
    /// Remembers [`Self::is_collected`].
    collected: FxHashMap<Symbol, bool>,
}

/// In the order of the tests, each once.
pub(super) fn cases_of(resolver: &Resolver, tests: &[Test]) -> Vec<Case> {
    let owners = tests.iter().filter_map(|test| resolver.owner(test.node.symbol()?));
    let mut suites = Suites { resolver, heirs: Heirs::of(resolver, owners.collect()), collected: FxHashMap::default() };
    let mut cases: Vec<_> = tests.iter().flat_map(|test| suites.cases(test)).collect();
    let mut seen = FxHashSet::default();
    cases.retain(|case| seen.insert(*case));
    cases
}

impl Suites<'_, '_> {
    fn cases(&mut self, test: &Test) -> Vec<Case> {
        let (resolver, view) = (self.resolver, self.resolver.view());
        let Node::Symbol(symbol) = test.node else { return vec![Case::whole(test.node.file())] };
        let definition = view.definition(symbol);
        if definition.kind.is_type() {
            return vec![Case::in_suite(symbol, None)];
        }
        let Some(class) = test.heir.or_else(|| resolver.owner(symbol)) else {
            return vec![Case { file: symbol.file, suite: None, test: Some(symbol) }];
        };
        let inherits = |heir| resolver.members(heir).iter().all(|own| view.definition(*own).name != definition.name);
        let mut suites = vec![class];
        suites.extend(self.heirs.below(class, inherits).into_iter().map(|(heir, _)| heir));
        suites.retain(|suite| !view.definition(*suite).marks.intersects(Marks::ABSTRACT | Marks::LOCAL));
        let collected: Vec<_> = suites.iter().copied().filter(|suite| self.is_collected(*suite)).collect();
        if collected.is_empty() {
            // The project may have told its runner of other names. Asking for a test that is not there is an error.
            return suites.iter().map(|suite| Case::whole(suite.file)).collect();
        }
        collected.into_iter().map(|suite| Case::in_suite(suite, Some(symbol))).collect()
    }

    /// Whether a runner takes a class for one that holds tests.
    fn is_collected(&mut self, class: Symbol) -> bool {
        let (resolver, view) = (self.resolver, self.resolver.view());
        let rules = &view.language(class.file).settings.testing;
        let has_base = |wanted: &Pattern| outside_bases(resolver, class).iter().any(|base| wanted.is_match(base));
        *self.collected.entry(class).or_insert_with(|| {
            rules.suite_names.is_none() && rules.suite_bases.is_none()
                || rules.suite_names.as_ref().is_some_and(|wanted| wanted.is_match(&view.definition(class).name))
                || rules.suite_bases.as_ref().is_some_and(has_base)
        })
    }
}
