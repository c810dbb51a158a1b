//! What a word is, wherever text is searched for names.

use memchr::memmem;

/// Each run of letters, digits and underscores that could be a name, with its offset.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let runs = text.split(|letter| !is_word_letter(letter));
    let names = runs.filter(|run| run.starts_with(|first: char| !first.is_ascii_digit()));
    names.map(|word| (word.as_ptr().addr() - text.as_ptr().addr(), word))
}

/// The offsets at which `name` stands and is no part of a longer word. A setter's `=` may stand apart from its word.
pub(crate) fn occurrences<'t>(text: &'t str, name: &'t str) -> impl Iterator<Item = usize> + 't {
    let stem = name.strip_suffix('=').filter(|stem| stem.ends_with(is_word_letter));
    let (name, is_setter) = (stem.unwrap_or(name), stem.is_some());
    let (opens_word, closes_word) = (name.starts_with(is_word_letter), name.ends_with(is_word_letter));
    memmem::find_iter(text.as_bytes(), name).filter(move |at| {
        let (before, after) = (&text[..*at], &text[at + name.len()..]);
        let is_part =
            (opens_word && before.ends_with(is_word_letter)) || (closes_word && after.starts_with(is_word_letter));
        let assigns =
            || after.trim_start_matches(' ').strip_prefix('=').is_some_and(|rest| !rest.starts_with(['=', '>', '~']));
        !is_part && (!is_setter || assigns())
    })
}

pub(crate) fn is_word_letter(letter: char) -> bool {
    letter == '_' || letter.is_alphanumeric()
}
