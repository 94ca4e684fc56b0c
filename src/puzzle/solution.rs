//! Checks along a line: is the stated solution right, are its defences the longest, and has it duals?

use super::inquiry::{Inquiry, Keys, after, whole_turn};
use super::{Dual, Fault, Mistake, Puzzle, Warning};
use crate::game::{Position, Turn};
use crate::search::{Goal, Judgement, Stopped};

/// The stated turns, with the key's spare stone placed.
fn whole_turns(puzzle: &Puzzle) -> Vec<Turn> {
    let mut turns = puzzle.solution.clone();
    if let Some((key, later)) = turns.split_first_mut()
        && key.iter().all(|&point| puzzle.position.check_stone(point, puzzle.position.to_move()).is_ok())
    {
        *key = whole_turn(&puzzle.position, key, later);
    }
    turns
}

impl Inquiry<'_> {
    /// The first bad turn of the stated solution, when the attacker has `within` turns. In a defence puzzle
    /// `saves` are the saving turns.
    pub fn check_solution(
        &mut self,
        puzzle: &Puzzle,
        mut within: Option<u32>,
        saves: &Keys,
    ) -> Result<Option<Fault>, Stopped> {
        let mut position = puzzle.position.clone();
        // An illegal turn is a fault even when the budget has run out on the turns before it.
        let mut outcome = Ok(None);
        for (index, (stated, whole)) in puzzle.solution.iter().zip(whole_turns(puzzle)).enumerate() {
            let before = position.clone();
            let mistake = match position.play(&whole) {
                Err(illegal) => Ok(Some(Mistake::Illegal { reason: illegal.to_string() })),
                Ok(()) if puzzle.is_defence() && index == 0 => {
                    self.check_save(&position, within, stated, saves)
                }
                Ok(()) if puzzle.is_defence() || before.to_move() != self.attacker => Ok(None),
                Ok(()) => {
                    let left = within;
                    within = within.map(|turns| turns.saturating_sub(1));
                    self.check_attack(&before, left, stated)
                }
            };
            match mistake {
                Ok(Some(mistake)) => {
                    return Ok(Some(Fault::WrongSolution {
                        number: index + 1,
                        played: stated.clone(),
                        mistake,
                    }));
                }
                Ok(None) => {}
                Err(stopped) => outcome = Err(stopped),
            }
        }
        outcome
    }

    fn check_attack(
        &mut self,
        position: &Position,
        within: Option<u32>,
        turn: &Turn,
    ) -> Result<Option<Mistake>, Stopped> {
        Ok(match self.judge(position, within, turn)? {
            Judgement::Wins => None,
            Judgement::NotForcing => Some(Mistake::NotForcing { attack: self.attack }),
            Judgement::Refuted(reply) => Some(Mistake::Refuted { reply }),
        })
    }

    /// `next` is the position after the stated turn.
    fn check_save(
        &mut self,
        next: &Position,
        within: Option<u32>,
        stated: &Turn,
        saves: &Keys,
    ) -> Result<Option<Mistake>, Stopped> {
        if next.is_over() || saves.all.iter().any(|key| stated.holds(key)) {
            return Ok(None);
        }
        let reply = self.line(next, within, Goal::First)?.and_then(|line| line.into_iter().next());
        Ok((reply.is_some() || saves.complete).then_some(Mistake::Refuted { reply }))
    }

    /// Looks for duals and weak defences along a right solution and on from its end, or else along `line`, the
    /// solver's shortest win.
    pub fn check_line(
        &mut self,
        puzzle: &Puzzle,
        line: &[Turn],
        found: &mut Vec<Warning>,
    ) -> Result<(), Stopped> {
        let mut turns = whole_turns(puzzle);
        if line.starts_with(&turns) {
            turns = line.to_vec();
        }
        let mut position = puzzle.position.clone();
        // The length of the shortest win from `position`.
        let mut left = line.len().div_ceil(2) as u32;
        let mut index = 0;
        while left > 1 && !position.is_over() {
            if index == turns.len() {
                turns.extend(self.line(&position, Some(left), Goal::Shortest)?.into_iter().flatten());
            }
            let Some(turn) = turns.get(index) else { break };
            let attacking = position.to_move() == self.attacker;
            if attacking && index > 0 && left > 2 {
                let keys = self.keys(&position, Some(left), false);
                if keys.distinct.len() > 1 {
                    found
                        .push(Warning::Dual(Dual { after: turns[..index].to_vec(), choices: keys.distinct }));
                } else if !keys.complete {
                    return Err(Stopped);
                }
            }
            let next = after(&position, turn);
            let expected = left - u32::from(attacking);
            let departs = index < puzzle.solution.len() && line.get(..=index) != Some(&turns[..=index]);
            let bound = Some(line.len().div_ceil(2) as u32);
            let actual = if departs && !next.is_over() { self.length(&next, bound)? } else { None };
            if !attacking && actual.is_some_and(|actual| actual < expected) {
                let longest = self.line(&position, Some(left), Goal::Shortest)?.into_iter().flatten().next();
                let weak =
                    |longest| Warning::WeakDefence { number: index + 1, played: turn.clone(), longest };
                found.extend(longest.map(weak));
            }
            (position, left, index) = (next, actual.unwrap_or(expected), index + 1);
        }
        Ok(())
    }
}
