//! From fields as they were written to a checked puzzle.

use std::str::FromStr;

use serde_yaml::{Mapping, Value};

use super::fields::{Field, Fields, Problem, scalar};
use super::moves::{self, Move};
use super::{ReadOptions, diagram};
use crate::game::{
    Color, Game, IllegalTurn, ParseError, Point, Position, Setup, SetupError, Size, Turn, Variant,
};
use crate::puzzle::{Notation, Notes, Puzzle};

/// All that is said about one puzzle.
pub(super) struct Draft<'a> {
    pub id: &'a str,
    pub fields: &'a Fields,
    pub defaults: Option<&'a Fields>,
    pub options: ReadOptions,
}

/// A puzzle whose game has not ended.
pub(super) fn build_unfinished(draft: &Draft) -> Result<Puzzle, Problem> {
    let puzzle = build(draft)?;
    let cause = match puzzle.position.winner() {
        Some(winner) => format!("the game is already won: {winner} has completed a line"),
        None if puzzle.position.is_over() => "the game is already drawn".to_owned(),
        None => return Ok(puzzle),
    };
    let moves = draft.get("moves");
    let advice = if moves.is_some() { "; --turn takes an earlier position" } else { "" };
    Err(Problem::new(moves.and_then(|field| field.at), cause + advice))
}

pub(super) fn build(draft: &Draft) -> Result<Puzzle, Problem> {
    if let Some(problem) = draft.fields.problem.as_ref().or(draft.defaults.and_then(|d| d.problem.as_ref())) {
        return Err(problem.clone());
    } else if draft.fields.puzzles.is_some() {
        return Err(Problem::new(None, "`puzzles` must be one list of puzzles, at the top of the file"));
    }
    draft.text("id")?;
    let (position, notation, is_stated) = draft.position(draft.game()?)?;
    if !is_stated {
        return draft.unclaimed(position, notation);
    }
    let win_in = |field: &Field| {
        let turns =
            scalar(&field.value).ok().and_then(|text| text.trim().trim_end_matches(".0").parse::<u32>().ok());
        turns.filter(|&turns| turns > 0).ok_or_else(|| field.problem("expected a number of turns, from 1"))
    };
    let puzzle = Puzzle {
        id: draft.id.to_owned(),
        attacker: draft.parsed("attacker")?.unwrap_or(position.to_move()),
        attack: draft.options.attack.or(draft.parsed("attack")?),
        win_in: draft.get("win_in").map(win_in).transpose()?,
        solution: draft.read("solution", |value| solution(value, &position))?.unwrap_or_default(),
        notes: draft.notes()?,
        position,
        notation,
    };
    // With no moves to go back through, a turn's number is its place in the solution.
    let Some(number) = draft.options.turn.filter(|_| draft.get("moves").is_none()) else { return Ok(puzzle) };
    let before =
        moves::turns_before(number, puzzle.solution.len()).map_err(|cause| Problem::new(None, cause))?;
    let mut position = puzzle.position.clone();
    for (turn, number) in puzzle.solution[..before].iter().zip(1..) {
        position.play(turn).map_err(|illegal| Problem::new(None, format!("turn {number}: {illegal}")))?;
    }
    // With no moves to lead to it, the position must be one that stones alone can state.
    let position = position.setup().check().map_err(|error| Problem::new(None, error))?;
    if before == 0 { Ok(puzzle) } else { draft.unclaimed(position, puzzle.notation) }
}

