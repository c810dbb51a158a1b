//! `diff`: changed lines, widened to their symbols.
//!
//! It parses only the changed files, and never opens the index.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{line_spec, selection};
use crate::commands::shared::{FilePath, Lines, counted, numbered, symbol_ids};
use crate::commands::{Answer, Context, Request};
use crate::error::{Attempt, Error, Result};
use crate::extract::extract;
use crate::model::Interface;
use crate::project::walk::Rules;
use crate::project::{Detector, is_minified, paths, read_text};
use crate::review::{FileChange, Fit, LineMap, Slice, Slicer, Source, Subject};

/// Shows a change as the whole symbols that it touches.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DiffRequest {
    /// Only this file or folder
    pub path: Option<PathBuf>,
    /// From HEAD to the disk, untracked files included (the default)
    #[arg(long, conflicts_with = "staged")]
    pub working_tree: bool,
    /// From HEAD to git's index
    #[arg(long, group = "source")]
    pub staged: bool,
    /// From the merge base with this ref to HEAD, or with --working-tree to the disk
    #[arg(long, group = "source", value_name = "REF")]
    pub base: Option<String>,
    /// These lines of the file, like 10,15-20, in place of a change
    #[arg(long, group = "source", value_name = "SPEC")]
    pub lines: Option<String>,
    /// A unified diff
    #[arg(skip)]
    pub patch: Option<String>,
}

/// The answer to a [`DiffRequest`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct DiffAnswer {
    /// In the order of the diff, or else of their paths.
    pub files: Vec<FileSlices>,
    /// The one file was named by the request, so the text does not name it again.
    #[serde(skip)]
    is_bare: bool,
}

/// A changed file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FileSlices {
    /// Where it is, or was.
    pub path: FilePath,
    /// What happened to it.
    pub status: FileStatus,
    /// Where it was, if it moved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub old_path: Option<FilePath>,
    /// How many lines are new or edited.
    pub added_lines: usize,
    /// None for a file that is new or deleted.
    pub slices: Vec<SourceSlice>,
    /// What was taken out whole, with nothing in its place.
    pub removed: Vec<RemovedLines>,
}

/// What a change did to a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FileStatus {
    /// It is new.
    Added,
    /// It is gone.
    Deleted,
    /// It has another path, and perhaps another text.
    Moved,
    /// It has another text.
    Modified,
}

/// Changed lines with the rest of their symbols.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SourceSlice {
    /// Counted from 1.
    pub start_line: u32,
    /// Its last line.
    pub end_line: u32,
    /// The kind of its shortest symbol; or `import`, or `module` for other lines outside any symbol.
    pub kind: &'static str,
    /// The name of that symbol.
    pub name: String,
    /// The IDs of the symbols in it that hold a changed line.
    pub symbols: Vec<String>,
    /// Its lines, without the last line end.
    pub source: String,
}

/// Lines that only the old file has.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RemovedLines {
    /// In the old file, counted from 1.
    pub start_line: u32,
    /// The last of them.
    pub end_line: u32,
    /// As in [`SourceSlice`].
    pub kind: &'static str,
    /// As in [`SourceSlice`].
    pub name: String,
}

impl Request for DiffRequest {
    type Answer = DiffAnswer;

