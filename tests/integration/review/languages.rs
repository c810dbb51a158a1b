//! A dangling reference in each built-in language.

use super::{committed, edit, rows};

/// The first file defines `greet`, and the last line of the second calls it.
#[track_caller]
fn check(files: &[(&str, &str)]) {
    let project = committed(files);
    let [(library, _), (user, code), ..] = files else { panic!("two files are needed") };
    edit(&project, library, "greet", "hail");
    let broken = rows(&project.json("review")["broken"], &["path", "line", "kind"]);
    let call = format!("{user} {} dangling", code.lines().count());
    assert!(broken.contains(&call), "{call} is not in:\n{}", project.ask("review"));
    assert_eq!(project.run("review --check").code, 1);

    for (path, text) in files {
        project.write(path, text.replace("greet", "hail"));
    }
    let review = project.json("review");
    assert_eq!((&review["broken"], &review["warnings"]), (&serde_json::json!([]), &serde_json::json!([])));
}

macro_rules! languages {
    ($($name:ident: $files:expr,)*) => {$(
        #[test]
        fn $name() {
            check(&$files);
        }
    )*};
}

languages! {
    c: [
        ("lib.c", "#include \"lib.h\"\nint greet(void) { return 1; }\n"),
        ("main.c", "#include \"lib.h\"\nint main(void) { return greet(); }\n"),
        ("lib.h", "int greet(void);\n"),
    ],
    cpp: [
        ("lib.hpp", "namespace lib {\nstruct Host { int greet() { return 1; } };\n}\n"),
        ("main.cpp", "#include \"lib.hpp\"\nint main() { lib::Host host; return host.greet(); }\n"),
    ],
    csharp: [
        ("Host.cs", "namespace Lib { public class Host { public void greet() {} } }\n"),
        ("App.cs", "using Lib;\nclass App { void Run(Host host) { host.greet(); } }\n"),
    ],
    go: [
        ("lib.go", "package main\n\nfunc greet() {}\n"),
        ("main.go", "package main\n\nfunc main() { greet() }\n"),
    ],
    java: [
        ("lib/Host.java", "package lib;\npublic class Host { public void greet() {} }\n"),
        ("App.java", "import lib.Host;\nclass App { void run(Host host) { host.greet(); } }\n"),
    ],
    javascript: [
        ("lib.js", "exports.greet = function () {};\n"),
        ("app.js", "const lib = require('./lib');\nlib.greet();\n"),
    ],
    kotlin: [
        ("Lib.kt", "package lib\n\nfun greet() {}\n"),
        ("App.kt", "import lib.greet\n\nfun main() { greet() }\n"),
    ],
    php: [
        ("Host.php", "<?php\nnamespace Lib;\nclass Host { public function greet() {} }\n"),
        ("app.php", "<?php\nuse Lib\\Host;\nfunction run(Host $host) { $host->greet(); }\n"),
    ],
    python: [
        ("lib.py", "def greet():\n    pass\n"),
        ("app.py", "import lib\nlib.greet()\n"),
    ],
    ruby: [
        ("host.rb", "class Host\n  def greet\n  end\nend\n"),
        ("app.rb", "require_relative 'host'\nHost.new.greet\n"),
    ],
    rust: [
        ("src/host.rs", "pub fn greet() {}\n"),
        ("src/main.rs", "mod host;\nfn main() { host::greet(); }\n"),
        ("Cargo.toml", "[package]\nname = \"app\"\n"),
    ],
    scala: [
        ("Host.scala", "package lib\n\nobject Host { def greet(): Unit = () }\n"),
        ("App.scala", "import lib.Host\nobject App { def run(): Unit = Host.greet() }\n"),
    ],
    swift: [
        ("Host.swift", "struct Host {\n    func greet() {}\n}\n"),
        ("App.swift", "func run(host: Host) { host.greet() }\n"),
    ],
    tsx: [
        ("lib.tsx", "export function greet() { return <b />; }\n"),
        ("app.tsx", "import { greet as Greeting } from './lib';\nexport const App = () => <Greeting />;\n"),
    ],
    typescript: [
        ("lib.ts", "export class Host { greet(): void {} }\n"),
        ("app.ts", "import { Host } from './lib';\nexport function run(host: Host) { host.greet(); }\n"),
    ],
}
