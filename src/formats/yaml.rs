//! YAML puzzle files.
//!
//! The parser holds a whole document in memory, at some forty times its size, and stops at its first error. So a
//! collection in the usual block layout is cut at its `- ` lines, and each puzzle is parsed alone. Any other
//! layout, or one with anchors, is parsed whole.

use std::{ops::Range, sync::Arc};

use serde::de::DeserializeSeed;

use super::fields::{Fields, Problem, Reader};
use super::limits;
use super::record::{Body, Record, Source};

pub(super) fn split(source: &Arc<Source>) -> Vec<Record> {
    documents(&source.text)
        .flat_map(|span| cut(source, span.clone()).unwrap_or_else(|| whole(source, span)))
        .collect()
}

/// The fields of the one item in a list.
pub(super) fn item(source: &Source, span: Range<usize>) -> Fields {
    let (list, error) = parse(source, span);
    let mut fields = list.puzzles.into_iter().flatten().next().unwrap_or_default();
    fields.problem = error.or(fields.problem);
    fields
}

/// Each line that is not blank or a comment, with its offset.
fn lines(text: &str, span: Range<usize>) -> impl Iterator<Item = (usize, &str)> {
    let lines = text[span.clone()].split_inclusive('\n');
    let placed =
        lines.scan(span.start, |at, line| Some((std::mem::replace(at, *at + line.len()), line.trim_end())));
    placed.filter(|(_, line)| !line.is_empty() && !line.trim_start().starts_with('#'))
}

/// What follows an indicator such as `-`, if the text starts with it as a whole word.
fn after<'a>(text: &'a str, indicator: &str) -> Option<&'a str> {
    text.strip_prefix(indicator).filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t']))
}

/// The text between the `---` and `...` markers. YAML allows neither at the start of a line inside a document.
fn documents(text: &str) -> impl Iterator<Item = Range<usize>> {
    let markers =
        lines(text, 0..text.len()).filter_map(|(at, line)| match after(line, "---").or(after(line, "...")) {
            Some(_) => Some(at..at + 3),
            None => line.starts_with("%YAML").then(|| at..at + line.len()),
        });
    let spans = markers.chain(std::iter::once(text.len()..text.len()));
    spans.scan(0, |start, marker| Some(std::mem::replace(start, marker.end)..marker.start))
}

/// A document's records, if it is a block list of puzzles, alone or under `puzzles:`.
fn cut(source: &Arc<Source>, span: Range<usize>) -> Option<Vec<Record>> {
    let text = &source.text;
    let starts_word = |mark: char| {
        let document = &text[span.clone()];
        document.match_indices(mark).any(|(at, _)| !document[at + 1..].starts_with(char::is_whitespace))
    };
    if starts_word('&') && starts_word('*') {
        return None;
    }
    let mut lines = lines(text, span.clone()).peekable();
    let mut header = span.start..span.start;
    if after(lines.peek()?.1, "-").is_none() {
        let opens_list = |rest: &str| rest.is_empty() || rest.trim_start().starts_with('#');
        header.end = lines.find(|(_, line)| after(line, "puzzles:").is_some_and(opens_list))?.0;
    }
    let indent = |line: &str| line.bytes().take_while(|&byte| byte == b' ').count();
    let depth = indent(lines.peek().filter(|(_, line)| after(&line[indent(line)..], "-").is_some())?.1);
    let (mut starts, mut end) = (Vec::new(), span.end);
    for (at, line) in lines {
        if indent(line) == depth && after(&line[depth..], "-").is_some() {
            starts.push(at);
        } else if !line.starts_with([' ', '\t', ']', '}']) && line.contains(':') {
            end = at;
            break;
        }
    }

    let mut defaults = Fields::default();
    for part in [header, end..span.end] {
        let (fields, None) = parse(source, part) else { return None };
        if fields.puzzles.is_some() {
            return None;
        }
        fields.problem.into_iter().for_each(|problem| defaults.fail(problem.at, problem.cause));
        fields.list.into_iter().for_each(|field| defaults.add(field.name, field.at, field.value));
    }
    let defaults = Some(Arc::new(defaults.into_defaults()));
    let spans = starts.iter().zip(starts.iter().skip(1).chain([&end])).map(|(&start, &end)| start..end);
    Some(
        spans
            .map(|span| Record { defaults: defaults.clone(), ..Record::new(source, span, Body::YamlItem) })
            .collect(),
    )
}

fn whole(source: &Arc<Source>, span: Range<usize>) -> Vec<Record> {
    let (mut fields, error) = parse(source, span.clone());
    let record = |fields| Record::new(source, span.clone(), Body::Parsed(Box::new(fields)));
    match (fields.puzzles.take(), error) {
        // Defaults may stand after the error, so no puzzle of the document can be trusted.
        (Some(_), Some(error)) => vec![Record::new(source, span.clone(), Body::Broken(Box::new(error)))],
        (Some(puzzles), None) => {
            let defaults = Some(Arc::new(fields.into_defaults()));
            // Each puzzle's text runs from its first key to the next one's, where those can be placed.
            let (mut end, mut records) = (span.end, Vec::new());
            for fields in puzzles.into_iter().rev() {
                let start = fields.start().filter(|start| (span.start..end).contains(start)).unwrap_or(end);
                let span = start..std::mem::replace(&mut end, start);
                records.push(Record { defaults: defaults.clone(), span, ..record(fields) });
            }
            records.reverse();
            records
        }
        (None, None) if fields.list.is_empty() && fields.problem.is_none() => Vec::new(),
        (None, error) => vec![record(Fields { problem: error.or(fields.problem), ..fields })],
    }
}

/// The fields that could be read, and the error that stopped the parser.
fn parse(source: &Source, span: Range<usize>) -> (Fields, Option<Problem>) {
    let mut fields = Fields::default();
    if lines(&source.text, span.clone()).next().is_none() {
        return (fields, None);
    }
    let text = &source.text[span.clone()];
    if let Err((at, cause)) = limits::check_yaml(text) {
        return (fields, Some(Problem::new(Some(span.start + at), cause)));
    }
    let read = Reader { source, spelled: true, fields: &mut fields }
        .deserialize(serde_yaml::Deserializer::from_str(text));
    let error = read.err().map(|error| {
        let line = error.location().map_or(1, |location| location.line());
        let offset: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
        let at = span.start + offset.min(text.trim_end().len());
        Problem::new(Some(at), format!("bad YAML: {}", without_places(&error.to_string())))
    });
    (fields, error)
}

/// A parser's message without its lines and columns, which count from the start of the piece that it was given.
pub(super) fn without_places(message: &str) -> String {
    let mut parts = message.trim_start_matches(".[0].").split(" at line ");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |all, part| all + part.find(',').map_or("", |comma| &part[comma..]))
}
