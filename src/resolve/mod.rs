//! Binds references to definitions.
//!
//! A site's expression is resolved when it is asked for, by four parts that ask each other:
//!
//! 1. A bare name is looked for scope by scope outward (`names`): in each scope's own definitions and, where members need
//!    no receiver, its type's; then in its imports, its module and its wildcards (`modules`); last in the prelude.
//! 2. A member needs its receiver's value first. That is worked out from the expression that the receiver is
//!    (`inference`), which leads back to step 1 for each name in it. The member is then looked for in that value's type and
//!    its ancestors (`names`).
//! 3. If nothing is known of the receiver, the member is guessed by its name (`guesses`). Where that leaves a doubt, a
//!    parameter with no type is taken to be what the project's calls pass for it (`call_sites`).
//! 4. What was found is corrected by what stands around the name (`surroundings`), narrowed to one target by the call's
//!    arguments and by nearness (`sites`), and led from a prototype to its body. A call may also run something that it
//!    does not name (`implied`), or reach it through an outside type or a local (`indirect`).
//!
//! A key that a framework connects by, like a URL or a template's name, is matched with its providers instead (`links`).
//!
//! A result is exact only if no step guessed. Otherwise it carries the first guess as its reason, and one that leads out of
//! the project says whether that is proven (`evidence`). Each part remembers its own results (`solver`).
//!
//! It works on extracted facts alone (`world`), and never asks which language a file is in: only what its rules are.

mod arity;
mod call_sites;
mod demands;
mod evidence;
mod found;
mod guesses;
mod implied;
mod incoming;
mod indirect;
mod inference;
mod links;
mod misfits;
mod modules;
mod names;
mod outgoing;
mod reads;
mod reference;
mod sites;
mod solver;
mod surroundings;
mod value;
mod world;

use std::sync::{Arc, Mutex, PoisonError};

pub(crate) use demands::Miscount;
pub(crate) use evidence::Reason;
pub(crate) use links::Route;
pub(crate) use misfits::Supposing;
pub(crate) use names::MOST_OVERLOADS;
use rayon::prelude::*;
pub(crate) use reads::Read;
pub(crate) use reference::*;

use crate::index::View;
use crate::model::{FileId, ImportId, Marks, ReferenceKind, SiteId, Symbol};
use solver::Solver;
pub(crate) use world::FoundImports;
use world::World;

const DEEPEST_HOOK: usize = 4;

/// Resolves on demand and remembers. Shared between threads; no answer depends on what was asked before.
pub(crate) struct Resolver<'v> {
    world: Arc<World<'v>>,
    /// Idle solvers. A thread takes one for each question, so that none needs a lock while it works.
    solvers: Mutex<Vec<Solver<'v>>>,
}

impl<'v> Resolver<'v> {
    pub fn new(view: &'v View) -> Self {
        Self::of_stage(view, &FoundImports::new(view))
    }

    /// It shares `imports` with the resolvers of the view's other stages.
    pub fn of_stage(stage: &'v View, imports: &FoundImports) -> Self {
        Self { world: World::new(stage, imports.clone()), solvers: Mutex::default() }
    }

