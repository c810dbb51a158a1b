//! Tells an application's routes from those that its tests set up.

use crate::index::TestCode;
use crate::resolve::{Resolver, Route};

/// The application's routes, and then the others. One that only tests mount, as in a library, is its own.
pub(crate) fn own_routes<'v>(resolver: &Resolver<'v>) -> (Vec<Route<'v>>, Vec<Route<'v>>) {
    let (test_code, routes) = (TestCode::new(resolver.view()), resolver.routes());
    let is_own = |route: &Route| route.files.iter().all(|file| !test_code.has_file(*file));
    let places: rustc_hash::FxHashSet<_> =
        routes.iter().filter(|route| is_own(route)).map(|route| (route.file, route.line)).collect();
    routes.into_iter().partition(|route| {
        is_own(route) || !(test_code.has_file(route.file) || places.contains(&(route.file, route.line)))
    })
}
