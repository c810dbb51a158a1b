//! The set of languages in use.
//!
//! It is loaded before every answer, so a language's settings, grammar, queries and regexes wait until a file needs them.

use std::borrow::Cow;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use super::detection::Detection;
use super::entries::{Entries, Entry, Listing, suggestion};
use super::language_files::LanguageFiles;
use super::layer::{Layer, Origin, Sources};
use super::query::{Query, QueryFile};
use super::{Extension, Framework, Manifest, Settings, grammar_library, grammars};
use crate::error::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct LanguageId(pub u16);

pub(crate) struct Languages {
    entries: Entries,
    /// In the order of their names.
    languages: Vec<Lazy<Language>>,
    frameworks: Vec<Lazy<Arc<Framework>>>,
    manifests: OnceLock<Vec<Manifest>>,
    detection: Detection,
    sources: Sources,
    layers: Vec<Layer>,
}

struct Lazy<T> {
    listing: Listing,
    whole: OnceLock<T>,
}

pub(crate) struct Language {
    pub id: LanguageId,
    pub name: String,
    pub settings: Settings,
    /// The layers that have an entry for it.
    pub settings_origins: Vec<Origin>,
    /// In the order that their patterns are tried.
    pub query_files: Vec<QueryFile>,
    /// The layer of each of `query_files`.
    pub query_origins: Vec<Origin>,
    /// Declarations of the standard library's types, in the language itself (`queries/NAME/library.*`).
    pub library: Option<Cow<'static, str>>,
    pub extensions: Vec<Extension>,
    /// The languages of `embeds`, without any that they embed.
    pub embedded: Vec<Language>,
    /// What is wrong with its entry, or kept its files from being read. Any of these makes it unusable.
    pub problems: Vec<Error>,
    fingerprint: OnceLock<u64>,
    grammar: OnceLock<Result<tree_sitter::Language>>,
    query: OnceLock<Result<Query>>,
}

impl Languages {
    /// Fails if a `languages.toml` cannot be read as TOML. A wrong key or query only makes its own language unusable.
    pub fn load(sources: &Sources) -> Result<Self> {
        crate::threads::start();
        let layers = Layer::open_all(sources)?;
        let entries = Entries::merge(&layers)?;
        let (languages, packs): (Vec<_>, Vec<_>) =
            entries.listings().partition(|one| one.settings.applies_to.is_empty());
        let loaded = Self {
            manifests: OnceLock::new(),
            detection: Detection::new(&languages),
            languages: languages.into_iter().map(Lazy::new).collect(),
            frameworks: packs.into_iter().map(Lazy::new).collect(),
            entries,
            sources: sources.clone(),
            layers,
        };
        // Others' files may be wrong, which every answer must say, and may change while they are in use.
        if loaded.is_customised() {
            loaded.ids().par_bridge().for_each(|id| _ = loaded.get(id));
        }
        Ok(loaded)
    }

