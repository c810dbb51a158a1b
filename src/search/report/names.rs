//! What a report points at outright: symbols, types and files by name, stack frames and the handlers of URLs.

use rusqlite::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::evidence::{Evidence, Feature};
use super::frames::Locator;
use super::reading::{Report, Zone, spelled_as_code};
use crate::index::{TestCode, View};
use crate::model::{FileId, Symbol};
use crate::project::paths;
use crate::search::bodies::Token;
use crate::search::lexicon::Lexicon;
use crate::search::words::identifiers;

/// Of each kind of name, only the first so many are looked for.
const MOST_NAMES: usize = 400;
/// No module's name has more parts.
const DEEPEST_MODULE: usize = 8;

const SAID: &[Zone] = &[Zone::Title, Zone::Prose];
const WRITTEN: &[Zone] = &[Zone::Title, Zone::Prose, Zone::Code];

#[derive(Default)]
pub(super) struct Names {
    symbols: FxHashMap<Symbol, Evidence>,
    files: FxHashMap<FileId, f32>,
    /// The innermost first.
    pub frames: Vec<Symbol>,
}

impl Names {
    pub fn find(
        report: &Report,
        view: &View,
        lexicon: &Lexicon,
        tests: &TestCode,
        handlers: &[Symbol],
    ) -> Result<Self> {
        let (mut names, locator) = (Self::default(), Locator::new(view));
        names.add_symbols(report, lexicon, tests)?;
        names.add_frames(report, lexicon, &locator, tests)?;
        names.add_files(report, view, &locator);
        for handler in handlers {
            names.raise(*handler, Feature::Named, 1.0);
            names.raise(*handler, Feature::NamedWithOwner, 1.0);
        }
        Ok(names)
    }

    pub fn has(&self, symbol: Symbol) -> bool {
        self.symbols.contains_key(&symbol)
    }

    pub fn evidence(&self, symbol: Symbol) -> Evidence {
        let mut evidence = self.symbols.get(&symbol).copied().unwrap_or_default();
        evidence[Feature::FileNamed] = self.files.get(&symbol.file).copied().unwrap_or_default();
        evidence
    }

    fn raise(&mut self, symbol: Symbol, feature: Feature, value: f32) {
        self.symbols.entry(symbol).or_default().raise(feature, value);
    }

    fn add_symbols(&mut self, report: &Report, lexicon: &Lexicon, tests: &TestCode) -> Result<()> {
        let holders = |token| lexicon.holders(token).map(|all| Vec::from_iter(all.into_iter().map(|(one, _)| one)));
        let in_title = first_names(report.lines(&[Zone::Title]).flat_map(identifiers));
        let mut members = FxHashSet::default();
        for name in first_names(report.lines(WRITTEN).flat_map(identifiers)) {
            let found = holders(Token::owner(name))?;
            if in_title.contains(&name) {
                let files = found.chunk_by(|left, right| left.file == right.file);
                let share = share_of(files.filter(|members| !tests.has_file(members[0].file)).count());
                found.iter().for_each(|member| self.raise(*member, Feature::OwnerInTitle, share));
            }
            members.extend(found);
        }
        let in_prose = first_names(report.lines(SAID).flat_map(spelled_as_code));
        for name in first_names(report.lines(WRITTEN).flat_map(spelled_as_code)) {
            let found = holders(Token::name(name))?;
            if in_prose.contains(&name) {
                let share = share_of(found.iter().filter(|symbol| !tests.has_file(symbol.file)).count());
                found.iter().for_each(|symbol| self.raise(*symbol, Feature::Named, share));
            }
            for member in found.into_iter().filter(|symbol| members.contains(symbol)) {
                self.raise(member, Feature::NamedWithOwner, 1.0);
            }
        }
        Ok(())
    }

    /// Frames outside the project, or in tests, take nothing from those after them.
    fn add_frames(&mut self, report: &Report, lexicon: &Lexicon, locator: &Locator, tests: &TestCode) -> Result<()> {
        let mut depth = 1.0;
        for frame in &report.frames {
            let mut symbols = locator.symbols(lexicon, frame)?;
            symbols.retain(|symbol| !self.frames.contains(symbol));
            symbols.iter().for_each(|symbol| self.raise(*symbol, Feature::Frame, 1.0 / depth));
            depth += f32::from(symbols.iter().any(|symbol| !tests.has_symbol(*symbol)));
            self.frames.extend(symbols);
        }
        Ok(())
    }

    /// A file counts by its whole name, or by its folder and its name in a path or a dotted module.
    fn add_files(&mut self, report: &Report, view: &View, locator: &Locator) {
        let is_in_path = |letter: char| letter.is_alphanumeric() || "_-./\\".contains(letter);
        let chunks = report.lines(WRITTEN).flat_map(|line| line.split(|letter| !is_in_path(letter)));
        for chunk in
            first_names(chunks.map(|chunk| chunk.trim_end_matches('.')).filter(|chunk| chunk.contains(['.', '/'])))
        {
            let path = chunk.replace('\\', "/");
            let (mut files, _) = locator.files(&path);
            files.retain(|file| paths::split(view.path(*file)).1 == paths::split(&path).1);
            let module = path.replace('.', "/");
            for end in module.match_indices('/').map(|(at, _)| at).chain([module.len()]).take(DEEPEST_MODULE) {
                let (modules, shared) = locator.files(&module[..end]);
                files.extend(modules.into_iter().filter(|_| shared > 1));
            }
            files.sort_unstable();
            files.dedup();
            let share = share_of(files.len());
            for file in files {
                let named = self.files.entry(file).or_default();
                *named = named.max(share);
            }
        }
    }
}

fn first_names<'r>(names: impl Iterator<Item = &'r str>) -> Vec<&'r str> {
    let mut seen = FxHashSet::default();
    names.filter(|name| seen.insert(*name)).take(MOST_NAMES).collect()
}

/// A name says less the more things have it.
fn share_of(namesakes: usize) -> f32 {
    (namesakes.max(1) as f32).sqrt().recip()
}
