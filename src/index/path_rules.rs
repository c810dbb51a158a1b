//! The rules that a view's manifests reduce to. A warm request only stats the files that they came from.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use crate::project::manifests::{self, Reduction};
use crate::project::{Clock, Detector, Stamp, Workspace, digest_of, paths, read_text};

/// How many sets of manifests, one for each choice of roots, the cache has room for.
const CACHE_SLOTS: u64 = 16;

#[derive(Default, Clone)]
pub(super) struct PathRules {
    manifests: BTreeSet<String>,
    /// Texts that stand in for the disk's; `None` for a file that is taken away.
    overlaid: BTreeMap<String, Option<String>>,
    result: Reduced,
}

#[derive(Default, Clone, Serialize, Deserialize)]
struct Reduced {
    reduction: Reduction,
    /// Every file that was looked for, there or not.
    consulted: BTreeMap<String, Option<Stamp>>,
}

impl PathRules {
    /// `walked` are the manifests below the roots.
    pub fn load(workspace: &Workspace, detector: &Detector, cache: Option<&Cache>, walked: Vec<String>) -> Self {
        let mut rules = Self { manifests: manifests::above_roots(workspace, detector), ..Self::default() };
        rules.manifests.extend(walked);
        if rules.manifests.is_empty() {
            return rules;
        }
        let languages = detector.languages().all().iter();
        let specs: Vec<_> = languages.map(|language| (language.family(), &language.settings.manifests)).collect();
        let digest = digest_of((&rules.manifests, format!("{specs:?}"), workspace.folder()));
        let name = format!("path rules {}", digest % CACHE_SLOTS);

        let clock = Clock::now();
        let stored = cache.and_then(|cache| postcard::from_bytes::<Reduced>(&cache.blob(&name, digest)?).ok());
        let is_as_it_was =
            |(path, stamp): (&String, &Option<Stamp>)| *stamp == clock.stamp_path(&workspace.absolute(path));
        if let Some(stored) = stored.filter(|stored| stored.consulted.iter().all(is_as_it_was)) {
            return Self { result: stored, ..rules };
        }
        rules.reduce(Some(workspace), detector);
        if rules.result.consulted.values().all(Option::is_some)
            && let (Some(cache), Ok(bytes)) = (cache, postcard::to_stdvec(&rules.result))
        {
            cache.store_blob(&name, digest, &bytes);
        }
        rules
    }

    pub fn overlay(
        &self,
        changes: &BTreeMap<String, Option<String>>,
        workspace: Option<&Workspace>,
        detector: &Detector,
    ) -> Self {
        let (mut rules, mut is_affected) = (self.clone(), false);
        for (path, text) in changes {
            let name = paths::split(path).1;
            let is_manifest = detector.is_manifest(name);
            if is_manifest {
                rules.manifests.insert(path.clone());
            }
            // Any file that is not code could be one that a manifest inherits from.
            if is_manifest || !detector.is_code_name(name) {
                rules.overlaid.insert(path.clone(), text.clone());
                is_affected |= is_manifest || self.result.consulted.contains_key(path);
            }
        }
        if is_affected {
            rules.reduce(workspace, detector);
        }
        rules
    }

    pub fn reduction(&self) -> &Reduction {
        &self.result.reduction
    }

    fn reduce(&mut self, workspace: Option<&Workspace>, detector: &Detector) {
        let (clock, mut consulted) = (Clock::now(), BTreeMap::new());
        let mut read = |path: &str| {
            consulted
                .insert(path.to_owned(), workspace.and_then(|workspace| clock.stamp_path(&workspace.absolute(path))));
            match (self.overlaid.get(path), workspace) {
                (Some(Some(text)), _) => Ok(text.clone()),
                (None, Some(workspace)) => read_manifest(workspace, path),
                _ => Err(ErrorKind::NotFound.into()),
            }
        };
        let listed: Vec<_> = self.manifests.iter().cloned().collect();
        let mut reduction = manifests::reduce(detector.languages(), &listed, &mut read);
        if let Some(workspace) = workspace {
            reduction.rules = manifests::brought_inside(reduction.rules, workspace.folder());
            reduction.problems.retain(|(path, _)| !paths::is_outside(path));
        }
        self.result = Reduced { reduction, consulted };
    }
}

fn read_manifest(workspace: &Workspace, path: &str) -> io::Result<String> {
    let place = paths::resolved(&workspace.absolute(path));
    if place.is_dir() {
        Err(ErrorKind::NotFound.into())
    } else if !paths::is_outside(path) && !place.starts_with(workspace.folder()) {
        Err(io::Error::other("it is a link out of the project"))
    } else {
        read_text(&place)
    }
}
