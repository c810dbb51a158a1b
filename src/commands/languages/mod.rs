//! The commands for working on a language, and `doctor`.

mod captures;
mod check;
mod coverage;
mod doctor;
mod install;
mod list;
mod subject;
mod test;
mod tree;
mod tune;

pub use captures::{CapturedLine, LanguagesCapturesAnswer, LanguagesCapturesRequest, PatternMatch};
pub use check::{LanguageProblem, LanguagesCheckAnswer, LanguagesCheckRequest};
pub use doctor::{DoctorAnswer, DoctorRequest, LanguageShare, ListedPath, PathList, RootReport, RootStatus, SkipCount};
pub use install::{LanguagesInstallAnswer, LanguagesInstallRequest};
pub use list::{LanguageFolder, LanguageSummary, LanguagesAnswer, LanguagesRequest, PackSummary};
pub use test::{FixtureFailure, LanguagesTestAnswer, LanguagesTestRequest};
pub use tree::{LanguagesTreeAnswer, LanguagesTreeRequest, SyntaxNode};
pub use tune::{Gap, Gaps, LanguageTuning};

use super::shared::counted;

/// A line that counts what was left out, or nothing.
fn not_shown(count: usize, noun: &str, flags: &str) -> String {
    if count == 0 { String::new() } else { format!("not shown: {} ({flags})\n", counted(count, noun)) }
}
