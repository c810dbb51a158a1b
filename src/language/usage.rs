//! The settings for `rename` and `unused`. `docs/graph.md` explains each key.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Pattern;
use crate::model::is_word_letter;

/// What a symbol may be called.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct NameRules {
    /// What a whole name matches. If absent: letters, digits and underscores, with no digit first.
    pub pattern: Option<Pattern>,
    /// Words between spaces.
    pub reserved: String,
    /// A member may be named by a reserved word.
    pub free_members: bool,
    /// Only names that match can be used from another folder.
    pub exported: Option<Pattern>,
    /// A file that is named after a type in it must stay so.
    pub file_follows_type: bool,
    /// The operator by which a macro joins two words into one name.
    pub pasting: Option<String>,
    /// Matches the methods that stand for a property, whose name is its first group.
    pub accessors: Option<Pattern>,
}

/// What is used without being named, beyond what queries mark as `@entry`.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EntryPoints {
    /// Globs for files of which everything is used.
    pub files: Vec<String>,
    /// Globs for files of which the exports are used.
    pub exporting_files: Vec<String>,
    /// Globs for files that the language's tests read as data, whatever language those are in.
    pub data_files: Vec<String>,
    /// Names outside types that a tool looks for.
    pub names: Option<Pattern>,
    /// Members that the standard library calls on any type that has them.
    pub members: Option<Pattern>,
    /// Outside bases that find their heirs.
    pub registering_bases: Option<Pattern>,
    /// Outside bases that call no member of an heir.
    pub plain_bases: Option<Pattern>,
    /// Decorators that hand their definition to no one.
    pub plain_decorators: Option<Pattern>,
    /// An override is always marked `@override`.
    pub marked_overrides: bool,
    /// Only what is marked `@public` is public. Otherwise, all that is not marked `@internal`.
    pub marked_public: bool,
    /// A program can list the heirs of a type.
    pub finds_heirs: bool,
    /// A member may serve a base that only an heir of its type has.
    pub mixins: bool,
    /// Being private is only a convention, so such a member may override an outside base's.
    pub private_overrides: bool,
    /// Code can replace the members of an outside type or object.
    pub patches: bool,
    /// A type fits an interface without naming it.
    pub fits_by_shape: bool,
    pub libraries: Vec<Library>,
}

/// What makes a folder a library, whose public names are used by code elsewhere.
#[derive(Debug, Default, Clone, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Library {
    /// Globs for the name of a file in that folder. The nearest one decides.
    pub markers: Vec<String>,
    /// What the marker's text must match, and must not.
    pub text: Option<Pattern>,
    pub unless: Option<Pattern>,
    /// Globs for the name of a file in that folder which shows a program.
    pub unless_beside: Vec<String>,
    /// Globs, from that folder, for files that are no part of its surface.
    pub hidden: Vec<String>,
    /// Namespaces that are none.
    pub hidden_namespaces: Option<Pattern>,
    /// If given, the surface is only what these files export, and those that the marker names.
    pub entries: Vec<String>,
}

impl NameRules {
    pub fn allows(&self, name: &str, is_member: bool) -> bool {
        let is_word = || name.chars().all(is_word_letter) && name.starts_with(|first: char| !first.is_numeric());
        let is_reserved = self.reserved.split_whitespace().any(|word| word == name);
        self.pattern.as_ref().map_or_else(is_word, |pattern| pattern.is_match(name))
            && (!is_reserved || is_member && self.free_members)
    }

    /// `nickName` for `getNickName`, but `URL` for `getURL`.
    pub fn property_of(&self, method: &str) -> Option<String> {
        let name = self.accessors.as_ref()?.groups(method).next()?;
        let (first, rest) = name.split_at(name.ceil_char_boundary(1));
        Some(if rest.starts_with(char::is_uppercase) { name.to_owned() } else { first.to_lowercase() + rest })
    }

    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        self.pattern.iter().chain(&self.exported).chain(&self.accessors)
    }
}

impl EntryPoints {
    pub fn patterns(&self) -> impl Iterator<Item = &Pattern> {
        let own = [&self.names, &self.members, &self.registering_bases, &self.plain_bases, &self.plain_decorators];
        let of_libraries = self.libraries.iter().flat_map(|one| [&one.text, &one.unless, &one.hidden_namespaces]);
        own.into_iter().chain(of_libraries).flatten()
    }
}

/// A pattern that is not given matches nothing.
pub(crate) fn fits(pattern: &Option<Pattern>, text: &str) -> bool {
    pattern.as_ref().is_some_and(|pattern| pattern.is_match(text))
}
