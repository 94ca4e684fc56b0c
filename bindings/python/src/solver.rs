//! The long-lived solver.

// Each keyword argument of a Python method is a parameter here.
#![allow(clippy::too_many_arguments)]

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::{panic, thread, time::Duration};

use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use sixfold::book::{Book, Booked};
use sixfold::engine::{self, Follower, split::Job};
use sixfold::game::Attack;
use sixfold::oracle::Oracle;
use sixfold::puzzle;
use sixfold::search::{self, Budget, Goal, Limits, Options, Question};

use crate::answer::{Answer, Proof};
use crate::position::{self, Position, names};
use crate::{from_json, invalid, parse, to_json};

/// A search that takes more nodes than this goes on in another thread, so that this one can hear Ctrl-C.
const QUICK_NODES: u64 = 50_000;
const POLL: Duration = Duration::from_millis(50);
const STACK_BYTES: usize = 16 << 20;

/// A switch that stops searches from another thread.
#[pyclass(frozen, module = "sixfold")]
#[derive(Default)]
pub struct Cancel(search::Cancel);

#[pymethods]
impl Cancel {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    /// Stops every search that has this switch, now or later.
    fn cancel(&self) {
        self.0.cancel();
    }
}

pub fn limits(time: Option<f64>, nodes: Option<u64>, cancel: Option<&Cancel>) -> PyResult<Limits> {
    let time = time.filter(|&time| time != f64::INFINITY).map(Duration::try_from_secs_f64).transpose();
    let time = time.or(Err(invalid("time must be a number of seconds, from 0")))?;
    Ok(Limits { time, nodes, cancel: cancel.map(|cancel| cancel.0.clone()) })
}

pub fn options(memory_mb: usize, threads: usize) -> Options {
    Options { memory: memory_mb.saturating_mul(1 << 20), threads: threads.max(1) }
}

pub fn open_book(path: Option<PathBuf>) -> PyResult<Option<Book>> {
    path.map(|path| Book::open(&path)).transpose().map_err(|error| PyOSError::new_err(error.to_string()))
}

pub fn check_book(book: Option<&Book>) -> PyResult<()> {
    book.map_or(Ok(()), Book::status).map_err(|error| PyOSError::new_err(error.to_string()))
}

pub fn goal(first: bool) -> Goal {
    if first { Goal::First } else { Goal::Shortest }
}

/// Answers questions about positions of any game, and keeps what it learns for the next one.
///
/// Every search releases the interpreter lock. Threads that share a solver take turns.
#[pyclass(frozen, module = "sixfold")]
pub struct Solver {
    state: Mutex<(search::Solver, Follower)>,
    book: Option<Book>,
}

fn question<'a>(position: &'a Position, attack: &str, within: Option<u32>) -> PyResult<Question<'a>> {
    if position.0.is_over() {
        return Err(invalid("the game is over"));
    }
    Ok(Question { within, ..Question::new(&position.0, parse::<Attack>(attack)?) })
}

#[pymethods]
impl Solver {
    #[new]
    #[pyo3(signature = (*, memory_mb = 256, threads = 1, book = None))]
    fn new(memory_mb: usize, threads: usize, book: Option<PathBuf>) -> PyResult<Self> {
        let state = (search::Solver::new(options(memory_mb, threads)), Follower::default());
        Ok(Self { state: state.into(), book: open_book(book)? })
    }

    /// Does the side to move win? With `first`, the search stops at a win that may not be the shortest.
    #[pyo3(signature = (position, *, attack = "vcf", win_in = None, first = false, time = None, nodes = None, cancel = None))]
    fn solve(
        &self,
        py: Python,
        position: &Position,
        attack: &str,
        win_in: Option<u32>,
        first: bool,
        time: Option<f64>,
        nodes: Option<u64>,
        cancel: Option<&Cancel>,
    ) -> PyResult<Answer> {
        let question = question(position, attack, win_in)?;
        let ask =
            |oracle: &mut dyn Oracle, _: &mut _, budget: &_| oracle.solve(question, goal(first), budget);
        let (verdict, cost) = self.run(py, limits(time, nodes, cancel)?, ask)?;
        Ok(cost.answer(verdict, question.attack))
    }

    /// A proof that the side to move wins, unless none is found.
    #[pyo3(signature = (position, *, attack = "vcf", win_in = None, time = None, nodes = None, cancel = None))]
    fn prove(
        &self,
        py: Python,
        position: &Position,
        attack: &str,
        win_in: Option<u32>,
        time: Option<f64>,
        nodes: Option<u64>,
        cancel: Option<&Cancel>,
    ) -> PyResult<Option<Proof>> {
        let question = question(position, attack, win_in)?;
        let (proof, _) =
            self.run(py, limits(time, nodes, cancel)?, |oracle, _, budget| oracle.prove(question, budget))?;
        Ok(proof.ok().flatten().map(Proof))
    }

