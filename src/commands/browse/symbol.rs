//! `symbol`: numbered source.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::commands::shared::{Finder, Matches, Rivals, SymbolRecord, numbered, symbol_source, view_for_names};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::index::View;
use crate::resolve::Resolver;

/// Asks for the source of symbols.
#[derive(Debug, Default, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SymbolRequest {
    /// Symbols, like total, Cart.total, shop/cart.py:Cart.total or shop/cart.py:42
    #[arg(value_name = "NAME", required = true)]
    pub names: Vec<String>,
}

/// The source of each symbol that was asked for.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SymbolAnswer {
    /// One for each name, in their order.
    pub results: Vec<SymbolSource>,
}

/// A symbol with its source.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct SymbolSource {
    /// The best match for the name.
    pub symbol: SymbolRecord,
    /// The others, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub matches: Option<Rivals>,
    /// Its whole lines, without numbers.
    pub source: String,
}

impl Request for SymbolRequest {
    type Answer = SymbolAnswer;

    fn run(&self, context: &Context) -> Result<SymbolAnswer> {
        let view = view_for_names(context, &self.names)?;
        let all = Finder::new(context, &Resolver::new(&view)).each(&self.names)?;
        let results = all.iter().map(|matches| SymbolSource::new(context, &view, matches));
        Ok(SymbolAnswer { results: results.collect::<Result<_>>()? })
    }
}

impl Answer for SymbolAnswer {
    fn text(&self) -> String {
        self.results.iter().map(SymbolSource::text).collect::<Vec<_>>().join("\n")
    }
}

impl SymbolSource {
    pub(crate) fn new(context: &Context, view: &View, matches: &Matches) -> Result<Self> {
        let symbol = SymbolRecord::new(context, view, matches.first());
        Ok(Self { symbol, matches: matches.rivals(context, view), source: symbol_source(view, matches.first())? })
    }

    pub(crate) fn text(&self) -> String {
        let Self { symbol, matches, source } = self;
        format!(
            "{}{}\n{}",
            Rivals::note(matches.as_ref(), symbol),
            symbol.heading(),
            numbered(source, symbol.start_line)
        )
    }
}
