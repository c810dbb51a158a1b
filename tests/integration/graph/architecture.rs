//! `architecture`.

use super::layered;
use crate::support::{Scratch, snapshot};

#[test]
fn folders_are_stacked_by_their_heaviest_uses() {
    let project = layered();
    snapshot("graph_architecture", &(project.ask("architecture") + &project.ask("architecture web")));
    let parts = &project.json("architecture")["parts"];
    assert_eq!(parts[2]["uses"][0], serde_json::json!({"path": "web", "weight": 2, "upward": true}));
}

#[test]
fn a_wide_project_fits_the_budget_and_counts_the_rest() {
    let project = Scratch::new(&[]);
    for folder in 0..60 {
        let name = |folder: usize| format!("a_rather_long_name_for_folder_number_{}", folder % 60);
        let import = |step| format!("from {}.code import work as work{step}\nwork{step}()\n", name(folder + step));
        project
            .write(format!("{}/code.py", name(folder)), (1..9).map(import).collect::<String>() + "def work(): ...\n");
    }
    assert!(project.ask("architecture").len() <= 4000);
    let small = project.ask("architecture --max-bytes 1000");
    assert!(small.len() <= 1000 && small.contains("more parts (raise --max-bytes)"), "{small}");
    let parts = project.json("architecture --max-bytes 60000")["parts"].as_array().unwrap().clone();
    assert_eq!(parts.iter().map(|part| part["files"].as_u64().unwrap()).sum::<u64>(), 60);
}

#[test]
fn an_empty_project_says_so() {
    assert!(Scratch::new(&[]).ask("architecture").contains("no code files"));
}

#[test]
fn a_main_comes_before_a_script_s_exports() {
    let project = Scratch::new(&[("build.sh", "export CACHE=1\n"), ("cmd/main.py", "def main(): ...\n")]);
    assert!(project.ask("architecture").contains("entry points:\n  cmd/main.py"));
}

#[test]
fn a_module_that_only_holds_classes_ties_no_folders() {
    let project = Scratch::new(&[
        ("a/first.rb", "module Shop\n  class First; end\nend\n"),
        ("stock/item.rb", "module Shop\n  class Item; end\nend\n"),
        ("web/page.rb", "module Shop\n  class Page\n    def show = Shop::Item.new\n  end\nend\n"),
    ]);
    let text = project.ask("architecture");
    assert!(text.contains(" web/ -> stock\n") && !text.contains("::Shop class"), "{text}");
}
