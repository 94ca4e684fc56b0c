//! Draws and wins by following up: answering each stone on top of it (Allis's claimeven and baseinverse).
//!
//! Pair off each column's empty points from its ceiling down. A column with a point left over has it at the bottom,
//! ready to play, and those points are paired across columns. If every point finds a partner, the side that is not to
//! move can always answer in the same pair, so the mover gets only the lower points and one of each cross pair.
//!
//! The ceiling may be brought down to just under a point where the follower would complete a line, since the mover
//! loses by playing there.

use super::{GravityBoard, Shape, Word};
use crate::board::Side;

impl<S: Shape> GravityBoard<S> {
    /// Whether the opponent of `mover`, who is to move, can keep it from ever completing a line.
    #[inline]
    pub(super) fn is_contained(&self, mover: Side) -> bool {
        let (shape, zero) = (self.shape, S::Word::ZERO);
        let (empty, playable) = (shape.all() ^ self.occupied(), self.playable());
        let traps = self.now.winning[!mover as usize] & empty & !playable;
        // A trap on an upper row leaves the pairs as they are.
        let open = empty & !self.lowest_and_above(traps & shape.upper_rows());
        if self.now.empty_count.is_multiple_of(2) {
            return self.is_contained_by(
                mover,
                open & !shape.upper_rows(),
                open & playable & shape.upper_rows(),
            );
        }
        // With an odd number of points it takes a trap on a lower row, which shifts its column's pairs by one.
        (traps & open & !shape.upper_rows()).each_bit().any(|trap| {
            let column = self.column_of(trap);
            let open = open & !(column & !(trap - S::Word::ONE));
            let upper = shape.upper_rows() ^ column;
            self.is_contained_by(mover, open & !upper, open & playable & upper)
        }) || (traps == zero && !self.has_line(self.now.stones[mover as usize] | empty))
    }

    /// Whether the mover has no line with all the `lower` points and one of each pair of `leftover` points.
    #[inline]
    fn is_contained_by(&self, mover: Side, lower: S::Word, leftover: S::Word) -> bool {
        let sure = self.now.stones[mover as usize] | lower;
        !self.has_line(sure) && (!self.has_line(sure | leftover) || self.can_pair(sure, leftover))
    }

    /// Whether the mover has no line whichever point it takes of each pair, pairing neighbours.
    fn can_pair(&self, sure: S::Word, leftover: S::Word) -> bool {
        let rest = leftover.without_lowest().without_lowest();
        if leftover == S::Word::ZERO {
            return !self.has_line(sure);
        }
        (leftover ^ rest).each_bit().all(|taken| self.can_pair(sure | taken, rest))
    }

    /// In each column, the lowest of these points and all above it.
    #[inline]
    fn lowest_and_above(&self, points: S::Word) -> S::Word {
        let capped = points | (self.shape.all() + self.shape.bottom());
        !((capped - self.shape.bottom()) & !capped)
    }

    #[inline]
    fn column_of(&self, point: S::Word) -> S::Word {
        let stride = self.shape.stride();
        ((S::Word::ONE << (stride - 1)) - S::Word::ONE) << (point.lowest_bit() / stride * stride)
    }
}
