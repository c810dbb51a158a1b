//! What is different when the output goes to a terminal.

use std::ffi::{CStr, c_char, c_int};
use std::fs::File;
use std::io::Read;
use std::os::fd::AsRawFd;
use std::process::Command;
use std::sync::Mutex;

use crate::support::Scratch;

const HOSTILE: &str = "def f():\n    pass  # \x1b]0;title\x07 \u{9b}2J \u{202e}\n";

unsafe extern "C" {
    fn grantpt(descriptor: c_int) -> c_int;
    fn unlockpt(descriptor: c_int) -> c_int;
    fn ptsname(descriptor: c_int) -> *const c_char;
}

/// All that a command shows on a pseudo-terminal of its own.
fn on_terminal(mut command: Command) -> String {
    static NAME_BUFFER: Mutex<()> = Mutex::new(());
    let open = |path: &str| File::options().read(true).write(true).open(path).unwrap();
    let mut screen = open("/dev/ptmx");
    let terminal = {
        let (_lock, descriptor) = (NAME_BUFFER.lock().unwrap(), screen.as_raw_fd());
        // SAFETY: the descriptor is open, and the lock keeps the name's static buffer ours while it is read.
        unsafe {
            assert_eq!((grantpt(descriptor), unlockpt(descriptor)), (0, 0));
            open(CStr::from_ptr(ptsname(descriptor)).to_str().unwrap())
        }
    };
    let mut child =
        command.env("TERM", "xterm").stdout(terminal.try_clone().unwrap()).stderr(terminal).spawn().unwrap();
    drop(command);
    let mut shown = Vec::new();
    // Linux reports the end as an error.
    let _ = screen.read_to_end(&mut shown);
    child.wait().unwrap();
    String::from_utf8(shown).unwrap().replace("\r\n", "\n")
}

#[test]
fn colour_appears_only_on_a_terminal_that_wants_it() {
    let project = Scratch::new(&[("a.py", "def f(): ...\n")]);
    let (plain, coloured) = (project.ask("symbol f"), on_terminal(project.command("symbol f")));
    assert!(coloured.contains("\x1b[") && !plain.contains('\x1b'), "{coloured:?}");
    assert_eq!(regex::Regex::new("\x1b\\[[0-9;]*m").unwrap().replace_all(&coloured, ""), plain);

    let mut without = project.command("symbol f");
    without.env("NO_COLOR", "1");
    assert_eq!(on_terminal(without), plain);
    assert_eq!(on_terminal(project.command("symbol f --json")), project.ask("symbol f --json"));
}

#[test]
fn control_characters_never_reach_a_terminal_but_a_pipe_gets_exact_source() {
    let project = Scratch::new(&[("a\x1b[2J\u{9b}.py", HOSTILE)]);
    for arguments in ["symbol f", "symbol f --json", "grep title", "export json", "export dot", "symbol F"] {
        let mut command = project.command(arguments);
        command.env("NO_COLOR", "1");
        let shown = on_terminal(command);
        assert!(
            !shown.contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']) && shown.contains("[2J"),
            "{arguments}: {shown:?}"
        );
    }
    let shown: serde_json::Value = serde_json::from_str(&on_terminal(project.command("symbol f --json"))).unwrap();
    assert_eq!(shown["results"][0]["source"], HOSTILE.trim_end_matches('\n'));
    assert!(project.ask("symbol f").contains("\x1b]0;title\x07"));
}
