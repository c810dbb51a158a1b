//! The project's files beyond the view's roots.

use super::{Source, View};
use crate::project::walk::Walker;
use crate::project::{Clock, paths};

impl View {
    /// Every file of the whole project that may be code or text, whatever the roots are. It walks the project anew.
    pub fn project_files(&self) -> Vec<String> {
        let Source { disk: Some((workspace, rules)), reader, control, .. } = &*self.source else { return Vec::new() };
        let (workspace, detector) = (&workspace.with_roots(&[workspace.folder()]), &reader.detector);
        let walker = Walker { workspace, rules, detector, control, clock: Clock::now(), known: &|_| None };
        let folders = walker.walk().unwrap_or_default();
        self.stop_if_cancelled();
        let files = folders.iter().flat_map(|(path, folder)| {
            let names = folder.listing.files.iter().map(|file| &file.name).chain(&folder.listing.passed_over);
            names.map(|name| paths::child(path, name))
        });
        files.collect()
    }
}
