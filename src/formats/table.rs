//! Games as rows: CSV tables with a `moves` column, and files with one move list a line.

use std::{ops::Range, path::Path, sync::Arc};

use super::fields::{Fields, known};
use super::moves;
use super::record::{Body, Record, Source};

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// How far down a header may stand, under title rows.
const HEADER_ROWS: usize = 10;

/// A record of these fields, credited to its file unless they give a source.
pub(super) fn game<'a>(
    source: &Arc<Source>,
    span: Range<usize>,
    cells: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Record {
    let mut fields = Fields::default();
    cells.into_iter().for_each(|(name, text)| fields.add(name, Some(span.start), text.into()));
    if fields.get("source").is_none() {
        let file = Path::new(&source.name).file_name().unwrap_or_default().to_string_lossy();
        fields.add("source", None, file.as_ref().into());
    }
    Record::new(source, span, Body::Parsed(Box::new(fields)))
}

/// The header row's offset and delimiter.
fn header(text: &str) -> Option<(usize, char)> {
    let names_moves = |cell: &str| known(cell.trim().trim_matches('"')) == Some("moves");
    let mut at = 0;
    for line in text.split_inclusive('\n').take(HEADER_ROWS) {
        if let Some(delimiter) =
            DELIMITERS.into_iter().find(|&delimiter| line.split(delimiter).any(names_moves))
        {
            return Some((at, delimiter));
        }
        at += line.len();
    }
    None
}

/// Whether the text starts as a table of games does.
pub(super) fn has_header(text: &str) -> bool {
    !text.trim_start().starts_with(['{', '[', '#', '-'])
        && header(text).is_some_and(|(at, _)| !text[..at].contains(':'))
}

/// A record for each row. Columns other than the moves, id, game, size and credits are passed over.
pub(super) fn split_csv(source: &Arc<Source>) -> Vec<Record> {
    let Some((start, delimiter)) = header(&source.text) else {
        return vec![Record::broken(source, Some(0), "no row names a `moves` column")];
    };
    let text = &source.text[start..];
    let mut builder = csv::ReaderBuilder::new();
    let mut reader =
        builder.delimiter(delimiter as u8).flexible(true).trim(csv::Trim::All).from_reader(text.as_bytes());
    let column = |name: &str| match known(name) {
        None if name.to_ascii_lowercase().replace([' ', '-'], "_") == "game_id" => Some("id"),
        name => {
            name.filter(|name| ["id", "moves", "game", "size", "title", "author", "source"].contains(name))
        }
    };
    let columns: Vec<_> = reader.headers().into_iter().flatten().map(column).collect();
    let (mut records, mut row) = (Vec::new(), csv::StringRecord::new());
    loop {
        let from = reader.position().byte() as usize;
        let read = reader.read_record(&mut row);
        let end = start + reader.position().byte() as usize;
        let span = (start + text.len() - text[from..].trim_start_matches('\n').len()).min(end)..end;
        let cells = columns.iter().zip(&row).filter_map(|(&name, cell)| name.zip(Some(cell)));
        let mut record = game(source, span.clone(), cells.filter(|(_, cell)| !cell.is_empty()));
        let surplus = row.iter().skip(columns.len()).any(|cell| !cell.is_empty());
        match (read, &mut record.body) {
            (Ok(false), _) => return records,
            (Err(error), _) => {
                return records
                    .into_iter()
                    .chain([Record::broken(source, Some(span.start), error)])
                    .collect();
            }
            _ if row.iter().all(str::is_empty) => continue,
            (_, Body::Parsed(fields)) if surplus => {
                fields.fail(None, "the row has more cells than the header; put its moves in quotes");
            }
            _ => {}
        }
        records.push(record);
    }
}

fn game_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Whether the text starts with a line of moves.
pub(super) fn is_move_list(text: &str) -> bool {
    game_lines(text).next().is_some_and(|line| !line.contains(':') && moves::starts_with_move(line))
}

/// A record for each line.
pub(super) fn split_lines(source: &Arc<Source>) -> Vec<Record> {
    let record = |line: &str| {
        let start = source.offset_of(line).unwrap_or_default();
        game(source, start..start + line.len(), [("moves", line)])
    };
    game_lines(&source.text).map(record).collect()
}
