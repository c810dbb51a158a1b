//! Every edge of a view. `store` keeps them from one request to the next.

mod changes;
mod digest;
mod packing;
mod store;
mod surface;

use super::walk::Node;
use crate::model::{Certainty, FileId, ImportId, Kinds, ReferenceKind, Symbol};
use crate::resolve::Resolver;

/// The number of call sites of each [`Certainty`], in its order.
pub(crate) type Census = [usize; 5];

pub(crate) struct WholeGraph {
    /// By [`FileId`].
    files: Vec<FileEdges>,
}

/// What is written in one file.
#[derive(Debug, Default)]
pub(crate) struct FileEdges {
    /// Sorted and distinct.
    pub dependencies: Vec<Dependency>,
    /// In the order of the imports.
    pub imports: Vec<Imported>,
    pub census: Census,
}

/// All the sites by which one node refers to a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Dependency {
    pub from: Node,
    pub to: Symbol,
    /// None of the sites is exact.
    pub is_likely: bool,
    pub kinds: Kinds,
}

/// A file that an import leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Imported {
    pub import: ImportId,
    pub file: FileId,
}

impl WholeGraph {
    pub fn of(&self, file: FileId) -> &FileEdges {
        &self.files[file.index()]
    }

    pub fn dependencies(&self) -> impl Iterator<Item = &Dependency> {
        self.files.iter().flat_map(|file| &file.dependencies)
    }
}

impl FileEdges {
    fn resolve(resolver: &Resolver<'_>, file: FileId) -> Self {
        let mut edges = Self::default();
        for reference in resolver.references_in(file) {
            let certainty = reference.resolution.certainty();
            edges.census[certainty as usize] += usize::from(reference.kinds.has(ReferenceKind::Call));
            edges.dependencies.extend(reference.resolution.target().map(|to| Dependency {
                from: Node::holding(&reference),
                to,
                is_likely: certainty == Certainty::Likely,
                kinds: reference.kinds,
            }));
        }
        edges.dependencies.sort_unstable();
        edges.dependencies.dedup_by(|later, kept| {
            let is_repeat = (later.from, later.to) == (kept.from, kept.to);
            kept.kinds |= if is_repeat { later.kinds } else { Kinds::NONE };
            is_repeat
        });
        for import in (0..resolver.view().interface(file).imports.len()).map(ImportId::new) {
            let mut files = resolver.import_target(file, import).files;
            // Of a package or a namespace, only the files that are used count.
            if files.len() > 1 {
                files.retain(|part| edges.dependencies.iter().any(|dependency| dependency.to.file == *part));
            }
            edges.imports.extend(files.into_iter().map(|file| Imported { import, file }));
        }
        edges
    }
}

fn total(censuses: impl Iterator<Item = Census>) -> Census {
    censuses.fold(Census::default(), |sum, census| std::array::from_fn(|certainty| sum[certainty] + census[certainty]))
}
