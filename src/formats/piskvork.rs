//! Piskvork's `.psq` files, which Gomocup publishes: a header, a line of `x,y,ms` for each move, and the players.

use std::sync::Arc;

use serde_yaml::Mapping;

use super::fields::{Fields, Problem};
use super::record::{Body, Record, Source};
use super::transcript;
use crate::game::{Point, Size};

const MAGIC: &str = "Piskvorky";

/// Whether a record starts here.
pub(super) fn starts(text: &str) -> bool {
    text.get(..MAGIC.len()).is_some_and(|word| word.eq_ignore_ascii_case(MAGIC))
}

/// A record for each header, since files are sometimes joined.
pub(super) fn split(source: &Arc<Source>) -> Vec<Record> {
    let lines: Vec<&str> = source.text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let record = |lines: &[&str]| {
        let (place, last) = (|line| source.offset_of(line).unwrap_or_default(), lines[lines.len() - 1]);
        let span = place(lines[0])..place(last) + last.len();
        match read(source, lines[0], &lines[1..]) {
            Ok(fields) => Record::new(source, span, Body::Parsed(Box::new(fields))),
            Err(problem) => Record::failed(source, span, problem),
        }
    };
    lines.chunk_by(|_, next| !starts(next)).filter(|lines| starts(lines[0])).map(record).collect()
}

fn read(source: &Source, header: &str, lines: &[&str]) -> Result<Fields, Problem> {
    let at = source.offset_of(header);
    let items: Vec<&str> = header[MAGIC.len()..].split(',').map(str::trim).collect();
    let size = items[0].parse::<Size>().map_err(|error| Problem::new(at, error))?;
    // The file is the same under each of the rules that Piskvork plays.
    let game = source.options.game.ok_or_else(transcript::ambiguous)?.with_size(size);

    // A damaged move must not pass for a player's name, and so end the game early.
    let is_move = |line: &&str| line.contains(',') && line.bytes().filter(u8::is_ascii_digit).count() > 1;
    let (moves, names) = lines.split_at(lines.iter().rposition(is_move).map_or(0, |last| last + 1));
    let point = |line: &&str| {
        let mut numbers = line.split(',').map(|number| number.trim().parse::<usize>().ok()?.checked_sub(1));
        match numbers.next().flatten().zip(numbers.next().flatten()) {
            // Rows count from the top.
            Some((x, y)) if x < size.width() && y < size.height() => {
                Ok(Point::new(x, size.height() - 1 - y).to_string())
            }
            _ => Err(Problem::new(source.offset_of(line), format!("{line:?} is no x,y of the {size} board"))),
        }
    };
    let mut fields = Fields::default();
    fields.add("moves", at, moves.iter().map(point).collect::<Result<Vec<_>, _>>()?.join(" ").into());
    transcript::name_game(&mut fields, game);
    if let [first, second, ..] = *names {
        // The header's last number says which of them began.
        let (black, white) = if items.get(2) == Some(&"1") { (second, first) } else { (first, second) };
        let players = [("black", black), ("white", white)].map(|(side, name)| (side.into(), name.into()));
        fields.add("meta", at, Mapping::from_iter(players).into());
    }
    transcript::credit(&mut fields, source);
    Ok(fields)
}
