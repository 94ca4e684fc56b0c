//! Matches between two players.

use std::{fmt, ops::Range, str::FromStr};

use super::table::{Table, first_named, replay};
use super::{Priorities, Score};
use crate::game::{Attack, Color, Game, ParseError, Position, Turn};
use crate::search::{Cancel, Limits, Options};

/// One seat at a match. Its text is that of [`Priorities`], or `solver`, or `solver:` and the rules to fall
/// back on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Player {
    /// Follows the rules.
    Rules(Priorities),
    /// A [`SolverPlayer`](super::SolverPlayer) with these rules.
    Solver(Priorities),
}

impl FromStr for Player {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let is_solver = |name: &str| name.trim().eq_ignore_ascii_case("solver");
        match text.split_once(':') {
            Some((name, rules)) if is_solver(name) => rules.parse().map(Self::Solver),
            None if is_solver(text) => Ok(Self::Solver(Priorities::default())),
            _ => text.parse().map(Self::Rules),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(rules) => rules.fmt(f),
            Self::Solver(rules) => write!(f, "solver:{rules}"),
        }
    }
}

/// Games between two players, numbered from 0. The first-named has Black in the even ones.
///
/// A game depends only on its number and these fields, unless `limits` has a time. So threads can share a
/// match by taking a range of games each.
#[derive(Clone, Debug)]
pub struct Match {
    /// The rules and the board.
    pub game: Game,
    /// The first-named player and the other.
    pub players: [Player; 2],
    /// The seed of every random choice.
    pub seed: u64,
    /// How many turns at the start of each game are random ones near the centre.
    pub opening: usize,
    /// The widest attack that a solver looks for.
    pub attack: Attack,
    /// What a solver may spend on one turn.
    pub limits: Limits,
    /// What each solver may use.
    pub options: Options,
}

/// A game that was played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its number in the match.
    pub number: u64,
    /// The turns, from the empty board.
    pub turns: Vec<Turn>,
    /// The side that completed a line.
    pub winner: Option<Color>,
}

impl Record {
    /// This game as a match of one.
    pub fn score(&self) -> Score {
        outcome(self.number, self.winner)
    }

    /// The final position.
    pub fn end(&self, game: Game) -> Position {
        replay(game, self.turns.iter().cloned())
    }
}

impl Match {
    /// The positions that a solver may visit for one turn, unless [`Match::limits`] is changed.
    pub const DEFAULT_NODES: u64 = 20_000;

    /// A match with seed 0 and no random opening.
    pub fn new(game: Game, players: [Player; 2]) -> Self {
        let limits = Limits { nodes: Some(Self::DEFAULT_NODES), ..Limits::default() };
        Self { game, players, seed: 0, opening: 0, attack: Attack::Any, limits, options: Options::default() }
    }

    /// Plays these games, and counts the results.
    pub fn score(&self, games: Range<u64>) -> Score {
        self.play(games, |_, number, winner| outcome(number, winner)).sum()
    }

    /// Plays these games, and keeps their turns.
    pub fn records(&self, games: Range<u64>) -> Vec<Record> {
        self.play(games, |table, number, winner| Record { number, turns: table.turns().collect(), winner })
            .collect()
    }

    /// A game that a cancellation cuts into is left out, since a solver has not played its best in it.
    fn play<T>(
        &self,
        games: Range<u64>,
        keep: impl Fn(&Table, u64, Option<Color>) -> T,
    ) -> impl Iterator<Item = T> {
        let mut table = Table::new(self);
        games.map_while(move |number| {
            let winner = table.play(number);
            let is_cancelled = self.limits.cancel.as_ref().is_some_and(Cancel::is_cancelled);
            (!is_cancelled).then(|| keep(&table, number, winner))
        })
    }
}

fn outcome(number: u64, winner: Option<Color>) -> Score {
    let side = first_named(number);
    let count = |result| u64::from(winner == result);
    Score { wins: count(Some(side)), losses: count(Some(!side)), draws: count(None) }
}
