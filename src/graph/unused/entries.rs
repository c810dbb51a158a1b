//! What is used from outside the code. All that this knows of a language or a framework comes from marks and settings.

use globset::GlobSet;

use super::libraries::{Libraries, Surface};
use super::{Analysis, Item, Tie, symbols_in};
use crate::graph::outside::{OutsideCaller, outside_bases, outside_caller};
use crate::graph::walk::Node;
use crate::index::file_globs;
use crate::language::fits;
use crate::model::{Body, Expression, ExpressionId, FileId, Marks, Symbol};

pub(super) struct Entries<'a, 'v> {
    analysis: &'a Analysis<'a, 'v>,
    libraries: &'a Libraries<'v>,
    /// By language: its `files` and its `exporting_files`.
    globs: Vec<[GlobSet; 2]>,
}

impl<'a, 'v> Entries<'a, 'v> {
    pub fn new(analysis: &'a Analysis<'a, 'v>, libraries: &'a Libraries<'v>) -> Self {
        let settings = analysis.view.languages().all().map(|language| &language.settings.entry_points);
        let globs = settings.map(|entries| [file_globs(&entries.files), file_globs(&entries.exporting_files)]);
        Self { analysis, libraries, globs: globs.collect() }
    }

    pub fn ties_in(&self, file: FileId) -> Vec<Tie> {
        let (analysis, view) = (self.analysis, self.analysis.view);
        let [is_used_whole, are_exports_used] =
            self.globs[usize::from(view.language(file).id.0)].each_ref().map(|globs| globs.is_match(view.path(file)));
        let (loader, surface) = (analysis.user(Node::File(file)), self.libraries.surface_of(file));
        let mut ties = Vec::new();
        if is_used_whole || are_exports_used || surface == Surface::Exports {
            ties.push((loader, Item::Exports(file)));
        }
        for symbol in symbols_in(view, file) {
            let is_member = analysis.holder(symbol).symbol().is_some();
            let is_public = match surface {
                Surface::None => false,
                Surface::Members | Surface::Exports => is_member,
                Surface::All => !self.libraries.hides(view, symbol),
            };
            if analysis.tests.has_symbol(symbol) {
                ties.push((Item::Tests, Item::Symbol(symbol)));
            } else if is_used_whole || self.is_entry(symbol, is_member) {
                ties.push((Item::Outside, Item::Symbol(symbol)));
            } else if is_public && analysis.is_public(symbol) || self.is_run_by_its_type(symbol) {
                ties.push((Item::Outside, Item::IfOwnerIs(symbol)));
            }
        }
        ties
    }

    fn is_entry(&self, symbol: Symbol, is_member: bool) -> bool {
        let (resolver, view) = (self.analysis.resolver, self.analysis.view);
        let (definition, settings) = (view.definition(symbol), &view.language(symbol.file).settings.entry_points);
        let registers =
            |decorator: &ExpressionId| !fits(&settings.plain_decorators, last_name(view.body(symbol.file), *decorator));
        let is_registered =
            || outside_bases(resolver, symbol).iter().any(|base| fits(&settings.registering_bases, base));
        resolver.marks(symbol).contains(Marks::ENTRY)
            || definition.kind.is_whole_file()
            || !is_member && fits(&settings.names, &definition.name)
            || !self.analysis.is_part_of_holder(symbol) && definition.decorators.iter().any(registers)
            || definition.kind.is_type() && is_registered()
    }

    fn is_run_by_its_type(&self, symbol: Symbol) -> bool {
        !self.analysis.is_part_of_holder(symbol)
            && outside_caller(self.analysis.resolver, symbol)
                .is_some_and(|caller| caller != OutsideCaller::PossibleBase)
    }
}

/// Empty if the expression ends in none.
fn last_name(body: &Body, mut expression: ExpressionId) -> &str {
    loop {
        match body.expression(expression) {
            Expression::Name { name, .. } | Expression::Member { name, .. } => return body.names.get(*name),
            Expression::Call { callee: inner, .. } | Expression::Otherwise(inner, _) => expression = *inner,
            _ => return "",
        }
    }
}
