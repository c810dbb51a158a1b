//! Tests: dropin.
