//! `rename`.

use std::fs;

use crate::support::{Run, Scratch};

/// Files with `«old»` where a name must change.
#[track_caller]
fn check(arguments: &str, files: &[(&str, &str)]) {
    let new = arguments.split(' ').nth(1).unwrap();
    let project = Scratch::new(&[]);
    files.iter().for_each(|(path, text)| project.write(path, text.replace(['«', '»'], "")));
    project.ask(&format!("rename {arguments} --write"));
    let marked = regex::Regex::new("«.*?»").unwrap();
    for (path, text) in files {
        assert_eq!(project.read(path), marked.replace_all(text, new), "{path}");
    }
}

#[track_caller]
fn check_refused(arguments: &str, reason: &str, files: &[(&str, &str)]) {
    let project = Scratch::new(files);
    let run = project.run(&format!("rename {arguments} --write"));
    assert!(run.code == 1 && run.stderr.contains(reason), "{run:?}");
    files.iter().for_each(|(path, text)| assert_eq!(project.read(path), *text));
}

#[test]
fn aliases_keep_their_names() {
    let uses = "import lib\nfrom lib import «total» as sum_up\nfrom lib import «total» as total\nsum_up(total(), lib.«total»())\n";
    check("total gross", &[("lib.py", "def «total»(): ...  # total\n"), ("main.py", uses)]);
    check(
        "lib.ts:Cart Basket",
        &[
            ("lib.ts", "export default class «Cart» {}\nexport { «Cart» };\n"),
            ("index.ts", "export { «Cart» } from './lib';\n"),
            ("named.ts", "import { «Cart» } from './index';\nnew «Cart»();\n"),
            ("default.ts", "import Cart from './lib';\nnew Cart();\n"),
        ],
    );
    check(
        "total gross",
        &[
            ("lib.js", "function «total»() {}\nmodule.exports = { «total» };\n"),
            ("main.js", "const { «total» } = require('./lib');\n«total»();\n"),
        ],
    );
}

#[test]
fn a_shorthand_is_written_out() {
    let project = Scratch::new(&[
        ("a.js", "function limit() {}\nuse({ limit });\n"),
        (
            "lib.rs",
            "struct Box { side: u8 }\nfn f(side: u8) -> u8 {\n    let Box { side } = Box { side };\n    side\n}\n",
        ),
    ]);
    project.ask("rename limit most --write");
    assert_eq!(project.read("a.js"), "function most() {}\nuse({ limit: most });\n");
    project.ask("rename Box.side edge --write");
    assert!(project.read("lib.rs").contains("let Box { edge: side } = Box { edge: side };\n    side\n"));
}

#[test]
fn prototypes_constructors_and_paths_follow() {
    check(
        "twice double_it",
        &[("a.h", "int «twice»(int);\n"), ("a.c", "#include \"a.h\"\nint «twice»(int n) { return n; }\n")],
    );
    check(
        "a.cpp:1 Crate",
        &[("a.cpp", "class «Box» {\n  «Box»();\n  ~«Box»();\n};\n«Box»::«Box»() {}\n«Box»::~«Box»() {}\n")],
    );
    check(
        "Shape Form",
        &[
            ("src/lib.rs", "mod a;\nenum «Shape» { Box, Ball }\nimpl «Shape» { fn new() -> Self { Self::Box } }\n"),
            ("src/a.rs", "use crate::«Shape»::{self, Ball};\nfn f(_: «Shape») {}\n"),
        ],
    );
    check(
        "Box.side edge",
        &[(
            "a.ts",
            "class Box {\n  constructor(private «side»: number) { use(«side»); }\n  get() { return this.«side»; }\n}\n",
        )],
    );
}

#[test]
fn a_method_goes_with_the_interfaces_that_it_serves() {
    let go = "package a\ntype Job interface { «Run»(); Stop() }\ntype Base struct{}\nfunc (Base) «Run»() {}\ntype Mail struct{ Base }\nfunc (Mail) Stop() {}\ntype Race struct{}\nfunc (Race) Run(laps int) {}\n";
    check("Base.Run Start", &[("go.mod", "module a"), ("a.go", go)]);
    let java = "interface Job { void «run»(); }\nclass Base { public void «run»() {} void run(int times) {} }\nclass Mail extends Base implements Job {}\n";
    check("Job.run start", &[("A.java", java)]);
}

#[test]
fn a_file_follows_its_class_in_the_patch_and_on_the_disk() {
    let files =
        [("my shop/Cart.java", "public class Cart {\n  Cart() {}\n}"), ("Till.java", "class Till { Cart cart; }\n")];
    let (patched, written) = (Scratch::new(&files), Scratch::new(&files));
    patched.commit();
    fs::write(patched.beside("patch"), patched.ask("rename Cart Basket")).unwrap();
    patched.git("apply ../patch");
    assert!(written.ask("rename Cart Basket --write").contains("moved my shop/Cart.java to my shop/Basket.java"));
    for project in [patched, written] {
        assert_eq!(project.read("my shop/Basket.java"), "public class Basket {\n  Basket() {}\n}");
        assert!(!project.root().join("my shop/Cart.java").exists());
    }
}

