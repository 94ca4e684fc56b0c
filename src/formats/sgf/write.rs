//! A puzzle as an SGF game, with its variations as the tree.

use std::fmt::Write;

use serde_yaml::{Mapping, Value};

use super::points::Letters;
use super::syntax::{is_unsafe, text_property};
use super::{FACTS, FIELDS, KEPT, NOTES};
use crate::formats::{Entry, ReadOptions, read};
use crate::game::{Color, Turn, Variant};
use crate::puzzle::{Notation, Puzzle};

/// The fields that the nodes and the standard properties hold.
const IN_TREE: [&str; 8] = ["game", "size", "black", "white", "moves", "board", "to_move", "solution"];

/// A puzzle as one SGF game, which [`read`] takes back. Several in a row are a collection.
///
/// The main line is the stated solution, and `variations` are further lines from the puzzle's position. A puzzle
/// that came from an SGF file with a tree of its own keeps that tree instead.
///
/// # Errors
/// If a key in `meta` is a list or a map.
pub fn sgf(puzzle: &Puzzle, variations: &[Vec<Turn>]) -> serde_json::Result<String> {
    let fields: Mapping = Entry::from(puzzle).into();
    if let Some(text) = as_it_came(puzzle, fields.clone()) {
        return Ok(text);
    }
    let (position, game) = (&puzzle.position, puzzle.position.game());
    let is_connect6 = game.variant() == Variant::Connect6;
    let letters = if is_connect6 { Letters::FromBottom } else { Letters::FromTop };
    let size = match (game.size().width(), game.size().height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let mut own = fields;
    own.retain(|name, _| !IN_TREE.iter().any(|held| name == held));
    let (form, moves): (Value, &[Turn]) = match &puzzle.notation {
        Notation::Moves(moves) => (moves.len().into(), moves),
        Notation::Stones => ("stones".into(), &[]),
        Notation::Board => ("board".into(), &[]),
    };
    own.extend([("position".into(), form), ("stated".into(), puzzle.solution.len().into())]);
    let (kind, version) = (if is_connect6 { 511 } else { 4 }, env!("CARGO_PKG_VERSION"));
    let header =
        format!("(;FF[4]GM[{kind}]CA[UTF-8]AP[sixfold:{version}]SZ[{size}]RU[{game}]{}", notes(own)?);

    let mut tree = Tree { text: header, letters, puzzle };
    if !matches!(puzzle.notation, Notation::Moves(_)) {
        for color in Color::ALL.into_iter().filter(|&color| position.stones(color).next().is_some()) {
            let values =
                position.stones(color).map(|point| format!("[{}]", letters.name(point, game.size())));
            tree.text += &format!("\nA{}{}", initial(color), values.collect::<String>());
        }
        tree.text += &format!("PL[{}]", initial(position.to_move()));
    }
    tree.text.push('\n');
    moves.iter().zip(Color::ALL.into_iter().cycle()).for_each(|(turn, color)| tree.turn(turn, color));
    let lines = [&puzzle.solution].into_iter().chain(variations).map(Vec::as_slice).collect();
    tree.lines(lines, position.to_move());
    Ok(tree.text + ")\n")
}

/// The record that the puzzle was read from, if it still says the same.
fn as_it_came(puzzle: &Puzzle, mut own: Mapping) -> Option<String> {
    let kept = own.get_mut("meta")?.as_mapping_mut()?.shift_remove(KEPT)?;
    let (opening, rest) = kept.as_str()?.split_once(';')?;
    own.retain(|name, _| name == "game" || !IN_TREE.iter().any(|held| name == held));
    let text = format!("{opening};CA[UTF-8]{}{rest}\n", notes(own).ok()?);
    let records = read("kept.sgf", text.as_bytes(), ReadOptions::default());
    matches!(&records[..], [record] if record.game().as_ref() == Ok(puzzle)).then_some(text)
}

/// Root properties for these fields: a standard one where there is one, and ours for what that cannot hold.
fn notes(mut own: Mapping) -> serde_json::Result<String> {
    let mut text = String::new();
    let mut take = |fields: &mut Mapping, names: &[(&str, &str)]| {
        for &(name, field) in names {
            let Some(value) = fields.get(field).and_then(Value::as_str) else { continue };
            text += &text_property(name, value);
            if !value.contains(is_unsafe) && !["", "null"].contains(&value) {
                fields.shift_remove(field);
            }
        }
    };
    take(&mut own, &NOTES);
    own.get_mut("meta").and_then(Value::as_mapping_mut).into_iter().for_each(|meta| take(meta, &FACTS));
    own.retain(|_, value| !value.as_mapping().is_some_and(Mapping::is_empty));
    let escape = |c: char| if is_unsafe(c) { format!("\\u{:04x}", u32::from(c)) } else { c.to_string() };
    Ok(text + &text_property(FIELDS, &serde_json::to_string(&own)?.chars().map(escape).collect::<String>()))
}

fn initial(color: Color) -> char {
    ['B', 'W'][color as usize]
}

struct Tree<'a> {
    text: String,
    letters: Letters,
    puzzle: &'a Puzzle,
}

impl Tree<'_> {
    /// A node for each stone.
    fn turn(&mut self, turn: &Turn, color: Color) {
        let names = turn.iter().map(|&point| self.letters.name(point, self.puzzle.position.game().size()));
        for name in names.chain(turn.is_empty().then(String::new)) {
            let _ = write!(self.text, ";{}[{name}]", initial(color));
        }
    }

    /// Lines from one position, sharing the turns that they start with.
    fn lines(&mut self, mut lines: Vec<&[Turn]>, mut color: Color) {
        loop {
            let mut forks: Vec<(&Turn, Vec<&[Turn]>)> = Vec::new();
            for (turn, rest) in lines.iter().filter_map(|line| line.split_first()) {
                match forks.iter_mut().find(|fork| fork.0 == turn) {
                    Some(fork) => fork.1.push(rest),
                    None => forks.push((turn, vec![rest])),
                }
            }
            if let [(turn, rest)] = &mut forks[..] {
                self.turn(turn, color);
                (lines, color) = (std::mem::take(rest), !color);
                continue;
            }
            for (turn, rest) in forks {
                self.text += "\n(";
                self.turn(turn, color);
                self.lines(rest, !color);
                self.text.push(')');
            }
            return;
        }
    }
}
