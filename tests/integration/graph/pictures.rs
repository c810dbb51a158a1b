//! `export mermaid` and `export html`.

use super::layered;
use crate::support::{Run, Scratch, snapshot};

const MARKUP: &str = r#"class A { '</script><b id=x>"%%{'() { this.go(); } go() {} }"#;

#[test]
fn mermaid_draws_folders_or_a_neighbourhood() {
    let project = layered();
    let charts =
        ["", "--around total", "--around total --depth 2"].map(|flags| project.ask(&format!("export mermaid {flags}")));
    snapshot("graph_mermaid", &charts.join("\n"));
}

#[test]
fn a_bad_centre_leaves_the_output_file_alone() {
    let project = layered();
    project.write("chart.mmd", "kept");
    assert_eq!(project.run("export mermaid --around totl -o chart.mmd").code, 1);
    assert_eq!(project.run("export dot --around total -o chart.mmd").code, 2);
    assert_eq!(project.read("chart.mmd"), "kept");
}

#[test]
fn names_stay_text() {
    let project = Scratch::new(&[("a.js", MARKUP)]);
    let chart = project.ask("export mermaid --around go");
    assert!(chart.contains("#60;/script#62;#60;b#32;id#61;x#62;#34;#37;#37;#123;"), "{chart}");
    let page = project.ask("export html");
    assert!(page.contains(r"\u003c/script>\u003cb id=x>") && page.matches("</script>").count() == 2);
}

/// The page as a browser has it at an address, without its scripts. `None` where Chromium is not installed.
#[cfg(unix)]
fn rendered(project: &Scratch, address: &str) -> Option<String> {
    let mut browser = project.program("chromium");
    browser.args(["--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update"]);
    browser.args(["--no-first-run", "--dump-dom", &format!("--user-data-dir={}", project.beside("browser").display())]);
    let is_root = std::os::unix::fs::MetadataExt::uid(&project.root().metadata().unwrap()) == 0;
    browser.args(is_root.then_some("--no-sandbox"));
    let run = Run::from(browser.arg(format!("file://{}/page.html#{address}", project.root().display())).output().ok()?);
    Some(run.stdout.split_once("<noscript>").unwrap_or_else(|| panic!("{run:?}")).0.to_owned())
}

#[cfg(unix)]
#[test]
fn the_page_draws_itself_in_a_browser() {
    let project = layered();
    project.write("web/a.js", MARKUP);
    project.ask("export html --around go -o page.html");
    let Some(symbol) = rendered(&project, "") else { return };
    assert!(symbol.contains("Callers and other users (1)") && symbol.contains("&lt;b id=x&gt;"), "{symbol}");
    assert!(!symbol.contains("<b id"), "{symbol}");
    let top = rendered(&project, "folder=").unwrap();
    assert_eq!((top.matches("class=\"box folder\"").count(), top.matches("class=\"arrow").count()), (3, 3), "{top}");
}
