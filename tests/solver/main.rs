//! The solver, through its public interface, against a naive minimax, the proof checker and known results.
//!
//! `SIXFOLD_CASES=50` runs fifty times as many random cases, and `SIXFOLD_SEED=7` different ones.

mod faults;
mod full_board;
mod known;
mod naive;
mod positions;
mod properties;
mod renju;

use sixfold::game::{Color, Game, Point, Position, Setup, Size, Turn};
use sixfold::search::{Budget, Goal, Options, Question, Solver, Verdict, Win};

fn solver() -> Solver {
    Solver::new(Options { memory: 16 << 20, threads: 1 })
}

fn turn(text: &str) -> Turn {
    text.parse().unwrap()
}

fn stones(game: Game, black: &str, white: &str, to_move: Color) -> Position {
    Setup { game, black: turn(black).into(), white: turn(white).into(), to_move }.check().unwrap()
}

/// A position drawn with `X` for Black and `O` for White, on a board of the drawing's size, and the points that
/// are marked with anything else but a dot.
fn drawn(game: Game, to_move: Color, drawing: &str) -> (Position, Vec<(Point, char)>) {
    let rows: Vec<String> = drawing.trim().lines().rev().map(|row| row.replace(' ', "")).collect();
    let game = game.with_size(Size::new(rows[0].len(), rows.len()).unwrap());
    let cells = game.size().points().map(|point| (point, rows[point.y()].as_bytes()[point.x()] as char));
    let [black, white] =
        ['X', 'O'].map(|c| cells.clone().filter(|cell| cell.1 == c).map(|cell| cell.0).collect());
    let marks = cells.filter(|(_, mark)| !"XO.".contains(*mark)).collect();
    (Setup { game, black, white, to_move }.check().unwrap(), marks)
}

fn after(position: &Position, turn: &Turn) -> Position {
    let mut next = position.clone();
    next.play(turn).unwrap_or_else(|error| panic!("{turn} is illegal: {error}"));
    next
}

/// The same question about another position.
fn asked_of<'a>(question: Question, position: &'a Position) -> Question<'a> {
    Question { position, attacker: question.attacker, attack: question.attack, within: question.within }
}

fn solve(solver: &mut Solver, question: Question, goal: Goal) -> Option<Win> {
    match solver.solve(question, goal, &Budget::unlimited()) {
        Verdict::Win(win) => Some(win),
        Verdict::NoWin => None,
        Verdict::Unknown => panic!("no limit was set, but the verdict is unknown"),
    }
}

/// The keys in order, with any that are given twice.
fn keys(solver: &mut Solver, question: Question) -> Vec<Turn> {
    let mut keys = Vec::new();
    let visit = |key| {
        keys.push(key);
        std::ops::ControlFlow::Continue(())
    };
    solver.keys(question, &Budget::unlimited(), visit).unwrap();
    keys.sort();
    keys
}
