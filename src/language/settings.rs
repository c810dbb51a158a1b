//! One entry of `languages.toml`. `docs/queries.md` explains each key.

use std::collections::BTreeMap;
use std::path::PathBuf;

use schemars::JsonSchema;
use serde::Deserialize;

use super::testing::{TestRules, TestRunner};
use super::{EntryPoints, Manifest, NameRules, Pattern, Preprocessor, Rules};

#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// Another entry, whose keys this one takes unless it has its own. Its `grammar` is not taken.
    pub like: Option<String>,
    pub extensions: Vec<String>,
    pub file_names: Vec<String>,
    pub shebangs: Vec<String>,
    pub claims: Option<Claim>,
    /// The language's own name if absent, as are `queries` and `family`.
    pub grammar: Option<String>,
    pub grammar_library: Option<PathBuf>,
    pub queries: Vec<String>,
    pub family: Option<String>,
    /// The languages that its queries inject. It has the library of the first.
    pub embeds: Vec<String>,
    /// If another place names a grammar for it, this entry and its queries are left out.
    pub replaceable: bool,
    pub line_comment: Option<String>,
    pub blank: Vec<String>,
    pub rewrite: Vec<Rewrite>,
    pub preprocessor: Option<Preprocessor>,
    pub assumed_macros: BTreeMap<String, i64>,

    pub modules: ModuleStyle,
    pub separator: Option<String>,
    pub candidates: Vec<String>,
    pub replaced_extensions: Vec<String>,
    pub source_extensions: BTreeMap<String, Vec<String>>,
    pub header_extensions: Vec<String>,
    pub index_files: Vec<String>,
    pub search: Vec<SearchPlace>,
    pub source_folders: Vec<String>,
    pub submodules: bool,
    pub marked_exports: bool,
    pub default_export: Option<String>,
    pub lexical_paths: bool,
    pub nested_namespaces: bool,
    pub path_keywords: PathKeywords,
    pub manifests: Vec<Manifest>,
    pub standard_modules: Vec<String>,
    pub dependency_modules: BTreeMap<String, Vec<String>>,

    pub bare_members: BareMembers,
    pub bare_calls: bool,
    pub hoisted_locals: bool,
    pub overloads: bool,
    pub conversions: BTreeMap<String, Vec<String>>,
    pub embedded_bases: bool,
    pub last_base_first: bool,
    pub labelled_arguments: bool,
    pub loose_arity: bool,
    pub spread_results: bool,
    pub copy_constructors: bool,
    pub capitalised_functions: bool,
    pub transparent_types: Vec<String>,
    pub meta_types: Vec<String>,
    pub open_types: Vec<String>,
    pub omissible_types: Vec<String>,
    pub forwarders: Vec<String>,
    pub call_members: Vec<String>,
    pub root_type: Option<String>,
    pub rest_type: Option<String>,
    pub index_member: Option<String>,
    /// Matches the methods that syntax calls, which whatever uses their class may reach.
    pub implicit_methods: Option<Pattern>,
    pub builtins: Vec<String>,
    pub rules: Rules,
    pub outline_hides_implicit: bool,
    pub names: NameRules,
    pub entry_points: EntryPoints,

    /// Makes the entry a framework pack: for each folder of queries, its own folders that add to the languages which read it.
    pub applies_to: BTreeMap<String, Vec<String>>,
    /// A pack's queries run on the files that hold one of these texts, or on all if there are none.
    pub words: Vec<String>,
    /// A pack's links and library count in projects that declare or import one of these, or in all if there are none.
    pub dependencies: Vec<String>,
    pub rewrite_keys: Vec<KeyRewrite>,

    pub test_files: Vec<String>,
    pub tests_by_name: bool,
    pub testing: TestRules,
    pub test_runners: Vec<TestRunner>,
    pub stack_frames: Vec<StackFrame>,
}

/// Takes files from another language when their text matches.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Claim {
    pub extensions: Vec<String>,
    pub pattern: String,
}

/// Works around a grammar's fault: the parser sees `with` in place of each byte of the pattern's first group.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rewrite {
    pub pattern: String,
    pub with: char,
}

/// Brings the keys of a pack's providers into a common form, once their prefixes are joined.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeyRewrite {
    pub space: String,
    pub pattern: String,
    pub with: String,
}

/// What a module is.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ModuleStyle {
    #[default]
    File,
    /// The files of one folder that declare the same package.
    Folder,
    /// The files that declare the same namespace, or none.
    Namespace,
}

/// Where an imported file is looked for when its name does not begin with a dot.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SearchPlace {
    Here,
    Ancestors,
    Anywhere,
}

#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PathKeywords {
    pub root: Option<String>,
    pub current: Option<String>,
    pub parent: Option<String>,
}

/// Where a type's members can be named without a receiver.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BareMembers {
    #[default]
    Never,
    /// In the type's own body, but not inside its methods.
    Body,
    Always,
}

/// One way that a frame of a stack trace is printed.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StackFrame {
    /// A regex with any of the groups `path`, `line` and `name`.
    pub pattern: String,
    /// The trace ends with the frame that failed.
    #[serde(default)]
    pub outermost_first: bool,
}

impl StackFrame {
    /// Its classes are ASCII, which compile several times faster.
    pub fn compile(pattern: &str) -> Result<regex::bytes::Regex, regex::Error> {
        regex::bytes::RegexBuilder::new(pattern).unicode(false).multi_line(true).build()
    }
}
