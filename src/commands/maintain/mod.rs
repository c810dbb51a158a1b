//! The maintain commands.
