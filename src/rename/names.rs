//! Whether the old name is the project's to change, and whether the new one may be written in its place.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use super::Renaming;
use super::kin::is_named_after_owner;
use crate::error::Result;
use crate::graph::outside::{OutsideCaller, outside_caller};
use crate::model::{FileId, Marks, Symbol};
use crate::project::paths;

impl Renaming<'_, '_> {
    /// Gives warnings.
    pub(super) fn check_names(&self) -> Result<Vec<String>> {
        if self.new == self.old {
            return Err(self.refusal("it has that name already"));
        }
        let mut warnings = Vec::new();
        for symbol in self.kin.iter().copied() {
            self.check_new_name(symbol)?;
            let (definition, located) = (self.view().definition(symbol), self.located(symbol));
            if definition.name_span.of(&self.view().text(symbol.file)?) != self.old {
                return Err(self.refusal(&format!("the source of {located} does not spell its name")));
            }
            if is_named_after_owner(self.resolver, symbol) {
                continue;
            }
            match outside_caller(self.resolver, symbol) {
                Some(OutsideCaller::Language) => {
                    return Err(self.refusal(&format!("the language calls {located} by that name")));
                }
                Some(OutsideCaller::Base) => {
                    return Err(self.refusal(&format!("{located} overrides a member from outside the project")));
                }
                Some(OutsideCaller::PossibleBase) => {
                    warnings.push(format!("a base from outside the project may call {located} by name"))
                }
                None if self.resolver.marks(symbol).contains(Marks::ENTRY) => {
                    warnings.push(format!("{located} is an entry point, which may be found by name"))
                }
                None if definition.kind.is_function() && self.resolver.marks(symbol).contains(Marks::IMPLICIT) => {
                    warnings.push(format!("a template, a serialiser or a container may use {located} without its name"))
                }
                None => {}
            }
        }
        Ok(warnings)
    }

    /// Refuses what looks written for outside code: a method that only an outside base can be calling, and a part of a
    /// type that is in use by its name alone.
    pub fn check_ownership(&self) -> Result<()> {
        let (resolver, kin) = (self.resolver, Vec::from_iter(self.kin.iter().copied()));
        let has_no_users = LazyCell::new(|| resolver.incoming_all(&kin).iter().all(|found| found.edges.is_empty()));
        let is_for_others = |symbol: &&Symbol| {
            resolver.marks(**symbol).contains(Marks::MERGE | Marks::IMPLICIT)
                || self.view().definition(**symbol).kind.is_function()
                    && outside_caller(resolver, **symbol) == Some(OutsideCaller::PossibleBase)
                    && *has_no_users
        };
        kin.iter().find(is_for_others).map_or(Ok(()), |symbol| {
            let located = self.located(*symbol);
            Err(self.refusal(&format!(
                "outside code seems to know {located} by that name; leave out --write for the patch"
            )))
        })
    }

    fn check_new_name(&self, symbol: Symbol) -> Result<()> {
        let (view, language) = (self.view(), self.view().language(symbol.file));
        let (names, is_member) = (&language.settings.names, self.resolver.owner(symbol).is_some());
        if !names.allows(self.new, is_member) {
            return Err(self.refusal(&format!("that is no valid name in {}", language.name)));
        }
        let Some(exported) = names.exported.as_ref().filter(|exported| !exported.is_match(self.new)) else {
            return Ok(());
        };
        let folder = |file| paths::split(view.path(file)).0;
        let edges = self.resolver.incoming(symbol).edges;
        match edges.iter().find(|edge| exported.is_match(self.old) && folder(edge.file) != folder(symbol.file)) {
            Some(edge) => {
                Err(self
                    .refusal(&format!("that name is not exported, and {} uses it", self.place(edge.file, edge.line))))
            }
            None => Ok(()),
        }
    }

    pub(super) fn moves(&self) -> Result<BTreeMap<FileId, String>> {
        let mut moves = BTreeMap::new();
        for symbol in &self.kin {
            let (view, definition) = (self.view(), self.view().definition(*symbol));
            let (folder, name) = paths::split(view.path(symbol.file));
            let Some(extension) = name.strip_prefix(self.old).filter(|rest| rest.starts_with('.')) else { continue };
            if view.language(symbol.file).settings.names.file_follows_type
                && definition.kind.is_type()
                && definition.parent.is_none()
            {
                let path = paths::child(folder, &[self.new, extension].concat());
                if self.workspace.absolute(&path).symlink_metadata().is_ok() {
                    return Err(
                        self.refusal(&format!("its file would become {}, which exists", self.workspace.display(&path)))
                    );
                }
                moves.insert(symbol.file, path);
            }
        }
        Ok(moves)
    }
}
