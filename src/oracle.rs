//! Whatever answers questions about positions: a solver alone, or one behind a proof book.

use std::ops::ControlFlow;

use crate::game::{Attack, Turn};
use crate::proof::Proof;
use crate::search::{Budget, Goal, Judgement, Question, Solver, Stopped, Verdict};

/// The nodes that each attack gets in the first round of widening.
const FIRST_WIDENING_NODES: u64 = 200_000;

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

    /// Like [`Oracle::solve`], but widens from `vcf` to the question's attack until one of them wins.
    ///
    /// A narrow attack can take for ever to rule out, so the attacks take turns, for longer each round. A win stands
    /// once the narrower attacks have been ruled out, or have had one round more than it took.
    fn widen(&mut self, question: Question, goal: Goal, budget: &Budget) -> Verdict {
        let mut open: Vec<Attack> =
            Attack::ALL.into_iter().filter(|&attack| attack <= question.attack).collect();
        let (mut nodes, mut best) = (FIRST_WIDENING_NODES, None);
        while !open.is_empty() && !budget.is_spent() {
            let is_last_round = best.is_some();
            for attack in std::mem::take(&mut open) {
                // The widest attack has nothing to wait for once it is the only one left.
                let is_alone = attack == question.attack && open.is_empty();
                let portion = budget.portion(if is_alone { u64::MAX } else { nodes });
                match self.solve(Question { attack, ..question }, Goal::First, &portion) {
                    Verdict::Win(win) => {
                        best = Some(win);
                        break;
                    }
                    Verdict::NoWin => open.clear(),
                    Verdict::Unknown => open.push(attack),
                }
            }
            if is_last_round {
                break;
            }
            nodes = nodes.saturating_mul(4);
        }
        match best {
            Some(first) if goal == Goal::Shortest && !first.shortest => {
                let question = Question { attack: first.attack, ..question }.within(first.turns);
                Verdict::Win(if let Verdict::Win(win) = self.solve(question, goal, budget) {
                    win
                } else {
                    first
                })
            }
            Some(win) => Verdict::Win(win),
            None if open.is_empty() => Verdict::NoWin,
            None => Verdict::Unknown,
        }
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
