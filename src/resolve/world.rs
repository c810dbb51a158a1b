//! The files that the resolver sees, which are the view's and each language's library, with tables that find names in them.

use std::hash::Hash;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError, Weak};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::links::{LoggedTables, Tables};
use super::modules::paths::Location;
use super::outgoing::SitesBySource;
use super::reads::{Read, Window};
use super::value::Place;
use crate::index::View;
use crate::language::{Language, LanguageId, Rules, Settings};
use crate::model::*;

/// Past this many entries of one name in a file, those of a scope are looked up and not searched for.
const FEW_NAMESAKES: usize = 16;

pub(super) struct World<'v> {
    pub view: Window<'v>,
    itself: Weak<Self>,
    /// By pack and family of languages.
    pub frameworks: Once<(&'v str, Option<&'v str>), bool>,
    pub decided_marks: Once<Symbol, Marks>,
    pub sites_by_source: Once<FileId, Arc<SitesBySource>>,
    pub link_tables: Tables<'v>,
    /// A language's library has the file ID of this count plus the language's position.
    file_count: usize,
    libraries: Slots<&'static Facts>,
    // The rest is shared with each [`Self::logging`] world, so whoever takes from it must note the read.
    tables: Slots<Box<FileTable<'v>>>,
    pub logged_tables: Arc<LoggedTables<'v>>,
    pub imports: FoundImports,
    /// Each file and all that it includes, at any distance.
    pub closures: Slots<Box<[FileId]>>,
    pub by_file_name: Arc<OnceLock<FilesByName<'v>>>,
}

/// Where imports were found to lead. It holds no facts, so it can serve each stage of a view in turn.
#[derive(Clone)]
pub(crate) struct FoundImports {
    pub(super) locations: Slots<Box<[OnceLock<Location>]>>,
    pub(super) included: Slots<Box<[FileId]>>,
}

impl FoundImports {
    pub fn new(view: &View) -> Self {
        Self { locations: slots(view.files().len()), included: slots(view.files().len()) }
    }
}

/// By file.
type Slots<T> = Arc<[OnceLock<T>]>;
type FilesByName<'v> = FxHashMap<&'v str, SmallVec<[FileId; 1]>>;

/// A file's table, which notes the names that it is asked for.
pub(super) struct Table<'w, 'v> {
    world: &'w World<'v>,
    file: FileId,
    table: &'w FileTable<'v>,
}

/// Results that all threads share. No lock is held while one is computed, so two threads may both compute it.
pub(super) struct Once<K, V>(Mutex<FxHashMap<K, V>>);

impl<K, V> Default for Once<K, V> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Hash + Eq, V: Clone> Once<K, V> {
    pub fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let results = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let known = results().get(&key).cloned();
        known.unwrap_or_else(|| {
            let computed = compute();
            results().entry(key).or_insert(computed).clone()
        })
    }
}

/// What one file declares, by name.
#[derive(Default)]
struct FileTable<'v> {
    /// Each name's definitions come before its other entries.
    named: FxHashMap<&'v str, SmallVec<[Entry; 1]>>,
    /// For a name with many entries, which is known by its first definition: those that are visible in each scope.
    crowded: FxHashMap<(DefinitionId, ScopeId), Vec<Entry>>,
    /// The imports whose names only their target knows.
    unnamed_imports: Vec<ImportId>,
    by_scope: OnceLock<Vec<Vec<DefinitionId>>>,
}

#[derive(Clone, Copy)]
pub(super) enum Entry {
    Definition(DefinitionId),
    Import(ImportId),
    Alias(u32),
    Module(ScopeId),
    /// An extension of a type of this name.
    Extension(ScopeId),
}

/// A library is loaded once in a process, however many requests it serves.
static LIBRARIES: LazyLock<Mutex<FxHashMap<u64, &'static Facts>>> = LazyLock::new(Mutex::default);

