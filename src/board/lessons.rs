//! The patterns that the search rates stones by, for a program that fits their weights.

use super::lines::Rules;
use super::{AnyRules, Board, FiveInARow, LineBoard, Side, Stones};
use crate::game::{Point, Position, Turn};

/// Each point that the side to move might choose, after the stone that it has `placed` in this turn, with the numbers
/// of its patterns. `recent` has that side's last turn and its opponent's.
///
/// There are none where the search rates none: under gravity, when there is a line to block, or after an illegal stone.
pub fn patterns(position: &Position, recent: &[Turn; 2], placed: Option<Point>) -> Vec<(Point, Vec<usize>)> {
    let (game, color) = (position.game(), position.to_move());
    if game.has_gravity() || placed.is_some_and(|point| position.check_stone(point, color).is_err()) {
        return Vec::new();
    }
    let [own, reply] = recent.each_ref().map(|turn| turn.iter().copied().take(2).collect());
    let recent = [placed.map_or(own, Stones::one), reply];
    let list = if game.needs_exact_line(color) { list::<FiveInARow> } else { list::<AnyRules> };
    list(position, recent, placed.into_iter().collect())
}

fn list<R: Rules>(position: &Position, recent: [Stones; 2], placed: Stones) -> Vec<(Point, Vec<usize>)> {
    let mut board = LineBoard::<R>::new(position, position.to_move());
    if board.can_complete(Side::Defender) {
        return Vec::new();
    }
    board.play(Side::Attacker, placed);
    let points = board.building_points(1);
    points.iter().zip(board.patterns(recent, points.iter())).collect()
}
