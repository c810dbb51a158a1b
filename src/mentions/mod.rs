//! Finds where a name is written in a way that the graph does not explain.
//!
//! There are three sources: the words of files that have no facts, the loose words of code files, and the sites and
//! imports that lead nowhere for sure. Postings name the files for each, and no other file is opened. Comments,
//! definitions, locals, proven external uses and what resolves to a symbol are no mentions.

mod code;
mod labels;
mod properties;
mod shape;
mod writers;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::error::Result;
use crate::index::{TextFile, View};
use crate::model::{FileId, Marks, SiteId, Symbol, occurrences};
use crate::project::{other_files, paths};
use crate::resolve::Resolver;
pub(crate) use properties::of_properties;
use shape::{Page, Shape};
pub(crate) use writers::Writers;

/// How much a mention looks like a use.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MentionClass {
    /// Shaped like a call, a member, a key or a quoted name.
    Use,
    /// Any other word in code, a template, a script or configuration.
    Other,
    /// In documentation.
    Prose,
}

/// A line that has a name where the graph does not explain it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Mention<'v> {
    pub name: String,
    /// Relative to the project.
    pub path: &'v str,
    /// The site that it is, if it is one.
    pub site: Option<(FileId, SiteId)>,
    pub line: u32,
    /// In bytes from the start of the line, counted from 0.
    pub column: u32,
    /// The line, trimmed; of a long one, the part around the name.
    pub text: Arc<str>,
    pub class: MentionClass,
    shape: Shape,
    /// Its file also names what the symbol belongs to.
    has_context: bool,
}

/// What is looked for.
struct Subject<'s> {
    name: &'s str,
    symbol: Option<Symbol>,
    /// The symbols whose edges count for it.
    kin: Vec<Symbol>,
    /// Other definitions of its name in its scope. Which of them holds can depend on the order in which they run.
    redefinitions: Vec<Symbol>,
    /// Its type.
    owner: Option<Symbol>,
}

/// The mentions of each symbol, the most telling first. A constructor is mentioned by the name of its class.
///
/// The doubts of [`Resolver::incoming`] are among them, and so are the sites that only a guess gives to a namesake.
pub(crate) fn of_symbols<'v>(resolver: &Resolver<'v>, symbols: &[Symbol]) -> Result<Vec<Vec<Mention<'v>>>> {
    beside_edges(resolver, symbols, [])
}

/// [`of_symbols`], for one who has the file, line and column of their exact edges: those are not resolved again.
pub(crate) fn beside_edges<'v>(
    resolver: &Resolver<'v>,
    symbols: &[Symbol],
    exact: impl IntoIterator<Item = (FileId, u32, u32)>,
) -> Result<Vec<Vec<Mention<'v>>>> {
    let subjects: Vec<_> = symbols.par_iter().map(|symbol| Subject::of_symbol(resolver, *symbol)).collect();
    let lists = find(resolver, &subjects, exact.into_iter().collect())?.into_iter();
    let with_properties = lists.zip(of_properties(resolver, resolver.view(), symbols)?);
    Ok(with_properties.map(|(own, more)| if more.is_empty() { own } else { merged([own, more].concat()) }).collect())
}

/// The mentions of each name, which no symbol need have, the most telling first.
pub(crate) fn of_names<'v>(resolver: &Resolver<'v>, names: &[impl AsRef<str>]) -> Result<Vec<Vec<Mention<'v>>>> {
    of_departed(resolver, &Vec::from_iter(names.iter().map(|name| (name.as_ref(), None))))
}

/// [`of_names`], for names that a type may have had as members.
pub(crate) fn of_departed<'v>(
    resolver: &Resolver<'v>,
    names: &[(&str, Option<Symbol>)],
) -> Result<Vec<Vec<Mention<'v>>>> {
    let subject = |&(name, owner)| Subject { name, symbol: None, kin: Vec::new(), redefinitions: Vec::new(), owner };
    find(resolver, &names.iter().map(subject).collect::<Vec<_>>(), Places::default())
}

/// Joins lists of mentions into one, the most telling first, with each line of a name once.
pub(crate) fn merged<'v>(mentions: impl IntoIterator<Item = Mention<'v>>) -> Vec<Mention<'v>> {
    let mut mentions: Vec<_> = mentions.into_iter().collect();
    mentions.sort_by(|left, right| (left.place(), left.rank()).cmp(&(right.place(), right.rank())));
    mentions.dedup_by(|later, first| later.place() == first.place());
    mentions.sort_by_key(Mention::rank);
    mentions
}

impl Mention<'_> {
    fn place(&self) -> (&str, u32, &str) {
        (self.path, self.line, &self.name)
    }

    fn rank(&self) -> (MentionClass, bool, Shape) {
        (self.class, !self.has_context, self.shape)
    }
}

impl<'v> Subject<'v> {
    fn of_symbol(resolver: &Resolver<'v>, asked: Symbol) -> Self {
        let view = resolver.view();
        let owner = resolver.owner(asked);
        let class = owner.filter(|_| view.definition(asked).marks.contains(Marks::CONSTRUCTOR));
        let (symbol, owner) = class.map_or((asked, owner), |class| (class, None));
        let mut kin = resolver.overridden(symbol);
        kin.extend([asked, symbol, resolver.implementation(symbol)]);
        let mut redefinitions = redefinitions(resolver, symbol);
        redefinitions.retain(|other| !kin.contains(other));
        Self { name: &view.definition(symbol).name, symbol: Some(symbol), kin, redefinitions, owner }
    }
}

