//! The keys under which a file is found without being loaded.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{Expression, Facts, ImportBinding, LinkRole, Marks, Scope, ScopeKind};

/// A hash of a role and a name. Keys may collide, so whoever looks one up checks the files it gets.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Key(pub u32);

impl Key {
    /// Files that define a symbol of this name, at any depth, or an alias outside any namespace.
    pub fn defines(name: &str) -> Self {
        Self::new(1, name)
    }

    /// Files that have a site of this name, or import it.
    pub fn mentions(name: &str) -> Self {
        Self::new(2, name)
    }

    /// Files that define this name directly in a namespace, and not privately.
    pub fn in_namespace(namespace: &str, name: &str) -> Self {
        Self::new(xxh3_64_with_seed(namespace.as_bytes(), 3), name)
    }

    /// Files that do so privately.
    pub fn private_in(namespace: &str, name: &str) -> Self {
        Self::new(xxh3_64_with_seed(namespace.as_bytes(), 10), name)
    }

    /// Files that define this name elsewhere than in the root namespace, and not as a member.
    pub fn nests(name: &str) -> Self {
        Self::new(11, name)
    }

    /// Files that declare this dotted namespace, or one inside it.
    pub fn namespace(path: &str) -> Self {
        Self::new(4, path)
    }

    /// Files that add members to a type of this simple name.
    pub fn extends(name: &str) -> Self {
        Self::new(5, name)
    }

    /// Files that import or alias this name under another.
    pub fn renames(name: &str) -> Self {
        Self::new(6, name)
    }

    /// Files that make this name visible everywhere. The empty name: files that do so by a wildcard.
    pub fn global(name: &str) -> Self {
        Self::new(7, name)
    }

    /// Files that import a file with this stem. The empty stem: files that bind any whole file to a name.
    pub fn imports(stem: &str) -> Self {
        Self::new(8, stem)
    }

    /// Files that add a member of this name to a type from outside its body.
    pub fn adds(name: &str) -> Self {
        Self::new(9, name)
    }

    /// Files that have this word where no fact accounts for it. It comes from the text, so [`Facts::keys`] lacks it.
    pub fn writes(word: &str) -> Self {
        Self::new(64, word)
    }

    /// Files that provide, group or mount keys of this space. The empty name: of any space.
    pub fn provides(space: &str) -> Self {
        Self::new(32, space)
    }

    /// Files that require keys of this space.
    pub fn requires(space: &str) -> Self {
        Self::new(33, space)
    }

    /// Files that provide, under another key, what a key of this space leads to.
    pub fn passes_on(space: &str) -> Self {
        Self::new(34, space)
    }

    /// Files that import what a framework pack is for.
    pub fn framework(pack: &str) -> Self {
        Self::new(35, pack)
    }

    fn new(role: u64, name: &str) -> Self {
        Self(xxh3_64_with_seed(name.as_bytes(), role) as u32)
    }
}

impl Facts {
    /// Every key that leads to this file, sorted and distinct.
    pub fn keys(&self) -> Vec<Key> {
        let (interface, body) = (&self.interface, &self.body);
        let mut keys = Vec::new();
        for definition in &interface.definitions {
            keys.push(Key::defines(&definition.name));
            match interface.scope(definition.scope) {
                Scope { kind: ScopeKind::Extension, .. } => keys.push(Key::adds(&definition.name)),
                Scope { kind: ScopeKind::Type, .. } => {}
                Scope { kind: ScopeKind::Module, name, .. } if name.is_empty() => {}
                _ => keys.push(Key::nests(&definition.name)),
            }
            keys.extend(body.aliased_name(definition).map(Key::renames));
            if definition.marks.contains(Marks::GLOBAL) {
                keys.push(Key::global(&definition.name));
            }
            let homes = interface.spill_chain(definition.scope).map(|scope| interface.scope(scope));
            let namespaces = homes.filter(|scope| scope.kind == ScopeKind::Module);
            let is_private = definition.marks & (Marks::PRIVATE | Marks::DOUBTED) == Marks::PRIVATE;
            let key = if is_private { Key::private_in } else { Key::in_namespace };
            keys.extend(namespaces.map(|scope| key(&scope.name, &definition.name)));
        }
        for scope in interface.scopes.iter().filter(|scope| !scope.name.is_empty()) {
            if scope.kind == ScopeKind::Module {
                let ends = scope.name.match_indices('.').map(|(end, _)| end).chain([scope.name.len()]);
                keys.extend(ends.map(|end| Key::namespace(&scope.name[..end])));
            } else {
                keys.extend(scope.name.rsplit('.').next().map(Key::extends));
            }
        }
        for import in &interface.imports {
            if import.by_file {
                let last = import.module.rsplit('/').next().unwrap_or_default();
                keys.extend(last.split('.').filter(|part| !part.is_empty()).map(Key::imports));
                keys.extend(import.whole_file_name().map(|_| Key::imports("")));
            }
            let bound = if let ImportBinding::Name(name) = &import.binding { name } else { "" };
            keys.extend(import.global.then(|| Key::global(bound)));
            let namespace = interface.namespace(import.scope);
            keys.extend(
                (import.reexport && !import.by_file && !namespace.is_empty())
                    .then(|| Key::in_namespace(namespace, bound)),
            );
            keys.extend(import.path.iter().map(|name| Key::mentions(name)));
            keys.extend(import.renamed().map(|(original, _)| Key::renames(original)));
        }
        for alias in &interface.aliases {
            let namespace = interface.namespace(alias.scope);
            keys.extend([Key::renames(&alias.original), Key::in_namespace(namespace, &alias.name)]);
            keys.extend(namespace.is_empty().then(|| Key::defines(&alias.name)));
        }
        keys.extend(interface.frameworks.iter().map(|pack| Key::framework(pack)));
        for link in &body.links {
            let key = if link.role == LinkRole::Require { Key::requires } else { Key::provides };
            keys.push(key(body.names.get(link.space)));
            keys.extend((link.role != LinkRole::Require).then(|| Key::provides("")));
            if let Some(Expression::Link(inner)) = link.value.map(|value| body.expression(value)) {
                keys.push(Key::passes_on(body.names.get(body.link(*inner).space)));
            }
        }
        keys.extend(body.sites.iter().filter_map(|site| body.implied_name(site)).map(Key::mentions));

        let mut mentioned: Vec<_> = body.sites.iter().map(|site| site.name).collect();
        mentioned.sort_unstable();
        mentioned.dedup();
        keys.extend(mentioned.into_iter().map(|name| Key::mentions(body.names.get(name))));
        keys.sort_unstable();
        keys.dedup();
        keys
    }
}
