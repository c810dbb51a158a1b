//! Bounded walks.
