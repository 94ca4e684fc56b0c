//! Shares the work between the ways to settle a question.
//!
//! Nobody knows beforehand whether a position holds a short win, a deep one or none. So the search that suits each
//! case takes its turn, for twice as long each round, and the table carries the work from one to the next.

use super::Stopped;
use super::defence::Defence;
use super::hunt::Hunt;
use super::scope::{LONGEST, Scope, Turns, UNBOUNDED};
use super::state::{Flow, Search};
use crate::board::{Board, Side};

/// The nodes in a share of the first round.
const FIRST_SHARE: u64 = 32;
/// The turns of a short win, and the most that the first round deepens to.
const SHORT: Turns = 8;
/// The hunt's greatest width.
const WIDEST: usize = 3;
/// A wider hunt joins in once its part of a round is this many nodes.
const WIDER_HUNT_NODES: u64 = 50_000;

/// How many shares of a round each search gets.
struct Shares {
    deepen: u64,
    chain: u64,
    hunt: u64,
    exhaust: u64,
}

/// What is known of a win's length.
#[derive(Clone, Copy)]
pub(super) struct Length {
    /// There is a win in this many turns.
    pub at_most: Turns,
    /// There is none in this many.
    pub none_within: Turns,
}

impl Length {
    pub fn is_exact(self) -> bool {
        self.at_most <= self.none_within + 1
    }
}

