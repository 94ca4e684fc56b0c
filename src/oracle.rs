//! Whatever answers questions about positions: a solver alone, or one behind a proof book.

use std::ops::ControlFlow;

use crate::game::Turn;
use crate::proof::Proof;
use crate::search::{Budget, Goal, Judgement, Question, Solver, Stopped, Verdict};

/// Is handed each key, and may break.
pub type OnKey<'a> = &'a mut (dyn FnMut(Turn) -> ControlFlow<()> + Send);

/// The questions of a [`Solver`], which is itself an oracle. Another may know some answers without a search.
pub trait Oracle {
    /// The solver that searches for it.
    fn solver(&mut self) -> &mut Solver;

    /// As [`Solver::solve`].
    fn solve(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        self.solver().solve(question, goal, budget)
    }

    /// As [`Solver::widen`].
    fn widen(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        self.solver().widen(question, goal, budget)
    }

    /// As [`Solver::length`].
    fn length(&mut self, question: Question, goal: Goal, budget: &Budget) -> Result<Option<u32>, Stopped> {
        self.solver().length(question, goal, budget)
    }

    /// As [`Solver::prove`].
    fn prove(&mut self, question: Question, budget: &Budget) -> Result<Option<Proof>, Stopped> {
        self.solver().prove(question, budget)
    }

    /// As [`Solver::keys`].
    fn keys(&mut self, question: Question, budget: &Budget, visit: OnKey) -> Result<(), Stopped> {
        self.solver().keys(question, budget, visit)
    }

    /// As [`Solver::judge`].
    fn judge(&mut self, question: Question, turn: &Turn, budget: &Budget) -> Result<Judgement, Stopped> {
        self.solver().judge(question, turn, budget)
    }
}

impl Oracle for Solver {
    fn solver(&mut self) -> &mut Solver {
        self
    }
}
