//! Turns `@import` matches into imports.

use super::Outline;
use super::walk::Context;
use crate::extract::captures::{Declaration, Role};
use crate::extract::names;
use crate::language::query::{Bind, Capture};
use crate::model::{Import, ImportBinding, ImportId, Marks, Span};

impl Outline<'_> {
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
        let mut segments =
            self.import_path(role, outside, &[Capture::ImportPrefix, Capture::ImportPath, Capture::ImportName]);
        let mut path: Vec<_> = segments.iter().map(|(name, _)| name.clone()).collect();
        path.extend(properties.name.clone());
        // In `a::{self}`, the keyword stands for what precedes it.
        if path.len() > 1 && path.last() == self.settings.path_keywords.current.as_ref() {
            path.pop();
            segments.truncate(path.len());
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
            name_span: segments.last().filter(|(name, _)| Some(name) == path.last()).map(|(_, span)| *span),
            path_spans: segments.iter().map(|(_, span)| *span).collect(),
            timing: outside.import_timing,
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
    fn import_path(&self, role: &Role, context: &Context, captures: &[Capture]) -> Vec<(String, Span)> {
        let mut path = context.import_prefix.map(|at| self.import_prefixes[at as usize].clone()).unwrap_or_default();
        for capture in captures {
            let mut nodes: Vec<_> = role.all(*capture).collect();
            nodes.sort_unstable_by_key(|node| self.tree.position(*node));
            nodes.dedup();
            for node in nodes {
                let mut rest = self.analysis.span_of(node);
                for name in names::segments(self.analysis.text_of(node), self.settings) {
                    let written = rest.of(self.analysis.text).find(name);
                    let span =
                        written.map_or(rest, |at| Span { start: rest.start + at as u32, length: name.len() as u32 });
                    rest = Span::between(span.end(), rest.end());
                    path.push((name.to_owned(), span));
                }
            }
        }
        path
    }
}
