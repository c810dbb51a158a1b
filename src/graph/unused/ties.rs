//! What keeps what in use inside the code: edges, overriding, variants of one definition, and exports.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Analysis, Item, Tie, symbols_in};
use crate::graph::walk::Node;
use crate::model::{Expression, FileId, ImportId, Marks, ScopeId, Symbol, SymbolKind};

impl Analysis<'_, '_> {
    pub(super) fn ties_in(&self, file: FileId) -> Vec<Tie> {
        let (mut ties, only_exported) = (self.export_ties(file), self.only_exported(file));
        for edge in &self.graph.of(file).dependencies {
            let is_export =
                edge.from == Node::File(file) && only_exported.contains(&*self.view.definition(edge.to).name);
            let user = if is_export { Item::Exports(file) } else { self.user_of(edge.from) };
            ties.push((user, if edge.is_likely { Item::IfOwnerIs(edge.to) } else { Item::Symbol(edge.to) }));
        }
        let mut first_namesakes = FxHashMap::default();
        for symbol in symbols_in(self.view, file) {
            let (definition, item) = (self.view.definition(symbol), Item::Symbol(symbol));
            ties.extend(self.holders(symbol).map(|holder| (item, Item::Symbol(holder))));
            ties.extend(self.is_part_of_holder(symbol).then(|| (self.user(self.holder(symbol)), item)));
            // Overloads, accessors and conditional twins go together, since a call's choice among them may be wrong.
            let twins = [
                *first_namesakes.entry(self.view.interface(file).qualified_name(symbol.definition)).or_insert(symbol),
                self.resolver.implementation(symbol),
            ];
            for twin in twins.into_iter().filter(|twin| *twin != symbol).map(Item::Symbol) {
                ties.extend([(item, twin), (twin, item)]);
            }
            let bases = if definition.kind.is_value() { Vec::new() } else { self.resolver.overridden(symbol) };
            for base in bases {
                ties.extend([(Item::Symbol(base), Item::IfOwnerIs(symbol)), (item, Item::IfOwnerIs(base))]);
            }
        }
        ties
    }

    /// The call that gives a variable its value runs whether or not the variable is read.
    pub(super) fn user_of(&self, node: Node) -> Item {
        let runs_on_load = |symbol| self.view.definition(symbol).parent.is_none() && self.is_result_of_call(symbol);
        self.user(if node.symbol().is_some_and(runs_on_load) { Node::File(node.file()) } else { node })
    }

    pub(super) fn is_result_of_call(&self, symbol: Symbol) -> bool {
        let definition = self.view.definition(symbol);
        let value = definition.value.map(|value| self.view.body(symbol.file).expression(value));
        definition.kind.is_value() && matches!(value, Some(Expression::Call { .. }))
    }

    /// Its type, and what it is written in. They differ for a method that extends another type.
    pub(super) fn holders(&self, symbol: Symbol) -> impl Iterator<Item = Symbol> + use<> {
        let parent = self.view.definition(symbol).parent.map(|definition| Symbol { definition, ..symbol });
        self.resolver.owner(symbol).into_iter().chain(parent)
    }

    pub(super) fn holder(&self, symbol: Symbol) -> Node {
        self.holders(symbol).next().map_or(Node::File(symbol.file), Node::Symbol)
    }

    /// Fields, which serialisers read and layouts count; what is declared in a function; and the members of a literal.
    pub(super) fn is_part_of_holder(&self, symbol: Symbol) -> bool {
        let (interface, definition) = (self.view.interface(symbol.file), self.view.definition(symbol));
        definition.kind == SymbolKind::Attr
            || definition.kind.is_value() && definition.parent.is_some()
            || definition.marks.intersects(Marks::LOCAL | Marks::ASSIGNED | Marks::UNNAMED | Marks::VARIANT)
            || interface.is_in_literal(symbol.definition)
    }

    pub(super) fn default_export(&self, file: FileId) -> Option<Symbol> {
        let (interface, default) =
            (self.view.interface(file), self.view.language(file).settings.default_export.as_ref()?);
        let name =
            interface.aliases.iter().find(|alias| alias.name == *default).map_or(default, |alias| &alias.original);
        symbols_in(self.view, file).find(|symbol| self.view.definition(*symbol).name == *name)
    }

    pub(super) fn is_public(&self, symbol: Symbol) -> bool {
        let marks = self.view.definition(symbol).marks;
        let is_marked =
            marks.contains(Marks::PUBLIC) || !self.view.language(symbol.file).settings.entry_points.marked_public;
        is_marked && !marks.intersects(Marks::INTERNAL | Marks::LOCAL)
    }

    fn export_ties(&self, file: FileId) -> Vec<Tie> {
        let (interface, exports) = (self.view.interface(file), Item::Exports(file));
        let is_marked = self.view.language(file).settings.marked_exports;
        let own = symbols_in(self.view, file).filter(|symbol| match self.view.definition(*symbol) {
            definition if is_marked => definition.marks.contains(Marks::EXPORT),
            definition => definition.parent.is_none() && self.is_public(*symbol),
        });
        let mut ties: Vec<_> = own.map(|symbol| (exports, Item::Symbol(symbol))).collect();
        for (import, id) in interface.imports.iter().zip((0..).map(ImportId)) {
            // A module that is held as one value may be handed to anything.
            let is_held_whole = is_marked && import.path.is_empty() && !import.reexport;
            if import.reexport || is_held_whole {
                let user = if is_held_whole { self.user(Node::File(file)) } else { exports };
                let target = self.resolver.import_target(file, id);
                let whole = target.files.iter().filter(|_| import.path.is_empty() || target.symbol.is_none());
                ties.extend(
                    whole
                        .map(|file| Item::Exports(*file))
                        .chain(target.symbol.map(Item::Symbol))
                        .map(|used| (user, used)),
                );
            }
        }
        ties
    }

    /// The names that code outside symbols writes only to export them.
    fn only_exported(&self, file: FileId) -> FxHashSet<&str> {
        let (interface, body) = (self.view.interface(file), self.view.body(file));
        let exports = || interface.aliases.iter().filter(|alias| alias.export_only && alias.scope == ScopeId::FILE);
        let is_only_exported = |name: &&str| {
            let sites = body.sites.iter().filter(|site| site.holder.is_none() && body.names.get(site.name) == *name);
            sites.count() <= exports().filter(|alias| alias.original == *name).count()
        };
        exports().map(|alias| alias.original.as_str()).filter(is_only_exported).collect()
    }
}
