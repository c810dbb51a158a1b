//! The providers in the space of URLs, as routes.

use super::table::Provider;
use super::urls::Request;
use crate::model::{FileId, Symbol, URL_SPACE};
use crate::resolve::world::World;
use crate::resolve::{Reason, Resolver};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Route<'v> {
    verb: Option<String>,
    /// From `/`, with parameters as `{name}` and what is not known as `{?}`.
    pub url: String,
    /// `None` if it is outside the project, or has no name.
    pub handler: Option<Symbol>,
    /// Where it is declared.
    pub file: FileId,
    pub line: u32,
    pub pack: Option<&'v str>,
    /// Its own file, and the one where its outermost router is made.
    pub files: [FileId; 2],
    /// Why the handler is only likely.
    pub reason: Option<Reason>,
}

impl Route<'_> {
    /// In upper case, or `ANY`.
    pub fn method(&self) -> &str {
        self.verb.as_deref().unwrap_or("ANY")
    }
}

impl<'v> Resolver<'v> {
    /// In the order of their URLs and methods.
    pub fn routes(&self) -> Vec<Route<'v>> {
        let table = self.with_solver(|solver| solver.links().table(URL_SPACE));
        let mut routes: Vec<_> = table.providers.iter().map(|provider| self.world.route(provider)).collect();
        routes.sort_by(|one, other| (&one.url, &one.verb).cmp(&(&other.url, &other.verb)));
        routes
    }

    /// The routes that a symbol handles. The table of routes is gathered only if it has any.
    pub fn routes_to(&self, handler: Symbol) -> Vec<Route<'v>> {
        let is_offered =
            self.with_solver(|solver| solver.search_plan(handler)).iter().any(|(_, name)| *name == URL_SPACE);
        let mut routes = if is_offered { self.routes() } else { Vec::new() };
        routes.retain(|route| route.handler == Some(handler));
        routes
    }

    /// The members of these classes that handle a route.
    pub fn handlers_in(&self, classes: &[Symbol]) -> Vec<Symbol> {
        let table = self.with_solver(|solver| solver.links().table(URL_SPACE));
        let mut handlers: Vec<_> = table.providers.iter().filter_map(|provider| provider.target).collect();
        handlers.sort_unstable();
        handlers.dedup();
        handlers.retain(|handler| {
            classes.iter().any(|class| class.file == handler.file)
                && self.owner(*handler).is_some_and(|owner| classes.contains(&owner))
        });
        handlers
    }

    /// The routes that best fit a request like `GET /items/3` or `/items/{id}`. None if the text is no request.
    pub fn routes_serving(&self, text: &str) -> Vec<Route<'v>> {
        let (method, url) =
            text.trim().split_once(' ').map_or((None, text.trim()), |(method, url)| (Some(method), url.trim()));
        let is_url = url.starts_with('/') || url.contains("://");
        let Some(request) = Request::typed(url).filter(|_| is_url) else { return Vec::new() };
        let table = self.with_solver(|solver| solver.links().table(URL_SPACE));
        let serving =
            table.serving(&request, &Vec::from_iter(method.map(str::to_uppercase).filter(|method| method != "ANY")));
        serving.iter().map(|(provider, _)| self.world.route(provider)).collect()
    }
}

impl<'v> World<'v> {
    fn route(&self, Provider { at, key, verb, target, guess, files, .. }: &Provider) -> Route<'v> {
        let (line, pack) = (self.link(*at).line, self.pack_of(*at));
        Route {
            verb: verb.clone(),
            url: key.clone(),
            handler: *target,
            file: at.file,
            line,
            pack,
            reason: *guess,
            files: *files,
        }
    }
}
