//! For any budget: the output fits, is valid JSON when asked, and accounts for all that it leaves out.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{assert_refused, ids, quoted, seeded};
use crate::support::Scratch;

const FUNCTIONS: usize = 120;
const HUB_LINES: u64 = FUNCTIONS as u64 + 1;
const FILES: usize = 40;

/// A command, the number of things in its whole answer, and how to count those that an answer shows or owns up to.
type Case<'c> = (&'c str, u64, &'c dyn Fn(&Value) -> u64);

/// Its text has quotes, backslashes and letters of several bytes, which JSON or a careless count would trip on.
fn project() -> Scratch {
    let step = |n| format!("def step_größe_{n}(text='\"\\\\'):\n    \"\"\"Widget step {n}.\"\"\"\n    return hub()\n");
    let calls: String = (0..FUNCTIONS).map(|n| format!("    step_größe_{n}(\"é\\t\\\"\")\n")).collect();
    let steps: String = (0..FUNCTIONS).map(step).collect();
    let project = Scratch::new(&[("app/steps.py", &format!("def hub():\n{calls}{steps}"))]);
    for n in 0..FILES {
        project.write(format!("app/user_{n}.py"), "from app.steps import hub\ndef twin():\n    hub()\n");
    }
    project.ask(&format!("remember --path app/steps.py --summary '{}'", "Widget steps are long. ".repeat(40)));
    project
}

/// Small budgets are where things go wrong, so half of them are small.
fn budgets() -> impl Strategy<Value = usize> {
    prop_oneof![1 => Just(512), 5 => 512..2048_usize, 3 => 2048..16384_usize, 2 => 16384..=65536_usize]
}

#[track_caller]
fn within(project: &Scratch, command: &str, form: &str, budget: usize) -> String {
    let output = project.ask(&format!("{command} {form} --max-bytes {budget}"));
    assert!(output.len() <= budget, "{command} {form} printed {} bytes of {budget}", output.len());
    output
}

fn length(list: &Value) -> u64 {
    list.as_array().map_or(0, Vec::len) as u64
}

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}

/// The lines that an excerpt shows, and those that it says it does not.
fn lines_accounted_for(excerpt: &Value) -> u64 {
    let gaps = excerpt["omitted_lines"].as_array().cloned().unwrap_or_default();
    let left_out: u64 = gaps.iter().map(|gap| count(&gap[1]) - count(&gap[0]) + 1).sum();
    excerpt["source"].as_str().unwrap().lines().count() as u64 - gaps.len() as u64 + left_out
}

#[test]
fn every_answer_fits_and_counts_what_it_leaves_out() {
    let project = project();
    let saved: Vec<_> = (0..9).map(|n| json!({"id": format!("symbol:app/user_{n}.py:twin"), "bodyHash": ""})).collect();
    let hydrate = format!("hydrate --references {}", quoted(&json!(saved).to_string()));
    let sources_and_others = |it: &Value| length(&it["sources"]) + length(&it["others"]) + count(&it["omitted"]);
    let in_lists = |it: &Value, lists: &[&str]| -> u64 {
        lists.iter().map(|list| length(&it[list]) + count(&it["omitted"][list])).sum()
    };
    let cases: [Case; 8] = [
        // The hub has the word in its body.
        ("search größe --limit 500", FUNCTIONS as u64 + 1, &|it| length(&it["hits"]) + count(&it["omitted"])),
        ("map --node dir:app", FILES as u64 + 1, &|it| length(&it["entries"]) + count(&it["omitted"])),
        ("source hub", HUB_LINES, &lines_accounted_for),
        ("source twin", FILES as u64, &|it| length(&it["candidates"]) + count(&it["omitted"])),
        ("inspect hub", (1 + FUNCTIONS + FILES) as u64, &sources_and_others),
        (&hydrate, 9, &sources_and_others),
        ("context app/steps.py", (FUNCTIONS + 1 + FILES + 1) as u64, &|it| {
            in_lists(&it["targets"][0], &["members", "imported_by", "notes"])
        }),
        ("answer 'how does the hub run a widget step'", 8 + 5 + 1, &|it| {
            in_lists(it, &["symbols", "sources", "notes"])
        }),
    ];
    let whole_texts: Vec<_> = cases.iter().map(|(command, ..)| within(&project, command, "", 65536)).collect();

    let check = |budget| {
        for ((command, total, accounted_for), whole) in cases.iter().zip(&whole_texts) {
            for form in ["--json", "--compact"] {
                let answer = serde_json::from_str(&within(&project, command, form, budget)).unwrap();
                prop_assert_eq!(accounted_for(&answer), *total, "{} {}: {}", command, form, answer);
            }
            let text = within(&project, command, "", budget);
            let says_so = ["--max-bytes", "--cursor", "left out"].iter().any(|words| text.contains(words));
            prop_assert!(text == *whole || says_so, "{command}: {text}");
        }
        Ok(())
    };
    seeded(14).run(&budgets(), check).unwrap();
}

