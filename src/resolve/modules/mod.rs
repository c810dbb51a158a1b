//! Modules: which file an import names, and which names a module gives to its importers.
//!
//! The way in is `imported` for what an import binds, `module_member` for a name in a module, and `through_wildcards` for
//! one that no import spells. `paths` does no more than look at paths and manifests.

mod exports;
mod imports;
mod includes;
mod namespaces;
mod outside;
pub(super) mod paths;
mod tree;
mod wildcards;

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use super::found::Found;
use super::solver::Memo;
use super::value::{Module, Place, Value};
use crate::model::{FileId, ImportId, Space, Usage};

/// A family of languages, a namespace and a name.
type NamespaceName<'v> = (&'v str, Arc<str>, &'v str);

#[derive(Default)]
pub(super) struct Memory<'v> {
    imports: Memo<(FileId, ImportId, Space, Usage), Found<'v>>,
    wildcards: Memo<Module<'v>, Arc<[Value<'v>]>>,
    namespaces: FxHashMap<NamespaceName<'v>, namespaces::Namesakes>,
    namespace_exists: FxHashMap<(&'v str, Arc<str>), bool>,
    packages: FxHashMap<String, Option<Module<'v>>>,
    parents: FxHashMap<FileId, Option<Place>>,
    /// The files whose includes the log of reads has.
    noted_includes: FixedBitSet,
    includers: FxHashMap<FileId, Option<Vec<FileId>>>,
}

impl Memory<'_> {
    pub fn name_count(&self) -> usize {
        self.namespaces.len()
    }

    pub fn forget_imports(&mut self) {
        self.imports.clear();
    }
}
