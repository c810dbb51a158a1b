//! `callers`: call sites with their text, so that nothing is left to grep for.

mod text;

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::CodeNode;
use super::lists::{DEFAULT_LIMIT, each_match, shares};
use crate::commands::shared::{Finder, Lines, Mentions, SHOWN_MENTIONS, is_default, positive, view_for_names};
use crate::commands::{Context, FilePath, Labels, Request, SymbolRecord};
use crate::error::Result;
use crate::graph::outside::{OutsideCaller, outside_caller};
use crate::graph::walk::{Arrivals, Edge, Graph, Node};
use crate::index::View;
use crate::mentions::{self, MentionClass};
use crate::model::{Certainty, FileId, Kinds, Marks, ReferenceKind, Symbol};
use crate::resolve::{Reference, Resolver};

/// `routes` lists the rest.
const MOST_ROUTES: usize = 8;

/// Asks where symbols are called.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CallersRequest {
    /// Symbols, like total, Cart.total, shop/cart.py:Cart.total or shop/cart.py:42
    #[arg(value_name = "NAME", required = true)]
    pub names: Vec<String>,
    /// List these kinds of reference: call, inh (subtypes), par, ref, ret, str [default: call]
    #[arg(long, value_name = "KIND", num_args = 1..)]
    pub kind: Vec<ReferenceKind>,
    /// The most sites to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
    /// How many mentions the text shows: places with the name that the graph does not explain
    #[arg(long, value_name = "N", default_value_t = SHOWN_MENTIONS)]
    pub mentions: usize,
}

/// The callers of each symbol that the names match.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct CallersAnswer {
    /// One for each symbol.
    pub results: Vec<Callers>,
    /// How many more symbols match.
    #[serde(skip_serializing_if = "is_default")]
    pub omitted_matches: usize,
    /// Sites of the same names that stayed ambiguous or unresolved, and so may mean one of these symbols.
    pub unresolved: Vec<CallSite>,
    /// How many more of those there are.
    pub omitted_unresolved: usize,
    /// Where else the names are written, and what went unread.
    #[serde(flatten)]
    pub mentions: Mentions,
    #[serde(skip)]
    lists_calls: bool,
    #[serde(skip)]
    shown_mentions: usize,
}

/// The sites that lead to one symbol, a line each, grouped by caller.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Callers {
    /// The symbol.
    pub symbol: SymbolRecord,
    /// Whether it is run from outside the code, so that not all its callers can be traced.
    #[serde(skip_serializing_if = "is_default")]
    pub entry_point: bool,
    /// The requests that it handles, like `GET /items/{id}`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub routes: Vec<String>,
    /// The sites that name it. For a constructor, also those that call its class.
    pub callers: Vec<CallSite>,
    /// How many more of those there are.
    pub omitted_callers: usize,
    /// The sites that name a method which it overrides or implements, or a class whose hook it is, and so may reach it.
    pub through_overrides: Vec<CallSite>,
    /// How many more of those there are.
    pub omitted_through_overrides: usize,
    /// The methods that it overrides and that this answer has too. Their callers may reach it, and are not repeated.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub see_also: Vec<SymbolRecord>,
    /// How many of the answer's unresolved sites may mean it.
    pub unresolved: usize,
    /// How many references to it, or perhaps to it, are of kinds that were not asked for.
    pub other_references: usize,
    /// Their kinds.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub other_kinds: Vec<ReferenceKind>,
    /// Unless kinds were asked for: all the other references if it is never called, or else those that look like calls.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub references: Vec<CallSite>,
    /// How many more of those there are.
    #[serde(skip_serializing_if = "is_default")]
    pub omitted_references: usize,
    /// What may call it from outside the project, if nothing inside is seen to.
    #[serde(skip_serializing_if = "Option::is_none")]
    outside_caller: Option<OutsideCaller>,
    #[serde(skip)]
    is_mentioned: bool,
}

/// A line that calls a symbol, or refers to it in another way.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct CallSite {
    /// What the line belongs to.
    pub caller: CodeNode,
    /// Its file.
    pub path: FilePath,
    /// Its number.
    pub line: u32,
    /// The section of the file that the line is in, like `cell 3`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub section: Option<String>,
    /// Its text, trimmed; clipped if it is very long.
    pub text: String,
    /// What the reference is.
    #[serde(flatten)]
    pub labels: Labels,
    /// The qualified name of the overridden method that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub through: Option<String>,
}

