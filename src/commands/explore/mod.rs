//! The explore commands.
