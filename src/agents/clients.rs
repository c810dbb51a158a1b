//! What each client needs, and in which of its files. No other code names a client.

use clap::ValueEnum;
use serde::Serialize;
use serde_json::{Value, json};

use super::merge::{Addition, Entry};

const SKILL: &str = include_str!("texts/skill.md");
const RESEARCHER: &str = include_str!("texts/researcher.md");
const OMP_HOOK: &str = include_str!("texts/omp-hook.ts");

const RESEARCHER_NAME: &str = "codenav-researcher";
const RESEARCHER_PURPOSE: &str = "Answers questions about this code base (where something is, how it works, what a \
    change would affect) with file and line references. Use it to keep exploration out of the main conversation. \
    It changes nothing.";
/// The server's default tools, but for the one that writes notes.
const READING_TOOLS: [&str; 7] = ["answer", "find", "browse", "read", "relations", "changes", "recall"];

const PRE_READ: &str = "codenav hook pre-read";
const POST_READ: &str = "codenav hook post-read";
const HOOK_TIMEOUT_SECONDS: u32 = 10;

/// A coding agent, or an editor that hosts one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Client {
    /// Claude Code
    Claude,
    /// OpenAI Codex
    Codex,
    /// Cursor
    Cursor,
    /// GitHub Copilot in VS Code
    Vscode,
    /// GitHub Copilot CLI
    Copilot,
    /// Zed
    Zed,
    /// Oh My Pi
    Omp,
    /// Any agent that reads .agents/skills
    Agents,
}

/// One thing to put into one of a client's files.
pub(super) struct Piece {
    /// `server`, `skill`, `subagent` or `hooks`.
    pub role: &'static str,
    /// Relative to the project.
    pub path: String,
    pub addition: Addition,
}

impl Client {
    /// The hooks of every client, as pieces that add nothing and only mend what an earlier release wrote.
    pub(super) fn repairs() -> impl Iterator<Item = Piece> {
        let pieces = Self::value_variants().iter().flat_map(|client| client.pieces());
        pieces.filter_map(|piece| match piece.addition {
            Addition::Json(entries) if piece.role == "hooks" => {
                Some(Piece { addition: Addition::Repair(entries), ..piece })
            }
            _ => None,
        })
    }

    pub(super) fn pieces(self) -> Vec<Piece> {
        let plain = json!({"type": "stdio", "command": "codenav", "args": ["serve"]});
        // These editors may start a server in the home folder.
        let rooted = json!({"type": "stdio", "command": "codenav", "args": ["serve", "--root", "${workspaceFolder}"]});
        let command = |command: String| json!({"type": "command", "command": command, "timeout": HOOK_TIMEOUT_SECONDS});
        let version = Entry::Property { keys: vec!["version"], value: json!(1) };
        match self {
            Self::Claude => {
                let tools = READING_TOOLS.map(|tool| format!("mcp__codenav__{tool}")).join(", ");
                let on_read = |hook| json!({"matcher": "Read", "hooks": [command(hook)]});
                vec![
                    server(".mcp.json", "mcpServers", plain),
                    skill(".claude"),
                    subagent(".claude", "md", &format!("tools: Read, Grep, Glob, Bash, {tools}")),
                    hooks(".claude/settings.json", ["PreToolUse", "PostToolUse"], on_read, None),
                ]
            }
            // It reads files through its shell, so there is no read to hook.
            Self::Codex => vec![codex_server(), skill(".agents"), codex_subagent()],
            Self::Cursor => {
                let on_read =
                    |hook: String| json!({"command": hook, "matcher": "Read", "timeout": HOOK_TIMEOUT_SECONDS});
                vec![
                    server(".cursor/mcp.json", "mcpServers", rooted),
                    skill(".cursor"),
                    subagent(".cursor", "md", "readonly: true"),
                    // Only a hook that runs after a tool can add to what the agent sees.
                    hooks(".cursor/hooks.json", ["postToolUse"; 2], on_read, Some(version)),
                ]
            }
            Self::Vscode | Self::Copilot => {
                let tools = READING_TOOLS.map(|tool| format!("'codenav/{tool}'")).join(", ");
                let editor = (self == Self::Vscode).then(|| server(".vscode/mcp.json", "servers", rooted));
                let copilot = [
                    server(".mcp.json", "mcpServers", plain),
                    skill(".github"),
                    subagent(".github", "agent.md", &format!("tools: ['read', 'search', {tools}]")),
                    // Copilot promises to pass on a hook's text only after the tool.
                    hooks(".github/hooks/codenav.json", ["PostToolUse"; 2], command, Some(version)),
                ];
                editor.into_iter().chain(copilot).collect()
            }
            Self::Zed => {
                let entry = json!({"command": "codenav", "args": ["serve"], "env": {}});
                vec![server(".zed/settings.json", "context_servers", entry), skill(".agents")]
            }
            Self::Omp => vec![
                server(".omp/mcp.json", "mcpServers", plain),
                skill(".omp"),
                subagent(".omp", "md", "tools: read, grep, bash"),
                whole_file("hooks", ".omp/hooks/post/codenav.ts".into(), OMP_HOOK, ["// ", ""]),
            ],
            Self::Agents => vec![skill(".agents")],
        }
    }
}

