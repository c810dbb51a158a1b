//! What `search` finds, and in what order.

use super::{assert_refused, column, ids, names, quoted, seeded, shop};
use crate::support::Scratch;

const FILES: &str = r#"
def secure_filename(name):
    """Strips folders from an upload's name."""

def secure_cookie(): pass

def filename_of(path): pass

def 税を計算する(): pass

def check(upload: "Attachment"):
    """Call secure on the filename first."""

class HTTPHeaderParser:
    def parseLine(self): pass
"#;

fn first(project: &Scratch, text: &str) -> (String, String) {
    let hit = &project.json(&format!("search {}", quoted(text)))["hits"][0];
    (hit["qualified_name"].as_str().unwrap_or("nothing").into(), hit["why"].as_str().unwrap_or_default().into())
}

#[test]
fn finds_a_symbol_however_it_is_asked_for_and_says_why() {
    let project = Scratch::new(&[("web.py", FILES)]);
    let cases = [
        ("secure_filename", "secure_filename", "exact name"),
        ("HTTPHeaderParser.parseLine", "HTTPHeaderParser.parseLine", "exact name"),
        ("secure filename", "secure_filename", "name, in another style"),
        ("SecureFilename", "secure_filename", "name, in another style"),
        ("secure file name", "secure_filename", "name, in another style"),
        ("httpheaderparser", "HTTPHeaderParser", "name, in another style"),
        ("secure_filname", "secure_filename", "name, one letter off"),
        ("sceure_cookie", "secure_cookie", "name, one letter off"),
        ("HTTPHeaderXarser", "HTTPHeaderParser", "name, one letter off"),
        ("filename secure", "secure_filename", "name: filename, secure"),
        ("ooki", "secure_cookie", "name: *ooki*"),
        ("計算", "税を計算する", "name: *計算*"),
        ("cookei", "secure_cookie", "name: ~cookei"),
        ("stripping folder", "secure_filename", "doc: stripping, folder"),
        ("attachment", "check", "signature: attachment"),
        ("header line", "HTTPHeaderParser.parseLine", "name: line; owner: header"),
    ];
    for (text, name, why) in cases {
        assert_eq!(first(&project, text), (name.into(), why.into()), "for {text:?}");
    }
}

#[test]
fn orders_by_exact_name_then_coverage_then_relevance() {
    let project = Scratch::new(&[("web.py", FILES)]);
    let hits = project.json("search secure_filename");
    assert_eq!(names(&hits["hits"])[..2], ["secure_filename", "check"]);
    assert_eq!(names(&hits["hits"]).len(), 4);
}

#[test]
fn finds_words_in_bodies_below_those_in_names() {
    let code = "def dial():\n    # The peer may have refused it.\n    connection = None\n\n\
                def send():\n    def retry():\n        raise OSError('connection refused by peer')\n\n\
                def is_refused(): pass\n";
    let project = Scratch::new(&[("net.py", code)]);
    let hits = &project.json("search refused")["hits"];
    assert_eq!(names(hits), ["is_refused", "dial", "send"]);
    assert_eq!(column(hits, "why"), ["name: refused", "body: refused", "body: refused"]);
    assert_eq!(first(&project, "connection refused").0, "send", "it has the very phrase");
    assert_eq!(first(&project, "oserror"), ("send".into(), "body: oserror".into()));
}

#[test]
fn rank_only_breaks_ties() {
    let project = Scratch::new(&[
        ("a.py", "def load(): pass\n"),
        ("deep/b.py", "def load(): pass\ndef load_all(): pass\n"),
        ("c.py", "from deep.b import *\ndef f(): load(); load_all()\ndef g(): load_all()\n"),
    ]);
    let (shallow, deep, famous) = ("symbol:a.py:load", "symbol:deep/b.py:load", "symbol:deep/b.py:load_all");
    // These have the word only in their bodies.
    let (f, g) = ("symbol:c.py:f", "symbol:c.py:g");
    assert_eq!(ids(&project.json("search load")["hits"]), [deep, shallow, famous, f, g]);
    assert_eq!(ids(&project.json("search load --exact-tie-break path-depth")["hits"]), [shallow, deep, famous, f, g]);
}

#[test]
fn a_path_filters_before_the_limit_and_by_whole_names() {
    let project = Scratch::new(&[("src-other/a.py", "def run(): pass\n"), ("src/b.py", "def run_all(): pass\n")]);
    for path in ["src", "src/", "./src", "src/b.py", "dir:src"] {
        let answer = project.json(&format!("search run --limit 1 --path {path}"));
        assert_eq!((ids(&answer["hits"]), &answer["omitted"]), (vec!["symbol:src/b.py:run_all"], &0.into()));
    }
    assert_eq!(ids(&project.json("search run --path ..")["hits"]).len(), 2);
    assert_refused(&project, "search run --path sr", 1, "--path 'sr' does not exist");
}

#[test]
fn scopes_choose_among_symbols_files_and_notes() {
    let project = shop();
    project.ask("remember --path shop/store/shelf.py --summary 'A shelf is never locked.'");
    let kinds = |flags: &str| column(&project.json(&format!("search shelf {flags}"))["hits"], "kind").join(" ");
    assert!(["class", "file", "note"].iter().all(|kind| kinds("").contains(kind)), "{}", kinds(""));
    assert!(!kinds("--scope symbols").contains("file") && !kinds("--scope symbols").contains("note"));
    assert_eq!((kinds("--scope files"), kinds("--scope notes")), ("file".into(), "note".into()));
    assert_eq!(kinds("--scope notes --path tests"), "");
    assert_eq!(ids(&project.json("search model.py")["hits"])[0], "file:shop/model.py");
    assert!(!project.ask("search py").contains("file:"));
    assert!(project.ask("search locking").contains("[note: locking]\n  A shelf is never locked."));
    assert_eq!(ids(&project.json("search wirng --scope files")["hits"]), ["file:shop/wiring.py"]);
}

#[test]
fn says_when_there_is_nothing_and_when_there_is_more() {
    let project = shop();
    assert!(project.ask("search zzzzqq").starts_with("no hits"));
    assert!(project.ask("search item --limit 1").ends_with(" more: raise --limit)\n"));
    assert!(Scratch::new(&[]).ask("search item").starts_with("no hits"));
    assert_refused(&project, "search ' '", 2, "needs some text");
    assert_refused(&project, "search item --limit 0", 2, "at least 1");
    assert_refused(&project, &format!("search {}", "a".repeat(3000)), 2, "may have 2048 bytes");
}

#[test]
fn whatever_is_typed_is_text() {
    let project = Scratch::new(&[("a.py", "def near(): pass\ndef not_found(): pass\ndef größe(): pass\n")]);
    for (text, name) in [("NEAR(", "near"), ("NOT found", "not_found"), ("\"near*", "near"), ("^Größe:", "größe")] {
        assert_eq!(first(&project, text).0, name);
    }
    let texts = r#"(["'*^:(){}+%;\\ -]|AND |OR |near|DROP TABLE |\PC){1,12}x?"#;
    let check = |text: String| {
        for command in ["search", "answer"] {
            let run = project.run(&format!("{command} --json -- {}", quoted(&text)));
            assert_eq!(run.code, if text.trim().is_empty() { 2 } else { 0 }, "{text:?}: {run:?}");
        }
        Ok(())
    };
    seeded(40).run(&texts, check).unwrap();
}
