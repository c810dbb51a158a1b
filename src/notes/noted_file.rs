//! A file that notes are about, whether or not the view holds it. Its symbols are worked out on first use, once.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::record::TextHash;
use crate::extract::extract;
use crate::index::View;
use crate::model::{DefinitionId, FileId, Interface};
use crate::project::paths;

type Loader<'v> = Box<dyn FnOnce() -> Option<Symbols<'v>> + 'v>;

pub(super) struct NotedFile<'v> {
    pub hash: TextHash,
    /// `None` if it is not code, or does not parse.
    symbols: LazyCell<Option<Symbols<'v>>, Loader<'v>>,
}

struct Symbols<'v> {
    text: Arc<str>,
    interface: Cow<'v, Interface>,
    by_name: FxHashMap<String, Vec<DefinitionId>>,
}

impl<'v> NotedFile<'v> {
    pub fn in_view(view: &'v View, file: FileId) -> Self {
        let load = move || Some(Symbols::new(view.text(file).ok()?, Cow::Borrowed(view.interface(file))));
        Self { hash: TextHash(view.content_hash(file)), symbols: LazyCell::new(Box::new(load)) }
    }

    pub fn beside_view(view: &'v View, path: &str, text: String) -> Self {
        let (hash, language) = (TextHash::of(&text), view.languages().for_text(paths::split(path).1, &text));
        let load = move || {
            let interface = extract(language?, &text).ok()?.interface;
            Some(Symbols::new(text.into(), Cow::Owned(interface)))
        };
        Self { hash, symbols: LazyCell::new(Box::new(load)) }
    }

    /// The hash and first line of each symbol that has this qualified name, in the file's order.
    pub fn namesakes(&self, qualified_name: &str) -> Vec<(TextHash, u32)> {
        let Some(Symbols { text, interface, by_name }) = &*self.symbols else { return Vec::new() };
        // A simple name may itself hold a dot.
        let tails = qualified_name.match_indices('.').map(|(dot, _)| &qualified_name[dot + 1..]);
        let named = tails.chain([qualified_name]).filter_map(|name| by_name.get(name)).flatten();
        let mut found: Vec<_> = named.filter(|id| interface.qualified_name(**id) == qualified_name).collect();
        found.sort_by_key(|id| id.index());
        let definitions = found.into_iter().map(|id| interface.definition(*id));
        definitions.map(|definition| (TextHash::of(definition.span.of(text)), definition.start_line)).collect()
    }
}

impl<'v> Symbols<'v> {
    fn new(text: Arc<str>, interface: Cow<'v, Interface>) -> Self {
        let mut by_name = FxHashMap::<String, Vec<DefinitionId>>::default();
        for id in interface.definition_ids() {
            by_name.entry(interface.definition(id).name.clone()).or_default().push(id);
        }
        Self { text, interface, by_name }
    }
}
