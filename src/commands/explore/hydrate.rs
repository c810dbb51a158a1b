//! `hydrate`: source for IDs that were saved earlier, each checked against the file as it is now.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::node::{Place, more, section};
use super::passage::{Excerpt, Passage, SourceMode, fit_passages};
use super::source::SourceStatus;
use super::{Budget, DEFAULT_MAX_CANDIDATES, DEFAULT_MAX_SYMBOLS, INSPECT_BYTES, at_least_one};
use crate::commands::shared::{Id, MAX_LINE_CHARS, clip, symbol_with_id, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::index::View;
use crate::model::Symbol;

const EXAMPLE: &str = r#"[{"id": "symbol:shop/cart.py:Cart.total", "bodyHash": "..."}]"#;

/// Asks for the source behind saved IDs, and whether it has changed.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HydrateRequest {
    /// What was saved
    #[arg(skip)]
    pub references: Vec<SavedSource>,
    /// The most entries to give source for
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_SYMBOLS)]
    pub max_symbols: usize,
    /// The most entries to check
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_CANDIDATES)]
    pub max_candidates: usize,
    /// The most bytes to print, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = INSPECT_BYTES)]
    pub max_bytes: usize,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// An ID and the hash that its source had. Other keys are ignored, so an earlier answer can be given back whole.
#[derive(Debug, Default, Clone, PartialEq, Eq, Deserialize, JsonSchema)]
#[schemars(inline)]
#[non_exhaustive]
pub struct SavedSource {
    /// A `symbol:` or `file:` ID
    pub id: String,
    /// The hash that came with its source
    #[serde(rename = "bodyHash")]
    pub body_hash: String,
    /// Which lines to give; `full` if absent
    #[serde(default)]
    pub mode: SourceMode,
}

/// Saved entries as they are now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HydrateAnswer {
    /// The first entries that still exist.
    pub sources: Vec<HydratedSource>,
    /// The other entries: those that are gone, and those whose source was left out.
    pub others: Vec<CheckedSource>,
    /// How many entries are in neither list.
    pub omitted: usize,
}

/// The present source of a saved entry.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct HydratedSource {
    /// Its lines and their present hash.
    #[serde(flatten)]
    pub excerpt: Excerpt,
    /// How it compares with the saved hash.
    pub status: SourceStatus,
}

/// A saved entry without its source.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CheckedSource {
    /// Its ID.
    pub id: String,
    /// How it compares with the saved hash.
    pub status: SourceStatus,
}

impl Default for HydrateRequest {
    fn default() -> Self {
        Self {
            references: Vec::new(),
            max_symbols: DEFAULT_MAX_SYMBOLS,
            max_candidates: DEFAULT_MAX_CANDIDATES,
            max_bytes: INSPECT_BYTES,
            compact: false,
        }
    }
}

impl SavedSource {
    /// A JSON list of entries, or one entry.
    pub(crate) fn parse_all(json: &str) -> Result<Vec<Self>> {
        let is_one = json.trim_start().starts_with('{');
        let parsed = if is_one { serde_json::from_str(json).map(|one| vec![one]) } else { serde_json::from_str(json) };
        parsed.map_err(|cause| Error::usage(format!("cannot read the references: {cause}; they look like {EXAMPLE}")))
    }

    /// None if it is gone.
    fn passage(&self, context: &Context, view: &View) -> Result<Option<Passage>> {
        let read = |place: Place| Passage::new(context, view, &place, self.mode);
        if let Some(Id::File(path)) = Id::parse(&self.id) {
            return view.find(path).map(Place::File).map(read).transpose();
        }
        let own = symbol_with_id(view, &self.id).map(Place::Symbol).map(read).transpose()?;
        let is_same = |passage: &Passage| SourceStatus::of(passage, &self.body_hash) == SourceStatus::Unchanged;
        if !own.as_ref().is_some_and(is_same) {
            // Adding or removing an overload renumbers the others.
            for namesake in namesakes(view, &self.id) {
                let passage = read(Place::Symbol(namesake))?;
                if is_same(&passage) {
                    return Ok(Some(passage));
                }
            }
        }
        Ok(own)
    }
}

impl Request for HydrateRequest {
    type Answer = HydrateAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<HydrateAnswer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        at_least_one(&[("--max-symbols", self.max_symbols), ("--max-candidates", self.max_candidates)])?;
        let has_source = |saved: &&SavedSource| matches!(Id::parse(&saved.id), Some(Id::File(_) | Id::Symbol(_)));
        if let Some(stray) = self.references.iter().find(|saved| !has_source(saved)) {
            let id = clip(&stray.id, MAX_LINE_CHARS);
            return Err(Error::usage(format!("'{id}' is not a symbol: or file: ID; `codenav source NAME` gives one")));
        }
        let entries = &self.references[..self.references.len().min(self.max_candidates)];
        let view = view_for_names(context, &entries.iter().map(|saved| &saved.id).collect::<Vec<_>>())?;

        // Each passage with its entry's position.
        let (mut checked, mut passages, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        for saved in entries {
            let passage = saved.passage(context, &view)?;
            checked.push(match &passage {
                Some(now) => CheckedSource { id: now.node.id.clone(), status: SourceStatus::of(now, &saved.body_hash) },
                None => CheckedSource { id: saved.id.clone(), status: SourceStatus::Gone },
            });
            if let Some(passage) = passage.filter(|_| passages.len() < self.max_symbols) {
                passages.push(passage);
                positions.push(checked.len() - 1);
            }
        }
        fit_passages(budget, &mut passages, &[checked.len()], |excerpts, shown| {
            let with_source = &positions[..excerpts.len()];
            let others = checked.iter().enumerate().filter(|(position, _)| !with_source.contains(position));
            let others: Vec<_> = others.take(shown[0]).map(|(_, entry)| entry.clone()).collect();
            let hydrate = |(excerpt, &at): (Excerpt, &usize)| HydratedSource { excerpt, status: checked[at].status };
            HydrateAnswer {
                omitted: self.references.len() - excerpts.len() - others.len(),
                sources: excerpts.into_iter().zip(with_source).map(hydrate).collect(),
                others,
            }
        })
    }
}

/// The symbols that an ID would stand for with any `#2`, `#3` or none.
fn namesakes(view: &View, id: &str) -> Vec<Symbol> {
    let plain = id.rsplit_once('#').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(id, |(plain, _)| plain);
    let Some(first) = symbol_with_id(view, plain) else { return Vec::new() };
    let interface = view.interface(first.file);
    let wanted = interface.qualified_name(first.definition);
    let same = interface.definition_ids().filter(|other| interface.qualified_name(*other) == wanted);
    same.map(|definition| Symbol { file: first.file, definition }).collect()
}

impl Answer for HydrateAnswer {
    fn text(&self) -> String {
        if self.sources.is_empty() && self.others.is_empty() && self.omitted == 0 {
            return "no references were given\n".into();
        }
        let sources = self.sources.iter().map(|one| one.excerpt.text(&format!("  {}", one.status.label())));
        let others = self.others.iter().map(|one| format!("{}  {}", one.id, one.status.label()));
        let is_cut = self.sources.iter().any(|one| !one.excerpt.omitted_lines.is_empty());
        let is_short = is_cut || self.others.iter().any(|one| one.status != SourceStatus::Gone);
        sources.collect::<String>()
            + &section("without source", others)
            + if is_short { "(for more source: --max-symbols, --max-bytes)\n" } else { "" }
            + &more(self.omitted, "raise --max-candidates or --max-bytes")
    }
}
