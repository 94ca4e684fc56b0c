//! The turns that make threats, and those that could lead to a win in three.

use smallvec::SmallVec;

use super::line::{LineId, covering, hitting_number, span, spread};
use super::{LineBoard, ONE, Rank, Rules, THREAT, THREE, TWO};
use crate::board::point_set::bits;
use crate::board::{Board, Candidate, PointSet, Side, Stones};
use crate::game::Point;

const ATTACKER: Side = Side::Attacker;

impl<R: Rules> LineBoard<R> {
    /// See [`Board::attacks`].
    pub(super) fn attack_cores(&self, threats: usize, turns: u8, out: &mut Vec<Candidate>) {
        let p = self.rules.p();
        // With two turns left only threats that cannot be stopped will do, unless a ban stops the block.
        let threats = if turns == 2 { p + usize::from(!self.rules.bans(Side::Defender)) } else { threats };
        if !self.can_complete(Side::Defender) {
            return self.free_cores(threats, turns, &mut |core| out.push(core.into()));
        }
        let blocks = self.blocks(Side::Defender);
        out.extend(blocks.iter().filter(|block| block.len() == p).map(Candidate::from));
        let short_blocks = blocks.iter().filter(|block| block.len() < p).flat_map(Stones::iter);
        if short_blocks.clone().next().is_none() {
            return;
        }
        let start = out.len();
        self.free_cores(threats, turns, &mut |core| {
            for block in short_blocks.clone().filter(|&block| core.len() < p || core.contains(block)) {
                let turn = if core.contains(block) { core } else { core.with(block) };
                if out[start..].iter().all(|other| other.stones != turn) {
                    out.push(turn.into());
                }
            }
        });
    }

    /// The attacker's cores when there is nothing to block.
    fn free_cores(&self, threats: usize, turns: u8, emit: &mut impl FnMut(Stones)) {
        if threats > 0 {
            return self.raisers(ATTACKER, THREAT, threats, emit);
        }
        // A quiet turn wins in three only if it leaves threes that the defender cannot spoil in one turn.
        let lacking = match (turns, self.rules.p()) {
            (3, 2) => 3usize.saturating_sub(self.threes_to_spoil()),
            (3, _) => usize::from(!self.has(ATTACKER, THREE)),
            _ => 0,
        };
        if lacking == 0 {
            return emit(Stones::NONE);
        }
        self.raisers(ATTACKER, THREAT, 1, emit);
        self.raisers(ATTACKER, THREE, lacking, emit);
    }

    /// At least as many stones as it takes to hit all of the attacker's threes.
    fn threes_to_spoil(&self) -> usize {
        let on_line =
            |id| hitting_number(self.rules, self.windows(id, ATTACKER, THREE), self.line(id).vacant());
        self.lines_with(ATTACKER, THREE).map(on_line).sum()
    }

    pub(super) fn find_finisher(&mut self, scratch: &mut Vec<Candidate>) -> Option<Stones> {
        let start = scratch.len();
        self.attack_cores(0, 2, scratch);
        let found = scratch[start..].iter().map(|candidate| candidate.stones).find(|&stones| {
            self.play(ATTACKER, stones);
            let wins = !self.can_complete(Side::Defender) && self.blocks(ATTACKER).is_empty();
            self.undo(ATTACKER, stones);
            wins
        });
        scratch.truncate(start);
        found
    }

    /// The windows of a line that one more stone would raise to `rank`, and those that two would.
    #[inline]
    fn raisable(&self, id: LineId, side: Side, rank: Rank) -> (u64, u64) {
        let lower = if rank == THREAT { !0 } else { !self.windows(id, side, rank) };
        (self.winning_windows(id, side, rank + 1) & lower, self.winning_windows(id, side, rank + 2) & lower)
    }

    /// How many stones it would take to hit the windows of a line that a stone at `bit` raises to `rank`.
    #[inline]
    fn gain(&self, id: LineId, bit: usize, side: Side, rank: Rank) -> usize {
        let raised = self.raisable(id, side, rank).0 & covering(self.rules, bit);
        hitting_number(self.rules, raised, self.line(id).vacant() ^ 1 << bit)
    }

    /// The same for two stones on one line.
    #[inline]
    fn pair_gain(&self, id: LineId, i: usize, j: usize, side: Side, rank: Rank) -> usize {
        let (by_one, by_two) = self.raisable(id, side, rank);
        let (near_i, near_j) = (covering(self.rules, i), covering(self.rules, j));
        let raised = by_one & (near_i | near_j) | by_two & near_i & near_j;
        hitting_number(self.rules, raised, self.line(id).vacant() ^ 1 << i ^ 1 << j)
    }

