//! What every request runs in.

use serde::Serialize;

use crate::error::Result;

/// A question. Its fields are the command's flags and the MCP tool's arguments.
pub(crate) trait Request {
    type Answer: Answer;

    /// Without `--root`, it covers the whole project and not just the current folder.
    const WHOLE_PROJECT: bool = false;

    fn run(&self, context: &Context) -> Result<Self::Answer>;
}

/// Owned data that serialises as the `--json` form.
pub(crate) trait Answer: Serialize {
    fn text(&self) -> String;

    /// It is printed, yet the exit code is 1.
    fn failed(&self) -> bool {
        false
    }
}

pub(crate) struct Context;
