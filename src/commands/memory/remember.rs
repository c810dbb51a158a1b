//! `remember`: writes a note on a file or a symbol.

use schemars::JsonSchema;
use serde::Deserialize;

use super::writing::{self, SavedNote};
use crate::commands::shared::{Finder, symbol_id, view_for_names};
use crate::commands::{Context, Request};
use crate::error::{Error, Result};
use crate::index::View;
use crate::model::Symbol;
use crate::notes::{Anchor, Record};
use crate::resolve::Resolver;

const MAX_CANDIDATES_SHOWN: usize = 20;

/// Save a note on a file or a symbol
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RememberRequest {
    /// The file that the note is about
    #[arg(long, value_name = "FILE", required_unless_present = "symbol")]
    pub path: Option<String>,
    /// The symbol that it is about; the note then stays fresh until that symbol changes
    #[arg(long, value_name = "NAME")]
    pub symbol: Option<String>,
    /// What is worth knowing. Saving the same words again confirms a stale note
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub summary: String,
    /// A label for who or what wrote it
    #[arg(long, value_name = "LABEL")]
    pub session: Option<String>,
}

impl Request for RememberRequest {
    type Answer = SavedNote;
    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<SavedNote> {
        let summary = writing::prose("summary", &self.summary)?;
        let session = writing::label("session", self.session.as_deref())?;
        let file = self.path.as_deref().map(|path| writing::file_anchor(context, path)).transpose()?;
        let view = match &file {
            Some(file) => {
                let workspace = context.workspace();
                context.view_of(&workspace.with_roots(&[workspace.absolute(&file.path)]), false)?
            }
            None => view_for_names(context, self.symbol.as_slice())?,
        };
        let anchor = match (&self.symbol, file) {
            (Some(name), _) => symbol_anchor(&view, only_match(context, &view, name)?)?,
            (None, Some(file)) => file,
            (None, None) => return Err(Error::usage("say what the note is about with --path or --symbol")),
        };
        writing::save(context, &view, &Record::note(summary, anchor, session))
    }
}

/// A note lasts, so it is never put on the first of several matches.
fn only_match(context: &Context, view: &View, name: &str) -> Result<Symbol> {
    let resolver = Resolver::new(view);
    let mut symbols = Finder::new(context, &resolver).one(name)?.symbols;
    let is_spelt_out = |symbol: &Symbol| view.interface(symbol.file).qualified_name(symbol.definition) == name;
    if symbols.iter().any(is_spelt_out) {
        symbols.retain(is_spelt_out);
    }
    if let [only] = symbols[..] {
        return Ok(only);
    }
    let shown = symbols.iter().take(MAX_CANDIDATES_SHOWN);
    let ids: String = shown
        .map(|symbol| format!("\n  {}  (line {})", symbol_id(view, *symbol), view.definition(*symbol).start_line))
        .collect();
    Err(Error::failed(format!("{} symbols match '{name}'; give --symbol one's ID, such as:{ids}", symbols.len())))
}

fn symbol_anchor(view: &View, symbol: Symbol) -> Result<Anchor> {
    let text = view.text(symbol.file)?;
    let name = view.interface(symbol.file).qualified_name(symbol.definition);
    Ok(Anchor::file(view.path(symbol.file), &text).with_symbol(name, view.definition(symbol).span.of(&text)))
}
