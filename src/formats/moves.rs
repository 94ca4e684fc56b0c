//! Points and moves as people type them: `j10 k11`, `J10, K11`, `j10k11`, and Connect Four's `4453`.

use std::{fmt, num::NonZeroI32};

use crate::game::{Game, Point, Position, Turn};

/// One item of a move list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Move {
    Point(Point),
    /// Under gravity, a column from 0.
    Column(usize),
    Pass,
}

impl Move {
    pub fn point(self) -> Option<Point> {
        if let Self::Point(point) = self { Some(point) } else { None }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Point(point) => point.fmt(f),
            Self::Column(x) => (x + 1).fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '，' | '；' | '、')
}

/// Whether the text starts with something that could be a move in some game.
pub(super) fn starts_with_move(text: &str) -> bool {
    let first = text.split(is_separator).next().unwrap_or_default();
    names(first)
        .next()
        .is_some_and(|name| name.parse::<Point>().is_ok() || name.bytes().all(|b| b.is_ascii_digit()))
}

/// The game that a move list shows by its first move: Connect6 opens on j10, and only Connect Four has columns.
pub(super) fn game_by_opening(text: &str) -> Option<Game> {
    match text.split(is_separator).flat_map(names).next()? {
        first if first.eq_ignore_ascii_case("j10") => Some(Game::CONNECT6),
        first => first.bytes().all(|byte| byte.is_ascii_digit()).then_some(Game::CONNECT4),
    }
}

/// Cuts a word such as `j10k11` wherever a letter follows a digit.
fn names(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let boundary = word
            .as_bytes()
            .windows(2)
            .position(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_alphabetic());
        let (name, rest) = word.split_at(boundary.map_or(word.len(), |last| last + 1));
        word = rest;
        Some(name).filter(|name| !name.is_empty())
    })
}

/// Appends the moves in a text. Under gravity a number is a column: one a digit, unless the board is wider than 9.
pub(super) fn parse(text: &str, game: Game, moves: &mut Vec<Move>) -> Result<(), String> {
    let width = game.size().width();
    let column = |name: &str| match name.parse::<usize>() {
        Ok(number) if (1..=width).contains(&number) => Ok(Move::Column(number - 1)),
        _ => Err(format!("there is no column {name}: they run from 1 to {width}")),
    };
    for name in text.split(is_separator).flat_map(names) {
        let numeric = name.bytes().all(|byte| byte.is_ascii_digit());
        if numeric && game.has_gravity() {
            let step = if width > 9 { name.len() } else { 1 };
            for start in (0..name.len()).step_by(step) {
                moves.push(column(&name[start..start + step])?);
            }
        } else if numeric {
            return Err(format!("{name} is not a point, and {game} takes no column numbers"));
        } else if name.eq_ignore_ascii_case("pass") || name.eq_ignore_ascii_case("a0") {
            moves.push(Move::Pass);
        } else {
            moves.push(Move::Point(name.parse::<Point>().map_err(|error| error.to_string())?));
        }
    }
    Ok(())
}

/// The turn that some moves make in a position.
pub(super) fn turn(position: &Position, moves: &[Move]) -> Result<Turn, String> {
    let point = |&item: &Move| match item {
        Move::Point(point) => Ok(point),
        Move::Column(x) => position.landing(x).ok_or_else(|| format!("column {} is full", x + 1)),
        Move::Pass => Err("a pass is a whole turn".to_owned()),
    };
    if moves == [Move::Pass] { Ok(Turn::pass()) } else { moves.iter().map(point).collect() }
}

/// Groups moves into turns for the sides in order, without judging them.
pub(super) fn next_turn<'a>(position: &Position, moves: &mut &'a [Move]) -> &'a [Move] {
    let count = if moves.first() == Some(&Move::Pass) { 1 } else { position.stones_due().max(1) };
    let (turn, rest) = moves.split_at(count.min(moves.len()));
    *moves = rest;
    turn
}

/// How many of a record's turns come before the one of this number.
pub(super) fn turns_before(number: NonZeroI32, turns: usize) -> Result<usize, String> {
    let distance = number.get().unsigned_abs() as usize;
    let before = if number.is_positive() { Some(distance - 1) } else { turns.checked_sub(distance) };
    before
        .filter(|&before| before <= turns)
        .ok_or_else(|| format!("there is no turn {number}, as {turns} were played"))
}

/// The moves before a turn of a game. The later ones are not judged, so a game may end in a forbidden move.
pub(super) fn before_turn(game: Game, moves: &[Move], number: NonZeroI32) -> Result<&[Move], String> {
    let next = |&at: &usize| match *moves.get(at)? {
        Move::Pass => Some(at + 1),
        _ => Some(moves.len().min(at + if at == 0 { game.opening_stones() } else { game.stones_per_turn() })),
    };
    let starts: Vec<usize> = std::iter::successors(Some(0), next).collect();
    Ok(&moves[..starts[turns_before(number, starts.len() - 1)?]])
}

/// Plays a game from the empty board.
pub(super) fn replay(game: Game, mut moves: &[Move]) -> Result<(Position, Vec<Turn>), String> {
    let (mut position, mut turns) = (Position::new(game), Vec::new());
    while !moves.is_empty() {
        let played = turn(&position, next_turn(&position, &mut moves))
            .and_then(|turn| position.play(&turn).map(|()| turn).map_err(|illegal| illegal.to_string()));
        turns.push(played.map_err(|cause| format!("turn {}: {cause}", turns.len() + 1))?);
    }
    Ok((position, turns))
}
