//! Which members a file could use on a value whose type it does not show.

use crate::model::{FileId, Import, ImportBinding, ImportId, Marks, ScopeKind, Symbol};
use crate::resolve::world::World;

impl World<'_> {
    /// No code calls a test, a singleton is named, and an extension must be in scope.
    pub(super) fn is_in_reach(&self, member: Symbol, file: FileId) -> bool {
        let home = self.home(member);
        if self.scope(home).kind == ScopeKind::Extension {
            return self.is_extension_in_scope(member, file);
        }
        // Where only methods take a receiver, a singleton that has one is a prototype for other values.
        let is_shared = self.rules(file).methods_take_receiver && self.takes_receiver(member);
        let is_named = !is_shared && self.opener(home).is_some_and(|owner| self.is(owner, Marks::SINGLETON));
        !is_named && !self.is(member, Marks::TEST)
    }

    /// Whether the values of one file can get into the other.
    pub(super) fn may_run_together(&self, one: FileId, other: FileId) -> bool {
        let is_program = |file: FileId| self.rules(file).standalone_files;
        let is_joined = |file: FileId| {
            let imports = (0..self.interface(file).imports.len()).map(ImportId::new);
            imports.flat_map(|import| self.location(file, import).files()).copied().any(is_program)
                || self.possible_importers(file).iter().any(|importer| *importer != file)
        };
        one == other || !is_program(one) || !is_program(other) || (is_joined(one) && is_joined(other))
    }

    /// Whether a member is an extension that is no guess for this file.
    pub fn is_distant_extension(&self, member: Symbol, file: FileId) -> bool {
        self.rules(file).strict_guesses
            && self.scope(self.home(member)).kind == ScopeKind::Extension
            && !(self.may_depend_on(file, member.file) && self.is_extension_in_scope(member, file))
    }

    /// Whether a file is in a symbol's namespace, or imports something from there.
    pub(super) fn knows_namespace(&self, symbol: Symbol, file: FileId) -> bool {
        let (namespace, ours) = (self.interface(symbol.file).namespace(self.home(symbol).scope), self.interface(file));
        ours.scopes.iter().any(|scope| scope.name.starts_with(namespace))
            || ours.imports.iter().any(|import| import.dotted(None).starts_with(namespace))
    }

    /// Whether it is declared beside the file, or imported.
    fn is_extension_in_scope(&self, member: Symbol, file: FileId) -> bool {
        let (home, definition) = (self.home(member), self.definition(member));
        let (theirs, ours) = (self.interface(member.file), self.interface(file));
        let namespace = theirs.namespace(home.scope);
        let outermost = theirs.ancestry(member.definition).last().filter(|outer| *outer != member.definition);
        let holder = outermost.map(|outer| theirs.definition(outer).name.as_str());
        let is_around = |name: &str| namespace.split('.').next_back() == Some(name) || holder == Some(name);
        let brings_it = |import: &Import| match import.binding {
            ImportBinding::All => import.path.last().is_some_and(|last| is_around(last)),
            _ => {
                import.path.iter().rev().take(2).any(|name| holder == Some(name.as_str()))
                    || (import.path.last() == Some(&definition.name) && import.path.iter().any(|name| is_around(name)))
            }
        };
        // A static class only groups its extensions, which are in scope with its namespace.
        let is_free = holder.is_none() || self.is(member, Marks::STATIC);
        let is_beside = is_free && ours.scopes.iter().any(|scope| scope.name.starts_with(namespace));
        member.file == file || (!self.is(member, Marks::PRIVATE) && (is_beside || ours.imports.iter().any(brings_it)))
    }
}