    fn run(&self, context: &Context) -> Result<DiffAnswer> {
        let workspace = context.workspace();
        let source = selection::source(self.working_tree, self.staged, self.base.as_deref(), self.patch.as_deref())?;
        let named = self.path.as_ref().map(|path| workspace.relative(path));
        let reader = Reader { context, detector: Detector::new(context.languages().clone(), Some(workspace))?, named };
        if let Some(spec) = &self.lines {
            if self.working_tree || source != Source::WorkingTree {
                return Err(Error::usage("--lines stands in place of a change; drop the other source"));
            }
            let path = self.path.as_ref().ok_or_else(|| Error::failed("--lines needs a file: diff PATH --lines 10"))?;
            return Ok(DiffAnswer { files: vec![reader.given_lines(path, spec)?], is_bare: true });
        }

        let rules = Rules::new(workspace.config())?;
        let is_code = |path: &str| reader.detector.is_code_name(paths::split(path).1);
        let wants = |path: &str| reader.is_named(path) || is_code(path) && rules.admit("", path);
        let mut change = selection::read(context, source, self.path.as_deref(), &wants)?;
        if self.path.is_none() {
            workspace.notices().iter().for_each(|notice| context.notice(notice));
        }
        change.miscounted.iter().for_each(|file| context.notice(selection::miscounted(file)));
        change.keep_opaque(is_code)?;
        for (path, reason) in &change.opaque {
            context.notice(format!("{} is left out: {reason}", context.path(path)));
        }

        let mut files = Vec::new();
        let outcomes: Vec<_> = change.files.par_iter().map(|file| reader.changed(file)).collect();
        for (file, outcome) in change.files.iter().zip(outcomes) {
            let path = context.path(file.path());
            match (&outcome, file.fit) {
                (Err(cause), _) => context.notice(format!("{path} is left out: {cause}")),
                (Ok(Some(_)), Fit::Unapplied) => context.notice(format!("the diff is not applied to {path}")),
                (Ok(Some(_)), Fit::Guessed) => {
                    context.notice(format!("{path} is not as the diff has it; its line numbers may be off"))
                }
                _ => {}
            }
            files.extend(outcome.ok().flatten());
        }
        if files.is_empty() && !change.files.is_empty() {
            context.notice(format!("{} changed, but none could be read as code", counted(change.files.len(), "file")));
        }
        let is_named = |file: &FileSlices| file.status == FileStatus::Modified && reader.is_named(file.path.as_str());
        Ok(DiffAnswer { is_bare: self.patch.is_some() && files.iter().any(is_named), files })
    }
}

struct Reader<'c> {
    context: &'c Context,
    detector: Detector,
    /// The request's path, relative to the project.
    named: Option<String>,
}

impl Reader<'_> {
    fn given_lines(&self, path: &Path, spec: &str) -> Result<FileSlices> {
        let (ranges, shown) = (line_spec::parse(spec)?, path.display());
        let in_project = self.context.workspace().relative(path);
        let text = read_text(&self.context.workspace().absolute(&in_project))
            .attempting(|| format!("cannot read '{shown}'"))?;
        let interface = self.parse(&in_project, &text).attempting(|| format!("cannot read '{shown}'"))?;
        let interface =
            interface.ok_or_else(|| Error::failed(format!("cannot tell the language of '{shown}'; pass --lang")))?;
        let count = Lines::new(&text).count();
        if ranges.iter().any(|range| *range.start() > count) {
            self.context.notice(format!("{shown} has only {}", counted(count as usize, "line")));
        }
        let lines: Vec<_> = (1..=count).filter(|line| ranges.iter().any(|range| range.contains(line))).collect();
        let slices = sliced(&in_project, &text, &interface, &lines);
        Ok(FileSlices { added_lines: lines.len(), slices, ..self.unsliced(&in_project, FileStatus::Modified) })
    }

    /// None for an edit of a file that is not code.
    fn changed(&self, file: &FileChange) -> Result<Option<FileSlices>> {
        let mut answer = self.unsliced(file.path(), FileStatus::of(file));
        answer.old_path = file.moved_from().map(|path| self.context.path(path));
        let (Some(old), Some(new)) = (&file.old, &file.new) else {
            answer.added_lines = file.new.as_ref().map_or(0, |new| new.text.lines().count());
            return Ok(Some(answer));
        };
        // The source that is shown is the disk's.
        let (old, new) = if file.fit == Fit::Unapplied { (new, old) } else { (old, new) };
        let Some(interface) = self.parse(&new.path, &new.text)? else { return Ok(None) };
        let map = LineMap::between(&old.text, &new.text);
        let mut lines: Vec<_> = map.edits.iter().flat_map(|edit| edit.new.clone()).collect();
        answer.added_lines = lines.len();

        if map.edits.iter().any(|edit| !edit.old.is_empty())
            && let Some(old_interface) = self.parse(&new.path, &old.text)?
        {
            let (survivors, gone) = Slicer::new(&old_interface, &old.text).losses(&map);
            lines.extend(survivors);
            answer.removed.extend(gone.iter().filter(|_| file.fit != Fit::Unapplied).map(|slice| {
                let (kind, name) = label(&old_interface, slice);
                RemovedLines { start_line: slice.start, end_line: slice.end, kind, name }
            }));
        }
        answer.slices = sliced(&new.path, &new.text, &interface, &lines);
        Ok(Some(answer))
    }

    fn parse(&self, path: &str, text: &str) -> Result<Option<Interface>> {
        let (name, is_named) = (paths::split(path).1, self.is_named(path));
        let Some(language) = self.detector.language(name, text, is_named) else { return Ok(None) };
        if !is_named && is_minified(name, text) {
            return Err(Error::failed("it is minified"));
        }
        Ok(Some(extract(language, text)?.interface))
    }

    fn is_named(&self, path: &str) -> bool {
        self.named.as_deref() == Some(path)
    }

    fn unsliced(&self, path: &str, status: FileStatus) -> FileSlices {
        let path = self.context.path(path);
        FileSlices { path, status, old_path: None, added_lines: 0, slices: Vec::new(), removed: Vec::new() }
    }
}

