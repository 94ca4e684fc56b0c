//! The result of a match.

use std::{iter::Sum, ops::Add};

/// Games won, lost and drawn by the first-named player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// Games won.
    pub wins: u64,
    /// Games lost.
    pub losses: u64,
    /// Games drawn.
    pub draws: u64,
}

impl Score {
    /// The games played.
    pub fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    /// Wilson's 95% confidence interval for the rate of an outcome that came up in `count` of the games.
    pub fn interval(self, count: u64) -> [f64; 2] {
        const Z: f64 = 1.959_963_984_540_054;
        let (games, count) = (self.games() as f64, count as f64);
        let spread = Z * (count * (games - count) / games.max(1.0) + Z * Z / 4.0).sqrt();
        [-spread, spread].map(|side| ((count + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            losses: self.losses + other.losses,
            draws: self.draws + other.draws,
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        scores.fold(Self::default(), Add::add)
    }
}