    /// Whether any settings or queries are not the built-in ones.
    pub fn is_customised(&self) -> bool {
        self.layers.iter().any(|layer| layer.origin != Origin::BuiltIn && !layer.is_empty())
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = LanguageId> + Clone + use<> {
        (0..self.languages.len() as u16).map(LanguageId)
    }

    /// It loads each one, which takes longer than the rest of a warm answer.
    pub fn all(&self) -> impl Iterator<Item = &Language> + Clone {
        self.ids().map(|id| self.get(id))
    }

    pub fn of_family<'l>(&'l self, family: &str) -> impl Iterator<Item = &'l Language> {
        let is_of_family = move |id: &LanguageId| {
            let Listing { name, settings, .. } = &self.languages[usize::from(id.0)].listing;
            settings.family.as_ref().unwrap_or(name) == family
        };
        self.ids().filter(is_of_family).map(|id| self.get(id))
    }

    /// It does not load the language.
    pub fn embeds_others(&self, id: LanguageId) -> bool {
        !self.languages[usize::from(id.0)].listing.settings.embeds.is_empty()
    }

    /// Within one build, it changes whenever a language's facts might. A built-in one is not loaded for it.
    pub fn version_of(&self, id: LanguageId) -> u64 {
        let is_known = usize::from(id.0) < self.languages.len();
        if is_known && self.is_customised() { self.get(id).fingerprint() } else { 0 }
    }

    /// In the order of their names. It loads each one.
    pub fn frameworks(&self) -> impl Iterator<Item = &Framework> {
        self.frameworks.iter().map(|pack| &**self.whole_framework(pack))
    }

    pub fn framework(&self, name: &str) -> Option<&Framework> {
        self.frameworks.iter().find(|pack| pack.listing.name == name).map(|pack| &**self.whole_framework(pack))
    }

    /// Every language's kinds of manifest.
    pub fn manifests(&self) -> &[Manifest] {
        let of_each = self.languages.iter().flat_map(|language| self.entries.own_manifests(&language.listing.name));
        self.manifests.get_or_init(|| of_each.collect())
    }

    pub fn get(&self, id: LanguageId) -> &Language {
        self.languages[usize::from(id.0)].whole.get_or_init(|| {
            let mut host = self.without_guests(id);
            for name in &host.settings.embeds {
                match self.find(name) {
                    Some(guest) => host.embedded.push(self.without_guests(guest)),
                    None => host
                        .problems
                        .push(Error::failed(format!("[{}] embeds '{name}', which is not a language", host.name))),
                }
            }
            host
        })
    }

    pub fn named(&self, name: &str) -> Result<&Language> {
        self.find(name).map(|id| self.get(id)).ok_or_else(|| {
            let hint = suggestion(name, self.languages.iter().map(|language| language.listing.name.as_str()));
            Error::failed(format!("unknown language '{name}'{hint} (`codenav languages` lists them)"))
        })
    }

    fn find(&self, name: &str) -> Option<LanguageId> {
        self.ids().find(|id| self.languages[usize::from(id.0)].listing.name == name)
    }

    fn without_guests(&self, id: LanguageId) -> Language {
        let entry = self.entries.whole(&self.languages[usize::from(id.0)].listing.name);
        let applies = |pack: &&Lazy<_>| {
            entry.settings.queries.iter().any(|folder| pack.listing.settings.applies_to.contains_key(folder))
        };
        let packs: Vec<_> = self.frameworks.iter().filter(applies).map(|pack| self.whole_framework(pack)).collect();
        Language::new(id, entry, &self.layers, &packs)
    }

    fn whole_framework<'l>(&self, pack: &'l Lazy<Arc<Framework>>) -> &'l Arc<Framework> {
        pack.whole.get_or_init(|| Arc::new(Framework::new(self.entries.whole(&pack.listing.name))))
    }

    /// The language that a file's name suggests. [`Self::for_text`] has the last word.
    pub fn for_name(&self, file_name: &str) -> Option<LanguageId> {
        self.detection.by_name(file_name)
    }

    /// The language of a file, by its name, its shebang line and any claim on its text.
    pub fn for_text(&self, file_name: &str, text: &str) -> Option<&Language> {
        self.detection.by_text(file_name, text).map(|id| self.get(id))
    }

    /// Changes whenever any entry might.
    pub fn settings_digest(&self) -> u64 {
        let mut hasher = Xxh3Default::new();
        for file in self.layers.iter().flat_map(|layer| &layer.settings) {
            (file.origin as u8, &file.text).hash(&mut hasher);
        }
        hasher.digest()
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    /// The name and path of each folder in any layer's `queries/`.
    pub fn query_folders(&self) -> impl Iterator<Item = (&str, PathBuf)> {
        let layers = self.layers.iter();
        layers.flat_map(|layer| layer.query_folders.iter().map(|name| (name.as_str(), layer.query_folder_path(name))))
    }
}

impl<T> Lazy<T> {
    fn new(listing: Listing) -> Self {
        Self { listing, whole: OnceLock::new() }
    }
}

