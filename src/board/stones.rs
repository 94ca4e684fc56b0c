//! Turns as the search sees them.

use std::{fmt, ops::Not};

use crate::game::{Point, Turn};

/// A side, by its part in the question rather than its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Attacker,
    Defender,
}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Attacker => Self::Defender,
            Self::Defender => Self::Attacker,
        }
    }
}

/// Up to two points, sorted: a turn or a part of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Stones([Point; 2]);

/// Fills an unused slot. It is on no board, and sorts last.
const VACANT: Point = Point::new(63, 63);

impl Stones {
    pub const NONE: Self = Self([VACANT; 2]);

    #[inline]
    pub fn one(point: Point) -> Self {
        Self([point, VACANT])
    }

    #[inline]
    pub fn two(a: Point, b: Point) -> Self {
        debug_assert_ne!(a, b);
        Self([a.min(b), a.max(b)])
    }

    /// Points that are already sorted.
    #[inline]
    pub fn in_order(first: Option<Point>, second: Option<Point>) -> Self {
        Self([first.unwrap_or(VACANT), second.unwrap_or(VACANT)])
    }

    /// These stones and one more.
    #[inline]
    pub fn with(self, point: Point) -> Self {
        debug_assert!(self.len() < 2);
        Self::two(self.0[0], point)
    }

    #[inline]
    pub fn len(self) -> usize {
        usize::from(self.0[0] != VACANT) + usize::from(self.0[1] != VACANT)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0[0] == VACANT
    }

    #[inline]
    pub fn contains(self, point: Point) -> bool {
        (self.0[0] == point) | (self.0[1] == point)
    }

    /// Whether these stones include all of the others.
    #[inline]
    pub fn holds(self, other: Self) -> bool {
        other.iter().all(|point| self.contains(point))
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Point> + Clone {
        self.0.into_iter().take_while(|&point| point != VACANT)
    }

    /// Whether one of these stones and one of the others lie in a line, fewer than `reach` points apart.
    #[inline]
    pub fn lines_up_with(self, other: Self, reach: usize) -> bool {
        self.iter().any(|a| other.iter().any(|b| (a.distance(b) < reach) & a.is_in_line_with(b)))
    }

    /// The stones in 24 bits.
    #[inline]
    pub fn pack(self) -> u32 {
        (self.0[0].index() << 12 | self.0[1].index()) as u32
    }

    #[inline]
    pub fn unpack(bits: u32) -> Self {
        Self([Point::from_index(bits as usize >> 12), Point::from_index(bits as usize)])
    }
}

impl FromIterator<Point> for Stones {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Stones> for Turn {
    fn from(stones: Stones) -> Self {
        stones.iter().collect()
    }
}

impl fmt::Debug for Stones {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Stones worth trying, and how promising they look.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub stones: Stones,
    pub score: i32,
}

impl From<Stones> for Candidate {
    #[inline]
    fn from(stones: Stones) -> Self {
        Self { stones, score: 0 }
    }
}
