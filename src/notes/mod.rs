//! The user's notes.
