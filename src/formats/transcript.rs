//! What game records have in common: moves that carry their colour, and a game that may go unnamed.

use std::path::Path;

use serde_yaml::Value;

use super::fields::{Fields, Problem};
use super::moves::Move;
use super::record::Source;
use crate::game::{Color, Game};

/// Moves in order. Those of one colour in a row are a turn.
#[derive(Debug, Default)]
pub(super) struct Transcript {
    turns: Vec<Played>,
}

#[derive(Debug)]
struct Played {
    at: usize,
    color: Color,
    moves: Vec<Move>,
}

impl Transcript {
    pub fn push(&mut self, at: usize, color: Color, moves: Vec<Move>) {
        match self.turns.last_mut().filter(|last| last.color == color) {
            Some(last) => last.moves.extend(moves),
            None => self.turns.push(Played { at, color, moves }),
        }
    }

    pub fn first_mover(&self) -> Option<Color> {
        Some(self.turns.first()?.color)
    }

    /// Takes off the turns after the first `count`.
    pub fn split_off(&mut self, count: usize) -> Self {
        Self { turns: self.turns.split_off(count.min(self.turns.len())) }
    }

    /// Adds the `moves` field, if the colours are in the order that the game deals them. `at` is the record's place.
    pub fn write_game(&self, game: Game, fields: &mut Fields, at: usize) -> Result<(), Problem> {
        let mut due = game.opening_stones();
        for (played, number) in self.turns.iter().zip(1..) {
            let (color, stones) = (played.color, played.moves.len());
            let fail = |cause: String| Err(Problem::new(Some(played.at), format!("turn {number}: {cause}")));
            if number == 1 && color == Color::White {
                return fail("white moves first, but a game starts with black".to_owned());
            } else if stones > due || (stones < due && number < self.turns.len()) {
                return fail(format!("{color} places {stones} stone(s), and {game} needs {due}"));
            }
            due = game.stones_per_turn();
        }
        let moves = self.turns.iter().flat_map(|played| &played.moves).map(Move::to_string);
        fields.add("moves", Some(at), moves.collect::<Vec<_>>().join(" ").into());
        Ok(())
    }

    /// Adds the `solution` field, unless there are no turns.
    pub fn write_solution(&self, fields: &mut Fields) {
        let turn = |played: &Played| played.moves.iter().map(Move::to_string).collect::<Value>();
        if let Some(first) = self.turns.first() {
            fields.add("solution", Some(first.at), self.turns.iter().map(turn).collect());
        }
    }
}

/// The game of a record that names none, from each move's colour and number of stones. Turns of two stones are
/// Connect6, unless the game that was `asked` for has them too; turns of one could be any of three games.
pub(super) fn game_of(moves: impl Iterator<Item = (Color, usize)>, asked: Option<Game>) -> Option<Game> {
    let moves: Vec<_> = moves.collect();
    let turns = moves.chunk_by(|a, b| a.0 == b.0).map(|turn| turn.iter().map(|item| item.1).sum::<usize>());
    let (pairs, others) = turns.fold((0, 0), |(pairs, others), stones| match stones {
        2 => (pairs + 1, others),
        _ => (pairs, others + 1),
    });
    // The opening is a single stone, and the last turn may be.
    let has_pairs = pairs > 0 && others <= pairs + 1;
    asked.filter(|game| !has_pairs || game.stones_per_turn() == 2).or(has_pairs.then_some(Game::CONNECT6))
}

/// The error of a record whose game nothing settles.
pub(super) fn ambiguous() -> Problem {
    let games = "gomoku, gomoku-standard, renju, connect6 or connect4";
    Problem::new(None, format!("the game is ambiguous, as nothing here names its rules; give --game {games}"))
}

/// Adds the `game` and `size` fields.
pub(super) fn name_game(fields: &mut Fields, game: Game) {
    fields.add("game", None, game.to_string().into());
    fields.add("size", None, game.size().to_string().into());
}

/// Credits a record to its file, unless it gives a source.
pub(super) fn credit(fields: &mut Fields, source: &Source) {
    if fields.get("source").is_none() {
        let file = Path::new(&source.name).file_name().unwrap_or_default().to_string_lossy();
        fields.add("source", None, file.as_ref().into());
    }
}
