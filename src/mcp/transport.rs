//! A line transport on stdin and stdout that outlasts careless input.

use std::collections::HashSet;
use std::io;
use std::time::Duration;

use rmcp::RoleServer;
use rmcp::model::{ClientJsonRpcMessage, ClientNotification, JsonRpcMessage, RequestId, ServerJsonRpcMessage};
use rmcp::transport::Transport;
use rmcp::transport::async_rw::AsyncRwTransport;
use tokio::io::{Empty, Stdout};
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::lines::{Line, read_line};

/// How long the end of the input waits for the next answer. Requests may have been piped in, and the SDK waits only 5 s.
const PATIENCE_AT_THE_END: Duration = Duration::from_secs(30);

pub(super) struct Stdio {
    input: mpsc::Receiver<Line>,
    output: AsyncRwTransport<RoleServer, Empty, Stdout>,
    /// The writing of a reply to a bad line, which goes on when the SDK drops a call of `receive`.
    refusing: Option<JoinHandle<io::Result<()>>>,
    has_asked: bool,
    unanswered: HashSet<RequestId>,
}

impl Stdio {
    pub fn new() -> Self {
        let (sender, input) = mpsc::channel(1);
        tokio::task::spawn_blocking(move || {
            let mut stdin = io::stdin().lock();
            std::iter::from_fn(|| read_line(&mut stdin).ok()?).all(|line| sender.blocking_send(line).is_ok())
        });
        let output = AsyncRwTransport::new(tokio::io::empty(), tokio::io::stdout());
        Self { input, output, refusing: None, has_asked: false, unanswered: HashSet::new() }
    }

    /// The next message, once each bad line before it has had its reply.
    async fn next_message(&mut self) -> Option<ClientJsonRpcMessage> {
        loop {
            if let Some(refusing) = &mut self.refusing {
                // If the client has stopped reading, the next answer finds that out.
                let _ = refusing.await;
                self.refusing = None;
            }
            match self.input.recv().await? {
                Line::Message(message) => return Some(*message),
                Line::Refusal(reply) => self.refusing = Some(tokio::spawn(self.output.send(*reply))),
                Line::Nothing => {}
            }
        }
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
        self.output.send(message)
    }

    async fn receive(&mut self) -> Option<ClientJsonRpcMessage> {
        while let Some(message) = self.next_message().await {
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
        self.output.close().await
    }
}