impl<'v> World<'v> {
    pub fn new(view: &'v View, imports: FoundImports) -> Arc<Self> {
        let (file_count, languages) = (view.files().len(), view.languages().ids().len());
        Arc::new_cyclic(|itself| Self {
            view: Window::new(view),
            itself: itself.clone(),
            frameworks: Once::default(),
            decided_marks: Once::default(),
            sites_by_source: Once::default(),
            link_tables: Once::default(),
            file_count,
            libraries: slots(languages),
            tables: slots(file_count + languages),
            logged_tables: Arc::default(),
            imports,
            closures: slots(file_count),
            by_file_name: Arc::default(),
        })
    }

    /// A world that has worked nothing out yet, and logs what it reads.
    pub fn logging(&self) -> Arc<Self> {
        Arc::new_cyclic(|itself| Self {
            view: self.view.logging(),
            itself: itself.clone(),
            frameworks: Once::default(),
            decided_marks: Once::default(),
            sites_by_source: Once::default(),
            link_tables: Once::default(),
            file_count: self.file_count,
            libraries: slots(self.libraries.len()),
            tables: self.tables.clone(),
            logged_tables: self.logged_tables.clone(),
            imports: self.imports.clone(),
            closures: self.closures.clone(),
            by_file_name: self.by_file_name.clone(),
        })
    }

    pub fn shared(&self) -> Arc<Self> {
        self.itself.upgrade().expect("a world is only ever reached through its Arc")
    }

    pub fn is_library(&self, file: FileId) -> bool {
        file.index() >= self.file_count
    }

    pub fn library_of(&self, file: FileId) -> FileId {
        let language = self.language(file);
        FileId::new(self.file_count + usize::from(language.embedded.first().unwrap_or(language).id.0))
    }

