//! What the files of a project put into one namespace.

use std::sync::Arc;

use crate::model::{FileId, Key, Marks, ScopeKind, Symbol};
use crate::resolve::solver::{Modules, Part};
use crate::resolve::world::World;

/// The definitions of one name.
#[derive(Clone)]
pub(super) struct Namesakes {
    shared: Arc<[Symbol]>,
    /// The files that keep theirs to themselves. There may be thousands, so one is loaded only for those who can see it.
    sealed: Arc<[FileId]>,
}

impl<'v> Modules<'_, 'v> {
    /// The definitions of a name directly in a namespace that a file may see, those written outside it as `ns::name`
    /// among them.
    pub fn in_namespace(&mut self, namespace: &str, name: &'v str, from: FileId) -> Arc<[Symbol]> {
        let world = self.world.clone();
        if world.is_library(from) {
            return Arc::default();
        }
        let known = self.memory().namespaces.entry((world.language(from).family(), Arc::from(namespace), name));
        let Namesakes { shared, sealed } = known.or_insert_with(|| world.namesakes_in(namespace, name, from)).clone();
        let seen = self.sharing_text_with(from, &sealed);
        if seen.is_empty() {
            return shared;
        }
        let mut symbols = world.directly_in(namespace, name, seen);
        symbols.extend(shared.iter());
        symbols.sort_by_key(|symbol| symbol.file);
        symbols.into()
    }

    pub(super) fn namespace_exists(&mut self, namespace: Arc<str>, from: FileId) -> bool {
        let world = self.world.clone();
        let declares = |file: FileId| {
            let mut modules = world.interface(file).scopes.iter().filter(|scope| scope.kind == ScopeKind::Module);
            modules.any(|scope| {
                scope.name.strip_prefix(&*namespace).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            })
        };
        let compute = || world.related_files(Key::namespace(&namespace), from).into_iter().any(declares);
        !world.is_library(from)
            && *self
                .memory()
                .namespace_exists
                .entry((world.language(from).family(), namespace.clone()))
                .or_insert_with(compute)
    }
}

impl World<'_> {
    fn namesakes_in(&self, namespace: &str, name: &str, from: FileId) -> Namesakes {
        let mut open = self.related_files(Key::in_namespace(namespace, name), from);
        let mut sealed = self.related_files(Key::private_in(namespace, name), from);
        sealed.retain(|file| open.binary_search(file).is_err());
        open.extend(sealed.extract_if(.., |file| self.is_header(*file)));
        open.sort_unstable();
        let mut shared = self.directly_in(namespace, name, open);
        let is_declared = |symbol: &Symbol| self.is(*symbol, Marks::DECLARATION);
        if let Some(last) =
            namespace.rsplit('.').next().filter(|last| !last.is_empty() && shared.iter().any(is_declared))
        {
            let files = self.related_files(Key::defines(name), from);
            let namesakes = files.into_iter().flat_map(|file| self.definitions_named(file, name));
            shared.extend(namesakes.filter(|one| self.interface(one.file).written_owner(one.definition) == Some(last)));
        }
        Namesakes { shared: shared.into(), sealed: sealed.into() }
    }

    fn directly_in(&self, namespace: &str, name: &str, files: Vec<FileId>) -> Vec<Symbol> {
        let is_inside = |symbol: &Symbol| {
            let interface = self.interface(symbol.file);
            let mut homes = interface.spill_chain(self.definition(*symbol).scope).map(|scope| interface.scope(scope));
            homes.any(|scope| scope.kind == ScopeKind::Module && scope.name == namespace)
        };
        files.into_iter().flat_map(|file| self.definitions_named(file, name)).filter(is_inside).collect()
    }
}
