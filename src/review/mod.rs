//! Works out what a change does to the rest of the code.
//!
//! Both sides of the change are resolved, each in a view of its own. Files, symbols, sites and imports are then paired
//! across the two, and a finding is a pair whose later half is worse off. So what was wrong before is never reported.

mod breakage;
mod change;
mod heritage;
mod mentioned;
mod reach;
mod seeds;
mod sides;
mod slices;
mod symbols;
mod testing;

pub use breakage::FindingKind;
pub(crate) use breakage::{Breakage, Finding};
pub(crate) use change::{Change, FileChange, Fit, LineMap, Source, decode_patch};
pub(crate) use mentioned::mentions_of;
pub(crate) use reach::{Extent, Next, Reach, Step};
pub(crate) use seeds::seeds;
pub(crate) use sides::Sides;
pub(crate) use slices::{Slice, Slicer, Subject};
pub use symbols::ChangeKind;
pub(crate) use symbols::{Lineage, SymbolChange};
pub(crate) use testing::{Invocation, Test, invocations, tests_in};
