//! `languages test`: runs fixtures.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::counted;
use crate::commands::{Answer, Context, Request};
use crate::error::{Attempt, Error, Result};
use crate::fixture::{self, Failure, Outcome};
use crate::language::{Languages, read_text, shown};

const FIXTURES_FOLDER: &str = "fixtures";
const DEFAULT_LIMIT: usize = 100;

/// Runs fixtures: source files with marks in their comments.
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct LanguagesTestRequest {
    /// Fixtures, or folders of them [default: each fixtures/ folder beside a languages.toml or queries/ of yours]
    #[arg(value_name = "DIR")]
    pub paths: Vec<PathBuf>,
    /// The most failures to show
    #[arg(long, value_name = "N", default_value_t = DEFAULT_LIMIT)]
    pub limit: usize,
}

impl Default for LanguagesTestRequest {
    fn default() -> Self {
        Self { paths: Vec::new(), limit: DEFAULT_LIMIT }
    }
}

/// How the fixtures did.
#[derive(Debug, Default, Clone, Serialize)]
#[non_exhaustive]
pub struct LanguagesTestAnswer {
    /// How many were run.
    pub fixtures: usize,
    /// How many of them failed. Any makes the exit code 1.
    pub failed: usize,
    /// How many marks were checked.
    pub marks: usize,
    /// The first failures.
    pub failures: Vec<FixtureFailure>,
    /// How many more there are.
    pub omitted: usize,
}

/// A mark that does not hold, or a fixture that cannot be read.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FixtureFailure {
    /// The fixture.
    pub path: String,
    /// The mark's line.
    pub line: u32,
    /// The mark, and what was found instead.
    pub message: String,
}

impl Request for LanguagesTestRequest {
    type Answer = LanguagesTestAnswer;

    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<LanguagesTestAnswer> {
        let languages = context.languages();
        let mut places: Vec<_> = self.paths.iter().map(|path| context.workspace().current_dir().join(path)).collect();
        if places.is_empty() {
            let folders = languages.sources().folders().map(|(_, folder)| folder.join(FIXTURES_FOLDER));
            places.extend(folders.filter(|folder| folder.is_dir() && !folder.is_symlink()));
        }
        let files = fixtures_in(&places)?;
        let outcomes: Vec<_> = files.par_iter().map(|file| run_one(languages, file)).collect();

        let mut answer = LanguagesTestAnswer { fixtures: files.len(), ..LanguagesTestAnswer::default() };
        for (file, Outcome { marks, failures }) in files.iter().zip(outcomes) {
            answer.marks += marks;
            answer.failed += usize::from(!failures.is_empty());
            let located = |Failure { line, message }| FixtureFailure { path: shown(file), line, message };
            answer.failures.extend(failures.into_iter().map(located));
        }
        answer.omitted = answer.failures.len().saturating_sub(self.limit);
        answer.failures.truncate(self.limit);
        Ok(answer)
    }
}

/// Every file but hidden ones and links: a fixture that was passed over would seem to pass.
fn fixtures_in(places: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for place in places {
        place.metadata().attempting(|| format!("cannot read {}", shown(place)))?;
        for entry in ignore::WalkBuilder::new(place).standard_filters(false).hidden(true).build() {
            let entry = entry.attempting(|| "cannot read the fixtures".into())?;
            files.extend(entry.file_type().is_some_and(|kind| kind.is_file()).then(|| entry.into_path()));
        }
    }
    files.sort();
    files.dedup();
    if files.is_empty() {
        let fix = format!("name a folder that holds some, or put them in .codenav/{FIXTURES_FOLDER}/");
        return Err(Error::failed(format!("no fixtures found; {fix} (docs/languages.md has the format)")));
    }
    Ok(files)
}

fn run_one(languages: &Arc<Languages>, file: &Path) -> Outcome {
    match read_text(file) {
        Ok(text) => fixture::run(languages, &file.file_name().unwrap_or_default().to_string_lossy(), &text),
        Err(cause) => Outcome { marks: 0, failures: vec![Failure { line: 1, message: cause.to_string() }] },
    }
}

impl Answer for LanguagesTestAnswer {
    fn text(&self) -> String {
        let totals = format!("{}, {}", counted(self.fixtures, "fixture"), counted(self.marks, "mark"));
        if self.failed == 0 {
            return format!("ok: {totals}\n");
        }
        let line = |FixtureFailure { path, line, message }: &_| format!("{path}:{line}: {message}\n");
        let failures: String = self.failures.iter().map(line).collect();
        let omitted = super::not_shown(self.omitted, "failure", "--limit");
        format!("{failures}{omitted}failed: {} of {totals}\n", self.failed)
    }

    fn failed(&self) -> bool {
        self.failed > 0
    }
}
