//! Installs a grammar from `tree-sitter-language-pack`: the only code that may use the network.
//!
//! The library is copied to the user's config folder and named in the user's `languages.toml`. From then on it is a
//! `grammar_library` like any other, so answering a query never involves the pack.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use toml_edit::{DocumentMut, table, value};

use super::{SETTINGS_FILE, grammar_library, grammars, is_language_name, read_text};
use crate::error::{Attempt, Error, Result};

const LIBRARY_FOLDER: &str = "grammars";
const FUNCTION_PREFIX: &str = "tree_sitter_";

/// Returns where the library now is, or `None` if the grammar is built in.
pub(crate) fn install(name: &str, user_folder: &Path) -> Result<Option<PathBuf>> {
    if !is_language_name(name) {
        return Err(Error::usage(format!("'{name}' is not a language's name; give one like ocaml or haskell")));
    }
    if grammars::built_in(name).is_some() {
        return Ok(None);
    }
    let settings_file = user_folder.join(SETTINGS_FILE);
    let unreadable = || format!("cannot add to {}", settings_file.display());
    let text = if settings_file.exists() { read_text(&settings_file).attempting(unreadable)? } else { String::new() };
    let mut settings: DocumentMut = text.parse().attempting(unreadable)?;

    let fetched = fetch(name)?;
    // The file is named for the grammar's function, which is not always named for the language.
    let stem = fetched.file_stem().unwrap_or_default().to_string_lossy();
    let grammar = stem.split_once(FUNCTION_PREFIX).map_or(name, |(_, grammar)| grammar);
    grammar_library::load(&fetched, grammar)?;
    let library = format!("{LIBRARY_FOLDER}/{}", fetched.file_name().unwrap_or_default().display());

    let entry = settings.entry(name).or_insert_with(table).as_table_like_mut();
    let entry = entry.ok_or_else(|| Error::failed(format!("{}: '{name}' is not a table", unreadable())))?;
    entry.insert("grammar_library", value(&library));
    if grammar != name || entry.contains_key("grammar") {
        entry.insert("grammar", value(grammar));
    }
    let library = user_folder.join(library);
    replace(&library, &fs::read(&fetched).attempting(|| format!("cannot read {}", fetched.display()))?)?;
    replace(&settings_file, settings.to_string().as_bytes())?;
    Ok(Some(library))
}

/// All at once, and never in place: a running server may have the old library mapped. A symbolic link is kept.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut file = NamedTempFile::new_in(folder)?;
        file.write_all(bytes)?;
        if let Ok(old) = target.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.persist(&target).map(drop).map_err(|failure| failure.error)
    };
    write().attempting(|| format!("cannot write {}", path.display()))
}

#[cfg(feature = "language-pack")]
fn fetch(name: &str) -> Result<PathBuf> {
    use tree_sitter_language_pack as pack;

    let failed = || format!("cannot fetch the grammar '{name}'");
    if !pack::has_language(name) {
        let known = pack::manifest_languages().attempting(failed)?;
        if !known.iter().any(|other| other == name) {
            let hint = super::suggestion(name, known.iter().map(String::as_str));
            return Err(Error::not_found(format!("tree-sitter-language-pack has no grammar '{name}'{hint}")));
        }
    }
    pack::download(&[name]).attempting(failed)?;
    // A manager knows the file that goes with a name or its alias. Only fetching would need its version.
    Ok(pack::DownloadManager::with_cache_dir("", pack::cache_dir().attempting(failed)?.into()).lib_path(name))
}

#[cfg(not(feature = "language-pack"))]
fn fetch(name: &str) -> Result<PathBuf> {
    Err(Error::failed(format!(
        "this build cannot fetch grammars: it lacks the `language-pack` feature\n  \
         use a release binary, or in codenav's source run: \
         TSLP_OFFLINE=1 cargo install --locked --path . --features language-pack\n  \
         or compile the grammar and set `grammar_library` under [{name}], as docs/adding-a-language.md shows"
    )))
}