fn server(path: &str, table: &'static str, value: Value) -> Piece {
    let entry = Entry::Property { keys: vec![table, "codenav"], value };
    Piece { role: "server", path: path.into(), addition: Addition::Json(vec![entry]) }
}

fn hooks(path: &str, events: [&'static str; 2], hook: impl Fn(String) -> Value, header: Option<Entry>) -> Piece {
    let entries = events.into_iter().zip([PRE_READ, POST_READ]).flat_map(|(event, bare)| {
        // The user may have put a path or flags around the program's name.
        let sign = bare.trim_start_matches("codenav");
        [
            Entry::Successor { old: bare, new: never_failing(bare) },
            Entry::Element { keys: vec!["hooks", event], sign, value: hook(never_failing(bare)) },
        ]
    });
    Piece { role: "hooks", path: path.into(), addition: Addition::Json(header.into_iter().chain(entries).collect()) }
}

/// Copilot denies a tool call whose hook fails, as it would for a teammate without codenav. `;` means the same to a
/// POSIX shell and to every PowerShell, which `||` does not.
fn never_failing(command: &str) -> String {
    format!("{command}; exit 0")
}

fn skill(folder: &str) -> Piece {
    whole_file("skill", format!("{folder}/skills/codenav/SKILL.md"), SKILL, ["<!-- ", " -->"])
}

/// `restriction` is the line of front matter that keeps it from editing.
fn subagent(folder: &str, extension: &str, restriction: &str) -> Piece {
    let text =
        format!("---\nname: {RESEARCHER_NAME}\ndescription: {RESEARCHER_PURPOSE}\n{restriction}\n---\n\n{RESEARCHER}");
    whole_file("subagent", format!("{folder}/agents/{RESEARCHER_NAME}.{extension}"), &text, ["<!-- ", " -->"])
}

fn codex_server() -> Piece {
    let addition =
        Addition::Toml { table: "mcp_servers", name: "codenav", body: "command = \"codenav\"\nargs = [\"serve\"]\n" };
    Piece { role: "server", path: ".codex/config.toml".into(), addition }
}

fn codex_subagent() -> Piece {
    let instructions = toml_edit::Value::from(RESEARCHER.replace("\r\n", "\n"));
    let text = format!(
        "name = \"{RESEARCHER_NAME}\"\ndescription = \"{RESEARCHER_PURPOSE}\"\nsandbox_mode = \"read-only\"\n\
         developer_instructions = {instructions}\n"
    );
    whole_file("subagent", format!(".codex/agents/{RESEARCHER_NAME}.toml"), &text, ["# ", ""])
}

fn whole_file(role: &'static str, path: String, text: &str, comment: [&'static str; 2]) -> Piece {
    // A checkout on Windows may have embedded the texts with other line ends.
    Piece { role, path, addition: Addition::File { text: text.replace("\r\n", "\n"), comment } }
}
