//! `context`: what to know about a file or a symbol before changing it.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::node::{Node, Omitted, Place, left_out, more, omitted, places_named, section};
use super::notes::{RelatedNote, all_notes};
use super::relatives::{Dependency, children, imports};
use super::{Budget, LIST_BYTES, history};
use crate::commands::shared::{FilePath, Finder, counted, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::{Error, Result};
use crate::model::FileId;
use crate::notes::NoteKind;
use crate::project::git::history::History;
use crate::resolve::Resolver;

/// Each target costs a search for its importers.
const MAX_TARGETS: usize = 64;
/// A target's lists, in the order that they take spare room.
const LISTS: [&str; 7] = ["candidates", "notes", "workflows", "changes_with", "members", "imports", "imported_by"];

/// Asks what surrounds some files or symbols.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ContextRequest {
    /// Files or symbols, by name or ID
    #[arg(required = true, value_name = "TARGET")]
    pub targets: Vec<String>,
    /// The most bytes to print, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = LIST_BYTES)]
    pub max_bytes: usize,
    /// Give JSON without the names and paths that IDs hold
    #[arg(long)]
    pub compact: bool,
}

/// What surrounds each target.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ContextAnswer {
    /// In the order asked.
    pub targets: Vec<Surroundings>,
    /// How many targets did not fit.
    pub omitted: usize,
}

/// What surrounds a file or a symbol. Imports and history are those of a symbol's file.
#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Surroundings {
    /// The target, unless its name is ambiguous.
    #[serde(flatten)]
    pub node: Option<Node>,
    /// The name as it was asked, if it has several meanings. Then there are only candidates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ambiguous: Option<String>,
    /// Those meanings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub candidates: Vec<Node>,
    /// What is directly inside it.
    pub members: Vec<Node>,
    /// What it imports.
    pub imports: Vec<Imported>,
    /// The files that import it.
    pub imported_by: Vec<FilePath>,
    /// The notes about it.
    pub notes: Vec<RelatedNote>,
    /// The workflows that it is part of.
    pub workflows: Vec<RelatedNote>,
    /// The number of recent commits that changed it. None without git history.
    pub churn: Option<usize>,
    /// The files that those commits changed too, more than once.
    pub changes_with: Vec<Companion>,
    /// What did not fit.
    pub omitted: Omitted,
}

/// What an import leads to.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Imported {
    /// A file of the project.
    Path(FilePath),
    /// A module outside it, as written.
    External(String),
    /// A module that should be in the project, or below the roots, and is not.
    Unresolved(String),
}

/// A file that changes with another.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Companion {
    /// The file.
    pub path: FilePath,
    /// The number of commits that changed both.
    pub commits: usize,
}

impl Default for ContextRequest {
    fn default() -> Self {
        Self { targets: Vec::new(), max_bytes: LIST_BYTES, compact: false }
    }
}

/// Gathers a target's surroundings, before any budget.
struct Gatherer<'a> {
    context: &'a Context,
    resolver: &'a Resolver<'a>,
    notes: Vec<RelatedNote>,
    history: Option<History>,
    most_nodes: usize,
}

impl Request for ContextRequest {
    type Answer = ContextAnswer;

    fn run(&self, context: &Context) -> Result<ContextAnswer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        if !(1..=MAX_TARGETS).contains(&self.targets.len()) {
            return Err(Error::usage(format!("name from 1 to {MAX_TARGETS} files or symbols")));
        }
        let view = view_for_names(context, &self.targets)?;
        let resolver = &Resolver::new(&view);
        let finder = Finder::new(context, resolver);
        let meanings: Vec<_> = self.targets.iter().map(|target| places_named(&finder, target)).collect();
        let missing: Vec<_> = meanings.iter().filter_map(|places| Some(places.as_ref().err()?.to_string())).collect();
        if !missing.is_empty() {
            return Err(Error::not_found(missing.join("\n")));
        }

        let (notes, history) = (all_notes(context, &view), history(&view, context.workspace().folder(), "HEAD"));
        let gatherer = Gatherer { context, resolver, notes, history, most_nodes: budget.most_items() };
        let named = self.targets.iter().zip(meanings.iter().flatten());
        let mut whole: Vec<_> = named.map(|(name, places)| gatherer.gather(name, places)).collect::<Result<_>>()?;

        let build = |targets: &[Surroundings], shown: &[usize]| ContextAnswer {
            targets: targets.iter().zip(shown.chunks(LISTS.len())).map(|(target, shown)| target.cut(shown)).collect(),
            omitted: self.targets.len() - targets.len(),
        };
        let nothing = vec![0; whole.len() * LISTS.len()];
        if budget.most(1, 1, |count| build(&whole[..count], &nothing)).is_err() {
            whole[0].node = whole[0].node.take().map(Node::bare);
        }
        whole.truncate(budget.most(0, whole.len(), |count| build(&whole[..count], &nothing))?);
        let sizes: Vec<_> = whole.iter().flat_map(Surroundings::sizes).collect();
        budget.share(&sizes, |shown| build(&whole, shown))
    }
}

