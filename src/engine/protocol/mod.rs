//! Protocols over a pair of streams: JSON lines, Connect6 and Gomocup. docs/engines.md describes them.

mod brain;
mod connect6;
mod fallback;
mod gomocup;
mod request;
mod serve;

use std::io::{self, BufRead, Write};

pub use brain::Settings;
pub use fallback::{Fallback, KillSwitch};
pub use serve::serve;

use brain::Brain;

/// Plays games until the client quits or its input ends. The first command tells which protocol it speaks.
///
/// With a `fallback` of the same protocol, only proven wins are played here. `log` takes the remarks that the
/// protocol has no place for.
pub fn play(
    settings: Settings,
    fallback: Option<Fallback>,
    input: impl BufRead,
    mut output: impl Write,
    mut log: impl Write,
) -> io::Result<()> {
    let mut lines = lines(input).peekable();
    let is_gomocup = matches!(lines.peek(), Some(Ok(line)) if gomocup::opens(line));
    let brain = Brain::new(settings, fallback);
    if is_gomocup {
        gomocup::run(brain, &mut lines, &mut output)
    } else {
        connect6::run(brain, &mut lines, &mut output, &mut log)
    }
}

/// The lines that are not blank, trimmed. Gomocup lets a line end with CR alone. Names and paths come in any
/// encoding, and no command depends on them.
fn lines(input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut bytes = input.bytes().peekable();
    let lines = std::iter::from_fn(move || {
        bytes.peek()?;
        let line = bytes.by_ref().take_while(|byte| !matches!(byte, Ok(b'\r' | b'\n')));
        Some(line.collect::<io::Result<Vec<u8>>>())
    });
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = move |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).trim_matches(is_blank).to_owned();
    lines.map(move |line| line.map(text)).filter(|line| !line.as_ref().is_ok_and(String::is_empty))
}

/// A line's first word, and the rest.
fn split(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()))
}

fn say(output: &mut dyn Write, line: &str) -> io::Result<()> {
    output.write_all(format!("{line}\n").as_bytes())?;
    output.flush()
}
