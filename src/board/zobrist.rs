//! Hashes of positions.

use super::{Side, Stones};
use crate::game::{Color, Game};

/// A well-mixed 128-bit number, by SplitMix64's finaliser. No two seeds give the same one.
pub(crate) const fn scatter(seed: u64) -> u128 {
    const fn mix(mut z: u64) -> u64 {
        z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ z >> 31
    }
    const GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;
    let state = seed.wrapping_add(1).wrapping_mul(GAMMA);
    (mix(state) as u128) << 64 | mix(!state.rotate_left(32)) as u128
}

static KEYS: [[u128; 2]; 4096] = {
    let mut keys = [[0; 2]; 4096];
    let mut n = 0;
    while n < 2 * 4096 {
        keys[n / 2][n % 2] = scatter(n as u64);
        n += 1;
    }
    keys
};

/// What these stones add to a hash.
#[inline]
pub(super) fn of_stones(side: Side, stones: Stones) -> u128 {
    stones.iter().fold(0, |hash, point| hash ^ KEYS[point.index()][side as usize])
}

/// The hash of an empty board. It keeps apart the games that share a table.
pub(super) fn of_game(game: Game, attacker: Color) -> u128 {
    let numbers = [game.size().width(), game.size().height(), game.line_length(), game.stones_per_turn()];
    let flags = [game.has_gravity(), game.needs_exact_line(attacker), game.needs_exact_line(!attacker)];
    scatter(numbers.into_iter().chain(flags.map(usize::from)).fold(1, |seed, n| seed << 8 | n as u64))
}
