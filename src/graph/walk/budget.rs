//! How much a walk may still do. A unit is about the work of resolving one name in one file.

use rustc_hash::FxHashSet;

use crate::index::View;
use crate::model::{FileId, Key, Symbol};

/// What it costs to load a file for the first time.
const FILE_COST: usize = 25;

#[derive(Debug)]
pub(crate) struct Budget {
    left: usize,
    loaded: FxHashSet<FileId>,
}

/// Enough to walk all of a project of a thousand files, and a few seconds' work on the largest.
impl Default for Budget {
    fn default() -> Self {
        Self::new(120_000)
    }
}

impl Budget {
    pub fn new(units: usize) -> Self {
        Self { left: units, loaded: FxHashSet::default() }
    }

    /// Pays for finding what leads to a symbol, if there is enough left.
    pub(super) fn buy_incoming(&mut self, view: &View, symbol: Symbol) -> bool {
        self.left > 0 && self.buy(&mentioning_files(view, symbol))
    }

    /// Pays for finding what a symbol leads to, if there is enough left.
    pub(super) fn buy_outgoing(&mut self, symbol: Symbol) -> bool {
        self.buy(&[symbol.file])
    }

    /// Pays for work that is already done.
    pub(super) fn spend(&mut self, units: usize) {
        self.left = self.left.saturating_sub(units);
    }

    fn buy(&mut self, files: &[FileId]) -> bool {
        let price = 1 + files.len() + FILE_COST * files.iter().filter(|file| !self.loaded.contains(file)).count();
        let is_affordable = price <= self.left;
        if is_affordable {
            self.left -= price;
            self.loaded.extend(files);
        }
        is_affordable
    }
}

pub(super) fn mentioning_files(view: &View, symbol: Symbol) -> Vec<FileId> {
    view.files_with(Key::mentions(&view.definition(symbol).name))
}
