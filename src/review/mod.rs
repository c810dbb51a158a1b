//! Works out what a change does to the rest of the code.

mod test_code;

pub(crate) use test_code::TestCode;