    fn library(&self, file: FileId) -> &'static Facts {
        self.libraries[file.index() - self.file_count].get_or_init(|| {
            let language = self.language(file);
            let packs = language
                .extensions
                .iter()
                .filter(|pack| pack.library.is_some() && self.uses_framework(file, &pack.framework.name));
            let texts: Vec<_> =
                language.library.iter().chain(packs.flat_map(|pack| &pack.library)).map(|text| &**text).collect();
            let text = &texts.join("\n");
            let key = xxhash_rust::xxh3::xxh3_64_with_seed(text.as_bytes(), language.fingerprint());
            let mut known = LIBRARIES.lock().unwrap_or_else(PoisonError::into_inner);
            let facts = || self.view.unlogged().facts_of_text(language, text).unwrap_or_default();
            known.entry(key).or_insert_with(|| Box::leak(Box::new(facts())))
        })
    }

    /// Whether a library's symbol is a pack's. Their texts follow the language's own.
    pub fn is_from_pack(&self, symbol: Symbol) -> bool {
        self.definition(symbol).span.start as usize
            >= self.language(symbol.file).library.as_ref().map_or(0, |text| text.len())
    }

    pub fn language(&self, file: FileId) -> &'v Language {
        match file.index().checked_sub(self.file_count) {
            Some(position) => self.view.languages().get(LanguageId(position as u16)),
            None => self.view.language(file),
        }
    }

    pub fn settings(&self, file: FileId) -> &'v Settings {
        &self.language(file).settings
    }

    pub fn rules(&self, file: FileId) -> &'v Rules {
        &self.settings(file).rules
    }

    pub fn path(&self, file: FileId) -> &'v str {
        if self.is_library(file) { "" } else { self.view.path(file) }
    }

    pub fn interface(&self, file: FileId) -> &'v Interface {
        if self.is_library(file) { &self.library(file).interface } else { self.view.interface(file) }
    }

    pub fn body(&self, file: FileId) -> &'v Body {
        if self.is_library(file) { &self.library(file).body } else { self.view.body(file) }
    }

    pub fn definition(&self, symbol: Symbol) -> &'v Definition {
        self.interface(symbol.file).definition(symbol.definition)
    }

    pub fn is(&self, symbol: Symbol, marks: Marks) -> bool {
        self.definition(symbol).marks.intersects(marks) && self.marks(symbol).intersects(marks)
    }

    pub fn scope(&self, place: Place) -> &'v Scope {
        &self.interface(place.file).scopes[place.scope.index()]
    }

    /// The scope that a symbol is declared in.
    pub fn home(&self, symbol: Symbol) -> Place {
        Place { file: symbol.file, scope: self.definition(symbol).scope }
    }

    /// The scope that a symbol opens.
    pub fn inside(&self, symbol: Symbol) -> Option<Place> {
        self.definition(symbol).own_scope.map(|scope| Place { file: symbol.file, scope })
    }

    pub fn opener(&self, place: Place) -> Option<Symbol> {
        self.scope(place).definition.map(|definition| Symbol { file: place.file, definition })
    }

    /// The definition that has a signature, or whose value is the closure that has it.
    pub fn symbol_with(&self, file: FileId, signature: SignatureId) -> Option<Symbol> {
        let interface = self.interface(file);
        let definition =
            interface.definition_ids().find(|id| interface.definition(*id).signature == Some(signature))?;
        Some(Symbol { file, definition })
    }

    pub fn is_member(&self, symbol: Symbol) -> bool {
        matches!(self.scope(self.home(symbol)).kind, ScopeKind::Type | ScopeKind::Extension)
            || self.definition(symbol).kind == SymbolKind::Attr
    }

    pub fn parameters(&self, symbol: Symbol) -> &'v [Parameter] {
        self.definition(symbol).signature.map_or(&[], |id| &self.body(symbol.file).signature(id).parameters)
    }

    /// The parameters that a call on an instance gives arguments for.
    pub fn explicit_parameters(&self, symbol: Symbol) -> &'v [Parameter] {
        &self.parameters(symbol)[usize::from(self.takes_receiver(symbol))..]
    }

    pub fn takes_receiver(&self, symbol: Symbol) -> bool {
        self.parameters(symbol).first().is_some_and(|first| first.flags.contains(ParameterFlags::RECEIVER))
    }

    pub fn are_related(&self, one: FileId, other: FileId) -> bool {
        self.language(one).family() == self.language(other).family()
    }

    /// Whether a guess may lead from one file to another: to the project's code, and to test code only from there.
    pub fn may_depend_on(&self, file: FileId, other: FileId) -> bool {
        !self.is_library(other) && (file == other || !self.view.is_test_code(other) || self.view.is_test_code(file))
    }

    /// The files with a key that names in `from` can resolve into.
    pub fn related_files(&self, key: Key, from: FileId) -> Vec<FileId> {
        let mut files = if self.is_library(from) { Vec::new() } else { self.view.files_with(key) };
        files.retain(|file| self.are_related(*file, from));
        files
    }

    /// Those of them that also define a name. A key alone may collide, most often with one of a huge file's.
    pub fn files_defining(&self, name: &str, key: Key, from: FileId) -> Vec<FileId> {
        let mut files = self.related_files(key, from);
        if !files.is_empty() {
            let defining = self.view.files_with(Key::defines(name));
            files.retain(|file| defining.binary_search(file).is_ok());
        }
        files
    }

    pub fn table(&self, file: FileId) -> Table<'_, 'v> {
        let interface = self.interface(file);
        let table = self.tables[file.index()].get_or_init(|| Box::new(FileTable::new(interface, self.settings(file))));
        Table { world: self, file, table }
    }

    /// A file's definitions of a name, at any depth.
    pub fn definitions_named(&self, file: FileId, name: &str) -> impl Iterator<Item = Symbol> {
        symbols_among(self.table(file).entries(name), file)
    }

    /// At least as many as [`Self::definitions_in`] gives, and exactly as many if they are more than a few.
    pub fn most_definitions_in(&self, place: Place, name: &str) -> usize {
        self.table(place.file).entries_for(name, place.scope).len()
    }

    /// The definitions of a name in one scope, and in the open scopes inside it.
    pub fn definitions_in(&self, place: Place, name: &str) -> impl Iterator<Item = Symbol> {
        let interface = self.interface(place.file);
        symbols_among(self.table(place.file).entries_for(name, place.scope), place.file).filter(move |symbol| {
            interface.spill_chain(interface.definition(symbol.definition).scope).any(|scope| scope == place.scope)
        })
    }
}

