//! Walks from a symbol, and what can be told only from all edges at once: rank, rings, layers.

pub(crate) mod layers;
pub(crate) mod outside;
pub(crate) mod rank;
pub(crate) mod rings;
pub(crate) mod subtypes;
mod survey;
pub(crate) mod unused;
pub(crate) mod walk;
pub(crate) mod whole;

pub(crate) use survey::Survey;
