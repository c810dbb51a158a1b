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

#[test]
fn a_closing_tag_follows_its_opening() {
    let list = "export function «Row»() {}\nconst list = <«Row»><«Row»>a</«Row»><b>Row</b></«Row»>;\n";
    check("Row Line", &[("list.tsx", list)]);
    let page = "<script>import { «Card» } from './ui'</script>\n<«Card».Title>a</«Card».Title>\n";
    check("Card Deck", &[("ui.js", "export const «Card» = { Title: 1 };\n"), ("Page.svelte", page)]);
}

#[test]
fn literals_follow_the_type_that_they_are_given() {
    let code = "interface Clock { «now»(): number }\n\
        const clock: Clock = { «now»() { return 1; } };\n\
        function use(given: Clock) { given.«now»(); }\n\
        use({ «now»() { return 2; } });\n\
        const other = { now() {} };\n";
    check("Clock.now time", &[("a.ts", code)]);
}

#[test]
fn a_pattern_keeps_the_side_that_is_not_renamed() {
    let code = "interface Plan { count: number }\nconst { isArray } = Array;\n\
        function run(plan: Plan) { let count; ({ count } = plan); isArray(count); }\n";
    let project = Scratch::new(&[("a.ts", code)]);
    project.ask("rename Plan.count times --write");
    project.ask("rename isArray isList --write");
    let text = project.read("a.ts");
    assert!(
        text.contains("{ isArray: isList }") && text.contains("({ times: count } = plan); isList(count)"),
        "{text}"
    );
}

#[test]
fn a_shorthand_of_an_unknown_literal_is_listed() {
    let code = "interface Note { kind: string }\nfunction make(kind: string) {\n  const note = { kind };\n}\n";
    assert!(Scratch::new(&[("a.ts", code)]).run("rename Note.kind sort").stderr.contains("a.ts:3"));
}

