//! A request and an answer for each command. Build a request from its `Default` and give it to [`Project::ask`].
//!
//! [`Project::ask`]: crate::Project::ask

pub mod browse;
pub mod change;
pub(crate) mod context;
pub mod explore;
pub(crate) mod facade;
pub mod graph;
pub mod languages;
pub mod maintain;
pub mod memory;
pub mod relations;
mod session;
pub(crate) mod shared;

pub(crate) use browse::*;
pub(crate) use change::*;
pub(crate) use context::{Answer, Context, Format, Request};
pub(crate) use explore::*;
pub(crate) use graph::*;
pub(crate) use languages::*;
pub(crate) use maintain::*;
pub(crate) use memory::*;
pub(crate) use relations::*;
pub(crate) use session::{Invocation, Outcome, Session};
pub use shared::{FilePath, Labels, MentionRecord, Mentions, Paging, Rivals, SourceLine, SymbolRecord};
