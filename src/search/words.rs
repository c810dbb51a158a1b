//! Text to words, and words to stems. The index and the queries must split alike, so both come here.

/// Anything longer is data, not a word, and is cut to this many bytes.
const LONGEST_WORD: usize = 64;

/// Endings, each with the number of letters that must remain without it. The first that fits is taken, repeatedly.
///
/// Unlike a stemmer for prose, this joins an act and its agent: `parse`, `parsing` and `parser` are one topic in code.
const ENDINGS: &[(&str, usize)] = &[
    ("ied", 3),
    ("ier", 3),
    ("ing", 3),
    ("ion", 4),
    ("ity", 4),
    ("ed", 3),
    ("er", 3),
    ("or", 4),
    ("e", 3),
    ("y", 3),
    ("icat", 4),
    ("ment", 5),
    ("abl", 4),
    ("anc", 5),
    ("enc", 5),
    ("at", 5),
    ("iz", 5),
    ("ur", 4),
];

/// Calls `visit` with each word in lower case: `parseHTTPHeader_v2` has `parse`, `http`, `header` and `v2`.
pub(crate) fn for_each_word(text: &str, mut visit: impl FnMut(&str)) {
    let mut word = String::with_capacity(text.len().min(LONGEST_WORD));
    let mut previous = ' ';
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        if !word.is_empty() && (!letter.is_alphanumeric() || begins_word(previous, letter, letters.as_str())) {
            visit(&word);
            word.clear();
        }
        if letter.is_alphanumeric() && word.len() < LONGEST_WORD {
            if letter.is_ascii() { word.push(letter.to_ascii_lowercase()) } else { word.extend(letter.to_lowercase()) }
        }
        previous = letter;
    }
    if !word.is_empty() {
        visit(&word);
    }
}

pub(crate) fn words(text: &str) -> Vec<String> {
    let mut words = Vec::new();
    for_each_word(text, |word| words.push(word.to_owned()));
    words
}

/// The runs of letters, digits and underscores. Numbers are left out: a kernel's headers have millions.
pub(super) fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !is_in_identifier(letter))
        .filter(|run| run.starts_with(|first: char| !first.is_numeric()))
}

pub(super) fn is_in_identifier(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Calls `visit` with each word but lone letters. If there are several, they come once more run together, with `true`.
pub(super) fn for_each_part(identifier: &str, mut visit: impl FnMut(&str, bool)) {
    let (mut joined, mut count) = (String::with_capacity(identifier.len()), 0);
    for_each_word(identifier, |word| {
        if word.len() > 1 {
            visit(word, false);
        }
        joined.push_str(word);
        count += 1;
    });
    if count > 1 {
        visit(&joined, true);
    }
}

fn begins_word(previous: char, letter: char, rest: &str) -> bool {
    let starts_lower = |text: &str| text.starts_with(char::is_lowercase);
    // The `L` of `URLs` ends a word; the `S` of `HTTPServer` begins one.
    let is_plural = || rest.strip_prefix('s').is_some_and(|after| !starts_lower(after));
    if previous.is_numeric() {
        !letter.is_numeric()
    } else {
        letter.is_uppercase() && (!previous.is_uppercase() || starts_lower(rest) && !is_plural())
    }
}

/// What the forms of an English word have in common. It is always a prefix of the word.
pub(crate) fn stem(word: &str) -> &str {
    let is_singular = ["ss", "us", "is"].iter().any(|ending| word.ends_with(ending));
    let mut stem = if is_singular { word } else { without(word, "ies", 3).or(without(word, "s", 2)).unwrap_or(word) };
    while let Some(rest) = ENDINGS.iter().find_map(|&(ending, least)| without(stem, ending, least)) {
        stem = match rest.as_bytes() {
            // `running` and `wrapper`, but not `calling` or `passed`.
            [_, _, .., before, last] if before == last && b"bgmnprt".contains(last) => &rest[..rest.len() - 1],
            _ => rest,
        };
    }
    stem
}

fn without<'w>(word: &'w str, ending: &str, least: usize) -> Option<&'w str> {
    // The last letter rules out most endings, far sooner than a comparison does.
    let rest = (word.as_bytes().last() == ending.as_bytes().last()).then(|| word.strip_suffix(ending))?;
    rest.filter(|rest| rest.len() >= least && rest.contains(is_vowel))
}

fn is_vowel(letter: char) -> bool {
    matches!(letter, 'a' | 'e' | 'i' | 'o' | 'u' | 'y')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_every_style_of_name() {
        assert_eq!(words("parseHTTPHeader_v2"), ["parse", "http", "header", "v2"]);
        assert_eq!(words("getURLsFor(PBKDF2Hasher)"), ["get", "urls", "for", "pbkdf2", "hasher"]);
        assert_eq!(words("__größeDerDatei__"), ["größe", "der", "datei"]);
        assert!(words("<=> \"*\"").is_empty());
    }

    #[test]
    fn forms_of_a_word_share_a_stem() {
        let families = [
            "parse parses parsed parsing parser parsers",
            "query queries queried",
            "run running runner",
            "notify notified notifier notification",
            "validate validation validator",
            "class classes",
            "render rendering renderer",
        ];
        for family in families {
            let stems: Vec<_> = family.split(' ').map(stem).collect();
            assert!(stems.iter().all(|other| *other == stems[0]), "{stems:?}");
        }
        assert_ne!(stem("form"), stem("format"));
        assert_ne!(stem("string"), stem("str"));
    }
}
