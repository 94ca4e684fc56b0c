//! Whether a puzzle gives way to rules, with no search.

use super::priorities::{Priorities, Ranking};
use super::sheet::Sheet;
use crate::game::{Point, Turn};
use crate::search::{Budget, Goal, Judgement, Question, Solver, Stopped, Verdict};

/// Whether one of the preset players [is sure to solve](is_sure_to_solve) a puzzle.
pub fn is_trivial(solver: &mut Solver, question: Question, budget: &Budget) -> Result<bool, Stopped> {
    for priorities in Priorities::presets() {
        if is_sure_to_solve(&priorities, solver, question, budget)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Whether a rule player finds a whole solution, however its ties are drawn.
///
/// As the attacker, every turn that it may choose keeps to the attack and wins in the turns that are left, through
/// to the completed line against the longest defence. As the defender, every turn that it may choose saves.
pub fn is_sure_to_solve(
    priorities: &Priorities,
    solver: &mut Solver,
    question: Question,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let ranking = priorities.ranking(question.position.game());
    if question.position.to_move() == question.attacker {
        return attacks(&ranking, solver, question, budget);
    }
    every_turn(&ranking, &Sheet::new(question.position), &[], &mut |turn| {
        let mut after = question.position.clone();
        after.play_unchecked(turn);
        let question = Question { position: &after, ..question };
        Ok(after.is_over() || solver.length(question, Goal::First, budget)?.is_none())
    })
}

fn attacks(
    ranking: &Ranking,
    solver: &mut Solver,
    question: Question,
    budget: &Budget,
) -> Result<bool, Stopped> {
    every_turn(ranking, &Sheet::new(question.position), &[], &mut |turn| {
        let mut after = question.position.clone();
        after.play_unchecked(turn);
        if after.winner().is_some() {
            return Ok(true);
        }
        if turn.is_empty() || solver.judge(question, turn, budget)? != Judgement::Wins {
            return Ok(false);
        }
        let within = question.within.map(|turns| turns - 1);
        match solver.solve(Question { position: &after, within, ..question }, Goal::Shortest, budget) {
            Verdict::Win(win) if win.shortest => after.play_unchecked(&win.line[0]),
            _ => return Err(Stopped),
        }
        attacks(ranking, solver, Question { position: &after, within, ..question }, budget)
    })
}

/// Whether every turn that the rules may choose, after these stones of it, passes a test.
fn every_turn(
    ranking: &Ranking,
    sheet: &Sheet,
    stones: &[Point],
    test: &mut dyn FnMut(&Turn) -> Result<bool, Stopped>,
) -> Result<bool, Stopped> {
    let mut spots = Vec::new();
    sheet.tickets(ranking, |_| true, &mut spots);
    spots.sort_unstable();
    spots.dedup();
    if spots.is_empty() {
        return test(&Turn::pass());
    }
    for spot in spots {
        let (mut next, stones) = (sheet.clone(), [stones, &[sheet.point(spot)]].concat());
        next.place(spot);
        let ended = next.is_over() || next.to_move() != sheet.to_move();
        if !(if ended { test(&stones.into())? } else { every_turn(ranking, &next, &stones, test)? }) {
            return Ok(false);
        }
    }
    Ok(true)
}
