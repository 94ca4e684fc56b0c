//! What the solver is asked, and what it answers.

use crate::game::{Attack, Color, Position, Turn};

/// Does the attacker have a forced win?
///
/// Either side may be to move. With the defender to move, the attacker must win whatever is played, and the
/// turn that led here is not held to `attack`.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// The stones and the side to move.
    pub position: &'a Position,
    /// The side that tries to win.
    pub attacker: Color,
    /// What the attacker's turns must keep to.
    pub attack: Attack,
    /// The most turns that the attacker may take, the completing turn included.
    pub within: Option<u32>,
}

impl<'a> Question<'a> {
    /// Asks for a win of any length by the side to move.
    pub fn new(position: &'a Position, attack: Attack) -> Self {
        Self { position, attacker: position.to_move(), attack, within: None }
    }

    /// The same question about wins in at most this many turns.
    pub fn within(self, turns: u32) -> Self {
        Self { within: Some(turns), ..self }
    }
}

/// How far to go once a win is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Stop there.
    First,
    /// Go on to the shortest win.
    Shortest,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attacker wins.
    Win(Win),
    /// The attacker has no win within the attack and the length that were asked about.
    NoWin,
    /// A limit was reached first.
    Unknown,
}

/// A proven win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    /// The attack that wins.
    pub attack: Attack,
    /// The attacker wins in at most this many turns, the completing turn included.
    pub turns: u32,
    /// Whether it is proven that `attack` has no shorter win.
    pub shortest: bool,
    /// Whole, legal turns of both sides from the position to the completed line, against the longest defence.
    /// It has exactly `turns` attacker turns.
    pub line: Vec<Turn>,
}

/// What comes of one attacker turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// It completes a line, or meets the attack and wins in the turns that are left.
    Wins,
    /// It does not leave what the attack asks for.
    NotForcing,
    /// It fails to this whole, legal reply, or to none at all when the game or the attacker's turns have run out.
    Refuted(Option<Turn>),
}
