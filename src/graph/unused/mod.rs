//! Finds what no entry point reaches.
//!
//! Whatever might be a use counts as one, so that what is left can be deleted. Besides the edges, symbols are tied to
//! what runs them unnamed (`ties`), and a mention is a use by the code that it stands in (`mentioned`). Use spreads from
//! the entry points (`entries`), on to what outside code may call (`presumed`) and what must be found without a name
//! (`unnamed`), and once more from the tests.

mod entries;
mod libraries;
mod mentioned;
mod presumed;
mod ties;
mod unnamed;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use super::walk::Node;
use super::whole::WholeGraph;
use crate::error::Result;
use crate::index::{TestCode, View, file_globs};
use crate::model::{FileId, Marks, Symbol};
use crate::project::Workspace;
use crate::resolve::{Resolver, Route};
use entries::Entries;
use libraries::Libraries;

/// How far into a file, in bytes, a tool says that it wrote it.
const HEADER_BYTES: u32 = 2048;
static GENERATED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)[@<](?:auto-?)?generated|do not (?:edit|modify)").expect("the pattern is valid"));

pub(crate) struct Findings {
    /// What lies inside another finding is left out of both.
    pub unused: Vec<Symbol>,
    pub only_tests: Vec<Symbol>,
    /// What nothing in the project is seen to use, though something may.
    pub perhaps_used: Vec<Symbol>,
    /// The files that make folders libraries.
    pub libraries: BTreeSet<String>,
}

/// What can be in use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Item {
    /// All that is outside the code: users, frameworks, files of other kinds.
    Outside,
    Tests,
    Symbol(Symbol),
    /// A member that is in use once its type is.
    IfOwnerIs(Symbol),
    /// All that a file exports.
    Exports(FileId),
}

/// While the first is in use, so is the second.
type Tie = (Item, Item);

struct Analysis<'a, 'v> {
    resolver: &'a Resolver<'v>,
    view: &'v View,
    graph: &'a WholeGraph,
    tests: TestCode<'a>,
}

#[derive(Default)]
struct Spread {
    ties: FxHashMap<Item, Vec<Item>>,
    in_use: FxHashSet<Item>,
}

/// Without `keeps_public`, the public names of libraries are no entry points.
pub(crate) fn find(
    resolver: &Resolver<'_>,
    graph: &WholeGraph,
    workspace: &Workspace,
    keeps_public: bool,
) -> Result<Findings> {
    let view = resolver.view();
    let analysis = Analysis { resolver, view, graph, tests: resolver.test_code() };
    let libraries = if keeps_public { Libraries::find(view, workspace) } else { Libraries::default() };
    let entries = Entries::new(&analysis, &libraries);
    let files: Vec<_> = view.files().collect();
    let ties_of = |file: &FileId| [analysis.ties_in(*file), entries.ties_in(*file)].concat();
    let mut spread = Spread::default();
    spread.add(files.par_iter().flat_map_iter(ties_of).collect());
    let served = |route: Route<'_>| Some((analysis.user(Node::File(route.file)), Item::Symbol(route.handler?)));
    spread.add(resolver.routes().into_iter().filter_map(served).collect());

    spread.anew(resolver);
    let mut suspects = analysis.suspects(&mut spread)?;
    spread.add(analysis.mention_ties(&suspects)?);
    spread.anew(resolver);
    suspects.retain(|symbol| !spread.has(*symbol));

    let mut perhaps_used = Vec::new();
    spread.add(analysis.presumed_ties(&suspects));
    spread.add(analysis.joined_word_ties(&suspects)?);
    spread.add(analysis.tag_ties(&suspects)?);
    loop {
        spread.anew(resolver);
        perhaps_used.extend(suspects.extract_if(.., |symbol| spread.has(*symbol)));
        // Each tie leads from what is in use to what is not, so this ends.
        let ties = analysis.unnamed_ties(&suspects, &spread);
        if ties.is_empty() {
            break;
        }
        spread.add(ties);
    }
    spread.from(Item::Tests, resolver);

    let (tested, unused): (Vec<_>, Vec<_>) = suspects.into_iter().partition(|symbol| spread.has(*symbol));
    Ok(Findings {
        unused: analysis.outermost(unused),
        only_tests: analysis.outermost(tested),
        perhaps_used: analysis.outermost(perhaps_used),
        libraries: libraries.markers(),
    })
}

