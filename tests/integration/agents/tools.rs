//! The server's tools: their listing, their answers, and the limit on a result.

use serde_json::{Value, json};

use super::client::Client;
use super::{edit, shop};
use crate::support::{Scratch, snapshot};

/// A call of one query, and the command line that must give the same text.
pub struct Case {
    pub group: &'static str,
    pub query: &'static str,
    pub arguments: Value,
    pub command: String,
}

/// A project with history, a change and a note, and a call of every query. Each call can be repeated.
pub fn every_query() -> (Scratch, Vec<Case>) {
    let scratch = shop();
    scratch.ask("remember --path shop/cart.py --summary Cents.");
    scratch.ask("workflow --name w --description d --file README.md");
    scratch.commit();
    edit(&scratch, "shop/cart.py", "def tax(amount)", "def tax(amount, rate)");
    scratch.ask("remember --path shop/cart.py --summary Cents.");
    let saved = json!([{"id": "symbol:shop/cart.py:tax", "bodyHash": "0"}]);
    let (tax, total) = (json!({"symbol": "tax"}), json!({"symbol": "Cart.total", "limit": 5}));
    let cases = [
        ("answer", "answer", json!({"question": "how is tax added"}), "answer 'how is tax added'"),
        ("find", "search", json!({"query": "cart", "limit": 2}), "search cart --limit 2"),
        ("find", "grep", json!({"query": "TAX", "ignore_case": true}), "grep TAX -i"),
        ("find", "astgrep", json!({"query": "amount"}), "astgrep amount"),
        ("browse", "outline", json!({"path": "shop/cart.py", "lines": true}), "outline shop/cart.py --lines"),
        ("browse", "architecture", json!({"path": "shop"}), "architecture shop"),
        ("browse", "cycles", json!({"folders": true}), "cycles --folders"),
        ("browse", "unused", json!({"path": "shop"}), "unused shop"),
        ("browse", "map", json!({"node": "dir:shop"}), "map --node dir:shop"),
        ("browse", "context", json!({"target": "shop/cart.py"}), "context shop/cart.py"),
        ("browse", "overview", json!({}), "status"),
        ("browse", "doctor", json!({}), "doctor"),
        ("browse", "reindex", json!({"force": true}), "index --force"),
        ("browse", "export", json!({"format": "dot"}), "export dot"),
        ("read", "source", json!({"symbol": "Cart", "mode": "fold"}), "source Cart --mode fold"),
        ("read", "symbol", json!({"symbol": ["tax", "checkout"]}), "symbol tax checkout"),
        ("read", "inspect", json!({"symbol": "tax", "compact": true}), "inspect tax --compact"),
        ("read", "info", tax.clone(), "info tax"),
        ("read", "hydrate", json!({"references": saved}), &format!("hydrate --references '{saved}'")),
        ("relations", "callers", total.clone(), "callers Cart.total --limit 5"),
        ("relations", "callees", total, "callees Cart.total --limit 5"),
        ("relations", "impact", json!({"symbol": "tax", "depth": 3, "limit": 2}), "impact tax --depth 3 --limit 2"),
        (
            "relations",
            "trace",
            json!({"symbol": "tax", "kind": ["call"], "json": true}),
            "trace tax --kind call --json",
        ),
        ("relations", "tests", tax, "tests tax"),
        ("relations", "path", json!({"symbol": "checkout", "target": "tax"}), "path checkout tax"),
        ("browse", "routes", json!({"pattern": "/cart"}), "routes /cart"),
        ("relations", "implementations", json!({"symbol": "Cart"}), "implementations Cart"),
        ("relations", "deps", json!({"module": "shop.checkout", "limit": 5}), "deps shop.checkout --limit 5"),
        ("relations", "dependents", json!({"module": "shop/cart.py", "limit": 5}), "dependents shop/cart.py --limit 5"),
        ("changes", "review", json!({}), "review"),
        ("changes", "rename", json!({"symbol": "checkout", "new_name": "pay"}), "rename checkout pay"),
        ("changes", "diff", json!({"path": "shop"}), "diff shop --working-tree"),
        ("recall", "recall", json!({"query": "cents"}), "recall cents"),
        (
            "note",
            "remember",
            json!({"path": "shop/cart.py", "summary": "Cents."}),
            "remember --path shop/cart.py --summary Cents.",
        ),
        (
            "note",
            "workflow",
            json!({"name": "w", "description": "d", "files": ["README.md"]}),
            "workflow --name w --description d --file README.md",
        ),
    ];
    let case =
        |(group, query, arguments, command): (_, _, _, &str)| Case { group, query, arguments, command: command.into() };
    let cases = cases.map(case).into();
    (scratch, cases)
}

