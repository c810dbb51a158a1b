//! A tool: one query, or several that a `command` argument chooses among.

use rmcp::model::ToolAnnotations;
use serde_json::{Map, Value, json};

use super::arguments::is_blank;
use super::parts::{Resume, blocks};
use super::project::Scope;
use super::query::{Effect, Query, refusal};
use crate::commands::{Format, Invocation, Outcome, Session};
use crate::error::{Error, ErrorKind, Result};
use crate::project::Control;

/// The arguments that say nothing of which command is meant.
const COMMON: [&str; 2] = ["root", "json"];

pub(super) struct Tool {
    pub name: &'static str,
    description: &'static str,
    /// The first is the default.
    queries: Vec<Query>,
    /// A default tool is in every prompt, so it lists only these arguments, without prose. It accepts the others too.
    listed: Option<&'static [&'static str]>,
}

/// The text of a result, within the limit on its size.
pub(super) struct Reply {
    pub blocks: Vec<String>,
    pub is_error: bool,
}

impl Tool {
    /// A query with all its arguments described.
    pub fn full(query: Query) -> Self {
        Self { name: query.name, description: query.description, queries: vec![query], listed: None }
    }

    pub fn brief(
        name: &'static str,
        description: &'static str,
        queries: Vec<Query>,
        listed: &'static [&'static str],
    ) -> Self {
        Self { name, description, queries, listed: Some(listed) }
    }

    pub fn listing(&self) -> rmcp::model::Tool {
        let effect = self.queries.iter().map(|query| query.effect).max().unwrap_or(Effect::None);
        let hints = ToolAnnotations::new().read_only(effect == Effect::None).open_world(false);
        let hints = if effect == Effect::None { hints } else { hints.destructive(effect == Effect::RemovesNote) };
        rmcp::model::Tool::new(self.name, self.description, self.schema(effect)).annotate(hints)
    }

    pub fn call(
        &self,
        mut given: Map<String, Value>,
        open: impl FnOnce(Option<&str>) -> Result<Scope>,
        session: &Session,
        control: Control,
    ) -> Reply {
        let resume = take_text(&mut given, "resume").and_then(|token| token.as_deref().map(Resume::parse).transpose());
        let asked = resume.clone().and_then(|_| {
            let query = self.chosen(take_text(&mut given, "command")?, &given)?;
            let path = if query.is_narrowed_by_path { take_text(&mut given, "path")? } else { None };
            let Scope { workspace, options, doubt } = open(path.or(take_text(&mut given, "root")?).as_deref())?;
            let is_json = given.shift_remove("json").is_some_and(|value| value == true || value == "true");
            let format = if is_json { Format::Json } else { Format::Text };
            let mut outcome = query.ask(given, &workspace, session, Invocation { options, format, control });
            outcome.notices.splice(..0, doubt);
            Ok(outcome)
        });
        let Outcome { result, notices } = asked.unwrap_or_else(refusal);
        // An agent gives up on a server whose calls fail, and near misses are an answer.
        let is_error = result.as_ref().is_err_and(|error| error.kind() != ErrorKind::NotFound);
        let answer = result.unwrap_or_else(|error| format!("{error}\n"));
        Reply { blocks: blocks(&answer, &notices, resume.unwrap_or_default().filter(|_| !is_error)), is_error }
    }

    fn chosen(&self, command: Option<String>, given: &Map<String, Value>) -> Result<&Query> {
        let is_bare = given.iter().all(|(name, value)| is_blank(value) || value == false || COMMON.contains(&&**name));
        let opener = self.queries.iter().find(|query| query.opens_tool && is_bare);
        let command = command.as_deref().or(opener.map(|query| query.name));
        let found = self.queries.iter().find(|query| command.is_none_or(|command| query.name == command));
        found.ok_or_else(|| Error::usage(format!("`command` must be one of {}", self.commands().join(", "))))
    }

    fn commands(&self) -> Vec<&'static str> {
        self.queries.iter().map(|query| query.name).collect()
    }

    fn schema(&self, effect: Effect) -> Map<String, Value> {
        let mut properties = Map::new();
        if self.queries.len() > 1 {
            properties.insert("command".into(), json!({"type": "string", "enum": self.commands()}));
        }
        let arguments = || self.queries.iter().flat_map(|query| &query.arguments);
        match self.listed {
            None => properties.extend(arguments().map(|argument| (argument.name.clone(), argument.schema.clone()))),
            Some(names) => properties.extend(names.iter().map(|name| {
                let argument = arguments().find(|argument| argument.name == *name);
                let argument = argument.unwrap_or_else(|| panic!("no command of `{}` takes `{name}`", self.name));
                ((*name).to_owned(), argument.bare_schema())
            })),
        }
        let mut common = |name: &str, kind: &str, description: &str| {
            let described = json!({"type": kind, "description": description});
            properties.insert(name.into(), if self.listed.is_some() { json!({"type": kind}) } else { described });
        };
        common("root", "string", "Limit the answer to this folder of the project");
        if effect == Effect::None {
            common("resume", "string", "Continue a cut answer, with the token from its last line");
        }
        if self.listed.is_none() {
            common("json", "boolean", "Answer in JSON");
        }
        let is_required = |name: &&String| {
            let needs =
                |query: &Query| query.arguments.iter().any(|argument| argument.is_required && argument.name == **name);
            self.queries.iter().all(needs)
        };
        let required: Value = properties.keys().filter(is_required).cloned().collect();
        let parts = [("type", "object".into()), ("properties", properties.into()), ("required", required)];
        parts.into_iter().filter(|(_, value)| !is_blank(value)).map(|(key, value)| (key.to_owned(), value)).collect()
    }
}

fn take_text(given: &mut Map<String, Value>, name: &str) -> Result<Option<String>> {
    match given.shift_remove(name).filter(|value| !is_blank(value)) {
        None => Ok(None),
        Some(Value::String(text)) => Ok(Some(text)),
        Some(_) => Err(Error::usage(format!("`{name}` must be a string"))),
    }
}
