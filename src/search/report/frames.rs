//! Finds a report's stack frames by each language's patterns, and the symbols that they stand for.
//!
//! A trace comes from another machine and often from another version, so a name counts for more than a line, and only
//! the end of a path counts at all.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use regex::bytes::Captures;
use rustc_hash::{FxHashMap, FxHashSet};

use super::reading::ascii;
use crate::error::{Attempt, Result};
use crate::index::View;
use crate::language::StackFrame;
use crate::model::{DefinitionId, FileId, Symbol};
use crate::project::paths;
use crate::search::bodies::{Token, bare_name, host, owner_name};
use crate::search::lexicon::Lexicon;
use crate::search::words::identifiers;

/// `src/cart.x:12` as tools print it, or `src/cart.x#L12` as links do.
const PLACE: &str = r"(?<path>[\w./\\@~-]+\.[A-Za-z]\w*)(?::|#L)(?<line>\d+)";
/// Distinct frames past this many are too far out to matter.
const MOST_FRAMES: usize = 200;
/// In identifiers. Each may cost a look-up.
const LONGEST_NAME: usize = 32;
/// A runtime may put this many words of its own after a function's name, like `func1` for a closure.
const MOST_SUFFIXES: usize = 3;
/// A bare name with more meanings than this tells nothing.
const MOST_MEANINGS: usize = 2;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Frame {
    path: Option<String>,
    line: Option<u32>,
    /// The identifiers in the function's name, qualifiers first.
    name: Vec<String>,
}

pub(super) struct Trace {
    /// The innermost first.
    pub frames: Vec<Frame>,
    /// From the start to the end of each part of the text that a language's pattern matched.
    matched: BTreeMap<usize, usize>,
}

impl Trace {
    pub fn find(view: &View, text: &str) -> Result<Self> {
        let families: BTreeSet<_> = view.files().map(|file| view.language(file).family()).collect();
        let languages = families.into_iter().flat_map(|family| view.languages().of_family(family));
        let mut trace = Self { frames: Vec::new(), matched: BTreeMap::new() };
        let (mut tried, mut by_depth) = (FxHashSet::default(), BTreeMap::new());
        for language in languages {
            for form in language.settings.stack_frames.iter().filter(|form| tried.insert(&form.pattern)) {
                let pattern =
                    StackFrame::compile(&form.pattern).attempting(|| format!("[{}]: stack_frames", language.name))?;
                for found in pattern.captures_iter(text.as_bytes()) {
                    let place = found.get_match().range();
                    if !trace.touches(place.clone()) {
                        let depth = if form.outermost_first { text.len() - place.start } else { place.start };
                        by_depth.insert(depth, Frame::new(&found));
                        trace.matched.insert(place.start, place.end);
                    }
                }
            }
        }
        let places = ascii(PLACE);
        for found in places.captures_iter(text.as_bytes()).filter(|found| !trace.touches(found.get_match().range())) {
            // A bare place above a trace is where it broke, or a frame without a name.
            by_depth.insert(found.get_match().start(), Frame::new(&found));
        }
        let mut seen = FxHashSet::default();
        trace.frames = by_depth.into_values().filter(|frame| seen.insert(frame.clone())).take(MOST_FRAMES).collect();
        Ok(trace)
    }

    pub fn touches(&self, range: Range<usize>) -> bool {
        self.matched.range(..range.end).next_back().is_some_and(|(_, end)| *end > range.start)
    }
}

impl Frame {
    fn new(found: &Captures) -> Self {
        let group = |name: &str| found.name(name).map(|group| String::from_utf8_lossy(group.as_bytes()));
        Self {
            path: group("path").map(|path| path.replace('\\', "/")),
            line: group("line").and_then(|line| line.parse().ok()),
            name: identifiers(&group("name").unwrap_or_default()).take(LONGEST_NAME).map(String::from).collect(),
        }
    }

    /// What the function may be called, the likeliest first, each with the qualifiers before it.
    fn names(&self) -> impl Iterator<Item = (&str, &[String])> {
        (0..self.name.len()).rev().take(1 + MOST_SUFFIXES).map(|at| (self.name[at].as_str(), &self.name[..at]))
    }
}

/// Finds files by the ends of their paths, and symbols by frames.
pub(super) struct Locator<'v> {
    view: &'v View,
    /// By the name of the file without its extension, since a trace may name what was compiled from it.
    files: FxHashMap<&'v str, Vec<FileId>>,
}

impl<'v> Locator<'v> {
    pub fn new(view: &'v View) -> Self {
        let mut files: FxHashMap<_, Vec<_>> = FxHashMap::default();
        view.files().for_each(|file| files.entry(bare_file_name(view.path(file))).or_default().push(file));
        Self { view, files }
    }

