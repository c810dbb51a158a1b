//! Manifests above the roots, and even above the project.

use std::collections::BTreeSet;
use std::path::Path;

use crate::project::{Detector, PathRule, Workspace, paths};

/// The manifests in the folders around the roots, up to the top of the work tree if there is one.
pub(crate) fn above_roots(workspace: &Workspace, detector: &Detector) -> BTreeSet<String> {
    let top = workspace.folder().ancestors().find(|folder| folder.join(".git").exists());
    let folders: BTreeSet<&Path> = workspace
        .starting_points()
        .flat_map(|root| root.absolute.ancestors().skip(1))
        .filter(|folder| top.is_none_or(|top| folder.starts_with(top)))
        .collect();
    let files = folders.into_iter().flat_map(|folder| detector.manifest_names().iter().map(|name| folder.join(name)));
    files.filter(|file| file.is_file()).map(|file| paths::between(workspace.folder(), &file)).collect()
}

/// Restates rules whose paths climb out of the project, keeping what leads back into it.
pub(crate) fn brought_inside(rules: Vec<PathRule>, project: &Path) -> Vec<PathRule> {
    let names: Vec<_> = project.iter().skip(1).map(paths::text_of).collect();
    let project = names.join("/");
    let mut inside = Vec::new();
    for mut rule in rules {
        if paths::is_outside(&rule.origin) {
            rule.origin.clear();
        }
        for target in std::mem::take(&mut rule.targets) {
            let whole = paths::join(&project, &target);
            if paths::is_within(&whole, &project) {
                rule.targets.push(whole[project.len()..].trim_start_matches('/').to_owned());
            } else if let (Some(prefix), Some(around)) = (rule.pattern.strip_suffix('*'), whole.strip_suffix('*'))
                && let Some(way_in) = project.strip_prefix(around)
            {
                // The project is one of the things that the star can stand for.
                let restated =
                    |pattern, target: &str| PathRule { pattern, targets: vec![target.into()], ..rule.clone() };
                inside
                    .extend([restated(format!("{prefix}{way_in}"), ""), restated(format!("{prefix}{way_in}/*"), "*")]);
            }
        }
        if !rule.targets.is_empty() {
            inside.push(rule);
        }
    }
    inside
}
