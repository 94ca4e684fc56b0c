//! Faults that users have met in other solvers. The properties cover them at random; these pin one case of each.

use sixfold::game::{Attack, Color, Game, Position, Turn};
use sixfold::search::{Budget, Goal, Judgement, Options, Question, Solver, Verdict};

use crate::{after, drawn, keys, solve, solver, stones, turn};

/// The length of the shortest win, whose line is played out and whose proof is checked.
#[track_caller]
fn length(position: &Position, attack: Attack) -> Option<u32> {
    let (question, solver) = (Question::new(position, attack), &mut solver());
    let win = solve(solver, question, Goal::Shortest)?;
    let end = win.line.iter().fold(position.clone(), |position, turn| after(&position, turn));
    assert_eq!((end.winner(), win.line.len() as u32), (Some(question.attacker), 2 * win.turns - 1));
    assert_eq!(solver.prove(question, &Budget::unlimited()).unwrap().unwrap().verify(), Ok(()));
    Some(win.turns)
}

fn keys_within(position: &Position, attack: Attack, turns: u32) -> Vec<String> {
    keys(&mut solver(), Question::new(position, attack).within(turns))
        .iter()
        .map(ToString::to_string)
        .collect()
}

/// A four at h8 that is also a three.
fn four_three(game: Game, more_black: &str, more_white: &str) -> Position {
    stones(game, &format!("e8 f8 g8 h6 h7 {more_black}"), &format!("d8 {more_white}"), Color::Black)
}

#[test]
fn a_second_solution_is_found_even_if_it_is_quieter() {
    let position = four_three(Game::GOMOKU, "m2 m3 k4 l4", "");
    assert_eq!(keys_within(&position, Attack::Vcf, 3), ["h8"]);
    assert!(keys_within(&position, Attack::Any, 3).contains(&"m4".to_owned()));
}

#[test]
fn the_answer_does_not_change_with_the_tables_size() {
    let position = stones(Game::CONNECT6, "j10 k10 j11 l12 h12", "i9 k11 m10 j13", Color::Black);
    let answers = [1, 1 << 12, 1 << 16, 1 << 24].map(|memory| {
        let (question, solver) =
            (Question::new(&position, Attack::Vcf), &mut Solver::new(Options { memory, threads: 1 }));
        let turns = solve(solver, question, Goal::Shortest).map(|win| win.turns);
        (turns, keys(solver, Question { within: turns, ..question }))
    });
    assert!(answers.iter().all(|answer| answer == &answers[3]), "{answers:?}");
}

#[test]
fn a_win_that_is_remembered_still_has_its_line() {
    let (position, solver) = (four_three(Game::GOMOKU, "", ""), &mut solver());
    for _ in 0..2 {
        let win = solve(solver, Question::new(&position, Attack::Vcf), Goal::First).unwrap();
        assert_eq!((win.line.len(), &win.line[..2]), (5, &[turn("h8"), turn("i8")][..]));
    }
}

#[test]
fn a_turn_that_does_not_force_is_not_called_forcing() {
    let position = stones(Game::CONNECT6, "a1 b1 j10 k10", "s19", Color::Black);
    let question = Question::new(&position, Attack::Vcf);
    assert_eq!(solver().judge(question, &turn("c1 d1"), &Budget::unlimited()), Ok(Judgement::NotForcing));
    let mut forcing = solver().forcing_turns(question);
    forcing.sort();
    assert_eq!(forcing, ["h10 i10", "i10 l10", "l10 m10"].map(turn));
}

#[test]
fn a_block_that_makes_a_four_is_not_ignored() {
    assert_eq!(length(&four_three(Game::GOMOKU, "", ""), Attack::Vcf), Some(3));
    assert_eq!(length(&four_three(Game::GOMOKU, "", "j8 k8 l8"), Attack::Vcf), None);
}

#[test]
fn the_line_shows_the_longest_defence() {
    // Black threatens a straight four. White's own four puts it off by a turn, and blocks do not.
    let position = stones(Game::GOMOKU, "h8 i8 j8 c10 c11 c12", "o1 o2 o3", Color::White);
    let question = Question { attacker: Color::Black, ..Question::new(&position, Attack::Any) };
    let win = solve(&mut solver(), question, Goal::Shortest).unwrap();
    assert!(win.turns == 3 && [turn("o4"), turn("o5")].contains(&win.line[0]), "{win:?}");
}

#[test]
fn no_win_is_longer_than_the_board_has_room_for() {
    let (position, _) = drawn(Game::GOMOKU, Color::Black, "X X X . .");
    assert_eq!(
        solve(&mut solver(), Question::new(&position, Attack::Any).within(u32::MAX), Goal::First),
        None
    );
    let position = Position::new("connect(4,3,3,1,1)".parse().unwrap());
    let win = solve(&mut solver(), Question::new(&position, Attack::Any), Goal::First).unwrap();
    assert!(win.turns <= 6 && win.line.len() <= 12, "{win:?}");
}