fn sliced(path: &str, text: &str, interface: &Interface, changed: &[u32]) -> Vec<SourceSlice> {
    let (lines, ids) = (Lines::new(text), symbol_ids(path, interface));
    let slices = Slicer::new(interface, text).slices(changed.iter().copied()).into_iter().map(|slice| {
        let (kind, name) = label(interface, &slice);
        let symbols = slice.symbols.iter().map(|symbol| ids[symbol.index()].clone()).collect();
        let source = lines.range(slice.start, slice.end).to_owned();
        SourceSlice { start_line: slice.start, end_line: slice.end, kind, name, symbols, source }
    });
    slices.collect()
}

fn label(interface: &Interface, slice: &Slice) -> (&'static str, String) {
    match slice.subject {
        Subject::Symbol(id) => (interface.definition(id).kind.label(), interface.definition(id).name.clone()),
        Subject::Import => ("import", "<import>".into()),
        Subject::TopLevel => ("module", "<module>".into()),
    }
}

impl FileStatus {
    pub(super) fn of(file: &FileChange) -> Self {
        match (&file.old, &file.new) {
            (None, _) => Self::Added,
            (_, None) => Self::Deleted,
            _ if file.moved_from().is_some() => Self::Moved,
            _ => Self::Modified,
        }
    }
}

impl Answer for DiffAnswer {
    fn text(&self) -> String {
        if self.files.is_empty() {
            return "(no changes)\n".into();
        }
        self.files.iter().map(|file| file.text(self.is_bare)).collect::<Vec<_>>().join("---\n")
    }
}

impl FileSlices {
    fn text(&self, is_bare: bool) -> String {
        let (path, has_nothing) = (&self.path, self.slices.is_empty() && self.removed.is_empty());
        let mut text = match (self.status, &self.old_path) {
            (FileStatus::Added, _) => format!("{path}: NEW MODULE ({} added lines, not sliced)\n", self.added_lines),
            (FileStatus::Deleted, _) => format!("{path}: MODULE DELETED (not sliced)\n"),
            (_, Some(old)) if has_nothing => format!("{path}: MODULE MOVED (from {old}, not sliced)\n"),
            _ if has_nothing && is_bare => "(no slices)\n".into(),
            _ if has_nothing => format!("{path}: (no slices)\n"),
            _ if is_bare => String::new(),
            _ => format!("{path}\n"),
        };
        for SourceSlice { start_line, end_line, kind, name, source, .. } in &self.slices {
            let _ = writeln!(text, "### L{start_line}-{end_line}  [{kind} {name}]\n{}", numbered(source, *start_line));
        }
        for RemovedLines { start_line, end_line, kind, name } in &self.removed {
            let _ = writeln!(text, "(removed: {kind} {name}, was L{start_line}-{end_line})");
        }
        text
    }
}
