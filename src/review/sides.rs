//! The code before and after a change, and which files are the same file.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::change::{Change, LineMap};
use crate::index::View;
use crate::model::FileId;
use crate::resolve::Resolver;

/// Handles of one side mean nothing on the other.
pub(crate) struct Sides<'v> {
    pub old: &'v Resolver<'v>,
    pub new: &'v Resolver<'v>,
    /// The code files that the change touches.
    pub pairs: Vec<FilePair<'v>>,
    by_old: FxHashMap<FileId, usize>,
    by_new: FxHashMap<FileId, usize>,
}

/// A changed file. The text of a side that lacks it is empty.
pub(crate) struct FilePair<'v> {
    pub old: Option<FileId>,
    pub new: Option<FileId>,
    pub old_text: &'v str,
    pub new_text: &'v str,
    pub lines: LineMap,
}

impl<'v> Sides<'v> {
    pub fn new(change: &'v Change, old: &'v Resolver<'v>, new: &'v Resolver<'v>) -> Self {
        let pairs = change.files.par_iter().filter_map(|file| {
            let [(old, old_text), (new, new_text)] = [(&file.old, old), (&file.new, new)].map(|(version, side)| {
                let found =
                    version.as_ref().and_then(|version| Some((side.view().find(&version.path)?, &version.text)));
                found.map_or((None, ""), |(file, text)| (Some(file), text.as_str()))
            });
            old.or(new)?;
            Some(FilePair { old, new, old_text, new_text, lines: LineMap::between(old_text, new_text) })
        });
        let pairs: Vec<_> = pairs.collect();
        let positions = |side: fn(&FilePair) -> Option<FileId>| {
            pairs.iter().enumerate().filter_map(|(position, pair)| Some((side(pair)?, position))).collect()
        };
        Self { old, new, by_old: positions(|pair| pair.old), by_new: positions(|pair| pair.new), pairs }
    }

    pub fn old_view(&self) -> &'v View {
        self.old.view()
    }

    pub fn new_view(&self) -> &'v View {
        self.new.view()
    }

    /// None for a file that the change leaves alone, whose facts are then the same on both sides.
    pub fn pair_of_old(&self, file: FileId) -> Option<&FilePair<'v>> {
        self.by_old.get(&file).map(|position| &self.pairs[*position])
    }

    /// See [`Self::pair_of_old`].
    pub fn pair_of_new(&self, file: FileId) -> Option<&FilePair<'v>> {
        self.by_new.get(&file).map(|position| &self.pairs[*position])
    }

    pub fn new_file(&self, old: FileId) -> Option<FileId> {
        self.pair_of_old(old).map_or_else(|| self.new_view().find(self.old_view().path(old)), |pair| pair.new)
    }

    pub fn old_file(&self, new: FileId) -> Option<FileId> {
        self.pair_of_new(new).map_or_else(|| self.old_view().find(self.new_view().path(new)), |pair| pair.old)
    }
}
