//! Reading and searching source: `outline`, `symbol`, `grep` and `astgrep`.

mod grep;
mod outline;
mod pattern;
mod symbol;

pub use grep::{AstgrepRequest, GrepAnswer, GrepRequest, MatchBlock};
pub use outline::{ModuleOutline, OutlineAnswer, OutlineDependency, OutlineEntry, OutlineRequest};
pub use symbol::{SymbolAnswer, SymbolRequest, SymbolSource};
