//! Notes and workflows: `remember`, `workflow`, `recall` and `forget`.

mod text;

pub(crate) use text::{note_text, unreadable_text};
