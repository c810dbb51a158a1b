//! Paths as text: relative, with `/`, and `""` for the folder that they start from.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fmt::Write;
use std::path::{Component, Path, PathBuf};

/// Whether `path` is `folder` or lies below it.
pub(crate) fn is_within(path: &str, folder: &str) -> bool {
    if folder.is_empty() {
        return !is_outside(path);
    }
    path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Whether a normalised path climbs out of the folder that it starts from.
pub(crate) fn is_outside(path: &str) -> bool {
    path == ".." || path.starts_with("../")
}

/// The folder and the name.
pub(crate) fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

pub(crate) fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { [folder, name].join("/") }
}

/// `path` as seen from `folder`, without `.` and with `..` only at the start.
pub(crate) fn join(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

/// A name as text. A byte that is not UTF-8 becomes `\xNN`, which [`on_disk`] undoes.
pub(crate) fn text_of(name: &OsStr) -> Cow<'_, str> {
    if let Some(text) = name.to_str() {
        return text.into();
    }
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02x}");
        }
    }
    text.into()
}

/// Where a path that starts from `folder` is.
pub(crate) fn on_disk(folder: &Path, path: &str) -> PathBuf {
    let mut place = PathBuf::with_capacity(folder.as_os_str().len() + path.len() + 1);
    place.push(folder);
    for name in path.split('/').filter(|name| !name.is_empty()) {
        #[cfg(unix)]
        if name.contains("\\x") && place.join(name).symlink_metadata().is_err() {
            place.push(<OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(&unescaped(name)));
            continue;
        }
        place.push(name);
    }
    place
}

#[cfg(unix)]
fn unescaped(name: &str) -> Vec<u8> {
    let mut pieces = name.split("\\x");
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()).filter(|byte| !byte.is_ascii()) {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"\\x".iter().chain(piece.as_bytes())),
        }
    }
    bytes
}

/// The way from one absolute path to another.
pub(crate) fn between(from: &Path, to: &Path) -> String {
    let shared = from.components().zip(to.components()).take_while(|(left, right)| left == right).count();
    if shared == 0 {
        // Another drive: no relative path leads there.
        return text_of(to.as_os_str()).replace('\\', "/");
    }
    let up = from.components().skip(shared).map(|_| Cow::from(".."));
    up.chain(to.components().skip(shared).map(|part| text_of(part.as_os_str()))).collect::<Vec<_>>().join("/")
}

/// An absolute path with its links followed, as far as it exists.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    resolved_within(path, MAX_DANGLING_LINKS)
}

/// Ends a loop of links.
const MAX_DANGLING_LINKS: u32 = 8;

fn resolved_within(path: &Path, links_left: u32) -> PathBuf {
    if let Some(real) = canonical(path) {
        return real;
    }
    let mut place = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => drop(place.pop()),
            Component::Normal(name) => {
                let next = on_disk(&place, &text_of(name));
                place = match (canonical(&next), next.read_link()) {
                    (Some(real), _) => real,
                    (None, Ok(target)) if links_left > 0 => resolved_within(&place.join(target), links_left - 1),
                    _ => next,
                };
            }
            _ => place.push(part),
        }
    }
    place
}

fn canonical(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    // Git and most other programs refuse the `\\?\C:\` spelling that Windows gives.
    let plain = real.to_str().and_then(|text| text.strip_prefix(r"\\?\")).filter(|rest| rest.get(1..2) == Some(":"));
    Some(plain.map(PathBuf::from).unwrap_or(real))
}
