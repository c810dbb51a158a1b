//! A request's fields as a tool's arguments.
//!
//! Schemas are flat and plainly typed, since clients refuse or mangle `$ref`, `anyOf` and lists of types. Values are
//! read leniently, since models send `"3"` for 3, one string for a list, and `null` for what they leave out.

use serde_json::{Map, Value, json};

use crate::commands::shared::clip;
use crate::error::{Error, Result};

#[derive(Debug, Clone)]
pub(super) struct Argument {
    pub name: String,
    /// The request's field, whose name is accepted too.
    pub field: String,
    pub is_required: bool,
    /// What is offered.
    pub schema: Value,
    /// What the field takes.
    field_schema: Value,
    /// What the field gets when it is left out, if not the request's own default.
    default: Option<Value>,
}

impl Argument {
    pub fn new(field: &str, derived: &Value) -> Self {
        let schema = flattened(derived);
        let (name, field_schema) = (field.to_owned(), schema.clone());
        Self { field: name.clone(), name, is_required: false, field_schema, schema, default: None }
    }

    pub fn offer_as_text(&mut self, name: &str) {
        self.name = name.into();
        self.schema = json!({"type": "string", "description": self.schema["description"].as_str().unwrap_or_default()});
    }

    pub fn offer_default(&mut self, value: &str) {
        self.schema["default"] = value.into();
        self.default = Some(value.into());
    }

    /// The schema without its prose.
    pub fn bare_schema(&self) -> Value {
        bare(&self.schema)
    }

    /// The value in the field's own type.
    pub fn read(&self, value: Value) -> Result<Value> {
        let wanted = match self.field_schema["type"].as_str() {
            Some("integer") => "a whole number, 0 or more",
            Some("boolean") => "true or false",
            Some("array") if self.field_schema["items"]["type"] == "object" => "a list of objects",
            Some("array") => "a string or a list of strings",
            _ => "a string",
        };
        coerced(value, &self.field_schema).ok_or_else(|| Error::usage(format!("`{}` must be {wanted}", self.name)))
    }
}

/// The fields of the request that `given` stands for.
pub(super) fn fields(command: &str, arguments: &[Argument], given: Map<String, Value>) -> Result<Map<String, Value>> {
    let takes = || {
        let names = arguments.iter().map(|argument| argument.name.as_str());
        format!("{command} takes: {}", names.chain(["root"]).collect::<Vec<_>>().join(", "))
    };
    let defaults = arguments.iter().filter_map(|argument| Some((argument.field.clone(), argument.default.clone()?)));
    let mut fields: Map<_, _> = defaults.collect();
    for (name, value) in given.into_iter().filter(|(_, value)| !is_blank(value)) {
        let spelt = name.trim_start_matches('-').replace('-', "_");
        let named = arguments.iter().find(|argument| argument.name == spelt);
        match named.or_else(|| arguments.iter().find(|argument| argument.field == spelt)) {
            Some(argument) => drop(fields.insert(argument.field.clone(), argument.read(value)?)),
            // A tool of several commands lists the switches of them all.
            None if value == false => {}
            None => return Err(Error::usage(format!("there is no argument `{}`; {}", clip(&name, 80), takes()))),
        }
    }
    match arguments.iter().find(|argument| argument.is_required && !fields.contains_key(&argument.field)) {
        Some(missing) => Err(Error::usage(format!("`{}` is missing; {}", missing.name, takes()))),
        None => Ok(fields),
    }
}

/// Some models fill in every argument, and leave one out in these ways.
pub(super) fn is_blank(value: &Value) -> bool {
    value.is_null() || value == "" || value.as_array().is_some_and(Vec::is_empty)
}

fn coerced(value: Value, schema: &Value) -> Option<Value> {
    let parsed = |text: &str| serde_json::from_str::<Value>(text).ok();
    match (schema["type"].as_str().unwrap_or_default(), value) {
        ("array", Value::Array(items)) => items.into_iter().map(|item| coerced(item, &schema["items"])).collect(),
        ("array", Value::String(text)) if schema["items"]["type"] == "object" => {
            coerced(parsed(&text).filter(|list| !list.is_string())?, schema)
        }
        ("array", single) => Some(json!([coerced(single, &schema["items"])?])),
        ("integer" | "boolean", Value::String(text)) => {
            coerced(parsed(&text).filter(|value| !value.is_string())?, schema)
        }
        ("integer", Value::Number(number)) => {
            let whole = number.as_f64().filter(|number| number.fract() == 0.0 && *number >= 0.0);
            number.as_u64().or(whole.map(|whole| whole as u64)).map(Value::from)
        }
        ("string", Value::Number(number)) => Some(number.to_string().into()),
        ("string", Value::Array(mut items)) if items.len() == 1 => items.pop().filter(Value::is_string),
        ("string", value @ Value::String(_))
        | ("boolean", value @ Value::Bool(_))
        | ("object", value @ Value::Object(_)) => Some(value),
        _ => None,
    }
}

/// Options lose their `null`, and choices become one `enum`.
fn flattened(schema: &Value) -> Value {
    let mut leaves = Vec::new();
    collect_leaves(schema, &mut leaves);
    let main = leaves.first().copied().unwrap_or(schema);
    let kind = listed(&main["type"]).iter().find(|kind| **kind != "null").cloned().unwrap_or("string".into());
    let choices = leaves.iter().flat_map(|leaf| [&leaf["enum"], &leaf["const"]]).flat_map(listed);
    let properties = main["properties"].as_object().into_iter().flatten();
    let properties: Map<_, _> = properties.map(|(name, property)| (name.clone(), flattened(property))).collect();
    let parts = [
        ("type", kind),
        ("enum", choices.filter(|choice| !choice.is_null()).cloned().collect()),
        ("items", main.get("items").map(flattened).map(|items| bare(&items)).unwrap_or_default()),
        ("properties", if properties.is_empty() { Value::Null } else { properties.into() }),
        ("required", main["required"].clone()),
        ("description", schema["description"].as_str().map(|text| text.replace('\n', " ")).into()),
        ("default", schema.get("default").filter(|default| **default != false).cloned().unwrap_or_default()),
    ];
    parts.into_iter().filter(|(_, value)| !is_blank(value)).collect()
}

fn collect_leaves<'s>(schema: &'s Value, leaves: &mut Vec<&'s Value>) {
    match schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
        Some(options) => options.iter().for_each(|option| collect_leaves(option, leaves)),
        None if schema["type"] == "null" => {}
        None => leaves.push(schema),
    }
}

fn listed(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

fn bare(schema: &Value) -> Value {
    let parts =
        schema.as_object().into_iter().flatten().filter(|(key, _)| !matches!(key.as_str(), "description" | "default"));
    let part = |(key, value): (&String, &Value)| match value.as_object().filter(|_| key == "properties") {
        Some(properties) => (key.clone(), properties.iter().map(|(name, inner)| (name.clone(), bare(inner))).collect()),
        None => (key.clone(), value.clone()),
    };
    parts.map(part).collect()
}