    /// Emits every minimal legal turn after which it takes `need` stones to hit the windows that it raises to
    /// `rank`. It counts line by line, so it may also emit a turn whose lines one stone hits where they cross.
    ///
    /// For [`THREAT`], the side must have no completion.
    #[inline]
    pub(super) fn raisers(&self, side: Side, rank: Rank, need: usize, emit: &mut impl FnMut(Stones)) {
        let mut singles = Singles::default();
        for id in self.lines_with(side, rank + 1) {
            for bit in bits(spread(self.rules, self.raisable(id, side, rank).0) & self.line(id).vacant()) {
                singles.add(id.point(bit), self.gain(id, bit, side, rank));
            }
        }
        let enough = singles.0.iter().filter(|&&(point, gain)| gain >= need && !self.is_banned(side, point));
        enough.for_each(|&(point, _)| emit(Stones::one(point)));
        if self.rules.p() == 1 {
            return;
        }
        for (n, &(a, gain)) in singles.0.iter().enumerate().filter(|(_, single)| single.1 < need) {
            self.crossing_pairs(a, gain, &singles, (side, rank, need), emit);
            for &(b, _) in singles.0[..n].iter().filter(|&&(_, other)| other < need && gain + other >= need) {
                let shared = |(id, i, j)| {
                    self.raisable(id, side, rank).1 & covering(self.rules, i) & covering(self.rules, j) != 0
                };
                if !LineId::joining(a, b).is_some_and(shared) {
                    emit(Stones::two(a, b));
                }
            }
        }
        for id in self.lines_with(side, if need > 2 { rank + 1 } else { rank + 2 }) {
            self.line_pairs(id, (side, rank, need), |i, j| {
                let (a, b) = (id.point(i), id.point(j));
                let is_plain =
                    |point, bit| singles.gain(point) == self.gain(id, bit, side, rank).min(need - 1);
                if is_plain(a, i) && is_plain(b, j) {
                    emit(Stones::two(a, b));
                }
            });
        }
    }

    /// The pairs that share a window, in which `a` also gains on a line across it.
    #[inline]
    fn crossing_pairs(
        &self,
        a: Point,
        gain: usize,
        singles: &Singles,
        aim: Aim,
        emit: &mut impl FnMut(Stones),
    ) {
        let (side, rank, need) = aim;
        for (id, i) in LineId::through(a) {
            let shared = self.raisable(id, side, rank).1 & covering(self.rules, i);
            let across = if shared == 0 { 0 } else { gain - self.gain(id, i, side, rank) };
            if across == 0 {
                continue;
            }
            for j in bits(spread(self.rules, shared) & self.line(id).vacant() & !(1 << i)) {
                let b = id.point(j);
                let other = singles.gain(b);
                let other_across = if other == 0 { 0 } else { other - self.gain(id, j, side, rank) };
                let is_repeat = other >= need || (other_across > 0 && j < i);
                if !is_repeat && across + other_across + self.pair_gain(id, i, j, side, rank) >= need {
                    emit(Stones::two(a, b));
                }
            }
        }
    }

    /// The pairs of bits that share a window and gain enough on this line alone.
    #[inline]
    pub(super) fn line_pairs(
        &self,
        id: LineId,
        (side, rank, need): Aim,
        mut visit: impl FnMut(usize, usize),
    ) {
        let (rules, vacant) = (self.rules, self.line(id).vacant());
        let (by_one, by_two) = self.raisable(id, side, rank);
        // Three windows with no empty point in common leave a gap between the outer two.
        if by_two == 0 || (need > 2 && by_two >> by_two.trailing_zeros() >> rules.k() <= 1) {
            return;
        }
        if need == 2 && by_one == 0 {
            // Two windows need both stones, and then no empty point is left where they overlap.
            let mut seen = SmallVec::<[u64; 8]>::new();
            for apart in rules.p() + rank..rules.k() - 1 {
                for start in bits(by_two & by_two >> apart) {
                    let gaps = span(rules, start) & span(rules, start + apart) & vacant;
                    let second = gaps & gaps.wrapping_sub(1);
                    if second != 0 && second & (second - 1) == 0 && !seen.contains(&gaps) {
                        seen.push(gaps);
                        visit(gaps.trailing_zeros() as usize, second.trailing_zeros() as usize);
                    }
                }
            }
            return;
        }
        for i in bits(spread(rules, by_two) & vacant) {
            let partners = spread(rules, by_two & covering(rules, i)) & vacant & !1 << i;
            bits(partners)
                .filter(|&j| self.pair_gain(id, i, j, side, rank) >= need)
                .for_each(|j| visit(i, j));
        }
    }

    /// See [`Board::enabling_points`]. A new turn needs the stone in one of its threats, or as a block.
    pub(super) fn find_enabling_points(&self, turns: u8) -> PointSet {
        if turns == 1 {
            return self.all_gaps(ATTACKER, THREE);
        }
        let mut points = self.all_gaps(ATTACKER, TWO);
        points.extend(self.completions(Side::Defender).flat_map(Stones::iter));
        // Elsewhere the stone only raises ones to twos, which need both stones of the turn. That is one threat
        // unless the two is live, and two are not enough to finish; the rest must come from a three across it.
        for (id, bit) in self.all_gaps(ATTACKER, THREE).iter().flat_map(LineId::through) {
            points.extend(self.gaps(id, self.windows(id, ATTACKER, ONE) & covering(self.rules, bit)));
        }
        if turns > 2 {
            for id in self.lines_with(ATTACKER, ONE) {
                let ones = self.windows(id, ATTACKER, ONE);
                let neighbours =
                    (2..self.rules.k() - 1).fold(0, |all, apart| all | ones >> apart | ones << apart);
                points.extend(self.gaps(id, ones & neighbours));
            }
        }
        points
    }
}

/// Whose windows to raise, to what rank, and how many stones it must then take to hit them.
type Aim = (Side, Rank, usize);

/// The points where one stone raises a window, each with its gain summed over its lines.
#[derive(Default)]
struct Singles(SmallVec<[(Point, usize); 32]>);

impl Singles {
    #[inline]
    fn add(&mut self, point: Point, gain: usize) {
        match self.0.iter_mut().find(|single| single.0 == point) {
            Some(single) => single.1 += gain,
            None => self.0.push((point, gain)),
        }
    }

    #[inline]
    fn gain(&self, point: Point) -> usize {
        self.0.iter().find(|single| single.0 == point).map_or(0, |single| single.1)
    }
}
