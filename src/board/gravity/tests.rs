//! The bitboard's moves against trying every move under the rules.

use super::*;
use crate::game::{Size, Turn};

fn moves(position: &Position) -> impl Iterator<Item = (Point, Position)> {
    let landings = (0..position.game().size().width()).filter_map(|column| position.landing(column));
    landings.map(|point| {
        let mut after = position.clone();
        after.play(&Turn::from_iter([point])).unwrap();
        (point, after)
    })
}

/// The moves after which the opponent cannot complete a line.
fn safe_moves(position: &Position) -> impl Iterator<Item = (Point, Position)> {
    moves(position).filter(|(_, after)| moves(after).all(|(_, end)| end.winner().is_none()))
}

/// Plays random games without completing a line, and returns how many wins in two they met.
fn compare<S: Shape>(game: Game) -> usize {
    let (mut random, mut finishers) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..60 {
        let mut position = Position::new(game);
        while moves(&position).all(|(_, after)| after.winner().is_none()) {
            let mut board = GravityBoard::<S>::new(&position, position.to_move());
            let mut listed = |turns| {
                let mut list = Vec::new();
                board.attacks(0, turns, &mut list);
                list.iter().flat_map(|candidate| candidate.stones.iter()).collect::<Vec<_>>()
            };
            let safe: Vec<_> = safe_moves(&position).collect();
            assert_eq!(listed(3), safe.iter().map(|(point, _)| *point).collect::<Vec<_>>());
            let finishing = safe.iter().filter(|(_, after)| safe_moves(after).next().is_none());
            assert_eq!(listed(2), finishing.map(|(point, _)| *point).collect::<Vec<_>>());
            finishers += listed(2).len();
            let Some((_, after)) = random.choice(safe) else { break };
            position = after;
        }
    }
    finishers
}

#[test]
fn the_moves_listed_are_the_safe_ones_and_with_two_turns_left_those_that_finish() {
    assert!(compare::<Standard>(Game::CONNECT4) > 20);
    for (width, height) in [(5, 4), (4, 7), (9, 7)] {
        assert!(compare::<AnyShape<u128>>(Game::CONNECT4.with_size(Size::new(width, height).unwrap())) > 20);
    }
}
