//! Lua's grammar, compiled from the sources of the `tree-sitter-lua` crate.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use serde_json::Value;

use crate::support::repository;

pub const QUERY: &str = "(function_declaration name: (identifier) @name) @def.function\n";

/// The crate's folder, wherever cargo keeps it.
pub fn sources() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["metadata", "--format-version=1", "--offline", "--filter-platform=host-tuple"]);
        let output = cargo.current_dir(repository()).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
        let lua = metadata["packages"].as_array().unwrap().iter().find(|package| package["name"] == "tree-sitter-lua");
        Path::new(lua.unwrap()["manifest_path"].as_str().unwrap()).parent().unwrap().to_owned()
    })
}

/// The bytes of its shared library.
pub fn library() -> &'static [u8] {
    static BYTES: OnceLock<Vec<u8>> = OnceLock::new();
    BYTES.get_or_init(|| compile(&["parser.c", "scanner.c"].map(|file| sources().join("src").join(file))))
}

pub fn compile(files: &[PathBuf]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("library");
    let mut cc = Command::new("cc");
    cc.args(["-shared", "-fPIC", "-I"]).arg(sources().join("src")).args(files).arg("-o").arg(&library);
    assert!(cc.status().unwrap().success());
    fs::read(library).unwrap()
}
