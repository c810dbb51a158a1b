//! A typed request to a typed answer, and its text.

pub(crate) mod browse;
pub(crate) mod change;
mod context;
pub(crate) mod explore;
pub(crate) mod languages;
pub(crate) mod maintain;
pub(crate) mod memory;
pub(crate) mod relations;
pub(crate) mod shared;

pub(crate) use context::*;
