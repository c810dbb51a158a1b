//! Finds where the old name is written for the kin: in their definitions, in imports and at sites.

use super::edits::Form;
use super::{Edits, Renaming, definitions_named};
use crate::error::Result;
use crate::graph::walk::sort_sites;
use crate::index::View;
use crate::model::{
    Expression, FileId, Import, ImportId, Key, ScopeKind, Site, Span, Symbol, SymbolKind, TAGGED_TYPE, occurrences,
};
use crate::resolve::{Reference, Resolution};

impl<'v> Renaming<'_, 'v> {
    /// The edits, and the likely uses.
    pub(super) fn places(&self) -> Result<(Edits, Vec<Reference<'v>>)> {
        let (view, mut edits, mut likely) = (self.view(), Edits::default(), Vec::new());
        for symbol in &self.kin {
            edits.add(symbol.file, view.definition(*symbol).name_span.start, form_of_definition(view, *symbol));
            self.add_destructors(*symbol, &mut edits)?;
        }
        for (file, import) in self.imports_of_kin() {
            self.in_import(&view.text(file)?, import).into_iter().for_each(|at| edits.add(file, at, Form::Whole));
        }
        let incoming = self.resolver.incoming_all(&Vec::from_iter(self.kin.iter().copied()));
        let has_rivals =
            self.kin.first().is_some_and(|first| definitions_named(view, self.old, first.file).len() > self.kin.len());
        for reference in incoming.into_iter().flat_map(|incoming| incoming.edges.into_iter().chain(incoming.doubts)) {
            let site = site_of(view, &reference);
            let Some(at) = self.at_site(&view.text(reference.file)?, reference.file, site) else { continue };
            let is_bare = matches!(view.body(reference.file).expression(site.expression), Expression::Name { .. });
            let is_sure = match &reference.resolution {
                Resolution::Exact(_) => true,
                _ if self.resolver.is_misguess(&reference) => continue,
                // The guess was only which of the kin it is.
                Resolution::Likely(_) => is_bare && !has_rivals,
                Resolution::Ambiguous(candidates) if self.are_all_kin(candidates) => is_bare && !has_rivals,
                _ => continue,
            };
            if is_sure || self.takes_likely {
                edits.add(reference.file, at, form_at(view, reference.file, site));
            }
            likely.extend((!is_sure).then_some(reference));
        }
        self.add_tagged_types(&mut edits)?;
        sort_sites(&mut likely);
        Ok((edits, likely))
    }

    pub(super) fn are_all_kin(&self, candidates: &[Symbol]) -> bool {
        !candidates.is_empty() && candidates.iter().all(|candidate| self.kin.contains(candidate))
    }

    /// The imports that lead to one of the kin or to a member of one, and have the name in their path.
    pub(super) fn imports_of_kin(&self) -> Vec<(FileId, &'v Import)> {
        let (view, mut found) = (self.view(), Vec::new());
        for file in view.files_with(Key::mentions(self.old)) {
            for (position, import) in view.interface(file).imports.iter().enumerate() {
                let Some(segment) = import.path.iter().rposition(|name| name == self.old) else { continue };
                let target = self.resolver.import_target(file, ImportId::new(position)).symbol;
                let named = std::iter::successors(target, |member| self.resolver.owner(*member))
                    .nth(import.path.len() - 1 - segment);
                found.extend(named.filter(|named| self.kin.contains(named)).map(|_| (file, import)));
            }
        }
        found
    }

    pub(super) fn in_import(&self, text: &str, import: &Import) -> Option<u32> {
        import.path_spans.iter().rev().find(|span| span.of(text) == self.old).map(|span| span.start)
    }

    /// Where a site spells the name: as all of its text, or at the end of a dotted path in a string.
    pub(super) fn at_site(&self, text: &str, file: FileId, site: &Site) -> Option<u32> {
        let body = self.view().body(file);
        // A framework's key may look like the name, but stays as it is.
        self.last_in(text, site.span).filter(|_| body.link_at(site).is_none() && body.names.get(site.name) == self.old)
    }

    pub(super) fn last_in(&self, text: &str, span: Span) -> Option<u32> {
        occurrences(span.of(text), self.old).last().map(|at| span.start + at as u32)
    }

    /// Types are inferred from doc comments too. In a file whose code names the type, a tag's bare name means it as well.
    fn add_tagged_types(&self, edits: &mut Edits) -> Result<()> {
        let view = self.view();
        if !self.kin.iter().any(|symbol| view.definition(*symbol).kind.is_type()) {
            return Ok(());
        }
        for file in Vec::from_iter(edits.0.keys().copied()) {
            let text = view.text(file)?;
            for comment in &view.body(file).comments {
                for tag in TAGGED_TYPE.find_iter(comment.of(&text)) {
                    let is_bare = |at: &usize| !tag.as_str()[..*at].ends_with(['.', '\\', '/', ':', '$', '@', '#']);
                    for at in occurrences(tag.as_str(), self.old).filter(is_bare) {
                        edits.add(file, comment.start + (tag.start() + at) as u32, Form::Whole);
                    }
                }
            }
        }
        Ok(())
    }

    /// The methods that are named by a sign and their class.
    fn add_destructors(&self, class: Symbol, edits: &mut Edits) -> Result<()> {
        let view = self.view();
        let members = if view.definition(class).kind.is_type() { self.resolver.members(class) } else { Vec::new() };
        for member in members {
            let definition = view.definition(member);
            let is_signed = definition.name != self.old && definition.name.trim_start_matches('~') == self.old;
            if definition.kind == SymbolKind::Method && is_signed {
                let at = self.last_in(&view.text(member.file)?, definition.name_span);
                at.into_iter().for_each(|at| edits.add(member.file, at, Form::Whole));
            }
        }
        Ok(())
    }
}

/// A shorthand defines a member in a literal, and a variable in a pattern.
fn form_of_definition(view: &View, symbol: Symbol) -> Form {
    let (definition, sites) = (view.definition(symbol), &view.body(symbol.file).sites);
    let is_member = view.interface(symbol.file).scope(definition.scope).kind == ScopeKind::Type;
    match sites.iter().any(|site| site.span.start == definition.name_span.start && site.is_shorthand) {
        true if is_member => Form::Key,
        true => Form::Value,
        false => Form::Whole,
    }
}

pub(super) fn site_of<'v>(view: &'v View, reference: &Reference<'_>) -> &'v Site {
    &view.body(reference.file).sites[reference.site.index()]
}

pub(super) fn is_key(view: &View, file: FileId, site: &Site) -> bool {
    matches!(view.body(file).expression(site.expression), Expression::Key { .. })
}

/// A shorthand that exports a name goes on doing so under the new one.
pub(super) fn form_at(view: &View, file: FileId, site: &Site) -> Form {
    let is_export =
        view.interface(file).aliases.iter().any(|alias| alias.export_only && alias.name_span == Some(site.span));
    match site.is_shorthand && !is_export {
        true if is_key(view, file, site) => Form::Key,
        true => Form::Value,
        false => Form::Whole,
    }
}
