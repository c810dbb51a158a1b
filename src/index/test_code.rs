//! Tells test code from the rest, by what each language's data says.

use std::sync::OnceLock;

use globset::{GlobBuilder, GlobSet};

use super::View;
use crate::language::Settings;
use crate::model::{FileId, Marks, Symbol};

/// Compiles a language's globs on first use, so keep one for a whole request.
pub(crate) struct TestCode<'v> {
    view: &'v View,
    globs: Vec<Globs>,
    marks: Box<dyn Fn(Symbol) -> Marks + Sync + 'v>,
}

/// One language's.
#[derive(Default)]
struct Globs {
    test_files: OnceLock<GlobSet>,
    whole_files: OnceLock<GlobSet>,
    folder_set_up: OnceLock<GlobSet>,
    tree_set_up: OnceLock<GlobSet>,
}

impl<'v> TestCode<'v> {
    /// Takes every mark to hold, which is enough for an order or a count.
    pub fn new(view: &'v View) -> Self {
        Self::with_marks(view, move |symbol| view.definition(symbol).marks)
    }

    /// `marks` leaves out those that rest on a question whose answer is no.
    pub fn with_marks(view: &'v View, marks: impl Fn(Symbol) -> Marks + Sync + 'v) -> Self {
        Self { view, globs: view.languages().ids().map(|_| Globs::default()).collect(), marks: Box::new(marks) }
    }

    /// Whether its path marks a file as test code. It does not load the file.
    pub fn has_file(&self, file: FileId) -> bool {
        self.matches(file, |globs, settings| (&globs.test_files, &settings.test_files))
    }

    /// Whether its path says that a file holds tests, even if none is marked.
    pub fn is_whole(&self, file: FileId) -> bool {
        self.matches(file, |globs, settings| (&globs.whole_files, &settings.testing.whole_files))
    }

    /// Whether a file's set-up runs for every test in its folder.
    pub fn sets_up_folder(&self, file: FileId) -> bool {
        self.matches(file, |globs, settings| (&globs.folder_set_up, &settings.testing.folder_set_up))
    }

    /// Whether it runs for every test below that folder too.
    pub fn sets_up_tree(&self, file: FileId) -> bool {
        self.matches(file, |globs, settings| (&globs.tree_set_up, &settings.testing.tree_set_up))
    }

    pub fn files_outside(&self) -> Vec<FileId> {
        self.view.files().filter(|file| !self.has_file(*file)).collect()
    }

    /// Whether a symbol is a test, lies inside one, or lies in a file of test code.
    pub fn has_symbol(&self, symbol: Symbol) -> bool {
        let interface = self.view.interface(symbol.file);
        let mut around = interface.ancestry(symbol.definition).map(|definition| Symbol { definition, ..symbol });
        self.has_file(symbol.file) || around.any(|link| self.is_test(link))
    }

    /// Whether a symbol is itself a test. A name alone makes one only in a file of test code.
    pub fn is_test(&self, symbol: Symbol) -> bool {
        (self.marks)(symbol).contains(Marks::TEST)
            && (!self.view.language(symbol.file).settings.tests_by_name || self.has_file(symbol.file))
    }

    fn matches(
        &self,
        file: FileId,
        choose: impl for<'a> Fn(&'a Globs, &'a Settings) -> (&'a OnceLock<GlobSet>, &'a Vec<String>),
    ) -> bool {
        let language = self.view.language(file);
        let (globs, patterns) = choose(&self.globs[usize::from(language.id.0)], &language.settings);
        globs.get_or_init(|| file_globs(patterns)).is_match(self.view.path(file))
    }
}

/// A glob without `/` matches the file's name. One that is malformed matches nothing.
pub(crate) fn file_globs(patterns: &[String]) -> GlobSet {
    let globs = patterns.iter().filter_map(|pattern| {
        let anywhere = if pattern.contains('/') { "" } else { "**/" };
        GlobBuilder::new(&format!("{anywhere}{pattern}")).literal_separator(true).build().ok()
    });
    GlobSet::new(globs).unwrap_or_default()
}
