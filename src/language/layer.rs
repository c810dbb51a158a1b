//! One place that holds settings and `queries/`: the binary itself, or a folder.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use crate::error::{Attempt, Error, Result};

pub(crate) const SETTINGS_FILE: &str = "languages.toml";
/// Holds more files like [`SETTINGS_FILE`], read before it in the order of their names.
const SETTINGS_FOLDER: &str = "languages";
const QUERIES_FOLDER: &str = "queries";

/// Folder, file name and text.
const BUILT_IN_SETTINGS: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
const BUILT_IN_FILES: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/queries.rs"));
/// For each of [`BUILT_IN_SETTINGS`].
const BUILT_IN_PAIRS: &[&[BuiltInPair]] = include!(concat!(env!("OUT_DIR"), "/pairs.rs"));

/// An entry's name, one of its keys, that key's offset in the file, and its value as TOML.
pub(super) type BuiltInPair = (&'static str, &'static str, usize, &'static str);

/// Some twenty times the largest built-in file. These files are read before every answer.
const MAX_FILE_BYTES: u64 = 1 << 20;

/// Folders that may hold a `languages.toml` and `queries/`. A later one overrides an earlier one.
#[derive(Debug, Default, Clone)]
pub(crate) struct Sources {
    pub user: Option<PathBuf>,
    /// The project's `.codenav/`: data only.
    pub project: Option<PathBuf>,
    pub explicit: Option<PathBuf>,
}

impl Sources {
    pub fn folders(&self) -> impl Iterator<Item = (Origin, &Path)> {
        let all = [(Origin::User, &self.user), (Origin::Project, &self.project), (Origin::Explicit, &self.explicit)];
        all.into_iter().filter_map(|(origin, folder)| Some((origin, folder.as_deref()?)))
    }
}

/// Where a setting or a query comes from. The greater one overrides.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Origin {
    #[default]
    BuiltIn,
    User,
    Project,
    Explicit,
}

impl Origin {
    pub fn label(self) -> &'static str {
        ["built-in", "user", "project", "--languages"][self as usize]
    }
}

pub(super) struct Layer {
    pub origin: Origin,
    /// Empty for the built-in layer.
    pub folder: PathBuf,
    /// The folder that no symbolic link may lead out of.
    boundary: Option<PathBuf>,
    pub settings: Vec<Arc<SettingsFile>>,
    /// The names of the folders in `queries/`.
    pub query_folders: BTreeSet<String>,
}

pub(super) struct SettingsFile {
    path: PathBuf,
    pub origin: Origin,
    /// Its layer's.
    pub folder: PathBuf,
    pub text: Cow<'static, str>,
    /// A built-in file is taken apart at build time.
    pub pairs: Option<&'static [BuiltInPair]>,
}

impl SettingsFile {
    /// An error that begins with the `file:line` of one of its bytes.
    pub fn fault(&self, offset: usize, what: &str) -> Error {
        let line = self.text.bytes().take(offset).filter(|byte| *byte == b'\n').count() + 1;
        Error::failed(format!("{}:{line}: {what}", shown(&self.path)))
    }
}

impl Layer {
    /// The built-in layer, then those of `sources` that exist.
    pub fn open_all(sources: &Sources) -> Result<Vec<Self>> {
        let mut layers = vec![Self::built_in()];
        for (origin, folder) in sources.folders() {
            if folder.is_dir() {
                layers.push(Self::open(origin, folder)?);
            } else if origin == Origin::Explicit {
                return Err(Error::failed(format!(
                    "--languages {}: no such folder; it should hold {SETTINGS_FILE} or {QUERIES_FOLDER}/",
                    folder.display()
                )));
            }
        }
        Ok(layers)
    }

