//! A solution for people to read: the main line, and the variations that branch from it.

use std::collections::VecDeque;

use super::Puzzle;
use super::inquiry::{Inquiry, after, whole_turn};
use crate::board::analyze;
use crate::game::{Attack, Position, Turn};
use crate::oracle::Oracle;
use crate::search::{Budget, Goal, Judgement, Solver, Stopped, Verdict};

/// More would not be read.
const MOST_LINES: usize = 32;

/// What solves a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The attack that wins, or that is to be stopped.
    pub attack: Attack,
    /// The length of the win; none in a defence puzzle.
    pub turns: Option<u32>,
    /// Whether it is proven that `attack` has no shorter win.
    pub shortest: bool,
    /// The main line and then the variations, each as whole turns from the puzzle's position to the completed
    /// line. In a defence puzzle each is one saving turn.
    pub lines: Vec<Vec<Turn>>,
}

/// The solution of a puzzle, or none if it is proven to have none.
///
/// The main line follows the stated solution for as long as both sides play their best. The variations are the
/// other keys, and the other defences that do not lose at once, earliest first. A limit
/// that is reached after the win is found only leaves variations out.
pub fn variations(
    puzzle: &Puzzle,
    solver: &mut Solver,
    budget: &Budget,
) -> Result<Option<Solution>, Stopped> {
    let (position, question) = (&puzzle.position, puzzle.question());
    if puzzle.is_defence() {
        let attack = question.attack;
        let keys =
            Inquiry { solver, budget, attacker: puzzle.attacker, attack }.keys(position, puzzle.win_in, true);
        let mut saves = keys.all;
        saves.sort_by_key(|key| !puzzle.solution.first().is_some_and(|stated| stated.holds(key)));
        let lines: Vec<_> =
            saves.iter().take(MOST_LINES).map(|key| vec![whole_turn(position, key, &[])]).collect();
        return match lines.is_empty() {
            true => keys.complete.then_some(None).ok_or(Stopped),
            false => Ok(Some(Solution { attack, turns: None, shortest: false, lines })),
        };
    }
    let search = if puzzle.attack.is_some() { Solver::solve } else { <Solver as Oracle>::widen };
    let win = match search(solver, question, Goal::Shortest, budget) {
        Verdict::Win(win) => win,
        Verdict::NoWin => return Ok(None),
        Verdict::Unknown => return Err(Stopped),
    };
    let mut inquiry = Inquiry { solver, budget, attacker: puzzle.attacker, attack: win.attack };
    let mut lines = vec![win.line];
    if win.shortest {
        if let Ok(Some(main)) = inquiry.along_stated(puzzle, win.turns) {
            lines[0] = main;
        }
        // The lines that were found before a limit stand.
        let _ = inquiry.branch(position, &mut lines);
    }
    Ok(Some(Solution { attack: win.attack, turns: Some(win.turns), shortest: win.shortest, lines }))
}

impl Inquiry<'_> {
    /// A line of the shortest win, of `left` turns, that starts with as much of the stated solution as it can.
    fn along_stated(&mut self, puzzle: &Puzzle, mut left: u32) -> Result<Option<Vec<Turn>>, Stopped> {
        let (mut position, mut line) = (puzzle.position.clone(), Vec::new());
        for (index, stated) in puzzle.solution.iter().enumerate() {
            let turn = whole_turn(&position, stated, &puzzle.solution[index + 1..]);
            let (mut next, attacking) = (position.clone(), position.to_move() == self.attacker);
            let is_best = next.play(&turn).is_ok()
                && match attacking {
                    true => self.judge(&position, Some(left), &turn)? == Judgement::Wins,
                    false => self.length(&next, Some(left))? == Some(left),
                };
            if !is_best {
                break;
            }
            (position, left) = (next, left - u32::from(attacking));
            line.push(turn);
        }
        if position.is_over() {
            return Ok(Some(line));
        }
        Ok(self.line(&position, Some(left), Goal::Shortest)?.map(|rest| [line, rest].concat()))
    }

    /// Adds the other keys to the main line, then the other defences to every line.
    fn branch(&mut self, start: &Position, lines: &mut Vec<Vec<Turn>>) -> Result<(), Stopped> {
        let turns = lines[0].len().div_ceil(2) as u32;
        let mut keys = self.keys(start, Some(turns), true).all;
        keys.retain(|key| !lines[0][0].holds(key));
        keys.truncate(MOST_LINES / 2);
        lines.extend(keys.iter().map(|key| self.line_from(start, key, turns)));
        lines.retain(|line| line.len() == 2 * turns as usize - 1);

        // A line, and the place of its next defence.
        let mut forks: VecDeque<(usize, usize)> = (0..lines.len()).map(|line| (line, 1)).collect();
        while let Some((line, place)) = forks.pop_front() {
            let Some((before, [played, _, _, ..])) = lines[line].split_at_checked(place) else { continue };
            let (before, played) = (before.to_vec(), played.clone());
            let position = before.iter().fold(start.clone(), |position, turn| after(&position, turn));
            let left = turns - place.div_ceil(2) as u32;
            for defence in self.defences(&position, left)?.iter().filter(|defence| !played.holds(defence)) {
                if lines.len() == MOST_LINES {
                    return Ok(());
                }
                let defence = whole_turn(&position, defence, &[]);
                let rest = self.line(&after(&position, &defence), Some(left), Goal::Shortest)?;
                if let Some(rest) = rest.filter(|rest| rest.len() > 1) {
                    forks.push_back((lines.len(), place + 2));
                    lines.push([&before[..], &[defence], &rest].concat());
                }
            }
            forks.push_back((line, place + 2));
        }
        Ok(())
    }

    /// The defences that a player would think of: the blocks of a threat, or else a stone in the way of the win
    /// that would follow a pass.
    fn defences(&mut self, position: &Position, left: u32) -> Result<Vec<Turn>, Stopped> {
        let analysis = analyze(position);
        let threatening = [analysis.black, analysis.white].into_iter().nth(self.attacker as usize);
        if let Some(side) = threatening.filter(|side| side.threats > 0) {
            return Ok(side.blocks);
        }
        let unopposed = position.clone().with_to_move(self.attacker);
        let plan = self.line(&unopposed, Some(left), Goal::Shortest)?.unwrap_or_default();
        let points = plan.iter().flat_map(|turn| turn.iter().copied());
        let legal = points.filter(|&point| position.check_stone(point, !self.attacker).is_ok());
        Ok(legal.map(|point| Turn::from_iter([point])).collect())
    }
}
