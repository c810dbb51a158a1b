//! `hook`: what an agent is told around a file read.
//!
//! A hook only ever adds context. It makes no permission decision, and it parses just the one file, in memory, so it
//! waits for no index and no lock.

use std::fmt::Write;

use super::event::{ReadEvent, readings_of};
use crate::commands::shared::counted;
use crate::commands::{Context, Invocation, Session, note_text};
use crate::error::Result;
use crate::model::{DefinitionId, Interface, Marks};
use crate::notes::{Note, Notebook};
use crate::project::Options;

/// What is added to every read must stay small.
const MAX_NOTE_BYTES: usize = 3000;
const MAX_OUTLINE_BYTES: usize = 2500;

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Hook {
    /// Offer a file's notes and outline
    PreRead,
    /// Invite a note on a file that has no fresh one
    PostRead,
}

/// One run of a hook.
pub(crate) struct HookCall {
    hook: Hook,
    event: ReadEvent,
}

impl HookCall {
    pub fn for_path(hook: Hook, path: String) -> Self {
        Self { hook, event: ReadEvent { path: Some(path), ..ReadEvent::default() } }
    }

    /// `event` is the JSON that a client sends.
    pub fn for_event(hook: Hook, event: &str) -> Result<Self> {
        Ok(Self { hook, event: ReadEvent::parse(event)? })
    }

    /// What to print; empty if there is nothing to say.
    pub fn reply(&self, options: &Options) -> Result<String> {
        let mut invocation = Invocation { options: options.clone(), ..Invocation::default() };
        invocation.options.db = Some(":memory:".into());
        invocation.options.current_dir = self.event.folder.clone().unwrap_or_default();
        let advise =
            |path: &String| Session::default().run_once(&invocation, true, |context| self.advice(context, path)).result;
        let advice = self.event.path.as_ref().map(advise).transpose()?.unwrap_or_default();
        Ok(self.event.envelope.around(advice, self.event.is_afterwards || self.hook == Hook::PostRead))
    }

    fn advice(&self, context: &Context, given: &str) -> Result<String> {
        let workspace = context.workspace();
        let file = |(given, skips_start)| {
            Some((workspace.inside(given).ok().filter(|path| workspace.absolute(path).is_file())?, skips_start))
        };
        let Some((path, skips_start)) = readings_of(given).find_map(file) else { return Ok(String::new()) };
        let is_partial = skips_start || self.event.is_partial;
        let view = context.view_of(&workspace.with_roots(&[workspace.absolute(&path)]), false)?;
        let notes = Notebook::open(workspace.folder()).recall_about(&view, &path);
        let interface = view.find(&path).map(|file| view.interface(file));
        let interface = interface.filter(|interface| !is_partial && !interface.definitions.is_empty());
        let shown = workspace.display(&path);
        Ok(match self.hook {
            Hook::PreRead => {
                let outline = interface.map(|interface| outline(&shown, interface));
                notes_text(context, &shown, &notes) + &outline.unwrap_or_default()
            }
            Hook::PostRead if interface.is_some() => self.invitation(&shown, &notes),
            Hook::PostRead => String::new(),
        })
    }

    fn invitation(&self, shown: &str, notes: &[Note]) -> String {
        let session =
            self.event.session.as_ref().map(|session| format!(" --session {}", quoted(session))).unwrap_or_default();
        let command = format!("codenav remember --path {} [--symbol NAME] --summary TEXT{session}", quoted(shown));
        match notes.iter().filter(|note| note.is_stale()).count() {
            0 if notes.is_empty() => {
                format!("If {shown} taught you something that its code does not make plain, keep it: `{command}`\n")
            }
            0 => String::new(),
            stale => format!(
                "{shown} has {}. Save one again if it still holds (`{command}`), or `codenav forget ID`.\n",
                counted(stale, "stale note")
            ),
        }
    }
}

/// For a command that the agent may paste into a shell.
fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap_or_default().into_owned()
}

fn notes_text(context: &Context, shown: &str, notes: &[Note]) -> String {
    if notes.is_empty() {
        return String::new();
    }
    let texts = notes.iter().map(|note| note_text(note, |path| context.workspace().display(path)));
    let rest = format!("codenav recall --path {}", quoted(shown));
    format!("codenav notes on {shown}:\n{}", fitting(texts, MAX_NOTE_BYTES, "more note", &rest))
}

/// Members are shown only if all of them fit.
fn outline(shown: &str, interface: &Interface) -> String {
    let line = |id: DefinitionId| {
        let (definition, depth) = (interface.definition(id), interface.ancestry(id).count());
        let (kind, first, last) = (definition.kind.label(), definition.start_line, definition.end_line);
        let owner = interface.written_owner(id).map(|owner| format!("{owner}.")).unwrap_or_default();
        format!("{}{first}-{last} {kind} {owner}{}\n", "  ".repeat(depth), definition.name)
    };
    let is_listed = |id: &DefinitionId| !interface.definition(*id).marks.intersects(Marks::LOCAL | Marks::ASSIGNED);
    let mut listed: Vec<_> = interface.definition_ids().filter(is_listed).collect();
    let mut scope = "";
    if listed.iter().map(|id| line(*id).len()).sum::<usize>() > MAX_OUTLINE_BYTES {
        listed.retain(|id| interface.definition(*id).parent.is_none());
        scope = ", top level only";
    }
    let rest = format!("codenav outline --lines {}", quoted(shown));
    format!(
        "Outline of {shown} ({}{scope}); `codenav symbol NAME` prints one symbol:\n{}",
        counted(interface.line_count as usize, "line"),
        fitting(listed.into_iter().map(line), MAX_OUTLINE_BYTES, "more symbol", &rest)
    )
}

/// The entries that fit, then a count of the others with the command that shows them.
fn fitting(entries: impl Iterator<Item = String>, max_bytes: usize, noun: &str, command: &str) -> String {
    let (mut text, mut left_out) = (String::new(), 0);
    for entry in entries {
        if text.len() + entry.len() <= max_bytes {
            text.push_str(&entry);
        } else {
            left_out += 1;
        }
    }
    if left_out > 0 {
        let _ = writeln!(text, "not shown: {} (`{command}`)", counted(left_out, noun));
    }
    text
}
