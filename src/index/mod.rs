//! The cache of facts, and the view of it that a request sees.

use std::sync::Arc;

use crate::error::Result;
use crate::language::{Language, Languages};
use crate::model::{Body, Definition, FileId, Interface, Key, Symbol};
use crate::project::PathRule;

/// The files walked for one request, as they are now. Shared between threads.
pub(crate) struct View;

#[allow(unused_variables)]
impl View {
    /// Files that exist only in memory, manifests among them, as project-relative paths and texts.
    pub fn from_memory(languages: Arc<Languages>, files: Vec<(String, String)>) -> Result<Self> {
        unimplemented!()
    }
    /// This view with other texts laid over some paths; `None` removes a file. File IDs differ between the two.
    pub fn overlay(&self, changes: Vec<(String, Option<String>)>) -> Result<Self> {
        unimplemented!()
    }
    pub fn languages(&self) -> &Languages {
        unimplemented!()
    }
    /// The name of the project's own folder.
    pub fn project_name(&self) -> &str {
        unimplemented!()
    }
    /// `FileId(0)` upward, in the byte order of their paths.
    pub fn files(&self) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        (0..0).map(FileId)
    }
    /// The files at any depth below a folder; `""` is the project.
    pub fn files_under(&self, folder: &str) -> impl ExactSizeIterator<Item = FileId> + Clone + use<> {
        (0..0).map(FileId)
    }
    /// Relative to the project, with `/`.
    pub fn path(&self, file: FileId) -> &str {
        unimplemented!()
    }
    pub fn find(&self, path: &str) -> Option<FileId> {
        unimplemented!()
    }
    pub fn language(&self, file: FileId) -> &Language {
        unimplemented!()
    }
    /// Loaded on first use.
    pub fn interface(&self, file: FileId) -> &Interface {
        unimplemented!()
    }
    /// Loaded on first use.
    pub fn body(&self, file: FileId) -> &Body {
        unimplemented!()
    }
    pub fn definition(&self, symbol: Symbol) -> &Definition {
        self.interface(symbol.file).definition(symbol.definition)
    }
    /// Decoded, with `\n` line ends: the text that spans point into.
    pub fn text(&self, file: FileId) -> Result<Arc<str>> {
        unimplemented!()
    }
    pub fn content_hash(&self, file: FileId) -> u64 {
        unimplemented!()
    }
    /// Sorted and distinct. It may hold files that do not have the key.
    pub fn files_with(&self, key: Key) -> Vec<FileId> {
        unimplemented!()
    }
    pub fn path_rules(&self) -> &[PathRule] {
        unimplemented!()
    }
    /// Changes whenever a path, a text, a manifest or a language in the view does.
    pub fn digest(&self) -> u64 {
        unimplemented!()
    }
}
