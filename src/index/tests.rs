//! What only shows between two steps of one request, and so cannot be timed from outside the binary.

use std::borrow::Cow;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use super::{View, open, with_views};
use crate::language::{Languages, Sources};
use crate::model::{FileId, Key};
use crate::project::{Control, Options, Workspace};

struct Project {
    folder: TempDir,
    languages: Arc<Languages>,
}

impl Project {
    /// Each file `N.py` defines `fN`, and calls `shared`.
    fn new(files: usize) -> Self {
        let languages = Arc::new(Languages::load(&Sources::default()).unwrap());
        let project = Self { folder: TempDir::new().unwrap(), languages };
        project.write("codenav.toml", "");
        for number in 0..files {
            project.write(&format!("{number}.py"), &format!("def f{number}():\n    shared()\n"));
        }
        project
    }

    fn write(&self, path: &str, text: &str) {
        fs::write(self.folder.path().join(path), text).unwrap();
    }

    fn workspace(&self) -> Workspace {
        let db = Some(PathBuf::from(".cache/index"));
        Workspace::open(&Options { current_dir: self.folder.path().into(), db, ..Options::default() }, true).unwrap()
    }

    fn view(&self, force: bool) -> View {
        let view = open(&self.workspace(), self.languages.clone(), &Control::default(), force).unwrap();
        assert_eq!(view.report().notices, [""; 0]);
        view
    }
}

fn definers<'v>(view: &'v View, name: &str) -> Vec<&'v str> {
    view.files_with(Key::defines(name)).into_iter().map(|file| view.path(file)).collect()
}

fn first_name<'v>(view: &'v View, path: &str) -> &'v str {
    &view.interface(view.find(path).unwrap()).definitions[0].name
}

#[test]
fn a_view_outlives_merges_by_others() {
    let project = Project::new(2000);
    let old = project.view(false);
    assert_eq!(definers(&old, "f1"), ["1.py"]);
    project.write("big.py", &(0..3000).map(|number| format!("def g{number}(): f1()\n")).collect::<String>());
    let new = project.view(false);
    for number in 0..2000 {
        assert_eq!(definers(&old, &format!("f{number}")), [format!("{number}.py")]);
        assert_eq!(definers(&new, &format!("g{number}")), ["big.py"]);
    }
    assert_eq!(definers(&old, "g1"), [""; 0]);
    assert_eq!(new.files_with(Key::mentions("shared")).len(), 2000);
}

#[test]
fn a_view_outlives_a_rebuild_by_others() {
    let project = Project::new(5);
    let old = project.view(false);
    // Document IDs now mean other files.
    project.write("00.py", "def added(): pass\n");
    assert_eq!(project.view(true).report().changed, 6);
    assert_eq!((definers(&old, "f3"), first_name(&old, "2.py")), (vec!["3.py"], "f2"));
    assert_eq!(old.check(), Ok(()));
}

#[test]
fn a_text_that_has_changed_is_refused() {
    let project = Project::new(1);
    let view = project.view(false);
    project.write("0.py", "def other(): pass\n");
    assert_eq!(first_name(&view, "0.py"), "f0");
    assert!(view.text(view.find("0.py").unwrap()).is_err());
    assert!(view.check().unwrap_err().to_string().contains("0.py changed"));
}

#[test]
fn an_overlay_changes_files_and_manifests_but_not_its_base() {
    let project = Project::new(2);
    let base = project.view(false);
    let changes = [("0.py", None), ("1.py", Some("def f0(): pass\n")), ("go.mod", Some("module m\n"))];
    let overlay = base.overlay(changes.map(|(path, text)| (path.into(), text.map(String::from))).into()).unwrap();
    assert_eq!((definers(&overlay, "f0"), definers(&overlay, "f1")), (vec!["1.py"], vec![]));
    assert!(overlay.path_rules().family("go").unwrap().is_in_package("a.go", "m"));
    assert_eq!((definers(&base, "f0"), base.path_rules()), (vec!["0.py"], &Default::default()));
}

#[test]
fn a_cancelled_index_keeps_its_work() {
    let project = Project::new(500);
    let control = Control::default();
    let stopper = control.clone();
    let control = control.with_progress(move |progress| {
        if progress.done == 100 {
            stopper.cancel();
        }
    });
    assert!(open(&project.workspace(), project.languages.clone(), &control, false).is_err());
    let database = rusqlite::Connection::open(project.folder.path().join(".cache/index")).unwrap();
    let stored: u32 = database.query_row("SELECT count(*) FROM documents", [], |row| row.get(0)).unwrap();
    assert!(stored >= 100, "{stored}");
    assert_eq!(definers(&project.view(false), "f7"), ["7.py"]);
}

#[test]
fn a_cancelled_request_stops_at_its_next_use_of_facts() {
    let (project, control) = (Project::new(3), Control::default());
    let view = open(&project.workspace(), project.languages.clone(), &control, false).unwrap();
    let (overlay, mut visited) = (view.overlay(Vec::new()).unwrap(), 0);
    let outcome = with_views(|| {
        for file in overlay.files() {
            overlay.body(file);
            visited += 1;
            control.cancel();
        }
        Ok(())
    });
    assert_eq!((outcome.unwrap_err().kind(), visited), (crate::ErrorKind::Cancelled, 1));
}

#[test]
fn stages_offer_every_file_once_and_load_nothing_into_the_view() {
    let project = Project::new(3);
    let view = project.view(false);
    let mut names = Vec::new();
    let take = |stage: &View, files: &mut (dyn Iterator<Item = FileId> + Send)| {
        names.extend(files.map(|file| stage.interface(file).definitions[0].name.clone()));
        Ok(())
    };
    view.in_stages(take).unwrap();
    assert_eq!(names, ["f0", "f1", "f2"]);
    assert!(matches!(view.peek_interface(FileId(0)), Cow::Owned(_)));
}

#[test]
fn facts_that_are_gone_from_cache_and_disk_end_the_request() {
    let project = Project::new(1);
    let old = project.view(false);
    project.write("0.py", "def other(): pass\n");
    project.view(true);
    let outcome = with_views(|| Ok(first_name(&old, "0.py")));
    assert_eq!(outcome.unwrap_err(), old.check().unwrap_err());
}
