//! What the commit history says about files.
