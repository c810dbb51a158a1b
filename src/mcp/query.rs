//! One request type as MCP sees it: its arguments, derived from its fields, and a way to run it.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::arguments::{self, Argument};
use crate::commands::{Format, Invocation, Outcome, Request, Session, compact_json};
use crate::error::{Error, Result};
use crate::project::Workspace;

/// Fields that write a file or only set an exit code. No request reads stdin.
const WITHHELD_FIELDS: [&str; 3] = ["output", "write", "check"];
/// Fields that name places on the disk. Each must lie in the project.
const PATH_FIELDS: [&str; 3] = ["path", "paths", "files"];
/// The field that marks a request which reads a change from git.
const CHANGE_FIELD: &str = "staged";

/// What a query does besides answering. The index is a cache, so refreshing it is no change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Effect {
    None,
    AddsNote,
    /// It deletes or replaces one.
    RemovesNote,
}

#[derive(Clone)]
pub(super) struct Query {
    pub name: &'static str,
    pub description: &'static str,
    pub effect: Effect,
    pub arguments: Vec<Argument>,
    /// It takes `path` as another name for `root`.
    pub is_narrowed_by_path: bool,
    /// It is what its tool does when that is called with no arguments.
    pub opens_tool: bool,
    ask: fn(&Session, Invocation, Map<String, Value>) -> Outcome<String>,
}

impl Query {
    pub fn new<R: Request + DeserializeOwned + JsonSchema>(name: &'static str, description: &'static str) -> Self {
        let generator = SchemaSettings::default().with(|settings| settings.inline_subschemas = true).into_generator();
        let schema = generator.into_root_schema_for::<R>();
        let fields = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
        let offered = fields.filter(|(field, _)| !WITHHELD_FIELDS.contains(&field.as_str()));
        let arguments = offered.map(|(field, schema)| Argument::new(field, schema)).collect();
        Self {
            name,
            description,
            effect: Effect::None,
            arguments,
            is_narrowed_by_path: false,
            opens_tool: false,
            ask: ask::<R>,
        }
    }

    /// A field that must be given.
    pub fn needs(self, field: &str) -> Self {
        self.changing(field, |argument| argument.is_required = true)
    }

    /// The field that says what the query is about, as a required string of another name. A list is accepted too.
    pub fn about(self, field: &str, name: &str) -> Self {
        self.needs(field).changing(field, |argument| argument.offer_as_text(name))
    }

    /// [`Self::about`], for a field that may be left out.
    pub fn maybe_about(self, field: &str, name: &str) -> Self {
        self.changing(field, |argument| argument.offer_as_text(name))
    }

    /// A field whose default differs from the command line's.
    pub fn defaulting(self, field: &str, value: &str) -> Self {
        self.changing(field, |argument| argument.offer_default(value))
    }

    pub fn narrowed_by_path(self) -> Self {
        Self { is_narrowed_by_path: true, ..self }
    }

    pub fn opening_its_tool(self) -> Self {
        Self { opens_tool: true, ..self }
    }

    pub fn with_effect(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }

    /// `workspace` is the project that paths must stay in.
    pub fn ask(
        &self,
        given: Map<String, Value>,
        workspace: &Workspace,
        session: &Session,
        mut invocation: Invocation,
    ) -> Outcome<String> {
        // A change in a submodule is known only to that submodule's git.
        if self.arguments.iter().any(|argument| argument.field == CHANGE_FIELD) {
            invocation.options.project = None;
        }
        let fields = arguments::fields(self.name, &self.arguments, given);
        match fields.and_then(|fields| check_paths(&fields, workspace).map(|()| fields)) {
            Ok(fields) => (self.ask)(session, invocation, fields),
            Err(error) => refusal(error),
        }
    }

    fn changing(mut self, field: &str, change: impl FnOnce(&mut Argument)) -> Self {
        let argument = self.arguments.iter_mut().find(|argument| argument.field == field);
        change(argument.unwrap_or_else(|| panic!("the request behind `{}` has no field `{field}`", self.name)));
        self
    }
}

pub(super) fn refusal(error: Error) -> Outcome<String> {
    Outcome { result: Err(error), notices: Vec::new() }
}

fn check_paths(fields: &Map<String, Value>, workspace: &Workspace) -> Result<()> {
    let values = PATH_FIELDS.iter().filter_map(|field| fields.get(*field));
    let items = values.flat_map(|value| value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice));
    items.filter_map(Value::as_str).try_for_each(|path| workspace.inside(path).map(drop))
}

fn ask<R: Request + DeserializeOwned>(
    session: &Session,
    mut invocation: Invocation,
    fields: Map<String, Value>,
) -> Outcome<String> {
    let is_compact = fields.get("compact") == Some(&Value::Bool(true));
    let request: R = match serde_json::from_value(Value::Object(fields)) {
        Ok(request) => request,
        Err(error) => return refusal(Error::usage(format!("bad arguments: {error}"))),
    };
    // A request's own paths narrow it. They would otherwise be added to the whole project.
    if !request.roots().is_empty() {
        invocation.options.roots.clear();
    }
    let Outcome { result, notices } = session.ask(&invocation, &request);
    let format: Format = invocation.format;
    Outcome {
        result: result.and_then(|answer| if is_compact { compact_json(&answer) } else { format.render(&answer) }),
        notices,
    }
}
