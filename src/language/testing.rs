//! The settings that say which tests a runner collects, and how to ask it for them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Pattern;

/// How a language's tests are laid out, beyond what its queries mark.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TestRules {
    /// Globs for the test files that are a test as a whole if nothing in them is marked.
    pub whole_files: Vec<String>,
    /// Globs for files whose set-up runs for every test in their folder.
    pub folder_set_up: Vec<String>,
    /// The same, and for every test below that folder.
    pub tree_set_up: Vec<String>,
    /// If this or `suite_bases` is given, a class's tests run only if its name or an outside base's matches.
    pub suite_names: Option<Pattern>,
    /// See `suite_names`.
    pub suite_bases: Option<Pattern>,
}

/// How to spell the command that runs some tests. It is printed, never run.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TestRunner {
    /// It applies below a file of one of these names, in which `*` is a wildcard.
    pub markers: Vec<String>,
    /// Text that the marker file must hold.
    pub marker_text: Option<String>,
    /// Further markers, each with its own conditions.
    pub signs: Vec<Sign>,
    /// It applies even with no marker in sight, as does a runner that has none.
    pub anywhere: bool,
    /// A test file that imports one of these modules belongs to this runner.
    pub imports: Vec<String>,
    /// No other file does, unless it imports one that does.
    pub needs_import: bool,
    /// Globs for the only files that it runs.
    pub files: Vec<String>,
    /// It runs only the tests whose names match.
    pub names: Option<Pattern>,
    /// It runs only the tests of classes with an outside base whose name matches.
    pub bases: Option<Pattern>,

    /// Words, in which `{tests}`, `{files}` and `{folders}` are filled in.
    pub command: Vec<String>,
    /// A script in its folder or above that is run in place of the first word.
    pub wrapper: Option<String>,
    /// A last word that depends on the text of the test's file.
    pub option: Option<FileOption>,
    /// One test, from `{path}`, `{module}` (the path with dots), `{line}`, `{name}`, `{class}`, `{suite}` (all that is
    /// around it) and `{qualified}` (that and its name).
    pub test: String,
    /// A class that is itself a test; spelled as `test` if absent.
    pub suite: Option<String>,
    /// All the tests of a file; `{path}` if absent and `test` begins with that.
    pub file: Option<String>,
    /// What stands between the parts of `{qualified}` and `{suite}`; a dot if absent.
    pub qualifier: Option<String>,
    /// What joins the tests into one word. If absent, each is a word.
    pub join: Option<String>,
    /// The runner reads a test as a regex, so what is filled in is escaped.
    pub regex: bool,
    /// Matches a value that the runner would misread, whatever the quoting.
    pub reserved: Option<Pattern>,

    /// It was written by whoever wrote the checkout, not by the user or by us.
    #[serde(skip)]
    pub is_from_checkout: bool,
}

/// A file that shows which runner is in use in its folder.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Sign {
    pub files: Vec<String>,
    /// What its text must match.
    pub pattern: Option<Pattern>,
    /// It counts only if no folder up to the project's has a marker or a sign that is not weak.
    pub weak: bool,
}

/// A word that the command needs for some test files, made from their text.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct FileOption {
    /// Its first group is the text to look in.
    pub within: Pattern,
    /// Each match there that has a first group gives a value.
    pub each: Pattern,
    /// The word, with `{}` for the values joined by commas.
    pub word: String,
}

impl TestRules {
    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.suite_names.iter().chain(&self.suite_bases)
    }
}

impl TestRunner {
    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        let own = [&self.names, &self.bases, &self.reserved].into_iter();
        let of_option = self.option.iter().flat_map(|option| [&option.within, &option.each]);
        own.chain(self.signs.iter().map(|sign| &sign.pattern)).flatten().chain(of_option)
    }

    pub fn applies_anywhere(&self) -> bool {
        self.anywhere || self.markers.is_empty() && self.signs.is_empty()
    }

    pub fn file_template(&self) -> Option<&str> {
        self.file.as_deref().or(self.test.starts_with("{path}").then_some("{path}"))
    }
}
