//! `source`: one symbol's lines, and the hash that tells whether they have changed.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Budget;
use super::node::{Candidates, OrCandidates, places_named};
use super::passage::{Excerpt, Passage, SourceMode};
use crate::commands::shared::{Finder, is_default, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::resolve::Resolver;

/// Asks for the source of a symbol or a file.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SourceRequest {
    /// A symbol or a file, by name or ID
    pub name: String,
    /// Which lines to give
    #[arg(long, value_enum, default_value_t)]
    pub mode: SourceMode,
    /// Only say "unchanged" if this is still its bodyHash
    #[arg(long, value_name = "HASH")]
    pub if_hash: Option<String>,
    /// Give the source even if the hash matches
    #[arg(long)]
    pub force: bool,
    /// The most bytes to print, from 512 to 65536 [default: no limit]
    #[arg(long, value_name = "N")]
    pub max_bytes: Option<usize>,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// The source of a symbol or a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SourceAnswer {
    /// Its lines and their hash.
    #[serde(flatten)]
    pub excerpt: Excerpt,
    /// How it compares with the hash that was given, if one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub status: Option<SourceStatus>,
    /// Whether the budget took lines that the mode would have given.
    #[serde(skip_serializing_if = "is_default")]
    pub truncated: bool,
}

/// How source compares with a saved hash of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum SourceStatus {
    /// Its lines are the same, though they may have moved.
    Unchanged,
    /// They differ.
    Changed,
    /// Its ID stands for nothing now.
    Gone,
}

impl SourceStatus {
    pub(super) fn of(passage: &Passage, saved_hash: &str) -> Self {
        if passage.body_hash.eq_ignore_ascii_case(saved_hash.trim()) { Self::Unchanged } else { Self::Changed }
    }

    pub(super) fn label(self) -> &'static str {
        ["unchanged", "changed", "gone"][self as usize]
    }
}

impl Request for SourceRequest {
    type Answer = OrCandidates<SourceAnswer>;

    fn run(&self, context: &Context) -> Result<Self::Answer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes.unwrap_or(super::LIST_BYTES))?;
        let view = view_for_names(context, &[&self.name])?;
        let resolver = Resolver::new(&view);
        let places = places_named(&Finder::new(context, &resolver), &self.name)?;
        let [place] = &places[..] else {
            return Candidates::fitted(context, &view, budget, &self.name, &places).map(OrCandidates::Candidates);
        };

        let mut passage = Passage::new(context, &view, place, self.mode)?;
        let status = self.if_hash.as_ref().map(|hash| SourceStatus::of(&passage, hash));
        let is_known = status == Some(SourceStatus::Unchanged) && !self.force;
        let build = |passage: &Passage, shown| SourceAnswer {
            excerpt: if is_known { passage.without_source() } else { passage.cut(shown) },
            status,
            truncated: !is_known && shown < passage.len(),
        };
        if self.max_bytes.is_none() {
            return Ok(OrCandidates::Answer(build(&passage, passage.len())));
        }
        if budget.most(1, passage.len().min(1), |shown| build(&passage, shown)).is_err() {
            passage.node = passage.node.bare();
        }
        budget.fit(passage.len(), |shown| build(&passage, shown)).map(OrCandidates::Answer)
    }
}

impl Answer for SourceAnswer {
    fn text(&self) -> String {
        let remark = self.status.map(|status| format!("  {}", status.label())).unwrap_or_default();
        let how = match self.truncated {
            true => "(for more, raise --max-bytes)\n",
            false if !self.excerpt.omitted_lines.is_empty() => "(for all of it: --mode full)\n",
            false => "",
        };
        self.excerpt.text(&remark) + how
    }
}
