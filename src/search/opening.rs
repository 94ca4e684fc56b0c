//! Black's first turn, where it has a different number of stones from the others.
//!
//! The search knows only ordinary turns, so each opening is put to it as a question of its own.

use std::ops::ControlFlow;

use itertools::Itertools;

use super::scope::Scope;
use super::state::Flow;
use super::{Budget, Goal, Judgement, Question, Solver, Stopped, Win};
use crate::board::threats;
use crate::game::{Attack, Color, Position, Turn};
use crate::proof::{Node, Proof};

/// Whether the turn to be played is such an opening.
pub(super) fn is_due(position: &Position) -> bool {
    position.stone_count() == 0 && position.stones_due() != position.game().stones_per_turn()
}

/// Answers questions about the empty board.
pub(super) struct Opening<'a> {
    pub solver: &'a mut Solver,
    pub question: Question<'a>,
    pub budget: &'a Budget,
}

impl Opening<'_> {
    pub fn length(&mut self, goal: Goal) -> Flow<Option<u32>> {
        Ok(self.best(goal)?.map(|(_, turns)| turns))
    }

    pub fn solve(&mut self, goal: Goal) -> Flow<Option<Win>> {
        let Some((turn, _)) = self.best(goal)? else { return Ok(None) };
        let rest_goal = if self.attacks() { goal } else { Goal::Shortest };
        let rest = self
            .after(&turn, |solver, question, budget| solver.win(question, rest_goal, budget))?
            .ok_or(Stopped)?;
        let (turns, shortest) =
            (rest.turns + u32::from(self.attacks()), rest.shortest && rest_goal == Goal::Shortest);
        Ok(Some(Win { turns, shortest, line: [turn].into_iter().chain(rest.line).collect(), ..rest }))
    }

    pub fn prove(&mut self) -> Flow<Option<Proof>> {
        let Some((best, _)) = self.best(Goal::First)? else { return Ok(None) };
        let Question { position, attacker, attack, .. } = self.question;
        let mut proof = Proof { position: position.clone(), attacker, attack, turns: 0, nodes: Vec::new() };
        let mut root = Node::default();
        for turn in if self.attacks() { vec![best] } else { self.turns().collect() } {
            let rest = self.after(&turn, Solver::prove)?.ok_or(Stopped)?;
            proof.turns = proof.turns.max(rest.turns + u32::from(self.attacks()));
            if !self.attacks() {
                root.replies.push((turn, append(&mut proof, rest)));
                continue;
            }
            let menace = self.after(&turn, |solver, question, budget| match needs_menace(question) {
                true => solver.prove(Question::new(&passed(question), Attack::Vcf), budget),
                false => Ok(None),
            })?;
            let vcf = menace.map(|menace| append(&mut proof, menace));
            append(&mut proof, rest);
            root = Node { play: turn, vcf, ..proof.nodes.pop().ok_or(Stopped)? };
        }
        proof.nodes.push(root);
        Ok(Some(proof))
    }

    pub fn keys(&mut self, visit: &mut (dyn FnMut(Turn) -> ControlFlow<()> + Send)) -> Flow<()> {
        for turn in self.turns() {
            if self.length_after(&turn, Goal::First)?.is_some() == self.attacks() && visit(turn).is_break() {
                break;
            }
        }
        Ok(())
    }

    pub fn judge(&mut self, turn: &Turn) -> Flow<Judgement> {
        if self.length_after(turn, Goal::First)?.is_some() {
            return Ok(Judgement::Wins);
        }
        if !self.keeps_to_attack(turn)? {
            return Ok(Judgement::NotForcing);
        }
        self.after(turn, |solver, question, budget| {
            let mut saving = None;
            solver.keys(question, budget, |reply| {
                saving = Some(reply);
                ControlFlow::Break(())
            })?;
            let make_whole = |reply: Turn| {
                let spares = question.position.empties().filter(|point| !reply.contains(point));
                reply.iter().copied().chain(spares).take(question.position.stones_due()).collect()
            };
            Ok(Judgement::Refuted(saving.map(make_whole)))
        })
    }

    pub fn forcing_turns(&mut self) -> Flow<Vec<Turn>> {
        let game = self.question.position.game();
        // Without this test a large board would be tried in full for nothing.
        let can_threaten = game.opening_stones() + game.stones_per_turn() >= game.line_length();
        self.question.attack = Attack::Vcf;
        let turns = self.turns().take_while(|_| can_threaten);
        turns.map(|turn| Ok(self.keeps_to_attack(&turn)?.then_some(turn))).flatten_ok().collect()
    }

    fn attacks(&self) -> bool {
        self.question.attacker == Color::Black
    }

    /// Every opening, the most central first.
    fn turns(&self) -> impl Iterator<Item = Turn> + use<> {
        let size = self.question.position.game().size();
        let off_centre = |at: usize, side: usize| (2 * at + 1).abs_diff(side).pow(2);
        let points = size
            .points()
            .sorted_by_key(|p| off_centre(p.x(), size.width()) + off_centre(p.y(), size.height()));
        points.combinations(self.question.position.stones_due()).map(Turn::from)
    }

    /// The attacker's winning opening or the defender's longest, with the length of the win.
    fn best(&mut self, goal: Goal) -> Flow<Option<(Turn, u32)>> {
        let (within, mut best) = (self.question.within, None::<(Turn, u32)>);
        for turn in self.turns() {
            match (
                self.length_after(&turn, if self.attacks() { goal } else { Goal::Shortest })?,
                self.attacks(),
            ) {
                (Some(turns), true) if goal == Goal::First => return Ok(Some((turn, turns))),
                (Some(turns), true) => (best, self.question.within) = (Some((turn, turns)), Some(turns - 1)),
                (Some(turns), false) => best = best.filter(|best| best.1 >= turns).or(Some((turn, turns))),
                (None, true) => {}
                (None, false) => return Ok(None),
            }
        }
        self.question.within = within;
        Ok(best)
    }

    fn length_after(&mut self, turn: &Turn, goal: Goal) -> Flow<Option<u32>> {
        if self.budget.is_spent() {
            return Err(Stopped);
        }
        if self.attacks() && !self.keeps_to_attack(turn)? {
            return Ok(None);
        }
        let rest = self.after(turn, |solver, question, budget| solver.length(question, goal, budget))?;
        Ok(rest.map(|turns| turns + u32::from(self.attacks())))
    }

    fn keeps_to_attack(&mut self, turn: &Turn) -> Flow<bool> {
        self.after(turn, |solver, question, budget| {
            let made = threats(question.position, question.attacker);
            if needs_menace(question) {
                return Ok(solver
                    .length(Question::new(&passed(question), Attack::Vcf), Goal::First, budget)?
                    .is_some());
            }
            let p = question.position.game().stones_per_turn();
            Ok(made >= Scope::of(question.attack, p).threats(p))
        })
    }

    /// Asks what is left of the question after an opening.
    fn after<T>(&mut self, turn: &Turn, ask: impl FnOnce(&mut Solver, Question, &Budget) -> T) -> T {
        let mut position = self.question.position.clone();
        position.play_unchecked(turn);
        let within = self.question.within.map(|turns| turns.saturating_sub(self.attacks().into()));
        ask(self.solver, Question { position: &position, within, ..self.question }, self.budget)
    }
}

/// Whether the attacker's last turn keeps to `vct` only if it threatens a `vcf` win.
fn needs_menace(question: Question) -> bool {
    question.attack == Attack::Vct && threats(question.position, question.attacker) == 0
}

fn passed(question: Question) -> Position {
    question.position.clone().with_to_move(question.attacker)
}

/// Adds another proof's nodes to a proof, and returns the index of its root.
fn append(proof: &mut Proof, other: Proof) -> u32 {
    let offset = proof.nodes.len() as u32;
    proof.nodes.extend(other.nodes.into_iter().map(|mut node| {
        node.replies
            .iter_mut()
            .map(|reply| &mut reply.1)
            .chain(&mut node.vcf)
            .for_each(|index| *index += offset);
        node
    }));
    proof.nodes.len() as u32 - 1
}
