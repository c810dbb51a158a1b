//! What a word is, wherever text is searched for names.

use std::sync::LazyLock;

use memchr::memmem;
use regex::Regex;

/// A doc comment's tag and the type after it: `@return list<int, Cart>`, `@param {Cart}`, `@Success 200 {object} Cart`.
pub(crate) static TAGGED_TYPE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\B@[\w-]+[ \t]+(?:\d+[ \t]+\{\w+\}[ \t]+)?(?:[,|] |\S)+").expect("the pattern is valid")
});

/// Each run of letters, digits and underscores that could be a name, with its offset.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    let runs = std::iter::from_fn(move || {
        let start = end_of_run::<false>(text, end);
        end = end_of_run::<true>(text, start);
        (start < end).then(|| (start, &text[start..end]))
    });
    runs.filter(|(_, run)| !run.as_bytes()[0].is_ascii_digit())
}

/// Every byte of a project goes through this, so only what is not ASCII is decoded.
fn end_of_run<const IS_WORD: bool>(text: &str, mut at: usize) -> usize {
    let goes_on = |byte: &&u8| byte.is_ascii() && (byte.is_ascii_alphanumeric() || **byte == b'_') == IS_WORD;
    loop {
        at += text.as_bytes()[at..].iter().take_while(goes_on).count();
        match text[at..].chars().next() {
            Some(letter) if is_word_letter(letter) == IS_WORD => at += letter.len_utf8(),
            _ => return at,
        }
    }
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

#[cfg(test)]
mod tests {
    #[test]
    fn words_are_names_in_any_script() {
        let found: Vec<_> = super::words(" größe→_x1 0x1f, 名前").collect();
        assert_eq!(found, [(1, "größe"), (11, "_x1"), (21, "名前")]);
    }
}
