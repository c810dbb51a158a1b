//! The resolver's working memory, and the rule that keeps its answers independent of the order of questions.
//!
//! A result is remembered only if no cycle and no limit cut its computation short. What is remembered is therefore
//! what any order of asking would give.

use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::paths::FileSet;
use super::types::{MemberTable, TypeKey};
use super::value::{Bindings, Module, Place, Value, Values, Variable};
use super::world::World;
use crate::model::{ExpressionId, FileId, ImportId, SignatureId, Space, Symbol, Usage};

/// Far more than real chains of calls, aliases or bases need.
const DEEPEST_QUESTION: u32 = 3000;
/// How many results one question may throw away because of cycles.
const MOST_DISCARDED: u32 = 1000;
/// Past this many remembered expressions they are forgotten, which bounds memory on whole-project work.
const MOST_REMEMBERED: usize = 100_000;

/// Each takes a bit for every file of the project.
const MOST_INCLUDE_SETS: usize = 4096;

/// What a name was found to mean.
#[derive(Debug, Clone, Default)]
pub(super) enum Found<'v> {
    #[default]
    Nothing,
    /// Not a symbol: a module, or something external.
    Value(Value<'v>),
    /// One symbol, or overloads and variants that a call's arguments may choose among.
    Symbols(Arc<Hit<'v>>),
    Ambiguous(Arc<[Symbol]>),
}

#[derive(Debug, Clone)]
pub(super) struct Hit<'v> {
    pub candidates: Candidates<'v>,
    /// They were reached through an instance.
    pub is_bound: bool,
    /// An outside type may have more overloads.
    pub is_partial: bool,
    /// The name is a type's, but stands for this embedded value of it.
    pub embedded: Option<Value<'v>>,
}

pub(super) type Candidates<'v> = Vec<Candidate<'v>>;

#[derive(Debug, Clone)]
pub(super) struct Candidate<'v> {
    pub symbol: Symbol,
    pub bindings: Bindings<'v>,
}

impl<'v> Found<'v> {
    pub fn of(symbols: impl IntoIterator<Item = Symbol>) -> Self {
        let candidates = symbols.into_iter().map(|symbol| Candidate { symbol, bindings: Bindings::default() });
        Self::hit(candidates.collect(), false)
    }

    pub fn hit(candidates: Candidates<'v>, is_bound: bool) -> Self {
        if candidates.is_empty() {
            Self::Nothing
        } else {
            Self::Symbols(Arc::new(Hit { candidates, is_bound, is_partial: false, embedded: None }))
        }
    }

    pub fn some(self) -> Option<Self> {
        (!matches!(self, Self::Nothing)).then_some(self)
    }

    pub fn first(&self) -> Option<Symbol> {
        match self {
            Self::Symbols(hit) => Some(hit.candidates[0].symbol),
            _ => None,
        }
    }

    pub fn is_external(&self) -> bool {
        matches!(self, Self::Value(Value::External(..)))
    }
}

/// A name that is being looked for, and by whom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Want<'v> {
    pub name: &'v str,
    pub space: Space,
    pub usage: Usage,
    pub type_arguments: u8,
    pub from: FileId,
}

impl<'v> Want<'v> {
    pub fn any(name: &'v str, from: FileId) -> Self {
        Self { name, space: Space::Any, usage: Usage::Plain, type_arguments: 0, from }
    }

    pub fn qualifier(name: &'v str, from: FileId) -> Self {
        Self { usage: Usage::Qualifier, ..Self::any(name, from) }
    }

    pub fn called(name: &'v str, from: FileId) -> Self {
        Self { usage: Usage::Called, ..Self::any(name, from) }
    }
}

/// `None` while it is being computed; otherwise the result and whether it rests on a guess.
pub(super) type Memo<K, V> = FxHashMap<K, Option<(V, bool)>>;

/// A family of languages, a namespace and a name.
type NamespaceName<'v> = (&'v str, Arc<str>, &'v str);

pub(super) struct Solver<'v> {
    pub world: Arc<World<'v>>,
    /// Something that the current answer rests on was a guess.
    pub guessed: bool,
    cuts: u64,
    discarded: u32,
    depth: u32,
    pub memos: Memos<'v>,
}

