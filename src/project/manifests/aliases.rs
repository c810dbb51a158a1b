//! What manifests say to some files only: aliases, base folders and the packages that they depend on by path.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::document::leaves;
use super::frame::Frame;
use super::located;
use super::packages::{Packages, with_sources};
use super::rules::{PathRule, RuleTable};
use super::sources::Source;
use crate::project::paths;

#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct Aliases {
    /// One for each manifest that states `aliases`, however many inherit them.
    tables: Vec<RuleTable>,
    scopes: Vec<Scope>,
    /// By the file or folder that they serve.
    reaches: BTreeMap<String, Vec<Reach>>,
}

/// What one manifest says.
#[derive(Debug, Clone, PartialEq, Hash, Serialize, Deserialize)]
struct Scope {
    origin: String,
    /// Its kind, if it shuts out those of that kind further up.
    exclusive_kind: Option<usize>,
    /// A position in `tables`, and the folder that the targets there start from.
    table: Option<(usize, String)>,
    other_rules: RuleTable,
    merged_folders: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
struct Reach {
    scope: usize,
    /// The folders that the manifest shares with what it serves.
    nearness: usize,
    /// If not, the files only lie below the manifest. Tests and scripts are often left out, yet use its aliases.
    is_covered: bool,
}

impl Aliases {
    pub fn new(sources: &[Source], packages: &Packages, frame: &Frame) -> Self {
        let (mut aliases, mut table_of_file) = (Self::default(), BTreeMap::new());
        for source in sources {
            let keys = source.kind.keys;
            let base = source.inherited_paths(keys.base.as_ref()).into_iter().next();
            let stated = source
                .lineage()
                .find_map(|(path, document)| Some((path, document.value(keys.aliases.as_ref()?)?.as_object()?)));
            let table = stated.map(|(path, stated)| {
                let folder = paths::split(path).0;
                let position = *table_of_file.entry((source.kind.id, path)).or_insert_with(|| {
                    // Only the manifest of a package speaks of built files.
                    let builds = if keys.built_from.is_empty() { &[][..] } else { packages.builds_in(folder) };
                    let mut table = RuleTable::default();
                    table.extend(stated.iter().map(|(pattern, value)| {
                        with_sources(PathRule::new(pattern, folder, leaves(value, &keys.last_conditions)), keys, builds)
                    }));
                    aliases.tables.push(table);
                    aliases.tables.len() - 1
                });
                (position, base.clone().unwrap_or_else(|| folder.to_owned()))
            });

            let mut other_rules = RuleTable::default();
            other_rules.extend(prefix_rules(source));
            other_rules.extend(packages.dependency_rules(source));
            other_rules.extend(base.map(|base| PathRule::new("*", &base, ["*"])));
            let merged_folders = source.inherited_paths(keys.merged_folders.as_ref());
            if keys.nearest_only || table.is_some() || !other_rules.is_empty() || !merged_folders.is_empty() {
                // What a missing parent says is unknown, and is most likely what the manifests further up say.
                let is_exclusive = keys.nearest_only && !source.lacks_a_parent;
                let (origin, exclusive_kind) = (source.origin.clone(), is_exclusive.then_some(source.kind.id));
                aliases.add(Scope { origin, exclusive_kind, table, other_rules, merged_folders }, source, frame);
            }
        }
        aliases
    }

    fn add(&mut self, scope: Scope, source: &Source, frame: &Frame) {
        let covered = covered_paths(source).into_iter().map(|path| (path, true));
        for (path, is_covered) in covered.chain([(source.origin.clone(), false)]) {
            let nearness = frame.shared_depth(&source.origin, &path);
            if let Some(place) = frame.part_within(&path) {
                self.reaches.entry(place).or_default().push(Reach { scope: self.scopes.len(), nearness, is_covered });
            }
        }
        self.scopes.push(scope);
    }

