//! Paths as text: relative, with `/`, and `""` for the folder that they start from.

use std::borrow::Cow;
use std::ffi::OsStr;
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

pub(crate) fn folder_of(path: &str) -> &str {
    split(path).0
}

pub(crate) fn file_name_of(path: &str) -> &str {
    split(path).1
}

/// The name without any of its extensions.
pub(crate) fn stem_of(path: &str) -> &str {
    file_name_of(path).split('.').find(|part| !part.is_empty()).unwrap_or_default()
}

/// The folder, then each one above it, up to `""`.
pub(crate) fn ancestors(folder: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(folder), |folder| (!folder.is_empty()).then(|| folder_of(folder)))
}

pub(crate) fn child(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { [folder, name].join("/") }
}

/// `path` as seen from `folder`, without `.` and with `..` only at the start.
pub(crate) fn join(folder: &str, path: &str) -> String {
    let mut joined = String::with_capacity(folder.len() + path.len() + 1);
    for part in folder.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." if !matches!(file_name_of(&joined), "" | "..") => joined.truncate(folder_of(&joined).len()),
            _ => joined.extend([if joined.is_empty() { "" } else { "/" }, part]),
        }
    }
    joined
}

/// [`join`], but `None` if `path` leads out of the project.
pub(crate) fn join_inside(folder: &str, path: &str) -> Option<String> {
    Some(join(folder, path)).filter(|joined| !is_outside(joined) || is_outside(folder))
}

/// A name as text that stays on one line. Bytes that are not UTF-8, or could break a line, become `\xNN`, which
/// [`on_disk`] undoes. Every name enters through here, so no file's name can forge a line of an answer.
pub(crate) fn text_of(name: &OsStr) -> Cow<'_, str> {
    if let Some(text) = name.to_str() {
        return on_one_line(text);
    }
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks.flat_map(|chunk| [on_one_line(chunk.valid()), escaped(chunk.invalid()).into()]).collect::<String>().into()
}

/// `text` with `\xNN` for the bytes of line separators and of control characters other than a tab.
pub(crate) fn on_one_line(text: &str) -> Cow<'_, str> {
    let is_unsafe = |letter: char| (letter.is_control() && letter != '\t') || matches!(letter, '\u{2028}' | '\u{2029}');
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let spell = |letter: char| if is_unsafe(letter) { escaped(letter.to_string().as_bytes()) } else { letter.into() };
    text.chars().map(spell).collect::<String>().into()
}

fn escaped(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("\\x{byte:02x}")).collect()
}

/// Where a path that starts from `folder` is.
pub(crate) fn on_disk(folder: &Path, path: &str) -> PathBuf {
    let mut place = PathBuf::with_capacity(folder.as_os_str().len() + path.len() + 1);
    place.push(folder);
    let may_be_escaped = path.as_bytes().contains(&b'\\');
    for name in path.split('/').filter(|name| !name.is_empty()) {
        if may_be_escaped && name.contains("\\x") && place.join(name).symlink_metadata().is_err() {
            place.push(path_from_bytes(&unescaped(name)));
        } else {
            place.push(name);
        }
    }
    place
}

/// A printable byte is never unescaped, so no name can turn into `..` or gain a `/`.
fn unescaped(name: &str) -> Vec<u8> {
    let mut pieces = name.split("\\x");
    let mut bytes = pieces.next().unwrap_or_default().as_bytes().to_vec();
    for piece in pieces {
        let byte = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match byte.filter(|byte| !byte.is_ascii() || byte.is_ascii_control()) {
            Some(byte) => bytes.extend([byte].iter().chain(&piece.as_bytes()[2..])),
            None => bytes.extend(b"\\x".iter().chain(piece.as_bytes())),
        }
    }
    bytes
}

/// A path from its bytes, such as git prints.
pub(crate) fn path_from_bytes(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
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

/// An absolute path with its links followed, as far as it exists. If they never end, it stays as it is and cannot be opened.
pub(crate) fn resolved(path: &Path) -> PathBuf {
    try_resolved(path).unwrap_or_else(|| path.to_owned())
}

/// [`resolved`], but `None` if the links never end.
pub(crate) fn try_resolved(path: &Path) -> Option<PathBuf> {
    let mut links_left = MAX_DANGLING_LINKS;
    follow(path, &mut links_left)
}

/// More than any system follows.
const MAX_DANGLING_LINKS: u32 = 64;

fn follow(path: &Path, links_left: &mut u32) -> Option<PathBuf> {
    if let Some(real) = canonical(path) {
        return Some(real);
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
                    (None, Ok(target)) => {
                        *links_left = links_left.checked_sub(1)?;
                        follow(&place.join(target), links_left)?
                    }
                    (None, Err(_)) => next,
                };
            }
            _ => place.push(part),
        }
    }
    Some(place)
}

fn canonical(path: &Path) -> Option<PathBuf> {
    let real = path.canonicalize().ok()?;
    // Git and most other programs refuse the `\\?\C:\` spelling that Windows gives.
    let plain = real.to_str().and_then(|text| text.strip_prefix(r"\\?\")).filter(|rest| rest.get(1..2) == Some(":"));
    Some(plain.map(PathBuf::from).unwrap_or(real))
}
