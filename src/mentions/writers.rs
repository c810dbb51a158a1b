//! Asks the postings which files may have a name.

use std::collections::BTreeSet;

use crate::index::View;
use crate::model::{FileId, Key, words};

#[derive(Default)]
pub(crate) struct Writers {
    /// The code files that have it at a site, in an import or among their loose words.
    pub code: BTreeSet<FileId>,
    /// Those that have it among their loose words.
    pub loose: BTreeSet<FileId>,
    /// Positions in [`View::text_files`].
    pub texts: Vec<usize>,
}

impl Writers {
    /// An operator has no word, and is not looked for.
    pub fn of(view: &View, name: &str) -> Self {
        let Some((_, word)) = words(name).max_by_key(|(_, word)| word.len()) else { return Self::default() };
        let (loose, texts) = view.files_writing(word);
        let code = view.files_with(Key::mentions(name)).into_iter().chain(loose.iter().copied()).collect();
        Self { code, loose: BTreeSet::from_iter(loose), texts }
    }
}
