//! Chooses among definitions of one name: by how the name is used, by what its file can see, and by nearness.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::model::{Marks, ScopeKind, Space, Symbol, SymbolKind, Usage};
use crate::project::paths::folder_of;
use crate::resolve::evidence::Reason;
use crate::resolve::found::{Found, Want};
use crate::resolve::modules::paths::nearness;
use crate::resolve::solver::Names;
use crate::resolve::world::World;

pub(in crate::resolve) type Symbols = SmallVec<[Symbol; 2]>;

/// Each call is compared with each function that it may mean. Past this many it is left ambiguous.
pub(crate) const MOST_OVERLOADS: usize = 1000;

/// Keeps the items with the lowest rank.
pub(in crate::resolve) fn keep_best<T, A: smallvec::Array<Item = T>, R: Ord>(
    items: &mut SmallVec<A>,
    mut rank: impl FnMut(&T) -> R,
) {
    if items.len() > 1 {
        let ranks: SmallVec<[R; 4]> = items.iter().map(&mut rank).collect();
        let (best, mut each) = (ranks.iter().min(), ranks.iter());
        items.retain(|_| each.next() == best);
    }
}

impl World<'_> {
    /// Whether so many namesakes, of which this is one, are too many functions to choose among.
    pub fn are_too_many(&self, count: usize, one: Symbol) -> bool {
        count > MOST_OVERLOADS && self.definition(one).kind.is_function()
    }

    pub fn has_too_many_overloads(&self, symbol: Symbol) -> bool {
        self.are_too_many(self.most_definitions_in(self.home(symbol), &self.definition(symbol).name), symbol)
    }

    pub fn within_overload_limit<'v>(&self, found: Found<'v>) -> Found<'v> {
        match &found {
            Found::Symbols(hit) if self.are_too_many(hit.candidates.len(), hit.candidates[0].symbol) => {
                Found::Ambiguous(Arc::default())
            }
            _ => found,
        }
    }

    /// Whether a name can mean this symbol at all.
    pub fn fits(&self, symbol: Symbol, want: &Want) -> bool {
        let definition = self.definition(symbol);
        let kind = definition.kind;
        match (want.space, definition.space) {
            (Space::Macro, _) => kind == SymbolKind::Macro,
            (_, Space::Macro) => false,
            // A macro with parameters is not expanded without them.
            _ if kind == SymbolKind::Macro => definition.signature.is_none() || want.usage != Usage::Qualifier,
            (Space::Type | Space::Tag, _) => {
                kind.is_type() || definition.marks.intersects(Marks::VARIANT | Marks::PLACEHOLDER)
            }
            (Space::Function, _) => !kind.is_value() || definition.marks.intersects(Marks::VARIANT | Marks::PROPERTY),
            (Space::Value, _) => !kind.is_function() || definition.marks.contains(Marks::PROPERTY),
            (Space::Any, _) => true,
        }
    }

    /// Of the symbols that a name can mean, lower is likelier.
    pub fn preference(&self, symbol: Symbol, want: &Want) -> u8 {
        let definition = self.definition(symbol);
        let (kind, is_singleton) = (definition.kind, definition.marks.contains(Marks::SINGLETON));
        if kind == SymbolKind::Macro {
            return if definition.signature.is_some() && want.usage != Usage::Called { 5 } else { 0 };
        }
        if matches!(want.space, Space::Type | Space::Tag) {
            return u8::from((definition.space == Space::Tag) != (want.space == Space::Tag))
                + 2 * u8::from(is_singleton);
        }
        match want.usage {
            _ if definition.space == Space::Tag => 4,
            Usage::Called if kind.is_function() => u8::from(definition.marks.contains(Marks::CONSTRUCTOR)) * 3,
            Usage::Called if kind == SymbolKind::Class && definition.space != Space::Type => 1 + u8::from(is_singleton),
            Usage::Called => 2 + u8::from(kind.is_type()),
            _ if kind.is_value() || is_singleton || definition.marks.contains(Marks::PROPERTY) => 0,
            Usage::Qualifier => 1 + u8::from(kind.is_function()),
            Usage::Plain => 1 + u8::from(kind.is_type()) + 2 * u8::from(definition.marks.contains(Marks::CONSTRUCTOR)),
        }
    }

    pub fn type_parameter_count(&self, symbol: Symbol) -> usize {
        self.inside(symbol).map_or(0, |inside| self.scope(inside).type_parameters.len())
    }

    /// Types of one name may differ in their number of type parameters.
    pub fn takes_type_arguments(&self, symbol: Symbol, want: &Want) -> bool {
        !self.definition(symbol).kind.is_type()
            || self.is(symbol, Marks::SINGLETON)
            || self.type_parameter_count(symbol) == usize::from(want.type_arguments)
    }

    /// Whether a type is another name for one, with no members of its own.
    pub fn is_type_alias(&self, symbol: Symbol) -> bool {
        self.definition(symbol).kind == SymbolKind::Type
            && self.inside(symbol).is_none_or(|inside| self.scope(inside).kind != ScopeKind::Type)
    }

    /// It is chosen by its type arguments, and a name alone means the general type.
    pub fn is_specialisation(&self, symbol: Symbol) -> bool {
        !self.specialised_for(symbol).is_empty()
    }

    pub fn suitable(&self, symbols: impl IntoIterator<Item = Symbol>, want: &Want) -> Symbols {
        let mut symbols: Symbols = symbols.into_iter().filter(|symbol| self.fits(*symbol, want)).collect();
        keep_best(&mut symbols, |symbol| (self.is(*symbol, Marks::INACTIVE), self.is_specialisation(*symbol)));
        keep_best(&mut symbols, |symbol| (self.preference(*symbol, want), !self.takes_type_arguments(*symbol, want)));
        symbols
    }
}

