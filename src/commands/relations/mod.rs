//! Following references: `callers`, `callees`, `impact`, `trace`, `path`, `info`, `deps`, `dependents` and `export`.

mod callees;
mod callers;
mod chains;
mod export;
mod impact;
mod implementations;
mod imports;
mod info;
mod lists;
mod module_names;
mod path;
mod records;
mod routes;
mod trace;

pub use callees::{Callee, Callees, CalleesAnswer, CalleesRequest};
pub use callers::{CallSite, Callers, CallersAnswer, CallersRequest};
pub use chains::{ChainList, ChainNode, ChainRecord};
pub use export::{ExportAnswer, ExportFormat, ExportRequest};
pub use impact::{Impact, ImpactAnswer, ImpactRequest, ImpactTotals};
pub use implementations::{Implementation, Implementations, ImplementationsAnswer, ImplementationsRequest};
pub use imports::{DependentsRequest, DepsRequest, ImportEntry, ImportsAnswer, ModuleImports};
pub use info::{Info, InfoAnswer, InfoRequest};
pub use path::{PathAnswer, PathRequest, PossibleStep};
pub use records::{CodeNode, Doubts, Neighbour, SiteRecord};
pub use routes::{RouteRecord, RoutesAnswer, RoutesRequest};
pub use trace::{Direction, Trace, TraceAnswer, TraceRequest};
