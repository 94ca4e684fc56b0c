//! One puzzle or game of a file, cut out but not yet parsed.

use std::sync::{Arc, OnceLock};
use std::{fmt, ops::Range};

use serde::Serialize;

use super::fields::{Fields, Problem};
use super::{ReadOptions, json, puzzle, sgf, yaml};
use crate::puzzle::Puzzle;

/// A file's text.
#[derive(Debug)]
pub(super) struct Source {
    pub name: String,
    pub text: String,
    pub options: ReadOptions,
    /// Whether the text was made from a binary file, so that its lines mean nothing to the user.
    pub is_translated: bool,
    /// Where each line ends; worked out for the first error.
    pub line_ends: OnceLock<Vec<usize>>,
}

impl Source {
    pub fn new(name: &str, text: String, options: ReadOptions) -> Self {
        Self { name: name.to_owned(), text, options, is_translated: false, line_ends: OnceLock::new() }
    }

    /// Where a piece of the text starts, if it is one. Parsers lend out what they need not unescape.
    pub fn offset_of(&self, piece: &str) -> Option<usize> {
        self.text.substr_range(piece).map(|range| range.start)
    }

    fn line_at(&self, offset: usize) -> usize {
        let ends = self.line_ends.get_or_init(|| self.text.match_indices('\n').map(|(end, _)| end).collect());
        ends.partition_point(|&end| end < offset) + 1
    }
}

/// Why a puzzle cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
pub struct InputError {
    /// The puzzle's id, or its number in the file; none if the fault is in no one puzzle.
    pub id: Option<String>,
    /// The file's name.
    pub file: String,
    /// The line, from 1.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.file)?;
        self.line.iter().try_for_each(|line| write!(f, ":{line}"))?;
        self.id.iter().try_for_each(|id| write!(f, ": puzzle {id}"))?;
        write!(f, ": {}", self.cause)
    }
}

/// What is left to do to get a record's fields.
#[derive(Clone, Debug)]
pub(super) enum Body {
    /// Parse its text as a YAML list of one item.
    YamlItem,
    /// Parse its text as a JSON object.
    JsonObject,
    /// Read this line of its SGF tree.
    Sgf(sgf::Line),
    /// Nothing.
    Parsed(Box<Fields>),
    /// There are none: this part of the file cannot be read.
    Broken(Box<Problem>),
}

/// One puzzle or game of a file.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) source: Arc<Source>,
    pub(super) span: Range<usize>,
    /// Its place in the file, from 1.
    pub(super) number: usize,
    pub(super) defaults: Option<Arc<Fields>>,
    pub(super) body: Body,
}

impl Record {
    pub(super) fn new(source: &Arc<Source>, span: Range<usize>, body: Body) -> Self {
        Self { source: Arc::clone(source), span, number: 1, defaults: None, body }
    }

    pub(super) fn broken(source: &Arc<Source>, at: Option<usize>, cause: impl ToString) -> Self {
        Self::new(source, 0..source.text.len(), Body::Broken(Box::new(Problem::new(at, cause))))
    }

    /// A record that has its place among the others, but cannot be read.
    pub(super) fn failed(source: &Arc<Source>, span: Range<usize>, problem: Problem) -> Self {
        Self::new(
            source,
            span,
            Body::Parsed(Box::new(Fields { problem: Some(problem), ..Fields::default() })),
        )
    }

    /// A record that stands for a file which could not be opened.
    pub fn unreadable(name: &str, cause: impl ToString) -> Self {
        Self::broken(&Arc::new(Source::new(name, String::new(), ReadOptions::default())), None, cause)
    }

    /// The name of its file.
    pub fn file(&self) -> &str {
        &self.source.name
    }

    /// Its text in the file, or the text around it where the file could not be cut finer.
    pub fn text(&self) -> &str {
        &self.source.text[self.span.clone()]
    }

    /// The record as a position to play on from.
    pub fn puzzle(&self) -> Result<Puzzle, InputError> {
        self.parse(puzzle::build_unfinished)
    }

    /// The record as a game, which may have ended.
    pub fn game(&self) -> Result<Puzzle, InputError> {
        self.parse(puzzle::build)
    }

    fn parse(&self, build: fn(&puzzle::Draft) -> Result<Puzzle, Problem>) -> Result<Puzzle, InputError> {
        let parsed;
        let fields = match &self.body {
            Body::Broken(problem) => return Err(self.error(None, problem.at, &problem.cause)),
            Body::Parsed(fields) => fields,
            Body::Sgf(line) => {
                parsed = sgf::fields(&self.source, self.span.clone(), line);
                &parsed
            }
            Body::YamlItem | Body::JsonObject => {
                let parse = if matches!(self.body, Body::YamlItem) { yaml::item } else { json::object };
                parsed = parse(&self.source, self.span.clone());
                &parsed
            }
        };
        let id = fields.id().unwrap_or_else(|| self.number.to_string());
        let draft = puzzle::Draft {
            id: &id,
            fields,
            defaults: self.defaults.as_deref(),
            options: self.source.options,
        };
        build(&draft).map_err(|problem| {
            let at = problem.at.or(fields.start()).unwrap_or(self.span.start);
            self.error(Some(id.clone()), Some(at), &problem.cause)
        })
    }

    fn error(&self, id: Option<String>, at: Option<usize>, cause: &str) -> InputError {
        let line = at.filter(|_| !self.source.is_translated).map(|offset| self.source.line_at(offset));
        InputError { id, file: self.source.name.clone(), line, cause: cause.to_owned() }
    }
}
