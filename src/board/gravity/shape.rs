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
    fn count(self) -> usize;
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
    ($type:ty, $one:expr, $hash:expr) => {
        impl Word for $type {
            const ZERO: Self = Self::MIN;
            const ONE: Self = $one;

            #[inline]
            fn lowest_bit(self) -> usize {
                self.trailing_zeros() as _
            }

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as _
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub($one)
            }

            #[inline]
            fn hash(self) -> u128 {
                $hash(self)
            }
        }
    };
}

/// Room for the largest board.
pub(crate) type Huge = ruint::Uint<3584, 56>;

// Multiplying by an odd number is one to one, so no two standard positions share a hash.
word!(u64, 1, |word: u64| u128::from(word.wrapping_mul(0x9e37_79b9_7f4a_7c15)) << 64);
word!(u128, 1, |word: u128| hash_limbs(&[word as u64, (word >> 64) as u64]));
word!(Huge, <Huge>::from_limbs_slice(&[1]), |word: Huge| hash_limbs(word.as_limbs()));

#[inline]
fn hash_limbs(limbs: &[u64]) -> u128 {
    limbs
        .iter()
        .fold(0, |hash: u128, &limb| hash.wrapping_mul(scatter(0) | 1).rotate_left(29) ^ scatter(limb))
}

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

    /// Adds up sets of the four points that lie up to three steps before a point, each set with a weight of 2 at most.
    #[inline]
    fn weigh_along(sets: [(Self::Word, usize); 3], _step: usize, _last: Self::Word) -> usize {
        sets.into_iter().map(|(points, weight)| points.count() * weight).sum()
    }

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

    /// The points are far enough apart to hold their weights, so one multiplication adds them all. That is far
    /// cheaper than counting bits on baseline x86-64.
    #[inline]
    fn weigh_along(sets: [(u64, usize); 3], step: usize, last: u64) -> usize {
        let weights: u64 = sets.into_iter().map(|(points, weight)| points * weight as u64).sum();
        let sums = weights.wrapping_mul(1 | 1 << step | 1 << (2 * step) | 1 << (3 * step));
        (sums >> last.trailing_zeros() & 31) as usize
    }
}

/// Any size that fits in a word.
#[derive(Clone, Copy)]
pub(crate) struct AnyShape<W> {
    stride: usize,
    bottom: W,
    upper_rows: W,
}

impl AnyShape<u128> {
    /// Whether the word holds a board, and is longer than any line of four on it.
    pub fn fits(size: Size) -> bool {
        size.width().max(4) * (size.height() + 1) <= 128
    }
}

impl<W: Word> Shape for AnyShape<W> {
    type Word = W;

    fn new(size: Size) -> Self {
        let stride = size.height() + 1;
        let bottom = (0..size.width()).fold(W::ZERO, |row, x| row | W::ONE << (x * stride));
        let upper_rows = (0..size.height()).rev().step_by(2).fold(W::ZERO, |rows, y| rows | bottom << y);
        Self { stride, bottom, upper_rows }
    }

    #[inline]
    fn stride(self) -> usize {
        self.stride
    }

    #[inline]
    fn bottom(self) -> W {
        self.bottom
    }

    #[inline]
    fn upper_rows(self) -> W {
        self.upper_rows
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The distinct keys of the empty word and of every word with one or two of its first `bits` set.
    fn distinct_keys<W: Word>(bits: usize) -> usize {
        let words = (0..bits).flat_map(|i| (0..=i).map(move |j| W::ONE << i | W::ONE << j));
        words.chain([W::ZERO]).map(|word| word.hash() >> 48).collect::<BTreeSet<_>>().len()
    }

    #[test]
    fn every_bit_of_a_word_changes_its_hash() {
        assert_eq!(distinct_keys::<u64>(64), 1 + 64 * 65 / 2);
        assert_eq!(distinct_keys::<u128>(128), 1 + 128 * 129 / 2);
        assert_eq!(distinct_keys::<Huge>(320), 1 + 320 * 321 / 2);
    }
}
