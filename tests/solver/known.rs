//! Games whose values are published.

use sixfold::game::{Attack, Color, Game, Position};
use sixfold::search::{Budget, Goal, Question};

/// The length of each side's shortest win from the empty board, Black's first.
fn value(game: Game, goal: Goal) -> [Option<u32>; 2] {
    let position = Position::new(game);
    Color::ALL.map(|attacker| {
        let question = Question { attacker, ..Question::new(&position, Attack::Any) };
        crate::solver().length(question, goal, &Budget::unlimited()).unwrap()
    })
}

fn in_a_row(m: usize, n: usize, k: usize) -> [bool; 2] {
    value(format!("connect({m},{n},{k},1,1)").parse().unwrap(), Goal::First).map(|win| win.is_some())
}

#[test]
fn tic_tac_toe_is_drawn() {
    assert_eq!(in_a_row(3, 3, 3), [false, false]);
}

#[test]
fn four_in_a_row_is_drawn_on_5x5_and_6x4() {
    for (m, n, k) in [(5, 5, 4), (6, 4, 4)] {
        assert_eq!(in_a_row(m, n, k), [false, false], "({m},{n},{k})");
    }
}

#[test]
fn the_first_player_wins_on_the_next_larger_ones() {
    for (m, n, k) in [(4, 3, 3), (6, 5, 4)] {
        assert_eq!(in_a_row(m, n, k), [true, false], "({m},{n},{k})");
    }
}

#[test]
fn connect_four_is_drawn_on_5x4_and_won_with_the_last_stone_on_6x4() {
    let on = |size: &str| value(Game::CONNECT4.with_size(size.parse().unwrap()), Goal::Shortest);
    assert_eq!(on("5x4"), [None, None]);
    assert_eq!(on("6x4"), [None, Some(12)]);
}