    pub fn view(&self) -> &'v View {
        self.world.view.unlogged()
    }

    fn with_solver<T>(&self, work: impl FnOnce(&mut Solver<'v>) -> T) -> T {
        let pool = || self.solvers.lock().unwrap_or_else(PoisonError::into_inner);
        let idle = pool().pop();
        let mut solver = idle.unwrap_or_else(|| Solver::new(self.world.clone()));
        let result = work(solver.begin());
        pool().push(solver);
        result
    }

    pub fn reference(&self, file: FileId, site: SiteId) -> Reference<'v> {
        self.with_solver(|solver| solver.reference(file, site))
    }

    /// Every reference in a file, in order. A framework's site may give none or several.
    pub fn references_in(&self, file: FileId) -> Vec<Reference<'v>> {
        let sites = (0..self.world.body(file).sites.len()).map(SiteId::new);
        self.with_solver(|solver| sites.flat_map(|site| solver.references(file, site)).collect())
    }

    pub fn import_target(&self, file: FileId, import: ImportId) -> ImportTarget {
        self.with_solver(|solver| solver.modules().import_target(file, import))
    }

    /// The imports whose target has this file.
    pub fn importers(&self, file: FileId) -> Vec<(FileId, ImportId)> {
        let imports_of = |other: FileId| {
            let imports = (0..self.world.interface(other).imports.len()).map(ImportId::new);
            imports.filter(move |id| self.import_target(other, *id).files.contains(&file)).map(move |id| (other, id))
        };
        self.world.possible_importers(file).into_par_iter().flat_map_iter(imports_of).collect()
    }

    /// The symbol that edges lead to in place of a prototype, a stub or a conditional twin; otherwise the symbol itself.
    pub fn implementation(&self, symbol: Symbol) -> Symbol {
        self.with_solver(|solver| solver.names().implementations(symbol).first().copied().unwrap_or(symbol))
    }

    /// Whether a function shares its name and scope with so many others that calls of it stay ambiguous.
    pub fn has_too_many_overloads(&self, symbol: Symbol) -> bool {
        self.world.has_too_many_overloads(symbol)
    }

    /// The definitions of a symbol's name in its file, at any depth.
    pub fn namesakes_in_file(&self, symbol: Symbol) -> impl Iterator<Item = Symbol> {
        self.world.definitions_named(symbol.file, &self.world.definition(symbol).name)
    }

    /// A symbol's marks, without those that rest on a question whose answer is no.
    pub fn marks(&self, symbol: Symbol) -> Marks {
        self.world.marks(symbol)
    }

    /// The type that a member belongs to, wherever the member is written.
    pub fn owner(&self, member: Symbol) -> Option<Symbol> {
        self.with_solver(|solver| solver.names().owner_of(member))
    }

    /// A type's own members, wherever they are written, without inherited ones.
    pub fn members(&self, class: Symbol) -> Vec<Symbol> {
        self.with_solver(|solver| solver.names().type_place(class).map(|place| solver.names().declared_members(place)))
            .unwrap_or_default()
    }

    /// The methods that this one overrides or implements, nearest first.
    pub fn overridden(&self, method: Symbol) -> Vec<Symbol> {
        self.with_solver(|solver| solver.names().overridden(method))
    }

    /// The methods that override or implement this one, at any distance.
    pub fn overriders(&self, method: Symbol) -> Vec<Symbol> {
        self.with_solver(|solver| solver.names().overriders(method))
    }

    /// A class's own or inherited constructors.
    pub fn constructors(&self, class: Symbol) -> Vec<Symbol> {
        self.with_solver(|solver| solver.names().constructors_of(class))
    }

    /// The classes whose construction runs this constructor; none if it is not one.
    pub fn constructed_classes(&self, constructor: Symbol) -> Vec<Symbol> {
        let owner = self.world.is(constructor, Marks::CONSTRUCTOR).then(|| self.owner(constructor)).flatten();
        self.with_heirs(owner, |heir| self.constructors(heir).contains(&constructor))
    }

    /// The classes for whose users a framework calls this member; none if it is no entry point.
    pub fn hosting_classes(&self, member: Symbol) -> Vec<Symbol> {
        let is_hook =
            |symbol: &Symbol| self.world.is(*symbol, Marks::ENTRY) && !self.world.is(*symbol, Marks::CONSTRUCTOR);
        let host = |hook: &Symbol| self.owner(*Some(hook).filter(|hook| is_hook(hook))?);
        // A class of options inside another is that one's hook in turn.
        let hosts = std::iter::successors(host(&member), host).take(DEEPEST_HOOK);
        hosts.flat_map(|class| self.with_heirs(Some(class), |_| true)).collect()
    }

    /// A class, and at any depth those of its heirs that are wanted.
    fn with_heirs(&self, class: Option<Symbol>, is_wanted: impl Fn(Symbol) -> bool) -> Vec<Symbol> {
        let (mut classes, mut searched) = (Vec::from_iter(class), 0);
        while searched < classes.len() {
            let edges = self.incoming_all(&classes[searched..]).into_iter().flat_map(|incoming| incoming.edges);
            searched = classes.len();
            for heir in edges.filter(|edge| edge.kinds.has(ReferenceKind::Inh)).filter_map(|edge| edge.source) {
                if !classes.contains(&heir) && is_wanted(heir) {
                    classes.push(heir);
                }
            }
        }
        classes
    }
}
