//! Finds and parses a family's manifests, with those that they inherit from and refer to.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::rc::Rc;

use super::document::{Document, Regexes};
use super::rules::{RuleTable, filler_of};
use super::{located, packages};
use crate::language::{Manifest, Selector};
use crate::project::paths;
use crate::project::walk::has_vanished;

/// Far above any real chain of `extends`.
const MAX_INHERITED: usize = 32;

/// Gives the text at a project-relative path.
pub(crate) type Reader<'r> = &'r mut dyn FnMut(&str) -> io::Result<String>;

/// A [`Manifest`] entry, and its position among those of its family.
#[derive(Clone, Copy)]
pub(super) struct Kind<'k> {
    pub id: usize,
    pub keys: &'k Manifest,
}

/// One manifest, read as one kind.
pub(super) struct Source<'k> {
    pub kind: Kind<'k>,
    pub path: String,
    /// The folder that it speaks for.
    pub origin: String,
    pub document: Rc<Document>,
    /// The paths and contents of those that it inherits from, the one whose keys win first.
    parents: Vec<(String, Rc<Document>)>,
    /// It inherits from one that is not there, like one that is installed or generated.
    pub lacks_a_parent: bool,
}

/// Parses each file once for each kind, however many others inherit from it.
pub(super) struct Loader<'r> {
    read: Reader<'r>,
    regexes: Rc<Regexes>,
    parsed: BTreeMap<(usize, String), Option<Rc<Document>>>,
    /// Each manifest that could not be read, with the reason.
    pub problems: BTreeSet<(String, String)>,
}

impl Source<'_> {
    /// Itself and then its parents, each with its path.
    pub fn lineage(&self) -> impl Iterator<Item = (&str, &Document)> {
        let parents = self.parents.iter().map(|(path, document)| (path.as_str(), &**document));
        [(self.path.as_str(), &*self.document)].into_iter().chain(parents)
    }

    /// The paths that the first manifest of its lineage to state any gives, relative to the project.
    pub fn inherited_paths(&self, selector: Option<&Selector>) -> Vec<String> {
        let mut stated = self.lineage().map(|(path, document)| (paths::split(path).0, document.strings(selector)));
        let (folder, written) = stated.find(|(_, written)| !written.is_empty()).unwrap_or_default();
        written.into_iter().map(|path| located(folder, &self.origin, path)).collect()
    }
}

impl<'r> Loader<'r> {
    pub fn new(read: Reader<'r>) -> Self {
        Self { read, regexes: Rc::default(), parsed: BTreeMap::new(), problems: BTreeSet::new() }
    }

    /// Those of `listed` that are of one of a family's kinds, and then those that they refer to.
    pub fn sources<'k>(&mut self, kinds: &[&'k Manifest], listed: &[String]) -> Vec<Source<'k>> {
        self.parsed.clear();
        let mut sources = Vec::new();
        for path in listed {
            for kind in kinds.iter().enumerate().map(|(id, keys)| Kind { id, keys }) {
                let origin = kind.keys.files.iter().find_map(|pattern| origin_of(path, pattern));
                sources.extend(origin.and_then(|origin| self.source(kind, path, origin)));
            }
        }
        self.add_referenced(&mut sources);

        let mut packages = RuleTable::default();
        if sources.iter().any(|source| source.kind.keys.extends.is_some()) {
            packages.extend(sources.iter().flat_map(|source| packages::own_rules(source, &[])));
        }
        for source in &mut sources {
            self.add_parents(source, &packages);
        }
        sources
    }

    fn add_referenced(&mut self, sources: &mut Vec<Source<'_>>) {
        let mut seen: BTreeSet<_> = sources.iter().map(|source| (source.kind.id, source.path.clone())).collect();
        let mut next = 0;
        while let Some(source) = sources.get(next) {
            let (kind, named) = (source.kind, source.document.strings(&source.kind.keys.references));
            let named: Vec<_> = named.into_iter().map(|path| located(&source.origin, &source.origin, path)).collect();
            for path in named {
                if let Some((path, _)) = self.find(kind, &path)
                    && seen.insert((kind.id, path.clone()))
                {
                    sources.extend(self.source(kind, &path, paths::split(&path).0));
                }
            }
            next += 1;
        }
    }

    fn source<'k>(&mut self, kind: Kind<'k>, path: &str, origin: &str) -> Option<Source<'k>> {
        let document = self.load(kind, path)?;
        let (path, origin) = (path.to_owned(), origin.to_owned());
        Some(Source { kind, path, origin, document, parents: Vec::new(), lacks_a_parent: false })
    }

    fn add_parents(&mut self, source: &mut Source, packages: &RuleTable) {
        let (mut lineage, mut pending) = (Vec::new(), vec![(source.path.clone(), source.document.clone())]);
        while let Some((path, document)) = pending.pop().filter(|_| lineage.len() < MAX_INHERITED) {
            if lineage.iter().any(|(seen, _)| *seen == path) {
                continue;
            }
            // Of several parents the last wins, and is the first to come off the stack.
            for name in document.strings(&source.kind.keys.extends) {
                let in_packages = packages.matching(name).flat_map(|(rule, filler)| rule.paths(filler));
                let beside = located(paths::split(&path).0, &source.origin, name);
                let parent = in_packages.chain([beside]).find_map(|place| self.find(source.kind, &place));
                source.lacks_a_parent |= parent.is_none();
                pending.extend(parent);
            }
            lineage.push((path, document));
        }
        source.parents = lineage.split_off(1);
    }

    /// The manifest that a path names, with or without its extension, or by its folder.
    fn find(&mut self, kind: Kind, path: &str) -> Option<(String, Rc<Document>)> {
        let usual_name = kind.keys.files.first()?;
        let extension = usual_name.rfind('.').map_or("", |dot| &usual_name[dot..]);
        let spellings = if path.ends_with(extension) {
            vec![path.to_owned()]
        } else {
            vec![format!("{path}{extension}"), paths::child(path, usual_name)]
        };
        spellings.into_iter().find_map(|path| self.load(kind, &path).map(|document| (path, document)))
    }

    fn load(&mut self, kind: Kind, path: &str) -> Option<Rc<Document>> {
        let parse = || {
            let text = match (self.read)(path) {
                Err(error) if has_vanished(&error) => return None,
                Ok(text) if kind.keys.marker_text.as_ref().is_some_and(|marker| !text.contains(marker)) => return None,
                text => text.map_err(|error| error.to_string()),
            };
            let document = text.and_then(|text| Document::parse(text, kind.keys, self.regexes.clone()));
            document.map(Rc::new).map_err(|cause| self.problems.insert((path.to_owned(), cause))).ok()
        };
        self.parsed.entry((kind.id, path.to_owned())).or_insert_with(parse).clone()
    }
}

/// The folder that a manifest speaks for, if its path ends as an entry of `files` does.
fn origin_of<'p>(path: &'p str, pattern: &str) -> Option<&'p str> {
    pattern.rsplit('/').try_fold(path, |rest, part| {
        let (folder, name) = paths::split(rest);
        filler_of(part, name).map(|_| folder)
    })
}
