//! Records what the place of a call asks of it, or gives it, beyond its arguments.

use std::collections::{BTreeMap, BTreeSet};

use super::Describer;
use crate::extract::captures::{Labels, Role};
use crate::extract::names;
use crate::language::query::{Capture, NodeId};
use crate::model::Demand;

impl Describer<'_> {
    pub(super) fn collect_demands(&mut self) {
        let (analysis, roles) = (self.analysis, self.roles);
        let mut targets = BTreeMap::<NodeId, BTreeSet<NodeId>>::new();
        let mut records = BTreeSet::new();
        for found in &analysis.matches.list {
            let captures = analysis.matches.captures(found);
            let all = |wanted| captures.iter().filter(move |(capture, _)| *capture == wanted).map(|(_, node)| *node);
            all(Capture::Unpack).for_each(|call| targets.entry(call).or_default().extend(all(Capture::Target)));
            records.extend(all(Capture::Record).filter(|_| all(Capture::Callee).next().is_some()));
        }

        let mut demands = Vec::new();
        for (call, targets) in targets {
            let returner = self.outline.context(call).function.filter(|_| roles.has(call, Labels::RESULT));
            let demand = match u8::try_from(targets.len()) {
                Ok(0) | Err(_) => returner.map_or(Demand::AnyResults, Demand::ResultsOf),
                Ok(count) => Demand::Results(count),
            };
            demands.extend(roles.expression(call).and_then(Role::callee).map(|callee| (callee, demand)));
        }
        for record in records.into_iter().filter_map(|node| roles.expression(node)) {
            demands.extend(record.part(Capture::Callee).zip(self.fields_of(record)));
        }
        let start_of = |callee| self.tree[roles.tail(callee)].start;
        let mut demands: Vec<_> = demands.into_iter().map(|(callee, demand)| (start_of(callee), demand)).collect();
        demands.sort_by_key(|(start, _)| *start);
        self.body.demands = demands;
    }

    /// None if a spread may give any field.
    fn fields_of(&mut self, record: &Role) -> Option<Demand> {
        let mut given = Vec::from_iter(record.properties.name.clone().map(|name| self.name_id(name)));
        for entry in self.roles.items(record.node) {
            if self.roles.kind(self.roles.innermost(entry)) == Some(Capture::Spread) {
                return None;
            }
            let key = self.roles.expression(entry).and_then(|pair| pair.part(Capture::Key));
            given.extend(key.map(|key| self.name_id(names::bare(self.analysis.text_of(key)))));
        }
        Some(Demand::Fields { given: given.into() })
    }
}
