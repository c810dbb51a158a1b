//! What a project's manifests and links say of imports, in the form that the resolver asks in.
//!
//! A `file` is the project-relative path of the file that imports, and a `module` has its parts joined by `/`.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::aliases::Aliases;
use super::dependencies::{Dependencies, ModuleNames, Provision};
use super::frame::{Frame, shared_depth};
use super::packages::Packages;
use super::rules::{PathRule, RuleTable};
use super::sources::Source;
use crate::project::paths;

#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct ImportMap {
    pub(super) families: BTreeMap<String, FamilyMap>,
    /// The links that stay inside the project, each with the path that it ends at.
    pub links: BTreeMap<String, String>,
}

/// What the manifests of one family of languages say.
#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(crate) struct FamilyMap {
    frame: Frame,
    /// Packages and source roots, which serve every file.
    shared: RuleTable,
    aliases: Aliases,
    /// Where an import of a package's folder leads.
    folders: BTreeMap<String, PathRule>,
    dependencies: Dependencies,
}

impl ImportMap {
    pub fn family(&self, name: &str) -> Option<&FamilyMap> {
        self.families.get(name)
    }

    /// The path with the links in it followed.
    pub fn through_links<'p>(&self, path: &'p str) -> Cow<'p, str> {
        let mut path = Cow::from(path);
        // Each link is followed to its end at once, so each step settles one more part of the path.
        for _ in 0..if self.links.is_empty() { 0 } else { path.len() } {
            let Some((link, end)) = paths::ancestors(&path).find_map(|start| self.links.get_key_value(start)) else {
                break;
            };
            path = paths::join(end, &path[link.len()..]).into();
        }
        path
    }

    /// Every path that an import may lead to without spelling it.
    pub fn all_targets(&self) -> impl Iterator<Item = &str> {
        let families = self.families.values();
        let rules = families.flat_map(|map| map.shared.all().chain(map.aliases.rules()).chain(map.folders.values()));
        rules.flat_map(|rule| &rule.targets).chain(self.links.values()).map(String::as_str)
    }
}

impl FamilyMap {
    pub(super) fn new(sources: &[Source], module_names: &ModuleNames, frame: &Frame) -> Self {
        let packages = Packages::new(sources, frame);
        let mut shared = RuleTable::default();
        shared.extend(sources.iter().flat_map(|source| packages.shared_rules(source)));
        let folders = sources.iter().filter_map(|source| packages.folder_rule(source));
        Self {
            frame: frame.clone(),
            shared,
            aliases: Aliases::new(sources, &packages, frame),
            folders: folders.map(|rule| (rule.origin.clone(), rule)).collect(),
            dependencies: Dependencies::new(sources, module_names, frame),
        }
    }

    /// The paths that an import may lead to, best first. `is_standard` says that the language has such a module.
    pub fn targets(&self, file: &str, module: &str, is_standard: bool) -> impl Iterator<Item = String> {
        let aliased = self.aliases.matching(file, module).into_iter().flat_map(|(_, paths)| paths);
        let shared = self.shared_rules(file, module, is_standard).into_iter();
        aliased.chain(shared.flat_map(|(rule, filler)| rule.paths(filler))).filter_map(|path| self.frame.inside(path))
    }

    /// Whether an alias or a package of the project claims an import by name, though the file may not be there.
    pub fn claims(&self, file: &str, module: &str, is_standard: bool) -> bool {
        let is_inside = |path: String| self.frame.inside(path).is_some();
        let mut aliased = self.aliases.matching(file, module).into_iter();
        let mut shared = self.shared_rules(file, module, is_standard).into_iter();
        aliased.any(|(spelled, paths)| spelled > 0 && paths.into_iter().any(is_inside))
            || shared.any(|(rule, filler)| filler != module && rule.paths(filler).any(is_inside))
    }

    /// Where else a relative import may find a path.
    pub fn merged_with(&self, file: &str, path: &str) -> impl Iterator<Item = String> {
        self.aliases.merged_with(file, path, &self.frame).into_iter().filter_map(|path| self.frame.inside(path))
    }

    /// Where the manifest in a folder sends an import of that folder.
    pub fn folder_entries(&self, folder: &str) -> impl Iterator<Item = String> {
        self.folders.get(folder).into_iter().flat_map(|rule| rule.paths(""))
    }

    /// Whether a file lies in a package of this name.
    pub fn is_in_package(&self, file: &str, name: &str) -> bool {
        self.shared.matching(name).any(|(rule, _)| rule.pattern == name && encloses(rule, file))
    }

    /// The dependency that a manifest around a file declares for a module.
    pub fn dependency_for(&self, file: &str, module: &str) -> Option<Provision<'_>> {
        self.dependencies.providing(file, module)
    }

    /// Whether any manifest declares a dependency of this name, in which one `*` stands for any text.
    pub fn declares(&self, dependency: &str) -> bool {
        self.dependencies.has(dependency)
    }

    fn shared_rules<'m>(&self, file: &str, module: &'m str, is_standard: bool) -> Vec<(&PathRule, &'m str)> {
        let is_namesake = |rule: &PathRule| {
            let declared_in = self.dependency_for(file, module).map(|provision| provision.folder);
            let is_stranger = !rule.is_member && !encloses(rule, file);
            // An example is often named after the library that it depends on.
            declared_in == Some(rule.origin.as_str()) || (is_stranger && (is_standard || declared_in.is_some()))
        };
        let mut rules: Vec<_> = self.shared.matching(module).filter(|(r, _)| !(r.yields && is_namesake(r))).collect();
        rules.sort_by_cached_key(|(rule, filler)| {
            let is_own = encloses(rule, file) && *filler != module;
            (filler.len(), Reverse((is_own, rule.is_member, shared_depth(file, &rule.origin), encloses(rule, file))))
        });
        rules
    }
}

fn encloses(rule: &PathRule, file: &str) -> bool {
    rule.origin.split('/').all(|part| part == "..") || paths::is_within(file, &rule.origin)
}
