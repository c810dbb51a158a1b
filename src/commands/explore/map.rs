//! `map`: one level of folders, files or symbols, in pages that a cursor joins.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cursor::Cursor;
use super::node::{Candidates, Node, OrCandidates, Place, more, places_named};
use super::relatives::{Dependency, Link, LinkedNode, children, doubt_text, imports, incoming, outgoing};
use super::{Budget, LIST_BYTES};
use crate::commands::shared::{Finder, is_default, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::graph::walk::Graph;
use crate::index::View;
use crate::model::ReferenceKind;
use crate::project::{Control, RootState, paths};
use crate::resolve::Resolver;

/// Asks for one level of the map.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MapRequest {
    /// A folder, file or symbol, by ID or name [default: the root]
    #[arg(long, value_name = "ID")]
    pub node: Option<String>,
    /// What to list
    #[arg(long, value_enum, default_value_t)]
    pub relation: MapRelation,
    /// Go on from where an earlier answer for the same node and relation stopped
    #[arg(long)]
    pub cursor: Option<String>,
    /// The most bytes to print, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = LIST_BYTES)]
    pub max_bytes: usize,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// How the entries of a map relate to its node.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
#[non_exhaustive]
pub enum MapRelation {
    /// What is directly inside it
    #[default]
    Children,
    /// What it calls
    Calls,
    /// What calls it
    Callers,
    /// What it, or its file, imports
    Imports,
}

/// A page of one level of the map.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MapAnswer {
    /// The ID that was listed. It is dropped if the first entry would not fit beside it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<String>,
    /// What was listed.
    pub relation: MapRelation,
    /// An import that leads to no file has the ID `module:NAME`, and the kind `external` or `unresolved`.
    pub entries: Vec<LinkedNode>,
    /// How many entries come after these.
    pub omitted: usize,
    /// Points at the first of those.
    pub cursor: Option<String>,
    /// How many calls stayed ambiguous or unresolved, and so might belong here.
    #[serde(skip_serializing_if = "is_default")]
    pub unresolved: usize,
}

impl Default for MapRequest {
    fn default() -> Self {
        Self { node: None, relation: MapRelation::default(), cursor: None, max_bytes: LIST_BYTES, compact: false }
    }
}

/// All the entries of a level: places, then modules that are not in the view.
#[derive(Default)]
struct Level {
    places: Vec<(Place, Option<Link>)>,
    modules: Vec<Node>,
    doubts: usize,
}

impl Request for MapRequest {
    type Answer = OrCandidates<MapAnswer>;

    fn run(&self, context: &Context) -> Result<Self::Answer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        let cursor: Option<Cursor> = self.cursor.as_deref().map(str::parse).transpose()?;
        let view = view_for_names(context, self.node.as_slice())?;
        let resolver = Resolver::new(&view);
        let place = match &self.node {
            None => top(context),
            Some(name) => match places_named(&Finder::new(context, &resolver), name)?.as_slice() {
                [place] => place.clone(),
                places => {
                    return Candidates::fitted(context, &view, budget, name, places).map(OrCandidates::Candidates);
                }
            },
        };

        let id = Node::new(context, &view, &place).id;
        let level = Level::new(&resolver, context.control(), &place, self.relation)?;
        let (listing, keys) = (format!("{id} {}", self.relation.label()), level.keys(&view));
        let start = cursor.map_or(Ok(0), |cursor| cursor.position_in(&listing, &keys))?;
        let mut entries = level.entries(context, &view, start, budget.most_items())?;
        let build = |id: Option<&String>, entries: &[LinkedNode]| {
            let end = start + entries.len();
            MapAnswer {
                node: id.cloned(),
                relation: self.relation,
                entries: entries.to_vec(),
                omitted: keys.len() - end,
                cursor: (end < keys.len()).then(|| Cursor::at(end, &listing, &keys).to_string()),
                unresolved: level.doubts,
            }
        };
        // Every page has an entry, or following the cursor would never end.
        let page = |id, entries: &[LinkedNode]| {
            budget
                .most(1, entries.len(), |shown| build(id, &entries[..shown]))
                .map(|shown| build(id, &entries[..shown]))
        };
        let answer = page(Some(&id), &entries).or_else(|_| {
            entries.truncate(1);
            entries.iter_mut().for_each(|entry| entry.node = entry.node.clone().bare());
            page(Some(&id), &entries).or_else(|_| page(None, &entries))
        });
        answer.map(OrCandidates::Answer)
    }
}

