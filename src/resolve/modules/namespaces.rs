//! What the files of a project put into one namespace.

use std::sync::Arc;

use crate::model::{FileId, Key, Marks, ScopeKind, Space, Symbol};
use crate::resolve::found::Want;
use crate::resolve::solver::{Modules, Part};
use crate::resolve::world::World;

/// The definitions of one name directly in a namespace.
#[derive(Clone, Default)]
pub(in crate::resolve) struct Namesakes {
    /// Those of the files that make one public, and those written outside the namespace as `ns::name`.
    pub shared: Arc<[Symbol]>,
    /// The files whose own are all private. There may be thousands, so one is loaded only for those who may mean it.
    sealed: Arc<[FileId]>,
}

impl<'v> Modules<'_, 'v> {
    pub fn namesakes(&mut self, namespace: &str, name: &'v str, from: FileId) -> Namesakes {
        let world = self.world.clone();
        if world.is_library(from) {
            return Namesakes::default();
        }
        let known = self.memory().namespaces.entry((world.language(from).family(), Arc::from(namespace), name));
        known.or_insert_with(|| world.namesakes_in(namespace, name, from)).clone()
    }

    /// The definitions in a namespace that a name may mean. Private ones that its file does not include count only
    /// where nothing in sight will do.
    pub fn in_namespace(&mut self, namespace: &str, want: Want<'v>) -> Arc<[Symbol]> {
        let (world, Namesakes { shared, sealed }) =
            (self.world.clone(), self.namesakes(namespace, want.name, want.from));
        if sealed.is_empty() {
            return shared;
        }
        let (included, others): (Vec<_>, Vec<_>) = sealed.iter().partition(|file| self.includes(want.from, **file));
        let mut symbols = [&shared[..], &world.directly_in(namespace, want.name, included)].concat();
        let will_do = |symbol: &Symbol| {
            world.fits(*symbol, &want)
                && (world.definition(*symbol).space == Space::Tag) == (want.space == Space::Tag)
                && (!world.is(*symbol, Marks::PRIVATE) || self.includes(want.from, symbol.file))
        };
        if !symbols.iter().any(will_do) {
            let (headers, sources): (Vec<_>, Vec<_>) = others.into_iter().partition(|file| world.is_header(*file));
            let includers = self.sharing_text_with(want.from, &sources);
            symbols.extend(world.directly_in(namespace, want.name, [headers, includers].concat()));
        }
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
        let open = self.files_defining(name, Key::in_namespace(namespace, name), from);
        let mut sealed = self.files_defining(name, Key::private_in(namespace, name), from);
        sealed.retain(|file| open.binary_search(file).is_err());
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
