//! `answer --features`: every symbol that was weighed for a report, with its features. The weights are fitted to this.

use serde::Serialize;
use serde_json::Value;

use super::answer::{check_question, handlers};
use crate::commands::shared::Finder;
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::resolve::Resolver;
use crate::search::Report;

pub(crate) struct FeaturesRequest {
    pub report: String,
}

#[derive(Serialize)]
pub(crate) struct Weighed(Vec<Row>);

#[derive(Serialize)]
struct Row {
    path: String,
    qualified_name: String,
    features: Value,
}

impl Request for FeaturesRequest {
    type Answer = Weighed;

    fn run(&self, context: &Context) -> Result<Weighed> {
        check_question(&self.report)?;
        let view = context.view()?;
        let (resolver, report) = (Resolver::new(view), Report::read(view, &self.report)?);
        let handlers = handlers(&Finder::new(context, &resolver), &report);
        let rows = report.suspects(&resolver, context.control(), &handlers, 0)?.into_iter().map(|suspect| Row {
            path: view.path(suspect.symbol.file).to_owned(),
            qualified_name: view.interface(suspect.symbol.file).qualified_name(suspect.symbol.definition),
            features: suspect.features(),
        });
        Ok(Weighed(rows.collect()))
    }
}

impl Answer for Weighed {
    fn text(&self) -> String {
        self.0.iter().map(|row| format!("{}:{}  {}\n", row.path, row.qualified_name, row.features)).collect()
    }
}
