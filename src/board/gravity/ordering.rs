//! Guesses at good moves. They order the search, and nothing is ever concluded from them.

use super::{GravityBoard, Shape, Word};
use crate::board::{Candidate, Side};

impl<S: Shape> GravityBoard<S> {
    /// Scores a side's moves: by the winning points that they make, and then by the lines that they build or spoil.
    #[inline]
    pub(super) fn score_moves(&self, side: Side, moves: &mut [Candidate]) {
        let (own, zero) = (side as usize, S::Word::ZERO);
        let (empty, playable) = (self.empty(), self.playable());
        let (winning, losing) = (self.now.winning[own] & empty, self.now.winning[1 - own] & empty);
        // The attacker's open lines matter to both sides; the defender's only to itself.
        let attacker_lines = self.open_lines(Side::Attacker);
        let defender_lines = if side == Side::Defender { self.open_lines(side) } else { [(zero, zero); 3] };
        let up_to_two = |word: S::Word| i32::from(word != zero) + i32::from(word.without_lowest() != zero);
        for candidate in moves {
            let bit = self.bits(candidate.stones);
            let after = self.winning_points(self.now.stones[own] | bit) & (empty ^ bit);
            let next = (playable ^ bit | bit << 1) & after;
            // A point just above one of the opponent's is seldom reached.
            let later = after & !winning & !next & !(losing << 1);
            let is_decisive = next.without_lowest() | next << 1 & after != zero;
            let mut lines = 0;
            for (n, step) in self.slants().into_iter().enumerate() {
                let near = bit | bit >> step | bit >> (2 * step) | bit >> (3 * step);
                let (open, begun) = attacker_lines[n];
                let through = [(open & near, 1 + own), (begun & near, 2), (defender_lines[n].1 & near, 2)];
                lines += 2 * S::weigh_along(through, step, bit) as i32;
            }
            candidate.score = 10_000 * i32::from(is_decisive)
                + [30, 45][own] * up_to_two(next)
                + 22 * up_to_two(later)
                + [20, 0][own] * i32::from(later & (winning << 1 | winning >> 1) != zero)
                - [4, 0][own] * i32::from(bit >> 1 & self.now.stones[1 - own] != zero)
                + [30, 15][own] * i32::from(bit << 2 & winning != zero)
                - 60 * i32::from(bit << 1 & winning != zero)
                + lines;
        }
    }

    /// For each slant, the starts of a side's unspoilt lines, and of those among them that it has begun.
    #[inline(always)]
    fn open_lines(&self, side: Side) -> [(S::Word, S::Word); 3] {
        let (own, room) =
            (self.now.stones[side as usize], self.shape.all() ^ self.now.stones[!side as usize]);
        let along = |step: usize| {
            let (open, pairs) = (self.line_starts(room, step), own | own >> step);
            (open, open & (pairs | pairs >> (2 * step)))
        };
        let [row, falling, rising] = self.slants();
        [along(row), along(falling), along(rising)]
    }
}
