//! The server's side of the protocol: opening, bad lines, order, progress, cancellation and the end.

use serde_json::{Value, json};

use super::client::{Client, OLDEST};
use super::shop;
use crate::support::Scratch;

/// A call that has reported progress with most of its first index still to do. The project grows until there is one.
fn long_call() -> (Scratch, Client, u64) {
    for files in [24, 200, 2000, 20_000] {
        let scratch = Scratch::new(&[]);
        for file in 0..files {
            let function = |number| format!("def f_{file}_{number}(a):\n    return g(a.b, h(a)[{number}])\n");
            scratch.write(format!("m{file}.py"), (0..300).map(function).collect::<String>());
        }
        let mut server = scratch.command("serve");
        server.env("RAYON_NUM_THREADS", "1");
        let mut client = Client::over(server, json!({}));
        let id = client
            .send("tools/call", json!({"name": "browse", "arguments": {"pages": 1}, "_meta": {"progressToken": "p"}}));
        let first = client.receive();
        if first["params"]["progress"].as_f64().is_some_and(|done| done * 4.0 < f64::from(files)) {
            client.others.push(first);
            return (scratch, client, id);
        }
    }
    panic!("no progress was reported");
}

#[test]
fn every_revision_with_a_handshake_is_served_and_opening_indexes_nothing() {
    let scratch = shop();
    for version in [OLDEST, "2025-03-26", "2025-06-18", "2025-11-25"] {
        let mut client = Client::start(scratch.command("serve"));
        let opening = client.initialize(version, json!({}));
        assert_eq!([&opening["protocolVersion"], &opening["serverInfo"]["name"]], [version, "codenav"]);
        assert!((100..1000).contains(&opening["instructions"].as_str().unwrap().len()));
        assert!(client.request("tools/list", json!({}))["result"]["tools"].is_array());
        assert!(client.close().is_empty());
    }
    assert!(!scratch.beside("cache").exists());
}

#[test]
fn a_bad_line_costs_only_itself() {
    let scratch = shop();
    let mut client = Client::start(scratch.command("serve"));
    let (nested, huge) = ("[".repeat(100_000), "x".repeat(17 << 20));
    let stray = br#"{"jsonrpc": "2.0", "id": 900, "result": {}}"#;
    let bad_lines =
        [&b"{"[..], b"", b"\xff\xfe\0", b"[]", b"3", br#"{"id": 901}"#, stray, nested.as_bytes(), huge.as_bytes()];
    bad_lines.iter().for_each(|line| client.write_line(line));
    client.initialize(OLDEST, json!({}));
    bad_lines.iter().for_each(|line| client.write_line(line));

    for (method, params) in [
        ("no/such", json!({})),
        ("tools/call", json!({})),
        ("tools/call", json!({"name": "nope"})),
        ("tools/call", json!({"name": "read", "arguments": 3})),
        ("tools/call", json!({"name": "find", "arguments": {"query": huge}})),
    ] {
        assert!(client.request(method, params)["error"]["message"].is_string());
    }
    assert!(client.call("read", json!({"symbol": "tax"})).contains("amount * 2"));
    client.close();
}

#[test]
fn a_line_that_does_not_parse_is_answered_under_its_id() {
    let scratch = shop();
    let mut client = Client::open(&scratch, "serve");
    let nested =
        format!(r#"{{"jsonrpc": "2.0", "method": "ping", "params": {}{}, "id": 7}}"#, "[".repeat(500), "]".repeat(500));
    for (line, id, code) in [
        (
            &br#"{"jsonrpc": "2.0", "method": "ping", "params": {"a": "\ud83d"}, "id": "last"}"#[..],
            json!("last"),
            -32700,
        ),
        (br#"{"jsonrpc": "2.0", "id": 5, "method": "tools/ca"#, json!(5), -32700),
        (b"{\"jsonrpc\": \"2.0\", \"id\": 6, \"method\": \"\xff\"}", json!(6), -32700),
        (nested.as_bytes(), json!(7), -32700),
        (br#"{"id": 8, "method": "ping"}"#, json!(8), -32600),
        (b"hello", Value::Null, -32700),
    ] {
        client.write_line(line);
        let reply = client.receive();
        assert_eq!((&reply["id"], &reply["error"]["code"]), (&id, &json!(code)), "{reply}");
    }
    client.write_line(r#"{"jsonrpc": "2.0", "method": "notifications/x", "params": {"a": "\ud83d"}}"#);
    client.write_line(r#"{"jsonrpc": "2.0", "id": 9, "error": "\ud83d"}"#);
    assert_eq!(client.close(), [] as [Value; 0]);
}

#[test]
fn piped_requests_are_answered_in_order_before_the_end() {
    let scratch = shop();
    let call = |id: u32, name: &str, arguments: Value| json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": name, "arguments": arguments}});
    let params = json!({"protocolVersion": OLDEST, "capabilities": {}, "clientInfo": {"name": "pipe", "version": "0"}});
    let opening = json!({"jsonrpc": "2.0", "id": 0, "method": "initialize", "params": params});
    let (note, recall) =
        (call(1, "note", json!({"path": "README.md", "summary": "Kept."})), call(2, "recall", json!({})));
    let run = scratch.run_with_input("serve", format!("\u{feff}{opening}\r\n{note}\r\n{recall}"));
    let last: Value = serde_json::from_str(run.stdout.lines().last().unwrap()).unwrap();
    assert!(run.code == 0 && last["id"] == 2 && last.to_string().contains("Kept."), "{run:?}");

    let idle = scratch.run("serve");
    assert_eq!((idle.code, idle.stdout.as_str(), idle.stderr.as_str()), (0, "", ""));
}

#[test]
fn a_long_first_index_reports_progress_and_blocks_no_ping() {
    let (_scratch, mut client, id) = long_call();
    assert_eq!(client.request("ping", json!({}))["result"], json!({}));
    assert!(client.response(id)["result"]["content"].to_string().contains("f_0_0"));
    let reports: Vec<_> = client.close().iter().map(|message| message["params"].clone()).collect();
    let number = |report: &Value, key: &str| report[key].as_f64().unwrap();
    assert!(
        !reports.is_empty() && reports.is_sorted_by(|left, right| number(left, "progress") < number(right, "progress"))
    );
    assert!(
        reports
            .iter()
            .all(|report| report["progressToken"] == "p" && number(report, "progress") <= number(report, "total"))
    );
}

#[test]
fn a_cancelled_call_stops_and_is_not_answered() {
    let (_scratch, mut client, running) = long_call();
    let waiting = client.send("tools/call", json!({"name": "note", "arguments": {"path": "m0.py", "summary": "x"}}));
    for id in [waiting, running] {
        client.notify("notifications/cancelled", json!({"requestId": id}));
    }
    assert_eq!(client.call("recall", json!({})), "(no notes)\n");
    let rest = client.call("browse", json!({"command": "reindex"}));
    assert!(!rest.starts_with("0 changed"), "{rest}");
    assert!(client.close().iter().all(|message| message.get("id").is_none()));
}
