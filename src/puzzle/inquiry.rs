//! The questions that validating and grading put to the solver, about a puzzle and the positions after it.

use std::ops::ControlFlow;

use crate::game::{Attack, Color, Point, Position, Turn};
use crate::oracle::Oracle;
use crate::search::{Budget, Goal, Judgement, Question, Stopped, Verdict};

/// One attacker and one attack, with the means to search.
pub(super) struct Inquiry<'a> {
    pub solver: &'a mut dyn Oracle,
    pub budget: &'a Budget,
    pub attacker: Color,
    pub attack: Attack,
}

/// The minimal turns that do the job of the side to move.
#[derive(Default)]
pub(super) struct Keys {
    /// Every one that was found, in order.
    pub all: Vec<Turn>,
    /// One from each set of mirror images.
    pub distinct: Vec<Turn>,
    /// Whether there is no other.
    pub complete: bool,
}

impl Inquiry<'_> {
    pub fn question<'p>(&self, position: &'p Position, within: Option<u32>) -> Question<'p> {
        Question { position, attacker: self.attacker, attack: self.attack, within }
    }

    /// The length of the shortest win.
    pub fn length(&mut self, position: &Position, within: Option<u32>) -> Result<Option<u32>, Stopped> {
        self.solver.length(self.question(position, within), Goal::Shortest, self.budget)
    }

    /// The line of a win.
    pub fn line(
        &mut self,
        position: &Position,
        within: Option<u32>,
        goal: Goal,
    ) -> Result<Option<Vec<Turn>>, Stopped> {
        match self.solver.solve(self.question(position, within), goal, self.budget) {
            Verdict::Win(win) => Ok(Some(win.line)),
            Verdict::NoWin => Ok(None),
            Verdict::Unknown => Err(Stopped),
        }
    }

    /// The line of a win in `turns` that starts with this key; only the key if the budget runs out.
    pub fn line_from(&mut self, position: &Position, key: &Turn, turns: u32) -> Vec<Turn> {
        let first = whole_turn(position, key, &[]);
        let next = after(position, &first);
        let rest = if next.is_over() { Ok(None) } else { self.line(&next, Some(turns - 1), Goal::Shortest) };
        [first].into_iter().chain(rest.ok().flatten().into_iter().flatten()).collect()
    }

    pub fn judge(
        &mut self,
        position: &Position,
        within: Option<u32>,
        turn: &Turn,
    ) -> Result<Judgement, Stopped> {
        self.solver.judge(self.question(position, within), turn, self.budget)
    }

    pub fn forcing_turns(&mut self, position: &Position, within: Option<u32>) -> Vec<Turn> {
        let question = self.question(position, within);
        self.solver.solver().forcing_turns(question)
    }

    /// The keys, or unless `all` is set only as many as show that there is more than one.
    pub fn keys(&mut self, position: &Position, within: Option<u32>, all: bool) -> Keys {
        let symmetries: Vec<_> = position.symmetries().skip(1).collect();
        let mut keys = Keys::default();
        let mut cut_short = false;
        let searched = self.solver.keys(self.question(position, within), self.budget, &mut |key| {
            if !symmetries.iter().any(|symmetry| keys.distinct.contains(&symmetry.turn(&key))) {
                keys.distinct.push(key.clone());
            }
            keys.all.push(key);
            cut_short = !all && keys.distinct.len() > 1;
            if cut_short { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        keys.complete = searched.is_ok() && !cut_short;
        keys.all.sort_unstable();
        keys.distinct.sort_unstable();
        keys
    }
}

/// The position after a turn that is known to be playable.
pub(super) fn after(position: &Position, turn: &Turn) -> Position {
    let mut next = position.clone();
    next.play_unchecked(turn);
    next
}

/// Whether a turn is one stone of two, and does not end the game.
pub(super) fn has_spare_stone(position: &Position, turn: &Turn) -> bool {
    matches!(**turn, [point] if position.stones_due() == 2 && !position.completes_line(point, position.to_move()))
}

/// A turn with its spare stone, if it has one, placed as far as can be from the play, `later` turns included.
pub(super) fn whole_turn(position: &Position, turn: &Turn, later: &[Turn]) -> Turn {
    if !has_spare_stone(position, turn) {
        return turn.clone();
    }
    let played = || turn.iter().chain(later.iter().flat_map(|turn| turn.iter())).copied();
    let stones = Color::ALL.into_iter().flat_map(|color| position.stones(color));
    let busy: Vec<Point> = stones.chain(played()).collect();
    let free = position.empties().filter(|point| !turn.contains(point));
    let spare = free.max_by_key(|&point| busy.iter().map(|&stone| point.distance(stone)).min());
    turn.iter().copied().chain(spare).collect()
}
