//! Climbs from a module to its parent and to the top, where modules form a tree.

use crate::model::ScopeKind;
use crate::resolve::solver::{Modules, Part};
use crate::resolve::value::{Module, Place};
use crate::resolve::world::World;

/// A module tree is never this deep, so a longer climb is a cycle.
const DEEPEST_MODULE: usize = 64;

impl<'v> Modules<'_, 'v> {
    /// The module that a keyword for the current, the parent or the top module means here.
    pub fn path_keyword(&mut self, place: Place, name: &str) -> Option<Module<'v>> {
        let keywords = &self.world.settings(place.file).path_keywords;
        let climb = [(&keywords.current, 0), (&keywords.parent, 1), (&keywords.root, DEEPEST_MODULE)];
        let (_, steps) = climb.into_iter().find(|(keyword, _)| keyword.as_deref() == Some(name))?;
        let mut module = self.world.module_around(place);
        for _ in 0..steps {
            match self.parent_of(module) {
                Some(parent) => module = parent,
                None if steps == 1 => return None,
                None => break,
            }
        }
        Some(Module::Scope(module))
    }

    fn parent_of(&mut self, module: Place) -> Option<Place> {
        let world = self.world.clone();
        let declaring = match world.scope(module).parent {
            Some(scope) => Place { scope, ..module },
            None => {
                (*self.memory().parents.entry(module.file).or_insert_with(|| {
                    let (file, import) = world.parent_module(module.file)?;
                    Some(Place { file, scope: world.interface(file).imports[import.index()].scope })
                }))?
            }
        };
        Some(self.world.module_around(declaring))
    }
}

impl<'v> World<'v> {
    pub fn module_around(&self, place: Place) -> Place {
        let interface = self.interface(place.file);
        let scope = interface.scope_chain(place.scope).find(|scope| interface.scope(*scope).kind == ScopeKind::Module);
        Place { scope: scope.unwrap_or_default(), ..place }
    }
}
