use std::{fmt, str::FromStr};

use super::{Color, ParseError, Size};

/// A family of rules, apart from the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Six or more in a line; one stone on the first turn, then two.
    Connect6,
    /// Five or more in a line.
    Gomoku,
    /// Exactly five in a line.
    GomokuStandard,
    /// The RIF rules: Black needs exactly five and has forbidden points, and either side may pass.
    Renju,
    /// Four or more in a line; stones fall.
    Connect4,
    /// `k` or more in a line; `q` stones on the first turn, then `p`.
    #[non_exhaustive]
    Connect {
        /// The line length, from 3 to 15.
        k: u8,
        /// Stones a turn: 1 or 2.
        p: u8,
        /// Stones on Black's first turn, fewer than `k`.
        q: u8,
    },
}

/// The rules and the board.
///
/// Its text is the game's name, which holds the size only for `connect(m,n,k,p,q)`.
///
/// ```
/// # use sixfold::game::Game;
/// let game: Game = "connect(6,5,4,1,1)".parse()?;
/// assert_eq!((game.size().width(), game.line_length()), (6, 4));
/// # Ok::<(), sixfold::game::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    variant: Variant,
    size: Size,
}

impl Game {
    /// Connect6 on 19x19.
    pub const CONNECT6: Self = Self::usual(Variant::Connect6, 19, 19);
    /// Free-style Gomoku on 15x15.
    pub const GOMOKU: Self = Self::usual(Variant::Gomoku, 15, 15);
    /// Exactly-five Gomoku on 15x15.
    pub const GOMOKU_STANDARD: Self = Self::usual(Variant::GomokuStandard, 15, 15);
    /// Renju on 15x15.
    pub const RENJU: Self = Self::usual(Variant::Renju, 15, 15);
    /// Connect Four on 7x6.
    pub const CONNECT4: Self = Self::usual(Variant::Connect4, 7, 6);
    /// The games that have a name of their own.
    pub const NAMED: [Self; 5] =
        [Self::CONNECT6, Self::GOMOKU, Self::GOMOKU_STANDARD, Self::RENJU, Self::CONNECT4];

    const fn usual(variant: Variant, width: usize, height: usize) -> Self {
        Self { variant, size: Size::new(width, height).unwrap() }
    }

    /// Connect(m,n,k,p,q), if `k` is from 3 to 15, `p` is 1 or 2, and `q` is from 1 to `k - 1`.
    pub fn connect(size: Size, k: usize, p: usize, q: usize) -> Option<Self> {
        let sensible = (3..=15).contains(&k) && (1..=2).contains(&p) && (1..k).contains(&q);
        sensible.then_some(Self { variant: Variant::Connect { k: k as u8, p: p as u8, q: q as u8 }, size })
    }

    /// The same rules on another board.
    pub const fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The family of rules.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many stones in a line win.
    pub const fn line_length(self) -> usize {
        match self.variant {
            Variant::Connect6 => 6,
            Variant::Gomoku | Variant::GomokuStandard | Variant::Renju => 5,
            Variant::Connect4 => 4,
            Variant::Connect { k, .. } => k as usize,
        }
    }

    /// How many stones make a turn, after Black's first.
    pub const fn stones_per_turn(self) -> usize {
        match self.variant {
            Variant::Connect6 => 2,
            Variant::Connect { p, .. } => p as usize,
            _ => 1,
        }
    }

    /// How many stones Black places on the empty board.
    pub const fn opening_stones(self) -> usize {
        match self.variant {
            Variant::Connect { q, .. } => q as usize,
            _ => 1,
        }
    }

    /// Whether a line longer than [`Game::line_length`] fails to win for this side.
    pub const fn needs_exact_line(self, color: Color) -> bool {
        matches!((self.variant, color), (Variant::GomokuStandard, _) | (Variant::Renju, Color::Black))
    }

    /// Whether this side has forbidden points.
    pub const fn has_bans(self, color: Color) -> bool {
        matches!((self.variant, color), (Variant::Renju, Color::Black))
    }

    /// Whether stones fall to the lowest empty point of their column.
    pub const fn has_gravity(self) -> bool {
        matches!(self.variant, Variant::Connect4)
    }

    /// Whether a side may pass.
    pub const fn allows_pass(self) -> bool {
        matches!(self.variant, Variant::Renju)
    }

    /// Whether an extra stone can never hurt its owner, or help the opponent.
    pub const fn is_monotone(self) -> bool {
        matches!(self.variant, Variant::Connect6 | Variant::Gomoku | Variant::Connect { .. })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.variant {
            Variant::Connect6 => "connect6",
            Variant::Gomoku => "gomoku",
            Variant::GomokuStandard => "gomoku-standard",
            Variant::Renju => "renju",
            Variant::Connect4 => "connect4",
            Variant::Connect { k, p, q } => {
                return write!(f, "connect({},{},{k},{p},{q})", self.size.width(), self.size.height());
            }
        })
    }
}

impl FromStr for Game {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().to_ascii_lowercase();
        let Some(numbers) = name.strip_circumfix("connect(", ')') else {
            let expected =
                "a game (connect6, gomoku, gomoku-standard, renju, connect4 or connect(m,n,k,p,q))";
            let named = Self::NAMED.into_iter().find(|game| game.to_string() == name);
            return named.ok_or_else(|| ParseError::new(text, expected));
        };
        let numbers: Option<Vec<usize>> = numbers.split(',').map(|n| n.trim().parse().ok()).collect();
        let game = match numbers.as_deref() {
            Some(&[m, n, k, p, q]) => Size::new(m, n).and_then(|size| Self::connect(size, k, p, q)),
            _ => None,
        };
        let expected =
            "connect(m,n,k,p,q) with m and n from 1 to 59, k from 3 to 15, p 1 or 2, and q under k";
        game.ok_or_else(|| ParseError::new(text, expected))
    }
}

serde_as_text!(Game);
