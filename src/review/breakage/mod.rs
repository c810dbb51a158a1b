//! What a change breaks.
//!
//! Only what could have changed its meaning is looked at: everything in the changed files, and whatever used a symbol
//! that is now gone, elsewhere, re-signed or no longer passed on by an import or a base class.

mod bindings;
mod calls;
mod imports;
mod inputs;
mod links;
mod lost_targets;
mod obligations;
mod other_targets;
mod overrides;
mod references;
mod site_pairs;
mod suspects;

use std::collections::BTreeMap;
use std::sync::Mutex;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use self::bindings::Bindings;
use self::suspects::Suspects;
use super::{ChangeKind, Lineage, Sides};
use crate::graph::walk::Node;
use crate::model::{FileId, Marks, Symbol};

/// What is wrong at a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FindingKind {
    /// A name has lost its definition.
    Dangling,
    /// An import has lost its module, or its name in that module.
    Import,
    /// A call's arguments do not fit the parameters.
    Arguments,
    /// A method and the one that it overrode or implemented have come apart.
    Override,
    /// A name has lost its definition, and now means another.
    Rebound,
    /// A file that parsed no longer does.
    Syntax,
    /// A call has more or fewer results than its place takes.
    Results,
}

/// A place on the new side.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Finding {
    pub file: FileId,
    pub line: u32,
    pub column: u32,
    /// As written there.
    pub name: String,
    pub holder: Option<Symbol>,
    pub verdict: Verdict,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub kind: FindingKind,
    pub reason: String,
    /// What the place used to mean, on the old side.
    pub target: Option<Symbol>,
    weight: Weight,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Weight {
    Broken,
    Warning,
    /// A member that went with this type. If nothing names the type any more, its users may have moved on to another.
    AsItsOwner {
        owner: Symbol,
        was_exact: bool,
    },
    /// It may just follow from a broken name earlier in the expression, and is a warning only if there is none.
    KnockOn,
}

#[derive(Debug, Default)]
pub(crate) struct Breakage {
    /// Each list is in the order of paths and lines.
    pub broken: Vec<Finding>,
    pub warnings: Vec<Finding>,
    /// For the name of each symbol that is gone or re-signed, how many of its sites had no known target before.
    pub unjudged: BTreeMap<String, usize>,
    /// What used an old symbol that has no successor, with whether that was only likely.
    pub bereft: Vec<(Node, Symbol, bool)>,
    /// A bound on the work was reached.
    pub is_partial: bool,
}

/// All that a verdict is drawn from.
struct Judge<'v> {
    sides: &'v Sides<'v>,
    lineage: &'v Lineage<'v>,
    bindings: Bindings<'v>,
    suspects: Suspects,
    /// The names that are gone, each with a symbol that had it.
    departed: BTreeMap<&'v str, Symbol>,
    /// Remembers [`Self::may_be_inherited`].
    outside_members: Mutex<FxHashMap<Symbol, bool>>,
    shown_path: &'v (dyn Fn(&str) -> String + Sync),
}

impl Breakage {
    /// `shown_path` spells the paths that reasons mention.
    pub fn of<'v>(
        sides: &'v Sides<'v>,
        lineage: &'v Lineage<'v>,
        shown_path: &'v (dyn Fn(&str) -> String + Sync),
    ) -> Self {
        let bindings = Bindings::of(sides);
        let suspects = Suspects::of(sides, lineage, &bindings);
        let gone = lineage.changes.iter().filter_map(|change| change.old).filter(|old| lineage.is_gone(*old));
        let departed = gone.map(|old| (sides.old_view().definition(old).name.as_str(), old)).collect();
        let judge =
            Judge { sides, lineage, bindings, suspects, departed, outside_members: Mutex::default(), shown_path };

        let mut breakage = Self { is_partial: judge.suspects.is_partial, ..Self::default() };
        let mut findings = judge.references(&mut breakage);
        findings.extend(judge.imports());
        findings.extend(judge.missing_inputs());
        findings.extend(judge.overrides());
        findings.extend(judge.obligations());
        findings.extend(judge.syntax_errors());
        findings.sort_by_key(|finding| (finding.file, finding.line, finding.column, finding.verdict.kind));
        findings.dedup_by(|one, other| (one.file, one.line, &one.verdict) == (other.file, other.line, &other.verdict));
        breakage.weigh(findings);
        breakage
    }

    fn weigh(&mut self, findings: Vec<Finding>) {
        let verdicts = || findings.iter().map(|finding| &finding.verdict);
        let lost = |verdict: &&Verdict| verdict.kind <= FindingKind::Import && verdict.weight != Weight::KnockOn;
        let has_dangling = verdicts().any(|verdict| lost(&verdict));
        let broken = verdicts().filter(lost).filter(|verdict| verdict.weight == Weight::Broken);
        let missed: FxHashSet<_> = broken.filter_map(|verdict| verdict.target).collect();
        for finding in findings {
            match finding.verdict.weight {
                Weight::Broken => self.broken.push(finding),
                Weight::AsItsOwner { owner, was_exact: true } if missed.contains(&owner) => self.broken.push(finding),
                Weight::AsItsOwner { owner, was_exact: false } if !missed.contains(&owner) => {}
                Weight::KnockOn if has_dangling => {}
                _ => self.warnings.push(finding),
            }
        }
    }
}

impl Weight {
    fn broken_if(is_certain: bool) -> Self {
        if is_certain { Self::Broken } else { Self::Warning }
    }
}

impl Judge<'_> {
    fn syntax_errors(&self) -> Vec<Finding> {
        let errors = self.sides.pairs.iter().filter_map(|pair| {
            let file = pair.new?;
            let line = self.sides.new_view().interface(file).health.syntax_error?;
            let was_sound = self.sides.old_view().interface(pair.old?).health.syntax_error.is_none();
            let reason = "the file no longer parses from here, so findings about it may be wrong or missing".into();
            let verdict = Verdict { kind: FindingKind::Syntax, reason, target: None, weight: Weight::Warning };
            was_sound.then_some(Finding { file, line, column: 0, name: String::new(), holder: None, verdict })
        });
        errors.collect()
    }

    /// What the change did to an old symbol that could put it out of reach.
    fn fate(&self, old: Symbol) -> Option<String> {
        let (change, name) = (self.lineage.change_of(old)?, self.old_name(old));
        let Some(new) = change.new else { return Some(format!("{name} was removed")) };
        let [before, after] = [self.sides.old_view().definition(old), self.sides.new_view().definition(new)];
        let (lost, gained) = (before.marks - after.marks, after.marks - before.marks);
        Some(match change.kind {
            ChangeKind::Renamed => format!("{name} was renamed to {}", after.name),
            ChangeKind::Moved => format!("{name} was moved to {}", self.new_place(new)),
            _ if lost.intersects(Marks::EXPORT | Marks::GLOBAL) => format!("{name} is no longer exported"),
            _ if gained.contains(Marks::PRIVATE) => format!("{name} is now private"),
            _ => return None,
        })
    }

    fn old_name(&self, old: Symbol) -> String {
        self.sides.old_view().interface(old.file).qualified_name(old.definition)
    }

    fn new_name(&self, new: Symbol) -> String {
        self.sides.new_view().interface(new.file).qualified_name(new.definition)
    }

    /// `shop/cart.py:Cart.total`, which other commands take as a name.
    fn new_place(&self, new: Symbol) -> String {
        format!("{}:{}", (self.shown_path)(self.sides.new_view().path(new.file)), self.new_name(new))
    }
}