impl<B: Board> Search<'_, B> {
    /// The length of some win in at most `turns`, or `None` if there is none.
    pub fn find(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Option<Length>> {
        let (mut none_within, mut width, mut share) = (0, 0, FIRST_SHARE);
        let found = loop {
            let shares = self.shares(scope, turns, none_within, width);
            // 1. A short win, by iterative deepening.
            let deepen = |search: &mut Self| search.deepen(to_move, scope, turns, &mut none_within);
            if let Some(settled) = self.limited(share * shares.deepen, deepen)? {
                break settled;
            }
            // 2. A long, narrow win, by a chain of threats.
            if to_move == Side::Attacker
                && let Some(Some(won)) = self.limited(share * shares.chain, |search| search.chain(turns))?
            {
                break Some(won.turns);
            }
            // 3. A deep, branching win, by proof numbers.
            if let Some(won) = self.hunt_widths(to_move, scope, turns, &mut width, share * shares.hunt)? {
                break Some(won);
            }
            // 4. No win at all, in a single pass.
            if let Some(settled) =
                self.limited(share * shares.exhaust, |search| search.exhaust(to_move, scope, turns))?
            {
                break settled;
            }
            share = next_share(share)?;
        };
        Ok(found.map(|at_most| Length { at_most, none_within }))
    }

    /// How to divide a round, once there is known to be no win in `none_within`.
    fn shares(&self, scope: Scope, turns: Turns, none_within: Turns, width: usize) -> Shares {
        let may_hunt = may_hunt(turns, width);
        let (deepen, chain, hunt, exhaust) =
            match (B::FREE_STONES, scope.is_wide(), self.board.stones_per_turn()) {
                // An open board may hold a short win that the search of the whole game would be slow to find.
                (false, ..) => (if turns > 14 && none_within < 12 { 3 } else { 1 }, 0, 0, 32),
                (true, true, _) if may_hunt => (3, 2, 64, 1),
                (true, true, _) => (4, 0, 0, 32),
                (true, false, 1) => (1, 16, 0, 8),
                // Most double-threat wins are short. Once those are ruled out, there is probably none.
                (true, false, _) if none_within < SHORT => (8, 0, 0, 1),
                (true, false, _) => (2, 1, if may_hunt { 8 } else { 0 }, 16),
            };
        Shares { deepen, chain, hunt, exhaust }
    }

    /// A shorter win than the one known, or else that one, now known to be the shortest.
    pub fn shorten(&mut self, to_move: Side, scope: Scope, known: Length) -> Flow<Length> {
        let Length { at_most, mut none_within } = known;
        let (turns, mut width, mut share) = (at_most - 1, 0, FIRST_SHARE);
        // It pays to work down from the top as well: exhaustively where a turn more costs little, as with fours or
        // under gravity, and by hunting where the attack is wide.
        let is_narrow = !B::FREE_STONES || (self.board.stones_per_turn() == 1 && !scope.is_wide());
        let shorter = loop {
            let shares = self.shares(scope, at_most, none_within, WIDEST + 1);
            let hunts = !is_narrow && scope.is_wide() && may_hunt(turns, width);
            let deepen = |search: &mut Self| search.deepen(to_move, scope, turns, &mut none_within);
            let quota = if is_narrow || hunts { share * shares.deepen } else { u64::MAX };
            if let Some(settled) = self.limited(quota, deepen)? {
                break settled;
            }
            let descend = |search: &mut Self| search.exhaust(to_move, scope, turns);
            if is_narrow
                && let Some(settled) = self.limited(share * (shares.chain + shares.exhaust), descend)?
            {
                break settled;
            }
            if hunts && let Some(won) = self.hunt_widths(to_move, scope, turns, &mut width, share)? {
                break Some(won);
            }
            share = next_share(share)?;
        };
        Ok(shorter
            .map_or(Length { at_most, none_within: at_most - 1 }, |at_most| Length { at_most, none_within }))
    }

    /// Deepens until there is a win, and returns its length; `None` if there is none in `turns`.
    fn deepen(
        &mut self,
        to_move: Side,
        scope: Scope,
        turns: Turns,
        none_within: &mut Turns,
    ) -> Flow<Option<Turns>> {
        // Where lengths cost next to nothing, the single pass settles them all at once, so it must get its turn.
        let last = none_within.saturating_mul(2).max(SHORT);
        while *none_within < turns {
            if *none_within >= last {
                return Err(Stopped);
            }
            let next = if *none_within == LONGEST { UNBOUNDED } else { *none_within + 1 };
            if let Some(won) = self.exhaust(to_move, scope, next)? {
                return Ok(Some(won));
            }
            *none_within = next;
            if self.depth == 0 && to_move == Side::Attacker {
                self.budget.report(|progress| progress.none_within = next.into());
            }
        }
        Ok(None)
    }

    /// Hunts at the narrowest width that has turns left to try and, in long rounds, for less time at wider ones.
    fn hunt_widths(
        &mut self,
        to_move: Side,
        scope: Scope,
        turns: Turns,
        narrowest: &mut usize,
        mut nodes: u64,
    ) -> Flow<Option<Turns>> {
        for width in *narrowest..=WIDEST {
            match self.limited(nodes, |search| search.hunt(to_move, Hunt { scope, width }, turns))? {
                Some(Some(won)) => return Ok(Some(won)),
                // A narrow attack has few turns left out, and the exhaustive search will try those.
                Some(None) if !scope.is_wide() => {
                    *narrowest = WIDEST + 1;
                    break;
                }
                Some(None) => *narrowest += usize::from(width == *narrowest),
                None if scope.is_wide() && nodes / 4 >= WIDER_HUNT_NODES => nodes /= 4,
                None => break,
            }
        }
        Ok(None)
    }

    /// The exhaustive search, with either side to move.
    fn exhaust(&mut self, to_move: Side, scope: Scope, turns: Turns) -> Flow<Option<Turns>> {
        Ok(match to_move {
            Side::Attacker => self.attack(scope, turns)?.map(|won| won.turns),
            Side::Defender => match self.defend_as_it_stands(scope, turns)? {
                Defence::Fails(turns) => Some(turns),
                _ => None,
            },
        })
    }
}

/// Whether a win is deep enough to hunt for, and the hunt has a width left to try.
fn may_hunt(turns: Turns, width: usize) -> bool {
    turns > 4 && width <= WIDEST
}

/// No search could use a share past 2^48, so rounds get that far only by running into [`LONGEST`] every time.
fn next_share(share: u64) -> Flow<u64> {
    if share < 1 << 48 { Ok(share * 2) } else { Err(Stopped) }
}
