//! What every answer must mention: the code that it could not see.

use std::collections::BTreeMap;

use super::view::Texts;
use super::{Report, SkipReason, Skipped};
use crate::language::Languages;
use crate::project::Workspace;

/// `unusable` has the number of files and the cause for each language; `partial` the files that reached a limit.
pub(super) fn add_notices(
    report: &mut Report,
    workspace: &Workspace,
    languages: &Languages,
    mut unusable: BTreeMap<String, (usize, String)>,
    partial: &[String],
) {
    let may_be_wrong: Vec<_> = if languages.is_customised() { languages.all().collect() } else { Vec::new() };
    // Its `extensions` may be what is wrong, so it is named even if no file seems to be in it.
    for language in &may_be_wrong {
        if let Some(problem) = language.problems.first() {
            unusable.entry(language.name.clone()).or_insert_with(|| (0, problem.to_string()));
        }
    }
    for (name, (files, cause)) in unusable {
        report.notices.push(format!("language {name} is missing, {} not read: {cause}", counted(files)));
        report.unusable_languages.push((name, cause));
    }

    let mut broken_packs = BTreeMap::new();
    for language in may_be_wrong {
        let problems =
            language.extensions.iter().filter_map(|pack| Some((&pack.framework.name, pack.problem(language)?)));
        broken_packs.extend(problems);
    }
    let unusable_packs = broken_packs.iter().map(|(name, cause)| format!("framework pack {name} is missing: {cause}"));
    report.notices.extend(unusable_packs);

    let mut reasons = BTreeMap::<SkipReason, usize>::new();
    for skipped in report.skipped.iter().filter(|skipped| is_a_loss(skipped, workspace)) {
        *reasons.entry(skipped.reason).or_default() += 1;
    }
    if !reasons.is_empty() {
        let counts: Vec<_> = reasons.iter().map(|(reason, count)| format!("{} {count}", reason.label())).collect();
        let files = counted(reasons.values().sum());
        report.notices.push(format!("{files} skipped ({}); see `codenav doctor --verbose`", counts.join(", ")));
    }
    if let Some(first) = partial.first() {
        let (files, first) = (counted(partial.len()), workspace.display(first));
        report.notices.push(format!("{files} reached a limit and were read only in part (first: {first})"));
    }
    if let Some((path, cause)) = report.bad_manifests.first() {
        let others = report.bad_manifests.len() - 1;
        let others = if others == 0 { String::new() } else { format!(" (and {others} more)") };
        let path = workspace.display(path);
        report.notices.push(format!("cannot read {path}{others}, so some imports may not resolve: {cause}"));
    }
}

/// Adds what was skipped without even its words being indexed.
pub(super) fn add_unread(report: &mut Report, workspace: &Workspace, texts: &Texts) {
    let may_hold_uses = |skipped: &&Skipped| skipped.reason != SkipReason::Minified;
    let lost = report.skipped.iter().filter(may_hold_uses).filter(|skipped| is_a_loss(skipped, workspace));
    let unread = lost.filter(|skipped| !texts.has(&skipped.path));
    report.unread.extend(unread.map(|skipped| (skipped.path.clone(), skipped.reason.label())));
    report.unread.sort();
}

fn is_a_loss(skipped: &Skipped, workspace: &Workspace) -> bool {
    match skipped.reason {
        SkipReason::UnusableLanguage => false,
        // What it leads to is read under its own name, or not at all.
        SkipReason::Link => match workspace.absolute(&skipped.path).canonicalize() {
            Ok(target) => !workspace.starting_points().any(|root| target.starts_with(&root.absolute)),
            Err(_) => false,
        },
        _ => true,
    }
}

fn counted(files: usize) -> String {
    if files == 1 { "1 file".into() } else { format!("{files} files") }
}
