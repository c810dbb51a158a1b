//! Looking after the index and the settings: `index`, `rebuild` and `init`.

mod index;
mod init;

pub use index::{IndexAnswer, IndexRequest};
pub use init::{InitAnswer, InitRequest};
