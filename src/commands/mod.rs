//! A request and an answer for each command. Build a request from its `Default` and give it to [`Project::ask`].
//!
//! [`Project::ask`]: crate::Project::ask

pub(crate) mod browse;
pub(crate) mod change;
pub(crate) mod context;
pub(crate) mod explore;
pub(crate) mod facade;
pub(crate) mod languages;
pub(crate) mod maintain;
pub(crate) mod memory;
pub(crate) mod relations;
mod session;
pub(crate) mod shared;

pub use browse::*;
pub use change::*;
pub(crate) use context::{Answer, Context, Format, Request};
pub use explore::*;
pub(crate) use facade::Project;
pub use languages::*;
pub use maintain::*;
pub use memory::*;
pub use relations::*;
pub(crate) use session::{Invocation, Outcome, Session};
pub use shared::{FilePath, Paging, Rivals, SourceLine, SymbolRecord};
