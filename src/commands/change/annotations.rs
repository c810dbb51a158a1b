//! A review for GitHub Actions: each finding as a workflow command that marks its line, then the usual text.

use serde::Serialize;

use super::{ReviewAnswer, ReviewFinding, ReviewRequest};
use crate::commands::{Answer, Context, Request};
use crate::error::Result;
use crate::project::git::Git;
use crate::project::{digest_of, paths};

pub(crate) struct AnnotatedReview(pub ReviewRequest);

#[derive(Serialize)]
pub(crate) struct Annotations {
    #[serde(flatten)]
    review: ReviewAnswer,
    /// From the top of the repository, where GitHub's paths start, to the project.
    #[serde(skip)]
    prefix: String,
}

impl Request for AnnotatedReview {
    type Answer = Annotations;
    const WHOLE_PROJECT: bool = ReviewRequest::WHOLE_PROJECT;

    fn run(&self, context: &Context) -> Result<Annotations> {
        // A diff can be reviewed outside any repository.
        let prefix = Git::at(context.workspace().folder()).prefix().unwrap_or_default();
        let prefix = paths::text_of(paths::path_from_bytes(&prefix).as_os_str()).into_owned();
        Ok(Annotations { review: self.0.run(context)?, prefix })
    }
}

impl Annotations {
    fn file(&self, path: &str) -> String {
        escaped(&paths::join(&self.prefix, path)).replace(':', "%3A").replace(',', "%2C")
    }

    fn finding(&self, level: &str, ReviewFinding { path, line, reason, .. }: &ReviewFinding) -> String {
        format!("::{level} file={},line={line},title=codenav::{}\n", self.file(path.as_str()), escaped(reason))
    }
}

impl Answer for Annotations {
    fn text(&self) -> String {
        let broken = self.review.broken.iter().map(|finding| self.finding("error", finding));
        let warnings = self.review.warnings.iter().map(|finding| self.finding("warning", finding));
        let unreviewed = self.review.unreviewed.iter().map(|file| {
            let (path, reason) = (self.file(file.path.as_str()), escaped(&file.reason));
            format!("::warning file={path},title=codenav::not reviewed: {reason}\n")
        });
        let commands: String = broken.chain(warnings).chain(unreviewed).collect();
        // The text quotes the change's author, so the runner is told to obey nothing in it. No text holds its own hash.
        let text = self.review.text();
        let token = format!("codenav-{:016x}", digest_of(&text));
        format!("{commands}::stop-commands::{token}\n{text}::{token}::\n")
    }

    fn failed(&self) -> bool {
        self.review.failed()
    }
}

fn escaped(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}
