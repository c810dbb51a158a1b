//! A file's facts and text, on first use.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use super::{View, changed_meanwhile};
use crate::error::{Error, Result};
use crate::index::cache::FolderChanges;
use crate::index::packed::{Packed, Part, facts_hash, unpack};
use crate::index::reading::MAX_FILE_BYTES;
use crate::language::Language;
use crate::model::{Body, Facts, FileId, Import, Interface};
use crate::project::{decode, paths, read_bytes};

/// Past this, a text is read each time, so that a pass over all files does not hold them all.
const MAX_KEPT_TEXT_BYTES: usize = 32 << 20;

/// What a view unwinds with when the request is cancelled, or a file's facts are gone from both cache and disk.
struct Abandoned(Error);

/// Runs work that uses views. If one of them has to abandon it, that is its error; a real panic passes through.
pub(crate) fn with_views<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| match payload.downcast::<Abandoned>() {
        Ok(abandoned) => Err(abandoned.0),
        Err(panic) => resume_unwind(panic),
    })
}

impl View {
    /// Loaded on first use.
    pub fn interface(&self, file: FileId) -> &Interface {
        self.stop_if_cancelled();
        self.file(file)
            .interface
            .get_or_init(|| Arc::new(self.keep::<Interface>(file, Part::Interface).named_after(self.path(file))))
    }

    /// Like [`Self::interface`], but not kept: for one pass over all files.
    pub fn peek_interface(&self, file: FileId) -> Cow<'_, Interface> {
        self.stop_if_cancelled();
        let loaded = self.file(file).interface.get();
        loaded.map_or_else(
            || Cow::Owned(self.load::<Interface>(file, Part::Interface).named_after(self.path(file))),
            |interface| Cow::Borrowed(&**interface),
        )
    }

    /// A file's imports, not kept. Following includes needs no more of a header, which may define a great deal.
    pub fn peek_imports(&self, file: FileId) -> Cow<'_, [Import]> {
        self.stop_if_cancelled();
        let loaded = self.file(file).interface.get();
        loaded.map_or_else(|| Cow::Owned(self.load(file, Part::Interface)), |interface| Cow::from(&interface.imports))
    }

    /// Loaded on first use.
    pub fn body(&self, file: FileId) -> &Body {
        self.stop_if_cancelled();
        self.file(file).body.get_or_init(|| Arc::new(self.keep(file, Part::Body)))
    }

    /// Decoded, with `\n` line ends: the text that spans point into. Fails if the file no longer has that text.
    pub fn text(&self, file: FileId) -> Result<Arc<str>> {
        self.stop_if_cancelled();
        let (file, source) = (self.file(file), &self.source);
        if let Some(text) = file.text.get() {
            return Ok(text.clone());
        }
        let bytes =
            source.workspace().and_then(|workspace| read_bytes(&workspace.absolute(&file.path), MAX_FILE_BYTES).ok());
        let Some(text) = bytes.and_then(decode).filter(|text| xxh3_64(text.as_bytes()) == file.indexed.content_hash)
        else {
            self.give_up_on(&file.path);
            return Err(changed_meanwhile(&file.path));
        };
        let text = Arc::<str>::from(text);
        if source.kept_text_bytes.fetch_add(text.len(), Ordering::Relaxed) < MAX_KEPT_TEXT_BYTES {
            let _ = file.text.set(text.clone());
        }
        Ok(text)
    }

    /// The facts of a text that a file had before, if the cache has kept them.
    pub fn earlier_facts(&self, path: &str, facts_hash: u64) -> Option<Facts> {
        let Facts { interface, body } = self.stored_facts(facts_hash)?;
        Some(Facts { interface: interface.named_after(path), body })
    }

    /// The facts of a text that is no file, like a language's library. The cache keeps them until it is next cleaned.
    pub fn facts_of_text(&self, language: &Language, text: &str) -> Option<Facts> {
        let hash = facts_hash(xxh3_64(text.as_bytes()), language);
        self.stored_facts(hash).or_else(|| {
            let packed = Packed::extract(language, text, hash).ok()?;
            let facts =
                Facts { interface: unpack(packed.part(Part::Interface))?, body: unpack(packed.part(Part::Body))? };
            if let Some(cache) = &self.source.cache
                && let Err(trouble) = cache.add_documents(&[packed])
            {
                cache.learn_from(&trouble);
            }
            Some(facts)
        })
    }

    fn stored_facts(&self, facts_hash: u64) -> Option<Facts> {
        let cache = self.source.cache.as_ref()?;
        let id = cache.document(facts_hash).ok()??.id?;
        Some(Facts {
            interface: cache.part(id, facts_hash, Part::Interface, unpack).ok()?,
            body: cache.part(id, facts_hash, Part::Body, unpack).ok()?,
        })
    }

    /// Loads a part that will stay in memory.
    fn keep<T: DeserializeOwned>(&self, id: FileId, part: Part) -> T {
        self.load_by(id, part, |bytes| {
            self.loaded_bytes.fetch_add(bytes.len(), Ordering::Relaxed);
            unpack(bytes)
        })
    }

    pub(super) fn load<T: DeserializeOwned>(&self, id: FileId, part: Part) -> T {
        self.load_by(id, part, unpack)
    }

    fn load_by<T>(&self, id: FileId, part: Part, unpack: impl Fn(&[u8]) -> Option<T> + Copy) -> T {
        let file = self.file(id);
        let stored = || {
            let cache = self.source.cache.as_ref()?;
            let loaded = cache.part(file.indexed.document.id?, file.indexed.facts_hash, part, unpack);
            loaded.inspect_err(|trouble| cache.learn_from(trouble)).ok()
        };
        let parsed_again = || {
            let packed = Packed::extract(self.language(id), &self.text(id).ok()?, file.indexed.facts_hash).ok()?;
            unpack(packed.part(part))
        };
        let held = file.held.as_ref().and_then(|packed| unpack(packed.part(part)));
        held.or_else(stored).or_else(parsed_again).unwrap_or_else(|| {
            self.give_up_on(&file.path);
            // Empty facts would not fit the handles that callers hold, and no answer from this view is of use now.
            resume_unwind(Box::new(Abandoned(changed_meanwhile(&file.path))))
        })
    }

    pub(super) fn stop_if_cancelled(&self) {
        if self.source.control.is_cancelled() {
            resume_unwind(Box::new(Abandoned(Error::cancelled())));
        }
    }

    fn give_up_on(&self, path: &str) {
        if self.source.changed_file.set(path.to_owned()).is_ok()
            && let Some(cache) = &self.source.cache
        {
            // A write through a memory map can leave a stamp as it was. This has the next view read the file anyway.
            let removed = vec![paths::split(path).0.to_owned()];
            let _ = cache.change_folders(&FolderChanges { removed, ..FolderChanges::default() });
        }
    }
}
