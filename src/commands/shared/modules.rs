//! Dotted module names, made from paths.

use crate::index::View;
use crate::language::Settings;
use crate::model::FileId;

/// `shop.store` for `shop/store/__init__.py`.
pub(crate) fn module_name(view: &View, file: FileId) -> String {
    dotted_name(view.path(file), &view.language(file).settings)
}

/// A path without its extension, and without a last name that stands for its folder.
pub(crate) fn dotted_name(path: &str, settings: &Settings) -> String {
    let mut parts: Vec<&str> = path.split('/').filter(|part| !matches!(*part, "" | "." | "..")).collect();
    if let Some(name) = parts.pop() {
        let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name);
        if parts.is_empty() || !settings.index_files.iter().any(|index| index == stem) {
            parts.push(stem);
        }
    }
    parts.join(".")
}

/// The parts of a qualified name, in any of the usual spellings: `a.b`, `a::b`, `a\b`, `a/b`.
pub(super) fn segments(name: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    name.split(['.', ':', '\\', '/']).filter(|segment| !segment.is_empty())
}
