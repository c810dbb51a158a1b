//! Guesses a member by its name alone, where nothing is known of its receiver.

use std::sync::Arc;

use crate::model::{ExpressionId, FileId, Key, Marks, Space, Symbol, Usage};
use crate::resolve::evidence::Reason;
use crate::resolve::found::{Candidate, Found, Want};
use crate::resolve::names::Symbols;
use crate::resolve::solver::{Asker, Guesses, Part};

/// A name that more files than this define says nothing about its owner, and they are not even loaded.
const MOST_DEFINING_FILES: usize = 48;

impl<'v> Guesses<'_, 'v> {
    pub fn guess_member(&mut self, receiver: ExpressionId, want: Want<'v>) -> Found<'v> {
        let world = self.world.clone();
        if world.is_library(want.from) {
            return Found::Nothing;
        }
        let roots = self.known_roots(want);
        let is_builtin = world.library_has_member(want);
        if !is_builtin
            && roots.as_ref().is_none_or(|roots| !roots.is_empty())
            && let Some(named) = self.member_by_receiver(receiver, want)
        {
            return named;
        }
        let Some(roots) = roots else { return Found::Ambiguous(Arc::default()) };
        let mut candidates: Symbols = roots.iter().copied().filter(|symbol| world.fits(*symbol, &want)).collect();
        candidates.retain(|symbol| world.may_run_together(want.from, symbol.file));
        // Where fields are never called, and methods always, the use tells them apart.
        if want.usage == Usage::Called
            && want.space == Space::Any
            && candidates.iter().any(|symbol| world.definition(*symbol).kind.is_function())
        {
            candidates.retain(|symbol| {
                !world.definition(*symbol).kind.is_value() || world.definition(*symbol).declared_type.is_some()
            });
        }
        // A method call cannot mean a function without a receiver, where the two are written differently.
        if want.space == Space::Function && world.rules(want.from).methods_take_receiver {
            candidates.retain(|symbol| world.definition(*symbol).signature.is_none() || world.takes_receiver(*symbol));
        }
        if candidates.is_empty() {
            let reason = if is_builtin { Some(Reason::NameAlone) } else { self.undefined_member(want) };
            return reason.map_or(Found::Nothing, |reason| Found::outside(want.name, reason.into()));
        }
        let all = Found::Ambiguous(candidates[..].into());
        if is_builtin {
            return all;
        }
        let is_cautious = world.rules(want.from).is_cautious();
        // What is read and not called is seldom a method.
        if is_cautious && want.usage != Usage::Called && !world.settings(want.from).bare_calls {
            candidates
                .retain(|symbol| !world.definition(*symbol).kind.is_function() || world.is(*symbol, Marks::PROPERTY));
        }
        let has_rivals = candidates.is_empty() || !self.are_one_member(&candidates);
        if has_rivals && is_cautious {
            return all;
        }
        if is_cautious && !candidates.iter().any(|symbol| world.is_in_reach(*symbol, want.from)) {
            return all;
        }
        let is_unlikely = !has_several_words(want.name) || world.is(candidates[0], Marks::INTERNAL);
        if has_rivals || (is_cautious && is_unlikely) {
            candidates.retain(|symbol| self.is_in_sight(*symbol, want.from));
        }
        if candidates.is_empty() || !self.are_one_member(&candidates) {
            return all;
        }
        if world.rules(want.from).unguessed_fields && world.definition(candidates[0]).kind.is_value() {
            return all;
        }
        candidates.retain(|symbol| self.is_worth_a_guess(*symbol, want));
        if candidates.is_empty() {
            return all;
        }
        self.guess(Reason::NameAlone);
        let candidates = candidates.into_iter().map(|symbol| Candidate { symbol, bindings: Default::default() });
        Found::hit(candidates.collect(), true)
    }

    /// Any definition of the name counts, since a function may be stored in a field that nothing declares.
    fn undefined_member(&self, want: Want) -> Option<Reason> {
        let world = &self.world;
        let is_defined = || {
            let files = world.related_files(Key::defines(want.name), want.from);
            files.into_iter().any(|file| world.may_run_together(want.from, file))
        };
        (world.rules(want.from).declared_members && !is_defined()).then_some(Reason::Undefined)
    }

    fn is_worth_a_guess(&mut self, member: Symbol, want: Want) -> bool {
        let is_telling = |solver: &mut Self| {
            has_several_words(want.name)
                && (solver.world.knows_namespace(member, want.from) || solver.is_in_sight(member, want.from))
        };
        self.world.may_depend_on(want.from, member.file)
            && (!self.world.rules(want.from).strict_guesses || is_telling(self))
    }

    /// Whether several unrelated types have a member of this name.
    pub fn has_rivals(&mut self, want: Want<'v>) -> bool {
        self.known_roots(want).is_none_or(|roots| roots.len() > 1)
    }

    fn known_roots(&mut self, want: Want<'v>) -> Option<Arc<[Symbol]>> {
        let key = (self.world.language(want.from).family(), want.name);
        self.remember(|memory| &mut memory.guesses, key, |solver| solver.aside(|solver| solver.root_members(want)).0)
    }

    /// The members of a name that override none of the others. `None` if there are too many to load.
    fn root_members(&mut self, want: Want<'v>) -> Option<Arc<[Symbol]>> {
        let world = self.world.clone();
        let files = world.related_files(Key::defines(want.name), want.from);
        if files.len() > MOST_DEFINING_FILES {
            return None;
        }
        let namesakes = files.into_iter().flat_map(|file| world.definitions_named(file, want.name));
        let members = namesakes.filter(|symbol| world.is_member(*symbol) && !world.is(*symbol, Marks::CONSTRUCTOR));
        let members: Vec<_> = members.take(8 * MOST_DEFINING_FILES).collect();
        Some(members.into_iter().filter(|member| self.names().inherited_namesakes(*member).is_empty()).collect())
    }

    /// Whether these are overloads or variants of one type's member.
    fn are_one_member(&mut self, members: &[Symbol]) -> bool {
        let (owners, _) = self.aside(|solver| {
            members.iter().take(16).map(|member| solver.inference().owner_place(*member)).collect::<Vec<_>>()
        });
        members.len() == 1
            || (members.len() <= 16 && owners[0].is_some() && owners.iter().all(|owner| *owner == owners[0]))
    }

    /// Whether a file declares a member, or names its type.
    fn is_in_sight(&mut self, member: Symbol, file: FileId) -> bool {
        let world = self.world.clone();
        let owner = self.aside(|solver| solver.inference().owner_place(member)).0.and_then(|place| world.opener(place));
        let names_owner = |owner: Symbol| {
            world.view.files_with(Key::mentions(&world.definition(owner).name)).binary_search(&file).is_ok()
        };
        member.file == file || owner.is_some_and(names_owner)
    }
}

/// Such a name, like `byRepository` or `to_toml`, is seldom an outside type's member too. One with a sigil belongs to
/// whatever object the code runs in, so it says nothing.
pub(super) fn has_several_words(name: &str) -> bool {
    let mut letters = name.trim_matches('_').chars();
    letters.next().is_some_and(char::is_alphanumeric) && letters.any(|letter| letter == '_' || letter.is_uppercase())
}
