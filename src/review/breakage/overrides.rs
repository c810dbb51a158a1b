//! Finds methods that have come apart from those that they overrode or implemented.

use super::{Finding, FindingKind, Judge, Verdict, Weight};
use crate::index::View;
use crate::model::{Marks, ParameterFlags, Symbol, SymbolKind};
use crate::review::{ChangeKind, SymbolChange};

impl Judge<'_> {
    pub(super) fn overrides(&self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for change in self.lineage.changes.iter().filter(|change| change.kind != ChangeKind::Body) {
            let Some(old) = change.old else { continue };
            let definition = self.sides.old_view().definition(old);
            if definition.kind != SymbolKind::Method || definition.marks.contains(Marks::CONSTRUCTOR) {
                continue;
            }
            let overriders = self.sides.old.overriders(old).into_iter();
            findings.extend(overriders.filter_map(|overrider| self.left_behind(overrider, old, change)));
            findings.extend(self.broke_away(old, change));
        }
        findings
    }

    /// An overrider that did not follow a change of its base method.
    fn left_behind(&self, overrider: Symbol, base: Symbol, change: &SymbolChange) -> Option<Finding> {
        let now = self.lineage.successor(overrider).filter(|_| !self.lineage.is_gone(overrider))?;
        let (name, base_name) = (self.new_name(now), self.old_name(base));
        let bases = self.sides.new.overridden(now);
        let [old_view, new_view] = [self.sides.old_view(), self.sides.new_view()];
        let (reason, is_required) = if bases.is_empty() {
            let cause = self.fate(base).unwrap_or_else(|| format!("the signature of {base_name} changed"));
            let is_missing = change.new.is_some_and(|base| !self.is_implemented(base, now));
            (format!("{name} no longer overrides or implements anything: {cause}"), is_missing)
        } else {
            let new_base = change.new.filter(|base| change.is_resigned && bases.contains(base))?;
            if !takes_all_of(old_view, overrider, base) || takes_all_of(new_view, now, new_base) {
                return None;
            }
            (format!("{name} no longer takes the parameters of {base_name}"), false)
        };
        let weight = Weight::broken_if(is_required && change.kind != ChangeKind::Moved && self.is_binding(base));
        Some(self.finding_at(now, Verdict { kind: FindingKind::Override, reason, target: Some(base), weight }))
    }

    /// A method that was renamed, re-signed or removed while the method that it overrode stayed.
    fn broke_away(&self, old: Symbol, change: &SymbolChange) -> Option<Finding> {
        let base = *self.sides.old.overridden(old).first()?;
        let new_base = self
            .lineage
            .successor(base)
            .filter(|_| self.lineage.change_of(base).is_none_or(|base| base.kind == ChangeKind::Body))?;
        let base_name = self.new_name(new_base);
        let (place, reason) = match change.new.filter(|_| change.kind != ChangeKind::Moved) {
            Some(now) if self.sides.new.overridden(now).is_empty() => {
                (now, format!("{} no longer overrides or implements {base_name}", self.new_name(now)))
            }
            Some(now) => {
                let fitted = takes_all_of(self.sides.old_view(), old, base);
                let is_narrowed = fitted && !takes_all_of(self.sides.new_view(), now, new_base);
                is_narrowed
                    .then(|| (now, format!("{} no longer takes the parameters of {base_name}", self.new_name(now))))?
            }
            None => {
                let class = self.lineage.successor(self.sides.old.owner(old)?)?;
                let name = &self.sides.new_view().definition(new_base).name;
                let has_another = self
                    .sides
                    .new
                    .members(class)
                    .iter()
                    .any(|member| self.sides.new_view().definition(*member).name == *name);
                let is_abstract = is_bodiless(self.sides.old_view(), base);
                let is_missing = change.kind == ChangeKind::Removed && is_abstract && !has_another;
                is_missing.then(|| (class, format!("{} no longer implements {base_name}", self.new_name(class))))?
            }
        };
        Some(self.finding_at(
            place,
            Verdict { kind: FindingKind::Override, reason, target: Some(old), weight: Weight::Warning },
        ))
    }

    /// Whether an old method is abstract, in a type that its implementers must name.
    pub(super) fn is_binding(&self, method: Symbol) -> bool {
        let marks = |symbol| self.sides.old_view().definition(symbol).marks;
        (is_bodiless(self.sides.old_view(), method) || marks(method).contains(Marks::ABSTRACT))
            && self.sides.old.owner(method).is_some_and(|owner| !marks(owner).contains(Marks::STRUCTURAL))
    }

    /// Whether the type of `sibling` has some method that overrides `base`.
    fn is_implemented(&self, base: Symbol, sibling: Symbol) -> bool {
        let resolver = &self.sides.new;
        match resolver.owner(sibling) {
            Some(owner) => {
                resolver.members(owner).into_iter().any(|member| resolver.overridden(member).contains(&base))
            }
            None => resolver.overriders(base).into_iter().any(|overrider| resolver.owner(overrider).is_none()),
        }
    }

    pub(super) fn finding_at(&self, symbol: Symbol, verdict: Verdict) -> Finding {
        let definition = self.sides.new_view().definition(symbol);
        let (line, name) = (definition.name_line, definition.name.clone());
        Finding { file: symbol.file, line, column: 0, name, holder: Some(symbol), verdict }
    }
}

/// A prototype or a stub, or a method of an interface: one with types and no body. Without types it may just be empty.
pub(super) fn is_bodiless(view: &View, symbol: Symbol) -> bool {
    let definition = view.definition(symbol);
    let is_typed = |id| {
        let signature = view.body(symbol.file).signature(id);
        signature.returns.is_some() || signature.parameters.iter().any(|parameter| parameter.declared_type.is_some())
    };
    let is_all_header = definition.kind == SymbolKind::Method && definition.header.end() == definition.span.end();
    definition.marks.contains(Marks::DECLARATION) || is_all_header && definition.signature.is_some_and(is_typed)
}

/// Whether a method accepts every number of arguments that its base does.
pub(super) fn takes_all_of(view: &View, method: Symbol, base: Symbol) -> bool {
    let (Some(own), Some(base_range)) = (arity(view, method), arity(view, base)) else { return true };
    let ignores_extra = view.language(method.file).settings.loose_arity;
    own.0 <= base_range.0 && (ignores_extra || own.1 >= base_range.1)
}

/// The fewest and the most arguments.
fn arity(view: &View, function: Symbol) -> Option<(usize, usize)> {
    let signature = view.body(function.file).signature(view.definition(function).signature?);
    let flags = signature.parameters.iter().map(|parameter| parameter.flags);
    let flags = flags.filter(|flags| !flags.contains(ParameterFlags::RECEIVER));
    let open = ParameterFlags::REST | ParameterFlags::KEYWORDS;
    let fewest = flags.clone().filter(|flags| !flags.intersects(open | ParameterFlags::OPTIONAL)).count();
    Some((fewest, if flags.clone().any(|flags| flags.intersects(open)) { usize::MAX } else { flags.count() }))
}
