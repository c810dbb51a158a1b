//! The text of a link's key, with constants filled in.

use regex::Regex;

use super::LinkAt;
use crate::model::{Expression, ExpressionId, FileId, TextPart};
use crate::project::paths::{folder_of, join_inside};
use crate::resolve::solver::{Asker, Links, Part};

/// Stands in a text for a part that is not known. No key holds it otherwise.
pub(super) const HOLE: char = '\u{1}';
/// How a query spells a hole, and how an answer shows one.
pub(super) const UNKNOWN: &str = "{?}";
/// How many constants may be made of one another, and how long they may get.
const DEEPEST_CONSTANT: usize = 6;
const LONGEST_TEXT: usize = 2048;

impl Links<'_, '_> {
    /// A link's own keys, without any prefix. None if its file's path does not fit.
    pub(super) fn own_keys(&mut self, at: LinkAt) -> Vec<String> {
        let (link, names, path) = (self.world.link(at), &self.world.body(at.file).names, self.world.path(at.file));
        let mut fillers = vec![("{path}".to_owned(), path), ("{folder}".to_owned(), folder_of(path))];
        if let Some(pattern) = link.path.map(|pattern| names.get(pattern)) {
            let regex = self.memory().path_patterns.entry(pattern).or_insert_with(|| Regex::new(pattern).ok());
            let Some(found) = regex.as_ref().and_then(|regex| regex.captures(path)) else { return Vec::new() };
            let groups = found.iter().enumerate().skip(1);
            fillers.extend(
                groups.map(|(number, group)| (format!("{{{number}}}"), group.map_or("", |group| group.as_str()))),
            );
        }
        let mut keys: Vec<_> = link.keys.iter().map(|key| self.text(at.file, *key)).collect();
        keys.iter_mut().for_each(|key| *key = key.replace(UNKNOWN, &HOLE.to_string()));
        keys.extend(keys.is_empty().then(String::new));
        let Some(template) = link.template.map(|template| names.get(template)) else { return keys };
        let fill = |part: &str| fillers.iter().fold(part.to_owned(), |part, (mark, filler)| part.replace(mark, filler));
        let around: Vec<_> = template.split("{}").map(fill).collect();
        let tidy =
            |key: String| if template.starts_with("{folder}") { join_inside("", &key).unwrap_or(key) } else { key };
        keys.iter().map(|key| tidy(around.join(key))).collect()
    }

    /// In upper case. None means any, as does one that is not known.
    pub(super) fn verbs(&mut self, at: LinkAt) -> Vec<String> {
        let texts: Vec<_> =
            self.world.link(at).verbs.iter().map(|verb| self.text(at.file, *verb).to_uppercase()).collect();
        let mut verbs: Vec<_> = texts.iter().flat_map(|text| text.split_whitespace()).map(str::to_owned).collect();
        verbs.sort_unstable();
        verbs.dedup();
        if verbs.iter().any(|verb| verb.contains(HOLE) || verb == "ANY") { Vec::new() } else { verbs }
    }

    pub(super) fn text(&mut self, file: FileId, id: ExpressionId) -> String {
        let mut text = String::new();
        let _ = self.aside(|links| links.add_text(file, id, 0, &mut text));
        text
    }

    fn add_text(&mut self, file: FileId, id: ExpressionId, depth: usize, text: &mut String) {
        let body = self.world.body(file);
        let constant = match body.expression(id) {
            _ if depth > 2 * DEEPEST_CONSTANT || text.len() > LONGEST_TEXT => None,
            Expression::Text(parts) => {
                return parts.iter().for_each(|part| match part {
                    TextPart::Literal(literal) => text.push_str(body.names.get(*literal)),
                    TextPart::Hole(value) => self.add_text(file, *value, depth + 1, text),
                });
            }
            Expression::Name { .. } | Expression::Member { .. } => {
                match self.aside(|links| links.inference().find(file, id)) {
                    (found, None) => self.world.own_symbol(&found),
                    _ => None,
                }
            }
            _ => None,
        };
        let written = constant.and_then(|symbol| {
            let definition = self.world.definition(symbol);
            // A variable that is assigned again has no one text.
            let is_fixed = |value: &ExpressionId| {
                !matches!(self.world.body(symbol.file).expression(*value), Expression::Either(_))
            };
            definition.value.filter(is_fixed).map(|value| (symbol.file, definition.text.unwrap_or(value)))
        });
        match written {
            Some((file, value)) => self.add_text(file, value, depth + 1, text),
            None if text.ends_with(HOLE) => {}
            None => text.push(HOLE),
        }
    }
}
