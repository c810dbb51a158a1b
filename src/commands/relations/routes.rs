//! `routes`: the URLs that an application serves, and their handlers.

use std::fmt::Write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::lists::not_shown;
use crate::commands::shared::{is_default, own_routes, positive, unread_text};
use crate::commands::{Answer, Context, FilePath, Request, SymbolRecord};
use crate::error::Result;
use crate::index::View;
use crate::resolve::{Resolver, Route};

const DEFAULT_LIMIT: usize = 100;

/// Asks for an application's routes.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RoutesRequest {
    /// Only those that serve this request ("GET /items/3"), or have these words in their method, URL, handler or file
    #[arg(value_name = "PATTERN")]
    pub pattern: Option<String>,
    /// Also those that only tests set up
    #[arg(long)]
    pub tests: bool,
    /// The most routes to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

/// The routes, in the order of their URLs.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RoutesAnswer {
    /// Those that fit the pattern.
    pub routes: Vec<RouteRecord>,
    /// How many more fit it.
    pub omitted: usize,
    /// How many there are in all.
    pub total: usize,
    /// How many more only tests set up.
    pub in_tests: usize,
    #[serde(skip)]
    unread: String,
}

/// One method and URL.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct RouteRecord {
    /// In upper case, or `ANY`.
    pub method: String,
    /// From `/`, with parameters as `{name}` and a part that could not be worked out as `{?}`.
    pub url: String,
    /// `None` if it is outside the project, or has no name.
    pub handler: Option<SymbolRecord>,
    /// Whether the handler rests on a guess or a convention.
    #[serde(skip_serializing_if = "is_default")]
    pub likely: bool,
    /// Where the route is declared.
    pub path: FilePath,
    /// Its line there.
    pub line: u32,
    /// The framework pack that found it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
}

impl Default for RoutesRequest {
    fn default() -> Self {
        Self { pattern: None, tests: false, limit: DEFAULT_LIMIT }
    }
}

impl Request for RoutesRequest {
    type Answer = RoutesAnswer;

    fn run(&self, context: &Context) -> Result<RoutesAnswer> {
        let limit = positive("--limit", self.limit)?;
        let view = context.view()?;
        let resolver = Resolver::new(view);
        let (mut routes, mut of_tests) = own_routes(&resolver);
        if self.tests {
            routes.append(&mut of_tests);
        }
        let total = routes.len();
        if let Some(pattern) = &self.pattern {
            let (serving, words) = (resolver.routes_serving(pattern), pattern.to_lowercase());
            routes.retain(|route| serving.contains(route) || has_words(view, route, &words));
        }
        Ok(RoutesAnswer {
            omitted: routes.len().saturating_sub(limit),
            routes: routes.into_iter().take(limit).map(|route| RouteRecord::new(context, view, route)).collect(),
            total,
            in_tests: of_tests.len(),
            unread: unread_text(&view.unread()),
        })
    }
}

fn has_words(view: &View, route: &Route, words: &str) -> bool {
    let handler = route.handler.map(|handler| view.interface(handler.file).qualified_name(handler.definition));
    words.split_whitespace().all(|word| {
        let places = [Some(&*route.url), handler.as_deref(), Some(view.path(route.file))];
        // A word that starts as a URL does is about the URL alone.
        let mut places = places.into_iter().take(if word.starts_with('/') { 1 } else { 3 }).flatten();
        route.method().eq_ignore_ascii_case(word) || places.any(|place| place.to_lowercase().contains(word))
    })
}

impl RouteRecord {
    fn new(context: &Context, view: &View, route: Route) -> Self {
        Self {
            method: route.method().to_owned(),
            handler: route.handler.map(|handler| SymbolRecord::new(context, view, handler)),
            likely: route.reason.is_some(),
            path: context.path(view.path(route.file)),
            line: route.line,
            pack: route.pack.map(str::to_owned),
            url: route.url,
        }
    }

    /// The handler's own place is left out where the route is declared on it.
    fn line(&self) -> String {
        let Self { method, url, path, line, .. } = self;
        let mut text = format!("{method} {}  ", url.escape_debug());
        let doubt = if self.likely { "?" } else { "" };
        let _ = match &self.handler {
            Some(handler) if handler.path == *path && (handler.start_line..=handler.end_line).contains(line) => {
                write!(text, "{}{doubt}", handler.qualified_name)
            }
            Some(handler) => {
                write!(text, "{}{doubt} ({}:{})", handler.qualified_name, handler.path, handler.start_line)
            }
            None => write!(text, "(no symbol)"),
        };
        format!("{text}  {path}:{line}\n")
    }
}

impl Answer for RoutesAnswer {
    fn text(&self) -> String {
        let listed = match (self.routes.is_empty(), self.total) {
            (false, _) => self.routes.iter().map(RouteRecord::line).collect(),
            (true, 0) => "no routes found; `codenav languages` lists the frameworks that are understood\n".to_owned(),
            (true, total) => format!("none of the {total} routes fits\n"),
        };
        let in_tests = if self.in_tests == 0 {
            String::new()
        } else {
            format!("set up by tests: {} more (--tests)\n", self.in_tests)
        };
        listed + &not_shown(self.omitted, self.routes.len() + self.omitted) + &in_tests + &self.unread
    }
}
