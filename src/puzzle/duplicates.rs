//! Copies of a puzzle: mirrored, with the colours swapped, or shifted.

use std::hash::Hash;

use ahash::RandomState;
use hashbrown::HashMap;

use super::{Fault, Report, Warning};
use crate::game::{Color, Point, Position, Symmetry};

/// Fixed seeds, so that runs repeat.
const HASHERS: [RandomState; 2] = [RandomState::with_seeds(1, 2, 3, 4), RandomState::with_seeds(5, 6, 7, 8)];

/// 128-bit digests that a puzzle shares with its copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fingerprint {
    /// The same for mirror images, and for swapped colours where the rules treat both alike.
    exact: u128,
    /// The same, too, wherever on the board the stones stand.
    shape: u128,
}

impl Fingerprint {
    /// The fingerprint of a puzzle with this position and attacker.
    pub fn new(position: &Position, attacker: Color) -> Self {
        let (game, mover) = (position.game(), position.to_move());
        let colours_differ = game.has_bans(Color::Black) || position.stone_count() == 0;
        let task = (game, attacker == mover, colours_differ.then_some(mover));
        let sides = [mover, !mover].map(|color| position.stones(color).collect::<Vec<_>>());
        let images = Symmetry::all(game).map(|symmetry| {
            let image = |side: usize| sides[side].iter().map(move |&point| symmetry.point(point));
            let least = |axis: fn(Point) -> usize| image(0).chain(image(1)).map(axis).min().unwrap_or(0);
            let (left, bottom) = (least(Point::x), least(Point::y));
            let mut columns = [[0u64; 2]; 64];
            let mut width = 0;
            for (side, point) in (0..2).flat_map(|side| image(side).map(move |point| (side, point))) {
                columns[point.x() - left][side] |= 1 << (point.y() - bottom);
                width = width.max(point.x() - left + 1);
            }
            (digest((task, columns[..width].as_flattened())), left, bottom)
        });
        let (shape, left, bottom) = images.min().unwrap_or_default();
        Self { exact: digest((shape, left, bottom)), shape }
    }
}

fn digest(value: impl Hash + Copy) -> u128 {
    HASHERS.iter().fold(0, |digest, hasher| digest << 64 | u128::from(hasher.hash_one(value)))
}

/// The puzzles seen so far.
#[derive(Debug)]
pub struct Duplicates {
    ids: Vec<String>,
    exact: HashMap<u128, usize, RandomState>,
    shapes: HashMap<u128, usize, RandomState>,
}

impl Default for Duplicates {
    fn default() -> Self {
        let [exact, shapes] = HASHERS.map(HashMap::with_hasher);
        Self { ids: Vec::new(), exact, shapes }
    }
}

impl Duplicates {
    /// Notes in a puzzle's report whether it copies an earlier one, and remembers it.
    pub fn check(&mut self, fingerprint: Fingerprint, report: &mut Report) {
        let number = self.ids.len();
        let original = *self.exact.entry(fingerprint.exact).or_insert(number);
        if original != number {
            return report.add(Fault::Duplicate { of: self.ids[original].clone() });
        }
        let original = *self.shapes.entry(fingerprint.shape).or_insert(number);
        if original != number {
            report.warnings.push(Warning::Shifted { of: self.ids[original].clone() });
        }
        self.ids.push(report.id.clone());
    }
}
