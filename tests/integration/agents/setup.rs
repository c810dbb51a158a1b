//! `setup`: what it shows, and how it merges into files that are already there.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Scratch, files_in, snapshot};

const CLIENTS: [&str; 8] = ["claude", "codex", "cursor", "vscode", "copilot", "zed", "omp", "agents"];

const HOOK_FILES: [(&str, &str); 3] =
    [("claude", ".claude/settings.json"), ("copilot", ".github/hooks/codenav.json"), ("cursor", ".cursor/hooks.json")];

#[cfg(unix)]
fn hook_commands(scratch: &Scratch, file: &str) -> Vec<String> {
    scratch.read(file).split('"').filter(|text| text.contains("codenav hook")).map(str::to_owned).collect()
}

fn contents(scratch: &Scratch) -> Vec<Vec<u8>> {
    files_in(&scratch.root()).iter().map(|file| fs::read(file).unwrap()).collect()
}

#[test]
fn each_client_gets_its_own_files_and_only_when_asked() {
    let mut shown = String::new();
    for client in CLIENTS {
        let scratch = Scratch::new(&[]);
        let plan = scratch.json(&format!("setup {client}"));
        assert!(scratch.ask(&format!("setup {client}")).ends_with("add --write)\n") && contents(&scratch).is_empty());

        shown += &format!("$ codenav setup {client} --write\n{}", scratch.ask(&format!("setup {client} --write")));
        for file in plan["files"].as_array().unwrap() {
            let (path, content) = (file["path"].as_str().unwrap(), file["content"].as_str().unwrap());
            assert_eq!(scratch.read(path), content);
            match path.rsplit('.').next().unwrap() {
                "json" => shown += &format!("  {path}: {}\n", serde_json::from_str::<Value>(content).unwrap()),
                "toml" => {
                    let mut table: toml::Table = content.parse().unwrap();
                    table.remove("developer_instructions").inspect(|text| assert!(text.is_str()));
                    shown += &format!("  {path}: {}\n", json!(table));
                }
                "md" if file["role"] == "subagent" => {
                    shown += &format!("  {path}: {}\n", content.lines().nth(3).unwrap())
                }
                "md" => assert!(content.starts_with("---\nname: codenav\ndescription: ")),
                _ => {}
            }
        }

        let before = contents(&scratch);
        let again = scratch.ask(&format!("setup {client} --write"));
        assert!(again.lines().all(|line| line.ends_with("already set up")), "{again}");
        assert_eq!(contents(&scratch), before);
    }
    snapshot("agents_setup", &shown);
}

#[test]
fn other_entries_comments_and_line_ends_are_kept() {
    let settings = "\u{feff}// Mine.\r\n{\r\n\t\"tab_size\": 3, // Odd.\r\n\t\"context_servers\": {\r\n\t\t/* Old. */\r\n\
        \t\t\"other\": {\"command\": \"x\"},\r\n\t},\r\n}\r\n";
    let config = "# Mine.\nmodel = \"m\"  # Why.\n\n[mcp_servers.other]\ncommand = \"x\"\n\n[tools]\n# Last.";
    let scratch = Scratch::new(&[(".zed/settings.json", settings), (".codex/config.toml", config)]);
    scratch.ask("setup zed --write");
    scratch.ask("setup codex --write");
    let entry = "\t\t\"codenav\": {\r\n\t\t\t\"command\": \"codenav\",\r\n\t\t\t\"args\": [\"serve\"],\r\n\t\t\t\"env\": {},\r\n\t\t},\r\n";
    assert_eq!(scratch.read(".zed/settings.json"), settings.replace("\t},\r\n}", &format!("{entry}\t}},\r\n}}")));
    let table = "\n\n[mcp_servers.codenav]\ncommand = \"codenav\"\nargs = [\"serve\"]\n";
    assert_eq!(scratch.read(".codex/config.toml"), format!("{config}{table}"));
}

