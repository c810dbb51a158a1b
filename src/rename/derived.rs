//! The names that a framework makes from the old one. They are not edited, so each is reported with its uses.

use std::collections::BTreeSet;

use heck::ToSnakeCase;

use super::{NAMED_PLACES, Renaming};
use crate::error::Result;
use crate::graph::outside::has_unknown_base;
use crate::mentions::{self, MentionClass};
use crate::model::{Key, SiteId, Symbol};

/// A definition that no source spells, and whose name follows the renamed one, like `book_set` for `Book`.
pub(super) struct Derived {
    pub symbol: Symbol,
    pub becomes: String,
}

/// Paths from the top of the project, and lines.
type Places<'v> = BTreeSet<(&'v str, u32)>;

impl<'v> Renaming<'_, 'v> {
    /// An exact use has been refused by now, so those that are left are likely ones and mentions.
    pub(super) fn warn_of_derived(&self, derived: &[Derived]) -> Result<Vec<String>> {
        let view = self.view();
        let warning = |Derived { symbol, becomes }: &Derived| {
            let (name, edges) = (&view.definition(*symbol).name, self.resolver.incoming(*symbol).edges);
            let mut uses = self.unexplained(name)?;
            uses.extend(edges.iter().map(|edge| (view.path(edge.file), edge.line)));
            let left = if uses.is_empty() { String::new() } else { format!(", but stays at {}", self.listed(&uses)) };
            let place = self.place(symbol.file, view.definition(*symbol).name_line);
            Ok(format!("{name} ({place}) is made from the name and becomes {becomes}{left}"))
        };
        derived.iter().map(warning).collect()
    }

    /// A base that keeps track of its heirs names tables, keys and relations after them, in ways that no query records.
    pub(super) fn warn_of_respellings(&self) -> Result<Vec<String>> {
        let is_tracked = |symbol: &Symbol| {
            self.view().definition(*symbol).kind.is_type()
                && self.view().language(symbol.file).settings.entry_points.finds_heirs
                && has_unknown_base(self.resolver, *symbol)
        };
        if !self.kin.iter().any(is_tracked) {
            return Ok(Vec::new());
        }
        let (snake, mut warnings) = (self.old.to_snake_case(), Vec::new());
        let plural = pluralizer::pluralize(&snake, 2, false);
        let spellings = BTreeSet::from([self.old.to_lowercase(), format!("{snake}_id"), plural, snake]);
        for name in spellings.iter().filter(|name| *name != self.old) {
            let uses = self.unexplained(name)?;
            if !uses.is_empty() {
                let uses = self.listed(&uses);
                warnings.push(format!("{name} ({uses}) is not changed, but a framework may make it from the name"));
            }
        }
        Ok(warnings)
    }

    /// A name's mentions outside prose, and a framework's sites that lead nowhere, which may be part of a longer word.
    fn unexplained(&self, name: &str) -> Result<Places<'v>> {
        let view = self.view();
        let mentions = mentions::of_names(self.resolver, &[name])?.into_iter().flatten();
        let telling = mentions.filter(|mention| mention.class != MentionClass::Prose);
        let mut places: Places<'v> = telling.map(|mention| (mention.path, mention.line)).collect();
        for file in view.files_with(Key::mentions(name)) {
            let body = view.body(file);
            let open = body.sites.iter().zip((0..).map(SiteId)).filter(|(site, id)| {
                body.is_provisional(site)
                    && body.names.get(site.name) == name
                    && self.resolver.reference(file, *id).resolution.target().is_none()
            });
            places.extend(open.map(|(site, _)| (view.path(file), site.line)));
        }
        Ok(places)
    }

    fn listed(&self, places: &Places<'_>) -> String {
        let place = |(path, line): &(&str, u32)| format!("{}:{line}", self.workspace.display(path));
        let named = places.iter().take(NAMED_PLACES).map(place).collect::<Vec<_>>().join(", ");
        match places.len().saturating_sub(NAMED_PLACES) {
            0 => named,
            more => format!("{named} and {more} more"),
        }
    }
}
