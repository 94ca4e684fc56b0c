//! The attacker's turns that get a job of their own. A win by any other is left to the position's own jobs.

use std::cmp::Reverse;

use crate::board::{analyze, threats};
use crate::game::{Attack, Color, DIRECTIONS, Point, Position, Turn};
use crate::proof::Proof;
use crate::search::{Budget, Limits, Question, Solver};

/// The most turns to suggest.
const WIDTH: usize = 12;
/// The points from which pairs are made.
const POINTS: usize = 32;
/// The search for the `vcf` win that makes a turn a `vct` one.
const MENACE_NODES: u64 = 2000;

/// Turns that keep to the attack, the solver's `favourite` first. Under `vct`, one that makes no threat comes with
/// the `vcf` win that would follow a pass.
pub(super) fn candidates(
    question: Question,
    favourite: Option<Turn>,
    solver: &mut Solver,
) -> Vec<(Turn, Option<Proof>)> {
    let Question { position, attacker, attack, .. } = question;
    let mut points: Vec<Point> =
        position.empties().filter(|&p| position.check_stone(p, attacker).is_ok()).collect();
    points.sort_by_cached_key(|&point| Reverse(company(position, point, attacker)));
    points.truncate(POINTS);
    let mut turns = solver.forcing_turns(question);
    for (index, &first) in points.iter().enumerate() {
        match position.stones_due() {
            1 => turns.push(Turn::from_iter([first])),
            2 => turns.extend(points[..index].iter().map(|&second| Turn::from_iter([first, second]))),
            _ => {}
        }
    }
    turns.sort_by_cached_key(|turn| Reverse(strength(&after(position, turn), attacker)));

    let mut chosen: Vec<(Turn, Option<Proof>)> = Vec::new();
    for turn in favourite.into_iter().chain(turns) {
        let next = after(position, &turn);
        let is_open = !turn.is_empty() && !next.is_over() && threats(&next, !attacker) == 0;
        if chosen.len() == WIDTH || !is_open || chosen.iter().any(|(earlier, _)| *earlier == turn) {
            continue;
        }
        match (attack, threats(&next, attacker)) {
            (Attack::Vct, 0) => {
                let budget = Budget::new(Limits { nodes: Some(MENACE_NODES), ..Limits::default() });
                let menace = solver.prove(Question::new(&next.with_to_move(attacker), Attack::Vcf), &budget);
                chosen.extend(menace.ok().flatten().map(|menace| (turn, Some(menace))));
            }
            (Attack::Vcst, 0) => {}
            (Attack::Vcf, made) if made < position.game().stones_per_turn() => {}
            _ => chosen.push((turn, None)),
        }
    }
    chosen
}

pub(super) fn after(position: &Position, turn: &Turn) -> Position {
    let mut next = position.clone();
    next.play_unchecked(turn);
    next
}

/// How much a stone has to work with: the squares of its side's stones, over the open windows through it.
fn company(position: &Position, point: Point, color: Color) -> usize {
    let (size, k) = (position.game().size(), position.game().line_length() as i32);
    let own_stones = |direction, start: i32| {
        (start..start + k).try_fold(0, |own: usize, steps| {
            match position.at(size.step(point, direction, steps)?) {
                None => Some(own),
                Some(stone) => (stone == color).then_some(own + 1),
            }
        })
    };
    let windows =
        DIRECTIONS.into_iter().flat_map(|direction| (1 - k..=0).map(move |start| (direction, start)));
    windows.filter_map(|(direction, start)| own_stones(direction, start)).map(|own| own * own).sum()
}

/// What the attacker has on the board.
fn strength(position: &Position, attacker: Color) -> usize {
    let analysis = analyze(position);
    let side = if attacker == Color::Black { analysis.black } else { analysis.white };
    let formations =
        side.formations.iter().map(|formation| formation.rank.pow(2) << usize::from(formation.live));
    16 * side.threats + formations.sum::<usize>()
}
