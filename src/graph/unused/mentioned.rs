//! What text keeps in use: a name where the graph does not explain it, or a part that a name may be built from.

use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Analysis, Item, Tie, folded};
use crate::error::Result;
use crate::graph::walk::Node;
use crate::mentions::{self, Mention, MentionClass};
use crate::model::{FileId, Symbol, TAGGED_TYPE, words};
use crate::project::paths;

/// A name's shorter start or end is too common to say that the name is built from it.
const SHORTEST_AFFIX: usize = 3;

/// A string's only word, with a value joined on after or before it: `"on" + kind`, `"${kind}Handler"`.
static JOINED_WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"["'`](?<start>\w+)(?:["']\s*[.+]|[$#]?\{|%s)|(?:[.+]\s*["']|\}|%s)(?<end>\w+)["'`]"#)
        .expect("the pattern is valid")
});
const START: &str = "start";
const END: &str = "end";

impl Analysis<'_, '_> {
    /// A symbol is also mentioned by a start or end of its name, as in `"on_" + event`; a default export by its file,
    /// and all that a file exports by its folder and name, as in a bundler's alias.
    pub(super) fn mention_ties(&self, suspects: &[Symbol]) -> Result<Vec<Tie>> {
        let mut named_by: FxHashMap<&str, Vec<Item>> = FxHashMap::default();
        for symbol in suspects.iter().filter(|symbol| self.can_be_listed(**symbol)) {
            let name = &self.view.definition(*symbol).name;
            let affixes = name.match_indices('_').flat_map(|(at, _)| [&name[..=at], &name[at..]]);
            for affix in affixes.filter(|affix| (SHORTEST_AFFIX..name.len()).contains(&affix.len())) {
                named_by.entry(affix).or_default().push(Item::IfOwnerIs(*symbol));
            }
        }
        for file in self.modules_behind(suspects) {
            let (path, (folder, name)) = (self.view.path(file), paths::split(self.view.path(file)));
            let stem = name.split('.').next().unwrap_or_default();
            if let Some(default) = self.default_export(file) {
                named_by.entry(stem).or_default().push(Item::Symbol(default));
            }
            if !folder.is_empty() {
                let start = folder.rfind('/').map_or(0, |slash| slash + 1);
                named_by.entry(&path[start..folder.len() + 1 + stem.len()]).or_default().push(Item::Exports(file));
            }
        }
        let (words, items): (Vec<_>, Vec<_>) = named_by.into_iter().unzip();
        let by_word = mentions::of_names(self.resolver, &words)?.into_iter().zip(items);
        let own = suspects.iter().map(|symbol| vec![Item::IfOwnerIs(*symbol)]);
        let mut ties = Vec::new();
        for (mentions, items) in mentions::of_symbols(self.resolver, suspects)?.into_iter().zip(own).chain(by_word) {
            let telling = mentions.iter().filter(|mention| mention.class != MentionClass::Prose);
            let users: FxHashSet<_> = telling.map(|mention| self.user_at(mention)).collect();
            ties.extend(users.into_iter().flat_map(|user| items.iter().map(move |item| (user, *item))));
        }
        Ok(ties)
    }

    /// Where a file is loaded by its path: the suspects' files, and those that may export them again.
    fn modules_behind(&self, suspects: &[Symbol]) -> Vec<FileId> {
        let homes: FxHashSet<_> = suspects.iter().map(|symbol| symbol.file).collect();
        let is_barrel = |file| self.view.interface(file).imports.iter().any(|import| import.reexport);
        let modules = self.view.files().filter(|file| self.view.language(*file).settings.default_export.is_some());
        modules.filter(|file| homes.contains(file) || is_barrel(*file)).collect()
    }

    /// A part in camel case is an everyday word, so it counts only where code of the same family joins it to a value.
    /// That code may change its case too.
    pub(super) fn joined_word_ties(&self, suspects: &[Symbol]) -> Result<Vec<Tie>> {
        let (view, mut built_from) = (self.view, FxHashMap::<_, FxHashMap<_, Vec<_>>>::default());
        for symbol in suspects.iter().filter(|symbol| !view.definition(**symbol).kind.is_value()) {
            let name = &view.definition(*symbol).name;
            let starts = name.match_indices(|letter: char| letter.is_uppercase() || letter.is_numeric());
            let humps = starts.filter(|(at, _)| name[..*at].ends_with(char::is_lowercase));
            for (side, part) in humps.flat_map(|(at, _)| [(START, &name[..at]), (END, &name[at..])]) {
                let parts = built_from.entry(view.language(symbol.file).family()).or_default();
                parts.entry((side, folded(part))).or_default().push(*symbol);
            }
        }
        let ties_in = |file: FileId| {
            let Some(parts) = built_from.get(&view.language(file).family()) else { return Ok(Vec::new()) };
            let (text, user) = (view.text(file)?, self.user(Node::File(file)));
            let words = JOINED_WORD.captures_iter(&text).filter_map(|found| {
                [START, END].into_iter().find_map(|side| Some((side, folded(found.name(side)?.as_str()))))
            });
            let built = FxHashSet::from_iter(words).into_iter().filter_map(|word| parts.get(&word)).flatten();
            Ok(built.map(|symbol| (user, Item::IfOwnerIs(*symbol))).collect())
        };
        self.in_all_files(ties_in)
    }

    /// Tools read the types that a doc comment's tags name.
    pub(super) fn tag_ties(&self, suspects: &[Symbol]) -> Result<Vec<Tie>> {
        let (view, mut types) = (self.view, FxHashMap::<_, Vec<_>>::default());
        for symbol in suspects.iter().filter(|symbol| view.definition(**symbol).kind.is_type()) {
            let key = (view.language(symbol.file).family(), view.definition(*symbol).name.as_str());
            types.entry(key).or_default().push(*symbol);
        }
        let ties_in = |file: FileId| {
            let (text, family) = (view.text(file)?, view.language(file).family());
            let tags = view.body(file).comments.iter().flat_map(|comment| TAGGED_TYPE.find_iter(comment.of(&text)));
            let named = tags.flat_map(|tag| words(tag.as_str())).filter_map(|(_, word)| types.get(&(family, word)));
            Ok(named.flatten().map(|symbol| (self.user(Node::File(file)), Item::Symbol(*symbol))).collect())
        };
        self.in_all_files(ties_in)
    }

    fn in_all_files(&self, ties_in: impl Fn(FileId) -> Result<Vec<Tie>> + Sync + Send) -> Result<Vec<Tie>> {
        Ok(Vec::from_iter(self.view.files()).into_par_iter().map(ties_in).collect::<Result<Vec<_>>>()?.concat())
    }

    fn user_at(&self, mention: &Mention<'_>) -> Item {
        let Some(file) = self.view.find(mention.path) else { return Item::Outside };
        let holder = self.view.interface(file).symbol_at_line(mention.line);
        self.user_of(holder.map_or(Node::File(file), |definition| Node::Symbol(Symbol { file, definition })))
    }
}
