//! The way in to the search.

use std::ops::ControlFlow;

use super::inquiry::Inquiry;
use super::opening::{self, Opening};
use super::table::Table;
use super::{Budget, Goal, Judgement, Question, Stopped, Verdict, Win};
use crate::board::{AnyRules, AnyShape, Connect6, FiveInARow, GravityBoard, Huge, LineBoard, Standard};
use crate::game::{Game, Turn, Variant};
use crate::proof::Proof;

/// What a [`Solver`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The most memory for the table and the caches, in bytes. It is taken only as a search needs it.
    pub memory: usize,
    /// How many threads work on one hard question. An easy one never starts a thread.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Self {
        Self { memory: 256 << 20, threads: 1 }
    }
}

/// Answers questions about positions of any game, and keeps what it learns for the next one.
pub struct Solver {
    table: Table,
    threads: usize,
}

/// Runs a method of [`Inquiry`] on the board that suits the question's game.
macro_rules! inquire {
    ($solver:expr, $question:expr, $budget:expr, $($call:tt)+) => {{
        let game = $question.position.game();
        macro_rules! on {
            ($board:ty) => {
                Inquiry::<$board>::new($question, &$solver.table, $solver.threads, $budget).$($call)+
            };
        }
        match game.variant() {
            _ if opening::is_due($question.position) => Opening { solver: $solver, question: $question, budget: $budget }.$($call)+,
            Variant::Connect6 => on!(LineBoard<Connect6>),
            Variant::Gomoku | Variant::GomokuStandard | Variant::Renju => on!(LineBoard<FiveInARow>),
            Variant::Connect { .. } => on!(LineBoard<AnyRules>),
            Variant::Connect4 if game == Game::CONNECT4 => on!(GravityBoard<Standard>),
            Variant::Connect4 if AnyShape::fits(game.size()) => on!(GravityBoard<AnyShape<u128>>),
            Variant::Connect4 => on!(GravityBoard<AnyShape<Huge>>),
        }
    }};
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(options: Options) -> Self {
        // The rest is for the threads' stacks, boards and lists.
        let table = Table::new(options.memory - (options.memory / 4).min(16 << 20));
        Self { table, threads: options.threads }
    }

    /// Changes how many threads work on one hard question.
    pub fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    /// Forgets everything, so that the next search runs exactly as a new solver's would.
    pub fn clear(&mut self) {
        self.table.clear();
    }

    /// Looks for a win, and gives its line.
    pub fn solve(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        match self.win(question, goal, budget) {
            Ok(Some(win)) => Verdict::Win(win),
            Ok(None) => Verdict::NoWin,
            Err(Stopped) => Verdict::Unknown,
        }
    }

    pub(super) fn win(
        &mut self,
        question: Question,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Option<Win>, Stopped> {
        inquire!(self, question, budget, solve(goal))
    }

    /// The length of a win, if there is one: [`Solver::solve`] without the cost of a line.
    pub fn length(
        &mut self,
        question: Question,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Option<u32>, Stopped> {
        inquire!(self, question, budget, length(goal))
    }

    /// A proof of a win, if there is one. After a search of the same question it is the win that was found.
    pub fn prove(&mut self, question: Question, budget: &Budget) -> Result<Option<Proof>, Stopped> {
        inquire!(self, question, budget, prove())
    }

    /// Hands `visit` each minimal turn that does the job of the side to move, until it breaks: the attacker's
    /// winning turns, or the defender's saving turns.
    ///
    /// A stone that does the job wherever the other goes is given alone, and never in a pair. If even a pass
    /// would save the defender, every single stone is given. Mirror images are all given. An opening of
    /// a different number of stones from other turns is always given whole.
    pub fn keys(
        &mut self,
        question: Question,
        budget: &Budget,
        mut visit: impl FnMut(Turn) -> ControlFlow<()> + Send,
    ) -> Result<(), Stopped> {
        inquire!(self, question, budget, keys(&mut visit))
    }

    /// Judges a turn of the attacker, who is to move. Its stones must be legal, but one of two may be left out.
    pub fn judge(&mut self, question: Question, turn: &Turn, budget: &Budget) -> Result<Judgement, Stopped> {
        inquire!(self, question, budget, judge(turn))
    }

    /// The attacker's minimal first turns whose threats take the defender's whole turn, strongest first.
    pub fn forcing_turns(&mut self, question: Question) -> Vec<Turn> {
        inquire!(self, question, &Budget::unlimited(), forcing_turns()).unwrap_or_default()
    }
}
