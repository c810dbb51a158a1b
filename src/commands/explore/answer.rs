//! `answer`: from a question in words to the symbols that matter, the chains between them and their source.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chains::{ChainStep, chain_text, chains_between};
use super::node::{Node, Omitted, Place, left_out, omitted, section};
use super::notes::{RelatedNote, all_notes};
use super::passage::{Excerpt, Passage, SourceMode, fit_passages};
use super::relatives::encloses;
use super::{Budget, check_text, survey};
use crate::commands::shared::Finder;
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::graph::walk::Graph;
use crate::index::View;
use crate::model::Symbol;
use crate::resolve::Resolver;
use crate::search::Question;

const DEFAULT_BYTES: usize = 16 * 1024;
const SYMBOLS: usize = 8;
/// The first so many come with their source.
const SOURCES: usize = 5;
/// A name in the question with more meanings than this is left to the ranking.
const MOST_MEANINGS: usize = 2;
/// A class with more lines than this is shown folded.
const LONG_CLASS: u32 = 60;

/// Asks how something works.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AnswerRequest {
    /// A question in English, such as "how are passwords hashed?"
    #[arg(skip)]
    pub question: String,
    /// The most bytes to print, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BYTES)]
    pub max_bytes: usize,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// The code that a question is most likely about. It is found by words and edges, so it is a guess.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The best first.
    pub symbols: Vec<RelevantSymbol>,
    /// How those symbols lead to one another.
    pub chains: Vec<Vec<ChainStep>>,
    /// The notes on those symbols, and those that have the question's words.
    pub notes: Vec<RelatedNote>,
    /// The source of the first symbols.
    pub sources: Vec<Excerpt>,
    /// What did not fit.
    pub omitted: Omitted,
}

/// A symbol that bears on a question.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RelevantSymbol {
    /// The symbol.
    #[serde(flatten)]
    pub node: Node,
    /// The words of the question that its name, owner, signature, doc or path has.
    pub words: Vec<String>,
}

impl Default for AnswerRequest {
    fn default() -> Self {
        Self { question: String::new(), max_bytes: DEFAULT_BYTES, compact: false }
    }
}

impl Request for AnswerRequest {
    type Answer = Explanation;

    fn run(&self, context: &Context) -> Result<Explanation> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        check_text("a question", &self.question)?;
        let view = context.view()?;
        let resolver = Resolver::new(view);
        let question = Question::new(&resolver, context.control(), &self.question)?;
        let named = self.named_symbols(&Finder::new(context, &resolver));
        let best = question.symbols(&survey(context, view).ranks()?, &named, SYMBOLS)?;

        let places: Vec<_> = best.iter().copied().map(Place::Symbol).collect();
        let nodes = Node::signed(context, view, &places)?.into_iter().zip(&best);
        let symbols: Vec<_> =
            nodes.map(|(node, one)| RelevantSymbol { node, words: question.words_in(*one) }).collect();
        let chains = chains_between(Graph::new(&resolver, context.control()), &best);
        let mut notes = all_notes(context, view);
        notes.retain(|one| {
            let concerns = |symbol: &Symbol| {
                one.note
                    .concerns(view.path(symbol.file), &view.interface(symbol.file).qualified_name(symbol.definition))
            };
            best.iter().any(concerns) || question.is_about(&one.note.searchable_text())
        });
        let mut passages = passages(context, view, &best[..best.len().min(SOURCES)])?;

        let source_count = passages.len();
        let build = |symbol_count: usize, sources: Vec<Excerpt>, shown: &[usize]| Explanation {
            symbols: symbols[..symbol_count].to_vec(),
            chains: chains[..shown[0]].to_vec(),
            notes: notes[..shown[1]].to_vec(),
            omitted: omitted([
                ("symbols", symbols.len(), symbol_count),
                ("chains", chains.len(), shown[0]),
                ("notes", notes.len(), shown[1]),
                ("sources", source_count, sources.len()),
            ]),
            sources,
        };
        let symbol_count = budget.most(0, symbols.len(), |count| build(count, Vec::new(), &[0, 0]))?;
        let sizes = [chains.len(), notes.len()];
        fit_passages(budget, &mut passages, &sizes, |sources, shown| build(symbol_count, sources, shown))
    }
}

impl AnswerRequest {
    /// The symbols that the question spells out as code: `Cart.total`, `line_total`, `total()` or `` `total` ``.
    fn named_symbols(&self, finder: &Finder) -> Vec<Symbol> {
        let names = self.question.split_whitespace().filter_map(|chunk| {
            let chunk = chunk.trim_end_matches(['?', '.', ',', '!', ':']).trim_end_matches("'s");
            let has_hump = chunk.contains(char::is_lowercase) && chunk.chars().skip(1).any(char::is_uppercase);
            (has_hump || chunk.contains(['_', '.', ':', '(', '`'])).then(|| chunk.trim_matches(['`', '\'', '"']))
        });
        names.map(|name| finder.symbols(name)).filter(|meanings| meanings.len() <= MOST_MEANINGS).flatten().collect()
    }
}

/// No line is given twice: a symbol is folded if another of these is inside it.
fn passages(context: &Context, view: &View, symbols: &[Symbol]) -> Result<Vec<Passage>> {
    let passage = |symbol: &Symbol| {
        let definition = view.definition(*symbol);
        let is_inside = |other: &Symbol| encloses(view, *symbol, *other);
        let is_long_class = definition.kind.is_type() && definition.end_line - definition.start_line >= LONG_CLASS;
        let mode = if is_long_class || symbols.iter().any(is_inside) { SourceMode::Fold } else { SourceMode::Full };
        Passage::new(context, view, &Place::Symbol(*symbol), mode)
    };
    symbols.iter().map(passage).collect()
}

impl Answer for Explanation {
    fn text(&self) -> String {
        if self.symbols.is_empty() && self.notes.is_empty() && self.omitted.is_empty() {
            return "no symbol has those words; try others, or `codenav grep`\n".into();
        }
        let symbol = |one: &RelevantSymbol| format!("{}  [{}]", one.node.line(), one.words.join(", "));
        let is_cut = self.sources.iter().any(|source| !source.omitted_lines.is_empty());
        section("best matches", self.symbols.iter().map(symbol))
            + &section("chains", self.chains.iter().map(|chain| chain_text(chain)))
            + &section("notes", self.notes.iter().map(|one| one.text.clone()))
            + &self.sources.iter().map(|source| source.text("")).collect::<String>()
            + if is_cut { "(for the lines left out: `codenav source ID`)\n" } else { "" }
            + &left_out(&self.omitted, "raise --max-bytes")
    }
}
