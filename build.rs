//! Embeds `languages/` and `queries/`, so that a new file there needs no Rust, and fingerprints the code that shapes the index.

use std::fmt::Display;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// A change to any of these makes every cached fact suspect.
const INDEX_SHAPING: &[&str] = &[
    "languages",
    "queries",
    "src/model",
    "src/language",
    "src/extract",
    "src/project",
    "src/index",
    "src/resolve",
    "src/search",
    "src/graph",
    "Cargo.lock",
];

fn main() -> io::Result<()> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));

    for folder in ["languages", "queries"] {
        fs::write(out.join(format!("{folder}.rs")), embedded(&root, folder)?)?;
    }

    fs::write(out.join("pairs.rs"), pairs(&root.join("languages"))?)?;

    let mut hasher = DefaultHasher::new();
    for path in INDEX_SHAPING {
        println!("cargo::rerun-if-changed={path}");
        for file in files_in(&root.join(path))? {
            fs::read(file)?.hash(&mut hasher);
        }
    }
    println!("cargo::rustc-env=CODENAV_ENGINE={:016x}", hasher.finish());
    Ok(())
}

/// Rust for a slice that has the parent's name, the name and the text of each file in a folder.
fn embedded(root: &Path, folder: &str) -> io::Result<String> {
    let mut table = String::from("&[\n");
    for file in files_in(&root.join(folder))? {
        let parts: Vec<_> = file.iter().rev().take(2).map(|part| part.to_string_lossy()).collect();
        // Relative to the checkout, which may move while this output is still cached.
        let path = format!("/{}", file.strip_prefix(root).map_err(io::Error::other)?.display());
        let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?}))");
        table += &format!("({:?}, {:?}, {text}),\n", parts[1], parts[0]);
    }
    Ok(table + "]")
}

/// Rust for a slice that has, for each file of settings, its entries' keys: the entry, the key, its offset and its value.
/// So an answer parses only the values that it needs.
fn pairs(folder: &Path) -> io::Result<String> {
    let mut table = String::from("&[\n");
    for file in files_in(folder)? {
        let text = fs::read_to_string(&file)?;
        let fault = |cause: &dyn Display| io::Error::other(format!("{}: {cause}", file.display()));
        let values: toml::Table = text.parse().map_err(|cause| fault(&cause))?;
        table += "&[";
        for (entry, keys) in toml::de::DeTable::parse(&text).map_err(|cause| fault(&cause))?.into_inner() {
            let keys = keys.get_ref().as_table().ok_or_else(|| fault(&format!("'{entry}' is not a table")))?;
            for key in keys.keys() {
                let (entry, offset, key) = (&**entry.get_ref(), key.span().start, &**key.get_ref());
                table += &format!("({entry:?}, {key:?}, {offset}, {:?}),\n", values[entry][key].to_string());
            }
        }
        table += "],\n";
    }
    Ok(table + "]")
}

fn files_in(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(path.exists().then(|| path.to_owned()).into_iter().collect());
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path)? {
        files.extend(files_in(&entry?.path())?);
    }
    files.sort();
    Ok(files)
}
