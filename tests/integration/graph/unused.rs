//! `unused`.

use crate::support::{Scratch, snapshot};

/// Every name that begins with `dead` must be listed, in any case and behind any underscore, and no other.
#[track_caller]
fn check(files: &[(&str, &str)]) {
    let answer = Scratch::new(files).json("unused");
    let mut listed: Vec<_> =
        answer["unused"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap()).collect();
    let dead = regex::Regex::new(r"(?i)\b_?dead\w*").unwrap();
    let mut expected: Vec<_> =
        files.iter().flat_map(|(_, text)| dead.find_iter(text)).map(|name| name.as_str()).collect();
    for names in [&mut listed, &mut expected] {
        names.sort_unstable();
        names.dedup();
    }
    assert_eq!(listed, expected);
}

#[test]
fn what_runs_unnamed_is_in_use() {
    let code = r#"
import ast, functools
from web import app

class Shape:
    def __len__(self): return size()
    def area(self): ...
    def dead_method(self): ...
    def _dead_private(self): ...
class Box(Shape):
    def area(self): ...
class DeadBall(Shape):
    def area(self): dead_helper()
class Walker(ast.NodeVisitor):
    def visit_Name(self): ...
    def _visit_private(self): ...

def size(): ...
def dead_helper(): ...
def on_start(): ...
def make(): ...
@app.route("/")
def index(): ...
@functools.cache
def dead_cached(): ...
def dead_named(): ...
def dead_namer(): return "dead_named"

dead_value = make()

def main(shape: Shape, event):
    shape.area(), Box(), Walker(), globals()["on_" + event]
"#;
    check(&[("app.py", code), ("README.md", "Call dead_helper() or size().")]);
}

