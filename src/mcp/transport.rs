//! The SDK's line transport on stdin and stdout, made to outlast careless input.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ClientNotification, JsonRpcMessage, RequestId, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::transport::async_rw::AsyncRwTransport;
use tokio::io::{AsyncReadExt, Chain, Stdin, Stdout};

/// The longest request. A diff is the largest thing that a client sends.
const MAX_REQUEST_BYTES: usize = 16 * 1024 * 1024;
/// How long the end of the input waits for the next answer. Requests may have been piped in, and the SDK waits only 5 s.
const PATIENCE_AT_THE_END: Duration = Duration::from_secs(30);

pub(super) struct Stdio {
    lines: AsyncRwTransport<RoleServer, Chain<Stdin, &'static [u8]>, Stdout>,
    has_asked: bool,
    unanswered: HashSet<RequestId>,
}

impl Stdio {
    pub fn new() -> Self {
        // The SDK would drop a last request that has no line end.
        let input = tokio::io::stdin().chain(&b"\n"[..]);
        let lines = AsyncRwTransport::new(input, tokio::io::stdout()).with_max_line_length(MAX_REQUEST_BYTES);
        Self { lines, has_asked: false, unanswered: HashSet::new() }
    }

    fn settle(&mut self, id: Option<&RequestId>) {
        if let Some(id) = id {
            self.unanswered.remove(id);
        }
    }
}

impl Transport<RoleServer> for Stdio {
    type Error = io::Error;

    fn send(&mut self, message: ServerJsonRpcMessage) -> impl Future<Output = io::Result<()>> + Send + 'static {
        match &message {
            JsonRpcMessage::Request(_) => self.has_asked = true,
            JsonRpcMessage::Response(response) => self.settle(Some(&response.id)),
            JsonRpcMessage::Error(error) => self.settle(error.id.as_ref()),
            JsonRpcMessage::Notification(_) => {}
        }
        self.lines.send(message)
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while let Some(message) = self.lines.receive().await {
            match &message {
                JsonRpcMessage::Request(request) => drop(self.unanswered.insert(request.id.clone())),
                JsonRpcMessage::Notification(notification) => {
                    if let ClientNotification::CancelledNotification(cancelled) = &notification.notification {
                        self.settle(cancelled.params.request_id.as_ref());
                    }
                }
                // Before the opening request, the SDK would end the session over a reply to nothing.
                JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_) if !self.has_asked => continue,
                JsonRpcMessage::Response(_) | JsonRpcMessage::Error(_) => {}
            }
            return Some(message);
        }
        // The SDK drops this future to send an answer, and then calls again.
        if !self.unanswered.is_empty() {
            tokio::time::sleep(PATIENCE_AT_THE_END).await;
        }
        None
    }

    async fn close(&mut self) -> io::Result<()> {
        self.lines.close().await
    }
}
