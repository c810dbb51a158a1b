//! `languages tree`: a file's syntax tree, as queries see it.

use std::path::PathBuf;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::subject::{Subject, excerpt, line_on_disk};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::extract::{Analysis, analyse};
use crate::fixture::File;

const DEFAULT_LIMIT: usize = 400;
/// Deeper nodes are not indented further, or a long chain would fill the screen with spaces.
const DEEPEST_INDENT: usize = 40;

/// Prints a file's syntax tree, with the node kinds and fields that queries use.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesTreeRequest {
    /// A source file or a fixture
    pub file: PathBuf,
    /// Only the nodes that touch these lines: 12, or 12-30
    #[arg(long, value_name = "RANGE")]
    pub lines: Option<String>,
    /// Show keywords and punctuation too
    #[arg(long)]
    pub all: bool,
    /// The most nodes to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

impl Default for LanguagesTreeRequest {
    fn default() -> Self {
        Self { file: PathBuf::new(), lines: None, all: false, limit: DEFAULT_LIMIT }
    }
}

/// A syntax tree; for a fixture, one for each of its files.
#[derive(Debug, Default, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguagesTreeAnswer {
    /// In source order, parents first.
    pub nodes: Vec<SyntaxNode>,
    /// How many more there are.
    pub omitted: usize,
}

/// One node of a syntax tree.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SyntaxNode {
    /// 0 for the root.
    pub depth: usize,
    /// Its field in its parent.
    pub field: Option<String>,
    /// Its kind; for a keyword or punctuation, its text.
    pub kind: String,
    /// A query spells a named node `(kind)`, and any other `"kind"`.
    pub named: bool,
    /// Counted from 1.
    pub start_line: u32,
    /// Counted from 1.
    pub end_line: u32,
    /// The start of its text, if it has no named children.
    pub text: Option<String>,
}

impl Request for LanguagesTreeRequest {
    type Answer = LanguagesTreeAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<LanguagesTreeAnswer> {
        let subject = Subject::read(context, &self.file, self.lines.as_deref())?;
        let mut answer = LanguagesTreeAnswer::default();
        for file in &subject.files {
            let Some(language) = subject.language(file) else { continue };
            // The tree is most needed while a query is broken.
            let bare = language.without_queries();
            let analysis = match language.query() {
                Ok(_) => analyse(language, &file.text)?,
                Err(error) => {
                    bare.query().map_err(|_| error.clone())?;
                    context.notice(format!("parsed without {}'s queries: {error}", language.name));
                    analyse(&bare, &file.text)?
                }
            };
            self.list_nodes(&subject, file, &analysis, &mut answer);
        }
        Ok(answer)
    }
}

impl LanguagesTreeRequest {
    fn list_nodes(&self, subject: &Subject, file: &File, analysis: &Analysis, answer: &mut LanguagesTreeAnswer) {
        let tree = &analysis.tree;
        let mut depths = vec![0; tree.len()];
        for &id in &analysis.order[..analysis.order.len() - analysis.blanked.len()] {
            let (node, grammar) = (&tree[id], analysis.grammar_of(id));
            let depth = node.parent.map_or(0, |parent| depths[parent.index()] + 1);
            depths[id.index()] = depth;
            let start_line = line_on_disk(file, analysis.line_of(node.start));
            let end_line = line_on_disk(file, analysis.line_of(node.end.saturating_sub(1))).max(start_line);
            if node.is_piece || !(self.all || node.named || node.field != 0) || !subject.wants(start_line..=end_line) {
                continue;
            }
            if answer.nodes.len() == self.limit {
                answer.omitted += 1;
                continue;
            }
            let is_leaf = node.named && tree.children(id).all(|child| !tree[child].named);
            answer.nodes.push(SyntaxNode {
                depth,
                field: grammar.field_name_for_id(node.field).map(String::from),
                kind: grammar.node_kind_for_id(node.kind).unwrap_or_default().into(),
                named: node.named,
                start_line,
                end_line,
                text: is_leaf.then(|| excerpt(analysis.text_of(id))),
            });
        }
    }
}

impl Answer for LanguagesTreeAnswer {
    fn text(&self) -> String {
        if self.nodes.is_empty() && self.omitted == 0 {
            return "no nodes on these lines\n".into();
        }
        let width = self.nodes.iter().map(|node| node.start_line.to_string().len()).max().unwrap_or_default();
        let line = |node: &SyntaxNode| {
            let indent = "  ".repeat(node.depth.min(DEEPEST_INDENT));
            let depth = if node.depth > DEEPEST_INDENT { format!("[depth {}] ", node.depth) } else { String::new() };
            let field = node.field.as_ref().map(|field| format!("{field}: ")).unwrap_or_default();
            let kind = if node.named { format!("({})", node.kind) } else { format!("{:?}", node.kind) };
            let text = node.text.as_ref().map(|text| format!(" `{text}`")).unwrap_or_default();
            format!("{:width$}  {indent}{depth}{field}{kind}{text}\n", node.start_line)
        };
        self.nodes.iter().map(line).collect::<String>() + &super::not_shown(self.omitted, "node", "--lines or --limit")
    }
}
