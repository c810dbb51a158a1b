//! `answer` with a bug report, a stack trace or a test's output.

use serde_json::Value;

use super::{assert_refused, column, ids, names, shop};
use crate::support::Scratch;

#[track_caller]
fn suspects(project: &Scratch, report: &str) -> Value {
    let run = project.run_with_input("answer --json -", report);
    assert_eq!(run.code, 0, "{run:?}");
    serde_json::from_str::<Value>(&run.stdout).unwrap()["symbols"].take()
}

/// The `why` of the symbol of this qualified name.
#[track_caller]
fn why<'v>(symbols: &'v Value, name: &str) -> &'v str {
    let at = names(symbols).iter().position(|found| *found == name).unwrap_or_else(|| panic!("no {name}: {symbols}"));
    column(symbols, "why")[at]
}

const BILLING: &str = r#"
NO_STOCK = "the warehouse has run out of {}"

def bill(order):
    amount = rounded(order)
    return amount

def rounded(value):
    return int(value)

def reserve(item):
    raise LookupError(NO_STOCK.format(item))

def connect(port):
    raise OSError("could not reach port %d of the ledger" % port)

def describe_ledger_port():
    """The port that may reach the ledger."""

def print_versions():
    return ["numpy", "pandas", "platform", "environment", "screenshots"]

class Invoice:
    def save(self): pass

class Receipt:
    def save(self): pass
"#;

fn billing() -> Scratch {
    let test = "from billing import *\n\ndef test_yearly():\n    assert bill(2.5) == 3\n";
    Scratch::new(&[("billing.py", BILLING), ("tests/test_billing.py", test)])
}

#[test]
fn a_message_leads_to_the_format_string_that_makes_it() {
    let symbols = suspects(&billing(), "Start-up breaks\n\nOSError: could not reach port 5432 of the ledger\n");
    assert_eq!(names(&symbols)[0], "connect");
    assert!(why(&symbols, "connect").starts_with("makes the message"), "{symbols}");
}

#[test]
fn a_message_in_a_constant_leads_to_its_user() {
    let symbols = suspects(&billing(), "Orders break\n\nIt says \"the warehouse has run out of bolts\".\n");
    assert!(why(&symbols, "reserve").starts_with("makes the message"), "{symbols}");
}

#[test]
fn a_callee_is_a_suspect_without_a_word_of_the_report() {
    let symbols = suspects(&billing(), "`bill` is a cent short\n\nIt happens on each order.\n");
    assert_eq!(names(&symbols)[0], "bill");
    assert_eq!(why(&symbols, "rounded"), "reached from bill");
}

#[test]
fn a_failing_test_leads_to_what_it_calls() {
    let output = "FAILED test_yearly\n\ntests/test_billing.py:4: in test_yearly\nE   assert 2 == 3\n";
    let symbols = suspects(&billing(), output);
    assert!(why(&symbols, "bill").starts_with("reached from test_yearly"), "{symbols}");
    assert!(why(&symbols, "test_yearly").contains("frame"), "{symbols}");
    assert!(!column(&symbols, "why").contains(&""), "each symbol says why it is there: {symbols}");
}

#[test]
fn a_type_in_the_report_chooses_among_namesakes() {
    let report = "Nothing is stored\n\n```\nr = Receipt()\nr.save()\n```\n";
    assert_eq!(names(&suspects(&billing(), report))[0], "Receipt.save");
}

#[test]
fn a_template_and_a_list_of_versions_count_for_nothing() {
    let report = "An order is rounded down\n\nThe amount is too low.\n";
    let template = "<!-- Say which platform\nyou use -->\n### Screenshots\n**Environment**\n- [x] I have read about pandas\n\
                    numpy: 1.21.0\n- pandas version 2.1\n";
    let project = billing();
    assert_eq!(suspects(&project, &format!("{report}{template}")), suspects(&project, report));
}

#[test]
fn reads_to_the_end_of_the_longest_report() {
    let chatter: String = (0..28_000).map(|n| format!("w{n}\n")).collect();
    let report = format!("It breaks\n{chatter}OSError: could not reach port 1 of the ledger\n");
    assert_eq!(names(&suspects(&billing(), &report))[0], "connect");
}

