//! The relations commands.
