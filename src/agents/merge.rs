//! Adds codenav's entries to a client's file. Comments, layout and other entries stay as they are, and so does an entry
//! for codenav that the user has changed. All that is ever replaced is a command as an earlier release wrote it.

use jsonc_parser::ParseOptions;
use jsonc_parser::cst::{CstInputValue, CstNode, CstObject, CstRootNode};
use serde_json::Value;
use toml_edit::{DocumentMut, Item, Table};
use xxhash_rust::xxh3::xxh3_64;

const STAMP: &str = "Written by `codenav setup`, which updates this file unless you edit it. Checksum";

/// What clients' own parsers accept: comments and trailing commas, and none of JSON5.
const JSON_WITH_COMMENTS: ParseOptions = ParseOptions {
    allow_comments: true,
    allow_trailing_commas: true,
    allow_loose_object_property_names: false,
    allow_missing_commas: false,
    allow_single_quoted_strings: false,
    allow_hexadecimal_numbers: false,
    allow_unary_plus_numbers: false,
    allow_bare_decimal_point_numbers: false,
    allow_non_finite_numbers: false,
    allow_extended_string_escapes: false,
};

pub(super) enum Addition {
    Json(Vec<Entry>),
    /// The same, for a file that is only mended: nothing is added to it.
    Repair(Vec<Entry>),
    /// The table `[table.name]`.
    Toml {
        table: &'static str,
        name: &'static str,
        body: &'static str,
    },
    /// A file of codenav's own, and what opens and closes a comment in it.
    File {
        text: String,
        comment: [&'static str; 2],
    },
}

pub(super) enum Entry {
    /// Set, unless these keys already lead to something.
    Property { keys: Vec<&'static str>, value: Value },
    /// Appended to the list at these keys, unless it or a list beside it runs codenav with `sign` after it.
    Element { keys: Vec<&'static str>, sign: &'static str, value: Value },
    /// Takes the place of each string that is exactly `old`.
    Successor { old: &'static str, new: String },
}

impl Addition {
    /// The file as it would be if it held nothing else.
    pub fn alone(&self) -> String {
        match self {
            Self::Repair(entries) => merge_json("", entries).ok(),
            _ => self.merged_into("").ok().flatten(),
        }
        .unwrap_or_default()
    }

    /// The file's new text; `None` for a file of our own that the user has edited. An error says why it cannot be read.
    pub fn merged_into(&self, existing: &str) -> Result<Option<String>, String> {
        let (mark, text) = existing.split_at(if existing.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 });
        let plain = text.replace("\r\n", "\n");
        let merged = match self {
            Self::Json(entries) => merge_json(&plain, entries)?,
            Self::Repair(entries) => {
                merge_json(&plain, entries.iter().filter(|entry| matches!(entry, Entry::Successor { .. })))?
            }
            Self::Toml { table, name, body } => merge_toml(&plain, table, name, body)?,
            Self::File { text, comment } if plain.trim().is_empty() || is_as_written(&plain, *comment) => {
                stamped(text, *comment)
            }
            Self::File { .. } => return Ok(None),
        };
        Ok(Some(match text.contains("\r\n") {
            _ if merged == plain => existing.to_owned(),
            true => format!("{mark}{}", merged.replace('\n', "\r\n")),
            false => format!("{mark}{merged}"),
        }))
    }
}

fn stamped(text: &str, [open, close]: [&str; 2]) -> String {
    format!("{text}\n{open}{STAMP} {:08x}{close}\n", xxh3_64(text.as_bytes()) as u32)
}

/// Whether some version of codenav wrote exactly this.
fn is_as_written(existing: &str, comment: [&str; 2]) -> bool {
    let body = existing.rsplit_once(&format!("\n{}{STAMP}", comment[0])).map(|(body, _)| body);
    body.is_some_and(|body| stamped(body, comment) == existing)
}

fn merge_json<'e>(text: &str, entries: impl IntoIterator<Item = &'e Entry>) -> Result<String, String> {
    let root = CstRootNode::parse(text, &JSON_WITH_COMMENTS).map_err(|error| format!("it is not JSON: {error}"))?;
    for entry in entries {
        match entry {
            Entry::Successor { old, new } => replace_strings(root.children(), old, new),
            Entry::Property { keys, value } => {
                let (holder, last) = holder_of(&root, keys)?;
                if holder.get(last).is_none() {
                    holder.append(last, input(value));
                }
            }
            Entry::Element { keys, sign, value } => {
                let (holder, last) = holder_of(&root, keys)?;
                let list = holder.array_value_or_create(last).ok_or(format!("\"{last}\" is not a list"))?;
                let lists = holder.properties().into_iter().filter_map(|property| property.array_value());
                let mut texts = lists.flat_map(|list| list.elements()).map(|element| element.to_string());
                if !texts.any(|text| text.split_once("codenav").is_some_and(|(_, after)| after.contains(sign))) {
                    list.append(input(value));
                }
            }
        }
    }
    Ok(root.to_string())
}

/// The object that all keys but the last lead to, made if it is missing, and that last key.
fn holder_of(root: &CstRootNode, keys: &[&'static str]) -> Result<(CstObject, &'static str), String> {
    let top = root.object_value_or_create().ok_or("it does not hold a JSON object")?;
    let (last, outer) = keys.split_last().expect("an entry has a key");
    let descend =
        |object: CstObject, key: &&str| object.object_value_or_create(key).ok_or(format!("\"{key}\" is not an object"));
    Ok((outer.iter().try_fold(top, descend)?, last))
}

fn replace_strings(mut nodes: Vec<CstNode>, old: &str, new: &str) {
    while let Some(node) = nodes.pop() {
        match node.as_string_lit() {
            Some(string) if string.decoded_value().is_ok_and(|text| text == old) => {
                string.set_raw_value(Value::from(new).to_string());
            }
            _ => nodes.extend(node.children()),
        }
    }
}

fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(flag) => CstInputValue::Bool(*flag),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(pairs) => {
            CstInputValue::Object(pairs.iter().map(|(key, item)| (key.clone(), input(item))).collect())
        }
    }
}

