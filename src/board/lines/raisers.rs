//! The turns that raise windows by a rank or two: threats out of threes and twos, or threes out of twos and ones.
//!
//! A stone's *gain* on a line is how many stones it takes to hit the windows that it raises there. Gains add up
//! across lines, unless one stone can hit two lines where they cross; so a sum is an upper bound.

use smallvec::SmallVec;

use super::line::{LineId, covering, hitting_number, span, spread};
use super::{LineBoard, Rank, Rules, THREAT, THREE};
use crate::board::point_set::bits;
use crate::board::{Side, Stones};
use crate::game::Point;

/// The windows of a line that can be raised to a rank.
#[derive(Clone, Copy)]
struct Raisable<R> {
    rules: R,
    /// Those that need one stone.
    by_one: u64,
    /// Those that need two at most.
    by_two: u64,
    vacant: u64,
}

impl<R: Rules> Raisable<R> {
    /// The gain of a stone at a bit: 2 if it raises two windows that then share no empty point.
    #[inline(always)]
    fn gain(self, bit: usize) -> usize {
        let raised = self.by_one & covering(self.rules, bit);
        let (first, last) = (raised.trailing_zeros() as usize & 63, (raised | 1).ilog2() as usize);
        let shared = span(self.rules, first) & span(self.rules, last) & self.vacant;
        usize::from(raised != 0) << u32::from(shared == 1 << bit)
    }

    /// The gain of two stones.
    #[inline(always)]
    fn pair_gain(self, i: usize, j: usize) -> usize {
        let (near_i, near_j) = (covering(self.rules, i), covering(self.rules, j));
        let raised = self.by_one & (near_i | near_j) | self.by_two & near_i & near_j;
        hitting_number(self.rules, raised, self.vacant ^ 1 << i ^ 1 << j)
    }

    /// The other empty bits that share a window with one.
    #[inline(always)]
    fn partners(self, bit: usize) -> u64 {
        spread(self.rules, self.by_two & covering(self.rules, bit)) & self.vacant & !(1 << bit)
    }

    /// Whether two stones might gain three here. Three such windows leave a gap between the outer two.
    #[inline(always)]
    fn is_long(self) -> bool {
        self.by_two >> (self.by_two.trailing_zeros() & 63) >> self.rules.k() > 1
    }

    /// Visits each pair of bits that share a window and gain `need` together.
    #[inline(always)]
    fn pairs(self, rank: Rank, need: usize, mut visit: impl FnMut(usize, usize)) {
        let rules = self.rules;
        if need == 2 && self.by_one == 0 {
            // Two windows need both stones, and then no empty point is left where they overlap.
            let mut seen = SmallVec::<u64, 8>::new();
            for apart in rules.p() + rank..rules.k() - 1 {
                for start in bits(self.by_two & self.by_two >> apart) {
                    let gaps = span(rules, start) & span(rules, start + apart) & self.vacant;
                    let second = gaps & gaps.wrapping_sub(1);
                    if second.is_power_of_two() && !seen.contains(&gaps) {
                        seen.push(gaps);
                        visit(gaps.trailing_zeros() as usize, second.trailing_zeros() as usize);
                    }
                }
            }
        } else if need == 1 || (need == 2 && !self.by_two.is_power_of_two()) || self.is_long() {
            for i in bits(spread(rules, self.by_two) & self.vacant) {
                let later = bits(self.partners(i) & !1 << i);
                later.filter(|&j| need == 1 || self.pair_gain(i, j) >= need).for_each(|j| visit(i, j));
            }
        }
    }
}

impl<R: Rules> LineBoard<R> {
    #[inline(always)]
    fn raisable<const RANK: Rank>(&self, id: LineId, side: Side) -> Raisable<R> {
        let lower = if RANK == THREAT { !0 } else { !self.windows(id, side, RANK) };
        Raisable {
            rules: self.rules,
            by_one: self.winning_windows(id, side, RANK + 1) & lower,
            by_two: self.winning_windows(id, side, RANK + 2) & lower,
            vacant: self.line(id).vacant(),
        }
    }

