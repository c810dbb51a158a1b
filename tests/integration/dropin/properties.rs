//! Every command walks the very edges that `export json` lists.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::Value;

use super::programs::programs;
use super::{items, seeded, text};
use crate::support::Scratch;

/// Source, line and whether it is exact.
type Site<'g> = (&'g str, u64, bool);

fn project_of(files: &[(String, String)]) -> Scratch {
    Scratch::new(&files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>())
}

fn site<'g>(source: &'g Value, place: &Value) -> Site<'g> {
    (text(source), place["line"].as_u64().unwrap(), place["resolution"] == "exact")
}

fn is_constructor(id: &str) -> bool {
    id.ends_with(".__init__") || id.ends_with(".constructor")
}

#[test]
fn dependents_equal_the_exported_references() {
    let compared = std::cell::Cell::new(0);
    let check = |files: Vec<(String, String)>| {
        let project = project_of(&files);
        let graph = project.json("export json");
        let ids: Vec<_> = items(&graph["symbols"]).iter().map(|symbol| text(&symbol["id"])).collect();
        let names = shlex::try_join(ids.iter().copied()).unwrap();
        let impacts = project.json(&format!("impact {names} --limit 9999"));
        let callers = project.json(&format!("callers {names} --limit 9999 --kind call inh par ref ret str"));
        let rows_to = |id: &str| -> BTreeSet<Site<'_>> {
            items(&graph["references"])
                .iter()
                .filter(|row| row["target"] == id)
                .map(|row| site(&row["source"], row))
                .collect()
        };
        let classes = items(&graph["symbols"]).iter().filter(|symbol| symbol["kind"] == "class");
        let of_classes: BTreeSet<_> = classes.flat_map(|class| rows_to(text(&class["id"]))).collect();

        for (position, id) in ids.iter().enumerate() {
            let dependents = items(&impacts["results"][position]["dependents"]).iter();
            let found: BTreeSet<_> = dependents
                .flat_map(|found| items(&found["sites"]).iter().map(|place| site(&found["id"], place)))
                .collect();
            let lines = items(&callers["results"][position]["callers"]).iter();
            prop_assert_eq!(
                &lines.map(|line| site(&line["caller"]["id"], line)).collect::<BTreeSet<_>>(),
                &found,
                "{}",
                id
            );

            let exported = rows_to(id);
            let constructions = found.iter().filter(|found| is_constructor(id) && of_classes.contains(found));
            prop_assert_eq!(&exported.iter().chain(constructions).copied().collect::<BTreeSet<_>>(), &found, "{}", id);
            compared.set(compared.get() + exported.len());
        }
        Ok(())
    };
    seeded(60).run(&programs(), check).unwrap();
    assert!(compared.get() > 1500, "only {} references were compared", compared.get());
}

/// Each symbol's targets, with those of its members.
fn carried_edges(graph: &Value) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut edges: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for row in items(&graph["references"]).iter().filter(|row| !row["target"].is_null()) {
        let source = text(&row["source"]);
        let owner = source.rsplit_once('.').map(|(owner, _)| owner).filter(|owner| owner.matches(':').count() == 2);
        for holder in owner.into_iter().chain([source]) {
            edges.entry(holder).or_default().insert(text(&row["target"]));
        }
    }
    edges
}

/// The shortest chains to each symbol that can be reached, by plain breadth-first search.
fn shortest_from<'g>(
    edges: &BTreeMap<&'g str, BTreeSet<&'g str>>,
    source: &'g str,
) -> BTreeMap<&'g str, BTreeSet<Vec<&'g str>>> {
    let (mut found, mut level) = (BTreeMap::from([(source, BTreeSet::new())]), vec![vec![source]]);
    while !level.is_empty() {
        let onward = |chain: &Vec<&'g str>| {
            let targets = edges.get(chain[chain.len() - 1]).into_iter().flatten();
            targets
                .filter(|target| !found.contains_key(*target))
                .map(|target| [&chain[..], &[*target]].concat())
                .collect::<Vec<_>>()
        };
        level = level.iter().flat_map(onward).collect();
        for chain in &level {
            found.entry(chain[chain.len() - 1]).or_default().insert(chain.clone());
        }
    }
    found
}

fn chains(answer: &Value) -> BTreeSet<Vec<&str>> {
    items(&answer["chains"])
        .iter()
        .map(|chain| items(&chain["nodes"]).iter().map(|node| text(&node["id"])).collect())
        .collect()
}

#[test]
fn paths_and_traces_agree_with_a_plain_search_of_the_export() {
    let compared = std::cell::Cell::new(0);
    let check = |files: Vec<(String, String)>| {
        let project = project_of(&files);
        let graph = project.json("export json");
        let edges = carried_edges(&graph);
        let Some(source) = edges.keys().copied().rfind(|id| id.starts_with("symbol:")) else { return Ok(()) };
        for (target, expected) in
            shortest_from(&edges, source).into_iter().filter(|(target, _)| !is_constructor(target))
        {
            let answer = project.json(&format!("path '{source}' '{target}' --depth 99 --max-paths 9999"));
            prop_assert_eq!(chains(&answer), expected);
            compared.set(compared.get() + 1);
        }

        let (mut expected, mut open) = (BTreeSet::new(), vec![vec![source]]);
        while let Some(chain) = open.pop() {
            let targets = edges.get(chain[chain.len() - 1]).into_iter().flatten();
            let longer: Vec<_> = targets.filter(|target| chain.len() < 4 && !chain.contains(target)).collect();
            open.extend(longer.iter().map(|target| [&chain[..], &[**target]].concat()));
            expected.extend((longer.is_empty() && chain.len() > 1).then_some(chain));
        }
        let trace =
            |max_paths| project.json(&format!("trace '{source}' --direction down --depth 4 --max-paths {max_paths}"));
        let (whole, cut) = (trace(9999), trace(1));
        prop_assert_eq!(&cut["results"][0]["omitted"], expected.len().saturating_sub(1));
        prop_assert_eq!(chains(&whole["results"][0]), expected);
        Ok(())
    };
    seeded(20).run(&programs(), check).unwrap();
    assert!(compared.get() > 60, "only {} paths were compared", compared.get());
}
