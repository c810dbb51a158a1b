//! Reads `--root`, whose forms are more than clap can tell apart.
//!
//! Before the command it takes one value. After it, it takes every word up to the next flag, except that a word
//! which is not on disk is left to the command as a name.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

pub(super) struct Split {
    /// The arguments for clap, in which each root is a `--root=DIR` of its own.
    pub arguments: Vec<OsString>,
    pub roots: Vec<PathBuf>,
    /// The words after `--root` that were left to the command.
    pub names: Vec<String>,
}

pub(super) fn split(parser: &clap::Command, arguments: impl Iterator<Item = OsString>) -> Split {
    let mut arguments = arguments.peekable();
    let mut split = Split { arguments: arguments.next().into_iter().collect(), roots: Vec::new(), names: Vec::new() };
    let (mut command, mut has_positional) = (parser, false);
    while let Some(argument) = arguments.next() {
        if argument == "--" {
            split.arguments.push(argument);
            split.arguments.extend(arguments);
            break;
        } else if let Some(root) = attached_root(&argument) {
            split.add_root(root);
        } else if let Some(first) = arguments.next_if(|next| argument == "--root" && !is_flag(next)) {
            split.add_root(first);
            let takes_names = command.get_positionals().next().is_some();
            let is_listed = |next: &OsString| {
                !std::ptr::eq(command, parser) && !is_flag(next) && command.find_subcommand(next).is_none()
            };
            while let Some(word) = arguments.next_if(is_listed) {
                if takes_names && Path::new(&word).symlink_metadata().is_err() {
                    split.names.push(word.to_string_lossy().into_owned());
                    split.arguments.push(word);
                } else {
                    split.add_root(word);
                }
            }
        } else if is_flag(&argument) {
            let long = argument.to_str().and_then(|flag| flag.strip_prefix("--"));
            let mut known = parser.get_arguments().chain(command.get_arguments());
            let takes_value =
                known.any(|flag| long.is_some() && flag.get_long() == long && flag.get_action().takes_values());
            split.arguments.push(argument);
            split.arguments.extend(arguments.next_if(|next| takes_value && !is_flag(next)));
        } else {
            match command.find_subcommand(&argument).filter(|_| !has_positional) {
                Some(inner) => command = inner,
                None => has_positional = true,
            }
            split.arguments.push(argument);
        }
    }
    split
}

impl Split {
    fn add_root(&mut self, root: OsString) {
        let mut flag = OsString::from("--root=");
        flag.push(&root);
        self.arguments.push(flag);
        self.roots.push(root.into());
    }
}

fn is_flag(argument: &OsStr) -> bool {
    argument.len() > 1 && argument.as_encoded_bytes().starts_with(b"-")
}

fn attached_root(argument: &OsStr) -> Option<OsString> {
    let root = argument.as_encoded_bytes().strip_prefix(b"--root=")?;
    #[cfg(unix)]
    return Some(std::os::unix::ffi::OsStringExt::from_vec(root.to_vec()));
    #[cfg(not(unix))]
    return Some(String::from_utf8_lossy(root).into_owned().into());
}
