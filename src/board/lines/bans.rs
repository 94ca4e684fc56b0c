//! Renju's forbidden points: the windows rule most points out, and the rules decide the rest.

use super::line::{LineId, covering};
use super::{LineBoard, Rules, THREAT, THREE, TWO};
use crate::board::Side;
use crate::game::{Color, Point, renju};

impl<R: Rules> LineBoard<R> {
    /// Whether an empty point is forbidden to a side.
    #[inline]
    pub(super) fn is_banned(&self, side: Side, point: Point) -> bool {
        self.may_be_banned(side, point) && renju::ban(self.game.size(), self.colors(side), point).is_some()
    }

    /// Where further stones could change whether an empty point is forbidden to a side.
    pub(super) fn ban_support(&self, side: Side, point: Point) -> Vec<Point> {
        if !self.may_be_banned(side, point) {
            return Vec::new();
        }
        renju::support(self.game.size(), self.colors(side), point)
    }

    /// False only if a stone here would make no overline, and neither two fours nor two seeming threes.
    #[inline(always)]
    pub(super) fn may_be_banned(&self, side: Side, point: Point) -> bool {
        if !self.rules.bans(side) {
            return false;
        }
        // Most points have twos on one line at most, and too few windows there to make two fours or an overline.
        let (mut lines, mut any_threes) = (0, 0);
        for (id, bit) in LineId::through(point) {
            lines += u32::from(self.windows(id, side, TWO) & covering(self.rules, bit) != 0);
            any_threes |= self.windows(id, side, THREE) & covering(self.rules, bit);
        }
        (lines > 1 || any_threes != 0) && self.looks_banned(side, point)
    }

    fn looks_banned(&self, side: Side, point: Point) -> bool {
        let (mut overlines, mut fours, mut threes) = (0, 0, 0);
        for (id, bit) in LineId::through(point) {
            let near = covering(self.rules, bit);
            overlines |= self.windows(id, side, THREAT) & near;
            // Two fours on one line are at least two windows apart; a straight four is two neighbours.
            let becoming_fours = self.winning_windows(id, side, THREE) & near;
            let first = becoming_fours.isolate_lowest_one();
            fours += u32::from(first != 0) + u32::from(becoming_fours & !(first | first << 1) != 0);
            let becoming_threes = self.winning_windows(id, side, TWO) & near;
            threes += u32::from(becoming_threes & becoming_threes >> 1 != 0);
        }
        overlines != 0 || fours > 1 || threes > 1
    }

    fn colors(&self, black: Side) -> impl Fn(Point) -> Option<Color> {
        move |point| self.at(point).map(|side| if side == black { Color::Black } else { Color::White })
    }
}