#[test]
fn clashes_captures_and_bad_names_are_refused() {
    let files = [
        (
            "lib.py",
            "def total(): ...\ndef tax(): ...\ndef f(rate):\n    return total(), len(rate)\nclass A:\n    def go(self): ...\n    def __len__(self): ...\nclass B(A):\n    def stop(self): ...\n",
        ),
        ("main.py", "from lib import total\nfrom os import getcwd\n"),
    ];
    for (arguments, reason) in [
        ("total tax", "clash with tax (lib.py:2)"),
        ("total getcwd", "clash with the name at main.py:2"),
        ("A.go stop", "clash with B.stop"),
        ("total rate", "lib.py:4  would mean a local"),
        ("total len", "lib.py:4  would mean total"),
        ("total class", "no valid name"),
        ("total 'a b'", "no valid name"),
        ("total 1st", "no valid name"),
        ("total ''", "no valid name"),
        ("total total", "already"),
        ("A.__len__ size", "the language calls"),
    ] {
        check_refused(arguments, reason, &files);
    }
    check_refused(
        "fmt show",
        "from outside the project",
        &[("a.rs", "struct A;\nimpl std::fmt::Debug for A { fn fmt(&self) {} }\n")],
    );
    check_refused("MOST count", "as a macro", &[("a.c", "#define MOST 1\nint f(int count) { return count; }\n")]);
    check_refused("go stop", "2 symbols match", &[("a.py", "def go(): ...\n"), ("b.py", "def go(): ...\n")]);
    let packages = [
        ("go.mod", "module m"),
        ("a/a.go", "package a\nfunc Run() {}\n"),
        ("b.go", "package b\nimport \"m/a\"\nvar _ = a.Run\n"),
    ];
    check_refused("Run run", "not exported", &packages);
}

#[test]
fn guesses_and_mentions_are_listed_and_left() {
    let project = Scratch::new(&[
        ("lib.py", "class Cart:\n    def weigh(self): ...\n"),
        ("far/use.py", "def f(thing):\n    thing.weigh()\n"),
        ("page.txt", "{{ cart.weigh }}\n"),
    ]);
    let run = project.run("rename weigh mass");
    assert!(
        run.stderr.contains("not changed") && run.stderr.contains("far/use.py:2") && run.stderr.contains("page.txt:1"),
        "{run:?}"
    );
    assert!(!run.stdout.contains("use.py"));
    let answer = project.json("rename weigh mass --likely --root lib.py");
    assert_eq!(
        (&answer["edits"], &answer["likely"][0]["line"], &answer["written"]),
        (&2.into(), &2.into(), &false.into())
    );
}

#[test]
fn no_byte_changes_but_the_names() {
    let saved = |name: &str| {
        let text = |comment: &str| format!("# {comment}\r\nfrom lib import {name}\r\n\n{name}()");
        let latin: Vec<u8> = text("café crème brûlée").chars().map(|letter| letter as u8).collect();
        let wide = text("名前").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
        let lib = format!("\u{feff}def {name}(): ...\r").into_bytes();
        [("lib.py", lib), ("latin.py", latin), ("wide é.py", [vec![0xff, 0xfe], wide].concat())]
    };
    for is_patched in [false, true] {
        let project = Scratch::new(&[]);
        saved("total").iter().for_each(|(path, bytes)| project.write(path, bytes));
        if is_patched {
            project.commit();
            fs::write(project.beside("patch"), project.command("rename total net").output().unwrap().stdout).unwrap();
            project.git("apply ../patch");
        } else {
            assert!(project.run("rename total 名 --write").stderr.contains("latin.py cannot be saved"));
            project.ask("rename total net --write");
        }
        saved("net")
            .iter()
            .for_each(|(path, bytes)| assert_eq!(fs::read(project.root().join(path)).unwrap(), *bytes, "{path}"));
    }
}

#[cfg(unix)]
#[test]
fn all_files_change_or_none_and_they_keep_their_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let project = Scratch::new(&[("a.py", "def total(): ...\n"), ("z.py", "from a import total\n")]);
    let set_mode = |mode| fs::set_permissions(project.root().join("z.py"), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o444);
    let Run { code, stderr, .. } = project.run("rename total net --write");
    assert!(code == 1 && stderr.contains("z.py: it is read-only"), "{stderr}");
    assert_eq!(
        (project.read("a.py").as_str(), fs::read_dir(project.root()).unwrap().count()),
        ("def total(): ...\n", 2)
    );
    set_mode(0o750);
    project.ask("rename total net --write");
    assert_eq!(project.root().join("z.py").metadata().unwrap().permissions().mode() & 0o777, 0o750);
}
