//! Reads what clap cannot: the forms of `--root`, and words that only look like flags.
//!
//! Before the command, `--root` takes one value. After it, it takes every word up to the next flag, except that a
//! word which is not on disk, or which the command cannot do without, is left to the command as a name.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub(super) struct Split {
    /// The arguments for clap, in which each root is a `--root=DIR` of its own.
    pub arguments: Vec<OsString>,
    pub roots: Vec<PathBuf>,
    /// The words after `--root` that were left to the command.
    pub names: Vec<String>,
}

pub(super) fn split(parser: &clap::Command, arguments: impl Iterator<Item = OsString>) -> Split {
    let (mut arguments, mut split) = (arguments.peekable(), Split::default());
    split.arguments.extend(arguments.next());
    let (mut command, mut has_positional) = (parser, false);
    // The words that go after `--`, and the places of the last root that could be a name.
    let (mut literals, mut spare_root) = (Vec::new(), None);
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            literals.extend(arguments.by_ref());
        } else if let Some(root) = attached_root(&argument) {
            split.add_root(root);
        } else if let Some(first) = arguments.next_if(|next| argument == "--root" && !is_flag(next)) {
            split.add_root(first);
            let takes_names = command.get_positionals().next().is_some();
            let is_listed = |next: &OsString| {
                !std::ptr::eq(command, parser) && !begins_with_dash(next) && command.find_subcommand(next).is_none()
            };
            while let Some(word) = arguments.next_if(is_listed) {
                if takes_names && Path::new(&word).symlink_metadata().is_err() {
                    split.names.push(word.to_string_lossy().into_owned());
                    split.arguments.push(word);
                    has_positional = true;
                } else {
                    spare_root = Some((split.arguments.len(), split.roots.len()));
                    split.add_root(word);
                }
            }
        } else if is_flag(&argument) {
            let long = argument.to_str().and_then(|flag| flag.strip_prefix("--"));
            let mut known = parser.get_arguments().chain(command.get_arguments());
            let takes_value =
                known.any(|flag| long.is_some() && flag.get_long() == long && flag.get_action().takes_values());
            match arguments.next_if(|next| takes_value && !is_flag(next)) {
                Some(value) if begins_with_dash(&value) => {
                    split.arguments.push([argument, value].join(OsStr::new("=")))
                }
                value => split.arguments.extend([argument].into_iter().chain(value)),
            }
        } else if begins_with_dash(&argument) {
            literals.push(argument);
        } else {
            match command.find_subcommand(&argument).filter(|_| !has_positional) {
                Some(inner) => command = inner,
                None => has_positional = true,
            }
            split.arguments.push(argument);
        }
    }
    let lacks_name =
        !has_positional && literals.is_empty() && command.get_positionals().any(clap::Arg::is_required_set);
    if let Some((argument, root)) = spare_root.filter(|_| lacks_name) {
        let word = split.roots.remove(root).into_os_string();
        split.names.push(word.to_string_lossy().into_owned());
        split.arguments[argument] = word;
    }
    if !literals.is_empty() {
        split.arguments.extend(["--".into()].into_iter().chain(literals));
    }
    split
}

impl Split {
    fn add_root(&mut self, root: OsString) {
        self.arguments.push([OsStr::new("--root"), &root].join(OsStr::new("=")));
        self.roots.push(root.into());
    }
}

fn begins_with_dash(argument: &OsStr) -> bool {
    argument.len() > 1 && argument.as_encoded_bytes().starts_with(b"-")
}

/// Neither `->next` nor `- a note` could be one.
fn is_flag(argument: &OsStr) -> bool {
    matches!(argument.as_encoded_bytes(), [b'-', second, ..] if *second == b'-' || second.is_ascii_alphanumeric())
}

fn attached_root(argument: &OsStr) -> Option<OsString> {
    let root = argument.as_encoded_bytes().strip_prefix(b"--root=")?;
    #[cfg(unix)]
    return Some(std::os::unix::ffi::OsStringExt::from_vec(root.to_vec()));
    #[cfg(not(unix))]
    return Some(String::from_utf8_lossy(root).into_owned().into());
}
