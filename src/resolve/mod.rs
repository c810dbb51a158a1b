//! Binds references to definitions.

mod reference;

pub(crate) use reference::*;

use crate::index::View;
use crate::model::{FileId, ImportId, SiteId, Symbol};

/// Resolves on demand and remembers. Shared between threads; no answer depends on what was asked before.
pub(crate) struct Resolver<'v> {
    view: &'v View,
}

#[allow(unused_variables)]
impl<'v> Resolver<'v> {
    pub fn new(view: &'v View) -> Self {
        Self { view }
    }
    pub fn view(&self) -> &'v View {
        self.view
    }
    pub fn reference(&self, file: FileId, site: SiteId) -> Reference<'v> {
        unimplemented!()
    }
    /// Every site in a file, in order.
    pub fn references_in(&self, file: FileId) -> Vec<Reference<'v>> {
        Vec::new()
    }
    /// The references whose source is this symbol, not one of its members.
    pub fn outgoing(&self, symbol: Symbol) -> Vec<Reference<'v>> {
        Vec::new()
    }
    /// The references whose target is this very symbol. See [`Self::implementation`] and [`Self::constructed_classes`].
    pub fn incoming(&self, symbol: Symbol) -> Incoming<'v> {
        Incoming::default()
    }
    /// [`Self::incoming`] for each symbol, reading each file once. Much faster than asking one by one.
    pub fn incoming_all(&self, symbols: &[Symbol]) -> Vec<Incoming<'v>> {
        symbols.iter().map(|symbol| self.incoming(*symbol)).collect()
    }
    pub fn import_target(&self, file: FileId, import: ImportId) -> ImportTarget {
        unimplemented!()
    }
    /// The imports whose target has this file.
    pub fn importers(&self, file: FileId) -> Vec<(FileId, ImportId)> {
        Vec::new()
    }
    /// The symbol that edges lead to in place of a prototype, a stub or a conditional twin; otherwise the symbol itself.
    pub fn implementation(&self, symbol: Symbol) -> Symbol {
        symbol
    }
    /// The type that a member belongs to, wherever the member is written.
    pub fn owner(&self, member: Symbol) -> Option<Symbol> {
        None
    }
    /// A type's own members, wherever they are written, without inherited ones.
    pub fn members(&self, class: Symbol) -> Vec<Symbol> {
        Vec::new()
    }
    /// The methods that this one overrides or implements, nearest first.
    pub fn overridden(&self, method: Symbol) -> Vec<Symbol> {
        Vec::new()
    }
    /// The methods that override or implement this one, at any distance.
    pub fn overriders(&self, method: Symbol) -> Vec<Symbol> {
        Vec::new()
    }
    /// A class's own or inherited constructors.
    pub fn constructors(&self, class: Symbol) -> Vec<Symbol> {
        Vec::new()
    }
    /// The classes whose construction runs this constructor; none if it is not one.
    pub fn constructed_classes(&self, constructor: Symbol) -> Vec<Symbol> {
        Vec::new()
    }
    /// Why a call's arguments fit no overload of its target, as far as its language minds.
    pub fn misfit(&self, file: FileId, site: SiteId) -> Option<Misfit> {
        None
    }
}