    pub fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.query_folders.is_empty()
    }

    fn built_in() -> Self {
        let settings = BUILT_IN_SETTINGS.iter().zip(BUILT_IN_PAIRS).map(|((folder, name, text), pairs)| SettingsFile {
            path: Path::new(folder).join(name),
            origin: Origin::BuiltIn,
            folder: PathBuf::new(),
            text: Cow::Borrowed(text),
            pairs: Some(pairs),
        });
        Self {
            origin: Origin::BuiltIn,
            folder: PathBuf::new(),
            boundary: None,
            settings: settings.map(Arc::new).collect(),
            query_folders: BUILT_IN_FILES.iter().map(|(folder, ..)| (*folder).to_owned()).collect(),
        }
    }

    fn open(origin: Origin, folder: &Path) -> Result<Self> {
        let boundary = (origin == Origin::Project).then(|| {
            let project = folder.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
            project.canonicalize().attempting(|| format!("cannot read {}", project.display()))
        });
        let mut layer = Self {
            origin,
            folder: folder.to_owned(),
            boundary: boundary.transpose()?,
            settings: Vec::new(),
            query_folders: BTreeSet::new(),
        };
        let several = folder.join(SETTINGS_FOLDER);
        let names = if several.is_dir() { layer.list(&several)? } else { BTreeSet::new() };
        let paths = names.iter().filter(|name| name.ends_with(".toml")).map(|name| several.join(name));
        for path in paths.chain(Some(folder.join(SETTINGS_FILE)).filter(|path| path.symlink_metadata().is_ok())) {
            let text = layer.read(&path)?.into();
            layer.settings.push(Arc::new(SettingsFile { path, origin, folder: folder.to_owned(), text, pairs: None }));
        }
        let queries = folder.join(QUERIES_FOLDER);
        layer.query_folders = layer.list(&queries)?.into_iter().filter(|name| queries.join(name).is_dir()).collect();
        Ok(layer)
    }

    pub fn query_folder_path(&self, folder: &str) -> PathBuf {
        self.folder.join(QUERIES_FOLDER).join(folder)
    }

    /// The names and texts of the wanted files in one folder of `queries/`.
    pub fn query_files(&self, folder: &str, wanted: fn(&str) -> bool) -> Result<Vec<(String, Cow<'static, str>)>> {
        // Only a name that was listed gets this far, so `queries = ["../.."]` reads nothing.
        if !self.query_folders.contains(folder) {
            return Ok(Vec::new());
        }
        if self.origin == Origin::BuiltIn {
            let files = BUILT_IN_FILES.iter().filter(|(home, name, _)| *home == folder && wanted(name));
            return Ok(files.map(|(_, name, text)| ((*name).to_owned(), Cow::Borrowed(*text))).collect());
        }
        let path = self.query_folder_path(folder);
        let names = self.list(&path)?.into_iter().filter(|name| wanted(name));
        names.map(|name| self.read(&path.join(&name)).map(|text| (name, text.into()))).collect()
    }

    /// The names in a folder, sorted and without hidden ones. A missing folder has none.
    fn list(&self, folder: &Path) -> Result<BTreeSet<String>> {
        let names = || -> io::Result<BTreeSet<String>> {
            self.confine(folder)?;
            fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
        };
        match names() {
            Ok(names) => Ok(names.into_iter().filter(|name| !name.starts_with('.')).collect()),
            Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(BTreeSet::new()),
            Err(cause) => Err(Error::failed(format!("cannot read {}: {cause}", shown(folder)))),
        }
    }

    fn read(&self, file: &Path) -> Result<String> {
        self.confine(file).and_then(|()| read_text(file)).attempting(|| format!("cannot read {}", shown(file)))
    }

    fn confine(&self, path: &Path) -> io::Result<()> {
        match &self.boundary {
            Some(boundary) if !path.canonicalize()?.starts_with(boundary) => {
                Err(io::Error::other("a symbolic link leads out of the project; put a copy there, or use --languages"))
            }
            _ => Ok(()),
        }
    }
}

/// A path for a message: relative if it is below the current folder.
pub(crate) fn shown(path: &Path) -> String {
    let below = std::env::current_dir().ok().and_then(|current| path.strip_prefix(current).ok());
    below.filter(|below| !below.as_os_str().is_empty()).unwrap_or(path).display().to_string()
}

/// A small file that someone wrote by hand, in UTF-8 or UTF-16, with its line ends turned into `\n`.
pub(crate) fn read_text(file: &Path) -> io::Result<String> {
    let metadata = file.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} KiB; split it", MAX_FILE_BYTES >> 10)));
    }
    let bytes = fs::read(file)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}
