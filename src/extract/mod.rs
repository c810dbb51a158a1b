//! Turns one file's text into its facts, in four passes. Each reads only what those before it made.
//!
//! 1. `syntax` parses the text and runs the queries.
//! 2. `captures` joins their matches by node.
//! 3. `outline` opens scopes and declares names.
//! 4. `describe` makes a site of each name that is not a local, and builds the expressions that facts need.
//!
//! A pattern that asks what a name resolves to needs the outline, which needs the matches. So a name is first taken to be
//! what it is spelled as. If the outline says otherwise, which is rare, passes 2 and 3 run once more.

mod captures;
mod describe;
mod names;
mod outline;
mod syntax;

use captures::Captures;
use outline::{Outline, Verdict};
pub(crate) use syntax::{Analysis, analyse};

use crate::error::Result;
use crate::language::Language;
use crate::language::query::{NodeId, Question};
use crate::model::{Ask, Facts, Import};

/// `text` is decoded, with `\n` line ends. Fails if the language is unusable or parsing is past its limit.
pub(crate) fn extract(language: &Language, text: &str) -> Result<Facts> {
    let (analysis, settings) = (&analyse(language, text)?, &language.settings);
    let assumed = standing_by_spelling(analysis);
    let captures = Captures::join(analysis, &assumed);
    let outline = Outline::of(analysis, &captures, settings);
    let decided = standing_in(&outline, analysis);
    let mut facts = if decided == assumed {
        describe::describe(analysis, &captures, &outline, settings)
    } else {
        let captures = Captures::join(analysis, &decided);
        describe::describe(analysis, &captures, &Outline::of(analysis, &captures, settings), settings)
    };
    facts.interface.frameworks = imported_frameworks(language, &facts.interface.imports);
    Ok(facts)
}

/// For each match, whether the file's own names leave it standing.
pub(crate) fn standing_matches(language: &Language, analysis: &Analysis) -> Vec<bool> {
    let captures = Captures::join(analysis, &standing_by_spelling(analysis));
    standing_in(&Outline::of(analysis, &captures, &language.settings), analysis)
}

fn standing_by_spelling(analysis: &Analysis) -> Vec<bool> {
    standing(analysis, |question, node| {
        question.ask == Ask::ComesFrom || question.is_spelled(analysis.text_of(node)) != question.negated
    })
}

fn standing_in(outline: &Outline, analysis: &Analysis) -> Vec<bool> {
    standing(analysis, |question, node| outline.answer(question, node) != Verdict::No)
}

fn standing(analysis: &Analysis, holds: impl Fn(&Question, NodeId) -> bool) -> Vec<bool> {
    let matches = analysis.matches.list.iter();
    matches.map(|found| analysis.questions_of(found).all(|(question, node)| holds(question, node))).collect()
}

fn imported_frameworks(language: &Language, imports: &[Import]) -> Vec<String> {
    let paths: Vec<_> = imports.iter().map(|import| import.dotted(None)).collect();
    let packs = std::iter::once(language).chain(&language.embedded).flat_map(|language| &language.extensions);
    let imported = packs.map(|pack| &pack.framework).filter(|pack| paths.iter().any(|path| pack.is_imported_by(path)));
    imported.map(|pack| pack.name.clone()).collect()
}