    /// A turn that wins by an attack up to `attack`, unless none is found.
    ///
    /// Call it on each of your turns: while the game goes on from a proof, it keeps to that with no more search.
    #[pyo3(signature = (position, *, attack = "vcf", time = None, nodes = None, cancel = None))]
    fn winning_turn(
        &self,
        py: Python,
        position: &Position,
        attack: &str,
        time: Option<f64>,
        nodes: Option<u64>,
        cancel: Option<&Cancel>,
    ) -> PyResult<Option<Vec<String>>> {
        let Question { position, attack, .. } = question(position, attack, None)?;
        let (won, _) = self.run(py, limits(time, nodes, cancel)?, |oracle, follower, budget| {
            follower.winning_turn(oracle, position, attack, budget)
        })?;
        Ok(won.map(|won| names(&won.turn)))
    }

    /// Does the opponent win after this turn? The verdict `win` is a proven "do not play that".
    #[pyo3(signature = (position, turn, *, attack = "vcf", win_in = None, time = None, nodes = None, cancel = None))]
    fn loses(
        &self,
        py: Python,
        position: &Position,
        turn: &Bound<PyAny>,
        attack: &str,
        win_in: Option<u32>,
        time: Option<f64>,
        nodes: Option<u64>,
        cancel: Option<&Cancel>,
    ) -> PyResult<Answer> {
        let (Question { position, attack, .. }, turn) =
            (question(position, attack, win_in)?, position::turn(turn)?);
        let (verdict, cost) = self.run(py, limits(time, nodes, cancel)?, |oracle, _, budget| {
            engine::loses(oracle, position, &turn, attack, win_in, budget)
        })?;
        Ok(cost.answer(verdict.map_err(invalid)?, attack))
    }

    /// The turns that leave the opponent no win, and whether every other is proven to lose.
    ///
    /// A stone that is safe wherever the other goes is given alone.
    #[pyo3(signature = (position, *, attack = "vcf", win_in = None, most = None, time = None, nodes = None, cancel = None))]
    fn safe_turns(
        &self,
        py: Python,
        position: &Position,
        attack: &str,
        win_in: Option<u32>,
        most: Option<usize>,
        time: Option<f64>,
        nodes: Option<u64>,
        cancel: Option<&Cancel>,
    ) -> PyResult<(Vec<Vec<String>>, bool)> {
        let Question { position, attack, .. } = question(position, attack, win_in)?;
        let (safe, _) = self.run(py, limits(time, nodes, cancel)?, |oracle, _, budget| {
            engine::safe_turns(oracle, position, attack, win_in, most.unwrap_or(usize::MAX), budget)
        })?;
        Ok((safe.turns.iter().map(|turn| names(turn)).collect(), safe.complete))
    }

    /// Does a job of a `Plan`, and gives its outcome.
    fn _run_job(&self, py: Python, job: &str) -> PyResult<String> {
        let job: Job = from_json(job)?;
        let run = || job.run(&mut self.state.lock().unwrap_or_else(PoisonError::into_inner).0);
        to_json(&py.detach(run).map_err(invalid)?)
    }
}

/// The budgets that a search drew on: the quick one, and the long one if it came to that.
struct Cost(Budget, Option<Budget>);

impl Cost {
    fn answer(&self, verdict: search::Verdict, attack: Attack) -> Answer {
        let mut answer = puzzle::Answer::new("", verdict, attack, &self.0);
        answer.nodes += self.1.as_ref().map_or(0, Budget::nodes);
        Answer(answer)
    }
}

impl Solver {
    /// Runs a search without the interpreter lock. A long one starts again in a thread, from the warm table.
    fn run<T: Send>(
        &self,
        py: Python,
        limits: Limits,
        ask: impl Fn(&mut dyn Oracle, &mut Follower, &Budget) -> T + Sync,
    ) -> PyResult<(T, Cost)> {
        let result = py.detach(|| {
            let (solver, follower) = &mut *self.state.lock().unwrap_or_else(PoisonError::into_inner);
            let mut ask =
                |budget: &Budget| ask(&mut Booked::new(solver, self.book.as_ref()), follower, budget);
            let nodes = limits.nodes.unwrap_or(u64::MAX);
            let quick = Budget::new(Limits { nodes: Some(nodes.min(QUICK_NODES)), ..limits.clone() });
            let value = ask(&quick);
            if quick.nodes() < QUICK_NODES || quick.nodes() >= nodes {
                return Ok((value, Cost(quick, None)));
            }
            let cancel = limits.cancel.unwrap_or_default();
            let time = limits.time.map(|time| time.saturating_sub(quick.elapsed()));
            let long = Budget::new(Limits {
                time,
                nodes: Some(nodes - quick.nodes()),
                cancel: Some(cancel.clone()),
            });
            let value = interruptibly(&cancel, || ask(&long))?;
            Ok((value, Cost(quick, Some(long))))
        });
        check_book(self.book.as_ref()).and(result)
    }
}

/// Runs `work` in a thread. If a signal's handler raises an exception meanwhile, it throws the switch.
fn interruptibly<T: Send>(cancel: &search::Cancel, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    thread::scope(|scope| {
        // Nothing is sent: the channel closes when the work ends, even by a panic.
        let (alive, ended) = mpsc::channel::<()>();
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, move || {
            let _alive = alive;
            work()
        })?;
        while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
            Python::attach(|py| py.check_signals()).inspect_err(|_| cancel.cancel())?;
        }
        Ok(worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload)))
    })
}
