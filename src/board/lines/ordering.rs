//! Guesses at good stones. They order the search, and nothing is ever concluded from them.

use super::line::LineId;
use super::{LineBoard, ONE, Rules, THREE, TWO};
use crate::board::{Board, Candidate, Side, Stones};
use crate::game::Point;

/// The set bits of each byte: the baseline x86-64 target has no instruction for it.
static BIT_COUNTS: [u8; 256] = {
    let mut counts = [0; 256];
    let mut byte = 0;
    while byte < 256 {
        counts[byte] = byte.count_ones() as u8;
        byte += 1;
    }
    counts
};

impl<R: Rules> LineBoard<R> {
    /// How many windows hold a bit of a line: threes or better, twos or better, and ones or better.
    #[inline(always)]
    fn counts(&self, id: LineId, bit: usize, side: Side) -> [i32; 3] {
        let count = |rank| self.count_covering(self.windows(id, side, rank), bit);
        [count(THREE), count(TWO), count(ONE)]
    }

    /// How many of some windows hold a bit.
    #[inline(always)]
    pub(super) fn count_covering(&self, windows: u64, bit: usize) -> i32 {
        let k = self.rules.k();
        let near = windows.rotate_right((bit + 65 - k) as u32) & ((1 << k) - 1);
        i32::from(BIT_COUNTS[near as u8 as usize])
    }

    /// See [`Board::score`]. A line that becomes a threat is about to be blocked, so it adds nothing.
    pub(super) fn building_score(&self, stones: Stones) -> i32 {
        let mut points = stones.iter();
        let joint =
            points.next().zip(points.next()).and_then(|(a, b)| LineId::joining(a, b)).map(|line| line.0);
        let mut score = 0;
        for point in stones.iter() {
            for (id, bit) in LineId::through(point) {
                let [threes, twos, ones] = self.counts(id, bit, Side::Attacker);
                let is_spent = threes > 0 || (joint == Some(id) && twos > 0);
                score += if is_spent { 0 } else { 2 * ones + 6 * twos + i32::from(twos > 1) * 6 };
                score += self.counts(id, bit, Side::Defender)[1];
            }
        }
        score
    }

    /// See [`Board::score`].
    pub(super) fn spoiling_score(&self, point: Point) -> i32 {
        // With one stone a turn, a three or a four takes all of the answer.
        let [three, own_two, own_three] = if self.rules.p() == 1 { [16, 6, 30] } else { [8, 2, 20] };
        let on_line = |(id, bit)| {
            let [threes, twos, ones] = self.counts(id, bit, Side::Attacker);
            let [own_threes, own_twos, _] = self.counts(id, bit, Side::Defender);
            ones + 4 * twos + three * threes + own_two * own_twos + own_three * own_threes.min(2)
        };
        LineId::through(point).into_iter().map(on_line).sum()
    }

    /// See [`Board::parry`].
    pub(super) fn strong_defence(&mut self, threats: usize, scratch: &mut Vec<Candidate>) -> Option<Stones> {
        let start = scratch.len();
        match threats {
            0 => scratch.push(Stones::NONE.into()),
            _ => self.threat_cores(Side::Defender, threats, scratch),
        }
        let blocks = self.blocks(Side::Attacker);
        let with_block = |core: Stones, block: Stones| {
            let added = core.iter().filter(|&point| !block.contains(point));
            (block.len() + added.clone().count() <= self.rules.p()).then(|| added.fold(block, Stones::with))
        };
        let turns = scratch
            .drain(start..)
            .flat_map(|core| blocks.iter().filter_map(move |block| with_block(core.stones, block)));
        // A stone still in hand is worth about as much as a good one on the board.
        let best = turns.max_by_key(|&turn| self.score_of(Side::Defender, turn) - 30 * turn.len() as i32)?;
        self.fill_greedily(best)
    }

    /// Makes a whole defence, a stone at a time, out of the attacker's best windows.
    fn fill_greedily(&mut self, stones: Stones) -> Option<Stones> {
        if stones.len() == self.rules.p() {
            return Some(stones);
        }
        self.play(Side::Defender, stones);
        let best = [THREE, TWO].into_iter().find_map(|rank| {
            let lines = self.lines_with(Side::Attacker, rank);
            let points = lines.flat_map(|id| self.gaps(id, self.windows(id, Side::Attacker, rank)));
            points
                .filter(|&point| !self.is_banned(Side::Defender, point))
                .max_by_key(|&p| self.spoiling_score(p))
        });
        self.undo(Side::Defender, stones);
        match best {
            Some(point) => self.fill_greedily(stones.with(point)),
            // Nothing is left to spoil, so any point will do.
            None => {
                let is_free =
                    |&point: &Point| !stones.contains(point) && !self.is_banned(Side::Defender, point);
                let point = self.open_points().iter().find(is_free)?;
                self.fill_greedily(stones.with(point))
            }
        }
    }
}
