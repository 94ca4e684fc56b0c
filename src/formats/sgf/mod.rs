//! SGF, as Little Golem, NCTU's programs and Gomoku programs write it.

mod points;
mod read;
mod syntax;
mod write;

use std::{ops::Range, sync::Arc};

pub(super) use read::fields;
pub(super) use syntax::text_property;
pub use write::sgf;

use super::fields::Problem;
use super::limits::{FILE_BYTES, SGF_DEPTH};
use super::record::{Body, Record, Source};
use syntax::{Token, tokens};

/// The root properties that are fields of a puzzle.
const NOTES: [(&str, &str); 4] = [("GN", "title"), ("AN", "author"), ("SO", "source"), ("C", "comment")];
/// The root properties that are entries of its `meta`.
const FACTS: [(&str, &str); 6] =
    [("PB", "black"), ("PW", "white"), ("EV", "event"), ("DT", "date"), ("PC", "place"), ("RE", "result")];
/// Our own root property: a JSON object of the fields that SGF has no place for.
const FIELDS: &str = "XF";
/// The entry of `meta` that keeps a record which has more in it than a puzzle can hold.
const KEPT: &str = "sgf";

/// A run of nodes with no fork in it. The lines of a game share the branches that they have in common.
#[derive(Debug)]
pub(super) struct Branch {
    parent: Option<Arc<Branch>>,
    span: Range<usize>,
    /// The bytes in it and in the branches before it.
    length: usize,
}

/// One way through a game's tree.
#[derive(Clone, Debug)]
pub(super) struct Line {
    last: Arc<Branch>,
    /// The number of its game and its own, if every variation is read.
    numbers: Option<(usize, usize)>,
}

/// Whether a game starts here.
pub(super) fn starts(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

/// A record for each game's main line, or for each of its variations.
pub(super) fn split(source: &Arc<Source>) -> Vec<Record> {
    let text = source.text.as_str();
    let next = |from: usize, starts: fn(&str) -> bool| {
        text[from..].match_indices('(').map(|(at, _)| from + at).find(|&at| starts(&text[at..]))
    };
    let (mut records, mut start, mut number, mut allowance) = (Vec::new(), next(0, starts), 0, FILE_BYTES);
    while let Some(from) = start {
        number += 1;
        let game = lines(source, from, &mut allowance).and_then(|(lines, end)| {
            start = next(end, starts);
            // Other text may stand between games, but properties there mean that a stray `)` cut the game short.
            match text[end..start.unwrap_or(text.len())].contains('[') {
                true => Err(Problem::new(Some(end), "bad SGF: the game goes on after the ) that ends it")),
                false => Ok((lines, end)),
            }
        });
        match game {
            Ok((lines, end)) => records.extend(lines.into_iter().zip(1..).map(|(last, line)| {
                let numbers = source.options.variations.then_some((number, line));
                let span = if numbers.is_some() { last.span.clone() } else { from..end };
                Record::new(source, span, Body::Sgf(Line { last, numbers }))
            })),
            Err(problem) => {
                start = next(problem.at.unwrap_or(from).max(from + 1), has_header);
                records.push(Record::failed(source, from..start.unwrap_or(text.len()), problem));
            }
        }
    }
    records
}

/// Whether a game starts here with a property that no variation has.
fn has_header(text: &str) -> bool {
    let first = text.get(1..).unwrap_or_default().trim_start().strip_prefix(';').map(str::trim_start);
    first.is_some_and(|first| ["FF[", "GM[", "SZ[", "CA["].iter().any(|name| first.starts_with(name)))
}

/// The last branch of each line that is wanted of the game that starts here, and where the game ends.
fn lines(source: &Source, start: usize, allowance: &mut usize) -> Result<(Vec<Arc<Branch>>, usize), Problem> {
    let (text, wants_all) = (source.text.as_str(), source.options.variations);
    let (mut lines, mut open) = (Vec::new(), Vec::<Arc<Branch>>::new());
    // Where the branch that is being read starts; none after a `)`.
    let mut from = None;
    for token in tokens(text, start..text.len()) {
        let (place, token) = token?;
        let fail = |cause: &str| Err(Problem::new(Some(place.start), cause));
        if !matches!(token, Token::Open | Token::Close) {
            match from {
                Some(_) => continue,
                None => return fail("bad SGF: a variation must start with ("),
            }
        }
        let ended = from.take().map(|from| {
            let (parent, span) = (open.last().cloned(), from..place.start);
            let length = span.len() + parent.as_ref().map_or(0, |parent| parent.length);
            open.push(Arc::new(Branch { parent, span, length }));
        });
        if matches!(token, Token::Open) {
            if !open.is_empty() && has_header(&text[place.start..]) {
                let end = text[..place.start].trim_end().len();
                return Err(Problem::new(
                    Some(end),
                    "bad SGF: the game has no closing ) before the next one starts",
                ));
            } else if open.len() >= SGF_DEPTH {
                return fail(&format!("variations are nested more than {SGF_DEPTH} deep"));
            }
            from = Some(place.end);
            continue;
        }
        if let Some(leaf) = open.pop().filter(|_| ended.is_some() && (wants_all || lines.is_empty())) {
            let Some(left) = allowance.checked_sub(leaf.length) else {
                return fail(&format!(
                    "written out in full, the variations are over {} MB",
                    FILE_BYTES >> 20
                ));
            };
            *allowance = left;
            lines.push(leaf);
        }
        if open.is_empty() {
            return Ok((lines, place.end));
        }
    }
    Err(Problem::new(Some(text.trim_end().len()), "bad SGF: the file ends before the game's closing )"))
}
