//! What each side has on the board, for people to read.

use crate::game::renju::Ban;
use crate::game::{Color, Point, Position, Turn};

/// Both sides' threats and formations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// What Black has.
    pub black: SideAnalysis,
    /// What White has.
    pub white: SideAnalysis,
    /// The points that Renju forbids to Black, with the reason for each.
    pub forbidden: Vec<(Point, Ban)>,
}

/// One side's threats and formations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideAnalysis {
    /// How many stones the opponent needs to stop every line that this side could complete next turn.
    pub threats: usize,
    /// The points that would complete each of those lines. A stone on any one of them blocks that line.
    pub completions: Vec<Turn>,
    /// Every way to stop them all with `threats` stones; none if that takes more than a turn.
    pub blocks: Vec<Turn>,
    /// The lines that are one or two stones short of a threat, strongest first.
    pub formations: Vec<Formation>,
}

/// Stones on one line that can become a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formation {
    /// The stones that take part.
    pub stones: Vec<Point>,
    /// Its name as a number: 3 for a three, 2 for a two.
    pub rank: usize,
    /// Whether the stones that make it a threat can make two threats of it.
    pub live: bool,
}

/// Lists both sides' threats and formations.
pub fn analyze(_position: &Position) -> Analysis {
    unimplemented!()
}

/// How many stones the opponent needs to stop every line that `color` could complete on its next turn.
pub fn threats(_position: &Position, _color: Color) -> usize {
    unimplemented!()
}