fn merge_toml(text: &str, table: &str, name: &str, body: &str) -> Result<String, String> {
    let parse = |text: &str| {
        text.parse::<DocumentMut>().map_err(|error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            format!("it is not TOML: {} on line {}", error.message(), before.matches('\n').count() + 1)
        })
    };
    let mut document = parse(text)?;
    if document.get(table).is_some_and(|holder| holder.get(name).is_some()) {
        return Ok(text.to_owned());
    }
    // At the end, it cannot come between a comment and what that comment is about.
    let gap = if text.trim().is_empty() {
        ""
    } else if text.ends_with('\n') {
        "\n"
    } else {
        "\n\n"
    };
    let appended = format!("{text}{gap}[{table}.{name}]\n{body}");
    match document.get_mut(table) {
        None | Some(Item::Table(_)) => parse(&appended).map(|_| appended),
        Some(holder) => {
            let holder = holder.as_inline_table_mut().ok_or(format!("`{table}` is not a table"))?;
            holder.insert(name, Table::into_inline_table(parse(body)?.into_table()).into());
            Ok(document.to_string())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_of_an_older_version_is_updated_unless_it_was_edited() {
        let version = |text: &str| Addition::File { text: text.into(), comment: ["# ", ""] };
        let old = version("old\n").merged_into("").unwrap().unwrap();
        assert_eq!(version("new\n").merged_into(&old), version("new\n").merged_into(""));
        assert_eq!(version("new\n").merged_into(&old.replace("old", "mine")), Ok(None));
        assert_eq!(version("new\n").merged_into(&format!("{old}mine\n")), Ok(None));
    }
}
