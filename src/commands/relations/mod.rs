//! The commands that follow references.

mod export;

pub use export::{ExportAnswer, ExportFormat, ExportRequest};
