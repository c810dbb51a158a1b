//! The MCP server: a thin front on the same requests as the command line.
//!
//! Every call finds the project, reads its settings and refreshes the index afresh, so nothing goes stale and nothing
//! accumulates. Calls are answered in the order in which they came, each on a worker thread, so the protocol stays
//! responsive and a panic costs only that call.

mod arguments;
mod catalog;
mod lines;
mod parts;
mod project;
mod query;
mod roots;
mod server;
mod tool;
mod transport;

use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;

use self::server::Server;
use crate::error::{Attempt, Result};
use crate::project::Options;

/// That of a main thread, which is what the commands are written for.
const WORKER_STACK_BYTES: usize = 8 << 20;

/// Serves on stdin and stdout until the input ends. `extra_tools` are offered besides the default ones.
pub(crate) fn serve(options: &Options, extra_tools: &[String]) -> Result<()> {
    let server = Server::new(project::Launch::new(options)?, catalog::tools(extra_tools)?);
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_time().thread_stack_size(WORKER_STACK_BYTES).build();
    let runtime = runtime.attempting(|| "cannot start the server".into())?;
    let outcome = runtime.block_on(async {
        match server.serve(transport::Stdio::new()).await {
            Ok(running) => running.waiting().await.map(drop).attempting(|| "the server stopped".into()),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(error).attempting(|| "the client did not open a session".into()),
        }
    });
    // Nobody is left to read what a worker may still be working out.
    runtime.shutdown_background();
    outcome
}
