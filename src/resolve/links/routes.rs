//! The providers in the space of URLs, as routes.

use super::table::Provider;
use super::urls::Request;
use crate::model::{FileId, Symbol, URL_SPACE};
use crate::resolve::world::World;
use crate::resolve::{Reason, Resolver};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Route<'v> {
    /// In upper case; `None` for any.
    pub method: Option<String>,
    /// From `/`, with parameters as `{name}` and what is not known as `{?}`.
    pub url: String,
    /// `None` if it is outside the project, or has no name.
    pub handler: Option<Symbol>,
    /// Where it is declared.
    pub file: FileId,
    pub line: u32,
    pub pack: Option<&'v str>,
    /// Why the handler is only likely.
    pub reason: Option<Reason>,
}

impl<'v> Resolver<'v> {
    /// In the order of their URLs and methods.
    pub fn routes(&self) -> Vec<Route<'v>> {
        let table = self.with_solver(|solver| solver.links().table(URL_SPACE));
        let mut routes: Vec<_> = table.providers.iter().map(|provider| self.world.route(provider)).collect();
        routes.sort_by(|one, other| (&one.url, &one.method).cmp(&(&other.url, &other.method)));
        routes
    }

    /// The routes that fit a request best. In `url`, `{name}` stands for any segment.
    pub fn routes_serving(&self, method: Option<&str>, url: &str) -> Vec<Route<'v>> {
        let Some(request) = Request::typed(url) else { return Vec::new() };
        let table = self.with_solver(|solver| solver.links().table(URL_SPACE));
        let serving = table.serving(&request, &Vec::from_iter(method.map(str::to_uppercase)));
        serving.iter().map(|(provider, _)| self.world.route(provider)).collect()
    }
}

impl<'v> World<'v> {
    fn route(&self, Provider { at, key, verb, target, guess, .. }: &Provider) -> Route<'v> {
        let (line, pack) = (self.link(*at).line, self.pack_of(*at));
        Route { method: verb.clone(), url: key.clone(), handler: *target, file: at.file, line, pack, reason: *guess }
    }
}
