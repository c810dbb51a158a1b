//! `setup`: shows or writes what a client needs in order to use codenav.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::Serialize;

use super::clients::{Client, Piece};
use crate::commands::shared::FilePath;
use crate::commands::{Answer, Context, Request};
use crate::error::Result;

/// Far above any real settings file.
const MAX_FILE_BYTES: u64 = 8 << 20;

/// Show or write what a coding agent needs in order to use codenav
#[derive(Debug, Clone, clap::Args)]
pub(crate) struct SetupRequest {
    /// The agent or editor
    client: Client,
    /// Merge it into the project's files, keeping what is there
    #[arg(long)]
    write: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct SetupAnswer {
    client: Client,
    written: bool,
    files: Vec<SetupFile>,
}

#[derive(Debug, Serialize)]
struct SetupFile {
    path: FilePath,
    role: &'static str,
    /// What was done, or would be.
    action: Action,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    /// The file as it would be if it held nothing else.
    content: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Create,
    Update,
    Unchanged,
    /// One of codenav's own files, which the user has edited.
    Keep,
    /// It cannot be read, parsed or written.
    Refuse,
}

impl Request for SetupRequest {
    type Answer = SetupAnswer;
    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<SetupAnswer> {
        context.workspace().check_roots()?;
        let program = format!("codenav{}", env::consts::EXE_SUFFIX);
        if !env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(&program).is_file()) {
            context.notice("these files run `codenav`, which is not on the PATH; add its folder to the PATH");
        }
        let mut files: Vec<_> = self.client.pieces().iter().map(|piece| self.file(context, piece)).collect();
        // Clients read each other's hooks, so one that could block is mended whichever client it was written for.
        for piece in Client::repairs() {
            let is_listed = files.iter().any(|file| file.path.as_str() == piece.path);
            if !is_listed && change(context, &piece).is_ok_and(|change| matches!(change, Change::Write { .. })) {
                files.push(self.file(context, &piece));
            }
        }
        Ok(SetupAnswer { client: self.client, written: self.write, files })
    }
}

impl SetupRequest {
    fn file(&self, context: &Context, piece: &Piece) -> SetupFile {
        let (action, reason) = match change(context, piece).and_then(|change| self.apply(change)) {
            Ok(Action::Keep) => {
                (Action::Keep, Some("it differs from what codenav wrote; delete it to start again".into()))
            }
            Ok(action) => (action, None),
            Err(reason) => (Action::Refuse, Some(reason)),
        };
        let content = piece.addition.alone();
        SetupFile { path: context.path(&piece.path), role: piece.role, action, reason, content }
    }

    fn apply(&self, change: Change) -> Result<Action, String> {
        match change {
            Change::None(action) => Ok(action),
            Change::Write { file, text, action } => {
                if self.write {
                    replace(&file, &text).map_err(|error| format!("cannot write it: {error}"))?;
                }
                Ok(action)
            }
        }
    }
}

/// What a piece asks of its file.
enum Change {
    None(Action),
    Write { file: PathBuf, text: String, action: Action },
}

fn change(context: &Context, piece: &Piece) -> Result<Change, String> {
    let workspace = context.workspace();
    let path = workspace.inside(workspace.absolute(&piece.path)).ok();
    // A checkout's links must not reach git's own config and hooks either.
    let path = path.filter(|path| !path.split('/').any(|name| name.eq_ignore_ascii_case(".git")));
    let file = workspace.absolute(&path.ok_or("a link leads out of the project")?);
    let existing = read_exactly(&file).map_err(|error| error.to_string())?;
    let before = existing.as_deref().unwrap_or_default();
    Ok(match piece.addition.merged_into(before)? {
        None => Change::None(Action::Keep),
        Some(text) if text == before => Change::None(Action::Unchanged),
        Some(text) => {
            Change::Write { file, text, action: if existing.is_some() { Action::Update } else { Action::Create } }
        }
    })
}

/// Nothing is decoded, since the text is written back.
fn read_exactly(file: &Path) -> io::Result<Option<String>> {
    match file.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not a regular file")),
        Ok(metadata) if metadata.len() > MAX_FILE_BYTES => Err(io::Error::other("it is too large to be settings")),
        Ok(_) => String::from_utf8(fs::read(file)?).map(Some).map_err(|_| io::Error::other("it is not UTF-8")),
    }
}

/// The file is either as it was or whole and new, and keeps its permissions: it may hold a secret.
fn replace(file: &Path, text: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(file);
    fs::create_dir_all(folder)?;
    let permissions = fs::OpenOptions::new().append(true).create(true).open(file)?.metadata()?.permissions();
    let mut draft = tempfile::NamedTempFile::new_in(folder)?;
    draft.write_all(text.as_bytes())?;
    draft.as_file().set_permissions(permissions)?;
    draft.as_file().sync_all()?;
    draft.persist(file).map(drop).map_err(Into::into)
}

impl Answer for SetupAnswer {
    fn text(&self) -> String {
        let mut text = String::new();
        for file in &self.files {
            let outcome = match (file.action, self.written) {
                (Action::Create, true) => "created",
                (Action::Create, false) => "to create",
                (Action::Update, true) => "updated",
                (Action::Update, false) => "to merge",
                (Action::Unchanged, _) => "already set up",
                (Action::Keep | Action::Refuse, _) => "left alone",
            };
            let reason = file.reason.as_ref().map(|reason| format!(": {reason}")).unwrap_or_default();
            let (heading, content) =
                (format!("{} ({}): {outcome}{reason}", file.path, file.role), file.content.trim_end());
            let _ = match (self.written, file.action) {
                (false, _) => writeln!(text, "### {heading}\n{content}\n"),
                (true, Action::Refuse) => {
                    writeln!(text, "{heading}\nRepair it and run this again, or add by hand:\n{content}\n")
                }
                (true, _) => writeln!(text, "{heading}"),
            };
        }
        if !self.written {
            text.push_str("(nothing was written; add --write)\n");
        }
        text
    }

    fn failed(&self) -> bool {
        self.written && self.files.iter().any(|file| file.action == Action::Refuse)
    }
}
