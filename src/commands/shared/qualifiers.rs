//! What may stand before a symbol's name: its owners, and its module, namespace or package.

use rustc_hash::FxHashSet;

use super::module_name;
use super::modules::segments;
use crate::index::View;
use crate::language::ModuleStyle;
use crate::model::{FileId, ImportBinding, ImportId, ReferenceKind, ScopeId, Symbol};
use crate::project::paths;
use crate::resolve::Resolver;

/// Whether these segments end one of the ways to spell what stands before a symbol's name.
pub(super) fn is_qualified_by(view: &View, symbol: Symbol, qualifier: &[&str]) -> bool {
    let [first, rest @ ..] = qualifier else { return true };
    let (interface, definition, path) = (view.interface(symbol.file), view.definition(symbol), view.path(symbol.file));
    let settings = &view.language(symbol.file).settings;
    let qualified_name = interface.qualified_name(symbol.definition);
    let owners = &qualified_name[..qualified_name.len() - definition.name.len()];
    let (module, namespace) = (module_name(view, symbol.file), interface.namespace(definition.scope));
    let folder = if settings.modules == ModuleStyle::Folder { paths::split(path).0 } else { "" };
    let ends_with = |qualifier: &[&str]| {
        [[&*module, ""], ["", namespace], [&*module, namespace], [folder, ""]].into_iter().any(|[outer, inner]| {
            // The project's folder may itself be the top package.
            let project = if outer.is_empty() { "" } else { view.project_name() };
            [project, outer, inner, owners].into_iter().flat_map(segments).collect::<Vec<_>>().ends_with(qualifier)
        })
    };
    let is_own_package = || {
        let manifests = view.path_rules().family(view.language(symbol.file).family());
        manifests.is_some_and(|manifests| manifests.is_in_package(path, first))
    };
    ends_with(qualifier)
        || (ends_with(rest) && (settings.path_keywords.root.as_deref() == Some(first) || is_own_package()))
}

/// The symbols that a module has under this name through its imports, as a package does that re-exports them.
pub(super) fn imported_as(resolver: &Resolver<'_>, module: FileId, name: &str) -> Vec<Symbol> {
    let view = resolver.view();
    let (mut found, mut seen, mut open) = (Vec::new(), FxHashSet::from_iter([module]), vec![module]);
    while let Some(file) = open.pop() {
        let interface = view.interface(file);
        let is_named =
            |id: &_| interface.definition(*id).name == name && interface.definition(*id).scope == ScopeId::FILE;
        found.extend(interface.definition_ids().filter(is_named).map(|definition| Symbol { file, definition }));
        for (position, import) in
            interface.imports.iter().enumerate().filter(|(_, import)| import.scope == ScopeId::FILE)
        {
            let target = || resolver.import_target(file, ImportId::new(position));
            match &import.binding {
                ImportBinding::Name(bound) if bound == name => found.extend(target().symbol),
                ImportBinding::All => open.extend(target().files.into_iter().filter(|file| seen.insert(*file))),
                _ => {}
            }
        }
        if !found.is_empty() {
            break;
        }
    }
    found
}

/// The nearest member of this name among a type's bases.
pub(super) fn inherited(resolver: &Resolver<'_>, class: Symbol, name: &str) -> Option<Symbol> {
    let (mut line, mut next) = (vec![class], 0);
    while let Some(class) = line.get(next).copied() {
        let member =
            resolver.members(class).into_iter().find(|member| resolver.view().definition(*member).name == name);
        if member.is_some() {
            return member;
        }
        for base in resolver.outgoing(class).iter().filter(|site| site.kinds.has(ReferenceKind::Inh)) {
            line.extend(base.resolution.target().filter(|base| !line.contains(base)));
        }
        next += 1;
    }
    None
}
