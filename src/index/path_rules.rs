//! The rules that a view's manifests reduce to. A warm request only stats the files that they came from.

use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::cache::Cache;
use super::{Report, SkipReason};
use crate::project::manifests::{self, Reduction, Territory};
use crate::project::{Clock, Detector, Stamp, Workspace, digest_of, paths};

/// How many sets of manifests, one for each choice of roots, the cache has room for.
const CACHE_SLOTS: u64 = 16;

#[derive(Default, Clone)]
pub(super) struct PathRules {
    manifests: BTreeSet<String>,
    territory: Territory,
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
        let (territory, manifests) = Territory::survey(workspace, detector.languages());
        let mut rules = Self { manifests, territory, ..Self::default() };
        rules.manifests.extend(walked);
        if rules.manifests.is_empty() {
            return rules;
        }
        let digest = digest_of((&rules.manifests, detector.digest(), &rules.territory, workspace.folder()));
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
            cache.store_blobs(digest, &[(&name, &bytes)]);
        }
        rules
    }

    /// Adds the links that the walk passed by.
    pub fn with_links(mut self, workspace: &Workspace, report: &Report) -> Self {
        let files = report.skipped_for(SkipReason::Link).map(|file| &file.path);
        let passed_by = files.chain(&report.ignored_folders).map(String::as_str);
        self.result.reduction.map.links = manifests::inner_links(workspace, passed_by);
        self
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
                (None, Some(workspace)) => self.territory.read(workspace, path),
                _ => Err(ErrorKind::NotFound.into()),
            }
        };
        let listed: Vec<_> = self.manifests.iter().cloned().collect();
        let project = workspace.map_or(Path::new(""), Workspace::folder);
        let mut reduction = manifests::reduce(detector.languages(), &listed, project, &mut read);
        reduction.problems.retain(|(path, cause)| Territory::is_worth_a_note(path, cause));
        reduction.map.links = std::mem::take(&mut self.result.reduction.map.links);
        self.result = Reduced { reduction, consulted };
    }
}
