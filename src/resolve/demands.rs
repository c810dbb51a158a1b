//! Tells whether a call gives as many results as its place takes, and whether an element has the fields that it must.

use super::misfits::Supposing;
use super::solver::Solver;
use super::value::{Place, Value};
use super::{Misfit, Resolver};
use crate::model::{Demand, Expression, ExpressionId, FileId, Marks, SignatureId, Site, SiteId, Symbol, SymbolKind};

/// Through how many aliases and bases a type's fields are looked for.
const DEEPEST_TYPE: usize = 6;

/// A call whose results are not as many as its place takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Miscount {
    pub given: usize,
    /// None where they are the arguments of another call.
    pub taken: Option<usize>,
}

impl<'v> Resolver<'v> {
    /// How many results a function has, if that is plain.
    pub fn result_count(&self, function: Symbol) -> Option<usize> {
        self.with_solver(|solver| solver.result_count(function))
    }

    pub fn miscount(&self, file: FileId, site: SiteId) -> Option<Miscount> {
        self.with_solver(|solver| solver.miscount(file, site))
    }

    /// The required fields that the record which a site's target is given lacks. Where there is any doubt, none.
    pub fn missing_fields(&self, file: FileId, site: SiteId) -> Vec<&'v str> {
        self.with_solver(|solver| solver.missing_fields(file, site)).unwrap_or_default()
    }
}

impl<'v> Solver<'v> {
    fn miscount(&mut self, file: FileId, id: SiteId) -> Option<Miscount> {
        let body = self.world.body(file);
        let site = &body.sites[id.index()];
        let call = site.call?;
        let target = self.reference(file, id).resolution.target()?;
        let given = self.result_count(target)?;
        let taken = match body.demand(site) {
            Some(Demand::Results(count)) => usize::from(*count),
            Some(Demand::ResultsOf(function)) => self.declared_result_count(file, *function),
            None if self.world.settings(file).spread_results => {
                let is_around = |outer: &Site| {
                    matches!(outer.call.map(|outer| body.expression(outer)),
                        Some(Expression::Call { arguments, .. }) if matches!(&**arguments, [only] if only.value == call))
                };
                let Some(outer) = body.sites[..id.index()].iter().rposition(is_around) else {
                    return (given != 1).then_some(Miscount { given, taken: Some(1) });
                };
                let misfit = self.misfit(file, SiteId::new(outer), Supposing::default());
                let is_miscounted = matches!(misfit, Some(Misfit::TooFew { .. } | Misfit::TooMany { .. }));
                return (is_miscounted || given == 0).then_some(Miscount { given, taken: None });
            }
            _ => return None,
        };
        (given != taken).then_some(Miscount { given, taken: Some(taken) })
    }

    /// Where results are not a matter of syntax, a function has several only if each `return` is a tuple of them.
    pub(super) fn result_count(&mut self, function: Symbol) -> Option<usize> {
        let definition = self.world.definition(function);
        let is_plain = definition.kind.is_function() && !definition.marks.intersects(Marks::WRAPPED | Marks::PROPERTY);
        let id = definition.signature.filter(|_| is_plain)?;
        if self.world.settings(function.file).spread_results {
            return Some(self.declared_result_count(function.file, id));
        }
        let body = self.world.body(function.file);
        let signature = body.signature(id);
        if let Some(returns) = signature.returns {
            return match (body.expression(returns), self.inference().instance(function.file, returns)) {
                (Expression::Tuple(items), _) => Some(items.len()),
                // An unknown item may stand for any number.
                (_, Value::Tuple(items)) if items.iter().all(Value::is_known) => Some(items.len()),
                _ => None,
            };
        }
        let mut counts = signature.results.iter().map(|result| match body.expression(*result) {
            Expression::Tuple(items) => Some(items.len()),
            _ => None,
        });
        let first = counts.next()??;
        counts.all(|count| count == Some(first)).then_some(first)
    }

    fn declared_result_count(&self, file: FileId, id: SignatureId) -> usize {
        let body = self.world.body(file);
        body.signature(id).returns.map_or(0, |returns| match body.expression(returns) {
            Expression::Tuple(items) => items.len(),
            _ => 1,
        })
    }

    fn missing_fields(&mut self, file: FileId, id: SiteId) -> Option<Vec<&'v str>> {
        let world = self.world.clone();
        let body = world.body(file);
        let Demand::Fields { given } = body.demand(&body.sites[id.index()])? else { return None };
        let target = self.reference(file, id).resolution.target()?;
        let definition = world.definition(target);
        let first = world.explicit_parameters(target).first().filter(|_| definition.kind.is_function())?;
        // As in `const Dialog: FC<Props> = ...`.
        let lone_type_argument = || match world.body(target.file).expression(definition.declared_type?) {
            Expression::Generic { arguments, .. } if arguments.len() == 1 => Some(arguments[0]),
            _ => None,
        };
        let typed = if definition.declared_type.is_some() { lone_type_argument() } else { first.declared_type }?;
        let mut fields = self.fields(target.file, typed, 0);
        fields.sort_by_key(|field| &world.definition(*field).name);
        fields.dedup_by_key(|field| &world.definition(*field).name);
        let required = fields.into_iter().filter(|field| world.is(*field, Marks::ABSTRACT));
        let names = required.map(|field| world.definition(field).name.as_str());
        Some(names.filter(|name| given.iter().all(|key| body.names.get(*key) != *name)).collect())
    }

    /// A type's own fields, then its bases'. It goes by how the type is written, since its value does not tell a type
    /// from one that is derived from it and asks for less.
    fn fields(&mut self, file: FileId, typed: ExpressionId, depth: usize) -> Vec<Symbol> {
        let world = self.world.clone();
        let place = match world.body(file).expression(typed) {
            _ if depth > DEEPEST_TYPE => None,
            Expression::Anonymous(scope) => Some(Place { file, scope: *scope }),
            Expression::Generic { base, .. } => return self.fields(file, *base, depth + 1),
            Expression::Name { .. } | Expression::Member { .. } => {
                let Some(named) = self.inference().find(file, typed).first() else { return Vec::new() };
                match world.definition(named) {
                    _ if world.is_library(named.file) => None,
                    alias if alias.kind == SymbolKind::Type && alias.declared_type.is_some() => {
                        return self.fields(named.file, alias.declared_type.unwrap_or_default(), depth + 1);
                    }
                    _ => world.inside(named),
                }
            }
            _ => None,
        };
        let Some(place) = place else { return Vec::new() };
        let mut fields: Vec<_> = world.members_of(place).collect();
        for base in &world.scope(place).bases {
            fields.extend(self.fields(place.file, *base, depth + 1));
        }
        fields
    }
}
