//! What other files can learn from one, as a digest for each thing that they can ask. Most edits change none of them.
//!
//! Code elsewhere gets into a file by a name. From there it can reach all of the outermost definition that has the name
//! in it, so that is a name's digest. Whatever no name leads to makes the digest of the file as a whole.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::digest::{Digester, Handle};
use crate::model::{DefinitionId, Facts, ImportBinding, LinkRole, ScopeId, ScopeKind, Site};
use crate::project::digest_of;
use crate::resolve::Read;

/// The lists of a file's facts that others read only through a handle or a name, or not at all.
const NOT_READ_WHOLE: [&str; 14] = [
    "definitions",
    "scopes",
    "imports",
    "aliases",
    "names",
    "expressions",
    "signatures",
    "provisos",
    "sites",
    "comments",
    "loose",
    "links",
    "demands",
    "pinned",
];

pub(super) type Surface = FxHashMap<Read, u64>;

pub(super) fn surface(path: &str, facts: &Facts, facts_hash: u64) -> Surface {
    let mut surface: Surface = facts.keys().into_iter().map(|key| (Read::key(key), 0)).collect();
    let mut add = |read, digest: u64| {
        let known = surface.entry(read).or_default();
        *known = digest_of((*known, digest));
    };
    add(Read::text(path), facts_hash);
    // A component is not found by its name.
    let is_component = facts.interface.whole_file_kind().is_some();
    add(Read::file(path), if is_component { facts_hash } else { nameless_digest(facts) });
    let mut digester = Digester::new(facts);
    for entries in entries_by_unit(facts).into_values() {
        entries.iter().for_each(|(_, handle)| digester.visit(*handle));
        let digest = digester.finish();
        entries.iter().for_each(|(name, _)| add(Read::name(path, name), digest));
    }
    for sites in sites_by_unit(facts).into_values() {
        digester.add(&sites);
        let digest = digester.finish();
        sites.iter().for_each(|site| add(Read::sites(path, facts.body.names.get(site.name)), digest));
    }
    surface
}

/// Under the outermost definition around them.
fn sites_by_unit(facts: &Facts) -> BTreeMap<Option<DefinitionId>, Vec<&Site>> {
    let mut units = BTreeMap::<_, Vec<_>>::new();
    for site in &facts.body.sites {
        units.entry(site.holder.and_then(|holder| facts.interface.ancestry(holder).last())).or_default().push(site);
    }
    units
}

fn nameless_digest(facts: &Facts) -> u64 {
    let (interface, mut digester) = (&facts.interface, Digester::new(facts));
    digester.add_fields_but(interface, &NOT_READ_WHOLE);
    digester.add_fields_but(&facts.body, &NOT_READ_WHOLE);
    interface.scopes.iter().filter(|scope| scope.kind == ScopeKind::Module).for_each(|module| digester.add(module));
    let offered = facts.body.links.iter().enumerate().filter(|(_, link)| link.role != LinkRole::Require);
    offered.for_each(|(at, _)| digester.visit(Handle::Link(at)));
    for import in &interface.imports {
        // Where a named import stands belongs to its name.
        let is_named = matches!(import.binding, ImportBinding::Name(_) | ImportBinding::Root(_));
        let is_local = interface.scope(import.scope).kind != ScopeKind::Module;
        digester.add_fields_but(import, if is_named && is_local { &["scope"] } else { &[] });
    }
    digester.finish()
}

/// All that can be found by a name, under the outermost thing around it that is no module, in the order of the source.
fn entries_by_unit(facts: &Facts) -> BTreeMap<(u32, Handle), Vec<(&str, Handle)>> {
    let interface = &facts.interface;
    let definitions = interface.definition_ids().map(|id| {
        let definition = interface.definition(id);
        (definition.name.as_str(), Handle::Definition(id), definition.own_scope.unwrap_or(definition.scope))
    });
    let scopes = interface.scopes.iter().zip((0..).map(ScopeId)).filter(|(scope, _)| !scope.name.is_empty());
    let scopes = scopes.map(|(scope, id)| (scope.name.rsplit('.').next().unwrap_or_default(), Handle::Scope(id), id));
    let aliases =
        interface.aliases.iter().enumerate().map(|(at, alias)| (&*alias.name, Handle::Alias(at), alias.scope));
    let imports = interface.imports.iter().enumerate().filter_map(|(at, import)| match &import.binding {
        ImportBinding::Name(name) | ImportBinding::Root(name) => Some((&**name, Handle::Import(at), import.scope)),
        _ => None,
    });
    let (mut units, mut order) = (BTreeMap::<_, Vec<_>>::new(), FxHashMap::default());
    for (name, handle, scope) in definitions.chain(scopes).chain(aliases).chain(imports) {
        let around = interface.scope_chain(scope).take_while(|scope| interface.scope(*scope).kind != ScopeKind::Module);
        let (unit, next) = (around.last().map_or(handle, Handle::Scope), order.len() as u32);
        units.entry((*order.entry(unit).or_insert(next), unit)).or_default().push((name, handle));
    }
    units
}
