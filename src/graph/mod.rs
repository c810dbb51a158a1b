//! Traversal and rank.

pub(crate) mod rank;
pub(crate) mod walk;
