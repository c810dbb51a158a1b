//! The mentions in a code file: its loose words, and the sites and imports that lead nowhere for sure.

use rustc_hash::FxHashMap;

use super::labels::{Labels, has_parameter};
use super::shape::Page;
use super::{Findings, Mention, MentionClass, Search, Subject};
use crate::error::Result;
use crate::model::{Certainty, Expression, FileId, ImportId, ReferenceKind, Site, SiteId, Span, occurrences, words};
use crate::resolve::{ImportTarget, Reason, Reference, Resolution};

/// What the facts of one file leave open about one name.
#[derive(Default)]
struct Leads<'v> {
    references: Vec<Reference<'v>>,
    import_lines: Vec<u32>,
}

impl<'v> Search<'_, 'v> {
    /// `names` are sorted. The file's text is read only if its facts do not explain them all.
    pub(super) fn in_code(&self, file: FileId, names: &[&str]) -> Result<Findings<'v>> {
        let (view, mut leads) = (self.resolver.view(), self.leads(file, names));
        let is_open = |name: &&str| leads.contains_key(*name) || self.loosely_written[*name].contains(&file);
        let open: Vec<_> = names.iter().copied().filter(is_open).collect();
        let mut findings = Findings::new();
        if open.is_empty() {
            return Ok(findings);
        }
        let text = view.text(file)?;
        let page = Page::new(view.path(file), &text, false);
        for name in open {
            let leads = leads.remove(name).unwrap_or_default();
            let found = self.locate(file, &page, name, &leads);
            for subject in &self.by_name[name] {
                let is_open = |site: &Reference<'v>| self.leaves_open(site, &self.subjects[*subject]);
                let own = found.iter().filter(|(_, site)| site.is_none_or(is_open)).map(|(mention, _)| mention);
                self.credit(*subject, own, &text, &mut findings);
            }
        }
        Ok(findings)
    }

    fn leads(&self, file: FileId, names: &[&str]) -> FxHashMap<&'v str, Leads<'v>> {
        let (view, mut leads) = (self.resolver.view(), FxHashMap::<_, Leads>::default());
        let (body, is_wanted) = (view.body(file), |name: &str| names.binary_search(&name).is_ok());
        let wanted: Vec<_> = body.names.iter().map(|(_, name)| is_wanted(name)).collect();
        for (site, id) in body.sites.iter().zip((0..).map(SiteId)) {
            if wanted[site.name.index()]
                && (site.proviso.is_some() || !body.is_provisional(site))
                && !self.settled.contains(&(file, site.line, site.column))
            {
                let (name, reference) = (body.names.get(site.name), self.resolver.reference(file, id));
                if self.by_name[name].iter().any(|subject| self.leaves_open(&reference, &self.subjects[*subject])) {
                    leads.entry(name).or_default().references.push(reference);
                }
            }
        }
        for (import, id) in view.interface(file).imports.iter().zip((0..).map(ImportId)) {
            if let Some(name) = import.path.last().filter(|name| is_wanted(name))
                && is_unexplained(&self.resolver.import_target(file, id))
            {
                leads.entry(name).or_default().import_lines.push(import.line);
            }
        }
        leads
    }

    /// The mentions of a name in the order of the text, each with the reference that it is, if any.
    fn locate<'l>(
        &self,
        file: FileId,
        page: &Page<'_, 'v>,
        name: &str,
        leads: &'l Leads<'v>,
    ) -> Vec<(Mention<'v>, Option<&'l Reference<'v>>)> {
        let (body, text) = (self.resolver.view().body(file), page.text());
        let written: Vec<_> = occurrences(text, name).collect();
        let first_from = |start: usize| written.get(written.partition_point(|at| *at < start)).copied();
        let sigil = words(name).next().map_or(0, |(at, _)| at);

        let provisional: Vec<_> =
            body.sites.iter().zip((0..).map(SiteId)).filter(|(site, _)| body.is_provisional(site)).collect();
        let is_edge = |at: usize| {
            // A key may be put together from code, and explains only its own words.
            let has_word = |site: &Site| body.link_at(site).is_none() || body.names.get(site.name).contains(name);
            let mut around = provisional.iter().filter(|(site, _)| is_within(&[site.span], at) && has_word(site));
            around.any(|(_, id)| self.resolver.reference(file, *id).resolution.target().is_some())
        };
        let loose = written.iter().filter(|at| is_within(&body.loose, *at + sigil) && !is_edge(**at));
        let mut found: Vec<_> = loose.map(|at| (page.mention(name, *at), None)).collect();
        let as_use = |at| Mention { class: MentionClass::Use, ..page.mention(name, at) };
        let imported = leads.import_lines.iter().filter_map(|line| first_from(page.offset(*line, 0)));
        found.extend(imported.map(|at| (as_use(at), None)));
        for reference in &leads.references {
            let start = text.floor_char_boundary(body.sites[reference.site.index()].span.start as usize);
            found.push((Mention { site: Some((file, reference.site)), ..as_use(start) }, Some(reference)));
        }
        found.sort_by_key(|(mention, _)| (mention.line, mention.column));

        let mut labels = None;
        found.retain(|(Mention { line, column, .. }, _)| {
            let after = &text[page.offset(*line, column + name.len() as u32)..];
            let call = Labels::may_follow_one(after)
                .then(|| labels.get_or_insert_with(|| Labels::new(body, name)).claim_call(*line, *column))
                .flatten();
            !call.is_some_and(|call| has_parameter(self.resolver, file, call, name))
        });
        found
    }

    /// Whether a site of the subject's name may mean it, though no edge says so.
    fn leaves_open(&self, reference: &Reference<'v>, subject: &Subject<'_>) -> bool {
        let view = self.resolver.view();
        let family = |file| view.language(file).family();
        // A guess rules nothing out, unless the language does.
        let is_rival = || subject.symbol.is_none_or(|own| family(own.file) == family(reference.file));
        match &reference.resolution {
            Resolution::Exact(target) => subject.redefinitions.contains(target),
            Resolution::Likely(target) => is_rival() && !subject.kin.contains(target),
            Resolution::Ambiguous(candidates) => candidates.is_empty() || is_rival(),
            Resolution::External => {
                let may_run = |class| is_rival() && self.resolver.may_dispatch_to(reference, class);
                reference.is_presumed() || subject.owner.is_some_and(may_run)
            }
            // It is also the outcome for a value that is no symbol, and for a function expression's own name.
            Resolution::Local => {
                let body = view.body(reference.file);
                let site = &body.sites[reference.site.index()];
                let expression = body.expression(site.expression);
                let is_inside = subject.symbol.is_some() && reference.source == subject.symbol;
                let may_hold_it = || match self.resolver.through_local(reference) {
                    Some(call) => subject.kin.iter().any(|kin| call.resolution.target() == Some(*kin)),
                    None => subject.symbol.is_some() && is_rival() && self.resolver.calls_unknown_result(reference),
                };
                let is_named = matches!(expression, Expression::Name { .. } | Expression::Member { .. });
                reference.kinds.has(ReferenceKind::Call)
                    && site.proviso.is_none()
                    && (is_inside || is_named || may_hold_it())
            }
            Resolution::Unresolved => true,
        }
    }
}

fn is_unexplained(import: &ImportTarget) -> bool {
    match import.certainty {
        Certainty::External => !import.reason.is_some_and(Reason::is_proof),
        Certainty::Unresolved => true,
        _ => false,
    }
}

/// `spans` are in order.
fn is_within(spans: &[Span], offset: usize) -> bool {
    let next = spans.partition_point(|span| span.end() as usize <= offset);
    spans.get(next).is_some_and(|span| span.start as usize <= offset)
}
