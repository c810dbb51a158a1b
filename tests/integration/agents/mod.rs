//! Tests: agents.
