//! `recall`: lists notes and workflows, each fresh or stale.

use std::fmt::Write;

use schemars::JsonSchema;
use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

use super::{note_text, unreadable_text, writing};
use crate::commands::shared::counted;
use crate::commands::{Answer, Budget, Context, Format, Request};
use crate::error::Result;
use crate::notes::{Note, Notebook, UnreadableNote};

/// Holds the longest summary, and is one result over MCP.
const DEFAULT_MAX_BYTES: usize = 20 * 1024;

/// List notes and workflows, each fresh or stale
#[derive(Debug, Clone, clap::Args, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RecallRequest {
    /// Words to look for in their text, names and paths, or an ID
    #[arg(value_name = "TEXT")]
    pub text: Vec<String>,
    /// Only those about this file, or about files in this folder
    #[arg(long)]
    pub path: Option<String>,
    /// Only those whose code has changed or is gone
    #[arg(long)]
    pub stale: bool,
    /// The most notes to show
    #[arg(long, value_name = "N")]
    pub limit: Option<usize>,
    /// Pass over this many notes first
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub skip: usize,
    /// A hard limit on the answer, from 512 to 65536
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_BYTES)]
    pub max_bytes: usize,
    /// Answer in JSON, with only each note's ID, summary, freshness and subjects
    #[arg(long)]
    pub compact: bool,
}

impl Default for RecallRequest {
    fn default() -> Self {
        let (text, path, stale, limit, skip, compact) = Default::default();
        Self { text, path, stale, limit, skip, max_bytes: DEFAULT_MAX_BYTES, compact }
    }
}

/// Notes in the order of their paths and lines, then workflows by name.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct RecallAnswer {
    /// Those that fit.
    pub notes: Vec<Note>,
    /// How many more follow them.
    pub omitted: usize,
    /// The `skip` that fetches those.
    pub next_skip: usize,
    /// Whether the only note was cut short to fit.
    pub clipped: bool,
    /// Files among the notes that could not be read, as many as fit.
    pub unreadable: Vec<UnreadableNote>,
    /// How many such files there are.
    pub unreadable_count: usize,
    compact: bool,
    shown: String,
}

impl Request for RecallRequest {
    type Answer = RecallAnswer;
    const WHOLE_PROJECT: bool = true;

    fn run(&self, context: &Context) -> Result<RecallAnswer> {
        let budget = Budget::new(context.format(), self.compact, self.max_bytes)?;
        let workspace = context.workspace();
        workspace.check_roots()?;
        let path = self.path.as_deref().map(|path| writing::project_path(context, path)).transpose()?;
        let notebook = Notebook::open(workspace.folder());
        for file in notebook.unreadable() {
            context.notice(unreadable_text(file, |path| workspace.display(path)));
        }
        let nested = workspace.roots().iter().filter(|root| root.absolute != workspace.folder());
        for root in nested.filter(|root| !Notebook::open(&root.absolute).is_empty()) {
            let root = workspace.display(&root.path);
            context.notice(format!("{root} keeps notes of its own too; `codenav recall --root {root}` lists them"));
        }
        let mut notes = if notebook.is_empty() { Vec::new() } else { notebook.recall(context.view()?) };
        // A `root` in the config says where the code is, and must not hide a note on a document.
        if !workspace.options().roots.is_empty() {
            notes.retain(|note| workspace.roots().iter().any(|root| note.is_under(&root.path)));
        }
        notes.retain(|note| path.as_ref().is_none_or(|path| note.is_under(path)) && (!self.stale || note.is_stale()));
        let notes = self.matching(context, notes);
        self.fitted(context, budget, notes.get(self.skip..).unwrap_or_default(), notebook.unreadable())
    }
}

impl RecallRequest {
    /// The notes that hold every word, or failing that the most of them.
    fn matching(&self, context: &Context, notes: Vec<Note>) -> Vec<Note> {
        let text = self.text.join(" ").to_lowercase();
        let words = text.split_whitespace().map(|word| word.trim_matches(['?', ',', '"', '\'']));
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let coverage = |note: &Note| {
            let known = format!("{}\n{}", note.id, note.searchable_text()).to_lowercase();
            words.iter().filter(|word| known.contains(**word)).count()
        };
        let best = notes.iter().map(coverage).max().unwrap_or(0);
        if (1..words.len()).contains(&best) {
            context.notice(format!("no note holds all {} words; these hold {best}", words.len()));
        }
        notes.into_iter().filter(|note| words.is_empty() || (best > 0 && coverage(note) == best)).collect()
    }

    fn fitted(
        &self,
        context: &Context,
        budget: Budget,
        notes: &[Note],
        unreadable: &[UnreadableNote],
    ) -> Result<RecallAnswer> {
        let answer = |kept: &[Note], clipped: bool, unreadable_kept: usize| RecallAnswer {
            notes: kept.to_vec(),
            omitted: notes.len() - kept.len(),
            next_skip: self.skip + kept.len(),
            clipped,
            unreadable: unreadable[..unreadable_kept].to_vec(),
            unreadable_count: unreadable.len(),
            compact: self.compact,
            shown: kept.iter().map(|note| note_text(note, |path| context.workspace().display(path))).collect(),
        };
        let wanted = notes.len().min(self.limit.unwrap_or(usize::MAX));
        let mut kept = notes[..budget.most(0, wanted, |count| answer(&notes[..count], false, 0))?].to_vec();
        let clipped = kept.is_empty() && wanted > 0;
        if clipped {
            let cut = |length: usize| {
                let mut note = notes[0].clone();
                note.summary.truncate(note.summary.floor_char_boundary(length));
                note.about.truncate(1);
                vec![note]
            };
            kept = cut(budget.most(0, notes[0].summary.len(), |length| answer(&cut(length), true, 0))?);
        }
        budget.fit(unreadable.len(), |count| answer(&kept, clipped, count))
    }
}

impl Serialize for RecallAnswer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.compact {
            map.serialize_entry("notes", &self.notes.iter().map(compact_note).collect::<Vec<_>>())?;
        } else {
            map.serialize_entry("notes", &self.notes)?;
        }
        if self.omitted > 0 {
            map.serialize_entry("omitted", &self.omitted)?;
            map.serialize_entry("next_skip", &self.next_skip)?;
        }
        if self.clipped {
            map.serialize_entry("clipped", &true)?;
        }
        if self.unreadable_count > 0 {
            map.serialize_entry("unreadable_count", &self.unreadable_count)?;
            map.serialize_entry("unreadable", &self.unreadable)?;
        }
        map.end()
    }
}

fn compact_note(note: &Note) -> serde_json::Value {
    let about = note.about.iter().map(|subject| match &subject.symbol {
        Some(symbol) => format!("{}:{symbol}", subject.path),
        None => subject.path.clone(),
    });
    json!({"id": note.id, "summary": note.summary, "freshness": note.freshness, "about": about.collect::<Vec<_>>()})
}

impl Answer for RecallAnswer {
    fn text(&self) -> String {
        if self.compact {
            return Format::Json.render(self).unwrap_or_default();
        }
        let mut text = self.shown.clone();
        if self.notes.is_empty() && self.omitted == 0 {
            text.push_str("(no notes)\n");
        }
        if self.clipped {
            text.push_str("not fully shown: the first note is too long (raise --max-bytes)\n");
        }
        if self.omitted > 0 {
            let _ = writeln!(text, "not shown: {} (--skip {})", counted(self.omitted, "more note"), self.next_skip);
        }
        if self.unreadable_count > 0 {
            let _ = writeln!(text, "not shown: {} that could not be read", counted(self.unreadable_count, "note file"));
        }
        text
    }
}