/// The deepest folder that holds all the roots.
fn top(context: &Context) -> Place {
    let folders = context.workspace().roots().iter().map(|root| match root.state {
        RootState::File => paths::split(&root.path).0,
        _ => &root.path,
    });
    let common = folders.reduce(|mut all, next| {
        while !all.is_empty() && !paths::is_within(next, all) {
            all = paths::split(all).0;
        }
        all
    });
    Place::Folder(common.unwrap_or_default().to_owned())
}

impl Level {
    fn new(resolver: &Resolver, control: &Control, place: &Place, relation: MapRelation) -> Result<Self> {
        let view = resolver.view();
        let mut level = Self::default();
        match (relation, place) {
            (MapRelation::Children, _) => {
                level.places.extend(children(resolver, place).into_iter().map(|child| (child, None)))
            }
            (MapRelation::Imports, _) => {
                let files: Vec<_> = match place {
                    Place::Folder(folder) => view.files_under(folder).collect(),
                    _ => place.file().into_iter().collect(),
                };
                let module = |name, kind| Node { id: format!("module:{name}"), kind, ..Node::default() };
                for dependency in imports(resolver, files.iter().copied()) {
                    match dependency {
                        Dependency::File(file) if files.binary_search(&file).is_ok() => {}
                        Dependency::File(file) => level.places.push((Place::File(file), None)),
                        Dependency::Unresolved(name) => level.modules.push(module(name, "unresolved")),
                        Dependency::External(name) => level.modules.push(module(name, "external")),
                    }
                }
            }
            (_, Place::Folder(_)) => {
                return Err(Error::usage(format!(
                    "--relation {} needs a file or a symbol as --node",
                    relation.label()
                )));
            }
            (MapRelation::Calls | MapRelation::Callers, _) => {
                let follow = if relation == MapRelation::Calls { outgoing } else { incoming };
                let relatives =
                    follow(resolver, Graph::new(resolver, control).with_kinds(&[ReferenceKind::Call]), place);
                level.places.extend(relatives.links.into_iter().map(|(place, link)| (place, Some(link))));
                level.doubts = relatives.doubts;
            }
        }
        Ok(level)
    }

    fn keys(&self, view: &View) -> Vec<String> {
        let key = |(place, _): &(Place, _)| match *place {
            Place::Folder(ref path) => path.clone(),
            Place::File(file) => view.path(file).to_owned(),
            Place::Symbol(symbol) => {
                format!("{}:{}", view.path(symbol.file), view.interface(symbol.file).qualified_name(symbol.definition))
            }
        };
        self.places.iter().map(key).chain(self.modules.iter().map(|module| module.id.clone())).collect()
    }

    fn entries(&self, context: &Context, view: &View, start: usize, count: usize) -> Result<Vec<LinkedNode>> {
        let places = || self.places.iter().skip(start).take(count);
        let nodes = Node::signed(context, view, places().map(|(place, _)| place))?;
        let linked = nodes.into_iter().zip(places()).map(|(node, (_, link))| LinkedNode { node, link: link.clone() });
        let modules = self.modules.iter().skip(start.saturating_sub(self.places.len()));
        Ok(linked.chain(modules.map(|node| LinkedNode { node: node.clone(), link: None })).take(count).collect())
    }
}

impl MapRelation {
    fn label(self) -> &'static str {
        ["children", "calls", "callers", "imports"][self as usize]
    }
}

impl Answer for MapAnswer {
    fn text(&self) -> String {
        let of = self.node.as_ref().map(|id| format!(" of {id}")).unwrap_or_default();
        let none = match (self.entries.is_empty(), self.unresolved) {
            (true, 0) => " none",
            (true, _) => " none that resolved",
            (false, _) => "",
        };
        let command = if self.relation == MapRelation::Calls { "callees" } else { "callers" };
        format!("{}{of}:{none}\n", self.relation.label())
            + &self.entries.iter().map(|entry| entry.line() + "\n").collect::<String>()
            + &doubt_text(self.unresolved, "call", command)
            + &self.cursor.as_ref().map(|cursor| more(self.omitted, &format!("--cursor {cursor}"))).unwrap_or_default()
    }
}
