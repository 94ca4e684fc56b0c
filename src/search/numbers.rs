//! Proof and disproof numbers.

use super::scope::Turns;
use crate::board::Side;

/// Stands for a proof or a disproof that cannot be had.
const INFINITE: u32 = (1 << 20) - 1;

/// How much work it looks like to prove a win, and how much to give it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Numbers {
    pub proof: u32,
    pub disproof: u32,
    /// The length of the win, once `proof` is 0.
    turns: Turns,
}

impl Numbers {
    /// The hunt has run out of turns to try. That proves nothing.
    pub const ABANDONED: Self = Self { proof: INFINITE, disproof: 0, turns: 0 };
    /// As a threshold: go on until it is settled.
    pub const UNLIMITED: Self = Self { proof: INFINITE, disproof: INFINITE, turns: 0 };

    pub fn proven(turns: Turns) -> Self {
        Self { proof: 0, disproof: INFINITE, turns }
    }

    /// Not settled either way.
    pub fn open(proof: u32, disproof: u32) -> Self {
        Self { proof: proof.clamp(1, INFINITE - 1), disproof: disproof.clamp(1, INFINITE - 1), turns: 0 }
    }

    /// Not settled, with `own` as the number that `side` wants to bring to zero.
    pub fn open_for(side: Side, own: u32, other: u32) -> Self {
        if side == Side::Attacker { Self::open(own, other) } else { Self::open(other, own) }
    }

    /// A threshold, with `own` as the number that `side` wants to bring to zero.
    pub fn limit_for(side: Side, own: u32, other: u32) -> Self {
        let (proof, disproof) = if side == Side::Attacker { (own, other) } else { (other, own) };
        Self { proof: proof.min(INFINITE), disproof: disproof.min(INFINITE), turns: 0 }
    }

    /// The number that `side` wants to bring to zero.
    pub fn of(self, side: Side) -> u32 {
        if side == Side::Attacker { self.proof } else { self.disproof }
    }

    /// These numbers, if open, with more to prove.
    pub fn more_proof(self, extra: u32) -> Self {
        if self == Self::ABANDONED { self } else { Self::open(self.proof + extra, self.disproof) }
    }

    /// These numbers of the attacker's, with a turn of this cost still to be tried.
    pub fn or_unlisted(self, cost: u32) -> Self {
        Self::open(self.proof.min(cost + 1), self.disproof)
    }

    /// This threshold, with some of its proof number set aside.
    pub fn less_proof(self, aside: u32) -> Self {
        if self.proof == INFINITE {
            self
        } else {
            Self { proof: self.proof.saturating_sub(aside).max(1), ..self }
        }
    }

    pub fn win(self) -> Option<Turns> {
        (self.proof == 0).then_some(self.turns)
    }

    pub fn reaches(self, limit: Self) -> bool {
        self.proof >= limit.proof || self.disproof >= limit.disproof
    }

    pub fn pack(self) -> u64 {
        u64::from(self.proof) << 20 | u64::from(self.win().map_or(self.disproof, u32::from))
    }

    pub fn unpack(payload: u64) -> Self {
        match ((payload >> 20) as u32, payload as u32 & INFINITE) {
            (0, turns) => Self::proven(turns as Turns),
            (proof, disproof) => Self { proof, disproof, turns: 0 },
        }
    }
}
