//! Decides the questions that a file could not answer by itself.

use std::collections::{BTreeMap, BTreeSet};

use std::cell::Cell;

use super::LinkAt;
use crate::index::TestCode;
use crate::model::{Ask, FileId, Key, Marks, ProvisoId, Symbol, Test};
use crate::resolve::Resolver;
use crate::resolve::solver::{Asker, Links, Part, Solver};
use crate::resolve::world::World;

thread_local! {
    /// While marks are being decided, all count as given, so that no answer depends on itself.
    static DECIDING_MARKS: Cell<bool> = const { Cell::new(false) };
}

impl Links<'_, '_> {
    pub fn holds(&mut self, file: FileId, id: ProvisoId) -> bool {
        let decide = |links: &mut Self| {
            let body = links.world.body(file);
            let proviso = &body.provisos[id.index()];
            proviso.pack.is_none_or(|pack| links.world.uses_framework(file, body.names.get(pack)))
                && proviso.tests.iter().all(|test| links.aside(|links| links.passes(file, test)).0)
        };
        self.remember(|memory| &mut memory.provisos, (file, id), decide)
    }

    /// `None` if the link does not count; otherwise whether it rests on a convention.
    pub(super) fn standing(&mut self, at: LinkAt) -> Option<bool> {
        let provisos = &self.world.body(at.file).provisos;
        let holding = self.world.link(at).provisos.iter().filter(|id| self.holds(at.file, **id));
        holding.map(|id| provisos[id.index()].likely).min()
    }

    fn passes(&mut self, file: FileId, test: &Test) -> bool {
        let wanted: Vec<_> = self.world.body(file).names.get(test.paths).split(' ').collect();
        let fits = match test.ask {
            // It is spelled as asked, so only knowing better refutes it.
            Ask::ResolvesTo => self
                .outside_paths(file, test.subject)
                .is_some_and(|paths| paths.is_empty() || paths.iter().any(|path| wanted.contains(&path.as_str()))),
            Ask::ComesFrom => {
                self.sources(file, test.subject).iter().any(|path| wanted.iter().any(|start| starts_with(path, start)))
            }
        };
        fits != test.negated
    }
}

fn starts_with(path: &str, start: &str) -> bool {
    path.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '/']))
}

impl<'v> Resolver<'v> {
    /// The packs whose framework the project declares or imports, by name.
    pub fn frameworks(&self) -> BTreeSet<&'v str> {
        let view = self.view();
        let one_of_each: BTreeMap<_, _> = view.files().map(|file| (view.language(file).id, file)).collect();
        let used = one_of_each.into_values().flat_map(|file| {
            let packs = view.language(file).extensions.iter().map(|extension| &*extension.framework);
            packs.filter(move |pack| {
                !pack.settings.dependencies.is_empty() && self.world.uses_framework(file, &pack.name)
            })
        });
        used.map(|pack| pack.name.as_str()).collect()
    }
}

impl<'v> World<'v> {
    /// Whether the project declares or imports what a pack is for.
    pub fn uses_framework(&self, from: FileId, pack: &'v str) -> bool {
        let from = if self.is_library(from) { self.library_user(from) } else { Some(from) };
        self.frameworks.get((pack, from.map(|from| self.language(from).family())), || {
            let Some(framework) = self.view.languages().framework(pack) else {
                return false;
            };
            let names = &framework.settings.dependencies;
            names.is_empty()
                || !self.view.files_with(Key::framework(pack)).is_empty()
                || from.is_some_and(|from| names.iter().any(|name| self.declares_dependency(from, name)))
        })
    }

    /// A file of the project whose manifests speak for a library's language. Any will do, so no read is logged.
    fn library_user(&self, library: FileId) -> Option<FileId> {
        self.view.unlogged().files().find(|file| self.are_related(*file, library))
    }

    /// A symbol's marks, without those whose provisos fail.
    pub fn marks(&self, symbol: Symbol) -> Marks {
        let marks = self.definition(symbol).marks;
        if !marks.contains(Marks::DOUBTED) || DECIDING_MARKS.get() {
            return marks;
        }
        self.decided_marks.get(symbol, || {
            let all = &self.body(symbol.file).doubted_marks;
            let own = all[all.partition_point(|(id, ..)| *id < symbol.definition)..].iter();
            let own = own.take_while(|(id, ..)| *id == symbol.definition);
            let (mut solver, _deciding) = (Solver::at_level(self.shared(), 0), Deciding::begin());
            let holding = own.clone().filter(|(.., proviso)| solver.links().holds(symbol.file, *proviso));
            (marks - own.map(|(_, mark, _)| *mark).collect()) | holding.map(|(_, mark, _)| *mark).collect()
        })
    }
}

impl Resolver<'_> {
    /// Tells tests by the marks that hold.
    pub fn test_code(&self) -> TestCode<'_> {
        TestCode::with_marks(self.view(), |symbol| self.marks(symbol))
    }
}

/// Ends when it is dropped, also if the request is abandoned meanwhile.
struct Deciding;

impl Deciding {
    fn begin() -> Self {
        DECIDING_MARKS.set(true);
        Self
    }
}

impl Drop for Deciding {
    fn drop(&mut self) {
        DECIDING_MARKS.set(false);
    }
}
