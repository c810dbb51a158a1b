//! Setting up agent clients.