impl<'v> Names<'_, 'v> {
    /// Chooses among the definitions that several files give to one namespace.
    pub fn choose_across_files(&mut self, symbols: &[Symbol], want: &Want<'v>) -> Found<'v> {
        let world = self.world.clone();
        let mut symbols: Symbols = symbols.iter().copied().filter(|symbol| world.fits(*symbol, want)).collect();
        keep_best(&mut symbols, |symbol| world.is_specialisation(*symbol));
        let is_only_public = matches!(symbols[..], [only] if !world.is(only, Marks::PRIVATE));
        if !is_only_public {
            let mut ranked: SmallVec<[(u8, Symbol); 4]> =
                symbols.iter().filter_map(|symbol| Some((self.visibility(*symbol, want)?, *symbol))).collect();
            // The space that a name is in counts for more than where it is declared.
            if matches!(want.space, Space::Type | Space::Tag) {
                let is_other_space =
                    |symbol: Symbol| (world.definition(symbol).space == Space::Tag) != (want.space == Space::Tag);
                let in_sight = ranked.iter().any(|(rank, symbol)| *rank < OUT_OF_SIGHT && !is_other_space(*symbol));
                if in_sight || want.space == Space::Tag {
                    keep_best(&mut ranked, |(_, symbol)| is_other_space(*symbol));
                }
            }
            let is_class =
                |symbol: Symbol| world.definition(symbol).kind.is_type() && !world.is(symbol, Marks::SINGLETON);
            let has_rival_types = ranked.iter().filter(|(_, symbol)| is_class(*symbol)).count() > 1;
            keep_best(&mut ranked, |(rank, symbol)| {
                (*rank >= OUT_OF_SIGHT, has_rival_types && !world.takes_type_arguments(*symbol, want))
            });
            keep_best(&mut ranked, |(rank, symbol)| {
                *rank >= OUT_OF_SIGHT || (world.is(*symbol, Marks::INACTIVE) && symbol.file == want.from)
            });
            if let Some(&(_, own)) =
                ranked.iter().find(|(rank, symbol)| *rank == 0 && world.definition(*symbol).kind == SymbolKind::Macro)
            {
                let later = ranked.iter().find(|(_, other)| {
                    world.is_included_after(other.file, own) && world.definition(*other).kind == SymbolKind::Macro
                });
                if let Some(&(_, later)) = later {
                    self.guess(Reason::Conditional);
                    return Found::of([later]);
                }
            }
            let overloaded = world.settings(want.from).overloads && want.usage == Usage::Called;
            // A file's own functions join the overloads that it can see, rather than hiding them.
            keep_best(&mut ranked, |(rank, _)| if overloaded { (*rank).max(1) } else { *rank });
            // Of several headers that a file does not include, only one beside it is worth a guess.
            if ranked.iter().any(|(rank, symbol)| *rank == OUT_OF_SIGHT && symbol.file != ranked[0].1.file) {
                let all = ranked.iter().map(|(_, symbol)| *symbol).collect();
                ranked.retain(|(_, symbol)| folder_of(world.path(symbol.file)) == folder_of(world.path(want.from)));
                if ranked.is_empty() {
                    return Found::Ambiguous(all);
                }
            }
            // A tag may be named long before it is defined.
            let is_only_tag = want.space == Space::Tag && ranked.len() == 1;
            if !is_only_tag && ranked.first().is_some_and(|(rank, _)| *rank == OUT_OF_SIGHT) {
                self.guess(Reason::NotIncluded);
            }
            symbols = world.suitable(ranked.iter().map(|(_, symbol)| *symbol), want);
            // Which of the files that define a function is built is an assumption.
            let is_body = |symbol: Symbol| {
                world.definition(symbol).kind == SymbolKind::Function && !world.is(symbol, Marks::DECLARATION)
            };
            let is_twin = |other: Symbol| {
                is_body(other) && world.is(other, Marks::INACTIVE) && symbols.iter().all(|own| own.file != other.file)
            };
            if !overloaded && symbols.iter().any(|own| is_body(*own)) && ranked.iter().any(|(_, other)| is_twin(*other))
            {
                self.guess(Reason::Conditional);
            }
        }
        let is_overload =
            |symbol: &Symbol| world.settings(symbol.file).overloads && world.definition(*symbol).kind.is_function();
        if symbols.iter().all(is_overload) || symbols.iter().all(|symbol| world.is(*symbol, Marks::MERGE)) {
            return Found::of(symbols);
        }
        keep_best(&mut symbols, |symbol| world.is(*symbol, Marks::DECLARATION));
        if symbols.iter().all(|symbol| symbol.file == symbols[0].file || world.is(*symbol, Marks::DECLARATION)) {
            return Found::of(symbols);
        }
        self.guess(Reason::Nearest);
        keep_best(&mut symbols, |symbol| std::cmp::Reverse(nearness(world.path(symbol.file), world.path(want.from))));
        if symbols.iter().all(|symbol| symbol.file == symbols[0].file) {
            Found::of(symbols)
        } else {
            Found::Ambiguous(symbols[..].into())
        }
    }

    /// Lower is closer; `None` if the file cannot see it.
    fn visibility(&mut self, symbol: Symbol, want: &Want) -> Option<u8> {
        if symbol.file == want.from {
            Some(0)
        } else if self.modules().includes(want.from, symbol.file) {
            Some(1)
        } else if !self.world.is(symbol, Marks::PRIVATE) {
            Some(2)
        } else {
            // A header may rely on what its includers define or include.
            (self.world.is_header(symbol.file) || self.modules().includes(symbol.file, want.from))
                .then_some(OUT_OF_SIGHT)
        }
    }
}

/// The rank of a header's definition that the file does not include.
const OUT_OF_SIGHT: u8 = 3;