impl Gatherer<'_> {
    fn gather(&self, name: &str, places: &[Place]) -> Result<Surroundings> {
        let (context, view) = (self.context, self.resolver.view());
        let nodes = |places: &[Place]| Node::signed(context, view, places.iter().take(self.most_nodes));
        let beyond = |list, places: &[Place]| omitted([(list, places.len(), self.most_nodes)]);
        let [place] = places else {
            let (ambiguous, candidates, omitted) = (Some(name.into()), nodes(places)?, beyond("candidates", places));
            return Ok(Surroundings { ambiguous, candidates, omitted, ..Surroundings::default() });
        };
        let node = nodes(places)?.remove(0);
        let Some(file) = place.file() else {
            return Err(Error::failed(format!(
                "'{name}' is a folder; `codenav map --node {}` lists its files",
                node.id
            )));
        };

        let path = view.path(file);
        let is_about = |one: &&RelatedNote| match &node.qualified_name {
            Some(qualified_name) => one.note.concerns(path, qualified_name),
            None => one.note.is_under(path),
        };
        let (notes, workflows) =
            self.notes.iter().filter(is_about).cloned().partition(|one| one.note.kind == NoteKind::Note);
        let members = children(self.resolver, place);
        let importers: BTreeSet<FileId> = self.resolver.importers(file).into_iter().map(|(other, _)| other).collect();
        let imported = |dependency| match dependency {
            Dependency::File(other) => Imported::Path(context.path(view.path(other))),
            Dependency::External(module) => Imported::External(module),
            Dependency::Unresolved(module) => Imported::Unresolved(module),
        };
        Ok(Surroundings {
            members: nodes(&members)?,
            imports: imports(self.resolver, [file].into_iter()).into_iter().map(imported).collect(),
            imported_by: importers
                .into_iter()
                .filter(|other| *other != file)
                .map(|other| context.path(view.path(other)))
                .collect(),
            notes,
            workflows,
            churn: self.history.as_ref().map(|history| history.churn(path)),
            changes_with: self.companions(path),
            omitted: beyond("members", &members),
            node: Some(node),
            ..Surroundings::default()
        })
    }

    fn companions(&self, path: &str) -> Vec<Companion> {
        let partners = self.history.iter().flat_map(|history| history.co_changes(path));
        let present = partners.filter(|partner| self.context.workspace().absolute(partner.path).exists());
        present.map(|partner| Companion { path: self.context.path(partner.path), commits: partner.together }).collect()
    }
}

impl Surroundings {
    /// In the order of [`LISTS`], as is `shown` below.
    fn sizes(&self) -> [usize; LISTS.len()] {
        [
            self.candidates.len(),
            self.notes.len(),
            self.workflows.len(),
            self.changes_with.len(),
            self.members.len(),
            self.imports.len(),
            self.imported_by.len(),
        ]
    }

    fn cut(&self, shown: &[usize]) -> Self {
        let all = |list, size: usize| size + self.omitted.get(list).unwrap_or(&0);
        let lists = LISTS.into_iter().zip(self.sizes()).zip(shown);
        Self {
            node: self.node.clone(),
            ambiguous: self.ambiguous.clone(),
            candidates: self.candidates[..shown[0]].to_vec(),
            notes: self.notes[..shown[1]].to_vec(),
            workflows: self.workflows[..shown[2]].to_vec(),
            changes_with: self.changes_with[..shown[3]].to_vec(),
            members: self.members[..shown[4]].to_vec(),
            imports: self.imports[..shown[5]].to_vec(),
            imported_by: self.imported_by[..shown[6]].to_vec(),
            churn: self.churn,
            omitted: omitted(lists.map(|((list, size), shown)| (list, all(list, size), *shown))),
        }
    }

    fn text(&self) -> String {
        let heading = match &self.node {
            Some(node) => node.line(),
            None => format!("'{}' has several meanings; ask again with an ID", self.ambiguous.as_deref().unwrap_or("")),
        };
        let import = |imported: &Imported| match imported {
            Imported::Path(path) => path.to_string(),
            Imported::External(module) => format!("{module} (external)"),
            Imported::Unresolved(module) => format!("{module} (unresolved)"),
        };
        let companion = |other: &Companion| format!("{}  {}", other.path, counted(other.commits, "commit"));
        [
            format!("### {heading}\n"),
            section("candidates", self.candidates.iter().map(Node::line)),
            section("notes", self.notes.iter().map(|one| one.text.clone())),
            section("workflows", self.workflows.iter().map(|one| one.text.clone())),
            section("members", self.members.iter().map(Node::line)),
            section("imports", self.imports.iter().map(import)),
            section("imported by", self.imported_by.iter().map(FilePath::to_string)),
            self.churn.map(|commits| format!("churn: {}\n", counted(commits, "commit"))).unwrap_or_default(),
            section("changes with", self.changes_with.iter().map(companion)),
            left_out(&self.omitted, "raise --max-bytes"),
        ]
        .concat()
    }
}

impl Answer for ContextAnswer {
    fn text(&self) -> String {
        self.targets.iter().map(Surroundings::text).collect::<String>() + &more(self.omitted, "raise --max-bytes")
    }
}
