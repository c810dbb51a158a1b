//! Reduces manifests to [`PathRule`]s, as the `manifests` entries of `languages.toml` direct.

mod document;
mod outside;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use document::{Document, leaves};
pub(crate) use outside::{above_roots, brought_inside};

use super::walk::has_vanished;
use super::{PathRule, paths};
use crate::language::{Languages, Manifest};

/// Far above any real chain of `extends`.
const MAX_INHERITED: usize = 32;

/// What a set of manifests says.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reduction {
    pub rules: Vec<PathRule>,
    /// Each manifest that could not be read, with the reason.
    pub problems: BTreeSet<(String, String)>,
}

/// Gives the text at a project-relative path.
pub(crate) type Reader<'r> = &'r mut dyn FnMut(&str) -> io::Result<String>;

/// `manifests` are project-relative paths. `read` is also asked for the files that they inherit from.
pub(crate) fn reduce(languages: &Languages, manifests: &[String], read: Reader) -> Reduction {
    let mut reducer = Reducer { read, reduction: Reduction::default() };
    for path in manifests {
        let name = paths::split(path).1;
        // Languages that are `like` another repeat its entries.
        let mut done = Vec::new();
        for language in languages.all() {
            for spec in language.settings.manifests.iter().filter(|spec| spec.files.iter().any(|file| file == name)) {
                let identity = (language.family(), format!("{spec:?}"));
                if !done.contains(&identity) {
                    done.push(identity);
                    reducer.add(path, language.family(), spec);
                }
            }
        }
    }
    reducer.reduction
}

struct Reducer<'r> {
    read: Reader<'r>,
    reduction: Reduction,
}

/// A manifest and those that it inherits from, the one whose keys win first.
struct Lineage(Vec<(String, Document)>);

impl Reducer<'_> {
    fn add(&mut self, path: &str, family: &str, spec: &Manifest) {
        let lineage = self.lineage(path, spec);
        let Some((_, own)) = lineage.0.first() else { return };
        let origin = paths::split(path).0;
        let shared = package_rules(own, origin, spec).into_iter().chain(root_rule(own, origin, spec));
        let local = lineage.local_rules(spec).into_iter().map(|rule| (true, rule));
        for (local, (pattern, targets)) in local.chain(shared.map(|rule| (false, rule))) {
            let targets = with_sources(targets, origin, spec);
            if !targets.is_empty() {
                self.reduction.rules.push(PathRule {
                    family: family.into(),
                    origin: origin.into(),
                    local,
                    pattern,
                    targets,
                });
            }
        }
    }

    fn lineage(&mut self, path: &str, spec: &Manifest) -> Lineage {
        let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
        let (mut lineage, mut pending) = (Vec::<(String, Document)>::new(), vec![path.to_owned()]);
        while let Some(next) = pending.pop().filter(|_| lineage.len() < MAX_INHERITED) {
            let spellings = [next.clone(), format!("{next}.{extension}")];
            if lineage.iter().any(|(seen, _)| spellings.contains(seen)) {
                continue;
            }
            let tried = if next.ends_with(&format!(".{extension}")) || next == path { 1 } else { 2 };
            let found = spellings.into_iter().take(tried).find_map(|file| Some((self.load(&file, spec)?, file)));
            let Some((document, file)) = found else { continue };
            // Of several parents the last wins, and is the first to come off the stack. Others name packages.
            let parents =
                spec.extends.iter().flat_map(|key| document.strings(key)).filter(|name| name.starts_with('.'));
            pending.extend(parents.map(|parent| located(paths::split(&file).0, parent)));
            lineage.push((file, document));
        }
        Lineage(lineage)
    }

    fn load(&mut self, path: &str, spec: &Manifest) -> Option<Document> {
        let text = match (self.read)(path) {
            Err(error) if has_vanished(&error) => return None,
            text => text.map_err(|error| error.to_string()),
        };
        let document = text.and_then(|text| Document::parse(text, spec.format));
        document.map_err(|cause| self.reduction.problems.insert((path.to_owned(), cause))).ok()
    }
}

/// A pattern and its targets.
type Rule = (String, Vec<String>);