/// A line to list, before its text is read.
#[derive(Clone, Copy)]
struct Site {
    from: Node,
    file: FileId,
    line: u32,
    column: u32,
    kinds: Kinds,
    certainty: Certainty,
    through: Option<Symbol>,
}

impl Default for CallersRequest {
    fn default() -> Self {
        Self { names: Vec::new(), kind: Vec::new(), limit: DEFAULT_LIMIT, mentions: SHOWN_MENTIONS }
    }
}

impl Request for CallersRequest {
    type Answer = CallersAnswer;

    fn run(&self, context: &Context) -> Result<CallersAnswer> {
        let mut room = positive("--limit", self.limit)?;
        let view = view_for_names(context, &self.names)?;
        let resolver = Resolver::new(&view);
        let (symbols, omitted_matches) = each_match(&Finder::new(context, &resolver), &resolver, &self.names, room)?;
        let calls = Kinds::of(ReferenceKind::Call);
        let wanted = if self.kind.is_empty() { calls } else { self.kind.iter().copied().collect() };

        let (mut direct, mut possible, mut doubtful, mut results) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut instead, mut listed_lines) = (Vec::new(), BTreeSet::new());
        let all = Graph::new(&resolver, context.control()).through_overrides().incoming(&symbols);
        let edges = all.iter().flat_map(|arrivals| &arrivals.edges).filter_map(Edge::exact_place);
        let mentioned = mentions::beside_edges(&resolver, &symbols, edges)?;
        for ((symbol, Arrivals { edges, doubts }), mentions) in symbols.iter().zip(all).zip(&mentioned) {
            let sites = edges.iter().map(Site::of_edge).chain(doubts.iter().map(Site::of_doubt));
            let (listed, mut others): (Vec<_>, Vec<_>) = sites.partition(|site| !(site.kinds & wanted).is_empty());
            let references =
                if self.kind.is_empty() { telling_references(&view, *symbol, &listed, &others)? } else { Vec::new() };
            listed_lines.extend(listed.iter().chain(&references).map(|site| (view.path(site.file), site.line)));
            instead.push(references);
            let (edges, doubts): (Vec<_>, Vec<_>) = listed.into_iter().partition(Site::is_edge);
            let (own, inherited): (_, Vec<_>) = edges.into_iter().partition(|site| site.through.is_none());
            let is_listed = |method: &Symbol| symbols.contains(method);
            let overridden: BTreeSet<_> = inherited.iter().filter_map(|site| site.through.filter(is_listed)).collect();
            let inherited =
                inherited.into_iter().filter(|site| !site.through.as_ref().is_some_and(is_listed)).collect();
            direct.push(by_line(own));
            possible.push(by_line(inherited));
            // References that may mean anything are no news beside real calls.
            others.retain(|site| site.is_edge() || direct.last().is_some_and(Vec::is_empty));
            let is_uncalled = direct.last().is_some_and(Vec::is_empty)
                && view.definition(*symbol).kind.is_function()
                && !resolver.marks(*symbol).intersects(Marks::CONSTRUCTOR | Marks::ENTRY);
            results.push(Callers {
                symbol: SymbolRecord::new(context, &view, *symbol),
                entry_point: resolver.marks(*symbol).contains(Marks::ENTRY),
                routes: resolver
                    .routes_to(*symbol)
                    .iter()
                    .take(MOST_ROUTES)
                    .map(|route| format!("{} {}", route.method(), route.url))
                    .collect(),
                callers: Vec::new(),
                omitted_callers: 0,
                through_overrides: Vec::new(),
                omitted_through_overrides: 0,
                see_also: overridden.into_iter().map(|method| SymbolRecord::new(context, &view, method)).collect(),
                unresolved: by_line(doubts.clone()).len(),
                other_references: others.len(),
                other_kinds: others.iter().fold(Kinds::NONE, |all, site| all | site.kinds).iter().collect(),
                references: Vec::new(),
                omitted_references: 0,
                outside_caller: is_uncalled.then(|| outside_caller(&resolver, *symbol)).flatten(),
                is_mentioned: mentions.iter().any(|mention| mention.class != MentionClass::Prose),
            });
            doubtful.extend(doubts);
        }

