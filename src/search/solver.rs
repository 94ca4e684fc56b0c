//! The way in to the search.
#![allow(unused_variables)]

use std::ops::ControlFlow;

use super::{Budget, Goal, Judgement, Question, Stopped, Verdict};
use crate::game::Turn;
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
pub struct Solver {}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new(options: Options) -> Self {
        unimplemented!()
    }

    /// Changes how many threads work on one hard question.
    pub fn set_threads(&mut self, threads: usize) {
        unimplemented!()
    }

    /// Forgets everything, so that the next search runs exactly as a new solver's would.
    pub fn clear(&mut self) {
        unimplemented!()
    }

    /// Looks for a win, and gives its line.
    pub fn solve(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        unimplemented!()
    }

    /// Like [`Solver::solve`], but widens from `vcf` to the question's attack until one of them wins.
    pub fn widen(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        unimplemented!()
    }

    /// The length of a win, if there is one: [`Solver::solve`] without the cost of a line.
    pub fn length(
        &mut self,
        question: Question,
        goal: Goal,
        budget: &Budget,
    ) -> Result<Option<u32>, Stopped> {
        unimplemented!()
    }

    /// A proof of a win, if there is one. After a search of the same question it is the win that was found.
    pub fn prove(&mut self, question: Question, budget: &Budget) -> Result<Option<Proof>, Stopped> {
        unimplemented!()
    }

    /// Hands `visit` each minimal turn that does the job of the side to move, until it breaks: the attacker's
    /// winning turns, or the defender's saving turns.
    ///
    /// A stone that does the job wherever the other goes is given alone, and never in a pair. If even a pass
    /// would save the defender, every single stone is given. Mirror images are all given.
    pub fn keys(
        &mut self,
        question: Question,
        budget: &Budget,
        visit: impl FnMut(Turn) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        unimplemented!()
    }

    /// Judges a turn of the attacker, who is to move. Its stones must be legal, but one of two may be left out.
    pub fn judge(&mut self, question: Question, turn: &Turn, budget: &Budget) -> Result<Judgement, Stopped> {
        unimplemented!()
    }

    /// The attacker's minimal first turns whose threats take the defender's whole turn, strongest first.
    pub fn forcing_turns(&mut self, question: Question) -> Vec<Turn> {
        unimplemented!()
    }
}
