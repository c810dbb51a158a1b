//! The shared commands.
