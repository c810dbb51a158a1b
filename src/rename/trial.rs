//! Lays the edited texts over the project, and compares what each site and import means before and after.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::derived::Derived;
use super::edits::Form;
use super::places::{form_at, is_key, site_of};
use super::{Edits, Plan, Renaming};
use crate::error::Result;
use crate::index::View;
use crate::model::{FileId, ImportId, Key, Symbol, URL_SPACE};
use crate::resolve::{Reference, Resolution, Resolver, Route};

/// A place whose meaning the edits would change.
#[derive(Debug, Clone)]
pub(super) struct Fault {
    pub file: FileId,
    pub line: u32,
    pub text: String,
    /// The offset of its name in the old text.
    at: u32,
    remedy: Option<Remedy>,
}

#[derive(Debug, Clone, Copy)]
enum Remedy {
    TakeBack,
    /// It is a framework's key, or uses a local that a renamed word declares too, like a parameter that is also a field.
    Rename(Form),
}

struct Trial<'t, 'a, 'v> {
    renaming: &'t Renaming<'a, 'v>,
    plan: &'t Plan<'v>,
    after: &'t Resolver<'t>,
}

/// The references at each offset of the old text, those of a key apart from those of a value.
type Sites<'v> = BTreeMap<(u32, bool), Vec<Reference<'v>>>;

impl Fault {
    pub fn lasting(file: FileId, line: u32, text: String) -> Self {
        Self { file, line, text, at: 0, remedy: None }
    }

    pub fn place(&self) -> (FileId, u32) {
        (self.file, self.at)
    }

    /// Whether it changed the edits.
    pub fn mend(&self, edits: &mut Edits, mended: &mut BTreeMap<(FileId, u32), Fault>) -> bool {
        let Some(remedy) = self.remedy.filter(|_| !mended.contains_key(&self.place())) else { return false };
        mended.insert(self.place(), self.clone());
        match remedy {
            Remedy::TakeBack => edits.remove(self.file, self.at),
            Remedy::Rename(form) => edits.add(self.file, self.at, form),
        }
        true
    }
}

impl<'v> Renaming<'_, 'v> {
    pub(super) fn trial(&self, plan: &Plan<'v>) -> Result<(Vec<Fault>, Vec<Derived>)> {
        let (view, mut changes) = (self.view(), Vec::new());
        for file in plan.edits.0.keys().copied() {
            let text = view.text(file)?;
            changes.extend(plan.moves.get(&file).map(|_| (view.path(file).to_owned(), None)));
            let edited = plan.edits.of(file, self.old, self.new).apply(&text, &text);
            changes.push((plan.path_of(view, file).to_owned(), Some(edited)));
        }
        let overlay = view.overlay(changes)?;
        let after = Resolver::new(&overlay);
        let trial = Trial { renaming: self, plan, after: &after };
        let faults = trial.files_at_risk().into_par_iter().map(|file| trial.faults_in(file));
        Ok(([faults.collect::<Result<Vec<_>>>()?.concat(), trial.route_faults()].concat(), trial.derived()?))
    }
}

impl Plan<'_> {
    fn path_of<'p>(&'p self, view: &'p View, file: FileId) -> &'p str {
        self.moves.get(&file).map_or(view.path(file), String::as_str)
    }
}

