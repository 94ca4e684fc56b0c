//! Files, and many puzzles at once.

use std::path::PathBuf;
use std::{io, num::NonZeroUsize, thread};

use pyo3::prelude::*;
use sixfold::book::{Book, Booked};
use sixfold::formats::{self, Entry, InputError, ReadOptions, Record};
use sixfold::game::Attack;
use sixfold::puzzle::{self, Checks, Duplicates, Event, Find, Fingerprint, Grade, Miner, Puzzle, Report};
use sixfold::puzzle::{Selection, SolveOptions};
use sixfold::search::{Budget, Solver};

use crate::answer::Answer;
use crate::position::{Position, record};
use crate::solver::{check_book, goal, limits, open_book, options};
use crate::{from_json, invalid, parse, to_json};

/// A puzzle's fields, read by `Record::puzzle` or `Record::game`.
pub fn load(json: &str, build: fn(&Record) -> Result<Puzzle, InputError>) -> PyResult<Puzzle> {
    build(&record(json)?)
        .map_err(|error| invalid(format!("puzzle {}: {}", error.id.unwrap_or_default(), error.cause)))
}

fn collection(puzzles: &[Puzzle]) -> PyResult<String> {
    let mut json = Vec::new();
    formats::write_json(&puzzles.iter().map(Entry::from).collect::<Vec<_>>(), &mut json)?;
    String::from_utf8(json).map_err(invalid)
}

/// A file's puzzles or games as a collection, and the errors of those that cannot be read.
#[pyfunction]
pub fn read(
    py: Python,
    name: &str,
    data: &[u8],
    game: Option<&str>,
    size: Option<&str>,
) -> PyResult<(String, Vec<String>)> {
    let options = ReadOptions {
        game: game.map(parse).transpose()?,
        size: size.map(parse).transpose()?,
        ..ReadOptions::default()
    };
    py.detach(|| {
        let (mut puzzles, mut errors) = (Vec::new(), Vec::new());
        for record in formats::read(name, data, options) {
            match record.game() {
                Ok(puzzle) => puzzles.push(puzzle),
                Err(error) => errors.push(error.to_string()),
            }
        }
        Ok((collection(&puzzles)?, errors))
    })
}

/// The reports of a whole collection, with each later copy of a puzzle marked.
#[pyfunction]
pub fn mark_duplicates(puzzles: Vec<String>, reports: Vec<String>) -> PyResult<Vec<String>> {
    let mut duplicates = Duplicates::default();
    let mark = |(puzzle, report): (&String, &String)| {
        let (puzzle, mut report) = (load(puzzle, Record::puzzle)?, from_json::<Report>(report)?);
        duplicates.check(Fingerprint::new(&puzzle.position, puzzle.attacker), &mut report);
        to_json(&report)
    };
    puzzles.iter().zip(&reports).map(mark).collect()
}

/// The collection that is kept from the finds of many games, each with its score.
#[pyfunction]
pub fn select(finds: Vec<(String, u32)>, count: Option<usize>) -> PyResult<String> {
    let mut selection = Selection::default();
    for (json, score) in finds {
        let puzzle = load(&json, Record::puzzle)?;
        let themes = puzzle.notes.tags.iter().filter_map(|tag| tag.parse().ok()).collect();
        selection.offer(Find::new(puzzle, Grade { score, themes }));
    }
    collection(&selection.graded(count.unwrap_or(usize::MAX)))
}

/// Threads, memory and limits for many puzzles.
#[pyclass(frozen, module = "sixfold._native")]
pub struct Batch {
    batch: puzzle::Batch,
    book: Option<Book>,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(
        time: Option<f64>,
        nodes: Option<u64>,
        threads: Option<usize>,
        memory_mb: usize,
        book: Option<PathBuf>,
    ) -> PyResult<Self> {
        let threads = threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let batch =
            puzzle::Batch { options: options(memory_mb, threads), limits: limits(time, nodes, None)? };
        Ok(Self { batch, book: open_book(book)? })
    }

    fn solve(
        &self,
        py: Python,
        items: Vec<Bound<PyAny>>,
        attack: Option<&str>,
        first: bool,
    ) -> PyResult<Vec<Answer>> {
        let attack: Option<Attack> = attack.map(parse).transpose()?;
        let task = |item: &Bound<PyAny>| {
            let puzzle = match item.cast::<Position>().map(|position| &position.get().0) {
                Ok(position) if position.is_over() => return Err(invalid("the game is over")),
                Ok(position) => Puzzle { attack: Some(Attack::Vcf), ..Puzzle::new("", position.clone()) },
                Err(_) => load(item.extract()?, Record::puzzle)?,
            };
            Ok(Puzzle { attack: attack.or(puzzle.attack), ..puzzle })
        };
        let puzzles: Vec<Puzzle> = items.iter().map(task).collect::<PyResult<_>>()?;
        let options = SolveOptions { goal: goal(first), draws: false };
        self.run(py, &puzzles, |puzzle, solver, budget| {
            Answer(puzzle::solve(puzzle, options, &mut Booked::new(solver, self.book.as_ref()), budget))
        })
    }

    fn validate(
        &self,
        py: Python,
        puzzles: Vec<String>,
        all_keys: bool,
        unique_line: bool,
    ) -> PyResult<Vec<String>> {
        let puzzles: Vec<Puzzle> =
            puzzles.iter().map(|json| load(json, Record::puzzle)).collect::<PyResult<_>>()?;
        let checks = Checks { all_keys, unique_line, details: true, tries: false };
        let reports = self.run(py, &puzzles, |puzzle, solver, budget| {
            puzzle::validate(puzzle, checks, &mut Booked::new(solver, self.book.as_ref()), budget)
        })?;
        reports.iter().map(to_json).collect()
    }

    /// Each find as a collection of one, with its score.
    fn mine(
        &self,
        py: Python,
        games: Vec<String>,
        attack: &str,
        turns: (u32, u32),
        themes: Vec<String>,
        unique_line: bool,
    ) -> PyResult<Vec<(String, u32)>> {
        let games: Vec<Puzzle> =
            games.iter().map(|json| load(json, Record::game)).collect::<PyResult<_>>()?;
        let themes = themes.iter().map(|theme| parse(theme)).collect::<PyResult<_>>()?;
        let limits = self.batch.limits.clone();
        let miner = Miner { attack: parse(attack)?, turns: turns.0..=turns.1, themes, unique_line, limits };
        let finds = self.run(py, &games, |game, solver, _| {
            // Threads that share one search would make the output depend on their timing.
            solver.set_threads(1);
            miner.mine(game, solver)
        })?;
        finds.into_iter().flatten().map(|find| Ok((collection(&[find.puzzle])?, find.grade.score))).collect()
    }
}

impl Batch {
    /// Runs the jobs without the interpreter lock, until they are done or a signal's handler raises an exception.
    fn run<R: Send>(
        &self,
        py: Python,
        jobs: &[Puzzle],
        work: impl Fn(&Puzzle, &mut Solver, &Budget) -> R + Send + Sync,
    ) -> PyResult<Vec<R>> {
        let mut results = Vec::with_capacity(jobs.len());
        let sink = |event: Event<R>| {
            match event {
                Event::Done(result) => results.push(result),
                Event::Tick(_) => Python::attach(|py| py.check_signals()).map_err(io::Error::other)?,
            }
            Ok(())
        };
        py.detach(|| self.batch.run(jobs, work, sink))?;
        check_book(self.book.as_ref()).map(|()| results)
    }
}
