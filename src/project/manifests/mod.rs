//! Reduces manifests to an [`ImportMap`], as the `manifests` entries of the languages' settings direct.
//!
//! `sources` finds and parses them. `packages`, `aliases` and `dependencies` each take one thing from them, and
//! `import_map` answers the resolver from those.

mod aliases;
mod dependencies;
mod document;
mod frame;
mod import_map;
mod packages;
mod rules;
mod sources;
mod territory;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};

use dependencies::ModuleNames;
use frame::Frame;
pub(crate) use import_map::{FamilyMap, ImportMap};
pub(crate) use rules::filler_of;
use sources::{Loader, Reader};
pub(crate) use territory::{Territory, inner_links};

use super::paths;
use crate::language::{Languages, Manifest};

/// What a set of manifests says.
#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reduction {
    pub map: ImportMap,
    /// Each manifest that could not be read, with the reason.
    pub problems: BTreeSet<(String, String)>,
}

/// `manifests` are relative to `project`. `read` is also asked for the files that they inherit from or refer to.
pub(crate) fn reduce(languages: &Languages, manifests: &[String], project: &Path, read: Reader) -> Reduction {
    let (frame, mut loader, mut map) = (Frame::new(project), Loader::new(read), ImportMap::default());
    for (family, (kinds, module_names)) in settings_by_family(languages) {
        let sources = loader.sources(&kinds, manifests);
        if !sources.is_empty() {
            map.families.insert(family.to_owned(), FamilyMap::new(&sources, &module_names, &frame));
        }
    }
    Reduction { map, problems: loader.problems }
}

fn settings_by_family(languages: &Languages) -> BTreeMap<&str, (Vec<&Manifest>, ModuleNames<'_>)> {
    let mut families = BTreeMap::<_, (Vec<_>, Vec<_>)>::new();
    for language in languages.all() {
        let (kinds, module_names) = families.entry(language.family()).or_default();
        module_names.extend(&language.settings.dependency_modules);
        for kind in &language.settings.manifests {
            // Languages that are `like` another repeat its entries.
            if !kinds.contains(&kind) {
                kinds.push(kind);
            }
        }
    }
    families
}

/// A path that is written in `folder`. One that begins with a `${variable}` starts from `heir`, which inherits it.
fn located(folder: &str, heir: &str, written: &str) -> String {
    let from_heir = written.strip_prefix("${").and_then(|rest| rest.split_once('}')).map(|(_, rest)| (heir, rest));
    let (start, path) = from_heir.unwrap_or((folder, written));
    paths::join(start, &path.replace('\\', "/"))
}
