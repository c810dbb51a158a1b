use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::language::Sources;

/// The first file is the manifest; the others are there to be inherited from.
fn reduced(languages: &Languages, files: &[(&str, &str)]) -> Reduction {
    let texts = BTreeMap::from_iter(files.iter().copied());
    let mut read = |path: &str| texts.get(path).map(|text| text.to_string()).ok_or(ErrorKind::NotFound.into());
    reduce(languages, &[files[0].0.to_owned()], &mut read)
}

fn lines(rules: &[PathRule]) -> Vec<String> {
    let line = |rule: &PathRule| {
        format!("{}{} -> {}", if rule.local { "local " } else { "" }, rule.pattern, rule.targets.join(" "))
    };
    rules.iter().map(line).collect()
}

fn built_in() -> Languages {
    Languages::load(&Sources::default()).unwrap()
}

#[track_caller]
fn check(files: &[(&str, &str)], expected: &[&str]) {
    let reduction = reduced(&built_in(), files);
    assert_eq!(reduction.problems, BTreeSet::new());
    assert_eq!(lines(&reduction.rules), expected);
}

#[test]
fn a_package_is_found_by_its_name() {
    check(&[("api/go.mod", "module example.com/api\n")], &["example.com/api -> api", "example.com/api/* -> api/*"]);
    check(&[("Cargo.toml", "[package]\nname = 'my-crate'\n")], &["my_crate -> src/lib.rs", "my_crate/* -> *"]);
}

#[test]
fn exports_lead_to_sources_before_built_files() {
    let manifest = r#"{"name": "ui", "exports": {".": {"types": "./dist/a.d.ts"}, "./b": ["./b.js"], "./c": null}}"#;
    check(
        &[("p/package.json", manifest)],
        &["ui -> p/src/a.d.ts p/src/a p/dist/a.d.ts p/index p/src/index", "ui/b -> p/b.js", "ui/* -> p/*"],
    );
}

#[test]
fn aliases_start_from_the_base_or_the_manifest_that_states_them() {
    let paths = r#"{"extends": "../app/tsconfig", "compilerOptions": {"paths": {"@/*": ["./x/*"],},}} // a cycle"#;
    let own = ("app/tsconfig.json", r#"{"extends": "../conf/paths"}"#);
    check(&[own, ("conf/paths.json", paths)], &["local @/* -> conf/x/*"]);

    let own = ("app/tsconfig.json", r#"{"extends": ["../conf/paths.json", "./one.json", "./two.json", "a-package"]}"#);
    let one = ("app/one.json", r#"{"compilerOptions": {"baseUrl": "one"}}"#);
    let two = ("app/two.json", r#"{"compilerOptions": {"baseUrl": ".."}}"#);
    check(&[own, ("conf/paths.json", paths), one, two], &["local @/* -> x/*", "local * -> *"]);
}

#[test]
fn roots_serve_every_import() {
    check(&[("pyproject.toml", "[tool.pytest.ini_options]\npythonpath = ['code']\n")], &["* -> code/* * src/*"]);
}

#[test]
fn a_broken_manifest_is_reported() {
    let reduction = reduced(&built_in(), &[("package.json", "{\"name\": ")]);
    assert_eq!(reduction.rules, []);
    assert_eq!(reduction.problems.first().unwrap().0, "package.json");
}

#[test]
fn a_manifest_above_the_project_leads_back_into_it() {
    let rules = reduced(&built_in(), &[("../../go.mod", "module m")]).rules;
    assert_eq!(lines(&brought_inside(rules, Path::new("/home/m/pkg/api"))), ["m/pkg/api -> ", "m/pkg/api/* -> *"]);
}

#[test]
fn targets_are_normalised_whatever_a_manifest_says() {
    let languages = built_in();
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    proptest!(config, |(name in "[a-b./*é$}{]{0,8}", path in "(dist|é|[./*$}{]){0,8}", cut in 0..300usize)| {
        let whole = serde_json::json!({
            "name": name, "main": path, "extends": path, "exports": {&name: path}, "imports": {&name: [&path]},
            "compilerOptions": {"baseUrl": name, "paths": {&path: [&name]}},
        });
        let text: String = whole.to_string().chars().take(cut).collect();
        for file in ["a/package.json", "tsconfig.json", "go.mod", "Cargo.toml"] {
            for target in reduced(&languages, &[(file, &text)]).rules.iter().flat_map(|rule| &rule.targets) {
                prop_assert_eq!(target, &paths::join("", target));
            }
        }
    });
}
