//! Shares the work between the ways to settle a question.
//!
//! Nobody knows beforehand whether a position holds a short win, a deep one or none. So the search that suits each
//! case takes its turn, for twice as long each round, and the table carries the work from one to the next.

use super::defence::Defence;
use super::hunt::Hunt;
use super::scope::{LONGEST, Scope, Turns, UNBOUNDED};
use super::state::{Flow, Search};
use crate::board::{Board, Side};

/// The hunt's greatest width.
const WIDEST: usize = 3;

/// Iterative deepening's progress.
pub(super) struct Ladder {
    /// There is no win in this many turns.
    pub none_within: Turns,
    /// How far to climb next. It grows while another turn costs little, as in a long, narrow sequence of fours.
    step: Turns,
    last_cost: u64,
}

impl Ladder {
    pub fn new(none_within: Turns) -> Self {
        Self { none_within, step: 1, last_cost: 0 }
    }
}

impl<B: Board> Search<'_, B> {
    /// The length of some win in at most `turns`, or `None` if there is none.
    pub fn find(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Option<Turns>> {
        self.find_from(to_move, scope, turns, &mut Ladder::new(0))
    }

    /// [`Search::find`], with a ladder to show afterwards how far deepening got.
    pub fn find_from(
        &mut self,
        to_move: Side,
        scope: Scope,
        turns: Turns,
        ladder: &mut Ladder,
    ) -> Flow<Option<Turns>> {
        let mut hunt = Hunt { scope, width: 0 };
        let mut quota: u64 = knob!("R0", 128);
        loop {
            let mut any_ran = false;
            // A short win, by iterative deepening.
            if let Some(settled) =
                self.limited(quota, |search| search.climb(to_move, scope, turns, ladder))?
            {
                return Ok(settled);
            }
            // A deep win, by proof numbers.
            let share: u64 = if scope.is_wide() { knob!("HW", 128) } else { knob!("HN", 4) };
            let mut left = quota * share / 8;
            while B::FREE_STONES && hunt.width <= WIDEST && turns > 4 {
                let since = self.nodes;
                any_ran = true;
                match self.limited(left, |search| search.hunt(to_move, hunt, turns))? {
                    Some(Some(won)) => return Ok(Some(won)),
                    Some(None) => {
                        hunt.width += if scope == Scope::Vcf && self.board.stones_per_turn() == 1 {
                            WIDEST + 1
                        } else {
                            1
                        }
                    }
                    None => break,
                }
                left = left.saturating_sub(self.nodes - since);
            }
            // No win at all, in a single pass.
            let share: u64 = if any_ran { knob!("X1", 4) } else { knob!("X2", 32) };
            if let Some(settled) =
                self.limited(quota * share / 8, |search| search.exhaust(to_move, scope, turns))?
            {
                return Ok(settled);
            }
            quota = (quota * 2).min(1 << 40);
        }
    }

    /// Deepens until there is a win, and returns its length; `None` if there is none in `turns`.
    pub fn climb(
        &mut self,
        to_move: Side,
        scope: Scope,
        turns: Turns,
        ladder: &mut Ladder,
    ) -> Flow<Option<Turns>> {
        while ladder.none_within < turns {
            let next = ladder.none_within.saturating_add(ladder.step);
            let next = if next > LONGEST { UNBOUNDED } else { next }.min(turns);
            let since = self.nodes;
            if let Some(won) = self.exhaust(to_move, scope, next)? {
                return Ok(Some(won));
            }
            let cost = self.nodes - since;
            let is_flat = next > 3 && cost * 8 <= ladder.last_cost * knob!("FLAT", 14, u64);
            *ladder = Ladder {
                none_within: next,
                step: if is_flat { ladder.step.saturating_mul(2) } else { 1 },
                last_cost: cost,
            };
            if self.depth == 0 && to_move == Side::Attacker {
                self.budget.report(|progress| progress.none_within = next.into());
            }
        }
        Ok(None)
    }

    /// The exhaustive search, with either side to move.
    pub fn exhaust(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Option<Turns>> {
        Ok(match to_move {
            Side::Attacker => self.attack(scope, turns)?.map(|won| won.turns),
            Side::Defender => match self.defend_as_it_stands(scope, turns)? {
                Defence::Fails(turns) => Some(turns),
                _ => None,
            },
        })
    }
}