#[test]
fn following_cursors_gives_each_entry_once() {
    let project = project();
    let listings = ["--node dir:app", "--node file:app/steps.py", "--node hub --relation callers"];
    let whole = listings.map(|listing| project.json(&format!("map {listing} --max-bytes 65536")));
    assert_eq!(whole.each_ref().map(|map| length(&map["entries"])), [41, 121, 160]);

    let forms = prop::sample::select(&["", "--json", "--compact"]);
    let check = |(which, form, budgets): (usize, &str, Vec<usize>)| {
        let (mut seen, mut cursor) = (Vec::new(), Some(String::new()));
        // The budget may differ from page to page.
        for budget in budgets.into_iter().cycle() {
            let Some(flag) = cursor else { break };
            let page = within(&project, &format!("map {} {flag}", listings[which]), form, budget);
            let (entries, next) = read_page(&page);
            prop_assert!(!entries.is_empty());
            seen.extend(entries);
            cursor = next.map(|next| format!("--cursor {next}"));
        }
        prop_assert_eq!(seen, ids(&whole[which]["entries"]));
        Ok(())
    };
    seeded(20).run(&(0..listings.len(), forms, prop::collection::vec(budgets(), 1..3)), check).unwrap();
}

/// The IDs and the cursor of a page, be it text or JSON.
fn read_page(page: &str) -> (Vec<String>, Option<String>) {
    if let Ok(page) = serde_json::from_str::<Value>(page) {
        return (
            ids(&page["entries"]).into_iter().map(String::from).collect(),
            page["cursor"].as_str().map(String::from),
        );
    }
    let entries = page.lines().skip(1).filter(|line| !line.starts_with('('));
    let cursor = page.split_once("--cursor ").map(|(_, rest)| rest.trim_end_matches([')', '\n']).to_owned());
    (entries.map(|line| line.split("  ").next().unwrap().to_owned()).collect(), cursor)
}

#[test]
fn an_entry_that_barely_fits_is_cut_to_its_id_and_one_that_cannot_names_the_budget() {
    let (long, longer) = ("x".repeat(200), "y".repeat(600));
    let project = Scratch::new(&[("a.py", &format!("def {long}(): pass\ndef {longer}(): pass\n"))]);
    let page: Value = serde_json::from_str(&within(&project, "map --node a.py", "--json", 512)).unwrap();
    assert_eq!(ids(&page["entries"]), [format!("symbol:a.py:{long}")]);

    let rest = format!("map --node a.py --cursor {} --max-bytes 512", page["cursor"].as_str().unwrap());
    assert_refused(&project, &rest, 1, "bytes; raise --max-bytes");
}

#[test]
fn a_budget_out_of_range_is_bad_usage() {
    let project = Scratch::new(&[("a.py", "def f(): pass\n")]);
    for command in ["search f", "answer f", "map", "source f", "inspect f", "context f", "adapt search"] {
        assert_refused(&project, &format!("{command} --max-bytes 511"), 2, "from 512 to 65536");
        assert_refused(&project, &format!("{command} --max-bytes 65537"), 2, "from 512 to 65536");
    }
}

#[test]
fn compact_json_drops_only_what_the_id_holds() {
    let project = Scratch::new(&[("a.py", "def f(x): pass\n")]);
    let entry = r#"{"id":"symbol:a.py:f","kind":"function","start_line":1,"end_line":1,"signature":"def f(x)"}"#;
    let expected = format!(r#"{{"node":"file:a.py","relation":"children","entries":[{entry}],"omitted":0}}"#);
    assert_eq!(project.ask("map --node a.py --compact"), expected + "\n");
}
