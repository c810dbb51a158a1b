//! The commands that read a change, and the one that finds tests.

mod annotations;
mod diff;
mod line_spec;
mod reached;
mod review;
mod selection;
mod tests;

pub(crate) use annotations::AnnotatedReview;
pub use diff::{DiffAnswer, DiffRequest, FileSlices, FileStatus, RemovedLines, SourceSlice};
pub use reached::{AffectedCode, ChainLink, ReachedTest, TestCommand, TestList};
pub use review::{
    ChangedFile, ChangedSymbol, Companion, ReviewAnswer, ReviewFinding, ReviewRequest, UnjudgedName, UnreviewedFile,
};
pub use tests::{TestsAnswer, TestsOfSymbol, TestsRequest};

pub use crate::review::{ChangeKind, FindingKind};