fn redefinitions(resolver: &Resolver<'_>, symbol: Symbol) -> Vec<Symbol> {
    let view = resolver.view();
    let (own, settings) = (view.definition(symbol), &view.language(symbol.file).settings);
    let takes_its_place = |other: &Symbol| {
        let other = view.definition(*other);
        // Where naming a function calls it, an attribute and a method are used alike.
        let is_used_alike =
            other.kind == own.kind || (settings.bare_calls && other.kind.is_type() == own.kind.is_type());
        (other.scope, other.space, other.marks & Marks::STATIC) == (own.scope, own.space, own.marks & Marks::STATIC)
            && is_used_alike
    };
    let beside = resolver.namesakes_in_file(symbol);
    if settings.overloads { Vec::new() } else { beside.filter(takes_its_place).collect() }
}

fn find<'v>(resolver: &Resolver<'v>, subjects: &[Subject<'_>], settled: Places) -> Result<Vec<Vec<Mention<'v>>>> {
    let view = resolver.view();
    let mut by_name = BTreeMap::<&str, Vec<usize>>::new();
    for (position, subject) in subjects.iter().enumerate() {
        by_name.entry(subject.name).or_default().push(position);
    }
    let (mut in_code, mut in_text) = (BTreeMap::<_, Vec<&str>>::new(), BTreeMap::<_, Vec<&str>>::new());
    let mut loosely_written = BTreeMap::new();
    for name in by_name.keys().copied() {
        let Writers { code, loose, texts } = Writers::of(view, name);
        loosely_written.insert(name, loose);
        code.into_iter().for_each(|file| in_code.entry(file).or_default().push(name));
        texts.into_iter().for_each(|file| in_text.entry(file).or_default().push(name));
    }

    let search = Search { resolver, subjects, by_name, loosely_written, settled };
    let from_code = in_code.into_par_iter().map(|(file, names)| search.in_code(file, &names));
    let from_text = in_text.into_par_iter().map(|(file, names)| Ok(search.in_text(&view.text_files()[file], &names)));
    let mut lists = vec![Vec::new(); subjects.len()];
    for (subject, mention) in from_code.chain(from_text).collect::<Result<Vec<_>>>()?.into_iter().flatten() {
        lists[subject].push(mention);
    }
    Ok(lists.into_iter().map(merged).collect())
}

struct Search<'a, 'v> {
    resolver: &'a Resolver<'v>,
    subjects: &'a [Subject<'a>],
    /// Positions in `subjects`.
    by_name: BTreeMap<&'a str, Vec<usize>>,
    /// The code files that may have each name among their loose words.
    loosely_written: BTreeMap<&'a str, BTreeSet<FileId>>,
    /// The sites that are known to be exact edges.
    settled: Places,
}

/// Files, lines and columns.
type Places = FxHashSet<(FileId, u32, u32)>;

/// Mentions, each with the position of its subject.
type Findings<'v> = Vec<(usize, Mention<'v>)>;

impl<'v> Search<'_, 'v> {
    fn in_text(&self, file: &'v TextFile, names: &[&str]) -> Findings<'v> {
        let (view, path) = (self.resolver.view(), file.path());
        let text = view.read(file);
        let page = Page::new(path, &text, other_files::is_prose(path));
        let comment = line_comment(view, path);
        let mut findings = Findings::new();
        for name in names {
            let mut found: Vec<_> = occurrences(&text, name).map(|at| page.mention(name, at)).collect();
            found.retain(|mention| comment.is_none_or(|opener| !mention.text.starts_with(opener)));
            for subject in &self.by_name[name] {
                self.credit(*subject, found.iter(), &text, &mut findings);
            }
        }
        findings
    }

    /// Adds the mentions that one file, with this text, has of a subject.
    fn credit<'m>(
        &self,
        subject: usize,
        mentions: impl Iterator<Item = &'m Mention<'v>>,
        text: &str,
        findings: &mut Findings<'v>,
    ) where
        'v: 'm,
    {
        let mut mentions = mentions.peekable();
        let owner = self.subjects[subject].owner.filter(|_| mentions.peek().is_some());
        let has_context =
            owner.is_some_and(|owner| names_in_any_case(text, &self.resolver.view().definition(owner).name));
        findings.extend(mentions.map(|mention| (subject, Mention { has_context, ..mention.clone() })));
    }
}

/// A template has a `cart` where the code has a `Cart`.
fn names_in_any_case(text: &str, name: &str) -> bool {
    [name, &name.to_lowercase()].iter().any(|name| occurrences(text, name).next().is_some())
}

/// A code file that was skipped has its language's comments.
fn line_comment<'v>(view: &'v View, path: &str) -> Option<&'v str> {
    let language = view.languages().for_name(paths::split(path).1).map(|id| view.languages().get(id));
    language.and_then(|language| language.settings.line_comment.as_deref()).or_else(|| other_files::line_comment(path))
}
