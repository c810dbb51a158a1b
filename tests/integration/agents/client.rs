//! An MCP client made of raw JSON lines, at the oldest revision.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::Scratch;

pub const OLDEST: &str = "2024-11-05";
/// Only so that a hung server fails its test.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    server: Child,
    lines: Receiver<String>,
    next_id: u64,
    /// What it answers `roots/list` with.
    pub roots: Vec<String>,
    /// All that the server sent besides the responses that were waited for.
    pub others: Vec<Value>,
}

impl Client {
    pub fn open(scratch: &Scratch, arguments: &str) -> Self {
        Self::over(scratch.command(arguments), json!({}))
    }

    pub fn over(command: Command, capabilities: Value) -> Self {
        let mut client = Self::start(command);
        assert_eq!(client.initialize(OLDEST, capabilities)["protocolVersion"], OLDEST);
        client
    }

    pub fn start(mut command: Command) -> Self {
        let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(server.stdout.take().unwrap()), channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { server, lines, next_id: 0, roots: Vec::new(), others: Vec::new() }
    }

    pub fn initialize(&mut self, version: &str, capabilities: Value) -> Value {
        let about = json!({"name": "test", "version": "0"});
        let reply = self.request(
            "initialize",
            json!({"protocolVersion": version, "capabilities": capabilities, "clientInfo": about}),
        );
        self.notify("notifications/initialized", json!({}));
        reply["result"].clone()
    }

    pub fn write_line(&mut self, line: impl AsRef<[u8]>) {
        self.server.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.write_line(json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    /// Sends a request without waiting, and gives its ID.
    pub fn send(&mut self, method: &str, params: Value) -> u64 {
        self.next_id += 1;
        self.write_line(json!({"jsonrpc": "2.0", "id": self.next_id, "method": method, "params": params}).to_string());
        self.next_id
    }

    /// Every line on stdout must be a message.
    pub fn receive(&mut self) -> Value {
        let message: Value = serde_json::from_str(&self.lines.recv_timeout(PATIENCE).unwrap()).unwrap();
        assert_eq!(message["jsonrpc"], "2.0");
        message
    }

    pub fn response(&mut self, id: u64) -> Value {
        loop {
            let message = self.receive();
            if message["method"] == "roots/list" {
                let roots: Vec<_> = self.roots.iter().map(|uri| json!({"uri": uri})).collect();
                self.write_line(json!({"jsonrpc": "2.0", "id": message["id"], "result": {"roots": roots}}).to_string());
            } else if message["id"] == id {
                return message;
            }
            self.others.push(message);
        }
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.send(method, params);
        self.response(id)
    }

    /// Whether the result is an error, and its blocks of text.
    #[track_caller]
    pub fn try_call(&mut self, tool: &str, arguments: Value) -> (bool, Vec<String>) {
        let reply = self.request("tools/call", json!({"name": tool, "arguments": arguments}));
        let content = reply["result"]["content"].as_array().unwrap_or_else(|| panic!("{tool}: {reply}"));
        let blocks: Vec<_> = content.iter().map(|block| block["text"].as_str().unwrap().to_owned()).collect();
        assert!(blocks.concat().len() <= 24_000);
        (reply["result"]["isError"] == true, blocks)
    }

    /// The answer of a call that must succeed.
    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> String {
        let (is_error, mut blocks) = self.try_call(tool, arguments.clone());
        assert!(!is_error, "{tool} {arguments}: {blocks:?}");
        blocks.remove(0)
    }

    /// The message of a call that must fail.
    #[track_caller]
    pub fn refusal(&mut self, tool: &str, arguments: Value) -> String {
        let (is_error, blocks) = self.try_call(tool, arguments.clone());
        assert!(is_error, "{tool} {arguments}: {blocks:?}");
        blocks.concat()
    }

    /// Ends the input, which must end the server with success, and gives what else it sent.
    pub fn close(mut self) -> Vec<Value> {
        drop(self.server.stdin.take());
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            self.others.push(serde_json::from_str(&line).unwrap());
        }
        assert!(self.server.wait().unwrap().success());
        std::mem::take(&mut self.others)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