impl Case {
    /// The call as its own tool, and as a command of its default tool.
    pub fn calls(&self) -> [(&'static str, Value); 2] {
        let mut in_group = self.arguments.clone();
        in_group["command"] = self.query.into();
        [(self.query, self.arguments.clone()), (self.group, in_group)]
    }
}

fn listing(client: &mut Client) -> Vec<Value> {
    client.request("tools/list", json!({}))["result"]["tools"].as_array().unwrap().clone()
}

#[test]
fn every_tool_answers_as_the_command_line_does() {
    let (scratch, cases) = every_query();
    let mut client = Client::open(&scratch, "serve --tools all");
    let mut uncalled: Vec<_> = listing(&mut client).iter().map(|tool| tool["name"].clone()).collect();
    for case in cases {
        let expected = scratch.ask(&case.command);
        for (tool, arguments) in case.calls() {
            assert_eq!(client.call(tool, arguments), expected, "{tool}: {}", case.command);
            uncalled.retain(|name| name != tool);
        }
    }
    assert_eq!(uncalled, ["forget"]);
    let id = |words: &str| scratch.json(&format!("recall {words}"))["notes"][0]["id"].clone();
    client.call("forget", json!({"id": id("cents")}));
    client.call("note", json!({"command": "forget", "id": id("")}));
    assert_eq!(client.call("recall", json!({})), "(no notes)\n");
    assert!(client.close().is_empty());
}

#[test]
fn rename_never_writes() {
    let scratch = shop();
    let arguments = json!({"command": "rename", "symbol": "tax", "new_name": "levy", "write": true});
    assert!(Client::open(&scratch, "serve").refusal("changes", arguments).contains("no argument `write`"));
    assert!(scratch.read("shop/cart.py").contains("def tax"));
}

#[test]
fn a_large_class_is_read_folded_unless_asked_otherwise() {
    let method = |number| format!("    def m{number}(self):\n        return {number}\n");
    let (methods, statements) = ((0..70).map(method).collect::<String>(), "    pass\n".repeat(130));
    let scratch = Scratch::new(&[("big.py", &format!("class Big:\n{methods}def long():\n{statements}"))]);
    let mut client = Client::open(&scratch, "serve");
    assert_eq!(client.call("read", json!({"symbol": "Big"})), scratch.ask("source Big --mode fold"));
    assert_eq!(client.call("read", json!({"symbol": "Big", "mode": "full"})), scratch.ask("source Big"));
    assert_eq!(client.call("read", json!({"symbol": "long"})), scratch.ask("source long"));
}

#[test]
fn the_default_listing_is_small_and_says_what_only_reads() {
    let scratch = shop();
    let mut client = Client::open(&scratch, "serve");
    let reply = client.request("tools/list", json!({}));
    assert!(reply.to_string().len() <= 7000, "{}", reply.to_string().len());
    let tools = listing(&mut client);
    assert_eq!(tools.len(), 8);
    snapshot("agents_tools", &tools.iter().map(|tool| format!("{tool}\n")).collect::<String>());

    let researcher = scratch.json("setup claude")["files"][2]["content"].as_str().unwrap().to_owned();
    for tool in tools {
        let is_granted = researcher.contains(&format!("mcp__codenav__{}", tool["name"].as_str().unwrap()));
        assert_eq!(tool["annotations"]["readOnlyHint"], is_granted, "{tool}");
    }
}

/// A new argument that names a file must be confined to the project before it is accepted here.
#[test]
fn every_schema_is_flat_and_typed() {
    let scratch = shop();
    let mut signatures = String::new();
    for tool in listing(&mut Client::open(&scratch, "serve --tools all")) {
        let schema = &tool["inputSchema"];
        assert!(["$ref", "anyOf", "oneOf", "null"].iter().all(|word| !schema.to_string().contains(word)), "{tool}");
        let properties = schema["properties"].as_object().unwrap();
        assert!(properties.values().all(|property| property["type"].is_string()) && properties.contains_key("root"));
        let is_required = |name: &str| schema["required"].as_array().is_some_and(|names| names.contains(&name.into()));
        let names: Vec<_> =
            properties.keys().map(|name| format!("{name}{}", if is_required(name) { "!" } else { "" })).collect();
        signatures += &format!("{}({})\n", tool["name"].as_str().unwrap(), names.join(", "));
    }
    snapshot("agents_all_tools", &signatures);
}

#[test]
fn a_list_of_tools_is_added_to_the_default_ones() {
    let scratch = shop();
    let tools = listing(&mut Client::open(&scratch, "serve --tools callers,overview"));
    assert_eq!((tools.len(), &tools[8]["name"], &tools[9]["name"]), (10, &json!("callers"), &json!("overview")));
    let run = scratch.run("serve --tools caller");
    assert!(run.code == 2 && run.stderr.contains("callers"), "{run:?}");
}

#[test]
fn arguments_are_read_leniently_and_mistakes_are_explained() {
    let scratch = shop();
    let mut client = Client::open(&scratch, "serve");
    let sloppy = json!({"names": "tax", "limit": "1", "kind": "call", "depth": null, "module": "", "root": ""});
    assert_eq!(client.call("relations", sloppy), scratch.ask("callers tax --limit 1 --kind call"));
    assert_eq!(client.call("browse", json!({"pages": 1, "top-level": "true"})), scratch.ask("outline --top-level"));
    assert_eq!(client.call("browse", json!({"root": "tests"})), scratch.ask("architecture tests"));
    let in_one_file = json!({"command": "grep", "query": "Cart", "path": "shop/checkout.py"});
    assert_eq!(client.call("find", in_one_file), scratch.ask("grep Cart --root shop/checkout.py"));
    assert!(client.call("read", json!({"symbol": "totl"})).contains("Cart.total"));
    for (arguments, advice) in [
        (json!({}), "`symbol` is missing; callers takes: symbol"),
        (json!({"symbol": "tax", "limt": 1}), "no argument `limt`"),
        (json!({"symbol": "tax", "limit": -1}), "`limit` must be a whole number"),
        (json!({"symbol": {"name": "tax"}}), "`symbol` must be a string"),
        (json!({"symbol": "tax", "kind": ["calls"]}), "`call`"),
        (json!({"symbol": "tax", "command": "who"}), "one of callers, callees"),
        (json!({"symbol": "tax", "root": "nope"}), "does not exist"),
        (json!({"symbol": "tax", "resume": "x"}), "last line"),
    ] {
        let message = client.refusal("relations", arguments);
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn no_value_of_any_argument_brings_a_call_down() {
    let (scratch, cases) = every_query();
    let mut client = Client::open(&scratch, "serve --tools all");
    let tools = listing(&mut client);
    for case in cases {
        let tool = tools.iter().find(|tool| tool["name"] == case.query).unwrap();
        for (name, schema) in tool["inputSchema"]["properties"].as_object().unwrap() {
            let extremes = match schema["type"].as_str().unwrap() {
                "integer" => vec![json!(0), json!(u64::MAX)],
                "boolean" => vec![json!(true)],
                _ => vec![json!("\0"), json!("é".repeat(30_000)), json!("-:(")],
            };
            for value in extremes {
                let mut arguments = case.arguments.clone();
                arguments[name] = value;
                let (_, blocks) = client.try_call(case.query, arguments);
                assert!(!blocks[0].contains("a bug in codenav"), "{} {name}", case.query);
            }
        }
    }
}

#[test]
fn a_long_answer_comes_in_parts_that_add_up() {
    let source = format!("def long():\n{}", "    print('é and more text, to fill the line')\n".repeat(1500));
    let scratch = Scratch::new(&[("long.py", &source)]);
    let mut client = Client::open(&scratch, "serve");
    let (mut arguments, mut joined, mut parts) = (json!({"symbol": "long"}), String::new(), 1);
    let mut text = client.call("read", arguments.clone());
    while let Some((part, last_line)) = text.rsplit_once("\n(").filter(|(_, line)| line.contains("resume=")) {
        (joined, parts) = (joined + part, parts + 1);
        arguments["resume"] = last_line.split('"').nth(1).into();
        text = client.call("read", arguments.clone());
    }
    assert_eq!(joined + &text, scratch.ask("source long"));
    assert!(parts >= 3);

    scratch.write("long.py", source.replace("fill", "pack"));
    assert!(client.call("read", arguments).starts_with("(the answer has changed"));
}

/// `benches/agents/soak.py` goes on for longer, and watches memory.
#[test]
fn every_answer_is_current_while_files_are_edited() {
    let scratch = shop();
    let mut client = Client::open(&scratch, "serve");
    for round in 1000..1150 {
        // The same size and, often, the same tick of the clock.
        scratch
            .write("shop/edited.py", format!("from shop.cart import tax\n\ndef caller_{round}():\n    tax({round})\n"));
        scratch.write(format!("shop/new_{round}.py"), "import shop.cart\n");
        let (old, new) = (format!("caller_{}", round - 1), format!("caller_{round}"));
        for (tool, arguments, expected) in [
            ("relations", json!({"symbol": "tax"}), format!("tax({round})")),
            ("read", json!({"symbol": new}), format!("tax({round})")),
            ("find", json!({"query": "caller"}), new.clone()),
            ("relations", json!({"command": "dependents", "module": "shop.cart"}), format!("new_{round}.py")),
        ] {
            let answer = client.call(tool, arguments);
            let is_stale = answer.contains(&old) || answer.contains(&format!("new_{}", round - 1));
            assert!(answer.contains(&expected) && !is_stale, "round {round}: {answer}");
        }
        scratch.remove(&format!("shop/new_{round}.py"));
    }
}