#[test]
fn a_table_of_servers_may_be_inline_or_dotted() {
    for config in ["mcp_servers = { other = { command = \"x\" } }\n", "mcp_servers.other.command = \"x\"\n"] {
        let scratch = Scratch::new(&[(".codex/config.toml", config)]);
        scratch.ask("setup codex --write");
        let merged: toml::Table = scratch.read(".codex/config.toml").parse().unwrap();
        let servers = json!({"other": {"command": "x"}, "codenav": {"command": "codenav", "args": ["serve"]}});
        assert_eq!(json!(merged), json!({"mcp_servers": servers}));
    }
}

#[test]
fn what_the_user_changed_is_kept() {
    let server = r#"{"mcpServers": {"codenav": {"command": "/opt/codenav", "args": ["serve", "--tools", "all"]}}}"#;
    let hooks = json!({"hooks": {
        "PreToolUse": [{"matcher": "Read", "hooks": [{"type": "command", "command": "/opt/codenav --db x hook pre-read"}]}],
        "PostToolUse": [{"matcher": "Edit", "hooks": [{"type": "command", "command": "fmt"}]}],
    }});
    let scratch = Scratch::new(&[(".mcp.json", server), (".claude/settings.json", &hooks.to_string())]);
    scratch.ask("setup claude --write");
    let skill = ".claude/skills/codenav/SKILL.md";
    scratch.write(skill, scratch.read(skill).replace("# codenav", "# Ours"));
    assert!(scratch.ask("setup claude --write").contains("SKILL.md (skill): left alone"));

    assert!(scratch.read(skill).contains("# Ours"));
    assert_eq!(scratch.read(".mcp.json"), server);
    let merged: Value = serde_json::from_str(&scratch.read(".claude/settings.json")).unwrap();
    assert_eq!(merged["hooks"]["PreToolUse"], hooks["hooks"]["PreToolUse"]);
    assert_eq!(merged["hooks"]["PostToolUse"][0], hooks["hooks"]["PostToolUse"][0]);
    assert_eq!(merged["hooks"]["PostToolUse"][1]["hooks"][0]["command"], "codenav hook post-read; exit 0");
}

#[test]
fn a_file_that_cannot_be_parsed_is_left_alone() {
    let nested = "[".repeat(100_000);
    for (client, path, content) in [
        ("claude", ".mcp.json", &b"{\"mcpServers\": {"[..]),
        ("claude", ".mcp.json", b"{\"a\": 1 \"b\": 2}"),
        ("claude", ".mcp.json", b"[]"),
        ("claude", ".mcp.json", b"{\"mcpServers\": []}"),
        ("claude", ".mcp.json", b"\xff\xfe{\0}\0"),
        ("claude", ".mcp.json", nested.as_bytes()),
        ("claude", ".claude/settings.json", b"{\"hooks\": {\"PostToolUse\": 1}}"),
        ("codex", ".codex/config.toml", b"[mcp_servers\n"),
        ("codex", ".codex/config.toml", b"mcp_servers = 1\n"),
    ] {
        let scratch = Scratch::new(&[]);
        scratch.write(path, content);
        let run = scratch.run(&format!("setup {client} --write"));
        assert!(run.code == 1 && run.stdout.contains("left alone: ") && run.stdout.contains("add by hand"), "{run:?}");
        assert!(run.stdout.contains("(skill): created"));
        assert_eq!(fs::read(scratch.root().join(path)).unwrap(), content);
    }
}

