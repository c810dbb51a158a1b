//! What a change asks of code that still names the right thing: results, props and required members.

use super::{assert_findings, committed, edit, rows};

const GO_MODULE: (&str, &str) = ("go.mod", "module dock\n");

#[test]
fn a_lone_call_argument_counts_as_its_results() {
    let library = "package dock\n\nfunc Both() (name string, id int) { return }\n\nfunc User(id int) {}\n";
    let user = "package dock\n\nimport \"os\"\n\nfunc use() {\n\tUser(os.Getpid())\n\tUser(1)\n}\n";
    let project = committed(&[GO_MODULE, ("a.go", library), ("b.go", user)]);
    edit(&project, "a.go", "User(id int)", "User(name string, id int)");
    assert_findings(&project, &["b.go 6 arguments", "b.go 7 arguments"], &[]);
    assert_eq!(project.json("review")["broken"][0]["reason"], "too few arguments: User needs name");
    edit(&project, "b.go", "User(1)", "User(Both())");
    edit(&project, "b.go", "User(os.Getpid())", "User(os.Hostname())");
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_go_call_has_as_many_results_as_its_place_takes() {
    let library = "package dock\n\nfunc Size() (w, h int) { return }\n\nfunc Area(w, h int) {}\n";
    let user = "package dock\n\nfunc use() (int, int) {\n\tw, _ := Size()\n\tw, _ = Size()\n\tvar a, b = Size()\n\
                \tArea(Size())\n\tdefer Size()\n\tSize()\n\treturn Size()\n}\n";
    let project = committed(&[GO_MODULE, ("a.go", library), ("b.go", user)]);
    edit(&project, "a.go", "(w, h int) {", "(w, h, d int) {");
    edit(&project, "a.go", "Area(w, h, d int)", "Area(w, h int)");
    let broken = ["b.go 4 results", "b.go 5 results", "b.go 6 results", "b.go 7 results", "b.go 10 results"];
    assert_findings(&project, &broken, &[]);
    project.write("b.go", user.replace(", _", ", _, _").replace("a, b", "a, b, c").replace("(int, ", "(int, int, "));
    edit(&project, "a.go", "Area(w, h int)", "Area(w, h, d int)");
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_tuple_that_is_unpacked_keeps_its_length() {
    let python = "from a import size\n\nw, h = size()\nw, *rest = size()\nboth = size()\n";
    let rust =
        "fn size() -> (u8, u8) { todo!() }\nfn one() { let (w, _) = size(); }\nfn two() { let (w, ..) = size(); }\n";
    let project = committed(&[("a.py", "def size():\n    return 1, 2\n"), ("b.py", python), ("lib.rs", rust)]);
    edit(&project, "a.py", "1, 2", "1, 2, 3");
    edit(&project, "lib.rs", "(u8, u8)", "(u8, u8, u8)");
    assert_findings(&project, &["b.py 3 results", "lib.rs 2 results"], &[]);
}

const DIALOGS: &str = "\
import React from 'react';
export type Props = { title: string; children?: string };
export function Plain(props: Props) { return null; }
export const Typed: React.FC<Props> = ({ title }) => null;
export const Loose = (props: Partial<Props>) => null;
export const Inline = (props: { title: string }) => null;
";

const PAGE: &str = "\
import { Inline, Loose, Plain, Typed } from './dialogs';
export const Page = (rest: any) => <div title='x'>
  <Plain title='a' key='k' />
  <Typed title='b'>text</Typed>
  <Loose title='c' />
  <Plain {...rest} />
  <Inline title='d' />
</div>;
";

#[test]
fn a_jsx_attribute_names_a_prop() {
    let project = committed(&[("dialogs.tsx", DIALOGS), ("page.tsx", PAGE)]);
    edit(&project, "dialogs.tsx", "title", "heading");
    let mut lines = rows(&project.json("review")["broken"], &["path", "line"]);
    lines.dedup();
    assert_eq!(lines, ["page.tsx 3", "page.tsx 4", "page.tsx 5", "page.tsx 7"]);
}

#[test]
fn a_prop_that_becomes_required_breaks_the_elements_that_lack_it() {
    let project = committed(&[("dialogs.tsx", DIALOGS), ("page.tsx", PAGE)]);
    edit(&project, "dialogs.tsx", "children?: string", "children?: string; wide?: boolean");
    assert_findings(&project, &[], &[]);
    edit(&project, "dialogs.tsx", "children?", "children");
    assert_findings(&project, &["page.tsx 3 arguments"], &[]);
    edit(&project, "dialogs.tsx", "wide?", "wide");
    assert_findings(&project, &["page.tsx 3 arguments", "page.tsx 4 arguments"], &[]);
}

#[test]
fn a_declared_function_type_decides_what_a_call_takes() {
    let library =
        "type Render = (ui: string, options?: object) => void;\nexport const render: Render = (...all) => {};\n";
    let project = committed(&[("a.ts", library), ("b.ts", "import { render } from './a';\nrender('y');\n")]);
    edit(&project, "a.ts", "options?", "options");
    assert_findings(&project, &["b.ts 2 arguments"], &[]);
}

#[test]
fn a_new_required_member_breaks_the_concrete_heirs_that_lack_it() {
    // Each has a type, with `NEW` where the member goes. The heir on line 2 lacks it; the others have it or need not.
    let cases = [
        (
            "a.ts",
            "stop(): void; pause?(): void;",
            "interface Job { run(): void; NEW }\nclass A extends Base { run() {} }\n\
             abstract class Base implements Job {}\ninterface Wider extends Job {}\nclass B implements Job { run() {} stop() {} }\n",
        ),
        (
            "A.java",
            "void stop(); default void pause() {}",
            "interface Job { void run(); NEW }\nclass A implements Job { public void run() {} void stop(int how) {} }\n\
             abstract class Base implements Job { public void stop() {} }\nclass B extends Base { public void run() {} }\n",
        ),
        (
            "a.kt",
            "fun stop()\n",
            "\nclass A : Job { override fun run() {} }\nabstract class Base : Job\ninterface Job {\nfun run()\nNEW}\n",
        ),
        (
            "a.cs",
            "int Size { get; } void Pause() {}",
            "interface IJob { void Run(); NEW }\nclass A : IJob { public void Run() {} }\nabstract class Base : IJob {}\n",
        ),
        (
            "a.php",
            "function stop();",
            "<?php interface Job { function run(); NEW }\nclass A implements Job { function run() {} }\n\
             trait Stops { function stop() {} }\nclass B implements Job { use Stops; function run() {} }\n",
        ),
        (
            "lib.rs",
            "fn stop(&self); fn pause(&self) {}",
            "trait Job { fn run(&self); NEW }\nimpl Job for A { fn run(&self) {} }\nstruct A;\n\
             impl Drop for A { fn drop(&mut self) {} }\ntrait Wider: Job {}\n",
        ),
        (
            "a.swift",
            "func stop()\nfunc pause()\n",
            "\nstruct A: Job { func run() {} }\nextension Job { func pause() {} }\nprotocol Job {\nfunc run()\nNEW}\n",
        ),
        (
            "a.scala",
            "def stop(): Unit\n",
            "\nclass A extends Job\nabstract class Base extends Job\ntrait Job {\nNEW}\n",
        ),
        (
            "a.cpp",
            "virtual void stop() = 0;",
            "struct Job { virtual void run() = 0; NEW };\nstruct A : Job { void run() override {} };\n",
        ),
        (
            "a.py",
            "\n    @abstractmethod\n    def stop(self): ...\n",
            "from b import Job\nclass A(Job): pass\nclass B(Job):\n    def stop(self): pass\n",
        ),
    ];
    let base = "from abc import ABC, abstractmethod\nclass Job(ABC):\n    size = 1\nNEW";
    for (path, member, code) in cases {
        let project = committed(&[(path, &code.replace("NEW", "")), ("b.py", &base.replace("NEW", ""))]);
        let (edited, text) = if code.contains("NEW") { (path, code) } else { ("b.py", base) };
        project.write(edited, text.replace("NEW", member));
        assert_findings(&project, &[&format!("{path} 2 override")], &[]);
    }
}

#[test]
fn a_type_that_may_have_the_member_or_never_meant_to_is_a_warning() {
    let java = "interface Job { void run(); }\nclass A implements Job { public void run() {} public int getSize() {} }\n\
                class B extends Thread implements Job { public void run() {} }\n\
                class C { Job job = new Job() { public void run() {} }; }\n";
    let go = "package dock\n\ntype Job interface { Run() }\n\ntype Mail struct{}\n\nfunc (Mail) Run() {}\n";
    let project = committed(&[GO_MODULE, ("A.java", java), ("a.go", go)]);
    edit(&project, "A.java", "void run(); }", "void run(); int getSize(); }");
    edit(&project, "a.go", "{ Run() }", "{ Run(); Stop() }");
    assert_findings(&project, &[], &["A.java 3 override", "A.java 4 override", "a.go 5 override"]);
}

#[test]
fn a_member_of_a_receiver_that_was_rewritten_is_not_lost() {
    let code =
        "interface User { id: string }\nfunction show(state: { user: User }, app: any) {\n  return state.user.id;\n}\n";
    let project = committed(&[("a.ts", code)]);
    edit(&project, "a.ts", "state.user", "app.user");
    assert_findings(&project, &[], &[]);
}

#[test]
fn a_call_that_fits_only_a_trait_method_still_means_the_own_one() {
    let code = "struct A;\nimpl A { fn size(&self) {} }\ntrait Sized2 { fn size(&self); }\n\
                impl Sized2 for A { fn size(&self) {} }\nfn user(a: A) { a.size(); }\n";
    let project = committed(&[("lib.rs", code)]);
    edit(&project, "lib.rs", "impl A { fn size(&self)", "impl A { fn size(&self, unit: u8)");
    assert_findings(&project, &["lib.rs 5 arguments"], &[]);
}

#[test]
fn a_module_block_sets_each_variable_that_has_no_default() {
    let size = "variable \"size\" {\n  type = number\n  # Enough for most.\n  default = 1\n}\n";
    let blocks = "module \"north\" {\n  source = \"./store\"\n  size = 2\n}\n\
                  module \"south\" {\n  source = \"./store\"\n}\n";
    let project = committed(&[("store/variables.tf", size), ("main.tf", blocks)]);
    project.write("store/zones.tf", "variable \"zone\" {\n  default = null\n}\n");
    assert_findings(&project, &[], &[]);
    for required in ["variable \"zone\" {}\n", "variable \"zone\" {\n  type = object({ default = string })\n}\n"] {
        project.write("store/zones.tf", required);
        assert_findings(&project, &["main.tf 1 arguments", "main.tf 5 arguments"], &[]);
    }
    assert_eq!(project.json("review")["broken"][0]["reason"], "too few arguments: ./store needs var.zone");
    edit(&project, "main.tf", "\"./store\"\n", "\"./store\"\n  zone = \"a\"\n");
    assert_findings(&project, &[], &[]);

    project.commit();
    edit(&project, "store/variables.tf", "  default = 1\n", "");
    assert_findings(&project, &["main.tf 6 arguments"], &[]);
    // What was left out before is not this change's fault.
    project.commit();
    edit(&project, "main.tf", "  size = 2\n", "");
    assert_findings(&project, &["main.tf 1 arguments"], &[]);
}

#[test]
fn a_new_call_of_a_removed_function_is_a_warning_where_names_need_no_import() {
    let project = committed(&[("a.lua", "function gross() end\nfunction net() end\n"), ("b.lua", "net()\n")]);
    edit(&project, "a.lua", "function gross() end\n", "");
    project.write("b.lua", "net()\ngross()\n");
    assert_findings(&project, &[], &["b.lua 2 dangling"]);
}

#[test]
fn a_call_of_a_local_is_judged_by_the_function_that_it_holds() {
    let hook = "export function useCart() {\n  function drop(id: number) {}\n  return { drop };\n}\n";
    let page = "import { useCart } from './cart';\nexport function Page() {\n  const { drop: remove } = useCart();\n  \
        remove(1);\n}\n";
    let project = committed(&[("cart.ts", hook), ("page.ts", page)]);
    edit(&project, "cart.ts", "id: number", "id: number, why?: string");
    assert_findings(&project, &[], &[]);
    edit(&project, "cart.ts", "why?", "why");
    assert_findings(&project, &["page.ts 4 arguments"], &[]);
}
