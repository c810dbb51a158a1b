//! From a key to the files of a view that have it.

use std::sync::{OnceLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::View;
use crate::index::cache::Posting;
use crate::index::packed::Part;
use crate::language::LanguageId;
use crate::model::{Facts, FileId, Key, SymbolKind};

#[derive(Default)]
pub(super) struct Postings {
    /// Each stored file with its document, sorted.
    by_document: OnceLock<Vec<(u32, FileId)>>,
    /// Those of the files whose facts are not in the cache.
    held: OnceLock<Vec<Posting>>,
    /// Those of the stored files, once the cache has failed to give them.
    recovered: OnceLock<Vec<Posting>>,
    /// Each batch of the whole graph asks for much the same keys.
    found: RwLock<FxHashMap<Key, Box<[FileId]>>>,
}

impl View {
    /// Sorted and distinct. It may hold files that do not have the key.
    pub fn files_with(&self, key: Key) -> Vec<FileId> {
        let found = &self.postings.found;
        if let Some(files) = found.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return files.to_vec();
        }
        let mut files = self.stored_files_with(key);
        files.extend(holders(self.postings.held.get_or_init(|| self.held_postings()), key));
        files.sort_unstable();
        files.dedup();
        found.write().unwrap_or_else(PoisonError::into_inner).insert(key, files[..].into());
        files
    }

    fn stored_files_with(&self, key: Key) -> Vec<FileId> {
        match self.documents_with(key) {
            Some(documents) => documents.into_iter().flat_map(|document| self.files_of(document)).collect(),
            None => holders(self.postings.recovered.get_or_init(|| self.postings_from_facts()), key).collect(),
        }
    }

    /// `None` once the cache has failed.
    pub(super) fn documents_with(&self, key: Key) -> Option<Vec<u32>> {
        let Some(cache) = &self.source.cache else { return Some(Vec::new()) };
        let has_failed = self.postings.recovered.get().is_some();
        if has_failed { None } else { cache.documents_with(key).inspect_err(|trouble| cache.learn_from(trouble)).ok() }
    }

    /// Several if texts are alike; none for a document of other roots, or of an earlier text.
    fn files_of(&self, document: u32) -> impl Iterator<Item = FileId> {
        let all = self.postings.by_document.get_or_init(|| {
            let mut all: Vec<_> =
                self.files().filter_map(|id| Some((self.file(id).indexed.document.id?, id))).collect();
            all.sort_unstable();
            all
        });
        let from_first = all[all.partition_point(|(id, _)| *id < document)..].iter();
        from_first.take_while(move |(id, _)| *id == document).map(|(_, file)| *file)
    }

    fn held_postings(&self) -> Vec<Posting> {
        let held = self.files().filter_map(|id| Some((id, self.file(id).held.as_ref()?)));
        // A symbol that is a whole file has its name from the path, which stored facts do not know.
        let hosts =
            self.files().filter(|id| self.languages().embeds_others(LanguageId(self.file(*id).indexed.language)));
        let named = hosts.flat_map(|id| {
            [SymbolKind::Component, SymbolKind::Template]
                .map(|kind| Posting::new(Key::defines(kind.name_from(self.path(id))), id.0))
        });
        sorted(held.flat_map(|(id, packed)| packed.keys.iter().map(move |key| Posting::new(*key, id.0))).chain(named))
    }

    /// On one thread: a parallel pass could hand this thread a task that waits for the very result.
    fn postings_from_facts(&self) -> Vec<Posting> {
        sorted(self.files().filter(|id| self.file(*id).held.is_none()).flat_map(|id| {
            let facts = Facts { interface: self.load(id, Part::Interface), body: self.load(id, Part::Body) };
            facts.keys().into_iter().map(move |key| Posting::new(key, id.0))
        }))
    }
}

fn sorted(postings: impl Iterator<Item = Posting>) -> Vec<Posting> {
    let mut postings: Vec<_> = postings.collect();
    postings.sort_unstable();
    postings
}

fn holders(postings: &[Posting], key: Key) -> impl Iterator<Item = FileId> {
    let from_first = postings[postings.partition_point(|posting| posting.key() < key)..].iter();
    from_first.take_while(move |posting| posting.key() == key).map(|posting| FileId(posting.holder()))
}
