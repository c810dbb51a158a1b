//! Finds the deleted and the added files that are one file, moved.
//!
//! Git cannot do it for us: after a plain `mv` the new file is untracked.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{FileChange, Version};
use crate::project::paths;

/// A line that more added files have than this says nothing about which one a file became.
const COMMON_LINE_FILES: usize = 50;

/// Two files are one if at least half the distinct lines of the longer are in both, as git has it.
pub(super) fn pair(files: &mut Vec<FileChange>) {
    let mut taken = FxHashSet::default();
    for (deleted, added) in candidates(files) {
        if !taken.contains(&deleted) && !taken.contains(&added) {
            taken.extend([deleted, added]);
            files[added].old = files[deleted].old.take();
        }
    }
    files.retain(|file| file.old.is_some() || file.new.is_some());
}

/// Positions in `files`, the most alike first.
fn candidates(files: &[FileChange]) -> Vec<(usize, usize)> {
    let deleted: Vec<_> = files.iter().enumerate().filter(|(_, file)| file.new.is_none()).collect();
    if deleted.is_empty() {
        return Vec::new();
    }
    let (mut sizes, mut holders) = (FxHashMap::default(), FxHashMap::<&str, Vec<usize>>::default());
    for (position, file) in files.iter().enumerate().filter(|(_, file)| file.old.is_none()) {
        let lines = distinct_lines(&file.new);
        sizes.insert(position, lines.len());
        lines.into_iter().for_each(|line| holders.entry(line).or_default().push(position));
    }

    let mut scored = Vec::new();
    for (position, file) in deleted {
        let lines = distinct_lines(&file.old);
        let (mut shared, mut common) = (FxHashMap::<usize, usize>::default(), 0);
        for holders in lines.iter().filter_map(|line| holders.get(line)) {
            if holders.len() > COMMON_LINE_FILES {
                common += 1;
            } else {
                holders.iter().for_each(|added| *shared.entry(*added).or_default() += 1);
            }
        }
        for (added, count) in shared {
            let percent = 100 * count / (lines.len().max(sizes[&added]) - common);
            let same_name = paths::split(file.path()).1 == paths::split(files[added].path()).1;
            if percent >= 50 {
                scored.push((Reverse((percent, same_name)), position, added));
            }
        }
    }
    scored.sort_unstable();
    scored.into_iter().map(|(_, deleted, added)| (deleted, added)).collect()
}

fn distinct_lines(version: &Option<Version>) -> FxHashSet<&str> {
    let lines = version.iter().flat_map(|version| version.text.lines());
    lines.map(str::trim).filter(|line| !line.is_empty()).collect()
}
