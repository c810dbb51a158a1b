//! Joins the definitions that are one thing: the parts of a type, prototypes and bodies, conditional twins.

use super::namesakes::Symbols;
use crate::language::ModuleStyle;
use crate::model::{Key, Marks, ScopeKind, Symbol, SymbolKind};
use crate::resolve::solver::{Asker, Names, Part};
use crate::resolve::value::Place;
use std::sync::Arc;

impl<'v> Names<'_, 'v> {
    /// The parts of a type that is declared in several places, the one that stands for all first.
    pub fn merged_parts(&mut self, symbol: Symbol) -> Arc<[Symbol]> {
        let world = self.world.clone();
        if !world.is(symbol, Marks::MERGE) {
            return Arc::new([symbol]);
        }
        if let Some(known) = self.memory().merged.get(&symbol) {
            return known.clone();
        }
        let definition = world.definition(symbol);
        let is_local = world.settings(symbol.file).modules == ModuleStyle::File || world.is_library(symbol.file);
        let files =
            if is_local { vec![symbol.file] } else { world.related_files(Key::defines(&definition.name), symbol.file) };
        let identity = |part: Symbol| {
            let interface = world.interface(part.file);
            let scope = world.definition(part).scope;
            (
                // Each block has types of its own.
                (is_local && interface.scope(scope).kind != ScopeKind::Module).then_some(scope),
                interface.namespace(scope),
                interface.qualified_name(part.definition),
                world.type_parameter_count(part),
            )
        };
        let own = identity(symbol);
        let namesakes = files.into_iter().flat_map(|file| world.definitions_named(file, &definition.name));
        let mut parts: Vec<_> =
            namesakes.filter(|part| world.is(*part, Marks::MERGE) && identity(*part) == own).collect();
        let has_bases = |part: &Symbol| world.inside(*part).is_some_and(|inside| !world.scope(inside).bases.is_empty());
        parts.sort_by_key(|part| {
            // Within one file, a class stands for the interfaces that add to it.
            let only_adds = is_local && world.is(*part, Marks::ABSTRACT);
            (only_adds, world.path(part.file).matches('/').count(), !has_bases(part), world.path(part.file).len())
        });
        let parts: Arc<[Symbol]> = if parts.contains(&symbol) { parts.into() } else { Arc::new([symbol]) };
        self.memory().merged.extend(parts.iter().map(|part| (*part, parts.clone())));
        parts
    }

    /// The scope by which a symbol is known as a type.
    pub fn type_place(&mut self, symbol: Symbol) -> Option<Place> {
        let first = if self.world.is(symbol, Marks::MERGE) { self.merged_parts(symbol)[0] } else { symbol };
        self.world.inside(first)
    }

    /// What edges lead to in this symbol's place. Several if a prototype has rival definitions.
    pub fn implementations(&mut self, symbol: Symbol) -> Arc<[Symbol]> {
        self.remember(
            |memory| &mut memory.implementations,
            symbol,
            |solver| solver.aside(|solver| solver.find_implementations(symbol)).0[..].into(),
        )
    }

    fn find_implementations(&mut self, symbol: Symbol) -> Symbols {
        let world = self.world.clone();
        let definition = world.definition(symbol);
        let is_stub = |other: &Symbol| world.is(*other, Marks::DECLARATION);
        let overloads = world.settings(symbol.file).overloads && definition.kind.is_function();
        if definition.marks.contains(Marks::MERGE) {
            return Symbols::from_slice(&self.merged_parts(symbol)[..1]);
        }
        if definition.marks.contains(Marks::ASSIGNED) && world.rules(symbol.file).inherited_fields {
            let mut inherited = self.inherited_namesakes(symbol).into_iter();
            return Symbols::from_slice(&[inherited
                .find(|other| world.definition(*other).kind.is_value())
                .unwrap_or(symbol)]);
        }
        if (overloads && !is_stub(&symbol)) || world.has_too_many_overloads(symbol) {
            return Symbols::from_slice(&[symbol]);
        }
        let is_variant = |solver: &mut Self, other: &Symbol| {
            let rival = world.definition(*other);
            rival.kind.is_function() == definition.kind.is_function()
                && rival.kind.is_type() == definition.kind.is_type()
                && rival.space == definition.space
                && (!definition.kind.is_type()
                    || world.type_parameter_count(*other) == world.type_parameter_count(symbol))
                && !is_stub(other)
                && (is_stub(&symbol)
                    || rival.kind == definition.kind && rival.marks & Marks::STATIC == definition.marks & Marks::STATIC)
                && !(rival.marks ^ definition.marks).intersects(Marks::SINGLETON | Marks::EXPORT_ONLY)
                && (!overloads || solver.inference().have_same_parameters(symbol, *other))
        };
        let beside = world
            .definitions_in(world.home(symbol), &definition.name)
            .filter(|other| world.definition(*other).scope == definition.scope);
        let mut found: Symbols = beside.filter(|other| is_variant(self, other)).collect();
        if found.is_empty() {
            let elsewhere: Symbols = if world.is_member(symbol) {
                let mut members = self
                    .inference()
                    .owner_place(symbol)
                    .map(|owner| self.inference().own_members(owner, &definition.name))
                    .unwrap_or_default();
                // What an extension adds is a default, and no body for this declaration.
                members.retain(|other| {
                    world.is(*other, Marks::OUT_OF_LINE) || world.scope(world.home(*other)).kind == ScopeKind::Type
                });
                members
            } else if world.settings(symbol.file).modules == ModuleStyle::Namespace
                && !definition.marks.contains(Marks::PRIVATE)
            {
                let namespace = world.interface(symbol.file).namespace(definition.scope);
                let in_namespace = self.modules().namesakes(namespace, &definition.name, symbol.file).shared;
                in_namespace
                    .iter()
                    .copied()
                    .filter(|other| {
                        !world.is(*other, Marks::PRIVATE) && world.definition(*other).kind != SymbolKind::Macro
                    })
                    .collect()
            } else {
                Symbols::new()
            };
            found = elsewhere.into_iter().filter(|other| is_variant(self, other)).collect();
        }
        found.sort_by_key(|other| (other.file, world.is(*other, Marks::INACTIVE), other.definition));
        found.dedup_by_key(|other| other.file);
        if found.is_empty() { Symbols::from_slice(&[symbol]) } else { found }
    }
}
