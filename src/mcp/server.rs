//! The protocol's side of a call: order, progress, cancellation and the shape of a result.

use std::sync::Arc;
use std::time::Duration;

use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ProgressNotificationParam, ServerCapabilities, ServerConfig,
};
use rmcp::service::{NotificationContext, RequestContext};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use tokio::sync::{Mutex, watch};
use tokio::task::JoinError;
use tokio::time::{Instant, MissedTickBehavior, interval_at};

use super::project::Launch;
use super::roots::{ClientRoots, Roots};
use super::tool::{Reply, Tool};
use crate::commands::Session;
use crate::commands::shared::clip;
use crate::project::{Control, Progress};

const INSTRUCTIONS: &str = "\
Use codenav before grep or reading whole files. It needs no index step and always reflects the files as they are. \
Start with `answer` for how something works, `find` to locate it, `relations` for who uses it; run `changes` after editing. \
Name a symbol as total, Cart.total, shop/cart.py:Cart.total or shop/cart.py:42. \
`?` marks an inferred edge, and unresolved sites may be missed callers. \
Where an answer names a flag such as --max-paths, pass the argument max_paths. `root` limits any tool to a folder.";

/// A call that is over sooner reports no progress.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Server {
    launch: Arc<Launch>,
    tools: Vec<Arc<Tool>>,
    session: Arc<Session>,
    client_roots: ClientRoots,
    /// Held while a call runs. It is fair, so a call sees the notes that earlier ones wrote.
    turn: Mutex<()>,
}

impl Server {
    pub fn new(launch: Launch, tools: Vec<Tool>) -> Self {
        let (session, client_roots, turn) = Default::default();
        Self { launch: Arc::new(launch), tools: tools.into_iter().map(Arc::new).collect(), session, client_roots, turn }
    }

    async fn run(
        &self,
        tool: Arc<Tool>,
        call: CallToolRequestParams,
        context: &RequestContext<RoleServer>,
        control: Control,
    ) -> CallToolResponse {
        let _turn = self.turn.lock().await;
        let roots = if self.launch.has_roots() {
            Roots::Known(Vec::new())
        } else {
            self.client_roots.get(&call, context).await
        };
        let client_roots = match roots {
            Roots::Known(folders) => Some(folders),
            Roots::Withheld => None,
            Roots::Needed(question) => return question.into(),
        };
        let (launch, session) = (self.launch.clone(), self.session.clone());
        let work = move || {
            let open = |root: Option<&str>| launch.open(client_roots.as_deref(), root);
            tool.call(call.arguments.unwrap_or_default(), open, &session, control)
        };
        result_of(tokio::task::spawn_blocking(work).await).into()
    }
}

fn result_of(outcome: Result<Reply, JoinError>) -> CallToolResult {
    let content = |blocks: Vec<String>| blocks.into_iter().map(ContentBlock::text).collect();
    match outcome {
        Ok(Reply { blocks, is_error: false }) => CallToolResult::success(content(blocks)),
        Ok(Reply { blocks, is_error: true }) => CallToolResult::error(content(blocks)),
        // The panic hook has put the details on stderr.
        Err(_) => CallToolResult::error(vec![ContentBlock::text(
            "This call hit a bug in codenav; the server's log has the details. Other calls still work.",
        )]),
    }
}

/// Passes on the latest progress at intervals, for as long as it is polled.
async fn relay_progress(context: &RequestContext<RoleServer>, mut latest: watch::Receiver<Option<Progress>>) {
    let Some(token) = context.meta.get_progress_token() else { return };
    let mut ticks = interval_at(Instant::now() + PROGRESS_INTERVAL, PROGRESS_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    // The protocol wants a number that only grows, though a call may have several tasks.
    let (mut before, mut last) = (0, None::<Progress>);
    loop {
        ticks.tick().await;
        let Some(progress) = (*latest.borrow_and_update()).filter(|progress| progress.done > 0) else { continue };
        match last {
            Some(last) if last.task == progress.task && last.total == progress.total && progress.done <= last.done => {
                continue;
            }
            Some(last) if last.task != progress.task || last.total != progress.total => before += last.total,
            _ => {}
        }
        last = Some(progress);
        let report = ProgressNotificationParam::new(token.clone(), (before + progress.done) as f64)
            .with_total((before + progress.total) as f64)
            .with_message(format!("{} {}/{}", progress.task, progress.done, progress.total));
        if context.peer.notify_progress(report).await.is_err() {
            return;
        }
    }
}

impl ServerHandler for Server {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("codenav", env!("CARGO_PKG_VERSION")))
            .with_instructions(INSTRUCTIONS)
    }

    async fn list_tools(
        &self,
        _page: Option<PaginatedRequestParams>,
        _context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        Ok(ListToolsResult::with_all_items(self.tools.iter().map(|tool| tool.listing()).collect()))
    }

    async fn call_tool(
        &self,
        call: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let Some(tool) = self.tools.iter().find(|tool| tool.name == call.name) else {
            let offered = self.tools.iter().map(|tool| tool.name).collect::<Vec<_>>().join(", ");
            return Err(ErrorData::invalid_params(
                format!("no tool is named '{}'; there are {offered}", clip(&call.name, 80)),
                None,
            ));
        };
        let (sender, latest) = watch::channel(None);
        let control = Control::default().with_progress(move |progress| {
            sender.send_replace(Some(progress));
        });
        let relay = async {
            relay_progress(&context, latest).await;
            std::future::pending().await
        };
        tokio::select! {
            biased;
            () = context.ct.cancelled() => {
                control.cancel();
                Err(ErrorData::internal_error("cancelled", None))
            }
            response = self.run(tool.clone(), call, &context, control.clone()) => Ok(response),
            never = relay => never,
        }
    }

    async fn on_roots_list_changed(&self, _context: NotificationContext<RoleServer>) {
        self.client_roots.forget();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_one_failed_call() {
        let result = result_of(tokio::task::spawn_blocking(|| -> Reply { panic!("a bug") }).await);
        assert_eq!(result.is_error, Some(true));
    }
}
