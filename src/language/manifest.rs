//! How to read one kind of manifest. `docs/modules.md` explains each key.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Debug, Default, Clone, PartialEq, Hash, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    /// A checkout's own settings declared it, for this language or the one that it is like.
    #[serde(skip)]
    pub is_from_checkout: bool,
    /// Names with at most one `*`. One that is written with folders speaks for the folder that holds those.
    pub files: Vec<String>,
    pub format: ManifestFormat,
    /// Text that the file must hold.
    pub marker_text: Option<String>,
    /// A regex for what to take out of the text before it is read.
    pub comments: Option<String>,
    /// Manifests to inherit from.
    pub extends: Option<Selector>,
    /// Further manifests of this kind, whatever their names.
    pub references: Option<Selector>,

    /// The name that others import the package by. The first that is present counts.
    pub name: Vec<Selector>,
    /// Replacements that turn a package's name into the one that code uses.
    pub name_replacements: BTreeMap<String, String>,
    /// What the bare name leads to, ahead of `exports`.
    pub source_entries: Vec<Selector>,
    /// What it leads to if `exports` does not say, ahead of `default_entries`.
    pub entries: Vec<Selector>,
    pub default_entries: Vec<String>,
    /// An import of the package's folder leads to its `entries` too.
    pub folder_entries: bool,
    /// The key of a map from subpaths of the package to files.
    pub exports: Option<String>,
    /// Conditions in `exports` and `aliases` that are tried after all others, in this order.
    pub last_conditions: Vec<String>,
    /// Folders of built files, each with the folder that holds their sources.
    pub built_from: BTreeMap<String, String>,
    /// One more such pair, for the package in the same folder.
    pub output_folder: Option<Selector>,
    pub input_folder: Option<Selector>,
    /// Globs for the folders of a workspace's packages. One that begins with `!` takes some out.
    pub members: Vec<Selector>,
    /// Unless it is a member, the package does not stand in for a dependency or a standard module of its name.
    pub yields_to_dependencies: bool,
    /// Folders that every import may start from, besides `default_roots`.
    pub roots: Vec<Selector>,
    pub default_roots: Vec<String>,
    /// Folders, each with the name that every file may import it by.
    pub package_folders: Vec<Selector>,

    /// The folder that `aliases` and bare imports start from.
    pub base: Option<Selector>,
    /// The key of a map from import patterns to files, for the files below the manifest.
    pub aliases: Option<String>,
    /// Paths, each with a name that stands for it at the start of an import.
    pub prefix_aliases: Vec<Selector>,
    /// Such names that need no stating. `{}` in a path is `alias_folder`.
    pub default_aliases: BTreeMap<String, Vec<String>>,
    pub alias_folder: Option<Selector>,
    /// Folders that are one folder to a relative import.
    pub merged_folders: Option<Selector>,
    /// Globs for the files that it is meant for, if not all those below it.
    pub covers: Vec<String>,
    /// A file that it covers is not served by manifests of this kind further up.
    pub nearest_only: bool,

    /// The names of the packages that it depends on.
    pub dependencies: Vec<Selector>,
    /// The name that others depend on it by, if that is not the one that they import.
    pub published_as: Vec<Selector>,
    /// The folders of packages, each with the name that the files below the manifest import it by.
    pub local_dependencies: Vec<Selector>,
    /// Likewise, the names that such packages give themselves.
    pub renamed_dependencies: Vec<Selector>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ManifestFormat {
    #[default]
    Json,
    Toml,
    Text,
}

/// Picks strings out of a manifest: by a dotted key in JSON or TOML, by a regex in text.
#[derive(Debug, Clone, PartialEq, Hash, Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a key or a regex, or a list of one and the regexes that narrow it")]
pub(crate) enum Selector {
    One(String),
    /// Each further step is a regex that is run over what the step before it found.
    Narrowed(Vec<String>),
}

impl Selector {
    pub fn steps(&self) -> &[String] {
        match self {
            Self::One(step) => std::slice::from_ref(step),
            Self::Narrowed(steps) => steps,
        }
    }
}

impl Manifest {
    /// Every regex in it, with its key.
    pub fn regexes(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let selectors = [
            ("manifests.extends", self.extends.as_slice()),
            ("manifests.references", self.references.as_slice()),
            ("manifests.name", &self.name),
            ("manifests.source_entries", &self.source_entries),
            ("manifests.entries", &self.entries),
            ("manifests.output_folder", self.output_folder.as_slice()),
            ("manifests.input_folder", self.input_folder.as_slice()),
            ("manifests.members", &self.members),
            ("manifests.roots", &self.roots),
            ("manifests.package_folders", &self.package_folders),
            ("manifests.base", self.base.as_slice()),
            ("manifests.prefix_aliases", &self.prefix_aliases),
            ("manifests.alias_folder", self.alias_folder.as_slice()),
            ("manifests.merged_folders", self.merged_folders.as_slice()),
            ("manifests.dependencies", &self.dependencies),
            ("manifests.published_as", &self.published_as),
            ("manifests.local_dependencies", &self.local_dependencies),
            ("manifests.renamed_dependencies", &self.renamed_dependencies),
        ];
        let dotted_keys = usize::from(self.format != ManifestFormat::Text);
        let steps = selectors.into_iter().flat_map(move |(key, selectors)| {
            selectors.iter().flat_map(move |selector| selector.steps().iter().skip(dotted_keys)).map(move |s| (key, s))
        });
        steps.chain(self.comments.iter().map(|regex| ("manifests.comments", regex)))
    }
}
