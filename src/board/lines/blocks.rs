//! The ways to stop a side's threats.

use smallvec::SmallVec;

use super::line::{LineId, covering};
use super::{LineBoard, Rules, THREAT, THREE};
use crate::board::point_set::bits;
use crate::board::{Side, Stones};

/// The minimal sets of points, no larger than a turn, that hit all of a side's threats.
///
/// With no threats, the one block is to place nothing.
pub(super) struct Blocks {
    /// The size of the smallest such set, legal or not; one more than a turn if there is none.
    pub threats: usize,
    sets: [Stones; 4],
    len: usize,
}

impl Blocks {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Stones> + Clone {
        self.sets[..self.len].iter().copied()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    fn push(&mut self, set: Stones) {
        self.sets[self.len] = set;
        self.len += 1;
    }
}

impl<R: Rules> LineBoard<R> {
    /// The opponent's legal ways to stop the threats of `side`.
    pub(super) fn blocks(&self, side: Side) -> Blocks {
        let mut blocks = Blocks { threats: self.rules.p() + 1, sets: [Stones::NONE; 4], len: 0 };
        let mut needs = SmallVec::<Stones, 16>::new();
        for id in self.lines_with(side, THREAT) {
            for start in bits(self.winning_windows(id, side, THREAT)) {
                needs.push(self.need(id, start));
            }
        }
        let Some((first, rest)) = needs.split_first() else {
            blocks.threats = 0;
            blocks.push(Stones::NONE);
            return blocks;
        };
        // Some stone must hit the first threat, and some other the first that this one misses.
        let stops_all = |point| needs.iter().all(|need| need.contains(point));
        for a in first.iter() {
            let mut missed = rest.iter().filter(|need| !need.contains(a));
            let Some(second) = missed.next() else {
                blocks.threats = 1;
                if !self.is_banned(!side, a) {
                    blocks.push(Stones::one(a));
                }
                continue;
            };
            for b in second.iter().filter(|_| self.rules.p() == 2) {
                let is_repeat = first.contains(b) && (b < a || stops_all(b));
                if !is_repeat && missed.clone().all(|need| need.contains(b)) {
                    blocks.threats = blocks.threats.min(2);
                    blocks.push(Stones::two(a, b));
                }
            }
        }
        blocks
    }

    /// With one stone a turn, the block that a turn of the attacker would force, if that is plain without playing
    /// it: there is just one, and it is clear of any ban. The attacker must have no completion.
    #[inline]
    pub(super) fn plain_block(&self, turn: Stones) -> Option<Stones> {
        let point = turn.iter().next().filter(|_| self.rules.p() == 1)?;
        let mut block = None;
        for (id, bit) in LineId::through(point) {
            let fours = self.winning_windows(id, Side::Attacker, THREE) & covering(self.rules, bit);
            for gap in self.gaps(id, fours).filter(|&gap| gap != point) {
                if block.replace(gap).is_some() {
                    return None;
                }
            }
        }
        // The attacker's stone only takes the defender's windows away, so it brings no ban nearer.
        block.filter(|&block| !self.may_be_banned(Side::Defender, block)).map(Stones::one)
    }
}
