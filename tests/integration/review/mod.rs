//! `diff`, `review` and `tests`.

mod breakage;
mod contracts;
mod diff;
mod doubts;
mod false_alarms;
mod languages;
mod reach;
mod runners;
mod safety;
mod sources;
mod symbols;

use serde_json::Value;

use crate::support::Scratch;

const PRICES: &str = "\
TAX = 0.2


def gross(price):
    return price * (1 + TAX)


def discount(price, percent):
    return price * (100 - percent) / 100
";

const CART: &str = "\
from shop.prices import discount, gross


class Cart:
    def __init__(self, prices):
        self.prices = prices

    def total(self):
        return sum(gross(price) for price in self.prices)

    def on_sale(self):
        return discount(self.total(), 10)
";

const TEST_CART: &str = "\
from shop.cart import Cart


def test_total():
    assert Cart([1]).total() == 1.2


def test_sale():
    assert Cart([]).on_sale() == 0
";

const SHOP: &[(&str, &str)] =
    &[("shop/__init__.py", ""), ("shop/prices.py", PRICES), ("shop/cart.py", CART), ("tests/test_cart.py", TEST_CART)];

/// A repository whose one commit holds these files.
fn committed(files: &[(&str, &str)]) -> Scratch {
    let project = Scratch::new(files);
    project.commit();
    project
}

/// Replaces every `old` in a file.
#[track_caller]
fn edit(project: &Scratch, path: &str, old: &str, new: &str) {
    let text = project.read(path);
    assert!(text.contains(old), "{path} has no {old:?}");
    project.write(path, text.replace(old, new));
}

/// One string for each entry of a list: the values of some of its keys.
fn rows(list: &Value, keys: &[&str]) -> Vec<String> {
    let cell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let row = |entry: &Value| keys.iter().map(|key| cell(&entry[key])).collect::<Vec<_>>().join(" ");
    list.as_array().unwrap().iter().map(row).collect()
}

/// `path line kind` of each finding.
fn places(findings: &Value) -> Vec<String> {
    rows(findings, &["path", "line", "kind"])
}

#[track_caller]
fn assert_findings(project: &Scratch, broken: &[&str], warnings: &[&str]) {
    let review = project.json("review");
    let text = project.ask("review");
    assert_eq!(places(&review["broken"]), broken, "{text}");
    assert_eq!(places(&review["warnings"]), warnings, "{text}");
    assert_eq!(project.run("review --check").code, i32::from(!broken.is_empty()));
}
