//! What a change does.
