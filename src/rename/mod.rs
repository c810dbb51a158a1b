//! Works out the edits that give a symbol another name.
//!
//! The symbol's kin take the name together (`kin`). Every place that leads to them and spells the name is edited
//! (`places`). The edited texts are then laid over the project and resolved, and each site must mean what it did
//! (`trial`). A place that stops resolving is taken back once, since it may go through an alias that keeps the old name.
//! What only looks related is left alone and named (`leftovers`), as is what is made from the name (`derived`).

mod clashes;
mod derived;
mod edits;
mod files;
mod kin;
mod leftovers;
mod names;
mod pasting;
mod patch;
mod places;
mod shapes;
mod trial;

use std::collections::{BTreeMap, BTreeSet};

pub(crate) use edits::Edits;
pub(crate) use files::{Rewrite, write_all};
pub(crate) use kin::kin_of;
pub(crate) use patch::patch;

use crate::error::{Error, Result};
use crate::index::View;
use crate::model::{FileId, Key, Symbol};
use crate::project::Workspace;
use crate::resolve::{Reference, Resolver};
use trial::Fault;

/// How many places a refusal names.
const NAMED_PLACES: usize = 5;
/// Aliases of aliases show one round later each.
const MOST_TRIALS: usize = 4;
const CHANGES_MEANING: &str = "the code would not mean the same";

pub(crate) struct Renaming<'a, 'v> {
    pub resolver: &'a Resolver<'v>,
    pub workspace: &'a Workspace,
    /// What was asked for, and all that must have the same name.
    pub kin: BTreeSet<Symbol>,
    pub old: &'v str,
    pub new: &'a str,
    pub takes_likely: bool,
}

pub(crate) struct Plan<'v> {
    pub edits: Edits,
    /// The new paths of files that are named after the symbol.
    pub moves: BTreeMap<FileId, String>,
    /// The uses that rest on a guess, changed or not.
    pub likely: Vec<Reference<'v>>,
    /// What the user should check.
    pub warnings: Vec<String>,
}

impl<'v> Renaming<'_, 'v> {
    pub fn plan(&self) -> Result<Plan<'v>> {
        let warnings = [self.check_names()?, self.leftovers(), self.warn_of_respellings()?].concat();
        self.check_clashes()?;
        self.check_pasting()?;
        let (edits, likely) = self.places()?;
        let mut plan = Plan { edits, moves: self.moves()?, likely, warnings };
        let mut taken_back = BTreeMap::new();
        for _ in 0..MOST_TRIALS {
            let (faults, derived) = self.trial(&plan)?;
            if faults.is_empty() {
                plan.warnings.splice(..0, self.warn_of_derived(&derived)?);
                return Ok(plan);
            }
            // What is lasting may only follow from a fault that this round mends.
            let mended = faults.iter().filter(|fault| fault.mend(&mut plan.edits, &mut taken_back)).count();
            if mended == 0 {
                let first_seen = |fault: &Fault| taken_back.get(&fault.place()).unwrap_or(fault).clone();
                return Err(self.refusal_of(CHANGES_MEANING, faults.iter().map(first_seen).collect()));
            }
        }
        Err(self.refusal_of(CHANGES_MEANING, taken_back.into_values().collect()))
    }

    fn refusal_of(&self, reason: &str, mut faults: Vec<Fault>) -> Error {
        faults.dedup_by(|one, other| (one.file, one.line, &one.text) == (other.file, other.line, &other.text));
        let line = |fault: &Fault| format!("\n  {}  {}", self.place(fault.file, fault.line), fault.text);
        let mut lines: String = faults.iter().take(NAMED_PLACES).map(line).collect();
        if faults.len() > NAMED_PLACES {
            lines += &format!("\n  and {} more", faults.len() - NAMED_PLACES);
        }
        self.refusal(&format!("{reason}{lines}"))
    }

    fn refusal(&self, reason: &str) -> Error {
        Error::failed(format!("cannot rename '{}' to '{}': {reason}", self.old, self.new.escape_debug()))
    }

    fn view(&self) -> &'v View {
        self.resolver.view()
    }

    fn place(&self, file: FileId, line: u32) -> String {
        format!("{}:{line}", self.workspace.display(self.view().path(file)))
    }

    /// `Cart.total (shop/cart.py:12)`
    fn located(&self, symbol: Symbol) -> String {
        let name = self.view().interface(symbol.file).qualified_name(symbol.definition);
        format!("{name} ({})", self.place(symbol.file, self.view().definition(symbol).name_line))
    }
}

/// The definitions of a name that code in a file could mean.
fn definitions_named(view: &View, name: &str, from: FileId) -> Vec<Symbol> {
    let mut files = view.files_with(Key::defines(name));
    files.retain(|file| view.language(*file).family() == view.language(from).family());
    let symbols = |file| view.interface(file).definition_ids().map(move |definition| Symbol { file, definition });
    files.into_iter().flat_map(symbols).filter(|symbol| view.definition(*symbol).name == name).collect()
}
