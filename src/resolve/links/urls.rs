//! Fits the URL of a request to the pattern of a route, segment by segment.

use std::fmt;

use super::texts::{HOLE, UNKNOWN};

/// A request to one of these is to the project itself.
const OWN_HOSTS: [&str; 8] =
    ["localhost", "127.0.0.1", "0.0.0.0", "[::1]", "test", "testserver", "example.com", "www.example.com"];

/// A route's URL. `{name}` is a parameter, `{name?}` one that may be left out, and `{*name}` takes all that follows.
#[derive(Clone)]
pub(super) struct UrlPattern {
    text: String,
    /// Those after the last unknown segment, each parameter as a hole.
    segments: Vec<String>,
    /// How many of them a request must have.
    required: usize,
    takes_rest: bool,
    has_unknown_start: bool,
}

/// A URL that code asks for.
pub(super) struct Request {
    segments: Vec<String>,
    has_unknown_start: bool,
    ends_in_slash: bool,
}

/// Greater is better.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fit {
    /// A route that takes anything is the last resort.
    is_specific: bool,
    /// Both are known from their start, and no interpolation stands for a literal.
    pub is_whole: bool,
    segments: Vec<SegmentFit>,
    same_ending: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SegmentFit {
    /// An interpolation where the route has a literal.
    Supposed,
    Parameter,
    Literal,
}

impl UrlPattern {
    pub fn new(key: &str) -> Self {
        let key = &key.replace(UNKNOWN, &HOLE.to_string());
        let written: Vec<_> = segments(key).collect();
        let slash = if key.ends_with('/') && !written.is_empty() { "/" } else { "" };
        let text = format!("/{}{slash}", written.join("/")).replace(HOLE, UNKNOWN);
        let known = written.iter().rposition(|segment| segment.trim_matches(HOLE).is_empty()).map_or(0, |at| at + 1);
        let rest = written[known..].iter().position(|segment| segment.contains("{*"));
        let own = &written[known..rest.map_or(written.len(), |at| known + at)];
        let required = own
            .iter()
            .rposition(|segment| !(segment.starts_with('{') && segment.ends_with("?}")))
            .map_or(0, |at| at + 1);
        let segments = own.iter().map(|segment| without_parameters(segment)).collect();
        Self { text, segments, required, takes_rest: rest.is_some(), has_unknown_start: known > 0 }
    }

    pub fn fit(&self, request: &Request) -> Option<Fit> {
        let (mut ours, mut theirs) = (&self.segments[..], &request.segments[..]);
        if request.has_unknown_start && ours.len() > theirs.len() {
            ours = &ours[ours.len() - theirs.len()..];
        } else if self.has_unknown_start && theirs.len() > ours.len() {
            theirs = &theirs[theirs.len() - ours.len()..];
        } else if theirs.len() < self.required || (theirs.len() > ours.len() && !self.takes_rest) {
            return None;
        }
        let segments: Vec<_> =
            ours.iter().zip(theirs).map(|(ours, theirs)| segment_fit(ours, theirs)).collect::<Option<_>>()?;
        let is_anchored = !self.has_unknown_start && !request.has_unknown_start;
        (is_anchored || segments.contains(&SegmentFit::Literal)).then(|| Fit {
            is_specific: !self.takes_rest,
            is_whole: is_anchored && !segments.contains(&SegmentFit::Supposed),
            segments,
            same_ending: self.text.ends_with('/') == request.ends_in_slash,
        })
    }
}

impl fmt::Display for UrlPattern {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl Request {
    /// `None` if it is for another host, or nothing of its path is known.
    pub fn new(url: &str) -> Option<Self> {
        let mut path = url.split(['?', '#']).next()?;
        if let Some((_, rest)) = path.split_once("://") {
            let (authority, after) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
            let host =
                authority.rsplit_once(':').filter(|_| !authority.ends_with(']')).map_or(authority, |(host, _)| host);
            (OWN_HOSTS.contains(&host) || host.starts_with(HOLE)).then_some(())?;
            path = if after.is_empty() { "/" } else { after };
        }
        let has_unknown_start = !path.starts_with('/');
        let segments: Vec<_> = segments(path.trim_start_matches([HOLE, '.'])).map(str::to_owned).collect();
        let says_something = segments.iter().any(|segment| !segment.trim_matches(HOLE).is_empty()) || path == "/";
        says_something.then(|| Self { segments, has_unknown_start, ends_in_slash: path.ends_with('/') })
    }

