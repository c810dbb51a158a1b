//! `index` and `rebuild`: refresh now, as every query does anyway.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::shared::counted;
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::graph::rank;

/// Brings the index up to date. `rebuild` is this with `force`.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct IndexRequest {
    /// Discard the index and parse every file again
    #[arg(long)]
    pub force: bool,
}

/// What a refresh did.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct IndexAnswer {
    /// Files that are new or changed.
    pub changed: usize,
    /// Files that were skipped because they are as they were.
    pub skipped: usize,
    /// Files that are gone.
    pub removed: usize,
    /// Files in the index, below the roots.
    pub files: usize,
    /// Their symbols.
    pub symbols: usize,
    /// Code files that could not be indexed. `doctor` says why.
    pub not_indexed: usize,
    /// The index file; `None` if nothing was saved.
    pub cache: Option<String>,
}

impl Request for IndexRequest {
    type Answer = IndexAnswer;

    fn run(&self, context: &Context) -> Result<IndexAnswer> {
        let view = context.view_of(context.workspace(), self.force)?;
        rank::forget(&view);
        let report = view.report();
        Ok(IndexAnswer {
            changed: report.changed,
            skipped: report.unchanged,
            removed: report.removed,
            files: view.files().len(),
            symbols: view.files().map(|file| view.symbol_count(file)).sum(),
            not_indexed: report.skipped.len(),
            cache: report.cache.as_ref().map(|file| file.display().to_string()),
        })
    }
}

impl Answer for IndexAnswer {
    fn text(&self) -> String {
        let Self { changed, skipped, removed, .. } = self;
        let (symbols, files) = (counted(self.symbols, "symbol"), counted(self.files, "file"));
        let unsaved = if self.cache.is_some() { "" } else { "; no index was saved" };
        format!("{changed} changed, {skipped} skipped, {removed} removed\n{symbols} in {files}{unsaved}\n")
    }
}
