//! Compares where each import led with where it leads.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::bindings::{bound_name, imports_in, spelling};
use super::{Finding, FindingKind, Judge, Verdict, Weight};
use crate::model::{Certainty, FileId, Import, ImportId, Key, Symbol};
use crate::resolve::ImportTarget;

/// With more modules at risk than this, checking every import is cheaper than finding each one's importers.
const MAX_SEARCHED_MODULES: usize = 20;

impl<'v> Judge<'v> {
    pub(super) fn imports(&self) -> Vec<Finding> {
        let view = self.sides.new_view();
        let findings = self.imports_at_risk().into_par_iter().filter_map(|(file, id)| {
            let now = self.sides.new.import_target(file, id);
            let (interface, old_file) = (view.interface(file), self.sides.old_file(file));
            let import = &interface.imports[id.index()];
            if !matches!(now.certainty, Certainty::External | Certainty::Unresolved)
                && !self.misses_default(import, &now)
            {
                return None;
            }
            let old_id = match self.sides.pair_of_new(file) {
                Some(_) => self.bindings.predecessors.get(&(file, id)).copied(),
                None => Some(id),
            };
            let verdict = match old_file.zip(old_id) {
                Some(old) => self.import_lost(old, file, import, &now),
                None => self.import_written_now(import, &now),
            }?;
            let name = import.path.last().unwrap_or(&import.module).clone();
            let holder = interface.symbol_at_line(import.line).map(|definition| Symbol { file, definition });
            Some(Finding { file, line: import.line, column: 0, name, holder, verdict })
        });
        findings.collect()
    }

    /// On the new side.
    fn imports_at_risk(&self) -> Vec<(FileId, ImportId)> {
        let (old, new) = (self.sides.old_view(), self.sides.new_view());
        // An import need not spell the name of what it takes: it may take the module, or its default.
        let losers = self.suspects.old.iter().filter(|suspect| self.fate(**suspect).is_some());
        let departed =
            self.sides.pairs.iter().filter_map(|pair| pair.old.filter(|file| self.file_fate(*file).is_some()));
        let modules: BTreeSet<_> = losers.map(|suspect| suspect.file).chain(departed).collect();
        if modules.len() > MAX_SEARCHED_MODULES || old.path_rules() != new.path_rules() {
            return new.files().flat_map(|file| imports_in(new, Some(file))).map(|(file, id, _)| (file, id)).collect();
        }

        let files = self.sides.pairs.iter().filter_map(|pair| pair.new);
        let mut imports: BTreeSet<_> =
            files.flat_map(|file| imports_in(new, Some(file))).map(|(file, id, _)| (file, id)).collect();
        let names = self.suspects.old.iter().map(|suspect| old.definition(*suspect));
        let names = names.map(|definition| definition.name.as_str()).chain(self.bindings.lost_names.keys().copied());
        for name in names.collect::<BTreeSet<_>>() {
            let mentions = new.files_with(Key::mentions(name)).into_iter().flat_map(|file| imports_in(new, Some(file)));
            let named = mentions.filter(|(.., import)| import.path.iter().any(|step| step == name));
            imports.extend(named.map(|(file, id, _)| (file, id)));
        }

        for file in modules {
            let importers = self.sides.old.importers(file).into_iter();
            let untouched = importers.filter(|(importer, _)| self.sides.pair_of_old(*importer).is_none());
            imports.extend(untouched.filter_map(|(importer, id)| Some((self.sides.new_file(importer)?, id))));
        }
        imports.into_iter().collect()
    }

    /// The resolver lets a default import of a module that has none mean the module, as CommonJS does.
    fn misses_default(&self, import: &Import, now: &ImportTarget) -> bool {
        let view = self.sides.new_view();
        let ([name], &[module], None) = (&import.path[..], &now.files[..], now.symbol) else { return false };
        let interface = view.interface(module);
        view.language(module).settings.default_export.as_ref() == Some(name)
            && !interface.aliases.iter().any(|alias| alias.name == *name)
            && !interface.imports.iter().any(|other| bound_name(other) == Some(name))
    }

    fn import_lost(
        &self,
        old: (FileId, ImportId),
        file: FileId,
        import: &'v Import,
        now: &ImportTarget,
    ) -> Option<Verdict> {
        let before = self.sides.old.import_target(old.0, old.1);
        let meant_module = before.symbol.is_none() && now.certainty <= Certainty::Likely;
        if before.certainty > Certainty::Likely || meant_module {
            return None;
        }
        let name = import.path.last().map(String::as_str).or(bound_name(import)).unwrap_or(&import.module);
        let is_external = now.certainty == Certainty::External;
        if is_external && before.symbol.is_some_and(|target| self.is_outsourced(old.0, file, name, target)) {
            return None;
        }
        let module_fate =
            || before.files.first().filter(|_| now.files.is_empty()).and_then(|file| self.file_fate(*file));
        let cause = module_fate().or_else(|| self.fate(before.symbol?)).or_else(|| self.lost_export(old.0, name));
        // With no cause in sight, a manifest may have handed the module over to a dependency.
        let weight = Weight::broken_if(before.certainty == Certainty::Exact && (cause.is_some() || !is_external));
        let reason = cause.unwrap_or_else(|| not_found(import, now));
        Some(Verdict { kind: FindingKind::Import, reason, target: before.symbol, weight })
    }

    /// An import that the change itself wrote. One of a module that is not code, or not built yet, is let be.
    fn import_written_now(&self, import: &Import, now: &ImportTarget) -> Option<Verdict> {
        let target = import.path.last().and_then(|name| self.departed.get(name.as_str())).copied();
        if now.certainty != Certainty::Unresolved || target.is_none() && now.files.is_empty() {
            return None;
        }
        let mut earlier = self.sides.pairs.iter().flat_map(|pair| imports_in(self.sides.old_view(), pair.old));
        let was_broken_elsewhere = earlier.any(|(file, id, old)| {
            spelling(old) == spelling(import)
                && self.sides.old.import_target(file, id).certainty == Certainty::Unresolved
        });
        let reason = target.and_then(|target| self.fate(target)).unwrap_or_else(|| not_found(import, now));
        let weight = Weight::broken_if(target.is_some());
        (!was_broken_elsewhere).then_some(Verdict { kind: FindingKind::Import, reason, target, weight })
    }

    /// What became of an old file, unless it is where it was.
    fn file_fate(&self, old: FileId) -> Option<String> {
        let path = self.sides.old_view().path(old);
        let shown = self.shown_path;
        match self.sides.pair_of_old(old)?.new.map(|new| self.sides.new_view().path(new)) {
            Some(new_path) if new_path == path => None,
            Some(new_path) => Some(format!("{} was moved to {}", shown(path), shown(new_path))),
            None => Some(format!("{} was deleted", shown(path))),
        }
    }
}

fn not_found(import: &Import, now: &ImportTarget) -> String {
    match import.path.last().filter(|_| !now.files.is_empty()) {
        Some(name) => format!("{} has no {name}", import.module),
        None => format!("{} is not found in the project", import.module),
    }
}
