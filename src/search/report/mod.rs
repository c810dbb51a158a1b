//! From a bug report to the functions that are likely to need the fix.
//!
//! The text is read into zones, frames and names (`reading`, `frames`). The index then gives every symbol its first
//! features without loading a file (`survey`, `names`). The best of those are joined by what they call (`links`), and their code
//! is compared with the report (`phrases`). A score is a weighted sum of the features (`evidence`).

mod evidence;
mod frames;
mod links;
mod names;
mod phrases;
mod reading;
mod survey;

use rustc_hash::FxHashMap;

use super::order::best_first;
use super::tables::with_lexicon;
use crate::error::Result;
use crate::index::TestCode;
use crate::model::{FileId, Symbol};
use crate::project::Control;
use crate::resolve::Resolver;
use evidence::{Evidence, Feature, WEIGHTS};
use names::Names;
pub(crate) use reading::Report;
use survey::Survey;

/// How many symbols have their code read, unless more are asked for.
const SHORTLIST: usize = 150;
/// A weaker link is given as a reason only by a suspect that has none of the words.
const LINK_SHOWN: f32 = 0.5;

/// A symbol that may need the fix.
pub(crate) struct Suspect {
    pub symbol: Symbol,
    evidence: Evidence,
    /// It serves a URL in the report.
    is_handler: bool,
    /// The first suspect that it was reached from.
    caller: Option<Symbol>,
    /// The most telling of the report's words that it has.
    pub words: Vec<String>,
}

impl Report {
    /// Every symbol that was weighed, the best first. `handlers` serve the report's [`Self::requests`].
    pub fn suspects(
        &self,
        resolver: &Resolver,
        control: &Control,
        handlers: &[Symbol],
        least: usize,
    ) -> Result<Vec<Suspect>> {
        let view = resolver.view();
        let tests = TestCode::new(view);
        let survey = with_lexicon(view, control, |lexicon| {
            Survey::new(self, view, lexicon, &tests, Names::find(self, view, lexicon, &tests, handlers)?)
        })?;
        let mut suspects = survey.shortlist(least.max(SHORTLIST));
        control.check()?;
        links::follow_calls(resolver, &survey, &tests, &mut suspects);
        phrases::compare(self, view, &survey, &mut suspects)?;
        links::follow_messages(resolver, &survey, &mut suspects);
        for suspect in &mut suspects {
            suspect.is_handler = handlers.contains(&suspect.symbol);
            // The survey knows tests only by their paths.
            suspect.evidence[Feature::Test] = f32::from(tests.has_symbol(suspect.symbol));
        }
        Ok(spread_over_files(suspects))
    }
}

impl Suspect {
    /// Why it is a suspect, apart from its words. `name` spells another symbol.
    pub fn reasons(&self, name: impl Fn(Symbol) -> String) -> Vec<String> {
        let link = self.evidence[Feature::Called].max(self.evidence[Feature::CalledByNamed]);
        let caller = self.caller.filter(|_| link >= LINK_SHOWN || self.words.is_empty());
        let mut reasons = Vec::from_iter(self.is_handler.then(|| "serves the URL".to_owned()));
        reasons.extend(self.evidence.reasons().map(String::from));
        reasons.extend(caller.map(|caller| format!("reached from {}", name(caller))));
        if reasons.is_empty() && self.words.is_empty() {
            reasons.push("only its type or path has a word".to_owned());
        }
        reasons
    }

    fn score(&self) -> f32 {
        self.evidence.score() + if self.is_handler { WEIGHTS.handler } else { 0.0 }
    }

    /// Each feature's value, under its name in `weights.toml`.
    pub fn features(&self) -> serde_json::Value {
        self.evidence.to_json()
    }
}

/// Sorts by score, less a little for each better suspect in the same file: if the file is wrong, they all are.
fn spread_over_files(suspects: Vec<Suspect>) -> Vec<Suspect> {
    let sort = |scored: &mut [(f32, Suspect)]| {
        scored.sort_by(|left, right| best_first(&(left.1.symbol, left.0), &(right.1.symbol, right.0)));
    };
    let mut scored: Vec<_> = suspects.into_iter().map(|suspect| (suspect.score(), suspect)).collect();
    sort(&mut scored);
    let mut counts: FxHashMap<FileId, f32> = FxHashMap::default();
    for (score, suspect) in &mut scored {
        let better = counts.entry(suspect.symbol.file).or_default();
        *score += WEIGHTS.crowding * better.ln_1p();
        *better += 1.0;
    }
    sort(&mut scored);
    scored.into_iter().map(|(_, suspect)| suspect).collect()
}
