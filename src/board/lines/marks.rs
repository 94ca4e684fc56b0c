//! The windows that belong in a relevance zone.

use super::line::{LineId, covering};
use super::{LineBoard, Rules, THREAT};
use crate::board::{Board, Side, Stones, Zone};

impl<R: Rules> LineBoard<R> {
    /// See [`Board::mark_threats`].
    pub(super) fn mark_windows(&self, fresh: Option<Stones>, zone: &mut Zone) {
        for id in self.lines_with(Side::Attacker, THREAT) {
            zone.add(1, self.gaps(id, self.winning_windows(id, Side::Attacker, THREAT)));
        }
        if self.rules.bans(Side::Defender) {
            let mut needs = self.completions(Side::Attacker);
            let only_block = needs.next().filter(|&first| needs.all(|need| need == first));
            only_block.into_iter().flat_map(Stones::iter).for_each(|point| self.mark_ban(point, zone));
        }
        // A window that is j stones short of a threat matters to j extra stones.
        for level in 1..=zone.depth() {
            let mut mark =
                |id, among| zone.add(level, self.gaps(id, self.windows(id, Side::Defender, level) & among));
            match fresh {
                None => self.lines_with(Side::Defender, level).for_each(|id| mark(id, !0)),
                Some(stones) => {
                    stones
                        .iter()
                        .flat_map(LineId::through)
                        .for_each(|(id, bit)| mark(id, covering(self.rules, bit)));
                }
            }
        }
    }
}