    /// Emits every minimal legal turn whose gains add up to `need`, once each.
    ///
    /// For [`THREAT`], the side must have no completion.
    #[inline(always)]
    pub(super) fn raisers<const RANK: Rank>(
        &mut self,
        side: Side,
        need: usize,
        mut emit: impl FnMut(Stones),
    ) {
        // 1. Single stones.
        let mut singles = SmallVec::<Point, 64>::new();
        for id in self.lines_with(side, RANK + 1) {
            let line = self.raisable::<RANK>(id, side);
            for bit in bits(spread(self.rules, line.by_one) & line.vacant) {
                let point = id.point(bit);
                let gain = &mut self.gains[point.index()];
                if *gain == 0 {
                    singles.push(point);
                }
                *gain += line.gain(bit) as u8;
            }
        }
        let mut best = 0;
        for &point in &singles {
            best = best.max(self.gain_at(point));
            if self.gain_at(point) >= need && !self.is_banned(side, point) {
                emit(Stones::one(point));
            }
        }
        if self.rules.p() == 2 {
            // 2. Pairs that share a window and gain across it too, and pairs that share none.
            for (n, &a) in singles.iter().enumerate().filter(|&(_, &a)| self.gain_at(a) < need) {
                self.crossing_pairs::<RANK>(side, need, a, &mut emit);
                let earlier = if self.gain_at(a) + best >= need { &singles[..n] } else { &[] };
                for &b in
                    earlier.iter().filter(|&&b| (need - self.gain_at(a)..need).contains(&self.gain_at(b)))
                {
                    let is_shared = |(id, i, j)| self.raisable::<RANK>(id, side).partners(i) >> j & 1u64 != 0;
                    if !LineId::joining(a, b).is_some_and(is_shared) {
                        emit(Stones::two(a, b));
                    }
                }
            }
            // 3. Pairs that gain on their own line alone. Twos alone never gain three.
            for id in self.lines_with(side, if need > 2 { RANK + 1 } else { RANK + 2 }) {
                let line = self.raisable::<RANK>(id, side);
                if need > 2 && !line.is_long() {
                    continue;
                }
                let is_plain = |bit| self.gain_at(id.point(bit)) == line.gain(bit).min(need - 1);
                line.pairs(RANK, need, |i, j| {
                    if singles.is_empty() || (is_plain(i) && is_plain(j)) {
                        emit(Stones::two(id.point(i), id.point(j)));
                    }
                });
            }
        }
        singles.iter().for_each(|point| self.gains[point.index()] = 0);
    }

    /// False only if no two stones gain three threats. Most leaves of the search end here, so it avoids branches.
    #[inline]
    pub(super) fn may_gain_three(&self, side: Side) -> bool {
        // The lines that hold a point of a three across them, in a window that two stones could raise.
        let mut crossed = [0u64; 4];
        let mut may = false;
        for own in self.lines_with(side, THREE) {
            let three = self.raisable::<THREAT>(own, side);
            may |= three.is_long();
            for bit in bits(spread(self.rules, three.by_one) & three.vacant) {
                let (mut is_crossing, mut is_strong) = (false, false);
                for (direction, (id, i)) in LineId::through(own.point(bit)).into_iter().enumerate() {
                    let line = self.raisable::<THREAT>(id, side);
                    let near = if id == own { 0 } else { line.by_two & covering(self.rules, i) };
                    let mark = u64::from(near != 0) << id.number();
                    // The line may be live here, be a three itself, or join this point to one of another three.
                    is_strong |= (near >> (near.trailing_zeros() & 63) > 3)
                        | ((near != 0) & (line.by_one != 0))
                        | (crossed[direction] & mark != 0);
                    is_crossing |= near != 0;
                    crossed[direction] |= mark;
                }
                let has_partner = is_crossing | self.has_several(side, THREE);
                may |= is_strong | (has_partner & (three.gain(bit) == 2));
            }
        }
        may
    }

    #[inline(always)]
    fn gain_at(&self, point: Point) -> usize {
        self.gains[point.index()].into()
    }

    /// The pairs that share a window, in which `a` also gains on a line across it.
    #[inline(always)]
    fn crossing_pairs<const RANK: Rank>(
        &self,
        side: Side,
        need: usize,
        a: Point,
        emit: &mut impl FnMut(Stones),
    ) {
        for (id, i) in LineId::through(a) {
            let line = self.raisable::<RANK>(id, side);
            let across = self.gain_at(a) - line.gain(i);
            if (line.by_two & covering(self.rules, i) == 0) | (across == 0) {
                continue;
            }
            for j in bits(line.partners(i)) {
                let b = id.point(j);
                let other_across = self.gain_at(b) - line.gain(j);
                let is_repeat = self.gain_at(b) >= need || (other_across > 0 && j < i);
                let lacking = need.saturating_sub(across + other_across);
                if !is_repeat && (lacking <= 1 || line.pair_gain(i, j) >= lacking) {
                    emit(Stones::two(a, b));
                }
            }
        }
    }
}
