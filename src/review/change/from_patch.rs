//! The change that a unified diff describes.
//!
//! A diff holds fragments. The disk supplies one whole side, and undoing or applying the hunks gives the other.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::patch::{self, Action, FilePatch, Hunk, Side};
use super::{Change, Content, Fit};
use crate::error::Result;
use crate::project::{Workspace, paths};

/// How far from its stated place a hunk is looked for, in lines.
const MAX_DRIFT: usize = 2000;

pub(super) fn read(workspace: &Workspace, text: &str) -> Result<Change> {
    let patches = patch::parse(text)?;
    let miscounted = patches.iter().find(|patch| patch.hunks.iter().any(|hunk| hunk.is_miscounted));
    let mut change = Change { miscounted: miscounted.map(|patch| patch.name.clone()), ..Change::default() };

    let origin = Origin::of(workspace, &patches);
    // A series of commits can name one file several times.
    let mut series: Vec<(String, Vec<&FilePatch>)> = Vec::new();
    let mut positions = FxHashMap::default();
    let mut outside = 0;
    for patch in &patches {
        let Some(path) = origin.path(workspace, &patch.name) else {
            outside += 1;
            continue;
        };
        let position = *positions.entry(path.clone()).or_insert(series.len());
        if position == series.len() {
            series.push((path, Vec::new()));
        }
        series[position].1.push(patch);
    }
    if outside > 0 {
        change.notices.push(format!("{outside} of the diff's files lie outside the project and are left out"));
    }

    for (path, patches) in &series {
        if patches.iter().any(|patch| patch.is_submodule) {
            change.add_closed_submodule(path.clone());
            continue;
        }
        let renamed_from = patches.iter().find_map(|patch| match &patch.action {
            Action::RenameFrom(name) => origin.path(workspace, name),
            _ => None,
        });
        let old_path = renamed_from.as_deref().unwrap_or(path);
        let (old, new, fit) =
            both_sides(patches, Content::on_disk(workspace, path), || Content::on_disk(workspace, old_path));
        change.add((old_path, old), (path, new), fit);
    }
    Ok(change)
}

/// What a diff's names start from: a folder, after dropping a first part such as `b/` or not.
struct Origin {
    folder: PathBuf,
    has_prefix: bool,
}

impl Origin {
    /// The one under which most of the files exist.
    fn of(workspace: &Workspace, patches: &[FilePatch]) -> Self {
        let (here, project) = (workspace.current_dir(), workspace.folder());
        let top = project.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(project);
        let is_prefixed = |patch: &FilePatch| patch.name.starts_with("a/") || patch.name.starts_with("b/");
        let (folders, prefixes): ([&Path; 3], &[bool]) = match patches {
            _ if patches.iter().all(|patch| patch.is_from_git) => ([top, here, project], &[false]),
            _ if patches.iter().all(is_prefixed) => ([here, project, top], &[true, false]),
            _ => ([here, project, top], &[false, true]),
        };
        let origin = |folder: &Path, has_prefix| Self { folder: folder.to_owned(), has_prefix };
        let candidates = prefixes.iter().flat_map(|has_prefix| folders.map(|folder| origin(folder, *has_prefix)));
        let best = candidates.min_by_key(|origin| {
            let paths = patches.iter().map(|patch| origin.path(workspace, &patch.name));
            let faults = paths.map(|path| path.map_or(2, |path| usize::from(!workspace.absolute(&path).is_file())));
            faults.sum::<usize>()
        });
        best.unwrap_or_else(|| origin(project, false))
    }

    /// None if it leads out of the project.
    fn path(&self, workspace: &Workspace, name: &str) -> Option<String> {
        let name = name.split_once('/').filter(|_| self.has_prefix).map_or(name, |(_, rest)| rest);
        let (folder, name) = paths::split(name);
        // The file itself may be a link, and is then not the file that it leads to.
        let folder = workspace.inside(self.folder.join(folder)).ok()?;
        Some(paths::join(&folder, name)).filter(|path| !paths::is_outside(path))
    }
}

