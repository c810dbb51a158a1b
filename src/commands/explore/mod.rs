//! The commands that search the code and walk its map, each within a byte budget.

mod adapt;
mod answer;
mod budget;
mod chains;
mod context;
mod cursor;
mod features;
mod history;
mod hydrate;
mod inspect;
mod map;
mod node;
mod notes;
mod passage;
mod relatives;
mod search;
mod source;
mod status;

pub use adapt::{AdaptAnswer, AdaptReadRequest, AdaptSearchRequest, ReadIntent};
pub use answer::{AnswerRequest, Explanation, RelevantSymbol};
pub(crate) use budget::{Budget, compact_json};
pub use chains::ChainStep;
pub use context::{Companion, ContextAnswer, ContextRequest, Imported, Surroundings};
pub(crate) use features::FeaturesRequest;
pub(crate) use history::history;
pub use hydrate::{CheckedSource, HydrateAnswer, HydrateRequest, HydratedSource, SavedSource};
pub use inspect::{InspectAnswer, InspectDirection, InspectRequest, Inspected};
pub use map::{MapAnswer, MapRelation, MapRequest};
pub use node::{Candidates, Node, Omitted, OrCandidates};
pub use notes::RelatedNote;
pub use passage::{Excerpt, SourceMode};
pub use relatives::{Link, LinkedNode};
pub use search::{Found, SearchAnswer, SearchHit, SearchRequest, SearchScope, TieBreak};
pub use source::{SourceAnswer, SourceRequest, SourceStatus};
pub(crate) use status::language_counts;
pub use status::{CallCounts, Hotspot, LanguageCount, RankedNode, StatusAnswer, StatusRequest};

use super::Context;
use crate::error::{Error, Result};
use crate::graph::Survey;
use crate::index::View;

/// The default budget of an answer that has no source in it.
const LIST_BYTES: usize = 8 * 1024;
/// The defaults of `inspect` and `hydrate`.
const INSPECT_BYTES: usize = 24 * 1024;
const DEFAULT_MAX_SYMBOLS: usize = 4;
const DEFAULT_MAX_CANDIDATES: usize = 32;

pub(crate) fn survey<'v>(context: &'v Context, view: &'v View) -> Survey<'v> {
    Survey { view, workspace: context.workspace(), control: context.control() }
}

/// `advice` says what to do about a text of more than `most` bytes.
fn check_text(what: &str, text: &str, most: usize, advice: &str) -> Result<()> {
    match text.trim().len() {
        0 => Err(Error::usage(format!("{what} needs some text"))),
        length if length > most => Err(Error::usage(format!("{what} may have {most} bytes, not {length}; {advice}"))),
        _ => Ok(()),
    }
}

fn at_least_one(flags: &[(&str, usize)]) -> Result<()> {
    match flags.iter().find(|(_, value)| *value == 0) {
        Some((flag, _)) => Err(Error::usage(format!("{flag} must be at least 1"))),
        None => Ok(()),
    }
}
