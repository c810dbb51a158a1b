//! Finds the extension members that a type's own name does not lead to: those added through an alias, to a type
//! parameter, or to an outside type whose heirs are unknown.

use std::sync::Arc;

use crate::model::{Key, ScopeKind, Symbol};
use crate::resolve::evidence::Reason;
use crate::resolve::found::{Candidate, Found, Hit, Want};
use crate::resolve::solver::{Asker, Guesses};
use crate::resolve::value::{Bindings, Value, Variable};

/// A name that more files than this add to other types says nothing.
const MOST_EXTENDING_FILES: usize = 48;

impl<'v> Guesses<'_, 'v> {
    /// For a member that the receiver's type was found to lack. `may_be_outside`: an outside type may supply it.
    pub fn member_by_extension(
        &mut self,
        receiver: &Value<'v>,
        want: Want<'v>,
        may_be_outside: bool,
    ) -> Option<Found<'v>> {
        let world = self.world.clone();
        let files = world.related_files(Key::adds(want.name), want.from);
        if files.is_empty() || files.len() > MOST_EXTENDING_FILES {
            return None;
        }
        let line: Vec<_> = self.inference().lineage(receiver);
        let has_unseen_bases = may_be_outside && line.iter().any(|holder| matches!(holder, Value::External(..)));
        let may_guess = world.rules(want.from).guessed_extensions && !self.world.library_has_member(want);
        let is_added = |symbol: &Symbol| {
            world.scope(world.home(*symbol)).kind == ScopeKind::Extension && world.fits(*symbol, &want)
        };
        let (mut sure, mut possible, mut owners) = (Vec::new(), Vec::new(), Vec::new());
        for symbol in files.into_iter().flat_map(|file| world.definitions_named(file, want.name)).filter(is_added) {
            let (extended, _) = self.aside(|solver| solver.inference().extended(world.home(symbol)));
            let holder = line.iter().find(|holder| self.world.is_same_type(&extended, holder) && extended.is_known());
            let is_generic = matches!(extended, Value::Variable(_));
            let mut bindings = Bindings::default();
            self.inference().unify(&extended, holder.unwrap_or(&line[0]), &mut bindings);
            bindings.bind(Variable::Receiver, line[0].clone());
            if holder.is_some() {
                sure.push(Candidate { symbol, bindings });
            } else if may_guess && (is_generic || (has_unseen_bases && self.world.foreign_name(&extended).is_some())) {
                owners.push(self.world.foreign_name(&extended));
                possible.push(Candidate { symbol, bindings });
            }
        }
        let is_bound = !matches!(receiver, Value::Type(_));
        if !sure.is_empty() || possible.is_empty() {
            return Found::hit(sure, is_bound).some();
        }
        if owners.iter().any(|owner| *owner != owners[0]) {
            return Some(Found::Ambiguous(possible.iter().map(|candidate| candidate.symbol).collect()));
        }
        self.guess(Reason::PossibleExtension);
        Some(Found::Symbols(Arc::new(Hit { candidates: possible, is_bound, is_partial: true, embedded: None })))
    }
}
