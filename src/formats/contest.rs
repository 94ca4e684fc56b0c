//! Records of the Chinese computer games contest: `{[C6][black][white][result][date][event];B(J,10);W(I,11)}`.

use std::sync::Arc;

use serde_yaml::Mapping;

use super::fields::{Fields, Problem};
use super::moves::Move;
use super::record::{Body, Record, Source};
use super::transcript::{self, Transcript};
use crate::game::{Color, Game, Point};

/// What a full header gives after the game's code.
const HEADER: [&str; 5] = ["black", "white", "result", "date", "event"];

/// Whether a record starts here.
pub(super) fn starts(text: &str) -> bool {
    text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('['))
}

pub(super) fn split(source: &Arc<Source>) -> Vec<Record> {
    let text = source.text.as_str();
    let starts: Vec<usize> =
        text.match_indices('{').map(|(at, _)| at).filter(|&at| starts(&text[at..])).collect();
    let record = |(&start, &end): (&usize, &usize)| {
        let mut fields = Fields::default();
        match read(source, &text[start + 1..end], &mut fields) {
            Ok(()) => Record::new(source, start..end, Body::Parsed(Box::new(fields))),
            Err(problem) => Record::failed(source, start..end, problem),
        }
    };
    starts.iter().zip(starts.iter().skip(1).chain([&text.len()])).map(record).collect()
}

/// The text in the brackets that a text starts with, and what follows them.
fn bracketed(text: &str) -> Option<(&str, &str)> {
    text.trim_start().strip_prefix('[')?.split_once(']')
}

/// The move that a text starts with, and what follows it.
fn stone(text: &str) -> Option<(Color, Point, &str)> {
    let (color, rest) = text.split_once(['(', '（'])?;
    let color = Color::ALL.into_iter().find(|side| color.trim().eq_ignore_ascii_case(&side.name()[..1]))?;
    let (point, rest) = rest.split_once([')', '）'])?;
    let (column, row) = point.split_once([',', '，'])?;
    Some((color, format!("{}{}", column.trim(), row.trim()).parse().ok()?, rest))
}

fn read(source: &Source, mut rest: &str, fields: &mut Fields) -> Result<(), Problem> {
    let (start, mut header) = (source.offset_of(rest).unwrap_or_default(), Vec::new());
    while let Some((item, after)) = bracketed(rest) {
        header.push(item.trim());
        rest = after;
    }
    let (mut played, mut counts, mut marks) = (Transcript::default(), Vec::new(), Mapping::new());
    loop {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, ';' | '；'));
        let at = source.offset_of(rest).unwrap_or_default();
        if rest.starts_with('}') {
            break;
        } else if rest.is_empty() {
            return Err(Problem::new(None, "the record has no closing }"));
        }
        let (color, point, after) = stone(rest).ok_or_else(|| {
            let found: String = rest.chars().take(12).take_while(|&c| c != ';').collect();
            Problem::new(Some(at), format!("expected a move such as B(J,10), and found {found:?}"))
        })?;
        played.push(at, color, vec![Move::Point(point)]);
        counts.push((color, 1));
        let mark =
            after.trim_start().split_at_checked(4).filter(|(word, _)| word.eq_ignore_ascii_case("mark"));
        let mark = mark.and_then(|(_, value)| bracketed(value));
        marks.extend(mark.map(|(value, _)| (point.to_string().into(), value.into())));
        rest = mark.map_or(after, |(_, after)| after);
    }

    let named = header.first().is_some_and(|code| code.eq_ignore_ascii_case("C6")).then_some(Game::CONNECT6);
    let game = named.or_else(|| transcript::game_of(counts.into_iter(), source.options.game));
    let game = game.ok_or_else(transcript::ambiguous)?;
    let mut meta: Mapping = match header.get(1..).unwrap_or_default() {
        items if items.len() == HEADER.len() => {
            let filled = HEADER.into_iter().zip(items).filter(|(_, item)| !item.is_empty());
            filled.map(|(name, &item)| (name.into(), item.into())).collect()
        }
        [] => Mapping::new(),
        items => Mapping::from_iter([("header".into(), items.into())]),
    };
    meta.extend((!marks.is_empty()).then(|| ("marks".into(), marks.into())));
    fields.add("game", Some(start), game.to_string().into());
    fields.add("meta", Some(start), meta.into());
    transcript::credit(fields, source);
    played.write_game(game, fields, start)
}
