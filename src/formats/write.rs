//! Collections out, as YAML or JSON that [`read`](super::read) takes back.

use std::io::{self, Write};

use serde_yaml::{Mapping, Value};

use super::fields::SHARED;
use super::{InputError, diagram};
use crate::game::{Color, Game, Turn};
use crate::puzzle::{Notation, Puzzle};

/// The fields of one puzzle, ready to be written.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry(Vec<(&'static str, Value)>);

impl From<&Puzzle> for Entry {
    fn from(puzzle: &Puzzle) -> Self {
        fn text(value: impl ToString) -> Option<Value> {
            Some(value.to_string().into())
        }
        let turns = |turns: &[Turn]| Value::Sequence(turns.iter().filter_map(text).collect());
        let (position, notes, game) = (&puzzle.position, &puzzle.notes, puzzle.position.game());
        let stones = |color: Color| {
            let list = || Value::Sequence(position.stones(color).filter_map(text).collect());
            (puzzle.notation == Notation::Stones).then(list)
        };
        let moves = if let Notation::Moves(moves) = &puzzle.notation { Some(turns(moves)) } else { None };
        // A list of single stones would be dealt out into whole turns.
        let is_dealt_anew = game.stones_per_turn().max(game.opening_stones()) > 1
            && puzzle.solution.len() > 1
            && puzzle.solution.iter().all(|turn| turn.len() < 2);
        let solution = Some(match is_dealt_anew {
            true => {
                puzzle.solution.iter().map(|turn| turn.iter().filter_map(text).collect::<Value>()).collect()
            }
            false => turns(&puzzle.solution),
        });
        let usual_size = game.to_string().parse::<Game>() == Ok(game);
        let fields = [
            ("id", text(&puzzle.id)),
            ("title", notes.title.as_ref().and_then(text)),
            ("author", notes.author.as_ref().and_then(text)),
            ("source", notes.source.as_ref().and_then(text)),
            ("game", text(game)),
            ("size", text(game.size()).filter(|_| !usual_size)),
            ("attack", puzzle.attack.and_then(text)),
            ("black", stones(Color::Black)),
            ("white", stones(Color::White)),
            ("moves", moves),
            ("board", (puzzle.notation == Notation::Board).then(|| diagram::draw(position).into())),
            ("to_move", text(position.to_move())),
            ("attacker", text(puzzle.attacker).filter(|_| puzzle.is_defence())),
            ("win_in", puzzle.win_in.map(Value::from)),
            ("solution", solution.filter(|_| !puzzle.solution.is_empty())),
            ("difficulty", notes.difficulty.as_ref().and_then(text)),
            ("tags", (!notes.tags.is_empty()).then(|| notes.tags.clone().into())),
            ("comment", notes.comment.as_ref().and_then(text)),
            ("meta", (!notes.meta.is_empty()).then(|| notes.meta.clone().into())),
        ];
        Self(fields.into_iter().filter_map(|(name, value)| Some((name, value?))).collect())
    }
}

impl From<Entry> for Mapping {
    fn from(entry: Entry) -> Self {
        entry.0.into_iter().map(|(name, value)| (name.into(), value)).collect()
    }
}

impl Entry {
    /// An entry that keeps the text of a puzzle which could not be read. It has no position, so it stays an error.
    pub fn unreadable(error: &InputError, text: &str) -> Self {
        let meta =
            Mapping::from_iter([("error".into(), error.to_string().into()), ("text".into(), text.into())]);
        Self(error.id.iter().map(|id| ("id", id.as_str().into())).chain([("meta", meta.into())]).collect())
    }
}

type Field = (&'static str, Value);

/// The fields that every entry has alike, apart from those that describe one position.
fn defaults(entries: &[Entry]) -> Vec<&Field> {
    let may_share =
        |name| SHARED.contains(name) && !["to_move", "attacker", "win_in", "solution"].contains(name);
    let first = entries.first().into_iter().flat_map(|entry| &entry.0);
    let alike = |field: &&Field| entries.iter().all(|entry| entry.0.contains(field));
    first
        .filter(|(name, _)| may_share(name) && (entries.len() > 1 || *name == "game"))
        .filter(alike)
        .collect()
}

/// Writes a collection as YAML.
pub fn write_yaml(entries: &[Entry], mut out: impl Write) -> io::Result<()> {
    let defaults = defaults(entries);
    defaults.iter().try_for_each(|field| out.write_all(yaml(field)?.as_bytes()))?;
    writeln!(out, "puzzles:{}", if entries.is_empty() { " []" } else { "" })?;
    for entry in entries {
        let mut margin = "  - ";
        for field in entry.0.iter().filter(|field| !defaults.contains(field)) {
            for line in yaml(field)?.split_inclusive('\n') {
                write!(out, "{}{line}", if line == "\n" { "" } else { margin })?;
                margin = "    ";
            }
        }
    }
    Ok(())
}

/// One field's lines. The library puts each item of a list on its own line, so lists of points are written here.
fn yaml((name, value): &Field) -> io::Result<String> {
    // YAML breaks lines at these too, which would upset the margin. JSON's escapes are YAML's as well.
    let breaks = ['\u{2028}', '\u{2029}'];
    let is_bare = |text: &str| {
        let plain = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | b'-'));
        plain && (*name != "tags" || serde_yaml::to_string(text).is_ok_and(|line| line.trim_end() == text))
    };
    let items =
        value.as_sequence().and_then(|items| items.iter().map(Value::as_str).collect::<Option<Vec<_>>>());
    if let Some(items) = items.filter(|items| items.iter().all(|item| is_bare(item))) {
        return Ok(format!("{name}: [{}]\n", items.join(", ")));
    }
    let field = Mapping::from_iter([(Value::from(*name), value.clone())]);
    let text = serde_yaml::to_string(&field).map_err(io::Error::other)?;
    if text.contains(breaks) || text.ends_with("\n...\n") {
        let json = serde_json::to_string(value)?.replace(breaks[0], "\\u2028").replace(breaks[1], "\\u2029");
        return Ok(format!("{name}: {json}\n"));
    }
    Ok(text)
}

/// Writes a collection as JSON, one puzzle a line.
pub fn write_json(entries: &[Entry], mut out: impl Write) -> io::Result<()> {
    let defaults = defaults(entries);
    write!(out, "{{")?;
    for (name, value) in &defaults {
        write!(out, "\"{name}\":{},", serde_json::to_string(value)?)?;
    }
    write!(out, "\"puzzles\":[")?;
    for (index, entry) in entries.iter().enumerate() {
        let own = entry.0.iter().filter(|field| !defaults.contains(field));
        let own: Mapping = own.map(|(name, value)| (Value::from(*name), value.clone())).collect();
        write!(out, "{}\n{}", if index == 0 { "" } else { "," }, serde_json::to_string(&own)?)?;
    }
    writeln!(out, "\n]}}")
}
