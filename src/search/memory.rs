//! What the search keeps in the table.

use super::scope::{Scope, Turns};
use super::state::Search;
use crate::board::{Board, Side, Stones, scatter};

/// A proven win, and the attacker's turn that starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Won {
    pub turns: Turns,
    pub stones: Stones,
}

/// The question about a position that an entry answers.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    /// Does the attacker win, with this side to move?
    Bounds(Side),
    /// Does the attacker win with one more stone somewhere, and the defender to move?
    Spare,
    /// How near is the hunt to a win, with this side to move?
    Numbers(Side),
}

impl Topic {
    /// The key of this question about a position.
    #[inline]
    pub fn key(self, scope: Scope, hash: u128) -> u128 {
        const SALTS: [u128; 25] = {
            let mut salts = [0; 25];
            let mut n = 0;
            while n < salts.len() {
                salts[n] = scatter(!(n as u64));
                n += 1;
            }
            salts
        };
        let topic = match self {
            Self::Bounds(side) => side as usize,
            Self::Spare => 2,
            Self::Numbers(side) => 3 + side as usize,
        };
        hash ^ SALTS[5 * topic + scope as usize]
    }
}

/// Proven bounds on the length of a win.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    /// There is a win in this many turns; 0 if none is known.
    pub win: Turns,
    /// There is no win in this many turns.
    pub none_within: Turns,
    /// With the attacker to move, the turn that wins. With the defender, the defence that holds.
    pub stones: Stones,
}

impl Bounds {
    const UNKNOWN: Self = Self { win: 0, none_within: 0, stones: Stones::NONE };

    /// The known win, if it is short enough.
    #[inline]
    pub fn win_within(self, turns: Turns) -> Option<Won> {
        (self.win != 0 && self.win <= turns).then_some(Won { turns: self.win, stones: self.stones })
    }

    #[inline]
    fn pack(self) -> u64 {
        u64::from(self.stones.pack()) << 16 | u64::from(self.win) << 8 | u64::from(self.none_within)
    }

    #[inline]
    fn unpack(payload: Option<u64>) -> Self {
        payload.map_or(Self::UNKNOWN, |bits| Self {
            win: (bits >> 8) as Turns,
            none_within: bits as Turns,
            stones: Stones::unpack((bits >> 16) as u32),
        })
    }
}

impl<B: Board> Search<'_, B> {
    #[inline]
    pub fn key(&self, topic: Topic, scope: Scope) -> u128 {
        topic.key(scope, self.board.hash())
    }

    #[inline]
    pub fn bounds(&self, key: u128) -> Bounds {
        Bounds::unpack(self.table.get(key))
    }

    /// Records what a search that began at node `since` has proven.
    #[inline]
    pub fn learn(&mut self, key: u128, since: u64, update: impl FnOnce(Bounds) -> Bounds) {
        self.store(key, since, |old| update(Bounds::unpack(old)).pack());
    }

    /// Records the result of a search for a win in `turns`, with the attacker to move.
    #[inline]
    pub fn learn_attack(&mut self, key: u128, since: u64, turns: Turns, result: Option<Won>) {
        self.learn(key, since, |old| match result {
            Some(won) if old.win_within(won.turns).is_some() => old,
            Some(won) => Bounds { win: won.turns, stones: won.stones, ..old },
            None => Bounds { none_within: old.none_within.max(turns), ..old },
        });
    }

    /// A win for the attacker, to move, that takes no search to find; the narrowest that there is.
    pub fn known_win(&mut self, scope: Scope, turns: Turns) -> Option<Won> {
        self.immediate_win(turns).or_else(|| {
            let mut scopes = [Scope::Chain, Scope::Vcf, scope].into_iter().take(1 + (scope as usize).min(2));
            scopes.find_map(|inner| {
                self.bounds(self.key(Topic::Bounds(Side::Attacker), inner)).win_within(turns)
            })
        })
    }
}