    /// A URL as a user types it: for the project whatever its host, and with `{name}` for any segment.
    pub fn typed(url: &str) -> Option<Self> {
        let path = url.split_once("://").map_or(url, |(_, rest)| rest.find('/').map_or("/", |slash| &rest[slash..]));
        Self::new(&without_parameters(path))
    }
}

fn segments(path: &str) -> impl Iterator<Item = &str> {
    path.split('/').filter(|segment| !segment.is_empty())
}

fn without_parameters(text: &str) -> String {
    let mut parts = text.split('{');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| format!("{text}{HOLE}{}", part.split_once('}').map_or("", |(_, after)| after)))
}

/// Each side may have holes. What stands before the first and after the last must agree.
fn segment_fit(ours: &str, theirs: &str) -> Option<SegmentFit> {
    fn ends(segment: &str) -> Option<(&str, &str)> {
        Some((segment.split_once(HOLE)?.0, segment.rsplit_once(HOLE)?.1))
    }
    let fills =
        |(start, end): (&str, &str), literal: &str| literal.strip_prefix(start).is_some_and(|rest| rest.ends_with(end));
    match (ends(ours), ends(theirs)) {
        (None, None) => ours.eq_ignore_ascii_case(theirs).then_some(SegmentFit::Literal),
        (Some(pattern), None) => fills(pattern, theirs).then_some(SegmentFit::Parameter),
        // What follows a whole literal is likely a query string.
        (None, Some((start, ""))) if start == ours => Some(SegmentFit::Literal),
        (None, Some(pattern)) => fills(pattern, ours).then_some(SegmentFit::Supposed),
        (Some((start, end)), Some((other_start, other_end))) => {
            let agree = (start.starts_with(other_start) || other_start.starts_with(start))
                && (end.ends_with(other_end) || other_end.ends_with(end));
            agree.then_some(SegmentFit::Parameter)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `$` is an interpolation.
    fn best<'r>(request: &str, routes: &[&'r str]) -> Option<(&'r str, bool)> {
        let request = Request::new(&request.replace('$', &HOLE.to_string()))?;
        let fits = routes
            .iter()
            .filter_map(|route| Some((UrlPattern::new(&route.replace('$', &HOLE.to_string())).fit(&request)?, *route)));
        fits.max().map(|(fit, route)| (route, fit.is_whole))
    }

    #[test]
    fn a_request_finds_the_route_that_fits_best() {
        let routes = [
            "/",
            "/items/new",
            "/items/{id}",
            "/items/{id}.txt/raw",
            "/api/songs",
            "$/plugins/{name}",
            "/files/{*path}",
            "/page/{n?}",
        ];
        for (request, expected) in [
            ("/", Some(("/", true))),
            ("/items/new?from=/x", Some(("/items/new", true))),
            ("/items/3", Some(("/items/{id}", true))),
            ("/items/$", Some(("/items/{id}", true))),
            ("/items/$.txt/raw", Some(("/items/{id}.txt/raw", true))),
            ("/items/3.csv/raw", None),
            ("http://localhost:8000/api/songs$", Some(("/api/songs", true))),
            ("https://elsewhere.org/api/songs", None),
            ("$/songs", Some(("/api/songs", false))),
            ("songs", Some(("/api/songs", false))),
            ("/v1/plugins/x", Some(("$/plugins/{name}", false))),
            ("/files/a/b", Some(("/files/{*path}", true))),
            ("/page", Some(("/page/{n?}", true))),
            ("$", None),
        ] {
            assert_eq!(best(request, &routes), expected, "{request}");
        }
    }
}
