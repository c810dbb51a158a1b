//! The packages that a project provides, and the files that their names lead to.

use std::collections::{BTreeMap, BTreeSet};

use globset::{GlobBuilder, GlobSet};
use serde_json::Value;

use super::document::{Document, leaves};
use super::frame::Frame;
use super::located;
use super::rules::PathRule;
use super::sources::Source;
use crate::language::Manifest;
use crate::project::paths;

/// A folder of built files and the folder of their sources, both relative to a package.
pub(super) type Build = (String, String);

/// What a family's manifests say of each other's packages.
pub(super) struct Packages<'s> {
    frame: &'s Frame,
    by_folder: BTreeMap<String, &'s Source<'s>>,
    by_name: BTreeMap<String, &'s Source<'s>>,
    builds: BTreeMap<&'s str, Vec<Build>>,
    /// By absolute folder: the globs that list members, and those that take some out.
    workspaces: BTreeMap<String, Vec<(GlobSet, GlobSet)>>,
}

impl<'s> Packages<'s> {
    pub fn new(sources: &'s [Source<'s>], frame: &'s Frame) -> Self {
        let (by_folder, by_name, builds, workspaces) = Default::default();
        let mut packages = Self { frame, by_folder, by_name, builds, workspaces };
        for source in sources {
            if let Some(name) = name_of(source) {
                packages.by_folder.insert(frame.absolute(&source.origin), source);
                packages.by_name.insert(name, source);
            }
            packages.builds.entry(&source.origin).or_default().extend(stated_build(source));
            let members = source.document.strings(&source.kind.keys.members);
            if !members.is_empty() {
                let listed = members.iter().copied().filter(|glob| !glob.starts_with('!'));
                let taken_out = members.iter().filter_map(|glob| glob.strip_prefix('!'));
                let workspaces = packages.workspaces.entry(frame.absolute(&source.origin)).or_default();
                workspaces.push((glob_set(listed), glob_set(taken_out)));
            }
        }
        packages
    }

    pub fn builds_in(&self, folder: &str) -> &[Build] {
        self.builds.get(folder).map_or(&[], |builds| builds)
    }

    /// The rules of a manifest that serve every file.
    pub fn shared_rules(&self, source: &Source) -> Vec<PathRule> {
        let (keys, document, origin) = (source.kind.keys, &source.document, &source.origin);
        let (is_member, yields) = (self.is_member(origin), keys.yields_to_dependencies);
        let own = own_rules(source, self.builds_in(origin));
        let mut rules: Vec<_> = own.into_iter().map(|rule| PathRule { is_member, yields, ..rule }).collect();
        for folder in document.picks(&keys.package_folders) {
            rules.extend(PathRule::for_prefix(&as_imported(folder.name, keys), origin, &[folder.text]));
        }
        let mut roots = document.strings(&keys.roots);
        roots.extend(keys.default_roots.iter().map(String::as_str));
        let [_, below_roots] = PathRule::for_prefix("", origin, &roots);
        rules.push(below_roots);
        rules
    }

    /// The rules for the packages of this project that a manifest depends on, by its own names for them.
    pub fn dependency_rules(&self, source: &Source) -> Vec<PathRule> {
        let (keys, mut rules) = (source.kind.keys, Vec::new());
        let rules_of = |name: &str, package: &Source| {
            let (name, origin) = (as_imported(name, keys), &package.origin);
            rules_for(&name, origin, &package.document, package.kind.keys, self.builds_in(origin))
        };
        for dependency in source.document.picks(&keys.local_dependencies) {
            let folder = located(&source.origin, &source.origin, dependency.text);
            rules.extend(match self.by_folder.get(&self.frame.absolute(&folder)) {
                Some(package) => rules_of(dependency.name, package),
                None => rules_for(&as_imported(dependency.name, keys), &folder, &Document::default(), keys, &[]),
            });
        }
        for dependency in source.document.picks(&keys.renamed_dependencies) {
            let package = self.by_name.get(&as_imported(dependency.text, keys));
            rules.extend(package.into_iter().flat_map(|package| rules_of(dependency.name, package)));
        }
        rules
    }

    /// Where an import of a manifest's folder leads, if the manifest says.
    pub fn folder_rule(&self, source: &Source) -> Option<PathRule> {
        let (keys, origin) = (source.kind.keys, &source.origin);
        let entries = source.document.strings(&keys.entries);
        (keys.folder_entries && !entries.is_empty())
            .then(|| with_sources(PathRule::new("", origin, entries), keys, self.builds_in(origin)))
    }

    fn is_member(&self, folder: &str) -> bool {
        let folder = self.frame.absolute(folder);
        paths::ancestors(&folder).any(|top| {
            let inner = folder[top.len()..].trim_start_matches('/');
            let mut workspaces = self.workspaces.get(top).into_iter().flatten();
            workspaces.any(|(listed, taken_out)| listed.is_match(inner) && !taken_out.is_match(inner))
        })
    }
}