#[cfg(unix)]
#[test]
fn permissions_are_kept_and_links_are_followed_only_inside_the_project() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let scratch = Scratch::new(&[("shared/mcp.json", "{}")]);
    let (target, elsewhere) = (scratch.root().join("shared/mcp.json"), scratch.beside("elsewhere"));
    fs::set_permissions(&target, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&target, scratch.root().join(".mcp.json")).unwrap();
    fs::create_dir(&elsewhere).unwrap();
    symlink(&elsewhere, scratch.root().join(".claude")).unwrap();

    let run = scratch.run("setup claude --write");
    assert!(run.code == 1 && run.stdout.contains("a link leads out of the project"), "{run:?}");
    assert!(files_in(&elsewhere).is_empty());
    assert!(scratch.root().join(".mcp.json").is_symlink() && scratch.read("shared/mcp.json").contains("serve"));
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn no_chain_of_links_leads_out_of_the_project_or_into_git() {
    for (length, end) in
        [(9, "../made"), (39, "../made"), (70, "../made"), (200, "../made"), (3, "link0"), (1, ".git/made")]
    {
        let scratch = Scratch::new(&[]);
        scratch.git("init -q");
        let links = (0..length).map(|number| format!("link{number}"));
        let names: Vec<_> = [".mcp.json".into()].into_iter().chain(links).chain([end.into()]).collect();
        for pair in names.windows(2) {
            std::os::unix::fs::symlink(&pair[1], scratch.root().join(&pair[0])).unwrap();
        }
        let run = scratch.run("setup claude --write");
        assert!(run.code == 1 && run.stdout.contains(".mcp.json (server): left alone"), "{length}: {run:?}");
        assert!(!scratch.root().join(end).exists(), "{length}");
    }
}

#[cfg(unix)]
#[test]
fn a_hook_succeeds_where_codenav_is_missing_or_fails() {
    use std::os::unix::fs::PermissionsExt;
    for (client, file) in HOOK_FILES {
        let scratch = Scratch::new(&[("broken/codenav", "#!/bin/sh\nexit 2\n")]);
        fs::set_permissions(scratch.root().join("broken/codenav"), fs::Permissions::from_mode(0o755)).unwrap();
        scratch.ask(&format!("setup {client} --write"));
        let commands = hook_commands(&scratch, file);
        assert_eq!(commands.len(), 2);
        for (command, folder) in commands.iter().flat_map(|command| [(command, "missing"), (command, "broken")]) {
            let mut shell = scratch.program("/bin/sh");
            let output = shell.args(["-c", command]).env("PATH", scratch.root().join(folder)).output().unwrap();
            assert!(output.status.success() && output.stdout.is_empty(), "{command}: {output:?}");
        }
    }
}

#[test]
fn the_hooks_of_the_first_release_are_mended_in_place_whichever_client_is_named() {
    let old = r#"{"version": 1, // Ours.
      "hooks": {"PreToolUse": [{"hooks": [{"command": "codenav hook pre-read", "timeout": 3}]}],
                "PostToolUse": [{"command": "codenav hook post-read"}]}}"#;
    for client in ["claude", "copilot", "zed"] {
        let scratch = Scratch::new(&[(HOOK_FILES[0].1, old), (HOOK_FILES[1].1, old)]);
        assert!(scratch.ask(&format!("setup {client}")).contains(".claude/settings.json (hooks): to merge"));
        assert_eq!(scratch.read(HOOK_FILES[0].1), old);
        scratch.ask(&format!("setup {client} --write"));
        for (_, file) in &HOOK_FILES[..2] {
            assert_eq!(scratch.read(file), old.replace("-read\"", "-read; exit 0\""), "{client}");
        }
        assert!(!scratch.root().join(HOOK_FILES[2].1).exists());
        assert!(!scratch.ask(&format!("setup {client} --write")).contains("updated"));
    }
}

#[test]
fn the_skill_names_only_commands_and_flags_that_exist() {
    let scratch = Scratch::new(&[]);
    let skill = scratch.json("setup agents")["files"][0]["content"].as_str().unwrap().to_owned();
    let spans = skill.split(['`', '\n']).filter_map(|span| span.strip_prefix("codenav "));
    let commands: Vec<Vec<_>> = spans.map(|span| span.split_whitespace().collect()).collect();
    assert!(commands.len() > 15);
    for words in commands {
        let help = scratch.ask(&format!("{} --help", words[0]));
        assert!(words.iter().filter(|word| word.starts_with("--")).all(|flag| help.contains(flag)), "{words:?}");
    }
}
