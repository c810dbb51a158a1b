use std::io::ErrorKind;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::language::Sources;

fn reduced(languages: &Languages, files: &[(&str, &str)]) -> Reduction {
    let texts = BTreeMap::from_iter(files.iter().copied());
    let mut read = |path: &str| texts.get(path).map(|text| text.to_string()).ok_or(ErrorKind::NotFound.into());
    let listed: Vec<_> = files.iter().map(|(path, _)| path.to_string()).collect();
    reduce(languages, &listed, Path::new("/home/m/pkg/api"), &mut read)
}

fn built_in() -> Languages {
    Languages::load(&Sources::default()).unwrap()
}

/// Each expectation is a file, an import in it, and the paths that are tried for it.
#[track_caller]
fn check(files: &[(&str, &str)], expected: &[(&str, &str, &str)]) {
    let reduction = reduced(&built_in(), files);
    assert_eq!(reduction.problems, BTreeSet::new());
    let family = reduction.map.families.values().next().unwrap();
    for (file, module, paths) in expected {
        assert_eq!(family.targets(file, module, false).collect::<Vec<_>>().join(" "), *paths, "{module} in {file}");
    }
}

#[test]
fn a_package_is_found_by_its_name() {
    check(
        &[("api/go.mod", "module m.test/api\n")],
        &[("a.go", "m.test/api", "api"), ("a.go", "m.test/api/b", "api/b")],
    );
    check(&[("Cargo.toml", "[package]\nname = 'my-crate'\n")], &[("a.rs", "my_crate", "src/lib.rs")]);
}

#[test]
fn exports_lead_to_sources_before_built_files() {
    let manifest =
        r#"{"name": "ui", "exports": {".": {"types": "./a.d.ts", "default": "./dist/a.js"}, "./b": ["./b.js"]}}"#;
    let whole = "p/src/a.js p/src/a p/dist/a.js p/a.d.ts p/index p/src/index";
    check(&[("p/package.json", manifest)], &[("a.js", "ui", whole), ("a.js", "ui/b", "p/b.js p/b")]);
}

#[test]
fn aliases_start_from_the_base_or_the_manifest_that_states_them() {
    let paths = r#"{"extends": "../app/tsconfig", "compilerOptions": {"paths": {"@/*": ["./x/*"],},}} // a cycle"#;
    let own = ("app/tsconfig.json", r#"{"extends": "../conf/paths"}"#);
    check(&[own, ("conf/paths.json", paths)], &[("app/a.ts", "@/b", "conf/x/b"), ("a.ts", "@/b", "")]);

    let own = ("app/tsconfig.json", r#"{"extends": ["../conf/paths.json", "./one.json", "./two.json", "a-package"]}"#);
    let one = ("app/one.json", r#"{"compilerOptions": {"baseUrl": "one"}}"#);
    let two = ("app/two.json", r#"{"compilerOptions": {"baseUrl": ".."}}"#);
    check(&[own, ("conf/paths.json", paths), one, two], &[("app/a.ts", "@/b", "x/b @/b")]);
}

#[test]
fn inherited_aliases_are_stored_once() {
    let size = |count: usize| {
        let aliases: BTreeMap<_, _> = (0..count).map(|i| (format!("@x/p{i}"), [format!("p/{i}")])).collect();
        let top = serde_json::json!({"compilerOptions": {"paths": aliases}, "include": ["p"]}).to_string();
        let heirs: Vec<_> = (0..count).map(|i| format!("p/{i}/tsconfig.json")).collect();
        let mut files = vec![("tsconfig.json", top.as_str())];
        files.extend(heirs.iter().map(|path| (path.as_str(), r#"{"extends": "../../tsconfig.json"}"#)));
        let map = reduced(&built_in(), &files).map;
        assert_eq!(Vec::from_iter(map.family("javascript").unwrap().targets("p/1/a.ts", "@x/p2", false)), ["p/2"]);
        postcard::to_stdvec(&map).unwrap().len()
    };
    assert!(size(300) < 13 * size(30));
}

#[test]
fn roots_serve_every_import() {
    let manifest = ("pyproject.toml", "[tool.pytest.ini_options]\npythonpath = ['code']\n");
    check(&[manifest], &[("a.py", "b", "code/b b src/b")]);
}

#[test]
fn a_broken_manifest_is_reported() {
    let reduction = reduced(&built_in(), &[("package.json", "{\"name\": ")]);
    assert_eq!(reduction.map, ImportMap::default());
    assert_eq!(reduction.problems.first().unwrap().0, "package.json");
}

#[test]
fn a_manifest_above_the_project_leads_back_into_it() {
    check(&[("../../go.mod", "module m")], &[("a.go", "m/pkg/api/b", "b"), ("a.go", "m/other", "")]);
}

#[test]
fn dependencies_are_declared_by_their_own_names() {
    let files = [
        ("web/package.json", r#"{"devDependencies": {"@nestjs/core": "1"}}"#),
        ("Pipfile", "[packages]\nPyYAML = '*'"),
    ];
    let map = reduced(&built_in(), &files).map;
    let declares = |family, name| map.family(family).unwrap().declares(name);
    assert!(
        declares("javascript", "@nestjs/core") && declares("javascript", "@nestjs/*") && declares("python", "pyyaml")
    );
    assert!(!declares("javascript", "@nestjs") && !declares("python", "yaml") && !declares("python", "@nestjs/core"));
}

#[test]
fn targets_are_normalised_whatever_a_manifest_says() {
    let languages = built_in();
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() };
    proptest!(config, |(name in "[a-b./*é$}{]{0,8}", path in "(dist|é|[./*$}{]){0,8}", cut in 0..1500usize)| {
        let whole = serde_json::json!({
            "name": name, "main": path, "extends": path, "exports": {&name: path}, "imports": {&name: [&path]},
            "compilerOptions": {"baseUrl": name, "paths": {&path: [&name]}, "rootDirs": [&name, &path], "outDir": path},
            "include": [&path], "workspaces": [&path], "dependencies": {&name: format!("file:{path}")},
        });
        let text: String = whole.to_string().chars().take(cut).collect();
        let files = ["a/package.json", "../package.json", "tsconfig.json", "Cargo.toml"].map(|file| (file, &*text));
        for family in reduced(&languages, &files).map.families.values() {
            for target in family.targets("a/b.js", &name, false).chain(family.merged_with("a/b.js", "a/c")) {
                prop_assert_eq!(&target, &paths::join("", &target));
            }
        }
    });
}
