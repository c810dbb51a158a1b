//! What changes when the reader is a terminal: colour is added, and control characters are spelt out.

use std::borrow::Cow;
use std::env;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};

use clap::builder::styling::{AnsiColor, Style};

const HEADING: Style = Style::new().bold();
const QUIET: Style = Style::new().dimmed();
const NUMBER: Style = AnsiColor::Green.on_default();
const DOUBT: Style = AnsiColor::Yellow.on_default();

/// Writes to stderr. A failure there can be reported nowhere.
pub(super) fn say(text: &str) {
    let _ = io::stderr().write_all(harmless(text).as_bytes());
}

pub(super) fn wants_colour() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // The old Windows console prints escape codes as they are; terminals that obey them set one of these.
    let is_capable = if cfg!(windows) { is_set("WT_SESSION") || is_set("TERM") } else { true };
    io::stdout().is_terminal()
        && is_capable
        && !is_set("NO_COLOR")
        && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Spells out whatever could move the cursor or reorder text, in a form that keeps JSON valid.
pub(super) fn harmless(text: &str) -> Cow<'_, str> {
    let is_harmful = |letter: char| {
        (letter.is_control() && !matches!(letter, '\n' | '\t'))
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(is_harmful) {
        return text.into();
    }
    let mut spelt = String::with_capacity(text.len());
    for letter in text.chars() {
        let _ =
            if is_harmful(letter) { write!(spelt, "\\u{:04x}", u32::from(letter)) } else { spelt.write_char(letter) };
    }
    spelt.into()
}

/// Answers share a few shapes of line, so colour is added here and no command knows of it.
pub(super) fn coloured(text: &str) -> String {
    let mut painted = String::with_capacity(text.len());
    for whole in text.split_inclusive('\n') {
        let line = whole.trim_end_matches('\n');
        let number = line.split_once('\t').map(|(number, _)| number);
        let (style, length) = match number.filter(|number| number.parse::<u32>().is_ok()) {
            Some(number) => (NUMBER, number.len()),
            None if ["note:", "not shown:", "not fully shown:"].iter().any(|start| line.starts_with(start)) => {
                (DOUBT, line.len())
            }
            None if line == "---" || (line.starts_with('(') && line.ends_with(')')) => (QUIET, line.len()),
            None if line.starts_with("### ") || (line.ends_with(':') && !line.starts_with(' ')) => {
                (HEADING, line.len())
            }
            None => (Style::new(), 0),
        };
        let _ = write!(painted, "{style}{}{style:#}{}", &whole[..length], &whole[length..]);
    }
    painted
}

/// A stream to stdout that is harmless on a terminal, and remembers whether its reader left.
pub(super) struct Output<W> {
    stdout: W,
    is_terminal: bool,
    is_closed: bool,
}

impl<W: Write> Output<W> {
    pub fn new(stdout: W) -> Self {
        Self { stdout, is_terminal: io::stdout().is_terminal(), is_closed: false }
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    fn watch(&mut self, result: io::Result<()>) -> io::Result<()> {
        result.inspect_err(|error| self.is_closed |= error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl<W: Write> Write for Output<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = if self.is_terminal {
            self.stdout.write_all(harmless(&String::from_utf8_lossy(bytes)).as_bytes())
        } else {
            self.stdout.write_all(bytes)
        };
        self.watch(result).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stdout.flush();
        self.watch(result)
    }
}
