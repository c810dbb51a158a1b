//! What a rename leaves as it is, though it may have to follow. Nothing ties these to the symbol but their spelling.

use std::collections::{BTreeMap, BTreeSet};

use heck::{ToKebabCase, ToSnakeCase};

use super::{Plan, Renaming, definitions_named};
use crate::error::Result;
use crate::graph::outside::{OutsideCaller, outside_caller};
use crate::mentions::{self, Mention};
use crate::model::{Key, SiteId, Symbol, SymbolKind, is_word_letter};
use crate::resolve::Reason;

impl<'v> Renaming<'_, 'v> {
    /// A warning for each.
    pub(super) fn leftovers(&self) -> Vec<String> {
        let located = |others: Vec<Symbol>| others.into_iter().map(|other| self.located(other));
        let literals = located(self.namesakes_in_literals())
            .map(|other| format!("{other} is not changed, but its literal may be of the same type"));
        let twins = located(self.twins_by_sigil())
            .map(|other| format!("{other} is not changed, but may hold the same value: rename it too"));
        let compounds = self
            .compounds()
            .into_iter()
            .map(|(name, place)| format!("{name} ({place}) is not changed, but a framework may make it from the name"));
        literals.chain(twins).chain(compounds).collect()
    }

    /// The mentions that are neither changed nor likely uses: those of the kin, and of the spelling with hyphens that
    /// markup may give to a component's members.
    pub fn mentions_left(&self, plan: &Plan<'_>) -> Result<Vec<Mention<'v>>> {
        let mut lists = mentions::of_symbols(self.resolver, &Vec::from_iter(self.kin.iter().copied()))?;
        let is_in_component =
            |symbol: &Symbol| self.view().interface(symbol.file).whole_file_kind() == Some(SymbolKind::Component);
        let hyphenated = self.old.to_kebab_case();
        if hyphenated.contains('-') && self.kin.iter().any(is_in_component) {
            lists.extend(mentions::of_names(self.resolver, &[hyphenated])?);
        }
        let is_settled = |(file, site)| {
            plan.likely.iter().any(|likely| (likely.file, likely.site) == (file, site))
                || plan.edits.has_site(self.view(), file, site)
        };
        Ok(mentions::merged(lists.into_iter().flatten().filter(|mention| !mention.site.is_some_and(is_settled))))
    }

    /// A literal that does not say which type it is has members that are neither kin nor uses.
    fn namesakes_in_literals(&self) -> Vec<Symbol> {
        let view = self.view();
        let is_in_literal = |symbol: &Symbol| view.interface(symbol.file).is_in_literal(symbol.definition);
        let is_member = |symbol: &&Symbol| is_in_literal(symbol) || self.resolver.owner(**symbol).is_some();
        let Some(member) = self.kin.iter().find(is_member) else { return Vec::new() };
        let mut namesakes = definitions_named(view, self.old, member.file);
        namesakes.retain(|other| !self.kin.contains(other) && is_in_literal(other));
        namesakes
    }

    /// An accessor that is only declared reads the variable which has its name after a sigil.
    fn twins_by_sigil(&self) -> Vec<Symbol> {
        let view = self.view();
        let bare = |name: &'v str| name.trim_start_matches(|sign| !is_word_letter(sign));
        let is_field = |symbol: &Symbol| view.definition(*symbol).kind == SymbolKind::Attr;
        let owners = self.kin.iter().copied().filter(is_field).filter_map(|field| self.resolver.owner(field));
        let members = BTreeSet::from_iter(owners).into_iter().flat_map(|owner| self.resolver.members(owner));
        let is_twin = |name: &'v str| name != self.old && bare(name) == bare(self.old);
        members.filter(|member| is_field(member) && is_twin(&view.definition(*member).name)).collect()
    }

    /// Where an outside base may read the name: the members that contain it, like `get_state_display` or `clean_state`,
    /// which that base is taken to supply or to call. Each has its first place.
    fn compounds(&self) -> BTreeMap<&'v str, String> {
        let (resolver, view) = (self.resolver, self.view());
        let is_read = |symbol: &Symbol| outside_caller(resolver, *symbol) == Some(OutsideCaller::PossibleBase);
        let part = format!("_{}_", self.old.to_snake_case());
        let is_compound = |name: &str| name != self.old && format!("_{name}_").contains(&part);
        let fields = self.kin.iter().copied().filter(|symbol| view.definition(*symbol).kind.is_value());
        let owners: BTreeSet<_> = fields.filter(is_read).filter_map(|field| resolver.owner(field)).collect();
        let mut found = BTreeMap::new();
        for owner in owners {
            for member in resolver.members(owner) {
                let definition = view.definition(member);
                if definition.kind.is_function() && is_compound(&definition.name) && is_read(&member) {
                    found.entry(definition.name.as_str()).or_insert(self.place(member.file, definition.name_line));
                }
            }
            for file in view.files_with(Key::mentions(&view.definition(owner).name)).into_iter().chain([owner.file]) {
                let body = view.body(file);
                let sites = body.sites.iter().zip((0..).map(SiteId));
                let sites = sites.filter(|(site, _)| is_compound(body.names.get(site.name)));
                let references = sites.map(|(_, id)| resolver.reference(file, id));
                for reference in references.filter(|reference| reference.reason == Some(Reason::OutsideBase)) {
                    found.entry(reference.name).or_insert_with(|| self.place(file, reference.line));
                }
            }
        }
        found
    }
}
