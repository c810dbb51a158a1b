//! Which language a file is in.

use std::sync::OnceLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use super::LanguageId;
use super::entries::Listing;

#[derive(Default)]
pub(super) struct Detection {
    file_names: FxHashMap<String, LanguageId>,
    extensions: FxHashMap<String, LanguageId>,
    interpreters: FxHashMap<String, LanguageId>,
    /// Tried in order.
    claims: FxHashMap<String, Vec<TextClaim>>,
}

struct TextClaim {
    language: LanguageId,
    pattern: String,
    regex: OnceLock<Option<Regex>>,
}

impl Detection {
    /// A language's ID is its position in `listings`.
    pub fn new(listings: &[Listing]) -> Self {
        let mut ranked: Vec<_> = listings.iter().zip((0..).map(LanguageId)).collect();
        ranked.sort_by_key(|(listing, _)| listing.precedence);
        let mut detection = Self::default();
        let bare = |extension: &String| extension.trim_start_matches('.').to_owned();
        for (Listing { settings, .. }, language) in ranked {
            detection.file_names.extend(settings.file_names.iter().map(|name| (name.clone(), language)));
            detection.extensions.extend(settings.extensions.iter().map(|extension| (bare(extension), language)));
            detection.interpreters.extend(settings.shebangs.iter().map(|name| (name.clone(), language)));
            if let Some(claim) = &settings.claims {
                for extension in &claim.extensions {
                    let claim = TextClaim { language, pattern: claim.pattern.clone(), regex: OnceLock::new() };
                    detection.claims.entry(bare(extension)).or_default().insert(0, claim);
                }
            }
        }
        detection
    }

    /// A file that is only claimed counts as the claimant's, so that its text gets looked at.
    pub fn by_name(&self, file_name: &str) -> Option<LanguageId> {
        self.listed(file_name).or_else(|| Some(by_extension(&self.claims, file_name)?.first()?.language))
    }

    pub fn by_text(&self, file_name: &str, text: &str) -> Option<LanguageId> {
        let mut claims = by_extension(&self.claims, file_name).into_iter().flatten();
        let claimant = claims.find(|claim| claim.holds_for(text)).map(|claim| claim.language);
        claimant.or_else(|| self.listed(file_name)).or_else(|| self.by_shebang(text))
    }

    fn listed(&self, file_name: &str) -> Option<LanguageId> {
        self.file_names.get(file_name).or_else(|| by_extension(&self.extensions, file_name)).copied()
    }

    fn by_shebang(&self, text: &str) -> Option<LanguageId> {
        let program = interpreter(text)?;
        let unversioned = program.trim_end_matches(|letter: char| letter.is_ascii_digit() || ".-".contains(letter));
        self.interpreters.get(program).or_else(|| self.interpreters.get(unversioned)).copied()
    }
}

impl TextClaim {
    fn holds_for(&self, text: &str) -> bool {
        self.regex.get_or_init(|| Regex::new(&self.pattern).ok()).as_ref().is_some_and(|regex| regex.is_match(text))
    }
}

/// The longest extension wins (`d.ts` before `ts`), and its exact spelling wins over its lower case.
fn by_extension<'t, T>(table: &'t FxHashMap<String, T>, file_name: &str) -> Option<&'t T> {
    file_name.match_indices('.').map(|(dot, _)| &file_name[dot + 1..]).find_map(|extension| {
        let has_capitals = extension.bytes().any(|byte| byte.is_ascii_uppercase());
        table.get(extension).or_else(|| has_capitals.then(|| table.get(&extension.to_ascii_lowercase()))?)
    })
}

/// The name of the program on a `#!` line, seen through `env`, its options and its assignments.
fn interpreter(text: &str) -> Option<&str> {
    let line = text.trim_start_matches('\u{feff}').strip_prefix("#!")?.split(['\n', '\r']).next()?;
    let mut words = line.split_whitespace();
    let mut program = program_name(words.next()?);
    while program == "env" {
        let word = words.next()?;
        let word = word.strip_prefix("-S").unwrap_or(word);
        if ["-u", "--unset", "-C", "--chdir", "-P"].contains(&word) {
            words.next();
        } else if !word.is_empty() && !word.starts_with('-') && !word.contains('=') {
            program = program_name(word);
        }
    }
    Some(program)
}

fn program_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path).trim_end_matches(".exe")
}
