//! The rules of a line board, as constants wherever the game fixes them.

use crate::board::Side;
use crate::game::{Color, Game};

/// What a [`super::LineBoard`] needs to know of its game.
pub(crate) trait Rules: Copy + Send + Sync {
    /// The bits in a count of a window's stones.
    const PLANES: usize;

    fn new(game: Game, attacker: Color) -> Self;
    /// The line length.
    fn k(self) -> usize;
    /// The stones in a turn.
    fn p(self) -> usize;

    /// Whether an overline fails to win.
    #[inline]
    fn exact(self, _side: Side) -> bool {
        false
    }

    /// Whether the side has forbidden points.
    #[inline]
    fn bans(self, _side: Side) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Connect6;

impl Rules for Connect6 {
    const PLANES: usize = 3;

    fn new(_: Game, _: Color) -> Self {
        Self
    }

    #[inline]
    fn k(self) -> usize {
        6
    }

    #[inline]
    fn p(self) -> usize {
        2
    }
}

/// Both kinds of Gomoku, and Renju.
#[derive(Clone, Copy)]
pub(crate) struct FiveInARow {
    exact: [bool; 2],
    bans: [bool; 2],
}

impl Rules for FiveInARow {
    const PLANES: usize = 3;

    fn new(game: Game, attacker: Color) -> Self {
        let sides = [attacker, !attacker];
        Self {
            exact: sides.map(|color| game.needs_exact_line(color)),
            bans: sides.map(|color| game.has_bans(color)),
        }
    }

    #[inline]
    fn k(self) -> usize {
        5
    }

    #[inline]
    fn p(self) -> usize {
        1
    }

    #[inline]
    fn exact(self, side: Side) -> bool {
        self.exact[side as usize]
    }

    #[inline]
    fn bans(self, side: Side) -> bool {
        self.bans[side as usize]
    }
}

/// Connect(m,n,k,p,q), with its numbers read at run time.
#[derive(Clone, Copy)]
pub(crate) struct AnyRules {
    k: usize,
    p: usize,
}

impl Rules for AnyRules {
    const PLANES: usize = 4;

    fn new(game: Game, _: Color) -> Self {
        Self { k: game.line_length(), p: game.stones_per_turn() }
    }

    #[inline]
    fn k(self) -> usize {
        self.k
    }

    #[inline]
    fn p(self) -> usize {
        self.p
    }
}
