//! Which files are code, and in which language, once `--lang` and `language_map` have had their say.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::manifests::filler_of;
use super::{Workspace, digest_of, paths};
use crate::error::{Attempt, Result};
use crate::language::{Language, LanguageId, Languages};

/// No person writes a line of code this long.
const MINIFIED_LINE_BYTES: usize = 1000;

pub(crate) struct Detector {
    languages: Arc<Languages>,
    overriding: Option<LanguageId>,
    /// File names and extensions, the longest first.
    mapped: Vec<(String, LanguageId)>,
    manifest_names: OnceLock<BTreeSet<String>>,
    digest: u64,
}

impl Detector {
    pub fn new(languages: Arc<Languages>, workspace: Option<&Workspace>) -> Result<Self> {
        let overriding = workspace.and_then(|workspace| workspace.options().lang.as_deref());
        let overriding = overriding.map(|name| languages.named(name)).transpose()?.map(|language| language.id);
        let mut mapped = Vec::new();
        for (key, name) in workspace.iter().flat_map(|workspace| &workspace.config().language_map) {
            let language = languages.named(name).attempting(|| format!("language_map, at '{key}'"))?;
            mapped.push((key.trim_start_matches('*').trim_start_matches('.').to_owned(), language.id));
        }
        mapped.sort_by_key(|(key, _)| std::cmp::Reverse(key.len()));

        let digest = digest_of((languages.settings_digest(), &mapped));
        Ok(Self { languages, overriding, mapped, manifest_names: OnceLock::new(), digest })
    }

    pub fn languages(&self) -> &Languages {
        &self.languages
    }

    /// Changes whenever the files that count as code or as manifests might, or any language's ID or settings.
    pub fn digest(&self) -> u64 {
        self.digest
    }

    /// The language that `--lang` gives all code.
    pub fn overriding(&self) -> Option<LanguageId> {
        self.overriding
    }

    pub fn is_code_name(&self, name: &str) -> bool {
        self.mapped(name).is_some() || self.languages.for_name(name).is_some()
    }

    /// Whether it is code by its name, or could be a script.
    pub fn may_be_code(&self, name: &str) -> bool {
        !name.contains('.') || self.is_code_name(name)
    }

    pub fn is_manifest(&self, name: &str) -> bool {
        let names = self.manifest_names.get_or_init(|| {
            let files = self.languages.manifests().iter().flat_map(|manifest| &manifest.files);
            files.map(|file| paths::split(file).1.to_owned()).collect()
        });
        names.iter().any(|pattern| filler_of(pattern, name).is_some())
    }

    /// `--lang` makes code of a file that the user `named`, but of no other.
    pub fn language(&self, name: &str, text: &str, named: bool) -> Option<&Language> {
        let detected = self.mapped(name).or_else(|| Some(self.languages.for_text(name, text)?.id));
        let overriding = self.overriding.filter(|_| named || detected.is_some());
        overriding.or(detected).map(|id| self.languages.get(id))
    }

    fn mapped(&self, name: &str) -> Option<LanguageId> {
        let extensions = || name.match_indices('.').map(|(dot, _)| &name[dot + 1..]);
        let fits = |key: &str| name == key || extensions().any(|extension| extension.eq_ignore_ascii_case(key));
        self.mapped.iter().find(|(key, _)| fits(key)).map(|(_, language)| *language)
    }
}

/// Whether a file is named as minified, or is mostly very long lines of statements. A long literal is not enough.
pub(crate) fn is_minified(name: &str, text: &str) -> bool {
    if name.rsplit('.').nth(1) == Some("min") && name.matches('.').count() > 1 {
        return true;
    }
    let is_dense = |line: &[u8]| {
        let count = |byte| memchr::memchr_iter(byte, line).count();
        count(b'(').min(count(b';') + count(b'=')) * 200 > line.len()
    };
    let (mut start, mut minified) = (0, 0);
    for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        if end - start > MINIFIED_LINE_BYTES && is_dense(&text.as_bytes()[start..end]) {
            minified += end - start;
        }
        start = end + 1;
    }
    minified * 2 > text.len()
}
