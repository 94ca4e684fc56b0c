//! A whole board in one word: a column at a time from the bottom up, with a spare bit on top of each.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use crate::board::scatter;
use crate::game::Size;

/// An unsigned integer that holds a board.
pub(crate) trait Word:
    Copy
    + Eq
    + Send
    + Sync
    + From<bool>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ZERO: Self;
    const ONE: Self;

    fn lowest_bit(self) -> usize;
    fn hash(self) -> u128;

    /// The word without its lowest set bit.
    fn without_lowest(self) -> Self;

    /// Each set bit as a word of its own, lowest first.
    #[inline]
    fn each_bit(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let rest = self.without_lowest();
            (self != Self::ZERO).then(|| std::mem::replace(&mut self, rest) ^ rest)
        })
    }
}

macro_rules! word {
    ($type:ty, $hash:expr) => {
        impl Word for $type {
            const ZERO: Self = 0;
            const ONE: Self = 1;

            #[inline]
            fn lowest_bit(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn hash(self) -> u128 {
                $hash(self)
            }
        }
    };
}

// Multiplying by an odd number is one to one, so no two standard positions share a hash.
word!(u64, |word: u64| u128::from(word.wrapping_mul(0x9e37_79b9_7f4a_7c15)) << 64);
word!(u128, |word: u128| scatter(word as u64) ^ scatter((word >> 64) as u64).rotate_left(29));

/// The size of a board with gravity, as constants for the standard one.
pub(crate) trait Shape: Copy + Send + Sync {
    type Word: Word;

    fn new(size: Size) -> Self;
    /// The bits from a point to the one on its right.
    fn stride(self) -> usize;
    /// The bottom row.
    fn bottom(self) -> Self::Word;
    /// The top row, and every second one beneath it.
    fn upper_rows(self) -> Self::Word;

    /// Every point.
    #[inline]
    fn all(self) -> Self::Word {
        (self.bottom() << (self.stride() - 1)) - self.bottom()
    }
}

/// Seven wide and six high.
#[derive(Clone, Copy)]
pub(crate) struct Standard;

impl Shape for Standard {
    type Word = u64;

    fn new(_: Size) -> Self {
        Self
    }

    #[inline]
    fn stride(self) -> usize {
        7
    }

    #[inline]
    fn bottom(self) -> u64 {
        ((1 << 49) - 1) / 0b111_1111
    }

    #[inline]
    fn upper_rows(self) -> u64 {
        self.bottom() * 0b10_1010
    }
}

/// Any size that the rules allow.
#[derive(Clone, Copy)]
pub(crate) struct AnyShape {
    stride: usize,
    bottom: u128,
    upper_rows: u128,
}

impl Shape for AnyShape {
    type Word = u128;

    fn new(size: Size) -> Self {
        let stride = size.height() + 1;
        let bottom = (0..size.width()).fold(0, |row, x| row | 1 << (x * stride));
        let upper_rows = (0..size.height()).rev().step_by(2).fold(0, |rows, y| rows | bottom << y);
        Self { stride, bottom, upper_rows }
    }

    #[inline]
    fn stride(self) -> usize {
        self.stride
    }

    #[inline]
    fn bottom(self) -> u128 {
        self.bottom
    }

    #[inline]
    fn upper_rows(self) -> u128 {
        self.upper_rows
    }
}
