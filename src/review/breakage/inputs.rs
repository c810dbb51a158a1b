//! Finds the uses of a module that leave out an input which it requires.

use std::collections::BTreeSet;

use super::bindings::imports_in;
use super::{Finding, FindingKind, Judge, Verdict, Weight};
use crate::model::{FileId, ImportId, Marks, Symbol};
use crate::resolve::Resolver;

impl Judge<'_> {
    pub(super) fn missing_inputs(&self) -> Vec<Finding> {
        let (old, new, view) = (self.sides.old, self.sides.new, self.sides.new_view());
        let changed = self.sides.pairs.iter().filter_map(|pair| pair.new);
        let mut uses = BTreeSet::new();
        for file in changed.filter(|file| view.language(*file).settings.rules.module_inputs) {
            uses.extend(imports_in(view, Some(file)).map(|(file, id, _)| (file, id)));
            if required_inputs(new, file).next().is_some() {
                uses.extend(new.importers(file));
            }
        }
        let findings = uses.into_iter().filter_map(|(file, id)| {
            let user = user_of(new, file, id)?;
            let earlier = self.lineage.predecessor(user).map(|earlier| unset_inputs(old, earlier)).unwrap_or_default();
            let missing: Vec<_> = unset_inputs(new, user).difference(&earlier).copied().collect();
            let module = &view.interface(file).imports[id.index()].module;
            let reason = format!("too few arguments: {module} needs {}", missing.join(", "));
            let verdict = Verdict { kind: FindingKind::Arguments, reason, target: None, weight: Weight::Broken };
            let (line, name) = (view.definition(user).name_line, view.definition(user).name.clone());
            (!missing.is_empty()).then_some(Finding { file, line, column: 0, name, holder: Some(user), verdict })
        });
        findings.collect()
    }
}

/// The variable that an import is written in.
fn user_of(resolver: &Resolver, file: FileId, import: ImportId) -> Option<Symbol> {
    let interface = resolver.view().interface(file);
    let start = interface.imports[import.index()].span.start;
    let mut variables = interface.definition_ids().filter(|id| interface.definition(*id).kind.is_value());
    let holder = variables.find(|id| {
        let span = interface.definition(*id).span;
        (span.start..span.end()).contains(&start)
    });
    holder.map(|definition| Symbol { file, definition })
}

fn required_inputs(resolver: &Resolver, file: FileId) -> impl Iterator<Item = Symbol> {
    let interface = resolver.view().interface(file);
    let required = interface.definition_ids().filter(|id| interface.definition(*id).marks.contains(Marks::ABSTRACT));
    required.map(move |definition| Symbol { file, definition })
}

/// The names of the required inputs that a variable does not set, of the modules that it imports.
fn unset_inputs<'v>(resolver: &Resolver<'v>, user: Symbol) -> BTreeSet<&'v str> {
    let view = resolver.view();
    let imports = imports_in(view, Some(user.file)).filter(|(file, id, _)| user_of(resolver, *file, *id) == Some(user));
    let files: BTreeSet<_> = imports.flat_map(|(file, id, _)| resolver.import_target(file, id).files).collect();
    let references = resolver.references_in(user.file);
    let targets = references.iter().filter(|one| one.source == Some(user)).filter_map(|one| one.resolution.target());
    let set: BTreeSet<_> = targets
        .filter(|target| files.contains(&target.file))
        .map(|input| view.definition(input).name.as_str())
        .collect();
    let required = files.iter().flat_map(|file| required_inputs(resolver, *file));
    required.map(|input| view.definition(input).name.as_str()).filter(|name| !set.contains(name)).collect()
}