/// The old and the new text, given what the disk holds at the new path and at the old.
fn both_sides(patches: &[&FilePatch], at_new: Content, at_old: impl Fn() -> Content) -> (Content, Content, Fit) {
    if patches.iter().any(|patch| patch.is_binary) {
        return (Content::binary(), at_new, Fit::Sound);
    }
    if matches!(at_new, Content::Opaque(_)) {
        return (Content::Absent, at_new, Fit::Sound);
    }
    // `git format-patch` puts the oldest commit first, and `git log` the newest.
    let as_given: Vec<_> = patches.to_vec();
    let reversed: Vec<_> = patches.iter().rev().copied().collect();
    let replay = |start: Content, from: Side, order: &[&FilePatch]| {
        order.iter().try_fold(start, |content, patch| other_side(&content, from, patch))
    };
    if let Some(old) = [&reversed, &as_given].into_iter().find_map(|order| replay(at_new.clone(), Side::New, order)) {
        return (old, at_new, Fit::Sound);
    }
    let at_old = at_old();
    if let Some(new) = [&as_given, &reversed].into_iter().find_map(|order| replay(at_old.clone(), Side::Old, order)) {
        return (at_old, new, Fit::Unapplied);
    }
    match (&at_new, reversed.first()) {
        (Content::Text(text), Some(patch)) => (Content::Text(guess_old(text, &patch.hunks)), at_new, Fit::Guessed),
        _ => (Content::Absent, Content::Opaque("it is not on disk".into()), Fit::Sound),
    }
}

/// None if the patch does not fit `content`, which is taken for its side `from`.
fn other_side(content: &Content, from: Side, patch: &FilePatch) -> Option<Content> {
    match (&patch.action, from, content) {
        (Action::Create | Action::Copy, Side::New, Content::Text(_))
        | (Action::Delete, Side::Old, Content::Text(_)) => Some(Content::Absent),
        (Action::Create, Side::Old, Content::Absent) | (Action::Delete, Side::New, Content::Absent) => {
            apply("", from, &patch.hunks).map(Content::Text)
        }
        (Action::Edit | Action::RenameFrom(_), _, Content::Text(text)) => {
            apply(text, from, &patch.hunks).map(Content::Text)
        }
        _ => None,
    }
}

fn apply(text: &str, from: Side, hunks: &[Hunk]) -> Option<String> {
    let to = if from == Side::Old { Side::New } else { Side::Old };
    let lines: Vec<&str> = text.lines().collect();
    let (mut result, mut done, mut drift) = (Vec::new(), 0, 0);
    for hunk in hunks {
        let wanted: Vec<&str> = hunk.lines_of(from).collect();
        let stated = if from == Side::Old { hunk.old_offset } else { hunk.new_offset };
        let fits = |start: &usize| {
            let found = lines.get(*start..start.saturating_add(wanted.len())).filter(|_| *start >= done);
            found.is_some_and(|found| found.iter().zip(&wanted).all(|(one, other)| one.trim_end() == other.trim_end()))
        };
        let expected = stated.saturating_add_signed(drift);
        let nearby = (0..=MAX_DRIFT).flat_map(|step| [expected.checked_add(step), expected.checked_sub(step)]);
        let start = nearby.flatten().find(fits)?;
        result.extend(&lines[done..start]);
        done = start + swap(hunk, to, &lines[start..], &mut result);
        drift = start as isize - stated as isize;
    }
    result.extend(&lines[done..]);
    Some(if hunks.is_empty() { text.to_owned() } else { joined(&result) })
}

/// Undoes each hunk at its stated place, whatever is there.
fn guess_old(text: &str, hunks: &[Hunk]) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let (mut result, mut done) = (Vec::new(), 0);
    for hunk in hunks {
        let start = hunk.new_offset.clamp(done, lines.len());
        result.extend(&lines[done..start]);
        done = lines.len().min(start + swap(hunk, Side::Old, &lines[start..], &mut result));
    }
    result.extend(&lines[done..]);
    joined(&result)
}

/// Writes a hunk's side `to`, taking its context from `found`. Returns how many lines of `found` that replaces.
fn swap<'t>(hunk: &'t Hunk, to: Side, found: &[&'t str], result: &mut Vec<&'t str>) -> usize {
    let mut used = 0;
    for (side, line) in &hunk.lines {
        match side {
            Side::Both => result.extend(found.get(used)),
            _ if *side == to => result.push(line),
            _ => {}
        }
        used += usize::from(*side != to);
    }
    used
}

fn joined(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

        #[test]
        fn a_diff_leads_from_either_text_to_the_other(
            old in r"((a|b|c|-- x|\+\+ y|@@ -1 \+1 @@|\\ z|)\n){0,25}",
            new in r"((a|b|d|-- x|\+\+ y|diff --git a/f b/f|)\n){0,25}",
            context in 0..4usize,
            line_end in "\r?\n",
        ) {
            prop_assume!(old != new);
            let diff = similar::TextDiff::from_lines(&old, &new);
            let diff = diff.unified_diff().context_radius(context).header("f", "f").to_string();
            let files = patch::parse(&diff.replace('\n', &line_end)).unwrap();
            prop_assert_eq!(files.len(), 1);
            prop_assert_eq!(apply(&new, Side::New, &files[0].hunks), Some(old.clone()));
            prop_assert_eq!(guess_old(&new, &files[0].hunks), old.clone());
            prop_assert_eq!(apply(&old, Side::Old, &files[0].hunks), Some(new));
        }
    }
}
