//! The languages commands.
