//! Orders scored symbols. Ties go by place, so that the same input gives the same answer.

use std::cmp::Ordering;

use crate::model::Symbol;

pub(super) fn best_first(left: &(Symbol, f32), right: &(Symbol, f32)) -> Ordering {
    right.1.total_cmp(&left.1).then(left.0.cmp(&right.0))
}

/// At most `count`, the best first.
pub(super) fn best_of(mut scored: Vec<(Symbol, f32)>, count: usize) -> Vec<(Symbol, f32)> {
    if scored.len() > count {
        scored.select_nth_unstable_by(count, best_first);
        scored.truncate(count);
    }
    scored.sort_by(best_first);
    scored
}
