//! The mentions in a code file: its loose words, and the sites and imports that lead nowhere for sure.

use super::shape::Page;
use super::{Findings, Mention, MentionClass, Search, Subject};
use crate::error::Result;
use crate::model::{
    ArgumentForm, Body, Certainty, Expression, FileId, ImportId, SiteId, Span, Symbol, occurrences, words,
};
use crate::resolve::{ImportTarget, Reason, Reference, Resolution};

impl<'v> Search<'_, 'v> {
    pub(super) fn in_code(&self, file: FileId, names: &[&str]) -> Result<Findings<'v>> {
        let mut findings = Findings::new();
        for name in names {
            self.name_in_code(file, name, &mut findings)?;
        }
        Ok(findings)
    }

    fn name_in_code(&self, file: FileId, name: &str, findings: &mut Findings<'v>) -> Result<()> {
        let (view, subjects) = (self.resolver.view(), &self.by_name[name]);
        let body = view.body(file);
        let named = body.names.iter().find(|(_, known)| *known == name).map(|(id, _)| id);
        let sites = body.sites.iter().zip((0..).map(SiteId)).filter(|(site, _)| Some(site.name) == named);
        let mut references: Vec<_> = sites.map(|(_, site)| self.resolver.reference(file, site)).collect();
        references.retain(|site| subjects.iter().any(|subject| self.leaves_open(site, &self.subjects[*subject])));
        let import_lines = self.unexplained_imports(file, name);
        if references.is_empty() && import_lines.is_empty() && !self.loosely_written[name].contains(&file) {
            return Ok(());
        }

        let text = view.text(file)?;
        let page = Page::new(view.path(file), &text, false);
        let lead = words(name).next().map_or(0, |(at, _)| at);
        let written: Vec<_> = occurrences(&text, name).collect();
        let first_from = |start: usize| written.get(written.partition_point(|at| *at < start)).copied();
        let as_use = |mention| Mention { class: MentionClass::Use, ..mention };

        let loose = written.iter().filter(|at| is_within(&body.loose, *at + lead));
        let mut found: Vec<_> = loose.map(|at| (page.mention(name, *at), None)).collect();
        let imported = import_lines.into_iter().filter_map(|line| first_from(page.offset(line, 0)));
        found.extend(imported.map(|at| (as_use(page.mention(name, at)), None)));
        for reference in &references {
            let start = text.floor_char_boundary(body.sites[reference.site.index()].span.start as usize);
            let mention = as_use(page.mention(name, start));
            found.push((Mention { site: Some((file, reference.site)), ..mention }, Some(reference)));
        }
        found.sort_by_key(|(mention, _)| (mention.line, mention.column));
        let mut labels = Labels::new(body, name);
        found.retain(|(mention, _)| {
            let after = &text[page.offset(mention.line, mention.column + name.len() as u32)..];
            !labels.call_of(mention, after).is_some_and(|call| self.has_parameter(file, call, name))
        });

        for subject in subjects {
            let is_open = |site: &Reference| self.leaves_open(site, &self.subjects[*subject]);
            let own = found.iter().filter(|(_, site)| site.is_none_or(is_open)).map(|(mention, _)| mention);
            self.credit(*subject, own, &text, findings);
        }
        Ok(())
    }

    /// Whether a site of the subject's name may mean it, though no edge says so.
    fn leaves_open(&self, reference: &Reference<'_>, subject: &Subject<'_>) -> bool {
        let view = self.resolver.view();
        let family = |file| view.language(file).family();
        match &reference.resolution {
            Resolution::Exact(_) | Resolution::Local => false,
            Resolution::Likely(target) => {
                let is_rival = |symbol: Symbol| family(symbol.file) == family(target.file);
                subject.symbol.is_some_and(is_rival) && !subject.kin.contains(target)
            }
            Resolution::Ambiguous(candidates) => {
                subject.symbol.is_none()
                    || candidates.is_empty()
                    || candidates.iter().any(|candidate| subject.kin.contains(candidate))
            }
            Resolution::External => reference.is_presumed(),
            Resolution::Unresolved => true,
        }
    }

    /// The lines that import this name from where nothing explains.
    fn unexplained_imports(&self, file: FileId, name: &str) -> Vec<u32> {
        let imports = self.resolver.view().interface(file).imports.iter().zip((0..).map(ImportId));
        let named = imports.filter(|(import, _)| import.path.last().is_some_and(|last| last == name));
        let open = named.filter(|(_, id)| is_unexplained(&self.resolver.import_target(file, *id)));
        open.map(|(import, _)| import.line).collect()
    }

    /// Whether what a site calls has a parameter of this name.
    fn has_parameter(&self, file: FileId, call: SiteId, name: &str) -> bool {
        let view = self.resolver.view();
        let Some(callee) = self.resolver.reference(file, call).resolution.target() else { return false };
        let is_class = view.definition(callee).kind.is_type();
        let functions = if is_class { self.resolver.constructors(callee) } else { vec![callee] };
        functions.into_iter().filter(|function| function.file.index() < view.files().len()).any(|function| {
            let body = view.body(function.file);
            let parameters =
                view.definition(function).signature.into_iter().flat_map(|id| &body.signature(id).parameters);
            parameters.filter_map(|parameter| parameter.name).any(|own| body.names.get(own) == name)
        })
    }
}

fn is_unexplained(import: &ImportTarget) -> bool {
    match import.certainty {
        Certainty::External => !import.reason.is_some_and(Reason::is_proof),
        Certainty::Unresolved => true,
        _ => false,
    }
}

/// Pairs each word that labels an argument with its call.
struct Labels {
    /// The calls with that label which no word has claimed, with their places, in order.
    calls: Vec<((u32, u32), SiteId)>,
}

impl Labels {
    fn new(body: &Body, name: &str) -> Self {
        let has_label = |call| match body.expression(call) {
            Expression::Call { arguments, .. } => arguments.iter().any(
                |argument| matches!(argument.form, ArgumentForm::Labelled(label) if body.names.get(label) == name),
            ),
            _ => false,
        };
        let sites = body.sites.iter().zip((0..).map(SiteId)).filter(|(site, _)| site.call.is_some_and(has_label));
        Self { calls: sites.map(|(site, id)| ((site.line, site.column), id)).collect() }
    }

    /// Asked in the order of the text, this gives the innermost call that is still open. `after` follows the word.
    fn call_of(&mut self, mention: &Mention<'_>, after: &str) -> Option<SiteId> {
        let after = after.trim_start_matches(' ');
        let is_label = after.starts_with(['=', ':']) && !after.starts_with("==") && !after.starts_with("::");
        let innermost = self.calls.partition_point(|(place, _)| *place < (mention.line, mention.column)).checked_sub(1);
        innermost.filter(|_| is_label).map(|position| self.calls.remove(position).1)
    }
}

/// `spans` are in order.
fn is_within(spans: &[Span], offset: usize) -> bool {
    let next = spans.partition_point(|span| span.end() as usize <= offset);
    spans.get(next).is_some_and(|span| span.start as usize <= offset)
}
