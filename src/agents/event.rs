//! The forms in which clients tell a hook of a file read, and want its reply.

use std::path::PathBuf;

use serde_json::{Value, json};

use crate::error::{Error, Result};

const BEFORE_TOOL: &str = "PreToolUse";
const AFTER_TOOL: &str = "PostToolUse";

/// Clients differ in what they call the reading tool and its arguments. Some run a hook for every tool.
const READING_TOOLS: [&str; 4] = ["read", "read_file", "readfile", "view"];
const TOOL_KEYS: [&str; 2] = ["tool_name", "toolName"];
const INPUT_KEYS: [&str; 2] = ["tool_input", "toolArgs"];
const PATH_KEYS: [&str; 4] = ["file_path", "filePath", "path", "target_file"];
const FIRST_LINE_POINTERS: [&str; 4] = ["/offset", "/startLine", "/start_line", "/view_range/0"];

#[derive(Default)]
pub(super) struct ReadEvent {
    /// `None` if the event is not about reading a file.
    pub path: Option<String>,
    /// The agent already knows where to look, or is on a later page.
    pub is_partial: bool,
    /// The file has been read already.
    pub is_afterwards: bool,
    pub session: Option<String>,
    pub folder: Option<PathBuf>,
    pub envelope: Envelope,
}

/// How the client wants the text wrapped.
#[derive(Default, Clone, Copy)]
pub(super) enum Envelope {
    #[default]
    None,
    /// `additionalContext`, both at the top and in `hookSpecificOutput`: clients that share hooks each look in one place.
    Nested,
    /// `additional_context`, for events named like `postToolUse`.
    Flat,
}

impl ReadEvent {
    pub fn parse(event: &str) -> Result<Self> {
        let event: Value = serde_json::from_str(event)
            .map_err(|error| Error::failed(format!("stdin is not a hook event ({error}); send JSON or name a file")))?;
        let text = |holder: &Value, keys: &[&str]| keys.iter().find_map(|key| holder[key].as_str()).map(str::to_owned);
        let input = INPUT_KEYS.iter().find_map(|key| event.get(key)).unwrap_or(&event);
        // The arguments may come as JSON inside a string.
        let unpacked = input.as_str().and_then(|packed| serde_json::from_str::<Value>(packed).ok());
        let input = unpacked.as_ref().unwrap_or(input);
        let is_read = text(&event, &TOOL_KEYS).is_none_or(|tool| READING_TOOLS.contains(&&*tool.to_lowercase()));
        let name = text(&event, &["hook_event_name"]).unwrap_or_default();
        let folders = [&event["cwd"], &event["workspace_roots"][0]].into_iter().filter_map(Value::as_str);
        let mut first_lines = FIRST_LINE_POINTERS.iter().filter_map(|pointer| input.pointer(pointer)?.as_u64());
        Ok(Self {
            path: text(input, &PATH_KEYS).filter(|_| is_read),
            is_partial: first_lines.any(|line| line > 1),
            is_afterwards: name == AFTER_TOOL,
            session: text(&event, &["session_id", "sessionId", "conversation_id"]),
            folder: folders.map(PathBuf::from).find(|folder| folder.is_dir()),
            envelope: if name.starts_with(char::is_lowercase) { Envelope::Flat } else { Envelope::Nested },
        })
    }
}

impl Envelope {
    pub fn around(self, advice: String, is_afterwards: bool) -> String {
        let event_name = if is_afterwards { AFTER_TOOL } else { BEFORE_TOOL };
        match self {
            Self::Flat if advice.is_empty() => "{}\n".into(),
            Self::Flat => format!("{}\n", json!({"additional_context": advice})),
            Self::Nested if !advice.is_empty() => {
                let nested = json!({"hookEventName": event_name, "additionalContext": advice});
                format!("{}\n", json!({"hookSpecificOutput": nested, "additionalContext": advice}))
            }
            Self::Nested | Self::None => advice,
        }
    }
}

/// The files that a path may mean, the literal one first, each with whether the read skips that file's start.
///
/// A path may end in what to read of it, like `shop.py:1-20`, `shop.py:L40+5:raw` or `shop.py:-30` (the last 30 lines).
pub(super) fn readings_of(given: &str) -> impl Iterator<Item = (&str, bool)> {
    let skips_start = |selector: &str| {
        let first_line = selector.trim_start_matches('L').split(|letter: char| !letter.is_ascii_digit()).next();
        selector.starts_with('-') || first_line.and_then(|line| line.parse::<u64>().ok()).is_some_and(|line| line > 1)
    };
    let cut = move |(colon, _): (usize, &str)| (&given[..colon], given[colon..].split(':').any(skips_start));
    std::iter::once((given, false)).chain(given.rmatch_indices(':').take(2).map(cut))
}