impl Spread {
    fn add(&mut self, ties: Vec<Tie>) {
        ties.into_iter().for_each(|(from, to)| self.ties.entry(from).or_default().push(to));
    }

    fn has(&self, symbol: Symbol) -> bool {
        self.in_use.contains(&Item::Symbol(symbol))
    }

    /// Takes in the ties that were added since.
    fn anew(&mut self, resolver: &Resolver<'_>) {
        self.in_use.clear();
        self.from(Item::Outside, resolver);
    }

    fn from(&mut self, start: Item, resolver: &Resolver<'_>) {
        let mut open = vec![start];
        while let Some(item) = open.pop() {
            if !self.in_use.insert(item) {
                continue;
            }
            open.extend(self.ties.get(&item).into_iter().flatten());
            if let Item::IfOwnerIs(member) = item {
                match resolver.owner(member).filter(|owner| !self.has(*owner)) {
                    Some(owner) => self.ties.entry(Item::Symbol(owner)).or_default().push(Item::Symbol(member)),
                    None => open.push(Item::Symbol(member)),
                }
            }
        }
    }
}

impl Analysis<'_, '_> {
    /// Code outside symbols runs when its file is loaded, and any file may be.
    fn user(&self, node: Node) -> Item {
        match node {
            Node::Symbol(symbol) => Item::Symbol(symbol),
            Node::File(file) if self.tests.has_file(file) => Item::Tests,
            Node::File(_) => Item::Outside,
        }
    }

    /// The symbols that could be listed and are not in use so far. What a tool wrote is not for anyone to delete.
    fn suspects(&self, spread: &mut Spread) -> Result<Vec<Symbol>> {
        let (view, mut suspects) = (self.view, Vec::new());
        let conventions = view.languages().all().flat_map(|language| &language.settings.entry_points.data_files);
        let data = file_globs(&Vec::from_iter(conventions.cloned()));
        for file in view.files().filter(|file| !data.is_match(view.path(*file))) {
            let is_open = |symbol: &Symbol| {
                !spread.has(*symbol) && !self.tests.has_symbol(*symbol) && !self.is_part_of_holder(*symbol)
            };
            let open: Vec<_> = symbols_in(view, file).filter(is_open).collect();
            if !open.is_empty() && is_generated(view, file)? {
                spread.add(open.into_iter().map(|symbol| (Item::Outside, Item::Symbol(symbol))).collect());
            } else {
                suspects.extend(open);
            }
        }
        Ok(suspects)
    }

    fn can_be_listed(&self, symbol: Symbol) -> bool {
        let is_prototype =
            self.view.definition(symbol).marks.contains(Marks::DECLARATION) && self.resolver.owner(symbol).is_none();
        !is_prototype && self.resolver.implementation(symbol) == symbol
    }

    fn outermost(&self, mut symbols: Vec<Symbol>) -> Vec<Symbol> {
        let all: FxHashSet<_> = symbols.iter().copied().collect();
        symbols
            .retain(|symbol| self.can_be_listed(*symbol) && !self.holders(*symbol).any(|holder| all.contains(&holder)));
        symbols
    }
}

fn is_generated(view: &View, file: FileId) -> Result<bool> {
    let text = view.text(file)?;
    let mut header = view.body(file).comments.iter().take_while(|comment| comment.start < HEADER_BYTES);
    Ok(header.any(|comment| GENERATED.is_match(comment.of(&text))))
}

/// The same for a name in snake case and in camel case.
fn folded(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn symbols_in(view: &View, file: FileId) -> impl Iterator<Item = Symbol> + use<> {
    view.interface(file).definition_ids().map(move |definition| Symbol { file, definition })
}