impl Draft<'_> {
    /// The puzzle at another turn than its own, where its length, solution and attacker do not hold.
    fn unclaimed(&self, position: Position, notation: Notation) -> Result<Puzzle, Problem> {
        let attack = self.options.attack.or(self.parsed("attack")?);
        Ok(Puzzle { notation, attack, notes: self.notes()?, ..Puzzle::new(self.id, position) })
    }

    fn get(&self, name: &str) -> Option<&Field> {
        self.fields.get(name).or_else(|| self.defaults?.get(name))
    }

    fn read<T>(
        &self,
        name: &str,
        read: impl FnOnce(&Value) -> Result<T, String>,
    ) -> Result<Option<T>, Problem> {
        self.get(name).map(|field| read(&field.value).map_err(|cause| field.problem(cause))).transpose()
    }

    fn text(&self, name: &str) -> Result<Option<String>, Problem> {
        self.read(name, |value| Ok(scalar(value)?))
    }

    fn parsed<T: FromStr<Err = ParseError>>(&self, name: &str) -> Result<Option<T>, Problem> {
        self.read(name, |value| scalar(value)?.parse().map_err(|error: ParseError| error.to_string()))
    }

    fn game(&self) -> Result<Game, Problem> {
        let game = self.parsed("game")?.or(self.options.game).unwrap_or(Game::CONNECT6);
        let size = self.parsed::<Size>("size")?;
        match (game.variant(), self.fields.get("size")) {
            (Variant::Connect { .. }, Some(field)) if size != Some(game.size()) => {
                Err(field.problem(format!("{game} is played on {}", game.size())))
            }
            (Variant::Connect { .. }, _) => Ok(game),
            _ => Ok(game.with_size(size.or(self.options.size).unwrap_or(game.size()))),
        }
    }

    /// The position, and whether it is the one that the file states and not an earlier one of its game.
    fn position(&self, game: Game) -> Result<(Position, Notation, bool), Problem> {
        let to_move: Option<Color> = self.parsed("to_move")?;
        let forms = [self.get("black").or(self.get("white")), self.get("moves"), self.get("board")];
        let expected = "a position is `black` and `white`, or `moves`, or a `board`";
        let (field, [black, white], notation) = match forms {
            [Some(field), None, None] => {
                let side = |name| self.read(name, |value| points(value, game)).map(Option::unwrap_or_default);
                (field, [side("black")?, side("white")?], Notation::Stones)
            }
            [None, Some(field), None] => {
                let all = list(&field.value, game).map_err(|cause| field.problem(cause))?;
                let played =
                    self.options.turn.map_or(Ok(&all[..]), |turn| moves::before_turn(game, &all, turn));
                let played = played.map_err(|cause| field.problem(cause))?;
                let (position, turns) = moves::replay(game, played).map_err(|cause| field.problem(cause))?;
                if played.len() < all.len() {
                    return Ok((position, Notation::Moves(turns), false));
                }
                // A default gives way to the moves, but the puzzle's own word must agree with them.
                return match self.fields.get("to_move").filter(|_| to_move != Some(position.to_move())) {
                    Some(field) => {
                        Err(field.problem(format!("the moves leave {} to move", position.to_move())))
                    }
                    None => Ok((position, Notation::Moves(turns), true)),
                };
            }
            [None, None, Some(field)] => {
                let may_crop = self.get("size").is_some() || self.options.size.is_some();
                let stones = texts(&field.value)
                    .and_then(|rows| diagram::parse(&rows.join("\n"), game.size(), may_crop));
                (field, stones.map_err(|cause| field.problem(cause))?, Notation::Board)
            }
            [None, None, None] => {
                return Err(Problem::new(None, format!("there is no position: {expected}")));
            }
            _ => return Err(Problem::new(None, format!("the position is given twice: {expected}"))),
        };
        let to_move = to_move.ok_or_else(|| Problem::new(None, "to_move is missing: say black or white"))?;
        let setup = Setup { game, black, white, to_move };
        let position = setup.check().map_err(|error| {
            let in_white = match error {
                SetupError::Stone(
                    IllegalTurn::OffBoard(point, _)
                    | IllegalTurn::Taken(point)
                    | IllegalTurn::Floating(point),
                )
                | SetupError::AlreadyWon(_, point) => setup.white.contains(&point),
                SetupError::Stone(_) => false,
            };
            self.get("white").filter(|_| in_white).unwrap_or(field).problem(error)
        })?;
        Ok((position, notation, true))
    }

    fn notes(&self) -> Result<Notes, Problem> {
        let mut meta = Mapping::new();
        for field in self.defaults.into_iter().chain([self.fields]).filter_map(|fields| fields.get("meta")) {
            meta.extend(field.value.as_mapping().ok_or_else(|| field.problem("expected a map"))?.clone());
        }
        Ok(Notes {
            title: self.text("title")?,
            author: self.text("author")?,
            source: self.text("source")?,
            comment: self.text("comment")?,
            difficulty: self.text("difficulty")?,
            tags: self.read("tags", texts)?.unwrap_or_default(),
            meta,
        })
    }
}

/// A list of values, or one alone.
fn texts(value: &Value) -> Result<Vec<String>, String> {
    let items = value.as_sequence().map_or(std::slice::from_ref(value), Vec::as_slice);
    items.iter().map(|item| Ok(scalar(item)?)).collect()
}

/// The moves in a text, or in lists of them.
fn list(value: &Value, game: Game) -> Result<Vec<Move>, String> {
    fn gather(value: &Value, game: Game, nested: bool, list: &mut Vec<Move>) -> Result<(), String> {
        match value {
            Value::Sequence(items) if nested && items.is_empty() => moves::parse("pass", game, list),
            Value::Sequence(items) => items.iter().try_for_each(|item| gather(item, game, true, list)),
            Value::String(text) => moves::parse(text, game, list),
            _ => moves::parse(&scalar(value).or(Err("expected points"))?, game, list),
        }
    }
    let mut list = Vec::new();
    gather(value, game, false, &mut list).map(|()| list)
}

fn points(value: &Value, game: Game) -> Result<Vec<Point>, String> {
    list(value, game)?
        .into_iter()
        .map(|item| item.point().ok_or_else(|| "expected points".to_owned()))
        .collect()
}

/// Turns, which are left for `validate` to judge. Each item of a list is one turn; a single text, or a list of
/// single stones, is dealt out by the rules.
fn solution(value: &Value, start: &Position) -> Result<Vec<Turn>, String> {
    let game = start.game();
    let items = value.as_sequence().map_or(&[][..], Vec::as_slice);
    let written: Vec<Vec<Move>> = items.iter().map(|item| list(item, game)).collect::<Result<_, _>>()?;
    let all = list(value, game)?;
    let dealt = items.iter().zip(&written).all(|(item, moves)| moves.len() == 1 && !item.is_sequence());
    let (mut rest, mut written) = (&all[..], written.iter());
    let (mut position, mut turns) = (start.clone(), Vec::new());
    loop {
        let next = match dealt {
            true => Some(moves::next_turn(&position, &mut rest)).filter(|moves| !moves.is_empty()),
            false => written.next().map(Vec::as_slice),
        };
        let Some(next) = next else { return Ok(turns) };
        let turn = moves::turn(&position, next)?;
        if let Some(&point) = turn.iter().find(|&&point| !game.size().contains(point)) {
            return Err(IllegalTurn::OffBoard(point, game.size()).to_string());
        }
        position.play_unchecked(&turn);
        turns.push(turn);
    }
}