#[test]
fn markup_that_cannot_follow_is_refused_or_listed() {
    let ui = ("ui.js", "export const size = 2;\nexport const FancyButton = {};\n");
    let script = "<script setup>import { size, FancyButton } from './ui'</script>\n";
    let vue = format!("{script}<template><fancy-button :size /></template>\n");
    check_refused("size width", "App.vue:2  is short for two names", &[ui, ("App.vue", &vue)]);
    check_refused("FancyButton Plain", "App.vue:2  would no longer lead to FancyButton", &[ui, ("App.vue", &vue)]);
    for markup in ["<Row {size} />", "<input bind:size />"] {
        check_refused("size width", "is short for two names", &[ui, ("App.svelte", &format!("{script}{markup}\n"))]);
    }
    let project = Scratch::new(&[
        ("package.json", r#"{"dependencies": {"vue": "3"}}"#),
        ("Card.vue", "<script setup lang=\"ts\">defineProps<{ userName: string }>()</script>\n"),
        ("App.vue", "<template><Card user-name=\"a\" /></template>\n"),
    ]);
    assert!(project.run("rename userName login").stderr.contains("App.vue:1"));
}

#[test]
fn a_key_follows_only_if_nothing_else_changes_with_it() {
    let gems = ("Gemfile", "gem 'rails'\n");
    let routes = "Rails.application.routes.draw do\n  get '/about', to: 'kites#«about»'\n  \
        resources :kites, only: [:show] do\n    member { post :launch }\n  end\nend\n";
    let controller = "class KitesController < ActionController::Base\n  def «about»; end\n  def show; end\n  \
        def launch; end\nend\n";
    let paths = ["config/routes.rb", "app/controllers/kites_controller.rb"];
    check("about info", &[gems, (paths[0], routes), (paths[1], controller)]);

    let plain = [routes, controller].map(|text| text.replace(['«', '»'], ""));
    let files = [gems, (paths[0], &plain[0]), (paths[1], &plain[1]), ("app/views/kites/about.html.erb", "About\n")];
    check_refused("KitesController.about info", "would no longer lead to about.html.erb", &files);
    check_refused("show view", "config/routes.rb:3", &files);
    check_refused("launch fly", "would no longer serve POST", &files);

    let fixture = "import pytest\n@pytest.fixture\ndef «cart»(): ...\ndef test_a(«cart»):\n    «cart».add()\n";
    check("cart basket", &[("requirements.txt", "pytest\n"), ("test_a.py", fixture)]);
}

#[test]
fn a_field_follows_into_lookups_and_what_is_made_from_it_is_named() {
    let models = "from django.db import models\n\
        class Author(models.Model):\n    «name» = models.CharField()\n\
        class Book(models.Model):\n    author = models.ForeignKey(Author)\n    state = models.CharField()\n\
        Book.objects.filter(author__«name»__icontains='a').order_by('-author__«name»')\n\
        Book().get_state_display()\n";
    let needs = ("requirements.txt", "django\n");
    check("Author.name label", &[needs, ("models.py", models)]);
    let project = Scratch::new(&[needs, ("models.py", &models.replace(['«', '»'], ""))]);
    assert!(project.run("rename Book.state phase").stderr.contains("get_state_display (models.py:8)"));

    let ruby = Scratch::new(&[("a.rb", "class Kite\n  attr_reader :tint\n  def dye\n    @tint = 1\n  end\nend\n")]);
    assert!(ruby.run("rename a.rb:2 hue").stderr.contains("Kite.@tint (a.rb:4) is not changed"));
}

#[test]
fn a_generated_member_that_is_used_elsewhere_is_refused() {
    let files = [
        ("Pet.java", "import lombok.Getter;\n@Getter\nclass Pet { private String name; }\n"),
        ("Vet.java", "class Vet { void see(Pet pet) { pet.getName(); } }\n"),
    ];
    check_refused("Pet.name label", "Vet.java:1  would no longer lead to Pet.getName", &files);
}

#[test]
fn a_name_that_a_macro_pastes_is_refused() {
    let code = "#define CASE(op) L_ ## op\n#define RUN(what) run_##what()\nenum { ADD, SUB };\n\
        void run_fast(void) {}\nvoid «run_slow»(void) {}\nint f(void) { RUN(fast); return CASE(ADD); }\n";
    check("run_slow crawl", &[("a.c", code)]);
    let plain = code.replace(['«', '»'], "");
    check_refused("ADD PLUS", "CASE (a.c:1) makes another name from it", &[("a.c", &plain)]);
    check_refused("run_fast dash", "RUN (a.c:2) may put that name together", &[("a.c", &plain)]);
}

#[test]
fn a_guess_that_the_arguments_refute_is_not_taken() {
    let code = "struct Cell;\nimpl Cell { fn «value»(&self) {} }\nfn f<T>(any: T) { any.value(1); Cell.«value»(); }\n";
    check("Cell.value content --likely", &[("a.rs", code)]);
}

#[test]
fn types_of_one_union_or_one_shape_go_together() {
    let union = "interface Box { «kind»: 1 }\ninterface Ball { «kind»: 2 }\ninterface Bag { kind: 3 }\n\
        type Toy = Box | Ball | string;\nfunction f(toy: Box | Ball) { return toy.«kind»; }\n";
    check("Box.kind sort --likely", &[("a.ts", union)]);
    let shape = "interface Clock { hands: { «start»: () => void; stop: () => void } }\n\
        const hands = { «start»() {}, stop() {} };\nconst car = { start() {}, park() {} };\n";
    check("Clock.hands.start begin", &[("a.ts", shape)]);
}

#[test]
fn a_shape_with_a_use_that_cannot_be_told_is_not_written() {
    let code = "interface Plan { count: number }\nclass Bag { count = 0 }\n\
        function f(plan: Plan) {\n  const { count } = { ...plan };\n}\n";
    check_refused("Plan.count times", "a.ts:4  may mean it", &[("a.ts", code)]);
    assert!(Scratch::new(&[("a.ts", code)]).ask("rename Plan.count times").contains("+interface Plan { times"));
}

#[test]
fn every_use_of_a_name_that_follows_is_refused_or_named() {
    let models = "from django.db import models\nclass Author(models.Model): ...\n\
        class Book(models.Model):\n    author = models.ForeignKey(Author)\n";
    let (needs, models) = (("requirements.txt", "django\n"), ("models.py", models));
    let exact = ("views.py", "from models import Author\nAuthor().book_set.all()\n");
    check_refused("Book Tome", "views.py:2  would no longer lead to", &[needs, models, exact]);

    let views =
        "from models import Author\ndef show(one):\n    one.book_set.all()\n    Author.objects.filter(book__id=1)\n";
    let project = Scratch::new(&[needs, models, ("views.py", views), ("a.html", "{{ author.book_set.all }}\n")]);
    let notes = project.run("rename Book Tome").stderr;
    assert!(notes.contains("becomes tome_set, but stays at a.html:1, views.py:3"), "{notes}");
    assert!(notes.contains("book (views.py:4) is not changed"), "{notes}");
    assert!(project.run("rename Book Tome --limit 1").stderr.contains("more to check (raise --limit)"));
}

#[test]
fn a_table_or_a_property_that_goes_by_the_name_is_named() {
    let project = Scratch::new(&[
        ("line_item.rb", "class LineItem < ActiveRecord::Base\nend\n"),
        ("db/schema.rb", "create_table 'line_items'\n"),
        ("Pet.java", "class Pet { public String getCity() { return null; } }\n"),
    ]);
    assert!(project.run("rename LineItem Entry").stderr.contains("line_items (db/schema.rb:1) is not changed"));
    assert!(project.run("rename getCity getTown").stderr.contains("may use Pet.getCity (Pet.java:1) without its name"));
}

#[test]
fn a_static_constructor_goes_with_its_class() {
    check("a.cs:1 Basket", &[("a.cs", "class «Cart» {\n  static «Cart»() {}\n  public «Cart»() {}\n}\n")]);
}

#[test]
fn a_type_follows_into_the_tags_of_doc_comments() {
    let code = "<?php\nclass «Cart» {\n  /** Gives this Cart.\n   * @see \\Other\\Cart\n   * @return «Cart» the same Cart */\n  \
        function fill() { return other(); }\n  function pay() {}\n}\n(new «Cart»())->fill()->pay();\n";
    check("Cart Basket", &[("shop.php", code)]);
}

#[test]
fn a_label_that_is_its_own_value_is_refused() {
    let code = "class Shop\n  def link; end\n  def show(link:); end\n  def run = show(link:)\nend\n";
    check_refused("Shop.link url", "shop.rb:4  is short for two names", &[("shop.rb", code)]);
}

#[test]
fn a_local_hides_no_use_that_it_only_looks_like() {
    check("span width", &[("a.rb", "def «span»(x); end\ndef text(x)\n  span = «span»(x)\n  span\nend\n")]);
    check("two deux", &[("b.php", "<?php\n$«two» = '';\nif (rand()) { $«two» = 'x'; }\necho $«two»;\n")]);
}

#[test]
fn what_looks_written_for_outside_code_is_not_renamed_in_place() {
    let java = "import dep.Describing;\nclass Fault implements Describing {\n  public void describeTo() { «own»(); }\n  \
        public void «own»() {}\n}\n";
    check("own mine", &[("Fault.java", java)]);
    let java = java.replace(['«', '»'], "");
    check_refused("describeTo tell", "outside code seems to know Fault.describeTo", &[("Fault.java", &java)]);
    assert!(Scratch::new(&[("Fault.java", &java)]).ask("rename describeTo tell").contains("+  public void tell()"));
    let global = "declare global {\n  interface Window { cart: 1 }\n}\nexport {};\n";
    check_refused("Window Pane", "outside code seems to know", &[("a.ts", global)]);
}