#[test]
fn the_limit_holds_for_reports_and_questions() {
    let project = shop();
    for text in ["'the total of an item on the shelf is wrong'", "'how is an item priced?'"] {
        let all = project.json(&format!("answer {text} --limit 4"));
        assert_eq!(ids(&all["symbols"]).len(), 4);
        assert_eq!(ids(&project.json(&format!("answer {text} --limit 2"))["symbols"]), ids(&all["symbols"])[..2]);
    }
    assert_refused(&project, "answer total --limit 0", 2, "--limit must be at least 1");
}

#[test]
fn refuses_empty_binary_and_oversized_input() {
    let project = billing();
    let inputs = [
        (b" \n".to_vec(), "needs some text"),
        ([0, 1, 2, 3].repeat(100), "stdin is not text"),
        (b"one\0two".to_vec(), "binary data"),
        (vec![b'a'; 256 * 1024 + 1], "may have 262144 bytes, not 262145"),
    ];
    for (input, cause) in inputs {
        let run = project.run_with_input("answer -", input);
        assert!(run.code == 2 && run.stdout.is_empty() && run.stderr.contains(cause), "{run:?}");
    }
}

#[test]
fn a_frame_of_a_dependency_is_not_taken_for_ours() {
    let project = Scratch::new(&[("shop/decoder.py", "def decode(text):\n    return text\n")]);
    let trace =
        |folder| format!("Traceback (most recent call last):\n  File \"{folder}/decoder.py\", line 337, in decode\n");
    assert!(!why(&suspects(&project, &trace("/usr/lib/json")), "decode").contains("frame"));
    assert!(why(&suspects(&project, &trace("C:\\env\\shop")), "decode").contains("frame"));
}

#[test]
fn a_url_leads_to_its_handler() {
    let code =
        "@serve('/items/{id}')\ndef show(id): pass\n\n@serve('/items')\ndef index(): pass\n\ndef count_items(): pass\n";
    let project = Scratch::new(&[("web.py", code)]);
    let route = "((decorator (call arguments: (argument_list . (_) @key))) @provide (#set! space \"url\"))";
    project.write("../own/languages.toml", "[tiny]\napplies_to = { python = ['tiny'] }\n");
    project.write("../own/queries/tiny/routes.scm", route);
    for request in ["GET /items/3", "http://localhost:8000/items/3?full=1"] {
        let symbols = &project.json(&format!("answer --languages ../own 'I get a 500 from {request}.'"))["symbols"];
        assert_eq!(names(symbols)[0], "show");
        assert!(why(symbols, "show").starts_with("serves the URL"), "{symbols}");
    }
}

/// A wrong pattern of the user's own is named, not passed over.
#[test]
fn a_pattern_that_is_no_regex_is_an_error() {
    let project = billing();
    project.write("../own/languages.toml", "[[python.stack_frames]]\npattern = '('\n");
    assert_refused(&project, "answer 'the bill is far too low' --languages ../own", 1, "[python]: stack_frames");
}

/// Each section of the file is a source file in which `outer` calls `inner`, and then traces that fail in `inner`.
#[test]
fn reads_the_stack_frames_of_every_language() {
    let mut problems = Vec::new();
    for section in include_str!("traces.txt").split("\n==== ").skip(1) {
        let mut parts = section.split("\n----\n");
        let (path, source) = parts.next().unwrap().split_once('\n').unwrap();
        let project = Scratch::new(&[(path, source)]);
        for trace in parts {
            let symbols = suspects(&project, trace);
            let says = |name: &str, reason: &str| {
                let mut found = column(&symbols, "name").into_iter().zip(column(&symbols, "why"));
                found.any(|(found, why)| found.starts_with(name) && why.starts_with(reason))
            };
            if !(says("inner", "innermost frame") && says("outer", "stack frame")) {
                problems.push(format!("{trace}\n{:?}", column(&symbols, "why")));
            }
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}
