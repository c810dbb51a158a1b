//! The commands that ask of the whole graph.

mod architecture;
mod cycles;
mod implementations;
mod pictures;
mod rename;
mod stored;
mod unused;

use crate::support::Scratch;

/// Three folders that each use the next, one use that closes a ring, and a test.
fn layered() -> Scratch {
    Scratch::new(&[
        (
            "web/views.py",
            "from shop.cart import Cart, total\n\ndef show():\n    return total(Cart())\n\ndef hook(): ...\n",
        ),
        ("web/main.py", "from web.views import show\n\ndef main():\n    show()\n"),
        (
            "shop/cart.py",
            "from store.rows import load, save\n\nclass Cart: ...\n\ndef total(cart):\n    save(load())\n",
        ),
        ("store/rows.py", "def load(): ...\n\ndef save(rows):\n    from web.views import hook\n    hook()\n"),
        ("tests/test_cart.py", "from shop.cart import total\n\ndef test_total():\n    total(1)\n"),
    ])
}
