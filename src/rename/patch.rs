//! Spells rewrites as a unified diff. It holds the files' own bytes, since that is what `git apply` compares.

use std::path::Path;

use similar::udiff::UnifiedHunkHeader;
use similar::{Algorithm, capture_diff_slices, group_diff_ops};

use super::Rewrite;

const CONTEXT_LINES: usize = 3;

/// Paths start from `project`.
pub(crate) fn patch(rewrites: &[Rewrite], project: &Path) -> Vec<u8> {
    let mut patch = Vec::new();
    for rewrite in rewrites {
        patch.extend(heading(rewrite, project).bytes());
        let [before, after] =
            [&rewrite.before, &rewrite.after].map(|bytes| Vec::from_iter(bytes.split_inclusive(|byte| *byte == b'\n')));
        for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &before, &after), CONTEXT_LINES) {
            patch.extend(format!("{}\n", UnifiedHunkHeader::new(&hunk)).bytes());
            for change in hunk.iter().flat_map(|step| step.iter_changes(&before, &after)) {
                patch.extend(change.tag().to_string().bytes().chain(change.value().iter().copied()));
                if !change.value().ends_with(b"\n") {
                    patch.extend(b"\n\\ No newline at end of file\n");
                }
            }
        }
    }
    patch
}

/// Only git's own heading can say that a file moves. Its paths start from the top of the repository, and git passes
/// over those that lie outside the current folder in silence, so the plain heading is used where it will do.
fn heading(rewrite: &Rewrite, project: &Path) -> String {
    let Some(moved_to) = &rewrite.moved_to else {
        let [old, new] = ["a/", "b/"].map(|side| spelled(side, &rewrite.place, project));
        return format!("--- {old}\n+++ {new}\n");
    };
    let top = project.ancestors().find(|folder| folder.join(".git").exists()).unwrap_or(project);
    let (old, new) = (spelled("a/", &rewrite.place, top), spelled("b/", moved_to, top));
    let (from, to) = (spelled("", &rewrite.place, top), spelled("", moved_to, top));
    format!("diff --git {old} {new}\nrename from {from}\nrename to {to}\n--- {old}\n+++ {new}\n")
}

/// A path with anything but plain ASCII is quoted, with octal escapes.
fn spelled(prefix: &str, place: &Path, start: &Path) -> String {
    let parts: Vec<_> = place.strip_prefix(start).unwrap_or(place).iter().map(|part| part.as_encoded_bytes()).collect();
    let is_plain = |byte: &u8| byte.is_ascii_graphic() && !b"\"\\".contains(byte);
    let spell = |byte: &u8| {
        if is_plain(byte) || *byte == b' ' { char::from(*byte).to_string() } else { format!("\\{byte:03o}") }
    };
    let bytes = parts.join(&b'/');
    let quote = if bytes.iter().all(is_plain) { "" } else { "\"" };
    format!("{quote}{prefix}{}{quote}", bytes.iter().map(spell).collect::<String>())
}