    /// The files whose paths end most like this one, and how many segments they share with it.
    pub fn files(&self, path: &str) -> (Vec<FileId>, usize) {
        let shared = |file: &FileId| {
            let folders = self.view.path(*file).rsplit('/').zip(path.rsplit('/')).skip(1);
            1 + folders.take_while(|(ours, theirs)| ours == theirs).count()
        };
        let namesakes = self.files.get(bare_file_name(path)).map_or(&[][..], Vec::as_slice);
        let most = namesakes.iter().map(shared).max().unwrap_or(0);
        (namesakes.iter().copied().filter(|file| shared(file) == most).collect(), most)
    }

    /// None for a frame outside the project, and several where it cannot be told which is meant.
    pub fn symbols(&self, lexicon: &Lexicon, frame: &Frame) -> rusqlite::Result<Vec<Symbol>> {
        let mut found = match &frame.path {
            Some(path) => {
                let (files, shared) = self.files(path);
                Vec::from_iter(files.into_iter().filter_map(|file| self.in_file(frame, path, file, shared)))
            }
            None => self.by_name(lexicon, frame)?,
        };
        let most = found.iter().map(|symbol| self.agreement(frame, *symbol)).max();
        found.retain(|symbol| Some(self.agreement(frame, *symbol)) == most);
        if found.len() > MOST_MEANINGS {
            found.clear();
        }
        let hosted = |one: Symbol| Symbol { definition: host(self.view.interface(one.file), one.definition), ..one };
        Ok(found.into_iter().map(hosted).collect())
    }

    fn in_file(&self, frame: &Frame, path: &str, file: FileId, shared: usize) -> Option<Symbol> {
        let (interface, own_path) = (self.view.interface(file), self.view.path(file));
        let is_compiled = paths::split(path).1 != paths::split(own_path).1;
        let line = frame.line.filter(|_| !is_compiled);
        let distance = |id: DefinitionId| {
            let definition = interface.definition(id);
            line.map_or(0, |line| {
                definition.start_line.saturating_sub(line).max(line.saturating_sub(definition.end_line))
            })
        };
        let named = frame.names().find_map(|(name, qualifiers)| {
            let is_named = |id: &DefinitionId| {
                interface.definition(*id).kind.is_function() && bare_name(&interface.definition(*id).name) == name
            };
            let has_other_owner = |id| !qualifiers.iter().any(|one| Some(one.as_str()) == owner_name(interface, id));
            interface.definition_ids().filter(is_named).min_by_key(|id| (has_other_owner(*id), distance(*id)))
        });
        // A dependency may have a file of the same name, so one segment in common needs something more.
        let is_sure = shared > 1 || !path.trim_start_matches("./").contains('/');
        let at_line =
            || interface.symbol_at_line(line?).filter(|_| is_sure || frame.name.is_empty() && !own_path.contains('/'));
        let is_confirmed = |id: &DefinitionId| is_sure || !own_path.contains('/') || distance(*id) == 0;
        let definition = named.filter(is_confirmed).or_else(at_line)?;
        Some(Symbol { file, definition })
    }

    fn by_name(&self, lexicon: &Lexicon, frame: &Frame) -> rusqlite::Result<Vec<Symbol>> {
        for (name, qualifiers) in frame.names() {
            let mut found = Vec::from_iter(lexicon.holders(Token::name(name))?.into_iter().map(|(symbol, _)| symbol));
            if let Some(qualifier) = qualifiers.last() {
                let mut members = FxHashSet::default();
                for owner in qualifiers {
                    members.extend(lexicon.holders(Token::owner(owner))?.into_iter().map(|(symbol, _)| symbol));
                }
                let is_in_module =
                    |file| identifiers(self.view.path(file)).any(|part| part.eq_ignore_ascii_case(qualifier));
                found.retain(|symbol| members.contains(symbol) || is_in_module(symbol.file));
            } else if frame.name.len() > 1 {
                break;
            }
            found.retain(|symbol| self.view.definition(*symbol).kind.is_function());
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    /// How well a symbol fits: by how much of the frame's name is in its path and name, then by being at its line.
    fn agreement(&self, frame: &Frame, symbol: Symbol) -> (usize, bool) {
        let (definition, interface) = (self.view.definition(symbol), self.view.interface(symbol.file));
        let place = format!("{} {}", self.view.path(symbol.file), interface.qualified_name(symbol.definition));
        let shared = frame.name.iter().filter(|part| identifiers(&place).any(|own| own == *part)).count();
        (shared, frame.line.is_some_and(|line| (definition.start_line..=definition.end_line).contains(&line)))
    }
}

fn bare_file_name(path: &str) -> &str {
    paths::split(path).1.split('.').next().unwrap_or_default()
}
