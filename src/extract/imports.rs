//! Turns `@import` matches into imports.

use super::declarations::Declaration;
use super::roles::Role;
use super::walk::Context;
use super::{Extractor, names};
use crate::language::query::{Bind, Capture};
use crate::model::{Import, ImportBinding, ImportId, Marks};

impl Extractor<'_> {
    pub(super) fn open_import_group(&mut self, role: &Role, context: &mut Context) {
        let prefix = self.import_path(role, context, &[Capture::ImportPrefix]);
        context.import_prefix = Some(self.import_prefixes.len() as u32);
        context.skip = true;
        self.import_prefixes.push(prefix);
    }

    pub(super) fn declare_import(&mut self, declaration: &Declaration, outside: &Context, context: &mut Context) {
        let role = &declaration.role;
        let properties = role.properties;
        let named = role.part(Capture::ImportAlias).or(role.part(Capture::ImportName));
        if named.is_some() && declaration.names.is_empty() {
            return;
        }
        context.skip = true;
        let text = |capture| role.part(capture).map(|node| self.analysis.text_of(node));
        let file = text(Capture::ImportFile).map(names::specifier);
        let mut path =
            self.import_path(role, outside, &[Capture::ImportPrefix, Capture::ImportPath, Capture::ImportName]);
        path.extend(properties.name.clone());
        // In `a::{self}`, the keyword stands for what precedes it.
        if path.len() > 1 && path.last() == self.settings.path_keywords.current.as_ref() {
            path.pop();
        }
        if file.is_none() && path.is_empty() {
            return;
        }
        let binding = match (properties.bind, text(Capture::ImportAlias)) {
            (Some(Bind::Include), _) => ImportBinding::Include,
            (Some(Bind::Nothing), _) => ImportBinding::Nothing,
            (Some(Bind::All), _) => ImportBinding::All,
            _ if role.part(Capture::ImportAll).is_some() => ImportBinding::All,
            (_, Some(alias)) => ImportBinding::Name(names::bare(alias).into()),
            (Some(Bind::Package), None) => ImportBinding::Package,
            (Some(Bind::First), None) => {
                let first = names::segments(file.unwrap_or_default(), self.settings).next();
                first.map_or(ImportBinding::Nothing, |first| ImportBinding::Root(first.into()))
            }
            (None, None) => path.last().cloned().map_or(ImportBinding::Nothing, ImportBinding::Name),
        };
        let import = Import {
            scope: self.place_for_names(outside.scope, properties.export_only || binding == ImportBinding::Include),
            line: self.analysis.line_of(self.tree[role.part(Capture::ImportName).unwrap_or(role.node)].start),
            span: self.analysis.span_of(role.node),
            name_span: (role.part(Capture::ImportName).or(role.all(Capture::ImportPath).max()).zip(path.last()))
                .filter(|(node, name)| self.analysis.text_of(*node).contains(name.as_str()))
                .map(|(node, name)| self.analysis.span_within(node, name)),
            alias_span: role.part(Capture::ImportAlias).map(|alias| self.analysis.name_span(alias)),
            module: file.map_or_else(|| path.join(self.settings.separator.as_deref().unwrap_or(".")), str::to_owned),
            by_file: file.is_some(),
            path,
            binding,
            reexport: properties.reexport || properties.export_only,
            export_only: properties.export_only,
            global: self.declarations.marks(role.node).contains(Marks::GLOBAL),
            whole: properties.bind == Some(Bind::Package),
            child: properties.child,
        };
        self.import_at.entry(role.node).or_insert(ImportId::new(self.interface.imports.len()));
        self.interface.imports.push(import);
    }

    /// The prefix of any group around it, then the segments of the given parts.
    fn import_path(&self, role: &Role, context: &Context, captures: &[Capture]) -> Vec<String> {
        let mut path = context.import_prefix.map(|at| self.import_prefixes[at as usize].clone()).unwrap_or_default();
        for capture in captures {
            let mut nodes: Vec<_> = role.all(*capture).collect();
            nodes.sort_unstable();
            nodes.dedup();
            let texts = nodes.into_iter().map(|node| self.analysis.text_of(node));
            path.extend(texts.flat_map(|text| names::segments(text, self.settings)).map(str::to_owned));
        }
        path
    }
}