#[derive(Default)]
pub(super) struct Memos<'v> {
    pub found: Memo<(FileId, ExpressionId), Found<'v>>,
    pub values: Memo<(FileId, ExpressionId), Value<'v>>,
    pub imports: Memo<(FileId, ImportId, Space, Usage), Found<'v>>,
    pub aliases: Memo<(FileId, u32), Found<'v>>,
    pub outer_names: Memo<(Place, Want<'v>), Found<'v>>,
    pub symbols: Memo<Symbol, Value<'v>>,
    pub results: Memo<(FileId, SignatureId), Value<'v>>,
    pub tables: Memo<TypeKey<'v>, Arc<MemberTable<'v>>>,
    pub ancestors: Memo<Place, Values<'v>>,
    pub variables: Memo<Place, Arc<[Variable]>>,
    pub wildcards: Memo<Module<'v>, Arc<[Value<'v>]>>,
    pub implementations: Memo<Symbol, Arc<[Symbol]>>,
    pub guesses: Memo<(&'v str, &'v str), Option<Arc<[Symbol]>>>,
    pub namespaces: FxHashMap<NamespaceName<'v>, Arc<[Symbol]>>,
    pub namespace_exists: FxHashMap<(&'v str, Arc<str>), bool>,
    pub merged: FxHashMap<Symbol, Arc<[Symbol]>>,
    pub packages: FxHashMap<String, Option<Module<'v>>>,
    pub parents: FxHashMap<FileId, Option<Place>>,
    pub included: FxHashMap<FileId, FileSet>,
}

impl<'v> Solver<'v> {
    pub fn new(world: Arc<World<'v>>) -> Self {
        Self { world, guessed: false, cuts: 0, discarded: 0, depth: 0, memos: Memos::default() }
    }

    /// Starts a question from outside.
    pub fn begin(&mut self) -> &mut Self {
        (self.guessed, self.discarded) = (false, 0);
        let memos = &mut self.memos;
        if memos.found.len() + memos.values.len() > MOST_REMEMBERED {
            memos.found.clear();
            memos.values.clear();
            memos.outer_names.clear();
            memos.imports.clear();
        }
        if memos.symbols.len() + memos.namespaces.len() > 4 * MOST_REMEMBERED {
            *memos = Memos::default();
        }
        self
    }

    pub fn remember<K: Hash + Eq + Clone, V: Clone + Default>(
        &mut self,
        memo: for<'m> fn(&'m mut Memos<'v>) -> &'m mut Memo<K, V>,
        key: K,
        compute: impl FnOnce(&mut Self) -> V,
    ) -> V {
        match memo(&mut self.memos).get(&key) {
            Some(Some((known, guessed))) => {
                self.guessed |= *guessed;
                return known.clone();
            }
            None if self.depth < DEEPEST_QUESTION && self.discarded < MOST_DISCARDED => {}
            _ => {
                self.cuts += 1;
                return V::default();
            }
        }
        memo(&mut self.memos).insert(key.clone(), None);
        let (cuts, guessed_before) = (self.cuts, std::mem::take(&mut self.guessed));
        self.depth += 1;
        let result = stacker::maybe_grow(512 << 10, 8 << 20, || compute(self));
        self.depth -= 1;
        if self.cuts == cuts {
            memo(&mut self.memos).insert(key, Some((result.clone(), self.guessed)));
        } else {
            memo(&mut self.memos).remove(&key);
            self.discarded += 1;
        }
        self.guessed |= guessed_before;
        result
    }

    /// Runs a side question, whose guesses do not count against the answer. Says whether there were any.
    pub fn aside<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> (T, bool) {
        let before = std::mem::take(&mut self.guessed);
        let result = work(self);
        (result, std::mem::replace(&mut self.guessed, before))
    }

    pub fn includes(&mut self, file: FileId, other: FileId) -> bool {
        if !self.memos.included.contains_key(&file) && self.memos.included.len() > MOST_INCLUDE_SETS {
            self.memos.included.clear();
        }
        self.memos.included.entry(file).or_insert_with(|| self.world.included_by(file)).contains(other)
    }
}