impl Trial<'_, '_, '_> {
    /// Those that are edited or have either name, and those that may use what a framework makes from the name: another
    /// definition, or a key.
    fn files_at_risk(&self) -> BTreeSet<FileId> {
        let (view, overlay) = (self.renaming.view(), self.after.view());
        let (mut names, mut spaces) = (BTreeSet::from([self.renaming.old, self.renaming.new]), BTreeSet::new());
        for file in self.plan.edits.0.keys().copied() {
            let after = overlay.find(self.plan.path_of(view, file)).map(|edited| names_in(overlay, edited));
            names.extend(names_in(view, file).symmetric_difference(&after.unwrap_or_default()));
            spaces.extend(view.body(file).offered_spaces());
        }
        let keys = names.into_iter().map(Key::mentions).chain(spaces.into_iter().map(Key::requires));
        keys.flat_map(|key| view.files_with(key)).chain(self.plan.edits.0.keys().copied()).collect()
    }

    /// The definitions that get another name although no source spells theirs.
    fn derived(&self) -> Result<Vec<Derived>> {
        let (view, overlay, mut derived) = (self.renaming.view(), self.after.view(), Vec::new());
        for file in self.plan.edits.0.keys().copied() {
            let Some(edited) = overlay.find(self.plan.path_of(view, file)) else { continue };
            let (text, after) = (view.text(file)?, overlay.interface(edited));
            for definition in after.definition_ids() {
                let becomes = &after.definition(definition).name;
                let follows = |symbol: &Symbol| {
                    let before = view.definition(*symbol);
                    before.name != *becomes && before.name != before.name_span.of(&text)
                };
                let symbol = self.earlier(Symbol { file: edited, definition }).filter(follows);
                derived.extend(symbol.map(|symbol| Derived { symbol, becomes: becomes.clone() }));
            }
        }
        Ok(derived)
    }

    /// A word of a route may give both its handler and its URL, which others than the project rely on.
    fn route_faults(&self) -> Vec<Fault> {
        let (view, edits) = (self.renaming.view(), &self.plan.edits);
        if !edits.0.keys().any(|file| view.body(*file).offered_spaces().any(|space| space == URL_SPACE)) {
            return Vec::new();
        }
        let kept = self.after.routes();
        let kept: BTreeSet<_> = kept.iter().map(|route| (route.method(), &route.url)).collect();
        let mut lost = self.renaming.resolver.routes();
        lost.retain(|route| !kept.contains(&(route.method(), &route.url)));
        let fault = |route: &Route<'_>| {
            Fault::lasting(route.file, route.line, format!("would no longer serve {} {}", route.method(), route.url))
        };
        lost.iter().map(fault).collect()
    }

    fn faults_in(&self, file: FileId) -> Result<Vec<Fault>> {
        let (view, overlay) = (self.renaming.view(), self.after.view());
        let lasting = |line, text: &str| Fault::lasting(file, line, text.into());
        let Some(edited) = overlay.find(self.plan.path_of(view, file)) else {
            return Ok(vec![lasting(1, "would no longer be read")]);
        };
        let (before, after) = (view.interface(file), overlay.interface(edited));
        if let (None, Some(line)) = (before.health.syntax_error, after.health.syntax_error) {
            return Ok(vec![lasting(line, "would not parse")]);
        }
        let own_kin = self.renaming.kin.iter().filter(|symbol| symbol.file == file);
        let renamed = after.definition_ids().filter(|id| after.definition(*id).name == self.renaming.new);
        let renamed: Vec<_> =
            renamed.filter_map(|definition| self.earlier(Symbol { file: edited, definition })).collect();
        let lost = own_kin.filter(|symbol| !renamed.contains(symbol));
        let mut faults: Vec<_> =
            lost.map(|symbol| lasting(view.definition(*symbol).name_line, "would no longer define it")).collect();
        for at in view.body(file).pinned.iter().filter_map(|span| self.plan.edits.first_in(file, *span)) {
            let line = view.text(file)?[..at as usize].matches('\n').count() as u32 + 1;
            faults.push(lasting(line, "is short for two names: write it out first"));
        }
        faults.extend(self.import_faults(file, edited)?);
        faults.extend(self.site_faults(file, edited)?);
        Ok(faults)
    }

    fn import_faults(&self, file: FileId, edited: FileId) -> Result<Vec<Fault>> {
        let (renaming, mut faults) = (self.renaming, Vec::new());
        let imports =
            renaming.view().interface(file).imports.iter().take(self.after.view().interface(edited).imports.len());
        for (import, id) in imports.zip((0..).map(ImportId)) {
            let before = renaming.resolver.import_target(file, id).symbol;
            let after = self.after.import_target(edited, id).symbol.and_then(|symbol| self.earlier(symbol));
            if before.is_some() && !self.are_alike(before, after) {
                let at = renaming.in_import(&renaming.view().text(file)?, import).unwrap_or(import.span.start);
                let remedy = self.plan.edits.get(file, at).map(|_| Remedy::TakeBack);
                faults.push(Fault { file, line: import.line, text: self.outcome(after), at, remedy });
            }
        }
        Ok(faults)
    }

    fn site_faults(&self, file: FileId, edited: FileId) -> Result<Vec<Fault>> {
        let (renaming, overlay) = (self.renaming, self.after.view());
        let (view, text, mut faults) = (renaming.view(), renaming.view().text(file)?, Vec::new());
        let way_back = self.plan.edits.of(file, renaming.old, renaming.new).way_back();
        let (before, mut after) = (sites(renaming.resolver, file, |at| at), sites(self.after, edited, way_back));
        for (place, references) in &before {
            let now = after.remove(place).unwrap_or_default();
            for reference in references {
                let site = site_of(view, reference);
                if view.body(file).link_at(site).is_some() {
                    faults.extend(self.link_fault(reference, &now, &text));
                    continue;
                }
                let at = renaming.at_site(&text, file, site).unwrap_or(place.0);
                let is_edited = self.plan.edits.get(file, at).is_some();
                if let Some(text) = self.change_of(reference, &now, is_edited) {
                    faults.push(Fault {
                        file,
                        line: reference.line,
                        text,
                        at,
                        remedy: is_edited.then_some(Remedy::TakeBack),
                    });
                }
            }
        }
        for ((at, _), references) in after.into_iter().filter(|((at, _), _)| self.plan.edits.get(file, *at).is_none()) {
            let (reference, site) = (&references[0], site_of(overlay, &references[0]));
            let remedy = (reference.name == renaming.old).then(|| Remedy::Rename(form_at(overlay, edited, site)));
            faults.push(Fault {
                file,
                line: reference.line,
                text: self.outcome(self.target_of(reference)),
                at,
                remedy,
            });
        }
        Ok(faults)
    }

    /// A key that no longer leads where it did follows the name, if it spells it.
    fn link_fault(&self, before: &Reference<'_>, after: &[Reference<'_>], text: &str) -> Option<Fault> {
        let (renaming, meant) = (self.renaming, before.resolution.target()?);
        if after.iter().any(|reference| self.are_alike(Some(meant), self.target_of(reference))) {
            return None;
        }
        let is_taken = renaming.takes_likely || matches!(before.resolution, Resolution::Exact(_));
        let at = renaming.last_in(text, site_of(renaming.view(), before).span);
        let at = at.filter(|_| is_taken && renaming.kin.contains(&meant));
        let text = format!("would no longer lead to {}", renaming.located(meant));
        let remedy = at.map(|_| Remedy::Rename(Form::Whole));
        Some(Fault { file: before.file, line: before.line, text, at: at.unwrap_or_default(), remedy })
    }

    /// What is wrong with a site, given the references that stand in its place afterwards.
    fn change_of(&self, before: &Reference<'_>, after: &[Reference<'_>], is_edited: bool) -> Option<String> {
        let (kin, meant) = (&self.renaming.kin, before.resolution.target());
        let target_of = |reference: &Reference<'_>| self.target_of(reference);
        if meant.is_some() && after.iter().any(|reference| self.are_alike(meant, target_of(reference))) {
            return None;
        }
        let is_ours = meant.is_some_and(|meant| kin.contains(&meant));
        let is_local = after.first().is_none_or(|first| first.resolution == Resolution::Local);
        let surely =
            after.iter().find(|reference| matches!(reference.resolution, Resolution::Exact(_))).and_then(target_of);
        let is_wrong = match before.resolution {
            _ if !is_edited && self.renaming.resolver.is_misguess(before) => false,
            // A guess that is left as it is has been reported, and one that is taken need not stay the best guess.
            _ if self.plan.likely.iter().any(|likely| (likely.file, likely.site) == (before.file, before.site)) => {
                is_edited && (is_local || surely.is_some_and(|now| !kin.contains(&now)))
            }
            Resolution::Exact(_) => true,
            Resolution::Ambiguous(_) if is_edited => is_local,
            _ => {
                is_ours
                    || surely.is_some_and(|now| kin.contains(&now))
                    || after.is_empty() && before.name == self.renaming.new
            }
        };
        is_wrong.then(|| match meant {
            Some(meant)
                if !is_edited
                    && before.name != self.renaming.new
                    && after.iter().all(|one| target_of(one).is_none()) =>
            {
                format!("would no longer lead to {}", self.renaming.located(meant))
            }
            _ if is_local => "would mean a local of that name".into(),
            _ => self.outcome(target_of(&after[0])),
        })
    }

    /// In the old text.
    fn target_of(&self, after: &Reference<'_>) -> Option<Symbol> {
        self.earlier(after.resolution.target()?)
    }

    fn are_alike(&self, before: Option<Symbol>, after: Option<Symbol>) -> bool {
        before == after || [before, after].iter().all(|one| one.is_some_and(|one| self.renaming.kin.contains(&one)))
    }

    fn outcome(&self, target: Option<Symbol>) -> String {
        target
            .map_or("would no longer resolve".into(), |target| format!("would mean {}", self.renaming.located(target)))
    }

    /// The symbol of the old text that stands where this one of the new text does.
    fn earlier(&self, symbol: Symbol) -> Option<Symbol> {
        let (view, overlay) = (self.renaming.view(), self.after.view());
        let path = overlay.path(symbol.file);
        let moved = self.plan.moves.iter().find(|(_, moved)| *moved == path).map(|(file, _)| *file);
        let file = moved.or_else(|| view.find(path))?;
        let (before, after) = (view.interface(file), overlay.interface(symbol.file));
        // Writing a shorthand out can add a definition.
        if before.definitions.len() == after.definitions.len() {
            return Some(Symbol { file, ..symbol });
        }
        let (now, way_back) = (
            after.definition(symbol.definition),
            self.plan.edits.of(file, self.renaming.old, self.renaming.new).way_back(),
        );
        let place = (way_back(now.span.start), way_back(now.name_span.start), now.kind);
        let definition = before.definition_ids().find(|id| {
            let then = before.definition(*id);
            (then.span.start, then.name_span.start, then.kind) == place
        })?;
        Some(Symbol { file, definition })
    }
}

fn names_in(view: &View, file: FileId) -> BTreeSet<&str> {
    view.interface(file).definitions.iter().map(|definition| definition.name.as_str()).collect()
}

fn sites<'v>(resolver: &Resolver<'v>, file: FileId, way_back: impl Fn(u32) -> u32) -> Sites<'v> {
    let mut sites = Sites::new();
    for reference in resolver.references_in(file) {
        let site = site_of(resolver.view(), &reference);
        sites.entry((way_back(site.span.start), is_key(resolver.view(), file, site))).or_default().push(reference);
    }
    sites
}
