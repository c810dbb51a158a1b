//! Notes, the MCP server, `setup` and the hooks.

mod annotations;
mod client;
mod hooks;
mod notes;
mod notes_on_disk;
mod protocol;
mod sdk_client;
mod server_project;
mod setup;
mod tools;

use crate::support::Scratch;

const CART: &str = "\
class Cart:
    def total(self):
        return tax(1)

    def empty(self):
        return True


def tax(amount):
    return amount * 2
";

const CHECKOUT: &str = "\
from shop.cart import Cart


def checkout(cart: Cart):
    return cart.total()
";

const TEST: &str = "\
from shop.checkout import checkout


def test_checkout():
    checkout(None)
";

fn shop() -> Scratch {
    Scratch::new(&[
        ("shop/cart.py", CART),
        ("shop/checkout.py", CHECKOUT),
        ("tests/test_checkout.py", TEST),
        ("README.md", "# Shop\n"),
    ])
}

fn edit(scratch: &Scratch, path: &str, old: &str, new: &str) {
    let text = scratch.read(path);
    assert!(text.contains(old), "{path} lacks {old}");
    scratch.write(path, text.replace(old, new));
}