        let (doubtful, read) = (by_line(doubtful), |sites: &[Site], share| read_sites(context, &view, sites, share));
        for ((result, sites), share) in
            results.iter_mut().zip(&direct).zip(shares(direct.iter().map(Vec::len), &mut room))
        {
            (result.callers, result.omitted_callers) = read(sites, share)?;
        }
        for ((result, sites), share) in
            results.iter_mut().zip(&possible).zip(shares(possible.iter().map(Vec::len), &mut room))
        {
            (result.through_overrides, result.omitted_through_overrides) = read(sites, share)?;
        }
        let (unresolved, omitted_unresolved) = read(&doubtful, room)?;
        room -= unresolved.len();
        for ((result, sites), share) in
            results.iter_mut().zip(&instead).zip(shares(instead.iter().map(Vec::len), &mut room))
        {
            (result.references, result.omitted_references) = read(sites, share)?;
        }
        let unlisted =
            mentioned.into_iter().flatten().filter(|mention| !listed_lines.contains(&(mention.path, mention.line)));
        Ok(CallersAnswer {
            results,
            omitted_matches,
            unresolved,
            omitted_unresolved,
            mentions: Mentions::new(context, &view, unlisted, self.limit.max(self.mentions)),
            lists_calls: wanted == calls,
            shown_mentions: self.mentions,
        })
    }
}

impl Site {
    fn of_edge(edge: &Edge) -> Self {
        let Edge { from, file, line, column, kinds, through, .. } = *edge;
        let certainty = if edge.is_likely { Certainty::Likely } else { Certainty::Exact };
        Self { from, file, line, column, kinds, certainty, through }
    }

    fn of_doubt(doubt: &Reference<'_>) -> Self {
        let Reference { file, line, column, kinds, .. } = *doubt;
        Self {
            from: Node::holding(doubt),
            file,
            line,
            column,
            kinds,
            certainty: doubt.resolution.certainty(),
            through: None,
        }
    }

    fn is_edge(&self) -> bool {
        self.certainty <= Certainty::Likely
    }
}

/// The other references that are worth listing beside the calls: all if there are none. Otherwise those that are
/// written as calls, as a macro is where the parser takes it for a declaration.
fn telling_references(view: &View, symbol: Symbol, calls: &[Site], others: &[Site]) -> Result<Vec<Site>> {
    let (definition, edges) = (view.definition(symbol), others.iter().copied().filter(Site::is_edge));
    if !calls.iter().any(Site::is_edge) {
        return Ok(by_line(edges.collect()));
    }
    let is_callable = definition.signature.is_some() && !definition.kind.is_type();
    // A function of several clauses repeats its name in each.
    let is_from_outside = |site: &Site| site.from != Node::Symbol(symbol);
    let (edges, mut telling): (Vec<_>, _) =
        (edges.filter(|site| is_callable && is_from_outside(site)).collect(), Vec::new());
    for in_file in edges.chunk_by(|left, right| left.file == right.file) {
        let text = view.text(in_file[0].file)?;
        let lines = Lines::new(&text);
        let after = |site: &Site| lines.line(site.line).get(site.column as usize..)?.strip_prefix(&definition.name);
        telling.extend(in_file.iter().filter(|site| after(site).is_some_and(|after| after.starts_with('('))));
    }
    Ok(by_line(telling))
}

/// One site for each line of each caller, in the order of the callers.
fn by_line(sites: Vec<Site>) -> Vec<Site> {
    let mut lines = BTreeMap::new();
    for site in sites {
        let merged = lines.entry((site.file, site.from.symbol(), site.line)).or_insert(site);
        merged.kinds |= site.kinds;
        merged.certainty = merged.certainty.min(site.certainty);
    }
    lines.into_values().collect()
}

/// The first `share` sites with their text, and how many are left.
fn read_sites(context: &Context, view: &View, sites: &[Site], share: usize) -> Result<(Vec<CallSite>, usize)> {
    let (shown, rest) = sites.split_at(share.min(sites.len()));
    let mut read = Vec::new();
    for in_file in shown.chunk_by(|left, right| left.file == right.file) {
        let text = view.text(in_file[0].file)?;
        let lines = Lines::new(&text);
        read.extend(in_file.iter().map(|site| CallSite {
            caller: CodeNode::new(context, view, site.from),
            path: context.path(view.path(site.file)),
            line: site.line,
            section: view.interface(site.file).section_at(site.line),
            text: lines.quote(site.line, site.column),
            labels: Labels::new(site.kinds, site.certainty),
            through: site.through.map(|method| view.interface(method.file).qualified_name(method.definition)),
        }));
    }
    Ok((read, rest.len()))
}
