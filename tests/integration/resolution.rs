//! The resolution cases.
