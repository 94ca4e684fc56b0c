//! Bounds from following up: answering each stone on top of it (Allis's claimeven and baseinverse).
//!
//! Pair off each column's empty points from its ceiling down. A column with a point left over has it at the bottom,
//! ready to play, and those points are paired across columns. If every point finds a partner, the side that is not to
//! move can always answer in the same pair. The mover then gets only the lower points and one of each cross pair,
//! and spends a turn on every lower point on the way up to the one that it wants.
//!
//! The ceiling may be brought down to a *trap*, a point where the follower would complete a line, since the mover
//! loses by playing just under it.

use super::{GravityBoard, Shape, Word};
use crate::board::Side;

/// The empty points, shared out.
#[derive(Clone, Copy)]
struct Pairing<W> {
    /// The points beneath the ceilings.
    open: W,
    /// The rows of each column that go to the follower.
    upper: W,
}

impl<S: Shape> GravityBoard<S> {
    /// Whether the defender can keep the attacker, who is to move, from completing a line in `turns`.
    #[inline]
    pub(super) fn can_hold(&self, turns: usize) -> bool {
        let holds = |pairing| self.contains(Side::Attacker, pairing, S::Word::ZERO, S::Word::ZERO, turns);
        self.any_pairing(Side::Attacker, holds)
            || (!self.now.empty_count.is_multiple_of(2) && self.can_stall(turns))
    }

    /// The turns in which the attacker wins just by following up, if that is at most `turns`. The defender is to move.
    #[inline]
    pub(super) fn follow_up_win(&self, turns: usize) -> Option<usize> {
        let mut length = None;
        self.any_pairing(Side::Defender, |pairing| {
            let (upper, playable) = (pairing.open & pairing.upper, self.playable());
            let gains = self.now.stones[Side::Attacker as usize] | upper & !playable;
            let is_trapped = pairing.open != self.empty();
            // The defender runs through the pairs, and then has only the points under the traps.
            let pairs = (upper & !playable).count() + (upper & playable).count() / 2;
            let most = pairs + usize::from(is_trapped);
            let wins = most <= turns
                && (is_trapped || self.has_line(gains))
                && self.contains(Side::Defender, pairing, S::Word::ZERO, S::Word::ZERO, most);
            length = wins.then_some(most);
            wins
        });
        length
    }

    /// Whether some way to pair off every point beneath the ceilings passes a test.
    #[inline]
    fn any_pairing(&self, mover: Side, mut test: impl FnMut(Pairing<S::Word>) -> bool) -> bool {
        let (traps, Pairing { open, upper }) = self.traps(mover);
        if self.now.empty_count.is_multiple_of(2) {
            return test(Pairing { open, upper });
        }
        // An odd number of points takes a trap on a lower row, which shifts its column's pairs by one.
        (traps & open & !upper).each_bit().any(|trap| {
            let column = self.column_of(trap);
            test(Pairing { open: open & !(column & !(trap - S::Word::ONE)), upper: upper ^ column })
        })
    }

    /// The follower's traps, and the pairing under those on upper rows, which shift nothing.
    #[inline]
    fn traps(&self, mover: Side) -> (S::Word, Pairing<S::Word>) {
        let (shape, upper) = (self.shape, self.shape.upper_rows());
        let traps = self.now.winning[!mover as usize] & self.empty() & !self.playable();
        let ceilings = traps & upper | (shape.all() + shape.bottom());
        (traps, Pairing { open: self.empty() & (ceilings - shape.bottom()) & !ceilings, upper })
    }

    /// With an odd number of points the defender can still follow up for a while, pairing one column from the floor.
    ///
    /// When the attacker fills that column the defender has to open another, where the attacker may then get points
    /// of either kind; and so on. Each column costs the attacker turns, so the defender opens the emptiest.
    fn can_stall(&self, turns: usize) -> bool {
        let zero = S::Word::ZERO;
        let (_, mut pairing) = self.traps(Side::Attacker);
        let top_row = self.shape.bottom() << (self.shape.stride() - 2);
        let uncut = (pairing.open & top_row) >> (self.shape.stride() - 2);
        let uncut = (uncut << (self.shape.stride() - 1)) - uncut;
        let emptiest = |floors: S::Word| {
            let row = (0..self.shape.stride() - 1)
                .map(|y| floors & self.shape.bottom() << y)
                .find(|&row| row != zero);
            row.map(|row| self.column_of(row))
        };
        let Some(mut column) = emptiest(self.playable() & uncut & pairing.upper) else { return false };
        let mut spare = self.playable() & uncut & !pairing.upper;
        pairing.upper = pairing.upper ^ column;
        let (mut filled, mut either) = (zero, zero);
        loop {
            if !self.contains(Side::Attacker, pairing, either, filled, turns) {
                return false;
            }
            filled = filled | column;
            if (filled & pairing.open & !pairing.upper).count() >= turns {
                return true;
            }
            let Some(next) = emptiest(spare) else { return false };
            (column, spare, either) = (next, spare & !next, either | next & pairing.open);
        }
    }

    /// Whether the mover can complete no line in `turns` under a pairing, if it may also have the `extra` points
    /// and has to pay for the `filled` columns.
    #[inline(always)]
    fn contains(
        &self,
        mover: Side,
        pairing: Pairing<S::Word>,
        extra: S::Word,
        filled: S::Word,
        turns: usize,
    ) -> bool {
        let (stride, one) = (self.shape.stride(), S::Word::ONE);
        let (lower, leftover) =
            (pairing.open & !pairing.upper, pairing.open & pairing.upper & self.playable());
        let points = self.now.stones[mover as usize] | lower | leftover | extra;
        let four = |step| one | one << step | one << (2 * step) | one << (3 * step);
        // Neighbours among the leftover points are paired, so a line with both of a pair is no danger.
        let takes_a_pair = |line: S::Word| {
            let mut rest = leftover;
            while rest != S::Word::ZERO {
                let next = rest.without_lowest().without_lowest();
                if (rest ^ next) & !line == S::Word::ZERO {
                    return true;
                }
                rest = next;
            }
            false
        };
        let is_out_of_reach = |start: usize, shape: S::Word| {
            let line = shape << start;
            let floors = four(stride) << (start / stride * stride);
            let paid = lower & (((line << 1) - floors) | filled) | leftover & line;
            paid.count() > turns || takes_a_pair(line)
        };
        if self.line_starts(points ^ (extra & !lower), 1) != S::Word::ZERO {
            return false;
        }
        for step in self.slants() {
            for start in self.line_starts(points, step).each_bit() {
                if !is_out_of_reach(start.lowest_bit(), four(step)) {
                    return false;
                }
            }
        }
        true
    }

    /// The column of a word's lowest point.
    #[inline]
    fn column_of(&self, points: S::Word) -> S::Word {
        let stride = self.shape.stride();
        ((S::Word::ONE << (stride - 1)) - S::Word::ONE) << (points.lowest_bit() / stride * stride)
    }
}