#[test]
fn black_does_not_win_by_a_forbidden_stone() {
    let double_four = |game| stones(game, "e8 f8 g8 h5 h6 h7", "d8 h4", Color::Black);
    assert_eq!(length(&double_four(Game::GOMOKU), Attack::Vcf), Some(2));
    assert!(keys_within(&double_four(Game::RENJU), Attack::Any, 2).is_empty());
}

#[test]
fn white_wins_when_the_only_block_is_forbidden() {
    let four = |game| stones(game, "f8 g8 h6 h7 c13", "d12 e11 f10", Color::White);
    assert_eq!(length(&four(Game::RENJU), Attack::Vcf), Some(2));
    assert_eq!(length(&four(Game::GOMOKU), Attack::Vcf), None);
    // Black, to move and unable to block, has no attack either.
    assert_eq!(length(&after(&four(Game::RENJU), &turn("g9")), Attack::Any), None);
}

#[test]
fn an_overline_wins_unless_the_rules_refuse_it() {
    let wins = |game, color| {
        let sides = if color == Color::Black { ["a1 b1 c1 e1 f1", ""] } else { ["", "a1 b1 c1 e1 f1"] };
        length(&stones(game, sides[0], sides[1], color), Attack::Vcf) == Some(1)
    };
    let games = [Game::GOMOKU, Game::GOMOKU_STANDARD, Game::RENJU];
    assert_eq!(
        games.map(|game| Color::ALL.map(|color| wins(game, color))),
        [[true; 2], [false; 2], [false, true]]
    );
}

#[test]
fn a_three_whose_four_point_is_forbidden_is_no_threat() {
    // After the block at i8, the only straight four is at h5, where row 5 would have an overline.
    let position = |game| four_three(game, "e5 f5 g5 i5 j5", "d5 k5 h10 f6 f7 g6 g7 i6 i7");
    assert_eq!(length(&position(Game::GOMOKU_STANDARD), Attack::Vcf), Some(3));
    assert!(keys_within(&position(Game::RENJU), Attack::Vcf, 3).is_empty());
}

#[test]
fn white_can_move_first() {
    assert_eq!(length(&stones(Game::RENJU, "d8", "e8 f8 g8 h6 h7", Color::White), Attack::Vcf), Some(3));
    let empty = Position::new("connect(4,3,3,1,1)".parse().unwrap()).with_to_move(Color::White);
    assert!(length(&empty, Attack::Any).is_some());
}

#[test]
fn a_solution_is_listed_once() {
    // The stone at f3 makes two fours, so no pair that holds it is a key of its own.
    let position = stones(Game::CONNECT6, "c3 d3 e3 f4 f5 f6", "s19", Color::Black);
    let keys = keys_within(&position, Attack::Vcf, 2);
    assert_eq!(keys.iter().filter(|key| key.contains("f3")).collect::<Vec<_>>(), ["f3"]);
    assert!(keys.windows(2).all(|pair| pair[0] != pair[1]), "{keys:?}");
}

#[test]
fn every_winning_last_turn_is_accepted() {
    let position = stones(Game::CONNECT6, "h10 i10 j10 k10", "s19", Color::Black);
    for last in ["f10 g10", "g10 l10", "l10 m10"] {
        let question = Question::new(&position, Attack::Vcf).within(1);
        assert_eq!(solver().judge(question, &turn(last), &Budget::unlimited()), Ok(Judgement::Wins));
    }
}

#[test]
fn only_the_second_pass_saves_a_lost_renju_game() {
    let mut position = stones(Game::RENJU, "h8 i8 j8 k8", "a1 a15 o1 o15", Color::Black);
    position.play(&Turn::pass()).unwrap();
    let question = Question { attacker: Color::Black, ..Question::new(&position, Attack::Vcf) };
    let mut saves = Vec::new();
    let visit = |turn| {
        saves.push(turn);
        std::ops::ControlFlow::Continue(())
    };
    solver().keys(question, &Budget::unlimited(), visit).unwrap();
    assert_eq!(saves, [Turn::pass()]);
    assert_eq!(solver().solve(question, Goal::First, &Budget::unlimited()), Verdict::NoWin);
}

#[test]
fn a_block_on_the_top_row_of_a_wide_connect_four_board_changes_the_position() {
    let game = Game::CONNECT4.with_size("9x7".parse().unwrap());
    let black = "a4 b1 b2 b3 c3 c5 d1 d3 d4 d5 d7 e2 e4 f2 f4 g1 g2 g3 g6 h3 h4 h5 i3 i4";
    let white = "a1 a2 a3 a5 b4 b5 c1 c2 c4 d2 d6 e1 e3 e5 f1 f3 f5 f6 f7 g4 g5 g7 h1 h2 i1 i2 i5 i6 i7";
    let position = stones(game, black, white, Color::White);
    let length = solver().length(Question::new(&position, Attack::Vcf), Goal::Shortest, &Budget::unlimited());
    assert_eq!(length, Ok(Some(4)));
}
