//! Loads a grammar from a shared library. This runs native code, so the path must come from the user.

use std::path::Path;

use libloading::Library;
use tree_sitter::{LANGUAGE_VERSION, Language, MIN_COMPATIBLE_LANGUAGE_VERSION};
use tree_sitter_language::LanguageFn;

use crate::error::{Error, Result};

type EntryPoint = unsafe extern "C" fn() -> *const ();

pub(super) fn load(path: &Path, grammar: &str) -> Result<Language> {
    let fault = |what: String| Error::failed(format!("grammar library {}: {what}", path.display()));
    if !path.is_file() {
        return Err(fault("no such file; compile it, or correct `grammar_library`".into()));
    }
    // SAFETY: the user named this library as a grammar, and so vouches for its initialisers.
    let library = unsafe { Library::new(path) }.map_err(|error| {
        let cause = std::error::Error::source(&error).map_or_else(|| error.to_string(), ToString::to_string);
        fault(format!("cannot be loaded ({cause}); compile it for this machine"))
    })?;
    let function = format!("tree_sitter_{}", grammar.replace('-', "_"));
    // SAFETY: every generated parser exports a function of this name and type.
    let entry_point = unsafe { library.get::<EntryPoint>(function.as_str()) }
        .map(|symbol| *symbol)
        .map_err(|_| fault(format!("it has no function {function}; set `grammar` to the grammar's own name")))?;
    // SAFETY: that function takes nothing and returns the address of a constant.
    if unsafe { entry_point() }.is_null() {
        return Err(fault(format!("{function} returned no grammar")));
    }
    // Syntax trees point into the library for as long as the process lives.
    std::mem::forget(library);
    // SAFETY: as above. The version is the first field in every ABI, and nothing else is used unless it fits.
    let language = Language::new(unsafe { LanguageFn::from_raw(entry_point) });
    let version = language.abi_version();
    if !(MIN_COMPATIBLE_LANGUAGE_VERSION..=LANGUAGE_VERSION).contains(&version) {
        // Dropping it would read fields that another ABI may not have.
        std::mem::forget(language);
        return Err(fault(format!(
            "its ABI version is {version}, and codenav reads {MIN_COMPATIBLE_LANGUAGE_VERSION} to {LANGUAGE_VERSION}; \
             make it again with `tree-sitter generate --abi {LANGUAGE_VERSION}`"
        )));
    }
    Ok(language)
}

/// Changes when the file is written or replaced. Reading megabytes of it before every answer would cost too much.
pub(super) fn identity(path: &Path) -> String {
    let Ok(metadata) = path.metadata() else { return String::new() };
    #[cfg(unix)]
    let inode = {
        use std::os::unix::fs::MetadataExt;
        (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
    };
    #[cfg(not(unix))]
    let inode = metadata.created().ok();
    format!("{:?}", (metadata.len(), metadata.modified().ok(), inode))
}
