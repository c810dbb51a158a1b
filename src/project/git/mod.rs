//! Asking git, safely.
