//! `context`.

use serde_json::json;

use super::{assert_refused, column, ids, names, shop};

#[test]
fn gathers_members_imports_notes_and_workflows() {
    let project = shop();
    project.ask("remember --path shop/model.py --symbol Item.gross --summary 'Tax is added here only.'");
    project.ask("remember --path shop/model.py --symbol make_item --summary 'For tests.'");
    project.ask("workflow --name pricing --description 'Change a price.' --file shop/model.py --file shop/checkout.py");
    let answer = project.json("context shop/model.py Item shop.checkout");
    let [file, class, module] = &answer["targets"].as_array().unwrap()[..] else { panic!("{answer}") };

    assert_eq!(names(&file["members"]), ["TAX_RATE", "Record", "Item", "make_item"]);
    assert_eq!(file["imported_by"], json!(["shop/checkout.py", "shop/store/shelf.py"]));
    assert_eq!(column(&file["notes"], "summary"), ["Tax is added here only.", "For tests."]);
    assert_eq!(column(&class["notes"], "summary"), ["Tax is added here only."]);
    assert_eq!(column(&module["workflows"], "name"), ["pricing"]);
    assert_eq!(module["imports"], json!([{"path": "shop/model.py"}, {"path": "shop/store/shelf.py"}]));
}

#[test]
fn an_ambiguous_target_spoils_no_other_and_missing_ones_are_all_named() {
    let project = shop();
    project.write("other.py", "def unused(): pass\n");
    let answer = project.json("context unused Shelf");
    assert_eq!(ids(&answer["targets"][0]["candidates"]), ["symbol:other.py:unused", "symbol:shop/checkout.py:unused"]);
    assert_eq!(answer["targets"][1]["id"], "symbol:shop/store/shelf.py:Shelf");
    assert_refused(&project, "context nowhere Shelf neither", 1, "'nowhere'");
    assert_refused(&project, "context nowhere Shelf neither", 1, "'neither'");
    assert_refused(&project, "context shop/store", 1, "is a folder");
}