fn symbols_among(entries: &[Entry], file: FileId) -> impl Iterator<Item = Symbol> {
    entries.iter().map_while(move |entry| Some(Symbol { file, definition: entry.definition()? }))
}

impl Entry {
    pub fn definition(&self) -> Option<DefinitionId> {
        if let Self::Definition(id) = self { Some(*id) } else { None }
    }
}

fn slots<T>(count: usize) -> Slots<T> {
    std::iter::repeat_with(OnceLock::new).take(count).collect()
}

impl<'w> Table<'w, '_> {
    pub fn entries(&self, name: &str) -> &'w [Entry] {
        if !self.world.is_library(self.file) {
            self.world.view.note(|| Read::name(self.world.path(self.file), name));
        }
        self.table.named.get(name).map_or(&[], |entries| entries)
    }

    /// Entries among which are all the definitions of a name that a scope sees.
    fn entries_for(&self, name: &str, scope: ScopeId) -> &'w [Entry] {
        match self.entries(name) {
            all @ [Entry::Definition(first), ..] if all.len() > FEW_NAMESAKES => {
                self.table.crowded.get(&(*first, scope)).map_or(&[], Vec::as_slice)
            }
            all => all,
        }
    }

    pub fn unnamed_imports(&self) -> &'w [ImportId] {
        &self.table.unnamed_imports
    }

    /// The definitions that are visible in a scope that is not a module.
    pub fn in_scope(&self, interface: &Interface, scope: ScopeId) -> &'w [DefinitionId] {
        self.table.in_scope(interface, scope)
    }
}

impl<'v> FileTable<'v> {
    fn new(interface: &'v Interface, settings: &'v Settings) -> Self {
        let mut table = Self::default();
        table.named.reserve(interface.definitions.len() + interface.imports.len());
        let mut add = |name: &'v str, entry| table.named.entry(name).or_default().push(entry);
        for id in interface.definition_ids() {
            // Its file does not know a component by its name, which may be that of something imported.
            let name = match interface.definition(id) {
                whole if whole.kind.is_whole_file() => settings.default_export.as_deref().unwrap_or_default(),
                definition => &definition.name,
            };
            add(name, Entry::Definition(id));
        }
        for (alias, position) in interface.aliases.iter().zip(0..) {
            add(&alias.name, Entry::Alias(position));
        }
        for (scope, id) in interface.scopes.iter().zip((0..).map(ScopeId)).filter(|(scope, _)| !scope.name.is_empty()) {
            let entry = if scope.kind == ScopeKind::Module { Entry::Module(id) } else { Entry::Extension(id) };
            add(scope.name.rsplit('.').next().unwrap_or_default(), entry);
        }
        for (import, id) in interface.imports.iter().zip((0..).map(ImportId)) {
            match &import.binding {
                ImportBinding::Name(name) | ImportBinding::Root(name) => add(name, Entry::Import(id)),
                ImportBinding::All | ImportBinding::Package => table.unnamed_imports.push(id),
                ImportBinding::Include | ImportBinding::Nothing => {}
            }
        }
        for entries in table.named.values().filter(|entries| entries.len() > FEW_NAMESAKES) {
            let Some(first) = entries[0].definition() else { continue };
            for id in entries.iter().map_while(Entry::definition) {
                for scope in interface.spill_chain(interface.definition(id).scope) {
                    table.crowded.entry((first, scope)).or_default().push(Entry::Definition(id));
                }
            }
        }
        table
    }

    fn in_scope(&self, interface: &Interface, scope: ScopeId) -> &[DefinitionId] {
        let by_scope = self.by_scope.get_or_init(|| {
            let mut by_scope = vec![Vec::new(); interface.scopes.len()];
            for id in interface.definition_ids() {
                let homes = interface.spill_chain(interface.definition(id).scope);
                homes
                    .filter(|home| interface.scope(*home).kind != ScopeKind::Module)
                    .for_each(|home| by_scope[home.index()].push(id));
            }
            by_scope
        });
        &by_scope[scope.index()]
    }
}