#[test]
fn a_library_keeps_its_public_names() {
    check(&[
        ("Cargo.toml", "[package]\nname = 'a'"),
        (
            "src/lib.rs",
            "pub struct A;\nimpl A { pub fn new() { used() } fn dead_a() {} }\nimpl Drop for A { fn drop(&mut self) {} }\nfn used() {}\npub(crate) fn dead_b() {}\n",
        ),
        ("go/go.mod", "module m"),
        ("go/a.go", "package a\nfunc Run() {}\nfunc init() {}\nfunc deadC() {}\n"),
        ("go/internal/b.go", "package b\nfunc DeadD() {}\n"),
        ("go/cmd/main.go", "package main\nfunc main() {}\nfunc DeadE() {}\n"),
        ("js/package.json", r#"{"name": "a", "main": "index.js"}"#),
        ("js/index.ts", "export * from './all';\nexport { one } from './some';\n"),
        ("js/all.ts", "export class Cart { add() {} private deadF() {} }\n"),
        ("js/some.ts", "export function one() {}\nexport function deadG() {}\n"),
        ("java/pom.xml", ""),
        (
            "java/A.java",
            "public class A implements Runnable { @Override public void run() {} protected void b() {} private void deadH() {} }",
        ),
    ]);
}

#[test]
fn conditional_twins_outside_their_class_go_together() {
    let twins = "#ifdef FAST\nvoid A::go() { fast(); }\n#else\nvoid A::go() { slow(); }\n#endif\n";
    let rest = "struct A { void go(); };\nvoid fast() {}\nvoid slow() {}\nvoid dead() {}\n";
    check(&[("a.cpp", &format!("{rest}{twins}int main() {{ A a; a.go(); }}\n"))]);
}

#[test]
fn an_export_alone_is_no_use() {
    check(&[
        ("main.js", "import Shown from './shown';\nShown();\nimport('./late');\n"),
        ("shown.js", "function Shown() {}\nexport default Shown;\n"),
        ("late.js", "export default function Late() {}\n"),
        ("gone.js", "function DeadPage() {}\nexport default DeadPage;\n"),
    ]);
}

#[test]
fn tests_clusters_paths_and_limits() {
    let project = Scratch::new(&[
        ("setup.py", "setup()"),
        (
            "shop/a.py",
            "def _old():\n    _older()\n\ndef _older(): ...\ndef _probe(): ...\ndef api(): ...\ndef _far(): ...\n",
        ),
        ("web/b.py", "from shop.a import _far\n_far()\ndef _gone(): ...\n"),
        ("tests/test_a.py", "from shop.a import _probe\ndef test_probe():\n    _probe()\n"),
    ]);
    snapshot(
        "graph_unused",
        &["", "shop", "--public --limit 1"].map(|flags| project.ask(&format!("unused {flags}"))).join("\n"),
    );
    assert_eq!(project.run("unused nowhere").code, 1);
}

#[test]
fn heirs_that_nothing_names_are_found_by_their_base() {
    let code = "interface IStore { void Save(); }\nclass SqlStore : IStore { public void Save() {} void DeadHelper() {} }\n\
        interface IShape {}\nclass Box : IShape {}\nclass DeadBall : IShape {}\n\
        class Program { static void Main(IStore store) { store.Save(); new Box(); } }\n";
    check(&[("a.cs", code)]);
}

#[test]
fn a_type_whose_methods_nothing_calls_is_used_for_its_shape() {
    let code = "package main\nimport \"example.com/auth\"\n\
        type User struct{}\nfunc (User) AuthID() {}\nfunc (User) AuthName() {}\n\
        type Cart struct{}\nfunc (Cart) Add() {}\nfunc (Cart) DeadA() {}\nfunc (Cart) DeadB() {}\n\
        func main() { auth.Begin(User{}); Cart{}.Add() }\n";
    check(&[("go.mod", "module m"), ("main.go", code)]);
}

#[test]
fn the_data_of_tests_is_not_listed() {
    check(&[("a.zig", "fn dead() void {}\n"), ("tests/fixtures/b.zig", "fn sample() void {}\n")]);
}

#[test]
fn a_script_s_variables_may_be_read_by_others() {
    check(&[("run.sh", ". /etc/rc.subr\nexport PORT=80\npidfile=/run/a\ndead() {\n  count=1\n  local step=2\n}\n")]);
}

#[test]
fn an_outside_base_may_call_a_mixin_or_a_private_override() {
    let code = "from rest import Form\nclass Checks:\n    def validate_name(self): ...\n\
        class Signup(Checks, Form):\n    def _pages(self): ...\ndef _dead(): ...\n\
        Signup()\n";
    check(&[("a.py", code)]);
}

#[test]
fn a_file_that_a_setting_names_has_its_exports_used() {
    check(&[
        ("vite.config.js", "export default { alias: { editor: './stubs/editor' } };\n"),
        ("stubs/editor.js", "export const useEditor = 1;\nconst deadHelper = 2;\n"),
    ]);
}

#[test]
fn the_elements_of_an_annotation_and_implicit_conversions_are_in_use() {
    let java =
        "@interface Unique { String message(); }\n@Unique class A { public static void main(String[] all) {} }\n";
    let scala = "object B {\n  implicit def widen(n: Int): Long = 1\n  def dead(): Int = 1\n}\n";
    check(&[("A.java", java), ("B.scala", scala)]);
}

#[test]
fn accessors_are_counted_and_not_listed() {
    let java = "class Pet { public String getCity() { return null; } public void setCity(String city) {}\n\
        public void deadWalk() {} public static void main(String[] all) { new Pet(); } }\n";
    let php = "<?php\nclass Pet { public function isTame() {} public function setAge($age) {} function deadRun() {} }\nnew Pet();\n";
    check(&[
        ("Pet.java", java),
        ("pet.php", php),
        ("pet.rb", "class Pet\n  def tint=(tint); end\n  def dead; end\nend\nPet.new\n"),
    ]);

    let project = Scratch::new(&[("Pet.java", &java.replace("deadWalk()", "getById(int id)"))]);
    let answer = project.json("unused");
    assert_eq!((&answer["unused"][0]["name"], &answer["perhaps_used"]), (&"getById".into(), &2.into()));
    assert!(project.ask("unused").contains("not listed: 2 symbols"));
}

#[test]
fn a_static_constructor_and_the_class_of_an_extension_are_in_use() {
    let code = "class Cart { static Cart() {} }\nstatic class Sums { public static void Total(this Cart cart) {} }\n\
        static class DeadSums { public static void Mean(this Cart cart) {} }\n\
        class Program { static void Main() { new Cart().Total(); } }\n";
    check(&[("a.cs", code)]);
}

#[test]
fn a_patch_of_outside_code_is_in_use() {
    check(&[
        (
            "fetcher.rb",
            "module Net\n  class HTTP\n    def address; end\n  end\nend\nclass Fetcher\n  def dead_a; end\nend\nFetcher.new\n",
        ),
        ("time.rb", "class Time\n  def noon?; end\nend\n"),
        ("core_ext/string.rb", "class String\n  def blank?; end\nend\n"),
        ("build.js", "const config = require('bundler');\nconfig.externals = () => {};\nfunction deadB() {}\n"),
        (
            "types.ts",
            "declare global { interface Window { a: 1 } }\ndeclare module 'ui' { interface Theme {} }\ninterface DeadC {}\nexport {};\n",
        ),
        ("cart.ex", "defimpl Jason.Encoder, for: Date do\n  def encode(a, b), do: 1\nend\n"),
    ]);
}

#[test]
fn a_type_that_a_setting_names_has_its_methods_called() {
    let code = "class Basic:\n    def get_user(self): ...\n    def _dead(self): ...\nclass Token(Basic): ...\n";
    check(&[("auth/backends.py", code), ("settings.py", "BACKENDS = ['auth.backends.Token']\n")]);
}

#[test]
fn a_name_may_be_joined_in_camel_case() {
    let php = "<?php\nclass Export {\n  function run($kind) { $this->{'produce' . ucfirst($kind)}(); $this->{\"{$kind}Page\"}('dea'); }\n\
        function sort($kind) { $this->{camel('sort_by_' . $kind)}(); }\n  function sortByDate() {}\n  function producePdf() {}\n  function homePage() {}\n  function deadEnd() { return 'End'; }\n}\n(new Export())->run('pdf');\n(new Export())->sort('date');\n";
    check(&[("a.php", php)]);
}

#[test]
fn what_a_tool_wrote_is_not_listed_and_keeps_what_it_uses() {
    check(&[
        ("mocks.go", "// Code generated by mockgen. DO NOT EDIT.\npackage main\nfunc mock() { helper() }\n"),
        ("main.go", "package main\nfunc main() {}\nfunc helper() {}\nfunc dead() { print(\"do not edit\") }\n"),
    ]);
}

#[test]
fn what_gives_a_go_type_its_shape_or_a_constant_its_value_is_in_use() {
    let code = "package main\nimport \"example.com/web\"\nconst (\n\tLow = iota\n\tMiddle\n\tHigh\n)\nconst DeadLimit = 3\n\
        type Shape interface { isShape() }\ntype Box struct{}\nfunc (Box) isShape() {}\n\
        type Plugin struct{}\nfunc (Plugin) Extend() {}\n\
        type store struct{}\nfunc (store) Get() {}\nfunc (store) Flash() {}\nfunc (store) deadSweep() {}\n\
        type A struct{}\nfunc (A) Save() {}\nfunc (A) Check() {}\ntype B struct{}\nfunc (B) Check() {}\n\
        type C struct{}\nfunc (C) Check() {}\n\
        func main() { var s Shape = Box{}; web.Use(s, High, Plugin{}, B{}, C{}); store{}.Get(); A{}.Save() }\n";
    check(&[("go.mod", "module m"), ("main.go", code)]);
}

#[test]
fn a_framework_s_site_that_leads_nowhere_is_a_mention() {
    let helpers = "defmodule Helpers do\n  def log_in(conn, _), do: conn\n  def dead(conn, _), do: conn\nend\n";
    let page = "defmodule Page do\n  use Outside\n  plug :log_in\nend\n";
    let needs = "defmodule M do\n  defp deps do\n    [{:phoenix, \"~> 1.7\"}, Page, Helpers]\n  end\nend\n";
    check(&[("mix.exs", needs), ("lib/helpers.ex", helpers), ("lib/page.ex", page)]);
}

#[test]
fn a_type_that_is_handed_to_outside_code_has_its_methods_called() {
    check(&[
        ("filters.rb", "module Filters\n  def shout(text); end\nend\nLiquid.register(Filters)\n"),
        ("a.php", "<?php\nclass Menu { function compose() {} }\nView::composer('menu', Menu::class);\n"),
        ("b.py", "class Cart:\n    def dead(self): ...\nisinstance(1, Cart)\n"),
    ]);
}

#[test]
fn what_ruby_uses_without_naming_it_is_in_use() {
    let code = "module Sorting\n  module ClassMethods\n    def order; end\n  end\n  class ::MatchData\n    def sorted; end\n  end\n\
        module Links\n    Parser.include(self)\n  end\n  def link; end\n  def dead; end\n  def run = open(link:)\nend\n\
        include Sorting\nrun\n";
    check(&[("sorting.rb", code), ("Card.astro", "---\ninterface Props { title: string }\n---\n<p></p>\n")]);
}

#[test]
fn a_mention_of_some_heirs_does_not_hide_that_all_are_looked_up() {
    let code = "class Mail: ...\nclass Like(Mail): ...\nclass Share(Mail): ...\nclass Reply(Mail): ...\n\
        def dead(): ...\nMail(), 'Like', 'Share'\n";
    check(&[("a.py", code)]);
}

#[test]
fn a_barrel_that_a_setting_names_has_its_exports_used() {
    check(&[
        ("tsup.config.js", "export default { entry: 'src/index.ts' };\n"),
        ("src/index.ts", "export * from './chart';\n"),
        ("src/chart.ts", "export function Bubbles() {}\n"),
        ("src/other.ts", "export function dead() {}\n"),
    ]);
}

#[test]
fn what_a_tool_reads_by_its_own_conventions_is_in_use() {
    check(&[
        ("etc/gunicorn.py", "backlog = 2048\ndef post_fork(server, worker): ...\n"),
        ("app/Config/Constants.php", "<?php\ndefine('HOUR', 3600);\nclass Kint {}\n"),
        ("Kernel.php", "<?php\nclass Kernel extends BaseKernel { private function configureRoutes() {} }\n"),
        ("AgeValidator.php", "<?php\nclass AgeValidator extends ConstraintValidator {}\n"),
        ("CartRepositoryImpl.java", "class CartRepositoryImpl { private void deadSort() {} }\n"),
        ("instrumentation-client.ts", "export const onRouterTransitionStart = 1;\nconst deadRate = 2;\n"),
        ("a.cs", "class Feed { public bool ShouldSerializeTotal() => true; static void Main() { new Feed(); } }\n"),
    ]);
}

#[test]
fn a_go_comment_may_be_meant_for_a_tool() {
    let code = "package main\n// @Router /carts [get]\nfunc alias() {}\n// swagger:response cart\ntype reply struct{}\n\
        //export Total\nfunc Total() int { return 1 }\n// @Router /tills [get]\nfunc dead() { print(1) }\n\
        func main() {}\n";
    check(&[("go.mod", "module m"), ("main.go", code)]);
}

#[test]
fn a_rails_helper_in_a_namespace_is_in_use() {
    check(&[
        ("Gemfile", "gem 'rails'\n"),
        ("app/helpers/admin/carts_helper.rb", "module Admin::CartsHelper\n  def price; end\n  def dead; end\nend\n"),
        ("app/helpers/shop/tills_helper.rb", "module Shop\n  module TillsHelper\n    def amount; end\n  end\nend\n"),
        ("app/models/admin/cart.rb", "module Admin\n  class Cart; end\nend\n"),
        ("app/views/carts/_row.html.haml", "= price(Admin::Cart)\n= amount(1)\n"),
    ]);
}

#[test]
fn a_copy_of_a_library_is_not_listed() {
    check(&[
        ("static/js/libs/pdf.js", "function paint() {}\n"),
        ("static/pdfjs/pdf.mjs", "/**\n * @licstart\n */\nclass Page { turn() {} }\nconst WIDTH = 1;\n"),
        ("static/chart.js", "/*! Chart v4 */\nfunction draw() {}\n"),
        ("static/js/main.js", "/** @license MIT */\nfunction deadA() {}\n"),
        ("src/lib/dates.js", "function deadB() {}\n"),
    ]);
}

#[test]
fn a_script_s_statement_may_be_there_for_its_effect() {
    let code = "const app = new Vue({});\nvar timer = setInterval(poll), deadCount = 1;\n\
        let Cache = new (class {})();\nconst DeadButton = styled(Button);\nexport const deadSchema = object({});\n";
    check(&[("a.js", code)]);
}

#[test]
fn a_php_script_s_variables_and_a_controller_s_actions_are_in_use() {
    let page = "@php\n$view = '';\nif ($wide) { $view = 'month'; }\n@endphp\n{{ $view }}\n";
    let code = "<?php\n$title = 'Cart';\nclass Controller {}\n\
        class Carts extends Controller { public function show() {} private function dead() {} }\nnew Carts();\n";
    check(&[("page.blade.php", page), ("index.php", code)]);
}

#[test]
fn a_job_may_be_queued_from_outside() {
    let code = "class Backfill\n  include Sidekiq::Job\n  def perform; end\nend\ndef dead; end\n";
    check(&[("backfill.rb", code)]);
}

#[test]
fn a_go_module_with_a_main_at_its_top_is_no_library() {
    let main = "package main\ntype Page struct{}\n// @Success 200 {object} Page\nfunc main() {}\n";
    check(&[("go.mod", "module m"), ("main.go", main), ("shop/cart.go", "package shop\nfunc Dead() {}\n")]);
}

#[test]
fn a_doc_tag_or_a_name_joined_to_a_number_keeps_a_symbol_in_use() {
    let code = "<?php\nclass Row {}\nclass Code {\n  function mask0() {}\n  function deadEnd() {}\n  /** @return list<Row> */\n  \
        function draw($n) { call_user_func([$this, 'mask' . $n]); }\n}\n(new Code())->draw(0);\n";
    check(&[("a.php", code)]);
}