impl Lineage {
    fn local_rules(&self, spec: &Manifest) -> Vec<Rule> {
        let base = spec.base.as_ref().and_then(|key| {
            self.0
                .iter()
                .find_map(|(file, document)| Some(self.located(paths::split(file).0, document.strings(key).first()?)))
        });
        let aliases = spec.aliases.as_ref().and_then(|key| {
            self.0.iter().find_map(|(file, document)| Some((paths::split(file).0, document.value(key)?.as_object()?)))
        });
        let mut rules = Vec::new();
        if let Some((stated_in, aliases)) = aliases {
            let start = base.as_deref().unwrap_or(stated_in);
            let targets = |value| leaves(value).into_iter().map(|target| self.located(start, target)).collect();
            rules.extend(aliases.iter().map(|(pattern, value)| (pattern.clone(), targets(value))));
        }
        rules.extend(base.map(|base| ("*".to_owned(), vec![paths::child(&base, "*")])));
        rules
    }

    /// A path that begins with a `${variable}` starts from the inheriting manifest's folder.
    fn located(&self, folder: &str, path: &str) -> String {
        match path.strip_prefix("${").and_then(|rest| rest.split_once('}')) {
            Some((_, rest)) => located(paths::split(&self.0[0].0).0, rest),
            None => located(folder, path),
        }
    }
}

fn package_rules(document: &Document, origin: &str, spec: &Manifest) -> Vec<Rule> {
    let Some(name) = spec.name.iter().find_map(|key| document.strings(key).first().copied()) else { return Vec::new() };
    let name = spec.name_replacements.iter().fold(name.to_owned(), |name, (old, new)| name.replace(old, new));
    let targets = |written: Vec<&str>| written.into_iter().map(|path| located(origin, path)).collect::<Vec<_>>();

    let exported: Vec<(&str, &Value)> = match spec.exports.as_ref().and_then(|key| document.value(key)) {
        Some(Value::Object(map)) if map.keys().any(|key| key.starts_with('.')) => {
            map.iter().filter_map(|(subpath, value)| Some((subpath.strip_prefix('.')?, value))).collect()
        }
        whole => whole.map(|value| ("", value)).into_iter().collect(),
    };
    let exported_at =
        |wanted| exported.iter().filter(move |(subpath, _)| *subpath == wanted).flat_map(|(_, value)| leaves(value));

    let entries = spec.entries.iter().flat_map(|key| document.strings(key)).chain(exported_at(""));
    let entries = entries.chain(spec.default_entries.iter().map(String::as_str));
    let mut rules = vec![(name.clone(), targets(entries.collect()))];
    let subpaths = exported.iter().filter(|(subpath, _)| !["", "/*"].contains(subpath));
    rules.extend(subpaths.map(|(subpath, value)| (format!("{name}{subpath}"), targets(leaves(value)))));
    rules.push((format!("{name}/*"), targets(exported_at("/*").chain(["*"]).collect())));
    rules
}

fn root_rule(document: &Document, origin: &str, spec: &Manifest) -> Option<Rule> {
    let stated = spec.roots.iter().flat_map(|key| document.strings(key));
    let roots = stated.chain(spec.default_roots.iter().map(String::as_str));
    let targets: Vec<_> = roots.map(|root| paths::child(&located(origin, root), "*")).collect();
    (!targets.is_empty()).then(|| ("*".to_owned(), targets))
}

/// Puts the source of each built file ahead of it, and drops repeats.
fn with_sources(targets: Vec<String>, origin: &str, spec: &Manifest) -> Vec<String> {
    let mut all = Vec::new();
    for target in targets {
        for (built, source) in &spec.built_from {
            let built = located(origin, built);
            if paths::is_within(&target, &built) {
                let (source, rest) = (located(origin, source), target[built.len()..].trim_start_matches('/'));
                // What was built has other extensions than its source, and often a folder for each format.
                let (folder, name) = paths::split(rest);
                let bare = paths::child(folder, name.split('.').next().unwrap_or(name));
                let unwrapped = bare.split_once('/').map(|(_, inner)| inner);
                all.extend([rest, &bare].into_iter().chain(unwrapped).map(|path| paths::join(&source, path)));
            }
        }
        all.push(target);
    }
    let mut seen = BTreeSet::new();
    all.retain(|target| seen.insert(target.clone()));
    all
}

fn located(folder: &str, written: &str) -> String {
    paths::join(folder, &written.replace('\\', "/"))
}
