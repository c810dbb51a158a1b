//! The browse commands.
