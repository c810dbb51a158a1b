//! Notes and workflows: `remember`, `workflow`, `recall` and `forget`.

mod forget;
mod recall;
mod remember;
mod text;
mod workflow;
mod writing;

pub use forget::{ForgetAnswer, ForgetRequest};
pub use recall::{RecallAnswer, RecallRequest};
pub use remember::RememberRequest;
pub(crate) use text::{note_text, unreadable_text};
pub use workflow::WorkflowRequest;
pub use writing::SavedNote;

pub use crate::notes::{Freshness, Note, NoteKind, NoteSubject, SubjectState, UnreadableNote};
