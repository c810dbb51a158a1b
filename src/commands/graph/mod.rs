//! Questions to the whole graph: `architecture` and `cycles`.

mod architecture;
mod cycles;

pub use architecture::{ArchitectureAnswer, ArchitecturePart, ArchitectureRequest, UsedPart};
pub use cycles::{Cycle, CycleImport, CyclesAnswer, CyclesRequest, ImportTiming};
