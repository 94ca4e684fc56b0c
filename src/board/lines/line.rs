//! One line of the board, a bit to a point.
//!
//! A *window* is k points in a row. A word of windows has a bit for each, at its first point, so that one
//! operation counts or filters all the windows of a line.

use super::Rules;
use crate::board::Side;
use crate::game::Point;

/// Names a line: 64 to each of the four directions.
///
/// Diagonals are numbered modulo 64, so two may share a word. A board is at most 59 wide, which keeps them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct LineId(pub u8);

impl LineId {
    #[inline(always)]
    pub fn new(direction: usize, number: usize) -> Self {
        Self((direction << 6 | number & 63) as u8)
    }

    /// The lines through a point, each with the point's bit in it, in the order of `game::DIRECTIONS`.
    #[inline(always)]
    pub fn through(point: Point) -> [(Self, usize); 4] {
        let (x, y) = (point.x(), point.y());
        [(Self::new(0, y), x), (Self::new(1, x), y), (Self::new(2, y + 64 - x), x), (Self::new(3, y + x), x)]
    }

    /// The line through two points, and their bits in it.
    #[inline(always)]
    pub fn joining(a: Point, b: Point) -> Option<(Self, usize, usize)> {
        let mut both = Self::through(a).into_iter().zip(Self::through(b));
        both.find(|(a, b)| a.0 == b.0).map(|((id, i), (_, j))| (id, i, j))
    }

    #[inline(always)]
    pub fn direction(self) -> usize {
        usize::from(self.0 >> 6)
    }

    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 & 63)
    }

    #[inline(always)]
    pub fn point(self, bit: usize) -> Point {
        let slope = [0, 0, 1, 63][self.direction()];
        let across = (self.number() + slope * bit) & 63;
        Point::from_index(if self.direction() == 1 { across << 6 | bit } else { bit << 6 | across })
    }
}

/// Both sides' stones on a line, and how many of them each window holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub stones: [u64; 2],
    /// The windows that lie on the board.
    pub valid: u64,
    /// Binary counters, one bit of every window's count to a word.
    counts: [[u64; 4]; 2],
}

impl Line {
    #[inline(always)]
    pub fn place<R: Rules>(&mut self, rules: R, side: Side, bit: usize) {
        self.stones[side as usize] ^= 1 << bit;
        let mut carry = covering(rules, bit);
        for plane in &mut self.counts[side as usize][..R::PLANES] {
            (*plane, carry) = (*plane ^ carry, *plane & carry);
        }
    }

    #[inline(always)]
    pub fn lift<R: Rules>(&mut self, rules: R, side: Side, bit: usize) {
        self.stones[side as usize] ^= 1 << bit;
        let mut borrow = covering(rules, bit);
        for plane in &mut self.counts[side as usize][..R::PLANES] {
            (*plane, borrow) = (*plane ^ borrow, !*plane & borrow);
        }
    }

    /// The windows with no stone of the opponent, which a side needs at most `short` more stones to fill.
    #[inline(always)]
    pub fn windows<R: Rules>(&self, rules: R, side: Side, short: usize) -> u64 {
        let spoilt = self.counts[!side as usize][..R::PLANES].iter().fold(0, |any, plane| any | plane);
        let least = rules.k().saturating_sub(short);
        let planes = self.counts[side as usize][..R::PLANES].iter().enumerate();
        let enough =
            planes.fold(!0, |all, (i, plane)| if least >> i & 1 == 1 { all & plane } else { all | plane });
        enough & self.valid & !spoilt
    }

    /// [`Line::windows`], less those that would be part of an overline where that does not win.
    #[inline(always)]
    pub fn winning_windows<R: Rules>(&self, rules: R, side: Side, short: usize) -> u64 {
        let own = self.stones[side as usize];
        let flanked = if rules.exact(side) { own << 1 | own >> rules.k() } else { 0 };
        self.windows(rules, side, short) & !flanked
    }

    /// The empty points, and the bits that are off the board.
    #[inline(always)]
    pub fn vacant(&self) -> u64 {
        !(self.stones[0] | self.stones[1])
    }
}

/// The points of the window that starts at a bit.
#[inline(always)]
pub(super) fn span<R: Rules>(rules: R, start: usize) -> u64 {
    ((1 << rules.k()) - 1) << start
}

/// The windows that hold a bit. Those that wrap round are never valid.
#[inline(always)]
pub(super) fn covering<R: Rules>(rules: R, bit: usize) -> u64 {
    span(rules, 0).rotate_right(rules.k() as u32 - 1).rotate_left(bit as u32)
}

/// The points of all these windows.
#[inline(always)]
pub(super) fn spread<R: Rules>(rules: R, windows: u64) -> u64 {
    (0..rules.k()).fold(0, |points, shift| points | windows << shift)
}

/// The fewest of the `vacant` points that hit all these windows.
///
/// On one line the greedy choice is the best: the last point of the first window.
#[inline(always)]
pub(super) fn hitting_number<R: Rules>(rules: R, mut windows: u64, vacant: u64) -> usize {
    let mut count = 0;
    while windows != 0 {
        let first = windows.trailing_zeros() as usize;
        let last_point = (span(rules, first) & vacant | 1 << first).ilog2();
        windows &= !1 << last_point;
        count += 1;
    }
    count
}
