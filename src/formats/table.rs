//! Games as rows: CSV tables with a `moves` column, and files with one move list a line.

use std::{ops::Range, sync::Arc};

use super::fields::{Fields, known};
use super::record::{Body, Record, Source};
use super::{ReadOptions, TITLE_LINES, moves, transcript};
use crate::game::Game;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A record of these fields, credited to its file unless they give a source.
pub(super) fn game<'a>(
    source: &Arc<Source>,
    span: Range<usize>,
    cells: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Record {
    let mut fields = Fields::default();
    cells.into_iter().for_each(|(name, text)| fields.add(name, Some(span.start), text.into()));
    transcript::credit(&mut fields, source);
    Record::new(source, span, Body::Parsed(Box::new(fields)))
}

/// Gives the rows that name no game the one that most of them show, or else the error that there is none.
pub(super) fn settle_game(records: &mut [Record], options: ReadOptions) {
    let mut unnamed: Vec<&mut Fields> = (records.iter_mut())
        .filter_map(
            |record| if let Body::Parsed(fields) = &mut record.body { Some(&mut **fields) } else { None },
        )
        .filter(|fields| {
            options.game.is_none() && fields.get("game").is_none() && fields.get("moves").is_some()
        })
        .collect();
    let shown = |fields: &Fields| moves::game_by_opening(fields.get("moves")?.value.as_str()?);
    let is_usual = |game: &Game| {
        2 * unnamed.iter().filter(|fields| shown(fields) == Some(*game)).count() >= unnamed.len()
    };
    let game = Game::NAMED.into_iter().find(is_usual);
    for fields in &mut unnamed {
        match game {
            Some(game) => fields.add("game", None, game.to_string().into()),
            None => fields.fail(None, transcript::ambiguous().cause),
        }
    }
}

/// The header row's offset and delimiter.
fn header(text: &str) -> Option<(usize, char)> {
    let names_moves = |cell: &str| known(cell.trim().trim_matches('"')) == Some("moves");
    let mut at = 0;
    for line in text.split_inclusive('\n').take(TITLE_LINES) {
        if let Some(delimiter) =
            DELIMITERS.into_iter().find(|&delimiter| line.split(delimiter).any(names_moves))
        {
            return Some((at, delimiter));
        }
        at += line.len();
    }
    None
}

/// Whether the text starts as a table of games does. Unless it `is_csv`, its titles must not look like YAML.
pub(super) fn has_header(text: &str, is_csv: bool) -> bool {
    let is_yaml = |titles: &str| titles.contains(':') || text.trim_start().starts_with(['{', '[', '#', '-']);
    header(text).is_some_and(|(at, _)| is_csv || !is_yaml(&text[..at]))
}

/// Whether each quote of a row is closed, at the end of a cell.
fn quotes_pair_up(row: &str, delimiter: char) -> bool {
    let ends_cell = |after: &str| {
        after.trim_start_matches(' ').chars().next().is_none_or(|c| c == delimiter || c == '\n')
    };
    row.matches('"').count().is_multiple_of(2) && row.split('"').skip(2).step_by(2).all(ends_cell)
}

/// A record for each row. Columns other than the moves, id, game, size and credits are passed over.
pub(super) fn split_csv(source: &Arc<Source>) -> Vec<Record> {
    let Some((start, delimiter)) = header(&source.text) else {
        return vec![Record::broken(source, Some(0), "no row names a `moves` column")];
    };
    let text = source.text.as_str();
    let rows_from = |at: usize| {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(delimiter as u8).has_headers(false).flexible(true).trim(csv::Trim::All);
        (at, builder.from_reader(&text.as_bytes()[at..]))
    };
    let column = |name: &str| match known(name) {
        None if name.to_ascii_lowercase().replace([' ', '-'], "_") == "game_id" => Some("id"),
        name => {
            name.filter(|name| ["id", "moves", "game", "size", "title", "author", "source"].contains(name))
        }
    };
    let (mut start, mut reader) = rows_from(start);
    let columns: Vec<_> =
        reader.records().take(1).flatten().flat_map(|row| Vec::from_iter(row.iter().map(column))).collect();
    let (mut records, mut row) = (Vec::new(), csv::StringRecord::new());
    let mut end = start + reader.position().byte() as usize;
    // Reading text from memory, with rows of any length, cannot fail.
    while reader.read_record(&mut row).unwrap_or(false) {
        let from = text.len() - text[end..].trim_start_matches('\n').len();
        end = start + reader.position().byte() as usize;
        let mut damage = None;
        if let Some(length) = text[from..end].trim_end().find('\n')
            && (row.len() != columns.len() || !quotes_pair_up(&text[from..end], delimiter))
        {
            // The quote has swallowed the rows below, so they are read again.
            end = from + length + 1;
            (start, reader) = rows_from(end);
            damage = Some("the row has a quote that is not closed");
        } else if row.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
            damage = Some("the row has more cells than the header; put its moves in quotes");
        } else if row.iter().all(str::is_empty) {
            continue;
        }
        let cells = columns.iter().zip(&row).filter_map(|(&name, cell)| name.zip(Some(cell)));
        let is_sound = |cell: &str| !cell.is_empty() && (damage.is_none() || !cell.contains('\n'));
        let mut record = game(source, from..end, cells.filter(|(_, cell)| is_sound(cell)));
        if let (Some(cause), Body::Parsed(fields)) = (damage, &mut record.body) {
            fields.fail(None, cause);
        }
        records.push(record);
    }
    settle_game(&mut records, source.options);
    records
}

fn game_lines(text: &str) -> impl Iterator<Item = &str> {
    let mut lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')).peekable();
    // A title has words, so that a first game with a slip in it is not taken for one.
    let is_word = |word: &str| {
        word.chars().count() > 2
            && word.chars().all(char::is_alphabetic)
            && !word.eq_ignore_ascii_case("pass")
    };
    lines.next_if(|line| {
        !line.contains(':') && line.split_whitespace().any(is_word) && !moves::starts_with_move(line)
    });
    lines
}

/// Whether the text starts with a line of moves, perhaps under a title.
pub(super) fn is_move_list(text: &str) -> bool {
    game_lines(text).next().is_some_and(|line| !line.contains(':') && moves::starts_with_move(line))
}

/// A record for each line.
pub(super) fn split_lines(source: &Arc<Source>) -> Vec<Record> {
    let record = |line: &str| {
        let start = source.offset_of(line).unwrap_or_default();
        game(source, start..start + line.len(), [("moves", line)])
    };
    let mut records: Vec<Record> = game_lines(&source.text).map(record).collect();
    settle_game(&mut records, source.options);
    records
}
