//! The outside packages that manifests declare, and the modules that those are taken to provide.
//!
//! Names are compared by their letters and digits alone, so `activesupport` provides `active_support`, and
//! `google-cloud-storage` provides `google.cloud.storage`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::frame::Frame;
use super::rules::filler_of;
use super::sources::Source;
use crate::project::paths;

/// No package's name has more parts.
const MAX_NAME_PARTS: usize = 8;

/// Patterns for the names of dependencies, each with the modules that such a dependency provides besides its name.
pub(super) type ModuleNames<'n> = Vec<(&'n String, &'n Vec<String>)>;

#[derive(Debug, Default, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub(super) struct Dependencies {
    declared: BTreeSet<String>,
    /// By the folder that they are declared for.
    modules: BTreeMap<String, BTreeSet<String>>,
}

/// Why an import is taken to lead to a dependency.
pub(crate) struct Provision<'d> {
    /// The folder of the manifest that declares it.
    pub(super) folder: &'d str,
    /// How many parts at the start of the import name it.
    pub parts: usize,
}

impl Dependencies {
    pub fn new(sources: &[Source], module_names: &ModuleNames, frame: &Frame) -> Self {
        let patterns: Vec<_> = module_names.iter().map(|(pattern, modules)| (folded(pattern), *modules)).collect();
        let (mut own, mut provided, mut dependencies) = (BTreeMap::new(), BTreeMap::new(), Self::default());
        // The project's own packages account for no outside module. A `name` is kept, since it may be a namesake's.
        for Source { document, kind, .. } in sources {
            for name in document.strings(&kind.keys.name).into_iter().map(folded) {
                own.entry(name.clone()).or_insert_with(|| vec![name]);
            }
            own.extend(document.strings(&kind.keys.published_as).into_iter().map(|name| (folded(name), Vec::new())));
        }
        for source in sources {
            let Some(folder) = frame.part_within(&source.origin) else { continue };
            let names = source.lineage().flat_map(|(_, document)| document.strings(&source.kind.keys.dependencies));
            for name in names.map(folded) {
                let modules = provided
                    .entry(name)
                    .or_insert_with_key(|name| own.remove(name).unwrap_or_else(|| provided_by(name, &patterns)));
                dependencies.modules.entry(folder.clone()).or_default().extend(modules.iter().cloned());
            }
        }
        Self { declared: provided.into_keys().collect(), ..dependencies }
    }

    /// Whether any manifest declares a dependency whose name fits a pattern with at most one `*`.
    pub fn has(&self, pattern: &str) -> bool {
        let pattern = folded(pattern);
        let start = pattern.split('*').next().unwrap_or_default();
        let mut candidates = self.declared.range(start.to_owned()..).take_while(|name| name.starts_with(start));
        candidates.any(|name| filler_of(&pattern, name).is_some())
    }

    /// The nearest declaration around a file that provides a module, whose parts are joined by `/`.
    pub fn providing(&self, file: &str, module: &str) -> Option<Provision<'_>> {
        let ends = module.match_indices('/').map(|(end, _)| end).chain([module.len()]).take(MAX_NAME_PARTS);
        let starts: Vec<_> = ends.map(|end| folded(&module[..end])).collect();
        paths::ancestors(file).filter_map(|folder| self.modules.get_key_value(folder)).find_map(|(folder, modules)| {
            Some(Provision { folder, parts: starts.iter().rposition(|start| modules.contains(start))? + 1 })
        })
    }
}

fn provided_by(name: &str, patterns: &[(String, &Vec<String>)]) -> Vec<String> {
    let mut provided = vec![name.to_owned()];
    for (pattern, modules) in patterns {
        if let Some(filler) = filler_of(pattern, name) {
            provided.extend(modules.iter().map(|module| folded(&module.replace('*', filler))));
        }
    }
    provided.retain(|module| !module.is_empty());
    provided
}

fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric() || matches!(c, '@' | '*')).flat_map(char::to_lowercase).collect()
}
