//! `outline`, `grep` and `astgrep`, and their pages.

use proptest::prelude::*;

use super::{items, seeded, session, shop};
use crate::support::{Scratch, snapshot};

#[test]
fn outlines() {
    let project = shop();
    project.write("go/cart.go", "package cart\nfunc (c Cart) Early() {}\nfunc Free() {}\ntype Cart struct{ n int }\n");
    project.write("go/more.go", "package cart\nfunc (c Cart) Elsewhere() {}\n");
    project.write("build.weird", "def make(): ...\n");
    project.write("c/list.h", "int length(void);\n");
    project.write(
        "c/list.c",
        "static int step(void);\nint length(void) { return step(); }\nstatic int step(void) { return 1; }\n",
    );
    project.write(
        "hidden.py",
        "class A:\n    def f(self):\n        self.x = 1\n        def inner(): ...\n    def __eq__(s, o): ...\n",
    );
    let commands = [
        "outline go c hidden.py",
        "outline shop/checkout.py --deps --lines",
        "outline shop/wiring.py --root shop --deps",
        "outline shop/wiring.py --root tests",
        "outline --filter 'store\\.shelf$'",
        "outline shop/wiring.py --json",
        "outline shop/store/__init__.py",
        "outline build.weird",
        "outline build.weird --lang python",
        "outline nowhere",
        "outline --filter '('",
        "outline shop --pages 2",
        "outline shop --pages 3-1",
        "outline shop --max-chars 0",
    ];
    snapshot("dropin_outline", &session(&project, &commands));
}

#[test]
fn greps() {
    let commands = [
        "grep -i '^from .*SHELF'",
        "grep '(?<=def )\\w+(?=\\(self\\))'",
        "grep '\\b(\\w+) = \\1$'",
        "grep 'round\\|unused'",
        "grep 'zz\\|yy' \"it's\"",
        "grep LIMIT --json",
        "grep price --max-chars 90 --pages 2,4",
        "astgrep 'import Item$' 'LIMIT \\+'",
        "grep '('",
        "grep '(\\w{500}){500}'",
    ];
    snapshot("dropin_grep", &session(&shop(), &commands));
}

#[test]
fn a_literal_bar_is_not_retried_when_it_matches() {
    let project = Scratch::new(&[("a.py", "print(a|b)\nprint(a)\n")]);
    assert_eq!(project.ask(r"grep 'a\|b'"), "a.py\n1\tprint(a|b)\n");
}

#[test]
fn a_regex_that_backtracks_without_end_is_refused() {
    let project = Scratch::new(&[("a.py", &format!("# {}\n", "a".repeat(60)))]);
    let run = project.run(r"grep '(a|aa)+(?=\1)\1{61}'");
    assert_eq!((run.code, &*run.stdout), (1, ""));
    assert!(run.stderr.contains("too costly"), "{}", run.stderr);
}

#[test]
fn a_long_line_is_clipped_around_its_match_but_source_is_not() {
    let line = format!("    return ['{}', needle(), '{}']", "é".repeat(900), "y".repeat(900));
    let project = Scratch::new(&[("a.py", &format!("def needle(): ...\n{}def f():\n{line}\n", "\n".repeat(200)))]);
    for command in ["grep 'needle\\(\\),'", "callers needle"] {
        let answer = project.ask(command);
        assert!(
            answer.len() < 700 && answer.contains("needle(),") && answer.matches(" chars]").count() == 2,
            "{answer}"
        );
    }
    assert!(project.ask("symbol f").contains(&line) && project.ask("astgrep yyy").contains(&line));
}

#[test]
fn pages_fit_and_give_each_line_once() {
    let body: String = (0..120).map(|number| format!("    hit({number})\n")).collect();
    let project = Scratch::new(&[("a.py", &format!("def f():\n{body}")), ("b.py", "hit(120)\nhit(121)\n")]);
    let check = |max_chars: usize| {
        let count = project.json(&format!("grep hit --max-chars {max_chars}"))["page_count"].as_u64().unwrap();
        let all = project.ask(&format!("grep hit --max-chars {max_chars} --pages 1-{count}"));
        let numbers = all.split("hit(").skip(1).map(|rest| rest.split(')').next().unwrap().parse::<u32>().unwrap());
        prop_assert_eq!(numbers.collect::<Vec<_>>(), (0..122).collect::<Vec<_>>());
        for page in regex::Regex::new(r"\n\(page .*\n").unwrap().split(&all) {
            prop_assert!(page.trim_end().len() <= max_chars, "{page}");
        }
        Ok(())
    };
    seeded(15).run(&(40_usize..2500), check).unwrap();
}

#[test]
fn any_page_spec_is_obeyed_or_refused() {
    let project = shop();
    let check = |spec: String| {
        let run = project.run(&format!("outline shop --json --max-chars 60 '--pages={spec}'"));
        let range = |part: &str| {
            let (first, last) = part.split_once('-').unwrap_or((part, part));
            let (first, last): (u64, u64) = (first.trim().parse().ok()?, last.trim().parse().ok()?);
            (1 <= first && first <= last && last <= 4).then_some(first..=last)
        };
        match spec.split(',').map(range).collect::<Option<Vec<_>>>() {
            Some(ranges) => {
                let answer: serde_json::Value = serde_json::from_str(&run.stdout).unwrap();
                let pages: Vec<_> =
                    items(&answer["modules"]).iter().map(|module| module["page"].as_u64().unwrap()).collect();
                let wanted: Vec<_> = (1..=4).filter(|page| ranges.iter().any(|range| range.contains(page))).collect();
                prop_assert_eq!(pages, wanted);
            }
            None => prop_assert!(run.code == 1 && run.stdout.is_empty() && run.stderr.contains("--pages"), "{run:?}"),
        }
        Ok(())
    };
    let specs = prop_oneof!["[1-4](-[2-5])?(,[0-4]){0,2}", "[-, 0-9é]{0,5}", "1-9{15,25}"];
    seeded(60).run(&specs, check).unwrap();
}
