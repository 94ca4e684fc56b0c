//! The player that asks the solver before it falls back on rules.

use std::ops::ControlFlow;

use fastrand::Rng;

use super::Priorities;
use crate::game::{Attack, Position, Turn};
use crate::search::{Budget, Goal, Limits, Options, Question, Solver, Verdict};

/// How many saving turns are enough for the rules to choose from.
const ENOUGH_SAVING_TURNS: usize = 16;

/// Plays a proven win if it finds one, else a turn that does not lose to one, else by its rules.
pub struct SolverPlayer {
    solver: Solver,
    priorities: Priorities,
    widest: Attack,
    nodes: u64,
}

impl SolverPlayer {
    /// A player that looks for wins, its own and the opponent's, by attacks up to `widest`.
    pub fn new(options: Options, priorities: Priorities, widest: Attack) -> Self {
        Self { solver: Solver::new(options), priorities, widest, nodes: 0 }
    }

    /// Forgets earlier searches, so that the next game goes as it would for a new player.
    pub fn clear(&mut self) {
        self.solver.clear();
    }

    /// Its solver, for questions that can share its table.
    pub fn solver(&mut self) -> &mut Solver {
        &mut self.solver
    }

    /// A whole, legal turn in a game that is not over, however tight the limits on this turn are.
    pub fn turn(&mut self, position: &Position, limits: &Limits, rng: &mut Rng) -> Turn {
        let clock = Budget::new(limits.clone());
        self.nodes = 0;
        let mut choice = self.priorities.turn(position, rng);
        // A line on the next turn is seen whatever the limits. Then each attack is tried for both sides before a
        // wider one, so that a search that runs out costs only the subtler ideas.
        let distinct = |&attack: &Attack| attack != Attack::Vcst || position.game().stones_per_turn() > 1;
        let widest = self.widest;
        let attacks = Attack::ALL.into_iter().filter(|&attack| attack <= widest).filter(distinct);
        for (attack, within) in [(Attack::Vcf, Some(1))].into_iter().chain(attacks.map(|a| (a, None))) {
            let limits = within.is_none().then_some((limits, &clock));
            let own = Question { position, attacker: position.to_move(), attack, within };
            let verdict = self.search(limits, |solver, budget| solver.solve(own, Goal::First, budget));
            if let Verdict::Win(mut win) = verdict {
                return self.priorities.turn_holding(position, &[win.line.swap_remove(0)], rng);
            }
            let theirs = Question { attacker: !own.attacker, ..own };
            if self.loses(theirs, &choice, limits) {
                let saving = self.saving_turns(theirs, limits);
                if !saving.is_empty() {
                    choice = self.priorities.turn_holding(position, &saving, rng);
                }
            }
        }
        choice
    }

    fn loses(&mut self, question: Question, turn: &Turn, limits: Option<(&Limits, &Budget)>) -> bool {
        let mut after = question.position.clone();
        after.play_unchecked(turn);
        let question = Question { position: &after, ..question };
        let length = |solver: &mut Solver, budget: &Budget| solver.length(question, Goal::First, budget);
        !after.is_over() && matches!(self.search(limits, length), Ok(Some(_)))
    }

    fn saving_turns(&mut self, question: Question, limits: Option<(&Limits, &Budget)>) -> Vec<Turn> {
        let mut saving = Vec::new();
        let visit = |turn| {
            saving.push(turn);
            if saving.len() < ENOUGH_SAVING_TURNS {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        };
        // The turns that were found before a limit was reached do save.
        let _ = self.search(limits, |solver, budget| solver.keys(question, budget, visit));
        saving
    }

    /// Runs one search on half of what the turn's limits have left by its clock, or with no limit.
    fn search<T>(
        &mut self,
        limits: Option<(&Limits, &Budget)>,
        run: impl FnOnce(&mut Solver, &Budget) -> T,
    ) -> T {
        let budget = Budget::new(limits.map_or_else(Limits::default, |(limits, clock)| Limits {
            time: limits.time.map(|time| time.saturating_sub(clock.elapsed()) / 2),
            nodes: limits.nodes.map(|nodes| nodes.saturating_sub(self.nodes) / 2),
            cancel: limits.cancel.clone(),
        }));
        let result = run(&mut self.solver, &budget);
        self.nodes += budget.nodes();
        result
    }
}
