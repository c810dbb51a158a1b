//! The change commands.
