//! What `callers` prints.

use std::fmt::Write;

use super::{CallSite, Callers, CallersAnswer};
use crate::commands::Answer;
use crate::commands::relations::CodeNode;
use crate::commands::relations::lists::{not_shown, unlisted_matches};
use crate::commands::relations::records::kind_flag;
use crate::commands::shared::{counted, in_section};
use crate::graph::outside::OutsideCaller;
use crate::model::Certainty;

impl Answer for CallersAnswer {
    fn text(&self) -> String {
        let of_symbol = |result: &Callers| {
            result.callers.len()
                + result.omitted_callers
                + result.through_overrides.len()
                + result.omitted_through_overrides
                + result.references.len()
                + result.omitted_references
        };
        let needed =
            self.results.iter().map(of_symbol).sum::<usize>() + self.unresolved.len() + self.omitted_unresolved;
        let mut parts: Vec<_> = self.results.iter().map(|result| self.symbol_text(result, needed)).collect();
        if !self.unresolved.is_empty() || self.omitted_unresolved > 0 {
            let sites = self.sites_text(&self.unresolved) + &not_shown(self.omitted_unresolved, needed);
            parts.push(format!("same name, but not resolved:\n{sites}"));
        }
        let more = format!("--mentions {}", self.mentions.count());
        parts.join("\n")
            + &unlisted_matches(self.omitted_matches)
            + &self.mentions.text_of_first(self.shown_mentions, &more)
    }
}

impl CallersAnswer {
    fn symbol_text(&self, result: &Callers, needed: usize) -> String {
        let Callers { symbol, callers, through_overrides, .. } = result;
        let what = if self.lists_calls { "callers of" } else { "references to" };
        let mut text = format!("{what} {} ({}):\n", symbol.qualified_name, symbol.start());
        if !result.routes.is_empty() {
            let _ = writeln!(text, "(it handles {})", result.routes.join(", ").escape_debug());
        } else if result.entry_point {
            text += "(an entry point: a framework or the runtime calls it)\n";
        }
        text += match result.outside_caller {
            Some(OutsideCaller::Language) => "(the language or its library may call it without its name)\n",
            Some(OutsideCaller::Base) => "(it overrides a member from outside the project, which may call it)\n",
            Some(OutsideCaller::PossibleBase) => "(its type has a base from outside the project, which may call it)\n",
            None => "",
        };
        let has_possible = !through_overrides.is_empty() || result.omitted_through_overrides > 0;
        if callers.is_empty() && result.omitted_callers == 0 {
            let has_doubts = has_possible
                || result.entry_point
                || result.outside_caller.is_some()
                || !result.routes.is_empty()
                || result.unresolved > 0
                || !result.see_also.is_empty()
                || result.is_mentioned
                || !self.mentions.unread.is_empty();
            text += if has_doubts { "(none for certain)\n" } else { "(none found)\n" };
        }
        text += &(self.sites_text(callers) + &not_shown(result.omitted_callers, needed));
        if has_possible {
            let way = if result.entry_point {
                "its class, or a method that it overrides"
            } else {
                "a method that it overrides or implements"
            };
            let _ = writeln!(text, "may reach it through {way}:");
            text += &(self.sites_text(through_overrides) + &not_shown(result.omitted_through_overrides, needed));
        }
        for method in &result.see_also {
            let _ = writeln!(text, "(the {what} {} may reach it too)", method.qualified_name);
        }
        let has_calls =
            has_possible || !callers.is_empty() || result.omitted_callers > 0 || !result.see_also.is_empty();
        if !result.references.is_empty() || result.omitted_references > 0 {
            text += if has_calls {
                "written as calls, but read as other references:\n"
            } else {
                "other references to it:\n"
            };
            text += &(sites_text(&result.references, true) + &not_shown(result.omitted_references, needed));
        }
        if result.other_references > 0 && (has_calls || result.references.len() + result.omitted_references == 0) {
            let _ = writeln!(
                text,
                "({}: {})",
                counted(result.other_references, "other reference"),
                kind_flag(&result.other_kinds)
            );
        }
        text
    }

    fn sites_text(&self, sites: &[CallSite]) -> String {
        sites_text(sites, !self.lists_calls)
    }
}

fn sites_text(sites: &[CallSite], with_kinds: bool) -> String {
    let mut text = String::new();
    for group in sites.chunk_by(|left, right| left.caller == right.caller) {
        let _ = match &group[0].caller {
            CodeNode::Symbol(caller) => writeln!(text, "{}", caller.qualified_name),
            CodeNode::File { .. } => writeln!(text, "(top level)"),
        };
        for CallSite { path, line, section, text: source, labels, through, .. } in group {
            let mark = match labels.resolution {
                Certainty::Exact if !with_kinds => String::new(),
                Certainty::Exact | Certainty::Likely => format!(" {labels}"),
                doubt => format!(" [{}]", doubt.label()),
            };
            let through = through.as_ref().map(|method| format!(" via {method}")).unwrap_or_default();
            let _ = writeln!(text, "  {path}:{line}{}{mark}{through}  {source}", in_section(section));
        }
    }
    text
}
