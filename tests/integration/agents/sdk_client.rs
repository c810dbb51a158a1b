//! The server under the official Rust client, at the newest revision.
#![expect(deprecated, reason = "the newest revision deprecates roots, but still has them")]

use std::process::Command;

use rmcp::model::{CallToolRequestParams, ClientCapabilities, ClientConfig, ListRootsResult, ProtocolVersion, Root};
use rmcp::service::{RequestContext, RunningService};
use rmcp::transport::TokioChildProcess;
use rmcp::{ClientHandler, ClientLifecycleMode, ClientServiceExt, ErrorData, RoleClient};
use serde_json::{Value, json};

use super::server_project::{from_home, uri};
use super::shop;
use super::tools::every_query;

struct WithRoot(String);

impl ClientHandler for WithRoot {
    fn get_info(&self) -> ClientConfig {
        let mut info = ClientConfig::default();
        info.capabilities = ClientCapabilities::builder().enable_roots().build();
        info
    }

    async fn list_roots(&self, _context: RequestContext<RoleClient>) -> Result<ListRootsResult, ErrorData> {
        Ok(ListRootsResult::new(vec![Root::new(&self.0)]))
    }
}

async fn connect<H: ClientHandler>(handler: H, server: Command) -> RunningService<RoleClient, H> {
    let transport = TokioChildProcess::new(tokio::process::Command::from(server)).unwrap();
    let lifecycle = ClientLifecycleMode::Discover { preferred_versions: vec![ProtocolVersion::LATEST] };
    let client = handler.serve_with_lifecycle(transport, lifecycle).await.unwrap();
    assert_eq!(client.peer_info().unwrap().protocol_version, ProtocolVersion::LATEST);
    client
}

async fn call<H: ClientHandler>(
    client: &RunningService<RoleClient, H>,
    tool: &'static str,
    arguments: Value,
) -> String {
    let call = CallToolRequestParams::new(tool).with_arguments(arguments.as_object().unwrap().clone());
    let result = client.call_tool(call).await.unwrap();
    assert_ne!(result.is_error, Some(true), "{tool}: {result:?}");
    result.content[0].as_text().unwrap().text.clone()
}

#[tokio::test]
async fn every_tool_answers_at_the_newest_revision() {
    let (scratch, cases) = every_query();
    let client = connect((), scratch.command("serve --tools all")).await;
    let mut uncalled = client.list_all_tools().await.unwrap();
    for case in cases {
        let expected = scratch.ask(&case.command);
        for (tool, arguments) in case.calls() {
            assert_eq!(call(&client, tool, arguments).await, expected, "{tool}: {}", case.command);
            uncalled.retain(|listed| listed.name != tool);
        }
    }
    assert_eq!(uncalled.iter().map(|tool| &*tool.name).collect::<Vec<_>>(), ["forget"]);
    let id = scratch.json("recall cents")["notes"][0]["id"].clone();
    assert!(call(&client, "forget", json!({"id": id})).await.contains("Cents."));
    client.cancel().await.unwrap();
}

#[tokio::test]
async fn the_project_comes_from_the_clients_roots_without_a_session() {
    let scratch = shop();
    let client = connect(WithRoot(uri(&scratch.root())), from_home(&scratch, "serve")).await;
    assert_eq!(call(&client, "browse", json!({})).await, scratch.ask("architecture"));
    client.cancel().await.unwrap();
}
