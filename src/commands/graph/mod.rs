//! Questions to the whole graph: `architecture`, `cycles`, `unused` and `rename`.

mod architecture;
mod cycles;
mod rename;
mod unused;
mod whole_project;

pub use architecture::{ArchitectureAnswer, ArchitecturePart, ArchitectureRequest, UsedPart};
pub use cycles::{Cycle, CycleImport, CyclesAnswer, CyclesRequest, ImportTiming};
pub use rename::{LikelyUse, RenameAnswer, RenameRequest, RenamedFile};
pub use unused::{UnusedAnswer, UnusedRequest, UnusedSymbol};