impl Language {
    fn new(id: LanguageId, entry: Entry, layers: &[Layer], frameworks: &[&Arc<Framework>]) -> Self {
        let Entry { name, mut settings, stated_rules, origins, mut problems, stands_alone } = entry;
        // The built-in queries, those of packs too, are written for the built-in grammar.
        let own_layers = layers.iter().filter(|layer| !stands_alone || layer.origin != Origin::BuiltIn);
        let extensions = frameworks
            .iter()
            .filter_map(|pack| Extension::new(pack, &settings.queries, own_layers.clone()))
            .filter(|extension| !stands_alone || !extension.is_empty())
            .collect();
        let files = LanguageFiles::gather(own_layers, &settings.queries).unwrap_or_else(|problem| {
            problems.push(problem);
            LanguageFiles::default()
        });
        problems.extend(files.queries.iter().filter_map(|file| settings.rules.follow(file, &stated_rules).err()));
        Self {
            id,
            name,
            settings,
            settings_origins: origins,
            query_files: files.queries,
            query_origins: files.origins,
            library: files.library,
            extensions,
            embedded: Vec::new(),
            problems,
            fingerprint: OnceLock::new(),
            grammar: OnceLock::new(),
            query: OnceLock::new(),
        }
    }

    /// Its grammar alone, for looking at syntax trees while its queries are broken.
    pub fn without_queries(&self) -> Self {
        let settings = Settings { blank: Vec::new(), ..self.settings.clone() };
        let (origins, problems) = (Vec::new(), Vec::new());
        let entry = Entry {
            name: self.name.clone(),
            settings,
            stated_rules: Vec::new(),
            origins,
            problems,
            stands_alone: false,
        };
        Self::new(self.id, entry, &[], &[])
    }

    /// Names resolve only among languages of one family.
    pub fn family(&self) -> &str {
        self.settings.family.as_deref().unwrap_or(&self.name)
    }

    /// Changes whenever this language's facts might.
    pub fn fingerprint(&self) -> u64 {
        *self.fingerprint.get_or_init(|| {
            let grammar = self.settings.grammar_library.as_deref().map(grammar_library::identity);
            let embedded: Vec<_> = self.embedded.iter().map(Self::fingerprint).collect();
            let frameworks = self.extensions.iter().map(|extension| &extension.framework);
            let packs: Vec<_> = frameworks
                .map(|pack| {
                    (
                        &pack.name,
                        &pack.settings.words,
                        &pack.settings.dependencies,
                        &pack.settings.rewrite_keys,
                        &pack.problems,
                    )
                })
                .collect();
            let entry = format!("{:?}", (&self.name, &self.settings, &self.problems, grammar, embedded, packs));
            let added = self.extensions.iter().flat_map(|extension| &extension.query_files);
            let texts = self.query_files.iter().chain(added).map(|file| &*file.text);
            let texts = texts.chain(self.extensions.iter().filter_map(|extension| extension.library.as_deref()));
            let mut hasher = Xxh3Default::new();
            for part in [&entry, self.library.as_deref().unwrap_or_default()].into_iter().chain(texts) {
                hasher.update(&part.len().to_le_bytes());
                hasher.update(part.as_bytes());
            }
            hasher.digest()
        })
    }

    pub fn grammar_name(&self) -> &str {
        self.settings.grammar.as_deref().unwrap_or(&self.name)
    }

    pub fn grammar(&self) -> Result<tree_sitter::Language> {
        let name = self.grammar_name();
        let missing = || {
            Error::failed(format!(
                "no grammar named '{name}' is built in; run `codenav languages install {name}`, \
                 or set `grammar_library` under [{}] in your own languages.toml",
                self.name
            ))
        };
        let load = || match &self.settings.grammar_library {
            Some(path) => grammar_library::load(path, name),
            None => grammars::built_in(name).ok_or_else(missing),
        };
        self.grammar.get_or_init(load).clone()
    }

    /// Compiled on first use. An error means that the language is unusable, and says why.
    pub fn query(&self) -> Result<&Query> {
        let compile = || match self.problems.first() {
            Some(problem) => Err(problem.clone()),
            None => Query::compile(self.grammar()?, &self.query_files, &self.settings),
        };
        self.query.get_or_init(compile).as_ref().map_err(Clone::clone)
    }
}
