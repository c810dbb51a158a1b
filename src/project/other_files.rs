//! What a file that no language reads is, going by its path. The lists are in `other_files.toml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use globset::{GlobBuilder, GlobSet};
use serde::Deserialize;

use super::paths;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Treatment {
    /// Its words are indexed.
    Text,
    /// A lock, minified or translation file: text, in which a name means nothing.
    PassedOver,
    /// Binary or secret.
    Unopened,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lists {
    binary: Vec<String>,
    secret: Vec<String>,
    lock: Vec<String>,
    minified: Vec<String>,
    translation: Vec<String>,
    prose: Vec<String>,
    not_prose: Vec<String>,
    hidden_folders: Vec<String>,
    comments: BTreeMap<String, Vec<String>>,
}

static LISTS: LazyLock<Lists> =
    LazyLock::new(|| toml::from_str(include_str!("other_files.toml")).expect("the built-in lists are well formed"));
static UNOPENED: LazyLock<GlobSet> = LazyLock::new(|| compile(&[&LISTS.binary, &LISTS.secret]));
static PASSED_OVER: LazyLock<GlobSet> = LazyLock::new(|| compile(&[&LISTS.lock, &LISTS.minified, &LISTS.translation]));
static PROSE: LazyLock<GlobSet> = LazyLock::new(|| compile(&[&LISTS.prose]));
static NOT_PROSE: LazyLock<GlobSet> = LazyLock::new(|| compile(&[&LISTS.not_prose]));

pub(crate) fn treatment(path: &str) -> Treatment {
    match path.to_lowercase() {
        path if UNOPENED.is_match(&path) => Treatment::Unopened,
        path if PASSED_OVER.is_match(&path) => Treatment::PassedOver,
        _ => Treatment::Text,
    }
}

/// Whether a hidden folder of this name is searched for mentions.
pub(crate) fn is_searched_folder(name: &str) -> bool {
    LISTS.hidden_folders.iter().any(|listed| listed == name)
}

pub(crate) fn is_prose(path: &str) -> bool {
    let path = path.to_lowercase();
    PROSE.is_match(&path) && !NOT_PROSE.is_match(&path)
}

/// What a line that is only a comment begins with, if that is known.
pub(crate) fn line_comment(path: &str) -> Option<&'static str> {
    let own = file_type(path).to_lowercase();
    LISTS.comments.iter().find(|(_, types)| types.contains(&own)).map(|(opener, _)| opener.as_str())
}

/// The last extension with its dot, or else the whole name.
pub(crate) fn file_type(path: &str) -> &str {
    let name = paths::split(path).1;
    &name[name.rfind('.').unwrap_or(0)..]
}

fn compile(lists: &[&Vec<String>]) -> GlobSet {
    let patterns = lists.iter().copied().flatten();
    let globs = patterns.map(|pattern| GlobBuilder::new(&format!("**/{pattern}")).literal_separator(true).build());
    globs.collect::<Result<Vec<_>, _>>().and_then(GlobSet::new).expect("the built-in globs are well formed")
}
