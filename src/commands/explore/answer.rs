//! `answer`: from a question or a bug report to the symbols that matter, the chains between them and their source.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chains::{ChainStep, chain_text, chains_between};
use super::node::{Node, Omitted, Place, left_out, omitted, section};
use super::notes::{RelatedNote, all_notes};
use super::passage::{Excerpt, Passage, SourceMode, fit_passages};
use super::relatives::encloses;
use super::{Budget, at_least_one, check_text, survey};
use crate::commands::shared::Finder;
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::graph::walk::Graph;
use crate::index::View;
use crate::model::Symbol;
use crate::resolve::Resolver;
use crate::search::{Question, Report, Suspect};

const DEFAULT_BYTES: usize = 16 * 1024;
const MAX_TEXT_BYTES: usize = 256 * 1024;
/// The default limits. A report is harder to place than a question.
const QUESTION_SYMBOLS: usize = 8;
const REPORT_SYMBOLS: usize = 10;
/// Chains join the first so many.
const CHAINED: usize = 8;
/// How far chains are looked for. They explain a question, while a report's suspects are mostly rivals.
const QUESTION_VISITS: usize = 200;
const REPORT_VISITS: usize = 12;
/// The first so many come with their source.
const SOURCES: usize = 5;
/// A name in the question with more meanings than this is left to the ranking.
const MOST_MEANINGS: usize = 2;
/// A class with more lines than this is shown folded.
const LONG_CLASS: u32 = 60;

/// Asks how something works, or where a bug is.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AnswerRequest {
    /// A question in English, such as "how are passwords hashed?", or a whole bug report, stack trace or test output
    #[arg(skip)]
    pub question: String,
    /// The most symbols to rank [default: 8 for a question, 10 for a report]
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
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
    /// The words of the question that it or its path has; of a report, the most telling ones.
    pub words: Vec<String>,
    /// Why it is there, ending in those words: `stack frame; reached from checkout; total, price`.
    pub why: String,
}

/// A ranked symbol, before it is described.
struct Pick {
    symbol: Symbol,
    reasons: Vec<String>,
    words: Vec<String>,
}

impl Default for AnswerRequest {
    fn default() -> Self {
        Self { question: String::new(), limit: None, max_bytes: DEFAULT_BYTES, compact: false }
    }
}

impl Request for AnswerRequest {
    type Answer = Explanation;

    fn run(&self, context: &Context) -> Result<Explanation> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        check_question(&self.question)?;
        at_least_one(&[("--limit", self.limit.unwrap_or(1))])?;
        let view = context.view()?;
        let resolver = Resolver::new(view);
        let limit = |default| self.limit.unwrap_or(default).min(budget.most_items());
        let question =
            Question::is_one(&self.question).then(|| Question::new(&resolver, context.control(), &self.question));
        let question = question.transpose()?;
        let picks = match &question {
            Some(question) => self.picks_for_question(context, &resolver, question, limit(QUESTION_SYMBOLS))?,
            None => self.picks_for_report(context, &resolver, limit(REPORT_SYMBOLS))?,
        };
        let best: Vec<_> = picks.iter().map(|pick| pick.symbol).collect();

        let places: Vec<_> = best.iter().copied().map(Place::Symbol).collect();
        let nodes = Node::signed(context, view, &places)?;
        let symbols: Vec<_> = picks.into_iter().zip(nodes).map(|(pick, node)| pick.described(node)).collect();
        let visits = if question.is_some() { QUESTION_VISITS } else { REPORT_VISITS };
        let chains = chains_between(Graph::new(&resolver, context.control()), &best[..best.len().min(CHAINED)], visits);
        let mut notes = all_notes(context, view);
        notes.retain(|one| {
            let concerns = |symbol: &Symbol| {
                one.note
                    .concerns(view.path(symbol.file), &view.interface(symbol.file).qualified_name(symbol.definition))
            };
            best.iter().any(concerns)
                || question.as_ref().is_some_and(|asked| asked.is_about(&one.note.searchable_text()))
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
    fn picks_for_question(
        &self,
        context: &Context,
        resolver: &Resolver,
        question: &Question,
        limit: usize,
    ) -> Result<Vec<Pick>> {
        let named = self.named_symbols(&Finder::new(context, resolver));
        let best = question.symbols(&survey(context, resolver.view()).ranks()?, &named, limit)?;
        let pick = |symbol| {
            let is_named = named.iter().any(|one| resolver.implementation(*one) == symbol);
            Pick { symbol, reasons: Vec::from_iter(is_named.then(|| "named".into())), words: question.words_in(symbol) }
        };
        Ok(best.into_iter().map(pick).collect())
    }

    fn picks_for_report(&self, context: &Context, resolver: &Resolver, limit: usize) -> Result<Vec<Pick>> {
        let view = resolver.view();
        let report = Report::read(view, &self.question)?;
        let handlers = handlers(&Finder::new(context, resolver), &report);
        let name = |symbol: Symbol| view.interface(symbol.file).qualified_name(symbol.definition);
        let pick = |one: Suspect| Pick { symbol: one.symbol, reasons: one.reasons(name), words: one.words };
        Ok(report.suspects(resolver, context.control(), &handlers, limit)?.into_iter().take(limit).map(pick).collect())
    }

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

impl Pick {
    fn described(self, node: Node) -> RelevantSymbol {
        let words = (!self.words.is_empty()).then(|| self.words.join(", "));
        let why = Vec::from_iter(self.reasons.into_iter().chain(words)).join("; ");
        RelevantSymbol { node, words: self.words, why }
    }
}

pub(super) fn check_question(text: &str) -> Result<()> {
    if text.contains('\0') {
        return Err(Error::usage("a question must be text, and this one holds binary data"));
    }
    check_text("a question", text, MAX_TEXT_BYTES, "keep the description and the first failure")
}

/// What serves the URLs in a report.
pub(super) fn handlers(finder: &Finder, report: &Report) -> Vec<Symbol> {
    let meanings = report.requests().into_iter().map(|request| finder.symbols(&request));
    meanings.filter(|meanings| meanings.len() <= MOST_MEANINGS).flatten().collect()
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
        let symbol = |one: &RelevantSymbol| format!("{}  [{}]", one.node.line(), one.why);
        let is_cut = self.sources.iter().any(|source| !source.omitted_lines.is_empty());
        section("best matches", self.symbols.iter().map(symbol))
            + &section("chains", self.chains.iter().map(|chain| chain_text(chain)))
            + &section("notes", self.notes.iter().map(|one| one.text.clone()))
            + &self.sources.iter().map(|source| source.text("")).collect::<String>()
            + if is_cut { "(for the lines left out: `codenav source ID`)\n" } else { "" }
            + &left_out(&self.omitted, "raise --max-bytes")
    }
}
