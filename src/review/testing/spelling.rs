//! Fills in a runner's templates.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::Invocation;
use super::cases::Case;
use super::stations::Station;
use crate::index::View;
use crate::model::{FileId, Symbol};
use crate::project::paths;

/// A command that is longer than this is of no use to a reader.
const MAX_COMMAND_BYTES: usize = 2000;
/// Without the dot, which matches itself as it is.
const REGEX_SIGNS: &str = r"\^$*+?()[]{}|";

pub(super) struct Speller<'s, 'v> {
    pub view: &'v View,
    pub station: &'s Station<'v>,
}

/// A case as its runner takes it.
struct Spelled {
    file: FileId,
    word: String,
}

impl Speller<'_, '_> {
    /// Tests whose names are odd or too many go by their files where the runner allows it. Then the nearest are kept.
    pub fn invocation(&self, cases: &[Case]) -> Invocation {
        let fits = |spelled: &[Spelled]| {
            self.words(spelled).iter().map(|word| word.len() + 1).sum::<usize>() <= MAX_COMMAND_BYTES
        };
        let by_file = |case: &Case| self.spell(Case::whole(case.file));
        let needs_file = |case: &&Case| case.test.or(case.suite).is_none() || self.spell(**case).is_none();
        let whole_files: FxHashSet<_> = cases.iter().filter(needs_file).map(|case| case.file).collect();
        let spell = |case: &Case| {
            whole_files.contains(&case.file).then(|| by_file(case)).flatten().or_else(|| self.spell(*case))
        };
        let mut spelled: Vec<_> = cases.iter().filter_map(spell).collect();
        if !fits(&spelled) {
            spelled = cases.iter().filter_map(|case| by_file(case).or_else(|| self.spell(*case))).collect();
        }
        let counts: Vec<_> = (1..=spelled.len()).collect();
        spelled.truncate(counts.partition_point(|count| fits(&spelled[..*count])).max(1));

        let Station { runner, folder, .. } = *self.station;
        let words = self.words(&spelled);
        let is_sound = !spelled.is_empty() && words.iter().all(|word| is_printable(word));
        let (words, named) = if is_sound { (words, spelled.len()) } else { (Vec::new(), 0) };
        let (left_out, is_from_checkout) = (cases.len() - named, runner.is_from_checkout);
        Invocation { folder: folder.to_owned(), words, left_out, is_from_checkout }
    }

    fn words(&self, spelled: &[Spelled]) -> Vec<String> {
        let Station { runner, wrapper, option, .. } = self.station;
        let tests = Vec::from_iter(BTreeSet::from_iter(spelled.iter().map(|one| one.word.as_str())));
        let files = BTreeSet::from_iter(spelled.iter().map(|one| one.file));
        let folders = files.iter().map(|file| paths::split(self.path(*file)).0);
        let folders: BTreeSet<_> =
            folders.map(|folder| if folder.is_empty() { ".".into() } else { format!("./{folder}") }).collect();
        let mut words = Vec::from_iter(wrapper.clone());
        for word in runner.command.iter().skip(words.len()) {
            match &runner.join {
                _ if word == "{folders}" => words.extend(folders.iter().cloned()),
                _ if word.contains("{files}") => {
                    let is_alone = word == "{files}";
                    let path = |file: &FileId| if is_alone { self.argument(*file) } else { self.path(*file).into() };
                    words.extend(files.iter().map(|file| word.replace("{files}", &path(file))));
                }
                _ if !word.contains("{tests}") => words.push(word.clone()),
                Some(joint) => words.push(word.replace("{tests}", &tests.join(joint))),
                None => words.extend(tests.iter().map(|test| word.replace("{tests}", test))),
            }
        }
        words.extend(option.clone());
        words
    }

    /// None if the runner cannot be asked for it.
    fn spell(&self, case: Case) -> Option<Spelled> {
        let runner = self.station.runner;
        let template = match case {
            Case { test: Some(_), .. } => runner.test.as_str(),
            Case { suite: Some(_), .. } => runner.suite.as_deref().unwrap_or(&runner.test),
            _ => runner.file_template()?,
        };
        let mut word = String::new();
        // In one pass, so that a value which looks like a placeholder stays as it is.
        for piece in template.split_inclusive('}') {
            let placeholder = piece.strip_suffix('}').and_then(|piece| piece.rsplit_once('{'));
            let Some((before, value)) = placeholder.and_then(|(before, key)| Some((before, self.value(case, key)?)))
            else {
                word.push_str(piece);
                continue;
            };
            let is_option = word.is_empty() && before.is_empty() && value.starts_with(['-', '@']);
            if is_option || !is_printable(&value) || runner.reserved.as_ref().is_some_and(|odd| odd.is_match(&value)) {
                return None;
            }
            word.push_str(before);
            for sign in value.chars() {
                word.extend((runner.regex && REGEX_SIGNS.contains(sign)).then_some('\\').into_iter().chain([sign]));
            }
        }
        let names_files = runner.command.iter().any(|word| word.contains("{files}"));
        let (path, is_named) = (self.view.path(case.file), names_files || template.contains("{path}"));
        is_literal(if is_named { path } else { paths::split(path).0 }).then_some(Spelled { file: case.file, word })
    }

    /// None for a word that is no placeholder.
    fn value(&self, case: Case, placeholder: &str) -> Option<String> {
        let path = self.path(case.file);
        let stem = paths::split(path).1.split('.').next().unwrap_or_default();
        let qualifier = self.station.runner.qualifier.as_deref().unwrap_or(".");
        let mut parts = case.suite.or(case.test).map_or_else(|| vec![stem], |symbol| self.names_down_to(symbol));
        parts.extend(case.suite.and(case.test).map(|test| self.view.definition(test).name.as_str()));
        let around = &parts[..parts.len() - usize::from(case.test.is_some())];
        Some(match placeholder {
            "path" => self.argument(case.file),
            "module" => path.rsplit_once('.').map_or(path, |(module, _)| module).replace('/', "."),
            "name" => parts.last().copied()?.to_owned(),
            "class" => around.last().copied().unwrap_or(stem).to_owned(),
            "suite" if around.is_empty() => stem.to_owned(),
            "suite" => around.join(qualifier),
            "qualified" => parts.join(qualifier),
            "line" => {
                let here = [case.test, case.suite].into_iter().flatten().find(|symbol| symbol.file == case.file);
                here.map_or(1, |symbol| self.view.definition(symbol).start_line).to_string()
            }
            _ => return None,
        })
    }

    /// The names of what a symbol is written inside, and then its own.
    fn names_down_to(&self, symbol: Symbol) -> Vec<&str> {
        let interface = self.view.interface(symbol.file);
        let names = |link| [interface.definition(link).name.as_str()].into_iter().chain(interface.written_owner(link));
        let mut names: Vec<_> = interface.ancestry(symbol.definition).flat_map(names).collect();
        names.reverse();
        names
    }

    /// A path that a runner cannot take for an option or for a file of options.
    fn argument(&self, file: FileId) -> String {
        let path = self.path(file);
        if path.starts_with(['-', '@']) { format!("./{path}") } else { path.to_owned() }
    }

    fn path(&self, file: FileId) -> &str {
        self.view.path(file)[self.station.folder.len()..].trim_start_matches('/')
    }
}

/// A project's path may spell odd bytes with escapes, and is then not what a runner would find.
fn is_literal(path: &str) -> bool {
    is_printable(path) && paths::on_disk(Path::new(""), path) == Path::new(path)
}

/// No quoting makes a control character safe to paste into a terminal.
fn is_printable(text: &str) -> bool {
    !text.contains(char::is_control)
}
