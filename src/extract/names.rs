//! The text of names, paths and wiring strings.

use std::borrow::Cow;

use crate::language::Settings;

/// Anything longer is text that a broken parse took for a name.
const LONGEST_NAME: usize = 512;

/// A name without the quotes or sigil that some syntax puts around it.
pub(super) fn bare(text: &str) -> &str {
    let text = match text.as_bytes().first() {
        Some(b'"' | b'\'' | b'`') => text.trim_matches(['"', '\'', '`']),
        Some(b':') if text[1..].starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '"')) => {
            text[1..].trim_matches('"')
        }
        _ => text,
    };
    &text[..text.floor_char_boundary(LONGEST_NAME)]
}

/// [`bare`], and without the spaces that a name like `operator ==` may hold.
pub(super) fn compact(text: &str) -> Cow<'_, str> {
    let name = bare(text);
    let is_quoted = name.len() < text.len();
    if !is_quoted && name.bytes().any(|byte| byte.is_ascii_whitespace()) {
        name.split_whitespace().collect()
    } else {
        name.into()
    }
}

/// An imported file's name without its quotes or angle brackets.
pub(super) fn specifier(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '`', '<', '>'])
}

pub(super) fn segments<'t>(path: &'t str, settings: &Settings) -> impl Iterator<Item = &'t str> {
    path.split(settings.separator.as_deref().unwrap_or("."))
        .map(|part| bare(part.trim()))
        .filter(|part| !part.is_empty())
}

/// The dotted path that a string spells, if it is nothing but two or more names.
pub(super) fn wiring_path(text: &str) -> Option<String> {
    let is_name = |part: &str| {
        part.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && part.chars().all(|c| c.is_alphanumeric() || c == '_')
    };
    let text = bare(text).trim_start_matches('\\');
    if text.ends_with(['.', ':', '\\']) || text.starts_with('.') || text.contains("..") {
        return None;
    }
    let parts = || text.split(['.', ':', '\\', '$']).filter(|part| !part.is_empty());
    (parts().all(is_name) && parts().nth(1).is_some()).then(|| parts().collect::<Vec<_>>().join("."))
}