    /// The scopes that serve a file, the nearest first.
    fn serving(&self, file: &str) -> Vec<&Scope> {
        let mut reaches: Vec<_> = paths::ancestors(file).filter_map(|path| self.reaches.get(path)).flatten().collect();
        reaches.sort_by_key(|reach| std::cmp::Reverse((reach.nearness, reach.is_covered)));
        let (mut serving, mut covered_at) = (Vec::new(), BTreeMap::new());
        for reach in reaches {
            let kind = self.scopes[reach.scope].exclusive_kind;
            // Of several manifests in one folder, those that cover the file leave no say to the others.
            let rank = (reach.nearness, reach.is_covered);
            if covered_at.get(&kind).is_some_and(|best| *best > rank) || serving.contains(&reach.scope) {
                continue;
            }
            if kind.is_some() && reach.is_covered {
                covered_at.insert(kind, rank);
            }
            serving.push(reach.scope);
        }
        serving.into_iter().map(|scope| &self.scopes[scope]).collect()
    }

    /// For each rule that fits an import in a file, how much of the import it spells out and where it leads.
    pub fn matching(&self, file: &str, module: &str) -> Vec<(usize, Vec<String>)> {
        let mut found: Vec<(usize, Vec<String>)> = Vec::new();
        for scope in self.serving(file) {
            if let Some((table, start)) = &scope.table {
                for (rule, filler) in self.tables[*table].matching(module) {
                    found.push((module.len() - filler.len(), rule.paths_from(start, &scope.origin, filler).collect()));
                }
            }
            for (rule, filler) in scope.other_rules.matching(module) {
                found.push((module.len() - filler.len(), rule.paths(filler).collect()));
            }
        }
        found.sort_by_key(|(spelled, _)| std::cmp::Reverse(*spelled));
        found
    }

    /// The same path in the other folders that are merged with one around it.
    pub fn merged_with(&self, file: &str, path: &str, frame: &Frame) -> Vec<String> {
        let mut twins = Vec::new();
        for scope in self.serving(file) {
            let (path, folders) = (frame.absolute(path), &scope.merged_folders);
            let around = folders.iter().map(|folder| frame.absolute(folder)).filter(|top| paths::is_within(&path, top));
            if let Some(start) = around.map(|folder| folder.len()).max() {
                twins.extend(folders.iter().map(|folder| paths::join(folder, &path[start..])));
            }
        }
        twins
    }

    pub fn rules(&self) -> impl Iterator<Item = &PathRule> {
        self.tables.iter().chain(self.scopes.iter().map(|scope| &scope.other_rules)).flat_map(RuleTable::all)
    }
}

fn prefix_rules(source: &Source) -> Vec<PathRule> {
    let (keys, mut rules) = (source.kind.keys, Vec::new());
    for alias in source.document.picks(&keys.prefix_aliases) {
        rules.extend(PathRule::for_prefix(alias.name, &source.origin, &[alias.text]));
    }
    let folder = source.document.strings(&keys.alias_folder).into_iter().next();
    let filled =
        |path: &String| if path.contains("{}") { Some(path.replace("{}", folder?)) } else { Some(path.clone()) };
    for (name, paths) in &keys.default_aliases {
        let paths: Vec<_> = paths.iter().filter_map(filled).collect();
        rules.extend(PathRule::for_prefix(name, &source.origin, &Vec::from_iter(paths.iter().map(String::as_str))));
    }
    rules
}

/// The files and folders that a manifest is meant for. A glob counts as the folder ahead of its first wildcard.
fn covered_paths(source: &Source) -> Vec<String> {
    let (origin, mut covered) = (&source.origin, None::<Vec<String>>);
    for key in &source.kind.keys.covers {
        let stated = source.lineage().find_map(|(path, document)| Some((path, document.value(key)?)));
        let Some((stated_in, globs)) = stated else { continue };
        let covered = covered.get_or_insert_default();
        for glob in leaves(globs, &[]) {
            let fixed = glob.find(['*', '?']).map_or(glob, |wildcard| paths::split(&glob[..wildcard]).0);
            let path = located(paths::split(stated_in).0, origin, fixed);
            // What a shared parent covers elsewhere is left to the manifests there.
            if stated_in == source.path || paths::is_within(&path, origin) {
                covered.push(path);
            } else if paths::is_within(origin, &path) {
                covered.push(origin.clone());
            }
        }
    }
    covered.unwrap_or_else(|| vec![origin.clone()])
}