/// The rules for the name that a manifest gives its package.
pub(super) fn own_rules(source: &Source, builds: &[Build]) -> Vec<PathRule> {
    let rules = |name: String| rules_for(&name, &source.origin, &source.document, source.kind.keys, builds);
    name_of(source).map(rules).unwrap_or_default()
}

fn name_of(source: &Source) -> Option<String> {
    Some(as_imported(source.document.strings(&source.kind.keys.name).first()?, source.kind.keys))
}

fn as_imported(name: &str, keys: &Manifest) -> String {
    keys.name_replacements.iter().fold(name.to_owned(), |name, (old, new)| name.replace(old, new))
}

fn rules_for(name: &str, origin: &str, document: &Document, keys: &Manifest, builds: &[Build]) -> Vec<PathRule> {
    let exported: Vec<(&str, &Value)> = match keys.exports.as_ref().and_then(|key| document.value(key)) {
        Some(Value::Object(map)) if map.keys().any(|key| key.starts_with('.')) => {
            map.iter().filter_map(|(subpath, value)| Some((subpath.strip_prefix('.')?, value))).collect()
        }
        whole => whole.map(|value| ("", value)).into_iter().collect(),
    };
    let exported_at = |wanted: &str| {
        let value = exported.iter().find(|(subpath, _)| *subpath == wanted);
        value.map(|(_, value)| leaves(value, &keys.last_conditions)).unwrap_or_default()
    };

    let stated = Some(exported_at("")).filter(|files| !files.is_empty());
    let mut entries = document.strings(&keys.source_entries);
    entries.extend(stated.unwrap_or_else(|| document.strings(&keys.entries)));
    entries.extend(keys.default_entries.iter().map(String::as_str));
    let mut rules = vec![PathRule::new(name, origin, entries)];
    for (subpath, value) in exported.iter().filter(|(subpath, _)| !["", "/*"].contains(subpath)) {
        rules.push(PathRule::new(format!("{name}{subpath}"), origin, leaves(value, &keys.last_conditions)));
    }
    rules.push(PathRule::new(format!("{name}/*"), origin, exported_at("/*").into_iter().chain(["*"])));
    rules.into_iter().map(|rule| with_sources(rule, keys, builds)).collect()
}

/// Puts the likely sources of each built file ahead of it, and drops repeats.
pub(super) fn with_sources(mut rule: PathRule, keys: &Manifest, stated: &[Build]) -> PathRule {
    for target in std::mem::take(&mut rule.targets) {
        let target = paths::join("", &target);
        for (built, source) in stated.iter().map(|(built, source)| (built, source)).chain(&keys.built_from) {
            let built = paths::join("", built);
            if paths::is_within(&target, &built) {
                let spellings = source_spellings(target[built.len()..].trim_start_matches('/'));
                rule.targets.extend(spellings.into_iter().map(|path| paths::join(source, path)));
            }
        }
        rule.targets.push(target);
    }
    let mut seen = BTreeSet::new();
    rule.targets.retain(|target| seen.insert(target.clone()));
    rule
}

/// What was built has other extensions than its source, and often a folder for each format.
fn source_spellings(built: &str) -> Vec<&str> {
    let name_start = built.len() - paths::split(built).1.len();
    let dots = built.rmatch_indices('.').map(|(dot, _)| dot).filter(|dot| *dot > name_start);
    let shortened = [built.len()].into_iter().chain(dots).map(|end| &built[..end]);
    shortened.flat_map(|path| [path].into_iter().chain(path.split_once('/').map(|(_, inner)| inner))).collect()
}

fn stated_build(source: &Source) -> Option<Build> {
    let inner = |selector| {
        let folder = source.inherited_paths(selector).into_iter().next()?;
        let rest = folder.get(source.origin.len()..).filter(|_| paths::is_within(&folder, &source.origin))?;
        Some(rest.trim_start_matches('/').to_owned())
    };
    inner(source.kind.keys.output_folder.as_ref()).zip(inner(source.kind.keys.input_folder.as_ref()))
}

fn glob_set<'g>(globs: impl Iterator<Item = &'g str>) -> GlobSet {
    let globs = globs.filter_map(|glob| GlobBuilder::new(&paths::join("", glob)).literal_separator(true).build().ok());
    GlobSet::new(globs).unwrap_or_default()
}
